//! Lists as people have them, and the words that each gives.

use super::{column, notes, read, read_with};
use crate::scrabble::{Lexicon, ReadOptions};

#[test]
fn layouts_that_leave_no_letter_out() {
    for file in [
        "3\nBREAK\nLAKE\nRAKING\n",
        "\u{feff}3\r\nBREAK\r\nLAKE\r\nRAKING",
        "raking\nlake\n\n break \nlake",
        "Break\nLAKE\nraking\n",
        "\"break\"\n\"lake\"\n\"raking\"\n",
        "break,,\nlake,,\n,,\nraking,,\n",
        "raking, lake, break",
        "lake;raking;\nbreak\n",
        "break,lake\nlake,raking\n",
        "raking, lake,\nbreak\n",
        "break,\u{a0}lake,\u{a0}raking",
        "1. break, 2. lake, 3. raking",
        "# My words\n\n- break\n- lake\n  * raking\n",
        "1. break\n2) lake\n3.raking\n",
        "9120 LAKE\n7,733 BREAK\n12 RAKING\n",
        "LAKE,8\nBREAK,11\nRAKING,11\n",
        "lake: 0.5\nbreak:7\nraking: 11\n",
        "lake\t1.2E-5\nbreak\t0.5\nraking\t3.1e-06\n",
        "3e-06 lake\n0.5 break\n1 raking\n",
        "•lake\n•break\n•raking\n",
        "1|lake|9\n2|break|9\n3|raking|9\n",
        "lake(8)\nbreak (11)\nraking(11)\n",
        "06\nbreak\nlake\nraking",
        "{\"0\": \"break\", \"1\": \"lake\", \"2\": \"raking\"}",
        "0\tlake\t8\n1\tbreak\t11\n2\traking\t11\n",
        "lake,400\nbreak,300\n1,200\nraking,100",
        "[\n  \"raking\", \"l\\u0061ke\",\n  \"break\", 3, null\n]\n",
        "```json\n// mine\n[\"break\"\n,\n\"lake\", \"raking\"]\n```\n",
        "{\"break\": 1,\n\"lake\": true, \"raking\": 1}",
        "[{\"word\": \"break\"}, {\"word\": \"lake\", \"n\": 1}, {\"Word\": \"raking\"}]",
        "break\nlake 12\nraking 7\n",
        "break\t9\nlake 12\nraking\t7\n",
        "break -0.5\nlake = 12\nraking *\n",
        "lake 5, break 7, raking 9",
        "\"lake\", \"raking\",\n\"break\"",
        "*lake\n*break\n*raking\n",
        "(1) lake\n[2] break\n3: raking\n",
        "lake,5\n\nbreak,7\nraking,9\n",
        "BREAK\nLAKE\n\nraking\n",
        "1. break\n2. lake\nraking\n",
        "Lake,5\nBREAK,7\nRAKING,9\n",
        "```\nbreak\n// note\nlake\n\u{feff}raking\n```\n",
    ] {
        assert_eq!(notes(file), "", "{file:?}");
    }
}

#[test]
fn words_that_run_on_are_all_read() {
    for file in [
        "raking, lake\nbreak",
        "raking,lake,\nlake,break,\nraking",
        "Our words\n\nraking, lake, break",
        "Title: Ours\nDate: 2024\n\nRAKING, LAKE, BREAK",
        "Vocabulary\n\nRAKING, LAKE, BREAK",
        "raking, lake, break\n\nTotal: 3 words",
        "break\nraking;lake;break\nlake\nlake",
    ] {
        notes(file);
    }
    for (file, words) in [
        ("ice cream, lake, raking", "LAKE RAKING"),
        ("time, year\nday, zoo, eye\nlife, child", "CHILD DAY EYE LIFE TIME YEAR ZOO"),
        ("time,year,\nday,zoo,\neye,", "DAY EYE TIME YEAR ZOO"),
        ("time,year\nday,zoo,ant\neye,bee", "ANT BEE DAY EYE TIME YEAR ZOO"),
        ("time,year\nday,zoo\neye", "DAY EYE TIME YEAR ZOO"),
        ("time, word, year\nday, zoo, eye\nlife", "DAY EYE LIFE TIME WORD YEAR ZOO"),
        (
            "time, day, year\nword, zoo, eye\nlife, ant, bee",
            "ANT BEE DAY EYE LIFE TIME WORD YEAR ZOO",
        ),
        ("wood,word\nwork,zoo", "WOOD WORD WORK ZOO"),
        ("ant,word,zoo", "ANT WORD ZOO"),
        ("zoo,word,ant,bee", "ANT BEE WORD ZOO"),
        ("zoo, word, ant", "ANT WORD ZOO"),
        ("Time, year, day\nzoo, eye, life", "DAY EYE LIFE YEAR ZOO"),
    ] {
        assert_eq!(read(file).expect(file).0, words);
    }
}

