//! What holds for any list.

use std::collections::BTreeSet;

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use super::{column, read};
use crate::scrabble::{Lexicon, ReadOptions, TileSet, words::file::SAMPLE_ROWS};

/// What stands above the entries, before and after each (`#` is its number), and at the end.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "", "\n", ""],
    ["Our list, 2019\r\n\r\n", "", "\r\n", "\r\nTotal: 9 words"],
    ["", "#. ", "\n", ""],
    ["", "- ", "\n", ""],
    ["", "#\t", "\n", ""],
    ["", "", " #\n", ""],
    ["", "", ": a word, [n]\n", ""],
    [",word\n", "#,", "\n", ""],
    ["kind;word;points\n", "noun;\"", "\";#\n", ""],
    ["", "", " a word, [n]\n", ""],
    ["word;points\n", "", ";8\n", ""],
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
            btree_set("[a-z]{4,6}(['é.-]| in | )[a-z]{4,6}", 0..3),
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
        let (found, note) = read(&file(&entries))?;
        let words = Vec::from_iter(words);
        // Among definitions, nothing marks where a phrase ends.
        prop_assume!(!after.starts_with(" a") || entries.iter().all(|entry| !entry.contains(' ')));
        prop_assert_eq!(found, words.join(" ").to_uppercase());

        let counted = |noun| {
            let before_noun = note.split_once(noun)?.0;
            before_noun.rsplit(' ').next()?.parse::<usize>().ok()
        };
        let others = counted(" non-word").unwrap_or(0) + counted(" phrase").unwrap_or(0);
        prop_assert_eq!(others, entries.len() - words.len());
        prop_assert!(note.is_empty() || counted(" words") == Some(words.len()));
    }

    /// A space before a row changes nothing, but keeps it off the fast paths.
    #[test]
    fn the_fast_path_reads_what_the_slow_one_does(
        usual in select(&["ox a cow\n", "ox,1\n", "ox 1\n", "ox - a cow\nax\n", "word,n\n"][..]),
        rows in vec("(1[.),\t ] ?)?([a-c]{1,3}|[A-C]{1,3})([ ,;:=\t(\\[\"|#.1-]{1,2}([a-c]{1,2}|[A-C]|)){0,3}", 1..6),
    ) {
        let words = |indent: &str| {
            let rows = String::from_iter(rows.iter().map(|row| format!("{indent}{row}\n")));
            let usual = String::from_iter(('a'..='i').map(|c| usual.replacen(['x', 'X'], &c.to_string(), 1)));
            read(&format!("{usual}{rows}{usual}")).map(|read| read.0).ok()
        };
        prop_assert_eq!(words(""), words(" "));
    }

    #[test]
    fn an_entry_is_kept_whole_or_not_at_all(entries in vec("[a-z]{1,9}(['é0-9][a-z]{0,9}|[.-][a-z]{1,9})?", 1..30)) {
        let plain = entries.iter().filter(|entry| entry.bytes().all(|b| b.is_ascii_lowercase()));
        let expected: BTreeSet<_> = plain.map(|entry| entry.to_uppercase()).collect();
        let found = read(&entries.join("\n")).unwrap_or_default().0;
        prop_assert_eq!(found, Vec::from_iter(expected).join(" "));
    }

    #[test]
    fn whatever_is_read_is_a_sorted_list_of_words(
        file in "(word|id|[a-cA-C1 ,;:\"#/\t\n\n\n\\[é]|[\\]()=']){0,40}",
        picked in select(&["", "", "1", "2", "all", "id"][..]),
    ) {
        let options = if picked.is_empty() { ReadOptions::default() } else { column(picked) };
        if let Ok((list, _)) = Lexicon::read(file.as_bytes(), TileSet::english(), &options) {
            prop_assert!(list.words().len() > 0 && list.words().is_sorted_by(|a, b| a < b));
            let file = file.to_uppercase();
            let runs: Vec<_> = file.split(|c: char| !c.is_alphabetic()).collect();
            prop_assert!(list.words().all(|word| runs.contains(&word.as_str())));
        }
    }

    #[test]
    fn no_letter_is_left_out_in_silence(rows in vec("(word|[a-cA-C]{1,3}|[1 ,;:\"\t.é-]){1,6}", 1..8)) {
        let padded = "zoo\n".repeat(SAMPLE_ROWS) + &rows.join("\n");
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
