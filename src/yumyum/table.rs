//! The answer to every hand, which `build.rs` has worked out.

use std::fmt;

use super::rules::{Hand, Rule};

// Defines `ANSWERS: phf::Map<u32, Answer>` and `LINES: &str`.
include!(concat!(env!("OUT_DIR"), "/yumyum_table.rs"));

/// The best play of a hand. It displays as the line that the game expects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Answer {
    // Where the answer's text is in `LINES`. A `&str` here would slow every start, because the
    // loader would have to patch 3003 pointers.
    start: u16,
    end: u16,
    rule: Rule,
    score: u8,
}

impl Hand {
    /// The best play, by one lookup in a perfect-hash map.
    ///
    /// ```
    /// use bestplay::yumyum::{Hand, Rule};
    ///
    /// let answer = "3 3 3 5 7 7".parse::<Hand>()?.answer();
    /// assert_eq!(answer.as_str(), "Rule match-2(7) - score 33.");
    /// assert_eq!(answer.description(), "match-2(7)");
    /// assert_eq!((answer.rule(), answer.score()), (Rule::Match2, 33));
    /// # Ok::<(), bestplay::yumyum::HandError>(())
    /// ```
    #[inline]
    pub fn answer(self) -> Answer {
        ANSWERS[&self.key()]
    }
}

impl Answer {
    /// The whole line, without a line end.
    #[inline]
    pub fn as_str(self) -> &'static str {
        &LINES[usize::from(self.start)..usize::from(self.end)]
    }

    /// The rule that wins.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The play without its score, such as `match-2(7)`.
    pub fn description(self) -> &'static str {
        self.as_str().split(' ').nth(1).unwrap_or_default()
    }

    /// The points that the play earns.
    pub const fn score(self) -> u32 {
        self.score as u32
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Answer").field(&self.as_str()).finish()
    }
}
