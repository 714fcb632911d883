//! What can be wrong with one line of a game's file, each with the message that says what to do.

use crate::{
    scrabble::{
        board::{At, BoardError, EXAMPLE_MOVE, MoveFault},
        rules::layout::SIDE,
        tile_set::TurnError,
    },
    text::{count, excerpt},
};

const EXAMPLE_EVENT: &str = ">ann: DINNVWY 8D WINDY +32 32";
const ADD_LABELS: &str = "add the column letters A to O and the row numbers 1 to 15";
const EMPTY_HINT: &str = "a dot for each empty square";
const OWN_CELL: &str = "give each square a cell of its own";
const ONLY_POINTS: &str = "where only points may; give each move a line, and put # before a remark";
const CORRECT_RACK: &str = "correct it, or leave it out";

/// Rows are counted from 1 here, as the user counts them.
#[derive(Clone, Debug, thiserror::Error)]
pub enum LineFault {
    #[error(transparent)]
    Move(#[from] MoveFault),

    // Turns and events.
    #[error("\">{}\" is no event of GCG; write it like \"{EXAMPLE_EVENT}\"", excerpt(.0))]
    NotAnEvent(String),
    #[error("\"{}\" is not a square and a word; write it like \"{EXAMPLE_MOVE}\"", excerpt(.0))]
    NotAMove(String),
    #[error("\"{}\" follows the word at {at}, {ONLY_POINTS}", excerpt(.extra))]
    TextAfterMove { extra: String, at: At },
    #[error("\"{}\" follows \"{}\", {ONLY_POINTS}", excerpt(.extra), excerpt(.deed))]
    TextAfterDeed { extra: String, deed: String },
    #[error("\"{}\" does not fit the headings; give it one cell under each", excerpt(.0))]
    NotUnderHeadings(String),
    #[error("the player's name cannot be read; save the file as UTF-8")]
    UnreadableName,
    #[error("\"{}\" was added to a line that had no line end; begin a new line for it", excerpt(.0))]
    Joined(String),
    #[error(
        "\"{}\" is a move, but it is part of the #note above it; to play it, write it like \
         \"{EXAMPLE_EVENT}\", and otherwise put # before it",
        excerpt(.0)
    )]
    MoveInNote(String),
    #[error("-- takes back a move, but the last turn left none; put it just after its move")]
    NoMoveToTakeBack,
    #[error("the rack {} has a mark that is no tile, and a blank is ?; {CORRECT_RACK}", excerpt(.0))]
    MarkOnRack(String),
    #[error("the rack {} cannot be read: {error}; {CORRECT_RACK}", excerpt(.rack))]
    UnreadableRack { rack: String, error: TurnError },
    #[error("the rack {} has over seven tiles; {CORRECT_RACK}", excerpt(.0))]
    LongRack(String),

    // What the file declares.
    #[error("the game is {}, and we play only classic", excerpt(.0))]
    OtherGame(String),
    #[error(
        "the game's bonus is {}, and these tiles have {ours}; give a set that has it",
        excerpt(.declared)
    )]
    OtherBonus { declared: String, ours: u32 },
    #[error("the game has the {} tiles, but others were chosen; leave those out", excerpt(.0))]
    OtherTiles(String),
    #[error("the game has the {} tiles, which are not built in; give their file", excerpt(.0))]
    UnknownTiles(String),
    #[error(
        "the game's board is {}, and these tiles have another; give a set that has it",
        excerpt(.0)
    )]
    OtherBoard(String),

    // A starting position, in CGP or as a grid.
    #[error(
        "CGP has {SIDE} rows between slashes, and this has {}; write an empty one as 15",
        count(*.0, "row")
    )]
    CgpRowCount(usize),
    #[error("row {row} cannot have {} empty squares; give it {SIDE} in all", excerpt(.digits))]
    CgpGap { row: usize, digits: String },
    #[error("row {row} has {}; {remedy}", count(*.squares, "square"))]
    RowLength { row: usize, squares: usize, remedy: RowRemedy },
    #[error("row {row} is numbered {}; give rows 1 to {SIDE} in order", excerpt(.label))]
    RowLabel { row: usize, label: String },
    #[error("row {row} has \"{}\" outside the columns A to O; remove it", excerpt(.cell))]
    TileOutside { row: usize, cell: String },
    #[error("{square} holds \"{}\"; {OWN_CELL}", excerpt(.cell))]
    CrowdedCell { square: String, cell: String },
    #[error("the grid ends after {}; give all {SIDE}, with {EMPTY_HINT}", count(*.0, "row"))]
    TooFewRows(usize),
    #[error(
        "a grid has {SIDE} rows, and this is one more; to show which rows are the board, \
         {ADD_LABELS}"
    )]
    SpareRow,
    #[error(
        "a grid has {SIDE} rows, and this is one more; write a move like \"{EXAMPLE_MOVE}\", and \
         put # before any other line"
    )]
    TextBelowGrid,
    #[error(
        "\"{}\" is neither a move such as \"{EXAMPLE_MOVE}\" nor a row of {SIDE} squares; put # \
         before a title, or {ADD_LABELS} to the grid below it",
        excerpt(.0)
    )]
    NeitherMoveNorRow(String),
}

/// What to do about a row of the wrong length, which depends on how the row is written.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum RowRemedy {
    #[error("check its numbers, which count empty squares")]
    CheckNumbers,
    #[error("give it {SIDE}, with {EMPTY_HINT}")]
    AddDots,
    #[error("give the sheet exactly {SIDE} columns of squares, or {ADD_LABELS}")]
    LabelColumns,
    #[error("{OWN_CELL}")]
    SplitCells,
}

impl LineFault {
    pub fn on_line(self, number: usize) -> BoardError {
        BoardError::Line(number, self.to_string())
    }
}

/// A line that was typed, and so has no number.
impl From<LineFault> for BoardError {
    fn from(fault: LineFault) -> Self {
        Self::Move(fault.to_string())
    }
}
