//! `yumyum stats`.

use std::collections::BTreeMap;

use bestplay::yumyum::Hand;
use serde_json::{Value, json};

use crate::support::*;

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

/// Counts every roll, where the command weighs each hand by a formula.
#[test]
fn every_figure_for_dice_is_what_counting_all_the_rolls_gives() {
    const ROLLS: u32 = 9_u32.pow(6);
    let mut rolls_of = BTreeMap::<Hand, u32>::new();
    for roll in 0..ROLLS {
        let dice = std::array::from_fn(|die| (1 + roll / 9_u32.pow(die as u32) % 9) as u8);
        *rolls_of.entry(Hand::from_unsorted(dice).unwrap()).or_default() += 1;
    }
    let mut counts = BTreeMap::<(&str, String), (u32, u32)>::new();
    for (hand, rolls) in rolls_of {
        let best = hand.answer();
        for key in [("rules", best.rule().to_string()), ("scores", best.score().to_string())] {
            let (hands, ways) = counts.entry(key).or_default();
            (*hands, *ways) = (*hands + 1, *ways + rolls);
        }
    }

    let stats: Value =
        serde_json::from_str(&yumyum(&["stats", "--format", "json"], "").clean()).unwrap();
    assert_eq!((&stats["source"], &stats["outcomes"]), (&json!("dice"), &json!(ROLLS)));
    let size = |group: &str| stats[group].as_object().unwrap().len();
    assert_eq!(size("rules") + size("scores"), counts.len());
    for ((group, name), (hands, ways)) in counts {
        let figures = &stats[group][&name];
        assert_eq!((&figures["hands"], &figures["ways"]), (&json!(hands), &json!(ways)), "{name}");
        let probability = figures["probability"].as_f64().unwrap();
        assert!((probability * f64::from(ROLLS) - f64::from(ways)).abs() < 1e-6, "{name}");
    }
}

#[test]
fn the_text_names_its_source_and_charts_every_score() {
    let text = yumyum(&["stats"], "").clean();
    assert!(text.starts_with("Exact odds over all 531441 rolls of six dice\n"), "{text}");
    assert_contains(&text, "\nmatch-6         9     0.00169%\n");
    assert!(text.ends_with("\n   140-144       0.169%  ▎\n"), "{text}");
    let bars = text.lines().skip_while(|line| !line.starts_with("best score")).skip(1);
    let percent = |bar: &str| bar[10..bar.find('%').unwrap()].trim().parse::<f64>().unwrap();
    assert!((bars.map(percent).sum::<f64>() - 100.0).abs() < 0.02);

    let bag = yumyum(&["stats", "--source", "bag", "--format", "json"], "").clean();
    assert_eq!(json_lines(&bag)[0]["source"], "bag");
}
