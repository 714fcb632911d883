//! Prospects in plain words: how the game stands, how it would end, and whether that is proven.

use super::listing::{action_in_words, aligned_names, or_no_tile, subject, top_score_mark};
use crate::{
    scrabble::{Action, Lookahead, Prospect, Turn},
    text::count,
};

/// How many turns of a line of play fit across a terminal.
const TURNS_IN_ROW: usize = 4;

/// Says how the game stands, and what the `best` action leads to.
pub fn reasons(turn: &Turn<'_>, lookahead: Lookahead<'_>, best: &Prospect) -> String {
    let standing = match lookahead.lead {
        0 => "The scores are level".to_owned(),
        lead => format!("You are {}", ahead(lead)),
    };
    let subject = subject(best.action());
    if best.line().is_empty() {
        let (percent, end) = (best.win_percent(), ahead(best.final_lead()));
        return format!(
            "{standing}.\n{subject} wins about {percent:.1}% of games, and ends {end} on average.\n"
        );
    }
    let (other_rack, result) = (turn.unseen().unwrap_or_default(), result(best));
    let surely = if best.is_exact { "if both play their best" } else { "by the search so far" };
    let proof = if best.is_proven() {
        "It is proven that no move does better."
    } else {
        "It is not proven to be the best move: a higher --effort searches further."
    };
    let racks = format!("The bag is empty, and the other rack is {other_rack}.");
    format!("{standing}. {racks}\n{subject} {result} {surely}.\n{proof}\n{}", line_of_play(best))
}

/// The turns of an endgame from `best` on. It is empty before the endgame.
pub fn line_of_play(best: &Prospect) -> String {
    if best.line().is_empty() {
        return String::new();
    }
    let turn = |action: &Action| match action {
        Action::Move(played) => format!("{} ({})", action_in_words(action), played.points()),
        _ => action_in_words(action),
    };
    let rows = best
        .line()
        .chunks(TURNS_IN_ROW)
        .map(|turns| Vec::from_iter(turns.iter().map(turn)).join(", "));
    let title = if best.is_exact { "Best play" } else { "Likely play" };
    format!("{title}: {}.\n", Vec::from_iter(rows).join(",\n  "))
}

/// A row for each prospect, with no line end. A move that scores `top_points` is marked.
pub fn rows(prospects: &[Prospect], top_points: Option<u32>) -> Vec<String> {
    let outcomes = Vec::from_iter(prospects.iter().map(outcome));
    let width = outcomes.iter().map(String::len).max().unwrap_or(0);
    let names = aligned_names(prospects.iter().map(Prospect::action));
    let row = |((prospect, name), outcome): ((&Prospect, String), String)| {
        let (action, leave) = (prospect.action(), or_no_tile(prospect.leave()));
        let (points, mark) = (action.points(), top_score_mark(action, top_points));
        format!("{name} {points:3}  {outcome:width$}  leaves {leave:7}{mark}").trim_end().to_owned()
    };
    prospects.iter().zip(names).zip(outcomes).map(row).collect()
}

fn outcome(prospect: &Prospect) -> String {
    match (prospect.line(), prospect.is_proven()) {
        ([], _) => format!("wins {:4.1}%", prospect.win_percent()),
        (_, true) => format!("{}, proven", result(prospect)),
        (_, false) => format!("{}, not proven", result(prospect)),
    }
}

/// How an endgame ends, such as `wins by 6`.
fn result(prospect: &Prospect) -> String {
    match prospect.final_lead() {
        0 => "ties".to_owned(),
        lead if lead > 0 => format!("wins by {lead}"),
        lead => format!("loses by {}", lead.unsigned_abs()),
    }
}

fn ahead(lead: i64) -> String {
    match lead {
        0 => "level".to_owned(),
        1.. => format!("{} ahead", count(lead, "point")),
        _ => format!("{} behind", count(lead.unsigned_abs(), "point")),
    }
}
