//! What the tiles that a move keeps are worth. `examples/train_leaves` fits the values, and
//! `build.rs` turns its files into tables.

mod table;

use std::{fmt, sync::Arc};

pub use table::sums;

use crate::scrabble::{EquityError, TileSet, rules::worth::ByLeave};
use table::LeaveTable;

static ENGLISH: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_leaves_english.bin"));
static WWF: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/scrabble_leaves_wwf.bin"));

/// The sets that the trainer fits values for.
pub enum Fitted {
    English,
    Wwf,
}

impl Fitted {
    /// The one that has the letters, points, bonus and bag of `tiles`.
    pub fn of(tiles: &TileSet) -> Option<Self> {
        let is_like =
            |set: TileSet| set.has_tiles_of(tiles) && set.bag_tiles() == tiles.bag_tiles();
        if is_like(TileSet::english()) {
            Some(Self::English)
        } else {
            TileSet::named("wwf").is_some_and(is_like).then_some(Self::Wwf)
        }
    }
}

/// What each *leave*, the tiles that a turn keeps, is worth in points. With these,
/// [`Turn::best_by_equity`](crate::scrabble::Turn::best_by_equity) finds the turn that wins more
/// games than the top score does.
///
/// ```
/// use bestplay::scrabble::{EquityError, Leaves, TileSet};
///
/// assert!(Leaves::built_in(&TileSet::english()).is_ok());
/// let french = TileSet::named("french").unwrap();
/// assert_eq!(Leaves::built_in(&french).unwrap_err(), EquityError::NoValues);
/// ```
#[derive(Clone)]
pub struct Leaves {
    pub(super) tiles: TileSet,
    table: StoredTable,
}

#[derive(Clone)]
enum StoredTable {
    Embedded(&'static LeaveTable),
    Parsed(Arc<LeaveTable>),
}

impl Leaves {
    /// The values that were fitted for `english` or `wwf`. They serve any word list and any board
    /// with those tiles.
    ///
    /// # Errors
    /// [`EquityError::NoValues`] if the set has other letters, points, bonus or bag than those.
    pub fn built_in(tiles: &TileSet) -> Result<Self, EquityError> {
        let bytes = match Fitted::of(tiles).ok_or(EquityError::NoValues)? {
            Fitted::English => ENGLISH,
            Fitted::Wwf => WWF,
        };
        let table = bytes.as_chunks().0.try_into().expect("the build writes whole tables");
        Ok(Self { tiles: tiles.clone(), table: StoredTable::Embedded(table) })
    }

    /// Values of your own, for a set of the letters A to Z that has a bag. Each line gives the
    /// points for keeping one, two or three tiles, as `QU 6.5` does, or for keeping so many vowels
    /// and consonants, as `2v3c 1.5` does. A leave is worth the sum of all that it has, and a line
    /// that begins with `#` is a comment.
    ///
    /// ```
    /// use bestplay::scrabble::{Action, Board, Leaves, Lexicon, TileSet};
    ///
    /// let leaves = Leaves::parse("Q -9\nU -2\nQU 6.5\n2v1c 1", &TileSet::english())?;
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let turn = english.turn("quu")?.on(&Board::whole(TileSet::english()))?;
    /// assert_eq!(turn.weigh(Action::Pass, &leaves)?.equity(), -9.0 - 2.0 * 2.0 + 2.0 * 6.5 + 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`EquityError::BadLine`] if a line is wrong, and [`EquityError::NoValues`] for another set.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, EquityError> {
        if !tiles.alphabet.is_ascii() || tiles.bag_tiles().is_none() {
            return Err(EquityError::NoValues);
        }
        let table = table::parse(text).map_err(EquityError::BadLine)?;
        Ok(Self { tiles: tiles.clone(), table: StoredTable::Parsed(table.into()) })
    }

    /// The worth of each leave of a rack of up to seven tiles.
    pub(in crate::scrabble) fn worths(&self, rack: &[u8]) -> ByLeave {
        match &self.table {
            StoredTable::Embedded(table) => table::worths(table, rack),
            StoredTable::Parsed(table) => table::worths(table, rack),
        }
    }
}

impl fmt::Debug for Leaves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Leaves").field(&self.tiles).finish()
    }
}
