//! The review of one game as text: a table of its turns, and its score.

use super::{
    chances::has_cost,
    row::{Measure, ReviewRow},
};
use crate::{
    cli::{
        columns::aligned,
        output::width,
        scrabble::printing::{
            listing::{action_in_words, square},
            wrapping::wrap,
        },
        style,
    },
    scrabble::{Game, Move, Player, Prospect, ReviewedTurn},
    text::{count, excerpt, list},
};

const HEADINGS: &str = "Turn\tPlayer\tRack\tMove\tPoints\tBest\tPoints\tMissed";
const EQUITY_HEADINGS: &str = "Turn\tPlayer\tRack\tMove\tPoints\tEquity\tMissed";
const WIN_HEADINGS: &str = "Turn\tPlayer\tRack\tMove\tPoints\t Win %\tLead\t  Lost";

/// The width of a terminal, which a review by equity keeps within.
const WIDTH: usize = 80;

/// The room that is left for a name, beside a move of fifteen letters.
const LONGEST_NAME: usize = 20;

/// Sets a remark under the player's name.
const INDENT: &str = "      ";

pub fn with_score(title: Option<&str>, rows: &[ReviewRow<'_>], game: &Game) -> String {
    let (headings, lines_of): (_, fn(&ReviewRow<'_>) -> String) =
        match rows.first().map(|row| row.measure) {
            Some(Measure::Equity) => (EQUITY_HEADINGS, by_equity),
            Some(Measure::Winning) => (WIN_HEADINGS, to_win),
            _ => (HEADINGS, by_points),
        };
    let cells = Vec::from_iter(rows.iter().map(lines_of));
    let table = aligned(&format!("{headings}\n{}", cells.concat()));

    // The remarks go in afterwards, since a line with no cells would part the table's columns.
    let mut lines = table.lines();
    let mut text = title.map(|title| style::bold(title) + "\n").unwrap_or_default();
    text += &(style::bold(lines.next().unwrap_or_default()) + "\n");
    for (row, cells) in rows.iter().zip(&cells) {
        for line in lines.by_ref().take(cells.lines().count()) {
            text += &format!("{}\n", line.trim_end());
        }
        for line in folded(&remarks(row.turn).join("; "), WIDTH - INDENT.len()).lines() {
            text += &format!("{INDENT}{}\n", style::caution(line));
        }
    }
    let gap = if title.is_some() { "\n" } else { "" };
    format!("{text}\n{}{gap}", within_width(&score(game)))
}

/// `text`, with a line broken wherever it would be too long for a terminal.
pub fn within_width(text: &str) -> String {
    folded(text, WIDTH)
}

fn folded(text: &str, room: usize) -> String {
    let fold =
        |line: &str| if width(line) > room { wrap(line, room) } else { vec![line.to_owned()] };
    text.lines().flat_map(fold).map(|line| line + "\n").collect()
}

/// A turn's line. Each number is padded to the width of its heading, which aligns it on the right.
fn by_points(row: &ReviewRow<'_>) -> String {
    let best = row.best_move();
    let (points, best) = (best.map_or(0, Move::points), best.map_or("none".to_owned(), written));
    format!("{}\t{best}\t{points:6}\t{:6}\n", done(row, &excerpt(&row.turn.player)), row.missed())
}

/// A turn's line, and under it the best choice, if that was another.
fn by_equity(row: &ReviewRow<'_>) -> String {
    let start = done(row, &short_name(&row.turn.player));
    let Some((done, best)) = &row.turn.by_equity else { return format!("{start}\t\t\n") };
    let line = format!("{start}\t{:6.1}\t{:6}\n", done.equity(), row.missed());
    if done.action() == best.action() {
        return line;
    }
    let (action, points, equity) = (action_in_words(best.action()), best.points(), best.equity());
    format!("{line}\t\t   best\t{action}\t{points:6}\t{equity:6.1}\t\n")
}

/// Like [`by_equity`], with the chance of winning and the final lead. A lead that is an estimate is
/// marked as rough.
fn to_win(row: &ReviewRow<'_>) -> String {
    let start = done(row, &short_name(&row.turn.player));
    let Some(compared @ (done, best)) = row.chances else { return format!("{start}\t\t\t\n") };
    let outcome = |prospect: &Prospect| {
        let rough = if prospect.is_exact { "" } else { "~" };
        format!(
            "{:6.1}\t{:>4}",
            prospect.win_percent(),
            format!("{rough}{}", prospect.final_lead())
        )
    };
    let line = format!("{start}\t{}\t{:6}\n", outcome(done), row.missed());
    if !has_cost(compared) {
        return line;
    }
    let (action, points) = (action_in_words(best.action()), best.action().points());
    format!("{line}\t\t   best\t{action}\t{points:6}\t{}\t\n", outcome(best))
}

/// The cells that say who did what, and for how many points.
fn done(row: &ReviewRow<'_>, player: &str) -> String {
    let (number, rack, played) = (row.number, &row.turn.rack, row.turn.played.as_ref());
    let (action, points) =
        (played.map_or(row.action().to_owned(), written), played.map_or(0, Move::points));
    format!("{number:4}\t{player}\t{rack}\t{action}\t{points:6}")
}

fn written(played: &Move) -> String {
    format!("{} {played}", square(played))
}

/// A name that fits its column. The score under the table has more of it.
fn short_name(name: &str) -> String {
    const CUT: &str = "...";
    let name = excerpt(name);
    if width(&name) <= LONGEST_NAME {
        return name;
    }
    String::from_iter(name.chars().take(LONGEST_NAME - CUT.len())) + CUT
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
    remarks.extend(turn.rack_fault.clone());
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
    if game.is_partly_counted() {
        format!("Final score, but for a rack that is not known: {scores}.")
    } else if game.is_over() {
        format!("Final score: {scores}.")
    } else {
        format!("Score so far: {scores}.")
    }
}
