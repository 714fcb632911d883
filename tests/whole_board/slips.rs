//! The slips that people make in a game's file, and what a file declares.

use bestplay::scrabble::{Game, TileSet};

use crate::{
    MOVES, RECORD, board, drawn,
    reading::{CGP, LABELLED, fault, numbered, rows, sheet},
};

const FIRST: &str = ">ann: DINNVWY 8D WINDY +32 32";
const LETTERS: &str = ",A,B,C,D,E,F,G,H,I,J,K,L,M,N,O";

#[track_caller]
fn assert_same(text: &str, moves: &str) {
    assert_eq!(drawn(&board(text)), drawn(&board(moves)), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, line: usize, cause: &str) {
    let fault = fault(text);
    assert!(fault.starts_with(&format!("line {line}: ")) && fault.contains(cause), "{fault}");
}

#[test]
fn a_move_added_to_a_line_with_no_line_end_is_refused() {
    for added in [">bob: 7C GALE", ">bob: ADEEGIL 7C GALE +16 16", "7C GALE", "e7 zit 12"] {
        for end in ["", "  WINDY", "\n#rack2 ADEEGIL", "\n#note Fair.", "\n#note Fair\nenough"] {
            let text = format!("{FIRST}{end}{added}\n");
            assert_refused(&text, text.lines().count(), "had no line end");
        }
    }
    assert_refused(&format!("{FIRST}  7C GALE"), 1, "had no line end");
    assert_refused("#player1 ann Ann8D WINDY", 1, "had no line end");
    assert_refused("8D WINDY # fair7C GALE", 1, "had no line end");
    assert_refused("# Sunday8D WINDY", 1, "had no line end");
    assert_refused(&format!("{CGP}10I AH"), 1, "had no line end");
    assert_refused(&format!("{CGP} lex CSW21; 10I AH"), 1, "had no line end");
    assert_refused(&format!("{FIRST}\n#rack2 AEGL 7C GALE"), 2, "had no line end");
}

#[test]
fn a_move_in_a_note_that_ends_the_file_is_refused() {
    for line in ["7C GALE", "7c gale 16", "2. ann 7C GALE", " >ann: 7C GALE", "#rack2 A\n7C GALE"] {
        let text = format!("{FIRST}\n#note A fair start.\n{line}\n");
        assert_refused(&text, text.lines().count(), "is part of the #note above it");
    }
}

#[test]
fn remarks_and_quotations_are_no_turns() {
    for remark in [
        "#note The manual says:\n> open with a long word\n>be bold\n>ann: nice one!\n> she said: (wow)",
        "#note Or else\nbetter 7C GALE\n7C GALE is better",
        "#note Or else\n7C GALE\n>bob: - +0 0",
        "#note Next is 7C GALE",
        "# >bob: 7C GALE\n#>bob: 7C GALE\n#7C GALE\n# 7C GALE\n#1 was fine",
        "#title Round1 final",
    ] {
        assert_same(&format!("{FIRST}\n{remark}\n"), "8D WINDY");
    }
    assert_same("#note Sunday\n8D WINDY", "8D WINDY");
    for slip in [">bob ADEEGIL 7C GALE", ">bob: ADEEGIL GALE 7C +16 16", ">bob: 7C GA LE"] {
        assert_refused(&format!("{FIRST}\n#note Fair.\n{slip}"), 3, "is no event");
    }
    assert_refused(&format!("{FIRST}\nA fair start."), 2, "is not a square and a word");
}

#[test]
fn lower_case_in_a_typed_move_is_read_by_one_rule() {
    let word = |typed: &str| {
        let game = Game::read(format!("8D WINDY\n{typed}").as_bytes(), None);
        game.map_or_else(|error| error.to_string(), |game| game.last_move().unwrap().1.to_string())
    };
    for (typed, expected) in [
        ("E7 zit", "ZIT"),
        ("e7 z.t", "ZIT"),
        ("E7 zIT", "zIT"),
        ("8D WINDYs", "WINDYs"),
        // Points settle it, and a set has too few blanks for the last two.
        ("E7 Zit 12", "ZIT"),
        ("E7 Zit 11", "ZIt"),
        ("E7 zit 1", "zIt"),
        ("8D .....s +12 44", "WINDYs"),
        ("8D .....s 13", "WINDYS"),
        ("7C Gale", "GALE"),
        ("E7 z.ther", "ZITHER"),
        // So does a rack.
        ("bob: TZ E7 Zit", "ZIT"),
        ("bob: ?Z E7 zit", "ZIt"),
    ] {
        assert_eq!(word(typed), expected, "{typed}");
    }
    for typed in ["E7 Zit", "E7 Zit 99", "8D .....s", "E7 z.t", "E8 Its", "bob: ?EY H8 yee"] {
        assert!(
            word(typed).contains("ambiguous") || word(typed).contains("may be any E"),
            "{typed}"
        );
    }
    assert_eq!(drawn(&board(&format!("{FIRST}\n>bob: 8D .....s")))[7], "...WINDYs......");
}

#[test]
fn a_typed_game_may_have_numbers_names_and_other_turns() {
    for text in [
        "#1 8D WINDY\n#2 7C GALE",
        "1) Mary Ann: 8D WINDY\n2) P2 passes\n3) Mary Ann swaps qv\nP2 - 7C GALE 16 pts",
        "Turn,Player,Rack,Move,Word,Score\n1,ann,DINNVWY,8D,WINDY,32\n2,bob,ADEEGIL,7C,GALE,16",
        "| Move | Points |\n|---|---|\n| 8D WINDY | 32 |\n| 7C GALE | 16 |",
        "8D WINDY\n7D GALE\n--\n-\n-3\nexchange 2\n7C GALE\n(challenge) +5",
    ] {
        assert_same(text, "8D WINDY\n7C GALE");
        assert_eq!(Game::read(text.as_bytes(), None).unwrap().players().len(), 2, "{text}");
    }
    assert_eq!(drawn(&board("8E PASS"))[7], "....PASS.......");
    assert_refused("1. ann 8D WINDY\n2. bob 7C GA LE", 2, "\"LE\" follows the word at 7C");
    assert_refused("#1 8D WIN DY", 1, "\"DY\" follows the word at 8D");
    assert_refused("Move Points\n8 D WINDY", 2, "is neither a move");
}

#[test]
fn moves_may_follow_any_form() {
    let (command, cells) = (format!("cgp {CGP} lex CSW21;"), sheet(";", ""));
    for form in [CGP, &command, LABELLED, &rows().join("\n"), &cells, RECORD] {
        for turns in ["10I AH", "Move Points\npass\n2. bob 10i ah 35", ">one: 10I AH +35 35"] {
            assert_same(&format!("{}\n{turns}", form.trim_end()), &format!("{MOVES}10I AH"));
        }
        let slip = format!("{}\n10I A H", form.trim_end());
        assert_refused(&slip, slip.lines().count(), "\"H\" follows the word at 10I");
    }
}

#[test]
fn labels_place_a_grid_among_a_title_and_spare_cells() {
    let (cells, spare) = (numbered(&sheet(",", ""), ','), ",,,,,,,,,,,,,,,,\n");
    let labelled = format!("{LETTERS}\n{cells}");
    let markdown = |sheet: &str| {
        let mut rows =
            Vec::from_iter(sheet.lines().map(|row| format!("| {} |\n", row.replace(',', " | "))));
        rows.insert(1, "|---".repeat(16) + "|\n");
        rows.concat()
    };
    for text in [
        format!("Sunday 1/2,,\n{spare}{}{spare}{spare}", labelled.replace('\n', ",\n")),
        String::from_iter(labelled.lines().map(|row| format!(",{row},,\n"))),
        String::from_iter(labelled.lines().map(|row| format!("{}\n", row.trim_end_matches(',')))),
        labelled.replace('\n', ",remarkable\n"),
        format!("sep=;\n{}", sheet(";", "")),
        format!("Sunday\n\n{LABELLED}"),
        format!("Sunday\n{}", numbered(&sheet(" ", "."), ' ')),
        markdown(&labelled),
        markdown(&format!("{LETTERS}\n{}", numbered(&sheet(",", "."), ','))),
        format!("# Sunday\n{}\n# The end", rows().join("\n").replace('.', "#")),
        LABELLED.replace('.', "#"),
        sheet(",", "#"),
    ] {
        assert_eq!(drawn(&board(&text)), rows(), "{text}");
    }
    let bare = sheet(",", "");
    assert_refused(&bare.replace('\n', ",\n"), 1, "add the column letters A to O");
    assert_refused(&format!("{bare}{spare}"), 16, "add the column letters A to O");
    for title in ["Sunday", "Sunday's game,,,,"] {
        assert_refused(&format!("{title}\n{bare}"), 1, "put # before a title, or add the column");
    }
    assert_refused(
        &labelled.replace("N,O,,,,,,,\n", "N,O,,,,,,,,S\n"),
        9,
        "\"S\" outside the columns",
    );
    assert_refused(&"##############\n".repeat(15), 1, "row 1 has 14 squares");
    assert_refused(&rows()[..14].join("\n").replace('.', "#"), 14, "the grid ends after 14 rows");
}

#[test]
fn a_drawn_board_may_have_text_beside_it() {
    let letters = String::from_iter(('A'..='O').map(|letter| format!(" {letter} ")));
    let mut text = format!("Taking up the game.\n   {}\n", letters.trim_end());
    for (number, row) in (1..).zip(rows()) {
        let squares = String::from_iter(row.chars().map(|square| format!(" {square} ")));
        let squares = squares.replacen(" . ", "2L ", 1).replace(" X ", "[X]");
        text += &format!("{number:2} {squares}  ann played 8D AMINO, for 16.\n");
    }
    assert_eq!(drawn(&board(&text)), rows());
}

#[test]
fn a_record_that_is_not_utf_8_is_in_latin_1() {
    let read = |bytes: &[u8], set| Game::read(bytes, TileSet::named(set));
    let latin = b">J\xf6rg: 8G B\xc4R +20 20\n>J\xfcrg: - +0 0\n";
    let game = read(&[&latin[..], ">Jörg: 8G BÄREN".as_bytes()].concat(), "german").unwrap();
    assert_eq!(Vec::from_iter(game.players().iter().map(|it| &it.name)), ["Jörg", "Jürg"]);
    assert_eq!(drawn(game.board())[7], "......BÄREN....");
    // In the code page of Polish, that byte is Ę, which must not become E.
    for (bytes, set) in [(&b">a: 8G R\xcaKA"[..], "polish"), (b"J\xf6rg 8G AT", "german")] {
        assert!(read(bytes, set).unwrap_err().to_string().ends_with("save the file as UTF-8"));
    }
}

#[test]
fn what_a_file_declares_is_used_or_refused() {
    let outcome = |text: &str, tiles: Option<TileSet>| match Game::read(text.as_bytes(), tiles) {
        Ok(game) => format!("K is {}", game.tiles().points("k").unwrap()),
        Err(error) => error.to_string(),
    };
    let position = CGP.replace(" 0/0 0", " 0/0 0 gid x;");
    for (pragma, opcode, value, chosen, expected) in [
        ("tile-distribution", "ld", "French", "", "K is 10"),
        ("tile-distribution", "ld", "french", "french", "K is 10"),
        ("tile-distribution", "ld", "french", "english", "but others were chosen"),
        ("tile-distribution", "ld", "catalan", "", "the catalan tiles, which are not built in"),
        ("tile-distribution", "ld", "catalan", "french", "which are not built in"),
        ("board-layout", "bdn", "CrosswordGame", "", "K is 5"),
        ("board-layout", "bdn", "CrosswordGame", "wwf", "the game's board is CrosswordGame"),
        ("board-layout", "bdn", "WordsWithFriends", "wwf", "K is 5"),
        ("board-layout", "bdn", "wwf", "wwf", "K is 5"),
        ("board-layout", "bdn", "WordsWithFriends", "", "the game's board is WordsWithFriends"),
        ("board-layout", "bdn", "wwf", "", "the game's board is wwf"),
        ("board-layout", "bdn", "SuperCrosswordGame", "wwf", "the game's board is Super"),
        ("board-layout", "bdn", "SuperCrosswordGame", "", "the game's board is Super"),
        ("game-type", "var", "classic", "", "K is 5"),
        ("game-type", "var", "wordsmog", "", "the game is wordsmog"),
    ] {
        for text in [format!("#{pragma} {value}\n{FIRST}"), format!("{position} {opcode} {value};")]
        {
            let outcome = outcome(&text, TileSet::named(chosen));
            assert!(outcome.contains(expected), "{text}: {outcome}");
        }
    }
    assert_eq!(outcome(&format!("{CGP} bb 50;"), None), "K is 5");
    assert!(outcome(&format!("{CGP} bb 35;"), None).contains("the game's bonus is 35"));
    assert_eq!(outcome("#tile-distribution catalan", "K 7".parse().ok()), "K is 7");
    let own_board = format!("K 7\n{}", "...............\n".repeat(15));
    assert_eq!(outcome("#board-layout Wordfeud", own_board.parse().ok()), "K is 7");
}

#[test]
fn a_position_has_the_rack_of_the_player_to_move() {
    let rack = |text: &str| Game::read(text.as_bytes(), None).unwrap().rack().map(str::to_owned);
    assert_eq!(rack(CGP).unwrap(), "AEHNRTW");
    assert_eq!(rack(&format!("{FIRST}\n#rack1 QV\n#rack2 adeegil")).unwrap(), "ADEEGIL");
    assert_eq!(rack(&format!("{FIRST}\n#rack1 QV\n#rack2 AEGL\n7C GALE")).unwrap(), "QV");
    for stale in
        [format!("{CGP}\n10I AH"), format!("{CGP}\n10I AH\npass"), format!("{FIRST}\n#rack1 A")]
    {
        assert_eq!(rack(&stale), None);
    }
}
