//! One player's turn: a rack, perhaps a board, and the words that can be played.

use std::{fmt, vec};

use super::Lexicon;
use crate::scrabble::{
    board::{Board, Generator, Move, MoveMaker},
    rules::{Laid, PackedRack, Position, tile::without},
    tile_set::TurnError,
};

/// A rack, and perhaps letters on the board, ready to be played from a [`Lexicon`].
///
/// ```
/// use bestplay::scrabble::{Lexicon, TileSet};
///
/// let lexicon = Lexicon::from_words(["ax", "tax", "taxi"], TileSet::english())?;
/// let mut listing = String::new();
/// for word in lexicon.turn("xta")? {
///     listing += &format!("{word:.<5}{}\n", word.points());
/// }
/// assert_eq!(listing, "TAX..10\nAX...9\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Turn<'a> {
    pub(in crate::scrabble) rack: PackedRack,
    pub(in crate::scrabble) lexicon: &'a Lexicon,
    pub(in crate::scrabble) board: Option<Board>,
}

impl Lexicon {
    /// A turn with this rack: 1 to 15 tiles in either case, with up to two blanks (`?`, `.`, `_`
    /// or `*`). A tile of several letters is in brackets, as `[CH]` is.
    ///
    /// # Errors
    /// If the text holds anything but tiles, or too few or too many of them.
    #[inline(always)]
    pub fn turn(&self, rack: &str) -> Result<Turn<'_>, TurnError> {
        Ok(Turn { rack: self.tiles().alphabet.rack(rack)?, lexicon: self, board: None })
    }

    /// Gives `answer` each of this lexicon's `turns` and its best word, in order. On many racks
    /// with no board, this is several times faster than [`Turn::best`], since the lookups overlap.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let wwf = Lexicon::built_in(TileSet::named("wwf").unwrap()).unwrap();
    /// let mut rows = Vec::new();
    /// wwf.best_of_each(&[wwf.turn("ginkrba")?, wwf.turn("vv")?], |turn, best| {
    ///     turn.write_rack(&mut rows);
    ///     rows.push(b':');
    ///     if let Some(best) = best {
    ///         best.write_word(&mut rows);
    ///     }
    ///     rows.push(b'\n');
    /// });
    /// assert_eq!(rows, b"GINKRBA:BARKING\nVV:\n");
    /// # Ok::<(), bestplay::scrabble::TurnError>(())
    /// ```
    ///
    /// A turn that another lexicon made is still answered from that one, but no faster than alone.
    #[inline]
    pub fn best_of_each<'a>(
        &self,
        turns: &[Turn<'a>],
        mut answer: impl FnMut(&Turn<'a>, Option<Move>),
    ) {
        let is_for_engine =
            |turn: &Turn<'_>| std::ptr::eq(turn.lexicon, self) && turn.board_with_lines().is_none();
        if !turns.iter().all(is_for_engine) {
            return turns.iter().for_each(|turn| answer(turn, turn.best()));
        }
        let maker = MoveMaker::new(self.tiles());
        self.engine.best_of_each(
            turns,
            Turn::position,
            #[inline(always)]
            |turn, laid| match laid {
                Some(laid) => answer(turn, Some(maker.make(laid, None))),
                None => answer(turn, None),
            },
        );
    }
}

