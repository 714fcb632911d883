//! A rack and the board that it is played on, and a word as it lies there.

use std::cmp::Reverse;

use super::{
    BoardLines, PackedRack, Pattern, TileCounts,
    line::MAX_WORD,
    packed_rack::FULL_RACK,
    tile::{Values, total},
    tile_grid::TileGrid,
};

/// All that decides which words can be played, and which of them is best.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rack: &'a PackedRack,
    /// The word lies on one of these. There are none if there is no board.
    pub lines: BoardLines<'a>,
    pub pattern: Option<&'a Pattern>,
    /// What a word that uses all of a rack of seven gains, when words are compared.
    pub bonus: u32,
}

/// A word as it lies, with the blanks' letters in lower case.
#[derive(Clone, Copy, Default)]
pub struct Laid {
    /// The word's tiles, and then zeros.
    pub padded: [u8; MAX_WORD.next_power_of_two()],
    pub length: usize,
    /// Without any bonus.
    pub points: u32,
    /// Whether it uses all of a rack of seven.
    pub is_bingo: bool,
    /// Which of the position's lines it is on, and its first square there, both counted from 0.
    pub line: u32,
    pub square: u8,
}

impl Laid {
    #[inline]
    pub fn tiles(&self) -> &[u8] {
        &self.padded[..self.length]
    }

    /// Lays it on the whole board that it was found for.
    #[inline]
    pub fn lay_on(&self, grid: &mut TileGrid) {
        for (place, &tile) in (self.square.into()..).zip(self.tiles()) {
            grid.set(self.line as usize, place, tile);
        }
    }
}

impl<'a> Position<'a> {
    /// A rack with no board.
    #[inline]
    pub const fn of(rack: &'a PackedRack) -> Self {
        Self { rack, lines: BoardLines::NONE, pattern: None, bonus: 0 }
    }

    #[inline]
    pub fn fits_pattern(&self, word: &[u8]) -> bool {
        self.pattern.is_none_or(|pattern| pattern.matches(word))
    }

    /// Whether a word that takes this many tiles from the rack earns the bonus.
    #[inline]
    pub const fn is_bingo(&self, tiles: usize) -> bool {
        tiles == FULL_RACK && self.rack.len() == FULL_RACK
    }

    /// The points by which words are compared.
    #[inline]
    pub const fn worth(&self, laid: &Laid) -> u32 {
        laid.points + if laid.is_bingo { self.bonus } else { 0 }
    }

    /// Sorts the better word first: most points, then most tiles. Words that tie go alphabetically.
    #[inline]
    pub const fn precedence(&self, laid: &Laid) -> Reverse<(u32, usize)> {
        Reverse((self.worth(laid), laid.length))
    }

    /// `word` from the rack alone, if the rack can make it.
    #[inline]
    pub fn spell(&self, word: &[u8], values: &Values) -> Option<Laid> {
        let mut rack = TileCounts::new(self.rack.tiles());
        let mut laid = Laid { length: word.len(), ..Laid::default() };
        // The rack runs out before a word can overrun `padded`.
        for (tile, &letter) in laid.padded.iter_mut().zip(word) {
            *tile = rack.take(letter)?;
        }
        laid.points = total(laid.tiles(), values);
        laid.is_bingo = self.is_bingo(word.len());
        Some(laid)
    }
}
