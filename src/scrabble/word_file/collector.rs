//! Decides which entries are words, and accounts for all the rest.

use super::{Loaded, Note, WordListError, row::has_letter, sieve::Sieve};
use crate::{
    scrabble::{
        TileSet,
        rules::{Position, WordArray, tile::LOWER},
    },
    text::{Line, count, excerpt},
};

/// Why some text is left out.
#[derive(Clone, Copy)]
pub enum Skipped {
    Title,
    /// It has a capital. That makes it a name only if most entries turn out to have none.
    Name,
    NotAWord,
    /// It stands beside a word, as a definition does.
    Beside,
}

#[derive(Default)]
struct Tally {
    count: usize,
    /// The earliest example's line and text.
    first: (usize, String),
}

impl Tally {
    #[inline]
    fn add(&mut self, line: Line<'_>) {
        if self.count == 0 || line.number < self.first.0 {
            self.first = (line.number, excerpt(line.text));
        }
        self.count += 1;
    }
}

pub struct Collector<'a> {
    tiles: &'a TileSet,
    /// The tiles of the entry in hand.
    word: Vec<u8>,
    /// It is there if only one position matters.
    sieve: Option<Sieve>,
    lower_case: WordArray,
    with_capitals: WordArray,
    lower_case_count: usize,
    skipped: [Tally; 4],
    /// How many entries look like `stem/FLAGS`.
    with_flags: usize,
    /// The first line with an entry that is not Unicode.
    undecoded: Option<usize>,
    /// The number of entries that the file claims, as it is written.
    pub(super) claimed_count: Option<String>,
}

impl<'a> Collector<'a> {
    pub fn new(tiles: &'a TileSet, only_for: Option<Position<'_>>) -> Self {
        Self {
            tiles,
            word: Vec::new(),
            sieve: only_for.map(|position| Sieve::new(tiles, position)),
            lower_case: WordArray::default(),
            with_capitals: WordArray::default(),
            lower_case_count: 0,
            skipped: Default::default(),
            with_flags: 0,
            undecoded: None,
            claimed_count: None,
        }
    }

    /// Adds `entry` if it is a word, and says whether it was.
    #[inline(always)]
    pub(super) fn add_word(&mut self, entry: Line<'_>) -> bool {
        let ruled_out = self.sieve.as_ref().and_then(|sieve| sieve.rules_out(entry.text));
        match ruled_out.or_else(|| self.keep(entry.text)) {
            Some(true) => self.skipped[Skipped::Name as usize].add(entry),
            Some(false) => self.lower_case_count += 1,
            None => return false,
        }
        true
    }

    /// Stores `text` if it is a word, and then says whether it has a capital.
    fn keep(&mut self, text: &str) -> Option<bool> {
        self.word.clear();
        self.tiles.alphabet.encode(text, &mut self.word).ok().filter(|()| !text.is_empty())?;
        let has_capital = self.word.iter().fold(LOWER, |all, tile| all & tile) == 0;
        if has_capital { &mut self.with_capitals } else { &mut self.lower_case }.push(&self.word);
        Some(has_capital)
    }

    pub(super) fn add(&mut self, entry: Line<'_>) {
        if !self.add_word(entry) {
            self.with_flags += usize::from(entry.text.trim_matches('/').contains('/'));
            if entry.text.contains(char::REPLACEMENT_CHARACTER) {
                self.undecoded.get_or_insert(entry.number);
            }
            self.skip(Skipped::NotAWord, entry);
        }
    }

    pub(super) fn skip(&mut self, why: Skipped, line: Line<'_>) {
        if has_letter(line.text) {
            self.skipped[why as usize].add(line);
        }
    }

    pub(super) fn finish(mut self, keep_capitals: bool) -> Loaded<WordArray> {
        if let Some(line) = self.undecoded.filter(|_| !self.tiles.alphabet.is_a_to_z()) {
            return Err(WordListError::NotUnicode(line));
        }
        let [_, names, not_words, _] = &mut self.skipped;
        let entries = self.lower_case_count + names.count + not_words.count;
        // Hunspell files begin with a count, so less proof is needed where there is one.
        if self.with_flags * if self.claimed_count.is_some() { 4 } else { 2 } > entries {
            return Err(WordListError::Hunspell);
        }
        if entries == not_words.count {
            let error = WordListError::NoUsableWord(not_words.first.1.clone());
            return Err(if entries == 0 { WordListError::Empty } else { error });
        }
        if keep_capitals || !self.tiles.capitals_mark_names || names.count >= self.lower_case_count
        {
            names.count = 0;
            self.with_capitals.iter().for_each(|word| self.lower_case.push(word));
        }
        let wrong_count = self.claimed_count.as_ref().filter(|count| count.parse() != Ok(entries));
        let warning = wrong_count.map(|claimed| {
            format!(
                "warning: the count says {} words, but the list has {entries}",
                excerpt(claimed)
            )
        });
        let notes = warning.into_iter().chain(self.note()).map(Note).collect();
        Ok((self.lower_case.sorted(), notes))
    }

    fn note(&self) -> Option<String> {
        let wording = [
            ("title", ""),
            ("name", "; --keep-capitals keeps names"),
            ("non-word", ""),
            ("extra field", ""),
        ];
        let mut kinds = Vec::from_iter(self.skipped.iter().zip(wording));
        kinds.retain(|(tally, _)| tally.count > 0);
        kinds.sort_by_key(|(tally, _)| tally.first.0);
        let total: usize = kinds.iter().map(|(tally, _)| tally.count).sum();
        let kinds =
            kinds.iter().map(|(Tally { count: n, first: (line, text) }, (noun, remedy))| {
                format!("{} (line {line}: \"{text}\"{remedy})", count(n, noun))
            });
        let entries = if total == 1 { "entry" } else { "entries" };
        let kinds = Vec::from_iter(kinds).join(", ");
        (total > 0).then(|| format!("note: skipped {total} {entries}: {kinds}"))
    }
}
