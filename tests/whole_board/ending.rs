//! The three ways in which a game ends, and what the tiles that are left then count for.

use bestplay::scrabble::{Game, Leaves, Lexicon, TileSet};

use crate::{
    reading::CGP,
    recording::{play, read, scores},
};

#[test]
fn six_scoreless_turns_end_a_game() {
    let mut game = read(CGP.replace("AEHNRTW/ 0/0 0", "AEHNRTW/EEEEEEQ 100/90 4"));
    game.pass("").unwrap();
    assert!(!game.is_over());
    game.pass("").unwrap();
    assert_eq!((game.is_over(), scores(&game)), (true, vec![87, 74]));
    assert_eq!(game.pass("").unwrap_err().to_string(), "the game is over");
}

#[test]
fn no_tiles_are_counted_after_six_passes_unless_every_rack_is_known() {
    let game = read(format!("8D WINDY\nbob: ADEEGIL pass\n{}", "pass\n".repeat(5)));
    assert_eq!((game.is_over(), scores(&game)), (true, vec![32, 0]));
}

#[test]
fn an_exchange_and_a_move_that_is_challenged_off_count_among_the_six_and_a_move_starts_afresh() {
    let five = "pass\nswap 2\n8D WINDY\n--\npass\npass\n";
    assert!(!read(five).is_over());
    assert!(read(format!("{five}swap 1")).is_over());
    assert!(!read(format!("{five}8H AT\n{}", "pass\n".repeat(5))).is_over());
}

#[test]
fn a_record_that_counts_the_tiles_left_is_over_and_they_are_not_counted_again() {
    let passes = ">ann: AEIOUQZ - +0 0\n>bob: ADEEGIL - +0 0\n";
    for rounds in [1, 3] {
        let game = read(format!("{}>ann: (AEIOUQZ) -25 -25\n", passes.repeat(rounds)));
        assert_eq!((game.is_over(), scores(&game)), (true, vec![-25, 0]));
    }
}

/// A game of three who have each passed. The set has 9 Ts, 2 blanks, and As to fill the racks and
/// leave `in_bag` in the bag.
fn game_of_three(in_bag: usize) -> Game {
    let count = |letter| match letter {
        'A' => 10 + in_bag,
        'T' => 9,
        _ => 0,
    };
    let tiles = String::from_iter(('A'..='Z').map(|tile| format!("{tile} 1 {}\n", count(tile))));
    let record = ">ann: A - +0 0\n>bob: A - +0 0\n>cy: A - +0 0\n";
    Game::read(record.as_bytes(), Some(tiles.parse::<TileSet>().unwrap())).unwrap()
}

/// What `8H ATATATA` scores, and the worth of the six As, six Ts and two blanks that it leaves.
const BINGO: i64 = 2 * 8 + 50;
const OTHER_RACKS: i64 = 12;

#[test]
fn going_out_among_three_players_gains_twice_both_other_racks() {
    let mut game = game_of_three(0);
    play(&mut game, "8H ATATATA", "");
    assert_eq!((game.is_over(), scores(&game)), (true, vec![BINGO + 2 * OTHER_RACKS, 0, 0]));

    let mut game = game_of_three(1);
    play(&mut game, "8H ATATATA", "");
    assert_eq!((game.is_over(), scores(&game)), (false, vec![BINGO, 0, 0]));
}

#[test]
fn equity_knows_that_a_move_goes_out_among_three_players() {
    let game = game_of_three(0);
    let lexicon = Lexicon::from_words(["atatata"], game.tiles().clone()).unwrap();
    let turn = lexicon.turn("aaaattt").unwrap().on(game.board()).unwrap();
    let best = turn.best_by_equity(&Leaves::parse("A 1", game.tiles()).unwrap()).unwrap();
    assert_eq!(best.equity() as i64, BINGO + 2 * OTHER_RACKS);
}
