//! Adds turns to a game's file in the form that the file has, and takes them out again.
//!
//! Quackle and macondo read what is added to a GCG record. Both need a rack of unplayed tiles in
//! every event, and both take a dot for a tile that is already down.

use std::collections::HashSet;

use super::{
    Game, GameTurn,
    file::{FileBytes, GameText, UNKNOWN_RACK, is_about_rack},
};
use crate::{
    scrabble::{
        Move, TileSet,
        board::{BoardError, Grid, WrittenMove},
        rules::{
            packed_rack::FULL_RACK,
            tile::{BLANK, LOWER},
        },
    },
    sheet::is_padding,
    text::{count, printable},
};

impl Game {
    /// A game that has not begun, whose file is a GCG record.
    ///
    /// # Errors
    /// If a name is empty or has a control character, or if the two cannot be told apart.
    pub fn new(tiles: TileSet, names: [&str; 2]) -> Result<Self, BoardError> {
        let names = names.map(str::trim);
        let is_not_for_nickname = |c: char| is_padding(c) || matches!(c, ':' | '#' | '>');
        let nicknames = names.map(|name| name.replace(is_not_for_nickname, "_"));
        if let Some(name) =
            names.iter().find(|name| name.is_empty() || name.contains(char::is_control))
        {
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

    /// Plays a move that was [checked](Self::check), or found on this game's board.
    ///
    /// # Errors
    /// If the game is over, the move does not fit the board, or the player cannot have its tiles.
    pub fn play(&mut self, played: &Move, rack: &str) -> Result<(), BoardError> {
        let (rack, grid) = (self.rack_for_turn(rack)?, &self.replay.grid);
        let written = WrittenMove::of_move(played, &self.tiles().alphabet)?;
        let scored = grid.score(&written, self.tiles())?;
        self.check_taken(&scored.from_rack, &rack)?;
        let (deed, points) = (self.spelled(&written), scored.played.points().into());
        let rack = if rack.is_empty() && self.is_record { &scored.from_rack } else { &rack };
        let mut next = self.with_lines(&[self.line(self.to_move(), rack, &deed, points)])?;
        if let Some((seat, gain)) = next.replay.went_out().filter(|_| self.is_record) {
            let left = next.written_rack(&next.replay.bag().off_board().unwrap_or_default());
            next = next.with_lines(&[next.line(seat, &[], &format!("({left})"), gain)])?;
        }
        self.change_to(next, self.turns().len() + 1, scored.after)
    }

    /// Exchanges some tiles, such as `GU`, or a number of them, such as `3`.
    ///
    /// # Errors
    /// If the game is over, the bag has fewer than seven tiles, or the player cannot have these.
    pub fn exchange(&mut self, tiles: &str, rack: &str) -> Result<(), BoardError> {
        let rack = self.rack_for_turn(rack)?;
        let bag = self.replay.bag();
        if !bag.allows_exchange() {
            let fault = format!(
                "an exchange needs seven tiles in the bag, and it has {}",
                bag.likely_count
            );
            return Err(BoardError::Move(fault));
        }
        match tiles.parse::<usize>() {
            Ok(number @ 1..=FULL_RACK) if rack.is_empty() || number <= rack.len() => {
                self.add_scoreless(&rack, &format!("-{number}"), number)
            }
            Err(_) if !tiles.is_empty() => {
                let tiles = self.held_tiles(tiles)?;
                self.check_taken(&tiles, &rack)?;
                let rack = if rack.is_empty() && self.is_record { &tiles } else { &rack };
                self.add_scoreless(rack, &format!("-{}", self.written_rack(&tiles)), tiles.len())
            }
            _ => {
                let most = count(if rack.is_empty() { FULL_RACK } else { rack.len() }, "tile");
                Err(BoardError::Move(format!("give 1 to {most} to exchange, or their number")))
            }
        }
    }

    /// Passes the turn.
    ///
    /// # Errors
    /// If the game is over, or the player cannot have this rack.
    pub fn pass(&mut self, rack: &str) -> Result<(), BoardError> {
        let rack = self.rack_for_turn(rack)?;
        self.add_scoreless(&rack, if self.is_record { "-" } else { "pass" }, 1)
    }

    /// Lifts the last move after a challenge. Its player has lost the turn.
    ///
    /// # Errors
    /// Unless the last turn is a move that stands.
    pub fn challenge_off(&mut self) -> Result<(), BoardError> {
        let no_move = || BoardError::Move("the last turn left no move to challenge".to_owned());
        let turn = self.turns().last().ok_or_else(no_move)?;
        let played = turn.standing_move().ok_or_else(no_move)?;
        let unended = self.reread(
            self.source.without_lines(|line| self.replay.rack_points_lines.contains(&line)),
        )?;
        let line = if self.is_record {
            let recorded = turn.recorded_points.map(i64::from);
            let points = recorded.unwrap_or(played.points().into());
            let total = unended.replay.seats[turn.player].score - points;
            format!(">{}: {} -- -{points} {total}", self.players[turn.player].name, turn.rack)
        } else {
            "--".to_owned()
        };
        self.change_to(unended.with_lines(&[line])?, self.turns().len(), *turn.before)
    }

    /// Takes back the last turn, or only its challenge if it has one, and returns the turn. The
    /// points and racks that the file gives after it go too, but its notes stay.
    ///
    /// # Errors
    /// If the file could not be read without those lines.
    pub fn undo(&mut self) -> Result<Option<GameTurn>, BoardError> {
        let Some(turn) = self.turns().last().cloned() else { return Ok(None) };
        let first = turn.challenge_line.unwrap_or(turn.line);
        let file = GameText::new(&self.source, Some(self.tiles().clone()))?;
        let racks = file.lines().filter(|(_, line)| is_about_rack(line)).map(|(number, _)| number);
        let points = self.replay.points_lines.iter().chain(&self.replay.rack_points_lines).copied();
        let later = racks.chain(points).filter(|&line| line > first);
        let removed = HashSet::<_>::from_iter(later.chain([first]));
        let source = self.source.without_lines(|line| removed.contains(&line));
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

    /// Takes on the `next` game, if its file reads back with the turns and the board that were
    /// meant. A file with an odd line may not, and must then stay as it is.
    fn change_to(&mut self, next: Self, turns: usize, grid: Grid) -> Result<(), BoardError> {
        if (next.turns().len(), *next.replay.grid) != (turns, grid) {
            let fault = "the file would not read back with that change; make it by hand";
            return Err(BoardError::Move(fault.to_owned()));
        }
        *self = next;
        Ok(())
    }

    /// The tiles of the rack for a turn that is about to be added.
    fn rack_for_turn(&self, rack: &str) -> Result<Vec<u8>, BoardError> {
        if self.is_over() {
            return Err(BoardError::Move("the game is over".to_owned()));
        }
        self.held_tiles(rack)
    }

    /// Adds a pass or an exchange, whose event needs a rack of at least `needed` tiles.
    fn add_scoreless(&mut self, rack: &[u8], deed: &str, needed: usize) -> Result<(), BoardError> {
        let seat = self.to_move();
        let lines = if rack.is_empty() && self.is_record {
            vec![self.line(seat, &self.stand_in_rack(needed), deed, 0), UNKNOWN_RACK.to_owned()]
        } else {
            vec![self.line(seat, rack, deed, 0)]
        };
        self.change_to(self.with_lines(&lines)?, self.turns().len() + 1, *self.replay.grid)
    }

    /// Tiles that are not on the board, to stand in for a rack that is not known. Those with the
    /// shortest letters are chosen, since macondo counts the tiles of an exchange in bytes.
    fn stand_in_rack(&self, length: usize) -> Vec<u8> {
        let mut tiles = self.replay.bag().off_board().unwrap_or_else(|| vec![BLANK]);
        tiles.sort_by_key(|&tile| self.written_rack(&[tile]).len());
        tiles.truncate(length);
        tiles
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

    /// A move's square and word. In a record, a tile that is already down is a dot.
    fn spelled(&self, written: &WrittenMove) -> String {
        let squares = written.at.onward();
        let tiles =
            squares.zip(&written.squares).map(|(at, square)| match self.replay.grid.tile(at) {
                Some(_) if self.is_record => BLANK,
                Some(down) => down & !LOWER,
                None => square.tile,
            });
        format!(
            "{} {}",
            written.at,
            self.tiles().alphabet.decode_apart(&Vec::from_iter(tiles), ".")
        )
    }

    fn written_rack(&self, tiles: &[u8]) -> String {
        self.tiles().alphabet.decode_apart(tiles, "?")
    }

    fn with_lines(&self, lines: &[String]) -> Result<Self, BoardError> {
        self.reread(self.source.with_lines(lines, self.is_record))
    }

    fn reread(&self, source: FileBytes) -> Result<Self, BoardError> {
        Self::of(source, Some(self.tiles().clone()), self.board.lower_case_is_blank())
    }
}
