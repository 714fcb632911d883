//! Equity in plain words: what a choice keeps, and why it may beat the move that scores most.

use super::listing::{action_in_words, subject};
use crate::scrabble::{Action, Candidate, Leaves, Move, Turn};

/// The message for `expect` where a command weighs a turn, which says why that cannot fail.
pub const ON_WHOLE_BOARD: &str = "the turn is on a whole board, and the leaves are for its tiles";

/// Says what `best` keeps, and sets it beside `top`, the move that scores most.
pub fn reasons(turn: &Turn<'_>, leaves: &Leaves, best: &Candidate, top: Option<Move>) -> String {
    let bag_is_empty = turn.tiles_in_bag() == Some(0);
    let subject = subject(best.action());
    let comparison = match top {
        None => String::new(),
        Some(top) if top.points() == best.points() => "No move scores more.\n".to_owned(),
        Some(top) => {
            let top = turn.weigh(Action::Move(top), leaves).expect(ON_WHOLE_BOARD);
            format!(
                "{} scores {} more, but {}.\n",
                action_in_words(top.action()),
                top.points() - best.points(),
                what_it_keeps(&top, bag_is_empty)
            )
        }
    };
    format!("{subject} {}.\n{comparison}", what_it_keeps(best, bag_is_empty))
}

fn what_it_keeps(candidate: &Candidate, bag_is_empty: bool) -> String {
    let (leave, worth) = (candidate.leave(), candidate.leave_worth());
    let size = worth.abs();
    let clause = match (leave, bag_is_empty) {
        ("", true) => format!("goes out, which gains {size:.0} points on the other player"),
        ("", false) => "keeps no tile".to_owned(),
        (_, true) => {
            format!("keeps {leave}, which costs {size:.0} points now that the bag is empty")
        }
        _ if worth < 0.0 => format!("keeps {leave}, which should cost {size:.1} points later"),
        _ => format!("keeps {leave}, which should gain {size:.1} points later"),
    };
    format!("{clause}: equity {:.1}", candidate.equity())
}
