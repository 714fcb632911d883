//! The four forms of a board, as people write them rightly and wrongly.

use bestplay::scrabble::{Board, TileSet};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{MOVES, RECORD, board, drawn, english};

pub const TYPED: &str = include_str!("typed-game.txt");
pub const LABELLED: &str = include_str!("grid-labelled.txt");
pub const CGP: &str = "15/13R1/9SIEVE1/9T3F1/9I3L1/9V3E1/5BITTY3X1/3AMINO7/2LIMB1GJUS4/2ADmEN8/\
                   15/15/15/15/15 AEHNRTW/ 0/0 0";

pub fn rows() -> Vec<String> {
    LABELLED.lines().skip(1).map(|row| row[4..].replace(' ', "")).collect()
}

/// The position with a cell for each square.
pub fn sheet(separator: &str, empty: &str) -> String {
    let cell = |square: char| if square == '.' { empty.to_owned() } else { square.to_string() };
    rows().iter().map(|row| Vec::from_iter(row.chars().map(cell)).join(separator) + "\n").collect()
}

pub fn numbered(sheet: &str, separator: char) -> String {
    (1..).zip(sheet.lines()).map(|(number, row)| format!("{number}{separator}{row}\n")).collect()
}

#[track_caller]
pub fn fault(text: &str) -> String {
    Board::new(TileSet::english()).read(text.as_bytes()).map(drop).expect_err(text).to_string()
}

#[test]
fn every_form_gives_the_same_position() {
    let bare = rows().join("\n");
    let letters = ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O\n";
    let forms = [
        MOVES.to_owned(),
        MOVES.replace("REFLEX", "R(E)FLEX"),
        MOVES.replace("REFLEX", "R.FLEX"),
        MOVES.replace("REFLEX", "ReFLEX").replace("8D", "8d").replace("J4", "j4"),
        MOVES.replace("AMINO", "AMINO +16 16").replace("BITT", "BITT (17 points)  # lucky"),
        format!(",,\n{}", MOVES.replace(' ', ",").replace('\n', ",12\r\n\r\n")),
        TYPED.to_owned(),
        RECORD.to_owned(),
        format!("#note A good game.\n8D is where it began.\n{RECORD}"),
        RECORD
            .replace("EFLOORX", "")
            .replace(" - +0 41", " -EE +0 41")
            .replace(" - +0 44", " -3 +0 44"),
        format!("{RECORD}>one: O (challenge) +5 114\n>two: (time) -10 82\n>two: (OO) +4 86\n"),
        CGP.to_owned(),
        format!("# Sunday\n\n{CGP}\n\n"),
        LABELLED.to_owned(),
        LABELLED.replacen("A B C D", "a b c d", 1) + "\n    A B C D E F G H I J K L M N O\n",
        format!("# Sunday\n\n{bare}"),
        bare.replace('.', "_"),
        bare.replace('.', "-").replace('\n', ",,\n,,\n"),
        sheet(";", ""),
        sheet("\t", ""),
        sheet(",", "\"\""),
        format!(",,,\n{}", sheet(",", ".").replace('\n', ",,\n")),
        format!("{letters}{},,,\n", numbered(&sheet(",", ""), ',')),
        numbered(&sheet("\t", ""), '\t'),
    ];
    for form in forms {
        assert_eq!(drawn(&board(&form)), rows(), "{form}");
    }
}

#[test]
fn a_file_is_decoded_as_any_other() {
    let read = |bytes: &[u8]| drawn(&Board::new(TileSet::english()).read(bytes).unwrap());
    let utf16 = format!("\u{feff}{}", MOVES.replace('\n', "\r\n"));
    assert_eq!(read(&Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes))), rows());
    assert_eq!(read(b">Zo\xeb: 8H AT +4 4\n")[7], ".......AT......");
    assert_eq!(fault(&format!("{MOVES}{}", "\n".repeat(1 << 20))), "it is over the limit of 1 MiB");
    assert_eq!(drawn(&board(&format!("{MOVES}{}", "\n".repeat((1 << 20) - MOVES.len())))), rows());
}

#[test]
fn the_rack_of_an_event_may_be_any_text() {
    let record = ">a: A,B;C 8D WINDY +32 32\n>b: #1 7C GALE +16 16\n";
    assert_eq!(drawn(&board(record)), drawn(&board("8D WINDY\n7C GALE")));
}

#[test]
fn no_moves_is_the_empty_board() {
    for text in ["", "\n# Sunday\n", "#player1 one One\n", &";;;;;;;;;;;;;;\n".repeat(15)] {
        assert_eq!(drawn(&board(text)), ["..............."; 15]);
    }
}

