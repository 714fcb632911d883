//! A reply that is a turn as a file would have it, with its rack, its points and its remark.

use anyhow::{Result, ensure};

use super::GameSession;
use crate::{
    cli::scrabble::game::{reply::refusal, slip},
    scrabble::{BoardError, Move, TypedDeed, TypedTurn},
};

impl GameSession<'_> {
    /// Takes the `turn` that was read from `text`.
    pub(super) fn take_typed(&mut self, text: &str, turn: &TypedTurn<'_>) -> Result<()> {
        let rack = if turn.rack.is_empty() { self.rack() } else { turn.rack }.to_owned();
        let mut next = self.game.clone();
        match turn.deed {
            TypedDeed::Move(points) => {
                let Some((played, rack)) = self.settle_move(text, turn.rack)? else {
                    return Ok(());
                };
                next.play_for(&played, &rack, self.settle_points(&played, points)?)
            }
            TypedDeed::Exchange("") => next.exchange(self.ask_tiles()?.trim(), &rack),
            TypedDeed::Exchange(tiles) => next.exchange(tiles, &rack),
            TypedDeed::Pass => next.pass(&rack),
            TypedDeed::ChallengedOff => next.challenge_off(),
            TypedDeed::ChallengePoints(points) => next.add_challenge_points(points, turn.rack),
            TypedDeed::TimePenalty { player, points } => {
                next.add_time_penalty(player, points, turn.rack)
            }
        }
        .map_err(slip)?;
        if let Some(remark) = turn.remark {
            next.add_remark(remark).map_err(slip)?;
        }
        if !turn.rack.is_empty() && next.turns().len() > self.game.turns().len() {
            self.typed_racks.insert(self.game.turns().len(), rack);
        }
        self.adopt(next)
    }

    /// The move in `text` and the rack to record for it, unless the player thinks better of it.
    fn settle_move(&mut self, text: &str, own_rack: &str) -> Result<Option<(Move, String)>> {
        self.check_not_over()?;
        let rack = if own_rack.is_empty() { self.rack() } else { own_rack };
        let mut doubts = Vec::new();
        let (played, rack) = match self.game.check(text, rack) {
            Ok(played) => (played, rack.to_owned()),
            // If it can be laid with other tiles, it may be the listed rack that was mistyped.
            Err(cause @ BoardError::Move(_)) if own_rack.is_empty() => {
                doubts.push(cause.to_string());
                (self.game.check(text, "").map_err(|cause| refusal(text, cause))?, String::new())
            }
            Err(cause) => return Err(refusal(text, cause)),
        };
        doubts.extend(self.lexicon.check_listed(&played).err().map(|cause| cause.to_string()));
        let is_played = doubts.is_empty() || self.console.plays_anyway(&doubts.join("; "))?;
        Ok(is_played.then_some((played, rack)))
    }

    /// The points that stand for a move, or `None` if no `typed` points differ from ours.
    fn settle_points(&mut self, played: &Move, typed: Option<i32>) -> Result<Option<i32>> {
        let ours = played.points();
        let Some(typed) = typed.filter(|&typed| i64::from(typed) != i64::from(ours)) else {
            return Ok(None);
        };
        let doubt = format!("{played} scores {ours}, and not {typed}");
        if !self.console.is_terminal() {
            self.console.note(format_args!("{doubt}; the {typed} stand all the same"))?;
            return Ok(Some(typed));
        }
        self.console.complain(doubt)?;
        self.console
            .ask(&format!("Which stands, {ours} or {typed}? "), |answer| {
                answer
                    .parse()
                    .ok()
                    .filter(|&points: &i32| points == typed || points.try_into() == Ok(ours))
            })
            .map(Some)
    }

    fn ask_tiles(&mut self) -> Result<String> {
        ensure!(
            self.console.is_terminal(),
            slip("say which tiles or how many, as in swap qv or swap 2")
        );
        self.console.read("Which tiles, or how many? ")
    }
}
