//! What happens only to `yumyum` on a terminal, through a real pseudo-terminal.

use std::{thread, time::Duration};

use rustix::process::{Signal, kill_process};

use crate::support::{screen::Screen, *};

const LEFT: &str = "\x1b[D";
const NEXT_HAND: &str = "Press Enter for the next hand.";

impl Screen {
    fn start(arguments: &str) -> Self {
        Self::of(YUMYUM, arguments, true)
    }

    /// Checks that no hand is dealt for a good while after a result.
    fn stays_on_the_result(&mut self) {
        self.see(NEXT_HAND);
        thread::sleep(Duration::from_secs(4));
        let since: String = std::iter::from_fn(|| self.session.try_read()).collect();
        assert!(!since.contains("Round"), "{since}");
    }
}

#[test]
fn the_line_can_be_edited_while_the_clock_runs() {
    let mut screen = Screen::start("play --seed 1 --rounds 1 --seconds 100");
    screen.see("100s > ");
    screen.press("junk\x15ule sum-3(2+2+3=7) - wrong\x17score 99\x7f\x7f8.");
    screen.session.exp_regex(r" \d\ds > ule sum-3\(2\+2\+3=7\) - score 8\.").unwrap();
    screen.press(format!("{LEFT}{LEFT}3\x01xR{LEFT}{LEFT}\x1b[3~\x05 x{LEFT}\x0b\r"));
    assert_contains(&screen.ends_with(0), "It stands: best play.");
}

#[test]
fn every_key_that_moves_or_deletes_does_so() {
    let home = ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~", "\x01"];
    let end = ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x05"];
    let right = ["\x1b[C", "\x1bOC", "\x06"];
    let left = [LEFT, "\x1bOD", "\x02"];
    let backspace = ["\x7f", "\x08"];
    // Ctrl-D ends the game only on an empty line.
    let delete = ["\x1b[3~", "\x04"];
    let mut typings = Vec::new();
    typings.extend(home.map(|key| format!("bc{key}a")));
    typings.extend(end.map(|key| format!("ab\x01{key}c")));
    typings.extend(right.map(|key| format!("ac\x01{key}b")));
    typings.extend(left.map(|key| format!("ac{key}b")));
    typings.extend(backspace.map(|key| format!("abx{key}c")));
    typings.extend(delete.map(|key| format!("xabc\x01{key}")));

    let mut screen = Screen::of(YUMYUM, "play --rounds 99 --seconds 0", false);
    for keys in typings {
        screen.see("\r> ");
        // The last thing drawn before the verdict is the whole claim.
        let drawn = screen.press(&keys).press("\r").see("It does not stand");
        assert_eq!(drawn.rsplit("> ").next().unwrap().trim(), "abc", "{keys:?}");
        screen.see(NEXT_HAND);
        screen.press("\r").see("Round ");
    }
    screen.press("\x03").ends_with(130);
}

#[test]
fn late_typing_reaches_neither_the_next_round_nor_the_shell() {
    let mut screen = Screen::start("play --seed 1 --rounds 3 --seconds 2");
    screen.see("Round 1");
    screen.press("Rule tot").see("Time is up.");
    screen.press("al - score 19.\r").stays_on_the_result();
    screen.press("\rand more").see("Round 2");
    screen.press("Rule sum-3(1+1+4=6) - score 36.\r");
    assert_contains(&screen.see(NEXT_HAND), "It stands: best play.");
    screen.press("\r").see("Round 3");
    screen.see("Time is up.");
    assert_contains(&screen.press("rm -r").ends_with(0), "out of time  2");
}

#[test]
fn the_next_hand_waits_for_enter_which_does_not_forfeit_it() {
    let mut screen = Screen::start("play --seed 1 --rounds 2");
    screen.see("30s > ");
    screen.press("Rule total - score 19.\r").stays_on_the_result();
    screen.press("x\r").see("Round 2");
    screen.see("30s > ");
    screen.press("Rule sum-3(1+1+4=6) - score 36.\r");
    assert_contains(&screen.ends_with(0), "It stands: best play.");
}

