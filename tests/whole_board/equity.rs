//! Equity, compared with a plain solver that values every move and exchange from the file of values.

use std::{cmp::Reverse, collections::HashMap};

use bestplay::scrabble::{Action, Board, Candidate, EquityError, Leaves, Lexicon, TileSet};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    MOVES, board, english,
    games::{grid, new_game, some_words},
    plain::{Game, Letter, STANDARD, WWF},
};

/// `None` is a blank.
type Tiles = Vec<Option<Letter>>;

/// What is done, the leave, and the equity in tenths.
type Facts = (String, String, i32);

fn written(tiles: &[Option<Letter>]) -> String {
    tiles.iter().map(|tile| tile.map_or('?', |letter| char::from(b'A' + letter as u8))).collect()
}

fn sorted(tiles: &str) -> String {
    let mut tiles = Vec::from_iter(tiles.chars());
    tiles.sort();
    tiles.into_iter().collect()
}

/// Every choice of `items`, by their places.
fn parts<T: Copy>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let part = |set: usize| (0..items.len()).filter(move |place| set >> place & 1 == 1);
    (0..1 << items.len()).map(move |set| part(set).map(|place| items[place]).collect())
}

/// A game, with all that equity depends on.
struct Table {
    game: Game,
    values: HashMap<String, i32>,
    bag: Tiles,
    other_rack: Tiles,
    /// How many tiles the bag must have for an exchange.
    exchange_needs: usize,
}

impl Table {
    fn worth(&self, leave: &[Option<Letter>]) -> i32 {
        let points = |tiles: &[Option<Letter>]| -> i32 {
            tiles.iter().flatten().map(|&letter| self.game.tiles[letter].1 as i32).sum()
        };
        if self.bag.is_empty() {
            let stays_in = -2 * points(leave) - 10;
            return 10 * if leave.is_empty() { 2 * points(&self.other_rack) } else { stays_in };
        }
        let text = written(leave);
        let vowels = text.matches(['A', 'E', 'I', 'O', 'U']).count();
        let balance = format!("{vowels}v{}c", leave.iter().flatten().count() - vowels);
        let groups = parts(leave).map(|part| sorted(&written(&part)));
        groups.chain([balance]).filter_map(|name| self.values.get(&name)).sum()
    }

    fn solve(&self, rack: &[Option<Letter>]) -> Vec<Facts> {
        let worths: HashMap<_, _> =
            parts(rack).map(|leave| (leave.clone(), self.worth(&leave))).collect();
        let equity = |way: &crate::plain::Answer| 10 * way.points as i32 + worths[&way.leave(rack)];
        let mut all = Vec::new();
        for way in self.game.rank(rack, |way| Some(equity(way))) {
            let action = format!("{} {}", way.at, way.words[0].0);
            all.push((action, sorted(&written(&way.leave(rack))), equity(&way)));
        }
        let mut exchanges = Vec::new();
        let [taken, kept] = [parts(rack), parts(rack)].map(Vec::from_iter);
        for (taken, kept) in taken.iter().zip(kept.iter().rev()).skip(1) {
            exchanges.push((sorted(&written(taken)), sorted(&written(kept)), worths[kept]));
        }
        exchanges.sort_by_key(|(taken, ..)| (taken.len(), taken.clone()));
        exchanges.dedup();
        let in_bag = self.bag.len();
        let is_allowed = |taken: &str| in_bag >= self.exchange_needs && taken.len() <= in_bag;
        all.extend(exchanges.into_iter().filter(|(taken, ..)| is_allowed(taken)));
        all.sort_by_key(|&(.., equity)| Reverse(equity));
        if all.is_empty() {
            all.push(("pass".to_owned(), sorted(&written(rack)), worths[rack]));
        }
        all
    }

    /// Checks all that the library says of `rack`, and returns its best.
    fn compare(&self, lexicon: &Lexicon, leaves: &Leaves, rack: &[Option<Letter>]) -> Candidate {
        let (grid, typed) = (grid(&self.game), written(rack));
        let board = Board::with_blanks(lexicon.tiles().clone()).read(grid.as_bytes()).unwrap();
        let turn = lexicon.turn(&typed).unwrap().on(&board).unwrap();
        let (all, expected) = (turn.by_equity(leaves).unwrap(), self.solve(rack));
        for (candidate, expected) in all.iter().zip(&expected) {
            assert_eq!(&facts(candidate), expected, "{typed} on\n{grid}");
            assert_eq!(&turn.weigh(candidate.action().clone(), leaves).unwrap(), candidate);
        }
        assert_eq!(all.len(), expected.len(), "{typed} on\n{grid}");
        assert_eq!(turn.best_by_equity(leaves).unwrap(), all[0], "{typed} on\n{grid}");
        assert_eq!(turn.tiles_in_bag(), Some(self.bag.len()));
        let unseen = written(&[&self.bag[..], &self.other_rack].concat());
        assert_eq!(sorted(&turn.unseen().unwrap()), sorted(&unseen));
        all[0].clone()
    }
}

