//! The word list and the tiles that a game remembers in its file.
//!
//! An option that is typed comes first, then what the game remembers, and then a variable.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{
    dictionary::{DictionaryOptions, built_in_set},
    kept_path,
};
use crate::{
    scrabble::{Game, TileSet},
    text::excerpt,
};

/// The options as a game's file has them. Each path is as [`kept_path`] writes it.
#[derive(Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Remembered {
    #[serde(skip_serializing_if = "Option::is_none")]
    dict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    keep_capitals: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<String>,
}

impl Remembered {
    pub fn read(game: &[u8]) -> Result<Self> {
        let Some(json) = Game::options_in(game) else { return Ok(Self::default()) };
        serde_json::from_str(&json).ok().with_context(|| {
            format!("its options are damaged: {}; mend or delete that line", excerpt(&json))
        })
    }

    /// What `game`, whose file is in `folder`, needs to be taken up again with these `options`.
    pub fn of(game: &Game, options: &DictionaryOptions, folder: &Path) -> Self {
        let dict = options.list_path().map(|list| kept_path::write(&list, folder));
        let file_gives_tiles =
            Game::read(game.bytes(), None).is_ok_and(|alone| alone.tiles() == game.tiles());
        // A list's name may imply other tiles than those that were chosen.
        let tiles = options.tiles_path().filter(|_| dict.is_some() || !file_gives_tiles);
        Self {
            column: dict.as_ref().and(options.column.as_ref()).map(ToString::to_string),
            keep_capitals: dict.is_some() && options.keep_capitals,
            tiles: tiles.map(|set| match built_in_set(&set) {
                Some(_) => set.to_string_lossy().into_owned(),
                None => match kept_path::write(&set, folder) {
                    name if TileSet::named(&name).is_some() => format!("./{name}"),
                    path => path,
                },
            }),
            dict,
        }
    }

    /// One line of JSON. It is in ASCII, to suit a file in any encoding, and has no `>`, which
    /// would begin an event.
    pub fn to_json(&self) -> Result<String> {
        let escape = |unit: u16| match u8::try_from(unit) {
            Ok(byte @ b' '..=b'~') if byte != b'>' => char::from(byte).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        Ok(serde_json::to_string(self)?.encode_utf16().map(escape).collect())
    }

    /// The list and how it is read, for a message.
    pub fn list_in_words(&self) -> Option<String> {
        let column = self.column.as_ref().map(|column| format!(" --column {}", excerpt(column)));
        let capitals = if self.keep_capitals { " --keep-capitals" } else { "" };
        Some(format!("{}{}{capitals}", excerpt(self.dict.as_ref()?), column.unwrap_or_default()))
    }

    /// The `typed` options, with these for any that were not typed. A list that cannot be found is
    /// left out.
    pub fn fill_in(&self, typed: &DictionaryOptions, folder: &Path) -> Result<DictionaryOptions> {
        let mut options = typed.clone();
        if let (None, Some(list)) = (&typed.dict, self.find_list(folder)) {
            options.dict = Some(list);
            options.is_list_from_game = true;
            options.column = options.column.or_else(|| self.column.as_ref()?.parse().ok());
            options.keep_capitals |= self.keep_capitals;
        }
        if let (None, Some(set)) = (&typed.tiles, &self.tiles) {
            let built_in = TileSet::named(set).map(|_| set.into());
            let found = built_in.or_else(|| kept_path::find(set, folder)).with_context(|| {
                format!("its tiles, {}, cannot be found; give them with --tiles FILE", excerpt(set))
            })?;
            options.tiles = Some(found);
            // The cause would quote the file, which may be a private one.
            ensure!(
                options.tiles().is_ok(),
                "cannot use its tiles, {}; --tiles with them shows why",
                excerpt(set)
            );
        }
        Ok(options)
    }

    /// Whether `options` read the list that is remembered, and in the same way.
    pub fn is_list_of(&self, options: &DictionaryOptions, folder: &Path) -> bool {
        let list = options.list_path().map(|list| kept_path::whole(&list));
        list.is_some()
            && list == self.find_list(folder)
            && options.column.as_ref().map(ToString::to_string) == self.column
            && options.keep_capitals == self.keep_capitals
    }

    fn find_list(&self, folder: &Path) -> Option<PathBuf> {
        kept_path::find(self.dict.as_ref()?, folder)
    }
}
