//! Whole boards in `scrabble best`, `words`, `score` and `board`.

use serde_json::json;

use crate::support::*;

const MOVES: &str = "tests/whole_board/moves.txt";
const RECORD: &str = "tests/whole_board/game.gcg";
const CGP: &str = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/0 0";

fn on_board(args: &[&str], stdin: &str) -> Run {
    scrabble(&[args, &["--board", MOVES]].concat(), stdin)
}

#[test]
fn the_usual_sentence_is_followed_by_the_place_the_other_words_and_the_tiles_left() {
    assert_eq!(
        on_board(&["aehnrtw"], "").clean(),
        "The best word you can make is WREATHEN which earns 88 points.\n\
         L1 WREATHEN: down from row 1, column L. It makes no other word, and leaves no tile.\n"
    );
    assert_eq!(
        on_board(&["best", "aehnrtw", "--pattern", "??", "--bingo"], "").clean(),
        "The best word you can make is AH which earns 35 points.\n\
         10I AH: across from row 10, column I. It also makes JA and UH, and leaves ENRTW.\n"
    );
}

#[test]
fn csv_and_json_gain_those_facts() {
    let best = |format| {
        let args = ["best", "--pattern", "A?", "--format", format];
        on_board(&args, "aehnrtw\nq\naehnrtwz\n")
            .ended(1, "line 3: a rack on a whole board has at most 7")
    };
    assert_eq!(
        best("csv"),
        "rack,word,points,at,direction,row,column,other_words,tiles_left\n\
         AEHNRTW,AH,35,10I,across,10,I,JA UH,ENRTW\nQ,,0,,,,,,Q\naehnrtwz,,,,,,,,\n"
    );
    let rows = json_lines(&best("json"));
    assert_eq!(
        rows[0],
        json!({"rack": "AEHNRTW", "word": "AH", "points": 35, "at": "10I", "direction": "across",
               "row": 10, "column": "I", "other_words": ["JA", "UH"], "tiles_left": "ENRTW"})
    );
    assert_eq!([&rows[1]["at"], &rows[1]["points"]], [&json!(null), &json!(0)]);
    assert_eq!(rows[2]["error"], "a rack on a whole board has at most 7 tiles, and this has 8");
    assert_eq!(
        best("text").lines().skip(2).collect::<Vec<_>>(),
        ["You can not form any word with your tiles.", "Sorry, that is an invalid rack."]
    );
}

#[test]
fn words_lists_each_word_at_its_best_place() {
    assert_eq!(on_board(&["words", "aehnrtw"], "").clean().lines().count(), 541);
    assert_eq!(
        on_board(&["words", "aehnrtw", "--top", "3"], "").clean(),
        "L1  WREATHEN  88  leaves no tile\n\
         10I AH        35  leaves ENRTW    makes JA and UH\n\
         L1  WHEATEN   34  leaves R\n"
    );
    let csv = on_board(&["words", "aehnrtw", "--top", "1", "--format", "csv"], "").clean();
    assert_eq!(csv.lines().nth(1), Some("AEHNRTW,WREATHEN,88,L1,down,1,L,,"));
    on_board(&["words", "aehnrtwz"], "").ended(1, "has at most 7 tiles, and this has 8");
}

