//! Rules 3, 4, 6 and 7: lists that are read a row at a time.

use super::{WORDS, all_clean, all_noted, notes, read_in, read_with, words};
use crate::scrabble::{ReadOptions, words::file::SAMPLE_ROWS};

#[test]
fn bullets_numbers_quotes_and_marks_are_passed_over() {
    all_clean(&[
        "\u{feff}3\r\nBREAK\r\nLAKE\r\nRAKING",
        "raking\nlake\n\n break \nlake",
        "\"break\",\n'lake'\n“raking”\n",
        "break,,\nlake,,\n,,\nraking,,\n",
        "# My words\n\n- break\n- [x] lake\n  *raking\n// more",
        "1. break\n2) lake\n3.raking\n",
        "9120 LAKE\n7,733 BREAK\n12 RAKING\n",
        "1,break\n2,lake\n3,\n4,raking\n",
        "lake: 0.5\nbreak\t7\nraking\u{a0}11\n",
        "BREAK+\nLAKE$\nRAKING#\n",
        "break.\nlake.\nraking!\n",
        "-break\n-lake\n-raking\n",
        "lake(8)\nbreak(11)\nraking(11)\n",
    ]);
}

#[test]
fn no_part_of_an_entry_is_read() {
    let entries = "lake's|mother-in-law|colo(u)r|dialog(ue)|3d|-ing|anti-|'tis|etc.|7 up|#N/A|ox/ax\
                   |pre- and post-war|http://a.example|\u{fffd}tre|caf\u{fffd}|ice cream|rock 'n' roll\
                   |salt & pepper|king of the hill|vitamin a|ice a cake - a chore|verbs:|more verbs:,,";
    for entry in entries.split('|') {
        let note = notes(&format!("break\n{entry}\nlake\nraking"));
        assert!(note.starts_with("note: read 3 words; skipped 1 "), "{note}");
    }
}

#[test]
fn an_entry_is_cut_alike_in_every_set() {
    assert_eq!(read_in("french", "e\u{302}tre - verbe\ncœur (nom)\nété: nom"), "COEUR ETE ETRE");
    assert_eq!(read_in("spanish", "1. [ch]al - ropa\n2. ca[ll]e - vía"), "CALLE CHAL");
    assert_eq!(read_in("A 1\nC'H 4\nR 1", "c'har - 1\nar'a - 2"), "C'HAR");
    // German nouns have capitals, so they are neither titles nor notes.
    assert_eq!(read_in("german", "Aal 3\nab 5\nan 2\nZug 1"), "AAL AB AN ZUG");
    assert_eq!(read_in("german", "ab, Aal, an, Zug"), "AAL AB AN ZUG");
    let kept = read_with("Lake 3\nbreak 5\nraking 2", &ReadOptions::default().keep_capitals(true));
    assert_eq!(kept.unwrap().0, WORDS);
}

#[test]
fn titles_lend_no_word() {
    all_noted(
        "title",
        &[
            "Made with these settings\n  king: strip\n\nYou may copy it.\n---\nbreak\nlake\nraking",
            "Vocabulary, Unit 4\n\nBreak\nLake\nRaking",
            "BARKING CLUB\n=====\nBREAK to snap\nLAKE a pool\nRAKING a chore",
            "Title: Barking\nDate: 2024\nBREAK\nLAKE\nRAKING",
            "Barking Club\n3\nbreak, lake, raking",
            "barking word list\nbreak to snap\nlake a pool\nraking tidying",
            "word\nbreak\nlake\nraking",
            "word count\nbreak 11\nlake 8\nraking 11",
        ],
    );
}

#[test]
fn footers_lend_no_word() {
    all_noted(
        "1 footer",
        &[
            "Break\nLake\nRaking\n\nTotal: 3 words\n\n# the end",
            "BREAK 9\nLAKE 8\nRAKING 7\nTotal: 3",
            "Break a pause\nLake a pool\nRaking a chore\n---\nMade by us",
        ],
    );
}

#[test]
fn no_entry_is_dropped_from_either_end() {
    for file in [
        "LAKE with no one to trade words with\nBREAK a pause\nRAKING using a rake",
        "Lake a list of pools\nBreak a pause\nRaking using a rake",
        "Break,11\n\nLake,8\n\nRaking,11\n\nLake,8",
        "lake - a pool\n\nbreak\n\nraking - a chore",
        "lake - a pool\n---\nbreak\nraking",
        "Break\nLake\n---\nRaking\nLAKE",
    ] {
        let note = notes(file);
        assert!(!note.contains("title") && !note.contains("footer"), "{file:?}: {note}");
    }
    // In a sorted list, the last rows may all be in another case than the first.
    assert_eq!(
        words(&("OX\n".repeat(SAMPLE_ROWS) + &"Ax\n".repeat(SAMPLE_ROWS) + "Zoo 2")),
        "AX OX ZOO"
    );
}

#[test]
fn fields_are_more_words_if_three_quarters_are_different_words_in_the_lists_case() {
    all_clean(&[
        "raking, lake, break.",
        "lake;raking;break;\nbreak.\n",
        "1. break, 2. lake, 3. raking",
        "'lake', 'raking', 'break',\n\"lake\"",
    ]);
    assert_eq!(words("ab, ad, ae, ag, ice cream\nhot dog, ah"), "AB AD AE AG AH");
    assert_eq!(words("ab, ad, ae # checked, twice"), "AB AD AE");
    assert_eq!(words("ab, ad, ae, ice cream"), "AB");
    all_noted(
        "each the first of its row",
        &[
            "lake,noun\nbreak,noun\nraking,verb",
            "LAKE,pool\nBREAK,snap\nRAKING,chore",
            "lake,\"pool, pond, mere\"\nbreak\nraking",
            "lake,\"a pool,\nor pond\"\nbreak,to snap\nraking,\"a chore\nDone in autumn\"\n",
            "lake,\"a pool\nbreak,to snap\nraking,tidying up\n",
        ],
    );
}

#[test]
fn text_after_a_space_is_a_definition_if_it_is_usual_or_plain() {
    all_noted(
        "the text beside",
        &[
            "lake still water\nbreak snap in two\nraking gathering leaves",
            "lake noun\nbreak verb\nraking verb",
            "break\nlake a pool\nraking",
            "break\nlake n. pool\nraking",
            "BREAK\nLAKE pool\nRAKING",
            "break\nlake # hard one :(\nraking (rare)",
            "break- to snap\nlake—a pool\nraking \u{fffd} a chore",
            "lake  L EY1 K\nbreak  B R EY1 K\nraking  R EY1 K IH0 NG",
            "lake(n)\nbreak(v)\nraking(v)",
        ],
    );
    assert!(notes("BREAK\nICE CREAM\nLAKE\nRAKING").contains("1 phrase"));
}

#[test]
fn among_bare_rows_a_word_that_begins_several_others_heads_a_group() {
    all_noted("2 titles", &["Week 1\nBreak\nLake\nWeek 2\nRaking"]);
    assert_eq!(words("Week 1\nWeek\nLake\nWeek 2\nOx"), "LAKE OX WEEK");
}

#[test]
fn a_colon_after_a_tag_marks_no_heading_where_most_rows_have_one() {
    assert_eq!(words("break V: broke broken\nlake N: lakes\nraking A:\n"), WORDS);
    assert_eq!(words("break V:\nlake N: lakes\nWeek two:\nraking A:\n"), WORDS);
    assert_eq!(words("break: to part\nmore words:\nlake: a pool\nraking: tidying\n"), WORDS);
}
