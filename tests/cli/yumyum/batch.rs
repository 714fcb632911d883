//! `yumyum batch`.

use serde_json::json;

use crate::support::*;

const TWO_ANSWERS: &str = "Rule sum-3(1+3+5=9) - score 39.\nRule match-2(7) - score 33.\n";

#[test]
fn files_as_people_save_them() {
    for contents in [
        &b"1 3 4 5 7 9\n3 3 3 5 7 7\n"[..],
        b"\xef\xbb\xbf1 3 4 5 7 9\r\n3 3 3 5 7 7",
        b"1 3 4 5 7 9\r3 3 3 5 7 7\r",
        b"\xef\xbb\xbf134579\n\xef\xbb\xbf333577\n",
        &utf16("1 3 4 5 7 9\r\n3 3 3 5 7 7\r\n"),
        b"\"1\";\"3\";\"4\";\"5\";\"7\";\"9\"\n\"3\";\"3\";\"3\";\"5\";\"7\";\"7\"\n;;;;;\n",
        b"# caf\xe9\n 1, 3, 4, 5, 7, 9  # mine\n\n3\t3\t3\t5\t7\t7\n",
    ] {
        assert_eq!(yumyum(&["batch", path(&file(contents))], "").clean(), TWO_ANSWERS);
    }
}

#[test]
fn dice_may_be_in_quotes_or_any_brackets() {
    for [open, close] in [["(", ")"], ["[", "]"], ["\"", "\""]] {
        let hands = format!("{open}1, 3, 4, 5, 7, 9{close}\n{open}333577{close}\n");
        assert_eq!(yumyum(&["batch"], hands).clean(), TWO_ANSWERS, "{open}");
        assert_eq!(yumyum(&[&format!("{open}1,3,4,5,7,9{close}")], "").clean(), SUM_3, "{open}");
    }
}

#[test]
fn a_sheet_with_a_header_is_read_by_its_columns() {
    for sheet in [
        "round,player,d1,d2,d3,d4,d5,d6,notes\n1,A,1,3,4,5,7,9,\n2,B,3,3,3,5,7,7,\"late, again\"",
        "notes;Die 1;Dice_2;roll3;D4;d5;d6\n\"two\n\n1 2\";1,0;3,0;4;5;7;9\n;3;3;3;5;7;7\n;;;;;;",
        "d6\td5\td4\td3\td2\td1\n9\t7\t5\t4\t3\t1\n7\t7\t5\t3\t3\t3",
        "#,hand,d1,d2,d3,d4,d5,d6\n1,1,1,3,4,5,7,9\n2,2,3,3,3,5,7,7",
        "#\thand\n#1\t134579\n# a note\t\n#2\t333577",
        "hand,notes\n1,3,4,5,7,9\n3 3 3 5 7 7,x",
        ",hand\n0,134579.0\n1,\"3,3,3,5,7,7\"",
        "d1,d2,d3,d4,d5,d6\n1.0,3.0,4.0,5.0,7.0,9.0\n3.0,3.0,3.0,5.0,7.0,7.0",
        "\u{feff}id,hand\n1,134579\n\u{feff}id,hand\n1,333577",
    ] {
        assert_eq!(yumyum(&["batch"], sheet).clean(), TWO_ANSWERS, "{sheet}");
    }
    let titled = "3 rounds,\nid,hand\n1,134579\n2,333577";
    assert_eq!(yumyum(&["batch"], titled).ended(0, "skipped 1 title"), TWO_ANSWERS);
}

#[test]
fn a_header_that_the_rows_do_not_fit_is_a_title() {
    let rows = "1,3,4,5,7,9\n3,3,3,5,7,7\n";
    for title in ["Week 3,dice", "id,d1,d2,d3,d4,d5,d6"] {
        let run = yumyum(&["batch"], format!("{title}\n{rows}"));
        assert_eq!(run.ended(0, &format!("from line 1: {title}")), TWO_ANSWERS);
    }
    assert_eq!(yumyum(&["batch"], format!("d6,d5,d4,d3,d2,d1\n{rows}")).clean(), TWO_ANSWERS);
}

#[test]
fn a_header_below_rows_that_were_answered_is_noted() {
    let run = yumyum(&["batch"], "134579\n#TODO!\nid,hand\n1,333577\n");
    assert_eq!(run.ended(0, "line 3 is a header, but each row above it"), TWO_ANSWERS);
}

#[test]
fn no_other_cell_is_ever_taken_for_a_die() {
    for (sheet, cause) in [
        ("id,d1,d2,d3,d4,d5,d6\n1,1,3,4,5,,9", "line 2: too few dice: found 5"),
        ("id,d1,d2,d3,d4,d5,d6\n1,1,3,4,5,9", "line 2: too few dice: found 5"),
        ("d1,d2,d3,d4,d5,d6,n\n1,1,3,4,5,7,9,x", "more cells than the header's 7"),
        ("id,d1,d2,d3,d4,d5\n1,3,4,5,7,9", "too few dice: found 5"),
        ("id,dice\n1,3 4 5 7 9", "too few dice: found 5"),
        ("id d1 d2 d3 d4 d5 d6\n2 3 4 5 7 9", "too few dice: found 5"),
        (",0,1,2,3,4,5\n1,1,3,4,5,7,", "too few dice: found 5"),
        ("id,a,b,c,d,e,f\n2,3,4,5,7,9", "found 7, and no header says"),
        ("hand,n\n####,1", "line 2: \"####\""),
        ("1,1,3,4,5,7,9", "found 7, and no header says which are the dice"),
        ("1,1,3,4,5,,9", "found 7, and no header says"),
        ("id,a,b,c,d,e,f\n1,1,3,4,5,7,", "found 7, and no header says"),
        (",a,b,c,d,e,f\n1,1,3,4,5,7,", "found 7, and no header says"),
        ("hand,notes\n134579,\"open\n333577,x", "line 2: a quote is never closed"),
    ] {
        assert_eq!(yumyum(&["batch"], sheet).ended(1, cause), INVALID, "{sheet}");
    }
}

