//! Why a dialogue is wrong. Its answers are read leniently, and then judged apart from its format.

use crate::{
    cli::{
        cause::{Cause, EXTRA_TEXT, Fault, LINE_ENDING, MALFORMED, NO_OUTPUT, SPACING, tidy},
        marking::Judgement,
        scrabble::{
            dialogue::{ASK_COUNT, ASK_FILE, BAD_FILE, ask_rack},
            sentence::{NO_WORD, sentence},
        },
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

/// What a line means to say.
#[derive(PartialEq)]
enum Claim {
    BadFile,
    NoWord,
    Word(String, i64),
}

impl Claim {
    fn read(line: &str) -> Option<Self> {
        let line = line.to_ascii_uppercase();
        let tokens =
            line.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|t| !t.is_empty());
        let tokens: Vec<_> = tokens.collect();
        let says = |word| tokens.contains(&word);
        // The last, since a prompt with no line end puts its own "is" first.
        let word =
            tokens.iter().rposition(|&token| token == "IS").and_then(|is| tokens.get(is + 1..));
        match word.map(|rest| (rest.first(), rest.iter().find_map(|token| token.parse().ok()))) {
            Some((Some(&word), Some(points))) if says("BEST") || says("EARNS") => {
                Some(Self::Word(if word == "WHICH" { "" } else { word }.to_owned(), points))
            }
            _ if says("INVALID") || says("SORRY") && says("FILE") => Some(Self::BadFile),
            _ if (says("NOT") || says("CANNOT") || says("NO") || says("T"))
                && (says("WORD") || says("WORDS")) =>
            {
                Some(Self::NoWord)
            }
            _ => None,
        }
    }

    fn exact(&self) -> String {
        match self {
            Self::BadFile => BAD_FILE.to_owned(),
            Self::NoWord => NO_WORD.to_owned(),
            Self::Word(word, points) => sentence(word, points),
        }
    }
}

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
        // A program may list what it finds, so the answer to a prompt is the last claim after it.
        let replies = text
            .split("configuration ")
            .map(|part| Vec::from_iter(part.lines().filter_map(Claim::read)));
        let mut claims: Vec<_> = match Vec::from_iter(replies) {
            parts if parts.len() > 1 => {
                parts.into_iter().filter_map(|mut part| part.pop()).collect()
            }
            parts => parts.into_iter().flatten().collect(),
        };
        let refused = claims.contains(&Claim::BadFile);
        claims.truncate(self.racks.len());
        let mut faults = match self.list {
            None if refused => Vec::new(),
            None if claims.is_empty() && !text.contains(ASK_COUNT.trim_end()) => {
                return self.unanswered(&text);
            }
            None => vec![ACCEPTED_INVALID.fault("the file does not exist")],
            Some(_) if refused => vec![MISSED_WORD.fault("it called a good dictionary invalid")],
            Some(_) if claims.len() < self.racks.len() => return self.unanswered(&text),
            Some(list) => self
                .racks
                .iter()
                .zip(&claims)
                .flat_map(|(rack, claim)| logic(list, rack, claim))
                .collect(),
        };
        if refused {
            claims = vec![Claim::BadFile];
        }
        if !claims.is_empty() {
            faults.extend(format(&text, &transcript(&claims)));
        }
        tidy(&mut faults);
        Judgement { faults, answer: (!claims.is_empty()).then_some(0..0), is_understood: true }
    }

    fn unanswered(&self, text: &str) -> Judgement {
        let last = text.trim_end().lines().next_back().unwrap_or_default();
        let fault = if last.is_empty() || self.expected().lines().any(|line| line == last) {
            NO_OUTPUT.fault("it ended before its answer")
        } else {
            MALFORMED.fault(format!("\"{}\" cannot be read as an answer", excerpt(last)))
        };
        Judgement { faults: vec![fault], ..Judgement::default() }
    }
}

fn transcript(claims: &[Claim]) -> String {
    if claims == [Claim::BadFile] {
        return [ASK_FILE, BAD_FILE].concat();
    }
    let answers =
        (1..).zip(claims).map(|(number, claim): (u32, _)| ask_rack(number) + &claim.exact());
    [ASK_FILE, ASK_COUNT].concat() + &String::from_iter(answers)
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
    // An answer is shown by its pattern, as the claim itself may be impossible.
    let shown = |line: &str| match Claim::read(line) {
        Some(Claim::Word(..)) => quoted(sentence("WORD", "N").trim_end()),
        _ => quoted(line),
    };
    Some(match first_missing {
        _ if text == exact => return None,
        None if text.lines().count() > exact.lines().count() => {
            EXTRA_TEXT.fault("there are lines that are no part of the dialogue")
        }
        _ if same_without(&['\r', '\n']) => {
            LINE_ENDING.fault("every line must end in \\n, prompts too")
        }
        missing => {
            let cause = if same_without(&['\r', '\n', ' ', '\t']) { SPACING } else { MALFORMED };
            cause.fault(format!("a line must be exactly {}", shown(missing.unwrap_or_default())))
        }
    })
}
