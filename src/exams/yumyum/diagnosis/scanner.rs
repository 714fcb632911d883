//! Finds the answer among whatever else was printed, and reads it leniently.
//!
//! Each attempt reads only a short stretch of the output, so the time is linear in its length.

use std::ops::Range;

use super::{
    claim::{Claim, ClaimedPlay},
    cursor::OutputCursor,
    rule_name::{RuleName, read_name},
};
use crate::yumyum::{INVALID_INPUT, rules::Family};

/// Longer than any answer, however loosely it is spaced.
const WINDOW: usize = 160;

/// A stretch of the output, read as an answer.
pub struct FoundAnswer {
    pub claim: Claim,
    pub span: Range<usize>,
    /// Whether the text begins with "Rule" or is the whole invalid line, as a prompt seldom does.
    pub is_labelled: bool,
    /// A later line gives a different answer.
    pub is_contradicted: bool,
    /// A slip in the rule's name: the word as it was written, and as it should be.
    pub misspelling: Option<(String, &'static str)>,
}

/// How likely a candidate is to be the program's answer. An earlier field outweighs all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    is_labelled: bool,
    /// The candidate is right, and no labelled answer follows it.
    is_final_and_right: bool,
    /// An answer that a debugging line quotes does not begin its line.
    begins_line: bool,
    is_right: bool,
    /// Between equals, the later one wins.
    index: usize,
}

/// The likeliest answer in the output. `yum_yum` is what the output calls the yum-yum rule. In
/// `expected`, and in the claim that is found, the rule has its usual name.
pub fn find_answer(output: &[u8], expected: &str, yum_yum: &str) -> Option<FoundAnswer> {
    let mut candidates = all_answers(output, yum_yum);
    let begins_line =
        |found: &FoundAnswer| matches!(output[..found.span.start], [] | [.., b'\r' | b'\n']);
    let last_labelled = candidates.iter().rposition(|found| found.is_labelled);
    let likelihoods = candidates.iter().enumerate().map(|(index, found)| {
        let is_right = found.claim.exact() == expected;
        Likelihood {
            is_labelled: found.is_labelled,
            is_final_and_right: is_right && last_labelled == Some(index),
            begins_line: begins_line(found),
            is_right,
            index,
        }
    });
    let likeliest = likelihoods.max()?.index;
    let mut found = candidates.remove(likeliest);
    let later = &candidates[likeliest..];
    found.is_contradicted = later.iter().any(|other| {
        other.is_labelled && begins_line(other) && other.claim.exact() != found.claim.exact()
    });
    Some(found)
}

