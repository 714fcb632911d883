//! Keeps what has been worked out about a board from one turn to the next.

use std::{
    fmt,
    sync::{
        Arc, OnceLock, PoisonError, RwLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use super::{board_table::BoardTable, slots::Slots};
use crate::scrabble::{
    anagrams::Anagrams,
    rules::{Position, packed_rack::FULL_RACK},
    words::Words,
};

/// By measurement, filling a board's table takes as long as one rack does without it, for each this
/// many words of the list.
const WORDS_PER_RACK: usize = 400;

/// A board that is ready for the racks of one list.
pub struct Prepared {
    pub slots: Slots,
    /// The list's, to tell it from others.
    anagrams: Anagrams,
    most_tiles: usize,
    table: OnceLock<BoardTable>,
    /// How many racks a table could have answered.
    racks: AtomicUsize,
}

impl Prepared {
    fn new(position: Position<'_>, words: &Words) -> Self {
        let most_tiles = position.rack.len().max(FULL_RACK);
        Self {
            slots: Slots::new(position.lines, most_tiles, words),
            anagrams: words.anagrams.clone(),
            most_tiles,
            table: OnceLock::new(),
            racks: AtomicUsize::new(0),
        }
    }

    fn serves(&self, position: Position<'_>, words: &Words) -> bool {
        self.anagrams.is_copy_of(&words.anagrams) && position.rack.len() <= self.most_tiles
    }

    /// The table for one more rack. It is filled once the racks before have cost about as much as
    /// filling it does. Other threads go on without it meanwhile.
    pub fn table_if_repaid(&self, position: Position<'_>, words: &Words) -> Option<&BoardTable> {
        self.table.get().or_else(|| {
            let is_due = self.racks.fetch_add(1, Relaxed) == 1 + words.array.len() / WORDS_PER_RACK;
            let fill = || BoardTable::new(&self.slots, words, position.pattern);
            is_due.then(|| self.table.get_or_init(fill))
        })
    }
}

/// A board as it was last prepared, which takes far longer than answering a rack does.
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
