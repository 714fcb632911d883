use std::collections::BTreeSet;

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use super::{Note, ReadOptions, SAMPLE_ROWS};
use crate::scrabble::WordList;

fn read_with(file: &str, options: &ReadOptions) -> Result<(String, String), String> {
    let (list, notes) = WordList::read_with(file.as_bytes(), options).map_err(|e| e.to_string())?;
    let notes: Vec<_> = notes.iter().map(Note::to_string).collect();
    Ok((list.iter().collect::<Vec<_>>().join(" "), notes.join("\n")))
}

fn read(file: &str) -> Result<(String, String), String> {
    read_with(file, &ReadOptions::default())
}

fn column(name: &str) -> ReadOptions {
    ReadOptions::default().column(name.parse().unwrap())
}

/// The notes on a file that must hold three words.
#[track_caller]
fn notes(file: &str) -> String {
    let (words, notes) = read(file).expect(file);
    assert_eq!(words, "BREAK LAKE RAKING", "{file:?}");
    notes
}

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
        "```\nbreak\n// note\nlake\n\u{feff}raking\n```\n",
    ] {
        assert_eq!(notes(file), "", "{file:?}");
    }
}

#[test]
fn definitions_and_other_columns_are_counted() {
    for (file, skipped, first) in [
        ("# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\nLAKE", 2, "2: \"a pool,"),
        ("lake: a pool\nbreak: to snap\nraking: tidying\n", 3, "1: \"a pool\""),
        ("lake a body of water\nbreak to snap\nraking tidying\n", 3, "1: \"a body"),
        ("lake - pool\nbreak - snap\nraking - tidying\n", 3, "1: \"- pool"),
        ("1. LAKE a pool\n2. BREAK to snap\n3. RAKING\n", 2, "1: \"a pool"),
        ("break\t12\nlake\tNA\nraking\t5\n", 1, "2: \"NA"),
        ("lake\ta pool = \"wet\"\nbreak\ta snap (of twigs):\nraking\tto tidy", 3, "1: \"a pool"),
        ("{\"data\": {\"words\": [\"break\", \"lake\", \"raking\"]}}", 2, "1: \"data"),
        ("lake - pool\nbreak (v.)\nmother in law - kin\nraking - tidying", 4, "1: \"- pool"),
        ("LAKE,noun\nBREAK,verb\nRAKING,verb\n", 3, "1: \"noun"),
        ("lake,\"a pool,\nor pond\"\nbreak,to snap\nraking,tidying up\n", 3, "1: \"a pool"),
        ("0,lake,a pool\n1,break,to snap\n2,raking,\n3,ice cream,a treat", 4, "1: \"a pool"),
        ("word,notes\nlake,\"a pool,\nsmall\nor, big\"\nbreak,12\"\nraking,\n", 2, "1: \"word,"),
        ("word,pos,tag\nlake,noun,\nraking,verb,rare\nbreak,verb,\n", 5, "1: \"word,"),
        ("pos\tword\nnoun\tlake\nverb\tbreak\nverb\traking\n", 4, "1: \"pos"),
        ("id;Word;kind\n1;lake;noun\n2;break;verb\n3;raking;verb\n", 4, "1: \"id;"),
        ("{\"by\": \"us\",\n\"words\": [\"break\", \"lake\", \"raking\"]}", 3, "1: \"by"),
        ("{\"lake\": \"a pool\",\n\"break\": \"snap\", \"raking\": 1}", 2, "1: \"a pool"),
    ] {
        let note = notes(file);
        assert!(note.starts_with(&format!("note: skipped {skipped} entr")), "{file:?}: {note}");
        assert!(note.split_once("(line ").unwrap().1.starts_with(first), "{file:?}: {note}");
    }
}

#[test]
fn a_title_lends_no_word() {
    for (title, rest) in [
        ("Barking Club (2019)", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "BREAK\nLAKE\nRAKING"),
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
        ("Total: 3", "BREAK 9\nLAKE 8\nRAKING 7\nTotal: 3"),
        ("catch 22,5", "break,9\ncatch 22,5\nlake,8\nraking,7"),
        ("TV set", "break\nTV set\nlake\nraking"),
        ("#king", "[\n\"#king\", \"break\",\n\"lake\", \"raking\"]"),
        ("ICE CREAM a treat", "BREAK\nLAKE\nICE CREAM a treat\nRAKING"),
        ("ice cream", "break, ice cream, lake, raking"),
        ("ice cream", "[\"break\", \"ice cream\", \"lake\", \"raking\"]"),
    ] {
        let note = notes(file);
        assert!(note.starts_with("note: skipped 1 entry: 1 non-word"), "{note}");
        assert!(note.ends_with(&format!(": \"{entry}\")")), "{note}");
    }
}

#[test]
fn names_are_counted_in_the_same_note_and_can_be_kept() {
    let file = "Barking\nKGB\nbark'ing\nbreak\nbrék\nlake\nraking\n";
    assert_eq!(
        notes(file),
        "note: skipped 4 entries: 2 names (line 1: \"Barking\"; --keep-capitals keeps names), \
         2 non-words (line 3: \"bark'ing\")"
    );
    let kept = read_with(file, &ReadOptions::default().keep_capitals(true)).unwrap();
    assert_eq!(kept.0, "BARKING BREAK KGB LAKE RAKING");
    assert_eq!(kept.1, "note: skipped 2 entries: 2 non-words (line 3: \"bark'ing\")");
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warning = "warning: the count says 99999999999999999999999 words, but the list has 3";
    assert_eq!(notes("99999999999999999999999\nBREAK\nLAKE\nRAKING\n"), warning);
}

