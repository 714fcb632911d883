//! Each set's own rules of play, and the lines with which a record ends.

use bestplay::scrabble::{Action, Game, Leaves, Lexicon, TileSet};

use crate::recording::{play, scores};

const WWF: &str = include_str!("../../src/scrabble/tile_set/sets/wwf.txt");

fn game(set: &str, turns: &str) -> Game {
    Game::read(turns.as_bytes(), TileSet::named(set)).unwrap()
}

fn new_game(tiles: &str) -> Game {
    let tiles = TileSet::named(tiles).unwrap_or_else(|| tiles.parse().unwrap());
    Game::new(tiles, ["ann", "bob"]).unwrap()
}

fn text(game: &Game) -> &str {
    str::from_utf8(game.bytes()).unwrap()
}

/// The letters A to Z with the rules of `set`: As alone, each worth 1, with `in_bag` in the bag.
fn small_set(set: &str, in_bag: usize) -> String {
    let rules = if set == "wwf" { "exchange-needs 1\ngoing-out transfer\n" } else { "" };
    let others = String::from_iter(('B'..='Z').map(|tile| format!("{tile} 1 0\n")));
    format!("{rules}A 1 {}\n{others}", 12 + in_bag)
}

#[test]
fn each_set_ends_after_its_own_run_of_idle_turns() {
    let kinds = ["pass\n", "swap 1\n", "9H EN\n--\n"];
    for (set, expected) in [
        ("english", [Some(6); 3]),
        ("french", [Some(6); 3]),
        ("dutch", [Some(6); 3]),
        ("german", [Some(4), None, None]),
        ("polish", [Some(4), None, Some(6)]),
        ("spanish", [Some(4), Some(12), Some(12)]),
        ("wwf", [Some(3); 3]),
    ] {
        let is_over =
            |turn: &str, run| game(set, &format!("8H AT\n{}", turn.repeat(run))).is_over();
        assert_eq!(kinds.map(|turn| (0..20).find(|&run| is_over(turn, run))), expected, "{set}");
    }
}

#[test]
fn an_exchange_breaks_a_run_of_passes_and_in_polish_a_run_of_scoreless_turns() {
    assert!(!game("german", "pass\npass\npass\nswap 1\npass\npass\npass").is_over());
    let three = "8H AT\n--\n".repeat(3);
    assert!(!game("polish", &format!("{three}swap 1\n{three}")).is_over());
}

#[test]
fn wwf_goes_on_while_it_is_0_to_0() {
    assert!(!game("wwf", &"pass\n".repeat(9)).is_over());
}

#[test]
fn a_game_that_goes_on_past_its_end_opens_whole() {
    let game = game("wwf", "8H AT\npass\npass\npass\npass\n9H EN");
    assert_eq!((game.turns().len(), game.is_over()), (6, false));
}

#[test]
fn each_set_has_its_own_smallest_bag_for_an_exchange() {
    for set in TileSet::names() {
        let rules = TileSet::named(set).unwrap().play_rules();
        let expected =
            if matches!(set, "wwf" | "spanish") { [0, 1, 6, 7, 7] } else { [0, 0, 0, 7, 7] };
        assert_eq!([0, 1, 6, 7, 50].map(|in_bag| rules.most_exchanged(in_bag)), expected, "{set}");
    }
}

#[test]
fn nobody_exchanges_more_tiles_than_the_bag_has() {
    let mut game = new_game(&small_set("wwf", 2));
    for tiles in ["3", "aaa"] {
        let error = game.exchange(tiles, "").unwrap_err().to_string();
        assert_eq!(error, "that exchange needs 3 tiles in the bag, and it has 2");
    }
    let lexicon = Lexicon::from_words(["zz"], game.tiles().clone()).unwrap();
    let turn = lexicon.turn("aaaaaaa").unwrap().on(game.board()).unwrap();
    let leaves = Leaves::parse("A -1", game.tiles()).unwrap();
    let ranked = turn.by_equity(&leaves).unwrap();
    let actions = Vec::from_iter(ranked.iter().map(|candidate| candidate.action().clone()));
    assert_eq!(actions, ["AA", "A"].map(|tiles| Action::Exchange(tiles.to_owned())));
    assert_eq!(turn.best_by_equity(&leaves).unwrap(), ranked[0]);
    game.exchange("aa", "").unwrap();

    let error = new_game(&small_set("english", 6)).exchange("1", "").unwrap_err().to_string();
    assert_eq!(error, "that exchange needs 7 tiles in the bag, and it has 6");
}

