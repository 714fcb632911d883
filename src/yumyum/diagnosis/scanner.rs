//! Finds the answer among whatever else was printed, and reads it leniently.
//!
//! Every attempt looks at a bounded window, so the time is linear in the output.

use std::ops::Range;

use super::claim::{Claim, ClaimedPlay, put_in_written_order};
use crate::yumyum::{
    INVALID_INPUT,
    naming::Naming,
    rules::{Family, Rule},
};

/// Longer than any answer, however loosely it is spaced.
const WINDOW: usize = 160;

pub struct Found {
    pub claim: Claim,
    pub span: Range<usize>,
    /// It begins as an answer should, so it is unlikely to be a prompt or a debug line.
    labelled: bool,
}

/// The likeliest answer: the expected one if it is there, or else the last that looks the part.
pub fn find_answer(output: &[u8], expected: &str, naming: &Naming) -> Option<Found> {
    let mut play_end = 0;
    let candidates = (0..output.len()).filter_map(|start| {
        if start < play_end || !output[start].is_ascii_alphabetic() {
            return None;
        }
        let cursor = Cursor { text: &output[..output.len().min(start + WINDOW)], place: start };
        let play = read_play(cursor, naming).inspect(|play| play_end = play.span.end);
        play.or_else(|| read_rejection(cursor))
    });
    candidates.max_by_key(|found| (found.labelled, found.claim.exact(naming) == expected))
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

fn read_play(mut cursor: Cursor<'_>, naming: &Naming) -> Option<Found> {
    let start = cursor.place;
    let labelled = cursor.word("rule").is_some();
    cursor.take(|byte| b" \t:".contains(&byte));
    let (family, size, name, alias) = read_name(&mut cursor, labelled, naming)?;
    let mut numbers = read_numbers(&mut cursor).unwrap_or_default();
    let (score, says_score) = read_score(&mut cursor);
    let plausible = match family {
        Family::Total => labelled || says_score,
        _ if alias.is_some() => numbers.len() == 6,
        _ => !numbers.is_empty(),
    };
    put_in_written_order(family, size, &mut numbers);
    let claim = Claim::Play(ClaimedPlay { family, name, alias, numbers, score });
    plausible.then(|| Found { claim, span: start..cursor.closing_marks(), labelled })
}

/// The rule's family, its N, its proper name, and the alias that stood in for that name.
fn read_name(
    cursor: &mut Cursor<'_>,
    labelled: bool,
    naming: &Naming,
) -> Option<(Family, u32, String, Option<String>)> {
    let yum_yum = |alias| Some((Family::YumYum, 0, Rule::YumYum.name().to_owned(), alias));
    if cursor.whole_word(naming.name(Rule::YumYum)).is_some() {
        return yum_yum(None);
    }
    if cursor.word("total").is_some() {
        return Some((Family::Total, 0, Rule::Total.name().to_owned(), None));
    }
    for (word, family) in
        [("match", Family::Match), ("sequence", Family::Sequence), ("sum", Family::Sum)]
    {
        if cursor.whole_word(word).is_some() {
            cursor.take(|byte| b" \t-_".contains(&byte));
            let size = cursor.number()?;
            return Some((family, size, format!("{word}-{size}"), None));
        }
    }
    // Any other name before six dice is taken for another year's name of the yum-yum rule.
    if !labelled {
        return None;
    }
    let alias = cursor.take(|byte| byte.is_ascii_alphabetic() || b" -_".contains(&byte));
    yum_yum(Some(String::from_utf8_lossy(alias.trim_ascii()).into_owned()))
}

fn read_numbers(cursor: &mut Cursor<'_>) -> Option<Vec<u32>> {
    let mut inside = *cursor;
    inside.spaces();
    inside.word("(").or_else(|| inside.word("["))?;
    let mut numbers = Vec::new();
    loop {
        let mut ahead = inside;
        ahead.take(|byte| !byte.is_ascii_alphanumeric() && !b")]".contains(&byte));
        if let Some(number) = ahead.number() {
            numbers.push(number);
            inside = ahead;
        } else {
            let closed = ahead.word(")").or_else(|| ahead.word("]")).is_some();
            *cursor = if closed { ahead } else { inside };
            return Some(numbers);
        }
    }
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

/// A place in the output. It never passes the end of its line, or a colour code, whose digits
/// could be taken for a score.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a [u8],
    place: usize,
}

impl<'a> Cursor<'a> {
    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.place..];
        let length =
            rest.iter().take_while(|&&byte| wanted(byte) && !b"\r\n\x1b".contains(&byte)).count();
        self.place += length;
        &rest[..length]
    }

    fn spaces(&mut self) {
        self.take(|byte| byte.is_ascii_whitespace());
    }

    /// Passes `word`, in any case.
    fn word(&mut self, word: &str) -> Option<()> {
        let next = self.text[self.place..].get(..word.len())?;
        next.eq_ignore_ascii_case(word.as_bytes()).then(|| self.place += word.len())
    }

    fn whole_word(&mut self, word: &str) -> Option<()> {
        let runs_on = self.text.get(self.place + word.len()).is_some_and(u8::is_ascii_alphabetic);
        if runs_on { None } else { self.word(word) }
    }

    fn number(&mut self) -> Option<u32> {
        let digits =
            self.take(|byte| byte.is_ascii_digit()).iter().map(|digit| u32::from(digit - b'0'));
        digits.reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
    }

    /// Where the answer ends: after its full stop, or whatever was put in place of one.
    fn closing_marks(mut self) -> usize {
        let mut ahead = self;
        ahead.spaces();
        if ahead.word(".").is_some() {
            self = ahead;
        }
        self.take(|byte| byte.is_ascii_punctuation() || byte.is_ascii_digit());
        self.place
    }
}
