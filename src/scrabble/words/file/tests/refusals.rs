//! Rule 5, and the other lists that are refused.

use std::io::ErrorKind;

use super::{WORDS, choices, column, read, read_with, words};
use crate::scrabble::{Board, Lexicon, OneTurn, ReadOptions, TileSet, WordListError};

#[test]
fn a_refusal_names_first_a_column_that_gives_the_words() {
    for (file, columns) in [
        ("noun,lake\nverb,break\nverb,raking\n", "2"),
        ("| noun | lake |\n| noun | break |\n| noun | raking |", "3"),
        ("lake\ta pool\nlake\ta dye\nbreak\tto snap\nbreak\ta pause\nraking\ta chore", "1"),
        ("list=main:en,v=1\n f=9,term=lake\n f=8,term=break\n f=7,term=raking", "term"),
        ("Nouns: lake, break\nVerbs: raking, break.", "2 1 all"),
        ("fs\tLAKE\tdrs\n\tBREAK\ts\nb\tRAKING\t\n", "2"),
        ("lake,pool\nbreak,snap\nraking,chore", "1 2 all"),
        ("lake,pool,mere\nbreak,snap,split\nraking,chore,job", "1 2 3 all"),
        (
            "[{\"pos\":\"n\",\"t\":\"lake\"},{\"pos\":\"n\",\"t\":\"break\"},{\"t\":\"raking\"}]",
            "t",
        ),
        (r#"{"break": ["snap"], "lake": ["pool"], "raking": []}"#, "1 all break"),
        (r#"{"0": "break", "1": "lake", "2": "raking"}"#, "2"),
        (r#"[["break", 1], ["lake", 2], ["raking", 3]]"#, "all"),
        ("a = ['lake', 'break', 'raking']\nb = ['ox', 'ax']", "1 2 all"),
    ] {
        let choices = choices(file);
        assert_eq!(choices.join(" "), columns, "{file:?}");
        assert_eq!(read_with(file, &column(&choices[0])).expect(file).0, WORDS);
    }
}

#[test]
fn a_grid_of_words_is_refused_until_every_column_is_asked_for() {
    let pairs = Vec::from_iter(('A'..='Z').flat_map(|a| ['X', 'Y'].map(|b| format!("{a}{b}"))));
    let ragged = format!("{}\n{}", pairs[..20].join(" "), pairs[20..].join(" "));
    for (file, all) in [
        ("raking\tlake\tbreak", WORDS),
        ("raking break lake", WORDS),
        ("aa  ab  ad\nae  ag", "AA AB AD AE AG"),
        ("cat,dog\nhen,pig", "CAT DOG HEN PIG"),
        ("cat,dog\npig,hen", "CAT DOG HEN PIG"),
        (&ragged, &pairs.join(" ")),
    ] {
        assert_eq!(choices(file).last().unwrap(), "all");
        assert_eq!(read_with(file, &column("all")).unwrap(), (all.into(), String::new()));
    }
    assert_eq!(words("lake a body of water"), "LAKE");
}

#[test]
fn other_refusals_name_their_cause() {
    let long_cell = format!("lake,\"{}", "a line of a long note\n".repeat(4000));
    for (file, cause) in [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("0\n", "empty"),
        ("[]", "empty"),
        ("word,notes\n", "empty"),
        ("lake\n\0\0", "not plain text"),
        ("it's\nété\n", "the first entry is \"it's\""),
        ("break/SGB\nlake/SM\nox", "unmunch"),
        ("3\nalone\nbreak/SGB\nox\n", "unmunch"),
        ("{\"word\":\"ox\"}\n{\"word\"\n", "begins as JSON"),
        ("[{\"word\": \"ox\", \"like\": [\"cow\", \"bull\"]},", "begins as JSON"),
        ("# mine\n\n{\"ox\": }", "at line 3"),
        ("<html>\nlake\n", "HTML"),
        ("#!/bin/sh\nexit\nfi\n", "program source (line 1"),
        ("words = \"lake break\".split()\n", "program source"),
        ("import os\nWORDS = \"\"\"\nbreak\nlake\n\"\"\"", "program source (line 2"),
        ("word,notes\nlake,\"a pool\nbreak,x\n", "quote on line 2 is never closed"),
        (&format!("word,notes\n{long_cell}\""), "cell on line 2 is too long"),
        (&format!("ox,a cow\n{long_cell}\""), "cell on line 2 is too long"),
    ] {
        let error = read(file).expect_err(file).to_string();
        assert!(error.contains(cause), "{file:?}: {error}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let (tiles, options) = (TileSet::english(), ReadOptions::default());
    for error in [
        Lexicon::open("no such list", tiles.clone(), &options).unwrap_err(),
        OneTurn::open("no such list", "ox", &Board::new(tiles.clone()), &options).unwrap_err(),
    ] {
        assert!(error.to_string().starts_with("no such list: "), "{error}");
        assert!(matches!(error, WordListError::Unreadable(e) if e.kind() == ErrorKind::NotFound));
    }
    assert!(Lexicon::open("src", tiles, &options).unwrap_err().to_string().starts_with("src: "));
}

#[test]
fn each_column_that_a_refusal_of_json_names_can_be_read() {
    for file in [
        r#"{"about": "Words to learn", "items": [{"name": "Lake"}, {"name": "Ice Cream"}]}"#,
        r#"{"0": {"term": "lake"}, "1": {"term": "break"}}"#,
        r#"{"phrases": ["ice cream"], "nouns": ["lake"]}"#,
        r#"{"old": [{"name": "lake"}], "new": [{"name": "break"}]}"#,
    ] {
        for choice in choices(file) {
            assert!(read_with(file, &column(&choice)).is_ok(), "{choice} of {file}");
        }
    }
}
