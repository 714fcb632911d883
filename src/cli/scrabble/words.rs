//! `scrabble words`: every word of one rack.

use std::{
    ffi::{OsStr, OsString},
    num::NonZeroUsize,
};

use anyhow::Result;

use super::shared::{
    advice::{self, RackNotes},
    board_rows::{BoardRows, other_words, tiles_left_in_words},
    drawing,
    question::Question,
    rows::{RowWriter, Rows},
};
use crate::{
    cli::{self, Status, format::Format, output},
    scrabble::{Move, Turn},
    text,
};

/// List every word that a rack can make, best first
///
/// A terminal gets as many as fit on its screen, unless --top says how many.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '8D WINDY' >> game.txt
  scrabble words adeegil --board game.txt --top 10
  scrabble words ginkrba --top 5
  scrabble words aeinrst --line ...G..E.... --line Z..
  scrabble words 'ginkrb?' --through ING --pattern 'B*'")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    rack: OsString,
    #[command(flatten)]
    question: Question,
}

pub fn run(Arguments { rack, question }: &Arguments) -> Result<Status> {
    list(rack, question)
}

pub fn list(rack: &OsStr, question: &Question) -> Result<Status> {
    let Question { top, board: board_options, rows: options, dictionary } = question;
    let (board, game) = board_options.load(dictionary)?;
    let board = board.count_bonus(options.bingo);
    let rack = rack.to_string_lossy();
    let lexicon = dictionary.load_for(rack.trim(), &board)?;
    game.inspect(|game| super::shared::board::note_unlisted(game, &lexicon));
    let turn = match lexicon.turn(rack.trim()).and_then(|turn| turn.on(&board)) {
        Ok(turn) => turn,
        Err(error) => {
            cli::complain(advice::rack_fault(&error, board.tiles()));
            return Ok(Status::Failure);
        }
    };
    let mut words = turn.moves();
    words.truncate(top.map_or(usize::MAX, NonZeroUsize::get));

    let rows = Rows { options: *options, has_places: board_options.has_lines() };
    let board_rows = board_options.whole_board().map(|_| BoardRows::new(options.format, &board));
    output::print(&match (options.format, board_rows) {
        (Format::Text, board_rows) => {
            let picture = board_rows.zip(words.first()).map(|(rows, best)| rows.picture(best));
            let picture = picture.unwrap_or_default();
            let shown = if top.is_some() { words.len() } else { room_above(&picture, words.len()) };
            let listing = columns(&words[..shown], &turn, rows) + &the_rest(shown, words.len());
            [listing.into_bytes(), picture].concat()
        }
        (_, None) => records(&words, &turn, &rows),
        (_, Some(board_rows)) => records(&words, &turn, &board_rows),
    })?;

    if words.is_empty() && options.format == Format::Text {
        let such = if board.is_empty() { "" } else { " that fits" };
        cli::complain(format_args!("{} makes no word{such}", turn.rack()));
    }
    let mut notes = RackNotes::new(board.tiles(), options.bingo);
    notes.on_racks(&[turn]);
    if words.first().is_some_and(|best| best.tile_count() == 1) {
        notes.on_one_letter_word();
    }
    Ok(Status::Success)
}

/// How many of `row_count` rows to print above `picture`, so that the first stays on a terminal's
/// screen. A pipe or a file gets them all.
fn room_above(picture: &[u8], row_count: usize) -> usize {
    /// Even a small screen gets this many.
    const FEWEST: usize = 5;
    if !drawing::is_wanted() {
        return row_count;
    }
    // The shell's next prompt takes a line.
    let other_lines = 1 + picture.iter().filter(|&&byte| byte == b'\n').count();
    let room = output::rows().saturating_sub(other_lines).max(FEWEST + 1);
    if row_count <= room { row_count } else { room - 1 }
}

/// The line that stands for the rows that did not fit.
fn the_rest(shown: usize, row_count: usize) -> String {
    match row_count - shown {
        0 => String::new(),
        hidden => format!("... and {hidden} more; --top {row_count}, or a pipe, lists them all\n"),
    }
}

fn records(words: &[Move], turn: &Turn<'_>, rows: &impl RowWriter) -> Vec<u8> {
    let mut out = rows.header();
    words.iter().for_each(|word| rows.write(&mut out, turn, Some(word)));
    out
}

/// A row for each word: the word, its points, and where it goes on any line or whole board.
fn columns(words: &[Move], turn: &Turn<'_>, rows: Rows) -> String {
    let width = words.iter().map(|word| word.word().chars().count()).max().unwrap_or(0);
    let mut text = String::new();
    for word in words {
        let scored = format!("{word:width$} {:3}", rows.points(word));
        text += &match (word.at(), word.placement()) {
            (Some(at), _) => format!("{at:3} {scored}  {}", consequences(word, turn)),
            (_, Some(place)) => format!("{scored}  line {}  {place}", place.line()),
            (None, None) => scored,
        };
        text.push('\n');
    }
    text
}

/// The tiles that a move on a whole board leaves, and the other words that it makes.
fn consequences(played: &Move, turn: &Turn<'_>) -> String {
    let left = tiles_left_in_words(turn, played);
    match &other_words(played)[..] {
        [] => format!("leaves {left}"),
        words => format!("leaves {left:7}  makes {}", text::list(words)),
    }
}
