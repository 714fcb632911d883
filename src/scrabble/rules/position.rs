//! A rack, any letters on the board to go through, and how a word is laid on them.

use std::cmp::Reverse;

use super::{
    Rack, Tiles,
    tile::{BLANK, LOWER, Values, total},
};

/// The most squares in a run: the width of a board.
pub const MAX_RUN: usize = 15;

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub rack: &'a [u8],
    /// Tiles that are down, and empty squares between them. The word must cover all of it.
    pub run: &'a [u8],
}

/// A word as it lies, with the blanks' letters in lower case.
#[derive(Clone, Copy)]
pub struct Laid {
    /// Zero after the last.
    tiles: [u8; Rack::MAX_TILES + MAX_RUN],
    length: u8,
    pub points: u32,
    /// It uses all of a rack of seven.
    pub is_bingo: bool,
}

impl<'a> Position<'a> {
    pub const fn of(rack: &'a [u8]) -> Self {
        Self { rack, run: &[] }
    }

    /// All the tiles that a word can be made of.
    pub fn tiles(self) -> impl Iterator<Item = u8> {
        self.rack.iter().chain(self.run.iter().filter(|&&square| square != BLANK)).copied()
    }

    /// The word laid over the first place where it has the run, if the rack fills the rest.
    #[inline]
    pub fn lay(self, word: &[u8], values: &Values) -> Option<Laid> {
        let fits = |letters: &[u8]| {
            self.run
                .iter()
                .zip(letters)
                .all(|(&square, &letter)| [letter, BLANK].contains(&(square & !LOWER)))
        };
        let start =
            if self.run.is_empty() { 0 } else { word.windows(self.run.len()).position(fits)? };
        let (mut rack, mut tiles, mut used) = (Tiles::new(self.rack.iter().copied()), [0; _], 0);
        for (place, &letter) in word.iter().enumerate() {
            let square = place.checked_sub(start).and_then(|square| self.run.get(square));
            let down = square.copied().filter(|&square| square != BLANK);
            used += usize::from(down.is_none());
            // The rack runs out before a word can overrun the array.
            tiles[place] = down.or_else(|| rack.take(letter))?;
        }
        let laid = Laid {
            tiles,
            length: word.len() as u8,
            points: total(&tiles[..word.len()], values),
            is_bingo: [used, self.rack.len()] == [Rack::FULL; 2],
        };
        (used > 0).then_some(laid)
    }
}

impl Laid {
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.length.into()]
    }

    /// Sorts better words first: most points, then longest. Between equals, the first found wins,
    /// as words are tried in alphabetical order.
    pub const fn precedence(&self) -> Reverse<(u32, u8)> {
        Reverse((self.points, self.length))
    }
}
