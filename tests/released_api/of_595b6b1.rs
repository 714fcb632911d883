//! A program written against commit 595b6b1, which uses every public item that it added.

use std::{array, error::Error, fs, io, str::Chars, vec};

use bestplay::{
    scrabble::{
        Board, Lexicon, Method, Move, NoTable, Note, Placement, Rack, RackError, ReadOptions,
        TileSet, TileSetError, Turn, TurnError, WordList, WordListError,
    },
    yumyum::{Hand, HandError},
};

use crate::traits::*;

type Outcome = Result<(), Box<dyn Error>>;

/// What a borrowed list or set of tiles iterates by.
type Items<'a, T> = Box<dyn ExactSizeIterator<Item = T> + Send + 'a>;

const _: () = {
    let _ = (cloned::<Board>, key::<Placement>, data::<TileSet>, data::<NoTable>);
    let _ = (copied::<NoTable>, error::<NoTable>);
    let _ = (shared::<Board>, shared::<Placement>, shared::<NoTable>);
};

const ENGLISH: TileSet = TileSet::english();

/// Everything that could be called in a constant.
const fn constants(rack: &Rack, played: &Move, place: &Placement) -> [usize; 4] {
    [rack.len(), played.tile_count(), place.line(), place.square()]
}

const fn is_about_names(note: &Note) -> bool {
    note.skipped_names()
}

fn english() -> Lexicon {
    Lexicon::from(WordList::built_in())
}

/// A turn borrows neither the text of its line and pattern, nor its board.
fn turns<'a>(start: Turn<'a>, text: &str, board: &Board) -> Result<[Turn<'a>; 3], TurnError> {
    Ok([start.clone().line(text)?, start.clone().pattern(text)?, start.on(board)?])
}

#[test]
fn lines_and_placements() -> Outcome {
    let english = english();
    let best: Move = english.turn("ae?")?.line("V")?.line("X..G..X")?.best().ok_or("no word")?;
    let place: &Placement = best.placement().ok_or("no place")?;
    assert_eq!((best.word(), best.rack_tiles()), ("GrEX", String::from("?E")));
    assert_eq!(constants(&"ae?".parse()?, &best, place), [3, 4, 2, 4]);
    assert_eq!(format!("{place}|{place:>8}"), "X..GrEX| X..GrEX");
    assert_eq!(english.turn("at")?.best().ok_or("no word")?.placement(), None);
    Ok(())
}

#[test]
fn boards() -> Outcome {
    let english = english();
    let best = |rack: &str, board: Board| {
        let best = english.turn(rack).unwrap().on(&board).unwrap().best().unwrap();
        (best.to_string(), best.points())
    };
    let empty: Board = Board::new(ENGLISH);
    let lines: Board = empty.clone().line("Z..")?.line("..G.....")?;
    assert!(empty.is_empty() && !lines.is_empty() && *lines.tiles() == ENGLISH);
    assert_eq!(best("aeinrst", lines.clone()), ("ZAS".into(), 12));
    assert_eq!(best("aeinrst", lines.count_bonus(true)), ("ANGRIEST".into(), 9));
    assert_eq!(best("kar", empty.clone().through("ING")?), ("RAKING".into(), 11));
    assert_eq!(best("ginkrba", empty.clone().pattern("?R*K")?), ("BRANK".into(), 11));
    assert_eq!(best("i", Board::with_blanks(ENGLISH).line("q.")?), ("qI".into(), 1));

    let found = turns(english.turn("at")?, "TA", &empty)?.map(|turn| turn.moves().len());
    assert_eq!(found, [0, 1, 2]);
    Ok(())
}

#[test]
fn bad_boards() -> Outcome {
    let (english, board) = (english(), || Board::new(ENGLISH));
    assert_eq!(board().line(&".".repeat(22)).unwrap_err(), TurnError::Line(22_usize));
    assert_eq!(board().pattern("").unwrap_err(), TurnError::EmptyPattern);
    let french = Board::new(TileSet::named("french").ok_or("no set")?);
    assert_eq!(english.turn("at")?.on(&french).unwrap_err(), TurnError::OtherTiles);
    Ok(())
}