fn facts(candidate: &Candidate) -> Facts {
    let action = match candidate.action() {
        Action::Move(played) => format!("{} {played}", played.at().unwrap()),
        Action::Exchange(tiles) => sorted(tiles),
        Action::Pass => "pass".to_owned(),
    };
    let equity = (candidate.equity() * 10.0).round() as i32;
    let leave_worth = (candidate.leave_worth() * 10.0).round() as i32;
    assert_eq!(equity, 10 * candidate.points() as i32 + leave_worth);
    (action, sorted(candidate.leave()), equity)
}

/// Plays a game to its end by equity, and compares every turn. The blanks are drawn first.
fn play_a_game(leaves: &Leaves, file: &str, tiles: TileSet, quarter: &'static str, seed: u64) {
    let words = some_words();
    let lexicon = Lexicon::from_words(&words, tiles.clone()).unwrap();
    let rows = file.lines().filter(|line| !line.starts_with('#'));
    let values = rows.filter_map(|row| row.split_once(' ')).map(|(name, points)| {
        let name = if name.contains('v') { name.to_owned() } else { sorted(name) };
        (name, (points.trim().parse::<f64>().unwrap() * 10.0).round() as i32)
    });
    let counts = tiles.bag().unwrap().into_iter().take(26).enumerate();
    let mut bag = Vec::from_iter(counts.flat_map(|(letter, (_, n))| vec![Some(letter); n]));
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    bag.sort_by_cached_key(|_| random.next_u32());
    bag.extend([None; 2]);
    let [mut rack, other_rack] = [(); 2].map(|()| bag.split_off(bag.len() - 7));
    let game = new_game(&tiles, quarter, &words);
    let exchange_needs = if quarter == WWF { 1 } else { 7 };
    let mut table = Table { game, values: values.collect(), bag, other_rack, exchange_needs };

    let mut turns_with_no_bag = 0;
    while !table.other_rack.is_empty() && turns_with_no_bag < 4 {
        turns_with_no_bag += usize::from(table.bag.is_empty());
        let best = facts(&table.compare(&lexicon, leaves, &rack));
        // The best move is played even if an exchange is better, so that the game comes to its end.
        let equity = |way: &crate::plain::Answer| {
            Some(10 * way.points as i32 + table.worth(&way.leave(&rack)))
        };
        if let Some(way) = table.game.rank(&rack, equity).first() {
            assert!(equity(way) <= Some(best.2));
            rack = way.leave(&rack);
            for &((row, column), tile) in &way.new {
                table.game.board[row][column] = Some(tile);
            }
        } else {
            assert!(table.bag.is_empty(), "this seed's game is stuck");
        }
        rack.extend(table.bag.drain(table.bag.len().saturating_sub(7 - rack.len())..));
        std::mem::swap(&mut rack, &mut table.other_rack);
    }
    assert!(turns_with_no_bag > 0);
}

#[test]
fn an_english_game_by_equity() {
    let (tiles, file) =
        (TileSet::english(), include_str!("../../src/scrabble/strategy/leaves/english.txt"));
    play_a_game(&Leaves::built_in(&tiles).unwrap(), file, tiles, STANDARD, 1);
}

#[test]
fn a_game_of_words_with_friends_by_equity() {
    let tiles = TileSet::named("wwf").unwrap();
    let file = include_str!("../../src/scrabble/strategy/leaves/wwf.txt");
    play_a_game(&Leaves::built_in(&tiles).unwrap(), file, tiles, WWF, 2);
}

#[test]
fn whole_points_make_a_game_of_ties_and_of_blanks_spent_to_keep_a_letter() {
    let file = "? -1\nE 3\nS 2\nA 1\nRE 2\nII -4\nTAE 5\nEEE -9\n2v2c 2\n0v3c -3\n0v0c 1";
    let tiles = TileSet::english();
    play_a_game(&Leaves::parse(file, &tiles).unwrap(), file, tiles, STANDARD, 3);
}

fn leaves() -> Leaves {
    Leaves::built_in(&TileSet::english()).unwrap()
}

