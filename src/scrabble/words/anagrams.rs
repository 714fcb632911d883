//! Finds words by their letters, in whatever order those come.
//!
//! A word's key is the sum of a fixed random number for each of its letters. So anagrams share a
//! key, and the key of some tiles from the rack and some from the board is the sum of their keys.
//!
//! `build.rs` compiles this module too, so it uses only `std`.

use std::sync::{Arc, OnceLock};

use crate::scrabble::rules::{WordArray, line::MAX_WORD, scramble, tile::index};

pub type AnagramKey = u64;

/// How many lengths have a shelf, counting 0 so that a length is its own index.
pub const LENGTHS: usize = MAX_WORD + 1;

static LETTER_KEYS: [AnagramKey; 64] = {
    let mut keys = [0; _];
    let mut place = 0;
    while place < keys.len() {
        keys[place] = scramble(place as u64 + 1);
        place += 1;
    }
    keys
};

/// The key of some letters with `letter`, in either case, added to them.
#[inline]
pub fn with_letter(key: AnagramKey, letter: u8) -> AnagramKey {
    key.wrapping_add(LETTER_KEYS[index(letter)])
}

#[inline]
pub fn key_of(letters: &[u8]) -> AnagramKey {
    letters.iter().copied().fold(0, with_letter)
}

/// A [`Shelf`] for each length of word.
#[derive(Clone)]
pub enum Anagrams {
    /// The shelves of the built-in list, which the build has filled.
    Embedded(&'static [&'static [u8]; LENGTHS]),
    /// Each shelf is filled when it is first needed.
    OnDemand(Arc<[OnceLock<Vec<u8>>; LENGTHS]>),
}

impl Anagrams {
    pub fn on_demand() -> Self {
        Self::OnDemand(Arc::default())
    }

    /// Whether the two have the very same shelves, and so the same words.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Embedded(ours), Self::Embedded(theirs)) => std::ptr::eq(*ours, *theirs),
            (Self::OnDemand(ours), Self::OnDemand(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => false,
        }
    }

    /// The shelf of those `words` that have `length` tiles, from 1 to [`MAX_WORD`].
    #[inline]
    pub fn shelf(&self, words: &WordArray, length: usize) -> Shelf<'_> {
        let bytes = match self {
            Self::Embedded(shelves) => shelves[length],
            Self::OnDemand(shelves) => shelves[length].get_or_init(|| fill_shelf(words, length)),
        };
        let first_word = Bucket::from_bytes(bytes.as_chunks().0[0]).start as usize;
        Shelf { buckets: bytes[..first_word].as_chunks().0, bytes, length }
    }
}

/// The words of one length as a hash table, in bytes that can be embedded and used in place: the
/// buckets, one more that marks the end, and then each bucket's words with nothing between them.
#[derive(Clone, Copy)]
pub struct Shelf<'a> {
    buckets: &'a [[u8; Bucket::SIZE]],
    bytes: &'a [u8],
    length: usize,
}

impl<'a> Shelf<'a> {
    /// Whether some word may have this key. Nearly every key is ruled out by this one read.
    #[inline]
    pub fn may_have(self, key: AnagramKey) -> bool {
        let bucket = Bucket::from_bytes(self.buckets[bucket_of(key, self.buckets.len() - 1)]);
        bucket.signs & signs_of(key) == signs_of(key)
    }

    /// All its words, in no useful order.
    pub fn all_words(self) -> impl ExactSizeIterator<Item = &'a [u8]> {
        self.bytes[self.buckets.len() * Bucket::SIZE..].chunks_exact(self.length)
    }

    /// One of [`all_words`](Self::all_words), by its place among them.
    #[inline]
    pub fn word(self, place: usize) -> &'a [u8] {
        &self.bytes[self.buckets.len() * Bucket::SIZE + place * self.length..][..self.length]
    }

    /// The words that have this key.
    #[inline]
    pub fn words(self, key: AnagramKey) -> impl Iterator<Item = &'a [u8]> {
        self.words_near(key).filter(move |word| key_of(word) == key)
    }

    /// The words that have this key, and a few others.
    #[inline]
    pub fn words_near(self, key: AnagramKey) -> impl Iterator<Item = &'a [u8]> {
        let bucket = bucket_of(key, self.buckets.len() - 1);
        let start = |bucket: usize| Bucket::from_bytes(self.buckets[bucket]).start as usize;
        let mut rest = &self.bytes[start(bucket)..start(bucket + 1)];
        // `chunks_exact` would begin with a division, which takes longer than these few words do.
        std::iter::from_fn(move || rest.split_off(..self.length))
    }
}

#[derive(Clone, Copy, Default)]
struct Bucket {
    /// Where its first word is among the shelf's bytes.
    start: u32,
    /// The bits that [`signs_of`] gives for each of its words. A key with another bit is absent.
    signs: u32,
}

impl Bucket {
    const SIZE: usize = 8;

    #[inline]
    const fn from_bytes(bytes: [u8; Self::SIZE]) -> Self {
        let both = u64::from_le_bytes(bytes);
        Self { start: both as u32, signs: (both >> 32) as u32 }
    }

    const fn to_bytes(self) -> [u8; Self::SIZE] {
        (self.start as u64 | (self.signs as u64) << 32).to_le_bytes()
    }
}

#[inline]
const fn bucket_of(key: AnagramKey, buckets: usize) -> usize {
    (((key >> 32) * buckets as u64) >> 32) as usize
}

/// Two bits, chosen by a part of the key that does not choose its bucket.
#[inline]
const fn signs_of(key: AnagramKey) -> u32 {
    1 << (key & 31) | 1 << (key >> 5 & 31)
}

/// The bytes of the [`Shelf`] for those `words` that have `length` tiles.
pub fn fill_shelf(words: &WordArray, length: usize) -> Vec<u8> {
    const WORDS_PER_BUCKET: usize = 2;
    let words = Vec::from_iter(words.of_length(length).map(|word| (key_of(word), word)));
    let count = words.len() / WORDS_PER_BUCKET + 1;

    // Each `start` is first the size of its bucket, then its end, and at last its start.
    let mut buckets = vec![Bucket::default(); count + 1];
    for &(key, _) in &words {
        let bucket = &mut buckets[bucket_of(key, count)];
        bucket.start += length as u32;
        bucket.signs |= signs_of(key);
    }
    let mut end = (buckets.len() * Bucket::SIZE) as u32;
    for bucket in &mut buckets {
        end += bucket.start;
        bucket.start = end;
    }
    let mut bytes = vec![0; end as usize];
    for &(key, word) in &words {
        let bucket = &mut buckets[bucket_of(key, count)];
        bucket.start -= length as u32;
        bytes[bucket.start as usize..][..length].copy_from_slice(word);
    }
    for (bytes, bucket) in bytes.as_chunks_mut().0.iter_mut().zip(buckets) {
        *bytes = bucket.to_bytes();
    }
    bytes
}
