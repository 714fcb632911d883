//! `yumyum judge`: referees a round played on paper.

use std::ffi::OsString;

use anyhow::Result;

use super::typed_hand::{self, Order, TypedHand};
use crate::{
    cli::{Status, style},
    exams::yumyum::{
        diagnosis::AnswerKey,
        referee::{self, Ruling, winning_play},
    },
    text::{list, quoted_start},
    yumyum::Hand,
};

/// Referee a round played on paper
///
/// The highest claim that is written correctly wins. Equal scores go to the alphabetically
/// first play, and identical claims share the win.
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  yumyum judge 134579 --claim 'Rule total - score 29.' \\
                      --claim 'Rule sum-2(4+5=9) - score 35.'")]
pub struct Arguments {
    #[command(flatten)]
    typed: TypedHand,
    /// What one player wrote; repeat it for each player
    #[arg(long = "claim", value_name = "TEXT", required = true)]
    claims: Vec<OsString>,
}

pub fn run(
    Arguments { typed, claims }: &Arguments,
    order: Order,
    key: &AnswerKey,
) -> Result<Status> {
    typed_hand::report_on(&typed.hand, order.or(typed.order), key.naming(), |hand| {
        report(hand, claims, key)
    })
}

fn report(hand: Hand, claims: &[OsString], key: &AnswerKey) -> String {
    let claims = claims.iter().map(|claim| claim.as_encoded_bytes());
    let rulings: Vec<_> = claims.clone().map(|claim| Ruling::on(hand, claim, key)).collect();
    let mut text = String::new();
    for (number, (claim, ruling)) in (1..).zip(claims.zip(&rulings)) {
        text += &format!("Claim {number}: {}\n", quoted_start(claim, claim.len()));
        text += &referee::describe(ruling);
    }
    format!("{text}\n{}\n{}", style::bold(outcome(&rulings)), referee::perfect_play(hand, key))
}

/// Who wins, and with how many points.
fn outcome(rulings: &[Ruling]) -> String {
    let Some(best) = winning_play(rulings) else {
        return "No claim stands, so there is no winner.".to_owned();
    };
    let winners = (1..).zip(rulings).filter(|(_, ruling)| ruling.standing == Some(best));
    let winners: Vec<_> = winners.map(|(number, _)| number.to_string()).collect();
    let who = match &winners[..] {
        [only] => format!("Claim {only} wins"),
        several => format!("Claims {} share the win", list(several)),
    };
    let mut standing = rulings.iter().filter_map(|ruling| ruling.standing);
    let tied = standing.any(|play| play != best && play.score() == best.score());
    let how = if tied { ", by the alphabetical tie-break" } else { "" };
    format!("{who} with {} points{how}.", best.score())
}
