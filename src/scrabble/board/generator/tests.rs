//! A generator that wastes work still finds the right words, so these tests look at its work, and
//! at whether its short cuts agree with the long way.

use proptest::{
    collection::vec,
    prelude::{any, prop_assert_eq, proptest},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;
use crate::scrabble::{
    Board, Rack, TileSet,
    board::{Grid, MoveMaker, WrittenMove},
    rules::{
        PackedRack, WordArray, each_bit,
        tile::ENGLISH,
        tile_grid::{LINES, TileGrid},
    },
    words::built_in,
};

const MOVES: &str = "8D AMINO\n7F BITT\nJ4 TIVY\n9C LIMB\n10C ADmEN\n3J SIEVE";

/// `board` as a whole board, with [`MOVES`] laid on it.
fn after_moves(board: Board) -> Board {
    let (mut grid, alphabet) = (Grid::EMPTY, &board.tiles().alphabet);
    for (at, word) in MOVES.lines().map(|line| line.split_once(' ').unwrap()) {
        grid.put(&WrittenMove::new(at, word, alphabet).unwrap(), alphabet).unwrap();
    }
    board.with_grid(grid)
}

/// Worths for the leaves of `rack` that have both signs, and are not just a sum over the tiles.
fn uneven_worths(rack: &[u8]) -> ByLeave {
    std::array::from_fn(|kept| {
        let places = (0..rack.len()).filter(|place| kept >> place & 1 == 1);
        let leave = Vec::from_iter(places.map(|place| rack[place]));
        let worth_of = |tile: &u8| match *tile {
            BLANK => 90,
            b'S' => 40,
            b'E' => 10,
            b'U' => -30,
            _ => 0,
        };
        let for_pair = if leave.contains(&b'E') && leave.contains(&b'R') { 20 } else { 0 };
        let for_length = if leave.len() == 3 { -40 } else { 0 };
        leave.iter().map(worth_of).sum::<Tenths>() + for_pair + for_length
    })
}

/// How many words are laid on the way to the best of `rack`, and how many to list them all.
fn words_laid(words: &Words, rack: &str, board: &Board) -> [usize; 2] {
    let rack: Rack = rack.parse().unwrap();
    let position = board.position(&rack.0);
    [true, false].map(|wants_only_best| {
        let mut count = 0;
        Generator::new(position, words, board.cache()).generate(None, 0, |found| {
            count += 1;
            if wants_only_best { found.worth } else { 0 }
        });
        count
    })
}

fn on_line(line: &str) -> Board {
    Board::new(TileSet::english()).line(line).unwrap()
}

#[test]
fn a_word_is_given_up_when_the_line_has_no_place_for_it() {
    let mut array = WordArray::default();
    array.push(b"COT");
    let words = Words::new(array, ENGLISH, 26);
    let on = |rack, line| words_laid(&words, rack, &on_line(line));
    assert_eq!(on("co", "??T"), [1, 1]);
    assert_eq!(on("co", "??TS"), [0, 0], "it would touch the S");
    assert_eq!(on("cot", "?A"), [0, 0], "the O would cover the A");
    assert_eq!(on("ot", "??C"), [0, 0], "the O would be off the board");
}

#[test]
fn few_words_are_laid_on_the_way_to_the_best() {
    let whole = after_moves(Board::new(TileSet::english()));
    let line = on_line("......G..E.....");
    for (rack, board) in
        [("efloorx", &whole), ("aehnrtw", &whole), ("uvwxy??", &whole), ("aehnrtwefloor??", &line)]
    {
        let [for_best, for_all] = words_laid(&built_in::english(), rack, board);
        assert!(for_best * 10 < for_all, "{rack}: {for_best} of {for_all}");
    }
}

#[test]
fn each_word_is_laid_once_in_a_slot_however_the_rack_can_make_it() {
    for rack in ["eett", "eet?", "et??", "eeeettttabcdf??"] {
        let board = on_line("S....").pattern("SETTE").unwrap();
        let mut array = WordArray::default();
        array.push(b"SETTE");
        assert_eq!(words_laid(&Words::new(array, ENGLISH, 26), rack, &board), [1, 1], "{rack}");
    }
}

#[test]
fn each_different_choice_of_tiles_is_made_once() {
    for (rack, by_size) in [("a?ba?", [1, 3, 5, 5, 3, 1]), ("abc", [1, 3, 3, 1, 0, 0])] {
        let rack: Rack = rack.parse().unwrap();
        let choices = TileChoice::all(Position::of(&rack.0), &built_in::english(), None);
        let count = |size| choices.iter().filter(|choice| usize::from(choice.size) == size).count();
        assert_eq!(std::array::from_fn(count), by_size, "{rack}");
    }
}

#[test]
fn a_rack_of_seven_never_has_every_word_tried() {
    assert!(has_few_choices(b"ABCDE??") && has_few_choices(b"ABCDEFGHIJKLM"));
    assert!(!has_few_choices(b"ABCDEFGH??") && !has_few_choices(b"ABCDEFGHIJKLMN"));
}

/// The built-in words of up to three letters and a twentieth of the rest, in these tiles.
fn some_words(tiles: &TileSet) -> Words {
    let (all, mut array) = (built_in::words(), WordArray::default());
    let kept = all.iter().enumerate().filter(|(place, word)| word.len() <= 3 || place % 20 == 0);
    kept.for_each(|(_, word)| array.push(word));
    Words::new(array, tiles.values, tiles.len())
}

/// Racks of one tile up to `most_tiles`, and mostly of seven, with none, one or two blanks in turn.
fn racks(most_tiles: usize) -> impl Iterator<Item = PackedRack> {
    let (words, mut random) = (built_in::words(), ChaCha8Rng::seed_from_u64(3003));
    (0..240).map(move |number| {
        let size = if number % 4 == 0 { 1 + number / 4 % most_tiles } else { 7 };
        let mut letter = || words.letters[random.next_u32() as usize % words.letters.len()];
        let tiles = (0..size).map(|place| if place < number % 3 { BLANK } else { letter() });
        PackedRack::new(&Vec::from_iter(tiles))
    })
}

#[test]
fn a_board_has_the_same_best_moves_with_its_table_as_without() {
    let set = |value_of: fn(u8) -> u8| {
        let tile = |tile: u8| format!("{} {}\n", char::from(tile), value_of(tile));
        String::from_iter((b'A'..=b'Z').map(tile)).parse::<TileSet>().unwrap()
    };
    // The table counts points in a byte, and must tell no points from no word.
    let (worthless, costly) = (set(|tile| tile % 4 / 3), set(|tile| tile % 7 * 9));
    for tiles in [TileSet::english(), worthless, costly] {
        let (words, new) = (some_words(&tiles), || Board::new(tiles.clone()));
        let whole = after_moves(new());
        let lines = new().line("......G..E.....").unwrap().through("r").unwrap().count_bonus(true);
        let to_pattern = whole.clone().pattern("*E?").unwrap();
        for board in [whole, Board::whole(tiles.clone()), to_pattern, lines] {
            let most_tiles = if board.bag().is_some() { 7 } else { 9 };
            let largest = PackedRack::new(&b"AAAAAAAAA"[..most_tiles]);
            let position = board.position(&largest);
            let prepared = board.cache().prepare(position, &words);
            let table = BoardTable::new(&prepared.slots, &words, position.pattern);
            for rack in racks(most_tiles) {
                let compare = |generator: Generator<'_>| {
                    let [with, without] = [Some(&table), None].map(|table| {
                        let (best, _steps) = generator.best_with(table, Tenths::MIN);
                        best.map(|Found { laid, worth, kept, .. }| {
                            (laid.padded, laid.line, laid.square, worth, kept)
                        })
                    });
                    assert_eq!(with, without, "{} on {board:?}", rack.tiles().escape_ascii());
                };
                let generator = || Generator::new(board.position(&rack), &words, board.cache());
                compare(generator());
                if board.bag().is_some() {
                    compare(generator().with_leaves(&uneven_worths(rack.tiles())));
                }
            }
        }
    }
}

