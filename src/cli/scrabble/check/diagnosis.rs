//! Why a dialogue is wrong. Its answers are read leniently, and then judged apart from its format.

use super::claim::{Claim, transcript};
use crate::{
    cli::{
        cause::{Cause, EXTRA_TEXT, Fault, LINE_ENDING, MALFORMED, NO_OUTPUT, SPACING, tidy},
        marking::Judgement,
        scrabble::sentence::sentence,
    },
    scrabble::{Rack, WordList, points},
    text::{excerpt, quoted},
};

const NOT_A_WORD: Cause = Cause::new(8, "not-a-word", "the word is not in the dictionary");
const NOT_FROM_RACK: Cause = Cause::new(9, "not-from-rack", "the rack lacks tiles for the word");
const WRONG_SCORE: Cause = Cause::new(10, "wrong-score", "a word with the wrong points");
pub const NOT_BEST: Cause = Cause::new(11, "not-best", "another word scores more");
const MISSED_WORD: Cause = Cause::new(12, "missed-word", "found no word where there is one");
const ACCEPTED_INVALID: Cause = Cause::new(13, "accepted-invalid", "went on without a dictionary");

pub const LOGIC: [Cause; 6] =
    [NOT_A_WORD, NOT_FROM_RACK, WRONG_SCORE, NOT_BEST, MISSED_WORD, ACCEPTED_INVALID];

pub struct Dialogue<'a> {
    /// `None` if the file is missing.
    pub list: Option<&'a WordList>,
    pub racks: &'a [Rack],
}

impl Dialogue<'_> {
    pub fn expected(&self) -> String {
        let Some(list) = self.list else { return transcript(&[Claim::BadFile]) };
        let best = |rack| match list.plays(rack).first() {
            Some(play) => Claim::Word(play.to_string(), play.points().into()),
            None => Claim::NoWord,
        };
        transcript(&Vec::from_iter(self.racks.iter().map(best)))
    }

    pub fn judge(&self, output: &[u8]) -> Judgement {
        let text = String::from_utf8_lossy(output);
        let mut claims = Claim::all_in(&text);
        claims.truncate(self.racks.len());
        let is_refused = claims == [Claim::BadFile];
        let mut faults = match self.list {
            None if is_refused => Vec::new(),
            None if claims.is_empty() && !text.contains("configuration") => {
                return self.unanswered(&text);
            }
            None => {
                vec![ACCEPTED_INVALID.fault("the file does not exist, so it must say so and stop")]
            }
            Some(_) if is_refused => vec![MISSED_WORD.fault("it called a good dictionary invalid")],
            Some(_) if claims.len() < self.racks.len() => return self.unanswered(&text),
            Some(list) => self
                .racks
                .iter()
                .zip(&claims)
                .flat_map(|(rack, claim)| logic(list, rack, claim))
                .collect(),
        };
        // Where it should not have stopped, or should have, there is no format to speak of.
        if is_refused == self.list.is_none() {
            faults.extend(format(&text, &transcript(&claims)));
        }
        tidy(&mut faults);
        Judgement { faults, answer: (!claims.is_empty()).then_some(0..0), is_understood: true }
    }

    fn unanswered(&self, text: &str) -> Judgement {
        let known = self.expected() + &transcript(&Claim::all_in(text));
        let fault = match text.lines().map(str::trim).rfind(|line| !known.contains(line)) {
            Some(line) => {
                MALFORMED.fault(format!("\"{}\" cannot be read as an answer", excerpt(line)))
            }
            None => NO_OUTPUT.fault("it ended before its answer"),
        };
        Judgement { faults: vec![fault], ..Judgement::default() }
    }
}

fn logic(list: &WordList, rack: &Rack, claim: &Claim) -> Vec<Fault> {
    let plays = list.plays(rack);
    let best =
        plays.first().map(|best| format!("{rack} makes {best}, which scores {}", best.points()));
    let Claim::Word(word, claimed) = claim else {
        return Vec::from_iter(best.map(|best| MISSED_WORD.fault(best)));
    };
    let (shown, worth) = (excerpt(word), points(word).unwrap_or_default());
    let count = |text: &str, letter| text.matches(letter).count();
    let lacking = word.chars().find(|&letter| count(word, letter) > count(rack.as_str(), letter));
    let mut faults = Vec::new();
    if !list.contains(word) {
        faults.push(NOT_A_WORD.fault(format!("\"{shown}\" is not in the dictionary")));
    }
    faults.extend(lacking.map(|letter| {
        NOT_FROM_RACK
            .fault(format!("{rack} has too few of {} for {shown}", excerpt(letter.to_string())))
    }));
    if faults.is_empty() {
        if *claimed != i64::from(worth) {
            faults.push(WRONG_SCORE.fault(format!("{word} scores {worth}, not {claimed}")));
        }
        let better = best.filter(|_| plays[0].points() > worth);
        faults.extend(better.map(|best| NOT_BEST.fault(format!("{best}, against {worth}"))));
    }
    faults
}

/// How `text` differs from the same claims in the `exact` format.
fn format(text: &str, exact: &str) -> Option<Fault> {
    let without = |text: &str, marks: &[char]| text.replace(marks, "");
    let same_without = |marks: &[char]| without(text, marks) == without(exact, marks);
    let mut printed = text.lines();
    let first_missing = exact.lines().find(|&line| !printed.any(|other| other == line));
    let first_wrong = exact.lines().zip(text.lines()).find(|(right, line)| right != line);
    // An answer is shown by its pattern, as the claim itself may be impossible.
    let pattern = sentence("WORD", "N");
    let shown =
        |line: &str| quoted(if line.ends_with("points.") { pattern.trim_end() } else { line });
    Some(match first_missing {
        _ if text == exact => return None,
        None if text.lines().count() > exact.lines().count() => {
            EXTRA_TEXT.fault("there are lines that are no part of the dialogue")
        }
        _ if same_without(&['\r', '\n']) => {
            LINE_ENDING.fault("every line must end in \\n, prompts too")
        }
        missing => {
            let is_aligned = text.lines().count() == exact.lines().count();
            let line = first_wrong.filter(|_| is_aligned).map(|(right, _)| right).or(missing);
            let cause = if same_without(&['\r', '\n', ' ', '\t']) { SPACING } else { MALFORMED };
            cause.fault(format!("a line must be exactly {}", shown(line.unwrap_or_default())))
        }
    })
}
