//! Keeps what has been worked out about a board from one turn to the next.

use std::{
    fmt,
    sync::{
        Arc, OnceLock, PoisonError, RwLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    board_table::{BoardTable, steps_to_fill},
    slots::Slots,
};
use crate::scrabble::{
    rules::{Position, packed_rack::FULL_RACK},
    words::{Words, anagrams::Anagrams},
};

/// A board that is ready for the racks of one list.
pub struct Prepared {
    pub slots: Slots,
    /// The anagrams of the list that the board was prepared for, which tell that list from others.
    anagrams: Anagrams,
    most_tiles: usize,
    pub table: OnceLock<BoardTable>,
    /// The steps that have been spent on racks that a table could have answered.
    steps_spent: AtomicUsize,
    steps_to_fill: OnceLock<usize>,
    is_table_begun: AtomicBool,
}

impl Prepared {
    fn new(position: Position<'_>, words: &Words) -> Self {
        let most_tiles = position.rack.len().max(FULL_RACK);
        Self {
            slots: Slots::new(position.lines, most_tiles, words),
            anagrams: words.anagrams.clone(),
            most_tiles,
            table: OnceLock::new(),
            steps_spent: AtomicUsize::new(0),
            steps_to_fill: OnceLock::new(),
            is_table_begun: AtomicBool::new(false),
        }
    }

    fn serves(&self, position: Position<'_>, words: &Words) -> bool {
        self.anagrams.is_copy_of(&words.anagrams) && position.rack.len() <= self.most_tiles
    }

    /// Counts the `steps` of a rack, and fills the table once the racks so far have cost as much as
    /// filling it would. However many racks follow, they take at most about twice as long as if
    /// their number had been known. Other threads go on without the table while it is filled.
    pub fn spend(&self, steps: usize, position: Position<'_>, words: &Words) {
        // The first rack is often the only one, so it does not even ask what a table costs.
        let spent = self.steps_spent.fetch_add(steps, Relaxed);
        let is_repaid = spent > 0
            && spent >= *self.steps_to_fill.get_or_init(|| steps_to_fill(&self.slots, words));
        if is_repaid && !self.is_table_begun.swap(true, Relaxed) {
            self.table.get_or_init(|| BoardTable::new(&self.slots, words, position.pattern));
        }
    }
}

/// Holds a board as it was last prepared, since preparing takes far longer than answering a rack.
#[derive(Default)]
pub struct BoardCache(RwLock<Option<Arc<Prepared>>>);

impl BoardCache {
    /// The lines and the pattern of `position` must be the same at each call.
    pub(super) fn prepare(&self, position: Position<'_>, words: &Words) -> Arc<Prepared> {
        let last = self.0.read().unwrap_or_else(PoisonError::into_inner).clone();
        last.filter(|last| last.serves(position, words)).unwrap_or_else(|| {
            let new = Arc::new(Prepared::new(position, words));
            *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&new));
            new
        })
    }
}

impl Clone for BoardCache {
    /// A board's contents are copied only to be changed, so the copy starts unprepared.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for BoardCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardCache").finish_non_exhaustive()
    }
}
