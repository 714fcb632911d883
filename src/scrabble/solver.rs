//! The best words of English racks, for a program that needs no other tiles and no board.

use std::fmt;

use super::{
    engine::Method,
    rules::{Play, Position, Rack},
    word_list::WordList,
};

/// Finds the best words in one English list. It can be shared between threads.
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
}

impl Solver {
    /// No work is done until the first rack.
    #[inline]
    pub fn new(list: WordList, method: Method) -> Self {
        Self { list: WordList(list.0.with_method(method)) }
    }

    /// The best word: most points, then longest, then alphabetically first.
    #[inline]
    pub fn best(&self, rack: &Rack) -> Option<Play> {
        self.list.0.engine.best(Position::of(&rack.0)).map(Play::of)
    }

    /// Gives `answer` each rack and its best word, in order. On many racks this is several times
    /// faster than [`best`](Self::best), since the lookups overlap.
    #[inline]
    pub fn best_of_each(&self, racks: &[Rack], mut answer: impl FnMut(&Rack, Option<Play>)) {
        self.list.0.engine.best_of_each(
            racks,
            |rack| Position::of(&rack.0),
            #[inline(always)]
            |rack, best| answer(rack, best.map(Play::of)),
        );
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Solver");
        let method = self.list.0.engine.method;
        fields.field("list", &self.list).field("method", &method).finish_non_exhaustive()
    }
}

impl Rack {
    /// The best word in the built-in list. For up to seven tiles, this is one lookup.
    #[inline]
    pub fn best(&self) -> Option<Play> {
        Solver { list: WordList::built_in() }.best(self)
    }
}
