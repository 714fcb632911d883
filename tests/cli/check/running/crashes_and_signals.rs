//! A crash is called a crash, and nobody loses a mark by how they were run.

use serde_json::{Value, json};

use crate::support::{players::PLAYER, *};

const CHECK: &str = "yumyum check --format json";

/// The script is the user's own command, so it can take its answers from `yumyum`.
fn mark_script(script: &str, options: &str) -> Value {
    let files = folder(&[("player", &format!("#!/bin/sh\n{script}\n"))]);
    only_report(shell_in(&files, &format!("{CHECK} {options} -- ./player")))
}

#[test]
fn a_crash_behind_a_shell_is_told_from_a_score_returned() {
    let crashed = mark_script("yumyum\nsh -c 'kill -SEGV $$'", "--hand 134579");
    assert_eq!(crashed["causes"], json!({"crash": 1}));
    assert_contains(&crashed["failures"][0].to_string(), "killed by SIGSEGV");
    assert_contains(&crashed["failures"][0]["stderr"].to_string(), "Segmentation fault");
    for script in
        ["echo debugging >&2; yumyum; exit 139", "echo Aborted, Runtime error >&2; yumyum"]
    {
        assert_eq!(mark_script(script, "--hand 134579")["percent"], 100.0);
    }
}

#[test]
fn a_compiler_without_sanitizers_is_tried_once_and_the_crash_is_reported_without_its_line() {
    let source = "int main(int count, char **words) { return *words[count]; }\n";
    let no_sanitizers =
        "#!/bin/sh\necho >> builds; case $* in *sanitize*) exit 1; esac; cc \"$@\"\n";
    let files = folder(&[("ada/yumYum.c", source), ("old-cc", no_sanitizers)]);
    // A confined compiler could not count its builds.
    let check = "CC=./old-cc yumyum check --unconfined --timeout 60 --rule sum-5 ada";
    let plain = shell_in(&files, check).failed();
    assert!(plain.starts_with("crash (12 cases)") && !plain.contains("where"), "{plain}");
    assert_eq!(shell_in(&files, "cat builds").clean(), "\n\n");
}

/// As `dcc` ends, whether or not it finishes its explanation in time.
#[test]
fn a_runtime_error_is_shown_and_not_the_lines_after_it() {
    for ending in ["kill -PIPE $$", "sleep 60"] {
        let script =
            format!("printf '\\nRuntime error: \\033[31mindex 7\\n\\na = 1\\n' >&2; {ending}");
        let report = mark_script(&script, "--timeout 0.5 --hand 134579");
        assert_eq!(report["causes"], json!({"crash": 1}));
        assert_eq!(report["failures"][0]["stderr"], "Runtime error: index 7");
    }
}

#[test]
fn a_script_saved_with_crlf_cannot_run() {
    let files = folder(&[("player", "#!/usr/bin/env sh\r\nyumyum\r\n")]);
    for program in ["player", "-- ./player"] {
        shell_in(&files, &format!("yumyum check {program}")).ended(2, "#! line ends in CRLF");
    }
}

#[test]
fn a_scratch_file_in_the_current_folder_costs_no_mark() {
    let script = "yumyum > answer.tmp; sleep 0.02; [ -e player ] && cat answer.tmp";
    assert_eq!(mark_script(script, "--jobs 4 --rule sum-5")["hands"], tally(12, 0, 0));
}

#[test]
fn a_program_that_is_slow_only_in_a_crowd_does_not_time_out() {
    let script = "echo $$ >> ids; sleep 0.1
        for id in $(grep -vx $$ ids); do ! kill -0 $id || exec sleep 60; done; yumyum";
    let report = mark_script(script, "--jobs 4 --timeout 2 --max-timeouts 1 --rule sum-5");
    assert_eq!(report["hands"], tally(12, 0, 0));
}

#[test]
fn our_shortage_of_descriptors_is_not_the_students() {
    // While any other test has a pseudo-terminal, rexpect lets our children inherit its
    // descriptors. Those are closed, so that the limit leaves `check` the same few every time.
    let check = |limit: usize| {
        let close = String::from_iter((3..limit).map(|descriptor| format!(" {descriptor}>&-")));
        let check = format!("'{YUMYUM}' check --format json --jobs 32 --rule sum-4 '{}'", *PLAYER);
        run("bash", &["-c", &format!("exec{close}; ulimit -n {limit}; exec {check}")], "")
    };
    assert_eq!(only_report(check(14))["hands"], tally(144, 0, 0));
    assert!(!check(7).ended(2, "this machine cannot start another process").contains("percent"));
}

#[test]
fn inherited_signal_settings_do_no_harm() {
    let check = format!("{CHECK} --rule match-6 -- sh -c 'kill -HUP $PPID; yumyum'");
    assert_eq!(only_report(shell(&format!("nohup {check} < /dev/null")))["percent"], 100.0);
    shell(&format!("env --default-signal=HUP {check}")).ended(130, "interrupted");

    let ignoring = format!("env --ignore-signal=CHLD {CHECK} --rule match-6 -- yumyum");
    assert_eq!(only_report(shell(&ignoring))["percent"], 100.0);
}

#[test]
fn programs_start_with_default_signal_handling() {
    for signal in ["PIPE", "HUP", "INT"] {
        let check = format!("nohup {CHECK} --hand 134579 -- sh -c 'yumyum; kill -{signal} $$'");
        assert_eq!(only_report(shell(&check))["causes"], json!({"crash": 1}), "{signal}");
    }
}
