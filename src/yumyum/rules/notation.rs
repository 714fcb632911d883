//! Hands as people type them.

use std::str::FromStr;

use super::{Hand, HandError};

impl FromStr for Hand {
    type Err = HandError;

    fn from_str(text: &str) -> Result<Self, HandError> {
        Self::new(parse_dice(text)?)
    }
}

impl Hand {
    /// Like [`str::parse`], for dice in any order.
    ///
    /// ```
    /// use bestplay::yumyum::Hand;
    ///
    /// assert_eq!(Hand::parse_unsorted("9 1 7 3 5 4"), "134579".parse());
    /// ```
    ///
    /// # Errors
    /// If the text is not six numbers from 1 to 9.
    pub fn parse_unsorted(text: &str) -> Result<Self, HandError> {
        Self::from_unsorted(parse_dice(text)?)
    }

    /// The dice with nothing between them, as in `134579`.
    pub(crate) fn packed(self) -> String {
        self.to_string().replace(' ', "")
    }
}

/// Whether `c` may stand between dice. A byte-order mark may, because files that were joined
/// together have them in the middle.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '[' | ']' | '(' | ')' | '\u{feff}')
}

/// The pieces of `text` that should each be a die.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|token| !token.is_empty())
}

/// Reads an optional sign and digits, as `scanf` does. A number below 0 or above 255 gives 0,
/// which is out of range for a die too.
pub fn parse_number(token: &[u8]) -> Option<u8> {
    let (negative, digits) = match token {
        [sign @ (b'+' | b'-'), digits @ ..] => (*sign == b'-', digits),
        digits => (false, digits),
    };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }
    if negative {
        return Some(0);
    }
    let value = digits
        .iter()
        .try_fold(0_u8, |value, digit| value.checked_mul(10)?.checked_add(digit - b'0'));
    Some(value.unwrap_or(0))
}

fn parse_dice(text: &str) -> Result<[u8; 6], HandError> {
    let mut rest = tokens(text);
    let first = rest.next().unwrap_or_default();
    // In `134579`, each digit is a die. That holds in `134579 x` too, so that the error is about
    // the `x`. In `000001 3 4 5 7 9`, the first token is one die with leading zeros.
    let is_alone = rest.clone().next().is_none();
    let looks_like_a_hand = first.len() == 6 && !first.starts_with('0');
    if (is_alone || looks_like_a_hand) && first.bytes().all(|byte| byte.is_ascii_digit()) {
        collect_dice((0..first.len()).map(|place| &first[place..=place]).chain(rest))
    } else {
        collect_dice(tokens(text))
    }
}

fn collect_dice<'a>(tokens: impl Iterator<Item = &'a str>) -> Result<[u8; 6], HandError> {
    let mut dice = [0; 6];
    let mut count = 0;
    for token in tokens {
        let die = match parse_number(token.as_bytes()) {
            Some(die @ 1..=9) => die,
            Some(_) => return Err(HandError::OutOfRange(shorten(token))),
            None => return Err(HandError::NotANumber(shorten(token))),
        };
        if let Some(slot) = dice.get_mut(count) {
            *slot = die;
        }
        count += 1;
    }
    match count {
        ..6 => Err(HandError::TooFew(count)),
        6 => Ok(dice),
        _ => Err(HandError::TooMany(count)),
    }
}

/// Cuts a long token short, so that an error that quotes it fits on one line.
fn shorten(token: &str) -> String {
    match token.char_indices().nth(24) {
        Some((end, _)) => format!("{}...", &token[..end]),
        None => token.to_owned(),
    }
}
