//! The review of one game as text: a table of its turns, and its score.

use super::row::ReviewRow;
use crate::{
    cli::{
        columns::aligned,
        scrabble::printing::listing::{action_in_words, square},
        style,
    },
    scrabble::{Game, Move, Player, ReviewedTurn},
    text::{count, excerpt, list},
};

const HEADINGS: &str = "Turn\tPlayer\tRack\tMove\tPoints\tBest\tPoints\tMissed";
const EQUITY_HEADINGS: &str =
    "Turn\tPlayer\tRack\tMove\tPoints\tEquity\tBest\tPoints\tEquity\tMissed";

pub fn with_score(title: Option<&str>, rows: &[ReviewRow<'_>], game: &Game) -> String {
    let cells = String::from_iter(rows.iter().map(|row| cells(row) + "\n"));
    let headings = if rows.iter().any(|row| row.is_by_equity) { EQUITY_HEADINGS } else { HEADINGS };
    let table = aligned(&format!("{headings}\n{cells}"));

    // The remarks go in afterwards, since a line with no cells would part the table's columns.
    let mut lines = table.lines();
    let mut text = title.map(|title| style::bold(title) + "\n").unwrap_or_default();
    text += &(style::bold(lines.next().unwrap_or_default()) + "\n");
    for (row, line) in rows.iter().zip(lines) {
        text += &format!("{}\n", line.trim_end());
        let remarks = remarks(row.turn);
        if !remarks.is_empty() {
            text += &format!("      {}\n", style::caution(remarks.join("; ")));
        }
    }
    let gap = if title.is_some() { "\n" } else { "" };
    format!("{text}\n{}\n{gap}", score(game))
}

/// Each number is padded to the width of its heading, which aligns it on the right.
fn cells(row: &ReviewRow<'_>) -> String {
    let written = |played: &Move| format!("{} {played}", square(played));
    let (turn, played, best) = (row.turn, row.turn.played.as_ref(), row.best_move());
    let [points, best_points] = [played, best].map(|one| one.map_or(0, Move::points));
    let (number, player, rack, missed) =
        (row.number, excerpt(&turn.player), &turn.rack, row.missed());
    let played = played.map_or(row.action().to_owned(), written);
    let start = format!("{number:4}\t{player}\t{rack}\t{played}\t{points:6}");
    if !row.is_by_equity {
        let best = best.map_or("none".to_owned(), written);
        return format!("{start}\t{best}\t{best_points:6}\t{missed:6}");
    }
    let Some((done, best)) = &turn.by_equity else { return format!("{start}\t\t\t\t\t") };
    let (equity, best_equity, best) =
        (done.equity(), best.equity(), action_in_words(best.action()));
    format!("{start}\t{equity:6.1}\t{best}\t{best_points:6}\t{best_equity:6.1}\t{missed:6}")
}

/// What a reader must know before trusting a row.
fn remarks(turn: &ReviewedTurn) -> Vec<String> {
    let mut remarks = Vec::new();
    if turn.is_challenged_off {
        remarks.push("challenged off".to_owned());
    }
    if !turn.unlisted.is_empty() {
        let verb = if turn.unlisted.len() == 1 { "is" } else { "are" };
        remarks.push(format!("{} {verb} not in the list", list(&turn.unlisted)));
    }
    if !turn.lacking.is_empty() {
        remarks.push(format!("the recorded rack lacks {}", turn.lacking));
    }
    let points = turn.played.as_ref().map_or(0, |played| played.points());
    if let Some(recorded) = turn.recorded_points
        && i64::from(recorded) != i64::from(points)
    {
        remarks.push(format!("recorded as {}", count(recorded, "point")));
    }
    if let Some((recorded, sum)) = turn.wrong_total {
        remarks.push(format!("the total is recorded as {recorded}, but adds up to {sum}"));
    }
    remarks
}

fn score(game: &Game) -> String {
    let of_player = |Player { name, score, .. }: &Player| format!("{} {score}", excerpt(name));
    let scores = Vec::from_iter(game.players().iter().map(of_player)).join(", ");
    if game.is_over() {
        format!("Final score: {scores}.")
    } else {
        format!("Score so far: {scores}.")
    }
}
