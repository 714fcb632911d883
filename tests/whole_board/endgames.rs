//! Endgames, compared with a plain minimax over the plain solver's moves.

use std::collections::HashMap;

use bestplay::scrabble::{
    self, Action, IdleTurn, IdleTurns, Lexicon, PlayRules, Prospect, TileSet,
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    games::new_game,
    plain::{Answer, Game, Letter, STANDARD, Tile},
};

/// `None` is a blank.
type Rack = Vec<Option<Letter>>;

/// No word has a Q, so it is always stuck.
const LETTERS: [(&str, u32); 6] = [("A", 1), ("CH", 5), ("E", 1), ("Q", 10), ("T", 2), ("X", 8)];
const WORDS: &str = "AT TA AX EX ATE EAT TEA TAX AXE ETA CHAT EACH TEACH ACHE TEXT TEAT";

/// Plays every line to its end, with as many passes as the rules allow.
struct Minimax {
    game: Game,
    rules: PlayRules,
    known: HashMap<(String, [Rack; 2], IdleTurns), i64>,
}

impl Minimax {
    fn worth(&self, rack: &Rack) -> u32 {
        rack.iter().flatten().map(|&letter| self.game.tiles[letter].1).sum()
    }

    /// Each move, and then the pass. One tile that makes a word each way is one move.
    fn choices(&self, rack: &Rack) -> Vec<Option<Answer>> {
        let mut choices: Vec<Option<Answer>> = Vec::new();
        for way in self.game.every_way(rack).into_iter().flatten() {
            if choices.iter().flatten().all(|other| other.new != way.new) {
                choices.push(Some(way));
            }
        }
        choices.push(None);
        choices
    }

    /// What a choice adds to the lead of the player with the first of the `racks`.
    fn gain(&mut self, choice: Option<&Answer>, [own, other]: &[Rack; 2], idle: IdleTurns) -> i64 {
        let Some(way) = choice else {
            let idle = self.rules.after(idle, IdleTurn::Pass);
            if self.rules.ends_game(idle, [1]) {
                return i64::from(self.worth(other)) - i64::from(self.worth(own));
            }
            return -self.best_gain(&[other.clone(), own.clone()], idle);
        };
        let (leave, stuck) = (way.leave(own), self.worth(other));
        if leave.is_empty() {
            let swing =
                self.rules.gain_for_going_out(stuck) + self.rules.loss_for_staying_in(stuck);
            return (way.points + swing).into();
        }
        let before = self.game.board;
        self.lay(way);
        let reply = self.best_gain(&[other.clone(), leave], IdleTurns::default());
        self.game.board = before;
        i64::from(way.points) - reply
    }

    fn best_gain(&mut self, racks: &[Rack; 2], idle: IdleTurns) -> i64 {
        let key = (self.rows(), racks.clone(), idle);
        if !self.known.contains_key(&key) {
            let best = self.gains(racks, idle)[0];
            self.known.insert(key.clone(), best);
        }
        self.known[&key]
    }

    /// That of each choice, best first.
    fn gains(&mut self, racks: &[Rack; 2], idle: IdleTurns) -> Vec<i64> {
        let choices = self.choices(&racks[0]);
        let mut gains =
            Vec::from_iter(choices.iter().map(|way| self.gain(way.as_ref(), racks, idle)));
        gains.sort_by_key(|gain| -gain);
        gains
    }

    fn lay(&mut self, way: &Answer) {
        for &((row, column), tile) in &way.new {
            self.game.board[row][column] = Some(tile);
        }
    }

    fn typed(&self, tile: Tile) -> String {
        format!("[{}]", self.game.printed(tile))
    }

    /// As in CGP.
    fn rows(&self) -> String {
        let row = |row: &[Option<Tile>; 15]| {
            let runs = row.chunk_by(|one, next| one.is_none() && next.is_none());
            String::from_iter(
                runs.map(|run| run[0].map_or(run.len().to_string(), |tile| self.typed(tile))),
            )
        };
        Vec::from_iter(self.game.board.iter().map(row)).join("/")
    }

    fn typed_rack(&self, rack: &Rack) -> String {
        let typed = |letter| self.typed(Tile { letter, is_blank: false });
        rack.iter().map(|tile| tile.map_or("?".to_owned(), typed)).collect()
    }
}

/// A seeded endgame, with a set whose bag holds just its tiles.
struct Endgame {
    minimax: Minimax,
    racks: [Rack; 2],
    lexicon: Lexicon,
}

