//! Works out why a Yum-Yum answer is wrong, for `check`, `diff`, `play` and `judge`.
//!
//! The answer is first read leniently. Its format and its logic are then judged apart, so that
//! a fault in one never hides a fault in the other.

pub mod cause;
mod claim;
mod course;
mod course_table;
mod cursor;
mod format;
mod legality;
mod logic;
mod rule_name;
mod scanner;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, ops::Range};

use crate::{
    marking::cause::{Fault, MALFORMED, NO_OUTPUT, tidy},
    text::quoted,
    yumyum::{Hand, INVALID_INPUT, Play, Rule, naming::Naming},
};
#[cfg(unix)]
use claim::Claim;
use course::Course;
use course_table::{TableError, TableLine};
use scanner::FoundAnswer;

/// All that is wrong with one answer.
#[derive(Default)]
pub struct Diagnosis {
    /// At most one for each cause, in the order of the causes. Empty if the answer is right.
    pub faults: Vec<Fault>,
    /// Where the answer is, if anything could be read as one.
    pub answer: Option<Range<usize>>,
    /// Whether the answer has its dice and its score, and no later answer contradicts it.
    pub is_understood: bool,
    /// The play that was meant, if it is legal.
    pub play: Option<Play>,
}

/// The right answers: ours, or those of a course's own table.
///
/// Players may have another name for the yum-yum rule. All text that the key takes or returns has
/// that name, and the key translates, so that the modules that judge know only the usual one.
///
/// In its methods, a hand of `None` stands for invalid input.
#[derive(Default)]
pub struct AnswerKey {
    naming: Naming,
    course: Option<Course>,
}

impl AnswerKey {
    pub const fn ours(naming: Naming) -> Self {
        Self { naming, course: None }
    }

    /// A key with the answers of a course's table, and with the table's own name for the yum-yum
    /// rule if it has one.
    pub fn replaced_by(self, table: impl Iterator<Item = TableLine>) -> Result<Self, TableError> {
        let (rows, their_naming) = course_table::read(table)?;
        Ok(Self { naming: their_naming.unwrap_or(self.naming), course: Some(Course::new(rows)) })
    }

    pub const fn is_from_table(&self) -> bool {
        self.course.is_some()
    }

    /// The right line, without its line end.
    pub fn expected(&self, hand: Option<Hand>) -> Cow<'_, str> {
        self.naming.rename(self.usual_line(hand))
    }

    pub fn name_of(&self, rule: Rule) -> &str {
        self.naming.name(rule)
    }

    pub const fn naming(&self) -> &Naming {
        &self.naming
    }

    /// The rule that wins.
    pub fn rule(&self, hand: Hand) -> Rule {
        if let Some(course) = &self.course
            && let Some(rule) = course.rule(hand)
        {
            rule
        } else {
            hand.answer().rule()
        }
    }

    /// Judges all that a program printed.
    pub fn diagnose(&self, hand: Option<Hand>, output: &[u8]) -> Diagnosis {
        let name = self.name_of(Rule::YumYum);
        let Some(found) = scanner::find_answer(output, self.usual_line(hand), name) else {
            let fault = match output.trim_ascii() {
                _ if output.is_empty() => NO_OUTPUT.fault("the program printed nothing"),
                [] => NO_OUTPUT.fault("there is only white space"),
                _ => MALFORMED.fault("nothing here can be read as an answer"),
            };
            return Diagnosis { faults: vec![fault], ..Diagnosis::default() };
        };
        let logic::Assessment { mut faults, play, exact, advice } = match (&self.course, hand) {
            (Some(course), Some(hand)) if course.differs() => course.judge(hand, &found.claim),
            _ => logic::judge(hand, &found.claim),
        };
        let written = &output[found.span.clone()];
        if let Some(exact) = exact {
            let exact = self.naming.rename(&exact);
            faults.extend(format::of_answer(written, &exact, &found.claim, advice));
        }
        // The faults so far are all in our own words. Those added below quote the player.
        for fault in &mut faults {
            fault.detail = self.naming.rename(&fault.detail).into_owned();
        }
        // `tidy` keeps the first fault of each cause, and a wrong name is the one to tell.
        if let Some(fault) = self.misnaming(&found, written).or_else(|| misspelling(&found)) {
            faults.insert(0, fault);
        }
        faults.extend(format::around_answer(output, found.span.clone()));
        let expected = self.expected(hand);
        // A course's table may have a format of its own. Then only the table's line is right.
        if faults.is_empty() && written != expected.as_bytes() {
            faults.push(MALFORMED.fault(format!("the table has {}", quoted(&*expected))));
        }
        tidy(&mut faults);
        let is_understood = found.claim.is_complete() && !found.is_contradicted;
        Diagnosis { faults, answer: Some(found.span), is_understood, play }
    }

    /// Judges an answer that comes without a line end: a cell of a table, or a player's claim.
    pub fn diagnose_line(&self, hand: Hand, line: &[u8]) -> Diagnosis {
        self.diagnose(Some(hand), &[line, b"\n"].concat())
    }

    /// The right line, with the yum-yum rule under its usual name.
    fn usual_line(&self, hand: Option<Hand>) -> &str {
        match (&self.course, hand) {
            (_, None) => INVALID_INPUT,
            (None, Some(hand)) => hand.answer().as_str(),
            (Some(course), Some(hand)) => course.line(hand),
        }
    }

    /// The fault of calling the yum-yum rule by another name.
    fn misnaming(&self, found: &FoundAnswer, written: &[u8]) -> Option<Fault> {
        let alias = found.claim.alias()?;
        let name = self.name_of(Rule::YumYum);
        let detail = format!("the rule is {name}, not {}", quoted(alias));
        // `--rule-name` is suggested if it would put the line right, and no table has set the name.
        let is_only_the_name = self.course.is_none()
            && alias.parse().is_ok_and(|theirs: Naming| {
                theirs.rename(&found.claim.exact()).as_bytes() == written
            });
        let mut fault = MALFORMED.fault(detail);
        if is_only_the_name {
            fault.habit = Some(format!("calls the rule {alias}; add --rule-name {alias}"));
        }
        Some(fault)
    }
}

/// What marking needs beyond a diagnosis.
#[cfg(unix)]
impl AnswerKey {
    /// Where `text` has anything that reads as an answer.
    pub fn find_answer(&self, text: &[u8]) -> Option<Range<usize>> {
        Some(scanner::find_answer(text, "", self.name_of(Rule::YumYum))?.span)
    }

    /// The rule that `answer` names, whether or not its play is legal.
    pub fn rule_claimed(&self, answer: &[u8]) -> Option<Rule> {
        scanner::find_answer(answer, "", self.name_of(Rule::YumYum))?.claim.rule()
    }

    /// Whether another play scores as much as the right one.
    pub fn is_tied(&self, hand: Hand) -> bool {
        let right =
            scanner::find_answer(self.usual_line(Some(hand)).as_bytes(), "", Rule::YumYum.name());
        let Some(FoundAnswer { claim: Claim::Play(right), .. }) = right else { return false };
        hand.plays().iter().any(|play| {
            Some(play.score().into()) == right.score && play.description() != right.description()
        })
    }
}

fn misspelling(found: &FoundAnswer) -> Option<Fault> {
    let (written, right) = found.misspelling.as_ref()?;
    let (written, right) = (quoted(written), quoted(right));
    Some(Fault {
        habit: Some(format!("spells {right} as {written}")),
        ..MALFORMED.fault(format!("the rule's name has {written} for {right}"))
    })
}
