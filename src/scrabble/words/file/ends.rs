//! Rule 4: titles and footers stand only at the ends of a list, and are never rows of plain words.

use memchr::memrchr_iter;

use super::{
    Collector, SAMPLE_ROWS, most,
    note::Skipped,
    row::{CaseRule, CutRow, LetterCase, Shape, is_content, is_letters},
};
use crate::{
    sheet::{is_rule, trim_padding},
    text::{Cursor, Line},
};

/// A preamble ends within this many lines. The licence above a list made by SCOWL takes about 40.
const PREAMBLE_LINES: usize = 60;

/// Counts the titles and the footers as skipped, and returns the lines between them. `top` is the
/// first lines of `text`.
pub fn strip<'a>(
    text: &'a str,
    top: &[Line<'_>],
    cases: CaseRule,
    words: &mut Collector<'_>,
) -> Cursor<'a> {
    let mut lines = Cursor::new(text);
    let last_title = last_title(top, cases);
    words.skip_rows(Skipped::Title, lines.by_ref().take(last_title));

    let rest = lines.rest();
    let line_starts = memrchr_iter(b'\n', rest.as_bytes()).map(|end| end + 1).chain([0]);
    // `starts[0]` is the end of the text, and `starts[n]` begins the nth line from the bottom.
    let starts = Vec::from_iter(line_starts.take(SAMPLE_ROWS));
    let line = |number: usize| Line { number, text: &rest[starts[number]..starts[number - 1] - 1] };
    let upwards = Vec::from_iter((1..starts.len()).map(line).map(Line::start));
    let footer_lines = outsiders(&blocks(&upwards), cases, |_| false);
    if footer_lines > 0 {
        words.skip_rows(Skipped::Footer, lines.split_off(starts[footer_lines]));
    }
    lines
}

/// The line that gives the number of words: a number alone, with no plain word above it.
pub fn count<'a>(top: &[Line<'a>]) -> Option<Line<'a>> {
    let is_count = |line: &Line<'_>| {
        let digits = trim_padding(line.text);
        digits.bytes().all(|byte| byte.is_ascii_digit()) && !digits.starts_with('0')
    };
    let is_plain = |line: &Line<'_>| CutRow::cut(*line).is_some_and(|row| row.is_only_words());
    let first_rows = top.iter().copied().filter(|line| is_content(line.text)).take(3);
    first_rows.take_while(|line| !is_plain(line)).find(is_count)
}

/// The number of the last line of the titles, or 0 if there is none.
fn last_title(top: &[Line<'_>], cases: CaseRule) -> usize {
    let preamble = preamble(top);
    let blocks = blocks(&top[preamble..]);
    // Below a count, a row such as `word` is one of the words that were counted, and no title.
    let count_line = count(top).map_or(usize::MAX, |line| line.number);
    let is_title = |row: &CutRow<'_>| row.line.number < count_line && names_the_list(row);
    outsiders(&blocks, cases, is_title).max(preamble)
}

/// How many lines the opening prose takes, down to a line such as `-----`, or 0 if there is none.
fn preamble(top: &[Line<'_>]) -> usize {
    let rule = top.iter().take(PREAMBLE_LINES).find(|line| is_rule(line.text));
    let Some(rule) = rule else { return 0 };
    let rows = blocks(top).concat();
    let (above, below) = rows.split_at(rows.partition_point(|row| row.line.number < rule.number));
    let is_prose = most(above, |row| !row.is_only_words())
        && LetterCase::of(above[0].entry) != LetterCase::Lower;
    // With no list below it, the rule stands between a list of definitions and its footer.
    let is_list_below = below.len() >= above.len() || most(below, CutRow::is_only_words);
    if is_prose && is_list_below { rule.number } else { 0 }
}

/// The rows of `lines`, in the groups that blank lines and rules divide them into.
fn blocks<'a>(lines: &[Line<'a>]) -> Vec<Vec<CutRow<'a>>> {
    let blocks = lines.split(|line| trim_padding(line.text).is_empty() || is_rule(line.text));
    let rows = |block: &[Line<'a>]| {
        let content = block.iter().filter(|line| is_content(line.text));
        Vec::from_iter(content.copied().filter_map(CutRow::cut))
    };
    blocks.map(rows).filter(|rows| !rows.is_empty()).collect()
}

/// The line number of the last of the rows that open `blocks` and are no entries, or 0 if there is
/// none. Those are titles or, if the blocks run from the bottom up, footers.
///
/// A row of plain words is an entry unless `is_title` says otherwise. Any other row is no entry if
/// it is in another case than the list's, or if it comes first, is set off by a blank row, and is
/// not in lower case.
fn outsiders(
    blocks: &[Vec<CutRow<'_>>],
    cases: CaseRule,
    is_title: impl Fn(&CutRow<'_>) -> bool,
) -> usize {
    let is_double_spaced = blocks.len() >= 4
        && most(blocks, |block| matches!(block[..], [row] if row.shape != Shape::Bare));
    let is_like_a_title =
        |row: CutRow<'_>| !row.is_only_words() && LetterCase::of(row.entry) != LetterCase::Lower;
    let is_first_set_off = !is_double_spaced
        && blocks.len() > 1
        && matches!(blocks[0][..], [row] if is_like_a_title(row));
    let rows = blocks.concat();
    let (set_off, others) = rows.split_at(is_first_set_off.into());

    let usual = cases.usual(others);
    let is_outsider =
        |row: &&CutRow<'_>| !row.is_only_words() && cases.of(row.entry) != usual || is_title(row);
    let last = set_off.iter().chain(others.iter().take_while(is_outsider)).last();
    last.map_or(0, |row| row.line.number)
}

/// Whether a row is a heading such as `word` or `word count`, or a title such as `My word list`.
fn names_the_list(row: &CutRow<'_>) -> bool {
    let text = format!("{}{}", row.entry, row.rest).to_lowercase();
    let opening = Vec::from_iter(text.split_whitespace().take(4));
    if let ["word" | "words", others @ ..] = &opening[..]
        && others.len() <= 1
        && others.iter().all(|other| is_letters(other))
    {
        return true;
    }
    let is_name =
        |(place, word): (usize, &&str)| match word.trim_matches(|c: char| !c.is_alphabetic()) {
            "words" => true,
            "list" | "dictionary" => place > 0,
            _ => false,
        };
    row.shape == Shape::Spaced && !row.opens_definition() && opening.iter().enumerate().any(is_name)
}
