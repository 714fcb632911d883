//! Lists that are refused, and the columns that settle them.

use std::io::ErrorKind;

use super::{column, read, read_with};
use crate::scrabble::{Board, Lexicon, ReadOptions, TileSet, WordListError};

#[test]
fn the_column_settles_what_is_refused_without_it() {
    for (file, settled_by) in [
        ("raking\tlake\tbreak\n", "all"),
        ("break|lake\nlake|raking\n", "all"),
        ("lake,ada\nbreak\nraking,bob\nlake,eve", "1"),
        ("raking break lake\n", "all"),
        ("raking  break\nlake\u{a0}raking\n", "all"),
        ("noun,lake\nverb,break\nverb,raking\n", "2"),
        ("1;noun;lake\n2;verb;break\n3;verb;raking\n", "3"),
        ("1. lake pool\n2. break snap\n3. raking up\n", "2"),
        ("{\"break\": 1, \"lake\": [\"a\", \"pool\"], \"raking\": 1}", "1"),
        ("lake pool\nbreak snap\nraking tidying\n", "1"),
        ("kind,Term\nnoun,lake\nverb,break\nverb,raking\n", "term"),
        ("{\"a\": [\"break\"], \"b\": [\"lake\", \"raking\"]}", "all"),
        ("{\"a\": [\"no\"], \"b\": [\"break\", \"lake\", \"raking\"]}", "b"),
        ("{\"break\": [\"snap\"], \"lake\": [], \"raking\": []}", "1"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains("ambiguous") && !error.contains("--"), "{error}");
        let settled = read_with(file, &column(settled_by));
        assert_eq!(settled, Ok(("BREAK LAKE RAKING".into(), String::new())), "{file:?}");
    }
    let headed = read_with("id,term\n1,break\n2,lake", &column("2")).unwrap();
    assert!(headed.0 == "BREAK LAKE" && headed.1.contains("1 title"));
    for missing in ["0", "3", "term"] {
        assert!(read_with("noun,lake", &column(missing)).unwrap_err().contains("no column"));
    }
}

#[test]
fn refusals_name_their_cause() {
    for (file, cause) in [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("0\n", "empty"),
        ("[]", "empty"),
        ("lake\n\0\0", "not plain text"),
        ("it's\nété\n", "no usable word"),
        ("3\nalone\nbreak/SGB\nlake/SM\n", "unmunch"),
        ("['lake']", "begins as JSON"),
        ("{\\rtf1 lake}", "as plain text"),
        ("word,notes\nlake,\"a pool\nbreak,x\n", "quote on line 2"),
        ("aa ab ad\nae ag ahoy\n", "line 1: \"aa ab ad\" may be several words"),
        ("mother in law\nice cream\nout of order", "may be several words"),
        ("the of and to\nis you that it\nwas on are as", "may be several words"),
        ("time, year\nday, word\nworld, life\nchild, eye", "may be several words"),
        ("#!/bin/sh\nexit\nfi\n", "program source (line 1"),
        ("<html>\nlake\n", "HTML"),
        ("word,notes\n", "empty"),
        ("word\n", "empty"),
        ("pos,word,tag\n", "empty"),
        (",word\n0,\n1,\n", "empty"),
        ("id,word\n1,ice cream\n2,it's", "the first entry is \"ice cream\""),
        ("lake,noun,\nbreak,verb,\n", "several words"),
        ("lake,noun\nbreak,verb\n", "several words"),
        ("lake break raking\nnail bike barking\n", "several words"),
        ("raking break lake\n", "line 1: \"raking break lake\" may be several words"),
        ("aa ab ad\nae ag ah\n", "several words"),
        ("zoo lake of break\n", "several words"),
        ("words = \"lake break\".split()\n", "program source"),
        ("import os\nWORDS = \"\"\"\nbreak\nlake\nraking\n\"\"\"", "program source (line 2"),
        ("words.add('lake')\n", "program source"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains(cause), "{file:?}: {error}");
    }
    assert!(matches!(
        Lexicon::from_words(["it's"], TileSet::english()),
        Err(WordListError::NotAWord(_))
    ));
}

#[test]
fn a_refusal_names_first_a_column_that_gives_the_words() {
    for (file, columns) in [
        ("lake,noun,pool\nbreak,noun,pause\nraking,noun,sweeping", "column 1, or column 3"),
        (
            "1,noun,lake,a pool\n2,verb,break,to snap\n3,verb,raking,a chore\n4,verb,lake,to dye",
            "column 3",
        ),
        ("noun\tlake\nnoun\tbreak\nnoun\traking", "column 2"),
        ("| noun | lake |\n| noun | break |\n| noun | raking |", "column 3"),
        ("Nouns: lake, break\nVerbs: raking, break.", "column 2"),
        ("nouns: lake, break, raking", "column 2"),
        ("B\tbreak, break\nL\tlake, lake\nR\traking, raking", "column 2"),
        ("word=lake,f=90\nword=break,f=80\nword=raking,f=70", "column word"),
        ("list=main:en,v=1\n f=9,term=lake\n f=8,term=break\n f=7,term=raking", "column term"),
        ("1. lake pool\n2. break snap\n3. raking up\n", "column 2, or column all"),
        (
            "[{\"pos\":\"n\",\"t\":\"lake\"},{\"pos\":\"n\",\"t\":\"break\"},{\"pos\":\"n\",\"t\":\"raking\"}]",
            "column t",
        ),
        (
            "{\"id\":1,\"my term\":\"lake\"}\n{\"my term\":\"break\"}\n{\"my term\":\"raking\"}",
            "column 'my term'",
        ),
        ("{\"all\": [{\"t\":\"lake\"},{\"t\":\"break\"},{\"t\":\"raking\"}]}", "column t"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.ends_with(&format!("; choose with {columns}")), "{error}");
        let first = columns["column ".len()..].split(',').next().unwrap().trim_matches('\'');
        assert_eq!(read_with(file, &column(first)).expect(file).0, "BREAK LAKE RAKING");
    }
}

#[test]
fn a_closed_cell_over_the_limit_is_too_long() {
    let cell = "a line of a long note\n".repeat(4000);
    for header in ["word,note\n", "ox,a cow\n"] {
        let error = read(&format!("{header}lake,\"{cell}\"\nbreak,a pause\n")).unwrap_err();
        assert_eq!(error, "a quoted cell on line 2 is too long: the limit is 64 KiB");
    }
    assert!(read(&format!("word,note\nlake,\"{cell}")).unwrap_err().contains("never closed"));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let (tiles, options) = (TileSet::english(), ReadOptions::default());
    for error in [
        Lexicon::open("no such list", TileSet::english(), &ReadOptions::default()).unwrap_err(),
        Lexicon::open("no such list", tiles.clone(), &options).unwrap_err(),
        Lexicon::open_for("no such list", "ox", &Board::new(tiles), &options).unwrap_err(),
    ] {
        assert!(error.to_string().starts_with("no such list: "), "{error}");
        assert!(matches!(error, WordListError::Unreadable(e) if e.kind() == ErrorKind::NotFound));
    }
    assert!(
        Lexicon::open("src", TileSet::english(), &ReadOptions::default())
            .unwrap_err()
            .to_string()
            .starts_with("src: ")
    );
}
