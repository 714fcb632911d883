//! Reads a move that someone has typed, scores it, and asks a word list about its words.

use super::{
    Game,
    file::{Deed, GameEntry, LineFault, find_racks, rack_tiles},
};
use crate::scrabble::{
    Lexicon, Move,
    board::{Board, BoardError, Scored},
};

impl Board {
    /// Reads and scores a move that someone has typed. If `rack` is empty, any rack that is typed
    /// before the move is used.
    pub(super) fn score_typed(&self, typed: &str, rack: &[u8]) -> Result<Scored, BoardError> {
        let (grid, alphabet) = (self.grid()?, &self.tiles().alphabet);
        let mut entry = GameEntry::typed(typed, alphabet)?;
        find_racks(&mut [&mut entry], grid, self.tiles(), std::iter::empty());
        let Deed::Move(written) = &entry.deed else {
            return Err(LineFault::NotAMove(typed.to_owned()).into());
        };
        let rack = if rack.is_empty() { &rack_tiles(entry.rack, alphabet)? } else { rack };
        let scored = if self.lower_case_is_blank() {
            grid.score(written, self.tiles())?
        } else {
            grid.score_typed(written, entry.points, rack, self.tiles())?
        };
        scored.check_size()?;
        Ok(scored)
    }
}

impl Game {
    /// Tells whether the word before a typed turn is a rack, as for the next line of the file.
    pub(super) fn find_rack(&self, entry: &mut GameEntry<'_>) {
        let players = self.players.iter().map(|player| &player.name[..]);
        find_racks(&mut [entry], *self.replay.grid, self.tiles(), players);
    }

    /// Scores a typed move as the next turn, without playing it. Returns any typed points too.
    #[cfg(feature = "cli")]
    pub(crate) fn try_move(
        &self,
        typed: &str,
        list: &Lexicon,
    ) -> Result<(Move, Option<i32>), BoardError> {
        let mut entry = GameEntry::typed(typed, &self.tiles().alphabet)?;
        self.find_rack(&mut entry);
        // As in a file, a player who has no name yet may be given any.
        if self.replay.seats[self.to_move()].name.is_some() && entry.player.is_some() {
            self.read_turn(typed)?;
        }
        let rack = self.held_tiles(entry.rack)?;
        let scored = self.board.score_typed(typed, &rack)?;
        list.check_listed(&scored.played)?;
        self.check_taken(&scored.from_rack, &rack)?;
        Ok((scored.played, entry.points))
    }
}

impl Lexicon {
    /// Checks and scores a move such as `8D WINDY` on a whole board. A letter that is already down
    /// may be spelled, put in round brackets, or be a dot. Among capitals, a letter in lower case
    /// is a blank; [`Game::check`](super::Game::check) has the whole rule.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let board = Board::new(TileSet::english()).read("8D WINDY".as_bytes())?;
    /// let gale = english.score(&board, "7C GALE")?;
    /// assert_eq!(gale.points(), 16);
    /// assert!(gale.words().eq([("GALE", 7), ("AW", 5), ("LI", 2), ("EN", 2)]));
    ///
    /// let refusal = english.score(&board, "7B GALE").unwrap_err();
    /// assert_eq!(refusal.to_string(), "LW and EI are not in the list");
    /// # Ok::<(), bestplay::scrabble::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// [`BoardError::Move`] says why the move cannot be played, or which of its words are not in
    /// the list. The board must not be of lines, nor of other tiles.
    pub fn score(&self, board: &Board, written: &str) -> Result<Move, BoardError> {
        if !board.tiles().has_tiles_of(self.tiles()) {
            return Err(BoardError::OtherTiles);
        }
        let played = board.score_typed(written, &[])?.played;
        self.check_listed(&played)?;
        Ok(played)
    }
}
