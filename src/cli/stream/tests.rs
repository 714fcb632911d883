use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    cli::yumyum::Batch,
    scrabble::{Rack, RackError},
    seeded::{Trickle, config},
    sheet::{
        self,
        stream::{Notation, RowKind, StreamReader},
    },
    text::{Cursor, Lines, MAX_LINE},
};

struct EnglishRacks;

impl Notation for EnglishRacks {
    type Item = Rack;
    type Error = RackError;

    const NOUN: &str = "rack";

    fn plain(&self, text: &str) -> Option<Rack> {
        text.parse().ok()
    }

    fn parse(&self, row: &str, _title: &str) -> Result<Rack, RackError> {
        sheet::trim_padding(row).parse()
    }
}

#[derive(Clone, Copy)]
struct Delivery {
    read_size: usize,
    uses_fast_path: bool,
    /// If not, the sender waits for its answers after the last line.
    ends: bool,
    is_typed: bool,
}

const FILE: Delivery =
    Delivery { read_size: usize::MAX, uses_fast_path: false, ends: true, is_typed: false };
const WAITING: Delivery = Delivery { ends: false, ..FILE };

/// What each row of `text` is found to be, with `|` between them.
fn read<N: Notation<Item: ToString>>(notation: &N, text: &str, delivery: Delivery) -> String {
    let mut lines = Lines::new(Trickle(text.as_bytes(), delivery.read_size));
    let (mut sheet, mut found) = (StreamReader::new(delivery.is_typed), Vec::new());
    while lines.wait().unwrap() {
        lines.take(|lines| {
            loop {
                lines.take_while_true(|line| {
                    let item = sheet.plain_part(line).and_then(|text| notation.plain(text));
                    let Some(item) = item else { return false };
                    if delivery.uses_fast_path {
                        found.push(item.to_string());
                    }
                    delivery.uses_fast_path
                });
                match sheet.take(notation, lines) {
                    Some(RowKind::Item(_, item)) => found.push(item.to_string()),
                    Some(RowKind::LoneHeading(_, item)) => {
                        found.push(format!("heading {}", item.to_string()))
                    }
                    Some(RowKind::Bad(row, _)) => found.push(format!("bad {}", row.line.number)),
                    Some(RowKind::Title(line)) => found.push(format!("title {}", line.number)),
                    Some(RowKind::LateHeader(number)) => {
                        found.push(format!("late header {number}"))
                    }
                    Some(RowKind::Nothing) => {}
                    None => break,
                }
            }
        });
        if !delivery.ends {
            break;
        }
    }
    found.join("|")
}

fn hands(text: &str, delivery: Delivery) -> String {
    read(&Batch::default(), text, delivery).replace("1 3 4 5 7 9", "hand")
}

