//! `scrabble check`, on a C player that can take each usual fault.

use serde_json::{Value, json};

use crate::support::{players::FINDER, students::mark_script, *};

fn report(args: &[&str]) -> Value {
    only_report(scrabble(&[&["check", "--timeout", "60", "--format", "json"], args].concat(), ""))
}

#[test]
fn any_word_with_the_best_score_is_right() {
    for player in [&["tests/programs/scrabble.c"][..], &["--", &FINDER, "last-tie"], &[SCRABBLE]] {
        let report = report(player);
        assert_eq!((&report["racks"], &report["invalid"]), (&tally(46, 0, 0), &tally(1, 0, 0)));
        assert_eq!(report["rules_correct"], 10);
    }
    let tied = |bug| {
        scrabble(&["check", "--rule", "ties", "--", "sh", "-c", "$0 $1 | tr . !", &FINDER, bug], "")
    };
    let actual =
        |bug| tied(bug).failed().lines().find(|line| line.contains("actual")).map(str::to_owned);
    assert_ne!(actual("none"), actual("last-tie"), "the players must break ties differently");
}

#[test]
fn each_planted_bug_is_named_by_the_rule_meant_for_it() {
    for (bug, rule, cause) in [
        ("prefix", "no-word", "not-a-word"),
        ("reuses", "repeats", "not-from-rack"),
        ("cheap-y", "values", "wrong-score"),
        ("longest", "not-longest", "not-best"),
        ("skips-first", "ends", "missed-word"),
        ("skips-last", "ends", "missed-word"),
        ("stale-best", "several", "not-from-rack"),
        ("any-file", "invalid", "accepted-invalid"),
        ("fixed-array", "big-list", "crash"),
    ] {
        let report = report(&["--rule", rule, "--", &FINDER, bug]);
        assert!(
            report["causes"][cause].is_number() && report["format_only"] == 0,
            "{bug}: {report}"
        );
    }
}

#[test]
fn a_program_that_is_right_only_for_one_rack_fails_and_is_told_why() {
    for (bug, why) in [
        ("first-rack", "it answers only its first rack"),
        ("stale-best", "it repeats its word for an earlier rack"),
    ] {
        let (report, feedback) =
            mark_script("scrabble", "--timeout 60", &format!("'{}' {bug}", *FINDER));
        assert!(report["percent"].as_f64().unwrap() < 50.0, "{bug}: {report}");
        assert_contains(&feedback, &format!("Every failure has one reason: {why}"));
    }
}

#[test]
fn a_fault_of_one_rule_fails_no_other() {
    for (bug, rule, failed) in [("cheap-y", "values", 1), ("longest", "not-longest", 3)] {
        let selection = ["one-word", "short", "values", "not-longest", "no-word", "ends"];
        let options = selection.map(|rule| ["--rule", rule]).concat();
        let report = report(&[&options[..], &["--", &FINDER, bug]].concat());
        assert_eq!(report["rules"][rule]["failed"], failed, "{bug}");
        assert_eq!(report["racks"]["failed"], failed, "{bug}");
    }
}

#[test]
fn prompts_and_other_text_are_not_marked() {
    let own_prompts = "echo Welcome!; $0 | sed 's/^Enter.*/File:/; /^How/d; s/^What.*//'";
    assert_eq!(report(&["--", "sh", "-c", own_prompts, &FINDER])["percent"], 100.0);
    for script in [
        "$0 same-line",
        "$0 blank-line",
        "$0 | sed '1a Loaded, with no invalid words'; echo No more words.",
        "$0 | sed 's/n 1/n 0/; s/n 2/n 1/'",
    ] {
        let report =
            report(&["--rule", "several", "--rule", "invalid", "--", "sh", "-c", script, &FINDER]);
        assert_eq!(report["percent"], 100.0, "{script}");
    }
}

