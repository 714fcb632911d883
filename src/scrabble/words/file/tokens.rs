//! The strings, names and signs of JSON or of a program, without comments or white space.

use crate::text::Line;

pub const QUOTES: [char; 3] = ['"', '\'', '`'];

pub struct Tokens<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Tokens<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// Whether a colon comes next, as one does after the key of a member.
    pub fn is_at_colon(&self) -> bool {
        self.rest.trim_ascii_start().starts_with(':')
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Line<'a>;

    #[inline]
    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let text = self.rest;
            let (length, is_token) = match text.as_bytes() {
                [] => return None,
                [b'\n', ..] => {
                    self.number += 1;
                    (1, false)
                }
                [b' ' | b'\t', ..] => (1, false),
                [b'#', ..] | [b'/', b'/', ..] => (text.find('\n').unwrap_or(text.len()), false),
                [b'/', b'*', ..] => {
                    let length = text.find("*/").map_or(text.len(), |end| end + 2);
                    self.number += text[..length].matches('\n').count();
                    (length, false)
                }
                bytes @ [b'"' | b'\'' | b'`', ..] => (string_length(bytes).unwrap_or(1), true),
                // An escaped quote opens no string, or a line of them would take quadratic time.
                [b'\\', b'"' | b'\'' | b'`' | b'\\', ..] => (2, true),
                [first, ..] if first.is_ascii_punctuation() => (1, true),
                _ => {
                    let ends_name = |c: char| c.is_ascii_punctuation() || c.is_ascii_whitespace();
                    (text.find(ends_name).unwrap_or(text.len()).max(1), true)
                }
            };
            self.rest = &text[length..];
            if is_token {
                return Some(Line { number: self.number, text: &text[..length] });
            }
        }
    }
}

/// What stands between the quotes of a token, if it is a string.
#[inline]
pub fn inside_quotes(token: &str) -> Option<&str> {
    token.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

/// A string that is not closed on its line is no string, as with the `'static` of Rust.
#[inline]
fn string_length(text: &[u8]) -> Option<usize> {
    let mut place = 1;
    loop {
        match *text.get(place)? {
            b'\n' => return None,
            b'\\' => place += 2,
            byte if byte == text[0] => return Some(place + 1),
            _ => place += 1,
        }
    }
}
