//! The commands in real interactive shells: pressing Tab, and Ctrl-Z.

use crate::support::{
    interactive_shell::{PROMPT, Shell, assert_tab_completes},
    *,
};

fn bash() -> Shell {
    Shell::start("bash", &["--norc", "-i"])
}

#[test]
fn tab_completes_in_bash() {
    let mut bash = bash();
    let help = yumyum(&["completions", "--help"], "").clean();
    let examples = help.lines().filter(|line| line.starts_with("  eval \"$("));
    assert_eq!(examples.map(|example| bash.run(example)).collect::<Vec<_>>(), ["", ""]);
    assert_tab_completes(bash);
}

/// macOS ships bash 3.2.
#[test]
fn the_script_for_bash_asks_for_the_version_before_it_uses_anything_from_bash_4() {
    const FROM_BASH_4: [&str; 12] = [
        "compopt",
        "nosort",
        "mapfile",
        "readarray",
        "declare -",
        "local -",
        ",,}",
        "^^}",
        "[-1]",
        ";&",
        "|&",
        "&>>",
    ];
    for program in [YUMYUM, SCRABBLE] {
        let script = run(program, &["completions", "bash"], "").clean();
        let mut uses = 0;
        for (before, line) in script.lines().zip(script.lines().skip(1)) {
            if FROM_BASH_4.iter().any(|feature| line.contains(feature)) {
                assert_contains(before, r#"if [[ "${BASH_VERSINFO[0]}" -"#);
                uses += 1;
            }
        }
        assert!(uses > 0);
    }
}

#[test]
fn ctrl_z_suspends_the_game_and_fg_brings_back_the_hand_and_the_claim() {
    // Unlike bash, dash leaves the terminal's settings as a stopped program left them.
    let mut shell = Shell::start("sh", &["-i"]);
    let settings = shell.run("stty -g");
    shell.press("yumyum play --seed 1 --rounds 2 --seconds 0\r").see("Round 1");
    shell.press("Rule sum-3(2+2\x1a").see(PROMPT);
    assert_eq!(shell.run("stty -g"), settings);

    shell.press("fg\r").see("1 2 2 3 4 7");
    shell.see("> Rule sum-3(2+2");
    shell.press("+3=7) - score 38.\r").see("It stands: best play.");
    shell.see("Press Enter");

    // In the background it leaves the terminal to the shell.
    shell.press("\x1a").see(PROMPT);
    shell.run("bg; sleep 0.5");
    assert_eq!(shell.run("stty -g"), settings);
    shell.press("fg\r").see("Press Enter");
    shell.press("\x04").see("In 1 round you scored 38");
    shell.see(PROMPT);
    assert_eq!(shell.run("stty -g"), settings);
}

#[test]
fn the_clock_runs_on_while_the_game_is_suspended() {
    let mut bash = bash();
    bash.press("yumyum play --rounds 2 --seconds 4\r").see("Round 1");
    bash.press("\x1a").see(PROMPT);
    bash.run("sleep 4");
    let after_fg = bash.press("fg\r").see("Time is up.");
    assert!(!after_fg.contains("1s > "), "{after_fg:?}");
    bash.press("\x03").see(PROMPT);
}

#[test]
fn ctrl_z_stops_a_long_search_and_the_next_one_runs() {
    let mut bash = bash();
    bash.press("scrabble game new.gcg --effort 1000\r").see("player1> ");
    bash.press("8d windy\radeegil\r\x1a").see("the search was stopped");
    bash.see(PROMPT);
    bash.press("fg\r").see("player2> ");
    bash.press("adeegil\r").see(" / 100 [");
    bash.press("\x03").see(PROMPT);
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut bash = bash();
    bash.press("yumyum play\r").see("Round 1");
    bash.press("\x1a").see(PROMPT);
    bash.press("kill %1\r").see("In 0 rounds");
}
