//! What a game is played with, beyond what its file declares: the tiles that its list's name
//! implies, and the line in which `scrabble game` keeps its options.

use super::{
    Game,
    file::{self, FileBytes},
};
use crate::scrabble::{TileSet, board::BoardError};

impl Game {
    /// Reads a game, with the tiles that it implies if none are `given`. A file that only English
    /// tiles can make still has a board, so it is read with those.
    pub(super) fn with_implied_tiles(
        source: FileBytes,
        given: Option<TileSet>,
        has_blanks: bool,
    ) -> Result<Self, BoardError> {
        let implied = given.is_none().then(|| TileSet::named(&file::implied_tiles(&source)?));
        match implied.flatten() {
            Some(tiles) => Self::of(source.clone(), Some(tiles), has_blanks)
                .or_else(|error| Self::of(source, None, has_blanks).map_err(|_| error)),
            None => Self::of(source, given, has_blanks),
        }
    }
}

/// Begins the line of options. macondo refuses a pragma that it does not know, but every engine
/// takes any text as a description.
#[cfg(feature = "cli")]
const KEPT_WITH: &str = "#description Kept with options ";

#[cfg(feature = "cli")]
impl Game {
    /// The name of the set that the file implies, if the game does not have that set.
    pub(crate) fn missing_tiles(&self) -> Option<String> {
        let name = file::implied_tiles(&self.source)?;
        (TileSet::named(&name).as_ref() != Some(self.tiles())).then_some(name)
    }

    /// The options in a game's file. They are needed before the game can be read.
    pub(crate) fn options_in(bytes: &[u8]) -> Option<String> {
        let text = FileBytes(bytes.to_vec()).text().ok()?;
        text.lines().find_map(|line| line.strip_prefix(KEPT_WITH)).map(str::to_owned)
    }

    /// The same game, whose file has these `options` in place of any others. They must be ASCII.
    pub(crate) fn with_options(&self, options: &str) -> Result<Self, BoardError> {
        let (text, line) = (self.source.text()?, format!("{KEPT_WITH}{options}"));
        let are_old = Vec::from_iter(text.lines().map(|line| line.starts_with(KEPT_WITH)));
        let source = self.source.without_lines(|number| are_old.get(number - 1) == Some(&true));
        let source = if self.is_record {
            // Engines want the encoding first, and a description before any event.
            let place = if text.starts_with("#character-encoding") { 2 } else { 1 };
            source.with_lines_at(place, &[line], true)
        } else {
            source.with_lines(&[line], false)
        };
        Self::of(source, Some(self.tiles().clone()), self.board.lower_case_is_blank())
    }
}