impl Endgame {
    fn new(rules: &str, sizes: [usize; 2], seed: u64) -> Self {
        let set = |counts: [usize; 6]| -> TileSet {
            let line = |((tile, points), count)| format!("{tile} {points} {count}\n");
            let lines = String::from_iter(LETTERS.into_iter().zip(counts).map(line));
            format!("{rules}\n{lines}").parse().unwrap()
        };
        let words = Vec::from_iter(WORDS.split(' ').map(str::to_owned));
        let (game, rules) = (new_game(&set([1; 6]), STANDARD, &words), set([1; 6]).play_rules());
        let mut minimax = Minimax { game, rules, known: HashMap::new() };
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        let mut racks = sizes.map(|size| {
            Vec::from_iter((0..size).map(|_| Some([0, 0, 1, 2, 2, 3, 4, 4, 5][below(9)])))
        });
        if let Some(rack) = racks.get_mut(below(4)) {
            rack.iter_mut().take(1 + below(5) / 4).for_each(|tile| *tile = None);
        }
        for _ in 0..3 {
            let ways = minimax.game.solve(&[0, 0, 1, 2, 2, 4, 5].map(Some));
            minimax.lay(&ways[below(ways.len())]);
        }
        // Each letter and both blanks must be somewhere, so the rest lie apart in the top corners.
        let blanks = racks.iter().flatten().filter(|tile| tile.is_none()).count();
        let spare = (0..6).map(|letter| Tile { letter, is_blank: false });
        let spare = spare.chain([Tile { letter: 3, is_blank: true }; 2].into_iter().skip(blanks));
        let mut spare = Vec::from_iter(spare);
        spare.swap(0, 3);
        for (square, tile) in minimax.game.board[0].iter_mut().zip(spare) {
            *square = Some(tile);
        }
        let mut counts = [0; 6];
        let down = minimax.game.board.iter().flatten().flatten().filter(|tile| !tile.is_blank);
        down.map(|tile| tile.letter)
            .chain(racks.iter().flatten().flatten().copied())
            .for_each(|letter| counts[letter] += 1);
        Self { minimax, racks, lexicon: Lexicon::from_words(words, set(counts)).unwrap() }
    }

    /// Checks the final lead of every choice, after so many `scoreless` turns, and returns the best.
    fn check(&mut self, scoreless: usize) -> Prospect {
        let [own, other] = self.racks.each_ref().map(|rack| self.minimax.typed_rack(rack));
        let position = format!("{} {own}/{other} 300/310 {scoreless}", self.minimax.rows());
        let game = scrabble::Game::read_with_blanks(
            position.as_bytes(),
            Some(self.lexicon.tiles().clone()),
        )
        .unwrap();
        let turn = self.lexicon.turn(&own).unwrap().on(game.board()).unwrap();
        let ranked = turn.to_win(game.lookahead().effort(10.0), 100).unwrap();

        let add_turn = |idle, _| self.minimax.rules.after(idle, IdleTurn::ChallengedOff);
        let idle = (0..scoreless).fold(IdleTurns::default(), add_turn);
        let leads = self.minimax.gains(&self.racks, idle).into_iter().map(|gain| gain - 10);
        let expected = Vec::from_iter(leads.take(100));
        assert_eq!(Vec::from_iter(ranked.iter().map(Prospect::final_lead)), expected, "{position}");
        assert!(ranked.iter().all(Prospect::is_proven), "{position}");
        assert_eq!(turn.best_to_win(game.lookahead()).unwrap(), ranked[0], "{position}");
        ranked.iter().take(3).for_each(|prospect| check_line(game.clone(), prospect));
        ranked[0].clone()
    }
}

/// Plays the line in the game, which must end with the lead that was promised.
fn check_line(mut game: scrabble::Game, prospect: &Prospect) {
    assert_eq!(prospect.line().first(), Some(prospect.action()));
    for action in prospect.line() {
        let rack = game.rack().unwrap().to_owned();
        match action.played() {
            Some(played) => game.play(played, &rack).unwrap(),
            None => game.pass(&rack).unwrap(),
        }
    }
    // The line stops at two passes, since the rest change nothing.
    while !game.is_over() && prospect.line().ends_with(&[Action::Pass, Action::Pass]) {
        let rack = game.rack().unwrap().to_owned();
        game.pass(&rack).unwrap();
    }
    let lead = game.players()[0].score - game.players()[1].score;
    assert_eq!((game.is_over(), lead), (true, prospect.final_lead()), "{prospect:?}");
    assert_eq!(prospect.win_percent(), 50.0 + 50.0 * lead.signum() as f64);
}

#[test]
fn every_choice_has_the_lead_that_minimax_gives() {
    let sizes = [[2, 2], [3, 1], [1, 3], [2, 1], [3, 2]];
    let best = (0..30).map(|seed| Endgame::new("", sizes[seed % 5], seed as u64).check(0));
    let turns = Vec::from_iter(best.flat_map(|best| best.line().to_vec()));
    assert!(turns.contains(&Action::Pass), "no tile was stuck");
    let has_blank =
        |action: &Action| action.played().is_some_and(|played| played.rack_tiles().contains('?'));
    assert!(turns.iter().any(has_blank), "no blank was played");
}

#[test]
fn the_rules_of_the_set_say_how_the_game_ends() {
    for (seeds, rules) in
        [(100..106, "going-out transfer\npasses-to-end 3"), (110..120, "passes-to-end 1")]
    {
        seeds.for_each(|seed| drop(Endgame::new(rules, [2, 2], seed).check(0)));
    }
}

#[test]
fn one_pass_ends_the_game_after_five_scoreless_turns() {
    let mut changed = 0;
    for seed in 200..215 {
        let mut endgame = Endgame::new("", [2, 2], seed);
        changed += u32::from(endgame.check(4).final_lead() != endgame.check(5).final_lead());
    }
    assert!(changed > 0, "the last pass never mattered");
}
