//! `yumyum play` by plain lines, and `judge`.

use std::{thread, time::Duration};

use bestplay::yumyum::{Hand, Rule};

use crate::support::*;

fn hands_dealt(options: &[&str]) -> Vec<Hand> {
    let game = yumyum(&[&["play"], options].concat(), "\n".repeat(5)).clean();
    let rounds = game.lines().filter(|line| line.starts_with("Round "));
    rounds.map(|line| line.split_once(':').unwrap().1.parse().unwrap()).collect()
}

#[test]
fn a_seed_always_deals_the_same_hands() {
    let dealt = hands_dealt(&["--seed", "1", "--rounds", "3"]);
    assert_eq!(dealt, ["122347", "112466", "244789"].map(|hand| hand.parse().unwrap()));
    for (options, hands) in
        [(["--source", "bag"], ["235559", "112577"]), (["--rule", "sum-3"], ["234679", "224889"])]
    {
        let dealt = hands_dealt(&[&["--seed", "1", "--rounds", "2"][..], &options].concat());
        assert_eq!(dealt, hands.map(|hand| hand.parse().unwrap()));
    }
    assert_ne!(hands_dealt(&[]), hands_dealt(&[]));
}

#[test]
fn the_seed_shown_at_the_end_deals_the_game_again() {
    let game = yumyum(&["play"], "\n".repeat(5)).clean();
    let last_line = game.lines().last().unwrap();
    let seed = last_line.strip_prefix("Add --seed ").unwrap().split(' ').next().unwrap();
    assert_eq!(yumyum(&["play", "--seed", seed], "\n".repeat(5)).clean(), game);
}

#[test]
fn the_game_begins_with_its_rounds_and_its_time() {
    for (options, opening) in [
        ("", "Yum-Yum: 5 rounds, 30 seconds each.\n"),
        ("--rounds 1 --seconds 1", "Yum-Yum: 1 round, 1 second each.\n"),
        ("--rounds 12 --seconds 0", "Yum-Yum: 12 rounds, no time limit.\n"),
    ] {
        let game = shell(&format!("yumyum play {options}")).clean();
        assert!(game.starts_with(opening), "{game}");
    }
    yumyum(&["play", "--rounds", "0"], "").ended(2, "give a whole number, 1 or more");
    yumyum(&["play", "--rule", "match"], "").ended(2, "there is no rule \"match\"");
}

#[test]
fn spaces_round_a_claim_cost_nothing_and_an_empty_line_earns_nothing() {
    let lines = " \tRule sum-3(2+2+3=7) - score 38.  \n\nrules\n\nquit\nRule total - score 31.\n";
    assert_contains(
        &yumyum(&["play", "--seed", "1"], lines).clean(),
        "\nIn 3 rounds you scored 38, and the perfect player 207.\n  \
         best play    1\n  no claim     2\nAdd --seed 1 ",
    );
}

#[test]
fn asking_for_help_does_not_start_the_clock_again() {
    let mut game =
        Conversation::start(YUMYUM, &["play", "--seed", "1", "--rounds", "2", "--seconds", "2"]);
    let mut is_time_up_before_help = || {
        thread::sleep(Duration::from_millis(200));
        game.say("help\n");
        let mut lines = std::iter::repeat_with(|| game.hear());
        lines.find(|line| line == "> help\n" || line == "  Time is up.\n").unwrap() != "> help\n"
    };
    assert!((0..50).any(|_| is_time_up_before_help()));
}

#[test]
fn a_line_of_over_64_kib_stops_the_game() {
    let claim = |length: usize| yumyum(&["play"], "x".repeat(length) + "\n");
    assert_contains(&claim(60 << 10).clean(), "In 1 round");
    claim(65 << 10).ended(2, "64 KiB");
}

#[test]
fn a_drill_deals_hands_of_its_rule() {
    let rules: Vec<_> =
        hands_dealt(&["--rule", "match-6"]).iter().map(|h| h.answer().rule()).collect();
    assert_eq!(rules, [Rule::Match6; 5]);
}

