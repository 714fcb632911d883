//! Keeps what has been worked out about a board from one turn to the next.

use std::{
    fmt,
    sync::{
        Arc, OnceLock, PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
};

use super::{
    board_table::{BoardTable, steps_to_fill},
    slots::Slots,
};
use crate::scrabble::{
    rules::{BoardLines, Position, packed_rack::FULL_RACK, tile_grid::TileGrid},
    words::{Words, anagrams::Anagrams},
};

/// A board that is ready for the racks of one list.
pub struct Prepared {
    pub slots: Slots,
    /// The anagrams of the list that the board was prepared for, which tell that list from others.
    anagrams: Anagrams,
    /// The tiles that the slots are for, if the board is a whole one.
    grid: Option<TileGrid>,
    pub table: OnceLock<BoardTable>,
    /// The steps that have been spent on racks that a table could have answered.
    steps_spent: AtomicUsize,
    steps_to_fill: OnceLock<usize>,
    is_table_begun: AtomicBool,
}

impl Prepared {
    fn new(slots: Slots, lines: BoardLines<'_>, anagrams: Anagrams) -> Self {
        Self {
            slots,
            anagrams,
            grid: if let BoardLines::Whole(grid, _) = lines { Some(grid.clone()) } else { None },
            table: OnceLock::new(),
            steps_spent: AtomicUsize::new(0),
            steps_to_fill: OnceLock::new(),
            is_table_begun: AtomicBool::new(false),
        }
    }

    fn afresh(position: Position<'_>, words: &Words) -> Self {
        let slots = Slots::new(position.lines, position.rack.len().max(FULL_RACK), words);
        Self::new(slots, position.lines, words.anagrams.clone())
    }

    /// Prepares a whole board by changing what was prepared for another with the same premium
    /// squares. That is done in place, unless the other board is still in use.
    fn from_other(other: Arc<Self>, lines: BoardLines<'_>, words: &Words) -> Option<Self> {
        let BoardLines::Whole(grid, _) = lines else { return None };
        let changed = grid.changes_since(other.grid.as_ref()?);
        let mut slots =
            Arc::try_unwrap(other).map_or_else(|other| other.slots.clone(), |it| it.slots);
        slots.update(lines, &changed, words);
        Some(Self::new(slots, lines, words.anagrams.clone()))
    }

    fn suits(&self, position: Position<'_>, words: &Words) -> bool {
        self.anagrams.is_copy_of(&words.anagrams) && position.rack.len() <= self.slots.most_tiles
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

/// Holds a board as it was last prepared, since preparing takes longer than answering a rack.
#[derive(Default)]
pub struct BoardCache(RwLock<Kept>);

#[derive(Clone, Default)]
struct Kept {
    prepared: Option<Arc<Prepared>>,
    /// If not, it was prepared before the board's latest change.
    is_current: bool,
}

impl BoardCache {
    /// The lines and the pattern of `position` must be the same at each call, unless the cache has
    /// been [outdated](Self::outdate).
    pub(super) fn prepare(&self, position: Position<'_>, words: &Words) -> Arc<Prepared> {
        let suits = |last: &Arc<Prepared>| last.suits(position, words);
        let current =
            |kept: &Kept| kept.prepared.clone().filter(|last| kept.is_current && suits(last));
        if let Some(current) = current(&self.read()) {
            return current;
        }
        let mut kept = self.0.write().unwrap_or_else(PoisonError::into_inner);
        // Another thread may have got here first.
        let prepared = current(&kept).unwrap_or_else(|| {
            let last = kept.prepared.take().filter(suits);
            let updated = last.and_then(|last| Prepared::from_other(last, position.lines, words));
            Arc::new(updated.unwrap_or_else(|| Prepared::afresh(position, words)))
        });
        *kept = Kept { prepared: Some(Arc::clone(&prepared)), is_current: true };
        prepared
    }

    /// To be called when the board changes. What was prepared is kept, as most of it still holds.
    pub fn outdate(&mut self) {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).is_current = false;
    }

    fn read(&self) -> RwLockReadGuard<'_, Kept> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for BoardCache {
    fn clone(&self) -> Self {
        Self(RwLock::new(self.read().clone()))
    }
}

impl fmt::Debug for BoardCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BoardCache").finish_non_exhaustive()
    }
}
