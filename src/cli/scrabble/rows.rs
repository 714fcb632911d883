//! A rack and its word as a row of output.

use serde::Serialize;

use crate::{
    cli::{
        format::{Format, csv_row, json_line},
        scrabble::sentence,
    },
    scrabble::{Move, Play, Rack},
};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Rows {
    /// Add the bonus for using all of a rack of seven: 50, or 35 for wwf
    #[arg(long)]
    pub bingo: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    rack: &'a str,
    word: Option<&'a str>,
    points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

impl Rows {
    pub fn header(self) -> Vec<u8> {
        self.format.header(["rack", "word", "points"])
    }

    pub const fn points(self, word: &Move) -> u32 {
        if self.bingo { word.points_with_bingo() } else { word.points() }
    }

    pub fn write_move(self, out: &mut Vec<u8>, rack: &str, word: Option<&Move>) {
        self.write_any(out, rack, word.map(Move::word), word.map_or(0, |word| self.points(word)));
    }

    #[inline(always)]
    pub fn write(self, out: &mut Vec<u8>, rack: &Rack, play: Option<Play>) {
        let points =
            |play: Play| if self.bingo { play.points_with_bingo(rack) } else { play.points() };
        match (self.format, &play) {
            (Format::Text, Some(play)) => sentence::write(out, play.padded_word(), points(*play)),
            _ => self.write_any(
                out,
                rack.as_str(),
                play.as_ref().map(Play::word),
                play.map_or(0, points),
            ),
        }
    }

    fn write_any(self, out: &mut Vec<u8>, rack: &str, word: Option<&str>, points: u32) {
        match (self.format, word) {
            (Format::Text, None) => out.extend(sentence::NO_WORD.as_bytes()),
            (Format::Text, Some(word)) => out.extend(sentence::sentence(word, points).as_bytes()),
            (Format::Csv, _) => {
                crate::text::write_row(out, [rack, word.unwrap_or_default(), &points.to_string()]);
            }
            (Format::Json, _) => {
                out.extend(json_line(&JsonRow { rack, word, points: Some(points), error: None }));
            }
        }
    }

    pub fn invalid(self, typed: &str, cause: &str) -> Vec<u8> {
        match self.format {
            Format::Text => b"Sorry, that is an invalid rack.\n".to_vec(),
            Format::Csv => csv_row([typed, "", ""]),
            Format::Json => {
                json_line(&JsonRow { rack: typed, word: None, points: None, error: Some(cause) })
            }
        }
    }
}
