//! `scrabble best`: the best word of each rack.

mod answerers;

use std::{ffi::OsString, path::Path};

use anyhow::Result;

use super::{board::BoardOptions, dictionary::Dictionary, rows::Rows};
use crate::{
    cli::{
        Status,
        input::{Input, file_name},
        stream::Stream,
    },
    scrabble::{Method, Solver},
};
use answerers::{BySearch, ByTable, Racks};

/// Print the best word for each rack
///
/// With no racks, it reads one per line from standard input. A bad rack keeps its place in the
/// output, is explained on stderr, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble best ginkrba 'quiz??'
  scrabble best aeinrst --through g --bingo
  scrabble best --tiles french --dict mots.txt --format csv < racks.txt")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    #[arg(value_name = "RACK")]
    pub racks: Vec<OsString>,
    #[command(flatten)]
    board: BoardOptions,
    #[command(flatten)]
    rows: Rows,
    /// How to find the words; the output is the same
    #[arg(long, default_value = "auto")]
    method: MethodName,
    #[command(flatten)]
    dictionary: Dictionary,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Auto,
    Table,
    Search,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let method = match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Table => Method::Table,
        MethodName::Search => Method::Search,
    };
    let Arguments { racks, rows, dictionary, .. } = arguments;
    let tiles = dictionary.tiles()?;
    let board = arguments.board.in_tiles(&tiles)?;
    let only_rack = match &racks[..] {
        [typed] => tiles.alphabet.rack(typed.to_string_lossy().trim()).ok(),
        _ => None,
    };
    let lexicon = dictionary.load(tiles, only_rack.as_ref().map(|rack| board.with(rack)))?;
    match if board.is_empty() { lexicon.into_english() } else { Err(lexicon.into()) } {
        Ok(list) => answer(racks, ByTable { solver: Solver::new(list, method), rows: *rows }),
        Err(lexicon) => answer(racks, BySearch { lexicon: *lexicon, board, rows: *rows }),
    }
}

fn answer<A: Racks>(racks: &[OsString], answerer: A) -> Result<Status> {
    let read =
        Vec::from_iter(racks.iter().map(|typed| answerer.rack(typed.to_string_lossy().trim())));
    let mut stream = Stream::new(answerer);
    if racks.is_empty() {
        return stream.answer_file(Input::stdin());
    }
    for ((number, typed), rack) in (1..).zip(racks).zip(read) {
        // A dot is a blank, so the name of a file can be a good rack.
        if typed.as_encoded_bytes().contains(&b'.') && Path::new(typed).is_file() {
            let name = file_name(Path::new(typed));
            stream.complain(format_args!(
                "note: {name} is taken as a rack; to read the file, put < before it"
            ))?;
        }
        match rack {
            Ok(rack) => stream.add(rack)?,
            Err(cause) => {
                stream.reject(format_args!("rack {number}"), typed.as_encoded_bytes(), &cause)?
            }
        }
    }
    if racks.len() > 1 && racks.iter().all(|typed| typed.to_string_lossy().chars().count() == 1) {
        let count = racks.len();
        stream.complain(format_args!("note: read {count} racks; for one, leave out the spaces"))?;
    }
    stream.finish()
}
