//! `--win` on `best`, `words` and `review`.

use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};

use crate::support::{screen::Screen, *};

const ROWS: &str = "2TZARDOm2HUED/3U4ALIENEE/3P2V2A5/3A2IMPREGN2/4DUCI1G5/1QI3o2A5/2FEH1M2N5/\
    3FESTY1D4B/6E1LO4O/1IRITIS1O3R1L/8C1OWE1U/7JAWBONES/7ATE2Y2/7NOX5/7ER6";

const OPENING: &str = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0";

pub fn endgame() -> String {
    format!("{ROWS} AIKOSTV/AGILNRT 412/441 0")
}

fn to_win(board: &str, args: &[&str]) -> Run {
    scrabble(&[args, &["--board", board, "--win"]].concat(), "")
}

fn as_json(board: &str, args: &[&str]) -> Vec<Value> {
    json_lines(&to_win(board, &[args, &["--format", "json"]].concat()).clean())
}

#[test]
fn an_endgame_says_how_it_ends_and_whether_that_is_proven() {
    let answer = to_win(&endgame(), &[]).clean();
    assert!(answer.starts_with("The best move to win is KRAIT which earns "), "{answer}");
    assert_contains(
        &answer,
        "You are 29 points behind. The bag is empty, and the other rack is AGILNRT.\n",
    );
    assert_contains(&answer, "C9 KRAIT wins by 6 if both play their best.\nIt is proven");
    assert_contains(&answer, "\nBest play: C9 KRAIT (");
    assert_contains(&to_win(&endgame(), &["--lead", "-35"]).clean(), "C9 KRAIT ties if both");
    assert_contains(&to_win(&endgame(), &["--lead", "-40"]).clean(), "C9 KRAIT loses by 5 if");
    let hasty = to_win(&endgame(), &["--effort", "0.000001"]).clean();
    assert!(hasty.contains("not proven") && hasty.contains("\nLikely play: "), "{hasty}");
}

#[test]
fn records_gain_four_fields_at_the_end() {
    let csv = to_win(&endgame(), &["--format", "csv"]).clean();
    let [header, row] = Vec::from_iter(csv.lines())[..] else { panic!("{csv}") };
    assert!(header.ends_with(",tiles_left,action,win_percent,final_lead,proven"), "{header}");
    assert!(row.starts_with("AIKOSTV,KRAIT,") && row.ends_with(",OSV,move,100.0,6,true"), "{row}");
    let row = &as_json(OPENING, &["uuuvvwi", "--effort", "0.05"])[0];
    let facts = ["action", "word", "points", "proven"].map(|key| &row[key]);
    assert_eq!(facts, [&json!("exchange"), &json!(null), &json!(0), &json!(false)]);
}

#[test]
fn words_lists_ten_unless_told_and_begins_with_the_best() {
    let listed = as_json(OPENING, &["words", "--effort", "0.05"]);
    assert_eq!((listed.len(), &listed[..1]), (10, &as_json(OPENING, &["--effort", "0.05"])[..]));
    let text = to_win(OPENING, &["words", "--effort", "0.05", "--top", "2"]).clean();
    let percent = listed[0]["win_percent"].as_f64().unwrap();
    assert_contains(text.lines().next().unwrap(), &format!("wins {percent:4.1}%  leaves "));
    assert_eq!(text.lines().nth(2), Some("You are 32 points behind."));
    assert_contains(&text, &format!("wins about {percent:.1}% of games"));
}

#[test]
fn a_board_with_no_scores_is_taken_as_level_and_says_so() {
    let run = to_win(ROWS, &["aikostv"]);
    assert_contains(&run.ended(0, "taken as level"), "C9 KRAIT wins by 35 ");
    assert_contains(&to_win(ROWS, &["aikostv", "--lead", "-29"]).clean(), "wins by 6 ");
}

