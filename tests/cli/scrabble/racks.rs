//! `scrabble best`, `words` and `score`.

use serde_json::json;

use crate::support::*;

const BARKING: &str = "The best word you can make is BARKING which earns 14 points.\n";
const NO_WORD: &str = "You can not form any word with your tiles.\n";
const BAD_RACK: &str = "Sorry, that is an invalid rack.\n";

#[test]
fn racks_as_arguments() {
    assert_eq!(scrabble(&["best", "ginkrba", "q"], "").clean(), [BARKING, NO_WORD].concat());
    scrabble(&["best", "build.rs"], "").ended(0, "build.rs is taken as a rack");
    let run = scrabble(&["best", "q", "a???", "ginkrba"], "");
    assert_eq!(run.ended(1, "rack 2: too many blanks"), [NO_WORD, BAD_RACK, BARKING].concat());
}

#[test]
fn one_rack_needs_no_command() {
    assert_eq!(scrabble(&["ginkrba"], "").clean(), BARKING);
    assert_eq!(scrabble(&["ginkrba", "--bingo"], "").clean(), BARKING.replace("14", "64"));
    assert_eq!(scrabble(&["a1"], "").ended(1, "'1' is not a tile"), BAD_RACK);
    scrabble(&["bset", "ginkrba"], "").ended(2, "'best'");
    scrabble(&["words"], "").ended(2, "<RACK>");
    let spaced = scrabble(&["best", "g", "i", "n", "k", "r", "b", "a"], "");
    assert_eq!(spaced.ended(0, "read 7 racks"), NO_WORD.repeat(7));
}

#[test]
fn the_name_of_a_command_is_a_rack_only_after_best() {
    scrabble(&["review"], "").ended(2, "Usage: scrabble review");
    scrabble(&["board", "--bingo"], "").ended(2, "Usage: scrabble board");
    assert_contains(&scrabble(&["best", "board"], "").clean(), "is ABORD");
}

#[test]
fn top_lists_the_words_of_one_rack() {
    let listed = scrabble(&["words", "ginkrba", "--top", "5"], "").clean();
    assert!(listed.starts_with("BARKING") && listed.lines().count() == 5, "{listed}");
    assert_eq!(scrabble(&["ginkrba", "--top", "5"], "").clean(), listed);
    assert_eq!(scrabble(&["--top=5", "ginkrba"], "").clean(), listed);
    scrabble(&["best", "ab", "cd", "--top", "5"], "").ended(2, "the words of one rack");
}

#[test]
fn a_terminal_gets_the_words_that_fit_on_its_screen() {
    for board in [&[][..], &["--board", "tests/whole_board/moves.txt"]] {
        let command = [&["words", "aehnrtw"], board].concat();
        let all = scrabble(&command, "").clean();
        let (best, total) = (all.split_whitespace().next().unwrap(), all.lines().count());
        // The test's terminal does not give its size, so it counts as one of 24 rows.
        let screen = at_a_terminal(&command, false);
        assert!(screen.starts_with(best) && screen.lines().count() == 23, "{screen}");
        let hidden = total - screen.lines().position(|line| line.starts_with("...")).unwrap();
        assert_contains(&screen, &format!("... and {hidden} more; --top {total}"));
        let asked_for = at_a_terminal(&[&command[..], &["--top", "999"]].concat(), false);
        assert!(asked_for.starts_with(&all));
    }
    // A long row takes two lines.
    let board = file("8D WINDY");
    let wide = at_a_terminal(&["words", "eoqrst?", "--equity", "--board", path(&board)], false);
    assert!(wide.lines().any(|line| line.len() > 80), "{wide}");
    assert_eq!(wide.lines().map(|line| line.len().div_ceil(80)).sum::<usize>(), 23, "{wide}");
    assert_eq!(at_a_terminal(&["words", "qi"], false), "QI  11\n");
}

#[test]
fn many_racks_on_a_board_get_the_answers_that_each_gets_alone() {
    let golden = golden("scrabble.tsv");
    let racks = golden.lines().map(|row| row.split('\t').next().unwrap());
    let racks = Vec::from_iter(racks.filter(|rack| rack.len() <= 7).take(700));
    let command = ["best", "--board", "tests/whole_board/moves.txt", "--format", "json"];
    let mut one_by_one = Conversation::start(SCRABBLE, &command);
    let alone = racks.iter().map(|rack| one_by_one.say(&format!("{rack}\n")).hear());
    assert!(scrabble(&command, racks.join("\n")).clean() == String::from_iter(alone));
}

