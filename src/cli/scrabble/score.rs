//! `scrabble score`: whether words count, and for how much.

use std::ffi::OsString;

use anyhow::Result;
use serde::Serialize;

use super::shared::{advice::spells_english, dictionary::Dictionary};
use crate::{
    cli::{
        Status,
        format::{Format, csv_row, json_line},
        input::Input,
        sheet::Notation,
        stream::{Answerer, Stream},
    },
    scrabble::Lexicon,
    text::{self, count, printable, quoted},
};

/// Say whether each word is in the list, and what it scores
///
/// With no words, it reads one per line from standard input. The exit status is 1 if any is not
/// in the list.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble score quiz qi
  scrabble score --blanks QUInZe
  scrabble score --format csv < played.txt")]
pub struct Arguments {
    /// Letters in either case
    #[arg(value_name = "WORD")]
    words: Vec<OsString>,
    /// Take lower-case letters as blanks, as `best` prints them
    #[arg(long)]
    blanks: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    dictionary: Dictionary,
}

pub fn run(&Arguments { ref words, blanks, format, ref dictionary }: &Arguments) -> Result<Status> {
    let lexicon = dictionary.load(&dictionary.tiles()?)?;
    let mut stream = Stream::new(Scorer { lexicon, blanks, format });
    if words.is_empty() {
        return stream.answer_file(Input::stdin());
    }
    words.iter().try_for_each(|word| stream.add(word.as_encoded_bytes().to_vec()))?;
    stream.finish()
}

struct Scorer {
    lexicon: Lexicon,
    blanks: bool,
    format: Format,
}

#[derive(Serialize)]
struct Score {
    word: String,
    listed: bool,
    /// `None` if the tiles cannot spell it.
    points: Option<u32>,
}

impl Scorer {
    fn score(&self, typed: &[u8]) -> Score {
        let (tiles, text) = (self.lexicon.tiles(), String::from_utf8_lossy(typed));
        let text = text.trim();
        let (spelt, points) = if self.blanks {
            (tiles.spell_with_blanks(text), tiles.points_with_blanks(text))
        } else {
            (tiles.spell(text), tiles.points(text))
        };
        let word = spelt.unwrap_or_else(|| printable(typed));
        Score { word, listed: self.lexicon.contains(text), points }
    }

    fn row(&self, typed: &[u8], score: &Score) -> Vec<u8> {
        let Score { word, listed, points } = score;
        let sentence = match (self.format, points.map(|points| count(points, "point"))) {
            (Format::Json, _) => return json_line(score),
            (Format::Csv, _) => {
                let points = points.map(|points| points.to_string()).unwrap_or_default();
                return csv_row([word, &listed.to_string(), &points]);
            }
            (_, Some(points)) if *listed => format!("{word} is in the list and scores {points}.\n"),
            (_, Some(points)) => format!("{word} is not in the list; it would score {points}.\n"),
            (_, None) if spells_english(self.lexicon.tiles()) => {
                format!(
                    "{} is not in the list; a word has only the letters A to Z.\n",
                    quoted(typed)
                )
            }
            (_, None) => format!("\"{word}\" is not in the list; these tiles cannot spell it.\n"),
        };
        sentence.into_bytes()
    }
}

impl Notation for Scorer {
    type Item = Vec<u8>;

    const NOUN: &str = "word";

    fn parse(&self, row: &str, _title: &str) -> Result<Vec<u8>, String> {
        let word = text::trim_padding(row);
        let is_spelt = self.lexicon.tiles().points(word).is_some();
        if is_spelt { Ok(word.into()) } else { Err("it is not one word of these tiles".to_owned()) }
    }
}

impl Answerer for Scorer {
    fn header(&self) -> Vec<u8> {
        self.format.header(["word", "listed", "points"])
    }

    fn answer(&mut self, words: &[Vec<u8>], out: &mut Vec<u8>) -> bool {
        let mut all_listed = true;
        for typed in words {
            let score = self.score(typed);
            out.extend(self.row(typed, &score));
            all_listed &= score.listed;
        }
        all_listed
    }

    fn bad_row(&self, typed: &str, _cause: &str) -> Vec<u8> {
        self.row(typed.as_bytes(), &Score { word: typed.to_owned(), listed: false, points: None })
    }
}
