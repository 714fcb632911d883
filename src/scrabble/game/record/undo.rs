//! Takes lines out of the file again.

use super::withdrawn;
use crate::scrabble::{
    board::BoardError,
    game::{
        Game, GameTurn,
        file::{GameText, is_about_rack},
    },
};

impl Game {
    /// Takes back the last turn, or only its challenge if it has one, and returns the turn. The
    /// points and racks that the file gives after it go too, but its notes and remarks stay.
    ///
    /// # Errors
    /// If the file could not be read without those lines.
    pub fn undo(&mut self) -> Result<Option<GameTurn>, BoardError> {
        let Some(turn) = self.turns().last().cloned() else { return Ok(None) };
        let first = turn.challenge_line.unwrap_or(turn.line);
        let file = self.text()?;
        let racks = file.lines().filter(|(_, line)| is_about_rack(line)).map(|(number, _)| number);
        let points = self.replay.points_lines.iter().chain(&self.replay.rack_points_lines).copied();
        let later = racks.chain(points).filter(|&line| line > first);
        let ending = withdrawn::lines_after(&file, first);
        let removed = Vec::from_iter(later.chain(first..=first + ending.len()));
        let source =
            self.without(&self.source, &removed)?.with_lines_at(first, &ending, self.is_record);
        let (count, grid) = match &turn.played {
            Some(played) if turn.is_challenged_off => {
                (self.turns().len(), self.board.after(played)?.grid()?)
            }
            _ => (self.turns().len() - 1, *turn.before),
        };
        let next = self.reread(source.with_lines(&self.lost_name(&turn, &file), true))?;
        self.change_to(next, count, grid)?;
        Ok(Some(turn))
    }

    /// A `#player` line to add when `turn` is undone, if no other line of the record has its
    /// player's nickname.
    fn lost_name(&self, turn: &GameTurn, file: &GameText) -> Vec<String> {
        let (number, name) = (turn.player + 1, &self.players[turn.player].name);
        let pragma = format!("#player{number}");
        let is_kept = !self.is_record
            || *name == pragma[1..]
            || turn.is_challenged_off
            || file.lines().any(|(_, line)| line.starts_with(&pragma))
            || self.turns().iter().filter(|other| other.player == turn.player).count() > 1;
        if is_kept { Vec::new() } else { vec![format!("{pragma} {name} {name}")] }
    }
}