/// Everything that can be read as an answer, in order.
fn all_answers(output: &[u8], yum_yum: &str) -> Vec<FoundAnswer> {
    let (mut answers, mut play_end) = (Vec::new(), 0);
    for start in 0..output.len() {
        if start < play_end || !output[start].is_ascii_alphabetic() {
            continue;
        }
        let cursor =
            OutputCursor { text: &output[..output.len().min(start + WINDOW)], place: start };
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
fn read_rejection(mut cursor: OutputCursor<'_>) -> Option<FoundAnswer> {
    let start = cursor.place;
    if !cursor.skip("invalid") {
        return None;
    }
    let mut in_full = OutputCursor { place: start, ..cursor };
    let is_labelled = INVALID_INPUT.trim_end_matches('.').split(' ').all(|word| {
        in_full.skip_spaces();
        in_full.skip(word)
    });
    let end = if is_labelled {
        in_full.end_of_answer()
    } else {
        let word_end = cursor.place;
        let rest_of_line = cursor.take(|_| true);
        word_end + rest_of_line.trim_ascii_end().len()
    };
    Some(FoundAnswer {
        claim: Claim::Invalid,
        span: start..end,
        is_labelled,
        is_contradicted: false,
        misspelling: None,
    })
}

fn read_play(mut cursor: OutputCursor<'_>, yum_yum: &str) -> Option<FoundAnswer> {
    let start = cursor.place;
    let is_labelled = cursor.skip("rule");
    cursor.take(|byte| b" \t:".contains(&byte));
    let RuleName { family, size, alias, misspelling } =
        read_name(&mut cursor, is_labelled, yum_yum)?;
    let is_bracketed = cursor.next_is(b'(') || cursor.next_is(b'[');
    let mut numbers = read_numbers(&mut cursor);
    let (mut score, says_score) = read_score(&mut cursor);
    // Prompts and debugging lines use these words too, so a rule's name alone is not an answer.
    let is_plausible = match family {
        Family::Total => is_labelled || says_score,
        _ if alias.is_some() => numbers.len() == 6,
        _ => !numbers.is_empty() || is_labelled && says_score,
    };
    // In `sum-3 39`, the number is too large for a die, so it is the score and the dice are
    // missing.
    if let ([number @ (10..)], None, false) = (&numbers[..], score, is_bracketed) {
        score = Some(i64::from(*number));
        numbers.clear();
    }
    let claim = Claim::Play(ClaimedPlay::new(family, size, alias, numbers, score));
    let span = start..cursor.end_of_answer();
    if is_plausible {
        Some(FoundAnswer { claim, span, is_labelled, is_contradicted: false, misspelling })
    } else {
        None
    }
}

/// The dice of a description, with the result of each sum last.
fn read_numbers(cursor: &mut OutputCursor<'_>) -> Vec<u32> {
    let mut ahead = *cursor;
    ahead.skip_spaces();
    let is_bracketed = ahead.skip("(") || ahead.skip("[");
    let (mut numbers, mut result, mut in_sum) = (Vec::new(), None, false);
    let mut after_dice = ahead;
    loop {
        let gap = ahead.take(|byte| !byte.is_ascii_alphanumeric());
        let gap_has = |marks: &[u8]| gap.iter().any(|byte| marks.contains(byte));
        // In `(1+4=5),(2+6=8)` the dice go on after a closing bracket, because another opens.
        let is_closed = gap_has(b")]") && !gap_has(b"([");
        let is_dash_before_score = !is_bracketed && gap_has(b"-");
        if is_closed || is_dash_before_score {
            break;
        }
        let Some(number) = ahead.number() else { break };
        // In `9=1+3+5` the result comes first, and is held back until its addends have been read.
        if gap_has(b"=") && !in_sum && ahead.next_is(b'+') {
            result = numbers.pop();
        } else if !gap_has(b"+") {
            numbers.extend(result.take());
        }
        in_sum = gap_has(b"+");
        numbers.push(number);
        after_dice = ahead;
    }
    numbers.extend(result);
    if is_bracketed || !numbers.is_empty() {
        *cursor = after_dice;
        // A loop that prints the dice may leave one separator too many before the bracket.
        after_dice.take(|byte| b" \t,+".contains(&byte));
        if after_dice.skip(")") || after_dice.skip("]") {
            *cursor = after_dice;
        }
    }
    numbers
}

/// The score, and whether the word "score" came before it.
fn read_score(cursor: &mut OutputCursor<'_>) -> (Option<i64>, bool) {
    let mut ahead = *cursor;
    ahead.take(|byte| !byte.is_ascii_alphanumeric());
    // Any one word may stand here: "points", or a misspelling.
    let word = ahead.take(|byte| byte.is_ascii_alphabetic());
    let says_score = word.to_ascii_lowercase().starts_with(b"score");
    if says_score {
        *cursor = ahead;
    }
    let is_negative = ahead.take(|byte| !byte.is_ascii_alphanumeric()).ends_with(b" -");
    let Some(score) = ahead.number().map(i64::from) else { return (None, says_score) };
    *cursor = ahead;
    (Some(if is_negative { -score } else { score }), says_score)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = "Rule total - score 29.";

    /// The text that is taken for the answer, and what it claims.
    fn read(output: &str) -> Option<(&str, String)> {
        let found = find_answer(output.as_bytes(), RIGHT, "yum-yum")?;
        Some((&output[found.span], found.claim.exact()))
    }

    #[test]
    fn a_loose_answer_is_read_to_its_end_and_no_further() {
        for (answer, after, claim) in [
            ("total score 29", " bye", "total - score 29"),
            ("Rule total", "\n29", "total - score N"),
            ("Rule: match 2 7 - 33 .", " bye", "match-2(7) - score 33"),
            ("Rule match(7,7) - score 33.", "", "match-2(7) - score 33"),
            ("Rule match-3(7,7,7,) - score 42.", "", "match-3(7) - score 42"),
            ("Rule sequence(5,3,4) - score 33.", "", "sequence-3(3,4,5) - score 33"),
            ("Rule sum-2() - score 35.", "", "sum-2() - score 35"),
            ("Rule sum-2 4+5=9", " bye", "sum-2(4+5=9) - score N"),
            ("Rule sum-2(4+5=9)", " bye", "sum-2(4+5=9) - score N"),
            ("Rule sum-2(4+5=9) 35", "", "sum-2(4+5=9) - score 35"),
            ("Rule sum-2(4,5=9) - score 35.", "", "sum-2(4+5=9) - score 35"),
            ("Rule sum-2(4-5-9) - score 35.", "", "sum-2(4+5=9) - score 35"),
            ("Rule sum-2(9 = 4 + 5) - score 35.", "", "sum-2(4+5=9) - score 35"),
            ("Rule yum-yum(1+4=5+2+6=8) - score 9.", "", "yum-yum(1+4=5,2+6=8) - score 9"),
            ("Rule yum-yum(1 4 5+2+6=8) - score 9.", "", "yum-yum(1+4=5,2+6=8) - score 9"),
            ("sum-3 39", "", "sum-3() - score 39"),
            ("Rule match-2 7", "", "match-2(7) - score N"),
            ("Rule match-2(33)", "", "match-2(33) - score N"),
            ("Rule sequnce-2(8,9) - score 35.", "", "sequence-2(8,9) - score 35"),
            ("Rule Seq 2(8,9) - score 35.", "", "sequence-2(8,9) - score 35"),
            ("Rule macth-2(7) - score 33.", "", "match-2(7) - score 33"),
            ("Rule totl - score 29.", "", "total - score 29"),
            ("Rule sun(1+4=5,2+6=8) - score 9.", "", "yum-yum(1+4=5,2+6=8) - score 9"),
            ("Rule summit(1+4=5,2+6=8) - score 9.", "", "yum-yum(1+4=5,2+6=8) - score 9"),
        ] {
            let output = format!("Dice? {answer}{after}");
            assert_eq!(read(&output), Some((answer, format!("Rule {claim}."))));
        }
    }

    #[test]
    fn an_indent_is_not_part_of_the_answer() {
        assert_eq!(read("  total score 29").unwrap().0, "total score 29");
    }

    #[test]
    fn a_loose_rejection_takes_the_rest_of_its_line() {
        let rejection = Some(("Invalid dice, sorry", INVALID_INPUT.to_owned()));
        assert_eq!(read("Dice? Invalid dice, sorry \nBye\n"), rejection);
    }

    #[test]
    fn a_mention_of_a_rule_is_not_an_answer() {
        for output in [
            "total 29",
            "Rule sum-3",
            "sum-3 score 39",
            "Rule best(1,2,3) score 9",
            "is 1 2 3 4 5 6",
            "Rule run-2(8,9) - score 35.",
            "sequnce-2(8,9)",
        ] {
            assert_eq!(read(output), None, "{output}");
        }
    }

    #[test]
    fn the_likeliest_of_several_answers_is_taken() {
        let other = "Rule total - score 1.";
        for (output, likeliest) in [
            (format!("{other}\ntotal score 29\n"), other),
            (format!("{other}\nso {RIGHT}\n"), RIGHT),
            (format!("{other}\ntried {RIGHT}\ntried Rule total - score 2.\n"), other),
            (format!("{RIGHT}\n{other}\n"), RIGHT),
            (format!("Rule total - score 2.\n{other}\n"), other),
        ] {
            assert_eq!(read(&output).unwrap().0, likeliest, "{output:?}");
        }
    }
}
