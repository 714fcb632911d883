//! Speeds up reading a list for one turn, by telling quickly which words cannot be played in it.
//!
//! Nearly every word is one of those. It then needs only to be counted, which nearly halves the
//! time to read the list.

use std::cmp::Reverse;

use crate::scrabble::{
    TileSet,
    rules::{
        BoardLines, Position, TileCounts,
        tile::{BLANK, Kinds, LOWER, kind},
    },
};

/// What is known of a character, as a set of bits. A letter that the rack does not have
/// sets the bit of its [`kind`], and the two flags below use bits that belong to no letter. The
/// facts of an entry are those of all its characters together.
type Facts = u64;

/// There is a capital.
const CAPITAL: Facts = 1;
/// There is a character that may be no tile, or only part of one.
const UNSURE: Facts = kind(BLANK);

/// How an entry that is a word is written. It may be a name if it has a capital.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Written {
    InLowerCase,
    WithCapital,
}

pub struct Sieve {
    /// The facts of each character that is a tile by itself, by its code.
    by_char: Vec<Facts>,
    /// The facts of each ASCII byte, which can be looked up without decoding. Any other byte
    /// is [`UNSURE`].
    by_byte: [Facts; 256],
    blanks: usize,
    /// The letters on each line of the board. Any word, even one that a move makes across its own,
    /// lies on one line, so it can use the letters of only one of these sets.
    lent: Vec<Kinds>,
}

impl Sieve {
    pub fn new(set: &TileSet, position: Position<'_>) -> Self {
        let rack = TileCounts::new(position.rack.tiles());
        let facts = |&tile: &u8| {
            let is_tile = tile != 0;
            let capital = if tile & LOWER == 0 { CAPITAL } else { 0 };
            if is_tile { (kind(tile) & !rack.letters()) | capital } else { UNSURE }
        };
        let by_char: Vec<_> = set.alphabet.quick_tiles().iter().map(facts).collect();
        let by_byte = std::array::from_fn(|byte| if byte < 0x80 { by_char[byte] } else { UNSURE });
        Self { by_char, by_byte, blanks: rack.blanks(), lent: letters_lent(position.lines) }
    }

    /// How `entry` is written, if it is surely a word and surely cannot be played, because it has
    /// more missing letters than the rack has blanks.
    #[inline(always)]
    pub fn rules_out(&self, entry: &str) -> Option<Written> {
        let mut facts = self.facts_of_short_ascii(entry.as_bytes());
        if facts & UNSURE != 0 {
            facts = self.facts_of_any(entry);
        }
        let is_surely_a_word = facts & UNSURE == 0;
        let is_out_of_reach = |lent: &Kinds| self.outnumbers_blanks(facts & !CAPITAL & !lent);
        let written =
            if facts & CAPITAL == 0 { Written::InLowerCase } else { Written::WithCapital };
        (is_surely_a_word && self.lent.iter().all(is_out_of_reach)).then_some(written)
    }

    /// The kind of `letter`, which must be a tile by itself, if the rack lacks it.
    pub fn missing(&self, letter: char) -> Kinds {
        self.by_char[letter as usize] & !CAPITAL
    }

    /// The letters that the board or a blank could still give to a word that already has these
    /// `missing` letters.
    #[inline]
    pub fn within_reach(&self, missing: Kinds) -> Kinds {
        let on_line = |lent: &Kinds| {
            let blanks_used = (missing & !lent).count_ones() as usize;
            match self.blanks.checked_sub(blanks_used) {
                None => 0,
                Some(0) => missing | lent,
                Some(_) => Kinds::MAX,
            }
        };
        self.lent.iter().map(on_line).fold(0, |all, letters| all | letters)
    }

    /// Whether any of these letters is left when each blank has stood for one.
    #[inline(always)]
    fn outnumbers_blanks(&self, letters: Kinds) -> bool {
        let without_first = |letters: Kinds, _blank| letters & letters.wrapping_sub(1);
        (0..self.blanks).fold(letters, without_first) != 0
    }

    /// [`UNSURE`] unless the entry is 4 to 16 bytes of ASCII. It is read as four pieces of four
    /// bytes, which overlap if it is short. That is faster than a loop over its bytes, whose end
    /// the processor cannot predict.
    #[inline(always)]
    fn facts_of_short_ascii(&self, entry: &[u8]) -> Facts {
        if !(4..=16).contains(&entry.len()) {
            return UNSURE;
        }
        let piece = |start: usize| &entry[start.min(entry.len() - 4)..][..4];
        let bytes = [0, 4, 8, 12].into_iter().flat_map(piece);
        bytes.fold(0, |facts, &byte| facts | self.by_byte[usize::from(byte)])
    }

