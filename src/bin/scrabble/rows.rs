//! A rack and its word as a row of output.
//!
//! Rows are put together by hand. Racks and words need no escaping, and formatting them in any
//! general way would take several times as long as finding them.

use bestplay::scrabble::{Play, Rack};
use serde::Serialize;

use crate::cli::{
    format::{Format, csv_row, json_line},
    output::append_start,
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
            (Format::Text, Some((word, length))) => {
                out.extend(b"The best word you can make is ");
                append_start(out, word, length);
                out.extend(b" which earns ");
                write_number(out, points);
                out.extend(b" points.\n");
            }
            (Format::Csv, _) => {
                out.extend(rack.as_str().as_bytes());
                out.push(b',');
                word.into_iter().for_each(|(word, length)| append_start(out, word, length));
                out.push(b',');
                write_number(out, points);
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
                write_number(out, points);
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

/// Writes the points of a rack. One digit is as likely as two, so there is no branch on which.
#[inline]
fn write_number(out: &mut Vec<u8>, points: u32) {
    /// Fifteen tiles score at most 150, and a bingo less.
    static DIGITS: [([u8; 4], u8); 151] = {
        let mut table = [([0; 4], 0); 151];
        let mut n = 0;
        while n <= 150 {
            let unused = (n < 100) as u8 + (n < 10) as u8;
            let digits = u32::from_le_bytes([b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10, 0]);
            table[n as usize] = ((digits >> (8 * unused)).to_le_bytes(), 3 - unused);
            n += 1;
        }
        table
    };
    let (digits, length) = &DIGITS[points as usize];
    append_start(out, digits, usize::from(*length));
}
