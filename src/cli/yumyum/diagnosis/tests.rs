use proptest::{collection::vec, prelude::*, sample::select};

use super::*;

fn causes_with(naming: &Naming, input: &str, output: &str) -> String {
    let faults =
        AnswerKey::ours(naming.clone()).diagnose(input.parse().ok(), output.as_bytes()).faults;
    faults.iter().map(|fault| fault.cause.name).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_causes(input: &str, cases: &[(&str, &str)]) {
    for (output, causes) in cases {
        assert_eq!(causes_with(&Naming::default(), input, output), *causes, "{output:?}");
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
            (&format!("{INVALID_INPUT}\n"), "rejected-valid"),
        ],
    );
    assert_causes("333577", &[("Rule total - score 28.\n", "not-best")]);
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
fn another_name_for_the_rule() {
    let tim_tam = "tim-tam".parse().unwrap();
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
