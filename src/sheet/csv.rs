//! Writing CSV that a spreadsheet opens as text.

/// Appends a row with commas between its cells, none of which a spreadsheet will run.
pub fn write_row(out: &mut Vec<u8>, cells: impl IntoIterator<Item: AsRef<str>>) {
    for (column, cell) in cells.into_iter().enumerate() {
        if column > 0 {
            out.push(b',');
        }
        write_text(out, cell.as_ref());
    }
    out.push(b'\n');
}

/// Appends one cell, with the quotes and the guards that keep it text.
pub fn write_text(out: &mut Vec<u8>, cell: &str) {
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'?') {
        return out.extend(cell.as_bytes());
    }
    let (cell, mut writer) = (guard_formulas(cell), csv_core::Writer::new());
    let mut written = vec![0; 2 * cell.len() + 2];
    let (_, _, length) = writer.field(cell.as_bytes(), &mut written);
    let (_, closing) = writer.finish(&mut written[length..]);
    out.extend(&written[..length + closing]);
}

/// Puts `'` before whatever could start a formula. A spreadsheet may split rows on semicolons or
/// tabs, so a formula can start after any of those too.
fn guard_formulas(cell: &str) -> String {
    let pieces = cell.split_inclusive([';', '\t', '\n', '\r']).flat_map(|piece| {
        let start = piece.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        [if is_formula { "'" } else { "" }, piece]
    });
    pieces.collect()
}
