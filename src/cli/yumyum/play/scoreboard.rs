//! The points and verdicts of a game so far, and the summary at its end.

use std::collections::BTreeMap;

use crate::{
    cli::style,
    exams::yumyum::referee::{self, Merit, Ruling},
    text::count,
    yumyum::Hand,
};

#[derive(Default)]
pub struct Scoreboard {
    rounds: u32,
    points: u64,
    perfect_points: u64,
    merits: BTreeMap<Merit, u32>,
    late: u32,
}

impl Scoreboard {
    /// There is no ruling if time ran out.
    pub fn add(&mut self, hand: Hand, ruling: Option<&Ruling>) {
        self.rounds += 1;
        self.perfect_points += u64::from(hand.answer().score());
        match ruling {
            Some(ruling) => {
                *self.merits.entry(ruling.merit).or_default() += 1;
                self.points += ruling.standing.map_or(0, |play| play.score().into());
            }
            None => self.late += 1,
        }
    }

    pub fn summary(&self) -> String {
        let Self { rounds, points, perfect_points, merits, late } = self;
        let rounds = count(rounds, "round");
        let headline =
            format!("In {rounds} you scored {points}, and the perfect player {perfect_points}.");
        let row = |name, rounds| format!("  {name:<13}{rounds}\n");
        let mut text = style::bold(headline) + "\n";
        for (&merit, rounds) in merits {
            text += &row(referee::name(merit), rounds);
        }
        if *late > 0 {
            text += &row("out of time", late);
        }
        text
    }
}
