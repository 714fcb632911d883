//! `yumyum play` by plain lines, `judge` and `stats`.

use bestplay::yumyum::{Hand, Rule};
use serde_json::Value;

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
    assert_ne!(hands_dealt(&["--seed", "1"]), hands_dealt(&["--seed", "1", "--source", "bag"]));
    assert_ne!(hands_dealt(&[]), hands_dealt(&[]));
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
fn the_odds_match_the_published_figures() {
    for (source, mean, outcomes) in
        [("dice", "49.2556", 531_441.0), ("bag", "50.7029", 25_827_165.0)]
    {
        let json = yumyum(&["stats", "--source", source, "--format", "json"], "").clean();
        let stats: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(format!("{:.4}", stats["mean"].as_f64().unwrap()), mean);
        assert_eq!(stats["rules"]["yum-yum"]["hands"], 210);
        let probability = |rule: &Value| rule["probability"].as_f64().unwrap();
        // Nine outcomes are six of a kind, with dice and with the bag.
        assert!((probability(&stats["rules"]["match-6"]) * outcomes - 9.0).abs() < 1e-9);
        let total: f64 = stats["rules"].as_object().unwrap().values().map(probability).sum();
        assert!((total - 1.0).abs() < 1e-12);

        let text = yumyum(&["stats", "--source", source], "").clean();
        assert_contains(&text, &format!("Mean best score: {mean}\n"));
        assert_contains(&text, &"█".repeat(50));
    }
}
