//! The rows at either end of a list that are not entries: a count, titles and footers.
//!
//! Most titles are phrases, which are skipped wherever they stand. These rules are for one that
//! could pass for an entry, such as `Barking Club` above words with definitions:
//!
//! 1. All is a title above a count, and above a rule that ends a preamble.
//! 2. A row at either end is no entry if it [stands apart](EndRow::stands_apart) in two ways: by a
//!    gap, by its case, by its shape, or by reading as a heading.
//! 3. A row at the top is no entry if it is set off and out of alphabetical order, or if it names
//!    the list or its columns.

use super::{
    commas::has_several_words,
    headings::{names_another_column, names_the_words},
    margin::Margin,
    row::{Case, Parts, has_letter, is_one_of, words},
    sample::{is_alphabetical, most},
    shape::Neighbours,
};
use crate::text::{Line, Rows, SEPARATORS, TOP_ROWS, is_padding, trim_padding};

/// What stands above the entries.
pub struct Opening<'a> {
    /// The row that gives the number of words.
    pub count: Option<Line<'a>>,
    /// The number of the last line that is a title or the count, or 0.
    pub last_line: usize,
}

impl<'a> Opening<'a> {
    pub fn of(top: &Margin<'a>) -> Self {
        if let Some(count) = find_count(top) {
            return Self { count: Some(count), last_line: count.number };
        }
        let preamble = top.rules.iter().copied().rfind(|&rule| is_preamble(top, rule)).unwrap_or(0);
        let is_title = |&place: &usize| EndRow::at(top, place).is_none_or(|row| row.is_title());
        let titles = (preamble..top.rows.len()).take(TOP_ROWS).take_while(is_title).count();
        let last_line = top.rows[..preamble + titles].last().map_or(0, |row| row.number);
        Self { count: None, last_line }
    }
}

/// Where the footer begins in the text of `rows`.
pub fn find_footer(rows: &Rows<'_, '_>) -> Option<usize> {
    let text = rows.lines.rest();
    let lines = text.rsplit_terminator('\n');
    let lines = lines.filter(|line| trim_padding(line).is_empty() || !rows.is_filler(line));
    let bottom = Margin::of(lines.map(|text| Line { number: 0, text }));
    let is_footer = |&place: &usize| EndRow::at(&bottom, place).is_none_or(|row| row.is_footer());
    let innermost = (0..bottom.rows.len()).take(TOP_ROWS).take_while(is_footer).last()?;
    Some(bottom.rows[innermost].text.as_ptr().addr() - text.as_ptr().addr())
}

/// The first row that is only a number, if no entry is above it.
fn find_count<'a>(top: &Margin<'a>) -> Option<Line<'a>> {
    let is_number = |(place, row): (usize, &Line<'_>)| {
        // Lower down, `1,200` is likelier to be a number and its frequency.
        trim_padding(row.text).chars().all(|c| c.is_ascii_digit() || place == 0 && is_padding(c))
    };
    let place = top.rows.iter().take(TOP_ROWS).enumerate().position(is_number)?;
    let (row, entries) = (top.rows[place], top.neighbours_from(place + 1));
    let is_entry = |above: Parts<'_>| {
        above.is_bare() || above.spaced().is_none() && entries.share_shape_of(&above)
    };
    let is_below_an_entry =
        top.rows[..place].iter().filter_map(|r| Parts::of(r.text)).any(is_entry);
    // Debian's Dutch list begins with the entry `06`, and a data frame with the header `,0`.
    let has_leading_zero = matches!(trim_padding(row.text).as_bytes(), [b'0', _, ..]);
    (!is_below_an_entry && !has_leading_zero && row.text != ",0").then_some(row)
}

/// Whether the first `length` rows, which a rule follows, are a preamble and not a first part of
/// the list: the rule underlines one row, or they are prose and half are unlike the rows below.
fn is_preamble(top: &Margin<'_>, length: usize) -> bool {
    let above = Vec::from_iter(top.rows[..length].iter().filter_map(|row| Parts::of(row.text)));
    let below = top.neighbours_from(length);
    let is_unlike = |row: &&Parts<'_>| !below.share_case_of(row) || !below.share_shape_of(row);
    let is_half_unlike = 2 * above.iter().filter(is_unlike).count() >= length;
    let is_footer_below = top.rows.len() - length <= 2 && below.have_spaces();
    let is_one_row_of_words = length == 1 && has_several_words(top.rows[0].text);
    let is_title = length == 1 && !(is_one_row_of_words && is_footer_below);
    is_title || is_prose(&above) && is_half_unlike && !is_footer_below
}

