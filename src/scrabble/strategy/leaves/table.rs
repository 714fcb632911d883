//! Turns a file of leave values into a table, and adds up the worth of leaves from that.
//!
//! `build.rs` compiles this module too, so it uses only `std`.

use std::array;

use crate::scrabble::rules::{
    packed_rack::FULL_RACK,
    tile::{BLANK, ENGLISH_KINDS, index},
    worth::{ByLeave, POINT, Tenths},
};

/// A tile's code is its place from A to Z, or the next number for a blank. 0 is no tile.
const CODES: usize = ENGLISH_KINDS + 2;

/// The table has a cell for each group of up to three tiles in each order, and then one for each
/// count of vowels and consonants.
const GROUP_CELLS: usize = CODES.pow(3);
const CELLS: usize = GROUP_CELLS + VOWEL * (FULL_RACK + 1);

/// What a vowel adds to the place of a leave's balance, where a consonant adds 1.
const VOWEL: usize = FULL_RACK + 1;

/// Little-endian numbers of tenths, which can be embedded and used in place.
pub type LeaveTable = [[u8; 2]; CELLS];

fn code(tile: u8) -> usize {
    index(tile).min(CODES - 1)
}

const fn group_cell([first, second, third]: [usize; 3]) -> usize {
    (first * CODES + second) * CODES + third
}

/// Reads lines such as `ER 1.5` and `2v3c -0.4`. The error is the number of a line that is wrong.
pub fn parse(text: &str) -> Result<Box<LeaveTable>, usize> {
    let mut table = Box::new([[0; 2]; CELLS]);
    for (number, line) in (1_usize..).zip(text.lines().map(str::trim)) {
        if !line.is_empty() && !line.starts_with('#') {
            let (cells, tenths) = parse_line(line).ok_or(number)?;
            cells.into_iter().for_each(|cell| table[cell] = tenths.to_le_bytes());
        }
    }
    Ok(table)
}

/// The cells that a line sets, and their value.
fn parse_line(line: &str) -> Option<(Vec<usize>, i16)> {
    let (name, points) = line.split_once(char::is_whitespace)?;
    let points = points.trim().parse::<f64>().ok().filter(|points| points.abs() < 1000.0)?;
    let is_tile = |tile: &u8| tile.is_ascii_uppercase() || *tile == BLANK;
    let cells = match *name.as_bytes() {
        [vowels @ b'0'..=b'7', b'v', consonants @ b'0'..=b'7', b'c'] => {
            vec![GROUP_CELLS + usize::from(vowels - b'0') * VOWEL + usize::from(consonants - b'0')]
        }
        ref tiles if tiles.len() <= 3 && tiles.iter().all(is_tile) => {
            let [a, b, c] = array::from_fn(|place| tiles.get(place).copied().map_or(0, code));
            let orders = [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
            orders.map(group_cell).into()
        }
        _ => return None,
    };
    Some((cells, (points * f64::from(POINT)).round() as i16))
}

/// The worth of each leave of a `rack` of up to seven tiles: that of each tile, pair and triple in
/// the leave, and that of its balance of vowels and consonants.
pub fn worths(table: &LeaveTable, rack: &[u8]) -> ByLeave {
    let cell = |cell: usize| Tenths::from(i16::from_le_bytes(table[cell]));
    let codes: [_; FULL_RACK] = array::from_fn(|place| rack.get(place).copied().map_or(0, code));
    let mut worths = [0; _];
    for (i, &first) in codes[..rack.len()].iter().enumerate() {
        worths[1 << i] = cell(group_cell([first, 0, 0]));
        for (j, &second) in codes[..i].iter().enumerate() {
            worths[1 << i | 1 << j] = cell(group_cell([first, second, 0]));
            for (k, &third) in codes[..j].iter().enumerate() {
                worths[1 << i | 1 << j | 1 << k] = cell(group_cell([first, second, third]));
            }
        }
    }
    add_up_parts(&mut worths);
    let balances = sums(rack, |tile| match tile {
        b'A' | b'E' | b'I' | b'O' | b'U' => VOWEL as i32,
        BLANK => 0,
        _ => 1,
    });
    for (worth, balance) in worths.iter_mut().zip(balances) {
        *worth += cell(GROUP_CELLS + balance as usize);
    }
    worths
}

/// For each leave of `rack`, the sum of a number for each of its tiles.
pub fn sums(rack: &[u8], number_of: impl Fn(u8) -> i32) -> ByLeave {
    let mut sums = [0; _];
    for place in 0..FULL_RACK {
        let number = rack.get(place).copied().map_or(0, &number_of);
        let (without, with) = sums.split_at_mut(1 << place);
        with.iter_mut().zip(without).for_each(|(with, without)| *with = *without + number);
    }
    sums
}

/// Adds to each leave's number those of all the smaller leaves that are part of it.
fn add_up_parts(numbers: &mut ByLeave) {
    for place in 0..FULL_RACK {
        for leaves in numbers.chunks_exact_mut(2 << place) {
            let (without, with) = leaves.split_at_mut(1 << place);
            with.iter_mut().zip(without).for_each(|(with, without)| *with += *without);
        }
    }
}
