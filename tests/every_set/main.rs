//! For every set of tiles, the table and the search against a plain scan of the list, on seeded
//! racks, lines, runs and patterns.

mod dealer;
mod scan;

use std::fs;

use bestplay::scrabble::{Board, Lexicon, Method, Move, OneTurn, Rack, ReadOptions, TileSet, Turn};

use dealer::Dealer;
use scan::{Answer, Game, Question, Square};

/// Words score over 255, tiles have several letters, and one is worth nothing.
const ODD_SET: &str = "bonus 300\nA 255\nÇ 100\nL 0\nL·L 37\nN 1\nNY 2\nZ 200";

fn answer_of(word: &Move) -> Answer {
    let mut written = Vec::new();
    word.write_word(&mut written);
    assert_eq!(written, word.word().as_bytes());
    Answer {
        word: word.to_string(),
        tile_count: word.tile_count(),
        points: word.points(),
        points_with_bingo: word.points_with_bingo(),
        rack_tiles: word.rack_tiles(),
        place: word.placement().map(|place| (place.line(), place.square(), place.to_string())),
    }
}

fn board_of(question: &Question, game: &Game, tiles: &TileSet) -> Board {
    let mut board = Board::with_blanks(tiles.clone()).count_bonus(question.counts_bonus);
    for line in &question.lines {
        board = board.line(&game.typed(line)).unwrap();
    }
    if !question.run.is_empty() {
        board = board.through(&game.typed(&question.run)).unwrap();
    }
    match &question.pattern {
        Some(pattern) => board.pattern(&game.typed_pattern(pattern)).unwrap(),
        None => board,
    }
}

/// A question as it is typed, and what the scan makes of it.
struct Case {
    rack: String,
    board: Board,
    expected: Vec<Answer>,
}

impl Case {
    fn new(question: &Question, game: &Game, tiles: &TileSet) -> Self {
        Self {
            rack: game.typed_rack(&question.rack),
            board: board_of(question, game, tiles),
            expected: game.scan(question),
        }
    }

    fn turn<'a>(&self, lexicon: &'a Lexicon) -> Turn<'a> {
        let turn = lexicon.turn(&self.rack.to_lowercase()).unwrap();
        if self.board.is_empty() { turn } else { turn.on(&self.board).unwrap() }
    }

    #[track_caller]
    fn assert_best(&self, turn: &Turn<'_>, best: Option<Move>) {
        assert_eq!(best.as_ref().map(answer_of).as_ref(), self.expected.first(), "{turn:?}");
    }

    #[track_caller]
    fn assert_moves(&self, turn: &Turn<'_>) {
        assert_eq!(Vec::from_iter(turn.moves().iter().map(answer_of)), self.expected, "{turn:?}");
    }
}

fn cases(dealer: &mut Dealer, tiles: &TileSet) -> Vec<Case> {
    let mut cases = Vec::new();
    for number in 0..300 {
        let mut question = match number % 4 {
            0 => dealer.rack_and_lines(),
            1 => dealer.rack_and_run(),
            _ => dealer.rack(),
        };
        if number % 5 == 0 {
            question = dealer.with_pattern(question);
        }
        cases.push(Case::new(&question, &dealer.game, tiles));
    }
    let best = Vec::from_iter(cases.iter().filter_map(|case| case.expected.first()));
    assert!(best.iter().filter(|best| best.points_with_bingo > best.points).count() > 10);
    assert!(best.iter().filter(|best| best.place.is_some()).count() > 30);
    cases
}

fn agrees_with_a_scan(tiles: TileSet) {
    let mut dealer = Dealer::new(&tiles, 600);
    let cases = cases(&mut dealer, &tiles);
    let spell =
        |word: &Vec<_>| dealer.game.typed(&Vec::from_iter(word.iter().copied().map(Square::Blank)));
    let words = Vec::from_iter(dealer.game.words.iter().map(spell));
    let list = words.join("\n").replace(['[', ']'], "");
    let lexicon = Lexicon::from_words(&words, tiles.clone()).unwrap();
    let (from_file, _) = Lexicon::read(list.as_bytes(), tiles, &ReadOptions::default()).unwrap();
    assert!(lexicon.words().eq(list.to_uppercase().lines()));
    assert!(from_file.words().eq(lexicon.words()));

    for method in [Method::Search, Method::Table] {
        let lexicon = lexicon.clone().with_method(method);
        let turns = Vec::from_iter(cases.iter().map(|case| case.turn(&lexicon)));
        let mut unanswered = cases.iter();
        lexicon.best_of_each(&turns, |turn, best| {
            let case = unanswered.next().unwrap();
            case.assert_best(turn, best);
            case.assert_best(turn, turn.best());
            let mut written = Vec::new();
            turn.write_rack(&mut written);
            assert_eq!((&turn.rack(), &written[..]), (&case.rack, case.rack.as_bytes()));
        });
        assert_eq!(unanswered.len(), 0);
    }
    cases.iter().for_each(|case| case.assert_moves(&case.turn(&lexicon)));

    // A list that is read for one turn must keep every word of that turn.
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, list).unwrap();
    for case in &cases[..100] {
        let read = OneTurn::open(&file, &case.rack, &case.board, &ReadOptions::default());
        let (turn, notes) = read.unwrap();
        assert_eq!(notes, []);
        assert_eq!(turn.moves().unwrap(), case.turn(&lexicon).moves());
    }
}

macro_rules! test_each_set {
    ($($name:ident)*) => {
        $(#[test]
        fn $name() {
            agrees_with_a_scan(TileSet::named(stringify!($name)).unwrap());
        })*

        #[test]
        fn no_set_is_left_out() {
            assert!(TileSet::names().eq([$(stringify!($name)),*]));
        }
    };
}

test_each_set!(english wwf french dutch german spanish polish);

#[test]
fn a_set_with_high_values_and_long_tiles() {
    agrees_with_a_scan(ODD_SET.parse().unwrap());
}

#[test]
fn a_set_that_is_too_large_for_a_table() {
    let letters = ('A'..='Z').chain('А'..='Я').chain(['Ä', 'Ö', 'Ü', 'Ñ']);
    let tiles = letters.zip((1..10).cycle()).map(|(letter, value)| format!("{letter} {value}\n"));
    let tiles: TileSet = String::from_iter(tiles).parse().unwrap();
    assert_eq!(tiles.len(), 62);
    agrees_with_a_scan(tiles);
}

#[test]
fn the_built_in_list_with_racks_of_every_size() {
    let tiles = TileSet::english();
    let lexicon = Lexicon::built_in(tiles.clone()).unwrap();
    assert_eq!(lexicon.len(), 198_126);
    let tiles_of = |word: String| word.bytes().map(|letter| usize::from(letter - b'A')).collect();
    let mut dealer = Dealer::with_words(&tiles, lexicon.words().map(tiles_of).collect());
    for size in (1..=15).cycle().take(45) {
        let case = Case::new(&dealer.rack_of_size(size), &dealer.game, &tiles);
        case.assert_moves(&case.turn(&lexicon));
        let alone = case.rack.parse::<Rack>().unwrap().best();
        assert_eq!(
            alone.as_ref().map(|play| (play.word(), play.points())),
            case.expected.first().map(|best| (&*best.word, best.points)),
            "{}",
            case.rack
        );
    }
}