#[test]
fn titles_and_headers_above_hands() {
    for (file, found) in [
        ("Week 3,dice\n1,3,4,5,7,9\n", "title 1|hand"),
        ("Week 3,dice,,,,\n1,3,4,5,7,9\n", "title 1|hand"),
        ("Week 3,dice\na,b,c,d,e,f\n134579\n", "title 1|title 2|hand"),
        ("dice,,,,,notes\n1,3,4,5,7,9\n", "title 1|hand"),
        ("d1,d2,d3,d4,d5\n1,3,4,5,7,9\n", "title 1|hand"),
        ("Club night,,\n,1,3,4,5,7,9\n", "title 1|hand"),
        ("id,hand\n134579\n1,134579\n", "bad 2|hand"),
        ("id,a,b,c,d,e,f\n1,3,4,5,7,9\n1,1,3,4,5,7,9\n", "title 1|bad 2|bad 3"),
        ("Roll the dice\n1 3 4 5 7 9\n", "title 1|hand"),
        ("d6,d5,d4,d3,d2,d1\n1,3,4,5,7,9\n9,7,5,4,3,1\n1,9,4,5,7,3\n", "hand|hand|bad 4"),
        ("id,d1,d2,d3,d4,d5,d6\n1,3,4,5,7,9\n\n1,3,4,5,7,9\n", "title 1|hand|hand"),
        ("id,d1,d2,d3,d4,d5,d6\n1,3,4,5,7,9\n2,1,3,4,5,7,9\n", "bad 2|hand"),
        ("id,d1,d2,d3,d4,d5,d6\n1,3,4,5,7,9\n1,3,4,5,7,9\n2,1,3,4,5,7,9\n", "bad 2|bad 3|hand"),
        (
            "id,hand\n134579\n134579\n134579\n134579\n134579\n1,1\n",
            "title 1|hand|hand|hand|hand|hand|bad 7",
        ),
        ("id,hand,note\n1,134579,\"said\n2,134579,x\n3,134579,\"ok\"\n", "hand|hand|hand"),
        ("id,dice\n1,3 4 5 7 9\n1,3 4 5 7 9\n", "bad 2|bad 3"),
        ("a,b,c,d,e,f,notes\n1,3,4,5,7,9,\n1,3,4,5,7,9,\n", "title 1|bad 2|bad 3"),
        ("2024-03-01\n\n3 rounds,\nid,hand\n1,134579\n", "title 1|title 3|hand"),
        ("2024-03-01\n134579\n", "bad 1|hand"),
        ("1 2 3 apple\nid,hand\n1,134579\n", "bad 1|late header 2|hand"),
        ("#WEEK_1\n#TODO!\n134579\n#OK\n#REF!\n", "hand|bad 5"),
        ("id,hand\n1,134579\nhand;n\n134579;2\n", "hand|hand"),
        ("\"Our\nplayer\",hand\nada,134579\n", "hand"),
    ] {
        assert_eq!(hands(file, FILE), found, "{file:?}");
    }
}

#[test]
fn titles_and_headers_above_racks() {
    for (file, found) in [
        ("Club night,,\nid,rack,note\n1,qi,\n", "title 1|QI"),
        ("WEEK3\nResults:\nid,rack\n1,qi\n", "title 1|title 2|QI"),
        ("Club night\nqi\n", "bad 1|QI"),
        ("Monday\n\nid,rack\n1,qi\n", "MONDAY|late header 3|QI"),
        ("rack,,\nqi,,\n", "heading RACK|QI"),
        ("Tiles,\nrack,\nqi,\nrack,\n", "TILES|heading RACK|QI|RACK"),
        (",Tiles,\nid,rack,note\n1,qi,\n", "title 1|QI"),
        ("Week 3\nMonday;;\nid;rack;note\n1;qi;\n", "title 1|title 2|QI"),
        ("za,\nqi,\nid,rack\n1,vv\n", "ZA|QI|late header 3|VV"),
        ("player,rack\nada\n", "bad 2"),
        ("id,rack,note\n1,qi,\"\n2,vv,x\n3,za,\"\n", "QI|VV|ZA"),
        ("id,rack,note\n#1,qi\n#a,za,\n# 3,vv,\n#no,more\nid,rack,note\n", "QI|ZA"),
        ("id,rack\n1,qi\n#2\n", "QI"),
        ("id,rack\n1,qi\n2,za,x\n3\n4,\"a\n", "QI|bad 3|bad 4|bad 5"),
    ] {
        assert_eq!(read(&EnglishRacks, file, FILE), found, "{file:?}");
    }
}

#[test]
fn a_header_is_looked_for_in_twenty_rows() {
    let under_titles =
        |titles| read(&EnglishRacks, &("a title\n".repeat(titles) + "id,rack\n"), FILE);
    assert!(under_titles(20).starts_with("title 1|"));
    assert!(under_titles(21).starts_with("bad 1|"));
}

#[test]
fn ordinary_rows_take_the_fast_path() {
    for (top, row, plain) in [
        ("qi", "za", Some("za")),
        ("a title\nid,rack\n1,qi", "2,za", Some("za")),
        ("rack,note\nqi,", "za,late", Some("za")),
        ("id,n,rack,note\n1,1,qi,", "22,333,za,late", Some("za")),
        ("id,rack,note\n1,qi,", "\"2\",\"za\",\"a,b\"", Some("za")),
        ("id,rack,note\n1,qi,", "\"2\",za,\"a\"\"b\"", None),
        ("id,rack,note\n1,qi,", "2,za,\" a\"", None),
        ("id,rack\n1,qi", "\"2\",za,x", None),
    ] {
        let (text, mut sheet) = (format!("{top}\n{row}\n"), StreamReader::new(false));
        let mut lines = Cursor::new(&text);
        while sheet.take(&EnglishRacks, &mut lines).is_some() {}
        assert_eq!(sheet.plain_part(row), plain, "{row}");
    }
}