#[test]
fn the_verdicts_are_told_apart_and_summed_up() {
    let hands = hands_dealt(&["--seed", "1"]);
    let claims = [
        "Rule sum-3(2+2+3=7) - score 38.",
        "Rule total - score 20.",
        "Rule match-2(4) - score 28.",
        "Rule match-6(1) - score 33.",
        hands[4].answer().as_str().trim_end_matches('.'),
    ];
    let game = yumyum(&["play", "--seed", "1"], claims.join("\r\n")).clean();
    let verdicts: Vec<_> = game.lines().filter_map(|line| line.strip_prefix("  It ")).collect();
    assert_eq!(
        verdicts,
        [
            "stands: best play.",
            "stands: weaker play.",
            "does not stand: wrong score.",
            "does not stand: illegal play.",
            "does not stand: format slip.",
        ]
    );
    let perfect: u32 = hands.iter().map(|hand| hand.answer().score()).sum();
    assert_contains(&game, "Perfect: Rule sum-3(1+1+4=6) - score 36.\n         1 + 6 + 29 = 36\n");
    assert_contains(
        &game,
        &format!("In 5 rounds you scored 58, and the perfect player {perfect}."),
    );
}

#[test]
fn a_late_line_is_not_the_claim_of_the_next_round() {
    let mut game = Conversation::start(YUMYUM, &["play", "--seed", "1", "--seconds", "2"]);
    while game.hear() != "  Time is up.\n" {}
    game.say("Rule sum-3(2+2+3=7) - score 38.\nRule sum-3(1+1+4=6) - score 36.\n");
    let verdict = std::iter::repeat_with(|| game.hear()).find(|line| line.starts_with("  It "));
    assert_eq!(verdict.unwrap(), "  It stands: best play.\n");
}

#[test]
fn a_late_line_is_skipped_for_each_round_that_ran_out() {
    let mut game = Conversation::start(YUMYUM, &["play", "--seed", "1", "--seconds", "2"]);
    for _ in 0..2 {
        while game.hear() != "  Time is up.\n" {}
    }
    game.say("for round 1\nfor round 2\nfor round 3\n");
    let claim = std::iter::repeat_with(|| game.hear()).find(|line| line.starts_with("> "));
    assert_eq!(claim.unwrap(), "> for round 3\n");
}

fn judge(claims: &[&str]) -> String {
    let claims = claims.iter().flat_map(|claim| ["--claim", claim]);
    yumyum(&Vec::from_iter(["judge", "134577"].into_iter().chain(claims)), "").clean()
}

#[test]
fn the_highest_claim_that_stands_wins() {
    let (best, tied) = ("Rule match-2(7) - score 33.", "Rule sequence-3(3,4,5) - score 33.");
    let (total, slip) = ("Rule total - score 27.", "Rule match-2(7) - score 33");
    assert_contains(&judge(&[slip, total]), "Claim 2 wins with 27 points.");
    assert_contains(&judge(&[tied, best]), "Claim 2 wins with 33 points, by the alphabetical");
    assert_contains(&judge(&[tied, total, tied]), "Claims 1 and 3 share the win with 33 points.");

    let none = judge(&["Rule match-3(7) - score 42.", "", "\x1b[31m"]);
    assert_contains(&none, "the play needs 3 dice showing 7, and the hand has 2");
    assert_contains(&none, "Claim 3: \"\\x1b[31m\"");
    assert_contains(&none, &format!("there is no winner.\nPerfect: {best}"));
}

#[test]
fn judge_needs_a_good_hand_and_a_claim() {
    assert_eq!(yumyum(&["judge", "134577"], "").ended(2, "--claim"), "");
    assert_eq!(yumyum(&["judge", "731457", "--claim", "x"], "").ended(1, "--sort"), INVALID);
    let total = "Rule total - score 27.";
    assert_contains(&judge(&[total; 3]), "Claims 1, 2 and 3 share the win with 27 points.\n");
}
