//! Every listing of seeded games, compared with the plain solver's.

use bestplay::scrabble::{Board, Lexicon, Move, OneTurn, ReadOptions, TileSet, TurnError};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    MOVES, board, drawn, english,
    plain::{Answer, Game, Letter, STANDARD, Tile, WWF},
};

/// A game before its first move, with those of `words` that the tiles can spell.
pub fn new_game(tiles: &TileSet, quarter: &'static str, words: &[String]) -> Game {
    let spellings = Vec::from_iter(tiles.iter().map(|(tile, value)| (tile.to_owned(), value)));
    let spell = |word: &String| {
        let (mut letters, mut rest) = (Vec::new(), &word[..]);
        while !rest.is_empty() {
            // CH comes after C, so the last tile that fits is the longest.
            letters.push(spellings.iter().rposition(|(tile, _)| rest.starts_with(tile))?);
            rest = &rest[spellings[*letters.last()?].0.len()..];
        }
        Some(letters)
    };
    let mut words = Vec::from_iter(words.iter().filter_map(spell));
    words.sort();
    words.dedup();
    let listed = words.iter().cloned().collect();
    Game { tiles: spellings, bonus: tiles.bonus(), quarter, words, listed, board: [[None; 15]; 15] }
}

/// The built-in words of up to four letters, which make the crossings, and some of the others.
pub fn some_words() -> Vec<String> {
    let english = english();
    let words = english.words().enumerate();
    let is_kept =
        |n: usize, length| length <= 3 || n.is_multiple_of(if length <= 8 { 8 } else { 50 });
    words.filter(|(n, word)| is_kept(*n, word.len())).map(|(_, word)| word).collect()
}

fn typed(game: &Game, tile: Tile) -> String {
    format!("[{}]", game.printed(tile))
}

fn typed_rack(game: &Game, rack: &[Option<Letter>]) -> String {
    let typed = |letter| typed(game, Tile { letter, is_blank: false });
    rack.iter().map(|tile| tile.map_or("?".to_owned(), typed)).collect()
}

pub fn grid(game: &Game) -> String {
    let square = |square: &Option<Tile>| square.map_or(".".to_owned(), |tile| typed(game, tile));
    game.board.iter().map(|row| String::from_iter(row.iter().map(square)) + "\n").collect()
}

type Facts = (String, u32, Vec<(String, u32)>);

fn facts(played: &Move) -> Facts {
    let words = played.words().map(|(word, points)| (word.to_owned(), points));
    (played.at().unwrap().to_string(), played.points(), words.collect())
}

/// Checks all that the library says of a rack, and returns the plain solver's answers.
fn compare(game: &Game, lexicon: &Lexicon, rack: &[Option<Letter>]) -> Vec<Answer> {
    let (grid, typed) = (grid(game), typed_rack(game, rack));
    let board = Board::with_blanks(lexicon.tiles().clone()).read(grid.as_bytes()).unwrap();
    let turn = lexicon.turn(&typed).unwrap().on(&board).unwrap();
    let (moves, answers) = (turn.moves(), game.solve(rack));
    for (played, answer) in moves.iter().zip(&answers) {
        let expected = (answer.at.clone(), answer.points, answer.words.clone());
        assert_eq!(facts(played), expected, "{typed} on\n{grid}");
    }
    assert_eq!(moves.len(), answers.len(), "{typed} on\n{grid}");
    assert_eq!(turn.best().as_ref(), moves.first(), "{typed} on\n{grid}");
    for played in moves.iter().take(20).filter(|played| !played.rack_tiles().contains('?')) {
        let written = format!("{} {played}", played.at().unwrap());
        assert_eq!(&lexicon.score(&board, &written).unwrap(), played);
    }
    answers
}

fn play_a_game(tiles: TileSet, quarter: &'static str, words: &[String], seed: u64) {
    let mut game = new_game(&tiles, quarter, words);
    let lexicon =
        Lexicon::from_words(words.iter().filter(|w| tiles.spell(w).is_some()), tiles.clone());
    let (lexicon, mut random) = (lexicon.unwrap(), ChaCha8Rng::seed_from_u64(seed));
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    let letters = game.words.concat();
    let (mut rack, mut blanks_down, mut tiles_down) = (Vec::new(), 0, 0);
    for turn in 0..24 {
        rack.resize_with(if turn < 21 { 7 } else { 24 - turn }, || {
            Some(letters[below(letters.len())])
        });
        if turn % 3 == 0 {
            let letters = rack.iter().copied().filter(Option::is_some);
            let with_blanks = vec![None; 1 + turn % 2].into_iter().chain(letters).take(7);
            compare(&game, &lexicon, &Vec::from_iter(with_blanks));
        }
        if turn % 4 == 1 && blanks_down < 2 && !rack.contains(&None) {
            rack[0] = None;
        }
        let answers = compare(&game, &lexicon, &rack);
        if answers.is_empty() {
            rack.clear();
            continue;
        }
        for &((row, column), tile) in &answers[below(answers.len().min(4))].new {
            game.board[row][column] = Some(tile);
            let used = Some(tile.letter).filter(|_| !tile.is_blank);
            rack.remove(rack.iter().position(|&held| held == used).unwrap());
            blanks_down += usize::from(tile.is_blank);
            tiles_down += 1;
        }
    }
    assert!(tiles_down > 60 && blanks_down > 0, "{}", grid(&game));
}

