//! Finds the faults in the play that a Yum-Yum answer claims, however it is written.

use super::{
    cause::{self, ACCEPTED_INVALID, NOT_BEST, REJECTED_VALID, TIE_BREAK, WRONG_SCORE},
    claim::{Claim, ClaimedPlay},
    legality::legal_play,
};
use crate::{
    marking::cause::Fault,
    yumyum::{
        Hand, Play, Rule,
        rules::{TRIPLE_ORDER, TripleOrder},
    },
};

/// What the rules make of one claim.
#[derive(Default)]
pub struct Assessment {
    pub faults: Vec<Fault>,
    /// The play that was meant, if it is legal.
    pub play: Option<Play>,
    /// The claim in the exact format, if that is known.
    pub exact: Option<String>,
    /// The line to recommend after a slip of format. It is always a legal play with its true score.
    pub advice: Option<String>,
}

pub fn judge(hand: Option<Hand>, claim: &Claim) -> Assessment {
    let (mut faults, mut play, mut advice) = (Vec::new(), None, None);
    match (hand, claim) {
        (None, Claim::Invalid) => advice = Some(claim.exact()),
        (None, Claim::Play(_)) => faults.push(ACCEPTED_INVALID.fault("this input is not a hand")),
        (Some(_), Claim::Invalid) => faults.push(REJECTED_VALID.fault("this is a valid hand")),
        // With no dice there is no play to judge. That is reported as a fault of format.
        (Some(_), Claim::Play(claimed)) if claimed.lacks_dice() => {}
        (Some(hand), Claim::Play(claimed)) => match legal_play(hand, claimed) {
            Err(fault) => faults.push(fault),
            Ok(legal) => {
                faults.extend(wrong_score(claimed, legal));
                faults.extend(shortfall(hand, legal));
                let best = hand.answer();
                if claimed.would_beat(best.description(), best.score().into()) {
                    blame_only_the_score(&mut faults);
                }
                // Our reading of the rules decides which orders of a yum-yum's triples are allowed.
                // Any other legal play is allowed, so the slow search of all plays is spared.
                if legal.rule() != Rule::YumYum || hand.plays().contains(&legal) {
                    play = Some(legal);
                    advice = Some(legal.to_string());
                }
            }
        },
    }
    Assessment { faults, play, exact: Some(claim.exact()), advice }
}

pub fn wrong_score(claimed: &ClaimedPlay, play: Play) -> Option<Fault> {
    let score = claimed.score?;
    if score == i64::from(play.score()) {
        return None;
    }
    let (description, arithmetic) = (play.description(), play.arithmetic());
    Some(WRONG_SCORE.fault(format!("{description} scores {arithmetic}, not {score}")))
}

/// For a play that wins by the score that it claims. If that score is wrong, it explains the
/// choice, and the program may well know the better play.
pub fn blame_only_the_score(faults: &mut Vec<Fault>) {
    if faults.iter().any(|fault| fault.cause == WRONG_SCORE) {
        // Causes are compared by name, because `--against` gives one of them another description.
        faults.retain(|fault| ![NOT_BEST.name, TIE_BREAK.name].contains(&fault.cause.name));
    }
}

/// Why a legal play is not the best one, or `None` if it is.
fn shortfall(hand: Hand, play: Play) -> Option<Fault> {
    let answer = hand.answer();
    let (best, best_score, score) = (answer.description(), answer.score(), play.score());
    let (other_order, ours) = match TRIPLE_ORDER {
        TripleOrder::Either => (TripleOrder::SmallestDieFirst, "either triple may come first"),
        TripleOrder::SmallestDieFirst => (TripleOrder::Either, "the smallest die comes first"),
    };
    if play.description() == best {
        None
    } else if score == best_score {
        Some(TIE_BREAK.fault(format!("{best} also scores {score}, and comes first alphabetically")))
    } else if play.rule() == Rule::YumYum && hand.plays_by(other_order)[0] == play {
        let detail = format!("{best} scores {best_score}; by our reading of the rules, {ours}");
        Some(cause::TRIPLE_ORDER.fault(detail))
    } else {
        Some(NOT_BEST.fault(format!("missed {best}, which scores {best_score}, against {score}")))
    }
}
