//! Rule 1, for a list inside a program, as in `const words = ["lake", "break"];`.

use super::{
    Collector, Column, WordListError, most,
    note::FoundIn,
    row::{is_content, split_comment},
    tokens::{QUOTES, Tokens, inside_quotes},
};
use crate::text::Line;

/// A program shows what it is within this many lines.
const OPENING_LINES: usize = 200;

/// Reads the program's one array, or those that `column` picks. `None` if `text` is no program,
/// as its `top` lines show.
pub fn read(
    text: &str,
    top: &[Line<'_>],
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<Option<FoundIn>, WordListError> {
    let top = &top[..top.len().min(OPENING_LINES)];
    let Some(code) = top.iter().find(|line| is_code(line.text)) else { return Ok(None) };
    let found_in = read_arrays(text, column, words)?;
    // A row such as `lake = ('a pool')` looks like code, but a file of such rows is a dictionary.
    let is_dictionary = top.len() > 4 && most(top, |line| line.text.contains(" = "));
    if found_in.is_none() && column.is_none() && !is_dictionary {
        return Err(WordListError::Source(code.cite()));
    }
    Ok(found_in)
}

/// Whether a line opens a script, or gives a name to a list of strings or to a long string.
fn is_code(line: &str) -> bool {
    let opens_strings = |(_name, value): (&str, &str)| {
        let (before_quote, from_quote) = value.split_at(value.find(QUOTES).unwrap_or(value.len()));
        before_quote.trim_end().ends_with(['[', '{', '('])
            || before_quote.trim().is_empty()
                && (["\"\"\"", "'''", "`"].iter().any(|quote| from_quote.starts_with(quote))
                    || from_quote.contains(".split("))
    };
    let code = split_comment(line).0;
    let mut namings =
        ["=", "<-", "export default"].into_iter().filter_map(|sign| code.split_once(sign));
    line.starts_with("#!/") || is_content(line) && namings.any(opens_strings)
}

/// `None` if there is no array of strings.
pub fn read_arrays(
    text: &str,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<Option<FoundIn>, WordListError> {
    let arrays = arrays(text);
    let picked = match (&arrays[..], column) {
        ([], _) => return Ok(None),
        ([_], None) | (_, Some(Column::All)) => &arrays[..],
        (_, Some(column @ Column::Number(number))) => {
            let array = arrays.get(number.get() - 1..number.get());
            array.ok_or_else(|| WordListError::no_such_column(column))?
        }
        (_, Some(column)) => return Err(WordListError::no_such_column(column)),
        ([first, second, ..], None) => {
            let doubt = format!(
                "the words may be in the array on line {}, in the one on line {}, or in all of them",
                first.line, second.line
            );
            let columns = vec![Column::at(0), Column::at(1), Column::All];
            return Err(WordListError::ambiguous(doubt, columns));
        }
    };
    for &string in picked.iter().flat_map(|array| &array.strings) {
        words.add(string);
    }
    Ok(Some(if column.is_some() {
        FoundIn::Plain
    } else {
        FoundIn::Array { line: picked[0].line }
    }))
}

/// Two or more strings between brackets, with only commas and comments between them.
struct Array<'a> {
    line: usize,
    strings: Vec<Line<'a>>,
}

fn arrays(text: &str) -> Vec<Array<'_>> {
    let (mut arrays, mut open) = (Vec::new(), None);
    for token in Tokens::new(text) {
        match (token.text, inside_quotes(token.text), &mut open) {
            ("[" | "{" | "(", ..) => open = Some(Array { line: token.number, strings: Vec::new() }),
            ("]" | "}" | ")", ..) => {
                arrays.extend(open.take().filter(|array| array.strings.len() > 1));
            }
            // C ends an array of strings with NULL.
            ("," | "NULL", ..) => {}
            (_, Some(text), Some(array)) => array.strings.push(Line { text: text.trim(), ..token }),
            _ => open = None,
        }
    }
    arrays
}