#[test]
fn an_english_game() {
    play_a_game(TileSet::english(), STANDARD, &some_words(), 1);
}

#[test]
fn a_game_of_words_with_friends() {
    play_a_game(TileSet::named("wwf").unwrap(), WWF, &some_words(), 2);
}

#[test]
fn a_spanish_game() {
    let spanish = |word: &String| word.replace('W', "Ñ").replace('K', "CH").replace('Y', "LL");
    let words = Vec::from_iter(some_words().iter().map(spanish));
    play_a_game(TileSet::named("spanish").unwrap(), STANDARD, &words, 3);
}

#[test]
fn a_game_of_few_letters_is_full_of_ties_and_of_blanks_to_place() {
    let tiles = "bonus 3\nA 1\nE 0\nR 1\nS 2\nT 1".parse().unwrap();
    play_a_game(tiles, STANDARD, &Vec::from_iter(&english()), 4);
}

#[test]
fn wordniks_list_gives_the_answers_of_three_solved_games() {
    let rows = Vec::from_iter(include_str!("positions.tsv").lines().skip(1));
    assert_eq!(rows.len(), 83);
    // The games were solved with the whole of Wordnik's list, so the withdrawn words are put back.
    let slurs = include_str!("../../src/scrabble/words/withdrawn_slurs.txt").lines();
    let slurs = slurs.filter(|line| !line.starts_with('#')).map(str::to_owned);
    let words = Vec::from_iter(english().words().chain(slurs));
    let [for_english, for_wwf] = ["english", "wwf"]
        .map(|set| Lexicon::from_words(&words, TileSet::named(set).unwrap()).unwrap());
    for row in rows {
        let [tiles, position, rack, expected @ ..] = &Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}");
        };
        let lexicon = if *tiles == "wwf" { &for_wwf } else { &for_english };
        let board = Board::new(lexicon.tiles().clone()).read(position.as_bytes()).unwrap();
        let turn = lexicon.turn(rack).unwrap().on(&board).unwrap();
        let (best, count) = (turn.best().unwrap(), turn.moves().len());
        let found = format!("{} {best} {} {count}", best.at().unwrap(), best.points());
        assert_eq!(found, expected.join(" "), "{row}");
    }
}

#[test]
fn many_turns_are_each_answered_on_their_own_board() {
    let english = english();
    let line = Board::new(TileSet::english()).line("..........G..").unwrap();
    let boards = [board(MOVES), board("8D WINDY"), line.clone(), Board::new(TileSet::english())];
    let mut turns = Vec::new();
    for board in &boards {
        turns.extend(["aehnrtw", "qi?", "v"].map(|r| english.turn(r).unwrap().on(board).unwrap()));
    }
    turns.extend(["ab", "absconditn"].map(|rack| english.turn(rack).unwrap().on(&line).unwrap()));
    let mut answers = Vec::new();
    english.best_of_each(&turns, |_, best| answers.push(best));
    assert_eq!(answers, Vec::from_iter(turns.iter().map(|turn| turn.best())));
    assert_eq!(answers.last().unwrap().as_ref().unwrap().word(), "ABSCONDING");
}

#[test]
fn a_list_that_is_opened_for_one_turn_keeps_its_words_and_their_crossings() {
    let (file, words) = (tempfile::NamedTempFile::new().unwrap(), some_words());
    std::fs::write(&file, words.join("\n")).unwrap();
    let (whole, board) = (Lexicon::from_words(words, TileSet::english()).unwrap(), board(MOVES));
    for rack in ["aehnrtw", "zk?", "??"] {
        let (turn, _) = OneTurn::open(&file, rack, &board, &ReadOptions::default()).unwrap();
        assert_eq!(turn.moves().unwrap(), whole.turn(rack).unwrap().on(&board).unwrap().moves());
    }
}

