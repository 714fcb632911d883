//! The values of `--source`, for `play` and `stats`.

use clap::{ValueEnum, builder::PossibleValue};

use crate::yumyum::odds::Source;

impl ValueEnum for Source {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dice, Self::Bag]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Dice => PossibleValue::new("dice").help("Six nine-sided dice"),
            Self::Bag => {
                PossibleValue::new("bag").help("Six tiles from a bag of 54, six of each value")
            }
        })
    }
}