#[test]
fn many_turns() -> Outcome {
    for method in [Method::Auto, Method::Table, Method::Search] {
        let english: Lexicon = english().with_method(method);
        let mut rows: Vec<u8> = Vec::new();
        let turns = [english.turn("ginkrb_")?, english.turn("vv")?];
        english.best_of_each(&turns, |turn: &Turn<'_>, best: Option<Move>| {
            turn.write_rack(&mut rows);
            rows.push(b':');
            best.inspect(|best| best.write_word(&mut rows));
        });
        assert_eq!((&rows[..], turns[1].rack()), (&b"GINKRB?:BaRKINGVV:"[..], String::from("VV")));
    }
    let moves: vec::IntoIter<Move> = english().turn("at")?.into_iter();
    assert!(moves.map(|played| played.to_string()).eq(["AT", "TA"]));
    Ok(())
}

#[test]
fn tables() -> Outcome {
    assert_eq!(english().check_table(), Ok(()));
    let tiles = String::from_iter(('一'..).take(41).map(|tile| format!("{tile} 1\n")));
    let refused: Result<(), NoTable> = Lexicon::from_words(["一丁"], tiles.parse()?)?.check_table();
    assert_eq!(refused, Err(NoTable::TooManyTiles(41_usize)));
    assert!(NoTable::TooManyWords(7_usize).to_string().contains('7'));
    Ok(())
}

#[test]
fn lists() -> Outcome {
    let lexicon: Lexicon = Lexicon::from_words([String::from("lake"), "Break".into()], ENGLISH)?;
    let words: Items<'_, String> = (&lexicon).into_iter();
    assert!(words.eq(["BREAK", "LAKE"]) && lexicon.len() == 2 && !lexicon.is_empty());
    let list = WordList::from_words(&lexicon)?;
    let words: Items<'_, &str> = (&list).into_iter();
    assert!(words.eq(["BREAK", "LAKE"]) && list.len() == 2 && !list.is_empty());
    Ok(())
}

#[test]
fn files() -> Outcome {
    let (file, options) = (tempfile::NamedTempFile::new()?, ReadOptions::default());
    fs::write(&file, "lake\nraking\nParis\nbreak\n")?;
    let (all, notes): (Lexicon, Vec<Note>) = Lexicon::open(&file, ENGLISH, &options)?;
    assert!(all.len() == 3 && notes.iter().any(is_about_names));

    let board = Board::new(ENGLISH).through("ING")?;
    let (few, _): (Lexicon, Vec<Note>) = Lexicon::open_for(&file, "kar", &board, &options)?;
    assert_eq!(few.turn("kar")?.on(&board)?.best().ok_or("no word")?.word(), "RAKING");

    for missing in
        [Lexicon::open("", ENGLISH, &options), Lexicon::open_for("", "a", &board, &options)]
    {
        let Err(WordListError::Unreadable(error)) = missing else { panic!("{missing:?}") };
        assert_eq!(error.kind(), io::ErrorKind::NotFound);
    }
    let unclosed = WordList::read(&b"word,meaning\nlake,\"water\nbreak,snap\n"[..]);
    assert!(matches!(unclosed, Err(WordListError::UnclosedQuote(2_usize))), "{unclosed:?}");
    Ok(())
}

#[test]
fn tile_sets() -> Result<(), TileSetError> {
    let tiles: TileSet = TileSet::try_from("accents drop\nA 1\nCH 5")?;
    let items: Items<'_, (&str, u32)> = (&tiles).into_iter();
    assert!(items.eq([("A", 1), ("CH", 5)]) && tiles.iter().eq(&tiles));
    assert_eq!((tiles.len(), tiles.iter().len()), (2_usize, 2));
    assert_eq!((tiles.spell("châ"), tiles.spell("b")), (Some(String::from("CHA")), None));
    assert_eq!(tiles.spell_with_blanks("CHâ"), Some(String::from("CHa")));
    assert_eq!(tiles.points_with_blanks("CHâ"), Some(5_u32));
    Ok(())
}

#[test]
fn racks_and_hands() -> Outcome {
    let racks: [Result<Rack, RackError>; 2] = [Rack::try_from("a_"), Rack::try_from(&b"A?"[..])];
    assert_eq!(racks[0], racks[1]);
    let rack = racks[0]?;
    let tiles: Chars<'_> = (&rack).into_iter();
    assert!(tiles.eq(['A', '?']));

    let hand: Result<Hand, HandError> = Hand::try_from([1_u8, 3, 4, 5, 7, 9]);
    let dice: array::IntoIter<u8, 6> = hand?.into_iter();
    assert!(dice.eq([1, 3, 4, 5, 7, 9]));
    Ok(())
}