#[test]
fn the_column_settles_what_is_refused_without_it() {
    for (file, settled_by) in [
        ("raking\tlake\nbreak\tlake\n", "all"),
        ("raking break lake\n", "all"),
        ("raking  break\nlake\u{a0}raking\n", "all"),
        ("noun,lake\nverb,break\nverb,raking\n", "2"),
        ("1;noun;lake\n2;verb;break\n3;verb;raking\n", "3"),
        ("1. lake pool\n2. break snap\n3. raking up\n", "2"),
        ("lake,noun\nbreak,noun,verb\nraking,noun\nlake,verb", "1"),
        ("{\"break\": 1, \"lake\": [\"a\", \"pool\"], \"raking\": 1}", "1"),
        ("lake pool\nbreak snap\nraking tidying\n", "1"),
        ("kind,Term\nnoun,lake\nverb,break\nverb,raking\n", "term"),
        ("{\"a\": [\"break\"], \"b\": [\"lake\", \"raking\"]}", "all"),
        ("{\"a\": [\"no\"], \"b\": [\"break\", \"lake\", \"raking\"]}", "b"),
        ("{\"break\": [\"snap\"], \"lake\": [], \"raking\": []}", "1"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains("ambiguous") && error.contains("--column all"), "{error}");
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
        ("const words = [\n  \"break\",\n  \"lake\",\n  \"raking\",\n];", "program source (line 1"),
        ("import os\nWORDS = \"\"\"\nbreak\nlake\nraking\n\"\"\"", "program source (line 2"),
        ("words.add('lake')\n", "program source"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains(cause), "{file:?}: {error}");
    }
}

/// What stands above the entries, before and after each (`#` is its number), and at the end.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "", "\n", ""],
    ["Our list, 2019\r\n\r\n", "", "\r\n", "\r\nTotal: 9 words"],
    ["", "", ", ", ""],
    ["", "#. ", "\n", ""],
    ["", "- ", "\n", ""],
    ["", "#\t", "\n", ""],
    ["", "", " #\n", ""],
    ["", "", ": a word, [n]\n", ""],
    [",word\n", "#,", "\n", ""],
    ["kind;word;points\n", "noun;\"", "\";#\n", ""],
    ["[", "\"", "\",\n", "1]"],
    ["{\"list\": [", "\"", "\",", "1]}"],
    ["{", "\"", "\": #,\n", "\"0\": 0}"],
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, ..crate::seeded::config() })]

    #[test]
    fn in_every_layout_each_word_is_read_and_each_other_entry_is_counted(
        (words, entries) in (
            btree_set("[a-z]{1,20}|abcdefghijkl[ab]{0,3}", 6..40),
            btree_set("[a-z]{1,6}(['é.-]| in | )[a-z]{1,6}", 0..3),
        ).prop_flat_map(|(words, others)| {
            let entries = Vec::from_iter(words.union(&others).cloned());
            (Just(words), Just(entries).prop_shuffle())
        }),
        [above, before, after, end] in select(LAYOUTS),
        upper_case: bool,
    ) {
        let file = |entries: &[String]| {
            let rows = (1..).zip(entries).map(|(number, entry): (u32, _)| {
                let entry = if upper_case { entry.to_uppercase() } else { entry.clone() };
                format!("{before}{entry}{after}").replace('#', &number.to_string())
            });
            format!("{above}{}{end}", String::from_iter(rows))
        };
        let skipped = |note: &str| note.split(' ').nth(2).map_or(0, |count| count.parse().unwrap());
        let (found, note) = read(&file(&entries)).map_err(TestCaseError::fail)?;
        let words = Vec::from_iter(words);
        prop_assert_eq!(found, words.join(" ").to_uppercase());

        // An entry that is no word is counted, and so is the field beside it.
        let fields = 1 + usize::from(before.contains("noun") || after.contains("word"));
        let without_others = skipped(&read(&file(&words)).map_err(TestCaseError::fail)?.1);
        prop_assert_eq!(skipped(&note), without_others + fields * (entries.len() - words.len()));
    }

    #[test]
    fn no_letter_is_left_out_in_silence(rows in vec("(word|[a-cA-C]{1,3}|[1 ,;:\"\t.é-]){1,6}", 1..8)) {
        // Under enough plain words, nothing can be a reason to refuse the list.
        let padded = "zoo\n".repeat(SAMPLE_ROWS) + &rows.join("\n");
        prop_assert!(read(&padded).is_ok());
        for file in [padded, rows.join("\n")] {
            let Ok((words, note)) = read(&file) else { continue };
            let (words, file) = (Vec::from_iter(words.split(' ')), file.to_uppercase());
            let runs = file.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty());
            let (runs, read) = (BTreeSet::from_iter(runs), BTreeSet::from_iter(words.clone()));
            prop_assert!(words.is_sorted_by(|a, b| a < b) && read.is_subset(&runs));
            prop_assert!(read == runs || note.contains("skipped"));
        }
    }
}
