//! Takes the comments out of a source, so that what they mention is not taken for what it does.

use std::{os::unix::ffi::OsStrExt, path::Path};

use memchr::{memchr, memmem};

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    C,
    Python,
    Shell,
}

/// The `contents` of `file`, with a space for each comment. An executable comes back whole.
pub fn without_comments(file: &Path, contents: &[u8]) -> Vec<u8> {
    let syntax = match file.extension().unwrap_or_default().to_ascii_lowercase().as_bytes() {
        b"c" | b"h" => Syntax::C,
        b"py" => Syntax::Python,
        b"sh" => Syntax::Shell,
        _ if contents.starts_with(b"#!") => Syntax::Shell,
        _ => return contents.into(),
    };
    let (mut code, mut rest) = (Vec::new(), contents);
    while !rest.is_empty() {
        if let Some(length) = comment_length(syntax, &code, rest) {
            code.push(b' ');
            rest = &rest[length..];
        } else {
            let (piece, after) = rest.split_at(string_length(syntax, rest).unwrap_or(1));
            code.extend(piece);
            rest = after;
        }
    }
    code
}

/// The length of the comment that `text` begins with, if it does so after the code `before`.
fn comment_length(syntax: Syntax, before: &[u8], text: &[u8]) -> Option<usize> {
    let rest_of_line = || memchr(b'\n', text).unwrap_or(text.len());
    match (syntax, text) {
        (Syntax::C, [b'/', b'/', ..]) | (Syntax::Python, [b'#', ..]) => Some(rest_of_line()),
        (Syntax::C, [b'/', b'*', inside @ ..]) => {
            Some(memmem::find(inside, b"*/").map_or(text.len(), |length| length + "/**/".len()))
        }
        (Syntax::Shell, [b'#', ..]) if before.last().is_none_or(u8::is_ascii_whitespace) => {
            Some(rest_of_line())
        }
        // A docstring, which is a long string at the start of a line.
        (Syntax::Python, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
            let previous = before.iter().rfind(|byte| !b" \t".contains(byte));
            string_length(syntax, text).filter(|_| matches!(previous, None | Some(b'\n')))
        }
        _ => None,
    }
}

/// The length of the string or character that `text` begins with, if it does, with its quotes.
fn string_length(syntax: Syntax, text: &[u8]) -> Option<usize> {
    let mark = *text.first().filter(|byte| b"\"'".contains(byte))?;
    let is_long = syntax == Syntax::Python && text.starts_with(&[mark; 3]);
    let quote = &text[..if is_long { 3 } else { 1 }];
    let mut at = quote.len();
    while at < text.len() {
        if text[at..].starts_with(quote) {
            return Some(at + quote.len());
        }
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    Some(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_strings_stay() {
        for (file, source, code) in [
            ("a.c", "a // it's\nb /*/ c\n*/ d /* e", "a  \nb   d  "),
            ("a.H", "f(\"\\\"//a\", '\"'); // b", "f(\"\\\"//a\", '\"');  "),
            ("a.py", "a // 2 # b\n'#' '''\n#'''", "a // 2  \n'#' '''\n#'''"),
            ("a.py", "def f():\n  \"\"\"it's\n\"\"\"\n  a", "def f():\n   \n  a"),
            ("run", "#!/bin/sh\necho $# a # b", " \necho $# a  "),
            ("a.out", "\x7fELF // # a", "\x7fELF // # a"),
        ] {
            assert_eq!(without_comments(file.as_ref(), source.as_bytes()), code.as_bytes());
        }
    }
}
