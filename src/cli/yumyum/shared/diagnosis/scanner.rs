//! Finds the answer among whatever else was printed, and reads it leniently.
//!
//! Each attempt reads only a short stretch of the output, so the time is linear in its length.

use std::ops::Range;

use super::{
    claim::{Claim, ClaimedPlay},
    cursor::Cursor,
};
use crate::yumyum::{INVALID_INPUT, rules::Family};

/// Longer than any answer, however loosely it is spaced.
const WINDOW: usize = 160;

pub struct Found {
    pub claim: Claim,
    pub span: Range<usize>,
    /// It begins with "Rule" or is the whole invalid line, so it is unlikely to be a prompt.
    pub is_labelled: bool,
    /// A later line gives a different answer.
    pub is_contradicted: bool,
}

/// The likeliest answer in the output. `yum_yum` is what that rule is called there.
///
/// In order of weight, an answer is preferred if it is labelled; if it is right and is the last;
/// if it begins its line, unlike one that a debugging line quotes; if it is right; and if it is
/// later.
pub fn find_answer(output: &[u8], expected: &str, yum_yum: &str) -> Option<Found> {
    let mut candidates = all_answers(output, yum_yum);
    let begins_line =
        |found: &Found| output[..found.span.start].last().is_none_or(|byte| b"\r\n".contains(byte));
    let last = candidates.iter().rposition(|found| found.is_labelled);
    let (likeliest, _) = candidates.iter().enumerate().max_by_key(|&(index, found)| {
        let is_right = found.claim.exact() == expected;
        (found.is_labelled, is_right && last == Some(index), begins_line(found), is_right)
    })?;
    let later = candidates.split_off(likeliest + 1);
    let mut found = candidates.pop()?;
    found.is_contradicted = later.iter().any(|other| {
        other.is_labelled && begins_line(other) && other.claim.exact() != found.claim.exact()
    });
    Some(found)
}

/// Everything that can be read as an answer, in order.
fn all_answers(output: &[u8], yum_yum: &str) -> Vec<Found> {
    let (mut answers, mut play_end) = (Vec::new(), 0);
    for start in 0..output.len() {
        if start < play_end || !output[start].is_ascii_alphabetic() {
            continue;
        }
        let cursor = Cursor { text: &output[..output.len().min(start + WINDOW)], place: start };
        if let Some(play) = read_play(cursor, yum_yum) {
            play_end = play.span.end;
            answers.push(play);
        } else {
            answers.extend(read_rejection(cursor));
        }
    }
    answers
}

/// Reads the invalid line, or any other text that begins with "invalid".
fn read_rejection(mut cursor: Cursor<'_>) -> Option<Found> {
    let start = cursor.place;
    cursor.word("invalid")?;
    let mut in_full = Cursor { place: start, ..cursor };
    let is_labelled = INVALID_INPUT.trim_end_matches('.').split(' ').all(|word| {
        in_full.spaces();
        in_full.word(word).is_some()
    });
    let end = if is_labelled {
        in_full.closing_marks()
    } else {
        cursor.place + cursor.take(|_| true).trim_ascii_end().len()
    };
    Some(Found { claim: Claim::Invalid, span: start..end, is_labelled, is_contradicted: false })
}

fn read_play(mut cursor: Cursor<'_>, yum_yum: &str) -> Option<Found> {
    let start = cursor.place;
    let is_labelled = cursor.word("rule").is_some();
    cursor.take(|byte| b" \t:".contains(&byte));
    let (family, size, alias) = read_name(&mut cursor, is_labelled, yum_yum)?;
    let numbers = read_numbers(&mut cursor);
    let (score, says_score) = read_score(&mut cursor);
    let is_plausible = match family {
        Family::Total => is_labelled || says_score,
        _ if alias.is_some() => numbers.len() == 6,
        _ => !numbers.is_empty() || is_labelled && says_score,
    };
    let claim = Claim::Play(ClaimedPlay::new(family, size, alias, numbers, score));
    let span = start..cursor.closing_marks();
    if is_plausible {
        Some(Found { claim, span, is_labelled, is_contradicted: false })
    } else {
        None
    }
}

/// The rule's family, its N, and the alias that stood in for its name.
fn read_name(
    cursor: &mut Cursor<'_>,
    is_labelled: bool,
    yum_yum: &str,
) -> Option<(Family, Option<u32>, Option<String>)> {
    if cursor.whole_word(yum_yum).is_some() {
        return Some((Family::YumYum, None, None));
    }
    if cursor.word("total").is_some() {
        return Some((Family::Total, None, None));
    }
    for (word, family) in
        [("match", Family::Match), ("sequence", Family::Sequence), ("sum", Family::Sum)]
    {
        if cursor.whole_word(word).is_some() {
            cursor.take(|byte| b" \t-_".contains(&byte));
            return Some((family, cursor.number(), None));
        }
    }
    // Any other name before six dice is taken for another year's name of the yum-yum rule.
    let alias = cursor.take(|byte| byte.is_ascii_alphabetic() || b" -_".contains(&byte));
    let alias = String::from_utf8_lossy(alias.trim_ascii()).into_owned();
    if is_labelled { Some((Family::YumYum, None, Some(alias))) } else { None }
}

/// The dice of a description, with the result of each sum last.
fn read_numbers(cursor: &mut Cursor<'_>) -> Vec<u32> {
    let mut ahead = *cursor;
    ahead.spaces();
    let bracketed = ahead.word("(").or_else(|| ahead.word("[")).is_some();
    let (mut numbers, mut result, mut in_sum) = (Vec::new(), None, false);
    let mut last = ahead;
    loop {
        let gap = ahead.take(|byte| !byte.is_ascii_alphanumeric());
        // The dice end at a closing bracket, unless another opens. Without brackets, they end at a
        // dash.
        let ended = gap.iter().any(|b| b")]".contains(b)) && !gap.iter().any(|b| b"([".contains(b))
            || !bracketed && gap.contains(&b'-');
        if ended {
            break;
        }
        let Some(number) = ahead.number() else { break };
        // In `9=1+3+5` the result comes first, and is held back until its addends have been read.
        if gap.contains(&b'=') && !in_sum && ahead.next_is(b'+') {
            result = numbers.pop();
        } else if !gap.contains(&b'+') {
            numbers.extend(result.take());
        }
        in_sum = gap.contains(&b'+');
        numbers.push(number);
        last = ahead;
    }
    numbers.extend(result);
    if bracketed || !numbers.is_empty() {
        *cursor = last;
        last.take(|byte| b" \t,+".contains(&byte));
        if last.word(")").or_else(|| last.word("]")).is_some() {
            *cursor = last;
        }
    }
    numbers
}

/// The score, and whether the word "score" came before it.
fn read_score(cursor: &mut Cursor<'_>) -> (Option<i64>, bool) {
    let mut ahead = *cursor;
    ahead.take(|byte| !byte.is_ascii_alphanumeric());
    // Any one word may stand here: "points", or a misspelling.
    let word = ahead.take(|byte| byte.is_ascii_alphabetic());
    let says_score = word.to_ascii_lowercase().starts_with(b"score");
    if says_score {
        *cursor = ahead;
    }
    let negative = ahead.take(|byte| !byte.is_ascii_alphanumeric()).ends_with(b" -");
    let score = ahead.number().map(|score| {
        *cursor = ahead;
        if negative { -i64::from(score) } else { i64::from(score) }
    });
    (score, says_score)
}
