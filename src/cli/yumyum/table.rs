//! `yumyum table`: all the answers.

use anyhow::Result;

use super::shared::{naming::Naming, rows};
use crate::{
    cli::{Status, format::Format, output},
    yumyum::Hand,
};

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

pub fn run(&Arguments { format }: &Arguments, naming: &Naming) -> Result<Status> {
    let mut table = rows::header(format);
    for hand in Hand::all() {
        if format == Format::Text {
            table.extend(format!("{hand}\t").bytes());
        }
        table.extend(rows::answered(format, hand, naming));
    }
    output::print(&table)?;
    Ok(Status::Success)
}
