//! A rack and its word as a row of output.
//!
//! Rows are put together by hand. Racks and words need no escaping, and formatting them in any
//! general way would take several times as long as finding them.

use serde::Serialize;

use crate::{
    cli::{
        format::{Format, csv_row, json_line},
        output::append_start,
        scrabble::sentence,
    },
    scrabble::{Play, Rack},
};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Rows {
    /// Add 50 points for a word of seven tiles from a rack of seven
    #[arg(long)]
    pub bingo: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    pub format: Format,
}

#[derive(Serialize)]
struct BadRack<'a> {
    rack: &'a str,
    word: (),
    points: (),
    error: &'a str,
}

impl Rows {
    pub fn header(self) -> Vec<u8> {
        self.format.header(["rack", "word", "points"])
    }

    #[inline]
    pub fn points(self, rack: &Rack, play: &Play) -> u32 {
        if self.bingo { play.points_with_bingo(rack) } else { play.points() }
    }

    #[inline(always)]
    pub fn write(self, out: &mut Vec<u8>, rack: &Rack, play: Option<Play>) {
        let points = play.map_or(0, |play| self.points(rack, &play));
        let word = play.as_ref().map(Play::padded_word);
        match (self.format, word) {
            (Format::Text, None) => out.extend(b"You can not form any word with your tiles.\n"),
            (Format::Text, Some(word)) => sentence::write(out, word, points),
            (Format::Csv, _) => {
                out.extend(rack.as_str().as_bytes());
                out.push(b',');
                word.into_iter().for_each(|(word, length)| append_start(out, word, length));
                out.push(b',');
                sentence::write_points(out, points);
                out.push(b'\n');
            }
            (Format::Json, _) => {
                out.extend(b"{\"rack\":\"");
                out.extend(rack.as_str().as_bytes());
                out.extend(b"\",\"word\":");
                if let Some((word, length)) = word {
                    out.push(b'"');
                    append_start(out, word, length);
                    out.push(b'"');
                } else {
                    out.extend(b"null");
                }
                out.extend(b",\"points\":");
                sentence::write_points(out, points);
                out.extend(b"}\n");
            }
        }
    }

    pub fn invalid(self, typed: &str, cause: &str) -> Vec<u8> {
        match self.format {
            Format::Text => b"Sorry, that is an invalid rack.\n".to_vec(),
            Format::Csv => csv_row([typed, "", ""]),
            Format::Json => json_line(&BadRack { rack: typed, word: (), points: (), error: cause }),
        }
    }
}