#[test]
fn a_bad_rack_keeps_its_place_in_a_stream() {
    let input = "# racks\nginkrba\n\nbrék\n \"GINKRBA\",\nabcdefghijklmnop\nq";
    let run = scrabble(&["best"], utf16(input));
    assert_contains(&run.stderr, "line 4: 'é' is not a tile");
    let output = run.ended(1, "line 6: too many tiles: found 16");
    assert_eq!(output, [BARKING, BAD_RACK, BARKING, BAD_RACK, NO_WORD].concat());
}

#[test]
fn a_sheet_is_read_by_its_rack_column() {
    let sheet = "Club night,,\nid,Rack,notes\n1,ginkrba,\"a,\nb\"\n2,,\n3,#NV,\n4,q,\n";
    let run = scrabble(&["best"], sheet);
    assert_contains(&run.stderr, "skipped 1 title");
    assert_eq!(
        run.ended(1, "line 5: the rack is empty"),
        [BARKING, BAD_RACK, BAD_RACK, NO_WORD].concat()
    );
    let alone = scrabble(&["best"], "rack\n").ended(0, "line 1 is taken as a rack");
    assert_contains(&alone, "CARK");
}

#[test]
fn list_prints_the_words_as_they_were_read() {
    let list = file("noun,lake\nverb,Break\nverb,raking\n");
    let print =
        |options: &[&str]| scrabble(&[&["list", "--dict", path(&list)], options].concat(), "");
    print(&[]).ended(2, "--column");
    assert_eq!(print(&["--column", "2"]).ended(0, "--keep-capitals"), "LAKE\nRAKING\n");
    let all = print(&["--column", "2", "--keep-capitals", "--with-count"]).clean();
    assert_eq!(all, "3\nBREAK\nLAKE\nRAKING\n");

    let built_in = scrabble(&["list", "--with-count"], "").clean();
    assert!(built_in.starts_with("198126\nAA\n"));
    assert!(
        scrabble(&["list", "--with-count", "--dict", path(&file(&built_in))], "").clean()
            == built_in
    );
}

#[test]
fn each_rack_is_answered_before_the_next_is_awaited() {
    let mut best = Conversation::start(SCRABBLE, &["best"]);
    assert_eq!(best.say("q\n").hear(), NO_WORD);
    assert_eq!(best.say("ginkrba\n").hear(), BARKING);
}

#[test]
fn a_bingo_needs_seven_of_seven() {
    let list = file("BARKING\nKING\nQUIZZZZ\nZZZZZZZZZZZZZZZ\n");
    let racks = "ginkrba\nginkrb?\nginkrbaz\nginkxxx\nquizzzz\nzzzzzzzzzzzzzzz\nq\n=1";
    let run = scrabble(&["best", "--bingo", "--format", "csv", "--dict", path(&list)], racks);
    assert_eq!(
        run.ended(1, "line 8"),
        "rack,word,points\nGINKRBA,BARKING,64\nGINKRB?,BaRKING,63\nGINKRBAZ,BARKING,14\n\
         GINKXXX,KING,9\nQUIZZZZ,QUIZZZZ,102\nZZZZZZZZZZZZZZZ,ZZZZZZZZZZZZZZZ,150\nQ,,0\n'=1,,\n"
    );
}

#[test]
fn json() {
    let output =
        scrabble(&["best", "--format", "json", "qui.", "q", "\"\\"], "").ended(1, "rack 3");
    assert_eq!(
        json_lines(&output),
        [
            json!({"rack": "QUI?", "word": "QUaI", "points": 12}),
            json!({"rack": "Q", "word": null, "points": 0}),
            json!({"rack": "\"\\", "word": null, "points": null,
                "error": "'\"' is not a tile: use A to Z, and ? for a blank"}),
        ]
    );
}

