//! What `best` and `words` are asked, apart from the racks.

use std::num::NonZeroUsize;

use super::{board::BoardOptions, dictionary::Dictionary, rows::RowOptions};
use crate::cli::usage::at_least_one;

#[derive(clap::Args)]
pub struct Question {
    /// List the best N words of one rack
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    pub top: Option<NonZeroUsize>,
    #[command(flatten)]
    pub rows: RowOptions,
    #[command(flatten)]
    pub board: BoardOptions,
    #[command(flatten)]
    pub dictionary: Dictionary,
}
