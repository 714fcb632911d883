//! Why an answer is wrong. `check`, `diff`, `play` and `judge` all ask here.
//!
//! The answer is first read leniently. Its format and its logic are then judged apart, so that
//! a fault in one never hides a fault in the other.

pub mod cause;
mod claim;
mod course;
mod cursor;
mod format;
mod logic;
mod scanner;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, ops::Range};

use anyhow::Result;

use super::{naming::Naming, table_file::TableFile};
use crate::{
    cli::cause::{Fault, MALFORMED, NO_OUTPUT, tidy},
    text::quoted,
    yumyum::{Hand, INVALID_INPUT, Play, Rule},
};
use claim::Claim;
use course::Course;
use scanner::Found;

/// All that is wrong with one answer.
#[derive(Default)]
pub struct Diagnosis {
    /// At most one for each cause, in the order of the causes. None if the answer is right.
    pub faults: Vec<Fault>,
    /// Where the answer is, if anything could be read as one.
    pub answer: Option<Range<usize>>,
    /// Whether it said enough for its logic to be judged.
    pub is_understood: bool,
    /// The play that was meant, if it is legal.
    pub play: Option<Play>,
}

/// What is right: our table, or a course's own. A hand of `None` is input that is no hand.
#[derive(Default)]
pub struct AnswerKey {
    pub naming: Naming,
    course: Option<Course>,
}

impl AnswerKey {
    pub const fn ours(naming: Naming) -> Self {
        Self { naming, course: None }
    }

    /// If the table has its own name for the yum-yum rule, that replaces `naming`.
    pub fn of_course(table: &mut TableFile, mut naming: Naming) -> Result<Self> {
        let course = Some(Course::read(table, &mut naming)?);
        Ok(Self { naming, course })
    }

    /// The right line, without its line end.
    pub fn expected(&self, hand: Option<Hand>) -> Cow<'_, str> {
        self.naming.rename(self.usual_line(hand))
    }

    /// The rule that wins.
    pub fn rule(&self, hand: Hand) -> Rule {
        self.course.as_ref().and_then(|course| course.rule(hand)).unwrap_or(hand.answer().rule())
    }

    /// Judges all that a program printed.
    pub fn diagnose(&self, hand: Option<Hand>, output: &[u8]) -> Diagnosis {
        let name = self.naming.name(Rule::YumYum);
        let Some(found) = scanner::find_answer(output, self.usual_line(hand), name) else {
            let fault = match output.trim_ascii() {
                _ if output.is_empty() => NO_OUTPUT.fault("there is nothing"),
                [] => NO_OUTPUT.fault("there is only white space"),
                _ => MALFORMED.fault("nothing here can be read as an answer"),
            };
            return Diagnosis { faults: vec![fault], ..Diagnosis::default() };
        };
        let logic::Ruling { mut faults, play, exact, advice } = match (&self.course, hand) {
            (Some(course), Some(hand)) if course.differs() => course.judge(hand, &found.claim),
            _ => logic::judge(hand, &found.claim),
        };
        let written = &output[found.span.clone()];
        let exact = exact.as_deref().map(|exact| self.naming.rename(exact));
        faults.extend(
            exact.and_then(|exact| format::of_answer(written, &exact, &found.claim, advice)),
        );
        for fault in &mut faults {
            fault.detail = self.naming.rename(&fault.detail).into_owned();
        }
        faults.splice(0..0, self.misnaming(&found, written));
        faults.extend(format::round_answer(output, found.span.clone()));
        let expected = self.expected(hand);
        // A table may have a format of its own, of which no more is known than its lines.
        if faults.is_empty() && written != expected.as_bytes() {
            faults.push(MALFORMED.fault(format!("the table has {}", quoted(&*expected))));
        }
        tidy(&mut faults);
        let is_understood = !matches!(&found.claim, Claim::Play(play) if play.lacks_dice());
        Diagnosis { faults, answer: Some(found.span), is_understood, play }
    }

    /// Judges an answer that comes without a line end: a cell of a table, or a player's claim.
    pub fn diagnose_line(&self, hand: Hand, line: &[u8]) -> Diagnosis {
        self.diagnose(Some(hand), &[line, b"\n"].concat())
    }

    fn usual_line(&self, hand: Option<Hand>) -> &str {
        match (&self.course, hand) {
            (_, None) => INVALID_INPUT,
            (None, Some(hand)) => hand.answer().as_str(),
            (Some(course), Some(hand)) => course.line(hand),
        }
    }

    fn misnaming(&self, found: &Found, written: &[u8]) -> Option<Fault> {
        let alias = found.claim.alias()?;
        let name = self.naming.name(Rule::YumYum);
        let detail = format!("the rule is {name}, not {}", quoted(alias));
        // A course's table has settled the name.
        let is_all = self.course.is_none()
            && alias.parse().is_ok_and(|theirs: Naming| {
                theirs.rename(&found.claim.exact()).as_bytes() == written
            });
        let habit = is_all.then(|| format!("calls the rule {alias}; add --rule-name {alias}"));
        Some(Fault { habit, ..MALFORMED.fault(detail) })
    }
}
