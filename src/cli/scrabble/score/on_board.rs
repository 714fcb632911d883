//! `scrabble score --board`: what a move scores, word by word, or why it cannot be played.

use serde::Serialize;

use crate::{
    cli::{
        self,
        format::Format,
        scrabble::{
            advice::board_fault,
            printing::{drawing, listing::square},
        },
        stream::Answerer,
    },
    scrabble::{BoardError, Game, Lexicon, Move},
    sheet::{self, record::RecordWriter, stream::Notation},
    text::{count, excerpt},
};

/// Scores each move on the same board. No move is left on the board for the next.
pub struct MoveScorer {
    pub lexicon: Lexicon,
    pub game: Game,
    pub format: Format,
}

#[derive(Serialize)]
struct WordPoints<'a> {
    word: &'a str,
    points: u32,
}

/// The record of a move as it was `typed`: its score, or else why it cannot be played.
fn fill(record: &mut RecordWriter<'_>, typed: &str, scored: Result<&Move, &str>) {
    let played = scored.ok();
    let words = played.into_iter().flat_map(Move::words);
    let words = Vec::from_iter(words.map(|(word, points)| WordPoints { word, points }));
    let term = |made: &WordPoints<'_>| format!("{} {}", made.word, made.points);
    record.cell("move", typed);
    record.cell("playable", played.is_some());
    record.cell("at", played.map(square));
    record.cell("word", played.map(Move::word));
    record.cell("points", played.map(Move::points));
    record.cell_with_text("words", &words, || Vec::from_iter(words.iter().map(term)).join(" + "));
    record.cell("bonus", played.map(bonus));
    record.cell("error", scored.err());
}

/// What a move scores beyond its words.
fn bonus(played: &Move) -> u32 {
    played.points() - played.words().map(|(_, points)| points).sum::<u32>()
}

impl MoveScorer {
    fn score(&self, typed: &str) -> Result<Move, BoardError> {
        let (played, typed_points) = self.game.try_move(typed, &self.lexicon)?;
        if let Some(points) =
            typed_points.filter(|&points| u32::try_from(points) != Ok(played.points()))
        {
            let (at, ours) = (square(&played), played.points());
            cli::complain(format_args!("note: {at} {played} scores {ours}, and not {points}"));
        }
        Ok(played)
    }

    fn row(&self, typed: &str, scored: Result<&Move, &str>) -> Vec<u8> {
        match (self.format.of_records(), scored) {
            (Some(format), _) => format.line(|record| fill(record, typed, scored)),
            (None, Ok(played)) => self.word_by_word(played),
            (None, Err(reason)) => format!("{typed} cannot be played: {reason}.\n").into_bytes(),
        }
    }

    fn word_by_word(&self, played: &Move) -> Vec<u8> {
        let bonus = bonus(played);
        let parts = Vec::from_iter(played.words().chain((bonus > 0).then_some(("Bonus", bonus))));
        let width = parts.iter().map(|(word, _)| word.chars().count()).max().unwrap_or(0);
        let mut text =
            format!("{} {played} scores {}.\n", square(played), count(played.points(), "point"));
        text.extend(parts.iter().map(|(word, points)| format!("  {word:width$} {points:3}\n")));
        let picture =
            drawing::is_wanted().then(|| drawing::picture(self.game.board(), Some(played)));
        [text.into_bytes(), picture.unwrap_or_default()].concat()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it is not a square and a word, such as 8D WINDY")]
pub struct NotAMove;

impl Notation for MoveScorer {
    type Item = String;
    type Error = NotAMove;

    const NOUN: &str = "move";

    /// Any row with a number and then a word counts as a move. Its answer says if it is illegal.
    fn parse(&self, row: &str, _title: &str) -> Result<String, NotAMove> {
        let row = sheet::trim_padding(row);
        match row.rsplit_once(sheet::is_padding) {
            Some((before, _)) if before.contains(|c: char| c.is_ascii_digit()) => {
                Ok(row.to_owned())
            }
            _ => Err(NotAMove),
        }
    }
}

impl Answerer for MoveScorer {
    fn header(&self) -> Vec<u8> {
        self.format.header(|record| fill(record, "", Err("")))
    }

    fn answer(&mut self, moves: &[String], out: &mut Vec<u8>) -> bool {
        let mut all_playable = true;
        for typed in moves {
            let scored = self.score(typed);
            all_playable &= scored.is_ok();
            out.extend(match scored {
                Ok(played) => self.row(&excerpt(typed), Ok(&played)),
                Err(reason) => self.row(&excerpt(typed), Err(&board_fault(&reason))),
            });
        }
        all_playable
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.row(typed, Err(cause))
    }
}
