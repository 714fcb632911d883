//! Decides which entries are words, and accounts for the rest.

use super::{Loaded, Note, WordListError, case::Case, head::Head};
use crate::{
    scrabble::{
        WordList,
        rules::{Rack, Tiles, WordArray},
    },
    text::{count, excerpt},
};

#[derive(Default)]
struct Words {
    kept: WordArray,
    /// How many were read, kept or not.
    count: usize,
}

#[derive(Default)]
pub struct Collector {
    /// If only one rack matters, its tiles and their number.
    only_for: Option<(Tiles, usize)>,
    lower_case: Words,
    /// These are names if they turn out to be the fewer.
    with_capitals: Words,
    not_words: usize,
    first_not_word: String,
    /// How many look like `stem/FLAGS`.
    with_flags: usize,
}

impl Collector {
    pub fn new(only_for: Option<&Rack>) -> Self {
        let only_for = only_for.map(|rack| (Tiles::new(rack.tiles()), rack.tiles().len()));
        Self { only_for, ..Self::default() }
    }

    /// Adds `entry` if it is all letters, and says whether it was.
    #[inline]
    pub fn add_word(&mut self, entry: &[u8]) -> bool {
        let words = match Case::of(entry) {
            Case::Lower => &mut self.lower_case,
            Case::Upper | Case::Mixed => &mut self.with_capitals,
            Case::NotAWord => return false,
        };
        words.count += 1;
        let wanted =
            |(tiles, length): &(Tiles, usize)| entry.len() <= *length && tiles.may_spell(entry);
        if self.only_for.as_ref().is_none_or(wanted) {
            words.kept.push(entry);
        }
        true
    }

    pub fn add(&mut self, entry: &[u8]) {
        if entry.is_empty() || self.add_word(entry) {
            return;
        }
        if self.not_words == 0 {
            self.first_not_word = excerpt(entry);
        }
        self.not_words += 1;
        self.with_flags +=
            usize::from(matches!(entry, [_, inner @ .., _] if inner.contains(&b'/')));
    }

    pub fn finish(mut self, head: &Head) -> Loaded {
        let entries = self.lower_case.count + self.with_capitals.count + self.not_words;
        // Hunspell files begin with a count, so less proof is needed where there is one.
        if self.with_flags * if head.count.is_some() { 4 } else { 2 } > entries {
            return Err(WordListError::Hunspell);
        }
        if entries == self.not_words {
            let error = WordListError::NoUsableWord(self.first_not_word);
            return Err(if entries == 0 { WordListError::Empty } else { error });
        }

        let mostly_lower_case = self.lower_case.count > self.with_capitals.count;
        let names = if mostly_lower_case { self.with_capitals.count } else { 0 };
        let notes = [
            head.title.as_ref().map(|title| format!("note: skipped the title on {title}")),
            (head.count.as_ref()).filter(|claimed| claimed.parse() != Ok(entries)).map(|claimed| {
                let claimed = excerpt(claimed.as_bytes());
                format!("warning: the count says {claimed} words, but the list has {entries}")
            }),
            self.skipped(names),
        ];
        let words = if mostly_lower_case {
            self.lower_case.kept
        } else {
            self.lower_case.kept.iter().for_each(|word| self.with_capitals.kept.push(word));
            self.with_capitals.kept
        };
        Ok((WordList::new(words), notes.into_iter().flatten().map(Note).collect()))
    }

    fn skipped(&self, names: usize) -> Option<String> {
        let Self { not_words, first_not_word, .. } = self;
        let kinds = [
            (names > 0)
                .then(|| format!("{} (capitals in a lower-case list)", count(names, "name"))),
            (*not_words > 0).then(|| {
                format!(
                    "{not_words} with more than the letters A to Z, such as \"{first_not_word}\""
                )
            }),
        ];
        let kinds: Vec<_> = kinds.into_iter().flatten().collect();
        let total = names + not_words;
        let entries = if total == 1 { "entry" } else { "entries" };
        (total > 0).then(|| format!("note: skipped {total} {entries}: {}", kinds.join(" and ")))
    }
}
