//! What the note on a list says.

use super::{notes, read, read_with};
use crate::{scrabble::ReadOptions, text::count};

#[test]
fn text_beside_a_word_is_counted() {
    for (file, words, first) in [
        ("# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\nLAKE", 2, "2: \"a pool"),
        ("# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\n", 2, "2: \"a pool"),
        ("lake: a pool\nbreak: to snap\nraking: tidying\n", 3, "1: \": a pool\""),
        ("lake a body of water\nbreak to snap\nraking tidying\n", 3, "1: \"a body"),
        ("lake body of water\nbreak snap\nraking tidying\n", 3, "1: \"body of"),
        ("lake body of water\n\nbreak snap\nraking tidying\n", 3, "1: \"body of"),
        ("lake noun\nbreak verb\nraking verb\nlake verb", 4, "1: \"noun"),
        ("lake a pool\nbreak 1 of 2\nraking tidying\n", 3, "1: \"a pool"),
        ("LAKE A POOL\nBREAK SNAP IN TWO\nRAKING TIDYING\n", 3, "1: \"A POOL"),
        ("break\nlake a pool\nraking\n", 1, "2: \"a pool"),
        ("break\nlake n. pool\nraking\n", 1, "2: \"n. pool"),
        ("BREAK\nLAKE pool\nRAKING\n", 1, "2: \"pool"),
        ("break\nlake // checked, twice\nraking (rare)\n", 2, "2: \"// checked"),
        ("lake  L EY1 K\nbreak  B R EY1 K\nraking  R EY1 K IH0 NG\n", 3, "1: \"L EY1"),
        ("lake = \"a pool\"\nbreak = \"to snap\"\nraking = \"tidying\"", 3, "1: \"= \"a pool"),
        ("lake(n)\nbreak(v)\nraking(v)\n", 3, "1: \"(n)"),
        ("lake - pool\nbreak - snap\nraking - tidying\n", 3, "1: \"- pool"),
        ("lake - pool, pond, mere\nbreak - snap, split\nraking - tidying\n", 3, "1: \"- pool"),
        ("1. LAKE a pool\n2. BREAK to snap\n3. RAKING\n", 2, "1: \"a pool"),
        ("break\t12\nlake\tNA\nraking\t5\n", 1, "2: \"NA"),
        ("lake\tpool\nbreak\tsnap\nraking\ttidying\n", 3, "1: \"pool"),
        ("lake\ta pool = \"wet\"\nbreak\ta snap (of twigs):\nraking\tto tidy", 3, "1: \"a pool"),
        ("{\"data\": {\"words\": [\"break\", \"lake\", \"raking\"]}}", 2, "1: \"data"),
        ("lake - pool\nbreak (v.)\nmother in law - kin\nraking - tidying", 3, "1: \"- pool"),
        (
            "lake - pool\nice cream - a treat\nbreak - snap\nhot dog - a snack\nraking - tidying\ngive up - to stop",
            3,
            "1: \"- pool",
        ),
        ("break\nlake\n# added later\nraking (v)\n", 1, "4: \"(v)"),
        ("word,notes\nBREAK,\nLAKE,\nRAKING,\"a\n\nChore here\"\n", 1, "4: \"a"),
        ("break\nlake 'a pool'\nraking\n", 1, "2: \"'a pool'"),
        ("BREAK\nLAKE(n)\nRAKING\n", 1, "2: \"(n)"),
        ("LAKE,noun\nBREAK,verb\nRAKING,verb\n", 3, "1: \"noun"),
        ("lake,8,noun\nbreak,11,verb\nraking,11,verb\n", 3, "1: \"8,noun"),
        ("lake,noun\nbreak,noun,verb\nraking,noun\nlake,verb", 4, "1: \"noun"),
        ("lake,\"a pool, or pond\"\nbreak,to snap\nraking,tidying\n", 3, "1: \"a pool"),
        ("lake,\"a pool,\nor pond\"\nbreak,to snap\nraking,tidying up\n", 3, "1: \"a pool"),
        ("lake,\"a pool\nbreak,to snap\nraking,tidying up\n", 3, "1: \"a pool"),
        ("0,lake,a pool\n1,break,to snap\n2,raking,\n3,ice cream,a treat", 2, "1: \"a pool"),
        ("break, lake # checked, twice\nraking", 1, "1: \"# checked"),
        ("word,notes\nlake,\"a pool,\nsmall\nor, big\"\nbreak,12\"\nraking,\n", 1, "2: \"a pool"),
        ("word,pos,tag\nlake,noun,\nraking,verb,rare\nbreak,verb,\n", 3, "2: \"noun"),
        ("pos\tword\nnoun\tlake\nverb\tbreak\nverb\traking\n", 3, "2: \"noun"),
        ("id;Word;kind\n1;lake;noun\n2;break;verb\n3;raking;verb\n", 3, "2: \"noun"),
        ("word,remark\nlake\nbreak,rare\nraking\n", 1, "3: \"rare"),
        ("word,source\nlake,\"\nbreak,club\nraking,\"\n", 1, "3: \"club"),
        ("{\"by\": \"us\",\n\"words\": [\"break\", \"lake\", \"raking\"]}", 3, "1: \"by"),
        ("{\"lake\": \"a pool\",\n\"break\": \"snap\", \"raking\": 1}", 2, "1: \"a pool"),
    ] {
        let note = notes(file);
        let beside = format!("skipped the text beside {} (line {first}", count(words, "word"));
        assert!(note.starts_with("note: read ") && note.contains(&beside), "{file:?}: {note}");
    }
}

#[test]
fn the_note_says_first_how_many_words_were_read_and_how() {
    let defined = "lake - a pool\n".repeat(1001) + "break\nraking\n";
    for (file, note) in [
        (
            &defined[..],
            "read 1,003 words, each the first of its row; \
             skipped the text beside 1,001 words (line 1: \"- a pool\")",
        ),
        ("raking, lake, break\nbreak", "read 4 words, several to a row"),
        (
            "raking,verb\nbreak,verb\nlake",
            "read 3 words, each the first of its row; skipped the text beside 2 words (line 1: \"verb\")",
        ),
        (
            "id,Word\n#1,lake\n2,break\n#3,raking\n# no,more",
            "read 3 words, from the column \"Word\"; skipped 1 header (line 1: \"id,Word\")",
        ),
        (
            "import x\nWORDS = ['lake', 'break',\n 'raking']",
            "read 3 words, from the array on line 2",
        ),
        (
            "word,n\nLAKE,1\nBREAK,2\nRAKING,3\n\nTotal: 3 words\n",
            "read 3 words, from the column \"word\"; skipped 2 entries: \
             1 header (line 1: \"word,n\"), 1 footer (line 6: \"Total: 3 words\")",
        ),
        (
            "lake\nbreak\nraking\n\nMade by us\n",
            "read 3 words; skipped 1 footer (line 5: \"Made by us\")",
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
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warning = "warning: the count says 99999999999999999999999 words, but the list has 3";
    assert_eq!(notes("99999999999999999999999\nBREAK\nLAKE\nRAKING\n"), warning);
}

#[test]
fn capitals_mark_names_only_if_over_half_of_the_list_has_none() {
    assert_eq!(read("ab\nad\nOx\nAX"), Ok(("AB AD AX OX".into(), String::new())));
    assert_eq!(read("ab\nad\nag\nOx\nAX").unwrap().0, "AB AD AG");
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
