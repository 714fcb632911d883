//! A rack and its move on a whole board, as text, CSV or JSON.

use super::{
    INVALID_RACK, RowWriter, drawing, equity,
    listing::{action_name, announcement, direction, other_words, placed},
    winning,
};
use crate::{
    cli::format::Format,
    scrabble::{
        At, Board, Candidate, Leaves, Lexicon, Lookahead, Move, Prospect, Turn,
        sentence::{NO_WORD, sentence},
    },
    sheet::record::{OneDecimal, RecordWriter},
};

pub struct BoardRows {
    format: Format,
    /// The board to draw each move on, if the output is a terminal.
    drawn: Option<Board>,
    pub ranked_by: RankedBy,
}

pub enum RankedBy {
    Points,
    Equity(Leaves),
    Winning(Lookahead<'static>),
}

/// What one row of CSV or JSON tells. Text that is not a rack has only `rack`.
#[derive(Default)]
struct BoardRow<'a> {
    rack: &'a str,
    played: Option<&'a Move>,
    points: Option<u32>,
    tiles_left: Option<&'a str>,
    /// The choice that was weighed, if moves are ranked by equity.
    candidate: Option<&'a Candidate>,
    /// The same, if they are ranked by the chance of winning.
    prospect: Option<&'a Prospect>,
}

impl BoardRows {
    pub fn new(format: Format, board: &Board, ranked_by: RankedBy) -> Self {
        Self { format, drawn: drawing::is_wanted().then(|| board.clone()), ranked_by }
    }

    /// The board with `played` on it. It is empty unless there is a move and a terminal.
    pub fn picture(&self, played: Option<&Move>) -> Vec<u8> {
        match (&self.drawn, played) {
            (Some(board), Some(_)) => drawing::picture(board, played),
            _ => Vec::new(),
        }
    }

    /// Appends the row of a turn and its move, if it has any.
    pub fn write_move(&self, out: &mut Vec<u8>, turn: &Turn<'_>, played: Option<&Move>) {
        match (self.format.of_records(), played) {
            (Some(format), _) => {
                let (rack, tiles_left) =
                    (turn.rack(), played.map(|played| turn.tiles_left(played)));
                let row = BoardRow {
                    rack: &rack,
                    played,
                    points: Some(played.map_or(0, Move::points)),
                    tiles_left: Some(tiles_left.as_ref().unwrap_or(&rack)),
                    ..BoardRow::default()
                };
                format.write_line(out, |record| self.fill(record, &row));
            }
            (None, Some(word)) => {
                out.extend((sentence(word.word(), word.points()) + &placed(turn, word)).bytes());
                out.extend(self.picture(played));
            }
            (None, None) => out.extend(NO_WORD.bytes()),
        }
    }

    /// Appends the row of a choice that was weighed. As text, it is announced as the best.
    pub fn write_candidate(
        &self,
        out: &mut Vec<u8>,
        turn: &Turn<'_>,
        leaves: &Leaves,
        candidate: &Candidate,
    ) {
        let played = candidate.action().played();
        let Some(format) = self.format.of_records() else {
            let reasons = equity::reasons(turn, leaves, candidate, turn.best());
            out.extend((announcement(turn, candidate.action(), "by equity") + &reasons).bytes());
            return out.extend(self.picture(played));
        };
        let row = BoardRow {
            rack: &turn.rack(),
            played,
            points: Some(candidate.points()),
            tiles_left: Some(candidate.leave()),
            candidate: Some(candidate),
            prospect: None,
        };
        format.write_line(out, |record| self.fill(record, &row));
    }

    /// Appends the row of a prospect. As text, it is announced as the best.
    pub fn write_prospect(
        &self,
        out: &mut Vec<u8>,
        turn: &Turn<'_>,
        lookahead: Lookahead<'_>,
        prospect: &Prospect,
    ) {
        let action = prospect.action();
        let Some(format) = self.format.of_records() else {
            let reasons = winning::reasons(turn, lookahead, prospect);
            out.extend((announcement(turn, action, "to win") + &reasons).bytes());
            return out.extend(self.picture(action.played()));
        };
        let row = BoardRow {
            rack: &turn.rack(),
            played: action.played(),
            points: Some(action.points()),
            tiles_left: Some(prospect.leave()),
            candidate: None,
            prospect: Some(prospect),
        };
        format.write_line(out, |record| self.fill(record, &row));
    }

    fn fill(&self, record: &mut RecordWriter<'_>, row: &BoardRow<'_>) {
        let at = row.played.and_then(Move::at);
        record.cell("rack", row.rack);
        record.cell("word", row.played.map(Move::word));
        record.cell("points", row.points);
        record.cell("at", at.map(|at| at.to_string()));
        record.cell("direction", at.map(direction));
        record.cell("row", at.map(At::row));
        record.cell("column", at.map(At::column));
        record.cell("other_words", &row.played.map(other_words).unwrap_or_default()[..]);
        record.cell("tiles_left", row.tiles_left);
        match self.ranked_by {
            RankedBy::Points => {}
            RankedBy::Equity(_) => {
                record.cell("action", row.candidate.map(Candidate::action).map(action_name));
                record.cell("equity", row.candidate.map(Candidate::equity).map(OneDecimal));
            }
            RankedBy::Winning(_) => {
                record.cell("action", row.prospect.map(Prospect::action).map(action_name));
                record.cell("win_percent", row.prospect.map(Prospect::win_percent).map(OneDecimal));
                record.cell("final_lead", row.prospect.map(Prospect::final_lead));
                record.cell("proven", row.prospect.map(Prospect::is_proven));
            }
        }
    }
}

impl RowWriter for BoardRows {
    fn header(&self) -> Vec<u8> {
        self.format.header(|record| self.fill(record, &BoardRow::default()))
    }

    /// Returns false, since a word on a whole board always has two letters or more.
    fn write_best(&self, lexicon: &Lexicon, turns: &[Turn<'_>], out: &mut Vec<u8>) -> bool {
        if let RankedBy::Equity(leaves) = &self.ranked_by {
            for turn in turns {
                let best = turn.best_by_equity(leaves).expect(equity::ON_WHOLE_BOARD);
                self.write_candidate(out, turn, leaves, &best);
            }
        } else {
            lexicon.best_of_each(turns, |turn, best| self.write_move(out, turn, best.as_ref()));
        }
        false
    }

    fn invalid(&self, typed: &str, cause: &str) -> Vec<u8> {
        let Some(format) = self.format.of_records() else { return INVALID_RACK.into() };
        format.line(|record| {
            self.fill(record, &BoardRow { rack: typed, ..BoardRow::default() });
            record.json_only("error", cause);
        })
    }
}
