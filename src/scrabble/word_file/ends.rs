//! The rows at either end of a list that are not entries: a count, a title or a footer.
//!
//! Most titles are phrases, which are skipped wherever they stand. The signs here matter for one
//! that could pass for an entry, such as `Barking Club` above words with definitions.

use super::{
    commas,
    header::{OTHER_HEADINGS, WORD_HEADINGS},
    row::{Case, Parts, Spaced, has_letter, is_content, is_one_of, is_row, words},
    sample::{is_alphabetical, most, start_of},
};
use crate::text::{Cursor, Header, Line, TOP_ROWS, is_padding, trim_padding};

/// How many rows a row at the end is compared with.
const NEARBY_ROWS: usize = 200;

/// A title or a footer may have this many rows besides its first.
const MORE_TITLES: usize = 3;

/// The first rows of a file, without blank rows and comments.
pub struct TopRows<'a> {
    rows: Vec<Line<'a>>,
    /// The same rows, as [`rows_from_end`] numbers them.
    from_top: Vec<Line<'a>>,
}

impl<'a> TopRows<'a> {
    pub fn of(text: &'a str) -> Self {
        let rows = Cursor::new(text).filter(|line| is_content(line.text)).take(NEARBY_ROWS);
        let from_top = rows_from_end(Cursor::new(text).map(|line| line.text), None);
        Self { rows: rows.map(start_of).collect(), from_top }
    }

    pub fn rows(&self) -> &[Line<'a>] {
        &self.rows
    }

    /// The rows above the line with this number, and those below it.
    pub fn round(&self, number: usize) -> (&[Line<'a>], &[Line<'a>]) {
        let above = self.rows.partition_point(|row| row.number < number);
        let below = self.rows.partition_point(|row| row.number <= number);
        (&self.rows[..above], &self.rows[below..])
    }

    /// The row that gives the number of words: the first with only a number, if no bare word is
    /// above it.
    pub fn count(&self) -> Option<Line<'a>> {
        let is_bare = |row: &Line<'_>| Parts::of(row.text).is_some_and(|parts| parts.is_bare());
        let is_number = |&(place, row): &(usize, &Line<'_>)| {
            // Lower down, `1,200` is likelier to be a number and its frequency.
            trim_padding(row.text)
                .chars()
                .all(|c| c.is_ascii_digit() || place == 0 && is_padding(c))
        };
        let top = self.rows.iter().take(TOP_ROWS).take_while(|row| !is_bare(row));
        let (_, &row) = top.enumerate().find(is_number)?;
        // Debian's Dutch list begins with the entry `06`, and a data frame with the header `,0`.
        let has_leading_zero = matches!(trim_padding(row.text).as_bytes(), [b'0', _, ..]);
        if has_leading_zero || row.text == ",0" { None } else { Some(row) }
    }

    /// Whether the line with this number is a title or the count, if all above it are.
    pub fn is_title(&self, number: usize, column_is_given: bool) -> bool {
        let place = self.round(number).0.len();
        if place >= TOP_ROWS {
            return false;
        }
        if let Some(count) = self.count() {
            return number <= count.number;
        }
        let Some(row) = Outermost::of(&self.from_top[place..]) else { return true };
        row.is_underlined()
            || row.lacks_number()
            || row.names_a_column()
            || row.stands_apart()
            || !column_is_given && row.is_heading()
    }
}

/// Where the footer begins in `text`, which is the rows below the titles and the header.
pub fn find_footer(text: &str, header: Option<&Header>) -> Option<usize> {
    let rows = rows_from_end(text.rsplit_terminator('\n'), header);
    let is_footer =
        |&place: &usize| Outermost::of(&rows[place..]).is_none_or(|row| row.is_footer());
    let innermost = (0..rows.len().min(TOP_ROWS)).take_while(is_footer).last()?;
    Some(rows[innermost].text.as_ptr().addr() - text.as_ptr().addr())
}

