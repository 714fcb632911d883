//! A number for every rack of up to seven tiles, with no gaps, which is its place in the table.
//!
//! A rack is seven sorted symbols, "no tile" being the lowest and a blank the highest. Racks are
//! numbered in colexicographic order, which has two useful effects. Taking a tile away always
//! lowers the number, and the racks with three or more blanks come last, so they can be cut off.

use crate::scrabble::rules::{
    packed_rack::{FULL_RACK, ShortRack},
    tile::{MAX_KINDS, index},
};

/// No tile, each tile of the largest set, and a blank.
const SYMBOLS: usize = 1 + MAX_KINDS + 1;

pub type Symbols = [u8; FULL_RACK];

/// Numbers the racks of one set of tiles.
#[derive(Clone, Copy)]
pub struct Ranks {
    /// The symbol of a blank, which follows that of the set's last tile.
    pub blank: u8,
}

impl Ranks {
    /// For a set of this many different tiles.
    pub const fn new(kinds: usize) -> Self {
        Self { blank: kinds as u8 + 1 }
    }

    /// How many racks there are, the empty one included: the rank of the first with three blanks.
    pub const fn count(self) -> usize {
        let blank = self.blank as usize;
        (WEIGHTS[4][blank] + WEIGHTS[5][blank] + WEIGHTS[6][blank]) as usize
    }

    /// A tile as a small number: 0 for no tile, and from 1 for the letters.
    #[inline]
    pub fn symbol(self, tile: u8) -> u8 {
        (index(tile) as u8).min(self.blank)
    }

    /// The number of a rack, whatever the order of its tiles.
    #[inline]
    pub fn of(self, rack: ShortRack) -> usize {
        let mut symbols = rack.map(|tile| self.symbol(tile));
        for (low, high) in NETWORK {
            (symbols[low], symbols[high]) = if symbols[low] < symbols[high] {
                (symbols[low], symbols[high])
            } else {
                (symbols[high], symbols[low])
            };
        }
        weigh(symbols) as usize
    }
}

/// `WEIGHTS[place][symbol]` counts the ways to fill places 0 to `place` with lower symbols.
pub static WEIGHTS: [[u32; SYMBOLS]; FULL_RACK] = {
    let mut weights = [[0; SYMBOLS]; FULL_RACK];
    let mut symbol = 1;
    while symbol < SYMBOLS {
        let (mut place, mut ways) = (0, 1);
        while place < FULL_RACK {
            ways += weights[place][symbol - 1];
            weights[place][symbol] = ways;
            place += 1;
        }
        symbol += 1;
    }
    weights
};

/// A sorting network: to sort any seven symbols, put each of these pairs of places in order in
/// turn.
#[rustfmt::skip]
pub const NETWORK: [(usize, usize); 16] = [
    (0, 6), (2, 3), (4, 5),
    (0, 2), (1, 4), (3, 6),
    (0, 1), (2, 5), (3, 4),
    (1, 2), (4, 6),
    (2, 3), (4, 5),
    (1, 2), (3, 4), (5, 6),
];

/// The rank of a rack whose symbols are sorted.
#[inline]
pub fn weigh(sorted: Symbols) -> u32 {
    sorted.iter().zip(&WEIGHTS).map(|(&symbol, row)| row[index(symbol)]).sum()
}

/// Steps to the rack with the next rank.
pub fn advance(symbols: &mut Symbols) {
    let mut place = 0;
    while place + 1 < FULL_RACK && symbols[place] == symbols[place + 1] {
        symbols[place] = 0;
        place += 1;
    }
    symbols[place] += 1;
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A network that sorts every input of zeros and ones sorts every input.
    #[test]
    fn the_network_sorts() {
        for bits in 0..1_u8 << FULL_RACK {
            let mut symbols = std::array::from_fn(|place| bits >> place & 1);
            let found = Ranks::new(1).of(symbols);
            symbols.sort_unstable();
            assert_eq!(found, weigh(symbols) as usize, "{bits:07b}");
        }
    }

    #[test]
    fn ranks_count_the_racks_with_at_most_two_blanks() {
        for kinds in [1, 5, 26] {
            let (ranks, mut symbols) = (Ranks::new(kinds), [0; FULL_RACK]);
            for expected in 0..ranks.count() {
                assert_eq!(ranks.of(symbols), expected);
                assert!(symbols[4] < ranks.blank);
                advance(&mut symbols);
            }
            assert_eq!(symbols, [0, 0, 0, 0, ranks.blank, ranks.blank, ranks.blank]);
        }
        // Up to seven letters; up to six and a blank; up to five and two blanks.
        assert_eq!(Ranks::new(26).count(), 4_272_048 + 906_192 + 169_911);
        assert_eq!(Ranks::new(62).count(), 1_078_897_248 + 109_453_344 + 9_657_648);
    }
}
