//! A game of two players, who draw from one shuffled bag. The benchmarks play these too.

use std::error::Error;

use bestplay::scrabble::{Action, Board, IdleTurn, IdleTurns, Lexicon, TileSet, Turn};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub const FULL_RACK: usize = 7;

/// Moves a random choice of `count` tiles to the front.
pub fn draw(tiles: &mut [char], count: usize, random: &mut ChaCha8Rng) {
    for place in 0..count {
        let others = (tiles.len() - place) as u64;
        tiles.swap(place, place + (random.next_u64() % others) as usize);
    }
}

pub struct SeededGame<'a> {
    lexicon: &'a Lexicon,
    pub board: Board,
    /// Tiles are drawn from its end.
    bag: Vec<char>,
    racks: [String; 2],
    points: [i32; 2],
    /// Whose turn it is: 0 for the player who began, or else 1.
    pub player: usize,
    idle: IdleTurns,
    random: ChaCha8Rng,
}

impl<'a> SeededGame<'a> {
    /// Games of the same `deal` begin with the same bag. Each tile of the set must be one letter.
    pub fn new(lexicon: &'a Lexicon, deal: u64) -> Result<Self> {
        let counts = lexicon.tiles().bag().ok_or("the set has no bag")?;
        let bag = String::from_iter(counts.into_iter().map(|(tile, count)| tile.repeat(count)));
        let mut game = Self {
            lexicon,
            board: Board::whole(lexicon.tiles().clone()),
            bag: bag.chars().collect(),
            racks: Default::default(),
            points: [0; 2],
            player: 0,
            idle: IdleTurns::default(),
            random: ChaCha8Rng::seed_from_u64(deal),
        };
        game.shuffle();
        (0..2).for_each(|player| game.refill(player));
        Ok(game)
    }

    pub fn rack(&self) -> &str {
        &self.racks[self.player]
    }

    /// The turn that is to be played, unless the game is over.
    pub fn turn(&self) -> Result<Option<Turn<'a>>> {
        let rules = self.lexicon.tiles().play_rules();
        if self.racks.iter().any(String::is_empty)
            || rules.ends_game(self.idle, self.points.map(i64::from))
        {
            return Ok(None);
        }
        Ok(Some(self.lexicon.turn(self.rack())?.on(&self.board)?))
    }

    pub fn play(&mut self, action: &Action) -> Result {
        let rules = self.lexicon.tiles().play_rules();
        match action {
            Action::Move(played) => {
                self.board = self.board.after(played)?;
                self.points[self.player] += played.points().cast_signed();
                self.replace(&played.rack_tiles())?;
                self.idle = IdleTurns::default();
            }
            Action::Exchange(tiles) => {
                self.replace(tiles)?;
                self.bag.extend(tiles.chars());
                self.shuffle();
                self.idle = rules.after(self.idle, IdleTurn::Exchange);
            }
            Action::Pass => self.idle = rules.after(self.idle, IdleTurn::Pass),
        }
        self.player = 1 - self.player;
        Ok(())
    }

    /// The score of the player to move, less the other's.
    pub const fn lead_so_far(&self) -> i32 {
        self.points[self.player] - self.points[1 - self.player]
    }

    /// By how much `player` leads once the game is over, and the tiles that are left are counted.
    pub fn lead(&self, player: usize) -> i32 {
        let tiles = self.lexicon.tiles();
        let (rules, held) =
            (tiles.play_rules(), self.racks.each_ref().map(|rack| face_value(rack, tiles)));
        let went_out = self.racks.iter().position(String::is_empty);
        let for_tiles_left = |player: usize| match went_out {
            Some(out) if out == player => rules.gain_for_going_out(held[1 - player]).cast_signed(),
            Some(_) => -rules.loss_for_staying_in(held[player]).cast_signed(),
            None => -held[player].cast_signed(),
        };
        let total = |player: usize| self.points[player] + for_tiles_left(player);
        total(player) - total(1 - player)
    }

    /// Takes `tiles` from the rack in play, and draws others.
    fn replace(&mut self, tiles: &str) -> Result {
        let rack = &mut self.racks[self.player];
        for tile in tiles.chars() {
            rack.remove(rack.find(tile).ok_or("a tile was played that the rack lacks")?);
        }
        self.refill(self.player);
        Ok(())
    }

    fn refill(&mut self, player: usize) {
        let left = self.bag.len().saturating_sub(FULL_RACK - self.racks[player].len());
        self.racks[player].extend(self.bag.drain(left..));
    }

    fn shuffle(&mut self) {
        let count = self.bag.len();
        draw(&mut self.bag, count, &mut self.random);
    }
}

fn face_value(rack: &str, tiles: &TileSet) -> u32 {
    tiles.points(&rack.replace('?', "")).unwrap_or(0)
}
