//! `--line`, `--blanks` and `--pattern` of `scrabble best` and `scrabble words`.

use serde_json::json;

use crate::support::*;

#[test]
fn blanks_needs_letters_on_a_board() {
    assert_eq!(scrabble(&["at", "--blanks"], "").ended(2, "--line"), "");
}

#[test]
fn the_answer_shows_where_the_word_goes() {
    assert_eq!(
        scrabble(&["aeinrst", "--line", "V", "--line", "X..G..X"], "").clean(),
        "The best word you can make is GREX which earns 12 points.\nLine 2, square 4: X..GREX\n"
    );
    let words = ["words", "aeinrst", "--line", "G.E", "--line", ".G.", "--top", "3"];
    assert_eq!(
        scrabble(&words, "").clean(),
        "AGE   4  line 2  AGE\nAGS   4  line 2  AGS\nGAE   4  line 1  GAE\n"
    );
}

#[test]
fn csv_and_json_gain_the_line_and_the_square() {
    let best = |format| {
        let args = ["best", "--line", "Q", "--line", "X.G.E", "--format", format];
        scrabble(&args, "aeinrst\nv\n1\n").ended(1, "line 3")
    };
    assert_eq!(best("csv"), "rack,word,points,line,square\nAEINRST,GAE,4,2,3\nV,,0,,\n1,,,,\n");
    assert_eq!(
        json_lines(&best("json")),
        [
            json!({"rack": "AEINRST", "word": "GAE", "points": 4, "line": 2, "square": 3}),
            json!({"rack": "V", "word": null, "points": 0, "line": null, "square": null}),
            json!({"rack": "1", "word": null, "points": null, "line": null, "square": null,
                "error": "'1' is not a tile: use A to Z, and ? for a blank"}),
        ]
    );
}

#[test]
fn with_bingo_the_bonus_counts_towards_the_best_word() {
    let args = ["aeinrst", "--line", "Z..", "--line", "..G.....", "--format", "csv"];
    assert_contains(&scrabble(&args, "").clean(), "ZAS,12,1,1");
    assert_contains(&scrabble(&[&args[..], &["--bingo"]].concat(), "").clean(), "ANGRIEST,59,2,1");
}

#[test]
fn with_bingo_the_bonus_counts_in_the_order_of_the_listing() {
    let words = |options: &str| {
        shell(&format!("scrabble words aeinrst --line Z.. --line ..G..... {options}")).clean()
    };
    assert_eq!(words("--top 2"), "ZAS  12  line 1  ZAS\nZEA  12  line 1  ZEA\n");
    assert_eq!(
        words("--top 2 --bingo"),
        "ANGRIEST  59  line 2  ANGRIEST\nANGSTIER  59  line 2  ANGSTIER\n"
    );
    let rows = json_lines(&words("--bingo --format json"));
    assert_eq!(
        rows[0],
        json!({"rack": "AEINRST", "word": "ANGRIEST", "points": 59, "line": 2, "square": 1})
    );
    assert!(rows.iter().map(|row| row["points"].as_u64().unwrap()).rev().is_sorted());
}

#[test]
fn a_word_that_fits_in_several_places_is_listed_once_at_the_best() {
    let list = file("an\n");
    for (rack, lines, row) in [
        ("an", "--line ...", "AN,AN,2,1,1"),
        ("an", "--line X..N.A. --line A.", "AN,AN,2,1,3"),
        ("an", "--line a..X --line .N", "AN,AN,2,2,1"),
        ("?n", "--line ... --line _?A?", "?N,AN,2,2,3"),
    ] {
        let words = format!("scrabble words {rack} {lines} --format csv --dict {}", path(&list));
        let listing = shell(&format!("set -f; {words}")).clean();
        assert_eq!(listing, format!("rack,word,points,line,square\n{row}\n"));
    }
}

#[test]
fn a_line_may_have_21_squares_and_a_run_15() {
    let line = ".".repeat(19) + "Q.";
    assert_contains(&scrabble(&["i", "--line", &line], "").clean(), "Line 1, square 20: ");
    let run = |squares: usize| scrabble(&["i", "--through", &format!("{:?<squares$}", "Q")], "");
    assert_eq!(run(15).clean(), "You can not form any word with your tiles.\n");
    run(16).ended(2, "a run is 1 to 15 squares");
}

#[test]
fn a_rack_with_no_word_gets_a_note_in_text_and_no_row_in_csv_or_json() {
    assert_eq!(scrabble(&["words", "vv"], "").ended(0, "VV makes no word\n"), "");
    assert_eq!(scrabble(&["words", "vv", "--format", "csv"], "").clean(), "rack,word,points\n");
    assert_eq!(scrabble(&["words", "vv", "--format", "json"], "").clean(), "");
}

#[test]
fn blanks_makes_a_lone_lower_case_letter_a_blank() {
    for board in [["--through", "q"], ["--line", "q."]] {
        let args = [&["words", "i", "--format", "csv"][..], &board].concat();
        assert_contains(&scrabble(&args, "").clean(), "I,QI,11");
        assert_contains(&scrabble(&[&args[..], &["--blanks"]].concat(), "").clean(), "I,qI,1");
    }
    scrabble(&["best", "qi", "--blanks"], "").ended(2, "--line");
}

#[test]
fn a_bad_board_is_refused_before_any_rack() {
    let long = ".".repeat(22);
    for (options, cause) in [
        (&["--line", "..", "--line", ".-G"][..], "--line .-G: '-' is not a tile"),
        (&["--line", &long], "1 to 21 squares, and this has 22"),
        (&["--line", ".É."], "use --tiles"),
        (&["--line", "G.", "--through", "G"], "cannot be used with"),
        (&["--pattern", ""], "a pattern holds"),
    ] {
        assert_eq!(scrabble(&[&["best"], options].concat(), "at\n").ended(2, cause), "");
    }
}

#[test]
fn the_best_word_fits_the_pattern_by_every_method() {
    for method in ["auto", "table", "search"] {
        let args = ["best", "--pattern", "?r*", "--format", "csv", "--method", method];
        assert_eq!(
            scrabble(&args, "ginkrba\nbrw?\nquiz\nginkrbaq\n").clean(),
            "rack,word,points\nGINKRBA,BRAKING,14\nBRW?,BRaW,8\nQUIZ,,0\nGINKRBAQ,BRAKING,14\n"
        );
    }
}

#[test]
fn one_rack_finds_in_a_list_what_several_do() {
    let list = file("raking\nking\nquiz\nzax\n");
    for (rack, board, word) in [
        ("kar", ["--through", "ING"], "RAKING"),
        ("kar", ["--line", "...ING"], "RAKING"),
        ("qu??", ["--pattern", "Q*"], "QUiz"),
        ("??", ["--line", "..X"], "zaX"),
    ] {
        let args = [&["best", "--dict", path(&list)][..], &board].concat();
        let one = scrabble(&[&args[..], &[rack]].concat(), "").clean();
        assert_contains(&one, word);
        assert_eq!(one, scrabble(&args, rack).clean());
    }
}
