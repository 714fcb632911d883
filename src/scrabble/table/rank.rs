//! A number for every rack of up to seven tiles, with no gaps: a perfect hash that needs no table.
//!
//! A rack is seven sorted symbols, "no tile" being the lowest and a blank the highest. Racks are
//! numbered in colexicographic order, which has two useful effects. Taking a tile away always
//! lowers the number, and the racks with three or more blanks come last, so they can be cut off.

use crate::scrabble::rules::Rack;

pub const BLANK_SYMBOL: u8 = 27;
const SYMBOLS: usize = 28;

/// An English tile as a small number: 1 to 26 for letters, 27 for a blank, 0 for no tile.
#[inline]
pub fn symbol(tile: u8) -> u8 {
    (tile & 31).min(BLANK_SYMBOL)
}

pub type Symbols = [u8; Rack::FULL];

/// `WEIGHTS[place][symbol]` counts the ways to fill places 0 to `place` with lower symbols.
pub static WEIGHTS: [[u32; SYMBOLS]; Rack::FULL] = {
    let mut weights = [[0; SYMBOLS]; Rack::FULL];
    let mut symbol = 1;
    while symbol < SYMBOLS {
        let (mut place, mut ways) = (0, 1);
        while place < Rack::FULL {
            ways += weights[place][symbol - 1];
            weights[place][symbol] = ways;
            place += 1;
        }
        symbol += 1;
    }
    weights
};

/// How many racks there are, the empty one included: the rank of the first with three blanks.
pub const RACK_COUNT: usize = {
    let blank = BLANK_SYMBOL as usize;
    (WEIGHTS[4][blank] + WEIGHTS[5][blank] + WEIGHTS[6][blank]) as usize
};

/// Putting each of these pairs of places in order, in turn, sorts any seven symbols.
#[rustfmt::skip]
pub const NETWORK: [(usize, usize); 16] = [
    (0, 6), (2, 3), (4, 5),
    (0, 2), (1, 4), (3, 6),
    (0, 1), (2, 5), (3, 4),
    (1, 2), (4, 6),
    (2, 3), (4, 5),
    (1, 2), (3, 4), (5, 6),
];

/// The number of a rack, from its tiles in any order and padded with zeros.
pub fn rank(tiles: [u8; Rack::FULL]) -> usize {
    let mut symbols = tiles.map(symbol);
    for (low, high) in NETWORK {
        if symbols[low] > symbols[high] {
            symbols.swap(low, high);
        }
    }
    weigh(symbols) as usize
}

#[inline]
pub fn weigh(sorted: Symbols) -> u32 {
    sorted.iter().zip(&WEIGHTS).map(|(&symbol, row)| row[usize::from(symbol)]).sum()
}

/// Steps to the rack with the next rank.
pub fn advance(symbols: &mut Symbols) {
    let mut place = 0;
    while place + 1 < Rack::FULL && symbols[place] == symbols[place + 1] {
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
        for bits in 0..1_u8 << Rack::FULL {
            let mut symbols = std::array::from_fn(|place| bits >> place & 1);
            let found = rank(symbols);
            symbols.sort_unstable();
            assert_eq!(found, weigh(symbols) as usize, "{bits:07b}");
        }
    }

    #[test]
    fn ranks_count_the_racks_with_at_most_two_blanks() {
        let mut symbols = [0; Rack::FULL];
        for expected in 0..RACK_COUNT {
            assert_eq!(rank(symbols), expected);
            assert!(symbols[4] < BLANK_SYMBOL);
            advance(&mut symbols);
        }
        assert_eq!(symbols, [0, 0, 0, 0, 27, 27, 27]);
        // Up to seven letters; up to six and a blank; up to five and two blanks.
        assert_eq!(RACK_COUNT, 4_272_048 + 906_192 + 169_911);
    }
}