#[test]
fn lower_case_is_a_blank_unless_no_tile_is_in_capitals() {
    let capitals = Vec::from_iter(rows().iter().map(|row| row.to_uppercase()));
    for form in [MOVES, RECORD, CGP, LABELLED] {
        assert_eq!(drawn(&board(&form.to_lowercase())), capitals, "{form}");
    }
    let with_blanks = Board::with_blanks(TileSet::english()).read("8H at".as_bytes()).unwrap();
    assert_eq!(drawn(&with_blanks)[7], ".......at......");
    assert_eq!(drawn(&board("8H aT\n8H ATE"))[7], ".......aTE.....");
}

#[test]
fn a_tile_of_several_letters_is_written_as_on_a_line() {
    let eighth_row = |text: &str| {
        let board = Board::new(TileSet::named("spanish").unwrap()).read(text.as_bytes()).unwrap();
        Vec::from_iter(board.rows()[7].iter().filter_map(|square| square.tile)).join(" ")
    };
    let empty = "...............\n".repeat(7);
    for text in [
        "8G CHIllÑ",
        "8G [CH]I[ll]Ñ",
        "15/15/15/15/15/15/15/6[CH]IllÑ5/15/15/15/15/15/15/15",
        &format!("{empty}......CHI[ll]Ñ.....\n{empty}"),
        &format!("{empty},,,,,,CH,I,ll,Ñ,,,,,\n{empty}"),
    ] {
        assert_eq!(eighth_row(text), "CH I ll Ñ", "{text}");
    }
}

#[test]
fn one_tile_may_be_written_either_way() {
    for last in ["8I S", "I8 S", "8D .....S"] {
        let moves = format!("8D AMINO\n{last}");
        if last == "8I S" {
            assert!(fault(&moves).ends_with("write it whole, as 8D AMINOS"));
        } else {
            assert_eq!(drawn(&board(&moves))[7], "...AMINOS......");
        }
    }
}

#[test]
fn a_wrong_move_names_its_line_its_square_and_the_remedy() {
    let place = "check where it starts and its way: 8D goes across, and D8 down";
    for (line, expected) in [
        ("8L HELLO", format!("the word leaves the board after O8; {place}")),
        ("D12 HELLO", format!("the word leaves the board after D15; {place}")),
        ("E7 BAD", format!("E8 has I, not A; {place}")),
        ("1A HI", format!("the word touches no tile between A1 and B1; {place}")),
        ("E7 B.D.", format!("E10 is empty, but a dot or brackets say that it has a tile; {place}")),
        ("E7 (B)ID", format!("E7 is empty, but a dot or brackets say that it has a tile; {place}")),
        ("8D WINDY", "the word is at 8D already and lays no tile; give a move once".into()),
        ("8B RE", "the word stops short of the tile on D8; write it whole, as 8B REWINDY".into()),
        ("E9 TS", "the word stops short of the tile on E8; write it whole, as E8 ITS".into()),
        ("16A HI", "16A is off the board; rows are 1 to 15, and columns A to O".into()),
        ("P8 HI", "P8 is off the board; rows are 1 to 15, and columns A to O".into()),
        ("0A HI", "0A is off the board; rows are 1 to 15, and columns A to O".into()),
        ("7C", "\"7C\" is not a square and a word; write it like \"8D WINDY\"".into()),
        ("GALE 7C", "\"GALE 7C\" is not a square and a word; write it like \"8D WINDY\"".into()),
        ("7C ()", "7C has no word; write it like \"8D WINDY\"".into()),
        ("E7 B(ID", "the word at E7 has a ( with no ); close it".into()),
        ("7C GA?E", "the word at 7C has a ?; write a blank as its letter, in lower case".into()),
        ("7C G[AL]E", "in the word at 7C, brackets must hold one tile, as in [CH]".into()),
        (
            "7C GALÉ",
            "'É', for the word at 7C, is not a tile of this set; correct it, or change the set"
                .into(),
        ),
        (
            "7C galE",
            "E7 has a third blank, and a set has two; write in capitals each tile that is no blank"
                .into(),
        ),
        (
            "7C GALE 9H ES",
            "\"9H\" follows the word at 7C, where only points may; give each move a line, and put \
             # before a remark"
                .into(),
        ),
    ] {
        assert_eq!(fault(&format!("8D WINDY\n\n{line}")), format!("line 3: {expected}"));
    }
    let opening =
        format!("line 1: the first move must cover H8, and this goes from C8 to G8; {place}");
    assert_eq!(fault("8C WINDY"), opening);
    assert_eq!(fault("8H A"), "line 1: the tile on H8 is alone; a word has two or more");
    assert!(fault("8D WINdy\n7C GaLE").starts_with("line 2: D7 has a third blank"));
}

