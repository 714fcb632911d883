//! Lines that hold no data: blank rows and comments.

use super::is_padding;

/// Whether a row holds no data: it is blank, a row of empty cells, a `#` comment or a code fence.
#[inline]
pub fn is_filler(row: &str) -> bool {
    // The fast path, for nearly every row of data.
    if row.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    let row = row.trim_start_matches(is_padding);
    if row.starts_with('#') {
        return !row.split(is_padding).next().is_some_and(is_error_value);
    }
    row.is_empty() || row.starts_with("```")
}

/// Whether a cell that begins with `#` is what a spreadsheet shows for a formula that fails. It
/// stands where a hand or a rack should be, so it must be reported and not skipped as a comment.
///
/// In every language such a value is in capitals, and ends in `!` or `?` or has a `/`.
fn is_error_value(cell: &str) -> bool {
    // A few languages write `#N/A` as a bare word.
    const BARE_ERRORS: [&str; 7] = [
        "#NV",
        "#YOK",
        "#PUUTTUU",
        "#HIÁNYZIK",
        "#NEDOSTUPNÝ",
        "#NENÍ_K_DISPOZICI",
        "#GETTING_DATA",
    ];
    // This common comment has the shape of an error value.
    const SHOUTED_COMMENT: &str = "#TODO!";

    // A code page's letters become U+FFFD, which has no case.
    let has_letter = cell.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER);
    let is_in_capitals = has_letter && !cell.contains(char::is_lowercase);
    let has_error_sign = cell.ends_with(['!', '?']) || cell.contains('/');
    is_in_capitals && has_error_sign && cell != SHOUTED_COMMENT || BARE_ERRORS.contains(&cell)
}

/// Whether a line is a comment as programmers write one, which a word list may have.
pub fn is_slash_comment(line: &str) -> bool {
    line.trim_start().starts_with("//")
}

/// Whether a line is drawn across the page, as `=====` and `|---|:-:|` are.
pub fn is_rule(line: &str) -> bool {
    let (line, is_stroke) = (line.trim(), |c| "=-_*~".contains(c));
    line.len() >= 3
        && line.contains(is_stroke)
        && line.chars().all(|c| is_stroke(c) || "|:+ ".contains(c))
}
