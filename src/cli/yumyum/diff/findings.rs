//! Collects the rows on which `diff` finds a difference, and sums up what they have in common.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
};

use anyhow::Result;

use crate::{
    cli::{Status, output, style},
    exams::yumyum::diagnosis::cause::TRIPLE_ORDER,
    marking::cause::{Cause, Fault, by_frequency, expected_and_actual},
    text::count,
    yumyum::{Hand, rules::TripleOrder},
};

#[derive(Default)]
pub struct Findings {
    pub rows: usize,
    /// For each cause, the hands that have it, each with any habit that its fault shows,
    /// such as "prints a prompt".
    pub causes: BTreeMap<Cause, Vec<(Hand, Option<String>)>>,
}

impl Findings {
    pub fn add(&mut self, hand: Hand, faults: &[Fault]) {
        self.rows += 1;
        for fault in faults {
            self.causes.entry(fault.cause).or_default().push((hand, fault.habit.clone()));
        }
    }

    /// What the other player or table does differently, such as "prints a prompt".
    pub fn conclusions(&self) -> Vec<String> {
        let mut conclusions = Vec::new();
        for rows in self.causes.values() {
            let habits = by_frequency(rows.iter().filter_map(|(_, habit)| habit.as_ref()));
            // A habit is reported if it is repeated, and explains most of the rows of its cause.
            if let Some(&(habit, times)) = habits.first()
                && times > 1
                && 2 * times > rows.len()
            {
                conclusions.push(habit.clone());
            }
        }
        conclusions.extend(self.other_triple_order());
        conclusions
    }

    /// A conclusion if the triple order differs on every hand where it can, and on no other.
    fn other_triple_order(&self) -> Option<String> {
        let mut hands = Vec::from_iter(self.causes.get(&TRIPLE_ORDER)?.iter().map(|row| row.0));
        hands.sort_unstable();
        let is_disputed = |hand: &Hand| {
            hand.plays_by(TripleOrder::Either)[0] != hand.plays_by(TripleOrder::SmallestDieFirst)[0]
        };
        if !Hand::all().filter(is_disputed).eq(hands.iter().copied()) {
            return None;
        }
        let packed = Vec::from_iter(hands.iter().map(|hand| hand.packed()));
        let rows: String = packed.chunks(10).map(|row| format!("\n  {}", row.join(" "))).collect();
        let these = count(hands.len(), "hand");
        Some(format!("takes the other triple order, on exactly these {these}:{rows}"))
    }
}

/// One row that differs, with its faults. The caller quotes `actual`.
pub fn describe_row(place: &str, expected: &str, actual: &str, faults: &[Fault]) -> String {
    let mut text = style::bold(format_args!("{place} differs")) + "\n";
    text += &expected_and_actual(expected, actual);
    text.extend(faults.iter().map(|fault| format!("  {}: {}\n", fault.cause.name, fault.detail)));
    text
}

/// Says that there is no difference, but only at a terminal. Scripts get silence, as from diff(1).
pub fn agree() -> Result<Status> {
    if io::stdout().is_terminal() {
        output::print_styled(&format!("All {} rows agree.\n", Hand::COUNT))?;
    }
    Ok(Status::Success)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marking::cause::MALFORMED;

    /// The conclusions from rows of one cause, of which `with_habit` share a habit.
    fn conclusions(with_habit: usize, without: usize) -> Vec<String> {
        let mut findings = Findings::default();
        for (row, hand) in Hand::all().take(with_habit + without).enumerate() {
            let habit = (row < with_habit).then(|| "prints a prompt".to_owned());
            findings.add(hand, &[Fault { habit, ..MALFORMED.fault("detail") }]);
        }
        findings.conclusions()
    }

    #[test]
    fn a_habit_is_repeated_and_shared_by_over_half_of_the_rows_of_its_cause() {
        for (with_habit, without) in [(2, 0), (2, 1), (3, 2)] {
            assert_eq!(conclusions(with_habit, without), ["prints a prompt"]);
        }
        for (with_habit, without) in [(1, 0), (2, 2), (2, 3), (3, 3)] {
            assert!(conclusions(with_habit, without).is_empty(), "{with_habit} and {without}");
        }
    }
}
