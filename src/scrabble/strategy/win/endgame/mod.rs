//! Once the bag is empty, both racks are known, and the best move can be proven.
//!
//! `solver` deepens a `search` over the positions that `rules` makes of each `node`. `moves` lists
//! their moves, `outlook` settles most of those unplayed, and both keep what they find in a `memo`.
//! `docs/generator.md` explains the method.

mod memo;
mod moves;
mod node;
mod outlook;
mod rules;
mod search;
mod solver;

use super::{
    chances::Forecast,
    error::WinError,
    prospect::{Prospect, Ranking, in_thousand},
    situation::{Situation, written},
};
use crate::scrabble::{
    Action,
    board::{EveryMove, LineMove},
    rules::{each_bit, tile::without},
};
use node::Node;
use outlook::Hope;
use rules::{Endgame, PASSES_THAT_MATTER};
use search::EndgameSearch;
use solver::Solved;

/// The steps that the best move may take at an effort of 1, and those that a whole ranking may.
const STEPS_FOR_BEST: u64 = 1_100_000_000;
const STEPS_FOR_ALL: u64 = 1_200_000_000;

/// The `count` best moves, each found as the best of those that are left.
pub fn rank(
    situation: &Situation<'_>,
    count: usize,
    given: Option<&Action>,
) -> Result<Ranking, WinError> {
    let Situation { turn, board, grid, unseen, lookahead } = situation;
    let racks = [turn.rack.tiles(), unseen];
    let racks = racks.map(|rack| EveryMove::new(rack, turn.lexicon.list(), board.tiles()));
    let passes_left = |most| board.tiles().play_rules().passes_left(lookahead.standing.idle, most);
    let mut root = Node::new(
        (*grid).clone(),
        racks.each_ref().map(EveryMove::whole_rack),
        passes_left(PASSES_THAT_MATTER),
    );
    let given = given.map(|action| line_move(situation, &racks[0], action)).transpose()?;
    let allowed = situation.allowance(STEPS_FOR_ALL);
    let goes_on = |steps| situation.report(steps, allowed).is_ok();
    let mut search = EndgameSearch::new(Endgame::new(racks, board.tiles()), &goes_on);

    let mut hopes = search.hopes_of(&root);
    let count = count.min(hopes.len());
    let mut found: Vec<Solved> = Vec::new();
    let mut best = Vec::new();
    for place in 0..count {
        let rows_left = (count - place + usize::from(given.is_some())) as u64;
        let share = allowed.saturating_sub(search.steps()) / rows_left;
        search.most_steps =
            if place == 0 { situation.allowance(STEPS_FOR_BEST) } else { search.steps() + share };
        let next = search.best_of(&root, &mut hopes[place..]);
        found.push(found.last().map_or(next, |&above| listed_below(above, next)));
        best.push(prospect(situation, &mut search, &root, found[place]));
        // A pass that is not the best move can still be made good, if the other passes too.
        root.passes_left = passes_left(PASSES_THAT_MATTER + 1);
    }
    let given = given.map(|played| {
        let grid_after = |played: &LineMove| search.game.after(&root, played).grid;
        let place = hopes.iter().position(|hope| grid_after(&hope.played) == grid_after(&played));
        if let Some(ranked) = place.and_then(|place| best.get(place)) {
            return ranked.clone();
        }
        search.most_steps = allowed;
        let hope = place.map_or(Hope::unweighed(played), |place| hopes[place]);
        let alone = search.best_of(&root, &mut [hope]);
        // A word that is not in the list may well do better than any that is.
        let alone = if place.is_some() { listed_below(found[count - 1], alone) } else { alone };
        prospect(situation, &mut search, &root, alone)
    });
    if search.is_stopped { Err(WinError::Stopped) } else { Ok(Ranking { best, given }) }
}

/// The row `above` had more work, so a mere estimate does not overtake it. Its doubt passes down.
fn listed_below(above: Solved, next: Solved) -> Solved {
    let gain = if next.is_exact { next.gain } else { next.gain.min(above.gain) };
    Solved { gain, is_proven: above.is_proven && next.is_proven, ..next }
}

fn line_move(
    situation: &Situation<'_>,
    rack: &EveryMove<'_>,
    action: &Action,
) -> Result<LineMove, WinError> {
    let played = match action {
        Action::Move(played) => played
            .laid(situation.board.tiles())
            .and_then(|laid| rack.move_of(&laid, situation.grid)),
        Action::Exchange(_) => None,
        Action::Pass => Some(LineMove::default()),
    };
    played.ok_or(WinError::NotPlayable)
}

fn prospect(
    situation: &Situation<'_>,
    search: &mut EndgameSearch<'_>,
    root: &Node,
    found: Solved,
) -> Prospect {
    let Situation { turn, board, lookahead, .. } = situation;
    let action = |(node, played): (Node, LineMove)| {
        if played.is_pass() {
            Action::Pass
        } else {
            Action::Move(played.as_move(&node.grid, board.tiles()))
        }
    };
    let line = Vec::from_iter(search.line_of(root, found).into_iter().map(action));
    let final_lead = lookahead.lead.saturating_add(found.gain.into());
    let used =
        Vec::from_iter(each_bit(found.played.part.into()).map(|place| turn.rack.tiles()[place]));
    Prospect {
        action: line[0].clone(),
        leave: written(&without(turn.rack.tiles(), &used), board),
        wins_in_thousand: if found.is_exact {
            (500 + 500 * final_lead.signum()) as u16
        } else {
            in_thousand(Forecast::estimated(final_lead as f64).chance)
        },
        final_lead,
        is_exact: found.is_exact,
        is_proven: found.is_proven,
        line,
    }
}
