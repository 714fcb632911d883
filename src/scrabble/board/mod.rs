//! Where a word may be played: on a whole board, on lines, or through letters, and to a pattern.
//!
//! [`Board`] is what users hold. A whole one keeps its tiles in a `grid`, on which a `written` move
//! is laid and given its `score`; `blanks` settles which typed letters are blanks, and `bag` what
//! is left to draw. `generator` finds the moves of a rack, and `moves` is the form of an answer.

mod at;
mod bag;
mod blanks;
mod error;
mod fault;
mod generator;
mod grid;
mod moves;
mod score;
mod whole;
mod written;

use std::sync::Arc;

pub use at::At;
pub use error::BoardError;
pub use moves::{Move, Placement};
pub use whole::Square;
pub(super) use {
    at::Spot,
    bag::Bag,
    fault::{EXAMPLE_MOVE, MoveFault},
    generator::{EveryMove, Found, Generator, LineMove, PARTS, Part},
    grid::Grid,
    moves::MoveMaker,
    score::Scored,
    written::WrittenMove,
};

use super::{
    rules::{BoardLine, BoardLines, PackedRack, Pattern, Position, tile_grid::TileGrid},
    tile_set::{TileSet, TurnError},
};
use generator::BoardCache;

/// Where a word may be played. It is read once, and serves any number of turns.
///
/// A whole board has premium squares and crossing words, and is [`read`](Self::read) from a file:
///
/// ```
/// use bestplay::scrabble::{Board, Lexicon, TileSet};
///
/// let english = Lexicon::built_in(TileSet::english()).unwrap();
/// let board = Board::new(TileSet::english()).read("8D AMINO\n7F BITT".as_bytes())?;
/// let best = english.turn("deiotvy")?.on(&board)?.best().unwrap();
/// assert_eq!((best.word(), best.points()), ("TIVY", 28));
/// assert_eq!(best.at().unwrap().to_string(), "J4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Lines and runs have neither. For a single turn, [`Turn`](super::Turn) has their methods too.
///
/// ```
/// use bestplay::scrabble::{Board, Lexicon, TileSet};
///
/// let english = Lexicon::built_in(TileSet::english()).unwrap();
/// let board = Board::new(TileSet::english()).line(".G.")?.line("Z..")?;
/// for (rack, word) in [("aeinrst", "ZAS"), ("ehu", "UGH")] {
///     assert_eq!(english.turn(rack)?.on(&board)?.best().unwrap().word(), word);
/// }
/// # Ok::<(), bestplay::scrabble::TurnError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board(Arc<Contents>);

#[derive(Clone, Debug)]
struct Contents {
    tiles: TileSet,
    lower_case_is_blank: bool,
    counts_bonus: bool,
    /// The tiles of a whole board.
    grid: Option<TileGrid>,
    /// How many players have a rack, which tells how many tiles are left for the bag.
    players: usize,
    /// The lines in the order given, and then the run. A whole board has none.
    lines: Vec<BoardLine>,
    pattern: Option<Pattern>,
    cache: BoardCache,
}

impl Board {
    /// A board with no tile, line, run or pattern yet. In a line, run, file or move that has a
    /// capital, a letter in lower case will be a blank, which scores nothing.
    pub fn new(tiles: TileSet) -> Self {
        Self(Arc::new(Contents {
            tiles,
            lower_case_is_blank: false,
            counts_bonus: false,
            grid: None,
            players: 2,
            lines: Vec::new(),
            pattern: None,
            cache: BoardCache::default(),
        }))
    }

    /// Like [`new`](Self::new), but every letter in lower case will be a blank, even one alone.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let board = Board::with_blanks(TileSet::english()).line("q.")?;
    /// let best = english.turn("i")?.on(&board)?.best().unwrap();
    /// assert_eq!((best.word(), best.points()), ("qI", 1));
    /// # Ok::<(), bestplay::scrabble::TurnError>(())
    /// ```
    pub fn with_blanks(tiles: TileSet) -> Self {
        Self::new(tiles).changed(|board| board.lower_case_is_blank = true)
    }

    /// Adds a row or column as it stands, such as `...G..E....`, where `.`, `?` or `_` is an empty
    /// square, or else every empty square is `-`. A word lies within one of the lines, agrees with
    /// the letters that it covers, and touches no other. It covers at least one letter, unless the
    /// line has none.
    ///
    /// # Errors
    /// If the line has anything but tiles and empty squares, or is not 1 to 21 squares long, or
    /// if this is a whole board.
    pub fn line(self, squares: &str) -> Result<Self, TurnError> {
        self.check_not_whole()?;
        let line = self.0.tiles.alphabet.line(squares, self.0.lower_case_is_blank)?;
        let place = self.0.lines.partition_point(|line| !line.is_run());
        Ok(self.changed(|board| board.lines.insert(place, line)))
    }

