//! Ranks what a player can do by equity: its points, and the worth of the tiles that it keeps.

mod candidate;
mod scales;

pub use candidate::{Action, Candidate};
pub use scales::{Pick, Scales};

use super::error::EquityError;
use crate::scrabble::{Leaves, Turn};

impl Turn<'_> {
    /// The first of [`by_equity`](Self::by_equity), found many times sooner.
    ///
    /// ```
    /// use bestplay::scrabble::{Action, Board, Leaves, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let leaves = Leaves::built_in(english.tiles())?;
    /// let board = Board::whole(TileSet::english());
    /// let turn = english.turn("uuuvwi?")?.on(&board)?;
    /// assert!(turn.best().unwrap().rack_tiles().contains('?'));
    ///
    /// let best = turn.best_by_equity(&leaves)?;
    /// assert!(matches!(best.action(), Action::Exchange(_)) && best.leave().contains('?'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn is not on a whole board, or the `leaves` are for other tiles.
    pub fn best_by_equity(&self, leaves: &Leaves) -> Result<Candidate, EquityError> {
        let scales = Scales::new(self, leaves)?;
        Ok(scales.candidate_of(&scales.best()))
    }

    /// What the player can do, best first: each word at its place of most equity, and each
    /// different exchange that the [rules](crate::scrabble::PlayRules) allow, if the turn has no
    /// pattern. A blank may stand for a letter that the move keeps. If there is none of these, the
    /// list holds only a pass.
    ///
    /// Among equals, moves come first, in the order of [`moves`](Self::moves). Then come exchanges,
    /// of fewer tiles first and then alphabetically.
    ///
    /// # Errors
    /// As for [`best_by_equity`](Self::best_by_equity).
    pub fn by_equity(&self, leaves: &Leaves) -> Result<Vec<Candidate>, EquityError> {
        let scales = Scales::new(self, leaves)?;
        Ok(scales.all().iter().map(|pick| scales.candidate_of(pick)).collect())
    }

    /// The leave and the equity of an action. It does not check that the board has room for a move,
    /// or that the bag allows an exchange.
    ///
    /// # Errors
    /// As for [`best_by_equity`](Self::best_by_equity), or if the rack lacks the action's tiles.
    pub fn weigh(&self, action: Action, leaves: &Leaves) -> Result<Candidate, EquityError> {
        Scales::new(self, leaves)?.weigh(action)
    }

    /// How many tiles the bag has: those that are not down, less a full rack for each player. There
    /// are two players, unless the board was read from a game of more.
    /// `None` unless the turn is on a whole board, whose set has a
    /// [bag](crate::scrabble::TileSet::bag).
    pub fn tiles_in_bag(&self) -> Option<usize> {
        self.board.as_ref()?.bag()?.count()
    }

    /// The tiles that are in the bag or on the other rack, in the order of the set and written as
    /// a rack is. `None` if [`tiles_in_bag`](Self::tiles_in_bag) is.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_words(["ab"], "A 1 9\nB 3 7".parse()?)?;
    /// let board = Board::whole(lexicon.tiles().clone());
    /// let board = board.after(&lexicon.score(&board, "8H aB 6")?)?;
    /// let turn = lexicon.turn("aaaabbb")?.on(&board)?;
    /// assert_eq!((turn.tiles_in_bag(), turn.unseen()), (Some(2), Some("AAAAABBB?".into())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unseen(&self) -> Option<String> {
        let unseen = self.board.as_ref()?.bag()?.unseen_by(self.rack.tiles())?;
        Some(self.lexicon.tiles().alphabet.decode_apart(&unseen, "?"))
    }
}
