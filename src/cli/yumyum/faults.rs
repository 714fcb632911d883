//! What `diff` and `check` have in common: the rule's name, and how a wrong answer is shown.

use crate::{
    cli::{
        style,
        yumyum::{diagnosis::Cause, naming::Naming},
    },
    text::quoted,
};

#[derive(clap::Args)]
pub struct RuleName {
    /// What the yum-yum rule is called in your year of the course
    #[arg(long = "rule-name", value_name = "NAME", default_value = "yum-yum")]
    pub naming: Naming,
}

/// A cause, how often it was met, and what it means.
pub fn cause_heading(cause: Cause, how_often: &str) -> String {
    format!("{} ({how_often}): {}\n", style::verdict(false, cause.name()), cause.meaning())
}

/// Two aligned lines. `actual` has been quoted already, as it may be only part of the output.
pub fn expected_and_actual(expected: &str, actual: &str) -> String {
    format!("  expected  {}\n  actual    {actual}\n", quoted(expected.as_bytes()))
}
