//! Text for messages. Nothing that a user or a program wrote may act on the terminal.

use std::{
    fmt::{Display, Write},
    path::Path,
};

/// How much of a long answer is worth showing, or keeping.
pub const SHOWN_BYTES: usize = 160;

/// Bytes in quotes and in pure ASCII, so that two different texts never look alike.
pub fn quoted(bytes: impl AsRef<[u8]>) -> String {
    format!(
        "\"{}\"",
        escape(bytes.as_ref(), |c| matches!(c, ' '..='~') && !matches!(c, '"' | '\\'))
    )
}

/// Like [`quoted`], for the start of something that is `length` bytes long in all.
pub fn quoted_start(bytes: &[u8], length: usize) -> String {
    let shown = &bytes[..bytes.len().min(SHOWN_BYTES)];
    match length - shown.len() {
        0 => quoted(shown),
        more => format!("{} and {}", quoted(shown), count(more, "more byte")),
    }
}

/// Bytes as they read, in any script, with only the invisible and the invalid escaped.
pub fn printable(bytes: impl AsRef<[u8]>) -> String {
    // After another character, `escape_debug` leaves combining accents alone.
    escape(bytes.as_ref(), |c| {
        matches!(c, ' '..='~') || String::from_iter([' ', c]).escape_debug().count() == 2
    })
}

/// A name as it is written, with its own kinds of space and its joiners. Only what is invalid, or
/// could act on a terminal or reorder the text around it, is escaped.
#[cfg(all(unix, feature = "cli"))]
pub fn harmless(name: impl AsRef<std::ffi::OsStr>) -> String {
    let moves_text = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    escape(name.as_ref().as_encoded_bytes(), |c| !c.is_control() && !moves_text(c))
}

/// The start of a line, trimmed and printable.
pub fn excerpt(line: impl AsRef<[u8]>) -> String {
    const LENGTH: usize = 60;
    let line = line.as_ref().trim_ascii();
    let is_boundary = |&place: &usize| line[place] & 0xc0 != 0x80 || place == LENGTH + 3;
    match (LENGTH..line.len()).find(is_boundary) {
        Some(end) => printable(&line[..end]) + "...",
        None => printable(line),
    }
}

/// A number and its noun, such as `1 row` or `2 rows`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

fn escape(bytes: &[u8], is_safe: impl Fn(char) -> bool) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            let _ = match c {
                _ if is_safe(c) => text.write_char(c),
                '\0'..='\x7f' => write!(text, "{}", (c as u8).escape_ascii()),
                _ => write!(text, "{}", c.escape_unicode()),
            };
        }
        let _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

/// Some things as a sentence lists them: `A`, `A and B`, or `A, B and C`.
pub fn list(things: &[impl AsRef<str>]) -> String {
    let things = Vec::from_iter(things.iter().map(AsRef::as_ref));
    match things.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => things.concat(),
    }
}

/// A path that is safe to print.
pub fn shown(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}
