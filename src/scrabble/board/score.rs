//! Scores a move that someone has played on a whole board.

use super::{
    Board, BoardError,
    grid::{Grid, Put},
    written::WrittenMove,
};
use crate::scrabble::{
    Lexicon, Move,
    moves::MoveMaker,
    rules::{
        Laid,
        layout::SIDE,
        packed_rack::FULL_RACK,
        tile::{settle_case, to_capitals},
    },
};
use crate::text;

impl Lexicon {
    /// Checks and scores a move such as `8D WINDY` on a whole board. A letter that is already down
    /// may be spelled, put in round brackets, or be a dot. Lower case is read as on a
    /// [line](Board::new).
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
        let before = board.grid()?;
        let score = || {
            let alphabet = &self.tiles().alphabet;
            let mut written = WrittenMove::of_line(written, alphabet)?;
            settle_case(written.tiles_mut(), board.0.lower_case_is_blank);
            let mut after = before;
            let put = after.put(&written, alphabet)?;
            after.check_blanks(&before)?;
            let (played, unlisted) = self.judge(&put, &before, board)?;
            match &unlisted[..] {
                [] => Ok(played),
                [word] => Err(format!("{word} is not in the list")),
                words => Err(format!("{} are not in the list", text::list(words))),
            }
        };
        score().map_err(BoardError::Move)
    }

    /// A move with its points, and those of its words that are not in the list. It was `put` on
    /// the tiles `before`, with the premium squares of `board`.
    pub(super) fn judge(
        &self,
        put: &Put,
        before: &Grid,
        board: &Board,
    ) -> Result<(Move, Vec<String>), String> {
        let (tiles, &Put { at, ref word, new_tiles }) = (self.tiles(), put);
        if new_tiles > FULL_RACK {
            return Err(format!("the word at {at} lays {new_tiles} tiles, and a rack has seven"));
        }
        let lines = before.lines(board.tiles().layout());
        let (line, square) = at.line_and_square();
        let line = if at.is_down { SIDE + line } else { line };
        let made = lines[line].words_made(square, word, &tiles.values);
        let mut laid = Laid {
            length: word.len(),
            points: made.iter().map(|(_, points)| points).sum(),
            is_bingo: new_tiles == FULL_RACK,
            line: line as u32,
            square: square as u8,
            ..Laid::default()
        };
        laid.padded[..word.len()].copy_from_slice(word);

        let mut unlisted = Vec::new();
        for (mut word, _) in made {
            to_capitals(&mut word);
            if !self.engine.words.contains(&word) {
                unlisted.push(tiles.alphabet.decode(&word));
            }
        }
        Ok((MoveMaker::new(tiles).make(laid, &lines), unlisted))
    }
}
