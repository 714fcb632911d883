//! A mark does not depend on the machine, on chance, or on what the rules leave open.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{
    players::{PLAYER, report},
    students::*,
    *,
};

/// The row of our C player, if it breaks ties in the right way only where `is_right` is true.
fn row_if_ties_depend_on(is_right: &str) -> Value {
    let headers = "#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n";
    let source =
        source("programs/player.c").replace("planted(\"last-tie\")", &format!("!({is_right})"));
    let files = folder(&[("ada/yumYum.c", &format!("{headers}{source}"))]);
    rows(&files, "--timeout 60 --rule match-2 ada").remove(0)
}

#[test]
fn a_program_that_breaks_ties_by_chance_is_flagged_with_an_input_that_got_two_answers() {
    for is_right in [
        "(srand(getpid()), rand() % 2)",
        // An uninitialised variable often holds an address.
        "(unsigned long)&score / 4096 % 2",
        "time(NULL) % 2",
    ] {
        let row = row_if_ties_depend_on(is_right);
        let why = row["why_look"].as_str().expect(is_right);
        let hand = why.strip_prefix("its answer differs between runs: \"").expect(why);
        assert_contains(&yumyum(&["explain", &hand[..11]], "").clean(), "The tie-break decided");
        assert_contains(why, "the right answer");
        assert_contains(why, ".\" (tie-break)");
    }
}

/// Ten seconds is the longest that the manual promises, and covers any earlier change.
#[test]
fn an_answer_that_changes_only_after_ten_seconds_is_flagged() {
    let first_run = file("");
    let script = format!(
        "now=$(date +%s); [ -s '{0}' ] || echo $now > '{0}'\n\
         echo \"Rule total - score $((35 + (now - $(cat '{0}') >= 10))).\"",
        path(&first_run)
    );
    let (row, _) = mark_script("yumyum", &format!("{ONE_HAND} --jobs 1"), &script);
    assert_contains(&row["why_look"].to_string(), r#"and then \"Rule total - score 36."#);
}

#[test]
fn output_that_varies_round_the_same_answer_is_not_flagged() {
    let script = format!("echo $$; echo $$ >&2; '{}' last-tie", *PLAYER);
    let row = report(&["--lenient", "--rule", "match-2", "--", "sh", "-c", &script]);
    assert!(row["causes"]["tie-break"].as_u64() > Some(0) && row["must_look"] == false, "{row}");
}

#[test]
fn a_scrabble_program_that_varies_is_flagged_with_its_rack() {
    let script = "scrabble | sed \"s/earns [0-9]*/earns $$/\"";
    let check = ["check", "--format", "json", "--rule", "short", "--", "sh", "-c"];
    let script = script.replacen("scrabble", SCRABBLE, 1);
    let row = only_report(scrabble(&[&check[..], &[&script]].concat(), ""));
    assert_contains(row["why_look"].as_str().unwrap(), "between runs: \"MVCFXJO\" got \"The best");
}

#[test]
fn a_reference_that_varies_is_refused_and_not_saved() {
    let files = folder(&[]);
    let diff = "yumyum diff --save course.tsv --run sh -c 'echo \"Rule total - score $$.\"'";
    shell_in(&files, diff).ended(2, "as its answer differs between runs");
    assert_eq!(shell_in(&files, "ls").clean(), "");
}

#[test]
fn the_open_hands_are_right_in_either_order_unless_a_table_settles_them() {
    let mark = |options: &[&str]| {
        report(&[options, &["--rule", "yum-yum", "--", &PLAYER, "smallest-first"]].concat())
    };
    let open = mark(&[]);
    assert_eq!((&open["percent"], &open["rules_correct"]), (&json!(100.0), &json!(1)));
    assert_eq!(mark(&["--against", "golden/yumyum.tsv"])["causes"], json!({"triple-order": 30}));

    for (hand, play, causes) in [
        ("122489", "(1+8=9,2+2=4) - score 116.", json!({"wrong-score": 1})),
        ("122489", "(1+8=9,2+2=4) - score 86", json!({"malformed": 1})),
        // Both readings put 1+4=5 first.
        ("124568", "(2+6=8,1+4=5) - score 92.", json!({"not-best": 1})),
    ] {
        let answer = format!("Rule yum-yum{play}");
        assert_eq!(report(&["--hand", hand, "--", "echo", &answer])["causes"], causes, "{play}");
    }
}

/// Twelve runs of 0.2 s share one processor, so each ends well after its limit of 1 s.
#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_processor_does_not_count_against_the_limit() {
    use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

    let work = "while (clock() < CLOCKS_PER_SEC / 5) {} int hand[6];";
    let source = source("programs/player.c").replace("int hand[6];", work);
    let files = folder(&[("ada/yumYum.c", &format!("#include <time.h>\n{source}"))]);
    let on_one_processor = || {
        let mut one = CpuSet::new();
        one.set(sched_getcpu());
        sched_setaffinity(None, &one).unwrap();
        rows(&files, "--jobs 12 --timeout 1 --rule sum-5 ada").remove(0)
    };
    let row = std::thread::scope(|scope| scope.spawn(on_one_processor).join().unwrap());
    assert_eq!((&row["hands"], &row["must_look"]), (&tally(12, 0, 0), &json!(false)));
}

#[test]
fn a_program_with_no_mark_has_no_percent() {
    let files = folder(&[("ada/notes.txt", "")]);
    assert_eq!(rows(&files, "ada")[0]["percent"], Value::Null);
    assert_eq!(report(&["--", "yes"])["percent"], Value::Null);
    let csv = shell_in(&files, "yumyum check --format csv ada").stdout;
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let column = reader.headers().unwrap().iter().position(|name| name == "percent").unwrap();
    assert_eq!(&reader.records().next().unwrap().unwrap()[column], "");
}

#[test]
fn a_program_that_often_hangs_is_announced_early_with_the_remedy() {
    let mut check = Command::new(YUMYUM)
        .args(["check", "--jobs", "2", "--timeout", "0.3", "--", &PLAYER, "hangs-often"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut note = String::new();
    BufReader::new(check.stderr.as_mut().unwrap()).read_line(&mut note).unwrap();
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    let screen = Run::from(check.wait_with_output().unwrap()).ended(130, "interrupted");

    assert_contains(&note, "minutes; a lower --timeout shortens that");
    let number_before = |text: &str, words| -> usize {
        let before = text.split_once(words).expect(text).0;
        before.rsplit(' ').next().unwrap().parse().unwrap()
    };
    // It hangs on about 1200 hands.
    assert!((600..2400).contains(&number_before(&note, " more cases")), "{note}");
    assert!(number_before(&screen, " not run") > 2500, "{screen}");
}
