//! `yumyum diff` on a reference player.

use std::{fs, process::Command};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{players::PLAYER, *};

/// A player that reads one line, as the course's does, and looks it up in `table.tsv`.
const ONE_LINE: &str = "\
hand = input('Enter dice: ')
print(open('table.tsv').read().split(hand + '\\t')[1].partition('\\n')[0])
";

#[test]
fn our_reference_agrees_and_saves_the_golden_file() {
    let saved = file("old");
    assert_eq!(yumyum(&["diff", "tests/reference.py", "--save", path(&saved)], "").clean(), "");
    assert!(fs::read_to_string(&saved).unwrap() == golden("yumyum.tsv"));
}

#[test]
fn our_reference_prints_the_golden_file_by_itself() {
    assert!(run("python3", &["tests/reference.py", "--table"], "").clean() == golden("yumyum.tsv"));
}

#[test]
fn the_differences_fit_a_screen_and_are_put_in_words() {
    let files = folder(&[("reference.py", ONE_LINE)]);
    let other_order = format!("yumyum diff --save ours.tsv --run '{}' smallest-first", *PLAYER);
    let screen = shell_in(&files, &other_order).failed();
    assert!(
        screen.starts_with("triple-order (30 hands)") && screen.lines().count() < 14,
        "{screen}"
    );
    assert_contains(&screen, "Saved the player's 3003 answers in ours.tsv.\n");

    let diff =
        "sed s/yum-yum/tim-tam/ ours.tsv > table.tsv; yumyum diff reference.py --save saved.tsv";
    let screen = shell_in(&files, diff).failed();
    let causes = screen.lines().filter_map(|line| line.split_once("): ")).map(|line| line.0);
    let expected = ["extra-text (3003 hands", "malformed (210 hands", "triple-order (30 hands"];
    assert_eq!(Vec::from_iter(causes), expected);
    for conclusion in [
        "The reference prints a prompt, \"Enter dice: \"\n",
        "The reference calls the rule tim-tam; add --rule-name tim-tam\n",
        "The reference takes the other triple order, on exactly these 30 hands:\n  122445 ",
    ] {
        assert_contains(&screen, conclusion);
    }
    assert!(screen.lines().count() <= 24, "{screen}");
    assert_eq!(shell_in(&files, "cmp saved.tsv table.tsv").clean(), "");
    shell_in(&files, "yumyum diff saved.tsv").ended(1, "the table takes the other triple order");
}

#[test]
fn all_lists_every_hand_and_the_command_takes_the_rest_of_the_line() {
    let script = format!("exec '{}' last-tie", *PLAYER);
    let listing = yumyum(&["diff", "--all", "--run", "sh", "-c", &script, "--help"], "").failed();
    assert_eq!(listing.matches(" differs\n").count(), 241);
    assert!(listing.ends_with("241 of 3003 hands differ.\n"));
}

#[test]
fn a_player_that_never_answers_is_trouble_at_once() {
    let raising =
        "open('runs', 'a').write('x')\ninput('Invalid dice end it: ')\nimport no_such_module\n";
    let files = folder(&[("raises.py", raising), ("old.tsv", "old")]);
    for (command, cause) in [
        ("yumyum diff raises.py", "fails on every hand of the 16 tried: ModuleNotFoundError"),
        ("PYTHON=no-python yumyum diff raises.py", "check $PYTHON"),
        ("yumyum diff gone.py", "cannot run gone.py: No such file"),
    ] {
        assert_eq!(shell_in(&files, &format!("{command} --save old.tsv")).ended(2, cause), "");
    }
    assert!(fs::read(files.path().join("runs")).unwrap().len() < 50);
    assert_eq!(shell_in(&files, "ls -A; cat old.tsv").clean(), "old.tsv\nraises.py\nruns\nold");
}

#[test]
fn a_reference_for_python_2_is_pointed_to_the_setting() {
    let files = folder(&[("old.py", "print raw_input()\n")]);
    shell_in(&files, "yumyum diff old.py").ended(2, "; if it needs Python 2, set $PYTHON");
}

#[test]
fn a_program_in_place_of_a_table_is_pointed_to_run() {
    let files = folder(&[("script", "#!/bin/sh\nyumyum\n"), ("a.c", "int x;\n"), ("a.txt", "x\n")]);
    for typed in [&PLAYER, "script", "a.c", "java Reference", "'java Reference'", "-- sh script"] {
        shell_in(&files, &format!("yumyum diff {typed}")).ended(2, "put --run before its command");
    }
    for table in ["a.txt", "gone.tsv"] {
        assert!(!shell_in(&files, &format!("yumyum diff {table}")).stderr.contains("--run"));
    }
}

#[test]
fn an_answer_followed_by_a_crash_is_not_saved() {
    let files = folder(&[("old.tsv", "old")]);
    let player =
        "read d; echo Rule total - score 1.; [ \"$d\" != \"9 9 9 9 9 9\" ] || kill -SEGV $$";
    let diff = shell_in(&files, &format!("yumyum diff --save old.tsv --run sh -c '{player}'"));
    assert!(!diff.ended(2, "nothing was saved, as 9 9 9 9 9 9 got").contains("Saved"));
    assert_eq!(shell_in(&files, "cat old.tsv").clean(), "old");
}

#[test]
fn a_read_only_file_is_refused_before_the_player_runs() {
    let files = folder(&[("old.tsv", "old")]);
    let player = "touch ran; echo Rule total - score 1.";
    let diff = format!("chmod a-w old.tsv; yumyum diff --save old.tsv --run sh -c '{player}'");
    shell_in(&files, &diff).ended(2, "cannot write old.tsv: it is read-only");
    assert_eq!(shell_in(&files, "ls -A; cat old.tsv").clean(), "old.tsv\nold");
}

#[test]
fn only_a_whole_table_is_saved() {
    let files = folder(&[("old.tsv", "old"), ("player.py", "")]);
    let one_crash = "read d; [ \"$d\" != \"9 9 9 9 9 9\" ] || exit 1; echo Rule total - score 1.";
    let diff = format!("yumyum diff --save old.tsv --run sh -c '{one_crash}'");
    shell_in(&files, &diff).ended(2, "nothing was saved, as 9 9 9 9 9 9 got no answer");
    shell_in(&files, "yumyum diff player.py --save player.py").ended(2, "overwrite the player");
    shell_in(&files, "yumyum diff player.py --save no/table").ended(2, "cannot write no/table");
    shell_in(&files, "yumyum diff old.tsv --save new").ended(2, "--save is for a player");

    let mut diff = Command::new(YUMYUM);
    diff.args(["diff", "--save", "old.tsv", "--run", "sh", "-c", "echo $$ > id; exec sleep 60"]);
    let mut diff = diff.current_dir(&files).stderr(std::process::Stdio::null()).spawn().unwrap();
    let player = wait_for_text(&files.path().join("id"));
    kill_process(Pid::from_child(&diff), Signal::INT).unwrap();
    assert_eq!(diff.wait().unwrap().code(), Some(130));
    assert_all_gone(&player);
    assert_eq!(shell_in(&files, "ls -A; cat old.tsv").clean(), "id\nold.tsv\nplayer.py\nold");
}
