//! Keeps the entries that are words, and counts all that is left out.

use super::{
    Loaded, Note, ReadOptions, WordListError,
    note::{FoundIn, LeftOut, Skipped},
    row::{CutRow, Shape, Signs, has_letter, is_content, split_comment},
    sieve::{Sieve, Written},
};
use crate::{
    scrabble::{
        TileSet,
        rules::{Position, WordArray, tile::LOWER},
    },
    sheet::{self, Cells, SheetGrid, is_padding},
    text::Line,
};

/// Text of more bytes than this is nearly always more than a word, so sieving it would waste time.
const LONGEST_SIEVED: usize = 40;

pub struct Collector<'a> {
    tiles: &'a TileSet,
    /// Whether some tile has an apostrophe, as Breton C'H does.
    has_apostrophe_tile: bool,
    /// The tiles of the entry that is being read.
    word: Vec<u8>,
    /// If only one turn matters, this passes over the words that cannot be played in it.
    sieve: Option<Sieve>,
    lower_case: WordArray,
    with_capitals: WordArray,
    lower_case_count: usize,
    left_out: LeftOut,
    /// The first line with an entry that is not Unicode.
    undecoded: Option<usize>,
    /// The number of entries that the file claims, as it is written.
    pub(super) claimed_count: Option<String>,
}

impl<'a> Collector<'a> {
    pub fn new(tiles: &'a TileSet, only_for: Option<Position<'_>>) -> Self {
        Self {
            tiles,
            has_apostrophe_tile: tiles.iter().any(|(tile, _value)| tile.contains('\'')),
            word: Vec::new(),
            sieve: only_for.map(|position| Sieve::new(tiles, position)),
            lower_case: WordArray::default(),
            with_capitals: WordArray::default(),
            lower_case_count: 0,
            left_out: LeftOut::default(),
            undecoded: None,
            claimed_count: None,
        }
    }

    /// Adds `entry` if it is a word, and says whether it was.
    #[inline(always)]
    pub(super) fn add_word(&mut self, entry: Line<'_>) -> bool {
        let ruled_out = match &self.sieve {
            Some(sieve) if entry.text.len() <= LONGEST_SIEVED => sieve.rules_out(entry.text),
            _ => None,
        };
        match ruled_out.or_else(|| self.keep(entry.text)) {
            Some(Written::WithCapital) => self.left_out[Skipped::Name].add(entry),
            Some(Written::InLowerCase) => self.lower_case_count += 1,
            None => return false,
        }
        true
    }

    /// Stores `text` if it is a word, and then says how it is written.
    fn keep(&mut self, text: &str) -> Option<Written> {
        // Spaces, digits and most punctuation come before A. This finds them sooner than `encode`.
        if text.bytes().any(|byte| byte < b'A' && !(byte == b'\'' && self.has_apostrophe_tile)) {
            return None;
        }
        self.word.clear();
        if text.is_empty() || self.tiles.alphabet.encode(text, &mut self.word).is_err() {
            return None;
        }
        let has_capital = self.word.iter().fold(LOWER, |all, tile| all & tile) == 0;
        let words = if has_capital { &mut self.with_capitals } else { &mut self.lower_case };
        words.push(&self.word);
        Some(if has_capital { Written::WithCapital } else { Written::InLowerCase })
    }

    /// Like [`add_word`](Self::add_word), but an entry that is no word is counted as skipped.
    #[inline(always)]
    pub(super) fn add(&mut self, entry: Line<'_>) -> bool {
        let is_word = self.add_word(entry);
        if !is_word {
            self.skip(Skipped::NotAWord, entry);
        }
        is_word
    }

    /// Adds a cell or a field. Beside its word it may have a bullet or a mark such as `#`, but no
    /// other text.
    #[inline(always)]
    pub(super) fn add_cell(&mut self, cell: Line<'_>) {
        if !self.add_word(cell) {
            self.add_marked_cell(cell);
        }
    }

    fn add_marked_cell(&mut self, cell: Line<'_>) {
        match CutRow::cut(cell) {
            Some(row) if row.shape == Shape::Bare && row.signs.are_among(Signs::default()) => {
                self.add(Line { text: row.entry, ..cell });
            }
            Some(row) if row.shape == Shape::Spaced => self.skip(Skipped::Phrase, cell),
            _ => self.skip(Skipped::NotAWord, cell),
        }
    }

