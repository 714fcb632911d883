//! Moves on a whole board as text: one in a sentence, or many in columns.

use crate::{
    scrabble::{Action, At, Candidate, Move, Turn, sentence::NO_WORD},
    text::list,
};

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

/// An action as the subject of a sentence.
pub fn subject(action: &Action) -> String {
    match action {
        Action::Move(_) => action_in_words(action),
        Action::Exchange(_) => "The exchange".to_owned(),
        Action::Pass => "A pass".to_owned(),
    }
}

/// Says what the `best` action is by some `measure`, such as `by equity`, and where it goes.
pub fn announcement(turn: &Turn<'_>, best: &Action, measure: &str) -> String {
    let opening = format!("The best move {measure} is");
    match best {
        Action::Move(played) => {
            let (points, place) = (played.points(), placed(turn, played));
            format!("{opening} {played} which earns {points} points.\n{place}")
        }
        Action::Exchange(tiles) => format!("{opening} to exchange {tiles}.\n"),
        Action::Pass if turn.best().is_some() => format!("{opening} to pass.\n"),
        Action::Pass => format!("{NO_WORD}{opening} to pass.\n"),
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
    let names = aligned_names(candidates.iter().map(Candidate::action));
    let row = |(candidate, name): (&Candidate, String)| {
        let (points, equity) = (candidate.points(), candidate.equity());
        let (leave, mark) =
            (or_no_tile(candidate.leave()), top_score_mark(candidate.action(), top_points));
        let row = format!("{name} {points:3}  equity {equity:5.1}  leaves {leave:7}{mark}");
        row.trim_end().to_owned()
    };
    candidates.iter().zip(names).map(row).collect()
}

/// Each action in words, all of one width.
pub fn aligned_names<'a>(actions: impl Iterator<Item = &'a Action>) -> Vec<String> {
    let names = Vec::from_iter(actions.map(|action| match action {
        Action::Move(played) => format!("{:3} {played}", square(played)),
        other => action_in_words(other),
    }));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    names.iter().map(|name| format!("{name:width$}")).collect()
}

/// Whether an action is a move that scores `points`.
pub fn scores(action: &Action, points: Option<u32>) -> bool {
    action.played().is_some_and(|played| Some(played.points()) == points)
}

pub fn top_score_mark(action: &Action, top_points: Option<u32>) -> &'static str {
    if scores(action, top_points) { "  (top score)" } else { "" }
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

pub fn or_no_tile(tiles: &str) -> &str {
    if tiles.is_empty() { "no tile" } else { tiles }
}

/// Where a move starts, such as `8D`.
pub fn square(played: &Move) -> String {
    played.at().map(|at| at.to_string()).unwrap_or_default()
}
