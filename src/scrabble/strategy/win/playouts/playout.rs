//! Plays on from one move, with both players going by equity.

use super::draws::Draw;
use crate::scrabble::{
    Board, IdleTurn, IdleTurns, Leaves, TileSet, Turn,
    rules::{
        PackedRack,
        tile::{BLANK, total},
        worth::POINT,
    },
    strategy::{
        equity::{Pick, Scales},
        win::{
            chances::{Chances, Forecast},
            situation::Situation,
        },
    },
};

/// Under rules by which idle turns never end a game, a playout stops after this many turns.
const MOST_TURNS: usize = 40;

/// What a turn costs in steps of about ten microseconds, by how many blanks its rack has.
const STEPS_FOR_TURN: [u64; 3] = [3, 7, 20];

/// What all the playouts of one turn share.
pub struct PlayoutRules<'a> {
    pub situation: &'a Situation<'a>,
    pub leaves: &'a Leaves,
    pub chances: Chances,
}

impl PlayoutRules<'_> {
    /// What equity alone expects of a `first` move.
    pub fn at_a_glance(&self, first: &Pick) -> Forecast {
        let mut game = Playout::new(self.situation, 0);
        game.take_turn(first);
        game.final_lead().map_or_else(|| game.forecast(&self.chances), Forecast::certain)
    }

    /// How the game goes with one `draw`, when the `first` move has made this `board`, and the
    /// steps that it took. Each player has one more turn, and if the bag is then empty they play to
    /// the end.
    pub fn play(&self, first: &Pick, board: &Board, draw: usize) -> (Forecast, u64) {
        let mut game = Playout::new(self.situation, draw);
        game.take_turn(first);
        if let Some(lead) = game.final_lead() {
            return (Forecast::certain(lead), 1);
        }
        let (mut board, mut steps) = (board.clone(), 0);
        loop {
            let rack = &game.racks[game.turns % 2];
            steps += STEPS_FOR_TURN[rack.iter().filter(|&&tile| tile == BLANK).count()];
            let pick = self.best_by_equity(rack, &board);
            game.take_turn(&pick);
            if let Some(lead) = game.final_lead() {
                return (Forecast::played_by_equity(lead), steps);
            } else if game.turns == 3 && game.bag.len() > 0 {
                return (game.forecast(&self.chances), steps);
            }
            board = pick.laid.iter().fold(board, Board::with_laid);
        }
    }

    fn best_by_equity(&self, rack: &[u8], board: &Board) -> Pick {
        let lexicon = self.situation.turn.lexicon;
        let turn = Turn { rack: PackedRack::new(rack), lexicon, board: Some(board.clone()) };
        Scales::new(&turn, self.leaves).expect("the first move was weighed on this board").best()
    }
}

fn leave_worth(pick: &Pick) -> f64 {
    f64::from(pick.leave_worth) / f64::from(POINT)
}

/// All of a game but its board. Player 0 is the one whose move is being tried.
struct Playout<'a> {
    tiles: &'a TileSet,
    racks: [Vec<u8>; 2],
    bag: Draw,
    turns: usize,
    /// That of player 0.
    lead: f64,
    /// What the tiles that each player last kept are worth.
    leave_worths: [f64; 2],
    idle: IdleTurns,
}

impl<'a> Playout<'a> {
    fn new(Situation { turn, board, unseen, lookahead, .. }: &Situation<'a>, draw: usize) -> Self {
        let (mut bag, mut other_rack) = (Draw::new(unseen, draw), Vec::new());
        bag.refill(&mut other_rack, 1);
        Self {
            tiles: board.tiles(),
            racks: [turn.rack.tiles().to_vec(), other_rack],
            bag,
            turns: 0,
            lead: lookahead.lead as f64,
            leave_worths: [0.0; 2],
            idle: lookahead.standing.idle,
        }
    }

    fn take_turn(&mut self, pick: &Pick) {
        let player = self.turns % 2;
        let mut is_kept = (0..).map(|place| pick.kept >> place & 1 == 1);
        let given_up = self.racks[player].extract_if(.., |_| is_kept.next() == Some(false));
        let given_up = Vec::from_iter(given_up);
        self.bag.refill(&mut self.racks[player], player);
        let rules = self.tiles.play_rules();
        self.idle = match (pick.laid, &given_up[..]) {
            (Some(_), _) => IdleTurns::default(),
            (None, []) => rules.after(self.idle, IdleTurn::Pass),
            (None, exchanged) => {
                self.bag.put_back(exchanged);
                rules.after(self.idle, IdleTurn::Exchange)
            }
        };
        self.lead += if player == 0 { 1.0 } else { -1.0 } * f64::from(pick.points);
        self.leave_worths[player] = leave_worth(pick);
        self.turns += 1;
    }

    /// When player 0 has just had a turn.
    fn forecast(&self, chances: &Chances) -> Forecast {
        chances.after_move(self.lead + self.leave_worths[0] - self.leave_worths[1], self.bag.len())
    }

    /// The lead once the tiles that are left are counted, if the game has ended.
    fn final_lead(&self) -> Option<f64> {
        let rules = self.tiles.play_rules();
        let [own, other] = self.racks.each_ref().map(|rack| total(rack, &self.tiles.values));
        // The scores are not known, but only a level game can stand at 0 to 0.
        let is_stalled = rules.ends_game(self.idle, [self.lead as i64]) || self.turns > MOST_TURNS;
        let [loss, gain] = if self.racks.iter().any(Vec::is_empty) {
            [own, other].map(|worth| rules.swing_for_going_out(worth))
        } else {
            is_stalled.then_some([own, other])?
        };
        Some(self.lead + f64::from(gain) - f64::from(loss))
    }
}