/// Whether rows run on as sentences do. Those of a list all begin in one case, but for its title.
fn is_prose(rows: &[Parts<'_>]) -> bool {
    let cases = Vec::from_iter(rows.iter().skip(1).map(|row| Case::of(row.first_word())));
    let are_in_one_case = cases.len() > 1 && cases.iter().all(|&case| case == cases[0]);
    !are_in_one_case && !most(rows, Parts::is_bare)
}

/// A row that has nothing but titles or footers between it and one end of the list.
struct EndRow<'a> {
    line: Line<'a>,
    parts: Parts<'a>,
    next: Option<Line<'a>>,
    entries: Neighbours<'a>,
    /// Whether a blank row or a rule comes between it and the entries.
    is_set_off: bool,
    /// Whether no entry begins in the case that it does.
    has_own_case: bool,
    /// Whether it is put together as the entries are not.
    has_own_shape: bool,
}

impl<'a> EndRow<'a> {
    /// `None` if the row has no letter.
    fn at(margin: &Margin<'a>, place: usize) -> Option<Self> {
        let (line, entries) = (margin.rows[place], margin.neighbours_of(place));
        let (parts, has_entries) = (Parts::of(line.text)?, !entries.rows.is_empty());
        Some(Self {
            line,
            parts,
            next: margin.rows.get(place + 1).copied(),
            is_set_off: margin.gap_after(place).is_some(),
            has_own_case: has_entries && !entries.share_case_of(&parts),
            has_own_shape: has_entries && !entries.share_shape_of(&parts),
            entries,
        })
    }

    fn is_title(&self) -> bool {
        self.stands_apart()
            || self.is_out_of_order()
            || self.names_the_list()
            || self.names_the_columns()
    }

    /// A row with a quote may be the end of a cell of several lines.
    fn is_footer(&self) -> bool {
        let row = self.line.text;
        self.stands_apart() && !self.may_be_added() && !has_several_words(row) && !row.contains('"')
    }

    /// Whether the row shows two signs of being no entry. An entry may well show one, such as by
    /// being the only one with a remark.
    fn stands_apart(&self) -> bool {
        let Self { is_set_off, has_own_case, has_own_shape, .. } = *self;
        let signs = [is_set_off, has_own_case, has_own_shape, self.reads_as_heading()];
        let has_two_signs = signs.into_iter().filter(|&sign| sign).count() >= 2;
        if self.parts.is_bare() || self.has_plain_definition() {
            // Any list may have such an entry, so one sign must be its case.
            has_two_signs && has_own_case
        } else if has_several_words(self.line.text) {
            // Such a row may be the whole list, which any title or footer sets off.
            self.is_in_title_case() && (has_own_case || has_own_shape)
        } else {
            has_two_signs
        }
    }

    /// Words are often added by hand at the bottom, after a blank row and with a remark.
    fn may_be_added(&self) -> bool {
        match self.parts.spaced() {
            None => !self.has_number() && !self.is_label(),
            Some(_) if self.has_own_case => false,
            Some(spaced) => {
                let is_like_the_rest =
                    self.entries.mostly_have_spaces() && !self.has_number() && !self.says_list();
                is_like_the_rest
                    || spaced.is_surely_defined()
                    || Case::of(spaced.word) == Case::Lower
            }
        }
    }

    fn reads_as_heading(&self) -> bool {
        let is_about_the_list = is_one_of(self.parts.entry, &["copyright", "total", "words"])
            && self.line.text.contains(char::is_numeric);
        is_about_the_list || self.is_in_title_case() || self.is_sentence() || self.is_label()
    }

    /// As in `Club Dictionary` and `Front,Back`. A longer row is a part of the list.
    fn is_in_title_case(&self) -> bool {
        let words = Vec::from_iter(words(self.line.text));
        let has_list_beside = self.entries.rows.len() > 1 || self.is_set_off;
        has_list_beside && (2..=6).contains(&words.len()) && words.into_iter().all(is_capitalised)
    }

