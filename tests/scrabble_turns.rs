//! Turns, boards and tiles as a Rust program meets them: the edges, the errors and the traits.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use bestplay::scrabble::{
    Board, Lexicon, Method, Rack, RackError, ReadOptions, TileSet, TileSetError, Turn, TurnError,
    WordListError,
};

const CATALAN: &str = "accents drop\nA 1\nC 2\nE 1\nI 1\nL 1\n[L·L] 10\nN 1\nNY 10";

fn set(name: &str) -> TileSet {
    TileSet::named(name).unwrap_or_else(|| name.parse().unwrap())
}

fn lexicon(tiles: &str, words: &str) -> Lexicon {
    Lexicon::from_words(words.split(' '), set(tiles)).unwrap()
}

/// Each move as its word, its points and any line.
fn listing(turn: Result<Turn<'_>, TurnError>) -> Vec<String> {
    let row = |word: bestplay::scrabble::Move| match word.placement() {
        Some(place) => format!("{word} {} {}:{place}", word.points(), place.line()),
        None => format!("{word} {}", word.points()),
    };
    turn.unwrap().into_iter().map(row).collect()
}

#[test]
fn a_word_on_a_line_has_room_and_touches_no_other_letter() {
    let words = lexicon("english", "age ages rage at");
    let on = |line| listing(words.turn("aerst").unwrap().line(line));
    assert_eq!(on(".G."), ["AGE 4 1:AGE"]);
    assert_eq!(on("_?g.."), ["AGES 5 1:.AGES", "RAGE 5 1:RAGE.", "AGE 4 1:.AGE."]);
    assert_eq!(on("X..G..X"), ["AGE 4 1:X.AGE.X"]);
    assert_eq!(on("AGE.."), ["AGES 5 1:AGES."]);
    assert_eq!(on("..."), ["AT 2 1:AT."]);
    assert_eq!(on("Ag.")[0], "AgE 2 1:AgE");
    assert_eq!(on(&format!("{}G.", ".".repeat(19)))[0], format!("RAGE 5 1:{}RAGE", ".".repeat(17)));
}

#[test]
fn a_run_replaces_a_run_and_is_an_alternative_to_lines() {
    let words = lexicon("english", "at ax za");
    let turn = || words.turn("a").unwrap();
    assert_eq!(listing(turn().through("X").unwrap().through("T")), ["AT 2"]);
    assert_eq!(listing(turn().through("X").unwrap().line("Z.")), ["ZA 11 1:ZA", "AX 9"]);
    assert_eq!(listing(turn().line("Z.").unwrap().through("X")), ["ZA 11 1:ZA", "AX 9"]);
}

#[test]
fn the_longest_word_takes_a_whole_rack_and_a_whole_run() {
    let (rack, run) = ("A".repeat(15), "B".repeat(15));
    let words =
        lexicon("english", &format!("{rack}{run} {run}{rack} {rack}{run}A {}", "A".repeat(99)));
    let found = listing(words.turn(&rack).unwrap().through(&run));
    assert_eq!(found, [format!("{rack}{run} 60"), format!("{run}{rack} 60")]);
}

#[test]
fn a_bad_board_says_what_is_wrong() {
    let board = || Board::new(set("spanish"));
    for (result, error) in [
        (board().line(""), TurnError::Line(0)),
        (board().line(&".".repeat(22)), TurnError::Line(22)),
        (board().line("..*"), TurnError::NotATile('*')),
        (board().line(".[CA]."), TurnError::Brackets),
        (board().line(".[CH"), TurnError::Brackets),
        (board().pattern(""), TurnError::EmptyPattern),
        (board().pattern("a1*"), TurnError::NotATile('1')),
    ] {
        assert_eq!(result.unwrap_err(), error);
    }
    let english = lexicon("english", "at");
    for other in ["spanish", "wwf", "A 1\nT 1"] {
        let turn = english.turn("a").unwrap().on(&Board::new(set(other)));
        assert_eq!(turn.unwrap_err(), TurnError::OtherTiles);
    }
}

#[test]
fn sets_are_equal_by_what_they_hold() {
    assert_eq!(TileSet::english(), set("english"));
    assert_eq!(set("A 1\nB 2"), set("a,1\nb,2"));
    for other in ["A 1\nC 2", "A 1\nB 3", "A 1\nB 2\naccents drop", "A 1\nB 2\nbonus 1"] {
        assert_ne!(set("A 1\nB 2"), set(other));
    }
}

