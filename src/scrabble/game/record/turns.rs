//! Adds a move, an exchange or a pass.

use crate::{
    scrabble::{
        Move,
        board::{BoardError, WrittenMove},
        game::{Game, file::UNKNOWN_RACK},
        rules::{
            packed_rack::FULL_RACK,
            tile::{BLANK, LOWER},
        },
    },
    text::count,
};

impl Game {
    /// Plays a move that was [checked](Self::check), or found on this game's board.
    ///
    /// # Errors
    /// If the game is over, the move does not fit the board, or the player cannot have its tiles.
    pub fn play(&mut self, played: &Move, rack: &str) -> Result<(), BoardError> {
        self.play_for(played, rack, None)
    }

    /// Plays a move for the points that the players `agreed` on, or else for ours.
    pub(crate) fn play_for(
        &mut self,
        played: &Move,
        rack: &str,
        agreed: Option<i32>,
    ) -> Result<(), BoardError> {
        let (rack, grid) = (self.rack_for_turn(rack)?, &self.replay.grid);
        let written = WrittenMove::of_move(played, &self.tiles().alphabet)?;
        let scored = grid.score(&written, self.tiles())?;
        self.check_taken(&scored.from_rack, &rack)?;
        let deed = self.spelled(&written);
        let points = agreed.map_or(scored.played.points().into(), i64::from);
        let rack = if rack.is_empty() && self.is_record { &scored.from_rack } else { &rack };
        let next = self.with_lines(&[self.line(self.to_move(), rack, &deed, points)])?;
        self.change_to(next.with_ending()?, self.turns().len() + 1, scored.after)
    }

    /// Exchanges some tiles, such as `GU`, or a number of them, such as `3`.
    ///
    /// # Errors
    /// If the game is over, the bag has too few tiles, or the player cannot have these.
    pub fn exchange(&mut self, tiles: &str, rack: &str) -> Result<(), BoardError> {
        let rack = self.rack_for_turn(rack)?;
        self.check_exchange(1)?;
        match tiles.parse::<usize>() {
            Ok(number @ 1..=FULL_RACK) if rack.is_empty() || number <= rack.len() => {
                self.check_exchange(number)?;
                self.add_scoreless(&rack, &format!("-{number}"), number)
            }
            Err(_) if !tiles.is_empty() => {
                let tiles = self.held_tiles(tiles)?;
                self.check_taken(&tiles, &rack)?;
                self.check_exchange(tiles.len())?;
                let rack = if rack.is_empty() && self.is_record { &tiles } else { &rack };
                self.add_scoreless(rack, &format!("-{}", self.written_rack(&tiles)), tiles.len())
            }
            _ => {
                let most = count(if rack.is_empty() { FULL_RACK } else { rack.len() }, "tile");
                Err(BoardError::Move(format!("give 1 to {most} to exchange, or their number")))
            }
        }
    }

    /// Fails unless the bag allows an exchange of `size` tiles.
    fn check_exchange(&self, size: usize) -> Result<(), BoardError> {
        let bag = self.replay.bag();
        if size <= bag.most_exchanged() {
            return Ok(());
        }
        let needed = count(size.max(self.tiles().play_rules().exchange_needs.into()), "tile");
        let fault =
            format!("that exchange needs {needed} in the bag, and it has {}", bag.likely_count);
        Err(BoardError::Move(fault))
    }

    /// Passes the turn.
    ///
    /// # Errors
    /// If the game is over, or the player cannot have this rack.
    pub fn pass(&mut self, rack: &str) -> Result<(), BoardError> {
        let rack = self.rack_for_turn(rack)?;
        self.add_scoreless(&rack, if self.is_record { "-" } else { "pass" }, 1)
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
        self.change_to(
            self.with_lines(&lines)?.with_ending()?,
            self.turns().len() + 1,
            *self.replay.grid,
        )
    }

    /// Tiles that are not on the board, to stand in for a rack that is not known. Those with the
    /// shortest letters are chosen, since macondo counts the tiles of an exchange in bytes.
    pub(super) fn stand_in_rack(&self, length: usize) -> Vec<u8> {
        let mut tiles = self.replay.bag().off_board().unwrap_or_else(|| vec![BLANK]);
        tiles.sort_by_key(|&tile| self.written_rack(&[tile]).len());
        tiles.truncate(length);
        tiles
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
}
