//! `--equity` on `best` and `words`, and a position's own rack.

use serde_json::{Value, json};

use crate::support::*;

const CGP: &str = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0";

/// The best move of this rack keeps its blank, which the top score spends.
const WITH_BLANK: &str = "eoqrst?";
const TO_EXCHANGE: &str = "uuuvvwi";

fn by_equity(args: &[&str], stdin: &str) -> Run {
    scrabble(&[args, &["--board", CGP, "--equity"]].concat(), stdin)
}

fn as_json(args: &[&str]) -> Vec<Value> {
    json_lines(&scrabble(&[args, &["--board", CGP, "--format", "json"]].concat(), "").clean())
}

#[test]
fn the_answer_says_what_is_kept_and_why_it_beats_the_top_score() {
    let (best, top) = (&as_json(&[WITH_BLANK, "--equity"])[0], &as_json(&[WITH_BLANK])[0]);
    let text = |row: &Value, key: &str| row[key].as_str().unwrap().to_owned();
    let number = |row: &Value, key: &str| row[key].as_f64().unwrap();
    let (points, equity) = (number(best, "points"), number(best, "equity"));
    assert!(text(best, "tiles_left").contains('?') && !text(top, "tiles_left").contains('?'));
    let answer = by_equity(&[WITH_BLANK], "").clean();
    let [word, at, kept] = ["word", "at", "tiles_left"].map(|key| text(best, key));
    let reasons = format!(
        "{at} {word} keeps {kept}, which should gain {:.1} points later: equity {equity:.1}.\n\
         {} {} scores {} more, but keeps {}, which should ",
        equity - points,
        text(top, "at"),
        text(top, "word"),
        number(top, "points") - points,
        text(top, "tiles_left"),
    );
    assert!(
        answer.starts_with(&format!("The best move by equity is {word} which earns {points} "))
    );
    assert_contains(&answer, &reasons);
    assert_contains(&by_equity(&["words", WITH_BLANK, "--top", "2"], "").clean(), &reasons);
    assert!(by_equity(&["aeinrst"], "").clean().ends_with("\nNo move scores more.\n"));
}

#[test]
fn an_exchange_has_no_place_and_its_tiles_left_are_those_kept() {
    let row = &as_json(&[TO_EXCHANGE, "--equity"])[0];
    let facts = ["action", "at", "word", "points"].map(|key| &row[key]);
    assert_eq!(facts, [&json!("exchange"), &json!(null), &json!(null), &json!(0)]);
    let answer = by_equity(&[TO_EXCHANGE], "").clean();
    let thrown = answer.split_once("is to exchange ").unwrap().1.split_once('.').unwrap().0;
    let mut tiles =
        Vec::from_iter(thrown.chars().chain(row["tiles_left"].as_str().unwrap().chars()));
    tiles.sort_unstable();
    assert_eq!(String::from_iter(tiles), "IUUUVVW");
}

#[test]
fn csv_gains_two_columns_and_an_equity_below_zero_stays_a_number() {
    let csv = by_equity(&["best", "--pattern", "ZZZ", "--format", "csv"], "uuuvvwi\n=1\n");
    let csv = csv.ended(1, "line 2");
    let [header, pass, bad] = Vec::from_iter(csv.lines())[..] else { panic!("{csv}") };
    assert!(header.ends_with(",tiles_left,action,equity"));
    let (cells, equity) = pass.rsplit_once(',').unwrap();
    assert_eq!(cells, "UUUVVWI,,0,,,,,,UUUVVWI,pass");
    assert!(equity.parse::<f64>().unwrap() < 0.0);
    assert_eq!(bad, "'=1,,,,,,,,,,");
    let bad = &json_lines(&by_equity(&["=1", "--format", "json"], "").ended(1, "rack 1"))[0];
    assert_eq!([bad.get("action"), bad.get("equity")], [Some(&json!(null)); 2]);
    assert_eq!(as_json(&["adeegil"])[0].get("equity"), None);
}

#[test]
fn words_ranks_moves_and_exchanges_together() {
    let rows = as_json(&["words", TO_EXCHANGE, "--equity"]);
    assert_eq!(rows[0], as_json(&[TO_EXCHANGE, "--equity"])[0]);
    assert!(rows.iter().map(|row| -row["equity"].as_f64().unwrap()).is_sorted());
    assert!(rows.iter().any(|row| row["action"] == "move"));
    let text = by_equity(&["words", TO_EXCHANGE], "").clean();
    assert!(text.starts_with("exchange ") && text.contains("(top score)"), "{text}");
}

#[test]
fn with_an_empty_bag_the_tiles_kept_are_only_a_cost() {
    let position = "FE5THONGIER/EMU4I1FY1OH1/YUP3DE3O3/s1GORIEST1QI3/2I3C3UN3/2R3L2WIT3/\
                    2DAM1A2AN4/3BOARS1LO4/2JAW1EE1LA4/2ATE1DIVO5/2NOD2ZAP5/1GeR3ENE4T/1AS6R4I/\
                    1B7SLIVEN/14K";
    let answer = |rack| scrabble(&[rack, "--board", position, "--equity"], "").clean();
    assert_contains(&answer("cu"), "goes out, which gains 20 points on the other player");
    assert_contains(&answer("cux"), "keeps C, which costs 16 points now that the bag is empty");
}

#[test]
fn equity_needs_a_whole_board_and_tiles_that_have_values() {
    for command in ["best", "words"] {
        scrabble(&[command, "adeegil", "--equity", "--line", ".G."], "").ended(2, "--board");
        let list = file("gale\n");
        let with =
            |tiles| by_equity(&[command, "adeegil", "--dict", path(&list), "--tiles", tiles], "");
        assert_eq!(with("french").ended(2, "no values"), "");
        assert_eq!(with("wwf").code, Some(0));
    }
}

#[test]
fn a_board_with_no_rack_plays_its_own() {
    let record =
        "#player1 a A\n#player2 b B\n>a: WINDY 8D WINDY +32 32\n#rack1 QI\n#rack2 ADEEGIL\n";
    for (command, options) in
        [(&[][..], &[][..]), (&[], &["--equity"]), (&[], &["--top", "3"]), (&["words"], &[])]
    {
        let typed =
            scrabble(&[command, &["adeegil", "--board", CGP], options].concat(), "").clean();
        for (board, stdin) in [(CGP, ""), ("-", record)] {
            let own = scrabble(&[command, &["--board", board], options].concat(), stdin);
            assert_eq!(own.clean(), typed);
        }
    }
    scrabble(&["words", "--board", "-"], "8D WINDY").ended(2, "does not show the rack");
    // With the name of the command, the racks come from standard input.
    assert_eq!(scrabble(&["best", "--board", CGP], "").clean(), "");
}
