//! `yumyum explain`: every legal play of a hand.

use anyhow::Result;

use super::typed_hand::{self, Order, TypedHand};
use crate::{
    cli::{Status, columns::aligned, style},
    yumyum::{Hand, Play, naming::Naming},
};

/// List every legal play of a hand, best first, with its arithmetic
#[derive(clap::Args)]
#[command(after_help = "Example:\n  yumyum explain 3 3 3 5 7 7")]
pub struct Arguments {
    #[command(flatten)]
    typed: TypedHand,
}

pub fn run(Arguments { typed }: &Arguments, order: Order, naming: &Naming) -> Result<Status> {
    typed_hand::report_on(&typed.hand, order.or(typed.order), naming, |hand| report(hand, naming))
}

fn report(hand: Hand, naming: &Naming) -> String {
    let plays = hand.plays();
    let mut rows = String::new();
    for (place, play) in plays.iter().enumerate() {
        let line = naming.rename(&play.to_string()).into_owned();
        let line = if place == 0 { style::bold(line) } else { line };
        rows += &format!("{line}\t{}\n", style::dim(play.arithmetic()));
    }
    let mut text = aligned(&rows);
    let best = plays[0];
    let rivals = plays[1..].iter().filter(|play| play.score() == best.score());
    let rivals: Vec<_> = rivals.map(Play::description).collect();
    if !rivals.is_empty() {
        text += &naming.rename(&format!(
            "\nThe tie-break decided: {} comes before {} alphabetically.\n",
            best.description(),
            rivals.join(" and ")
        ));
    }
    text
}
