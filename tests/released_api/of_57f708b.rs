//! A program written against commit 57f708b, which uses every public item of that release.

use std::{error::Error, io};

use bestplay::{
    scrabble::{self, Method, Note, Rack, RackError, Solver, WordList, WordListError},
    yumyum::{self, Answer, Hand, HandError, Rule, UnknownRule},
};

use crate::traits::*;

const _: () = {
    let _ = (value::<Hand>, value::<Rule>, value::<Answer>, value::<yumyum::Play>);
    let _ = (value::<Rack>, value::<scrabble::Play>, ordered::<Hand>, ordered::<Rule>);
    let _ = (data::<HandError>, data::<UnknownRule>, data::<RackError>, data::<Method>);
    let _ = (data::<WordList>, data::<Note>);
    let _ = (error::<HandError>, error::<UnknownRule>, error::<RackError>, error::<WordListError>);
    let _ = (shared::<Hand>, shared::<Rule>, shared::<Answer>, shared::<yumyum::Play>);
    let _ = (shared::<Rack>, shared::<scrabble::Play>, shared::<Method>, shared::<Note>);
    let _ = (shared::<WordList>, shared::<Solver>);
};

/// Everything that could be called in a constant.
const fn constants(hand: Hand, answer: Answer, play: yumyum::Play, word: scrabble::Play) -> u32 {
    let names = answer.rule().name().len() + play.rule().name().len();
    hand.dice()[0] as u32 + answer.score() + names as u32 + word.points()
}

#[test]
fn hands() -> Result<(), HandError> {
    let hand = Hand::new([1, 3, 4, 5, 7, 9])?;
    assert_eq!(Hand::from_unsorted([9, 7, 5, 4, 3, 1])?, hand);
    assert_eq!(Hand::parse_unsorted("9,7,5,4,3,1")?, "134579".parse()?);
    assert_eq!((hand.to_string(), hand.index()), ("1 3 4 5 7 9".into(), 941));
    assert_eq!((Hand::all().nth(941), Hand::COUNT), (Some(hand), 3003_usize));

    let answer: Answer = hand.answer();
    let (line, description): (&'static str, &'static str) = (answer.as_str(), answer.description());
    assert_eq!((line, description), ("Rule sum-3(1+3+5=9) - score 39.", "sum-3(1+3+5=9)"));
    assert_eq!((answer.rule(), answer.score(), answer.to_string()), (Rule::Sum3, 39, line.into()));

    let plays: Vec<yumyum::Play> = hand.plays();
    let play = plays[0];
    assert_eq!((play.rule(), play.dice(), play.score()), (Rule::Sum3, &[1_u8, 3, 5, 9][..], 39));
    assert_eq!([play.description(), play.to_string()], [description, line]);
    assert_eq!(play.arithmetic(), "1 + 9 + 29 = 39");

    let word = Rack::from_bytes(b"at").unwrap().best().unwrap();
    assert_eq!(constants(hand, answer, play, word), 1 + 39 + 10 + 2);
    assert!(yumyum::INVALID_INPUT.starts_with("Invalid input: 6 integers"));
    Ok(())
}

#[test]
fn rules() {
    use Rule::*;
    let all = [
        Total, Match2, Match3, Match4, Match5, Match6, Sequence2, Sequence3, Sequence4, Sequence5,
        Sequence6, Sum2, Sum3, Sum4, Sum5, YumYum,
    ];
    assert_eq!(Rule::ALL, all);
    assert!(all.iter().all(|rule| rule.to_string().parse() == Ok(*rule)));
    let error: UnknownRule = "sum-9".parse::<Rule>().unwrap_err();
    assert!(error.to_string().contains("sum-9"));
}

#[test]
fn bad_hands_and_racks() {
    for (text, error) in [
        ("1", HandError::TooFew(1)),
        ("1234567", HandError::TooMany(7)),
        ("1 10", HandError::OutOfRange("10".into())),
        ("1 6.0", HandError::NotANumber("6.0".into())),
        ("213456", HandError::Unsorted(2, 1)),
    ] {
        assert_eq!(text.parse::<Hand>(), Err(error));
    }
    for (text, error) in [
        ("", RackError::Empty),
        ("é", RackError::NotATile('é')),
        ("abcdefghijklmnop", RackError::TooManyTiles(Rack::MAX_TILES + 1)),
        ("???", RackError::TooManyBlanks(3)),
    ] {
        let copies = [text.parse::<Rack>().unwrap_err(); 2];
        assert_eq!(copies, [error, error]);
    }
}

#[test]
fn racks_and_solvers() -> Result<(), Box<dyn Error>> {
    let rack: Rack = "ginkrb_".parse()?;
    assert_eq!((rack.as_str(), Rack::from_bytes(b"GINKRB?")?), ("GINKRB?", rack));
    let play: scrabble::Play = rack.best().ok_or("no word")?;
    assert_eq!((play.word(), play.points(), play.points_with_bingo(&rack)), ("BaRKING", 13, 63));
    assert_eq!(format!("{rack:8}|{play:>8}"), "GINKRB? | BaRKING");
    assert_eq!((scrabble::points("Quiz"), scrabble::points("it's")), (Some(22_u32), None));
    assert!(scrabble::WORDNIK_NOTICE.contains("Wordnik"));

    assert_eq!(Method::default(), Method::Auto);
    for method in [Method::Auto, Method::Table, Method::Search] {
        let solver = Solver::new(WordList::built_in(), method);
        let mut answers = Vec::new();
        solver.best_of_each(&[rack], |rack: &Rack, play| answers.push((*rack, play)));
        assert_eq!((answers, solver.best(&rack)), (vec![(rack, Some(play))], Some(play)));
    }
    Ok(())
}

#[test]
fn word_lists() -> Result<(), Box<dyn Error>> {
    let list = WordList::from_words(["raking", "LAKE"])?;
    let (read, notes): (WordList, Vec<Note>) = WordList::read(&b"lake\nit's\nraking"[..])?;
    assert_eq!((&read, notes.len()), (&list, 1));
    assert!(notes[0].to_string().contains("it's"));
    assert_eq!((list.iter().len(), list.iter().collect()), (2, vec!["LAKE", "RAKING"]));
    assert!(list.contains("Lake") && !list.contains("la"));
    assert_eq!(list.plays(&"kale".parse()?)[0].word(), "LAKE");
    assert_eq!(WordList::from_words(WordList::built_in().iter())?, WordList::built_in());

    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, "raking\nlake\n")?;
    assert_eq!(WordList::open(file.path())?, (list, vec![]));
    Ok(())
}

#[test]
fn bad_word_lists() {
    use WordListError::*;
    let read = |text: &str| WordList::read(text.as_bytes()).unwrap_err();
    let missing = WordList::open("no such file").unwrap_err();
    assert!(matches!(missing, Unreadable(error) if error.kind() == io::ErrorKind::NotFound));
    assert!(matches!(io::Error::other("").into(), Unreadable(_)));
    assert!(matches!(read(""), Empty));
    assert!(matches!(read("it's"), NoUsableWord(first) if first == "it's"));
    assert!(matches!(WordList::from_words(["a1"]), Err(NotAWord(word)) if word == "a1"));
    assert!(matches!(read("lake,noun\nbreak,verb"), Ambiguous(why) if why.contains("line 1")));
    assert!(matches!(read("2\nbreak/SGB\nlake/SM"), Hunspell));
    assert!(matches!(read("[\"lake\""), Json(why) if why.contains("EOF")));
    assert!(matches!(read("<html>"), Markup));
}