#[test]
fn a_wrong_grid_or_position_names_its_line_its_square_and_the_remedy() {
    let (bare, cells) = (rows().join("\n"), sheet(",", ""));
    for (text, expected) in [
        (bare.replace("AMINO", "AMINOS"), "line 8: row 8 has 16 squares; give it 15, with a dot"),
        (bare.replace("AMINO", "AMIN"), "line 8: row 8 has 14 squares; give it 15"),
        (bare.replace("AMINO", "AM*NO"), "line 8: '*', for F8, is not a tile of this set"),
        (bare.replace("AMINO", "AM?NO"), "line 8: F8 has a ?; write a blank as its letter"),
        (bare.replace("AMINO", "AM\u{fffd}NO"), "line 8: the letter for F8 cannot be read; save"),
        (bare.replace("AMINO.......", "AMINO.......|"), "line 8: '|', for square 16 of row 8, is"),
        (bare.replace("AMINO", "A[MI]NO"), "line 8: in row 8, brackets must hold one tile"),
        (bare.replace("AMINO", "amino"), "line 8: F8 has a third blank"),
        (rows()[..14].join("\n"), "line 14: the grid ends after 14 rows; give all 15"),
        (format!("{bare}\nAEHNRTW"), "line 16: a grid has 15 rows, and this is one more"),
        (format!("Sunday game\n{bare}"), "line 1: \"Sunday game\" is neither a move such as"),
        ("A B C D E F G H I J K L M N O".to_owned(), "line 1: the grid ends after 0 rows"),
        (LABELLED.replace(" 5 ", " 6 "), "line 6: row 5 is numbered 6; give rows 1 to 15 in order"),
        (cells.replace("A,M,I,N,O", "AMINO,,,,"), "line 8: D8 holds \"AMINO\"; give each square"),
        (cells.replace(",\n", "\n"), "line 1: row 1 has 14 squares"),
        (cells.replace("\n", ",\n"), "line 1: row 1 has 16 squares; give the sheet exactly 15"),
        (format!(",,,,,,,,,,,,,,\n{cells}"), "line 16: a grid has 15 rows, and this is one more"),
        (CGP.replace("3AMINO7", "3AMINO8"), "line 1: row 8 has 16 squares; check its numbers"),
        (CGP.replace("3AMINO7", "999"), "line 1: row 8 cannot have 999 empty squares"),
        (CGP.replace("3AMINO7", "3AM+NO7"), "line 1: '+', for F8, is not a tile"),
        (
            CGP.replacen("15/", "", 1),
            "line 1: CGP has 15 rows between slashes, and this has 14 rows",
        ),
        (format!("{CGP}\n{CGP}"), "line 2: \"15/13R1/9SIEVE1"),
    ] {
        assert!(fault(&text).starts_with(expected), "{}", fault(&text));
    }
}

#[test]
fn a_mistyped_first_move_is_not_taken_for_a_row_of_a_grid() {
    for first in ["8 D WINDY", "8D: WINDY", "8-D WINDY", "HD WINDY", "WINDY"] {
        let expected = format!("line 1: \"{first}\" is neither a move such as \"8D WINDY\" nor");
        let fault = fault(&format!("{first}\n7C GALE"));
        assert!(fault.starts_with(&expected), "{fault}");
    }
}

#[test]
fn a_wrong_record_names_its_line() {
    let first = ">one: AEIIMNO 8D AMINO +16 16\n";
    for (rest, expected) in [
        (">two BBIILTT 7F BITT +17 17", "line 2: \">two BBIILTT 7F BITT +17 17\" is no event"),
        (">two: BBIILTT BITT 7F +17 17", "line 2: \">two: BBIILTT BITT 7F +17 17\" is no event"),
        (">two: BBIILTT 7F BI TT 17", "line 2: \">two: BBIILTT 7F BI TT 17\" is no event"),
        (">two: BBIILTT 7F", "line 2: \">two: BBIILTT 7F\" is no event"),
        (">two: BBIILTT 1A BITT +17 17", "line 2: the word touches no tile"),
        (">two: BBIILTT 7F bitt +17 17", "line 2: H7 has a third blank"),
        (">one: -- -16 0\n>one: -- -16 -16", "line 3: -- takes back a move, but the last turn"),
        (">two: - +0 0\n>one: -- -16 0", "line 3: -- takes back a move, but the last turn"),
    ] {
        let fault = fault(&format!("{first}{rest}"));
        assert!(fault.starts_with(expected), "{fault}");
    }
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(15), failure_persistence: None, cases: 1000, ..Config::default()
    })]

    #[test]
    fn a_damaged_board_is_played_on_or_refused_by_its_line(
        form in 0..6_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, r"[\]\[()./>:,|\n\t #0-9AHOZaé?-]{0,2}"), 1..4),
    ) {
        let mut text = Vec::from_iter([MOVES, RECORD, CGP, LABELLED, TYPED, &sheet(",", "")][form].chars());
        for (place, cut, added) in edits {
            let place = place.index(text.len() - 2);
            text.splice(place..place + cut, added.chars());
        }
        let (text, english) = (String::from_iter(text), english());
        match Board::new(TileSet::english()).read(text.as_bytes()) {
            Ok(board) => {
                let best = english.turn("aest").unwrap().on(&board).unwrap().best().unwrap();
                prop_assert!(board.after(&best).is_ok());
            }
            Err(error) => prop_assert!(error.to_string().starts_with("line "), "{error}"),
        }
    }
}
