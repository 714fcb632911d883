//! The `--source` option of `play` and `stats`.

use bestplay::yumyum::odds::Source;

#[derive(Clone, Copy, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceName {
    /// Six nine-sided dice
    Dice,
    /// Six tiles from a bag of 54, six of each value
    Bag,
}

impl From<SourceName> for Source {
    fn from(name: SourceName) -> Self {
        match name {
            SourceName::Dice => Self::Dice,
            SourceName::Bag => Self::Bag,
        }
    }
}
