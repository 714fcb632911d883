//! A program that never asks for the built-in list. This test's own executable is that program.

use bestplay::scrabble::{Lexicon, TileSet};

#[test]
fn the_built_in_table_is_not_linked() {
    let list = Lexicon::from_words(["lake"], TileSet::english()).unwrap();
    assert_eq!(list.turn("kale").unwrap().best().unwrap().word(), "LAKE");

    let program = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    for embedded in ["scrabble_cells.bin", "scrabble_letters.bin", "scrabble_shelf_8.bin"] {
        let bytes = std::fs::read(format!("{}/{embedded}", env!("OUT_DIR"))).unwrap();
        let middle = &bytes[bytes.len() / 2..][..4096];
        assert!(memchr::memmem::find(&program, middle).is_none(), "{embedded} is linked");
    }
}
