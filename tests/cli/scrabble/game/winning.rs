//! The list of a game is by the chance of winning, where that can be had.

use super::*;
use crate::{scrabble::winning::endgame, support::screen::Screen};

#[test]
fn an_endgame_lists_the_proven_move_first_with_its_line_and_the_top_score() {
    let kept = Kept::holding(endgame());
    let shown = kept.play_with(&["--effort", "0.2"], "1\n").clean();
    let first = shown.lines().find(|line| line.starts_with(" 1  ")).unwrap();
    assert!(first.starts_with(" 1  C9  KRAIT") && first.contains("wins by 6, proven"), "{shown}");
    assert_contains(&shown, "\nBest play: C9 KRAIT (");
    assert_contains(&shown, "(top score)");
    assert_contains(&shown, "loses by 6, proven");
    assert_contains(&kept.text(), "C9 KRAIT");
}

#[test]
fn the_list_is_that_of_words_with_the_top_score_added() {
    let kept = Kept::after("8d windy\n");
    for (rack, rows) in [("adeegil", 5), ("uuuvvw?", 6)] {
        let shown = scrabble(&["game", kept.path()], rack).clean();
        let listed = Vec::from_iter(shown.lines().filter(|line| line.contains("  wins ")));
        let words = ["words", rack, "--board", kept.path(), "--win", "--top", "5"];
        for (row, expected) in listed.iter().zip(scrabble(&words, "").clean().lines().take(5)) {
            assert!(row.split_whitespace().skip(1).eq(expected.split_whitespace()), "{shown}");
        }
        assert!(listed.len() == rows && shown.contains("(top score)"), "{shown}");
    }
}

#[test]
fn it_lists_by_equity_with_no_effort_or_with_part_of_a_rack() {
    for (effort, rack) in [("0", "adeegil\n"), ("1", "adeeg\n")] {
        let shown = Kept::after("8d windy\n").play_with(&["--effort", effort], rack).stdout;
        assert!(shown.contains("  equity ") && !shown.contains("wins"), "{shown}");
    }
}

#[test]
fn ctrl_c_stops_a_long_search_and_loses_no_turn() {
    let kept = Kept::new();
    let mut screen =
        Screen::of(SCRABBLE, &format!("game \"{}\" --effort 1000", kept.path()), false);
    screen.see("> ");
    screen.press("8d windy\radeegil\r").see("ann played");
    screen.press("\x03").ends_with(130);
    assert_eq!(kept.events().len(), 1);
}
