//! `yumyum rules`: the rules on one screen, from the code that scores them.

use anyhow::{Result, bail};

use crate::{
    cli::{Status, output, style},
    yumyum::{
        Hand, Rule,
        formulas::{formula, needs},
        naming::Naming,
        rules::{TRIPLE_ORDER, TripleOrder},
    },
};

/// Print what each rule needs and scores, with an example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum rules
  yumyum rules sum-3
  yumyum rules --rule-name tim-tam")]
pub struct Arguments {
    /// Print only these rules or families, such as sum-3 or match
    #[arg(value_name = "RULE")]
    names: Vec<String>,
}

pub fn run(Arguments { names }: &Arguments, naming: &Naming) -> Result<Status> {
    if Hand::parse_unsorted(&names.join(" ")).is_ok() {
        bail!("that is a hand, and no rule; to see its plays, use `yumyum explain`");
    }
    let mut named = Vec::new();
    for name in names {
        named.extend(naming.rule_or_family(name)?);
    }
    let is_shown = |rule: &Rule| names.is_empty() || named.contains(rule);
    let shown = Vec::from_iter(Rule::ALL.into_iter().filter(is_shown));
    output::print_styled(&naming.rename(&screen(&shown)))?;
    Ok(Status::Success)
}

pub fn screen(rules: &[Rule]) -> String {
    let row =
        |needs: &str, score: &str, example: &str| format!("{needs:<20} {score:<16}  {example}");
    let mut text = style::bold(row("needs", "scores", "example")) + "\n";
    for &rule in rules {
        let won = Vec::from_iter(Hand::all().map(Hand::answer).filter(|best| best.rule() == rule));
        // The middle one of the hands that the rule wins is more typical than the first.
        let example = won.get(won.len() / 2).map_or("", |answer| answer.as_str());
        text += &(row(&needs(rule), &formula(rule), example) + "\n");
    }
    text += "\nA play uses each die at most once, and writes addends from the smallest up.\n";
    if rules.contains(&Rule::YumYum) {
        text += match TRIPLE_ORDER {
            TripleOrder::Either => "Either triple may come first",
            TripleOrder::SmallestDieFirst => "The triple with the smallest die comes first",
        };
        text += " in a yum-yum.\n";
    }
    text + "The highest score is best, and then the play that is first alphabetically.\n"
}