#[test]
fn a_line_is_too_long_only_past_the_limit() {
    let padded = |row: &str, length: usize| format!("{row}{}\n", " ".repeat(length - row.len()));
    for (length, title, header) in
        [(MAX_LINE, "title 1|QI", "QI"), (MAX_LINE + 1, "bad 1|late header 2|QI", "bad 1|bad 2")]
    {
        assert_eq!(
            read(&EnglishRacks, &(padded("a title", length) + "id,rack\n1,qi\n"), FILE),
            title
        );
        assert_eq!(read(&EnglishRacks, &(padded("id,rack", length) + "1,qi\n"), FILE), header);
    }
}

#[test]
fn a_cell_over_the_limit_spoils_one_row_however_it_arrives() {
    let file = format!("rack,note\nqi,\nvv,\"{}\"\nza,\n", "ox\n".repeat(MAX_LINE));
    for read_size in [1000, usize::MAX] {
        let pipe = Delivery { read_size, uses_fast_path: true, ..FILE };
        assert_eq!(read(&EnglishRacks, &file, pipe), "QI|bad 3|ZA");
    }
}

#[test]
fn a_sender_that_waits_is_answered() {
    for (line, found) in [
        ("134579", "hand"),
        ("1,3,4,5,7,9", "hand"),
        ("1", "bad 1"),
        ("975431", "bad 1"),
        ("1 2 3 apple", "bad 1"),
    ] {
        assert_eq!(hands(&format!("{line}\n"), WAITING), found);
    }
    for (line, found) in
        [("qi", "QI"), (" \"qi\"", "QI"), ("a1", "bad 1"), ("AB???", "bad 1"), ("Club night", "")]
    {
        assert_eq!(read(&EnglishRacks, &format!("{line}\n"), WAITING), found);
    }
    assert_eq!(read(&EnglishRacks, "qi,\n", Delivery { is_typed: true, ..WAITING }), "QI");
    assert_eq!(read(&EnglishRacks, "id,rack\n1,qi\n2,a b\n", WAITING), "QI|bad 3");
    assert_eq!(
        read(&EnglishRacks, "Club night\n", Delivery { is_typed: true, ..WAITING }),
        "bad 1"
    );
}

/// Rows of every kind, for hands and for racks.
#[rustfmt::skip]
const ROWS: &[&str] = &[
    "", "# note", "#N/A", ",,", "Monday", ",Tiles,", "Club night,,", "Week 3,dice", "3 rounds,", "2024-03-01", "a,b,c,d,e,f,g",
    "id,rack", "id,rack,note", "rack", "id,hand", "id,d1,d2,d3,d4,d5,d6", "d6,d5,d4,d3,d2,d1", "\"two", "lines\",rack",
    "134579", "1,3,4,5,7,9", "1,1,3,4,5,7,9", "1,3,4,5,7,9,", "1,134579", "#1,134579", "1 2 3", "qi", "a1", "1,qi",
    "#1,qi", ",#x,qi", "1,qi,\"", "\",qi,\"", "1,qi,\"open", "shut\"", "1,\"qi\",x", "1,qi,x,y", "\"1\",\"qi\",\"a,b\"", "\",x,\",qi", "\"id\",\"rack\"", "\u{feff}qi",
    "ID,Rack", "| id | rack |", "|---|---|", "| 1 | qi |",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..config() })]

    #[test]
    fn neither_the_size_of_a_read_nor_the_fast_path_changes_what_is_found(
        rows in vec(select(ROWS), 1..9),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        read_size in 1..24_usize,
    ) {
        let (text, pipe) = (rows.join(line_end), Delivery { read_size, uses_fast_path: true, ..FILE });
        prop_assert_eq!(hands(&text, pipe), hands(&text, FILE));
        prop_assert_eq!(read(&EnglishRacks, &text, pipe), read(&EnglishRacks, &text, FILE));
    }
}
