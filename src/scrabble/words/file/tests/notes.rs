//! What the note on a list says.

use super::{notes, read, read_with, words};
use crate::scrabble::{Lexicon, ReadOptions, TileSet};

#[test]
fn the_note_says_how_many_words_were_read_and_how_and_then_what_was_left_out() {
    let defined = "lake\n".repeat(1000) + "break - to snap\nraking\n";
    for (file, note) in [
        (
            &defined[..],
            "read 1,002 words, each the first of its row; \
             skipped the text beside 1 word (line 1001: \"- to snap\")",
        ),
        (
            "break\nlake 22\nraking",
            "read 3 words, each the first of its row; skipped the text beside 1 word (line 2: \"22\")",
        ),
        (
            "raking, lake, break # mine",
            "read 3 words, several to a row; skipped the text beside 1 word (line 1: \"# mine\")",
        ),
        (
            "Ours\nid,Word,kind\n1,lake\n2,break,verb\n3,raking\n4,,noun",
            "read 3 words, from the column \"Word\"; skipped 3 entries: 1 title (line 1: \"Ours\"), \
             1 header (line 2: \"id,Word,kind\"), 1 non-word (line 6: \"4,,noun\"); \
             skipped the text beside 1 word (line 4: \"verb\")",
        ),
        (
            "import x\nWORDS = ['lake', 'break',\n 'raking']",
            "read 3 words, from the array on line 2",
        ),
        (
            "# mine\n{\n\"raking\": 1,\n\"it's\": 1,\n\"lake\": 1, \"a b\": 1, \"break\": 1}",
            "read 3 words; skipped 2 non-words (line 4: \"it's\")",
        ),
        (
            "Our club\n\nlake\nbreak\nraking\n\nMade by us\n",
            "read 3 words; skipped 2 entries: 1 title (line 1: \"Our club\"), \
             1 footer (line 7: \"Made by us\")",
        ),
    ] {
        assert_eq!(notes(file), format!("note: {note}"));
    }
}

#[test]
fn names_are_counted_in_the_same_note_and_can_be_kept() {
    let file = "Barking\nKGB\nbark'ing\nbreak\nbrék\nlake\nraking\n";
    assert_eq!(
        notes(file),
        "note: read 3 words; skipped 4 entries: 2 names (line 1: \"Barking\"), \
         2 non-words (line 3: \"bark'ing\")"
    );
    let kept = read_with(file, &ReadOptions::default().keep_capitals(true)).unwrap();
    assert_eq!(kept.0, "BARKING BREAK KGB LAKE RAKING");
    assert_eq!(kept.1, "note: read 5 words; skipped 2 non-words (line 3: \"bark'ing\")");

    let skipped_names = |file: &str| {
        let read = Lexicon::read(file.as_bytes(), TileSet::english(), &ReadOptions::default());
        read.unwrap().1[0].skipped_names()
    };
    assert!(skipped_names(file) && !skipped_names("lake\nit's"));
}

#[test]
fn capitals_mark_names_only_if_over_half_of_the_list_has_none() {
    assert_eq!(read("ab\nad\nOx\nAX").unwrap(), ("AB AD AX OX".into(), String::new()));
    assert_eq!(words("ab\nad\nag\nOx\nAX"), "AB AD AG");
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warning = "warning: the count says 99999999999999999999999 words, but the list has 3";
    assert_eq!(notes("99999999999999999999999\nBREAK\nLAKE\nRAKING\n"), warning);
    assert!(notes("Our club\n4\nBREAK\nLAKE\nRAKING\n").starts_with("warning: the count says 4"));
    for no_count in ["06\nbreak\nlake\nraking", "break\n5\nlake\nraking"] {
        assert_eq!(notes(no_count), "");
    }
}

#[test]
fn rows_between_two_stray_quotes_are_counted() {
    for header in ["", "word,note\n"] {
        let rows = "lake,\"the best\nox,a cow\nax,about 15\"\nbreak,to snap\nraking,a chore\n";
        let note = notes(&format!("{header}{rows}"));
        assert!(note.contains("2 quoted lines (line") && note.contains("ox,a cow"), "{note}");
    }
    assert!(!notes("word,note\nlake,\"a\nbig one, or not\"\nbreak\nraking").contains("quoted"));
}
