//! `--through`, `--tiles`, and the variables that set a player's defaults.

use crate::support::*;

const SPANISH: &str = "chal\nchalé\nhalo\naño\n";

#[test]
fn a_word_through_the_board_keeps_its_bonus() {
    let best = scrabble(&["best", "aeinrst", "--through", "g", "--bingo"], "").clean();
    assert_eq!(best, "The best word you can make is ANGRIEST which earns 59 points.\n");
    let racks =
        scrabble(&["best", "--through", "G??E", "--pattern", "*E", "--format", "csv"], "a?\nv\n1");
    assert_eq!(racks.ended(1, "line 3"), "rack,word,points\nA?,GAdE,4\nV,,0\n1,,\n");
    let words = scrabble(&["words", "kar", "--through", "ING", "--top", "2"], "").clean();
    assert_eq!(words, "RAKING  11\nKING     9\n");
    scrabble(&["best", "a", "--through", "g1"], "").ended(2, "--through g1: '1' is not a tile");
}

#[test]
fn every_command_follows_the_set() {
    let list = file(SPANISH);
    let spanish = |args: &[&str]| {
        scrabble(&[args, &["--tiles", "spanish", "--dict", path(&list)]].concat(), "")
    };
    assert_eq!(
        spanish(&["best", "é[ch]la", "--format", "csv"]).clean(),
        "rack,word,points\nE[CH]LA,CHALE,8\n"
    );
    assert_eq!(spanish(&["words", "[CH]ALÑO", "--pattern", "???"]).clean(), "AÑO   10\nCHAL   7\n");
    assert_eq!(spanish(&["list"]).clean(), "AÑO\nCHAL\nCHALE\nHALO\n");
    assert_eq!(
        spanish(&["score", "año", "kilo"]).failed(),
        "AÑO is in the list and scores 10 points.\n\"kilo\" is not in the list; these tiles cannot spell it.\n"
    );
    scrabble(&["best", "kiwi", "--tiles", "french"], "")
        .ended(2, "name a list for these tiles with --dict");
    scrabble(&["list", "--tiles", "frnch"], "").ended(2, "frnch is no tile set (english, wwf");
    scrabble(&["list", "--tiles", path(&file("A 1\nB"))], "")
        .ended(2, "line 2: \"B\" is not a tile and");
}

#[test]
fn the_table_never_answers_for_other_values() {
    let english =
        std::fs::read_to_string(format!("{ROOT}/src/scrabble/tile_set/sets/english.txt")).unwrap();
    for (from, to, row) in [
        ("\nG 2", "\nG 2", "BARKING,64"),
        ("\nG 2", "\nG 3", "BARKING,65"),
        ("bonus 50", "bonus 1", "BARKING,15"),
    ] {
        let tiles = file(english.replace(from, to));
        let args = [
            "best",
            "ginkrba",
            "--bingo",
            "--method",
            "table",
            "--format",
            "csv",
            "--tiles",
            path(&tiles),
        ];
        assert_contains(&scrabble(&args, "").clean(), row);
    }
}

#[test]
fn variables_set_the_defaults_and_options_override_them() {
    let files = folder(&[("mots", "kiwi\n"), ("words", "wiki\n")]);
    let run = |command| {
        shell_in(&files, &format!("export SCRABBLE_DICT=mots SCRABBLE_TILES=french; {command}"))
    };
    for (command, answer) in [
        ("scrabble iwik", "KIWI which earns 22"),
        ("scrabble best iwik", "KIWI which earns 22"),
        ("scrabble --tiles english iwik", "KIWI which earns 11"),
        ("scrabble iwik --dict words", "WIKI which earns 22"),
        ("SCRABBLE_DICT= SCRABBLE_TILES=wwf scrabble ginkrba", "BARKING which earns 17"),
        ("echo words 1 iwik | scrabble", "WIKI which earns 11"),
    ] {
        assert_contains(&run(command).clean(), answer);
    }
    run("SCRABBLE_DICT=gone scrabble list").ended(2, "cannot use gone (from $SCRABBLE_DICT)");
}
