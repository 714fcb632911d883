//! The words of a list, in two flat arrays that can be embedded in the binary and used in place.

use std::{borrow::Cow, ops::Range};

use super::tile::{LOWER, Values, ceiling};

/// Words as tiles, up to 4 GiB of them.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct WordArray {
    /// The words, with nothing between them.
    pub letters: Cow<'static, [u8]>,
    /// Where each word ends, as a little-endian number.
    pub ends: Cow<'static, [[u8; 4]]>,
}

impl WordArray {
    /// Adds a word, whatever the case of its tiles.
    #[inline]
    pub fn push(&mut self, word: &[u8]) {
        let letters = self.letters.to_mut();
        letters.extend(word.iter().map(|letter| letter & !LOWER));
        self.ends.to_mut().push((letters.len() as u32).to_le_bytes());
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[u8] {
        let end = |index: usize| u32::from_le_bytes(self.ends[index]) as usize;
        &self.letters[index.checked_sub(1).map_or(0, end)..end(index)]
    }

    /// The first word in `range` that has a later letter than `letter` at `place`, or else the end
    /// of the range. Its words must be in order by that place, and the first must not be later.
    #[inline]
    pub fn first_after(&self, letter: u8, place: usize, range: Range<usize>) -> usize {
        let (ends, letters) = (&self.ends[..], &self.letters[place..]);
        let (mut low, mut high) = (range.start + 1, range.end);
        // The standard `partition_point` waits for each load before it starts the next, and is
        // slower.
        while low < high {
            let middle = low.midpoint(high);
            let start = u32::from_le_bytes(ends[middle - 1]) as usize;
            if letters[start] <= letter {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The words that have `length` tiles. Each index is written, and kept only by counting it,
    /// since a branch on the length would be mispredicted for much of the list.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = &[u8]> {
        let (mut indexes, mut count, mut start) = (vec![0_u32; self.len() + 1], 0, 0);
        for (index, &end) in (0..).zip(self.ends.iter()) {
            let end = u32::from_le_bytes(end) as usize;
            indexes[count] = index;
            count += usize::from(end - start == length);
            start = end;
        }
        indexes.into_iter().take(count).map(|index| self.get(index as usize))
    }

    /// The [`ceiling`] of each word.
    pub fn ceilings(&self, values: &Values) -> Vec<u8> {
        self.iter().map(|word| ceiling(word, values)).collect()
    }

    /// The same words in alphabetical order, each once.
    pub fn sorted(self) -> Self {
        if self.iter().is_sorted_by(|a, b| a < b) {
            return self;
        }
        // Sorting by a copy of the first ten letters is faster, as only ties need the words
        // themselves.
        let mut keys: Vec<_> = (0_u32..).zip(self.iter()).map(|(i, w)| (prefix(w), i)).collect();
        keys.sort_unstable_by_key(|&(prefix, _)| prefix);
        let mut sorted = Self::default();
        for run in keys.chunk_by_mut(|a, b| a.0 == b.0) {
            let word = |&(_, index): &(u64, u32)| self.get(index as usize);
            run.sort_unstable_by_key(word);
            for repeats in run.chunk_by(|a, b| word(a) == word(b)) {
                sorted.push(word(&repeats[0]));
            }
        }
        sorted
    }
}

/// The first ten letters as a number that sorts as they do.
fn prefix(word: &[u8]) -> u64 {
    let letters = &word[..word.len().min(10)];
    let packed = letters.iter().fold(0, |packed, letter| packed << 6 | u64::from(letter & 63));
    packed << (6 * (10 - letters.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefixes_sort_as_their_first_ten_letters_do() {
        let words = ["A", "AA", "AAAAAAAAAA", "AAAAAAAAAB", "AB", "AZ", "B", "ZZZZZZZZZZ"];
        assert!(words.map(|word| prefix(word.as_bytes())).is_sorted_by(|a, b| a < b));
        assert_eq!(prefix(b"ABCDEFGHIJ"), prefix(b"ABCDEFGHIJK"));
    }
}
