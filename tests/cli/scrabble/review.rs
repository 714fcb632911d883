//! `scrabble review`.

use serde_json::json;

use crate::support::*;

const RECORD: &str = "tests/whole_board/game.gcg";

const EVENTFUL: &str = "\
>=ann: AEIIMNO 8D AMINO +18 18
>bob: BBIILTT 7F BIBTT +20 20
>bob: BBIILTT -- -20 0
>=ann: VV -VV +0 19
>bob: EEEEEEE 7F BITT +17 17
>=ann: - +0 19
";

#[test]
fn a_review_has_a_row_for_each_turn_and_ends_with_the_score_and_the_totals() {
    assert_eq!(
        scrabble(&["review", "-"], EVENTFUL).clean(),
        "\
Turn  Player  Rack     Move      Points  Best      Points  Missed
   1  =ann    AEIIMNO  8D AMINO      16  8D MINAE      20       4
      recorded as 18 points
   2  bob     BBIILTT  7F BIBTT      22  7F BIB        19      19
      challenged off; BIBTT is not in the list; recorded as 20 points
   3  =ann    VV       exchange       0  D7 VAV         9       9
      the total is recorded as 19, but adds up to 18
   4  bob     BITT     7F BITT       17  7F BITT       17       0
      the recorded rack lacks BITT
   5  =ann             pass           0  none           0       0

Score so far: =ann 19, bob 17.
=ann missed at least 13 points in 3 turns.
bob missed at least 19 points in 2 turns.
The rack is only partly known in 3 of 5 turns, so there may have been better
moves.
"
    );
    let whole = scrabble(&["review", "-"], source("whole_board/game.gcg") + ">one: (QI) +22 131");
    let end = "Final score: one 131, two 92.\none missed 189 points in 6 turns.\n\
               two missed 165 points in 6 turns.\n";
    assert!(whole.clean().ends_with(end));
}

#[test]
fn a_review_in_csv_and_json_has_every_fact() {
    let review = |format| scrabble(&["review", "-", "--format", format], EVENTFUL).clean();
    assert_eq!(
        review("csv"),
        "turn,player,rack,action,at,word,points,best_at,best_word,best_points,missed,total_missed,\
         challenged_off,partial_rack,unlisted,recorded_points,lacking,wrong_total,game,final_score\n\
         1,'=ann,AEIIMNO,move,8D,AMINO,16,8D,MINAE,20,4,4,false,false,,18,,false,standard input,19\n\
         2,bob,BBIILTT,move,7F,BIBTT,22,7F,BIB,19,19,19,true,false,BIBTT,20,,false,standard input,17\n\
         3,'=ann,VV,exchange,,,0,D7,VAV,9,9,13,false,true,,0,,true,standard input,19\n\
         4,bob,BITT,move,7F,BITT,17,7F,BITT,17,0,19,false,true,,17,BITT,false,standard input,17\n\
         5,'=ann,,pass,,,0,,,0,0,13,false,true,,0,,false,standard input,19\n"
    );
    assert_eq!(
        json_lines(&review("json"))[2],
        json!({"turn": 3, "player": "=ann", "rack": "VV", "action": "exchange", "at": null,
               "word": null, "points": 0, "best_at": "D7", "best_word": "VAV", "best_points": 9,
               "missed": 9, "total_missed": 13, "challenged_off": false, "partial_rack": true,
               "unlisted": [], "recorded_points": 0, "lacking": "", "wrong_total": true,
               "game": "standard input", "final_score": 19})
    );
}

#[test]
fn a_negative_number_in_csv_is_not_guarded_as_text_is() {
    let csv = scrabble(&["review", "-", "--format", "csv"], ">-10: AEIIMNO - -10 -10\n").clean();
    let cells = Vec::from_iter(csv.lines().nth(1).unwrap().split(','));
    let (player, recorded_points) = (cells[1], cells[15]);
    assert_eq!((player, recorded_points), ("'-10", "-10"));
}

#[test]
fn a_nickname_stays_text() {
    for format in ["text", "csv", "json"] {
        let shown = scrabble(&["review", "-", "--format", format], ">a\x1b[2Jb: 8H AT").clean();
        assert!(shown.contains("[2Jb") && !shown.contains('\x1b'), "{shown}");
    }
}

#[test]
fn a_file_of_moves_is_reviewed_by_the_tiles_that_were_laid() {
    let shown = scrabble(&["review", "tests/whole_board/typed-game.txt"], "").clean();
    assert_contains(&shown, "Score so far: ann 109, bob 92.\n");
    assert_eq!(shown.matches("partly known").count(), 1);
    scrabble(&["review", "tests/whole_board/grid-labelled.txt"], "").ended(2, "no turns to review");
}