#[test]
fn the_word_word_is_an_entry_like_any_other() {
    for file in [
        "word\t12\nant\t9\nzoo\t3",
        "zoo,noun\nword,noun\nant,noun",
        "word, a unit of speech\nant, a bug\nzoo, a park",
    ] {
        assert_eq!(read(file).expect(file).0, "ANT WORD ZOO");
    }
}

/// Its own rows cannot tell these from words that run on, or from words with definitions. They are
/// read as those, and the note says so.
#[test]
fn a_doubtful_reading_is_named() {
    for (file, how) in [
        ("lake,noun,rare\nbreak,verb\n", "several to a row"),
        ("raking\tlake\nbreak\tlake\n", "each the first of its row"),
    ] {
        let (_, note) = read(file).unwrap();
        assert!(note.contains(how), "{file:?}: {note}");
    }
    let settled = read_with("raking\tlake\nbreak\tlake\n", &column("all"));
    assert_eq!(settled, Ok(("BREAK LAKE RAKING".into(), String::new())));
}

#[test]
fn an_entry_is_never_cut_down() {
    for (entry, file) in [
        ("mother in law", "break\nmother in law\nlake\nraking"),
        ("Total: 3 words", "BREAK\nLAKE\nRAKING\n\nTotal: 3 words"),
        ("TOTAL 3 words", "BREAK\nLAKE\nRAKING\nTOTAL 3 words"),
        ("catch 22", "break\ncatch 22\nlake\nraking"),
        ("2. catch 22", "1. break\n2. catch 22\n3. lake\n4. raking"),
        ("- -ing", "- break\n- -ing\n- lake\n- raking"),
        ("- 7 up", "- break\n- 7 up\n- lake\n- raking"),
        ("3 words", "1. break\n2. lake\n3. raking\n3 words"),
        ("3 words", "9 break\n8 lake\n7 raking\n\n3 words"),
        ("Total: 3", "BREAK 9\nLAKE 8\nRAKING 7\nTotal: 3"),
        ("catch 22,5", "break,9\ncatch 22,5\nlake,8\nraking,7"),
        ("colo(u)r", "break a snap\ncolo(u)r a hue\nlake a pool\nraking a chore"),
        ("dialog(ue)", "break\ndialog(ue)\nlake\nraking"),
        ("la\"st", "break\nla\"st\nlake\nraking"),
        ("3d", "break\n3d\nlake\nraking"),
        ("http://a.example", "break\nhttp://a.example\nlake\nraking"),
        ("rock 'n' roll", "break\nrock 'n' roll\nlake\nraking"),
        ("aan 't bos", "break\naan 't bos\nlake\nraking"),
        ("06-dealer", "06\n06-dealer\n1\nbreak\nlake\nraking"),
        ("vitamin a", "break\nvitamin a\nlake\nraking"),
        ("king of the hill", "break\nking of the hill\nlake\nraking"),
        ("ice cream", "break\nice cream\nlake\nraking"),
        ("give a damn", "word,n\nbreak,1\ngive a damn,2\nlake,3\nraking,4"),
        ("TV set", "break\nTV set\nlake\nraking"),
        ("#king", "[\n\"#king\", \"break\",\n\"lake\", \"raking\"]"),
        ("ICE CREAM a treat", "BREAK\nLAKE\nICE CREAM a treat\nRAKING"),
        ("ice cream", "break, ice cream, lake, raking"),
        ("ice cream", "[\"break\", \"ice cream\", \"lake\", \"raking\"]"),
    ] {
        let note = notes(file);
        let entries = note.split("; skipped ").nth(1).expect(file);
        let entries =
            entries.strip_prefix("2 entries: 1 header (line 1: \"word,n\"), ").unwrap_or(entries);
        assert!(entries.starts_with("1 ") && entries.matches("(line ").count() == 1, "{note}");
        // A name is shown without its definition.
        let shown = if entry == "TV set" { "TV" } else { entry };
        assert!(entries.ends_with(&format!(": \"{shown}\")")), "{note}");
    }
}

