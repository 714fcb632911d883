//! What the board asks of a word: letters to go through, and a pattern to fit.

use anyhow::{Context, Result, anyhow, ensure};
use wildmatch::WildMatch;

use crate::{
    scrabble::{
        TileSet,
        rules::{Laid, Position, tile::LOWER},
    },
    text::excerpt,
};

#[derive(clap::Args)]
pub struct BoardOptions {
    /// Play through these letters on the board, such as G, ING or G??E, where ? is an empty square
    #[arg(long, value_name = "RUN")]
    through: Option<String>,
    /// Play only whole words like this: ? is any letter, and * is any run of letters
    #[arg(long)]
    pattern: Option<String>,
}

/// The same in tiles.
pub struct Board {
    run: Vec<u8>,
    pattern: Option<WildMatch>,
}

impl BoardOptions {
    pub fn in_tiles(&self, tiles: &TileSet) -> Result<Board> {
        let run = self.through.as_ref().map(|run| {
            tiles.alphabet.run(run.trim()).with_context(|| format!("--through {}", excerpt(run)))
        });
        let pattern = self.pattern.as_ref().map(|text| {
            let advice = "a pattern holds letters, ? for any letter and * for any run";
            ensure!(!text.is_empty(), advice);
            let pieces = text.split('*').map(|piece| tiles.alphabet.squares(piece));
            let pieces =
                pieces.collect::<Result<Vec<_>, _>>().map_err(|e| anyhow!("{e}; {advice}"))?;
            Ok(WildMatch::new(&as_chars(&pieces.join(&b'*'))))
        });
        Ok(Board { run: run.transpose()?.unwrap_or_default(), pattern: pattern.transpose()? })
    }
}

impl Board {
    pub const fn is_empty(&self) -> bool {
        self.run.is_empty() && self.pattern.is_none()
    }

    pub fn with<'a>(&'a self, rack: &'a [u8]) -> Position<'a> {
        Position { rack, run: &self.run }
    }

    pub fn allows(&self, word: &Laid) -> bool {
        self.pattern.as_ref().is_none_or(|pattern| pattern.matches(&as_chars(word.tiles())))
    }
}

/// One character for each tile, so that `?` matches a whole CH.
fn as_chars(tiles: &[u8]) -> String {
    tiles.iter().map(|tile| char::from(tile & !LOWER)).collect()
}
