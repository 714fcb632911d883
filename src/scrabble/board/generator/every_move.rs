//! Lists every move on one line of a whole board, for a search that may miss none.
//!
//! The rest of the generator looks for the best moves of one rack on all lines. This gives each
//! word at each place with each use of the blanks, for any part of a rack, a line at a time.

use std::{array, cell::OnceCell};

use super::{
    bins::Bins,
    choices::TileChoice,
    square::SlotSquare,
    stretches::{Stretch, for_each_stretch},
};
use crate::scrabble::{
    Move, TileSet,
    board::moves::MoveMaker,
    rules::{
        Laid, PackedRack, Position, each_bit,
        layout::SIDE,
        packed_rack::FULL_RACK,
        tile::{BLANK, Kinds, LOWER, as_on_rack, index, kind},
        tile_grid::TileGrid,
    },
    words::{Words, anagrams::with_letter},
};

/// Some tiles of a rack, with a bit for each. Of equal tiles, it has the first.
pub type Part = u8;

/// How many parts a rack can have.
pub const PARTS: usize = 1 << FULL_RACK;

/// A move in 16 bytes. The default lays no tile, and is the pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LineMove {
    /// With any bonus.
    pub points: i32,
    /// The squares of the line that it fills, with a bit for each.
    pub places: u16,
    pub line: u8,
    pub part: Part,
    /// The tiles for those squares, in order.
    pub tiles: [u8; FULL_RACK],
}

impl LineMove {
    pub const fn is_pass(&self) -> bool {
        self.places == 0
    }

    /// The place of each new tile on the line, and the tile.
    #[inline]
    pub fn new_tiles(&self) -> impl Iterator<Item = (usize, u8)> + use<> {
        each_bit(self.places.into()).zip(self.tiles)
    }

    /// The move as users know it, when it is made on the board `before`. It must not be the pass.
    pub fn as_move(&self, before: &TileGrid, tiles: &TileSet) -> Move {
        let (line, mut grid) = (usize::from(self.line), before.clone());
        self.new_tiles().for_each(|(place, tile)| grid.set(line, place, tile));
        let word = grid.run_through(line, self.places.trailing_zeros() as usize);
        let mut laid = Laid {
            length: word.len(),
            points: self.points.cast_unsigned(),
            line: self.line.into(),
            square: word.start as u8,
            ..Laid::default()
        };
        laid.padded[..word.len()].copy_from_slice(&grid.tiles(line)[word]);
        MoveMaker::new(tiles).make(laid, Some(&before.line(line, tiles.layout())))
    }
}

/// Finds the moves of a rack of up to seven tiles, and of each part of it.
pub struct EveryMove<'a> {
    words: &'a Words,
    tiles: &'a TileSet,
    rack: PackedRack,
    /// In the order of [`TileChoice::all`].
    choices: Vec<TileChoice>,
    /// The place of each part among the `choices`.
    places: [u8; PARTS],
    /// For each part, the choices from it by their sizes.
    within: [OnceCell<Bins<TileChoice>>; PARTS],
}

impl<'a> EveryMove<'a> {
    pub fn new(rack: &[u8], words: &'a Words, tiles: &'a TileSet) -> Self {
        let rack = PackedRack::new(rack);
        // With leaves, even worthless ones, a blank may stand for a letter that the rack has.
        let choices = TileChoice::all(Position::of(&rack), words, Some(&[0; PARTS]));
        let within = array::from_fn(|_| OnceCell::new());
        let mut new = Self { words, tiles, rack, choices, places: [0; _], within };
        for (place, choice) in (0..).zip(&new.choices) {
            new.places[usize::from(new.part_of(choice))] = place;
        }
        new
    }

    #[inline]
    pub const fn whole_rack(&self) -> Part {
        (1 << self.rack.len()) - 1
    }

    pub fn tiles_of(&self, part: Part) -> impl Iterator<Item = u8> {
        each_bit(part.into()).map(|place| self.rack.tiles()[place])
    }

    /// A word that someone has `laid` on `grid`, if the rack has its new tiles.
    pub fn move_of(&self, laid: &Laid, grid: &TileGrid) -> Option<LineMove> {
        let (points, line) = (laid.points.cast_signed(), laid.line as u8);
        let mut played = LineMove { points, line, ..LineMove::default() };
        let squares = (usize::from(laid.square)..).zip(laid.tiles());
        let new = squares.filter(|&(place, _)| grid.tiles(line.into())[place] == BLANK);
        for (count, (place, &tile)) in new.enumerate() {
            let mut unused = each_bit((self.whole_rack() ^ played.part).into());
            played.part |= 1 << unused.find(|&held| self.rack.tiles()[held] == as_on_rack(tile))?;
            played.places |= 1 << place;
            played.tiles[count] = tile;
        }
        Some(played)
    }

