//! One hand: the original protocol, a hand as arguments, and `explain`.

use crate::support::*;

const ACCEPTED: [&[u8]; 7] = [
    b"1 3 4 5 7 9\n",
    b"1 3 4 5 7 9",
    b"\xef\xbb\xbf1 3 4 5 7 9\r\n",
    b"  1\t3\x0b4\x0c5 7   9 \n",
    b"\n1 3\n4\n\n5 7\n9\n",
    b"+1 03 +004 5 7 9\n",
    b"1 3 4 5 7 9\nnever read",
];

const REJECTED: [&[u8]; 13] = [
    b"1 2 3 4 5 4\n",
    b"1 2 3 4 5 42\n",
    b"1 2 3 apple\n",
    b"1 2 3 4 5",
    b"",
    b"0 1 2 3 4 5\n",
    b"-1 3 4 5 7 9\n",
    b"1 3 4 5 7 9 9\n",
    b"1,3,4,5,7,9\n",
    b"134579\n",
    b"1 3 4 5 7 4294967305\n",
    b"1 3 4 5 7 9\0\n",
    b"\xff\xfe\x00\x80\n",
];

#[test]
fn the_protocol_is_the_same_in_rust_and_in_python() {
    for (inputs, line) in [(&ACCEPTED[..], SUM_3), (&REJECTED[..], INVALID)] {
        for input in inputs {
            assert_eq!(yumyum(&[], input).clean(), line, "{}", input.escape_ascii());
            let python = run("python3", &["tests/reference.py"], input);
            assert_eq!(python.clean(), line, "{}", input.escape_ascii());
        }
    }
}

#[test]
fn the_answer_does_not_wait_for_the_end_of_input() {
    assert_eq!(Conversation::start(YUMYUM, &[]).say("1 3 4\n").say("5 7 9\n").hear(), SUM_3);
    assert_eq!(Conversation::start(YUMYUM, &[]).say("1 2 3 apple\n").hear(), INVALID);
}

#[test]
fn endless_input_is_invalid() {
    assert_eq!(shell("yumyum < /dev/zero").clean(), INVALID);
    assert_eq!(shell("yes '' 2>/dev/null | yumyum").clean(), INVALID);
}

#[test]
fn a_hand_as_arguments() {
    for args in
        [&["1", "3", "4", "5", "7", "9"][..], &["1,3,4,5,7,9"], &["134579"], &["1 3 4 5 7 9"]]
    {
        assert_eq!(yumyum(args, "").clean(), SUM_3);
    }
}

#[test]
fn a_bad_hand_gets_the_invalid_line_and_a_cause() {
    for (hand, cause) in [
        ("1 2 3", "too few"),
        ("1 2 3 4 5 6 7", "too many"),
        ("1 2 3 4 5 10", "10 is out of range"),
        ("-1 2 3 4 5 6", "-1 is out of range"),
        ("2 1 3 4 5 6", "unsorted: 2 comes before 1; add --sort"),
        ("1 2 3 apple", "\"apple\" is not a number"),
        ("one 2 3 4 5 6", "\"one\" is not a number"),
        ("explain 1 2 3", "too few"),
    ] {
        assert_eq!(yumyum(&Vec::from_iter(hand.split(' ')), "").ended(1, cause), INVALID);
    }
}

#[test]
fn sort_works_wherever_a_hand_is_typed() {
    let unsorted = "9 1 7 3 5 4";
    for args in [&["--sort", unsorted][..], &["--sort"], &["batch", "--sort"], &["--sort", "batch"]]
    {
        assert_eq!(yumyum(args, unsorted).clean(), SUM_3);
    }
    for command in ["explain 917354", "judge 917354 --claim x"] {
        for line in [format!("yumyum --sort {command}"), format!("yumyum {command} --sort")] {
            assert_contains(&shell(&line).clean(), SUM_3.trim_end());
        }
    }
}

#[test]
fn explain_shows_the_arithmetic_and_any_tie() {
    assert_eq!(
        yumyum(&["explain", "114699"], "").clean(),
        "Rule match-2(9) - score 37.      2×9 + 19 = 37\n\
         Rule sum-3(1+1+4=6) - score 36.  1 + 6 + 29 = 36\n\
         Rule total - score 30.           1 + 1 + 4 + 6 + 9 + 9 = 30\n\
         Rule match-2(1) - score 21.      2×1 + 19 = 21\n"
    );
    let tied = yumyum(&["explain", "134577"], "").clean();
    assert_contains(&tied, "The tie-break decided: match-2(7) comes before sequence-3(3,4,5)");
    let three_way = yumyum(&["explain", "111556"], "").clean();
    assert_contains(&three_way, "before sequence-2(5,6) and sum-2(1+5=6) alphabetically.");
}

#[test]
fn what_stands_where_a_hand_belongs_is_sent_to_its_own_command() {
    let files = folder(&[("class/ada/a.c", ""), ("hands.txt", ""), ("player", ""), ("123", "")]);
    let (check, batch) = ("use `yumyum check`", "a file of hands, `yumyum batch`");
    for (arguments, status, advice) in [
        ("yumYum.c", 1, check),
        ("gone/mine.PY", 1, check),
        ("class/*/", 1, check),
        ("./player", 1, check),
        ("hands.txt", 1, batch),
        ("explain hands.txt", 1, batch),
        ("player", 2, check),
        ("yumYum.c --timeout 5", 2, check),
        ("sum-3", 1, "use `yumyum rules sum-3`"),
        ("explain sum-3", 1, "use `yumyum rules sum-3`"),
        ("explain match", 1, "use `yumyum rules match`"),
        ("explain go --rule-name go", 1, "use `yumyum rules go`"),
        ("judge go --rule-name go --claim x", 1, "use `yumyum rules go`"),
        ("total", 2, "use `yumyum rules total`"),
        ("go --rule-name go", 2, "use `yumyum rules go`"),
        ("rules 1 3 4 5 7 9", 2, "use `yumyum explain`"),
        ("gone.txt", 1, "\"gone.txt\" is not a number from 1 to 9\n"),
        ("123", 1, "and a hand has 6\n"),
    ] {
        let output = shell_in(&files, &format!("yumyum {arguments}")).ended(status, advice);
        assert_eq!(output, if status == 1 { INVALID } else { "" }, "{arguments}");
    }
}
