//! Finds the answer among whatever else was printed, and reads it leniently.
//!
//! Every attempt looks at a bounded window, so the time is linear in the output.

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
    /// It begins as an answer should, so it is unlikely to be a prompt or a debug line.
    pub labelled: bool,
}

/// The likeliest answer. A right one that comes last is taken at its word. Otherwise one that
/// begins its line beats one that a debugging line quotes, then a right one wins, then the last.
/// `yum_yum` is what that rule is called in the output.
pub fn find_answer(output: &[u8], expected: &str, yum_yum: &str) -> Option<Found> {
    let mut play_end = 0;
    let candidates = (0..output.len()).filter_map(|start| {
        if start < play_end || !output[start].is_ascii_alphabetic() {
            return None;
        }
        let cursor = Cursor { text: &output[..output.len().min(start + WINDOW)], place: start };
        let play = read_play(cursor, yum_yum).inspect(|play| play_end = play.span.end);
        play.or_else(|| read_rejection(cursor))
    });
    let candidates: Vec<_> = candidates.collect();
    let last = candidates.iter().rfind(|found| found.labelled).map(|found| found.span.start);
    candidates.into_iter().max_by_key(|Found { claim, span, labelled }| {
        let is_right = claim.exact() == expected;
        let begins_line = output[..span.start].last().is_none_or(|byte| b"\r\n".contains(byte));
        (*labelled, is_right && last == Some(span.start), begins_line, is_right)
    })
}

fn read_rejection(mut cursor: Cursor<'_>) -> Option<Found> {
    let start = cursor.place;
    cursor.word("invalid")?;
    let mut in_full = Cursor { place: start, ..cursor };
    let labelled = INVALID_INPUT.trim_end_matches('.').split(' ').all(|word| {
        in_full.spaces();
        in_full.word(word).is_some()
    });
    let end = if labelled {
        in_full.closing_marks()
    } else {
        cursor.place + cursor.take(|_| true).trim_ascii_end().len()
    };
    Some(Found { claim: Claim::Invalid, span: start..end, labelled })
}

fn read_play(mut cursor: Cursor<'_>, yum_yum: &str) -> Option<Found> {
    let start = cursor.place;
    let labelled = cursor.word("rule").is_some();
    cursor.take(|byte| b" \t:".contains(&byte));
    let (family, size, alias) = read_name(&mut cursor, labelled, yum_yum)?;
    let numbers = read_numbers(&mut cursor);
    let (score, says_score) = read_score(&mut cursor);
    let plausible = match family {
        Family::Total => labelled || says_score,
        _ if alias.is_some() => numbers.len() == 6,
        _ => !numbers.is_empty() || labelled && says_score,
    };
    let claim = Claim::Play(ClaimedPlay::new(family, size, alias, numbers, score));
    plausible.then(|| Found { claim, span: start..cursor.closing_marks(), labelled })
}

/// The rule's family, its N, and the alias that stood in for its name.
fn read_name(
    cursor: &mut Cursor<'_>,
    labelled: bool,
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
    labelled.then(|| {
        (Family::YumYum, None, Some(String::from_utf8_lossy(alias.trim_ascii()).into_owned()))
    })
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
        // A closing bracket ends the dice unless another opens. With none, a dash does.
        let ended = gap.iter().any(|b| b")]".contains(b)) && !gap.iter().any(|b| b"([".contains(b))
            || !bracketed && gap.contains(&b'-');
        let Some(number) = ahead.number().filter(|_| !ended) else { break };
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
