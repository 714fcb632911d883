//! Ranks what a player can do by equity: its points, and the worth of the tiles that it keeps.

mod candidate;

use std::cmp::Reverse;

pub use candidate::{Action, Candidate};

use super::{error::EquityError, leaves::sums};
use crate::scrabble::{
    Board, Leaves, Turn,
    board::{Found, Generator},
    rules::{
        packed_rack::FULL_RACK,
        tile::total,
        worth::{ByLeave, POINT, Tenths},
    },
};

/// With an empty bag, what a turn loses by not going out, besides twice the points of its leave.
const COST_OF_STAYING_IN: Tenths = 10 * POINT;

impl Turn<'_> {
    /// The first of [`by_equity`](Self::by_equity), found many times sooner.
    ///
    /// ```
    /// use bestplay::scrabble::{Action, Board, Leaves, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let leaves = Leaves::built_in(english.tiles())?;
    /// let board = Board::whole(TileSet::english());
    /// let turn = english.turn("uuuvwi?")?.on(&board)?;
    /// assert!(turn.best().unwrap().rack_tiles().contains('?'));
    ///
    /// let best = turn.best_by_equity(&leaves)?;
    /// assert!(matches!(best.action(), Action::Exchange(_)) && best.leave().contains('?'));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the turn is not on a whole board, or the `leaves` are for other tiles.
    pub fn best_by_equity(&self, leaves: &Leaves) -> Result<Candidate, EquityError> {
        let scales = Scales::new(self, leaves)?;
        let exchange = scales.best_exchange();
        let to_match = exchange.map_or(Tenths::MIN, |kept| scales.worths[kept]);
        match (scales.generator().best_from(to_match), exchange) {
            (Some(found), _) => Ok(scales.weigh_move(&found)),
            (None, Some(kept)) => Ok(scales.exchange(kept)),
            (None, None) => scales.weigh(Action::Pass),
        }
    }

    /// What the player can do, best first: each word at its place of most equity, and each
    /// different exchange that the [rules](crate::scrabble::PlayRules) allow, if the turn has no
    /// pattern. A blank may stand for a letter that the move keeps. If there is none of these, the
    /// list holds only a pass.
    ///
    /// Among equals, moves come first, in the order of [`moves`](Self::moves). Then come exchanges,
    /// of fewer tiles first and then alphabetically.
    ///
    /// # Errors
    /// As for [`best_by_equity`](Self::best_by_equity).
    pub fn by_equity(&self, leaves: &Leaves) -> Result<Vec<Candidate>, EquityError> {
        let scales = Scales::new(self, leaves)?;
        let mut exchanges = Vec::from_iter(scales.exchanges());
        exchanges.sort_by_cached_key(|&kept| scales.exchange_order(kept));
        let moves = scales.generator().all().into_iter().map(|found| scales.weigh_move(&found));
        let mut all = Vec::from_iter(moves);
        all.extend(exchanges.into_iter().map(|kept| scales.exchange(kept)));
        all.sort_by_key(|candidate| Reverse(candidate.tenths()));
        if all.is_empty() {
            all.push(scales.weigh(Action::Pass)?);
        }
        Ok(all)
    }

    /// The leave and the equity of an action. It does not check that the board has room for a move,
    /// or that the bag allows an exchange.
    ///
    /// # Errors
    /// As for [`best_by_equity`](Self::best_by_equity), or if the rack lacks the action's tiles.
    pub fn weigh(&self, action: Action, leaves: &Leaves) -> Result<Candidate, EquityError> {
        Scales::new(self, leaves)?.weigh(action)
    }

    /// How many tiles the bag has: those that are not down, less a full rack for each player. There
    /// are two players, unless the board was read from a game of more.
    /// `None` unless the turn is on a whole board, whose set has a
    /// [bag](crate::scrabble::TileSet::bag).
    pub fn tiles_in_bag(&self) -> Option<usize> {
        self.board.as_ref()?.bag()?.count()
    }

    /// The tiles that are in the bag or on the other rack, in the order of the set and written as
    /// a rack is. `None` if [`tiles_in_bag`](Self::tiles_in_bag) is.
    ///
    /// ```
    /// use bestplay::scrabble::{Board, Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_words(["ab"], "A 1 9\nB 3 7".parse()?)?;
    /// let board = Board::whole(lexicon.tiles().clone());
    /// let board = board.after(&lexicon.score(&board, "8H aB 6")?)?;
    /// let turn = lexicon.turn("aaaabbb")?.on(&board)?;
    /// assert_eq!((turn.tiles_in_bag(), turn.unseen()), (Some(2), Some("AAAAABBB?".into())));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn unseen(&self) -> Option<String> {
        let unseen = self.board.as_ref()?.bag()?.unseen_by(self.rack.tiles())?;
        Some(self.lexicon.tiles().alphabet.decode_apart(&unseen, "?"))
    }
}

/// Weighs the actions of one turn. A set of the rack's tiles is a number with a bit for each.
struct Scales<'a> {
    turn: &'a Turn<'a>,
    board: &'a Board,
    worths: ByLeave,
    most_exchanged: usize,
}

impl<'a> Scales<'a> {
    fn new(turn: &'a Turn<'a>, leaves: &Leaves) -> Result<Self, EquityError> {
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

    fn weigh(&self, action: Action) -> Result<Candidate, EquityError> {
        let taken = match &action {
            Action::Move(played) => played.rack_tiles(),
            Action::Exchange(tiles) => tiles.clone(),
            Action::Pass => return Ok(self.candidate(action, self.whole_rack())),
        };
        let tiles = self.board.tiles().alphabet.rack(&taken).ok();
        let kept = tiles.and_then(|tiles| self.kept_without(tiles.tiles().iter().copied()));
        Ok(self.candidate(action, kept.ok_or(EquityError::NotOnRack(taken))?))
    }

    fn weigh_move(&self, found: &Found) -> Candidate {
        self.candidate(Action::Move(self.turn.move_of(found.laid)), found.kept)
    }

    fn exchange(&self, kept: usize) -> Candidate {
        self.candidate(Action::Exchange(self.written(self.whole_rack() ^ kept)), kept)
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
        POINT * (rules.gain_for_going_out(worth) + rules.loss_for_staying_in(worth)).cast_signed()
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
