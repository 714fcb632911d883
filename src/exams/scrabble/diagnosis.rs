//! Works out why a Scrabble program's answers are wrong.
//!
//! An answer's word and its format are judged apart, so that a fault in one never hides the other.

use std::ops::Range;

use super::claim::{Sentence, Statement, loose_refusals, sentences};
use crate::{
    exams::without_spaces,
    marking::{
        Focus, Judgement,
        cause::{Cause, EXTRA_TEXT, Fault, LINE_ENDING, MALFORMED, NO_OUTPUT, SPACING, tidy},
    },
    scrabble::{
        Lexicon, Move,
        sentence::{ASK_COUNT, ASK_FILE, ask_rack, sentence},
    },
    text::{count, excerpt, quoted},
};

const NOT_A_WORD: Cause = Cause::new(8, "not-a-word", "the word is not in the dictionary");
const NOT_FROM_RACK: Cause = Cause::new(9, "not-from-rack", "the rack lacks tiles for the word");
const WRONG_SCORE: Cause = Cause::new(10, "wrong-score", "a word with the wrong points");
pub const NOT_BEST: Cause = Cause::new(11, "not-best", "another word scores more");
const MISSED_WORD: Cause = Cause::new(12, "missed-word", "found no word where there is one");
const ACCEPTED_INVALID: Cause = Cause::new(13, "accepted-invalid", "went on without a dictionary");

pub const LOGIC: [Cause; 6] =
    [NOT_A_WORD, NOT_FROM_RACK, WRONG_SCORE, NOT_BEST, MISSED_WORD, ACCEPTED_INVALID];

const FALSE_REFUSAL: &str = "it called a good dictionary invalid";
const ONLY_FIRST_RACK: &str = "answers only its first rack";
const STALE_WORD: &str = "repeats its word for an earlier rack, so reset the best word for each";

/// One case: a dictionary, and the racks to answer from it.
pub struct Dialogue<'a> {
    /// `None` if the dictionary file does not exist.
    pub list: Option<&'a Lexicon>,
    pub racks: &'a [&'a str],
}