    /// What is left of `held` when `used`, which is part of it, has gone.
    #[inline]
    pub fn without(&self, held: Part, used: Part) -> Part {
        // A choice's place is a number with a digit for each kind of tile, which counts its copies.
        let place = self.places[usize::from(held)] - self.places[usize::from(used)];
        self.part_of(&self.choices[usize::from(place)])
    }

    #[inline]
    const fn part_of(&self, choice: &TileChoice) -> Part {
        self.whole_rack() ^ choice.kept as Part
    }

    /// Adds to `moves` all that `held` can play on one `line`, and returns how many keys it looked
    /// up. One tile that makes a word each way is listed only on its row.
    pub fn on_line(
        &self,
        grid: &TileGrid,
        line: usize,
        held: Part,
        moves: &mut Vec<LineMove>,
    ) -> usize {
        let choices = self.within[usize::from(held)].get_or_init(|| {
            let is_held = |choice: &TileChoice| self.part_of(choice) & !held == 0;
            let choices = Vec::from_iter(self.choices.iter().copied().filter(is_held));
            Bins::new(&choices, FULL_RACK + 1, |choice| choice.size.into())
        });
        let playable = self.tiles_of(held).fold(0, |playable, tile| {
            playable | if tile == BLANK { self.words.letters() } else { kind(tile) }
        });
        let squares: [_; SIDE] = array::from_fn(|place| {
            SlotSquare::new(&grid.square(line, place, self.tiles.layout()), self.words, playable)
        });
        let mut lookups = 0;
        for_each_stretch(&squares, TileGrid::kind(line), held.count_ones() as usize, |stretch| {
            let squares = &squares[stretch.start..stretch.end];
            let is_crossed = |square: &SlotSquare| square.is_empty() && square.is_anchor;
            if line >= SIDE && stretch.new_tiles == 1 && squares.iter().any(is_crossed) {
                return;
            }
            let (shelf, bound) = (self.words.shelf(squares.len()), stretch.bound.bound());
            for choice in choices.get(stretch.new_tiles) {
                if !bound.may_fit(&choice.means) {
                    continue;
                }
                let letters = match choice.blanks {
                    1 => bound.letters_for_blank(&choice.means),
                    _ => Kinds::MAX,
                };
                choice.for_each_key(stretch.key, letters, |key| {
                    lookups += 1;
                    if shelf.may_have(key) {
                        for word in shelf.words(key).filter(|word| SlotSquare::fit(squares, word)) {
                            self.lay(word, choice, line, stretch, squares, moves);
                        }
                    }
                });
            }
        });
        lookups
    }

    /// Adds a `word` that fits the `squares` of a `stretch`, once for each way to place the blanks.
    fn lay(
        &self,
        word: &[u8],
        choice: &TileChoice,
        line: usize,
        stretch: &Stretch,
        squares: &[SlotSquare],
        moves: &mut Vec<LineMove>,
    ) {
        let bonus = if stretch.new_tiles == FULL_RACK { self.tiles.bonus() } else { 0 };
        let mut plain = LineMove {
            points: (stretch.bound.bound().fixed_points + bonus).cast_signed(),
            line: line as u8,
            part: self.part_of(choice),
            ..LineMove::default()
        };
        let (mut earnings, mut key) = ([0; FULL_RACK], 0);
        for (new, place) in (0..word.len()).filter(|&place| squares[place].is_empty()).enumerate() {
            let value = u32::from(self.words.values[index(word[place])]);
            earnings[new] =
                (squares[place].weight(stretch.bound.word_premium) * value).cast_signed();
            plain.points += earnings[new];
            plain.places |= 1 << (stretch.start + place);
            plain.tiles[new] = word[place];
            key = with_letter(key, word[place]);
        }
        // Blanks on these of the new squares are right if the tiles of the choice fill the rest.
        let mut try_blanks = |blanks: &[usize]| {
            let (mut laid, mut with_blanks) = (plain, choice.key);
            for &new in blanks {
                with_blanks = with_letter(with_blanks, plain.tiles[new]);
                laid.tiles[new] |= LOWER;
                laid.points -= earnings[new];
            }
            if with_blanks == key {
                moves.push(laid);
            }
        };
        let new = 0..stretch.new_tiles;
        match choice.blanks {
            0 => try_blanks(&[]),
            1 => new.for_each(|only| try_blanks(&[only])),
            _ => new.for_each(|last| (0..last).for_each(|first| try_blanks(&[first, last]))),
        }
    }
}
