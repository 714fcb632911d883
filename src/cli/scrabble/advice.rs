//! What the commands add to the library's errors and answers: the option or the spelling that a
//! player may have missed.

use crate::{
    cli,
    scrabble::{BoardError, Lexicon, RackError, TileSet, Turn, TurnError},
};

pub const OTHER_LANGUAGE: &str = "; for another language, use --tiles";

/// Whether these tiles are the letters of English, whatever they are worth.
pub fn spells_english(tiles: &TileSet) -> bool {
    Lexicon::built_in(tiles.clone()).is_some()
}

/// Why some text is not a rack of these tiles, and what to do about it.
pub fn rack_fault(error: &TurnError, tiles: &TileSet) -> String {
    let advice = on_letter(error, tiles);
    match error {
        TurnError::NotATile(c) if spells_english(tiles) => {
            format!("{}{advice}", RackError::NotATile(*c))
        }
        _ => format!("{error}{advice}"),
    }
}

/// Why a board or a move was refused, and any option that would settle the matter.
pub fn board_fault(error: &BoardError) -> String {
    match error {
        BoardError::Ambiguous(..) => format!("{error}; --blanks takes all lower case as blanks"),
        _ => error.to_string(),
    }
}

/// The advice to add to an error about a character that is not a tile. Other errors get none.
pub fn on_letter(error: &TurnError, tiles: &TileSet) -> String {
    let letter = match *error {
        TurnError::NotATile(letter) => letter,
        TurnError::Brackets if spells_english(tiles) => return OTHER_LANGUAGE.to_owned(),
        _ => return String::new(),
    };
    if let Some(tile) = long_tiles(tiles).find(|tile| tile.contains(letter)) {
        format!("; it is part of the tile [{tile}]")
    } else if letter.is_alphabetic() && spells_english(tiles) {
        OTHER_LANGUAGE.to_owned()
    } else {
        String::new()
    }
}

/// The tiles of several letters, such as Spanish CH.
fn long_tiles(tiles: &TileSet) -> impl Iterator<Item = &str> {
    tiles.iter().map(|(tile, _value)| tile).filter(|tile| tile.chars().count() > 1)
}

/// The notes about racks and their answers. Each is given at most once, however many racks come.
pub struct RackNotes {
    /// The tiles of several letters that have had no note yet.
    long_tiles: Vec<String>,
    has_noted_one_letter: bool,
    /// Whether `--bingo` was given, and the note on racks of over seven tiles is still to come.
    may_note_bonus: bool,
}

impl RackNotes {
    pub fn new(tiles: &TileSet, wants_bonus: bool) -> Self {
        Self {
            long_tiles: long_tiles(tiles).map(Into::into).collect(),
            has_noted_one_letter: false,
            may_note_bonus: wants_bonus,
        }
    }

    pub fn on_racks(&mut self, turns: &[Turn<'_>]) {
        self.on_loose_letters(turns);
        if self.may_note_bonus
            && let Some(turn) = turns.iter().find(|turn| turn.tile_count() > 7)
        {
            self.may_note_bonus = false;
            let (rack, tiles) = (turn.rack(), turn.tile_count());
            cli::complain(format_args!(
                "note: the bonus of --bingo is for racks of seven tiles, and {rack} has {tiles}"
            ));
        }
    }

    /// Says how to type a tile such as `[CH]`, if a rack has its letters as separate tiles.
    fn on_loose_letters(&mut self, turns: &[Turn<'_>]) {
        self.long_tiles.retain(|tile| {
            let Some(rack) = turns.iter().map(Turn::rack).find(|rack| lies_loose(tile, rack))
            else {
                return true;
            };
            cli::complain(format_args!(
                "note: in {rack}, the letters of {tile} are separate tiles, which cannot spell it; \
                 for the tile {tile}, type [{tile}]"
            ));
            false
        });
    }

    /// Says that a word of one tile, which has just been given as an answer, is no legal play.
    pub fn on_one_letter_word(&mut self) {
        if !std::mem::replace(&mut self.has_noted_one_letter, true) {
            cli::complain(
                "note: the list has words of one letter, which no game allows; \
                 --pattern '??*' leaves them out",
            );
        }
    }
}

/// Whether `rack` has every letter of `tile` outside brackets.
fn lies_loose(tile: &str, rack: &str) -> bool {
    let loose: String = rack.split(['[', ']']).step_by(2).collect();
    tile.chars().all(|letter| loose.matches(letter).count() >= tile.matches(letter).count())
}
