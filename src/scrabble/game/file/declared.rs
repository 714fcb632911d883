//! What a file declares about its game: the tiles, the board, the rules and the word list.

use super::{NumberedLine, cgp, fault::LineFault, pragma};
use crate::scrabble::{TileSet, board::BoardError, tile_set::fields};

/// The names that programs give to a board, and the built-in set that has that board.
const BOARDS: [(&str, &str); 5] = [
    ("CrosswordGame", "english"),
    ("standard", "english"),
    ("standard15", "english"),
    ("WordsWithFriends", "wwf"),
    ("wwf", "wwf"),
];

const PRAGMAS: [&str; 4] = ["lexicon", "tile-distribution", "board-layout", "game-type"];

/// MAGPIE writes these after a position, where CGP has opcodes.
const MAGPIE_OPTIONS: [&str; 3] = ["-lex", "-l1", "-ld"];

/// The line, the name and the value of each of the [`PRAGMAS`], each opcode of CGP and each of
/// [`MAGPIE_OPTIONS`].
pub struct Declarations<'a>(Vec<(usize, &'a str, &'a str)>);

impl<'a> Declarations<'a> {
    /// Finds the declarations in the pragmas of `lines`, and in the `position`, if there is one in
    /// CGP.
    pub fn new(lines: &[NumberedLine<'a>], position: Option<NumberedLine<'a>>) -> Self {
        let mut found = Vec::new();
        for &(number, line) in lines {
            let pragma =
                pragma(line).filter(|(name, value)| PRAGMAS.contains(name) && !value.is_empty());
            found.extend(pragma.map(|(name, value)| (number, name, value)));
        }
        if let Some((number, line)) = position {
            found.extend(cgp::opcodes(line).map(|(name, value)| (number, name, value)));
            let pairs = fields(line).zip(fields(line).skip(1));
            let options = pairs.filter(|(name, _)| MAGPIE_OPTIONS.contains(name));
            found.extend(options.map(|(name, value)| (number, name, value)));
        }
        Self(found)
    }

    fn values(&self, names: &[&str]) -> impl Iterator<Item = (usize, &'a str)> {
        let named = self.0.iter().filter(move |(_, name, _)| names.contains(name));
        named.map(|&(number, _, value)| (number, value))
    }

    pub fn word_list(&self) -> Option<&'a str> {
        self.values(&["lexicon", "lex", "-lex", "-l1"]).next().map(|(_, name)| name)
    }

    /// The name of the set that MAGPIE's option or the word list implies, if no set is declared.
    pub fn implied_tiles(&self) -> Option<&'a str> {
        if self.values(&["tile-distribution", "ld"]).next().is_some() {
            return None;
        }
        let option = self.values(&["-ld"]).next().map(|(_, name)| name);
        option.or_else(|| TileSet::name_for_list(self.word_list()?))
    }

    /// The tiles that were `given`, or else those that are declared, or else English ones. Fails
    /// if anything that is declared differs from what we would play with those.
    pub fn tiles(&self, given: Option<TileSet>) -> Result<TileSet, BoardError> {
        let mut tiles = given;
        for (number, name) in self.values(&["tile-distribution", "ld"]) {
            tiles = Some(declared_tiles(name, tiles).map_err(|fault| fault.on_line(number))?);
        }
        let tiles = tiles.unwrap_or_else(TileSet::english);
        for (number, name) in self.values(&["board-layout", "bdn"]) {
            check_board(name, &tiles).map_err(|fault| fault.on_line(number))?;
        }
        for (number, name) in self.values(&["game-type", "var"]) {
            if !name.eq_ignore_ascii_case("classic") {
                return Err(LineFault::OtherGame(name.to_owned()).on_line(number));
            }
        }
        for (number, bonus) in self.values(&["bb"]) {
            if bonus.parse() != Ok(tiles.bonus()) {
                let (declared, ours) = (bonus.to_owned(), tiles.bonus());
                return Err(LineFault::OtherBonus { declared, ours }.on_line(number));
            }
        }
        Ok(tiles)
    }
}

/// A set of the user's own may stand for a name that we do not know.
fn declared_tiles(name: &str, given: Option<TileSet>) -> Result<TileSet, LineFault> {
    match (TileSet::named(name), given) {
        (Some(declared), None) => Ok(declared),
        (Some(declared), Some(given)) if declared.iter().eq(given.iter()) => Ok(given),
        (Some(_), Some(_)) => Err(LineFault::OtherTiles(name.to_owned())),
        (None, Some(given)) if given.name().is_none() => Ok(given),
        (None, _) => Err(LineFault::UnknownTiles(name.to_owned())),
    }
}

/// A board of the user's own may stand for a name that we do not know.
fn check_board(name: &str, tiles: &TileSet) -> Result<(), LineFault> {
    let has_board_of = |set| TileSet::named(set).is_some_and(|set| set.layout() == tiles.layout());
    let is_ours = match BOARDS.iter().find(|(board, _)| board.eq_ignore_ascii_case(name)) {
        Some((_, set)) => has_board_of(set),
        None => !BOARDS.iter().any(|(_, set)| has_board_of(set)),
    };
    if is_ours { Ok(()) } else { Err(LineFault::OtherBoard(name.to_owned())) }
}
