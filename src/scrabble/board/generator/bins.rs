//! Items sorted into numbered bins.

use std::ops::Range;

/// The items of each bin lie together, in the order in which they were given.
#[derive(Clone)]
pub struct Bins<T> {
    items: Vec<T>,
    /// Where each bin begins, and then where the last one ends.
    starts: Vec<u32>,
}

impl<T: Copy> Bins<T> {
    pub const EMPTY: Self = Self { items: Vec::new(), starts: Vec::new() };

    #[inline]
    pub fn new(items: &[T], count: usize, bin_of: impl Fn(&T) -> usize) -> Self {
        let mut new = Self::EMPTY;
        new.refill(items, count, bin_of);
        new
    }

    /// Sorts `items` into `count` bins by counting, in the room of those that were there.
    #[inline]
    pub fn refill(&mut self, items: &[T], count: usize, bin_of: impl Fn(&T) -> usize) {
        self.starts.clear();
        self.starts.resize(count + 1, 0);
        self.items.truncate(items.len());
        self.items.extend_from_slice(&items[self.items.len()..]);
        let (starts, sorted) = (&mut self.starts[..], &mut self.items[..]);
        // Each entry first counts its bin's items, then marks the bin's end, and last its start.
        items.iter().for_each(|item| starts[bin_of(item)] += 1);
        let mut end = 0;
        for start in &mut *starts {
            end += *start;
            *start = end;
        }
        for item in items.iter().rev() {
            let start = &mut starts[bin_of(item)];
            *start -= 1;
            sorted[*start as usize] = *item;
        }
    }

    #[inline]
    pub fn get(&self, bin: usize) -> &[T] {
        self.span(bin..bin + 1)
    }

    /// The items of several bins in a row.
    #[inline]
    pub fn span(&self, bins: Range<usize>) -> &[T] {
        &self.items[self.starts[bins.start] as usize..self.starts[bins.end] as usize]
    }

    pub fn all(&self) -> &[T] {
        &self.items
    }
}