#[test]
fn a_turn_of_another_lexicon_is_answered_from_that_one() {
    let (ours, theirs) = (lexicon("english", "at"), lexicon("wwf", "tau"));
    let mut answers = Vec::new();
    let turns = [ours.turn("uta").unwrap(), theirs.turn("uta").unwrap()];
    ours.best_of_each(&turns, |_, best| answers.extend(best.map(|word| word.points())));
    assert_eq!(answers, [2, 4]);
}

#[test]
fn moves_are_equal_if_they_read_the_same() {
    let words = lexicon("english", "at");
    let turn = |rack| words.turn(rack).unwrap();
    let distinct = |turns: &[Turn<'_>]| HashSet::<_>::from_iter(turns.iter().map(Turn::best)).len();
    assert_eq!(distinct(&[turn("at"), turn("tax"), turn("a").through("T").unwrap()]), 1);
    assert_eq!(distinct(&[turn("at"), turn("a?"), turn("a").line(".T").unwrap()]), 3);
    assert_ne!(turn("at").best(), turn("a?").best());
    let hash = |rack| BuildHasherDefault::<DefaultHasher>::new().hash_one(turn(rack).best());
    assert_ne!(hash("at"), hash("a?"));
}

#[test]
fn a_board_is_empty_until_it_asks_something_of_a_word() {
    let board = || Board::new(TileSet::english());
    assert!(board().is_empty() && board().count_bonus(true).is_empty());
    for board in [board().line("..."), board().through("A"), board().pattern("*")] {
        assert!(!board.unwrap().is_empty());
    }
}

#[test]
fn a_spelling_can_keep_its_blanks() {
    let tiles = set(CATALAN);
    assert_eq!(tiles.spell_with_blanks("àNY").unwrap(), "aNY");
    assert_eq!(tiles.spell_with_blanks("ÀnyX"), None);
}

#[test]
fn debug_output_shows_tiles_as_letters() {
    let words = lexicon("A 1\nCH 5", "cha");
    let turn = words.turn("[ch]_").unwrap();
    assert_eq!(
        format!("{turn:?}"),
        r#"Turn { lexicon: Lexicon(1 words, {"A": 1, "CH": 5}), rack: "[CH]?", board: None }"#
    );
    assert_eq!(
        format!("{:?}", turn.best().unwrap()),
        r#"Move { word: "CHa", points: 5, bonus: 0, placement: None }"#
    );
}

#[test]
fn brackets_are_taken_wherever_a_long_tile_is_written() {
    let list = "[ch]al\nca[ll]e\nhalo\nh[a]lo\n".as_bytes();
    let (spanish, _) = Lexicon::read(list, set("spanish"), &ReadOptions::default()).unwrap();
    assert!(spanish.words().eq(["CALLE", "CHAL", "HALO"]));
    assert!(spanish.contains("[CH]AL") && !spanish.contains("[CH") && !spanish.contains("[C]HAL"));
    assert_eq!(spanish.tiles().points_with_blanks("[ch]AL"), Some(2));
    let turn = || spanish.turn("al[*]").unwrap();
    assert_eq!(listing(turn().pattern("[ch]*")), ["chAL 2"]);
    assert_eq!(listing(turn().through("[CH]")), ["CHAL 7"]);
    assert_eq!(listing(turn().line("CH..")), ["CHAL 7 1:[CH]AL"]);
    assert_eq!(set("english").points("[a]t"), None);
}

#[test]
fn a_tile_may_have_a_middle_dot() {
    let catalan = lexicon(CATALAN, "cel·la cella ceŀli àny");
    assert!(catalan.words().eq(["ANY", "CELLA", "CEL·LA", "CEL·LI"]));
    assert_eq!(listing(catalan.turn("[l·l]ace")), ["CEL·LA 14"]);
    assert_eq!(catalan.tiles().points("ce·la"), None);
    for bad in ["·L 1", "L· 1", "L··L 1", "LL·LL 1"] {
        assert!(bad.parse::<TileSet>().is_err(), "{bad}");
    }
}

#[test]
fn an_accent_comes_off_before_the_set_gives_the_capital() {
    let turkish = set("accents drop\nA 1\nI/ı 2\nİ/i 1\nL 1\nM 2");
    for (word, spelt) in
        [("millî", "MİLLİ"), ("MİLLÎ", "MİLLİ"), ("milli\u{302}", "MİLLİ"), ("âlı", "ALI")]
    {
        assert_eq!(turkish.spell(word).unwrap(), spelt);
    }
    assert_eq!(set("french").spell("Îİıĳẞǽ").unwrap(), "IIIIJSSAE");
    // With its accent off, a letter can begin a tile of two.
    assert_eq!(set("spanish").points("ça"), Some(4));
    assert_eq!(set("spanish").points("çha"), Some(6));
}

#[test]
fn a_separate_accent_is_dropped_only_after_a_letter() {
    // Unicode has no single character for Q with an acute accent.
    assert_eq!(set("french").spell("coq\u{301}").unwrap(), "COQ");
    assert_eq!(set("french").spell("\u{301}coq"), None);
}

#[test]
fn a_bad_tile_file_shows_a_good_line() {
    for (file, good_line) in [
        ("A,1,9,0", "A 1"),
        ("A=1", "A 1"),
        ("{\"A\": 1}", "A 1"),
        ("letter value", "A 1"),
        ("1 AEILNORSTU", "A 1"),
        ("A one", "A 1"),
        ("A/4 1", "A 1"),
        ("4/a 1", "A 1"),
        ("A 1\nA 2", "A 2"),
        ("İ 1", "İ/i 1"),
        ("bonus many", "bonus 50"),
        ("capitals yes", "capitals names"),
        ("", "A 1"),
    ] {
        let error = file.parse::<TileSet>().unwrap_err().to_string();
        assert!(error.ends_with(&format!("\"{good_line}\"")), "{error}");
        assert!(format!("Q 10\n{good_line}").parse::<TileSet>().is_ok());
    }
}

#[test]
fn only_words_make_a_list() {
    let error = |words: &[&str]| Lexicon::from_words(words, set("spanish")).unwrap_err();
    assert!(matches!(error(&["año", "kilo"]), WordListError::NotAWord(word) if word == "kilo"));
    assert!(matches!(error(&[""]), WordListError::NotAWord(_)));
    assert!(matches!(error(&[]), WordListError::Empty));
    assert!(!Lexicon::built_in(TileSet::english()).unwrap().is_empty());
    assert_eq!(Rack::try_from(&b"qi"[..]), "QI".parse());
}

#[test]
fn errors_honour_width_and_padding() {
    let errors: [&dyn std::error::Error; 3] =
        [&RackError::Empty, &TurnError::Run, &TileSetError::Empty];
    for error in errors {
        assert_eq!(format!("{error:->90}"), format!("{:->90}", error.to_string()));
    }
}

/// The search for the best word passes over words that cannot win, and a listing does not.
#[test]
fn the_best_word_heads_the_listing() {
    let english = Lexicon::built_in(TileSet::english()).unwrap();
    let lines = Board::new(set("english")).line("Z..").unwrap().line("..G.....").unwrap();
    let crowded = Board::new(set("english")).line("..Q...Z..X.....").unwrap();
    for board in [lines.clone().count_bonus(true), lines, crowded] {
        for rack in ["aeinrst", "aeinrs?", "aeiinorstu?", "aaeeiilnorstu??"] {
            let turn = english.turn(rack).unwrap().on(&board).unwrap();
            assert_eq!(turn.best().as_ref(), turn.moves().first(), "{turn:?}");
        }
    }
}

/// With only four tiles, a table is filled at once. Two Zs take a word past 255 points, which is
/// the most that a table stores.
#[test]
fn a_small_table_agrees_with_the_search_on_every_rack() {
    let words = "a ab ba baa abba cab acc cc baccab cabbaca za zz azz bazz zzz abczzca";
    let search = lexicon("A 1\nB 2\nC 0\nZ 127", words).with_method(Method::Search);
    let table = search.clone().with_method(Method::Table);

    let mut racks = vec![String::new()];
    for (tile, most) in [("z", 7), ("?", 2), ("a", 7), ("c", 7), ("b", 7)] {
        let with_tile = |rack: String| (0..=most).map(move |n| rack.clone() + &tile.repeat(n));
        racks = racks.into_iter().flat_map(with_tile).filter(|rack| rack.len() <= 7).collect();
    }
    let turns = Vec::from_iter(racks.iter().filter_map(|rack| table.turn(rack).ok()));
    assert_eq!(turns.len(), 330 + 210 + 126 - 1);
    table.best_of_each(&turns, |turn, best| {
        let expected = search.turn(&turn.rack()).unwrap().best();
        assert_eq!((&best, &turn.best()), (&expected, &expected), "{turn:?}");
    });
}