    /// A word must hold this run, such as `G`, `ING` or `G??E`, where `?` is an empty square, and
    /// has room at both ends. It replaces any earlier run, and is an alternative to any lines.
    ///
    /// # Errors
    /// If the run has anything but tiles and empty squares, has no tile, or is over 15 long, or if
    /// this is a whole board.
    pub fn through(self, run: &str) -> Result<Self, TurnError> {
        self.check_not_whole()?;
        let run = self.0.tiles.alphabet.run(run, self.0.lower_case_is_blank)?;
        Ok(self.changed(|board| {
            board.lines.retain(|line| !line.is_run());
            board.lines.push(run);
        }))
    }

    /// The whole word must fit this pattern, where `?` is any tile and `*` is any run of tiles. It
    /// replaces any earlier pattern.
    ///
    /// # Errors
    /// If the pattern is empty, or has anything but tiles, `?` and `*`.
    pub fn pattern(self, pattern: &str) -> Result<Self, TurnError> {
        let pattern = self.0.tiles.alphabet.pattern(pattern)?;
        Ok(self.changed(|board| board.pattern = Some(pattern)))
    }

    /// Whether words are compared by [`points_with_bingo`](super::Move::points_with_bingo), and
    /// not by `points`. That matters only on lines, where a short word can cover better letters
    /// than a word that uses the whole rack. On a whole board, the bonus always counts.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let board = Board::new(TileSet::english()).line("Z..")?.line("..G.....")?;
    /// let turn = english.turn("aeinrst")?;
    /// assert_eq!(turn.clone().on(&board)?.best().unwrap().word(), "ZAS");
    /// assert_eq!(turn.on(&board.count_bonus(true))?.best().unwrap().word(), "ANGRIEST");
    /// # Ok::<(), bestplay::scrabble::TurnError>(())
    /// ```
    #[must_use]
    pub fn count_bonus(self, counts_bonus: bool) -> Self {
        self.changed(|board| board.counts_bonus = counts_bonus)
    }

    /// The tiles that it was made with.
    pub fn tiles(&self) -> &TileSet {
        &self.0.tiles
    }

    /// Whether any word may be played: it is no whole board, and has no line, run or pattern.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lines().is_empty() && self.0.pattern.is_none()
    }

    #[inline]
    pub(super) fn position<'a>(&'a self, rack: &'a PackedRack) -> Position<'a> {
        let (Contents { tiles, counts_bonus, pattern, .. }, lines) = (&*self.0, self.lines());
        let counts_on_lines = *counts_bonus && !lines.is_empty();
        let bonus = if lines.is_whole() || counts_on_lines { tiles.bonus() } else { 0 };
        Position { rack, lines, pattern: pattern.as_ref(), bonus }
    }

    #[inline]
    fn lines(&self) -> BoardLines<'_> {
        match &self.0.grid {
            Some(grid) => BoardLines::Whole(grid, self.0.tiles.layout()),
            None => BoardLines::Given(&self.0.lines),
        }
    }

    pub(super) fn lower_case_is_blank(&self) -> bool {
        self.0.lower_case_is_blank
    }

    /// Where the generator keeps what it has worked out about the lines.
    pub(super) fn cache(&self) -> &BoardCache {
        &self.0.cache
    }

    /// Whether a turn can be played here with these tiles and this rack.
    pub(super) fn admit(&self, tiles: &TileSet, rack: &PackedRack) -> Result<(), TurnError> {
        if !self.tiles().has_tiles_of(tiles) {
            Err(TurnError::OtherTiles)
        } else if self.0.grid.is_some() && rack.short().is_none() {
            Err(TurnError::OverSevenTiles(rack.len()))
        } else {
            Ok(())
        }
    }

    fn check_not_whole(&self) -> Result<(), TurnError> {
        if self.0.grid.is_some() { Err(TurnError::WholeBoard) } else { Ok(()) }
    }

    fn changed(mut self, change: impl FnOnce(&mut Contents)) -> Self {
        let contents = Arc::make_mut(&mut self.0);
        contents.cache.outdate();
        change(contents);
        self
    }
}