#[test]
fn going_out_may_move_the_worth_of_the_other_rack_from_one_player_to_the_other() {
    let mut game = new_game(&small_set("wwf", 0));
    let before = text(&game).to_owned();
    play(&mut game, "8H AAAAAAA", "");
    assert_eq!(scores(&game), [66 + 5, -5]);
    let ending = ">ann:  (AAAAA??) +5 71\n>bob: AAAAA?? (AAAAA??) -5 -5\n";
    let unended = text(&game).strip_suffix(ending).unwrap();
    let unended = Game::read(unended.as_bytes(), Some(game.tiles().clone())).unwrap();
    assert_eq!(scores(&unended), scores(&game));

    let mut challenged = game.clone();
    challenged.challenge_off().unwrap();
    assert_eq!((challenged.is_over(), scores(&challenged)), (false, vec![0, 0]));
    game.undo().unwrap();
    assert_eq!(text(&game), before);
}

#[test]
fn wwf_has_that_rule_for_going_out_and_the_others_gain_twice_the_rack() {
    for set in TileSet::names() {
        let rules = TileSet::named(set).unwrap().play_rules();
        let expected = if set == "wwf" { (12, 12) } else { (24, 0) };
        assert_eq!((rules.gain_for_going_out(12), rules.loss_for_staying_in(12)), expected);
    }
}

#[test]
fn a_record_that_ends_with_nobody_going_out_counts_each_known_rack_until_that_is_undone() {
    type LastTurn = fn(&mut Game);
    let ann = ">ann: AEIOUQZ (AEIOUQZ) -25 -25\n";
    let both = &format!("{ann}>bob: ADEEGIL (ADEEGIL) -9 -9\n");
    let cases: [(LastTurn, &str); 3] = [
        (|game| game.pass("adeegil").unwrap(), both),
        (|game| game.exchange("g", "adeegil").unwrap(), ann),
        (|game| game.challenge_off().unwrap(), both),
    ];
    for (index, (last_turn, ending)) in cases.into_iter().enumerate() {
        let mut game = new_game("english");
        ["aeiouqz", "adeegil"].iter().cycle().take(5).for_each(|rack| game.pass(rack).unwrap());
        if index == 2 {
            play(&mut game, "8H GALE", "adeegil");
        }
        let before = text(&game).to_owned();
        last_turn(&mut game);
        assert!(game.is_over() && text(&game).ends_with(ending), "{}", text(&game));
        game.undo().unwrap();
        assert_eq!(text(&game), before);
    }
}

#[test]
fn a_copy_of_a_set_without_its_rules_has_the_standard_ones_and_is_still_that_set() {
    let is_rule = |line: &&str| line.split(' ').next().is_some_and(|key| key.contains('-'));
    let copy = Vec::from_iter(WWF.lines().filter(|line| !is_rule(line))).join("\n");
    let game = new_game(&copy);
    assert_eq!(game.tiles().play_rules(), TileSet::english().play_rules());
    assert_eq!(text(&game), text(&new_game("wwf")));
    assert!(Leaves::built_in(game.tiles()).is_ok());

    // With rules of its own, a game must not be taken up under those of the built-in set.
    let own = new_game(&format!("{copy}\npasses-to-end 2"));
    assert!(Leaves::built_in(own.tiles()).is_ok() && Game::read(own.bytes(), None).is_err());
}
