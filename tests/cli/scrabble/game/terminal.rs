//! The game at a real pseudo-terminal.

use rustix::process::{Signal, kill_process};

use super::*;
use crate::support::screen::Screen;

const ASKS: &str = "Play it anyway? [y/N] ";

fn start(kept: &Kept) -> Screen {
    let mut screen = Screen::of(SCRABBLE, &format!("game \"{}\"", kept.path()), true);
    screen.see("> ");
    screen
}

#[test]
fn a_turn_costs_the_rack_and_one_key() {
    let (kept, by_number) = (Kept::new(), Kept::new());
    let mut screen = start(&kept);
    // A pasted line may end in CRLF, which is one Enter. With no list, Enter does nothing.
    screen.press("\rdinnvwy\r\nhelp\r").see("Takes back the last turn");
    screen.see("ann (Enter plays 1)> ");
    assert_eq!(kept.events(), [""; 0]);
    assert_contains(&screen.press("\r").see("\rbob> "), "\x1b[103m[W]");
    screen.press("\rexit\r\rquit\r").ends_with(0);
    by_number.play_with(&["--effort", "1"], "dinnvwy\n1\n").clean();
    assert_eq!(kept.text(), by_number.text());
}

#[test]
fn a_small_screen_holds_the_board_the_score_and_a_list() {
    let kept = Kept::missing();
    kept.play_with(&["--players", "ann,Christopher_R"], "8d windy\n").clean();
    let mut screen = Screen::of(SCRABBLE, &format!("game \"{}\"", kept.path()), false);
    let shown = screen.see("Type a rack");
    let rows = Vec::from_iter(last_position(&shown).lines());
    assert!(rows.len() == 16 && rows.iter().all(|row| row.len() < 80), "{shown}");
    assert_contains(&shown, " Christopher_R 0.\r\n");
    let beside = rows.iter().flat_map(|row| row[48..].split_whitespace());
    let piped = kept.play("").clean();
    let below = piped.lines().skip_while(|line| !line.starts_with("ann played"));
    let below = Vec::from_iter(below).join(" ");
    assert!(Vec::from_iter(beside).join(" ").starts_with(&below), "{shown}");
    screen.press("quit\r").ends_with(0);
}

#[test]
fn the_line_can_be_edited_and_a_slip_is_no_failure() {
    let kept = Kept::new();
    let mut screen = start(&kept);
    screen.press("1a hi\r").see("cannot be played");
    screen.press("junk\x15d windyx\x7f\x018\r").see("ann played 8D WINDY for 32.\r\n");
    screen.press("swap\r").see("Which tiles, or how many? ");
    screen.press("2\r").see("bob exchanged tiles.");
    screen.press("\x04").ends_with(0);
}

#[test]
fn a_bluff_is_played_only_after_a_yes() {
    let kept = Kept::holding("8D WINDY\n");
    let mut screen = start(&kept);
    for no in ["\r", "n\r", "7c gale\rNo\r"] {
        assert_contains(&screen.press("9g xo\r").see(ASKS), "XO and DX are not in the list");
        screen.press(no).press("help\r").see("Takes back the last turn");
        assert_eq!(kept.text(), "8D WINDY\n");
    }
    screen.press("9g xo\ry\r").see("played 9G XO");
    screen.press("10f zq\r").see(ASKS);
    screen.press("\x03").ends_with(130);
    assert_eq!(kept.text().lines().count(), 2);
}

/// The second edit leaves the file's length and its time as they were.
#[test]
fn an_edit_made_while_it_asks_is_not_overwritten() {
    for (edited, last_turn) in [("8D WINDY\n7C GALE\n", "7C GALE"), ("8D HANDY\n", "8D HANDY")] {
        let kept = Kept::holding("8D WINDY\n");
        let time = kept.file.metadata().unwrap().modified().unwrap();
        let mut screen = start(&kept);
        screen.press("9g xo\r").see(ASKS);
        fs::write(&kept.file, edited).unwrap();
        fs::File::open(&kept.file).unwrap().set_modified(time).unwrap();
        let shown = screen.press("y\rquit\r").ends_with(0);
        assert_eq!(kept.text(), edited);
        assert_contains(&shown, "that was not done");
        assert_contains(&shown, &format!("played {last_turn}"));
    }
}

#[test]
fn the_terminal_is_restored_after_a_signal_or_an_error() {
    let kept = Kept::new();
    let mut screen = start(&kept);
    kill_process(screen.process, Signal::TERM).unwrap();
    screen.ends_with(130);

    let mut screen = start(&kept);
    fs::write(&kept.file, "8D WINDY\n1A HI\n").unwrap();
    assert_contains(&screen.press("pass\r").ends_with(2), "and it cannot be used: line 2");
}

#[test]
fn a_list_outlasts_a_mistyped_move_but_not_a_mistyped_rack() {
    let kept = Kept::new();
    let mut screen = start(&kept);
    screen.press("adeegil\rade!gil\r1\r").see("no moves are listed for this turn");
    screen.press("adeegil\r1a hi\r1\r").see("ann played");
    screen.press("quit\r").ends_with(0);
}

#[test]
fn a_terminal_asks_which_points_stand() {
    for points in [16, 18] {
        let kept = Kept::after("8d windy\n");
        let mut screen = start(&kept);
        screen.press("7c gale 18\r").see("Which stands, 16 or 18? ");
        screen.press(format!("17\r{points}\rquit\r")).ends_with(0);
        assert_eq!(kept.events()[1], format!(">bob: GALE 7C GALE +{points} {points}"));
    }
}

#[test]
fn a_terminal_asks_what_a_wrong_challenger_loses() {
    for (answer, added) in
        [("", &[][..]), ("5", &[">ann: A (challenge) +5 37"]), ("turn", &[">bob: A - +0 0"])]
    {
        let kept = Kept::after("8d windy\n");
        let mut screen = start(&kept);
        screen.press("challenge\r").see("What does bob lose?");
        screen.press(format!("{answer}\rquit\r")).ends_with(0);
        assert_eq!(kept.events()[1..], *added);
    }
}
