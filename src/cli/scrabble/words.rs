//! `scrabble words`: every word of one rack.

use std::{ffi::OsString, num::NonZeroUsize};

use anyhow::Result;

use super::shared::{
    advice::{self, RackNotes},
    board::BoardOptions,
    dictionary::Dictionary,
    rows::{RowOptions, Rows},
};
use crate::{
    cli::{self, Status, format::Format, output, usage::at_least_one},
    scrabble::Move,
};

/// List every word that a rack can make, best first
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble words ginkrba --top 5
  scrabble words aeinrst --line ...G..E.... --line Z..
  scrabble words 'ginkrb?' --through ING --pattern 'B*'")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    rack: OsString,
    /// List only the best N
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    top: Option<NonZeroUsize>,
    #[command(flatten)]
    rows: RowOptions,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    dictionary: Dictionary,
}

pub fn run(Arguments { rack, top, board, rows, dictionary }: &Arguments) -> Result<Status> {
    let rows = Rows { options: *rows, has_places: board.has_lines() };
    let board = board.board(&dictionary.tiles()?)?.count_bonus(rows.options.bingo);
    let rack = rack.to_string_lossy();
    let lexicon = dictionary.load_for(rack.trim(), &board)?;
    let turn = match lexicon.turn(rack.trim()) {
        Ok(turn) => turn.on(&board)?,
        Err(error) => {
            cli::complain(advice::rack_fault(&error, board.tiles()));
            return Ok(Status::Failure);
        }
    };
    let mut words = turn.moves();
    words.truncate(top.map_or(usize::MAX, NonZeroUsize::get));

    let mut out = rows.header();
    match rows.options.format {
        Format::Text => out.extend(columns(&words, rows).bytes()),
        Format::Csv | Format::Json => {
            words.iter().for_each(|word| rows.write(&mut out, &turn, Some(word)));
        }
    }
    output::print(&out)?;

    if words.is_empty() && rows.options.format == Format::Text {
        let such = if board.is_empty() { "" } else { " that fits" };
        cli::complain(format_args!("{} makes no word{such}", turn.rack()));
    }
    let mut notes = RackNotes::new(board.tiles());
    notes.on_racks(&[turn]);
    if words.first().is_some_and(|best| best.tile_count() == 1) {
        notes.on_one_letter_word();
    }
    Ok(Status::Success)
}

/// A row for each word: the word, its points, and any line with the word on it.
fn columns(words: &[Move], rows: Rows) -> String {
    let width = words.iter().map(|word| word.word().chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for word in words {
        text += &format!("{word:width$} {:3}", rows.points(word));
        if let Some(place) = word.placement() {
            text += &format!("  line {}  {place}", place.line());
        }
        text.push('\n');
    }
    text
}