impl Dialogue<'_> {
    /// All that the original program prints.
    pub fn expected(&self) -> String {
        self.transcript().0
    }

    /// The sentences of [`Self::expected`] that are judged.
    pub fn answers(&self) -> String {
        let (text, answers) = self.transcript();
        answers.into_iter().map(|answer| &text[answer]).collect()
    }

    /// The original program's output, and where each of its answers is in that.
    fn transcript(&self) -> (String, Vec<Range<usize>>) {
        let (mut text, mut answers) = (ASK_FILE.to_owned(), Vec::new());
        let mut add = |prompts: &str, claim: Statement| {
            text += prompts;
            let start = text.len();
            text += &claim.exact();
            answers.push(start..text.len());
        };
        match self.list {
            None => add("", Statement::BadFile),
            Some(list) => {
                for (number, rack) in (1_u32..).zip(self.racks) {
                    let opening = if number == 1 { ASK_COUNT } else { "" };
                    add(&format!("{opening}{}", ask_rack(number)), best_claim(list, rack));
                }
            }
        }
        (text, answers)
    }

    pub fn judge(&self, output: &[u8]) -> Judgement {
        let due = if self.list.is_some() { self.racks.len() } else { 1 };
        let found = sentences(output, due);
        let is_refusal = |sentence: &&Sentence| sentence.claim == Statement::BadFile;

        // A program that goes on when it should stop, or the reverse, has no format to judge.
        if self.list.is_none()
            && let Some(answer) = found.iter().find(|sentence| !is_refusal(sentence))
        {
            let detail = "the file does not exist, so it must say so and stop";
            return self.judgement(vec![ACCEPTED_INVALID.fault(detail)], 0, answer, output);
        }
        if self.list.is_some()
            && let Some(refusal) = found.last().filter(is_refusal)
            && found.len() <= due
        {
            return self.judgement(vec![MISSED_WORD.fault(FALSE_REFUSAL)], 0, refusal, output);
        }
        if found.len() < due {
            return self.unanswered(&found, output);
        }

        let answers = self.one_for_each(due, &found);
        let mut judgement = self.judge_answers(&answers, output);
        if found.len() > due {
            // Going on to give another answer is more than a slip of format.
            let from_first = found.iter().filter(|other| other.span.start >= answers[0].span.start);
            judgement.is_understood = without_repeats(from_first) == without_repeats(answers);
            if judgement.faults.is_empty()
                && let Some(focus) = &mut judgement.focus
            {
                focus.actual = found[0].span.start..output.len();
            }
            let detail = format!("it gave {}, not {due}", count(found.len(), "answer"));
            judgement.faults.push(EXTRA_TEXT.fault(detail));
        }
        tidy(&mut judgement.faults);
        judgement
    }

    /// Picks `due` of the sentences, in order. If there are too many, each rack gets the last that
    /// is right for it, so that a repeated answer is not taken for a wrong answer to the next rack.
    fn one_for_each<'s>(&self, due: usize, found: &'s [Sentence]) -> Vec<&'s Sentence> {
        let (mut answers, mut end) = (Vec::new(), found.len());
        for index in (0..due).rev() {
            let is_right =
                |&candidate: &usize| self.logic_faults(index, &found[candidate]).is_empty();
            end = (index..end).rfind(is_right).unwrap_or(end - 1);
            answers.insert(0, &found[end]);
        }
        answers
    }

    /// What is wrong with `answer` as the answer number `index`, whatever its format.
    fn logic_faults(&self, index: usize, answer: &Sentence) -> Vec<Fault> {
        match self.list {
            Some(list) => rack_faults(list, self.racks[index], &answer.claim),
            None => Vec::new(),
        }
    }

    /// Judges exactly as many answers as are due.
    fn judge_answers(&self, answers: &[&Sentence], output: &[u8]) -> Judgement {
        let (mut faults, mut first_faulty) = (Vec::new(), None);
        for (index, answer) in answers.iter().enumerate() {
            faults.extend(format_faults(answer, output));
            let is_repeat = answers[..index].iter().any(|earlier| earlier.claim == answer.claim);
            for mut fault in self.logic_faults(index, answer) {
                if is_repeat && fault.cause == NOT_FROM_RACK {
                    fault.detail += ", which was its word for an earlier rack";
                    fault.habit = Some(STALE_WORD.to_owned());
                }
                faults.push(fault);
            }
            if !faults.is_empty() {
                first_faulty.get_or_insert(index);
            }
        }
        let index = first_faulty.unwrap_or(0);
        self.judgement(faults, index, answers[index], output)
    }

    /// A judgement that shows `answer` beside the right answer number `index`.
    fn judgement(
        &self,
        faults: Vec<Fault>,
        index: usize,
        answer: &Sentence,
        output: &[u8],
    ) -> Judgement {
        let actual = answer.span.start..end_of_line(output, answer.span.end);
        let focus = Focus { expected: self.transcript().1.swap_remove(index), actual };
        let decoy = loose_refusals(output).find(|span| *span != answer.span);
        let answer = Some(answer.span.clone());
        Judgement { faults, answer, is_understood: true, decoy, focus: Some(focus) }
    }

    /// The judgement on an output that has only the answers `found`, which are too few.
    fn unanswered(&self, found: &[Sentence], output: &[u8]) -> Judgement {
        let detail = match (self.list, self.racks) {
            (None, _) => "nothing that it printed says that the file is invalid".to_owned(),
            (Some(_), [rack]) => format!("nothing that it printed is an answer for {rack}"),
            (Some(_), racks) => format!("it answered {} of {} racks", found.len(), racks.len()),
        };
        let rest = found.last().map_or(0, |last| end_of_line(output, last.span.end));
        let expected = self.transcript().1.swap_remove(found.len());
        let focus = Some(Focus { expected, actual: rest..output.len() });
        let habit = (found.len() == 1).then(|| ONLY_FIRST_RACK.to_owned());
        Judgement {
            faults: vec![Fault { habit, ..NO_OUTPUT.fault(detail) }],
            focus,
            ..Judgement::default()
        }
    }
}