impl Turn<'_> {
    /// Drops any line, run or pattern that the turn had, and plays on this board instead. To keep
    /// those, give them to the board, or to the turn after this.
    ///
    /// # Errors
    /// If the board was made with other tiles than the lexicon, or is a whole board and the rack
    /// has over seven tiles.
    pub fn on(self, board: &Board) -> Result<Self, TurnError> {
        board.admit(self.lexicon.tiles(), &self.rack)?;
        Ok(Self { board: Some(board.clone()), ..self })
    }

    /// Adds a row or column on which the word may lie, as [`Board::line`] does.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let best = english.turn("aeinrst")?.line("G.E")?.best().unwrap();
    /// assert_eq!(best.word(), "GAE");
    /// # Ok::<(), bestplay::scrabble::TurnError>(())
    /// ```
    ///
    /// # Errors
    /// If the line has anything but tiles and empty squares, or is not 1 to 21 squares long.
    pub fn line(self, squares: &str) -> Result<Self, TurnError> {
        self.with_board(|board| board.line(squares))
    }

    /// Words must then hold this run, such as `G`, `ING` or `G??E`, where `?` is an empty square.
    /// Its letters score, but for one in lower case among capitals, which is a blank.
    ///
    /// # Errors
    /// If the run has anything but tiles and empty squares, has no tile, or is over 15 long.
    pub fn through(self, run: &str) -> Result<Self, TurnError> {
        self.with_board(|board| board.through(run))
    }

    /// The whole word must then fit this pattern, where `?` is any tile and `*` any run of tiles.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let best = english.turn("ginkrba")?.pattern("?R*K")?.best().unwrap();
    /// assert_eq!(best.word(), "BRANK");
    /// # Ok::<(), bestplay::scrabble::TurnError>(())
    /// ```
    ///
    /// # Errors
    /// If the pattern is empty, or has anything but tiles, `?` and `*`.
    pub fn pattern(self, pattern: &str) -> Result<Self, TurnError> {
        self.with_board(|board| board.pattern(pattern))
    }

    /// The best word: most points, then most tiles, then first in the order of the tiles.
    pub fn best(&self) -> Option<Move> {
        match self.board_with_lines() {
            Some(board) => self.generator(board).best().map(|found| self.move_of(found.laid)),
            None => self.lexicon.engine.best(self.position()).map(|laid| self.move_of(laid)),
        }
    }

    /// Every word, best first. A word that fits in several places comes once, at the one with most
    /// points, and then on the earliest line and square. On a whole board, across comes before
    /// down, then the higher row, and then the column further left.
    pub fn moves(&self) -> Vec<Move> {
        if let Some(board) = self.board_with_lines() {
            let all = self.generator(board).all();
            return all.into_iter().map(|found| self.move_of(found.laid)).collect();
        }
        let all = self.lexicon.engine.all(self.position());
        all.into_iter().map(|laid| self.move_of(laid)).collect()
    }

    /// The rack in upper case, with `?` for a blank and brackets round a tile of several letters.
    pub fn rack(&self) -> String {
        self.lexicon.tiles().alphabet.decode_apart(self.rack.tiles(), "?")
    }

    /// How many tiles the rack has, blanks included.
    #[inline]
    pub const fn tile_count(&self) -> usize {
        self.rack.len()
    }

    /// The tiles that stay on the rack when `played` leaves it, written as a rack is.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_words(["quiz"], TileSet::english())?;
    /// let turn = lexicon.turn("vziq?e")?;
    /// assert_eq!(turn.tiles_left(&turn.best().unwrap()), "VE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tiles_left(&self, played: &Move) -> String {
        let alphabet = &self.lexicon.tiles().alphabet;
        let used = alphabet.rack(&played.rack_tiles());
        let left = without(self.rack.tiles(), used.as_ref().map_or(&[], PackedRack::tiles));
        alphabet.decode_apart(&left, "?")
    }

    /// Appends [`rack`](Self::rack) as UTF-8. For millions of rows, this is the faster.
    #[inline(always)]
    pub fn write_rack(&self, out: &mut Vec<u8>) {
        self.lexicon.tiles().alphabet.write_rack(&self.rack, out);
    }

    fn with_board(
        self,
        change: impl FnOnce(Board) -> Result<Board, TurnError>,
    ) -> Result<Self, TurnError> {
        let board = self.board.unwrap_or_else(|| Board::new(self.lexicon.tiles().clone()));
        Ok(Self { board: Some(change(board)?), ..self })
    }

    /// The turn's board, if it has lines or is a whole one. Only such a board needs the generator.
    #[inline(always)]
    fn board_with_lines(&self) -> Option<&Board> {
        self.board.as_ref().filter(|_| !self.position().lines.is_empty())
    }

    pub(in crate::scrabble) fn generator<'a>(&'a self, board: &'a Board) -> Generator<'a> {
        Generator::new(board.position(&self.rack), &self.lexicon.engine.words, board.cache())
    }

    #[inline(always)]
    pub(in crate::scrabble) fn position(&self) -> Position<'_> {
        match &self.board {
            Some(board) => board.position(&self.rack),
            None => Position::of(&self.rack),
        }
    }

    pub(in crate::scrabble) fn move_of(&self, laid: Laid) -> Move {
        let line = self.position().lines.get(laid.line as usize);
        MoveMaker::new(self.lexicon.tiles()).make(laid, line.as_deref())
    }
}

impl IntoIterator for Turn<'_> {
    type Item = Move;
    type IntoIter = vec::IntoIter<Move>;

    /// The turn's [`moves`](Turn::moves).
    fn into_iter(self) -> Self::IntoIter {
        self.moves().into_iter()
    }
}

impl fmt::Debug for Turn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Turn");
        fields.field("lexicon", self.lexicon).field("rack", &self.rack());
        fields.field("board", &self.board).finish()
    }
}
