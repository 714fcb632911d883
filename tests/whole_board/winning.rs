//! Looking ahead with English tiles: playouts, real endgames, reviews and refusals.

use std::{ops::ControlFlow, sync::Mutex};

use bestplay::scrabble::{Action, Board, Game, Lexicon, Lookahead, Prospect, TileSet, WinError};

use crate::{board, english};

/// Equity plays KVAS here, and loses to a bingo that KRAIT blocks.
const ROWS: &str = "2TZARDOm2HUED/3U4ALIENEE/3P2V2A5/3A2IMPREGN2/4DUCI1G5/1QI3o2A5/2FEH1M2N5/\
    3FESTY1D4B/6E1LO4O/1IRITIS1O3R1L/8C1OWE1U/7JAWBONES/7ATE2Y2/7NOX5/7ER6";

fn game(text: &str) -> Game {
    Game::read(text.as_bytes(), None).unwrap()
}

fn endgame() -> Game {
    game(&format!("{ROWS} AIKOSTV/AGILNRT 412/441 0"))
}

fn quick() -> Lookahead<'static> {
    Lookahead::default().effort(0.05)
}

fn ranked(
    rack: &str,
    board: &Board,
    lookahead: Lookahead<'_>,
    count: usize,
) -> Result<Vec<Prospect>, WinError> {
    english().turn(rack).unwrap().on(board).unwrap().to_win(lookahead, count)
}

fn name(prospect: &Prospect) -> String {
    match prospect.action() {
        Action::Move(played) => format!("{} {played}", played.at().unwrap()),
        other => format!("{other:?}"),
    }
}

#[test]
fn an_endgame_blocks_the_bingo_that_equity_allows() {
    let game = endgame();
    let best = ranked("aikostv", game.board(), game.lookahead(), 2).unwrap();
    assert_eq!((&*name(&best[0]), best[0].leave()), ("C9 KRAIT", "OSV"));
    assert_eq!(
        (best[0].final_lead(), best[0].win_percent(), best[0].is_proven()),
        (6, 100.0, true)
    );
    assert!(best.len() == 2 && best[1].final_lead() <= 6 && name(&best[1]) != "C9 KRAIT");
    for (lead, percent) in [(-35, 50.0), (-36, 0.0)] {
        let best = ranked("aikostv", game.board(), game.lookahead().lead(lead), 1).unwrap();
        assert_eq!((best[0].final_lead(), best[0].win_percent()), (lead + 35, percent));
    }
}

#[test]
fn an_endgame_with_too_little_work_is_not_proven_and_never_certain() {
    let game = endgame();
    for lead in [-500, 500] {
        let best =
            ranked("aikostv", game.board(), game.lookahead().lead(lead).effort(1e-6), 5).unwrap();
        assert!(best.iter().all(|prospect| !prospect.is_proven() && !prospect.line().is_empty()));
        assert!(best.is_sorted_by_key(|prospect| -prospect.final_lead()));
        assert_eq!(best[0].win_percent(), if lead < 0 { 0.1 } else { 99.9 });
    }
}

