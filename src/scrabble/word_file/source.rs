//! Lists inside a program's source, as in `const words = ["lake", "break"];`.

use super::{
    Collector, Column, WordListError,
    commas::split_comment,
    note::Reading,
    row::{Parts, has_letter},
    sample::most,
};
use crate::text::{Cursor, Line, SEPARATORS, TOP_ROWS};

const OPENING_BRACKETS: [char; 3] = ['[', '{', '('];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// No word is this long. Looking no further keeps a line of unclosed quotes quick to read.
const MAX_STRING: usize = 1024;

/// The first line, or else one of the first rows, that shows the file to be a program.
pub fn find_code<'a>(text: &'a str, top: &[Line<'a>]) -> Option<Line<'a>> {
    if text.starts_with("#!/") {
        return Cursor::new(text).next();
    }
    let top = &top[..top.len().min(TOP_ROWS)];
    // Rows such as `lake = ["pool", "pond"]` are a dictionary if there are many of them.
    let defines_a_word = |row: &Line<'_>| {
        Parts::of(row.text)
            .is_some_and(|parts| parts.gap() == Some('=') && parts.spaced().is_none())
    };
    if top.len() > 4 && most(top, defines_a_word) {
        return None;
    }
    top.iter().copied().find(|row| is_code(split_comment(row.text).0.trim()))
}

/// Whether a row opens a block or a list, assigns a list or a long string, or calls a function.
fn is_code(row: &str) -> bool {
    let opens_list = |text: &str| {
        let inside = text.trim_start_matches([' ', '&']).strip_prefix(OPENING_BRACKETS);
        inside.is_some_and(|inside| inside.trim_start().starts_with(QUOTES))
    };
    let assigns = |(name, value): (&str, &str)| {
        let value = value.trim_start();
        let opens_long_string = ["\"\"\"", "'''", "`"].iter().any(|quote| value.starts_with(quote));
        !name.contains(SEPARATORS) && (opens_list(value) || opens_long_string)
    };
    let calls = |(name, arguments): (&str, &str)| {
        name.ends_with(char::is_alphabetic)
            && (arguments.starts_with(['"', '\'', '[', ')']) || arguments.ends_with("):"))
    };
    let ends_in_smiley = |before: &str| before.ends_with([':', ';', '-', '\'']);
    let opens_block =
        row.strip_suffix(OPENING_BRACKETS).is_some_and(|before| !ends_in_smiley(before));
    has_letter(row) && opens_block
        || ["\"];", "'];", "\"};"].iter().any(|end| row.ends_with(end))
        || row.split_once('=').is_some_and(assigns)
        || row.split_once('(').is_some_and(calls)
}

/// Reads the program's one array, or those that `column` picks. `None` if it has no array.
pub fn read(
    text: &str,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<Option<Reading>, WordListError> {
    let arrays = arrays(text);
    let picked = match (&arrays[..], column) {
        ([], _) => return Ok(None),
        ([_], _) | (_, Some(Column::All)) => &arrays[..],
        (_, Some(Column::Number(number))) => {
            let missing = || WordListError::NoSuchColumn(number.to_string());
            arrays.get(number.get() - 1..number.get()).ok_or_else(missing)?
        }
        ([first, second, ..], _) => {
            return Err(WordListError::Ambiguous(format!(
                "the words may be those of the array on line {} (column 1), the one on line {} \
                 (column 2), or all its arrays",
                first.line, second.line
            )));
        }
    };
    for &string in picked.iter().flat_map(|array| &array.strings) {
        words.add(string);
    }
    Ok(Some(if column.is_some() {
        Reading::Plain
    } else {
        Reading::Array { line: picked[0].line }
    }))
}

/// Two or more strings between brackets, with only commas and comments between them.
struct Array<'a> {
    line: usize,
    strings: Vec<Line<'a>>,
}

fn arrays(text: &str) -> Vec<Array<'_>> {
    let (mut arrays, mut open, mut after_string) = (Vec::new(), None, false);
    for token in tokens(text) {
        let string = token.text.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
        match (token.text, string, &mut open) {
            ("[" | "{" | "(", ..) => open = Some(Array { line: token.number, strings: Vec::new() }),
            ("]" | "}" | ")", ..) => {
                arrays.extend(open.take().filter(|array| array.strings.len() > 1))
            }
            // C ends an array of strings with NULL.
            ("," | "NULL", ..) => {}
            (_, Some(text), Some(array)) if !after_string => {
                array.strings.push(Line { text: text.trim(), ..token })
            }
            _ => open = None,
        }
        after_string = string.is_some();
    }
    arrays
}

/// The strings, names and signs of a program, without its comments.
fn tokens(mut text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut number = 1;
    std::iter::from_fn(move || {
        loop {
            let (token, rest) = text.split_at(token_length(text)?);
            text = rest;
            if !token.trim().is_empty()
                && !["#", "//", "/*"].iter().any(|sign| token.starts_with(sign))
            {
                return Some(Line { number, text: token });
            }
            number += token.matches('\n').count();
        }
    })
}

fn token_length(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    let length = match first {
        _ if first == '#' || text.starts_with("//") => text.find('\n'),
        _ if text.starts_with("/*") => Some(text.find("*/").map_or(text.len(), |end| end + 2)),
        _ if QUOTES.contains(&first) => {
            string_length(&text.as_bytes()[..text.len().min(MAX_STRING)])
        }
        _ if first.is_alphanumeric() => text.find(|c: char| !c.is_alphanumeric()),
        _ => None,
    };
    Some(length.unwrap_or(first.len_utf8()))
}

/// `None` if the quote that `text` begins with is not closed on its line.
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
