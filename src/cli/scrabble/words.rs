//! `scrabble words`: every word of one rack.

use std::{ffi::OsString, num::NonZeroUsize};

use anyhow::Result;
use wildmatch::WildMatch;

use crate::{
    cli::{
        self, Status,
        format::Format,
        output,
        scrabble::{dictionary::Dictionary, rows::Rows},
    },
    scrabble::Rack,
};

/// List every word that a rack can make, best first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble words ginkrba --top 5
  scrabble words 'ginkrb?' --pattern 'B?R*'")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    rack: OsString,
    /// List only the best N
    #[arg(long, value_name = "N")]
    top: Option<NonZeroUsize>,
    /// List only whole words like this: ? is any letter, and * is any run of letters
    #[arg(long, value_parser = parse_pattern)]
    pattern: Option<WildMatch>,
    #[command(flatten)]
    dictionary: Dictionary,
    #[command(flatten)]
    rows: Rows,
}

fn parse_pattern(text: &str) -> Result<WildMatch, &'static str> {
    let pattern = text.replace(['.', '_'], "?");
    if pattern.is_empty() || !pattern.chars().all(|c| c.is_ascii_alphabetic() || "?*".contains(c)) {
        return Err("a pattern holds the letters A to Z, ? for any letter and * for any run");
    }
    Ok(WildMatch::new_case_insensitive(&pattern))
}

pub fn run(Arguments { rack, top, pattern, dictionary, rows }: &Arguments) -> Result<Status> {
    let rack = match Rack::from_bytes(rack.as_encoded_bytes().trim_ascii()) {
        Ok(rack) => rack,
        Err(error) => {
            cli::complain(error);
            return Ok(Status::Failure);
        }
    };
    let mut plays = dictionary.load(Some(&rack))?.plays(&rack);
    plays.retain(|play| pattern.as_ref().is_none_or(|pattern| pattern.matches(play.word())));
    plays.truncate(top.map_or(usize::MAX, NonZeroUsize::get));

    let width = plays.iter().map(|play| play.word().len()).max().unwrap_or(0);
    let mut out = rows.header();
    for play in &plays {
        match rows.format {
            Format::Text => {
                out.extend(format!("{play:width$} {:3}\n", rows.points(&rack, play)).bytes())
            }
            Format::Csv | Format::Json => rows.write(&mut out, &rack, Some(*play)),
        }
    }
    output::print(&out)?;
    if plays.is_empty() && rows.format == Format::Text {
        let such = if pattern.is_some() { " that fits the pattern" } else { "" };
        cli::complain(format_args!("{rack} makes no word{such}"));
    }
    Ok(Status::Success)
}