#[test]
fn several_games_come_in_order_and_end_with_totals_over_all() {
    let (short, bad) = (file(">ONE: AEIIMNO 8D AMINO +16 16\n"), file("8D AMINO\n1A HI\n"));
    let games = ["review", RECORD, path(&bad), path(&short), RECORD];
    let shown = scrabble(&games, "").ended(2, &format!("cannot review {}: line 2", path(&bad)));
    let titles = shown.lines().filter(|line| games.contains(line));
    assert_eq!(Vec::from_iter(titles), [RECORD, path(&short), RECORD]);
    assert!(shown.ends_with(
        "\n\none missed 382 points in 13 turns of 3 games.\n\
         two missed 330 points in 12 turns of 2 games.\n"
    ));

    let many = [&["review", "--format", "csv"][..], &[path(&short); 130], &[RECORD]].concat();
    let csv = scrabble(&many, "").clean();
    let total = |row: &str| row.split(',').nth(11).unwrap().parse::<usize>().unwrap();
    assert!(csv.lines().skip(1).take(131).map(total).eq((1..=131).map(|games| 4 * games)));
}

#[test]
fn each_game_is_reviewed_with_its_own_tiles() {
    let (french, list) = (file("#tile-distribution french\n8E KIWI\n"), file("kiwi\n"));
    let args = ["review", path(&french), "-", "--dict", path(&list), "--format", "json"];
    let rows = json_lines(&scrabble(&args, "8E KIWI").clean());
    assert_eq!([&rows[0]["points"], &rows[1]["points"]], [44, 22]);
}

#[test]
fn by_equity_a_good_exchange_is_no_loss() {
    let record = ">ann: IIIUUUV -7 +0 0\n>bob: AEINRST - +0 0\n>ann: 8H IF +10 10\n";
    let review = |args: &[&str]| scrabble(&[&["review", "-"], args].concat(), record).clean();
    let best = json_lines(&review(&["--equity", "--format", "json"]))[0].clone();
    let size = 7 - best["best_tiles_left"].as_str().unwrap().len();
    assert_eq!([&best["best_action"], &best["best_at"]], [&json!("exchange"), &json!(null)]);

    let record = record.replace("IIIUUUV -7", &format!("IIIUUUV -{size}"));
    let review = |args: &[&str]| scrabble(&[&["review", "-"], args].concat(), &record).clean();
    let rows = json_lines(&review(&["--equity", "--format", "json"]));
    assert_eq!([&rows[0]["missed"], &rows[0]["equity"]], [&json!(0.0), &best["best_equity"]]);
    let figure = |name: &str| rows[1][name].as_f64().unwrap();
    assert!(figure("missed") > 10.0 && rows[1]["best_points"].as_u64() > Some(50));
    assert!((figure("best_equity") - figure("equity") - figure("missed")).abs() < 0.01);
    assert_eq!([&rows[2]["equity"], &rows[2]["missed"]], [&json!(null), &json!(0.0)]);

    let csv = review(&["--equity", "--format", "csv"]);
    assert_contains(&csv, ",final_score,equity,best_equity,best_action,best_tiles_left\n");
    assert!(csv.lines().all(|row| row.split(',').count() == 24), "{csv}");
    let shown = review(&["--equity"]);
    assert_contains(&shown, "ann missed at least 0.0 points of equity in 2 turns.\n");
    assert_contains(&shown, "in 1 of 3 turns, so those are not weighed.\n");

    let list = file("if\n");
    let french = ["review", RECORD, "--equity", "--tiles", "french", "--dict", path(&list)];
    scrabble(&french, "").ended(2, "cannot use --equity for");
}

#[test]
fn a_review_by_equity_has_the_best_choice_under_a_turn_that_was_another() {
    let record =
        ">ann: DINNVWY 8D WINDY +32 32\n>bob: EOQRST? D7 Q.ERTyS +36 36\n>ann: V -V +0 32\n";
    assert_eq!(
        scrabble(&["review", "-", "--equity"], record).clean(),
        "\
Turn  Player  Rack     Move        Points  Equity  Missed
   1  ann     DINNVWY  8D WINDY        32    24.8     0.0
   2  bob     EOQRST?  D7 QWERTyS      36    33.9    23.2
                 best  E7 QI           11    57.1
   3  ann     V        exchange         0

Score so far: ann 32, bob 36.
ann missed at least 0.0 points of equity in 2 turns.
bob missed 23.2 points of equity in 1 turn.
The rack is only partly known in 1 of 3 turns, so those are not weighed.
"
    );
}

#[test]
fn a_review_by_equity_fits_80_columns() {
    let name = "Bartholomew_Featherstonehaugh_the_Younger";
    let record = format!(
        ">{name}: ABCDEFG 8B ABCDEFG +1 1\n>bob: H 8A H....... +1 1\n\
         >{name}: JKLMNOP 8A ........JKLMNOP +1 7\n"
    );
    let review = scrabble(&["review", "-", "--equity"], record).clean();
    assert_contains(&review, "8A HABCDEFGJKLMNOP");
    assert_contains(&review, name);
    assert!(review.lines().all(|line| line.len() <= 80), "{review}");
}