#[test]
fn a_pattern_narrows_the_moves_and_the_bonus_is_always_counted() {
    let (english, board) = (english(), board(MOVES));
    let turn = english.turn("aehnrtw").unwrap().on(&board).unwrap();
    let best = turn.best().unwrap();
    assert_eq!((best.points(), best.points_with_bingo(), best.placement()), (88, 88, None));
    assert_eq!(format!("{best:?}"), r#"Move { word: "WREATHEN", points: 88, bonus: 0, at: L1 }"#);
    let short = turn.clone().pattern("??").unwrap().best().unwrap();
    assert_eq!((short.word(), &*turn.tiles_left(&short)), ("AH", "ENRTW"));
    assert_eq!(drawn(&board.after(&short).unwrap())[9], "..ADmEN.AH.....");
    assert!(board.after(&short).unwrap().after(&short).is_err());
}

#[test]
fn a_whole_board_takes_no_lines_and_no_large_rack() {
    let (english, whole) = (english(), Board::whole(TileSet::english()));
    let on_whole = |rack| english.turn(rack).unwrap().on(&whole).map(drop);
    assert_eq!(on_whole("abcdefg"), Ok(()));
    assert_eq!(on_whole("abcdefgh"), Err(TurnError::OverSevenTiles(8)));
    assert_eq!(whole.clone().line(".G.").unwrap_err(), TurnError::WholeBoard);
    assert_eq!(whole.clone().through("G").unwrap_err(), TurnError::WholeBoard);

    let line = Board::new(TileSet::english()).line(".G.").unwrap();
    assert!(line.rows().is_empty());
    let error = line.read(MOVES.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "a board of lines or a run cannot be a whole board too");
}

#[test]
fn a_set_may_give_any_board() {
    let set = |rows: &str| format!("A 255\nB 1\n{rows}").parse::<TileSet>();
    let best = |rows: &str, rack: &str| {
        let lexicon = Lexicon::from_words(["ab", "aaaaaaa"], set(rows).unwrap()).unwrap();
        let turn = lexicon.turn(rack).unwrap().on(&Board::whole(lexicon.tiles().clone()));
        let best = turn.unwrap().best().unwrap();
        (best.at().unwrap().to_string(), best.points())
    };
    let plain = "...............\n";
    assert_eq!(best("", "ab"), ("8G".to_owned(), 512));
    assert_eq!(best(&plain.repeat(15), "ab"), ("8G".to_owned(), 256));
    let one_above = plain.repeat(6) + ". . . . . . . t . . . . . . .  # 7\n" + &plain.repeat(8);
    assert_eq!(best(&one_above, "ab"), ("H7".to_owned(), 766));
    let most = 7 * 255 * 3_u32.pow(7) + 50;
    assert_eq!(best(&"TTTTTTTTTTTTTTT\n".repeat(15), "aaaaaaa"), ("8B".to_owned(), most));

    let fault = |rows: &str| set(rows).unwrap_err().to_string();
    assert_eq!(fault(&plain.repeat(14)), "line 16: a board has 15 rows, and this has 14");
    assert_eq!(fault(&plain.repeat(16)), "line 18: a board has 15 rows, and this has 16");
    for row in ["T..d...T", "T..d...Q...d..T", "T..d...T...d..T."] {
        assert!(fault(row).starts_with(&format!("line 3: \"{row}\" is not a row of 15 squares")));
    }
}

#[test]
fn a_board_serves_a_list_whose_set_differs_only_in_its_premium_squares() {
    let wwf = TileSet::named("wwf").unwrap();
    let tiles = String::from_iter(wwf.iter().map(|(tile, value)| format!("{tile} {value}\n")));
    let without_board: TileSet = format!("bonus 35\n{tiles}").parse().unwrap();
    let lexicon = Lexicon::built_in(without_board).unwrap();
    let best =
        |tiles: TileSet| Ok(lexicon.turn("qi")?.on(&Board::whole(tiles))?.best().unwrap().points());
    assert_eq!([best(wwf), best(lexicon.tiles().clone())], [Ok(11), Ok(22)]);
    assert_eq!(best(TileSet::english()), Err(TurnError::OtherTiles));
}

#[test]
fn a_board_that_has_been_used_is_prepared_again_for_another_list_or_line() {
    let best = |words: [&str; 2], board: &Board| {
        let lexicon = Lexicon::from_words(words, TileSet::english()).unwrap();
        lexicon.turn("ox").unwrap().on(board).unwrap().best().unwrap()
    };
    let whole = board("8H AT");
    assert_eq!(best(["ox", "ax"], &whole).at().unwrap().to_string(), "9G");
    assert_eq!(best(["ox", "to"], &whole).at().unwrap().to_string(), "9I");

    let lexicon = Lexicon::from_words(["ax", "zax"], TileSet::english()).unwrap();
    let best = |board: &Board| lexicon.turn("x").unwrap().on(board).unwrap().best().unwrap();
    let lines = Board::new(TileSet::english()).line("A.").unwrap();
    assert_eq!(best(&lines).word(), "AX");
    assert_eq!(best(&lines.line("ZA.").unwrap()).word(), "ZAX");
}
