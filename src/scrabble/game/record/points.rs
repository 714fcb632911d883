//! Adds points for a challenge or for time, and takes them back.

use crate::scrabble::{
    board::BoardError,
    game::{
        Game,
        file::{FileBytes, GameEntry, UNKNOWN_RACK},
    },
};

impl Game {
    /// Gives `points` to the player of the last move, which was challenged and stood. The `rack` is
    /// what they hold after that move.
    ///
    /// # Errors
    /// Unless the last turn is a move that stands, and no points follow it yet.
    pub fn add_challenge_points(&mut self, points: u32, rack: &str) -> Result<(), BoardError> {
        let seat = self.open_to_challenge()?.0.player;
        // MAGPIE reads such points only straight after their move, and so before any ending.
        if !self.replay.points_lines.is_empty() {
            let fault = "points follow that move already; undo them, and give a challenge's points \
                         first and as one sum";
            return Err(BoardError::Move(fault.to_owned()));
        }
        let ending = &self.replay.rack_points_lines;
        let place = ending.first().copied().unwrap_or(usize::MAX);
        let unended = self.reread(self.source.without_lines(|line| ending.contains(&line)))?;
        let lines = unended.points_event(seat, rack, "(challenge)", points.into())?;
        let source = self.with_totals_moved(place, seat, points.into())?;
        self.change_score(source.with_lines_at(place, &lines, self.is_record), seat, points.into())
    }

    /// Takes `points` from a player who went over time, and who holds `rack`. The `player` is an
    /// index into [`players`](Self::players).
    ///
    /// # Errors
    /// If there is no such player, or no such rack.
    pub fn add_time_penalty(
        &mut self,
        player: usize,
        points: u32,
        rack: &str,
    ) -> Result<(), BoardError> {
        if player >= self.players.len() {
            return Err(BoardError::Move(format!("the game has no player with index {player}")));
        }
        let change = -i64::from(points);
        let lines = self.points_event(player, rack, "(time)", change)?;
        self.change_score(self.source.with_lines(&lines, self.is_record), player, change)
    }

    /// Takes back the last points for a challenge or for time, if nothing has been played or lifted
    /// since. Returns their player's index, and what the points had added to the score.
    ///
    /// # Errors
    /// If the file could not be read without them.
    pub fn undo_points(&mut self) -> Result<Option<(usize, i64)>, BoardError> {
        let lifted = self.turns().last().and_then(|turn| turn.challenge_line);
        let last = self.replay.points_lines.last().filter(|&&line| Some(line) > lifted);
        let Some(&number) = last else { return Ok(None) };
        let file = self.text()?;
        let has_stand_in = file.lines().any(|line| line == (number + 1, UNKNOWN_RACK));
        let event = Vec::from_iter(number..=number + usize::from(has_stand_in));

        // Both games leave out the ending, whose totals would hide whose points these are.
        let ending = &self.replay.rack_points_lines;
        let is_later_ending = |line| line > number && ending.contains(&line);
        let with = self.reread(self.source.without_lines(is_later_ending))?;
        let is_removed = |line| is_later_ending(line) || event.contains(&line);
        let without = self.reread(self.source.without_lines(is_removed))?;
        let changes = with.players.iter().zip(&without.players).map(|(a, b)| a.score - b.score);
        let (seat, points) =
            changes.enumerate().find(|&(_, change)| change != 0).unwrap_or((self.to_move(), 0));

        let source = self.with_totals_moved(number, seat, -points)?;
        self.change_score(self.without(&source, &event)?, seat, -points)?;
        Ok(Some((seat, points)))
    }

    /// The lines that give a player `points`, where `mark` says what they are for.
    fn points_event(
        &self,
        seat: usize,
        rack: &str,
        mark: &str,
        points: i64,
    ) -> Result<Vec<String>, BoardError> {
        let (player, typed) =
            (&self.players[seat], self.written_rack(&self.tiles_held_by(seat, rack)?));
        let name = &player.name;
        if !self.is_record {
            // Points that name nobody are for the player who moved last.
            let has_moved_last = (seat + 1) % self.players.len() == self.to_move();
            let needs_name = self.replay.seats[seat].name.is_some() || !has_moved_last;
            return Ok(vec![match &typed[..] {
                "" if needs_name => format!("{name}: {mark} {points:+}"),
                "" => format!("{mark} {points:+}"),
                rack => format!("{name}: {rack} {mark} {points:+}"),
            }]);
        }
        // Quackle takes an event with no rack before its brackets for the end of the game.
        let total = self.replay.seats[seat].score + points;
        let event = |rack: &str| format!(">{name}: {rack} {mark} {points:+} {total}");
        Ok(match (!typed.is_empty()).then_some(&typed).or(player.rack.as_ref()) {
            Some(rack) => vec![event(rack)],
            None => {
                vec![event(&self.written_rack(&self.stand_in_rack(1))), UNKNOWN_RACK.to_owned()]
            }
        })
    }

    /// The file, with `points` added to a player's total in the game's ending from line `first` on.
    fn with_totals_moved(
        &self,
        first: usize,
        seat: usize,
        points: i64,
    ) -> Result<FileBytes, BoardError> {
        let name = self.players[seat].name.to_lowercase();
        let moved = |line: &str| {
            let text = line.split_once('>')?.1;
            let event = GameEntry::event(text, &self.tiles().alphabet).ok()?;
            let total =
                event.total.filter(|_| event.player.is_some_and(|it| it.to_lowercase() == name))?;
            let (before, after) = line.rsplit_once(&total.to_string())?;
            Some(format!("{before}{}{after}", i64::from(total) + points))
        };
        let mut source = self.source.clone();
        for (number, line) in self.text()?.lines().skip(first - 1) {
            if self.replay.rack_points_lines.contains(&number)
                && let Some(line) = moved(line)
            {
                source = source.with_line_replaced(number, &[line], self.is_record);
            }
        }
        Ok(source)
    }

    /// Takes on `source`, if it reads back as this game with `points` more for one player.
    fn change_score(
        &mut self,
        source: FileBytes,
        seat: usize,
        points: i64,
    ) -> Result<(), BoardError> {
        let next = self.reread(source)?;
        if next.players.get(seat).map(|player| player.score)
            != Some(self.players[seat].score + points)
        {
            return Err(super::would_not_read_back());
        }
        self.change_to(next, self.turns().len(), *self.replay.grid)
    }
}