#[test]
fn every_method_gives_the_golden_answers() {
    let golden = golden("scrabble.tsv");
    let racks: Vec<_> = golden.lines().map(|row| row.split('\t').next().unwrap()).collect();
    for method in ["auto", "table", "search"] {
        let output = scrabble(&["best", "--format", "csv", "--method", method], racks.join("\n"));
        assert!(
            output.clean() == format!("rack,word,points\n{}", golden.replace('\t', ",")),
            "{method}"
        );
    }
}

#[test]
fn one_rack_reads_a_list_as_several_do() {
    let list = file("Barking\nbreak\nlake's\nraking\nkb\n");
    for rack in ["ginkrba", "GINKR??", "k?", "q"] {
        let one = scrabble(&["best", "--dict", path(&list), rack], "");
        assert_eq!(one, scrabble(&["best", "--dict", path(&list)], rack));
        one.ended(0, "skipped 2 entries");
    }
}

#[test]
fn words_best_first() {
    let list = file("BAR\nBRA\nBARKING\nBARK\nGRAIN\nKIN\nBIRK\nZOO\n");
    let words = |options: &[&str]| {
        scrabble(&[&["words", "ginkrba", "--dict", path(&list)], options].concat(), "")
    };
    assert_eq!(
        words(&[]).clean(),
        "BARKING  14\nBARK     10\nBIRK     10\nKIN       7\nGRAIN     6\nBAR       5\nBRA       5\n"
    );
    assert_eq!(words(&["--top", "1", "--bingo"]).clean(), "BARKING  64\n");
    assert_eq!(
        words(&["--pattern", "b?r*k", "--top", "2", "--format", "csv"]).clean(),
        "rack,word,points\nGINKRBA,BARK,10\nGINKRBA,BIRK,10\n"
    );
    assert_eq!(words(&["--pattern", "Z*"]).ended(0, "makes no word that fits"), "");
    words(&["--top", "0"]).ended(2, "give a whole number, 1 or more");
    words(&["--pattern", "[AB]"]).ended(2, "a pattern holds");
    scrabble(&["words", "a1"], "").ended(1, "'1' is not a tile");
}

#[test]
fn score() {
    assert_eq!(
        scrabble(&["score", "Quiz"], "").clean(),
        "QUIZ is in the list and scores 22 points.\n"
    );
    assert_eq!(
        scrabble(&["score", "zzq", "it's", "at"], "").failed(),
        "ZZQ is not in the list; it would score 30 points.\n\
         \"it's\" is not in the list; a word has only the letters A to Z.\n\
         AT is in the list and scores 2 points.\n"
    );
}

#[test]
fn score_takes_blanks_formats_and_standard_input() {
    assert_eq!(
        scrabble(&["score", "--blanks", "QUInZe"], "").clean(),
        "QUInZe is in the list and scores 22 points.\n"
    );
    assert_eq!(
        scrabble(&["score", "--format", "csv"], "QUInZe\n# note\nzzq\n=1\n").ended(1, "line 4"),
        "word,listed,points\nQUINZE,true,24\nZZQ,false,30\n'=1,false,\n"
    );
    assert_contains(&scrabble(&["score"], "Week 3\nid,word\n1,at").ended(0, "1 title"), "AT is in");
    let scores =
        shell("scrabble best 'quiz??' --format csv | scrabble score --blanks --format json");
    assert_eq!(
        json_lines(&scores.clean()),
        [json!({"word": "QUInZe", "listed": true, "points": 22})]
    );
}

#[test]
fn an_unusable_list_is_trouble() {
    let huge = file("");
    huge.as_file().set_len((256 << 20) + 1).unwrap();
    for (list, cause) in
        [(path(&huge), "256 MiB"), ("/dev/zero", "not plain text"), ("/dev/null", "empty")]
    {
        assert_eq!(scrabble(&["best", "--dict", list, "ab"], "").ended(2, cause), "");
    }
    shell("yes 2>/dev/null | scrabble score --dict /dev/stdin y").ended(2, "256 MiB");
}

#[test]
fn only_scrabble_carries_the_words_and_their_licence() {
    assert_contains(&scrabble(&["--notice"], "").clean(), "Copyright (c) 2020 Wordnik");
    let has_words =
        |binary| memchr::memmem::find(&std::fs::read(binary).unwrap(), b"AARDVARKS").is_some();
    assert!(has_words(SCRABBLE) && !has_words(YUMYUM));
}
