//! Whole boards through the library: the moves, the four forms of a board, games, scores and
//! reviews.

mod endgames;
mod ending;
mod equity;
mod games;
mod plain;
mod play_rules;
mod reading;
mod recording;
mod review;
mod scoring;
mod slips;
mod stray_text;
mod typed_turns;
mod winning;

use bestplay::scrabble::{Board, Lexicon, TileSet};

const MOVES: &str = include_str!("moves.txt");
const RECORD: &str = include_str!("game.gcg");

fn english() -> Lexicon {
    Lexicon::built_in(TileSet::english()).unwrap()
}

#[track_caller]
fn board(text: &str) -> Board {
    Board::new(TileSet::english()).read(text.as_bytes()).unwrap()
}

/// The rows of a board, with a dot for each empty square.
fn drawn(board: &Board) -> Vec<String> {
    let rows = board.rows().into_iter();
    rows.map(|row| row.iter().map(|square| square.tile.unwrap_or(".")).collect()).collect()
}
