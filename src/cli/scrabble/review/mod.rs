//! `scrabble review`: each turn of a game beside the move that would have scored most.

mod table;

use std::{collections::HashMap, path::PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;

use super::shared::{board_rows::cell, dictionary::Dictionary};
use crate::{
    cli::{
        Status,
        format::{Format, csv_row, json_line},
        input::Input,
        output,
    },
    scrabble::{Move, ReviewedTurn},
};

/// Set each turn of a game beside the move that would have scored most
///
/// The best move here is the one with the highest score, which is not always the wisest.
#[derive(clap::Args)]
#[command(after_help = "\
A record has a line for each turn, with the player, the rack, the move, its points and the total:
  >ann: DINNVWY 8D WINDY +32 32

Examples:
  scrabble review game.gcg
  scrabble review game.gcg --dict club.txt --format csv")]
pub struct Arguments {
    /// A record in GCG, as Quackle, Woogles and cross-tables save; - is standard input
    #[arg(value_name = "GAME.gcg")]
    game: PathBuf,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    dictionary: Dictionary,
}

pub fn run(Arguments { game, format, dictionary }: &Arguments) -> Result<Status> {
    let Input { name, reader, .. } = Input::open(game)?;
    let lexicon = dictionary.load(&dictionary.tiles()?)?;
    let turns = lexicon.review(reader).with_context(|| format!("cannot review {name}"))?;
    let rows = rows(&turns);
    output::print(&match format {
        Format::Text => output::styled(&table::with_totals(&rows)),
        Format::Csv => csv_row(COLUMNS).into_iter().chain(rows.iter().flat_map(Row::csv)).collect(),
        Format::Json => rows.iter().flat_map(json_line).collect(),
    })?;
    Ok(Status::Success)
}

#[rustfmt::skip]
const COLUMNS: [&str; 16] = [
    "turn", "player", "rack", "action", "at", "word", "points", "best_at", "best_word",
    "best_points", "missed", "total_missed", "challenged_off", "partial_rack", "unlisted",
    "recorded_points",
];

#[derive(Serialize)]
struct Row<'a> {
    turn: usize,
    player: &'a str,
    rack: &'a str,
    action: &'static str,
    at: Option<String>,
    word: Option<&'a str>,
    points: u32,
    best_at: Option<String>,
    best_word: Option<&'a str>,
    best_points: u32,
    missed: u32,
    /// By this player, up to and with this turn.
    total_missed: u64,
    challenged_off: bool,
    partial_rack: bool,
    unlisted: &'a [String],
    recorded_points: Option<i32>,
}

fn rows(turns: &[ReviewedTurn]) -> Vec<Row<'_>> {
    let (mut rows, mut totals) = (Vec::new(), HashMap::<&str, u64>::new());
    for (number, turn) in (1..).zip(turns) {
        let (played, best) = (turn.played.as_ref(), turn.best.as_ref());
        let total = totals.entry(&turn.player).or_default();
        *total += u64::from(turn.missed());
        rows.push(Row {
            turn: number,
            player: &turn.player,
            rack: &turn.rack,
            action: match played {
                Some(_) => "move",
                None if turn.is_exchange => "exchange",
                None => "pass",
            },
            at: played.and_then(Move::at).map(|at| at.to_string()),
            word: played.map(Move::word),
            points: played.map_or(0, Move::points),
            best_at: best.and_then(Move::at).map(|at| at.to_string()),
            best_word: best.map(Move::word),
            best_points: best.map_or(0, Move::points),
            missed: turn.missed(),
            total_missed: *total,
            challenged_off: turn.is_challenged_off,
            partial_rack: turn.is_rack_partial,
            unlisted: &turn.unlisted,
            recorded_points: turn.recorded_points,
        });
    }
    rows
}

impl Row<'_> {
    fn csv(&self) -> Vec<u8> {
        let cells: [String; COLUMNS.len()] = [
            self.turn.to_string(),
            self.player.to_owned(),
            self.rack.to_owned(),
            self.action.to_owned(),
            cell(self.at.as_ref()),
            cell(self.word),
            self.points.to_string(),
            cell(self.best_at.as_ref()),
            cell(self.best_word),
            self.best_points.to_string(),
            self.missed.to_string(),
            self.total_missed.to_string(),
            self.challenged_off.to_string(),
            self.partial_rack.to_string(),
            self.unlisted.join(" "),
            cell(self.recorded_points),
        ];
        csv_row(cells)
    }
}
