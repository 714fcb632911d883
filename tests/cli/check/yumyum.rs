//! `yumyum check`: marks, causes and reports.

use std::fs;

use serde_json::{Value, json};

use crate::support::{
    players::{PLAYER, report},
    *,
};

fn check(args: &[&str]) -> Run {
    yumyum(&[&["check"], args].concat(), "")
}

#[test]
fn a_correct_scanf_program_gets_full_marks() {
    let report = report(&[&PLAYER]);
    assert_eq!((&report["hands"], &report["invalid"]), (&tally(3003, 0, 0), &tally(33, 0, 0)));
    assert_eq!(report["rules"]["sum-3"], tally(564, 0, 0));
    assert_eq!(report["failures"], json!([]));
    assert_eq!((&report["percent"], &report["rules_correct"]), (&json!(100.0), &json!(16)));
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
    let command = try_line(screen.split_once("not-best").unwrap().1);
    assert_eq!(shell(&format!("{command} | tail -c 10")).clean(), "score 35.\n");
}

#[test]
fn the_commonest_cause_comes_first_and_the_verdict_last() {
    let script = format!("'{}' no-yum-yum | sed 's/(9)/(9) /'", *PLAYER);
    let screen =
        check(&["--rule", "yum-yum", "--hand", "999999", "--", "sh", "-c", &script]).failed();
    assert!(screen.starts_with("not-best (210 cases)") && screen.ends_with(": FAIL\n"), "{screen}");
    assert_contains(&screen, "\nspacing (");
}

#[test]
fn the_mark_counts_cases_whole_rules_and_slips_of_format() {
    let script = format!("'{}' | sed '/sequence-6/s/[.]//; /sum-5(1+1+1+1+1/s/.*/?/'", *PLAYER);
    let parts =
        ["--rule", "sequence-6", "--rule", "sum-5", "--rule", "match-6", "--hand", "134579"];
    let report = report(&[&parts[..], &["--", "sh", "-c", &script]].concat());
    assert_eq!(report["hands"], tally(21, 5, 0));
    let marks = ["percent", "rules_correct", "format_only"].map(|name| report[name].to_string());
    assert_eq!(marks, ["80.77", "1", "4"]);
}

#[test]
fn lenience_passes_slips_of_format_and_still_counts_them() {
    let script = format!("printf 'Dice? '; '{}' allows-ten | tr -d .", *PLAYER);
    let options = ["--lenient", "--rule", "sum-5", "--rule", "invalid", "--", "sh", "-c", &script];
    let report = report(&options);
    assert_eq!((&report["hands"], &report["invalid"]), (&tally(12, 0, 0), &tally(27, 6, 0)));
    assert_eq!(
        (&report["format_only"], &report["causes"]["accepted-invalid"]),
        (&json!(39), &json!(6))
    );
    let screen = check(&["--lenient", "--rule", "sum-5", "--", "sh", "-c", &script]).clean();
    assert_contains(&screen, "12 cases passed in spite of the format");
}

#[test]
fn a_family_selects_its_rules() {
    let report = report(&["--rule", "sequence", &PLAYER]);
    assert_eq!((&report["hands"], &report["rules_correct"]), (&tally(476, 0, 0), &json!(5)));
}

#[test]
fn one_reason_for_every_failure_is_said_once() {
    let same = check(&["--rule", "match-6", "--rule", "invalid", "--", "echo"]).failed();
    assert_contains(&same, "no-output (42 cases)");
    let same = check(&["--rule", "match-6", "--rule", "invalid", "--", "echo", SUM_3]).failed();
    assert_contains(&same, "it prints the same for every input");
    assert_eq!(same.matches("  try ").count(), 1);

    let script = format!("'{}' | sed s/yum-yum/tim-tam/", *PLAYER);
    let renamed = check(&["--hand", "335588", "--hand", "134579", "--", "sh", "-c", &script]);
    assert_contains(&renamed.failed(), "it calls the rule tim-tam; add --rule-name tim-tam.");
}

#[test]
fn a_course_table_is_right_where_it_differs_from_ours() {
    let table = file("");
    yumyum(&["diff", "--save", path(&table), "--run", &PLAYER, "smallest-first"], "").failed();
    let against = |table: &str, hands: &[&str], player: &[&str]| {
        report(&[&["--against", table], hands, &["--"], player].concat())
    };
    let yum_yums = ["--rule", "yum-yum"];
    let passed = against(path(&table), &yum_yums, &[&PLAYER, "smallest-first"]);
    assert_eq!((&passed["hands"], &passed["rules_correct"]), (&tally(210, 0, 0), &json!(1)));
    let failed = against(path(&table), &yum_yums, &[&PLAYER]);
    assert_eq!(failed["causes"], json!({"triple-order": 30}));
    assert_contains(&failed["failures"][0]["details"].to_string(), "the table has");

    // This course has another name for one rule, and another bonus for sum-3.
    let course = golden("yumyum.tsv")
        .replace("yum-yum", "tim-tam")
        .replace("=9) - score 39", "=9) - score 40");
    let course = file(course);
    for (hand, answer, causes) in [
        ("335588", "Rule tim-tam(3+5=8,3+5=8) - score 122.", json!({})),
        ("134579", "Rule sum-3(1+3+5=9) - score 40.", json!({})),
        ("134579", "Rule sum-3(1+3+5=9) - score 40", json!({"malformed": 1})),
        ("134579", "Rule sum-3(1+3+5=9) - score 39.", json!({"wrong-score": 1})),
        ("135899", "Rule match-2(9) - score 37.", json!({"not-best": 1})),
        ("135999", "Rule sum-3(1+3+5=9) - score 40.", json!({"not-best": 1})),
    ] {
        let report = against(path(&course), &["--hand", hand], &["echo", answer]);
        assert_eq!(report["causes"], causes, "{answer}");
        assert!(!report["failures"][0]["details"].to_string().contains("39"), "{report}");
    }
}

#[test]
fn a_table_in_a_format_of_its_own_passes_only_its_own_lines() {
    let table = file(golden("yumyum.tsv").replace(".\n", "\n"));
    for (answer, causes) in [
        ("Rule match-2(7) - score 33", json!({})),
        ("Rule match-2(7) - score 33.", json!({"malformed": 1})),
        ("Rule match-2(7)", json!({"malformed": 1})),
        ("Rule match-6 - score 999", json!({"malformed": 1})),
    ] {
        let report = report(&["--against", path(&table), "--hand", "333577", "--", "echo", answer]);
        assert_eq!(report["causes"], causes, "{answer}");
    }
}

#[test]
fn a_table_with_a_gap_is_refused() {
    let golden = golden("yumyum.tsv");
    for (table, cause) in [
        (golden.split_once('\n').unwrap().1.to_owned(), "missing 1 hand, such as 1 1 1 1 1 1"),
        (golden.replace(" - ", " – "), "line 1: \"Rule match-6(1) – score 33.\" has U+2013"),
        (format!("{golden}junk\n"), "line 3004: there is no tab"),
        (format!("{golden}9 9 9 9 9 9\tRule total - score 54.\n"), "has had another answer"),
        (
            golden.replace("Rule match-6(1) - score 33.", "Traceback"),
            "line 1: \"Traceback\" is not",
        ),
    ] {
        assert_eq!(check(&["--against", path(&file(table)), YUMYUM]).ended(2, cause), "");
    }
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
    shell_in(&class, &format!("cp '{}' =ada; cp =ada 'eve\n$(x)'", *PLAYER)).clean();
    fs::write(class.path().join("bob.c"), "int main(").unwrap();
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
