use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{seeded::config, text::Cursor};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn cells_are_read_as_they_were_written(row in vec("[a1é]([a1é,\"\n ]{0,6}[a1é\"])?|", 2..5)) {
        let mut written = Vec::new();
        write_row(&mut written, &row);
        let written = String::from_utf8(written)?;
        let (grid, mut lines) = (SheetGrid { separator: ',', width: row.len() }, Cursor::new(&written));
        let read = grid.finish_row(lines.next().unwrap(), &mut lines).unwrap().line;
        prop_assert!(lines.next().is_none() && written.strip_suffix('\n') == Some(read.text));
        prop_assert_eq!(Vec::from_iter(grid.cells(read.text)), row);
    }
}

#[test]
fn cells_lose_their_quotes_and_padding() {
    let found = Vec::from_iter(Cells::new("a, \"b,c\" ,,\" d\",12\",\"e\"f", ','));
    assert_eq!(found, ["a", "b,c", "", "d", "12\"", "\"e\"f"]);
}

/// The rows of a sheet of three columns, with `|` between their cells.
fn rows(text: &str) -> Vec<String> {
    let grid = SheetGrid { separator: ',', width: 3 };
    let show = |row: Row<'_>| match row.fault {
        Some(fault) => format!("{fault:?}"),
        None => Vec::from_iter(grid.cells(row.line.text)).join("|"),
    };
    Rows::new(Cursor::new(text), None, Some(grid)).map(show).collect()
}

#[test]
fn a_ditto_mark_swallows_nothing() {
    assert_eq!(rows("1,a,\"\n2,b,x\n3,c,\"\n"), ["1|a|\"", "2|b|x", "3|c|\""]);
    assert_eq!(rows("\" ,b,\"c\"\n"), ["\"|b|c"]);
    assert_eq!(rows("1,\"\n2,\"\n"), ["1|\"", "2|\""]);
    assert_eq!(rows("1,a,\"\n2,b,12\"\n"), ["1|a|\"", "2|b|12\""]);
    assert_eq!(rows("1,a,\"\n\"b\",c\n"), ["1|a|\"", "b|c"]);
    assert_eq!(rows("\",a, \"\n\",b,\"c,d\"\n"), ["\"|a|\"", "\"|b|c,d"]);
}

#[test]
fn a_quoted_cell_may_begin_with_a_line_break_or_a_comma() {
    assert_eq!(rows("1,\"\na, b\",c\n2\n"), ["1|a, b|c", "2"]);
    assert_eq!(rows("1,\", a\",b\n1,2,\",\"\n"), ["1|, a|b", "1|2|,"]);
    assert_eq!(rows("\"a\nb\",\"c\n1,2,3\nd\"\n"), ["a\nb|c\n1,2,3\nd"]);
}

#[test]
fn an_unclosed_quote_ends_at_the_next_quoted_cell_or_at_the_limit() {
    assert_eq!(rows("1,\"a\n2\n3,\"b\"\n"), ["1|\"a", "2", "3|b"]);
    let long = |lines| rows(&format!("\"a\n{}b\"\nc\n", "0123456\n".repeat(lines)));
    assert_eq!(long(8191).len(), 2);
    assert_eq!(long(8192), ["LongCell", "c"]);
    assert_eq!(rows("\"a\nb\n"), ["OpenQuote", "b"]);
    let never_closed = rows(&format!("\"a\n{}", "0123456\n".repeat(9000)));
    assert_eq!((&*never_closed[0], never_closed.len()), ("OpenQuote", 9001));
}

#[test]
fn no_part_of_a_cell_becomes_a_formula() {
    let mut row = Vec::new();
    write_row(&mut row, ["=1", " ＋1", "＠x", "1;=1+1", "1\t\"-1", "a-b;c"]);
    assert_eq!(row, "'=1,' ＋1,'＠x,1;'=1+1,\"1\t'\"\"-1\",a-b;c\n".as_bytes());
}

#[test]
fn a_spreadsheet_error_is_not_a_comment() {
    for filler in [
        " # note", "\"\";;", "```text", "#", "#note!", "#TODO", "#NB this", "# NV", "#1",
        "#WEEK_1", "#TODO!", "#OK", "#ÜBUNG", "#Übung!", "#1/2", "#!", "#and/or",
    ] {
        assert!(is_filler(filler), "{filler}");
    }
    for row in ["#N/A 2 3", "#SPILL!", "#NV;2", "\"#NULL!\"", "#¡VALOR!", "#ЗНАЧ!", "1 # note"]
    {
        assert!(!is_filler(row), "{row}");
    }
    for row in [
        "#ARVO!",
        "#JAKO/0!",
        "#\u{fffd}VALOR!",
        "#NÁZEV?",
        "#YOK",
        "#DIV/0!",
        "#NEW_ERROR!",
        "#\u{fffd}/\u{fffd}",
    ] {
        assert!(!is_filler(row), "{row}");
    }
}
