//! A rack and its move on a whole board, as text, CSV or JSON.

use serde::Serialize;

use super::{
    drawing,
    rows::{INVALID_RACK, RowWriter},
};
use crate::{
    cli::format::{Format, csv_row, json_line},
    exams::scrabble::sentence::{NO_WORD, sentence},
    scrabble::{At, Board, Move, Turn},
    text::list,
};

const COLUMNS: [&str; 9] =
    ["rack", "word", "points", "at", "direction", "row", "column", "other_words", "tiles_left"];

pub struct BoardRows {
    format: Format,
    /// The board to draw each move on, if a person is looking.
    drawn: Option<Board>,
}

#[derive(Default, Serialize)]
struct Row<'a> {
    rack: &'a str,
    word: Option<&'a str>,
    points: Option<u32>,
    at: Option<String>,
    direction: Option<&'static str>,
    row: Option<usize>,
    column: Option<char>,
    other_words: Vec<&'a str>,
    tiles_left: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl BoardRows {
    pub fn new(format: Format, board: &Board) -> Self {
        Self { format, drawn: drawing::is_wanted().then(|| board.clone()) }
    }

    fn text(&self, turn: &Turn<'_>, played: &Move, at: At) -> Vec<u8> {
        let (direction, row, column) = (direction(at), at.row(), at.column());
        let made = match &other_words(played)[..] {
            [] => "makes no other word".to_owned(),
            words => format!("also makes {}", list(words)),
        };
        let left = tiles_left_in_words(turn, played);
        let text = format!(
            "{}{at} {played}: {direction} from row {row}, column {column}. \
             It {made}, and leaves {left}.\n",
            sentence(played.word(), played.points())
        );
        [text.into_bytes(), self.picture(played)].concat()
    }

    /// The board with the move on it, if a person is looking.
    pub fn picture(&self, played: &Move) -> Vec<u8> {
        self.drawn.as_ref().map(|board| drawing::picture(board, Some(played))).unwrap_or_default()
    }

    fn record(&self, row: &Row<'_>) -> Vec<u8> {
        if self.format == Format::Json {
            return json_line(row);
        }
        csv_row([
            row.rack,
            row.word.unwrap_or_default(),
            &cell(row.points),
            row.at.as_deref().unwrap_or_default(),
            row.direction.unwrap_or_default(),
            &cell(row.row),
            &cell(row.column),
            &row.other_words.join(" "),
            row.tiles_left.as_deref().unwrap_or_default(),
        ])
    }
}

impl RowWriter for BoardRows {
    fn header(&self) -> Vec<u8> {
        self.format.header(COLUMNS)
    }

    fn write(&self, out: &mut Vec<u8>, turn: &Turn<'_>, played: Option<&Move>) {
        let at = played.and_then(Move::at);
        out.extend(match (self.format, played.zip(at)) {
            (Format::Text, Some((played, at))) => self.text(turn, played, at),
            (Format::Text, None) => NO_WORD.into(),
            _ => self.record(&Row {
                rack: &turn.rack(),
                word: played.map(Move::word),
                points: Some(played.map_or(0, Move::points)),
                at: at.map(|at| at.to_string()),
                direction: at.map(direction),
                row: at.map(At::row),
                column: at.map(At::column),
                other_words: played.map(other_words).unwrap_or_default(),
                tiles_left: Some(played.map_or_else(|| turn.rack(), |m| turn.tiles_left(m))),
                error: None,
            }),
        });
    }

    fn invalid(&self, typed: &str, cause: &str) -> Vec<u8> {
        match self.format {
            Format::Text => INVALID_RACK.into(),
            _ => self.record(&Row { rack: typed, error: Some(cause), ..Row::default() }),
        }
    }
}

const fn direction(at: At) -> &'static str {
    if at.is_down() { "down" } else { "across" }
}

/// The words that a move makes across its own.
pub fn other_words(played: &Move) -> Vec<&str> {
    played.words().skip(1).map(|(word, _points)| word).collect()
}

/// What follows "leaves" in a sentence.
pub fn tiles_left_in_words(turn: &Turn<'_>, played: &Move) -> String {
    let left = turn.tiles_left(played);
    if left.is_empty() { "no tile".to_owned() } else { left }
}

/// A cell of CSV, which is empty if there is no value.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
