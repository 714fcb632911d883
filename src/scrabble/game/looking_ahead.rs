//! What a game tells a search for the move that wins, now and at each of its turns.

use super::{Game, GameTurn};
use crate::scrabble::{Leaves, Lexicon, Lookahead, Prospect, WinError, strategy::Standing};

impl Game {
    /// How the game stands for the player to move, for [`to_win`](crate::scrabble::Turn::to_win):
    /// the lead, the passes that could end it, and what is known of the racks. Unless the file
    /// tells both scores, they are taken as level at its starting position.
    pub fn lookahead(&self) -> Lookahead<'static> {
        let (replay, seat) = (&self.replay, self.to_move());
        let lead = replay.first_lead_of(seat).unwrap_or(0) + replay.gained_by(seat);
        let mut lookahead = Lookahead::default().lead(lead);
        lookahead.standing = Standing { is_over: self.is_over(), ..replay.standing_of(seat) };
        lookahead
    }

    /// The lead of whoever has the first turn, before it, if the file tells both scores.
    pub(crate) fn first_lead(&self) -> Option<i64> {
        self.replay.first_lead_of(self.turns().first().map_or(0, |turn| turn.player))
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
        self.review_to_win_with(
            game,
            Lookahead::default().lead(game.first_lead().unwrap_or(0)).effort(effort),
        )
    }

    /// The lead of the `lookahead` is that of whoever has the first turn, before it.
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
            let lead = sign * lookahead.lead + turn.gained;
            let mut lookahead = lookahead.lead(lead).watched(&watcher);
            lookahead.standing = turn.standing;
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