#[test]
fn playouts_are_ranked_by_how_often_they_win_and_list_each_move_once() {
    for (board, rack) in [(board(""), "adeegil"), (board("8D WINDY\n7C GALE"), "aeqsstu")] {
        let best = ranked(rack, &board, quick(), 100).unwrap();
        let mut names = Vec::from_iter(best.iter().map(name));
        names.sort();
        assert!(names.len() > 9 && names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
        assert!(best.windows(2).all(|pair| pair[0].win_percent() + 0.2 >= pair[1].win_percent()));
        assert!(best.iter().all(|prospect| !prospect.is_proven() && prospect.line().is_empty()));
        assert!(!names.contains(&"Pass".to_owned()));
        assert_eq!(ranked(rack, &board, quick(), 1).unwrap(), best[..1]);
    }
    let openings = ranked("adeegil", &board(""), quick(), 100).unwrap();
    assert!(openings.iter().filter_map(|one| one.action().played()?.at()).all(|at| !at.is_down()));
}

#[test]
fn the_chance_follows_the_lead_and_a_decided_game_is_played_for_points() {
    let best =
        |lead| ranked("aeinrst", &board("8D WINDY"), quick().lead(lead), 1).unwrap().remove(0);
    let [lost, behind, level, won] = [-2000, -150, 0, 2000].map(best);
    assert_eq!((lost.win_percent(), won.win_percent()), (0.1, 99.9));
    assert!((10.0..35.0).contains(&behind.win_percent()), "{behind:?}");
    assert!((70.0..90.0).contains(&level.win_percent()), "{level:?}");
    assert!((50..110).contains(&level.final_lead()), "{level:?}");
    assert!([lost, won].iter().all(|prospect| prospect.leave().is_empty()));
}

#[test]
fn a_hopeless_rack_is_exchanged() {
    let best = ranked("uuuvvwi", &board("8D WINDY"), quick(), 1).unwrap();
    assert!(matches!(best[0].action(), Action::Exchange(_)), "{best:?}");
}

/// The same board without its last B, so that one tile is in the bag.
fn one_in_bag(rest: &str) -> Game {
    game(&format!("{} {rest}", ROWS.replace("4B/", "5/")))
}

#[test]
fn a_pass_is_weighed_when_the_bag_is_low_and_wins_if_it_ends_the_game() {
    let pass = |scoreless: u8| {
        let game = one_in_bag(&format!("AIKOSTV/ 460/441 {scoreless}"));
        assert_eq!(game.tiles_in_bag(), Some(1));
        let all = ranked("aikostv", game.board(), game.lookahead().effort(0.3), 100).unwrap();
        all.iter().find(|one| one.action() == &Action::Pass).unwrap().win_percent()
    };
    assert_eq!(pass(5), 99.9);
    assert!(pass(4) < 90.0);
}

/// A game that can go only one way, since a pass would end it and the other rack makes no word.
/// RETAINS scores 8 through the lone E and draws the last tile. If that is an E, EYE goes out for 6.
/// Of the tiles EEQZ, two are `put_aside` on the board, and two are unseen with six more Es.
fn retains_then_eye(put_aside: &str, lead: i64) -> Vec<Prospect> {
    let game = game(&format!(
        "AAAAAAAABBCCDD1/DDEEEFFGGGHHII1/IIIIIIJKLLLLMM1/15/15/15/15/7E7/15/15/15/15/\
         NNNNNOOOOOOOOP1/PRRRRRSSSTTTTT1/UUUUVVWWXYaa{put_aside}1 AINRSTY/ 300/300 5"
    ));
    assert_eq!(game.tiles_in_bag(), Some(1));
    let lexicon = Lexicon::from_words(["retains", "retsina", "eye"], TileSet::english()).unwrap();
    let turn = lexicon.turn("ainrsty").unwrap().on(game.board()).unwrap();
    let listed = turn.to_win(game.lookahead().lead(lead), 10).unwrap();
    assert!(name(&listed[0]).ends_with(" RETAINS"), "{listed:?}");
    listed
}

#[test]
fn a_playout_that_goes_out_gains_twice_the_other_rack() {
    // The other rack is seven Es. A forecast adds 3 for searching the endgame, and leans a little
    // on equity.
    let expected = 8 + 6 + 2 * 7 + 3;
    let best = &retains_then_eye("QZ", 0)[0];
    assert!(best.final_lead().abs_diff(expected) <= 3, "{best:?}");
}

#[test]
fn a_runner_up_is_played_out_enough_to_tell_its_chance() {
    // RETSINA has the same result as RETAINS, so the first round drops it as no better.
    let listed = retains_then_eye("QZ", 0);
    assert!(name(&listed[1]).ends_with(" RETSINA") && listed[1].win_percent() > 95.0, "{listed:?}");
}

#[test]
fn each_unseen_tile_is_as_likely_as_any_other_to_be_in_the_bag() {
    // Six of the eight are an E, which wins by 29. The Q or the Z loses by 25.
    let best = &retains_then_eye("EE", -35)[0];
    assert!((65.0..85.0).contains(&best.win_percent()), "{best:?}");
}

#[test]
fn more_effort_does_more_work_and_a_watcher_can_stop_it() {
    let shares = Mutex::new(Vec::new());
    let note = |share| {
        shares.lock().unwrap().push(share);
        ControlFlow::Continue(())
    };
    let opening = board("8D WINDY");
    let reports = |effort| {
        ranked("adeegil", &opening, quick().effort(effort).watched(&note), 1).unwrap();
        std::mem::take(&mut *shares.lock().unwrap())
    };
    let (little, more) = (reports(0.01), reports(0.3));
    assert!(little == [1.0] && more.len() > 2 && more.is_sorted() && more[0] < 0.5, "{more:?}");

    let stopped = quick().watched(&|_| ControlFlow::Break(()));
    assert_eq!(ranked("adeegil", &opening, stopped, 1), Err(WinError::Stopped));
    assert_eq!(ranked("aikostv", endgame().board(), stopped, 1), Err(WinError::Stopped));
}

#[test]
fn each_refusal_has_its_cause() {
    let refusal = |rack, game: Game| ranked(rack, game.board(), game.lookahead(), 1).unwrap_err();
    let three = "#player1 a a\n#player2 b b\n#player3 c c\n>a: WINDY 8D WINDY +32 32";
    assert_eq!(refusal("adeegil", game(three)), WinError::NotTwoPlayers(3));
    assert_eq!(refusal("qqabcde", game("")), WinError::NotLeft("Q".into()));
    assert_eq!(refusal("adeegil", game("8E FIZZ")), WinError::TooManyOnBoard("Z".into()));
    assert_eq!(refusal("abc", game("")), WinError::RackSize { given: 3, held: 7 });
    assert_eq!(refusal("adeegil", game(&"pass\n".repeat(6))), WinError::GameOver);
    let (given, left) = ("AGILNRT".into(), "AIKOSTV".into());
    assert_eq!(refusal("agilnrt", endgame()), WinError::OtherRack { given, left });
    let short = ranked("aikost", endgame().board(), quick(), 1);
    assert_eq!(short, Err(WinError::RackSize { given: 6, held: 7 }));
    for effort in [0.0, -1.0, 1001.0, f64::NAN] {
        assert_eq!(
            ranked("adeegil", &board(""), quick().effort(effort), 1),
            Err(WinError::BadEffort)
        );
    }
    for board in [Board::new(TileSet::english()), board("").pattern("A*").unwrap()] {
        assert_eq!(ranked("adeegil", &board, quick(), 1), Err(WinError::NotWholeBoard));
    }
    for (set, error) in [("A 1", WinError::NoBag), ("A 1 20", WinError::NoChances(8))] {
        let lexicon = Lexicon::from_words(["aa"], set.parse().unwrap()).unwrap();
        let turn = lexicon.turn("aaaaaaa").unwrap().on(&Board::whole(lexicon.tiles().clone()));
        assert_eq!(turn.unwrap().best_to_win(quick()), Err(error));
    }
}

#[test]
fn wwf_has_chances_of_its_own() {
    let wwf = Lexicon::built_in(TileSet::named("wwf").unwrap()).unwrap();
    let turn = wwf.turn("uuuvvwi").unwrap().on(&Board::whole(wwf.tiles().clone())).unwrap();
    assert!((40.0..60.0).contains(&turn.best_to_win(quick()).unwrap().win_percent()));
}

fn review(text: &str) -> Vec<Option<(Prospect, Prospect)>> {
    english().review_to_win(&game(text), 0.05).unwrap()
}

#[test]
fn a_review_weighs_each_turn_at_the_score_before_it() {
    let turns = review(&format!("{ROWS} AIKOSTV/AGILNRT 412/441 0\nN6 KVAS\npass"));
    let leads = |(done, best): &(Prospect, Prospect)| (done.final_lead(), best.final_lead());
    let (first, second) = (turns[0].as_ref().unwrap(), turns[1].as_ref().unwrap());
    assert_eq!(
        (leads(first), &*name(&first.0), &*name(&first.1)),
        ((-76, 6), "N6 KVAS", "C9 KRAIT")
    );
    assert_eq!((leads(second).1, second.0.action()), (76, &Action::Pass));
}

#[test]
fn a_review_counts_the_scoreless_turns_before_each_turn() {
    // The sixth ends the game, and each player loses their own rack: AIKOSTV is 14, AGILNRT is 8.
    for (scoreless, passes, lead) in [(5, 1, 19 - 14 + 8), (4, 2, -19 - 8 + 14)] {
        let position = format!("{ROWS} AIKOSTV/AGILNRT 460/441 {scoreless}");
        let (last, _) = review(&(position + &"\npass".repeat(passes))).pop().unwrap().unwrap();
        assert_eq!(last.final_lead(), lead, "{scoreless}");
    }
}

#[test]
fn a_review_weighs_a_bluff_a_lost_turn_and_an_exchange_but_no_partial_rack() {
    let turns = review(
        ">ann: AEINRST 8B TSRNIEA +66 66\n>bob: ADEEGIL 7B GLD +9 9\n>bob: ADEEGIL -- -9 0\n\
         >ann: UUUVVWI -3 +0 66\n>bob: AD 9H D +3 3",
    );
    let done = Vec::from_iter(turns.iter().map(|turn| Some(name(&turn.as_ref()?.0))));
    assert_eq!(done[..2], [Some("8B TSRNIEA".into()), Some("Pass".into())]);
    assert!(
        matches!(turns[2].as_ref().unwrap().0.action(), Action::Exchange(tiles) if tiles.len() == 3)
    );
    assert_eq!(turns[3], None);
}

#[test]
fn one_score_alone_is_no_lead_and_later_totals_tell_the_first() {
    let best_lead = |text: &str, rack| {
        let game = game(text);
        ranked(rack, game.board(), game.lookahead(), 1).unwrap()[0].final_lead()
    };
    assert_eq!(best_lead(&format!("{ROWS} AIKOSTV/AGILNRT 412"), "aikostv"), 35);
    let one_total = format!("{ROWS}\n>ann: AIKOSTV C9 KRAIT +28 440\n");
    assert_eq!(best_lead(&one_total, "agilnrt"), -35);
    let turns = review(&(one_total + ">bob: AGILNRT B2 TRANQ +28 469\n"));
    assert_eq!(Vec::from_iter(turns.iter().flatten().map(|(_, best)| best.final_lead())), [6, -6]);
}

#[test]
fn an_endgame_needs_the_racks_that_the_turns_before_it_left() {
    let game = game(&format!("{ROWS} AIKOSTV/ 412/441 0\nC9 KRAIT"));
    let refusal = |rack| ranked(rack, game.board(), game.lookahead().lead(1), 1).unwrap_err();
    assert_eq!(refusal("agil"), WinError::RackSize { given: 4, held: 7 });
    assert!(matches!(refusal("agilosv"), WinError::OtherRack { .. }));
    assert_eq!(review(&format!("{ROWS} AIKOSTV/AGILNRZ 412/441 0\nC9 KRAIT")), [None]);
}

#[test]
fn a_move_that_goes_out_has_a_certain_result_even_if_another_might_do_better() {
    let game = game(&format!("{ROWS} AIKOSTV/AGILNRT 412/441 0\nN6 KVAS"));
    let lexicon = Lexicon::from_words(["trialing"], TileSet::english()).unwrap();
    let turn = lexicon.turn("agilnrt").unwrap().on(game.board()).unwrap();
    let best = |lead| turn.best_to_win(game.lookahead().effort(1e-9).lead(lead)).unwrap();
    let narrow = best(1 - best(0).final_lead());
    assert_eq!((narrow.leave(), narrow.final_lead()), ("", 1));
    assert_eq!((narrow.win_percent(), narrow.is_proven()), (100.0, false));
}
