//! Hands typed on the command line, and what to say about bad ones.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use anyhow::Result;

use crate::{
    cli::{self, Status, output},
    yumyum::{Hand, HandError, INVALID_INPUT, naming::Naming},
};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct Order {
    /// Accept dice in any order
    #[arg(long)]
    pub sort: bool,
}

impl Order {
    /// `--sort` counts before the name of a command as well as after it.
    pub const fn or(self, other: Self) -> Self {
        Self { sort: self.sort || other.sort }
    }

    pub fn parse(self, text: &str) -> Result<Hand, HandError> {
        if self.sort { Hand::parse_unsorted(text) } else { text.parse() }
    }
}

/// The arguments of a command that is about one hand.
#[derive(clap::Args)]
pub struct TypedHand {
    /// Six dice from 1 to 9, as `1 3 4 5 7 9`, `1,3,4,5,7,9` or `134579`
    #[arg(required = true, allow_negative_numbers = true)]
    pub hand: Vec<OsString>,
    #[command(flatten)]
    pub order: Order,
}

/// Prints `report` for the hand that `words` spell. For a bad hand, prints the invalid line and
/// says why on stderr.
pub fn report_on(
    words: &[OsString],
    order: Order,
    naming: &Naming,
    report: impl FnOnce(Hand) -> String,
) -> Result<Status> {
    match order.parse(&words.join(" ".as_ref()).to_string_lossy()) {
        Ok(hand) => {
            output::print_styled(&report(hand))?;
            Ok(Status::Success)
        }
        Err(error) => {
            output::print(format!("{INVALID_INPUT}\n").as_bytes())?;
            let advice = match (&error, words) {
                (HandError::NotANumber(_), [first, ..]) => other_command_for(first, naming),
                _ => None,
            };
            match advice {
                Some(advice) => cli::complain(format_args!("{error}; {advice}")),
                None => cli::complain(cause(&error)),
            }
            Ok(Status::Failure)
        }
    }
}

/// Advice for a word that stands where a hand belongs, if it is a rule, a program or a file.
pub fn other_command_for(word: &OsStr, naming: &Naming) -> Option<String> {
    if let Some(name) = word.to_str()
        && naming.rule_or_family(name).is_ok()
    {
        return Some(format!("to see that rule, use `yumyum rules {name}`"));
    }
    let path = Path::new(word);
    let has_extension =
        |wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
    let is_source = has_extension("c") || has_extension("py");
    let advice = if is_source || path.is_dir() {
        "to mark a program, use `yumyum check`"
    } else if path.exists() {
        "to mark a program, use `yumyum check`, and to answer a file of hands, `yumyum batch`"
    } else {
        return None;
    };
    Some(advice.to_owned())
}

/// The error, with the option that mends it if there is one.
pub fn cause(error: &HandError) -> String {
    match error {
        HandError::Unsorted(..) => format!("{error}; add --sort to accept any order"),
        _ => error.to_string(),
    }
}
