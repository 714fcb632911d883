//! What a report says and leaves out, field by field.

use serde_json::json;

use crate::support::{students::*, *};

#[test]
fn a_full_mark_has_no_notes_and_says_if_cases_were_left_out() {
    let (report, feedback) = mark_script("yumyum", "--rule sum-5", "yumyum; echo x >&2; exit 3");
    assert_eq!((&report["nonzero_exit"], &report["cases_left_out"]), (&json!(12), &json!(3024)));
    assert_lacks(&feedback, "Note");
    assert_contains(&feedback, "1 wholly correct (on only 12 of the 3036 cases)\n");
    let (report, feedback) = mark_script("scrabble", "--timeout 60", "scrabble");
    assert_eq!(report["cases_left_out"], 0);
    assert_contains(&feedback, "100.00%, with 10 rules wholly correct\n");
    let (_, feedback) = mark_script("scrabble", "--rule short", "scrabble");
    assert_contains(&feedback, "(on only 3 of the 47 cases)\n");
}

#[test]
fn a_student_is_not_told_of_the_markers_options() {
    let script = "read -r dice; [ \"$dice\" = '1 3 4 5 7 9' ] || exec sleep 60";
    let options = "--rule invalid --hand 134579 --timeout 1 --max-timeouts 1";
    let (report, feedback) = mark_script("yumyum", options, script);
    assert_contains(&feedback, "still running after 1 s");
    assert_eq!(report["why_look"], "it was given up after too many timeouts");
    assert_contains(&feedback, "Stopped after too many timeouts.\n");
}

#[test]
fn no_part_of_a_try_line_is_repeated_and_they_work_in_order() {
    let source = source("programs/scrabble.c")
        .replace("bug = \"\"", "bug = \"skips-last\"")
        .replace("%d points.", "%d point.");
    let files = folder(&[("ada/scrabble.c", &source)]);
    shell_in(&files, "scrabble check --timeout 60 --rule ends --reports out ada").failed();
    let feedback = read(&files, "out/ada.txt");
    let lines = Vec::from_iter(feedback.lines().filter_map(|line| line.strip_prefix("  try ")));
    assert_eq!(lines.len(), 2, "{feedback}");
    assert_eq!(lines[1].trim(), "printf '%s\\n' try.dict 1 DENOZVC | ./a.out");
    let output = shell_in(&files, &format!("cd ada\n{}", lines.join("\n"))).clean();
    assert_contains(&output, "ABLE which earns 6 point.");
    assert_contains(&output, "You can not form any word");

    let (_, feedback) = mark_script("yumyum", "--hand 134579", "echo 'Rule total - score 30.'");
    assert_eq!(feedback.matches("  try ").count(), 1);
    assert_contains(&feedback, "  case      as shown under wrong-score\n  why       missed sum-3");
}

#[test]
fn the_length_of_a_long_output_is_that_of_all_of_it() {
    let (report, _) = mark_script("yumyum", "--hand 134579", "seq 200; yumyum; seq 200");
    let failure = &report["failures"][0];
    assert_eq!((&failure["actual_start"], &failure["actual_length"]), (&json!(672), &json!(1416)));
    assert_eq!(failure["actual"].as_str().unwrap().len(), 160);
    let (report, _) = mark_script("yumyum", "--hand 134579", "printf 'a\\377'");
    assert_eq!(report["failures"][0]["actual"], "a\\xff");
}

#[test]
fn the_summary_says_which_cases_it_is_about() {
    let files = folder(&[("ada/run", WRONG), ("bob/run", WRONG)]);
    let table = shell_in(&files, "yumyum check --rule sum-5 ada bob").failed();
    assert_contains(&table, "These marks are on only 12 of the 3036 cases.\n");
}

#[test]
fn a_row_of_the_class_gives_the_reason_once_and_what_lenience_excused() {
    let files =
        folder(&[("ada/run", &RIGHT.replacen("read", "printf '> '; read", 1)), ("bob/run", WRONG)]);
    let check = |options| shell_in(&files, &format!("yumyum check {options} --rule sum-5 ada bob"));
    assert_contains(&check("--lenient").failed(), "100.00%  PASS  format excused in 12\n");
    let table = check("--hand 345778").failed();
    assert_contains(&table, "FAIL  extra-text 13 (a person must look: the mark is under 10%");
    assert_contains(&table, "FAIL  prints the same for every input that was tried\n");
    assert_lacks(&table, "not-best (1 program)");
}

#[test]
fn dice_with_spaces_after_hand_are_told_to_be_quoted_or_joined() {
    for rest in ["yumyum", "-- yumyum"] {
        shell(&format!("yumyum check --hand 1 3 4 5 7 9 {rest}"))
            .ended(2, "quote the six dice or join");
    }
    shell("yumyum check --hand '1 3 4 5 7 9' -- yumyum").clean();
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_may_dump_one_byte_of_core_and_is_not_checked_for_leaks() {
    let script = "echo $LSAN_OPTIONS $(grep core /proc/self/limits)";
    let (report, _) = mark_script("yumyum", "--hand 134579", script);
    let most = rustix::process::getrlimit(rustix::process::Resource::Core).maximum;
    let expected = format!("detect_leaks=0 Max core file size {} ", u8::from(most != Some(0)));
    assert_contains(report["failures"][0]["actual"].as_str().unwrap(), &expected);
    let own = shell("LSAN_OPTIONS=mine yumyum check --hand 134579 -- printenv LSAN_OPTIONS");
    assert_contains(&own.failed(), "actual    \"mine\\n\"");
}
