//! A rack and the board that it is played on, and how a word is laid there.

use std::cmp::Reverse;

use super::{
    BoardLine, PackedRack, Pattern, TileCounts,
    line::MAX_RUN,
    packed_rack::{FULL_RACK, MAX_TILES},
    tile::{BLANK, Kinds, Values, total},
};

/// All that decides which words can be played, and which of them is best.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rack: &'a PackedRack,
    /// The word lies on one of these. There are none if there is no board.
    pub lines: &'a [BoardLine],
    pub pattern: Option<&'a Pattern>,
    /// What a word that uses all of a rack of seven gains, when words are compared.
    pub bonus: u32,
}

/// A word as it lies, with the blanks' letters in lower case.
#[derive(Clone, Copy, Default)]
pub struct Laid {
    /// The word's tiles, and then zeros.
    pub padded: [u8; (MAX_TILES + MAX_RUN).next_power_of_two()],
    pub length: usize,
    /// Without any bonus.
    pub points: u32,
    /// A bit for each tile of the word that was on the board already.
    pub from_board: u32,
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
}

impl<'a> Position<'a> {
    /// A rack with no board.
    #[inline]
    pub const fn of(rack: &'a PackedRack) -> Self {
        Self { rack, lines: &[], pattern: None, bonus: 0 }
    }

    /// The lines on which to try words, of which there is at least one.
    #[inline]
    pub const fn lines_to_try(&self) -> &'a [BoardLine] {
        if self.lines.is_empty() { &[BoardLine::OPEN] } else { self.lines }
    }

    /// The letters that a word can have without a blank: those of the rack and of the board.
    pub fn letters(&self) -> Kinds {
        let on_rack = TileCounts::new(self.rack.tiles()).letters();
        self.lines.iter().fold(on_rack, |letters, line| letters | line.letters())
    }

    #[inline]
    pub fn fits_pattern(&self, word: &[u8]) -> bool {
        self.pattern.is_none_or(|pattern| pattern.matches(word))
    }

    /// The points by which words are compared.
    #[inline]
    pub const fn worth(&self, laid: &Laid) -> u32 {
        laid.points + if laid.is_bingo { self.bonus } else { 0 }
    }

    /// `word` at its best place on the line numbered `line`, if the rack can put it there at all.
    #[inline]
    pub fn lay(&self, word: &[u8], line: usize, values: &Values) -> Option<Laid> {
        let on = &self.lines_to_try()[line];
        let placements = on.starts_of(word).filter_map(|start| {
            let laid = self.lay_over(word, &on.tiles()[start..], values)?;
            Some(Laid { line: line as u32, square: start as u8, ..laid })
        });
        if on.is_run() {
            // Every place scores the same. The last is the one with the run earliest in the word.
            placements.last()
        } else {
            placements.min_by_key(|laid| Reverse(self.worth(laid)))
        }
    }

    /// Fills the empty ones among `squares` from the rack. The others already agree with `word`.
    #[inline]
    fn lay_over(&self, word: &[u8], squares: &[u8], values: &Values) -> Option<Laid> {
        let mut rack = TileCounts::new(self.rack.tiles());
        let mut laid = Laid { length: word.len(), ..Laid::default() };
        let mut used = 0;
        // The rack runs out before a word can overrun `padded`.
        for (place, (&letter, &square)) in word.iter().zip(squares).enumerate() {
            if square == BLANK {
                laid.padded[place] = rack.take(letter)?;
                used += 1;
            } else {
                laid.padded[place] = square;
                laid.from_board |= 1 << place;
            }
        }
        if used == 0 {
            return None;
        }
        laid.points = total(laid.tiles(), values);
        laid.is_bingo = used == FULL_RACK && self.rack.len() == FULL_RACK;
        Some(laid)
    }
}