#[test]
fn a_slip_of_format_is_only_that() {
    for (script, cause) in [
        ("$0 | tr -d '\\n'", "line-ending"),
        ("$0 | sed 's/$/\\r/'", "line-ending"),
        ("$0 | sed /earns/p", "extra-text"),
        ("$0 | sed 's/which earns/, which is worth/'", "malformed"),
        ("$0 | sed 's/The best.* is/Best word:/'", "malformed"),
        ("$0 cannot", "spacing"),
        ("$0 | tr A-Z a-z", "malformed"),
    ] {
        let report = report(&["--rule", "several", "--", "sh", "-c", script, &FINDER]);
        assert_eq!(
            (&report["causes"], &report["format_only"]),
            (&json!({cause: 2}), &json!(2)),
            "{script}"
        );
    }
    let script = "$0 any-file | sed '1a Sorry, that is an invalid file.'";
    let goes_on = report(&["--rule", "invalid", "--", "sh", "-c", script, &FINDER]);
    assert_eq!(goes_on["causes"], json!({"accepted-invalid": 1}));
    let cut_short = report(&["--rule", "several", "--", "sh", "-c", "$0 | head -4", &FINDER]);
    assert_eq!(cut_short["causes"], json!({"no-output": 2}));
}

#[test]
fn the_try_line_brings_its_own_dictionary() {
    let here = folder(&[]);
    for rule in ["values", "big-list"] {
        let check = format!("scrabble check --rule {rule} -- '{}' cheap-y", *FINDER);
        let screen = shell_in(&here, &check).failed();
        let output = shell_in(&here, try_line(&screen)).clean();
        let answer = output.lines().find(|line| line.contains("earns")).unwrap();
        assert_contains(&screen, &format!("actual    \"{answer}\\n\""));
    }
}

#[test]
fn one_program_cannot_spoil_the_dictionary_of_the_next() {
    let files = folder(&[("truncates", "#!/bin/sh\nread name; : > $name\n")]);
    let options = "--format json --rule values --rule invalid truncates \"$(command -v scrabble)\"";
    let check = format!("SCRABBLE_TILES=wwf scrabble check --unconfined {options}");
    let rows: Vec<Value> = serde_json::from_str(&shell_in(&files, &check).failed()).unwrap();
    assert_eq!(rows[1]["percent"], 100.0);
    let dictionary = rows[0]["failures"][0]["input"].as_str().unwrap().lines().next().unwrap();
    assert!(!std::path::Path::new(dictionary).parent().unwrap().exists());
}

/// A beginner's program may read the name into `char name[16]`.
#[test]
fn every_dictionary_has_a_name_of_15_characters_whatever_the_temporary_folder() {
    let tutor = folder(&[("a-long-name-for-a-folder/.keep", "")]);
    let check = "TMPDIR=$PWD/a-long-name-for-a-folder scrabble check --format json -- true";
    let report = only_report(shell_in(&tutor, check));
    let failures = report["failures"].as_array().unwrap();
    assert_eq!(failures.len(), 47);
    for failure in failures {
        let name = failure["input"].as_str().unwrap().lines().next().unwrap();
        assert_eq!(name.len(), 15, "{name}");
    }
}

#[test]
fn a_program_that_opens_no_dictionary_is_flagged_however_it_shows_that() {
    let doubt = "read-only and named by full paths";
    for instead in [
        "echo Sorry, that is an invalid file.",
        "for rack in $(tail -n +2); do echo You can not form any word with your tiles.; done",
        "kill -SEGV $$",
    ] {
        let script = format!("read name; test -f ./$name || {{ {instead}; }}");
        let (report, feedback) = mark_script("scrabble", "--rule no-word --rule ends", &script);
        assert_contains(report["why_look"].as_str().unwrap(), doubt);
        assert_contains(&feedback, doubt);
    }
    assert_eq!(report(&["--rule", "values", "--", &FINDER, "cheap-y"])["must_look"], false);
}

#[test]
fn such_a_program_is_tried_on_a_read_only_dictionary_with_a_full_path() {
    let lists_the_file =
        "read name; ls -l $name; case $name in /tmp/??????????) rm -f $name;; esac";
    let screen =
        scrabble(&["check", "--rule", "ends", "--", "sh", "-c", lists_the_file], "").failed();
    let listing = shell_in(&folder(&[]), try_line(&screen)).clean();
    assert!(listing.starts_with("-r--") && listing.contains(" /tmp/"), "{listing}");
}
