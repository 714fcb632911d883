//! Sets each turn of a game beside the move that would have scored most.

use std::io::Read;

use super::{Game, GameTurn};
use crate::scrabble::{
    Action, Candidate, Leaves, Lexicon, Move, Turn,
    board::{Board, BoardError},
};

/// Each turn has a copy of its player's name, so a longer one would take memory out of all
/// proportion to the file.
const MAX_NAME: usize = 100;

/// One turn of a game, from [`Lexicon::review`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedTurn {
    /// The player's nickname. One of over 100 characters is cut short.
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
    /// The tiles of the move or exchange that the record's rack lacks.
    pub lacking: String,
    /// Why the record's rack is not used, as when it has eight tiles.
    pub rack_fault: Option<String>,
    /// A total that the record gives the player here and that does not add up, and then the total
    /// that would.
    pub wrong_total: Option<(i64, i64)>,
    /// The move that scores most with `rack`.
    pub best: Option<Move>,
    /// From [`Lexicon::review_by_equity`], if all of the rack is known: what the player did, and
    /// then what has most equity. A move that was challenged off counts as a pass.
    pub by_equity: Option<(Candidate, Candidate)>,
}

impl ReviewedTurn {
    /// How many more points the best move scores than the turn did. A move that was challenged
    /// off scored none. It is 0 if a word that is not in the list scored more.
    pub fn missed(&self) -> u32 {
        let standing = self.played.as_ref().filter(|_| !self.is_challenged_off);
        let [best, scored] = [self.best.as_ref(), standing].map(|m| m.map_or(0, Move::points));
        best.saturating_sub(scored)
    }

    /// How much more equity the best choice has than the turn had. It is never below 0, and is 0
    /// if the turn was not weighed.
    pub fn missed_equity(&self) -> f64 {
        let tenths = |candidate: &Candidate| (10.0 * candidate.equity()).round();
        let weighed = self.by_equity.as_ref();
        weighed.map_or(0.0, |(done, best)| (tenths(best) - tenths(done)).max(0.0) / 10.0)
    }
}

impl Lexicon {
    /// Reads a [`Game`] with these tiles, and finds the best move of each turn.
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
    /// As for [`Game::read`] and [`review_game`](Self::review_game).
    pub fn review(&self, record: impl Read) -> Result<Vec<ReviewedTurn>, BoardError> {
        self.review_game(&Game::read(record, Some(self.tiles().clone()))?)
    }

    /// Finds the best move of each turn of a game.
    ///
    /// # Errors
    /// If the game has other tiles, has no turn, or has a move of too many tiles.
    pub fn review_game(&self, game: &Game) -> Result<Vec<ReviewedTurn>, BoardError> {
        self.review_with(game, None)
    }

    /// Like [`review_game`](Self::review_game), but also weighs each turn
    /// [by equity](ReviewedTurn::by_equity), so that a good exchange is no loss.
    ///
    /// # Errors
    /// As for `review_game`, or if the `leaves` are for other tiles.
    pub fn review_by_equity(
        &self,
        game: &Game,
        leaves: &Leaves,
    ) -> Result<Vec<ReviewedTurn>, BoardError> {
        self.review_with(game, Some(leaves))
    }

    fn review_with(
        &self,
        game: &Game,
        leaves: Option<&Leaves>,
    ) -> Result<Vec<ReviewedTurn>, BoardError> {
        if !game.tiles().has_tiles_of(self.tiles()) {
            return Err(BoardError::OtherTiles);
        } else if game.turns().is_empty() {
            return Err(BoardError::NotARecord);
        }
        // One board follows the game, so that only what each move changes is worked out again.
        let (mut board, mut reviewed) = (game.board().clone(), Vec::new());
        for turn in game.turns() {
            board = board.with_grid(*turn.before);
            reviewed.push(self.review_turn(game, turn, &board, leaves)?);
        }
        Ok(reviewed)
    }

    fn review_turn(
        &self,
        game: &Game,
        turn: &GameTurn,
        board: &Board,
        leaves: Option<&Leaves>,
    ) -> Result<ReviewedTurn, BoardError> {
        if let Some(fault) = &turn.fault {
            return Err(fault.clone().on_line(turn.line));
        }
        // This fails if no tile of the rack is known, and then there is no best move to find.
        let on_board = self.turn(&turn.rack).and_then(|rack| rack.on(board));
        let by_equity = match (&on_board, leaves) {
            (Ok(rack), Some(leaves)) if !turn.is_rack_partial => {
                let best = rack.best_by_equity(leaves).map_err(|_| BoardError::OtherTiles)?;
                let done = self.action_done(turn, rack, Some(leaves));
                done.and_then(|done| rack.weigh(done, leaves).ok()).map(|done| (done, best))
            }
            _ => None,
        };
        Ok(ReviewedTurn {
            by_equity,
            player: short_name(&game.players()[turn.player].name, turn.player),
            rack: turn.rack.clone(),
            is_rack_partial: turn.is_rack_partial,
            played: turn.played.clone(),
            is_exchange: turn.is_exchange,
            is_challenged_off: turn.is_challenged_off,
            unlisted: turn.played.as_ref().map(|played| self.unlisted(played)).unwrap_or_default(),
            recorded_points: turn.recorded_points,
            lacking: turn.lacking.clone(),
            rack_fault: turn.rack_fault.as_ref().map(ToString::to_string),
            wrong_total: turn.wrong_total,
            best: on_board.ok().and_then(|turn| turn.best()),
        })
    }

    /// What was done with a `rack`. An exchange whose tiles are not given is taken to be the best
    /// of its size, which needs `leaves`.
    pub(super) fn action_done(
        &self,
        turn: &GameTurn,
        rack: &Turn<'_>,
        leaves: Option<&Leaves>,
    ) -> Option<Action> {
        match &turn.action {
            _ if turn.is_challenged_off => Some(Action::Pass),
            Action::Exchange(written) if self.turn(written).is_err() => {
                Some(self.best_exchange(rack, written.parse().ok(), leaves?)?.action().clone())
            }
            action => Some(action.clone()),
        }
    }

    /// The exchange of most equity, among those of `size` tiles if that is known.
    fn best_exchange(
        &self,
        rack: &Turn<'_>,
        size: Option<usize>,
        leaves: &Leaves,
    ) -> Option<Candidate> {
        let has_size = |tiles: Turn<'_>| size.is_none_or(|size| size == tiles.tile_count());
        rack.by_equity(leaves).ok()?.into_iter().find(|candidate| match candidate.action() {
            Action::Exchange(tiles) => self.turn(tiles).is_ok_and(has_size),
            _ => false,
        })
    }
}

/// A name that is cut gets the number of its seat, since two may begin alike.
fn short_name(name: &str, seat: usize) -> String {
    match name.char_indices().nth(MAX_NAME) {
        Some((end, _)) => format!("{}... ({})", &name[..end], seat + 1),
        None => name.to_owned(),
    }
}
