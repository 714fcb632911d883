//! Adds turns to a game's file in the form that the file has, and takes them out again.
//!
//! Quackle and macondo read what is added to a GCG record. Both need a rack of unplayed tiles in
//! every event, and both take a dot for a tile that is already down.

mod challenge;
mod ending;
mod header;
mod points;
mod remark;
mod turns;
mod undo;
mod withdrawn;

#[cfg(feature = "cli")]
pub use remark::remark_of;

use super::{
    Game,
    file::{FileBytes, GameText},
};
use crate::scrabble::board::{BoardError, Grid};

impl Game {
    /// Takes on the `next` game, if its file reads back with the turns and the board that were
    /// meant. A file with an odd line may not, and must then stay as it is.
    fn change_to(&mut self, next: Self, turns: usize, grid: Grid) -> Result<(), BoardError> {
        if (next.turns().len(), *next.replay.grid) != (turns, grid) {
            return Err(would_not_read_back());
        }
        *self = next;
        Ok(())
    }

    /// The line for what a player does. The `rack` may be empty.
    fn line(&self, seat: usize, rack: &[u8], deed: &str, points: i64) -> String {
        let (name, rack) = (&self.players[seat].name, self.written_rack(rack));
        if self.is_record {
            let total = self.replay.seats[seat].score + points;
            return format!(">{name}: {rack} {deed} +{points} {total}");
        }
        // The points of a move settle which of its letters are blanks.
        let is_move = deed.contains(' ');
        let deed = if is_move { format!("{deed} {points}") } else { deed.to_owned() };
        if !rack.is_empty() {
            format!("{name}: {rack} {deed}")
        } else if self.replay.seats[seat].name.is_some() {
            format!("{name}: {deed}")
        } else {
            deed
        }
    }

    fn written_rack(&self, tiles: &[u8]) -> String {
        self.tiles().alphabet.decode_apart(tiles, "?")
    }

    fn with_lines(&self, lines: &[String]) -> Result<Self, BoardError> {
        self.reread(self.source.with_lines(lines, self.is_record))
    }

    fn text(&self) -> Result<GameText, BoardError> {
        GameText::new(&self.source, Some(self.tiles().clone()))
    }

    fn reread(&self, source: FileBytes) -> Result<Self, BoardError> {
        Self::of(source, Some(self.tiles().clone()), self.board.lower_case_is_blank())
    }
}

fn would_not_read_back() -> BoardError {
    BoardError::Move("the file would not read back with that change; make it by hand".to_owned())
}
