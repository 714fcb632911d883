//! Every command reads a typed turn alike.

use crate::support::*;

#[test]
fn score_reads_a_move_as_a_game_does() {
    let run = |moves: &[&str]| scrabble(&[&["score", "--board", "-"], moves].concat(), "8D WINDY");
    assert_contains(&run(&["E7 PIZZA"]).failed(), "the game has no Z left");
    let unquoted = run(&["7C", "GALE", "16", "adee?il", "7c", "gale"]).clean();
    let moves = Vec::from_iter(unquoted.lines().filter(|line| !line.starts_with(' ')));
    assert_eq!(moves, ["7C GALE scores 16 points.", "7C gALE scores 12 points."]);
    run(&["7C GALE 18"]).ended(0, "7C GALE scores 16, and not 18");
}

#[test]
fn each_command_prints_the_notes_on_a_file() {
    let turns = "ann 8D WINDY\nbob 7C GALE\nanne E3 JAVELIN\n";
    for command in [
        &["board", "-"][..],
        &["review", "-"],
        &["score", "--board", "-", "9H OX"],
        &["words", "ox", "--board", "-"],
    ] {
        scrabble(command, turns).ended(0, "3 players, ann, bob and anne");
    }
}

#[test]
fn review_remarks_on_a_long_rack() {
    let review = scrabble(&["review", "-"], ">ann: DINNVWYZ 8D WINDY +32 32\n").clean();
    assert_contains(&review, "\n      the rack DINNVWYZ has over seven tiles");
}
