//! A program written against commit 0c274ba, which uses every public item that it added.

use std::{convert::Infallible, error::Error, io, num::NonZeroUsize};

use bestplay::scrabble::{
    Column, Lexicon, Move, Note, RackError, ReadOptions, TileSet, TileSetError, Turn, TurnError,
    WordList, WordListError,
};

use crate::traits::*;

type Outcome = Result<(), Box<dyn Error>>;

const STORED_TILES: &str = include_str!("../releases/0c274ba-tiles.txt");

const _: () = {
    let _ = (cloned::<Lexicon>, cloned::<Turn<'static>>, cloned::<TileSet>, key::<Move>);
    let _ = (data::<TurnError>, data::<ReadOptions>, data::<Column>);
    let _ = (error::<TurnError>, error::<TileSetError>);
    let _ = (shared::<Lexicon>, shared::<Turn<'static>>, shared::<TileSet>, shared::<Move>);
    let _ = (shared::<TurnError>, shared::<ReadOptions>, shared::<Column>);
};

/// Everything that could be called in a constant.
const fn constants(lexicon: &Lexicon, played: &Move) -> [u32; 3] {
    [lexicon.tiles().bonus(), played.points(), played.points_with_bingo()]
}

/// A turn borrows its lexicon, and not the text of its rack or of its run.
fn turn_through<'a>(lexicon: &'a Lexicon, rack: &str, run: &str) -> Result<Turn<'a>, TurnError> {
    lexicon.turn(rack)?.through(run)
}

#[test]
fn built_in_tile_sets() {
    let names: Vec<&'static str> = TileSet::names().collect();
    assert_eq!(names[..7], ["english", "wwf", "french", "dutch", "german", "spanish", "polish"]);
    let english: TileSet = TileSet::english();
    assert_eq!((english.points("Quiz"), english.points("é")), (Some(22_u32), None));
    assert_eq!(TileSet::named("WWF").map(|tiles| tiles.bonus()), Some(35_u32));
    assert!(TileSet::named("klingon").is_none());
    assert!(Lexicon::built_in(TileSet::named("french").unwrap()).is_none());
}

#[test]
fn a_stored_tile_set() -> Outcome {
    let parsed: Result<TileSet, TileSetError> = STORED_TILES.parse();
    for tiles in [parsed?, TileSet::read(STORED_TILES.as_bytes())?] {
        assert_eq!((tiles.points("châta"), tiles.points("cat")), (Some(9), None));
        let list = "zar\nKırk\nkira\nñata\nchâta\nraketas".as_bytes();
        let (lexicon, _): (Lexicon, Vec<Note>) =
            Lexicon::read(list, tiles, &ReadOptions::default())?;
        assert_eq!(lexicon.words().len(), 6);
        let words: Vec<String> = lexicon.words().collect();
        assert_eq!(words, ["CHATA", "KIRK", "KİRA", "ÑATA", "RAKETAS", "ZAR"]);
        assert!(lexicon.contains("Ñata") && !lexicon.contains("nata"));
        let best = lexicon.turn("raketas")?.best().ok_or("no word")?;
        assert_eq!(constants(&lexicon, &best), [20, 8, 28]);
    }
    Ok(())
}

#[test]
fn bad_tile_sets() {
    use TileSetError::*;
    let read = |text: &str| text.parse::<TileSet>().unwrap_err();
    assert!(matches!(read("# nothing"), Empty));
    assert!(matches!(read("A 1\nB 256"), Line(2_usize, fault) if fault.contains("255")));
    let endless = TileSet::read(io::repeat(b'\n')).unwrap_err();
    assert!(matches!(endless, Unreadable(error) if error.kind() == io::ErrorKind::InvalidData));
}

#[test]
fn turns_and_moves() -> Outcome {
    let english: Lexicon = Lexicon::built_in(TileSet::english()).ok_or("no list")?;
    let turn: Turn<'_> = turn_through(&english, "aeinrst", "g")?;
    let best: Move = turn.best().ok_or("no word")?;
    assert_eq!((best.word(), constants(&english, &best)), ("ANGRIEST", [50, 9, 59]));
    assert_eq!(format!("{best}|{best:>9}"), "ANGRIEST| ANGRIEST");
    assert_eq!(turn.moves()[0], best);

    let moves: Vec<Move> = turn_through(&english, "ab??", "ING")?.moves();
    assert!(moves.iter().map(Move::word).take(3).eq(["ABasING", "ABatING", "ABidING"]));
    assert_eq!(english.turn("vv")?.best(), None);
    Ok(())
}

#[test]
fn bad_turns() {
    let english = Lexicon::built_in(TileSet::english()).unwrap();
    for (rack, run, error) in [
        ("é", "g", TurnError::NotATile('é')),
        ("[ab", "g", TurnError::Brackets),
        ("???", "g", TurnError::Rack(RackError::TooManyBlanks(3))),
        ("ab", "??", TurnError::Run),
    ] {
        assert_eq!(turn_through(&english, rack, run).unwrap_err(), error);
    }
}

#[test]
fn columns_and_capitals() -> Outcome {
    let sheet = "kind,entry\nnoun,lake\nverb,Break\nverb,raking".as_bytes();
    let second = Column::Number(NonZeroUsize::new(2).unwrap());
    let parsed: [Result<Column, Infallible>; 3] = ["2", "ALL", "entry"].map(str::parse);
    assert_eq!(parsed, [second, Column::All, Column::Named("entry".into())].map(Ok));

    let options = ReadOptions::default().column("entry".parse()?);
    let (list, notes): (WordList, Vec<Note>) = WordList::read_with(sheet, &options)?;
    assert!(list.iter().eq(["LAKE", "RAKING"]) && notes[0].to_string().contains("Break"));
    let (list, _) = WordList::read_with(sheet, &options.keep_capitals(true))?;
    assert!(list.iter().eq(["BREAK", "LAKE", "RAKING"]));
    Ok(())
}

#[test]
fn bad_word_lists() {
    use WordListError::*;
    let options = ReadOptions::default();
    let source = WordList::read(&b"#include <stdio.h>\nint main(void) {\n  return 0;\n}\n"[..]);
    assert!(matches!(source, Err(Source(line)) if line.contains("line")));
    let column = WordList::read_with(&b"lake"[..], &options.clone().column("x".parse().unwrap()));
    assert!(matches!(column, Err(NoSuchColumn(name)) if name == "x"));
    let latin_1 = Lexicon::read(&b"kiwi\n\xeatre"[..], TileSet::named("french").unwrap(), &options);
    assert!(matches!(latin_1, Err(NotUnicode(2_usize))));
}
