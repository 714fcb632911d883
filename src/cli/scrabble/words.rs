//! `scrabble words`: every word of one rack.

use std::{ffi::OsString, num::NonZeroUsize};

use anyhow::Result;

use super::{board::BoardOptions, dictionary::Dictionary, rows::Rows};
use crate::cli::{self, Status, format::Format, output, usage::at_least_one};

/// List every word that a rack can make, best first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble words ginkrba --top 5
  scrabble words 'ginkrb?' --through ING --pattern 'B*'")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    rack: OsString,
    /// List only the best N
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    top: Option<NonZeroUsize>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    rows: Rows,
    #[command(flatten)]
    dictionary: Dictionary,
}

pub fn run(Arguments { rack, top, board, rows, dictionary }: &Arguments) -> Result<Status> {
    let tiles = dictionary.tiles()?;
    let board = board.in_tiles(&tiles)?;
    let rack = match tiles.alphabet.rack(rack.to_string_lossy().trim()) {
        Ok(rack) => rack,
        Err(error) => {
            cli::complain(error);
            return Ok(Status::Failure);
        }
    };
    let (position, rack) = (board.with(&rack), tiles.alphabet.decode_rack(&rack));
    let lexicon = dictionary.load(tiles, Some(position))?;
    let words = lexicon.all(position).into_iter().filter(|word| board.allows(word));
    let words = words.take(top.map_or(usize::MAX, NonZeroUsize::get));
    let words: Vec<_> = words.map(|word| lexicon.spell(word)).collect();

    let width = words.iter().map(|word| word.word().chars().count()).max().unwrap_or(0);
    let mut out = rows.header();
    for word in &words {
        match rows.format {
            Format::Text => out.extend(format!("{word:width$} {:3}\n", rows.points(word)).bytes()),
            Format::Csv | Format::Json => rows.write_move(&mut out, &rack, Some(word)),
        }
    }
    output::print(&out)?;
    if words.is_empty() && rows.format == Format::Text {
        let such = if board.is_empty() { "" } else { " that fits" };
        cli::complain(format_args!("{rack} makes no word{such}"));
    }
    Ok(Status::Success)
}
