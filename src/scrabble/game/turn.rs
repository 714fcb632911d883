//! One turn of a game, as the replay of its file found it.

use std::sync::Arc;

use super::file::LineFault;
use crate::scrabble::{Action, Move, board::Grid, strategy::Standing};

/// One turn of a [`Game`](super::Game).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameTurn {
    /// An index into [`Game::players`](super::Game::players).
    pub player: usize,
    /// The tiles that the player is known to have held, from the file's rack and from the turn.
    pub rack: String,
    /// The move, with our points for it. There is none for a pass or an exchange.
    pub played: Option<Move>,
    /// Whether the player exchanged tiles.
    pub is_exchange: bool,
    /// Whether the move was taken back after a challenge.
    pub is_challenged_off: bool,
    /// What the player did, of which `played` and `is_exchange` are the public view. An exchange
    /// is as the file writes it: the tiles, their number, or neither.
    pub(crate) action: Action,
    /// The number of the turn's line in the file.
    pub(super) line: usize,
    /// The number of the line that challenges the move off.
    pub(super) challenge_line: Option<usize>,
    /// The board before the turn.
    pub(super) before: Arc<Grid>,
    /// How much more the player had scored than the next, since the starting position.
    pub(super) gained: i64,
    pub(super) standing: Standing,
    /// Whether the player held more tiles than `rack` has.
    pub(super) is_rack_partial: bool,
    pub(super) recorded_points: Option<i32>,
    /// The tiles of the turn that the file's rack lacks.
    pub(super) lacking: String,
    /// A total of the file that does not add up, and the one that would.
    pub(super) wrong_total: Option<(i64, i64)>,
    /// Why the rack that the file gives is not used.
    pub(super) rack_fault: Option<LineFault>,
    /// Why the turn cannot have been played, though the board after it is clear.
    pub(super) fault: Option<LineFault>,
}

impl GameTurn {
    /// What the turn added to its player's score, before any challenge. The file's points stand
    /// where it gives them, even if they are not ours.
    pub(crate) fn scored(&self) -> i64 {
        let ours = self.played.as_ref().map_or(0, Move::points);
        self.recorded_points.map_or(ours.into(), i64::from)
    }

    /// The move, unless it was challenged off.
    pub(crate) fn standing_move(&self) -> Option<&Move> {
        self.played.as_ref().filter(|_| !self.is_challenged_off)
    }
}
