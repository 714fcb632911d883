//! What can be wrong with one move, each with the message that says what to do.

use super::at::{At, Spot};
use crate::{scrabble::tile_set::TurnError, text::excerpt};

pub const EXAMPLE_MOVE: &str = "8D WINDY";

const CHECK_THE_PLACE: &str = "check where it starts and its way: 8D goes across, and D8 down";

/// Why a move cannot be read, or cannot be played where it says.
#[derive(Clone, Debug, thiserror::Error)]
pub enum MoveFault {
    #[error("{0} is no move on a whole board with these tiles")]
    NotOfThisBoard(String),
    #[error("{} is off the board; rows are 1 to 15, and columns A to O", excerpt(.0))]
    OffBoard(String),
    #[error("the word at {0} has a ( with no ); close it")]
    OpenBracket(At),
    #[error("{0} has no word; write it like \"{EXAMPLE_MOVE}\"")]
    NoWord(At),
    #[error("{place} has a {mark}; write a blank as its letter, in lower case")]
    BlankWithoutLetter { place: String, mark: char },
    #[error("the letter for {place} cannot be read; save the file as UTF-8")]
    UnreadableLetter { place: String },
    #[error("{letter:?}, for {place}, is not a tile of this set; correct it, or change the set")]
    NotATile { place: String, letter: char },
    #[error("in {place}, {error}")]
    Misspelled { place: String, error: TurnError },
    #[error("the word leaves the board after {0}; {CHECK_THE_PLACE}")]
    LeavesBoard(Spot),
    #[error("the word is at {0} already and lays no tile; give a move once")]
    LaysNoTile(At),
    #[error("the word stops short of the tile on {next_to}; write it whole, as {start} {word}")]
    StopsShort { next_to: Spot, start: At, word: String },
    #[error("the tile on {0} is alone; a word has two or more")]
    LoneTile(Spot),
    #[error("{spot} has {down}, not {written}; {CHECK_THE_PLACE}")]
    OtherTileDown { spot: Spot, down: String, written: String },
    #[error("{0} is empty, but a dot or brackets say that it has a tile; {CHECK_THE_PLACE}")]
    NoTileDown(Spot),
    #[error(
        "the first move must cover {}, and this goes from {first} to {last}; {CHECK_THE_PLACE}",
        Spot::CENTRE
    )]
    MissesCentre { first: Spot, last: Spot },
    #[error("the word touches no tile between {first} and {last}; {CHECK_THE_PLACE}")]
    TouchesNoTile { first: Spot, last: Spot },
    #[error(
        "{0} has a third blank, and a set has two; write in capitals each tile that is no blank"
    )]
    ThirdBlank(Spot),
    #[error("the word at {at} lays {count} tiles, and a rack has seven")]
    OverSevenTiles { at: At, count: usize },
}

impl MoveFault {
    /// The fault of letters that could not be read as tiles. `place` names their word or square.
    pub fn of_letters(error: TurnError, place: String) -> Self {
        match error {
            TurnError::NotATile(char::REPLACEMENT_CHARACTER) => Self::UnreadableLetter { place },
            TurnError::NotATile(letter) => Self::NotATile { place, letter },
            error => Self::Misspelled { place, error },
        }
    }
}
