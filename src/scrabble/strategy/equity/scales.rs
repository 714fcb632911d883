//! Weighs the actions of one turn, as tiles and not yet as text.

use std::cmp::Reverse;

use super::{Action, Candidate};
use crate::scrabble::{
    Board, EquityError, Leaves, Turn,
    board::{Found, Generator},
    rules::{
        Laid,
        packed_rack::FULL_RACK,
        tile::total,
        worth::{ByLeave, POINT, Tenths},
    },
    strategy::leaves::sums,
};

/// With an empty bag, what a turn loses by not going out, besides twice the points of its leave.
const COST_OF_STAYING_IN: Tenths = 10 * POINT;

/// An action that has been weighed. With no word it is an exchange, or a pass if all is kept.
#[derive(Clone, Copy)]
pub struct Pick {
    pub laid: Option<Laid>,
    /// With any bonus.
    pub points: u32,
    /// The tiles that stay on the rack, with a bit for each.
    pub kept: usize,
    pub leave_worth: Tenths,
}

/// A set of the rack's tiles is a number with a bit for each.
pub struct Scales<'a> {
    turn: &'a Turn<'a>,
    board: &'a Board,
    worths: ByLeave,
    most_exchanged: usize,
}

impl<'a> Scales<'a> {
    pub fn new(turn: &'a Turn<'a>, leaves: &Leaves) -> Result<Self, EquityError> {
        let board = turn.board.as_ref().ok_or(EquityError::NotWholeBoard)?;
        let bag = board.bag().ok_or(EquityError::NotWholeBoard)?;
        if !leaves.tiles.has_tiles_of(board.tiles()) {
            return Err(EquityError::OtherTiles);
        }
        let in_bag = bag.count().ok_or(EquityError::OtherTiles)?;
        let rack = turn.rack.tiles();
        let worths = if in_bag > 0 { leaves.worths(rack) } else { endgame_worths(rack, board) };
        let most_exchanged =
            if turn.position().pattern.is_none() { bag.most_exchanged() } else { 0 };
        Ok(Self { turn, board, worths, most_exchanged })
    }

    /// The first of [`all`](Self::all).
    pub fn best(&self) -> Pick {
        let exchange = self.best_exchange();
        let to_match = exchange.map_or(Tenths::MIN, |kept| self.worths[kept]);
        match self.generator().best_from(to_match) {
            Some(found) => self.pick(Some(found.laid), found.kept),
            None => self.pick(None, exchange.unwrap_or(self.whole_rack())),
        }
    }

    /// Each word at its best place and each exchange, best first, or else the pass.
    pub fn all(&self) -> Vec<Pick> {
        self.ranked(self.generator().all())
    }

    /// Like the first `count` of [`all`](Self::all), but a word may come at several places.
    pub fn best_few(&self, count: usize) -> Vec<Pick> {
        let mut best = self.ranked(self.generator().best_few(count));
        best.truncate(count);
        best
    }

    fn ranked(&self, moves: Vec<Found<'_>>) -> Vec<Pick> {
        let mut exchanges = Vec::from_iter(self.exchanges());
        exchanges.sort_by_cached_key(|&kept| self.exchange_order(kept));
        let moves = moves.into_iter().map(|found| self.pick(Some(found.laid), found.kept));
        let exchanges = exchanges.into_iter().map(|kept| self.pick(None, kept));
        let mut all = Vec::from_iter(moves.chain(exchanges));
        all.sort_by_key(|pick| Reverse(pick.points.cast_signed() * POINT + pick.leave_worth));
        if all.is_empty() {
            all.push(self.pass());
        }
        all
    }

    pub fn pass(&self) -> Pick {
        self.pick(None, self.whole_rack())
    }

    fn pick(&self, laid: Option<Laid>, kept: usize) -> Pick {
        let points = laid.map_or(0, |laid| self.turn.position().worth(&laid));
        Pick { laid, points, kept, leave_worth: self.worths[kept] }
    }

    /// `None` unless the rack has the tiles of the `action`, and the bag allows it.
    pub fn pick_of(&self, action: &Action) -> Option<Pick> {
        let kept = self.kept_by(action).ok()?;
        match action {
            Action::Move(played) => Some(self.pick(Some(played.laid(self.board.tiles())?), kept)),
            Action::Exchange(_) if !self.exchange_leaves().any(|leave| leave == kept) => None,
            Action::Exchange(_) | Action::Pass => Some(self.pick(None, kept)),
        }
    }

    pub fn candidate_of(&self, &Pick { laid, kept, .. }: &Pick) -> Candidate {
        let action = match laid {
            Some(laid) => Action::Move(self.turn.move_of(laid)),
            None if kept == self.whole_rack() => Action::Pass,
            None => Action::Exchange(self.written(self.whole_rack() ^ kept)),
        };
        self.candidate(action, kept)
    }

