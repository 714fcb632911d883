//! The few styles that reports use. Whoever prints or saves the text drops them if unwanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub fn bold(text: impl Display) -> String {
    paint(Style::new().bold(), text)
}

pub fn dim(text: impl Display) -> String {
    paint(Style::new().dimmed(), text)
}

/// Green for good, red for bad.
pub fn verdict(good: bool, text: impl Display) -> String {
    paint(if good { AnsiColor::Green } else { AnsiColor::Red }.on_default(), text)
}

/// Yellow, for what is allowed but could be better.
pub fn caution(text: impl Display) -> String {
    paint(AnsiColor::Yellow.on_default(), text)
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}