#[test]
fn a_spreadsheet_error_keeps_its_place() {
    let run = yumyum(&["batch"], "#NV\n134579\n#SPILL!\n#NOTES\n134579\n");
    assert_eq!(run.ended(1, "line 3: \"#SPILL!\""), [INVALID, SUM_3, INVALID, SUM_3].concat());
}

#[test]
fn our_own_tables_are_files_of_hands() {
    let answers = shell("yumyum table | cut -f2").clean();
    for table in ["table", "table --format csv", "table --format csv | sed 1d"] {
        assert!(shell(&format!("yumyum {table} | yumyum batch")).clean() == answers, "{table}");
    }
}

#[test]
fn titles_above_the_first_hand_are_skipped_with_a_note() {
    let sheet = "Week 3,,,,,\n,,,,,\na,b,c,d,e,f\n1,3,4,5,7,9\n3,3,3,5,7,7\n";
    let note = "skipped 2 title or header rows, from line 1: Week 3";
    assert_eq!(yumyum(&["batch"], sheet).ended(0, note), TWO_ANSWERS);
    let late_title = yumyum(&["batch"], "134579\nWeek 4\n").ended(1, "line 2: \"Week\"");
    assert_eq!(late_title, [SUM_3, INVALID].concat());
}

#[test]
fn rows_without_a_hand_are_an_error_and_no_rows_are_not() {
    assert_eq!(yumyum(&["batch"], "Week 3\nnothing yet\n").ended(1, "no hand in"), "");
    assert_eq!(yumyum(&["batch"], "id,hand\n").ended(1, "ends at its header"), "");
    assert_eq!(yumyum(&["batch"], "").clean(), "");
}

#[test]
fn a_bad_hand_keeps_its_place() {
    let input = format!("1 2 3 apple\n134579\n\n975431\n{}\n134579\n", "1".repeat(70_000));
    let run = yumyum(&["batch"], input);
    assert_contains(&run.stderr, "line 1: \"apple\" is not a number");
    assert_contains(&run.stderr, "line 4: the dice are unsorted");
    let stdout = run.ended(1, "line 5: the line is too long: the limit is 64 KiB");
    assert_eq!(stdout, [INVALID, SUM_3, INVALID, INVALID, SUM_3].concat());
}

#[test]
fn csv_and_json() {
    let input = "122345\n=1+1\n";
    assert_eq!(
        yumyum(&["batch", "--format", "csv"], input).ended(1, "line 2"),
        "hand,rule,description,score\n1 2 2 3 4 5,sequence-5,\"sequence-5(1,2,3,4,5)\",45\n'=1+1,,,\n"
    );
    assert_eq!(
        json_lines(&yumyum(&["batch", "--format", "json"], input).ended(1, "line 2")),
        [
            json!({"hand": "1 2 2 3 4 5", "rule": "sequence-5",
                "description": "sequence-5(1,2,3,4,5)", "score": 45}),
            json!({"hand": "=1+1", "rule": null, "description": null, "score": null,
                "error": "\"=1+1\" is not a number from 1 to 9"}),
        ]
    );
}

#[test]
fn every_hand_twice_over() {
    let table = golden("yumyum.tsv").repeat(2);
    let (hands, answers): (Vec<_>, Vec<_>) =
        table.lines().map(|row| row.split_once('\t').unwrap()).unzip();
    assert!(yumyum(&["batch"], hands.join("\n")).clean().lines().eq(answers));
}

#[test]
fn each_line_is_answered_before_the_next_is_awaited() {
    let mut batch = Conversation::start(YUMYUM, &["batch"]);
    assert_eq!(batch.say("1\n").hear(), INVALID);
    assert_eq!(batch.say("134579\r").hear(), SUM_3);
    assert_eq!(batch.say("\n134579\n1 3 4").hear(), SUM_3);
    assert_eq!(batch.say(" 5 7 9\n").hear(), SUM_3);
}

#[test]
fn unreadable_input_is_named() {
    yumyum(&["batch", "no-such-file"], "").ended(2, "cannot read no-such-file: No such file");
    yumyum(&["batch", "src"], "").ended(2, "cannot read src: Is a directory");
    yumyum(&["batch", "/dev/zero"], "").ended(2, "not plain text");
    let unmarked_utf16 = &utf16("134579\n")[2..];
    assert_eq!(yumyum(&["batch"], unmarked_utf16).ended(2, "save it as text or CSV, in UTF-8"), "");
}