#[test]
fn the_other_rack_may_play_a_letter_that_is_on_neither_the_board_nor_ones_own_rack() {
    let (list, board) = (file("krait\n"), format!("{ROWS} AGILNRT/AIKOSTV 441/412 0"));
    // KRAIT scores 28 with the only K. Then both are stuck, with AGILNRT and OSV.
    for command in ["best", "words"] {
        let best = &as_json(&board, &[command, "agilnrt", "--dict", path(&list)])[0];
        assert_eq!(best["final_lead"], 29 - 28 - 8 + 6, "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_answer_is_the_same_on_one_core() {
    let command = format!("'{SCRABBLE}' words --board '{OPENING}' --win --effort 0.2 --format csv");
    let first_core = "$(grep Cpus_allowed_list /proc/self/status | grep -o '[0-9]*' | head -1)";
    assert_eq!(
        shell(&format!("taskset -c {first_core} {command}")).clean(),
        shell(&command).clean()
    );
}

#[test]
fn a_rack_that_the_game_cannot_have_keeps_its_place() {
    let arguments = ["best", "--board", OPENING, "--win", "--effort", "0.01", "--format", "json"];
    let run = scrabble(&arguments, "qqabcde\nadeegil\nabc\n");
    let rows = json_lines(&run.ended(1, "QQABCDE: the game cannot have this rack"));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row["action"].is_null())), [true, false, true]);
    assert_eq!(rows[2]["error"], "the player to move holds 7 tiles, and the rack has 3");
    to_win(OPENING, &["words", "abc"]).ended(1, "holds 7 tiles");
}

#[test]
fn a_question_with_no_answer_is_refused() {
    let three = file("#player1 a a\n#player2 b b\n#player3 c c\n>a: WINDY 8D WINDY +32 32\n");
    to_win(path(&three), &["adeegil"]).ended(2, "needs two players, and this game has 3");
    scrabble(&["review", path(&three), "--win"], "").ended(2, "needs two players");
    to_win(OPENING, &["--tiles", "french", "--dict", path(&file("et\n"))])
        .ended(2, "only the endgame");
    for effort in ["0", "-1", "nan", "1001", "lots"] {
        to_win(OPENING, &["adeegil", "--effort", effort]).ended(2, "over 0 and at most 1000");
    }
    to_win(OPENING, &["adeegil", "--equity"]).ended(2, "cannot be used with");
    to_win(OPENING, &["adeegil", "--pattern", "a*"]).ended(2, "cannot be used with");
    scrabble(&["adeegil", "--board", OPENING, "--equity", "--lead", "3"], "").ended(2, "cannot be");
    scrabble(&["review", path(&three), "--equity", "--effort", "3"], "").ended(2, "cannot be");
    scrabble(&["adeegil", "--win"], "").ended(2, "--board");
    scrabble(&["adeegil", "--board", OPENING, "--lead", "3"], "").ended(2, "--win");
}

fn review(record: &str, args: &[&str]) -> String {
    scrabble(&[&["review", "-", "--win", "--effort", "0.05"], args].concat(), record).clean()
}

#[test]
fn a_review_gives_the_chance_that_each_turn_lost() {
    let record = endgame() + "\nN6 KVAS\n";
    let row = &json_lines(&review(&record, &["--format", "json"]))[0];
    let keys = ["missed", "win_percent", "final_lead", "proven", "best_word", "best_final_lead"];
    assert_eq!(json!(keys.map(|key| &row[key])), json!([100.0, 0.0, -76, true, "KRAIT", 6]));
    let text = review(&record, &[]);
    assert!(text.ends_with("most:\n  Turn 1: N6 KVAS lost 100.0% beside C9 KRAIT.\n"), "{text}");
    assert_contains(&review(&record, &["--lead", "100"]), "N6 KVAS lost 82 points beside C9 KRAIT");
}

#[test]
fn a_review_ends_with_the_three_costliest_turns_of_each_player() {
    let record = include_str!("../../whole_board/game.gcg");
    let (text, rows) = (review(record, &[]), json_lines(&review(record, &["--format", "json"])));
    assert!(text.lines().all(|line| line.len() <= 80), "{text}");
    for player in [&rows[0]["player"], &rows[1]["player"]] {
        let mut turns = Vec::from_iter(rows.iter().filter(|row| &row["player"] == player));
        turns.sort_by(|one, other| {
            other["missed"].as_f64().partial_cmp(&one["missed"].as_f64()).unwrap()
        });
        let heading = format!("What cost {} most:\n", player.as_str().unwrap());
        let listed =
            text.split_once(&heading).unwrap().1.lines().take_while(|line| line.starts_with(' '));
        let numbers = listed.map(|line| line.split([' ', ':']).nth(3).unwrap().to_owned());
        assert_eq!(
            Vec::from_iter(numbers),
            Vec::from_iter(turns[..3].iter().map(|row| row["turn"].to_string()))
        );
    }
}

#[test]
fn long_work_shows_a_bar_and_stops_at_ctrl_c() {
    let record = format!("{ROOT}/tests/whole_board/game.gcg");
    let mut screen =
        Screen::of(SCRABBLE, &format!("review \"{record}\" --win --effort 1000"), false);
    screen.see(" / 100 [");
    kill_process(screen.process, Signal::INT).unwrap();
    screen.ends_with(130);
}
