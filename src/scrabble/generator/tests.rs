//! A generator that wastes work still finds the right words, so these tests look at its work.

use super::*;
use crate::scrabble::{
    Board, Rack, TileSet, built_in,
    rules::{WordArray, packed_rack::FULL_RACK, tile::ENGLISH},
};

/// How many words are laid on the way to the best of `rack`, and how many to list them all.
fn words_laid(words: &Words, rack: &str, board: &Board) -> [usize; 2] {
    let rack: Rack = rack.parse().unwrap();
    let position = board.position(&rack.0);
    [true, false].map(|wants_only_best| {
        let mut count = 0;
        Generator::new(position, words, board.slots()).generate(0, |found| {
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
    let moves = "8D AMINO\n7F BITT\nJ4 TIVY\n9C LIMB\n10C ADmEN\n3J SIEVE";
    let whole = Board::new(TileSet::english()).read(moves.as_bytes()).unwrap();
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
    for (rack, by_size) in [("aab??", [1, 3, 5, 5, 3, 1]), ("abc", [1, 3, 3, 1, 0, 0])] {
        let choices = Choices::new(&SortedRack::new(rack.parse::<Rack>().unwrap().0, &ENGLISH));
        assert_eq!(std::array::from_fn(|size| choices.of_size(size).len()), by_size, "{rack}");
    }
}

#[test]
fn a_rack_of_seven_never_has_every_word_tried() {
    assert!(has_few_choices(FULL_RACK, 2) && has_few_choices(13, 0));
    assert!(!has_few_choices(10, 2) && !has_few_choices(14, 0));
}
