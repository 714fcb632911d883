//! The name of a tournament list gives its tiles.

use crate::support::*;

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0";

/// What `8H KA` scores: 22 with French tiles, 12 with English, 10 with German and 6 with Polish.
fn score(board: &str, options: &str) -> Run {
    let files = folder(&[("board", board), ("list", "ka\n")]);
    shell_in(&files, &format!("scrabble score '8H KA' --board board --dict list {options}"))
}

#[test]
fn a_game_that_declares_no_tiles_has_those_of_its_list() {
    for (board, points) in [
        ("#lexicon FRA20\n".to_owned(), "22"),
        ("#lexicon rd28\n".to_owned(), "10"),
        (format!("{EMPTY} lex OSPS49;"), "6"),
        (format!("cgp {EMPTY} -lex FRA20"), "22"),
        (format!("cgp {EMPTY} -lex FRA20 -ld german"), "10"),
        ("#lexicon FRA20\n#tile-distribution english\n".to_owned(), "12"),
        ("#lexicon Frank\n".to_owned(), "12"),
    ] {
        assert_contains(&score(&board, "").stdout, points);
    }
    assert_contains(&score("#lexicon FRA20\n", "--tiles english").stdout, "12");
}

#[test]
fn a_game_for_tiles_that_we_lack_is_drawn_but_not_scored() {
    // Polish has no Q.
    for list in ["DISC2", "NSF23", "OSPS49"] {
        let record = format!("#lexicon {list}\n>ann: QAT 8G QAT +24 24\n");
        assert_contains(&scrabble(&["board", "-"], &record).stdout, "Q A T");
        scrabble(&["review", "-"], &record).ended(2, "give its set with --tiles");
        score(&record, "").ended(2, "give its set with --tiles");
    }
}

#[test]
fn a_kwg_has_the_tiles_of_its_name() {
    // The root, and then the one word: the second tile of the set, and the first.
    let graph = [1, 0, 0x40, 0, 2, 0, 0x40, 2, 0, 0, 0xc0, 1];
    let files = folder(&[]);
    let list = |name: &str, options: &[&str]| {
        let file = files.path().join(name);
        std::fs::write(&file, graph).unwrap();
        scrabble(&[&["list", "--dict", path(&file)], options].concat(), "")
    };
    assert_eq!(list("RD28.kwg", &[]).clean(), "ÄA\n");
    assert_eq!(list("RD28.kwg", &["--tiles", "english"]).clean(), "BA\n");
    assert_eq!(list("discworld.kwg", &[]).clean(), "BA\n");
    list("DISC2.kwg", &[]).ended(2, "is for the catalan tiles");
}