#[test]
fn the_fitted_values_are_what_players_know() {
    for tiles in ["english", "wwf"].map(|name| TileSet::named(name).unwrap()) {
        let (leaves, board) = (Leaves::built_in(&tiles).unwrap(), Board::whole(tiles.clone()));
        let lexicon = Lexicon::built_in(tiles).unwrap();
        let worths = ["uuvw", "q", "s", "ers", "?", "??"].map(|leave| {
            let turn = lexicon.turn(leave).unwrap().on(&board).unwrap();
            turn.weigh(Action::Pass, &leaves).unwrap().equity()
        });
        assert!(worths.is_sorted() && worths[1] < 0.0 && worths[4] > 10.0, "{worths:?}");
    }
}

/// The first turn of a game whose bag then has `in_bag` tiles, by values that favour a Q.
fn opening(in_bag: usize, rack: &str, pattern: &str) -> Vec<Facts> {
    let count = |letter| if letter == 'A' { in_bag + 12 } else { 0 };
    let set = String::from_iter(('A'..='Z').map(|tile| format!("{tile} 1 {}\n", count(tile))));
    let tiles: TileSet = set.parse().unwrap();
    let leaves = Leaves::parse("Q 50", &tiles).unwrap();
    let lexicon = Lexicon::from_words(["qa"], tiles.clone()).unwrap();
    let mut turn = lexicon.turn(rack).unwrap().on(&Board::whole(tiles)).unwrap();
    if !pattern.is_empty() {
        turn = turn.pattern(pattern).unwrap();
    }
    let all = turn.by_equity(&leaves).unwrap();
    assert_eq!(turn.best_by_equity(&leaves).unwrap(), all[0]);
    all.iter().map(facts).collect()
}

#[test]
fn an_exchange_needs_seven_tiles_in_the_bag_and_a_pass_needs_nothing_else_to_do() {
    let actions = |all: Vec<Facts>| Vec::from_iter(all.into_iter().map(|facts| facts.0));
    assert_eq!(actions(opening(7, "qa", "")), ["A", "8G QA", "Q", "AQ"]);
    assert_eq!(actions(opening(6, "qa", "")), ["8G QA"]);
    assert_eq!(actions(opening(7, "qa", "Q*")), ["8G QA"]);
    assert_eq!(opening(6, "qq", ""), [("pass".to_owned(), "QQ".to_owned(), 1000)]);
}

#[test]
fn part_of_a_rack_does_not_go_out() {
    // Thirteen tiles are unseen, so the player holds five more than these two.
    assert_eq!(opening(0, "qa", ""), [("8G QA".to_owned(), String::new(), 40 - 100)]);
}

#[test]
fn each_refusal_has_its_cause() {
    let (english, whole) = (english(), board(MOVES));
    let turn = english.turn("aehnrtw").unwrap();
    for turn in [turn.clone(), turn.clone().line(".G.").unwrap()] {
        assert_eq!(turn.best_by_equity(&leaves()), Err(EquityError::NotWholeBoard));
        assert_eq!((turn.tiles_in_bag(), turn.unseen()), (None, None));
    }
    let turn = turn.on(&whole).unwrap();
    let wwf = Leaves::built_in(&TileSet::named("wwf").unwrap()).unwrap();
    assert_eq!(turn.by_equity(&wwf), Err(EquityError::OtherTiles));
    for tiles in ["AA", "", "A1"] {
        let weighed = turn.weigh(Action::Exchange(tiles.to_owned()), &leaves());
        assert_eq!(weighed, Err(EquityError::NotOnRack(tiles.to_owned())));
    }
    for line in ["Q", "Q x", "q 1", "ABCD 1", "8v0c 1", "Q 1000", "Q NaN"] {
        let parsed = Leaves::parse(&format!("# Mine\n\n{line}"), english.tiles());
        assert_eq!(parsed.unwrap_err(), EquityError::BadLine(3), "{line}");
    }
    let tiles = english.tiles().iter().map(|(tile, value)| format!("{tile} {value} 4\n"));
    let other_bag = String::from_iter(tiles).parse().unwrap();
    assert_eq!(Leaves::built_in(&other_bag).unwrap_err(), EquityError::NoValues);
    let spanish = TileSet::named("spanish").unwrap();
    assert_eq!(Leaves::parse("Q 1", &spanish).unwrap_err(), EquityError::NoValues);
}

#[test]
fn the_bag_lacks_a_rack_for_each_player_of_the_game() {
    let two = ">ann: 8D WINDY +32 32\n>bob: 7C GALE +16 16\n";
    let english = english();
    let in_bag =
        |record: &str| english.turn("q").unwrap().on(&board(record)).unwrap().tiles_in_bag();
    assert_eq!([in_bag(two), in_bag(&format!("{two}>cy: - +0 0\n"))], [Some(77), Some(70)]);
}
