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

#[test]
fn a_letter_that_english_lacks_names_the_tiles_option() {
    for command in ["best", "words"] {
        scrabble(&[command, "año"], "").ended(
            1,
            "'ñ' is not a tile: use A to Z, and ? for a blank; for another language, use --tiles",
        );
    }
    scrabble(&["[ch]ala"], "").ended(1, "for another language, use --tiles");
    let list = file("any\n");
    let tiles = file("A 1\nN 1\nNY 10");
    let own = |rack| scrabble(&["best", rack, "--tiles", path(&tiles), "--dict", path(&list)], "");
    own("any").ended(1, "'Y' is not a tile of this set; it is part of the tile [NY]\n");
    own("ab").ended(1, "'b' is not a tile of this set\n");
}

#[test]
fn loose_letters_of_a_long_tile_get_one_note() {
    let list = file(SPANISH);
    let spanish = |args: &[&str], racks: &str| {
        scrabble(&[args, &["--tiles", "spanish", "--dict", path(&list)]].concat(), racks)
    };
    let run = spanish(&["best"], &"año\nhalc\nlalo\n".repeat(1000));
    let notes = Vec::from_iter(run.stderr.lines());
    assert_eq!((notes.len(), run.code), (2, Some(0)), "{notes:?}");
    assert!(notes[0].contains("in HALC,") && notes[0].ends_with("type [CH]"), "{notes:?}");
    assert!(notes[1].ends_with("type [LL]"), "{notes:?}");
    spanish(&["words", "rañor"], "").ended(0, "type [RR]");
    spanish(&["best", "[ch]h[ll]lr"], "").clean();
    assert_eq!(
        spanish(&["score", "[CH]AL"], "").clean(),
        "CHAL is in the list and scores 7 points.\n"
    );
}

#[test]
fn a_word_of_one_letter_still_wins_with_one_note() {
    let list = file("w\nan\n");
    let french = |args: &[&str], racks: &str| {
        scrabble(&[args, &["--tiles", "french", "--dict", path(&list)]].concat(), racks)
    };
    let run = french(&["best"], &"wan\n".repeat(3000));
    assert_eq!(run.stderr.lines().count(), 1);
    assert_contains(&run.ended(0, "no game allows; --pattern '??*' leaves"), "is W which earns 10");
    assert_eq!(french(&["words", "wan"], "").ended(0, "no game allows"), "W   10\nAN   2\n");
    assert_contains(&french(&["best", "wan", "--pattern", "??*"], "").clean(), "is AN which");
    french(&["best", "an"], "").clean();
}

#[test]
fn options_for_reading_a_list_need_a_list() {
    for command in [&["best", "qi"][..], &["words", "qi"], &["score", "qi"], &["list"]] {
        let run = scrabble(&[command, &["--column", "2"]].concat(), "");
        assert_eq!(run.ended(0, "--column changes nothing"), scrabble(command, "").clean());
    }
    assert_contains(&scrabble(&["qi", "--keep-capitals"], "").ended(0, "unless --dict"), "QI");
}

#[test]
fn every_command_heeds_the_variables() {
    let files = folder(&[("mots", "kiwi\n")]);
    for (command, output) in [
        ("words iwik", "KIWI  22\n"),
        ("score kiwi", "KIWI is in the list and scores 22 points.\n"),
        ("list", "KIWI\n"),
    ] {
        let script = format!("SCRABBLE_DICT=mots SCRABBLE_TILES=french scrabble {command}");
        assert_eq!(shell_in(&files, &script).clean(), output);
    }
    assert_contains(&shell("SCRABBLE_TILES= scrabble words kiwi --top 1").clean(), "KIWI  11");
    let column = shell_in(&files, "SCRABBLE_DICT=mots scrabble list --column 1");
    assert_eq!(column.clean(), "KIWI\n");
}

#[test]
fn each_set_has_the_bonus_that_the_manual_gives() {
    let list = file("MONITOR\n");
    for set in ["english", "wwf", "french", "dutch", "german", "spanish", "polish"] {
        let points = |options: &[&str]| {
            let words = ["words", "monitor", "--format", "json", "--dict", path(&list), "--tiles"];
            let rows = scrabble(&[&words[..], &[set], options].concat(), "").clean();
            json_lines(&rows)[0]["points"].as_u64().unwrap()
        };
        assert_eq!(points(&["--bingo"]) - points(&[]), if set == "wwf" { 35 } else { 50 }, "{set}");
    }
}

#[test]
fn a_set_of_your_own_has_the_defaults_that_the_manual_gives() {
    let list = file("abababa\nbáb\nBa\nab\nabb\nbaa\n");
    let words = |settings: &str| {
        let tiles = file(format!("{settings}\nA 1\nB 0\n"));
        let words = ["words", "aaaabbb", "--bingo", "--dict", path(&list), "--tiles", path(&tiles)];
        let run = scrabble(&words, "");
        (Vec::from_iter(run.stdout.split_whitespace()).join(" "), run.code)
    };
    assert_eq!(words(""), ("ABABABA 54 BAA 2 ABB 1 AB 1".into(), Some(0)));
    let settings = "bonus 7\naccents drop\ncapitals words";
    assert_eq!(words(settings), ("ABABABA 11 BAA 2 ABB 1 BAB 1 AB 1 BA 1".into(), Some(0)));
}
