//! A rack and its move on a whole board, as text, CSV or JSON.

use serde::Serialize;

use super::{
    INVALID_RACK, RowWriter, drawing, equity,
    listing::{direction, move_of, other_words, placed},
};
use crate::{
    cli::format::{Format, csv_row, csv_row_with_number, json_line},
    scrabble::{
        Action, At, Board, Candidate, Leaves, Lexicon, Move, Turn,
        sentence::{NO_WORD, sentence},
    },
};

const COLUMNS: [&str; 9] =
    ["rack", "word", "points", "at", "direction", "row", "column", "other_words", "tiles_left"];

/// The columns that `--equity` adds.
const EQUITY_COLUMNS: [&str; 2] = ["action", "equity"];

pub struct BoardRows {
    format: Format,
    /// The board to draw each move on, if a person is looking.
    drawn: Option<Board>,
    /// The worth of the tiles that are kept, if moves are ranked by equity.
    pub leaves: Option<Leaves>,
}

#[derive(Default, Serialize)]
struct Row<'a> {
    rack: String,
    word: Option<&'a str>,
    points: Option<u32>,
    at: Option<String>,
    direction: Option<&'static str>,
    row: Option<usize>,
    column: Option<char>,
    other_words: Vec<&'a str>,
    tiles_left: Option<String>,
    #[serde(flatten)]
    weighed: Option<Weighed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

/// A bad rack has neither.
#[derive(Default, Serialize)]
struct Weighed {
    action: Option<&'static str>,
    equity: Option<f64>,
}

impl<'a> Row<'a> {
    fn of_move(turn: &Turn<'_>, played: Option<&'a Move>) -> Self {
        let at = played.and_then(Move::at);
        Self {
            rack: turn.rack(),
            word: played.map(Move::word),
            points: Some(played.map_or(0, Move::points)),
            at: at.map(|at| at.to_string()),
            direction: at.map(direction),
            row: at.map(At::row),
            column: at.map(At::column),
            other_words: played.map(other_words).unwrap_or_default(),
            tiles_left: Some(played.map_or_else(|| turn.rack(), |played| turn.tiles_left(played))),
            weighed: None,
            error: None,
        }
    }

    fn of_candidate(turn: &Turn<'_>, candidate: &'a Candidate) -> Self {
        let action = match candidate.action() {
            Action::Move(_) => "move",
            Action::Exchange(_) => "exchange",
            Action::Pass => "pass",
        };
        Self {
            tiles_left: Some(candidate.leave().to_owned()),
            weighed: Some(Weighed { action: Some(action), equity: Some(candidate.equity()) }),
            ..Self::of_move(turn, move_of(candidate))
        }
    }
}

impl BoardRows {
    pub fn new(format: Format, board: &Board, leaves: Option<Leaves>) -> Self {
        Self { format, drawn: drawing::is_wanted().then(|| board.clone()), leaves }
    }

    /// The board with any move on it, if a person is looking.
    pub fn picture(&self, played: Option<&Move>) -> Vec<u8> {
        let drawn = self.drawn.as_ref().filter(|_| played.is_some());
        drawn.map(|board| drawing::picture(board, played)).unwrap_or_default()
    }

    /// The row of a turn and its move, if it has any.
    pub fn of_move(&self, turn: &Turn<'_>, played: Option<&Move>) -> Vec<u8> {
        match (self.format, played) {
            (Format::Text, Some(word)) => {
                let text = sentence(word.word(), word.points()) + &placed(turn, word);
                [text.into_bytes(), self.picture(played)].concat()
            }
            (Format::Text, None) => NO_WORD.into(),
            _ => self.record(&Row::of_move(turn, played)),
        }
    }

    /// A row of CSV or JSON.
    pub fn of_candidate(&self, turn: &Turn<'_>, candidate: &Candidate) -> Vec<u8> {
        self.record(&Row::of_candidate(turn, candidate))
    }

    fn of_best_by_equity(&self, turn: &Turn<'_>, leaves: &Leaves) -> Vec<u8> {
        let best = turn.best_by_equity(leaves).expect(equity::ON_WHOLE_BOARD);
        if self.format != Format::Text {
            return self.of_candidate(turn, &best);
        }
        let reasons = equity::reasons(turn, leaves, &best, turn.best());
        let text = equity::announcement(turn, &best) + &reasons;
        [text.into_bytes(), self.picture(move_of(&best))].concat()
    }

    fn record(&self, row: &Row<'_>) -> Vec<u8> {
        if self.format == Format::Json {
            return json_line(row);
        }
        let cells = [
            &row.rack,
            row.word.unwrap_or_default(),
            &cell(row.points),
            row.at.as_deref().unwrap_or_default(),
            row.direction.unwrap_or_default(),
            &cell(row.row),
            &cell(row.column),
            &row.other_words.join(" "),
            row.tiles_left.as_deref().unwrap_or_default(),
        ];
        let Some(Weighed { action, equity }) = row.weighed else { return csv_row(cells) };
        let cells = cells.into_iter().chain([action.unwrap_or_default()]);
        csv_row_with_number(cells, &cell(equity.map(|equity| format!("{equity:.1}"))))
    }
}

impl RowWriter for BoardRows {
    fn header(&self) -> Vec<u8> {
        match (self.format, &self.leaves) {
            (Format::Csv, Some(_)) => csv_row(COLUMNS.iter().chain(&EQUITY_COLUMNS)),
            _ => self.format.header(COLUMNS),
        }
    }

    /// A word on a whole board always has two letters or more.
    fn write_best(&self, lexicon: &Lexicon, turns: &[Turn<'_>], out: &mut Vec<u8>) -> bool {
        if let Some(leaves) = &self.leaves {
            turns.iter().for_each(|turn| out.extend(self.of_best_by_equity(turn, leaves)));
        } else {
            lexicon.best_of_each(turns, |turn, best| out.extend(self.of_move(turn, best.as_ref())));
        }
        false
    }

    fn invalid(&self, typed: &str, cause: &str) -> Vec<u8> {
        if self.format == Format::Text {
            return INVALID_RACK.into();
        }
        let weighed = self.leaves.as_ref().map(|_| Weighed::default());
        self.record(&Row { rack: typed.to_owned(), weighed, error: Some(cause), ..Row::default() })
    }
}

/// A cell of CSV, which is empty if there is no value.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
