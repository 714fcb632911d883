//! `yumyum check` against programs that misbehave. Each of them ends by itself in the end.

use std::{
    fs,
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{players::report, *};

const ANSWER: &str = "echo 'Rule sum-3(1+3+5=9) - score 39.'";

/// Marks a script on one hand. It may list processes in the file `$0`, and none may be left.
fn mark(timeout: &str, script: &str) -> Value {
    let ids = file("");
    let options = ["--hand", "134579", "--timeout", timeout];
    let report = report(&[&options[..], &["--", "sh", "-c", script, path(&ids)]].concat());
    assert_all_gone(&fs::read_to_string(&ids).unwrap());
    report
}

#[test]
fn a_crash_fails_even_after_the_right_answer() {
    let report = mark("60", &format!("{ANSWER}; kill -SEGV $$"));
    assert_eq!(report["failures"][0]["details"], json!(["it was killed by SIGSEGV"]));
    assert_eq!(mark("60", "printf 'Dice? '; kill -ABRT $$")["causes"], json!({"crash": 1}));
    let wrong = mark("60", "echo 'Rule total - score 29.'; kill -ABRT $$");
    assert_eq!(wrong["causes"], json!({"crash": 1, "not-best": 1}));
}

#[test]
fn programs_that_hang_are_killed_with_their_children() {
    for script in [
        "trap '' TERM; sleep 60 & echo $$ $! >> $0; wait",
        "echo $$ >> $0; exec sleep 60 >&- 2>&-",
        "echo $$ >> $0; exec head -c 99999999999 /dev/zero >&2",
    ] {
        assert_eq!(mark("0.3", script)["causes"], json!({"timeout": 1}), "{script}");
    }
}

#[test]
fn a_case_has_two_seconds_by_default() {
    let report = report(&["--hand", "134579", "--", "sleep", "60"]);
    assert_eq!(report["failures"][0]["details"], json!(["it was still running after 2 s"]));
}

#[test]
fn the_flood_limit_is_64_kib() {
    let flood = mark("60", "sleep 60 & echo $! >> $0; head -c 65537 /dev/zero; wait");
    assert_eq!(flood["causes"], json!({"output-flood": 1}));
    assert_eq!(mark("60", "head -c 65536 /dev/zero")["causes"], json!({"malformed": 1}));
    assert_eq!(mark("60", "true")["causes"], json!({"no-output": 1}));
}

#[test]
fn stderr_an_exit_status_and_unread_input_are_no_fault() {
    let report = mark("60", &format!("exec <&-; head -c 5000000 /dev/zero >&2; {ANSWER}; exit 7"));
    assert_eq!(report["hands"], tally(1, 0, 0));
    assert_eq!((&report["wrote_stderr"], &report["nonzero_exit"]), (&json!(1), &json!(1)));
}

#[test]
fn a_child_that_holds_the_pipe_is_not_awaited() {
    let script = format!("(sleep 20; echo late) & echo $! >> $0; {ANSWER}");
    assert_eq!(mark("60", &script)["hands"], tally(1, 0, 0));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_group_is_killed_too() {
    let escape = "setsid sh -c 'echo $$ >> $0; exec sleep 60' $0 &";
    let script = format!("{escape} until [ -s $0 ]; do sleep 0.01; done; {ANSWER}");
    assert_eq!(mark("60", &script)["hands"], tally(1, 0, 0));
}

#[test]
fn a_timeout_that_does_not_recur_is_flagged() {
    let script = format!("[ -s $0 ] || {{ echo $$ >> $0; exec sleep 60; }}; {ANSWER}");
    let why = mark("2", &script)["why_look"].to_string();
    assert_contains(&why, "got no answer (timeout), and then the right answer");
}

#[test]
fn after_too_many_timeouts_the_rest_is_not_run_whatever_the_jobs() {
    let with_jobs = |jobs| report(&["--timeout", "0.05", "--jobs", jobs, "--", "sleep", "60"]);
    let serial = with_jobs("1");
    assert_eq!((&serial["hands"], &serial["stopped"]), (&tally(0, 10, 2993), &json!("timeouts")));
    assert_eq!(serial, with_jobs("16"));
    let sooner = report(&["--timeout", "0.05", "--max-timeouts", "2", "--", "sleep", "60"]);
    assert_eq!(sooner["hands"], tally(0, 2, 3001));
}

#[test]
fn a_program_that_is_given_up_has_no_mark() {
    let screen = yumyum(&["check", "--", "yes"], "").failed();
    assert!(screen.contains("a person must look") && !screen.contains('%'), "{screen}");
    assert_eq!(report(&["--", "yes"])["stopped"], "floods");
}

#[test]
fn hangs_cost_only_their_own_cases() {
    let script = format!("read -r dice; [ \"$dice\" = '1 3 4 5 7 9' ] || exec sleep 60; {ANSWER}");
    let (options, script) = ("--rule invalid --hand 134579 --timeout 1 --jobs 34", file(script));
    let screen = shell(&format!("yumyum check {options} -- sh {}", path(&script))).failed();
    for part in ["timeout (33 cases)", "mark            2.94%"] {
        assert_contains(&screen, part);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_all_of_a_cases_processes_is_capped() {
    let grow = "python3 -c 'import time; held = b\"x\" * (600 << 20); time.sleep(60)'";
    let report = mark("60", &format!("{grow} & echo $! >> $0; {grow}"));
    assert_eq!(
        report["failures"][0]["details"],
        json!(["it was stopped at the cap of 1024 MiB of memory"])
    );
}

#[test]
fn the_size_of_a_programs_files_is_capped_but_not_that_of_our_report() {
    let files = folder(&[]);
    let write =
        |mib: u32| format!("yumyum; exec dd if=/dev/zero of=log bs=1024k seek={mib} count=1");
    let check = |mib| format!("yumyum check --timeout 60 --hand 134579 -- sh -c '{}'", write(mib));
    assert_contains(&shell_in(&files, &check(256)).failed(), "at the cap of 256 MiB for a file");
    let large_report = "dd if=/dev/null of=report bs=1024k seek=300 2> /dev/null";
    let script = format!("{large_report}; {} >> report && tail -c 5 report", check(255));
    assert_eq!(shell_in(&files, &script).clean(), "PASS\n");
}

#[test]
fn hanging_on_invalid_input_costs_no_hands() {
    let script = format!("read -r dice; [ \"$dice\" = '1 3 4 5 7 9' ] || exec sleep 60; {ANSWER}");
    let options =
        ["--rule", "invalid", "--hand", "134579", "--timeout", "1", "--max-timeouts", "1"];
    let report = report(&[&options[..], &["--", "sh", "-c", &script]].concat());
    assert_eq!((&report["hands"], &report["invalid"]), (&tally(1, 0, 0), &tally(0, 1, 32)));
}

#[test]
fn an_interrupt_kills_what_runs_and_reports_what_is_known() {
    let ids = file("");
    let script =
        "[ -e $0.once ] || { : > $0.once; exit; }; rm $0.once; sleep 60 & echo $$ $! >> $0; wait";
    let check = Command::new(YUMYUM)
        .args(["check", "--jobs", "1", "--timeout", "60", "--", "sh", "-c", script, path(&ids)])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    wait_for_text(ids.path());
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    let screen = Run::from(check.wait_with_output().unwrap()).ended(130, "interrupted");
    assert_contains(&screen, "of those run, by the rule that wins the hand:\n  total        0/1 ");
    assert_contains(&screen, "0 of 3003 passed, 1 failed, 3002 not run");
    assert_all_gone(&fs::read_to_string(&ids).unwrap());
}
