//! The best few moves of a rack, numbered.

use anyhow::Result;

use super::slip;
use crate::{
    cli::scrabble::printing::{listing, winning},
    scrabble::{Action, Leaves, Lookahead, Turn, WinError},
    text::excerpt,
};

/// How many moves are listed. The move that scores most is added if it is not among them.
const FEW: usize = 5;

/// A numbered list of moves. It is dropped whenever the game changes, so a number never picks a
/// move for another board.
pub struct Offer {
    pub rack: String,
    actions: Vec<Action>,
    rows: Vec<String>,
    /// How an endgame goes on from the first move.
    line_of_play: String,
}

impl Offer {
    /// Ranks by equity, or by points if the tiles have no `leaves`.
    pub fn new(turn: &Turn<'_>, leaves: Option<&Leaves>) -> Result<Self> {
        let (actions, rows) = match leaves {
            Some(leaves) => by_equity(turn, leaves)?,
            None => by_points(turn),
        };
        Ok(Self { rack: turn.rack(), actions, rows, line_of_play: String::new() })
    }

    /// Ranks by the chance of winning.
    pub fn to_win(turn: &Turn<'_>, lookahead: Lookahead<'_>) -> Result<Self, WinError> {
        let top = turn.best().map(Action::Move);
        let top_points = top.as_ref().map(Action::points);
        let ranking = turn.to_win_with(lookahead, FEW, top.as_ref())?;
        let mut best = ranking.best;
        let has_top_score = best.iter().any(|one| listing::scores(one.action(), top_points));
        best.extend(ranking.given.filter(|_| !has_top_score));
        Ok(Self {
            rack: turn.rack(),
            actions: best.iter().map(|prospect| prospect.action().clone()).collect(),
            rows: winning::rows(&best, top_points),
            line_of_play: winning::line_of_play(&best[0]),
        })
    }

    pub fn text(&self) -> String {
        let rows = (1..).zip(&self.rows).map(|(number, row)| format!("{number:2}  {row}\n"));
        String::from_iter(rows) + &self.line_of_play
    }

    pub fn pick(&self, digits: &str) -> Result<Action> {
        let index = digits.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.and_then(|index| self.actions.get(index)).cloned().ok_or_else(|| {
            slip(format!(
                "the list has no {}: it goes from 1 to {}",
                excerpt(digits),
                self.rows.len()
            ))
        })
    }
}

fn by_equity(turn: &Turn<'_>, leaves: &Leaves) -> Result<(Vec<Action>, Vec<String>)> {
    let mut best = turn.by_equity(leaves)?;
    let top = turn.best().map(|top| turn.weigh(Action::Move(top), leaves)).transpose()?;
    best.truncate(FEW);
    let top_points = top.as_ref().map(|top| top.points());
    let has_top_score =
        best.iter().any(|candidate| listing::scores(candidate.action(), top_points));
    best.extend(top.filter(|_| !has_top_score));
    let actions = best.iter().map(|candidate| candidate.action().clone());
    Ok((actions.collect(), listing::by_equity(&best, top_points)))
}

fn by_points(turn: &Turn<'_>) -> (Vec<Action>, Vec<String>) {
    let mut best = turn.moves();
    best.truncate(FEW);
    if best.is_empty() {
        return (vec![Action::Pass], vec![listing::action_in_words(&Action::Pass)]);
    }
    let rows = listing::by_points(turn, &best);
    (best.into_iter().map(Action::Move).collect(), rows)
}
