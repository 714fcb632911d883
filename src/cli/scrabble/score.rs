//! `scrabble score`: whether words count, and for how much.

use std::ffi::OsString;

use anyhow::Result;

use crate::{
    cli::{Status, output, scrabble::dictionary::Dictionary},
    scrabble::points,
    text::{count, quoted},
};

/// Say whether each word is in the list, and what it scores
///
/// The exit status is 1 if any is not.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  scrabble score quiz qi")]
pub struct Arguments {
    /// The letters A to Z, in either case
    #[arg(required = true, value_name = "WORD")]
    words: Vec<OsString>,
    #[command(flatten)]
    dictionary: Dictionary,
}

pub fn run(Arguments { words, dictionary }: &Arguments) -> Result<Status> {
    let list = dictionary.load(None)?;
    let mut all_listed = true;
    let mut report = String::new();
    for typed in words {
        let word = typed.to_string_lossy().trim().to_ascii_uppercase();
        let listed = list.contains(&word);
        all_listed &= listed;
        report += &match points(&word).map(|points| count(points, "point")) {
            Some(points) if listed => format!("{word} is in the list and scores {points}.\n"),
            Some(points) => format!("{word} is not in the list; it would score {points}.\n"),
            None => {
                let typed = quoted(typed.as_encoded_bytes());
                format!("{typed} is not in the list; a word has only the letters A to Z.\n")
            }
        };
    }
    output::print(report.as_bytes())?;
    Ok(Status::success_if(all_listed))
}
