//! `scrabble list`: the words, as they were read.

use anyhow::Result;

use super::options::dictionary::DictionaryOptions;
use crate::cli::{Status, output};

/// Print the words of the list, in upper case and in order
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble list --dict club.csv --column 2
  scrabble list --with-count > dictionary.txt")]
pub struct Arguments {
    /// Put their number first, as in the original program's dictionary
    #[arg(long)]
    with_count: bool,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

pub fn run(Arguments { with_count, dictionary }: &Arguments) -> Result<Status> {
    let list = dictionary.load(&dictionary.tiles()?)?;
    let mut text = if *with_count { format!("{}\n", list.len()) } else { String::new() };
    for word in list.words() {
        text.extend([word.as_ref(), "\n"]);
    }
    output::print(text.as_bytes())?;
    Ok(Status::Success)
}
