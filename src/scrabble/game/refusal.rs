//! Why a game refuses a change that is asked of it.

use crate::{
    scrabble::{BoardError, TurnError},
    text::{count, excerpt, printable},
};

#[derive(Debug, thiserror::Error)]
pub enum TurnRefusal {
    #[error("\"{}\" cannot be a name", printable(.0))]
    BadName(String),
    #[error("the two players need different names")]
    SameNames,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    NotARack(TurnError),
    #[error("that is {}, and {} holds {held}", count(*.taken, "tile"), excerpt(.player))]
    MoreThanHeld { taken: usize, player: String, held: usize },
    #[error("the rack {rack} has no {tile}")]
    NotOnRack { rack: String, tile: String },
    #[error("the rack {rack} has no other {tile}")]
    TooFewOnRack { rack: String, tile: String },
    #[error("the game has no {0} left for that; a blank is written in lower case")]
    NoneLeft(String),
    #[error("an exchange needs seven tiles in the bag, and it has {0}")]
    BagTooLow(usize),
    #[error("give 1 to {} to exchange, or their number", count(*.most, "tile"))]
    ExchangeSize { most: usize },
    #[error("the last turn left no move to challenge")]
    NoMoveToChallenge,
    #[error("the file would not read back with that change; make it by hand")]
    WouldNotReadBack,
}

impl From<TurnRefusal> for BoardError {
    fn from(refusal: TurnRefusal) -> Self {
        Self::Move(refusal.to_string())
    }
}
