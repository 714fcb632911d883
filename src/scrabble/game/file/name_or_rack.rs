//! Tells whether the last word before a typed turn is a rack, or the end of a name.
//!
//! It is the rack if it holds the turn's tiles. But `ann` holds those of `9E AN`, so a word that
//! the game elsewhere shows to be a player is always that player.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::{
    entry::{Deed, GameEntry},
    typed::{bare_name, is_capital_rack},
};
use crate::scrabble::{
    TileSet,
    board::Grid,
    rules::{
        packed_rack::FULL_RACK,
        tile::{BLANK, without},
    },
    tile_set::Alphabet,
};

/// What an entry's own tiles show of its last word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    HoldsTiles,
    /// It lacks one of the tiles, or it cannot be a rack at all.
    LacksTiles,
    /// The entry shows no tiles, as a pass does not.
    Untested {
        is_full_rack: bool,
    },
}

/// Moves each rack out of the name of its entry. The `entries` are played from `grid` on, and the
/// game is known to have these `players`.
pub fn find_racks<'a>(
    entries: &mut [&mut GameEntry<'_>],
    grid: Grid,
    tiles: &TileSet,
    players: impl Iterator<Item = &'a str>,
) {
    if entries.iter().all(|entry| entry.possible_rack.is_none()) {
        return;
    }
    let words = test_words(entries, grid, tiles);
    let mut players: HashSet<_> = players.map(name_key).collect();
    let mut has_lone_racks = false;
    for (entry, word) in entries.iter().zip(&words) {
        let sure_name = match word {
            Word::LacksTiles => entry.player.as_deref(),
            _ => name_before_rack(entry),
        };
        players.extend(sure_name.map(name_key));
    }
    let is_player = |name: Option<&str>| name.is_some_and(|it| players.contains(&name_key(it)));
    for (entry, word) in entries.iter_mut().zip(words) {
        let Some(rack) = entry.possible_rack else { continue };
        let name = name_before_rack(entry);
        // Capitals after a player's name are their rack, even if it has a slip.
        let follows_player = is_player(name) && is_capital_rack(rack) && rack.len() > 1;
        let may_be_rack = match word {
            Word::HoldsTiles => true,
            Word::LacksTiles => false,
            Word::Untested { is_full_rack } => is_full_rack || has_lone_racks && name.is_none(),
        };
        if follows_player || may_be_rack && !is_player(entry.player.as_deref()) {
            has_lone_racks |= name.is_none();
            (entry.player, entry.rack) = (name.map(str::to_owned), rack);
        }
        entry.possible_rack = None;
    }
}

/// What all spellings of one name share. They may differ in case and in how an accent is stored,
/// and a record's nickname has `_` for each space.
pub fn name_key(name: &str) -> String {
    String::from_iter(name.nfkc()).to_lowercase().replace(' ', "_")
}

/// The name that an entry has if its possible rack is one.
pub(super) fn name_before_rack<'a>(entry: &'a GameEntry<'_>) -> Option<&'a str> {
    bare_name(entry.player.as_ref()?.strip_suffix(entry.possible_rack.unwrap_or_default())?)
}

/// Lays each move, to see which of its tiles are new. Blanks make no difference to that. A move
/// that cannot be laid shows nothing, and is left for the replay to refuse.
fn test_words(entries: &[&mut GameEntry<'_>], mut grid: Grid, tiles: &TileSet) -> Vec<Word> {
    let (mut words, mut before_move) = (Vec::new(), grid);
    for entry in entries {
        let mut taken = None;
        match &entry.deed {
            Deed::Move(written) => {
                if let Ok(scored) = grid.score(&written.in_capitals(), tiles) {
                    (before_move, grid, taken) = (grid, scored.after, Some(scored.from_rack));
                }
            }
            Deed::Exchange(written) => taken = tiles_of(written, &tiles.alphabet),
            Deed::ChallengedOff => grid = before_move,
            _ => {}
        }
        let rack = entry.possible_rack.and_then(|word| tiles_of(word, &tiles.alphabet));
        words.push(match (rack, taken) {
            (Some(rack), Some(taken)) if holds(&rack, &taken) => Word::HoldsTiles,
            (Some(rack), None) => {
                Word::Untested { is_full_rack: rack.len() == FULL_RACK || rack.contains(&BLANK) }
            }
            _ => Word::LacksTiles,
        });
    }
    words
}

fn tiles_of(word: &str, alphabet: &Alphabet) -> Option<Vec<u8>> {
    let rack = alphabet.rack(word).ok().filter(|rack| rack.len() <= FULL_RACK)?;
    Some(rack.tiles().to_vec())
}

/// Whether the blanks that are left on `rack` make up for the `taken` tiles that it lacks.
fn holds(rack: &[u8], taken: &[u8]) -> bool {
    let spare_blanks = without(rack, taken).iter().filter(|&&tile| tile == BLANK).count();
    without(taken, rack).len() <= spare_blanks
}