    #[inline(always)]
    fn facts_of_any(&self, entry: &str) -> Facts {
        let of_char = |c: char| self.by_char.get(c as usize).copied().unwrap_or(UNSURE);
        entry.chars().fold(0, |facts, c| facts | of_char(c))
    }
}

/// The letters of each row and column, less the sets that add nothing to another. Lines that were
/// given alone may be too many to try each, so they make one set, which is empty if there is none.
fn letters_lent(lines: BoardLines<'_>) -> Vec<Kinds> {
    if !lines.is_whole() {
        return vec![lines.iter().fold(0, |letters, line| letters | line.letters())];
    }
    let mut sets = Vec::from_iter(lines.iter().map(|line| line.letters()));
    sets.sort_unstable_by_key(|letters: &Kinds| Reverse(letters.count_ones()));
    let mut lent = Vec::new();
    for letters in sets {
        if lent.iter().all(|larger| letters & !larger != 0) {
            lent.push(letters);
        }
    }
    lent
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::scrabble::{
        Board, Lexicon, Rack, ReadOptions,
        rules::{
            layout::{SIDE, STANDARD},
            tile_grid::TileGrid,
        },
    };

    #[test]
    fn a_list_for_one_turn_keeps_what_the_board_and_the_blanks_allow() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let long = "a".repeat(16) + "z";
        fs::write(&file, format!("at\nbat\nbath\nbatch\nbatches\n{long}\nTat\nBatches\n")).unwrap();
        let kept = |rack, board: &Board| {
            let (list, notes) =
                Lexicon::open_sieved(file.path(), rack, board, &ReadOptions::default()).unwrap();
            let (_, all_notes) =
                Lexicon::open(&file, TileSet::english(), &ReadOptions::default()).unwrap();
            assert_eq!(notes, all_notes);
            Vec::from_iter(list.words().map(|word| word.replace("AAAA", ""))).join(" ")
        };
        let board = Board::new(TileSet::english());
        assert_eq!(kept("ta", &board), "AT");
        assert_eq!(kept("ta?", &board), "Z AT BAT");
        assert_eq!(kept("ta??", &board), "Z AT BAT BATH");
        assert_eq!(kept("ta", &board.clone().through("B??h").unwrap()), "AT BAT BATH");
        assert_eq!(
            kept("ta", &board.clone().line("B..").unwrap().line("CH").unwrap()),
            "AT BAT BATCH BATH"
        );
        assert_eq!(kept("no rack", &board), "Z AT BAT BATCH BATCHES BATH");
        assert_eq!(kept("q", &board), "");
    }

    #[test]
    fn a_word_borrows_letters_from_one_row_only() {
        let mut rows = [[BLANK; SIDE]; SIDE];
        (rows[0][0], rows[1][1]) = (b'C', b'T');
        let grid = TileGrid::of_rows(&rows);
        let lines = BoardLines::Whole(&grid, &STANDARD);
        let is_kept = |rack: &str, word: &str| {
            let rack: Rack = rack.parse().unwrap();
            let position = Position { lines, ..Position::of(&rack.0) };
            Sieve::new(&TileSet::english(), position).rules_out(word).is_none()
        };
        assert!(is_kept("a", "at") && is_kept("a", "ca") && !is_kept("a", "cat"));
        assert!(is_kept("a?", "cat") && !is_kept("a?", "cats") && is_kept("a??", "cats"));
    }

    #[test]
    fn a_word_of_4_to_16_ascii_letters_is_judged_without_decoding() {
        let rack: Rack = "a".parse().unwrap();
        let mut sieve = Sieve::new(&TileSet::english(), Position::of(&rack.0));
        sieve.by_char.clear();
        for length in 4..=16 {
            let mut word = "a".repeat(length);
            assert_eq!(sieve.rules_out(&word), None);
            for place in 0..length {
                word.replace_range(place..=place, "z");
                assert_eq!(sieve.rules_out(&word), Some(Written::InLowerCase), "{word}");
                word.replace_range(place..=place, "a");
            }
        }
    }
}
