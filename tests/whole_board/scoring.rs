//! Scoring a move that someone has played.

use bestplay::scrabble::{Board, BoardError, Lexicon, TileSet};

use crate::{MOVES, board, english};

fn score(board: &Board, written: &str) -> String {
    match english().score(board, written) {
        Ok(played) => {
            let words = played.words().map(|(word, points)| format!(" {word} {points}"));
            format!("{} {}:{}", played.at().unwrap(), played.points(), String::from_iter(words))
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_move_is_scored_word_by_word() {
    let board = board(MOVES);
    assert_eq!(score(&board, "10I AH"), "10I 35: AH 13 JA 9 UH 13");
    assert_eq!(score(&board, "10I Ah 11"), "10I 11: Ah 1 JA 9 Uh 1");
    assert_eq!(score(&board, "L1 WREATHEN"), "L1 88: WREATHEN 38");
    for written in ["l1 wreathen", "L1 WR.ATHEN", "L1 WR(E)ATHEN +88", " L1,WREATHEN "] {
        assert_eq!(score(&board, written), "L1 88: WREATHEN 38");
    }
}

#[test]
fn one_tile_is_scored_in_the_word_that_it_makes() {
    assert_eq!(score(&board("8D AMINO"), "I8 S"), "8D 8: AMINOS 8");
}

#[test]
fn a_move_that_cannot_be_played_says_why() {
    let windy = board("8D WINDY");
    assert_eq!(score(&windy, "7C GALX"), "GALX and XN are not in the list");
    assert_eq!(score(&windy, "8D WINDYs"), "WINDYS is not in the list");
    assert_eq!(score(&windy, "H1 ACCURACY"), "H1 104: ACCURACY 54");
    assert_eq!(score(&windy, "D1 TOMORROWS"), "the word at D1 lays 8 tiles, and a rack has seven");
    assert!(score(&windy, "7C galE").starts_with("E7 has a third blank"));
    assert!(score(&windy, "1A HI").starts_with("the word touches no tile"));
}

#[test]
fn words_that_are_down_are_not_checked() {
    assert_eq!(score(&board("8D XQZAV"), "G8 AT"), "G8 3: AT 3");
}

#[test]
fn separate_tiles_do_not_spell_a_tile_of_several_letters() {
    let spanish = TileSet::named("spanish").unwrap();
    let (lexicon, board) = (Lexicon::from_words(["chal"], spanish.clone()), Board::whole(spanish));
    let lexicon = lexicon.unwrap();
    assert_eq!(lexicon.score(&board, "8H CHAL").unwrap().points(), 14);
    assert!(lexicon.score(&board, "8H [C][H]AL").is_err());
    assert!(matches!(english().score(&board, "8H AT"), Err(BoardError::OtherTiles)));
}
