//! Reads a game's file: a starting position, which may be a grid, CGP or nothing, and then turns,
//! which may be typed or be the events of a GCG record.
//!
//! Nothing is guessed. The first line that says anything tells how the game starts, and a line
//! that fits nowhere is an error.

mod body;
mod cgp;
mod columns;
mod declared;
mod entry;
mod fault;
mod grid;
mod name_or_rack;
mod notes;
mod rack;
mod rows;
mod source;
mod turn_sheet;
mod typed;

use encoding_rs::WINDOWS_1252;

pub use body::{Body, BodyItem, UNKNOWN_RACK, is_about_rack};
pub use entry::{Deed, GameEntry};
pub use fault::LineFault;
pub use name_or_rack::{find_racks, name_key};
pub use notes::Notes;
pub use rack::rack_tiles;
pub use source::FileBytes;
#[cfg(feature = "cli")]
pub use typed::is_points;

use crate::{
    scrabble::{
        TileSet,
        board::{BoardError, Grid},
        tile_set::Alphabet,
    },
    sheet::{is_filler, is_padding, trim_padding},
};
use body::{joined_moves, player_of};
use declared::Declarations;
use rows::RowReader;
use turn_sheet::TurnSheet;

/// The number of a line, and its text.
type NumberedLine<'a> = (usize, &'a str);

/// A file's text, and the tiles that it is read with.
pub struct GameText {
    text: String,
    pub tiles: TileSet,
    /// The name of the word list that the game was played with.
    pub word_list: Option<String>,
    pub is_record: bool,
}

/// The position before the first turn. Racks and scores begin with the player to move.
pub struct Start<'a> {
    pub grid: Grid,
    pub racks: Vec<&'a str>,
    pub scores: Vec<i32>,
    pub scoreless_turns: usize,
}

impl Start<'_> {
    const fn of(grid: Grid) -> Self {
        Self { grid, racks: Vec::new(), scores: Vec::new(), scoreless_turns: 0 }
    }
}

/// The name of the set that a file implies without declaring it, as `#lexicon FRA20` does.
pub fn implied_tiles(source: &FileBytes) -> Option<String> {
    let text = source.text().ok()?;
    let lines = Vec::from_iter(numbered_lines(&text));
    Declarations::new(&lines, cgp_line(opening(&lines))).implied_tiles().map(str::to_owned)
}

impl GameText {
    /// Decodes `source`, and settles its tiles, which are those `given` if there are any.
    pub fn new(source: &FileBytes, given: Option<TileSet>) -> Result<Self, BoardError> {
        let text = source.text()?;
        let lines = Vec::from_iter(numbered_lines(&text));
        let declarations = Declarations::new(&lines, cgp_line(opening(&lines)));
        let tiles = declarations.tiles(given)?;
        let word_list = declarations.word_list().map(str::to_owned);
        let is_record = text.lines().any(is_of_record);
        // ISO 8859-1 cannot spell a game in Polish, so such a record is in an unknown code page.
        let is_latin = |_: &String| tiles.iter().all(|(tile, _)| !WINDOWS_1252.encode(tile).2);
        let text = source.latin_text().filter(is_latin).unwrap_or(text);
        Ok(Self { text, tiles, word_list, is_record })
    }

    pub fn lines(&self) -> impl Iterator<Item = NumberedLine<'_>> {
        numbered_lines(&self.text)
    }

    /// The starting position, and the lines that follow it.
    pub fn parts(&self, lower_case_is_blank: bool) -> Result<(Start<'_>, Body<'_>), BoardError> {
        let alphabet: &Alphabet = &self.tiles.alphabet;
        let reader = RowReader { alphabet, lower_case_is_blank };
        let mut lines = Vec::from_iter(self.lines());
        let mut joined = Vec::new();
        let sheet_after = |skipped| TurnSheet::find(&self.text, skipped, alphabet);
        let (start, sheet) = if let Some((number, line)) = cgp_line(opening(&lines)) {
            lines.remove(number - 1);
            let moves = joined_moves(line, alphabet).into_iter();
            joined.extend(moves.map(|written| (number, BodyItem::Joined(written))));
            (reader.cgp(number, line)?, sheet_after(number))
        } else {
            match reader.grid(opening(&lines)) {
                Ok(Some((grid, length))) => {
                    lines.retain(|&(number, line)| number > length || pragma(line).is_some());
                    // A header is no row, so the lines of the grid may have ended in one.
                    let last_row = self
                        .lines()
                        .take(length)
                        .filter(|(_, line)| !is_filler(line) && !columns::is_header(line))
                        .last();
                    (Start::of(grid), sheet_after(last_row.map_or(0, |(number, _)| number)))
                }
                Ok(None) => (Start::of(Grid::EMPTY), sheet_after(0)),
                // The titles and the rows of a sheet of turns are no grid.
                Err(error) => {
                    let sheet =
                        sheet_after(0).filter(|sheet| sheet.begins_with_turn(&lines, alphabet));
                    (Start::of(Grid::EMPTY), Some(sheet.ok_or(error)?))
                }
            }
        };
        let mut body = body::read(&lines, sheet.as_ref(), self.is_record, alphabet)?;
        body.items.splice(..0, joined);
        body.find_racks(start.grid, &self.tiles);
        Ok((start, body))
    }
}

/// A first line such as `sep=;`, which is only for Excel, counts as empty.
fn numbered_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> {
    let is_for_excel =
        |number, line: &str| number == 1 && line.trim_matches('"').starts_with("sep=");
    (1..)
        .zip(text.lines())
        .map(move |(number, line)| (number, if is_for_excel(number, line) { "" } else { line }))
}

/// Whether `line` shows its file to be a GCG record: it is an event, or names a player.
fn is_of_record(line: &str) -> bool {
    let names_player = pragma(line).is_some_and(|(name, _)| player_of(name, "player").is_some());
    names_player || line.trim_start_matches(is_padding).starts_with('>')
}

/// The name and the value in a line such as `#lexicon CSW21`.
fn pragma(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches('"').strip_prefix('#')?;
    let (name, value) = line.split_once(is_padding).unwrap_or((line, ""));
    name.starts_with(|c: char| c.is_ascii_lowercase()).then(|| (name, trim_padding(value)))
}

/// The lines in which a starting position may be: those before a record's first event or note.
fn opening<'a, 'b>(lines: &'b [NumberedLine<'a>]) -> &'b [NumberedLine<'a>] {
    let is_record = lines.iter().any(|(_, line)| is_of_record(line));
    let ends_it = |&(_, line): &NumberedLine<'_>| {
        let line = line.trim_start_matches(is_padding);
        line.starts_with('>') || is_record && line.starts_with("#note")
    };
    &lines[..lines.iter().position(ends_it).unwrap_or(lines.len())]
}

fn cgp_line<'a>(lines: &[NumberedLine<'a>]) -> Option<NumberedLine<'a>> {
    lines.iter().copied().find(|(_, line)| !is_filler(line)).filter(|(_, line)| cgp::is_cgp(line))
}
