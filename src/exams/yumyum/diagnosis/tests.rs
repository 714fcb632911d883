use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::yumyum::reading::table_file::TableEntry;

fn causes_with(key: &AnswerKey, input: &str, output: &str) -> String {
    let faults = key.diagnose(input.parse().ok(), output.as_bytes()).faults;
    faults.iter().map(|fault| fault.cause.name).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_causes(input: &str, cases: &[(&str, &str)]) {
    for (output, causes) in cases {
        assert_eq!(causes_with(&AnswerKey::default(), input, output), *causes, "{output:?}");
    }
}

#[test]
fn format_faults() {
    assert_causes(
        "134579",
        &[
            ("", "no-output"),
            (" \n", "no-output"),
            ("Rule sum-3(1+3+5=9) - score 39.", "line-ending"),
            ("Rule sum-3(1+3+5=9) - score 39.\r\n", "line-ending"),
            ("Rule sum-3(1+3+5=9) - score 39.\n\n", "extra-text"),
            ("Enter the rule: Rule sum-3(1+3+5=9) - score 39.\n", "extra-text"),
            ("total=29\nRule sum-3(1+3+5=9) - score 39.\nBye\n", "extra-text"),
            ("Rule sum-3(1+3+5=9) - score 39.\nRule total - score 29.\n", "extra-text"),
            ("(invalid dice exit) Rule sum-3(1+3+5=9) - score 39.\n", "extra-text"),
            ("Rule sum-3(1+3+5=9) - score 39. \n", "spacing"),
            (" Rule sum-3(1+3+5=9) - score 39.\n", "spacing"),
            ("Rule sum-3 (1 + 3 + 5 = 9)-score39 .\n", "spacing"),
            ("Rule sum-3(1+3+5=9) - score 39\n", "malformed"),
            ("Rule sum-3(1+3+5=9) - score 39.00\n", "malformed"),
            ("rule SUM_3[1,3,5,9] \u{2013} Score: 39!\n", "malformed"),
            ("Rule sum-3(1+3+5=9 - points 39.\n", "malformed"),
            ("Rule sum-3(5+3+1=9) - score 39.\n", "malformed"),
            ("sum-3(1+3+5=9)\n", "malformed"),
            ("39\n", "malformed"),
            ("Rule total - score 29.\nBest: Rule sum-3(1+3+5=9) - score 39.\n", "extra-text"),
            ("Rule sum-3(9=1+3+5) - score 39.\n", "malformed"),
            ("Rule sum-3 - score 39.\n", "malformed"),
            ("Rule sum-3(1+3+5=9)\x1b[0m - score 39.\n", "extra-text malformed"),
        ],
    );
}

#[test]
fn logic_faults() {
    assert_causes(
        "134579",
        &[
            ("Rule sum-2(2+7=9) - score 33.\n", "illegal-play"),
            ("Rule match-2(9) - score 37.\n", "illegal-play"),
            ("Rule match-7(9) - score 37.\n", "illegal-play"),
            ("Rule sum-3(4+5=9) - score 42.\n", "illegal-play"),
            ("Rule sum-2(3+5=9) - score 34.\n", "illegal-play"),
            ("Rule sequence-3(5,7,9) - score 45.\n", "illegal-play"),
            ("Rule yum-yum(1+3=4,5+7=9) - score 128.\n", "illegal-play"),
            ("Rule sum-3(1+3+5=9) - score 43.\n", "wrong-score"),
            ("Rule sum-3(1+3+5=9) - score -39.\n", "wrong-score"),
            ("Rule total - score 29.\n", "not-best"),
            ("Rule total - score 39.\n", "wrong-score not-best"),
            ("Rule total - score 40.\n", "wrong-score"),
            ("Rule sequence-2(4,5) - score 39.\n", "wrong-score"),
            ("Rule sequence-2(4,5) - score 38.\n", "wrong-score not-best"),
            (&format!("{INVALID_INPUT}\n"), "rejected-valid"),
        ],
    );
    assert_causes("333577", &[("Rule total - score 28.\n", "not-best")]);
    assert_causes("333577", &[("Rule match-3(3,3) - score 30.\n", "malformed illegal-play")]);
    assert_causes("333577", &[("Rule match-2(7,7) - score 33.\n", "malformed")]);
    assert_causes("134577", &[("Rule sequence-3(3,4,5) - score 33.\n", "tie-break")]);
    assert_causes("122489", &[("Rule yum-yum(1+8=9,2+2=4) - score 86.\n", "triple-order")]);
    assert_causes("124568", &[("Rule yum-yum(2+6=8,1+4=5) - score 92.\n", "not-best")]);
}

#[test]
fn a_format_fault_does_not_hide_a_logic_fault() {
    assert_causes(
        "134579",
        &[
            ("Dice? Rule total - score 29.", "extra-text line-ending not-best"),
            ("Rule  sum-2(2+7=9) - score 33.\r\n", "line-ending spacing illegal-play"),
            ("Rule sum-3(5+3+1=9) - score 43\n", "malformed wrong-score"),
            ("Rule sum-3 1+3+5=9 - score 38.\n", "malformed wrong-score"),
            ("Rule sum(1+3+5=9) - score 38.\n", "malformed wrong-score"),
            (
                "trying Rule sum-3(1+3+5=9) - score 39.\nRule total - score 29.\n",
                "extra-text not-best",
            ),
            ("Invalid input\n", "malformed rejected-valid"),
        ],
    );
}

#[test]
fn advice_on_format_is_never_an_impossible_play() {
    let advice = |input: &str, output: &str| {
        let faults = AnswerKey::default().diagnose(input.parse().ok(), output.as_bytes()).faults;
        faults[0].detail.clone()
    };
    assert!(advice("134579", "Rule total score 99\n").ends_with("\"Rule total - score 29.\""));
    for (input, output) in [("134579", "Rule match-7(9) score 37\n"), ("1", "Rule total score 1\n")]
    {
        assert_eq!(advice(input, output), "it is not written in the exact format");
    }
}

#[test]
fn other_ways_to_write_a_yum_yum_are_only_format_faults() {
    for dice in ["(1+4=5),(2+6=8)", "(5=1+4, 8=2+6)", "(4+1=5,6+2=8)", "(1,4,5,2,6,8)"] {
        assert_causes("124568", &[(&format!("Rule yum-yum{dice} - score 110.\n"), "malformed")]);
    }
}

#[test]
fn input_that_is_no_hand() {
    assert_causes(
        "1 2 3",
        &[
            (&format!("{INVALID_INPUT}\n"), ""),
            (INVALID_INPUT, "line-ending"),
            (&format!("{INVALID_INPUT}\nRule total - score 6.\n"), "extra-text"),
            (&(INVALID_INPUT.replace(": ", ":") + "\n"), "spacing"),
            ("Invalid input: 6 integers 1...9 in sorted order must be supplied.\n", "malformed"),
            ("> Rule total - score 6.\n", "extra-text accepted-invalid"),
        ],
    );
}

#[test]
fn only_a_complete_answer_that_is_not_taken_back_is_understood() {
    let (right, other) = ("Rule sum-3(1+3+5=9) - score 39.\n", "Rule total - score 29.\n");
    for (input, output, is_understood) in [
        ("134579", "Dice? sum-3(1+3+5=9): 39".to_owned(), true),
        ("134579", [other, right].concat(), true),
        ("134579", [right, right].concat(), true),
        ("134579", format!("{right}last tried: {other}total score 29\n"), true),
        ("134579", [right, other].concat(), false),
        ("134579", "Rule sum-3(1+3+5=9)\n".to_owned(), false),
        ("134579", "Rule sum-3 - score 39.\n".to_owned(), false),
        ("1", "Invalid input\n".to_owned(), true),
        ("1", format!("{INVALID_INPUT}\n{other}"), false),
    ] {
        let diagnosis = AnswerKey::default().diagnose(input.parse().ok(), output.as_bytes());
        assert_eq!(diagnosis.is_understood, is_understood, "{output:?}");
    }
}

#[test]
fn an_illegal_play_is_told_what_is_wrong_with_it() {
    for (play, detail) in [
        ("match-7(9)", "there is no rule match-7"),
        ("sum-3(4+5=9)", "sum-3 uses 4 dice, not 3"),
        ("sum-2(2+7=9)", "the hand has no 2"),
        ("match-2(9)", "the play needs 2 dice showing 9, and the hand has 1"),
        ("match-2(7,9)", "the dice are not all the same"),
        ("match-3(7,7,9)", "the play needs 2 dice showing 7, and the hand has 1"),
        ("sum-2(3+5=9)", "3+5 is 8, not 9"),
        ("sequence-3(5,7,9)", "the dice are not consecutive"),
        ("yum-yum(1+3=4,5+7=9)", "5+7 is 12, not 9"),
    ] {
        let line = format!("Rule {play} - score 1.");
        let diagnosis =
            AnswerKey::default().diagnose_line("134579".parse().unwrap(), line.as_bytes());
        assert_eq!(diagnosis.faults.last(), Some(&cause::ILLEGAL_PLAY.fault(detail)));
    }
}

#[test]
fn a_fault_of_format_says_what_was_printed() {
    let right = "Rule sum-3(1+3+5=9) - score 39.";
    for (output, detail) in [
        (String::new(), "the program printed nothing"),
        (" \n".to_owned(), "there is only white space"),
        (format!("\n{right}\n"), "there is a blank line before the answer"),
        (format!("{right} \n"), "there is white space after the answer"),
        (format!("{right}\nBye\n"), "there is other text after the answer"),
        (format!("{right}\r\n"), "the line ends in \\r\\n"),
        (format!("{right}\r"), "the line ends in \\r"),
        ("Rule sum-3 - score 39.\n".to_owned(), "the dice must follow the rule, in brackets"),
    ] {
        let faults = AnswerKey::default().diagnose("134579".parse().ok(), output.as_bytes()).faults;
        assert_eq!(Vec::from_iter(faults.iter().map(|fault| &fault.detail)), [detail]);
    }
}

#[test]
fn a_habit_is_named_only_if_it_is_the_whole_story() {
    let habit = |key: &AnswerKey, output: &str| {
        key.diagnose("335588".parse().ok(), output.as_bytes()).faults[0].habit.clone()
    };
    let (ours, course) = (AnswerKey::default(), course_with(&[]));
    let right = "Rule yum-yum(3+5=8,3+5=8) - score 122.\n";
    for output in [format!("Dice? {right}"), format!("Dice? {}", right.trim_end())] {
        assert_eq!(habit(&ours, &output).unwrap(), "prints a prompt, \"Dice? \"");
    }
    assert_eq!(habit(&ours, &format!("Dice? {right}Bye\n")), None);
    assert_eq!(habit(&ours, &format!("\n{right}")), None);

    let renamed = right.replace("yum-yum", "tim-tam");
    assert_eq!(habit(&ours, &renamed).unwrap(), "calls the rule tim-tam; add --rule-name tim-tam");
    assert_eq!(habit(&ours, &renamed.replace(',', ", ")), None);
    assert_eq!(habit(&course, &renamed), None);
}

/// Our table as text, with these replacements.
fn table_with(changes: &[(&str, &str)]) -> String {
    let mut table: String =
        Hand::all().map(|hand| format!("{hand}\t{}\n", hand.answer())).collect();
    for (ours, theirs) in changes {
        table = table.replace(ours, theirs);
    }
    table
}

fn key_of(table: &str) -> Result<AnswerKey, TableError> {
    let cells = table.lines().map(|line| line.split_once('\t').unwrap());
    let entries = cells.map(|(hand, answer)| {
        Ok(TableEntry { hand: hand.parse().unwrap(), answer: answer.to_owned(), rule: None })
    });
    AnswerKey::default().replaced_by((1..).zip(entries))
}

fn course_with(changes: &[(&str, &str)]) -> AnswerKey {
    key_of(&table_with(changes)).unwrap()
}

#[test]
fn a_course_table_needs_one_answer_for_every_hand() {
    let first = "1 1 1 1 1 1\tRule match-6(1) - score 33.\n";
    for (rest, refusal) in [
        (first, "it is missing 3002 hands, such as 1 1 1 1 1 2"),
        ("1 1 1 1 1 1\tRule total - score 6.", "line 2: 1 1 1 1 1 1 has had another answer"),
        ("1 1 1 1 1 2\tRule total - score 7. Bye", "score 7. Bye\" is not an answer"),
        ("1 1 1 1 1 2\tinvalid dice", "line 2: \"invalid dice\" is not an answer"),
        ("1 1 1 1 1 2\tRule total \u{2013} score 7.", "has U+2013 in it"),
    ] {
        let error = key_of(&[first, rest].concat()).err().unwrap().to_string();
        assert!(error.contains(refusal), "{error}");
    }
}

#[test]
fn a_course_table_may_have_a_format_of_its_own() {
    let key = course_with(&[(" - score", ": score"), ("Rule sum", "sum")]);
    assert!(key.is_from_table() && !AnswerKey::default().is_from_table());
    for (output, causes) in [
        ("sum-3(1+3+5=9): score 39.\n", ""),
        ("Rule sum-3(1+3+5=9) - score 39.\n", "malformed"),
        ("Rule total: score 29.\n", "not-best"),
        ("sum-3(1+3+5=9)\n", "malformed"),
    ] {
        assert_eq!(causes_with(&key, "134579", output), causes, "{output:?}");
    }
}

#[test]
fn a_course_table_that_equals_ours_explains_as_we_do() {
    let faults =
        |key: AnswerKey| key.diagnose("134579".parse().ok(), b"Rule total - score 29.\n").faults;
    assert_eq!(faults(course_with(&[])), faults(AnswerKey::default()));
}

#[test]
fn a_course_table_decides_and_our_rules_explain_only_where_it_agrees_with_them() {
    let key = course_with(&[
        ("(1+3+5=9) - score 39", "(1+3+5=9) - score 40"),
        ("(2+2=4,1+8=9) - score 116", "(1+8=9,2+2=4) - score 86"),
        ("1 3 4 5 7 7\tRule match-2(7)", "1 3 4 5 7 7\tRule sequence-3(3,4,5)"),
        ("Rule match-6(9) - score 81.", INVALID_INPUT),
        ("yum-yum", "tim-tam"),
    ]);
    for (hand, play, causes) in [
        ("134579", "sum-3(1+3+5=9) - score 40", ""),
        ("134579", "sum-3(1+3+5=9) - score 39", "wrong-score"),
        ("134579", "sum-3(1+3+5=9)", "malformed"),
        ("134579", "sum-3 - score 40", "malformed"),
        ("134579", "sum-3(1+3+4=8) - score 41", "illegal-play"),
        ("134579", "sum-3(1+3+4=8) - score 38", "not-best"),
        ("134579", "match-2(9) - score 37", "illegal-play"),
        ("134579", "total - score 99", "wrong-score"),
        ("134579", "total - score 30", "wrong-score not-best"),
        ("134579", "total  - score 29", "spacing not-best"),
        ("122489", "tim-tam(1+8=9,2+2=4) - score 86", ""),
        ("122489", "tim-tam(2+2=4,1+8=9) - score 116", "triple-order"),
        ("134577", "match-2(7) - score 33", "tie-break"),
        ("777789", "match-2(7) - score 33", "not-best"),
        ("999999", "match-6(9) - score 81", "accepted-invalid"),
    ] {
        let diagnosis =
            key.diagnose_line(hand.parse().unwrap(), format!("Rule {play}.").as_bytes());
        let names: Vec<_> = diagnosis.faults.iter().map(|fault| fault.cause.name).collect();
        assert_eq!(names.join(" "), causes, "{hand}: {play}");
    }
    assert_eq!(key.rule("134577".parse().unwrap()).name(), "sequence-3");
}

#[test]
fn another_name_for_the_rule() {
    let tim_tam = AnswerKey::ours("tim-tam".parse().unwrap());
    let renamed = "Rule tim-tam(3+5=8,3+5=8) - score 122.\n";
    assert_eq!(causes_with(&tim_tam, "335588", renamed), "");
    assert_eq!(
        causes_with(&tim_tam, "335588", &renamed.replace("tim-tam", "yum-yum")),
        "malformed"
    );
    assert_causes("335588", &[(&renamed.replace("122", "99"), "malformed wrong-score")]);
}

/// Otherwise a new name could move the rule in the tie-break, and change an answer.
#[test]
fn yum_yum_never_ties_with_another_rule_for_the_best_score() {
    for hand in Hand::all() {
        let best = hand.plays().into_iter().filter(|play| play.score() == hand.answer().score());
        let (yum_yums, others): (Vec<_>, Vec<_>) =
            best.partition(|play| play.rule() == Rule::YumYum);
        assert!(yum_yums.is_empty() || others.is_empty(), "{hand}");
    }
}

#[test]
fn every_legal_play_is_read_back_and_only_the_best_passes() {
    let mut triple_orders = 0;
    for hand in Hand::all() {
        for (place, play) in hand.plays().into_iter().enumerate() {
            let diagnosis = AnswerKey::default().diagnose_line(hand, play.to_string().as_bytes());
            assert_eq!(diagnosis.play, Some(play));
            match diagnosis.faults.iter().map(|fault| fault.cause).collect::<Vec<_>>()[..] {
                [] => assert_eq!(place, 0),
                [cause::TIE_BREAK] => assert_eq!(play.score(), hand.answer().score()),
                [cause::NOT_BEST] => assert!(play.score() < hand.answer().score()),
                [cause::TRIPLE_ORDER] => triple_orders += 1,
                ref other => panic!("{hand}: {play}: {other:?}"),
            }
        }
    }
    assert_eq!(triple_orders, 30);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, ..crate::seeded::config() })]

    #[test]
    fn any_change_to_the_right_output_has_a_cause(
        index in 0..=Hand::COUNT,
        edits in vec((0..70_usize, 0..3_usize, vec(select(&b" \r\n-.(),+=019ers\0\xff"[..]), 0..3)), 0..4),
    ) {
        let (hand, key) = (Hand::all().nth(index), AnswerKey::default());
        let right = format!("{}\n", key.expected(hand)).into_bytes();
        let mut output = right.clone();
        for (place, length, bytes) in edits {
            let start = place % (output.len() + 1);
            output.splice(start..output.len().min(start + length), bytes);
        }
        let faults = key.diagnose(hand, &output).faults;
        prop_assert_eq!(faults.is_empty(), output == right);
        prop_assert!(faults.iter().all(|fault| !fault.detail.contains(char::is_control)));
    }
}
