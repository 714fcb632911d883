//! Begins the record of a new game.

use crate::{
    scrabble::{
        TileSet,
        board::BoardError,
        game::{
            Game,
            file::{FileBytes, GameText},
        },
    },
    sheet::is_padding,
    text::printable,
};

impl Game {
    /// A game that has not begun, whose file is a GCG record.
    ///
    /// # Errors
    /// If a name is empty or has a control character, if a record could not hold it, or if the two
    /// cannot be told apart.
    pub fn new(tiles: TileSet, names: [&str; 2]) -> Result<Self, BoardError> {
        let names = names.map(str::trim);
        let is_not_for_nickname = |c: char| is_padding(c) || matches!(c, ':' | '#' | '>');
        let nicknames = names.map(|name| name.replace(is_not_for_nickname, "_"));
        let is_unusable = |(name, nickname): &(&&str, &String)| {
            name.is_empty() || name.contains(char::is_control) || !reads_back(nickname)
        };
        if let Some((name, _)) = names.iter().zip(&nicknames).find(is_unusable) {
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

/// Whether a move by `nickname` can be read. One by `+1` cannot, since that looks like points.
fn reads_back(nickname: &str) -> bool {
    let event = FileBytes(format!(">{nickname}: AT 8H AT +4 4\n").into_bytes());
    GameText::new(&event, None).is_ok_and(|file| file.parts(false).is_ok())
}
