//! Streams, answer tables and word lists agree on what a row is, and lose none in silence.

use crate::support::*;

const ANSWER: &str = "Rule sum-3(1+3+5=9) - score 39.";

/// A sheet that `batch`, `diff`, `best` and `--dict` can all read. `@` stands for a row's cells.
fn sheet(layout: &str) -> String {
    let mut rows = ["1 3 4 5 7 9,ox,ox,", "1 3 4 5 7 9,ax,ax,", "1 3 4 5 7 9,ex,ex,"].iter();
    let cells = |piece: &str| match piece.strip_suffix('@') {
        Some(before) => format!("{before}{}{ANSWER}", rows.next().unwrap()),
        None => piece.to_owned(),
    };
    let text: String = layout.split_inclusive('@').map(cells).collect();
    text.replace("HEADER", "id,hand,rack,word,answer,note")
}

/// The runs of the four readers on one sheet.
fn read_by_all(sheet: &str) -> [Run; 4] {
    [
        yumyum(&["batch"], sheet),
        yumyum(&["diff", "-"], sheet),
        scrabble(&["best"], sheet),
        scrabble(&["list", "--dict", path(&file(sheet))], ""),
    ]
}

#[test]
fn every_reader_takes_the_same_two_rows() {
    let markdown = sheet("| HEADER |\n|---|---|\n| 1,@,x |\n| 2,@,y |\n").replace(',', " | ");
    let sheets = [
        "HEADER\n#1,@,\n# a comment\n#2,@,\n",
        "HEADER\n\"#1\",@,\n\"# a comment\"\n\"#2\",@,\n",
        "HEADER\n1,@,\nHEADER\n2,@,\n",
        "HEADER\n1,@,\nID,HAND,RACK,WORD,ANSWER,NOTE\n2,@,\n",
        "HEADER\n1,@,\"two\nlines\"\n\n,,,\n2,@,\n",
        "HEADER\n1,@,\"\n2,@,\"\n",
    ];
    for sheet in sheets.map(sheet).into_iter().chain([markdown]) {
        let [batch, diff, best, list] = read_by_all(&sheet);
        assert_eq!(batch.clean(), SUM_3.repeat(2), "{sheet}");
        assert_contains(&diff.failed(), "\n3002 missing rows, 1 repeated row\n");
        assert_eq!(best.clean().lines().count(), 2, "{sheet}");
        assert_eq!(list.ended(0, "from the column"), "AX\nOX\n", "{sheet}");
    }
}

#[test]
fn a_line_of_a_quoted_cell_does_not_speak_against_the_header() {
    let run = scrabble(&["score"], "id,word,note\n#1,quiz,\"two\nlines\"\n");
    assert_eq!(run.clean(), scrabble(&["score", "quiz"], "").clean());
}

#[test]
fn a_first_rack_that_may_be_a_header_gets_a_note() {
    scrabble(&["best"], "# mine\n\nrack\nquiz\n").ended(0, "line 3 is taken as a rack");
    scrabble(&["best"], "Tiles\nrack\nquiz\n").ended(0, "line 2 is taken as a rack");
    scrabble(&["best"], "quiz\nquiz\nrack\n").clean();
}

#[test]
fn the_upper_row_of_a_header_is_no_rack() {
    let run = scrabble(&["best"], ",Tiles,\nid,rack,note\n1,quiz,\n");
    assert_eq!(run.ended(0, "skipped 1 title or header row"), scrabble(&["quiz"], "").clean());
}

#[test]
fn joined_tables_may_have_their_columns_in_another_order() {
    let table = format!("hand,answer\n134579,{ANSWER}\nanswer;hand\n{ANSWER};134579\n");
    assert_contains(&yumyum(&["diff", "-"], table).failed(), "3002 missing rows, 1 repeated row\n");
}

#[test]
fn rows_between_two_stray_quotes_get_a_note() {
    let [batch, diff, best, list] = read_by_all(&sheet("HEADER\n1,@,\"best\n2,@,x\n3,@,15\"\n"));
    let note = "note: skipped 2 rows inside a quoted cell, from line 3: \"2,1 3 4";
    assert_eq!(batch.ended(0, note), SUM_3);
    assert_contains(&diff.ended(1, note), "\n3002 missing rows\n");
    assert_eq!(best.ended(0, note).lines().count(), 1);
    assert_eq!(list.ended(0, "2 quoted lines (line 3"), "OX\n");
}

#[test]
fn a_closed_cell_over_the_limit_is_too_long() {
    let note = "a long note\n".repeat(6000);
    let [batch, diff, best, list] = read_by_all(&sheet(&format!("HEADER\n1,@,\"{note}\"\n2,@,\n")));
    let cause = "line 2: a quoted cell is too long: the limit is 64 KiB";
    assert_eq!(batch.ended(1, cause), [INVALID, SUM_3].concat());
    assert_eq!(best.ended(1, cause).lines().count(), 2);
    let report = diff.failed();
    assert_contains(&report, "line 2: unreadable: a quoted cell is too long");
    assert_contains(&report, "\n3002 missing rows, 1 unreadable row\n");
    list.ended(2, "a quoted cell on line 2 is too long");
}

#[test]
fn a_decimal_comma_is_not_two_dice() {
    for sheet in [
        "d1;d2;d3;d4;d5;d6\n1;2;3;4;5,5;",
        "d1;d2;d3;d4;d5;d6\n1;2;3;4;5,5",
        "id\td1\td2\td3\td4\td5\td6\n1\t1\t2\t3\t4\t5,5\t",
        "d1,d2,d3,d4,d5,d6\n1,2,3,4,\"5,5\",",
        "1;2;3;4;5,5;",
    ] {
        let run = yumyum(&["batch"], sheet);
        assert_eq!(run.ended(1, "\"5,5\" is not a number from 1 to 9"), INVALID, "{sheet}");
    }
    for sheet in ["1,3;4,5;7,9", "n;d1;d2;d3;d4;d5;d6\n2,5;1,0;3;4;5;7;9"] {
        assert_eq!(yumyum(&["batch"], sheet).clean(), SUM_3, "{sheet}");
    }
}

#[test]
fn an_error_value_in_any_language_or_code_page_keeps_its_place() {
    for value in [&b"#ARVO!"[..], "#¡VALOR!".as_bytes(), b"#\xa1VALOR!", b"#JAKO/0!"] {
        let run = yumyum(&["batch"], [b"134579\n", value, b"\n134579\n"].concat());
        assert_eq!(run.ended(1, "line 2"), [SUM_3, INVALID, SUM_3].concat());
    }
}