    /// Adds each of the words that commas or semicolons divide `line` into.
    pub(super) fn add_fields(&mut self, line: Line<'_>) {
        let (text, comment) = split_comment(line.text);
        let text = text.trim_end().trim_end_matches('.');
        let separator = text.chars().find(|&c| c == ',' || c == ';').unwrap_or(',');
        for field in Cells::new(text, separator) {
            self.add_cell(Line { text: &field, ..line });
        }
        self.skip_beside(Line { text: comment, ..line }, false);
    }

    /// Counts an entry as left out, unless it has no letter.
    pub(super) fn skip(&mut self, why: Skipped, entry: Line<'_>) {
        if matches!(why, Skipped::NotAWord) && entry.text.contains(char::REPLACEMENT_CHARACTER) {
            self.undecoded.get_or_insert(entry.number);
        }
        if has_letter(entry.text) {
            self.left_out[why].add(entry);
        }
    }

    /// Counts the rows of a title or a footer, but not the comments among them.
    pub(super) fn skip_rows<'l>(&mut self, why: Skipped, rows: impl IntoIterator<Item = Line<'l>>) {
        rows.into_iter().filter(|row| is_content(row.text)).for_each(|row| self.skip(why, row));
    }

    /// Counts the lines in the quoted cells of `row` that begin as rows of the list do.
    #[inline]
    pub(super) fn skip_rows_in_quotes(&mut self, row: sheet::Row<'_>, grid: SheetGrid) {
        for line in row.lines_in_quotes(grid) {
            if CutRow::cut(line).is_some_and(|row| row.shape != Shape::Spaced) {
                self.left_out[Skipped::InQuotes].add(line);
            }
        }
    }

    /// Counts text that stood beside a word, such as a definition. Text with no letter is counted
    /// only with `even_numbers`.
    #[inline]
    pub(super) fn skip_beside(&mut self, beside: Line<'_>, even_numbers: bool) {
        if even_numbers || has_letter(beside.text) {
            self.left_out
                .beside
                .add_with(beside.number, || beside.text.trim_start_matches(is_padding));
        }
    }

    pub(super) const fn tiles(&self) -> &'a TileSet {
        self.tiles
    }

    pub(super) const fn sieve(&self) -> Option<&Sieve> {
        self.sieve.as_ref()
    }

    pub(super) const fn capitals_mark_names(&self, options: &ReadOptions) -> bool {
        self.tiles.capitals_mark_names && !options.keep_capitals
    }

    pub(super) fn finish(mut self, found_in: &FoundIn, options: &ReadOptions) -> Loaded<WordArray> {
        if let Some(line) = self.undecoded
            && !self.tiles.alphabet.is_a_to_z()
        {
            return Err(WordListError::NotUnicode(line));
        }
        let with_capitals = self.left_out[Skipped::Name].count;
        let unusable = [Skipped::NotAWord, Skipped::Phrase].map(|why| &self.left_out[why]);
        let entries = self.lower_case_count + with_capitals + unusable[0].count + unusable[1].count;
        if self.lower_case_count + with_capitals == 0 {
            let first = unusable
                .into_iter()
                .filter(|omitted| omitted.count > 0)
                .min_by_key(|omitted| omitted.line);
            let example = first.map(|omitted| omitted.example.clone());
            return Err(example.map_or(WordListError::Empty, WordListError::NoUsableWord));
        }

        let mut read = self.lower_case_count;
        let is_mostly_lower_case = self.lower_case_count > with_capitals;
        if !(is_mostly_lower_case && self.capitals_mark_names(options)) {
            self.left_out[Skipped::Name].count = 0;
            // A list that is all in capitals is not copied.
            if self.lower_case_count == 0 {
                self.lower_case = self.with_capitals;
            } else {
                self.with_capitals.iter().for_each(|word| self.lower_case.push(word));
            }
            read += with_capitals;
        }
        let wrong_count = self.claimed_count.filter(|count| count.parse() != Ok(entries));
        let warning = wrong_count.map(|claimed| Note::wrong_count(&claimed, entries));
        let notes = warning.into_iter().chain(Note::on_list(read, found_in, &self.left_out));
        Ok((self.lower_case.sorted(), notes.collect()))
    }
}
