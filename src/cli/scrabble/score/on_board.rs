//! `scrabble score --board`: what a move scores, word by word, or why it cannot be played.

use serde::Serialize;

use crate::{
    cli::{
        format::{Format, csv_row, json_line},
        scrabble::{
            advice::board_fault,
            printing::{board_rows::cell, drawing},
        },
        stream::Answerer,
    },
    scrabble::{Board, Lexicon, Move},
    sheet::{self, stream::Notation},
    text::{count, excerpt},
};

/// Scores each move on the same board, as alternatives.
pub struct MoveScorer {
    pub lexicon: Lexicon,
    pub board: Board,
    pub format: Format,
}

#[derive(Default, Serialize)]
struct Ruling<'a> {
    /// As it was typed.
    #[serde(rename = "move")]
    typed: &'a str,
    playable: bool,
    at: Option<String>,
    word: Option<&'a str>,
    points: Option<u32>,
    words: Vec<WordPoints<'a>>,
    bonus: Option<u32>,
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct WordPoints<'a> {
    word: &'a str,
    points: u32,
}

impl MoveScorer {
    fn allow(&self, typed: &str, played: &Move) -> Vec<u8> {
        let at = played.at().map(|at| at.to_string());
        let bonus = played.points() - played.words().map(|(_, points)| points).sum::<u32>();
        if self.format != Format::Text {
            return self.record(&Ruling {
                typed,
                playable: true,
                at,
                word: Some(played.word()),
                points: Some(played.points()),
                words: played.words().map(|(word, points)| WordPoints { word, points }).collect(),
                bonus: Some(bonus),
                error: None,
            });
        }
        let parts = Vec::from_iter(played.words().chain((bonus > 0).then_some(("Bonus", bonus))));
        let width = parts.iter().map(|(word, _)| word.chars().count()).max().unwrap_or(0);
        let mut text =
            format!("{} {played} scores {}.\n", cell(at), count(played.points(), "point"));
        text.extend(parts.iter().map(|(word, points)| format!("  {word:width$} {points:3}\n")));
        let picture = drawing::is_wanted().then(|| drawing::picture(&self.board, Some(played)));
        [text.into_bytes(), picture.unwrap_or_default()].concat()
    }

    fn refuse(&self, typed: &str, reason: &str) -> Vec<u8> {
        match self.format {
            Format::Text => format!("{typed} cannot be played: {reason}.\n").into_bytes(),
            _ => self.record(&Ruling { typed, error: Some(reason), ..Ruling::default() }),
        }
    }

    fn record(&self, ruling: &Ruling<'_>) -> Vec<u8> {
        if self.format == Format::Json {
            return json_line(ruling);
        }
        let words = ruling.words.iter().map(|made| format!("{} {}", made.word, made.points));
        csv_row([
            ruling.typed,
            &ruling.playable.to_string(),
            &cell(ruling.at.as_ref()),
            &cell(ruling.word),
            &cell(ruling.points),
            &Vec::from_iter(words).join(" + "),
            &cell(ruling.bonus),
            &cell(ruling.error),
        ])
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it is not a square and a word, such as 8D WINDY")]
pub struct NotAMove;

impl Notation for MoveScorer {
    type Item = String;
    type Error = NotAMove;

    const NOUN: &str = "move";

    /// Whether it can be played is the answer, so any row with a number and then a word is one.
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
        self.format.header(["move", "playable", "at", "word", "points", "words", "bonus", "error"])
    }

    fn answer(&mut self, moves: &[String], out: &mut Vec<u8>) -> bool {
        let mut all_playable = true;
        for typed in moves {
            let scored = self.lexicon.score(&self.board, typed);
            all_playable &= scored.is_ok();
            out.extend(match scored {
                Ok(played) => self.allow(&excerpt(typed), &played),
                Err(reason) => self.refuse(&excerpt(typed), &board_fault(&reason)),
            });
        }
        all_playable
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.refuse(typed, cause)
    }
}