    /// As in `Made by us` beside words in capitals, and `SOWPODS dictionary` beside bare ones.
    fn is_sentence(&self) -> bool {
        let Some(spaced) = self.parts.spaced() else { return false };
        let is_only_one_defined = spaced.is_surely_defined() && !self.entries.have_spaces();
        Case::of(spaced.word) != Case::Lower && (self.has_own_case || is_only_one_defined)
    }

    /// `Lake a pool`, `Lake n. pool` and `BREAK to snap` have one, and `Things to learn` has not.
    fn has_plain_definition(&self) -> bool {
        self.parts.spaced().is_some_and(|spaced| {
            let is_like_a_title = is_capitalised(spaced.word) && spaced.text.starts_with("to ");
            let is_abbreviation = |(first, _): (&str, _)| first.ends_with('.');
            let has_part_of_speech = spaced.text.split_once(' ').is_some_and(is_abbreviation);
            has_part_of_speech || spaced.begins_with_article() && !is_like_a_title
        })
    }

    /// As in `Title: Club words`, `Page 1 of 2` and `version: 2`, but not `Lake: a pool`.
    fn is_label(&self) -> bool {
        let value = self.parts.after.trim_start_matches([' ', ':', '=']);
        let may_be_defined = !self.has_own_case && value.starts_with(char::is_lowercase);
        let has_value = match self.parts.gap() {
            Some(':' | '=') => is_capitalised(self.parts.entry) || self.has_number(),
            Some('0') => is_capitalised(self.parts.entry),
            _ => false,
        };
        has_value && self.has_own_shape && !may_be_defined
    }

    fn has_number(&self) -> bool {
        self.parts.mark_before().is_some() || self.parts.mark_after().is_some()
    }

    /// Whether the row is set off above a list in alphabetical order, and does not belong there.
    fn is_out_of_order(&self) -> bool {
        let entries = Vec::from_iter(self.entries.rows.iter().map(Parts::first_word));
        let is_sorted = |words: &[&str]| words.is_sorted_by_key(|word| word.to_uppercase());
        let is_list_sorted = entries.len() >= 4 && is_sorted(&entries);
        let is_misplaced = is_list_sorted && !is_sorted(&[self.parts.first_word(), entries[0]]);
        is_misplaced && self.is_set_off && !self.parts.is_bare()
    }

    /// Whether the row is like `Word`, `Words to learn` or `Club word list`.
    fn names_the_list(&self) -> bool {
        let Self { line, parts, .. } = *self;
        if parts.is_bare() {
            // WORD may be the first entry of a list in alphabetical order.
            let is_in_order =
                self.next.is_some_and(|next| is_alphabetical([line, next].into_iter()));
            return names_the_words(parts.entry) && (self.has_own_case || !is_in_order);
        }
        let is_entry = self.has_plain_definition() || has_several_words(line.text);
        self.says_list() && parts.spaced().is_some() && !is_entry && self.next.is_some()
    }

    fn says_list(&self) -> bool {
        words(self.parts.entry)
            .take(4)
            .any(|word| is_one_of(word, &["dictionary", "list", "words"]))
    }

    /// Whether the row is a header that does not say `word`, such as `name,score`.
    fn names_the_columns(&self) -> bool {
        let Self { line, parts, entries, .. } = self;
        let Some(next) = self.next else { return false };
        let next_parts = Parts::of(next.text);
        let all = |test: &dyn Fn(&Parts<'_>) -> bool| {
            entries.rows.len() > 1 && entries.rows.iter().chain(&next_parts).all(test)
        };
        let lacks_their_prefix = parts.before.is_empty() && all(&|row| !row.before.is_empty());
        let names_their_numbers = has_letter(parts.after)
            && !parts.after.contains(char::is_numeric)
            && all(&has_cell_of_number);
        let has_known_name = has_several_words(line.text)
            && words(parts.after).any(names_another_column)
            && next.text.contains(SEPARATORS)
            && !has_several_words(next.text);
        lacks_their_prefix || names_their_numbers || has_known_name
    }
}

fn has_cell_of_number(row: &Parts<'_>) -> bool {
    let mut cells = row.after.split(['\t', ',', ';', '|']);
    cells.any(|cell| cell.contains(char::is_numeric) && !has_letter(cell))
}

fn is_capitalised(word: &str) -> bool {
    Case::of(word) == Case::Mixed
}
