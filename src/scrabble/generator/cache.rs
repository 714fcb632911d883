//! Keeps a board's slots from one turn to the next.

use std::{
    fmt,
    sync::{Arc, PoisonError, RwLock},
};

use super::slots::Slots;
use crate::scrabble::{
    rules::{Position, packed_rack::FULL_RACK},
    words::Words,
};

/// The slots that a board last needed. Listing them takes far longer than answering a rack.
#[derive(Default)]
pub struct SlotCache(RwLock<Option<Arc<Slots>>>);

impl SlotCache {
    /// The slots of `position`, whose lines must be the same at each call.
    pub(super) fn slots(&self, position: Position<'_>, words: &Words) -> Arc<Slots> {
        let most_tiles = position.rack.len().max(FULL_RACK);
        let last = self.0.read().unwrap_or_else(PoisonError::into_inner).clone();
        last.filter(|slots| slots.serve(words, most_tiles)).unwrap_or_else(|| {
            let slots = Arc::new(Slots::new(position.lines, most_tiles, words));
            *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&slots));
            slots
        })
    }
}

impl Clone for SlotCache {
    /// A board is copied only to be changed, so the copy starts with no slots.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for SlotCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SlotCache").finish_non_exhaustive()
    }
}
