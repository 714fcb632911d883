//! `yumyum stats`: the exact odds of the game.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;

use crate::{
    cli::{Status, columns::aligned, output, style},
    sheet::record::{Object, RecordFormat},
    yumyum::{
        naming::Naming,
        odds::{Odds, Share, Source},
    },
};

/// How many scores share a bar of the chart.
const BAR_SCORES: u32 = 5;
/// The length of the longest bar, in characters.
const BAR_WIDTH: u64 = 50;

/// Show the exact odds of each rule and score
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum stats
  yumyum stats --source bag --format json")]
pub struct Arguments {
    /// Where the hands come from
    #[arg(long, default_value = "dice")]
    source: Source,
    /// How to write the figures
    #[arg(long, default_value = "text")]
    format: StatsFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatsFormat {
    Text,
    Json,
}

pub fn run(&Arguments { source, format }: &Arguments, naming: &Naming) -> Result<Status> {
    let odds = Odds::of(source);
    match format {
        StatsFormat::Text => {
            output::print_styled(&(summary(source, &odds, naming) + &chart(&odds)))?
        }
        StatsFormat::Json => output::print(&naming.rename_rows(json(source, &odds)))?,
    }
    Ok(Status::Success)
}

fn summary(source: Source, odds: &Odds, naming: &Naming) -> String {
    let outcomes = match source {
        Source::Dice => "rolls of six dice",
        Source::Bag => "draws from the bag",
    };
    let mut rows = style::bold("rule\thands\tprobability") + "\n";
    for (rule, share) in &odds.rules {
        let percent = 100.0 * odds.probability(share.ways);
        rows += &format!("{}\t{:>5}\t{percent:>10.5}%\n", naming.name(*rule), share.hands);
    }
    format!(
        "Exact odds over all {} {outcomes}\n\n{}\nMean best score: {:.4}\n\n",
        odds.outcomes,
        aligned(&rows),
        odds.mean()
    )
}

fn chart(odds: &Odds) -> String {
    let mut bars = BTreeMap::new();
    for (score, share) in &odds.scores {
        *bars.entry(score / BAR_SCORES).or_insert(0) += share.ways;
    }
    let longest = bars.values().copied().max().unwrap_or(1);
    let (first, last) = (bars.keys().next(), bars.keys().last());
    let mut text = style::bold("best score  probability") + "\n";
    for bar in first.copied().unwrap_or(0)..=last.copied().unwrap_or(0) {
        let ways = bars.get(&bar).copied().unwrap_or(0);
        let scores = format!("{}-{}", bar * BAR_SCORES, (bar + 1) * BAR_SCORES - 1);
        let percent = 100.0 * odds.probability(ways);
        // Rounded up, so that even the rarest score gets a visible bar.
        let eighths = (8 * BAR_WIDTH * ways).div_ceil(longest) as usize;
        let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        let row = format!("{scores:>10}  {percent:>10.3}%  {}{tip}", "█".repeat(eighths / 8));
        text += row.trim_end();
        text += "\n";
    }
    text
}

fn json(source: Source, odds: &Odds) -> Vec<u8> {
    #[derive(Serialize)]
    struct Chance {
        hands: u32,
        ways: u64,
        probability: f64,
    }

    let chance =
        |&Share { hands, ways }| Chance { hands, ways, probability: odds.probability(ways) };
    let rules = odds.rules.iter().map(|(rule, share)| (rule.name(), chance(share)));
    let scores = odds.scores.iter().map(|(score, share)| (score, chance(share)));
    RecordFormat::Json.line(|record| {
        record.json_only("source", source);
        record.cell("outcomes", odds.outcomes);
        record.cell("mean", odds.mean());
        record.json_only("rules", Object(rules.collect()));
        record.json_only("scores", Object(scores.collect()));
    })
}