#[test]
fn best_weaker_and_failed_claims_each_have_a_colour() {
    let mut screen = Screen::start("play --seed 1 --seconds 0");
    for (claim, result) in [
        ("Rule sum-3(2+2+3=7) - score 38.", "\x1b[32mIt stands: best play."),
        ("Rule total - score 20.", "\x1b[33mIt stands: weaker play."),
        ("Rule total - score 1.", "\x1b[31mIt does not stand: wrong score."),
    ] {
        screen.see("Round ");
        assert_contains(&screen.press(claim).press("\r").see(NEXT_HAND), result);
        screen.press("\r");
    }
    screen.see("Round 4");
    screen.press("\r").see(NEXT_HAND);
    assert_contains(&screen.press("\x04").ends_with(0), "In 4 rounds");
}

#[test]
fn a_keyboard_owes_no_line_for_a_missed_round() {
    let mut screen = Screen::start("play --seed 1 --rounds 2 --seconds 2 | cat");
    screen.press("Rule tot").see("Round 2");
    screen.press("Rule sum-3(1+1+4=6) - score 36.\n");
    assert_contains(&screen.ends_with(0), "It stands: best play.");
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let keys = [(Ok("half a claim\x03"), 130), (Ok("\x04"), 0)];
    for (ending, status) in
        keys.into_iter().chain([Signal::TERM, Signal::HUP].map(|s| (Err(s), 130)))
    {
        let mut screen = Screen::start("play --seconds 0");
        screen.see("\r> ");
        match ending {
            Ok(keys) => drop(screen.press(keys)),
            Err(signal) => kill_process(screen.process, signal).unwrap(),
        }
        assert_contains(&screen.ends_with(status), "In 0 rounds");
    }
}

#[test]
fn half_a_key_stops_neither_the_clock_nor_the_keys_after_it() {
    for half in [&b"\x1b["[..], b"\x1b[E", b"\xe9", b"\x1b]", b"\x1bO"] {
        let mut screen = Screen::start("play --seed 1 --rounds 3 --seconds 1");
        screen.see("1s > ");
        screen.press(half).see("Time is up.");
        screen.press("\r").see("Round 2");
        screen.press(half).press("\x03");
        assert_contains(&screen.ends_with(130), "out of time");
    }
    let mut screen = Screen::start("play --seed 1 --rounds 1 --seconds 0");
    screen.see("\r> ");
    screen.press(b"\xe9ule sum-3(2+2+3=7)\x1b[E - score 38.\x1bOHR\r");
    assert_contains(&screen.ends_with(0), "It stands: best play.");
}

#[test]
fn the_game_ends_when_its_terminal_goes_without_a_hang_up() {
    // In a session of its own the game gets no signal from the terminal.
    let script = "\
import os, pty, subprocess, sys
ours, theirs = pty.openpty()
game = subprocess.Popen(sys.argv[1:], stdin=theirs, stdout=theirs, start_new_session=True)
seen = b''
while b'> ' not in seen: seen += os.read(ours, 999)
os.close(ours)
try: sys.exit(game.wait(60))
finally: game.kill()";
    let game = run("python3", &["-c", script, YUMYUM, "play", "--seconds", "0"], "");
    game.ended(2, "cannot write the output");
}

#[test]
fn rules_help_and_quit_are_not_claims() {
    let mut screen = Screen::start("play --seed 1 --seconds 100");
    screen.see("s > ");
    assert_contains(&screen.press("rules\r").see("Round 1 of 5"), "a+b+c=d ");
    assert_contains(&screen.press(" Help\r").see("Round 1 of 5"), "exactly as in these examples");
    assert_contains(&screen.press("quit\r").ends_with(0), "In 0 rounds");
}

#[test]
fn a_terminal_gets_colour_and_a_progress_bar() {
    assert_contains(&Screen::start("explain 134579").ends_with(0), "\x1b[1mRule sum-3");
    assert_contains(&Screen::start("check --rule sum-5 -- true").ends_with(1), "0 / 12 [");
}

#[test]
fn no_color_turns_colour_off() {
    let output = Screen::of(YUMYUM, "explain 134579", false).ends_with(0);
    assert!(output.starts_with("Rule sum-3") && !output.contains('\x1b'), "{output}");
}
