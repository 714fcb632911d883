//! `yumyum table`: all the answers.

use super::rows;
use crate::{cli::format::Format, yumyum::Hand};

/// Print all 3003 hands with their answers
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum table | grep yum-yum
  yumyum table --format csv > yumyum.csv")]
pub struct Arguments {
    /// How to write the rows; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
}

pub fn all_rows(&Arguments { format }: &Arguments) -> Vec<u8> {
    let mut table = rows::header(format);
    for hand in Hand::all() {
        if format == Format::Text {
            table.extend(format!("{hand}\t").bytes());
        }
        table.extend(rows::answered(format, hand));
    }
    table
}
