//! Chooses between the table and the search, which always give the same word.

use std::{
    fmt,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    WordList,
    rules::{Play, Rack},
    table::Table,
};

/// Filling a table takes about as long as searching for this many racks. Waiting until then
/// costs at most about twice what the better choice would have, however many racks follow.
const RACKS_TO_REPAY_A_TABLE: usize = 2000;

/// How a [`Solver`] finds words. Racks of over seven tiles are always searched for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The table, if it is built in or enough racks have come to repay filling one.
    #[default]
    Auto,
    /// The table, filled at the first rack unless it is built in.
    Table,
    /// The search.
    Search,
}

/// Finds the best words in one list. It can be shared between threads.
///
/// ```
/// use bestplay::scrabble::{Method, Solver, WordList};
///
/// let list = WordList::from_words(["lake", "break", "raking"])?;
/// let solver = Solver::new(list, Method::Auto);
/// assert_eq!(solver.best(&"ginkrba".parse()?).unwrap().word(), "RAKING");
/// assert_eq!(solver.best(&"abcdefg".parse()?), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    list: WordList,
    method: Method,
    table: OnceLock<Table>,
    short_racks_seen: AtomicUsize,
}

impl Solver {
    /// No work is done until the first rack.
    pub fn new(list: WordList, method: Method) -> Self {
        let table = list.ready_table().map_or_else(OnceLock::new, OnceLock::from);
        Self { list, method, table, short_racks_seen: AtomicUsize::new(0) }
    }

    /// The best word: most points, then longest, then alphabetically first.
    pub fn best(&self, rack: &Rack) -> Option<Play> {
        let search = |rack: &Rack| self.list.search_best(rack);
        self.table_for(&[*rack]).map_or_else(|| search(rack), |table| table.best(rack, search))
    }

    /// Gives `answer` each rack and its best word, in order. On many racks this is several times
    /// faster than [`best`](Self::best), since the lookups overlap.
    #[inline]
    pub fn best_of_each(&self, racks: &[Rack], mut answer: impl FnMut(&Rack, Option<Play>)) {
        let search = |rack: &Rack| self.list.search_best(rack);
        match self.table_for(racks) {
            Some(table) => table.best_of_each(racks, search, answer),
            None => racks.iter().for_each(|rack| answer(rack, search(rack))),
        }
    }

    fn table_for(&self, racks: &[Rack]) -> Option<&Table> {
        let wanted = match self.method {
            Method::Search => false,
            Method::Table => true,
            Method::Auto if self.table.get().is_some() => true,
            Method::Auto => {
                let short = racks.iter().filter(|rack| rack.short().is_some()).count();
                let earlier = self.short_racks_seen.fetch_add(short, Ordering::Relaxed);
                earlier + short >= RACKS_TO_REPAY_A_TABLE
            }
        };
        wanted.then(|| self.table.get_or_init(|| Table::new(&self.list.words.array)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields.field("list", &self.list).field("method", &self.method).finish_non_exhaustive()
    }
}

impl Rack {
    /// The best word in the built-in list. For up to seven tiles, this is one lookup.
    pub fn best(&self) -> Option<Play> {
        Solver::new(WordList::built_in(), Method::Auto).best(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_filled_only_once_it_is_repaid() {
        let solver = Solver::new(WordList::from_words(["at"]).unwrap(), Method::Auto);
        let [short, long] = ["tab", "tabletop"].map(|rack| rack.parse::<Rack>().unwrap());
        solver.best_of_each(&vec![long; RACKS_TO_REPAY_A_TABLE], |_, _| {});
        solver.best_of_each(&vec![short; RACKS_TO_REPAY_A_TABLE - 1], |_, _| {});
        assert!(solver.table.get().is_none());
        assert_eq!(solver.best(&short).unwrap().word(), "AT");
        assert!(solver.table.get().is_some());
    }
}
