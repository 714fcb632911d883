//! Sets each turn of a recorded game beside the move that would have scored most.

use std::{collections::HashMap, io::Read};

use super::{
    Board, BoardError,
    file::{
        BoardFile,
        gcg::{Action, RecordedTurn},
        on_line,
    },
};
use crate::{
    scrabble::{
        Lexicon, Move,
        rules::{
            packed_rack::{FULL_RACK, MAX_BLANKS},
            tile::{BLANK, without},
        },
    },
    text::excerpt,
};

/// One turn of a game, from [`Lexicon::review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedTurn {
    /// The player's nickname.
    pub player: String,
    /// The tiles that the player is known to have held, from the record's rack and from the move.
    pub rack: String,
    /// Whether the player held more than those, so that a better move than `best` may have existed.
    pub is_rack_partial: bool,
    /// The move, with our points for it. There is none for a pass or an exchange.
    pub played: Option<Move>,
    /// Whether the player exchanged tiles.
    pub is_exchange: bool,
    /// Whether the move was taken back after a challenge.
    pub is_challenged_off: bool,
    /// The words of the move that are not in the list.
    pub unlisted: Vec<String>,
    /// The points that the record gives for the turn.
    pub recorded_points: Option<i32>,
    /// The move that scores most with `rack`.
    pub best: Option<Move>,
}

impl ReviewedTurn {
    /// How many more points the best move scores than the turn did. A move that was challenged
    /// off scored none. It is 0 if a word that is not in the list scored more.
    pub fn missed(&self) -> u32 {
        let standing = self.played.as_ref().filter(|_| !self.is_challenged_off);
        let [best, scored] = [self.best.as_ref(), standing].map(|m| m.map_or(0, Move::points));
        best.saturating_sub(scored)
    }
}

impl Lexicon {
    /// Reads a game record in GCG, and finds the best move of each turn.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let turns = english.review(">ann: AEIIMNO 8D AMINO +16 16".as_bytes())?;
    /// assert_eq!(turns[0].best.as_ref().unwrap().word(), "MINAE");
    /// assert_eq!(turns[0].missed(), 4);
    /// # Ok::<(), bestplay::scrabble::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Board::read`], or if the input is no record or has a rack that cannot be one.
    pub fn review(&self, record: impl Read) -> Result<Vec<ReviewedTurn>, BoardError> {
        let file = BoardFile::read(record, &self.tiles().alphabet, false)?;
        if !file.is_record() {
            return Err(BoardError::NotARecord);
        }
        let turns = file.record()?.turns;
        let held = tiles_held(&turns);
        let review = |(turn, held): (&RecordedTurn<'_>, usize)| {
            self.review_turn(turn, held).map_err(on_line(turn.line))
        };
        turns.iter().zip(held).map(review).collect()
    }

    fn review_turn(&self, turn: &RecordedTurn<'_>, held: usize) -> Result<ReviewedTurn, String> {
        let board = Board::new(self.tiles().clone()).with_grid(turn.before);
        let (played, unlisted) = match &turn.action {
            Action::Move(put) => {
                let (played, unlisted) = self.judge(put, &turn.before, &board)?;
                (Some(played), unlisted)
            }
            Action::Exchange | Action::Pass => (None, Vec::new()),
        };
        let laid = played.as_ref().map(Move::rack_tiles).unwrap_or_default();
        let known = known_tiles(&self.recorded_rack(turn.rack)?, &self.recorded_rack(&laid)?);
        let rack = self.tiles().alphabet.decode_apart(&known, "?");
        // A rack of which no tile is known makes no turn.
        let best =
            self.turn(&rack).and_then(|turn| turn.on(&board)).ok().and_then(|turn| turn.best());
        Ok(ReviewedTurn {
            player: turn.player.to_owned(),
            rack,
            is_rack_partial: known.len() < held,
            played,
            is_exchange: matches!(turn.action, Action::Exchange),
            is_challenged_off: turn.is_challenged_off,
            unlisted,
            recorded_points: turn.points,
            best,
        })
    }

    /// The tiles of a rack in a record, where only `?` is a blank. It may be empty.
    fn recorded_rack(&self, written: &str) -> Result<Vec<u8>, String> {
        let fault =
            |why: &str| format!("the rack {} {why}; correct it, or leave it out", excerpt(written));
        if written.is_empty() {
            return Ok(Vec::new());
        } else if written.contains(['.', '_', '*']) {
            return Err(fault("has a mark that is no tile, and a blank is ?"));
        }
        let rack = (self.tiles().alphabet.rack(written))
            .map_err(|error| fault(&format!("cannot be read: {error}")))?;
        if rack.len() > FULL_RACK {
            return Err(fault("has over seven tiles"));
        }
        Ok(rack.tiles().to_vec())
    }
}

/// The `recorded` rack, with any of the `laid` tiles that it lacks. If those are too many for one
/// rack, the record is wrong, and only the laid tiles are known.
fn known_tiles(recorded: &[u8], laid: &[u8]) -> Vec<u8> {
    let both = [recorded, &without(laid, recorded)].concat();
    let blanks = both.iter().filter(|&&tile| tile == BLANK).count();
    if both.len() <= FULL_RACK && blanks <= MAX_BLANKS { both } else { laid.to_vec() }
}

/// How many tiles the player held at each turn: seven, until the bag runs out.
fn tiles_held(turns: &[RecordedTurn<'_>]) -> Vec<usize> {
    /// A set does not say how many tiles its bag has, and no built-in set's game has fewer than
    /// this. A larger bag runs out later than we reckon, so a partial rack near the end may go
    /// unmarked, but a whole rack is never marked as partial.
    const TILES_IN_A_GAME: usize = 100;
    let mut racks: HashMap<_, _> = turns.iter().map(|turn| (turn.player, FULL_RACK)).collect();
    let mut bag = TILES_IN_A_GAME.saturating_sub(FULL_RACK * racks.len().max(2));
    let mut held = Vec::new();
    for turn in turns {
        let rack = racks.entry(turn.player).or_default();
        held.push(*rack);
        if let Action::Move(put) = &turn.action
            && !turn.is_challenged_off
        {
            let drawn = put.new_tiles.min(bag);
            bag -= drawn;
            *rack = (*rack + drawn).saturating_sub(put.new_tiles);
        }
    }
    held
}
