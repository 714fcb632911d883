//! Remembers values by their keys, within a limit on memory.

use std::mem;

/// A key that is as good as random. It is never 0, which marks an empty cell.
pub type MemoKey = u64;

const FEWEST_CELLS: usize = 1 << 8;

/// Each key has one cell, and a new value takes the place of whatever was there. The memo starts
/// small and grows, so that an easy endgame does not pay to clear a large one.
pub struct Memo<T> {
    cells: Vec<(MemoKey, T)>,
    most_cells: usize,
    filled: usize,
}

impl<T: Copy + Default> Memo<T> {
    /// `most_cells` is a power of two.
    pub fn new(most_cells: usize) -> Self {
        Self { cells: vec![Default::default(); FEWEST_CELLS], most_cells, filled: 0 }
    }

    #[inline]
    pub fn get(&self, key: MemoKey) -> Option<&T> {
        let (held, value) = &self.cells[self.place(key)];
        (*held == key).then_some(value)
    }

    #[inline]
    pub fn set(&mut self, key: MemoKey, value: T) {
        if 4 * self.filled > self.cells.len() && self.cells.len() < self.most_cells {
            self.grow();
        }
        let place = self.place(key);
        let (old_key, _) = mem::replace(&mut self.cells[place], (key, value));
        self.filled += usize::from(old_key == 0);
    }

    #[inline]
    fn place(&self, key: MemoKey) -> usize {
        key as usize & (self.cells.len() - 1)
    }

    /// Doubles the cells. A key's place gains a bit, so each value stays or moves to the new half.
    fn grow(&mut self) {
        let half = self.cells.len();
        self.cells.resize(2 * half, Default::default());
        for old in 0..half {
            let new = self.place(self.cells[old].0);
            self.cells.swap(old, new);
        }
    }
}
