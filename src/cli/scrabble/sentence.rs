//! The sentence that names the best word.
//!
//! A stream of racks gets it from pieces laid out at compile time: `write!` takes 2.5 times as long.

use std::fmt::Display;

use crate::cli::output::append_start;

pub const NO_WORD: &str = "You can not form any word with your tiles.\n";

const OPENING: &str = "The best word you can make is ";
const BEFORE_POINTS: &str = " which earns ";
const AFTER_POINTS: &str = " points.\n";

pub fn sentence(word: &str, points: impl Display) -> String {
    format!("{OPENING}{word}{BEFORE_POINTS}{points}{AFTER_POINTS}")
}

/// Fifteen tiles score at most this, and a bingo less.
const MAX_POINTS: u8 = 150;

/// Text in an array that is copied whole, which needs no branch on the length of the text.
#[derive(Clone, Copy)]
struct Padded<const N: usize> {
    bytes: [u8; N],
    length: u8,
}

impl<const N: usize> Padded<N> {
    const fn join(mut parts: &[&[u8]]) -> Self {
        let (mut bytes, mut length) = ([0; N], 0);
        while let [part, rest @ ..] = parts {
            bytes.split_at_mut(length).1.split_at_mut(part.len()).0.copy_from_slice(part);
            (parts, length) = (rest, length + part.len());
        }
        Self { bytes, length: length as u8 }
    }
}

/// All that follows the word, for each number of points.
static ENDINGS: [Padded<32>; MAX_POINTS as usize + 1] = {
    let mut endings = [Padded::join(&[]); _];
    let mut n = 0;
    while n <= MAX_POINTS {
        let digits = [b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10];
        let digits = digits.split_at((n < 100) as usize + (n < 10) as usize).1;
        endings[n as usize] =
            Padded::join(&[BEFORE_POINTS.as_bytes(), digits, AFTER_POINTS.as_bytes()]);
        n += 1;
    }
    endings
};

#[inline(always)]
pub fn write(out: &mut Vec<u8>, (word, length): (&[u8; 16], usize), points: u32) {
    let ending = &ENDINGS[points as usize];
    out.extend_from_slice(OPENING.as_bytes());
    append_start(out, word, length);
    append_start(out, &ending.bytes, ending.length.into());
}
