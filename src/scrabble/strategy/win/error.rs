//! Why a turn cannot be ranked by its chance of winning.

use thiserror::Error;

use super::lookahead::MOST_EFFORT;

/// Why [`Turn::to_win`](crate::scrabble::Turn::to_win) has no answer. Tiles are written as a rack
/// is.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WinError {
    /// The turn is not on a whole board, or it has a pattern.
    #[error("looking ahead needs a whole board, with no pattern")]
    NotWholeBoard,
    /// The set does not say how many of each tile there are.
    #[error("looking ahead needs a tile set that says how many of each tile there are")]
    NoBag,
    /// The game has this many players.
    #[error("looking ahead needs two players, and this game has {0}")]
    NotTwoPlayers(usize),
    /// The effort is 0 or less, over 1000, or no number.
    #[error("the effort must be over 0, and at most {MOST_EFFORT}")]
    BadEffort,
    /// The board has these tiles, beyond all that the set has.
    #[error("the board has more tiles than the set has: {0} too many; is a blank in capitals?")]
    TooManyOnBoard(String),
    /// The rack has these tiles, which the board leaves none of.
    #[error("the game cannot have this rack: the board leaves no {0} for it")]
    NotLeft(String),
    /// The rack is not the size that the game gives it.
    #[error("the player to move holds {held}, and the rack has {given}", held = tiles(*held))]
    RackSize {
        /// How many tiles the rack has.
        given: usize,
        /// How many it should have.
        held: usize,
    },
    /// The bag is empty, and the game gives the other player tiles that this rack does not leave.
    #[error(
        "the game cannot have this rack: it leaves {left} for the other player, who holds {given}"
    )]
    OtherRack {
        /// The tiles that the other player is known to hold.
        given: String,
        /// All that is on neither the board nor the rack.
        left: String,
    },
    /// A player has gone out, or idle turns have ended the game.
    #[error("the game is over")]
    GameOver,
    /// The bag has this many tiles, and there is no table of chances for the set.
    #[error(
        "the bag still has {}, and with this set only the endgame can be searched; english and wwf \
         look ahead before that",
        tiles(*.0)
    )]
    NoChances(usize),
    /// An action that was to be weighed is not one that the rack and the bag allow.
    #[error("the rack and the bag do not allow that turn")]
    NotPlayable,
    /// The [watcher](crate::scrabble::Lookahead::watched) has stopped the search.
    #[error("the search was stopped")]
    Stopped,
}

fn tiles(number: usize) -> String {
    crate::text::count(number, "tile")
}
