//! Titles and footers lend no word, and no entry is taken for one.

use super::{notes, read};

#[test]
fn a_title_lends_no_word() {
    for (title, rest) in [
        ("Barking Club (2019)", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB LIST", "=====\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB LIST", "BREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("barking word list", "break to snap\nlake a pool\nraking tidying"),
        ("barking club", "\nbreak to snap\nlake a pool\nraking tidying"),
        ("Welcome to the club", "BREAK\nLAKE\nRAKING"),
        ("Title: Barking", "Date: 2024\n\nBREAK\nLAKE\nRAKING"),
        ("Title: Barking", "BREAK\nLAKE\nRAKING"),
        ("version: 2", "break\nlake\nraking"),
        ("barking (old)", "\nbreak\nlake\nraking"),
        ("Barking", "id,word\n1,BREAK\n2,LAKE\n3,RAKING"),
        ("BARKING CLUB", "3\nBREAK\nLAKE\nRAKING"),
        ("Word list (2024):", "BREAK\nLAKE\nRAKING"),
        ("BARKING club", "BREAK\nLAKE\nRAKING"),
        ("Barking Club", "Second edition\n\nbreak\nlake\nraking"),
        ("Barking Club", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("BARKING word list", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking Club", "\nbreak, lake, raking"),
        ("BARKING CLUB", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING", "=======\nBREAK\nLAKE\nRAKING"),
        ("barking", "1. break\n2. lake\n3. raking"),
        ("Word", "BREAK\nLAKE\nRAKING"),
        ("word", "break\nlake\nraking"),
        ("verbs:", "break\nlake\nraking"),
        (",word", "0,break\n1,lake\n2,raking"),
        ("name,score", "break,11\nlake,8\nraking,11"),
        ("Front,Back", "BREAK,to snap\nLAKE,a pool\nRAKING,tidying"),
        ("Barking,2019", "word,points\nbreak,11\nlake,8\nraking,11"),
    ] {
        let note = notes(&format!("{title}\n{rest}"));
        assert!(note.contains(&format!("(line 1: \"{title}\")")), "{title}: {note}");
    }
    assert_eq!(read("word\nworld\nzoo"), Ok(("WORD WORLD ZOO".into(), String::new())));
}

#[test]
fn a_title_in_the_case_of_the_entries_lends_no_word() {
    for file in [
        "WORDS TO LEARN:\nBREAK\nLAKE\nRAKING",
        "Words to learn\nBreak to snap\nLake a pool\nRaking tidying",
        "Things to remember\nBreak\nLake\nRaking",
        "Vocabulary, Unit 4\n\nBreak\nLake\nRaking",
        "Vocabulary, Unit 4\nBreak\nLake\nRaking",
        "Week 3\nBreak,11\nLake,8\nRaking,11",
        "Spelling bee\n\nBreak verb\nBreak noun\nLake noun\nLake verb\nRaking verb\nRaking noun",
        "Vocabulary, Unit 4\n\nBreak,1,n\nBreak,1,v\nLake,8,n\nLake,8,v\nRaking,9,n\nRaking,9,v",
        "SOWPODS dictionary\nBREAK\nLAKE\nRAKING",
        "SOWPODS dictionary\nBREAK to snap\nLAKE a pool\nRAKING a chore",
        "Vocabulary, Unit 4\n\nBREAK, LAKE, RAKING",
        "Term\tMeaning\nBREAK\tto snap\nLAKE\ta pool\nRAKING\ttidying",
        "| Term | Meaning |\n|---|---|\n| Break | to snap |\n| Lake | a pool |\n| Raking | a chore |",
        "Break\nLake\nThings to learn:\nRaking",
        "Copyright (c) 2020 A Club\n\nBreak,11\n\nLake,8\n\nRaking,11\n\nLake,8\n\nLake,8\n\nLake,8",
    ] {
        assert!(notes(file).contains("1 title"), "{file:?}");
    }
}

#[test]
fn a_heading_in_the_middle_lends_no_word_whatever_pads_it() {
    for heading in ["verbs:", "verbs: ", "verbs: ,,", "more verbs:,,"] {
        notes(&format!("break to snap\nlake a pool\n{heading}\nraking a chore\nlake a dye"));
    }
}

#[test]
fn a_preamble_of_any_length_ends_at_its_rule() {
    let paragraph = "You may copy these word\nlists, and sell them.\n\n";
    for paragraphs in [1, 30] {
        let licence = paragraph.repeat(paragraphs);
        let file =
            format!("Made with these settings\n  king: strip\n\n{licence}---\nbreak\nlake\nraking");
        assert!(notes(&file).contains(&format!("{} titles", 2 + 2 * paragraphs)));
    }
}

#[test]
fn a_rule_between_two_parts_of_a_list_ends_no_preamble() {
    for file in [
        "lake - a pool\nbreak - to snap\nlake - a dye\n---\nraking\nlake\nraking",
        "lake\nParis\nbreak\nraking\nRome\n---\nMade by us\nFor the club\nIn May",
        "lake a pool\nParis a city\nbreak to snap\nraking a chore\n---\nMade by us",
        "lake\nbreak\n---\nraking\nlake",
        "break; lake; raking\n---\nMade by the club",
    ] {
        notes(file);
    }
}

#[test]
fn no_entry_is_dropped_from_either_end() {
    for file in [
        "1,break\n2,lake\n3,\n4,raking\n",
        "break - to snap\nlake - 8 points\nraking - 11 points\nlake - 8 points",
        "LAKE with no one to trade words with\nBREAK a pause\nRAKING using a rake",
        "Lake a list of pools\nBreak a pause\nRaking using a rake",
        "Break\nLake\n\nRaking - a chore",
        "Lake a pool\nBreak\nRaking",
        "LAKE a pool\n\nBREAK\nRAKING",
        "BREAK\nLAKE\nRAKING n. a chore",
        "break to snap\nlake a pool\nlake a dye\n\nraking garden work",
        "lake\n\nbreak,11\nraking,11",
        "Lake, Break\n\nRaking, Lake, Break",
        "Break to snap\nLake a pool\nLake a dye\n\nRaking garden work",
        "Break\nLake\nRaking: garden work",
        "Lake: a pool\nBreak\nRaking",
        "LAKE n. pool\nBREAK\nRAKING",
    ] {
        let note = notes(file);
        assert!(!note.contains("title") && !note.contains("footer"), "{file:?}: {note}");
    }
}

#[test]
fn a_footer_in_the_case_of_defined_words_lends_no_word() {
    let file = "Break A pause.\nLake A pool.\nRaking A chore.\n\nEnd of list";
    assert!(notes(file).contains("1 footer"));
}

#[test]
fn a_total_lends_no_word() {
    for file in ["Break\nLake\nRaking\nTotal,3", "BREAK,1\nLAKE,1\nRAKING,1\n\nTOTAL,3"] {
        assert!(notes(file).contains("1 footer"), "{file:?}");
    }
    assert_eq!(read("ox,3\nax,2\ntotal,1").unwrap().0, "AX OX TOTAL");
}
