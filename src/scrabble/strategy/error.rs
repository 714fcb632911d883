//! Why a turn cannot be ranked by equity.

use std::{error::Error, fmt};

/// Why there are no [`Leaves`](crate::scrabble::Leaves), or why a turn cannot be ranked by them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EquityError {
    /// There are no values for the leaves of these tiles.
    NoValues,
    /// The turn is not on a whole board.
    NotWholeBoard,
    /// The values are for other tiles than the board's, or the board's set has no bag.
    OtherTiles,
    /// A move or an exchange takes these tiles, which the rack does not have.
    NotOnRack(String),
    /// This line of a file of values is wrong, counted from 1.
    BadLine(usize),
}

impl fmt::Display for EquityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::NoValues => {
                "equity has no values for these tiles; it has them for english and wwf".to_owned()
            }
            Self::NotWholeBoard => "equity needs a whole board".to_owned(),
            Self::OtherTiles => "the leave values are for other tiles than the board's".to_owned(),
            Self::NotOnRack(tiles) => format!("the rack does not have the tiles {tiles:?}"),
            Self::BadLine(number) => format!(
                "line {number}: expected up to three tiles or a balance, and then under 1000 \
                 points, as in \"QU 6.5\" or \"2v3c 1.5\""
            ),
        })
    }
}

impl Error for EquityError {}
