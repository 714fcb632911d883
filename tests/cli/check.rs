//! `yumyum check`: marks, causes and reports.

use std::{fs, os::unix::fs::symlink, path::Path, sync::LazyLock};

use serde_json::{Value, json};

use crate::support::*;

/// The C player, compiled once.
static PLAYER: LazyLock<String> = LazyLock::new(|| {
    let player = format!("{}/player", env!("CARGO_TARGET_TMPDIR"));
    // Renamed into place, in case another test process is running it.
    let fresh = format!("{player}-{}", std::process::id());
    run("cc", &["-O2", "tests/programs/player.c", "-o", &fresh], "").clean();
    fs::rename(fresh, &player).unwrap();
    player
});

fn check(args: &[&str]) -> Run {
    yumyum(&[&["check"], args].concat(), "")
}

/// The JSON report on one program, whose exit status must fit it.
pub fn report(args: &[&str]) -> Value {
    let run = check(&[&["--format", "json"], args].concat());
    let [report]: [Value; 1] = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(run.code, Some(i32::from(report["causes"] != json!({}))), "{report}");
    report
}

pub fn tally(passed: usize, failed: usize, not_run: usize) -> Value {
    json!({"passed": passed, "failed": failed, "not_run": not_run})
}

#[test]
fn a_correct_scanf_program_gets_full_marks() {
    let report = report(&[&PLAYER]);
    assert_eq!((&report["hands"], &report["invalid"]), (&tally(3003, 0, 0), &tally(33, 0, 0)));
    assert_eq!(report["rules"]["sum-3"], tally(564, 0, 0));
    assert_eq!(report["failures"], json!([]));
}

#[test]
fn our_own_player_rejects_every_invalid_input() {
    assert_eq!(report(&["--rule", "invalid", YUMYUM])["invalid"], tally(33, 0, 0));
}

#[test]
fn each_planted_bug_is_named() {
    for (bug, part, causes) in [
        ("last-tie", &[][..], json!({"tie-break": 241})),
        ("no-yum-yum", &["--rule", "yum-yum"], json!({"not-best": 210})),
        ("smallest-first", &["--rule", "yum-yum"], json!({"triple-order": 30})),
        ("allows-ten", &["--rule", "invalid"], json!({"accepted-invalid": 6})),
    ] {
        assert_eq!(report(&[part, &["--", &PLAYER, bug]].concat())["causes"], causes, "{bug}");
    }
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let with_jobs =
        |jobs| report(&["--jobs", jobs, "--rule", "match-2", "--", &PLAYER, "last-tie"]);
    assert_eq!(with_jobs("1"), with_jobs("7"));
}

#[test]
fn the_screen_names_the_rule_missed_and_gives_a_command_that_works() {
    let script = format!("printf \"it's\\033\\377\"; '{}' no-yum-yum; exit 3", *PLAYER);
    let screen =
        check(&["--hand", "335588", "--rule", "sum-5", "--", "sh", "-c", &script]).failed();
    for part in [
        "0 of 13 passed, 13 failed",
        "extra-text (13 cases)",
        "not-best (1 case)",
        "missed    yum-yum (1)",
        "expected  \"Rule yum-yum(3+5=8,3+5=8) - score 122.\\n\"",
        "actual    \"it's\\x1b\\xffRule ",
        "13 cases had a non-zero exit status",
    ] {
        assert_contains(&screen, part);
    }
    let command = screen.lines().rev().find_map(|line| line.strip_prefix("  try ")).unwrap();
    assert_eq!(shell(&format!("{command} | tail -c 10")).clean(), "score 35.\n");
}

#[test]
fn the_example_shows_what_matters_in_a_long_output() {
    let screen = |script| check(&["--hand", "134579", "--", "sh", "-c", script]).failed();
    assert_contains(
        &screen("seq 2000 >&2; echo 'no module' | tr n N >&2"),
        "stderr    No module\n",
    );
    let late_answer = screen("seq 200; echo 'Rule total - score 29.'");
    assert_contains(&late_answer, r#"672 bytes, then "196\n197\n198\n199\n200\nRule total"#);
}

#[test]
fn another_name_for_the_rule() {
    let renamed = ["--", "echo", "Rule tim-tam(3+5=8,3+5=8) - score 122."];
    let passed = report(&[&["--rule-name", "tim-tam", "--hand", "335588"], &renamed[..]].concat());
    assert_eq!(passed["rules"], json!({"tim-tam": tally(1, 0, 0)}));
    let failed = report(&[&["--hand", "853853", "--sort"], &renamed[..]].concat());
    assert_eq!(failed["causes"], json!({"malformed": 1}));
}

#[test]
fn a_class_gets_a_row_each_whatever_is_wrong_with_some() {
    let class = tempfile::tempdir().unwrap();
    symlink(&*PLAYER, class.path().join("=ada")).unwrap();
    fs::write(class.path().join("bob.c"), "int main;").unwrap();
    symlink(Path::new(YUMYUM), class.path().join("eve\n$(x)")).unwrap();
    let mark = |format| {
        let command =
            format!("cd '{}'; yumyum check --rule sum-5 --format {format} * ./gone", path(&class));
        shell(&command).ended(1, "cannot run ./gone: No such file")
    };

    let csv = mark("csv");
    let rows: Vec<_> =
        csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    let marks: Vec<_> = rows.iter().map(|row| (&row[0], &row[1], &row[3])).collect();
    let expected = [
        ("'=ada", "12", "0"),
        ("bob.c", "0", "12"),
        ("eve\\n$(x)", "12", "0"),
        ("./gone", "0", "12"),
    ];
    assert_eq!(marks, expected);
    assert_contains(&mark("text"), "2 of 4 programs passed");
    assert_eq!(serde_json::from_str::<Value>(&mark("json")).unwrap()[1]["stopped"], "cannot-run");
}

#[test]
fn a_check_that_cannot_run_exits_2() {
    check(&["./gone"]).ended(2, "cannot run ./gone");
    check(&["Cargo.toml"]).ended(2, "name its interpreter");
    check(&["--rule", "sum-9", YUMYUM]).ended(2, "there is no rule \"sum-9\"");
    check(&["--hand", "654321", YUMYUM]).ended(2, "add --sort");
    check(&["--timeout", "nan", YUMYUM]).ended(2, "number of seconds");
    check(&["--jobs", "0", YUMYUM]).ended(2, "--jobs");
    check(&["--rule-name", "total", YUMYUM]).ended(2, "no other rule's");
    check(&[]).ended(2, "PROGRAM");
}
