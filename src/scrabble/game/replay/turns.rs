//! Plays one turn of a file, and takes a move back after a challenge.

use std::{mem, sync::Arc};

use super::{Replay, racks::known_tiles};
use crate::scrabble::{
    Action, IdleTurn, IdleTurns,
    board::{BoardError, Grid, Scored},
    game::{
        file::{Deed, GameEntry, LineFault, rack_tiles},
        turn::GameTurn,
    },
    rules::tile::{BLANK, without},
};

/// What a challenge puts back, besides the board.
#[derive(Clone, Debug)]
pub struct BeforeMove {
    idle: IdleTurns,
    held: usize,
    rack: Vec<u8>,
    points: i64,
}

/// In which moves of a file a letter in lower case is always a blank.
#[derive(Clone, Copy)]
pub struct LowerCaseIsBlank {
    pub in_events: bool,
    pub in_typed_moves: bool,
}

impl Replay {
    /// Plays a move, an exchange or a pass, and returns the points that it adds.
    pub(super) fn add_turn(
        &mut self,
        line: usize,
        entry: &GameEntry<'_>,
        seat: usize,
        blanks: LowerCaseIsBlank,
    ) -> Result<i64, BoardError> {
        let written_rack = rack_tiles(entry.rack, &self.tiles.alphabet);
        let written = written_rack.as_deref().unwrap_or_default();
        let scored = match self.score(entry, written, blanks) {
            // A stored file must open even if a word that we take for its rack leaves a doubt.
            Err(error) if !entry.is_rack_marked && written.contains(&BLANK) => {
                self.notes.rack_set_aside(line, entry.rack);
                self.score(entry, &[], blanks).map_err(|_| error)?
            }
            scored => scored?,
        };
        let alphabet = &self.tiles.alphabet;
        let (action, taken) = match (&scored, &entry.deed) {
            (Some(scored), _) => (Action::Move(scored.played.clone()), scored.from_rack.clone()),
            (_, &Deed::Exchange(tiles)) => (
                Action::Exchange(tiles.to_owned()),
                rack_tiles(tiles, alphabet).unwrap_or_default(),
            ),
            _ => (Action::Pass, Vec::new()),
        };
        let is_given = !written.is_empty() || self.seats[seat].is_declared;
        let given = if written.is_empty() {
            self.rack_of(seat).unwrap_or_default()
        } else {
            written.to_vec()
        };
        let lacking = if is_given { without(&taken, &given) } else { Vec::new() };
        let rack = known_tiles(&given, &taken);
        let held = self.seats[seat].held;
        let is_exchange = matches!(action, Action::Exchange(_));
        let size_fault = scored.as_ref().and_then(|scored| scored.check_size().err());
        self.turns.push(GameTurn {
            player: seat,
            rack: alphabet.decode_apart(&rack, "?"),
            played: scored.as_ref().map(|scored| scored.played.clone()),
            is_exchange,
            is_challenged_off: false,
            action,
            line,
            challenge_line: None,
            before: Arc::clone(&self.grid),
            gained: self.gained_by(seat),
            standing: self.standing_of(seat),
            is_rack_partial: rack.len() < held,
            recorded_points: entry.points,
            lacking: alphabet.decode_apart(&lacking, "?"),
            wrong_total: None,
            rack_fault: written_rack.err(),
            fault: size_fault.map(LineFault::from),
        });
        // The file's own points stand, since they are what the players agreed on.
        let ours = scored.as_ref().map_or(0, |scored| scored.played.points().into());
        let can_score = entry.is_event || scored.is_some();
        let points = entry.points.filter(|_| can_score).map_or(ours, i64::from);
        if let Some(typed) =
            entry.points.filter(|&typed| !entry.is_event && i64::from(typed) != ours)
        {
            self.notes.other_points(line, ours, typed, points);
        }

        let drawn = taken.len().min(self.bag().likely_count);
        let player = &mut self.seats[seat];
        let is_all_unknown = is_exchange && taken.is_empty();
        player.known = if is_all_unknown { Vec::new() } else { without(&rack, &taken) };
        (player.is_declared, player.last_turn) = (false, Some(self.turns.len() - 1));
        self.before_move = None;
        if let Some(scored) = scored {
            let idle = mem::take(&mut self.idle);
            self.before_move = Some(BeforeMove { idle, held, rack, points });
            player.held = (held + drawn).saturating_sub(taken.len());
            self.grid = Arc::new(scored.after);
        } else {
            let turn = if is_exchange { IdleTurn::Exchange } else { IdleTurn::Pass };
            self.idle = self.tiles.play_rules().after(self.idle, turn);
        }
        self.to_move = self.next_seat(seat);
        self.rack_points_lines.clear();
        self.points_lines.clear();
        Ok(points)
    }

    fn score(
        &self,
        entry: &GameEntry<'_>,
        rack: &[u8],
        blanks: LowerCaseIsBlank,
    ) -> Result<Option<Scored>, BoardError> {
        let Deed::Move(written) = &entry.deed else { return Ok(None) };
        let (grid, tiles) = (&self.grid, &self.tiles);
        // A record with no capital has no blank, unless it opens with nothing but blanks.
        let opens_with_blanks =
            || **grid == Grid::EMPTY && rack.contains(&BLANK) && entry.points == Some(0);
        Ok(Some(match entry.is_event {
            true if blanks.in_events || opens_with_blanks() => grid.score(written, tiles)?,
            true => grid.score(&written.in_capitals(), tiles)?,
            false if blanks.in_typed_moves => grid.score(written, tiles)?,
            false => grid.score_typed(written, entry.points, rack, tiles)?,
        }))
    }

    /// Lifts the last move, whose tiles go back to the rack, so that none was drawn. Returns the
    /// move's player, and the change to their score.
    pub(super) fn challenge_off(
        &mut self,
        line: usize,
        entry: &GameEntry<'_>,
    ) -> Result<(usize, i64), LineFault> {
        let (before, turn) = self
            .before_move
            .take()
            .zip(self.turns.last_mut())
            .ok_or(LineFault::NoMoveToTakeBack)?;
        (turn.is_challenged_off, turn.challenge_line) = (true, Some(line));
        self.grid = Arc::clone(&turn.before);
        self.idle = self.tiles.play_rules().after(before.idle, IdleTurn::ChallengedOff);
        let seat = &mut self.seats[turn.player];
        (seat.held, seat.known) = (before.held, before.rack);
        self.rack_points_lines.clear();
        let points = entry.points.filter(|_| entry.is_event).map_or(-before.points, i64::from);
        Ok((turn.player, points))
    }
}
