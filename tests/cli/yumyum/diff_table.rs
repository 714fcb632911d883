//! `yumyum diff`.

use crate::support::*;

fn diff(table: impl AsRef<[u8]>) -> Run {
    yumyum(&["diff", "-"], table)
}

fn csv() -> String {
    yumyum(&["table", "--format", "csv"], "").clean()
}

/// The csv table with each row's four cells rewritten.
fn rewritten(row: impl Fn([&str; 4]) -> String) -> String {
    let table = csv();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    reader.records().flatten().map(|r| row([&r[0], &r[1], &r[2], &r[3]]) + "\n").collect()
}

#[test]
fn order_encoding_and_line_ends_do_not_matter() {
    let reversed: Vec<_> = golden("yumyum.tsv").lines().rev().map(str::to_owned).collect();
    assert_eq!(diff(reversed.join("\r")).clean(), "");
    assert_eq!(diff(utf16(&reversed.join("\r\n"))).clean(), "");
    assert_eq!(diff(format!("\u{feff}Hand\tAnswer\n{}", reversed.join("\t\n\n"))).clean(), "");
}

#[test]
fn csv_as_spreadsheets_save_it() {
    assert_eq!(diff(csv()).clean(), "");
    assert_eq!(diff(golden("yumyum.tsv").replace('\t', ";")).clean(), "");
    assert_eq!(diff(csv().split_once('\n').unwrap().1).clean(), "");
    assert_eq!(diff(rewritten(|[h, r, d, s]| format!("{s};{d};note;{r};{h};"))).clean(), "");
    assert_eq!(diff(rewritten(|[h, r, d, s]| format!("{h}, {r}, \"{d}\", {s}"))).clean(), "");
    assert_eq!(diff(csv().replace(",39\n", ",39.0\n")).clean(), "");
    assert_eq!(diff(format!("Mine,,,\n,,,\n{}", csv())).ended(0, "skipped 1 row above"), "");
}

#[test]
fn each_kind_of_difference_is_reported() {
    let table = golden("yumyum.tsv")
        .replace("1 3 4 5 7 7\tRule match-2(7)", "1 3 4 5 7 7\tRule sequence-3(3,4,5)")
        .replace("9 9 9 9 9 9\t", "8 9 9 9 9 9\t")
        + "the end\x1b[2J\n";
    let report = diff(table).failed();
    for part in [
        ": 1 3 4 5 7 7 differs\n  expected  \"Rule match-2(7) - score 33.\"\n",
        "line 3003: 8 9 9 9 9 9 is repeated from line 3002\n",
        "line 3004: unreadable: there is no tab after the hand\n  the end\\x1b[2J\n",
        "9 9 9 9 9 9 is missing\n",
        "2 differing rows, 1 missing row, 1 repeated row, 1 unreadable row\n",
        "illegal-play (1 row)",
        "tie-break (1 row)",
    ] {
        assert_contains(&report, part);
    }
}

#[test]
fn every_csv_column_is_compared() {
    assert_contains(&diff(csv().replace(",81\n", ",80\n")).failed(), "wrong-score");
    assert_contains(&diff(csv().replace(",total,total", ",sum-2,total")).failed(), "rule column");
}

#[test]
fn another_name_for_the_rule() {
    let table = golden("yumyum.tsv").replace("yum-yum", "tim-tam");
    assert_contains(&diff(&table).ended(1, "add --rule-name tim-tam"), "malformed (210 rows)");
    assert_eq!(yumyum(&["diff", "--rule-name", "tim-tam", "-"], &table).clean(), "");
}

#[test]
fn json_and_a_title_above_any_format() {
    for format in ["text", "csv", "json"] {
        let table = yumyum(&["table", "--format", format], "").clean();
        assert_eq!(diff(&table).clean(), "");
        assert_eq!(diff(format!("Week 3\n\n{table}")).ended(0, "skipped 1 row above"), "");
        assert_contains(&diff(table.replace("81", "80")).failed(), "wrong-score (2 rows)");
    }
}

#[test]
fn a_file_that_is_no_table_is_trouble() {
    for text in ["", "import sys\nprint(1)\n", "hand,answer\n", "1 3 4 5 7 9\n"] {
        let run = diff(text);
        assert_eq!(run.stderr.lines().count(), 1);
        assert_eq!(run.ended(2, "standard input is not a table"), "");
    }
    yumyum(&["diff", "no-such-file"], "").ended(2, "No such file");
    shell("yes 2>/dev/null | yumyum diff -").ended(2, "over the limit of 16 MiB");
}

#[test]
fn a_closed_pipe_does_not_turn_a_difference_into_success() {
    shell("{ yumyum table | sed 2q | yumyum diff -; echo \"status $?\" >&2; } | true")
        .ended(0, "status 1");
}

#[test]
fn hands_written_as_six_digits_are_not_titles() {
    let packed = |row: &str| row.replacen(' ', "", 5) + "\n";
    let table: String = golden("yumyum.tsv").lines().map(packed).collect();
    assert_eq!(diff(&table).clean(), "");
    let report = diff(table.replacen("111111", "111110", 1)).failed();
    assert_contains(&report, "line 1: unreadable: 0 is out of range");
}

#[test]
fn a_note_may_have_two_lines_a_ditto_mark_or_an_open_quote() {
    for note in ["\"two\nlines\"", "\"", "\"open"] {
        let noted = |[h, r, d, s]: [&str; 4]| {
            let note = if r == "rule" {
                "notes"
            } else if r == "match-6" {
                note
            } else {
                ""
            };
            format!("{h};{r};{d};{s};{note}").replace(&format!(";{d};"), &format!(";\"{d}\";"))
        };
        let table = rewritten(noted);
        assert_eq!(diff(&table).clean(), "", "{note}");
        assert_eq!(diff(table.split_once('\n').unwrap().1).clean(), "", "{note}");
    }
}

#[test]
fn titles_end_at_the_first_row_that_can_be_read() {
    let row = "1 3 4 5 7 9\tRule sum-3(1+3+5=9) - score 39.\n";
    let report = diff(format!("hand answer\n{row}")).ended(1, "skipped 1 row above");
    assert_contains(&report, "\n3002 missing rows\n");
    let report = diff(format!("{row}hand\tanswer\n")).failed();
    assert_contains(&report, "3002 missing rows, 1 unreadable row");
    diff("1 3 4 5 7 9;1;2;3\n").ended(2, "not a table");
    let sheet = "1 3 4 5 7 9;sum-3;sum-3(1+3+5=9);39\n";
    assert_contains(&diff(sheet).failed(), "\n3002 missing rows\n");
}
