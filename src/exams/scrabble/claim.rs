//! Finds the three sentences that the assignment fixes among all that a program printed: the best
//! word, no word, and the invalid file. Prompts and any other text are ignored.

use std::{cmp::Reverse, ops::Range};

use crate::scrabble::sentence::{BAD_FILE, NO_WORD, sentence};

/// How the sentences end. Text after one of these is read apart, even on the same line.
const ENDINGS: [&str; 3] = ["points.", "tiles.", "file."];

/// `T` is what is left of "can't" once it is split into words.
const NEGATIVES: [&str; 5] = ["NO", "NOT", "CANNOT", "T", "UNABLE"];

/// What a sentence says, apart from how it was written.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    BadFile,
    NoWord,
    Word(String, i64),
}

impl Statement {
    /// The sentence in the exact format, with its line end.
    pub fn exact(&self) -> String {
        match self {
            Self::BadFile => BAD_FILE.to_owned(),
            Self::NoWord => NO_WORD.to_owned(),
            Self::Word(word, points) => sentence(word, points),
        }
    }
}

/// One of the sentences, or a near miss of one.
pub struct Sentence {
    pub claim: Statement,
    /// Where it is in the output, without its line end. A near miss includes any prompt before it.
    pub span: Range<usize>,
    pub is_exact: bool,
    /// How many words of the exact sentence it has.
    likeness: usize,
}

/// The exact sentences in the output, and as many near misses as it takes to make `due` of them.
///
/// So a greeting or a debugging line that resembles a sentence counts only where one is missing.
pub fn sentences(output: &[u8], due: usize) -> Vec<Sentence> {
    let (mut chosen, mut near_misses): (Vec<_>, Vec<_>) =
        candidates(output).partition(|found| found.is_exact);
    // A prompt may well mention an invalid file. If the program went on to answer, it was a prompt.
    let is_refusal = |found: &Sentence| found.claim == Statement::BadFile;
    let last_answer = chosen.iter().chain(&near_misses).filter(|found| !is_refusal(found));
    let last_answer = last_answer.map(|found| found.span.start).max();
    near_misses.retain(|found| !is_refusal(found) || last_answer < Some(found.span.start));

    near_misses.sort_by_key(|found| Reverse((found.likeness, found.span.start)));
    near_misses.truncate(due.saturating_sub(chosen.len()));
    chosen.extend(near_misses);
    chosen.sort_by_key(|found| found.span.start);
    chosen
}

/// Where the output has words about an invalid file that are not the exact sentence.
pub fn loose_refusals(output: &[u8]) -> impl Iterator<Item = Range<usize>> {
    candidates(output)
        .filter(|found| found.claim == Statement::BadFile && !found.is_exact)
        .map(|found| found.span)
}

/// Every sentence and every near miss in the output, in order.
fn candidates(output: &[u8]) -> impl Iterator<Item = Sentence> {
    pieces(output).into_iter().filter_map(|span| Sentence::read(output, span))
}

/// Cuts the output into stretches that hold at most one sentence each, at their end.
fn pieces(output: &[u8]) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (index, &byte) in output.iter().enumerate() {
        let so_far = &output[start..=index];
        if byte == b'\n' || byte == b'\r' {
            pieces.push(start..index);
            start = index + 1;
        } else if ENDINGS.iter().any(|ending| so_far.ends_with(ending.as_bytes())) {
            pieces.push(start..index + 1);
            start = index + 1;
        }
    }
    pieces.push(start..output.len());
    pieces
}

impl Sentence {
    fn read(output: &[u8], mut span: Range<usize>) -> Option<Self> {
        let text = String::from_utf8_lossy(&output[span.clone()]);
        let is_exact = |claim: &Statement| text.ends_with(claim.exact().trim_end());
        // The exact forms come first, so that nothing in a prompt can change how they are read.
        let exact = [Some(Statement::BadFile), Some(Statement::NoWord), word_in_exact_form(&text)];
        let claim = exact.into_iter().flatten().find(is_exact).or_else(|| near_miss(&text))?;

        let (is_exact, sentence) = (is_exact(&claim), claim.exact());
        if is_exact {
            // Bytes that are not UTF-8 have another length in `text`, so stay within the piece.
            span.start = span.end.saturating_sub(sentence.trim_end().len()).max(span.start);
        }
        let has = |wanted: &&str| words(&text).any(|word| word.eq_ignore_ascii_case(wanted));
        let likeness = words(&sentence).filter(has).count();
        Some(Self { claim, span, is_exact, likeness })
    }
}

/// The word and the points, if `text` ends in `… is WORD which earns N points.`
fn word_in_exact_form(text: &str) -> Option<Statement> {
    let mut from_end = text.rsplit(' ');
    let points = from_end.nth(1)?.parse().ok()?;
    Some(Statement::Word(from_end.nth(2)?.to_ascii_uppercase(), points))
}

/// What `text` claims, if it reads like one of the sentences in other words.
fn near_miss(text: &str) -> Option<Statement> {
    // A prompt may use any of the words below: "Dictionary file (no spaces):".
    if text.trim_end().ends_with([':', '?']) {
        return None;
    }
    let capitals = text.to_ascii_uppercase();
    let says = |wanted: &[&str]| words(&capitals).any(|word| wanted.contains(&word));
    if says(&["BEST", "EARNS", "POINTS", "WORTH", "SCORE", "SCORES"])
        && let Some(claim) = word_and_points(text)
    {
        Some(claim)
    } else if says(&["INVALID"]) {
        Some(Statement::BadFile)
    } else if says(&NEGATIVES) && says(&["WORD", "WORDS"]) {
        Some(Statement::NoWord)
    } else if says(&["FILE", "DICTIONARY"]) && (says(&NEGATIVES) || says(&["ERROR", "FAILED"])) {
        Some(Statement::BadFile)
    } else {
        None
    }
}

/// The word that `text` plays, and its points. That word is the last in capitals before a number.
/// If capitals do not single it out, it stands before "which", or after "is" or "word".
fn word_and_points(text: &str) -> Option<Statement> {
    let all: Vec<_> = words(text).collect();
    let before_points = &all[..all.iter().rposition(|word| word.parse::<i64>().is_ok())?];
    let last = |wanted| before_points.iter().rposition(|word| word.eq_ignore_ascii_case(wanted));
    let is_in_capitals =
        |word: &&str| word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase());
    let index = match before_points.iter().rposition(is_in_capitals) {
        Some(index) if text.contains(char::is_lowercase) => index,
        // "which is worth" may follow the word, so "which" is the surer sign.
        _ => match last("which") {
            Some(which) => which.checked_sub(1)?,
            None => last("is").or(last("word"))? + 1,
        },
    };
    let points = all[index + 1..].iter().find_map(|word| word.parse().ok())?;
    Some(Statement::Word(all[index].to_ascii_uppercase(), points))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '-').filter(|word| !matches!(*word, "" | "-"))
}
