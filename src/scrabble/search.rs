//! The original method: permute the tiles, and look each candidate up by binary search.
//!
//! The words that begin with the tiles laid so far are one range of the sorted array. Each
//! further tile narrows the range, and an empty range prunes the branch.

use std::ops::Range;

use super::rules::{Play, Rack, Tiles, WordArray};

/// Calls `found` once for each word of `words` that `rack` can make.
pub fn each_play(words: &WordArray, rack: &Rack, mut found: impl FnMut(Play)) {
    let mut found = |word: &[u8]| Play::spell(word, rack).into_iter().for_each(&mut found);
    extend(words, 0..words.len(), 0, Tiles::new(rack.tiles()), &mut found);
}

/// All the words in `range` share their first `laid` letters, and `left` is what those leave.
fn extend(
    words: &WordArray,
    mut range: Range<usize>,
    laid: usize,
    left: Tiles,
    found: &mut impl FnMut(&[u8]),
) {
    if !range.is_empty() && words.get(range.start).len() == laid {
        found(words.get(range.start));
        range.start += 1;
    }
    while !range.is_empty() {
        let next_in_list = words.get(range.start)[laid];
        let Some(letter) = left.first_playable(next_in_list) else { return };
        let end_of = |letter| partition_point(range.clone(), |i| words.get(i)[laid] <= letter);
        if letter > next_in_list {
            range.start = end_of(letter - 1);
            continue;
        }
        let (end, mut left) = (end_of(letter), left);
        left.take(letter);
        extend(words, range.start..end, laid + 1, left, found);
        range.start = end;
    }
}

/// The first index in `range` that is not `before` the point sought.
pub fn partition_point(mut range: Range<usize>, before: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if before(middle) {
            range.start = middle + 1;
        } else {
            range.end = middle;
        }
    }
    range.start
}