#[test]
fn a_tile_may_have_an_apostrophe() {
    let tiles = "A 1\nC'H 4\nR 1".parse().unwrap();
    let (breton, _) = Lexicon::read(&b"c'har\nar'a"[..], tiles, &ReadOptions::default()).unwrap();
    assert!(breton.words().eq(["C'HAR"]));
}

#[test]
fn punctuation_that_ends_a_word_is_no_part_of_it() {
    for file in [
        "break.\nlake.\nraking!\n",
        "BREAK+\nLAKE\nRAKING#\n",
        "BREAK$ to snap\nLAKE# a pool\nRAKING tidying\n",
        "break, lake, raking.",
        "raking, break, lake,\nbreak, lake, raking,\nraking.",
        "break- to snap\nlake—a pool\nraking- tidying\n",
        "break\nlake--a pool\nraking\n",
        "break\nlake # hard one :(\nraking",
        "break\nlake - a hard one :-(\nraking\n",
    ] {
        notes(file);
    }
}

#[test]
fn an_abbreviation_a_prefix_and_a_compound_stay_whole() {
    for file in [
        "break\netc.\nlake\nanti-\nraking\nc++\nmother-in-law\n",
        "break, lake, raking, etc.",
        "break - to snap\nanti- against\nlake - a pool\nraking - tidying\n",
        "break\ncolour/color\nlake\nraking\n",
    ] {
        assert!(notes(file).contains("non-word"), "{file:?}");
    }
}

#[test]
fn a_table_with_bars_or_spaces_has_a_header() {
    for file in [
        "Word      Points\nBreak     11\nIce cream  9\nLake      8\nRaking    11\n",
        "word count\nbreak 11\nlake 8\nraking 11\n",
        "Word    Synonym\nlake    pool\nbreak   snap\nraking  tidying\n",
        "Kind  Word\nnoun  lake\nverb  break\nverb  raking\n",
        "| Word | Meaning |\n|---|---|\n| BREAK | a pause |\n| LAKE | a pool |\n| RAKING | a chore |",
        "| Kind | Word |\n|:--|--:|\n| verb | break |\n| noun | lake |\n| verb | raking |\n",
        "Kind | Word\nverb | break\nnoun | lake\nverb | raking\n",
    ] {
        assert!(notes(file).contains("from the column"), "{file:?}");
    }
    for (file, words) in [
        ("| ox | noun |\n| word | noun |\n| ax | verb |\n| ab | noun |", "AB AX OX WORD"),
        ("ox a cow\nscore word for twenty\nax a tool", "AX OX SCORE"),
    ] {
        assert_eq!(read(file).expect(file).0, words);
    }
}

#[test]
fn a_dictionary_may_have_a_row_for_each_sense_or_a_list_of_synonyms() {
    notes("lake\ta pool\nlake\ta dye\nbreak\tto snap\nbreak\ta pause\nraking\ta chore\n");
    notes("lake\tnoun\nlake\tverb\nbreak\tnoun\nbreak\tverb\nraking\tnoun\nraking\tverb\n");
    notes("lake: pool, pond\nbreak: snap, split, pause\nraking: tidying, sweeping\n");
    notes("LAKE: pool, pond\nBREAK: snap, split, pause\nRAKING: tidying, sweeping\n");
}

#[test]
fn a_column_of_labels_between_tabs_is_no_grid_of_words() {
    let note = notes("lake\tnoun\tpool\nbreak\tnoun\tpause\nraking\tnoun\tsweeping\n");
    assert!(note.contains("each the first of its row"), "{note}");
}

#[test]
fn two_spellings_are_no_hunspell_dictionary() {
    for file in
        ["colour/color\ngrey/gray\nox\n", "COLOUR/COLOR\nGREY/GRAY\nOX", "gaol/jail\ntyre/tire\nox"]
    {
        assert_eq!(read(file).expect(file).0, "OX");
    }
}
