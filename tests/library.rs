//! What a Rust program relies on that no command shows: traits, constructors and typed errors.

use std::{error::Error, fmt::Display, hash::Hash};

use bestplay::{
    scrabble::{
        self, Board, BoardError, Lexicon, Move, NoTable, Rack, RackError, TileSet, TileSetError,
        Turn, TurnError, WordListError,
    },
    yumyum::{self, Answer, Hand, HandError, Rule, UnknownRule},
};

const fn is_shared_between_threads<T: Send + Sync + Clone>() {}
const fn is_a_value<T: Copy + Eq + Hash + Display + Send + Sync>() {}
const fn is_an_error<T: Error + Send + Sync + 'static>() {}

// These fail by not compiling.
const _: () = {
    is_a_value::<Hand>();
    is_a_value::<Rule>();
    is_a_value::<Answer>();
    is_a_value::<yumyum::Play>();
    is_a_value::<Rack>();
    is_a_value::<scrabble::Play>();
    is_shared_between_threads::<Lexicon>();
    is_shared_between_threads::<TileSet>();
    is_shared_between_threads::<Board>();
    is_shared_between_threads::<Turn<'_>>();
    is_shared_between_threads::<Move>();
    is_an_error::<HandError>();
    is_an_error::<UnknownRule>();
    is_an_error::<RackError>();
    is_an_error::<TurnError>();
    is_an_error::<BoardError>();
    is_an_error::<TileSetError>();
    is_an_error::<WordListError>();
    is_an_error::<NoTable>();
};

#[test]
fn every_way_to_make_a_hand_gives_the_same_one() {
    let hand = Hand::new([1, 3, 4, 5, 7, 9]).unwrap();
    for made in [
        Hand::from_unsorted([9, 7, 5, 4, 3, 1]),
        Hand::parse_unsorted("9,7,5,4,3,1"),
        Hand::try_from([1, 3, 4, 5, 7, 9]),
        "134579".parse(),
    ] {
        assert_eq!(made, Ok(hand));
    }
    assert!(hand.into_iter().eq(hand.dice()));
    assert_eq!((hand.index(), Hand::all().nth(941), Hand::COUNT), (941, Some(hand), 3003));
}

#[test]
fn a_play_gives_its_parts() {
    let hand: Hand = "134579".parse().unwrap();
    let (play, answer) = (hand.plays()[0], hand.answer());
    assert_eq!((play.rule(), play.dice(), play.score()), (Rule::Sum3, &[1, 3, 5, 9][..], 39));
    assert_eq!([answer.description(), &play.description()], ["sum-3(1+3+5=9)"; 2]);
    assert_eq!(play.arithmetic(), "1 + 9 + 29 = 39");
}

#[test]
fn a_rack_gives_its_tiles() {
    let rack = Rack::try_from("a_").unwrap();
    assert_eq!((String::from_iter(&rack), rack.len()), ("A?".into(), 2));
    assert_eq!(format!("{rack:4}|{:>4}", rack.best().unwrap()), "A?  |  Aa");
}

#[test]
fn a_lexicon_says_whether_it_can_fill_a_table() {
    let with_tiles = |count| {
        let tiles = String::from_iter(('一'..).take(count).map(|tile| format!("{tile} 1\n")));
        Lexicon::from_words(["一丁"], tiles.parse().unwrap()).unwrap().check_table()
    };
    assert_eq!([with_tiles(40), with_tiles(41)], [Ok(()), Err(NoTable::TooManyTiles(41))]);
}