#[test]
fn a_board_gets_its_table_sooner_the_more_that_saves() {
    let words = some_words(&TileSet::english());
    let racks_before_table = |board: Board| {
        let racks = racks(7).collect::<Vec<_>>().into_iter().cycle().take(5000);
        let has_no_table = |rack: &PackedRack| {
            let generator = Generator::new(board.position(rack), &words, board.cache());
            generator.best();
            generator.board.table.get().is_none()
        };
        racks.take_while(has_no_table).count()
    };
    let middle = racks_before_table(after_moves(Board::new(TileSet::english())));
    let opening = racks_before_table(Board::whole(TileSet::english()));
    assert!(
        (3..100).contains(&middle) && (4 * middle..5000).contains(&opening),
        "{middle}, {opening}"
    );
}

/// Every slot of `board` with its squares, in a fixed order.
fn slots_of(board: &Board, words: &Words) -> Vec<String> {
    let rack = PackedRack::new(b"A");
    let slots = &board.cache().prepare(board.position(&rack), words).slots;
    let described = slots.all().iter().map(|slot| format!("{slot:?} {:?}", slots.squares(slot)));
    let mut described = Vec::from_iter(described);
    described.sort();
    described
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 12, ..crate::seeded::config() })]

    /// Each step plays a move, or else takes some back. The board before is kept or dropped, so
    /// that the slots are updated both in a copy and in place.
    #[test]
    fn a_board_that_is_updated_equals_one_made_afresh(
        set in proptest::sample::select(&["english", "wwf"][..]),
        steps in vec(("[A-Z]{3}[AEIOU]{2}[RST][E?]", 0..20_usize, any::<bool>()), 30),
    ) {
        let tiles = TileSet::named(set).unwrap();
        let words = built_in::worth(tiles.values);
        let (mut board, mut grids) = (Board::whole(tiles.clone()), vec![Grid::EMPTY]);
        for (rack, taken_back, keeps_board) in steps {
            let (rack, before) = (PackedRack::new(rack.as_bytes()), board.grid().unwrap());
            let position = board.position(&rack);
            let best = Generator::new(position, &words, board.cache()).best().map(|found| {
                let line = position.lines.get(found.laid.line as usize);
                MoveMaker::new(&tiles).make(found.laid, line.as_deref())
            });
            match best.filter(|_| taken_back > 3) {
                Some(best) => grids.push(board.after(&best)?.grid()?),
                None => grids.truncate(grids.len().saturating_sub(taken_back).max(1)),
            }
            let afresh = |grid| slots_of(&Board::new(tiles.clone()).with_grid(grid), &words);
            let (kept, grid) = (keeps_board.then(|| board.clone()), grids[grids.len() - 1]);
            board = board.with_grid(grid);
            prop_assert_eq!(slots_of(&board, &words), afresh(grid));
            if let Some(kept) = kept {
                prop_assert_eq!(slots_of(&kept, &words), afresh(before));
            }
        }
    }
}

