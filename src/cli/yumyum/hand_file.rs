//! Files with a hand on each row, typed or saved from a spreadsheet.

use crate::{
    text::{self, Line, LineTooLong},
    yumyum::{
        Hand, HandError,
        rules::{is_separator, parse_number, tokens},
    },
};

/// What one line of a file holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Row {
    /// A hand.
    Hand(Hand),
    /// Something in the place of a hand.
    Bad(RowError),
    /// A title or header above the first hand, with the reason that it is no hand.
    Title(HandError),
    /// A blank row or a comment.
    Filler,
}

/// Why a row is a bad hand.
#[derive(Debug, PartialEq, Eq)]
pub enum RowError {
    /// It was read, and is no hand.
    Hand(HandError),
    /// It was not read.
    TooLong(LineTooLong),
}

/// Reads the rows of one file, in order.
pub struct RowParser {
    sort: bool,
    past_titles: bool,
}

impl RowParser {
    /// With `sort`, dice may be in any order.
    pub const fn new(sort: bool) -> Self {
        Self { sort, past_titles: false }
    }

    /// Classifies the file's next line.
    #[inline]
    pub fn parse(&mut self, line: Line<'_>) -> Row {
        match plain_hand(line.bytes) {
            Some(hand) => {
                self.past_titles = true;
                Row::Hand(hand)
            }
            None => self.parse_any(line),
        }
    }

    fn parse_any(&mut self, line: Line<'_>) -> Row {
        let row = match line.whole() {
            Ok(bytes) if text::is_filler(bytes) => return Row::Filler,
            Ok(bytes) => {
                let text = String::from_utf8_lossy(bytes);
                let text = text
                    .split_once('#')
                    .filter(|(hand, _)| hand.ends_with([' ', '\t']))
                    .map_or(&*text, |(hand, _comment)| hand);
                match if self.sort { Hand::parse_unsorted(text) } else { text.parse() } {
                    Ok(hand) => Row::Hand(hand),
                    Err(_) if text.chars().all(is_separator) => return Row::Filler,
                    Err(error) if !self.past_titles && !resembles_hand(text) => {
                        return Row::Title(error);
                    }
                    Err(error) => Row::Bad(RowError::Hand(error)),
                }
            }
            Err(error) => Row::Bad(RowError::TooLong(error)),
        };
        self.past_titles = true;
        row
    }
}

/// The fast path: six sorted digits, with one separator between them or none.
#[inline]
fn plain_hand(bytes: &[u8]) -> Option<Hand> {
    let digits = match *bytes {
        [a, gap @ (b' ' | b',' | b'\t' | b';'), b, g2, c, g3, d, g4, e, g5, f]
            if [g2, g3, g4, g5] == [gap; 4] =>
        {
            [a, b, c, d, e, f]
        }
        _ => bytes.try_into().ok()?,
    };
    Hand::checked(digits.map(|digit| digit.wrapping_sub(b'0')))
}

/// Whether a row that is no hand was meant as one. In doubt it was, so that it gets reported.
fn resembles_hand(text: &str) -> bool {
    let numbers = tokens(text).filter(|token| parse_number(token.as_bytes()).is_some()).count();
    if numbers >= 3 && 2 * numbers > tokens(text).count() {
        return true;
    }
    let first = tokens(text).next().unwrap_or_default().trim_start_matches(['+', '-']);
    let digits = text.chars().filter(|c| c.is_numeric()).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    digits >= 5 && letters <= 1
        || first.starts_with(char::is_numeric) && (first.len() == 1 || digits > letters)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;

    fn first_row(text: &str) -> Row {
        RowParser::new(false).parse(Line { number: 1, bytes: text.as_bytes() })
    }

    #[test]
    fn titles_are_told_from_bad_hands() {
        for title in ["Week 3", "d1,d2,d3", "die 1,die 2,die 3", "1st,2nd,3rd", "sep=;", "====="] {
            assert!(matches!(first_row(title), Row::Title(_)), "{title}");
        }
        for bad in [
            "1 2 3 apple",
            "x 2 3 4 5 6",
            "1 a b c",
            "13457x",
            "l34579",
            "|1|3|4|5|7|9|",
            "1-3-4-5-7-9",
            "42",
            "１ ３",
        ] {
            assert!(matches!(first_row(bad), Row::Bad(_)), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_spelling_gives_the_same_hand(
            hand in select(Hand::all().collect::<Vec<_>>()),
            gap in "|[ ,;\t\u{a0}]{1,3}|\";\"",
            lead in "[ \"\\[]{0,2}",
            tail in "[ ,\"\\]]{0,2}([ \t]# note)?",
        ) {
            let text = format!("{lead}{}{tail}", hand.to_string().replace(' ', &gap));
            prop_assert_eq!(first_row(&text), Row::Hand(hand));
        }

        #[test]
        fn the_fast_path_takes_only_what_the_parser_takes(
            hand in select(Hand::all().collect::<Vec<_>>()),
            place in 0..11_usize,
            stray in "[ -~]",
        ) {
            let mut text = hand.to_string();
            text.replace_range(place..=place, &stray);
            let fast = plain_hand(text.as_bytes());
            prop_assert!(fast.is_none() || fast == text.parse().ok());
        }
    }
}
