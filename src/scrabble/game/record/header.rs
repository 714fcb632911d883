//! Begins the record of a new game.

use crate::{
    scrabble::{
        TileSet,
        board::BoardError,
        game::{Game, file::FileBytes},
    },
    sheet::is_padding,
    text::printable,
};

impl Game {
    /// A game that has not begun, whose file is a GCG record.
    ///
    /// # Errors
    /// If a name is empty or has a control character, or if the two cannot be told apart.
    pub fn new(tiles: TileSet, names: [&str; 2]) -> Result<Self, BoardError> {
        let names = names.map(str::trim);
        let is_not_for_nickname = |c: char| is_padding(c) || matches!(c, ':' | '#' | '>');
        let nicknames = names.map(|name| name.replace(is_not_for_nickname, "_"));
        if let Some(name) =
            names.iter().find(|name| name.is_empty() || name.contains(char::is_control))
        {
            return Err(BoardError::Move(format!("\"{}\" cannot be a name", printable(name))));
        } else if nicknames[0].to_lowercase() == nicknames[1].to_lowercase() {
            return Err(BoardError::Move("the two players need different names".to_owned()));
        }
        let mut header = "#character-encoding UTF-8\n".to_owned();
        match tiles.name() {
            Some("english") => {}
            name => header += &format!("#tile-distribution {}\n", name.unwrap_or("custom")),
        }
        for (number, (nickname, name)) in (1..).zip(nicknames.iter().zip(names)) {
            header += &format!("#player{number} {nickname} {name}\n");
        }
        Self::of(FileBytes(header.into_bytes()), Some(tiles), false)
    }
}
