//! Answering one turn from a file, without keeping the words that cannot be played in it.

use std::{fmt, path::Path};

use crate::scrabble::{Board, Lexicon, Move, Note, ReadOptions, Turn, TurnError, WordListError};

/// One rack on one board, with a list that was read for it alone. That is several times as fast as
/// [`Lexicon::open`], since most words are dropped as they are read, and it can answer nothing
/// else.
///
/// ```
/// use bestplay::scrabble::{Board, OneTurn, ReadOptions, TileSet};
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("words.txt");
///
/// std::fs::write(&path, "lake\nraking\n")?;
/// let board = Board::new(TileSet::english()).through("ING")?;
/// let (turn, _notes) = OneTurn::open(&path, "kar", &board, &ReadOptions::default())?;
/// assert_eq!(turn.best()?.unwrap().word(), "RAKING");
/// assert_eq!(turn.moves()?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct OneTurn {
    sieved: Lexicon,
    rack: String,
    board: Board,
}

impl OneTurn {
    /// Reads a file as [`Lexicon::open`] does, with the tiles of `board`, and gives the same notes.
    ///
    /// # Errors
    /// As for `Lexicon::open`.
    pub fn open(
        path: impl AsRef<Path>,
        rack: &str,
        board: &Board,
        options: &ReadOptions,
    ) -> Result<(Self, Vec<Note>), WordListError> {
        let (sieved, notes) = Lexicon::open_sieved(path.as_ref(), rack, board, options)?;
        Ok((Self { sieved, rack: rack.to_owned(), board: board.clone() }, notes))
    }

    /// What [`Turn::best`] gives with the whole list.
    ///
    /// # Errors
    /// If the rack is no rack, or is too large for the board.
    pub fn best(&self) -> Result<Option<Move>, TurnError> {
        Ok(self.turn()?.best())
    }

    /// What [`Turn::moves`] gives with the whole list.
    ///
    /// # Errors
    /// As for [`best`](Self::best).
    pub fn moves(&self) -> Result<Vec<Move>, TurnError> {
        Ok(self.turn()?.moves())
    }

    fn turn(&self) -> Result<Turn<'_>, TurnError> {
        self.sieved.turn(&self.rack)?.on(&self.board)
    }
}

impl fmt::Debug for OneTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("OneTurn");
        fields.field("rack", &self.rack).field("board", &self.board).finish_non_exhaustive()
    }
}
