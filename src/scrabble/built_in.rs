//! Wordnik's word list, which `build.rs` writes and the binary embeds.
//!
//! Only a program that calls one of these functions has the list linked into it.

use super::rules::WordArray;

static LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_letters.bin"));
static ENDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ends.bin"));
static CEILINGS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ceilings.bin"));

#[inline]
pub fn words() -> WordArray {
    WordArray { letters: LETTERS.into(), ends: ENDS.as_chunks().0.into() }
}

/// The most that each word can score with English tiles.
#[inline]
pub fn english_ceilings() -> &'static [u8] {
    CEILINGS
}
