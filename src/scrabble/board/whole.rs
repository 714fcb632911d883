//! What a [`Board`] can do when it is a whole board of fifteen rows and columns.

use super::{Board, BoardError, bag::Bag, grid::Grid, written::WrittenMove};
use crate::scrabble::{
    Move, TileSet,
    rules::{Laid, layout::SIDE, line::LineSquare, tile_grid::TileGrid},
};

/// A square of a whole board, from [`Board::rows`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square<'a> {
    /// The letters of the tile on it, in lower case for a blank.
    pub tile: Option<&'a str>,
    /// How many times a new tile here counts.
    pub letter_premium: u32,
    /// How many times a word counts, if it has a new tile here.
    pub word_premium: u32,
}

impl Board {
    /// A whole board with no tile on it, and with the premium squares of `tiles`.
    pub fn whole(tiles: TileSet) -> Self {
        Self::new(tiles).with_grid(Grid::EMPTY)
    }

    /// The board once `played` has been laid on it.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let board = Board::whole(TileSet::english());
    /// let board = board.after(&english.score(&board, "8D WINdY")?)?;
    /// let eighth = &board.rows()[7];
    /// assert_eq!((eighth[6].tile, eighth[8].tile), (Some("d"), None));
    /// assert_eq!((eighth[0].word_premium, eighth[11].letter_premium), (3, 2));
    /// # Ok::<(), bestplay::scrabble::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// If the move was not made for this whole board, and does not fit it.
    pub fn after(&self, played: &Move) -> Result<Self, BoardError> {
        let (mut grid, alphabet) = (self.grid()?, &self.tiles().alphabet);
        grid.put(&WrittenMove::of_move(played, alphabet)?, alphabet)?;
        Ok(self.clone().with_grid(grid))
    }

    /// The squares of a whole board, row by row from the top left. Any other board has none.
    pub fn rows(&self) -> Vec<Vec<Square<'_>>> {
        let square = |square: &LineSquare| Square {
            tile: (!square.is_empty()).then(|| self.tiles().alphabet.letters(square.tile)),
            letter_premium: square.premium.letter.into(),
            word_premium: square.premium.word.into(),
        };
        let rows = self.lines().iter().take(if self.0.grid.is_some() { SIDE } else { 0 });
        rows.map(|row| row.squares.iter().map(square).collect()).collect()
    }

    pub(in crate::scrabble) fn players(&self) -> usize {
        self.0.players
    }

    pub(in crate::scrabble) fn with_players(self, players: usize) -> Self {
        self.changed(|board| board.players = players)
    }

    /// `None` unless this is a whole board.
    pub(in crate::scrabble) fn bag(&self) -> Option<Bag<'_>> {
        Some(Bag::new(self.tiles(), Grid(*self.0.grid.as_ref()?.rows()), self.players()))
    }

    /// The tiles of a whole board. A board with no line or run counts as an empty whole board.
    pub(in crate::scrabble) fn grid(&self) -> Result<Grid, BoardError> {
        match &self.0.grid {
            Some(grid) => Ok(Grid(*grid.rows())),
            None if self.0.lines.is_empty() => Ok(Grid::EMPTY),
            None => Err(BoardError::HasLines),
        }
    }

    /// The board once a word that was found for it has been laid.
    pub(in crate::scrabble) fn with_laid(self, laid: &Laid) -> Self {
        self.changed(|board| laid.lay_on(board.grid.get_or_insert(TileGrid::EMPTY)))
    }

    pub(in crate::scrabble) fn with_grid(self, grid: Grid) -> Self {
        self.changed(|board| board.grid.get_or_insert(TileGrid::EMPTY).set_rows(&grid.0))
    }
}