fn without_repeats<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<&'a Statement> {
    let mut claims = Vec::from_iter(sentences.into_iter().map(|sentence| &sentence.claim));
    claims.dedup();
    claims
}

fn best_move(list: &Lexicon, rack: &str) -> Option<Move> {
    list.turn(rack).expect("the racks of the cases are valid").best()
}

fn best_claim(list: &Lexicon, rack: &str) -> Statement {
    match best_move(list, rack) {
        Some(best) => Statement::Word(best.to_string(), best.points().into()),
        None => Statement::NoWord,
    }
}

/// Where the line that includes byte `from` ends, after its `\n`.
fn end_of_line(output: &[u8], from: usize) -> usize {
    memchr::memchr(b'\n', &output[from..]).map_or(output.len(), |length| from + length + 1)
}

fn rack_faults(list: &Lexicon, rack: &str, claim: &Statement) -> Vec<Fault> {
    let best = best_move(list, rack).map(|best| {
        (best.points(), format!("{rack} makes {best}, which scores {}", best.points()))
    });
    let Statement::Word(word, claimed) = claim else {
        return match best {
            Some((_, best)) => vec![MISSED_WORD.fault(best)],
            None if *claim == Statement::NoWord => Vec::new(),
            None => vec![MISSED_WORD.fault(FALSE_REFUSAL)],
        };
    };
    let (shown, mut faults) = (excerpt(word), Vec::new());
    // `contains` ignores accents, but no word of these dictionaries has one.
    if !word.is_ascii() || !list.contains(word) {
        faults.push(NOT_A_WORD.fault(format!("\"{shown}\" is not in the dictionary")));
    }
    let is_lacking = |&letter: &char| word.matches(letter).count() > rack.matches(letter).count();
    if let Some(letter) = word.chars().find(is_lacking) {
        let letter = excerpt(letter.to_string());
        faults.push(NOT_FROM_RACK.fault(format!("{rack} has too few of {letter} for {shown}")));
    }
    // A word that cannot be played has no score to compare.
    if !faults.is_empty() {
        return faults;
    }
    let worth = list.tiles().points(word).unwrap_or_default();
    if *claimed != i64::from(worth) {
        faults.push(WRONG_SCORE.fault(format!("{word} scores {worth}, not {claimed}")));
    }
    // If its own points make the word a best one, they alone explain why it was chosen.
    if let Some((most, best)) = best
        && most > worth
        && i64::from(most) > *claimed
    {
        faults.push(NOT_BEST.fault(format!("{best}, against {worth}")));
    }
    faults
}

fn format_faults(answer: &Sentence, output: &[u8]) -> Vec<Fault> {
    let mut faults = Vec::new();
    if !answer.is_exact {
        let exact = without_spaces(answer.claim.exact().as_bytes());
        let is_spacing = without_spaces(&output[answer.span.clone()]).ends_with(&exact);
        // The program's own word and points may be wrong, so they are not recommended to it.
        let pattern = match &answer.claim {
            Statement::Word(..) => sentence("WORD", "N"),
            other => other.exact(),
        };
        let detail = format!("the sentence must be exactly {}", quoted(pattern.trim_end()));
        faults.push(if is_spacing { SPACING } else { MALFORMED }.fault(detail));
    }
    match &output[answer.span.end..end_of_line(output, answer.span.end)] {
        // The last sentence of all may lack its newline.
        b"" | b"\n" => {}
        [b'\r', ..] => faults.push(LINE_ENDING.fault("the line must end in \\n, without \\r")),
        rest if rest.trim_ascii().is_empty() => {
            faults.push(SPACING.fault("there is white space after the sentence"));
        }
        _ => faults.push(LINE_ENDING.fault("the sentence must be followed by \\n")),
    }
    faults
}
