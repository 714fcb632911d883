//! Scores a move that someone has played on a whole board.

use super::{
    Board, BoardError,
    file::entry::{Deed, Entry},
    grid::{Grid, Put},
    written::WrittenMove,
};
use crate::{
    scrabble::{
        Lexicon, Move, TileSet,
        moves::MoveMaker,
        rules::{Laid, packed_rack::FULL_RACK, tile::to_capitals},
    },
    text,
};

/// A move on the board, with its points. No list has been asked about its words.
#[derive(Clone)]
pub struct Scored {
    pub played: Move,
    /// The tiles that it lays, with `BLANK` for a blank.
    pub from_rack: Vec<u8>,
    pub after: Grid,
}

impl Grid {
    /// Lays and scores a move in which each letter in lower case is a blank. It may lay more
    /// tiles than a rack has, since a position may be written down word by word.
    pub fn score(&self, written: &WrittenMove, tiles: &TileSet) -> Result<Scored, BoardError> {
        let mut after = *self;
        let Put { at, word, from_rack } =
            after.put(written, &tiles.alphabet).map_err(BoardError::Move)?;
        after.check_blanks(self).map_err(BoardError::Move)?;
        let (line, square) = at.line_and_square();
        let line = self.line(at.is_down, line, tiles.layout());
        let made = line.words_made(square, &word, &tiles.values);
        let mut laid = Laid {
            length: word.len(),
            points: made.iter().map(|(_, points)| points).sum(),
            is_bingo: from_rack.len() == FULL_RACK,
            square: square as u8,
            ..Laid::default()
        };
        laid.padded[..word.len()].copy_from_slice(&word);
        Ok(Scored { played: MoveMaker::new(tiles).make(laid, &[line]), from_rack, after })
    }
}

impl Scored {
    /// Fails if the move lays more tiles than a rack holds.
    pub fn check_size(&self) -> Result<(), String> {
        let (count, played) = (self.from_rack.len(), &self.played);
        match played.at().filter(|_| count > FULL_RACK) {
            Some(at) => Err(format!("the word at {at} lays {count} tiles, and a rack has seven")),
            None => Ok(()),
        }
    }
}

impl Board {
    /// Reads and scores a move that someone has typed. The `rack` is empty if it is not known.
    pub(super) fn score_typed(&self, typed: &str, rack: &[u8]) -> Result<Scored, BoardError> {
        let entry = Entry::typed(typed, &self.tiles().alphabet).map_err(BoardError::Move)?;
        let Deed::Move(written) = &entry.deed else {
            return Err(BoardError::Move(Entry::not_a_move(typed)));
        };
        let grid = self.grid()?;
        let scored = if self.0.lower_case_is_blank {
            grid.score(written, self.tiles())?
        } else {
            grid.score_typed(written, entry.points, rack, self.tiles())?
        };
        scored.check_size().map_err(BoardError::Move)?;
        Ok(scored)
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
        Err(BoardError::Move(match &self.unlisted(&played)[..] {
            [] => return Ok(played),
            [word] => format!("{word} is not in the list"),
            words => format!("{} are not in the list", text::list(words)),
        }))
    }

    /// Those of a move's words that are not in the list, in capitals.
    ///
    /// ```
    /// use bestplay::scrabble::{Game, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let bluff = Game::read("8D WINDY".as_bytes(), None)?.check("7B GALE", "")?;
    /// assert_eq!(english.unlisted(&bluff), ["LW", "EI"]);
    /// # Ok::<(), bestplay::scrabble::BoardError>(())
    /// ```
    pub fn unlisted(&self, played: &Move) -> Vec<String> {
        let alphabet = &self.tiles().alphabet;
        let is_unlisted = |word: &Vec<u8>| !self.engine.words.contains(word);
        let mut words = played.tiles_of_words(alphabet);
        words.iter_mut().for_each(|word| to_capitals(word));
        words.into_iter().filter(is_unlisted).map(|word| alphabet.decode(&word)).collect()
    }
}
