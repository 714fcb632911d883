//! A mark that one small change may put right is flagged, and no program is blamed for what it did
//! not do.

use serde_json::{Value, json};

use crate::support::{players::PLAYER, students::*, *};

fn mark(options: &str, script: &str) -> (Value, String) {
    mark_script("yumyum", options, script)
}

#[test]
fn a_prompt_is_flagged_with_its_text_and_the_option_that_would_pass_it() {
    let (report, feedback) = mark("--rule sum-5", "printf 'Dice? '; yumyum");
    let why =
        "the mark is under 10%, and every failure is extra-text: it prints a prompt, \"Dice? \"";
    assert_eq!((&report["must_look"], &report["why_look"]), (&json!(true), &json!(why)));
    assert_contains(&feedback, why);
    assert_contains(&feedback, "in 12 cases, only the format is wrong");
    assert_lacks(&feedback, "Passed, by");
}

#[test]
fn only_a_near_zero_mark_with_mostly_one_mechanical_cause_is_flagged() {
    // The nine hands of match-6 and one more, of which the first `right` pass. The next `slips`
    // have a fault of format, and the rest one of logic.
    let is_flagged = |right: u8, slips: u8| {
        let script = format!(
            "read -r dice; n=${{dice%% *}}; [ \"$dice\" != '3 4 5 7 7 8' ] || n=10
            if [ $n -le {right} ]; then yumyum $dice
            elif [ $n -le {} ]; then yumyum $dice | tr -d .
            else echo 'Rule total - score 0.'; fi",
            right + slips
        );
        mark("--rule match-6 --hand 345778", &script).0["must_look"] == true
    };
    assert_eq!([is_flagged(0, 6), is_flagged(0, 5), is_flagged(1, 9)], [true, false, false]);
}

#[test]
fn an_answer_on_stderr_is_said_to_be_there() {
    for (game, options, script) in [
        ("yumyum", "--rule sum-5", "yumyum >&2"),
        ("yumyum", "--rule sum-5", "printf 'Dice? '; yumyum >&2; exit 1"),
        ("scrabble", "--rule several", "scrabble >&2"),
    ] {
        let (report, feedback) = mark_script(game, options, script);
        assert_contains(&report["why_look"].to_string(), "it prints its answer on stderr");
        assert_contains(&feedback, "why       the answer is on stderr");
        assert_lacks(&feedback, "printed nothing");
    }
    for error in ["ValueError: invalid literal", "    print(\"Rule total - score 34.\"", "oops"] {
        let (_, feedback) = mark(ONE_HAND, &format!("echo '{error}' >&2; exit 1"));
        assert_contains(&feedback, "the program printed nothing");
    }
}

#[test]
fn a_program_that_waits_for_enter_is_told_so() {
    let waits = "while (getchar() != '\\n');";
    let source = RIGHT_C.replace("); }", &format!("); puts(\"Press enter\"); {waits} {waits} }}"));
    let files = folder(&[("ada/yumYum.c", &source)]);
    let rows = rows(&files, "--timeout 0.05 --reports out ada");
    assert_contains(&rows[0]["why_look"].to_string(), "waiting for more input");
    let feedback = read(&files, "out/ada.txt");
    assert_contains(&feedback, "hint      it may be waiting for more input");
    assert_contains(&feedback, "its output is lost unless it was flushed");
}

#[test]
fn a_flood_of_debugging_is_told_the_cap() {
    for options in ["--rule short", ""] {
        let (report, feedback) = mark_script("scrabble", options, "seq 40000; scrabble");
        assert_contains(&report["why_look"].to_string(), "the cap of 64 KiB of output");
        assert_contains(&feedback, "  expected  \"The best word you can make is ");
        assert_contains(&feedback, "send any debugging to stderr");
    }
}

#[test]
fn a_program_that_refuses_bad_input_and_loops_on_every_hand_is_given_up() {
    let script = "yumyum | grep Invalid || exec sleep 60";
    let (report, _) = mark("--timeout 0.2 --jobs 4 --rule sum-4 --rule invalid", script);
    assert_eq!((&report["hands"], &report["invalid"]), (&tally(0, 10, 134), &tally(0, 0, 33)));
    assert_contains(&report["why_look"].to_string(), "it finished none of the hands tried");
}

#[test]
fn a_tie_break_is_blamed_only_on_a_program_that_saw_the_tie() {
    let causes = |bug: &str, filter: &str| {
        mark("--rule sequence-2", &format!("'{}' {bug} | {filter}", *PLAYER)).0["causes"].take()
    };
    let ties = causes("last-tie", "cat")["tie-break"].as_u64().unwrap();
    assert_eq!(causes("no-sequence-2", "cat"), json!({"not-best": 46}));
    assert_eq!(causes("last-tie", "sed '/sequence-2/!s/score /&1/'"), json!({"wrong-score": ties}));

    let only_total = "read -r a b c d e f; echo \"Rule total - score $((a + b + c + d + e + f)).\"";
    let (report, _) = mark("--rule match-2", only_total);
    assert_eq!(report["causes"], json!({"not-best": 362}));
    assert_contains(&report["failures"].to_string(), "it never plays match-2, and so missed a tie");
}

