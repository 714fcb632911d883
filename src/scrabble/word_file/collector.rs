//! Decides which entries are words, and accounts for all the rest.

use super::{Loaded, Note, WordListError, row::has_letter};
use crate::{
    scrabble::rules::{Rack, Tiles, WordArray},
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

#[derive(Default)]
pub struct Collector {
    /// If only one rack matters, its tiles and their number.
    only_for: Option<(Tiles, usize)>,
    lower_case: WordArray,
    with_capitals: WordArray,
    lower_case_count: usize,
    skipped: [Tally; 4],
    /// How many entries look like `stem/FLAGS`.
    with_flags: usize,
    /// The number of entries that the file claims, as it is written.
    pub(super) claimed_count: Option<String>,
}

impl Collector {
    pub fn new(only_for: Option<&Rack>) -> Self {
        let only_for = only_for.map(|rack| (Tiles::new(rack.tiles()), rack.tiles().len()));
        Self { only_for, ..Self::default() }
    }

    /// Adds `entry` if it is a word, and says whether it was.
    #[inline]
    pub(super) fn add_word(&mut self, entry: Line<'_>) -> bool {
        let word = entry.text.as_bytes();
        if word.is_empty() || !word.iter().all(u8::is_ascii_alphabetic) {
            return false;
        }
        let has_capital = word.iter().any(u8::is_ascii_uppercase);
        let wanted =
            |(tiles, length): &(Tiles, usize)| word.len() <= *length && tiles.may_spell(word);
        if self.only_for.as_ref().is_none_or(wanted) {
            if has_capital { &mut self.with_capitals } else { &mut self.lower_case }.push(word);
        }
        if has_capital {
            self.skip(Skipped::Name, entry);
        } else {
            self.lower_case_count += 1;
        }
        true
    }

    pub(super) fn add(&mut self, entry: Line<'_>) {
        if !self.add_word(entry) {
            self.with_flags += usize::from(entry.text.trim_matches('/').contains('/'));
            self.skip(Skipped::NotAWord, entry);
        }
    }

    pub(super) fn skip(&mut self, why: Skipped, line: Line<'_>) {
        let tally = &mut self.skipped[why as usize];
        if has_letter(line.text) {
            if tally.count == 0 || line.number < tally.first.0 {
                tally.first = (line.number, excerpt(line.text));
            }
            tally.count += 1;
        }
    }

    pub(super) fn finish(mut self, keep_capitals: bool) -> Loaded<WordArray> {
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
        if keep_capitals || names.count >= self.lower_case_count {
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
