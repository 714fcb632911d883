//! Moves on a whole board as text: one in a sentence, or many in columns.

use crate::{
    scrabble::{Action, At, Candidate, Move, Turn},
    text::list,
};

/// The move of a candidate, unless it is an exchange or a pass.
pub const fn move_of(candidate: &Candidate) -> Option<&Move> {
    match candidate.action() {
        Action::Move(played) => Some(played),
        Action::Exchange(_) | Action::Pass => None,
    }
}

pub const fn direction(at: At) -> &'static str {
    if at.is_down() { "down" } else { "across" }
}

/// The words that a move makes across its own.
pub fn other_words(played: &Move) -> Vec<&str> {
    played.words().skip(1).map(|(word, _points)| word).collect()
}

/// What CSV and JSON call this kind of action.
pub const fn action_name(action: &Action) -> &'static str {
    match action {
        Action::Move(_) => "move",
        Action::Exchange(_) => "exchange",
        Action::Pass => "pass",
    }
}

/// `8D WINDY`, `exchange QV` or `pass`.
pub fn action_in_words(action: &Action) -> String {
    match action {
        Action::Move(played) => format!("{} {played}", square(played)),
        Action::Exchange(tiles) => format!("exchange {tiles}"),
        Action::Pass => "pass".to_owned(),
    }
}

/// A line that says where a move goes, what else it makes, and what it leaves.
pub fn placed(turn: &Turn<'_>, played: &Move) -> String {
    let Some(at) = played.at() else { return String::new() };
    let (direction, row, column) = (direction(at), at.row(), at.column());
    let made = match &other_words(played)[..] {
        [] => "makes no other word".to_owned(),
        words => format!("also makes {}", list(words)),
    };
    format!(
        "{at} {played}: {direction} from row {row}, column {column}. It {made}, and leaves {}.\n",
        or_no_tile(&turn.tiles_left(played))
    )
}

/// A row for each move, with no line end.
pub fn by_points(turn: &Turn<'_>, moves: &[Move]) -> Vec<String> {
    let width = moves.iter().map(|played| played.word().chars().count()).max().unwrap_or(0);
    let row = |played: &Move| {
        let rest = consequences(turn, played);
        format!("{:3} {played:width$} {:3}  {rest}", square(played), played.points())
    };
    moves.iter().map(row).collect()
}

/// A row for each candidate, with no line end. A move that scores `top_points` is marked.
pub fn by_equity(candidates: &[Candidate], top_points: Option<u32>) -> Vec<String> {
    let name = |candidate: &Candidate| match candidate.action() {
        Action::Move(played) => format!("{:3} {played}", square(played)),
        other => action_in_words(other),
    };
    let width = candidates.iter().map(|one| name(one).chars().count()).max().unwrap_or(0);
    let row = |candidate: &Candidate| {
        let (name, points, equity) = (name(candidate), candidate.points(), candidate.equity());
        let mark = if scores(candidate, top_points) { "  (top score)" } else { "" };
        let leave = or_no_tile(candidate.leave());
        let row = format!("{name:width$} {points:3}  equity {equity:5.1}  leaves {leave:7}{mark}");
        row.trim_end().to_owned()
    };
    candidates.iter().map(row).collect()
}

/// Whether a candidate is a move that scores `points`.
pub fn scores(candidate: &Candidate, points: Option<u32>) -> bool {
    move_of(candidate).is_some_and(|played| Some(played.points()) == points)
}

/// The tiles that a move leaves, and the other words that it makes.
fn consequences(turn: &Turn<'_>, played: &Move) -> String {
    let left = turn.tiles_left(played);
    let leave = or_no_tile(&left);
    match &other_words(played)[..] {
        [] => format!("leaves {leave}"),
        words => format!("leaves {leave:7}  makes {}", list(words)),
    }
}

fn or_no_tile(tiles: &str) -> &str {
    if tiles.is_empty() { "no tile" } else { tiles }
}

/// Where a move starts, such as `8D`.
pub fn square(played: &Move) -> String {
    played.at().map(|at| at.to_string()).unwrap_or_default()
}
