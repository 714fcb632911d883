//! `yumyum batch`: an answer for each line.

use std::{borrow::Cow, path::PathBuf};

use anyhow::Result;

use super::{
    rows,
    typed_hand::{self, Order},
};
use crate::{
    cli::{
        Status,
        format::Format,
        input::Input,
        stream::{Answerer, Stream},
    },
    sheet::{Header, stream::Notation},
    yumyum::{
        Hand,
        naming::Naming,
        reading::hand_file::{self, HandRowError},
    },
};

/// Answer a hand per line, from a file or a pipe
///
/// A sheet with a header is read by its column `hand`, or its columns d1 to d6. Blank rows,
/// # comments and titles are skipped. A bad hand keeps its place in the output, is explained on
/// stderr, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum batch rolls.csv
  yumyum batch --sort --format json < rolls.txt")]
pub struct Arguments {
    /// The file of hands; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How to write the answers; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    order: Order,
}

pub fn run(arguments: &Arguments, order: Order, naming: Naming) -> Result<Status> {
    let rows = rows::Cache::default();
    let batch = Batch { format: arguments.format, order: order.or(arguments.order), naming, rows };
    Stream::new(batch).answer_file(Input::open(&arguments.file)?)
}

#[derive(Default)]
pub struct Batch {
    format: Format,
    order: Order,
    naming: Naming,
    rows: rows::Cache,
}

impl Notation for Batch {
    type Item = Hand;
    type Error = HandRowError;

    const NOUN: &str = "hand";

    const IS_UNMISTAKABLE: bool = true;

    #[inline]
    fn plain(&self, row: &str) -> Option<Hand> {
        hand_file::plain_hand(row.as_bytes())
    }

    fn parse(&self, row: &str, title: &str) -> Result<Hand, HandRowError> {
        hand_file::parse(row, title, |dice| self.order.parse(dice))
    }

    fn columns(names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        hand_file::columns(names)
    }

    fn check_cells(header: &Header, row: &str) -> Result<(), HandRowError> {
        hand_file::check_dice_columns(header, row)
    }

    fn is_title(row: &str) -> bool {
        !hand_file::resembles_hand(row)
    }

    fn is_mistyped(row: &str) -> bool {
        hand_file::is_surely_dice(row)
    }
}

impl Answerer for Batch {
    fn header(&self) -> Vec<u8> {
        rows::header(self.format)
    }

    fn answer(&mut self, hands: &[Hand], out: &mut Vec<u8>) -> bool {
        for &hand in hands {
            let row = || self.naming.rename_rows(rows::answered(self.format, hand));
            self.rows.append(out, hand, row);
        }
        true
    }

    fn explain(&self, error: &HandRowError) -> String {
        match error {
            HandRowError::Dice(error) => typed_hand::cause(error),
            _ => error.to_string(),
        }
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        rows::invalid(self.format, typed, cause)
    }
}
