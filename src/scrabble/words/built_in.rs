//! Wordnik's word list, which `build.rs` writes and the binary embeds.
//!
//! Only a program that calls one of these functions has the list linked into it.

use std::{borrow::Cow, sync::OnceLock};

use super::{
    Words,
    anagrams::{Anagrams, LENGTHS},
};
use crate::scrabble::rules::{
    WordArray,
    tile::{ENGLISH, ENGLISH_KINDS, Values},
};

static LETTERS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_letters.bin"));
static ENDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ends.bin"));
static CEILINGS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_ceilings.bin"));
static SHELVES: [&[u8]; LENGTHS] = include!(concat!(env!("OUT_DIR"), "/scrabble_shelves.rs"));

#[inline]
pub fn words() -> WordArray {
    WordArray { letters: LETTERS.into(), ends: ENDS.as_chunks().0.into() }
}

/// The words, with tiles from A to Z of these values.
#[inline]
pub fn worth(values: Values) -> Words {
    let anagrams = Anagrams::Embedded(&SHELVES);
    Words { array: words(), values, kinds: ENGLISH_KINDS, ceilings: OnceLock::new(), anagrams }
}

/// The words with English tiles, for which the build has also worked out the ceilings.
#[inline]
pub fn english() -> Words {
    Words { ceilings: OnceLock::from(Cow::from(CEILINGS)), ..worth(ENGLISH) }
}
