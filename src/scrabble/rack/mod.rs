//! The best word of a rack alone, with no board.
//!
//! `table` holds the answer to every rack of up to seven tiles, and `search` works one answer out.
//! Both give the same word, and [`Engine`] chooses between them. `english` is the shortest way in,
//! for the built-in list.

mod english;
mod search;
mod table;

use std::sync::{
    OnceLock,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

pub use table::NoTable;

use super::{
    rules::{Laid, Position},
    words::{Words, built_in},
};
use table::{BLOCK, BestWords, RackTable, Ranks};

/// How words are found. Every method gives the same words. The table holds only racks of up to
/// seven tiles with no board, so the method changes nothing for any other turn.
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

/// A list of words as tiles, and the means to find the best of them.
pub struct Engine {
    pub words: Words,
    pub method: Method,
    table: OnceLock<Result<RackTable, NoTable>>,
    /// The steps that the search has spent on racks that a table could have answered. Racks are
    /// not counted instead, as one with two blanks costs fifteen times an ordinary one.
    steps_spent: AtomicUsize,
}

impl Engine {
    #[inline]
    pub const fn new(words: Words) -> Self {
        Self {
            words,
            method: Method::Auto,
            table: OnceLock::new(),
            steps_spent: AtomicUsize::new(0),
        }
    }

    /// The built-in words with English values, for which the build has done all the work.
    #[inline]
    pub fn built_in() -> Self {
        Self { table: OnceLock::from(Ok(RackTable::built_in())), ..Self::new(built_in::english()) }
    }

    /// How filling the table went or, if it has not been tried, how it would go now.
    pub fn check_table(&self) -> Result<(), NoTable> {
        if let Some(filled) = self.table.get() {
            return filled.as_ref().map(drop).map_err(|&reason| reason);
        }
        table::check_limits(&self.words.array, &self.words.values, self.words.kinds)?;
        table::check_memory(&self.words.array, self.words.kinds)
    }

    /// Every word that can be played, best first. The table knows only the best.
    pub fn all(&self, position: Position<'_>) -> Vec<Laid> {
        search::all(&self.words, position)
    }

    #[inline]
    pub fn best(&self, position: Position<'_>) -> Option<Laid> {
        let Some(rack) = position.rack.short() else {
            return search::best(&self.words, position).0;
        };
        let Some(table) = self.table_if_repaid(0) else {
            let (best, steps) = search::best(&self.words, position);
            self.steps_spent.fetch_add(steps, Relaxed);
            return best;
        };
        match table.best_word(rack) {
            [] => None,
            word if position.fits_pattern(word) => position.spell(word, &self.words.values),
            // The best word does not fit the pattern, but one with fewer points may.
            _ => search::best(&self.words, position).0,
        }
    }

    /// Gives `answer` each turn and its best word, in order.
    #[inline(always)]
    pub fn best_of_each<T>(
        &self,
        turns: &[T],
        position_of: impl Fn(&T) -> Position<'_>,
        mut answer: impl FnMut(&T, Option<Laid>),
    ) {
        let (mut found, mut steps_to_come) = (BestWords::NONE, 0);
        let mut blocks = turns.chunks(BLOCK);
        while let Some(block) = blocks.next() {
            let fits_table = block.iter().any(|turn| position_of(turn).rack.short().is_some());
            let table = if fits_table { self.table_if_repaid(steps_to_come) } else { None };
            if let Some(table) = table {
                let racks = block.iter().map(|turn| position_of(turn).rack);
                table.look_up(racks, &self.words.values, &mut found);
            }
            let steps_before = self.steps_spent.load(Relaxed);
            for (place, turn) in block.iter().enumerate() {
                let position = position_of(turn);
                if table.is_some() && position.rack.short().is_some() && position.pattern.is_none()
                {
                    answer(turn, found.laid(place, &self.words.values));
                } else {
                    answer(turn, self.best(position));
                }
            }
            // The blocks still to come are expected to cost what this one did.
            let steps = self.steps_spent.load(Relaxed).wrapping_sub(steps_before);
            steps_to_come = steps.saturating_mul(blocks.len());
        }
    }

    /// The table, if the method allows one. `Auto` fills it once searching has cost, or is about to
    /// cost, as much as filling would. However many racks then follow, the whole takes at most
    /// about twice as long as the better method alone.
    #[inline]
    fn table_if_repaid(&self, steps_to_come: usize) -> Option<&RackTable> {
        let is_wanted = match self.method {
            Method::Search => false,
            Method::Table => true,
            Method::Auto if self.table.get().is_some() => true,
            Method::Auto => {
                self.steps_spent.load(Relaxed).saturating_add(steps_to_come) >= self.steps_to_fill()
            }
        };
        if !is_wanted {
            return None;
        }
        let fill = || RackTable::new(&self.words.array, &self.words.values, self.words.kinds);
        self.table.get_or_init(fill).as_ref().ok()
    }

    /// How many steps of the search take as long as filling the table. By measurement, that is two
    /// for each cell. It is fewer for a list that outgrows the processor's cache, as each step then
    /// takes longer.
    fn steps_to_fill(&self) -> usize {
        const WORDS_IN_CACHE: usize = 1 << 18;
        let doublings = (self.words.array.len() / WORDS_IN_CACHE).checked_ilog2().unwrap_or(0);
        (Ranks::new(self.words.kinds).count() / (2 + doublings as usize)).saturating_mul(4)
    }
}

impl Clone for Engine {
    fn clone(&self) -> Self {
        Self {
            words: self.words.clone(),
            table: self.table.clone(),
            steps_spent: self.steps_spent.load(Relaxed).into(),
            ..*self
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::{
        Rack,
        rules::{Pattern, WordArray, tile::ENGLISH},
    };

    const RACKS: usize = 4 * BLOCK;

    /// The built-in words of the letters A to L, whose table is quick to fill.
    fn engine(method: Method) -> Engine {
        let mut words = WordArray::default();
        for word in built_in::words().iter().filter(|word| word.iter().all(|&c| c <= b'L')) {
            words.push(word);
        }
        Engine { method, ..Engine::new(Words::new(words, ENGLISH, 12)) }
    }

    /// How many copies of `rack` are answered before there is a table, when they come `at_once`.
    fn racks_before_table(method: Method, rack: &str, at_once: usize) -> usize {
        let (engine, racks) = (engine(method), vec![rack.parse::<Rack>().unwrap(); at_once]);
        let mut count = 0;
        for _ in 0..RACKS / at_once {
            engine.best_of_each(
                &racks,
                |rack| Position::of(&rack.0),
                |_, _| count += usize::from(engine.table.get().is_none()),
            );
        }
        count
    }

    #[test]
    fn a_table_is_filled_only_once_it_is_repaid() {
        let plain = racks_before_table(Method::Auto, "blacked", 1);
        assert!((60..140).contains(&plain), "{plain}");
        let with_blanks = racks_before_table(Method::Auto, "black??", 1);
        assert!((1..plain / 3).contains(&with_blanks), "{with_blanks}");
    }

    #[test]
    fn racks_that_are_waiting_count_towards_a_table() {
        let one_by_one = racks_before_table(Method::Auto, "glad", 1);
        assert!((BLOCK + 1..RACKS).contains(&one_by_one), "{one_by_one}");
        assert_eq!(racks_before_table(Method::Auto, "glad", RACKS), BLOCK);
        assert_eq!(racks_before_table(Method::Auto, "ab", RACKS), RACKS);
    }

    #[test]
    fn a_method_that_is_asked_for_is_used() {
        assert_eq!(racks_before_table(Method::Table, "k", 1), 0);
        assert_eq!(racks_before_table(Method::Search, "black??", RACKS), RACKS);
        // No table has a rack of eight.
        assert_eq!(racks_before_table(Method::Table, "kkkkkkkk", 1), RACKS);
    }

    #[test]
    fn a_very_long_list_gets_its_table_after_fewer_steps() {
        let steps_to_fill = |words: usize| {
            let array = WordArray { ends: vec![[0; 4]; words].into(), ..WordArray::default() };
            Engine::new(Words::new(array, ENGLISH, 12)).steps_to_fill()
        };
        assert_eq!(steps_to_fill(200_000), steps_to_fill(1));
        assert!(steps_to_fill(600_000) < steps_to_fill(1));
    }

    #[test]
    fn the_built_in_list_comes_with_its_ceilings() {
        let Words { array, values, ceilings, .. } = Engine::built_in().words;
        assert!(ceilings.get().unwrap()[..] == array.ceilings(&values));
    }

    #[test]
    fn a_table_that_is_there_answers_without_a_search() {
        // The search is given another list than the table's, so a word shows which of them found
        // it.
        let mut only_searched = WordArray::default();
        only_searched.push(b"VV");
        let engine = Engine {
            table: Engine::built_in().table,
            ..Engine::new(Words::new(only_searched, ENGLISH, 26))
        };
        let best = |rack: &str, first_letter: u8| {
            let rack: Rack = rack.parse().unwrap();
            let pattern = Pattern(vec![vec![first_letter], vec![]]);
            let laid =
                engine.best(Position { pattern: Some(&pattern), ..Position::of(&rack.0) })?;
            Some(String::from_utf8(laid.tiles().to_vec()).unwrap())
        };
        assert_eq!(best("vvqi", b'Q').unwrap(), "QI");
        assert_eq!(best("vv", b'V'), None);
        // Only a word that does not fit the pattern leaves anything to search for.
        assert_eq!(best("vvqi", b'V').unwrap(), "VV");
    }
}
