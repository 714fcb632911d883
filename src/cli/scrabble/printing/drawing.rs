//! Draws a whole board: as a grid that reads back, or with its premium squares for a terminal.

use std::io::{self, IsTerminal};

use anstyle::{AnsiColor, Style};

use crate::{
    cli::{output, style::paint},
    scrabble::{Board, Move, Square},
};

/// Whether to draw boards, which is done only on a terminal.
pub fn is_wanted() -> bool {
    io::stdout().is_terminal()
}

/// The board as plain tiles, dots and labels, which can be read back as a board.
pub fn grid(board: &Board) -> String {
    let typed = |square: &Square<'_>| match square.tile {
        None => ".".to_owned(),
        Some(tile) if tile.chars().count() == 1 => tile.to_owned(),
        Some(tile) => format!("[{tile}]"),
    };
    let rows = board.rows().into_iter().map(|row| row.iter().map(typed).collect());
    let rows: Vec<Vec<String>> = rows.collect();
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(1);
    let pad = |cell: &str| format!(" {cell:width$}");
    labelled(rows.iter().map(|row| row.iter().map(|cell| pad(cell)).collect()), pad)
}

/// The board with its premium squares, and with the tiles of `played` in brackets. It has colours
/// if stdout wants them, but no meaning depends on colour.
pub fn picture(board: &Board, played: Option<&Move>) -> Vec<u8> {
    let rows = coloured_rows(board, played);
    output::styled(&format!("{rows}{}\n", key(played.is_some())))
}

/// What the marks in a picture mean.
pub fn key(has_new_tiles: bool) -> String {
    let new = if has_new_tiles { "[A] is a new tile. " } else { "" };
    format!("{new}2L and 3L multiply a letter, and 2W and 3W a word.")
}

/// A [`picture`] without its key, and with its colours whether or not they are wanted.
pub fn coloured_rows(board: &Board, played: Option<&Move>) -> String {
    let after = played.and_then(|played| board.after(played).ok());
    let (before, after) = (board.rows(), after.as_ref().unwrap_or(board).rows());
    let tiles = after.iter().flatten().filter_map(|square| square.tile);
    let width = 2 + tiles.map(|tile| tile.chars().count()).max().unwrap_or(1);
    let cell = |(before, after): (&Square<'_>, &Square<'_>)| {
        let (style, text) = match (before.tile, after.tile) {
            (Some(_), Some(tile)) => (on_tile(AnsiColor::BrightWhite), tile.to_owned()),
            (None, Some(tile)) => (on_tile(AnsiColor::BrightYellow), format!("[{tile}]")),
            (_, None) => empty_square(after),
        };
        paint(style, format!("{text:^width$}"))
    };
    let rows = before
        .iter()
        .zip(&after)
        .map(|(before, after)| before.iter().zip(after).map(cell).collect());
    labelled(rows, |letter| format!("{letter:^width$}"))
}

fn on_tile(colour: AnsiColor) -> Style {
    AnsiColor::Black.on(colour)
}

/// The colours are those of the usual board.
fn empty_square(square: &Square<'_>) -> (Style, String) {
    let (colour, label) = match (square.letter_premium, square.word_premium) {
        (1, 1) => return (Style::new().dimmed(), ".".to_owned()),
        (2, 1) => (AnsiColor::Cyan, "2L"),
        (_, 1) => (AnsiColor::Blue, "3L"),
        (_, 2) => (AnsiColor::Magenta, "2W"),
        _ => (AnsiColor::Red, "3W"),
    };
    (AnsiColor::BrightWhite.on(colour), label.to_owned())
}

/// Numbers the `rows`, and puts the columns' letters above them. `pad` widens a letter to a square.
fn labelled(rows: impl ExactSizeIterator<Item = String>, pad: impl Fn(&str) -> String) -> String {
    let letters = ('A'..).take(rows.len()).map(|letter| pad(&letter.to_string()));
    let mut text = format!("   {}\n", String::from_iter(letters).trim_end());
    for (number, row) in (1..).zip(rows) {
        text += &format!("{number:2} {}\n", row.trim_end());
    }
    text
}
