//! Items sorted into numbered bins.

/// The items of each bin lie together, in the order in which they were given.
pub struct Bins<T> {
    items: Vec<T>,
    /// Where each bin begins, and then where the last one ends.
    starts: Vec<u32>,
}

impl<T: Copy> Bins<T> {
    /// Sorts `items` into `count` bins, by counting.
    #[inline]
    pub fn new(items: &[T], count: usize, bin_of: impl Fn(&T) -> usize) -> Self {
        // Each entry first counts its bin's items, then marks the bin's end, and last its start.
        let mut starts = vec![0; count + 1];
        items.iter().for_each(|item| starts[bin_of(item)] += 1);
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut sorted = items.to_vec();
        for item in items.iter().rev() {
            let start = &mut starts[bin_of(item)];
            *start -= 1;
            sorted[*start as usize] = *item;
        }
        Self { items: sorted, starts }
    }

    #[inline]
    pub fn get(&self, bin: usize) -> &[T] {
        &self.items[self.starts[bin] as usize..self.starts[bin + 1] as usize]
    }

    pub fn all(&self) -> &[T] {
        &self.items
    }
}