/// The rows nearest one end, numbered from there as if there were no comments. A jump in the
/// numbers is then a blank row.
fn rows_from_end<'a>(
    lines: impl Iterator<Item = &'a str>,
    header: Option<&Header>,
) -> Vec<Line<'a>> {
    let is_blank = |line: &str| trim_padding(line).is_empty();
    let lines = (1..).zip(lines.filter(|line| is_blank(line) || is_row(line, header)));
    let rows = lines.filter(|(_, text)| !is_blank(text)).take(NEARBY_ROWS);
    rows.map(|(number, text)| start_of(Line { number, text })).collect()
}

/// The row at one end, and the entries that it is compared with.
struct Outermost<'r, 'a> {
    row: Line<'a>,
    parts: Parts<'a>,
    inner_rows: &'r [Line<'a>],
    /// Whether a blank row comes soon after it, and none comes between the entries.
    is_set_off: bool,
    entries: Vec<Parts<'a>>,
}

impl<'r, 'a> Outermost<'r, 'a> {
    /// `None` if the first row has no letter.
    fn of(rows: &'r [Line<'a>]) -> Option<Self> {
        let (&row, inner_rows) = rows.split_first()?;
        let gaps =
            (0..inner_rows.len()).filter(|&place| rows[place + 1].number > rows[place].number + 1);
        let is_list_beyond =
            |gap: usize| 2 * gap < inner_rows.len() || has_more_words(inner_rows[gap]);
        // Rows that may be more titles, or may be at the other end, say nothing of the entries.
        let (is_set_off, mut inner) = match Vec::from_iter(gaps)[..] {
            [gap] if gap <= MORE_TITLES && is_list_beyond(gap) => (true, &inner_rows[gap..]),
            [gap, other_end]
                if gap <= MORE_TITLES && inner_rows.len() - other_end <= MORE_TITLES + 1 =>
            {
                (true, &inner_rows[gap..other_end])
            }
            _ => (false, &inner_rows[(inner_rows.len() / 3).min(MORE_TITLES)..]),
        };
        if inner.len() > 2 {
            inner = &inner[..inner.len() - 1];
        }
        let entries = inner.iter().filter_map(|row| Parts::of(row.text)).collect();
        Some(Self { row, parts: Parts::of(row.text)?, inner_rows, is_set_off, entries })
    }

    /// Words are often added by hand at the bottom, after a blank row and with a remark. A row with
    /// a quote may be the end of a cell of several lines.
    fn is_footer(&self) -> bool {
        let Self { row, parts, .. } = self;
        let is_one_word = parts.spaced().is_none()
            && parts.mark_before().is_none()
            && parts.mark_after().is_none();
        let was_added = parts.is_bare() || is_one_word && !is_capitalised(parts.entry);
        let is_data = was_added || has_more_words(*row) || row.text.contains('"');
        !is_data && self.stands_apart()
    }

    fn is_underlined(&self) -> bool {
        let [next, _, ..] = self.inner_rows else { return false };
        next.text.len() >= 3 && next.text.chars().all(|c| "=-_*~".contains(c))
    }

    /// Whether the entries are all numbered and this row is not, or they all have a number where
    /// it has only text, as under `name,score`.
    fn lacks_number(&self) -> bool {
        let Self { parts, entries, .. } = self;
        let next = self.inner_rows.first().and_then(|row| Parts::of(row.text));
        let all = |test: &dyn Fn(&Parts<'_>) -> bool| entries.iter().chain(&next).all(test);
        let is_unnumbered = parts.before.is_empty() && all(&|row| !row.before.is_empty());
        let has_digit = |row: &Parts<'_>| row.after.contains(char::is_numeric);
        let names_numbers = has_letter(parts.after)
            && !has_digit(parts)
            && all(&|row| row.gap() == parts.gap() && has_digit(row));
        entries.len() > 1 && (is_unnumbered || names_numbers)
    }

    /// Whether the row is a header that does not say `word`, such as `term,definition`.
    fn names_a_column(&self) -> bool {
        let is_heading = |name| is_one_of(name, &OTHER_HEADINGS);
        has_more_words(self.row)
            && words(self.parts.after).any(is_heading)
            && self
                .inner_rows
                .first()
                .is_some_and(|&next| !has_more_words(next) && next.text.contains([',', ';']))
    }

    /// Whether the row says what the list is, or is the only one that seems to have a definition.
    fn is_heading(&self) -> bool {
        let Some(spaced) = self.parts.spaced() else {
            // Alone, WORD may be the first entry of a list in alphabetical order.
            let with_next = [self.row].into_iter().chain(self.inner_rows.first().copied());
            return self.parts.is_bare()
                && is_one_of(self.parts.entry, &WORD_HEADINGS)
                && (self.has_own_case() || !is_alphabetical(with_next));
        };
        let is_spaced =
            |row: &Line<'_>| Parts::of(row.text).is_some_and(|row| row.spaced().is_some());
        let is_only_one = spaced.is_surely_defined() && !self.inner_rows.iter().any(is_spaced);
        let is_entry =
            self.inner_rows.is_empty() || spaced.begins_with_article() || has_more_words(self.row);
        !is_entry && (self.speaks_of_the_list() || is_only_one)
    }

    /// Whether a blank row, the case of its first word or its shape marks the row as no entry.
    fn stands_apart(&self) -> bool {
        let Self { parts, entries, .. } = self;
        if entries.is_empty() {
            return false;
        }
        if parts.is_bare() {
            let is_one_of_two = self.inner_rows.len() == 1 && entries[0].is_bare();
            return self.is_set_off && self.has_own_case() && !is_one_of_two;
        }
        if has_more_words(self.row) {
            return entries.len() > 1
                && self.has_own_case()
                && words(self.row.text).all(is_capitalised);
        }
        if self.is_set_off {
            let is_total = parts.mark_before().is_some() && self.speaks_of_the_list();
            return self.has_own_case() || !self.has_usual_shape() || is_total;
        }
        let is_sentence = is_capitalised(parts.first_word())
            && self.has_own_case()
            && (parts.spaced().is_some() || !self.has_usual_shape());
        // As in `Total: 41` and `Title: Club words`.
        let is_labelled = matches!(parts.gap(), Some(':' | '='))
            && (parts.mark_after().is_some() || is_capitalised(parts.entry))
            && !self.has_usual_shape();
        is_sentence || is_labelled
    }

    /// Whether the row reads as a word and its definition, or is cut as some entry is.
    fn has_usual_shape(&self) -> bool {
        let is_alike = |entry: &Parts<'_>| {
            entry.gap() == self.parts.gap()
                && entry.before.is_empty() == self.parts.before.is_empty()
        };
        let is_defined =
            |spaced: Spaced<'_>| spaced.is_surely_defined() || spaced.has_small_word_inside();
        match self.parts.spaced() {
            Some(spaced) if is_defined(spaced) => true,
            // Nothing tells a title from a plain definition if most entries have one.
            Some(_) => {
                let plain = self
                    .entries
                    .iter()
                    .filter_map(Parts::spaced)
                    .filter(|&spaced| !is_defined(spaced));
                2 * plain.count() > self.entries.len()
            }
            None => self.entries.iter().any(is_alike),
        }
    }

    fn speaks_of_the_list(&self) -> bool {
        words(self.parts.entry).any(|word| is_one_of(word, &["words", "list"]))
    }

    /// Whether no entry begins in the case that this row does.
    fn has_own_case(&self) -> bool {
        let case = Case::of(self.parts.first_word());
        self.entries.iter().all(|entry| Case::of(entry.first_word()) != case)
    }
}

/// Whether a row is mostly single words between commas. Those are entries, or else headings.
fn has_more_words(row: Line<'_>) -> bool {
    let fields = Parts::of(row.text).and_then(|parts| commas::fields(row.text, &parts));
    most(&Vec::from_iter(fields.into_iter().flatten()), |field| commas::is_single_word(field))
}

fn is_capitalised(word: &str) -> bool {
    Case::of(word) == Case::Mixed
}
