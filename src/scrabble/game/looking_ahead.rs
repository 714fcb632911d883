//! What a game tells a search for the move that wins, now and at each of its turns.

use super::{Game, GameTurn};
use crate::scrabble::{
    Leaves, Lexicon, Lookahead, Prospect, WinError, rules::PackedRack, strategy::Standing,
};

impl Game {
    /// How the game stands for the player to move, for [`Turn::to_win`](crate::scrabble::Turn::to_win):
    /// the lead, the passes that could end it, and what is known of the racks. A position that
    /// gives no scores begins level.
    pub fn lookahead(&self) -> Lookahead<'static> {
        let (replay, seat) = (&self.replay, self.to_move());
        let mut lookahead = Lookahead::default().lead(replay.lead_of(seat));
        lookahead.standing = Standing {
            idle: replay.idle,
            held: replay.held_by(seat),
            other_rack: replay.declared_rack(seat ^ 1).map(PackedRack::new),
            is_over: self.is_over(),
        };
        lookahead
    }

    /// Like [`lookahead`](Self::lookahead), with a `lead` from elsewhere. A file of plain moves is
    /// then only a way to write the board down, and does not tell who holds how many tiles.
    pub(crate) fn lookahead_with_lead(&self, lead: i64) -> Lookahead<'static> {
        let mut lookahead = self.lookahead().lead(lead);
        lookahead.standing.held.take_if(|_| !self.is_record && !self.turns().is_empty());
        lookahead
    }

    /// Whether the file tells each player's score.
    pub(crate) fn has_scores(&self) -> bool {
        self.replay.seats.iter().all(|seat| seat.is_score_known)
    }
}

impl Lexicon {
    /// For each of a game's [`turns`](Game::turns), the prospect of what was done, and then that of
    /// the action most likely to win. The [`effort`](Lookahead::effort) is that of each turn.
    ///
    /// A move that was challenged off counts as a pass, and an exchange of unknown tiles as the one
    /// of its size with most equity. A turn has `None` if its rack is not all known or is not one
    /// that the game can have, or if it is before the endgame of a set other than `english` and
    /// `wwf`.
    ///
    /// ```
    /// use bestplay::scrabble::{Game, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let game = Game::read(">ann: AEINRST 8G AT +4 4".as_bytes(), None)?;
    /// let turns = english.review_to_win(&game, 0.1)?;
    /// let (done, best) = turns[0].as_ref().unwrap();
    /// assert!(best.win_percent() > done.win_percent() + 10.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not one of two players with a bag, or if the effort is out of range.
    pub fn review_to_win(
        &self,
        game: &Game,
        effort: f64,
    ) -> Result<Vec<Option<(Prospect, Prospect)>>, WinError> {
        self.review_to_win_with(game, Lookahead::default().effort(effort))
    }

    /// The lead of the `lookahead` is a head start for whoever has the first turn.
    pub(crate) fn review_to_win_with(
        &self,
        game: &Game,
        lookahead: Lookahead<'_>,
    ) -> Result<Vec<Option<(Prospect, Prospect)>>, WinError> {
        lookahead.check_game(game.board())?;
        let mut reviewed = Vec::new();
        for turn in game.turns() {
            let (done, all) = (reviewed.len() as f64, game.turns().len() as f64);
            let watcher = |share| (lookahead.watcher)((done + share) / all);
            let sign = if turn.player == game.turns()[0].player { 1 } else { -1 };
            let lead = turn.lead.saturating_add(lookahead.lead.saturating_mul(sign));
            let mut lookahead = lookahead.lead(lead).watched(&watcher);
            lookahead.standing = Standing { idle: turn.idle, ..Standing::default() };
            reviewed.push(match self.compare_to_win(game, turn, lookahead) {
                Err(WinError::Stopped) => return Err(WinError::Stopped),
                compared => compared.ok(),
            });
        }
        Ok(reviewed)
    }

    fn compare_to_win(
        &self,
        game: &Game,
        turn: &GameTurn,
        lookahead: Lookahead<'_>,
    ) -> Result<(Prospect, Prospect), WinError> {
        let rack = self.turn(&turn.rack).and_then(|rack| rack.on(&game.board_before(turn)));
        let rack = rack.ok().filter(|_| !turn.is_rack_partial).ok_or(WinError::NotPlayable)?;
        let done = self.action_done(turn, &rack, Leaves::built_in(game.tiles()).ok().as_ref());
        let mut ranking =
            rack.to_win_with(lookahead, 1, Some(&done.ok_or(WinError::NotPlayable)?))?;
        Ok((ranking.given.ok_or(WinError::NotPlayable)?, ranking.best.swap_remove(0)))
    }
}
