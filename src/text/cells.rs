//! Rows as spreadsheets save them.

/// The cells of one row, without the white space and quotes round them.
///
/// The `csv` crate takes a quote after `, ` as data, and lets a stray quote swallow later rows.
pub fn cells(row: &[u8], separator: u8) -> impl Iterator<Item = &[u8]> {
    let mut in_quotes = false;
    row.split(move |&byte| {
        in_quotes ^= byte == b'"';
        byte == separator && !in_quotes
    })
    .map(|cell| match cell.trim_ascii() {
        [b'"', inside @ .., b'"'] => inside.trim_ascii(),
        bare => bare,
    })
}

/// Whether a byte is white space, a separator or a quote.
pub fn is_padding(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || b",;\"".contains(byte)
}

/// A row's one value, without the quotes and empty cells round it.
pub fn trim_padding(row: &[u8]) -> &[u8] {
    let start = row.iter().position(|byte| !is_padding(byte)).unwrap_or(0);
    let end = row.iter().rposition(|byte| !is_padding(byte)).map_or(0, |last| last + 1);
    &row[start..end]
}

/// Whether a row holds no data: it is blank, a row of empty cells, a `#` comment or a code fence.
#[inline]
pub fn is_filler(row: &[u8]) -> bool {
    match row.iter().position(|byte| !is_padding(byte)) {
        // `#N/A` and `#REF!` are cells that a spreadsheet failed to fill, and must be reported.
        Some(start) if row[start] == b'#' => {
            let errors = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!"];
            !errors.iter().any(|error| row[start..].starts_with(error.as_bytes()))
        }
        Some(start) => row[start..].starts_with(b"```"),
        None => true,
    }
}