#[test]
fn a_board_may_be_cgp_text_or_standard_input_with_any_list_and_tiles() {
    let list = file("aw\nen\ngale\nli\nwindy\n");
    let gale = |args: &[&str], stdin| {
        let common = ["adeegil", "--format", "csv", "--pattern", "G*", "--dict", path(&list)];
        scrabble(&[&common, args].concat(), stdin).clean().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(gale(&["--board", CGP], ""), "ADEEGIL,GALE,16,7C,across,7,C,AW LI EN,DEI");
    assert_eq!(gale(&["--board", "-"], "8d windy"), gale(&["--board", CGP], ""));
    assert_contains(&gale(&["--board", CGP, "--tiles", "wwf"], ""), "GALE,22,7C");
    assert_contains(
        &scrabble(&["x", "--board", "-", "--blanks"], "8H at").clean(),
        "aX which earns 8",
    );
}

#[test]
fn a_board_that_cannot_be_used_is_trouble() {
    for other in [["--line", ".G."], ["--through", "G"]] {
        on_board(&["aehnrtw", other[0], other[1]], "").ended(2, "a whole board says where every");
    }
    let (wrong, large) = (file("8D WINDY\n1A HI\n"), file("#".repeat((1 << 20) + 1)));
    for command in [&["best", "a", "--board"][..], &["score", "8H AT", "--board"], &["board"]] {
        let with = |board: &str| scrabble(&[command, &[board]].concat(), "");
        with(path(&wrong)).ended(2, &format!("{}: line 2: the word touches no tile", path(&wrong)));
        with(path(&large)).ended(2, "over the limit of 1 MiB");
        with("game.txt").ended(2, "before the first move, a board is an empty file");
        with(&CGP[3..]).ended(2, "CGP has 15 rows between slashes, and this has 14 rows");
    }
    scrabble(&["best", "--board", "-"], "").ended(2, "give the racks as arguments");
    scrabble(&["score", "--board", "-"], "").ended(2, "give the moves as arguments");
}

#[test]
fn a_board_with_no_rack_asks_for_one() {
    assert_eq!(on_board(&[], "").ended(2, "give a rack, or use `scrabble best` to read racks"), "");
}

#[test]
fn score_settles_a_dispute() {
    let ah = "10I AH scores 35 points.\n  AH  13\n  JA   9\n  UH  13\n";
    assert_eq!(on_board(&["score", "10I AH"], "").clean(), ah);
    assert_eq!(
        on_board(&["score", "10i", "ah", "L1 WREATHEN"], "").clean(),
        format!("{ah}L1 WREATHEN scores 88 points.\n  WREATHEN  38\n  Bonus     50\n")
    );
    assert_eq!(
        on_board(&["score", "10I AX", "10I AH"], "").failed(),
        format!("10I AX cannot be played: UX is not in the list.\n{ah}")
    );
    assert_contains(&on_board(&["score", "--blanks", "10I aH"], "").clean(), "aH scores 33");
}

#[test]
fn score_writes_csv_and_json_for_moves_on_standard_input() {
    let score = |format| {
        on_board(&["score", "--format", format], "10I AH\n10I AX\n=1\n").ended(1, "line 3")
    };
    assert_eq!(
        score("csv"),
        "move,playable,at,word,points,words,bonus,error\n\
         10I AH,true,10I,AH,35,AH 13 + JA 9 + UH 13,0,\n\
         10I AX,false,,,,,,UX is not in the list\n\
         '=1,false,,,,,,\"it is not a square and a word, such as 8D WINDY\"\n"
    );
    assert_eq!(
        json_lines(&score("json"))[0],
        json!({"move": "10I AH", "playable": true, "at": "10I", "word": "AH", "points": 35,
               "words": [{"word": "AH", "points": 13}, {"word": "JA", "points": 9},
                         {"word": "UH", "points": 13}], "bonus": 0, "error": null})
    );
}

#[test]
fn into_a_pipe_a_board_is_a_grid_that_reads_back() {
    assert_eq!(scrabble(&["board", RECORD], "").clean(), source("whole_board/grid-labelled.txt"));
    let spanish = |text: &str| scrabble(&["board", "-", "--tiles", "spanish"], text).clean();
    let drawn = spanish("8G CHIllÑ\nH8 IC\n9H C[H]");
    assert_contains(&drawn, " [CH] I    [ll] Ñ    .");
    assert_eq!(spanish(&drawn), drawn);
    assert_eq!(shell("CLICOLOR_FORCE=1 scrabble board").clean().matches('.').count(), 225);
}

#[test]
fn a_terminal_gets_the_board_with_the_new_tiles_standing_out() {
    let tenth_row = "10  . 3L  A  D  m  E  N  . [A][H] .  .  . 3L  . \n";
    for command in [
        &["ah", "--board", MOVES][..],
        &["words", "ah", "--board", MOVES],
        &["score", "10I AH", "--board", MOVES],
    ] {
        assert_contains(&at_a_terminal(command, false), tenth_row);
    }
    assert_contains(
        &at_a_terminal(&["board"], false),
        " 8 3W  .  . 2L  .  .  . 2W  .  .  . 2L  .  . 3W \n",
    );
    assert_contains(
        &at_a_terminal(&["board", "--tiles", "wwf"], false),
        " 1  .  .  . 3W  .  . 3L  . 3L",
    );
    let coloured = at_a_terminal(&["ah", "--board", MOVES], true);
    for square in ["[41m3W ", "[45m2W ", "[44m3L ", "[46m2L ", "[103m[A]", "[107m m "] {
        assert_contains(&coloured, square);
    }
    assert_eq!(
        at_a_terminal(&["ah", "--board", MOVES, "--format", "csv"], true).lines().count(),
        2
    );
}

#[test]
fn the_board_in_the_readme_is_the_one_that_is_drawn() {
    let game = file("8D WINDY\n7C GALE\n");
    let shown = at_a_terminal(&["aeijnov", "--board", path(&game)], false);
    let picture = Vec::from_iter(shown.lines().skip(2).map(str::trim_end)).join("\n");
    assert_contains(include_str!("../../../README.md"), &format!("```text\n{picture}\n```"));
}

#[test]
fn a_grid_is_what_goes_to_a_file_even_from_a_terminal() {
    let grid = file("");
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#""$0" board "$1" > "$2""#, SCRABBLE, RECORD, path(&grid)]);
    command.current_dir(ROOT).env("TERM", "xterm");
    let patience = Some(PATIENCE.as_millis() as u64);
    rexpect::session::spawn_command(command, patience).unwrap().exp_eof().unwrap();
    assert_eq!(std::fs::read_to_string(&grid).unwrap(), source("whole_board/grid-labelled.txt"));
}

#[test]
fn what_a_terminal_draws_reads_back() {
    let grid = |board: &str| scrabble(&["board", "-"], board).clean();
    let moves = source("whole_board/moves.txt");
    assert_eq!(grid(&at_a_terminal(&["board", MOVES], false)), grid(&moves));
    for command in [&["ah", "--board", MOVES][..], &["score", "10I AH", "--board", MOVES]] {
        assert_eq!(grid(&at_a_terminal(command, false)), grid(&format!("{moves}10I AH")));
    }
}

#[test]
fn with_blanks_a_move_that_is_scored_needs_no_capital_to_have_them() {
    let score = |args: &[&str]| on_board(&[&["score"], args].concat(), "");
    let windy = |args: &[&str]| scrabble(&[&["score", "--board", CGP], args].concat(), "");
    assert_contains(&windy(&["E7 zit"]).clean(), "E7 ZIT scores 12 points");
    assert_contains(&windy(&["E7 zit", "--blanks"]).clean(), "E7 zIt scores 1 point.");
    assert_contains(&score(&["10I Ah"]).failed(), "ambiguous");
    assert_contains(&score(&["10I Ah", "--blanks"]).clean(), "Ah scores 11");
    assert_contains(&score(&["7. ann 10I Ah 11"]).clean(), "Ah scores 11");
}

/// Each command that reads a board, with the board's file still to come.
const READERS: [&[&str]; 5] = [
    &["best", "a", "--board"],
    &["words", "a", "--board"],
    &["score", "8G AZAX", "--board"],
    &["board"],
    &["review"],
];

#[test]
fn every_command_reads_a_move_by_one_rule() {
    let (capitalised, with_points) = (file("8G Zax\n"), file("8G Zax 20\n"));
    for command in READERS {
        let with = |args: &[&str]| scrabble(&[command, args].concat(), "");
        with(&[path(&capitalised)]).ended(2, "if it is; --blanks takes all lower case as blanks");
        let (settled, told) =
            (with(&[path(&with_points)]), with(&[path(&capitalised), "--blanks"]));
        assert_eq!((&*told.stderr, told.stdout), ("", settled.stdout));
    }
}

#[test]
fn a_last_move_with_words_that_are_not_in_the_list_gets_a_note() {
    let note = "the last move, 7D GALE, makes GW and LN, which are not in the list";
    for (moves, is_noted) in [("7D GALE", true), ("7D GALE\npass", true), ("7D GALE\n--", false)] {
        let game = file(format!("8D WINDY\n{moves}\n"));
        for command in &READERS[..4] {
            let run = scrabble(&[command, &[path(&game)][..]].concat(), "");
            assert_eq!(run.stderr.contains(note), is_noted, "{run:?}");
        }
    }
}

#[test]
fn a_game_with_a_list_of_its_own_gets_a_note_unless_that_list_is_named() {
    let record = file("#lexicon CSW21\n>ann: 8G ZAX +38 38\n");
    let lists = folder(&[("csw21.txt", "zax\n"), ("nwl23.txt", "zax\n")]);
    let [same, other] = ["csw21.txt", "nwl23.txt"].map(|name| lists.path().join(name));
    let note =
        "played with CSW21, but the answers are by the built-in list; give that one with --dict";
    for command in READERS {
        let with = |args: &[&str]| scrabble(&[command, &[path(&record)], args].concat(), "").stderr;
        assert_contains(&with(&[]), note);
        assert!(!with(&["--dict", path(&same)]).contains("CSW21"));
        assert_contains(&with(&["--dict", path(&other)]), "played with CSW21, but");
    }
    scrabble(&["board", &format!("{CGP} lex CSW21;")], "").ended(0, note);
}

#[test]
fn a_record_chooses_its_tiles_unless_others_are_chosen() {
    let (record, list) =
        (file("#tile-distribution french\n>ann: 8E KIWI\n"), file("kiwi\nkiwis\n"));
    let best = ["s", "--board", path(&record), "--dict", path(&list)];
    assert_contains(&scrabble(&best, "").clean(), "KIWIS which earns 23 points");
    scrabble(&[&best[..], &["--tiles", "english"]].concat(), "").ended(2, "has the french tiles");
}

#[test]
fn each_move_is_tried_on_the_same_board() {
    let twice = on_board(&["score", "10I AH", "10I AH"], "").clean();
    assert_eq!(twice, on_board(&["score", "10I AH"], "").clean().repeat(2));
}

#[test]
fn a_line_may_be_a_row_of_a_grid_but_not_an_option() {
    let on = |line| scrabble(&["aeinrst", "--line", line], "");
    assert_eq!(on("---G--E---").clean(), on("...G..E...").clean());
    assert_eq!(on("--g--").clean(), on("..G..").clean());
    on("--bingo").ended(2, "looks like an option");
    on("--keep-capitals").ended(2, "looks like an option");
}

#[test]
fn there_is_a_limit_to_the_lines() {
    let with_lines = |count| scrabble(&[vec!["ae"], vec!["--line=.G."; count]].concat(), "");
    assert_contains(&with_lines(1000).clean(), "AGE");
    with_lines(1001).ended(2, "--line is given 1001 times, and the most is 1000");
}

#[test]
fn the_bonus_of_a_large_rack_gets_one_note() {
    let run = scrabble(&["best", "--bingo", "aeinrst", "aeinrstt", "aeinrstts"], "");
    let note =
        "scrabble: note: the bonus of --bingo is for racks of seven tiles, and AEINRSTT has 8\n";
    assert_eq!((run.code, &*run.stderr), (Some(0), note));
    scrabble(&["words", "--bingo", "aeinrstt"], "").ended(0, note);
}

#[test]
fn a_word_of_another_language_is_sent_to_its_tiles() {
    let advice = "for another language, use --tiles";
    let refusal = scrabble(&["score", "niño"], "").failed();
    assert!(refusal.starts_with("\"niño\" is not in the list") && refusal.contains(advice));
    scrabble(&["score"], "nin\u{303}o\n").ended(1, advice);
    assert!(!scrabble(&["score", "it’s"], "").failed().contains(advice));
}