    fn generator(&self) -> Generator<'_> {
        self.turn.generator(self.board).with_leaves(&self.worths)
    }

    fn rack(&self) -> &[u8] {
        self.turn.rack.tiles()
    }

    fn whole_rack(&self) -> usize {
        (1 << self.rack().len()) - 1
    }

    fn tiles(&self, set: usize) -> impl Iterator<Item = u8> {
        (0..)
            .zip(self.rack())
            .filter(move |(place, _)| set >> place & 1 == 1)
            .map(|(_, &tile)| tile)
    }

    fn written(&self, set: usize) -> String {
        self.board.tiles().alphabet.decode_apart(&Vec::from_iter(self.tiles(set)), "?")
    }

    /// What is kept when `taken` leave the rack, if it has them. Of equal tiles, the first go.
    fn kept_without(&self, taken: impl IntoIterator<Item = u8>) -> Option<usize> {
        taken.into_iter().try_fold(self.whole_rack(), |kept, tile| {
            let is_held = |&place: &usize| kept >> place & 1 == 1 && self.rack()[place] == tile;
            Some(kept ^ 1 << (0..self.rack().len()).find(is_held)?)
        })
    }

    fn candidate(&self, action: Action, kept: usize) -> Candidate {
        Candidate { action, leave: self.written(kept), leave_worth: self.worths[kept] }
    }

    pub fn weigh(&self, action: Action) -> Result<Candidate, EquityError> {
        self.kept_by(&action).map(|kept| self.candidate(action, kept))
    }

    fn kept_by(&self, action: &Action) -> Result<usize, EquityError> {
        let taken = match action {
            Action::Move(played) => played.rack_tiles(),
            Action::Exchange(tiles) => tiles.clone(),
            Action::Pass => return Ok(self.whole_rack()),
        };
        let tiles = self.board.tiles().alphabet.rack(&taken).ok();
        let kept = tiles.and_then(|tiles| self.kept_without(tiles.tiles().iter().copied()));
        kept.ok_or(EquityError::NotOnRack(taken))
    }

    /// The leave of each exchange, with some twice if the rack has equal tiles.
    fn exchange_leaves(&self) -> impl Iterator<Item = usize> {
        let fewest_kept = self.rack().len().saturating_sub(self.most_exchanged);
        (0..self.whole_rack())
            .filter(move |kept| fewest_kept == 0 || kept.count_ones() as usize >= fewest_kept)
    }

    /// Whether the exchange that leaves `kept` puts back the first of any equal tiles. That picks
    /// one among the exchanges that differ only in which of two equal tiles they take.
    fn takes_first_copies(&self, kept: usize) -> bool {
        self.kept_without(self.tiles(self.whole_rack() ^ kept)) == Some(kept)
    }

    /// The leave of each different exchange.
    fn exchanges(&self) -> impl Iterator<Item = usize> {
        self.exchange_leaves().filter(|&kept| self.takes_first_copies(kept))
    }

    fn best_exchange(&self) -> Option<usize> {
        let most = self.exchange_leaves().map(|kept| self.worths[kept]).max()?;
        let best = self.exchange_leaves().filter(|&kept| self.worths[kept] == most);
        let different = best.filter(|&kept| self.takes_first_copies(kept));
        different.min_by(|&one, &other| self.exchange_order(one).cmp(&self.exchange_order(other)))
    }

    /// Sorts exchanges of equal equity: fewer tiles first, and then alphabetically.
    fn exchange_order(&self, kept: usize) -> (usize, Vec<u8>) {
        let mut tiles = Vec::from_iter(self.tiles(self.whole_rack() ^ kept));
        tiles.sort_unstable();
        (tiles.len(), tiles)
    }
}

/// The worth of each leave of `rack` once the bag is empty.
fn endgame_worths(rack: &[u8], board: &Board) -> ByLeave {
    let rules = board.tiles().play_rules();
    // How far the lead moves against a player who is left with `tiles` when the other goes out.
    let swing = |tiles: &[u8]| {
        let worth = total(tiles, &board.tiles().values);
        POINT * rules.swing_for_going_out(worth).cast_signed()
    };
    let mut worths = sums(rack, |tile| swing(&[tile])).map(|cost| -cost - COST_OF_STAYING_IN);
    let unseen = board.bag().and_then(|bag| bag.unseen_by(rack)).unwrap_or_default();
    // If more are unseen than the other racks hold, only a part of this rack was given, and playing
    // all of that part does not end the game.
    if unseen.len() <= (board.players() - 1) * FULL_RACK {
        worths[0] = swing(&unseen);
    }
    worths
}