#[test]
fn a_board_does_not_take_over_the_slots_of_another_list() {
    let (all, some) = (built_in::english(), some_words(&TileSet::english()));
    let board = after_moves(Board::new(TileSet::english()));
    let for_some = slots_of(&after_moves(Board::new(TileSet::english())), &some);
    assert_ne!(slots_of(&board, &all), for_some);
    assert_eq!(slots_of(&after_moves(board), &some), for_some);
}

#[test]
fn the_centre_starts_a_game_only_while_the_board_is_empty() {
    let (words, mut off_centre) = (built_in::english(), Grid::EMPTY);
    off_centre.0[0][..2].copy_from_slice(b"AT");
    let mut board = Board::new(TileSet::english());
    for grid in [Grid::EMPTY, off_centre, Grid::EMPTY] {
        board = board.with_grid(grid);
        let afresh = Board::new(TileSet::english()).with_grid(grid);
        assert_eq!(slots_of(&board, &words), slots_of(&afresh, &words));
    }
}

#[test]
fn a_board_that_changes_is_not_answered_from_its_old_table() {
    let (words, rack) = (some_words(&TileSet::english()), PackedRack::new(b"AEHNRTW"));
    let best = |board: &Board| {
        let best = Generator::new(board.position(&rack), &words, board.cache()).best();
        best.map(|Found { laid, worth, .. }| (laid.padded, laid.line, laid.square, worth))
    };
    let opening = || Board::whole(TileSet::english()).pattern("??").unwrap();
    let changes: [fn(Board) -> Board; 2] = [after_moves, |board| board.pattern("???").unwrap()];
    for change in changes {
        let used = opening();
        let position = used.position(&rack);
        let prepared = used.cache().prepare(position, &words);
        prepared.table.get_or_init(|| BoardTable::new(&prepared.slots, &words, position.pattern));
        let expected = best(&change(opening()));
        assert_ne!(best(&used), expected);
        assert_eq!(best(&change(used)), expected);
    }
}

#[test]
fn a_move_changes_only_the_squares_that_it_fills_or_ends_beside() {
    let mut rows = Grid::EMPTY.0;
    rows[7][7..9].copy_from_slice(b"AT");
    let before = TileGrid::of_rows(&rows);
    rows[7][9] = b'E';
    let changed = TileGrid::of_rows(&rows).changes_since(&before);
    let squares = |line| each_bit(changed[line]).map(move |place| (line, place));
    // Rows 7 to 9 of column J, and then row 8 of the columns G, J and K.
    assert!((0..LINES).flat_map(squares).eq([(6, 9), (7, 9), (8, 9), (21, 7), (24, 7), (25, 7)]));
}