#[test]
fn a_wrong_tie_break_costs_no_rule_applied() {
    let rules = |options: &str, bug: &str| {
        let here = folder(&[]);
        let report = &rows(&here, &format!("{options} --reports out -- '{}' {bug}", *PLAYER))[0];
        (json!([report["rules_applied"], report["rules_correct"]]), read(&here, "out/player.txt"))
    };
    let (counts, feedback) = rules("", "last-tie");
    assert_eq!(counts, json!([16, 7]));
    assert_contains(&feedback, "%, with 16 rules applied and 7 wholly correct\n");
    assert_eq!(rules("--rule sequence-2 --rule sum-5", "no-sequence-2").0, json!([1, 1]));
    assert_eq!(rules("--hand 134579", "").0, json!([0, 0]));
    assert_eq!(mark_script("scrabble", "--rule short", "scrabble").0["rules_applied"], json!(null));
}

#[test]
fn a_claim_about_every_input_needs_failures_of_more_than_one_rule() {
    let rejects = format!("printf '{INVALID}'");
    for options in ["--rule match-6", "--rule match-6 --rule invalid"] {
        assert_lacks(&mark(options, &rejects).1, "every input");
    }
    let (_, feedback) = mark("--rule match-6 --rule sum-5", &rejects);
    assert_contains(&feedback, "it prints the same for every input that was tried");
}

#[test]
fn a_misspelt_rule_is_malformed_and_hides_no_other_fault() {
    let (report, feedback) = mark("--hand 235589", "yumyum | sed s/sequence/sequnce/");
    assert_eq!((&report["causes"], &report["format_only"]), (&json!({"malformed": 1}), &json!(1)));
    assert_contains(&feedback, "the rule's name has \"sequnce\" for \"sequence\"");
    let (report, _) = mark("--hand 235589", "echo 'Rule sequnce-2(8,9) - score 36.'");
    assert_eq!(report["causes"], json!({"malformed": 1, "wrong-score": 1}));
}

#[test]
fn input_that_was_accepted_is_told_why_it_is_no_hand() {
    let (report, _) = mark("--rule invalid", "echo 'Rule total - score 27.'");
    for (input, why) in [
        ("3 2 4 5 6 7\n", "the dice are out of order, with 3 before 2"),
        ("2 3 4 5 6 10\n", "10 is out of range: a die shows 1 to 9"),
        ("2 3\n", "too few dice: found 2, and a hand has 6"),
        ("2 3 apple 5 6 7\n", "\"apple\" is not a number from 1 to 9"),
    ] {
        let mut failures = report["failures"].as_array().unwrap().iter();
        let failure = failures.find(|failure| failure["input"] == input).unwrap();
        assert_eq!(failure["details"], json!([format!("this input is not a hand: {why}")]));
    }
}

#[test]
fn a_cause_has_an_example_among_the_hands_and_one_among_the_invalid_inputs() {
    let script = "read -r dice; case $dice in *'9 9 9 9 9' | apple*) exec sleep 60; esac
        echo \"$dice\" | yumyum";
    let (_, feedback) = mark("--timeout 1 --hand 899999 --rule invalid", script);
    assert_contains(&feedback, "timeout (2 cases)");
    assert_contains(&feedback, "echo '8 9 9 9 9 9' | ");
    assert_contains(&feedback, "and among the invalid inputs:\n  try       echo 'apple 3 ");

    let crashes = "grep -q apple || kill -SEGV $$";
    assert_lacks(&mark("--hand 899999 --rule invalid", crashes).1, "and among");
}

#[test]
fn lenience_does_not_take_a_prompt_for_a_rejection() {
    let passes = |cases: &str, prompt: &str, rejection: &str| {
        let script = format!("printf '{prompt}'; yumyum | grep Rule || printf '{rejection}'");
        mark(&format!("--lenient --rule invalid {cases}"), &script).0["invalid"]["passed"].take()
    };
    let (asks, tells) = ("Dice (invalid ones end it): ", "Invalid dice end this program.\\n");
    for (cases, prompt) in [("", asks), ("--rule sum-5", asks), ("--rule sum-5", tells)] {
        assert_eq!(passes(cases, prompt, ""), 0, "{prompt}");
        assert_eq!(passes(cases, prompt, "Invalid!\\n"), 33, "{prompt}");
    }
    for (rejection, passed) in [("Bye\\n", 0), (asks, 0), ("invalid\\n", 33)] {
        assert_eq!(passes("--rule sum-5", asks, rejection), passed, "{rejection}");
    }
}

#[test]
fn lenience_does_not_take_a_greeting_for_the_refusal_of_a_dictionary() {
    let passes = |refusal: &str| {
        let script =
            format!("echo 'An invalid file stops me.'; scrabble | sed 's/Sorry.*/{refusal}/'");
        let (report, _) = mark_script("scrabble", "--lenient --rule short --rule invalid", &script);
        report["invalid"]["passed"] == 1
    };
    assert_eq!(["", "Error: no such file", "&"].map(passes), [false, true, true]);
}

#[test]
fn lenience_does_not_excuse_two_answers_to_a_middle_rack() {
    let no_word = "You can not form any word with your tiles.";
    let passed = |edit: &str| {
        let script = format!("scrabble | sed '/ZONED/{edit}'");
        mark_script("scrabble", "--lenient --rule several", &script).0["racks"]["passed"].take()
    };
    assert_eq!(passed("p"), 2);
    assert_eq!(passed(&format!("a\\\n{no_word}")), 1);
    assert_eq!(passed("{h; s/ZONED/DOE/p; g;}"), 1);
}

#[test]
fn a_claim_with_no_dice_is_a_slip_and_no_illegal_play() {
    let ruling = yumyum(&["judge", "134579", "--claim", "sum-3 39"], "").clean();
    assert_contains(&ruling, "format slip.\n  - the dice must follow the rule, in brackets\n");
}
