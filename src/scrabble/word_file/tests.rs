use std::collections::BTreeSet;

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use super::*;

fn words_and_notes(file: impl AsRef<[u8]>) -> Result<(String, String), String> {
    let (list, notes) = WordList::read(file.as_ref()).map_err(|error| error.to_string())?;
    let notes: Vec<_> = notes.iter().map(Note::to_string).collect();
    Ok((list.iter().collect::<Vec<_>>().join(" "), notes.join("\n")))
}

#[track_caller]
fn assert_three_words(file: &str, note: &str) {
    assert_eq!(words_and_notes(file), Ok(("BREAK LAKE RAKING".into(), note.into())), "{file:?}");
}

#[test]
fn layouts_that_need_no_note() {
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
        "[\n  \"raking\", \"l\\u0061ke\",\n  \"break\"\n]\n",
        "# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\n",
        "lake: a pool\nbreak: to snap\nraking: tidying\n",
        "word,notes\nlake,\"a pool,\nsmall\nor, big\"\nbreak,12\"\nraking,\n",
        "break,\u{a0}lake,\u{a0}raking",
        "```json\n// mine\n[\"break\"\n,\n\"lake\", \"raking\"]\n```\n",
        "word,pos,tag\nlake,noun,\nraking,verb,rare\nbreak,verb,\n",
        "pos\tword\nnoun\tlake\nverb\tbreak\nverb\traking\n",
        "raking, lake,\nbreak\n",
        "break\nlake a pool\nraking\n",
        "LAKE,8\nBREAK,11\nRAKING,11\n",
        "LAKE,noun\nBREAK,verb\nRAKING,verb\n",
        "lake,\"a pool, or pond\"\nbreak,to snap\nraking,tidying\n",
        "id;Word;kind\n1;lake;noun\n2;break;verb\n3;raking;verb\n",
        "```\nbreak\n// note\nlake\n\u{feff}raking\n```\n",
    ] {
        assert_three_words(file, "");
    }
}

#[test]
fn a_title_lends_no_word() {
    for (title, rest) in [
        ("Barking Club (2019)", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB LIST", "=====\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "3\nBREAK\nLAKE\nRAKING"),
        ("Barking Club", "Second edition\n\nbreak\nlake\nraking"),
        ("Barking Club", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("BARKING word list", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking Club", "\nbreak, lake, raking"),
        ("BARKING CLUB", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("BARKING CLUB LIST", "BREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING", "=======\nBREAK\nLAKE\nRAKING"),
        ("Word", "BREAK\nLAKE\nRAKING"),
        ("name,score", "break,11\nlake,8\nraking,11"),
        ("Front,Back", "BREAK,to snap\nLAKE,a pool\nRAKING,tidying"),
        ("Barking,2019", "word,points\nbreak,11\nlake,8\nraking,11"),
    ] {
        let note = format!("note: skipped the title on line 1 (\"{title}\")");
        assert_three_words(&format!("{title}\n{rest}"), &note);
    }
}

#[test]
fn names_and_entries_outside_a_to_z_are_counted_in_one_note() {
    assert_three_words(
        "Barking\nKGB\nbark'ing\nbreak\nbrék\nlake\nraking\n",
        "note: skipped 4 entries: 2 names (capitals in a lower-case list) \
         and 2 with more than the letters A to Z, such as \"bark'ing\"",
    );
    let note = "note: skipped 1 entry: 1 with more than the letters A to Z, such as \"ice cream\"";
    assert_three_words("break\nice cream\nlake\nraking", note);
    assert_three_words("lake,400\nbreak,300\n1,200\nraking,100", &note.replace("ice cream", "1"));
    assert_three_words("break, ice cream, lake, raking", note);
    assert_three_words("[\"break\", \"ice cream\", \"lake\", \"raking\"]", note);
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warning = "warning: the count says 99999999999999999999999 words, but the list has 3";
    assert_three_words("99999999999999999999999\nBREAK\nLAKE\nRAKING\n", warning);
}

#[test]
fn refusals_name_their_cause() {
    for (file, cause) in [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("0\n", "empty"),
        ("[]", "empty"),
        ("lake\n\0\0", "binary"),
        ("it's\nété\n", "no usable word"),
        ("3\nalone\nbreak/SGB\nlake/SM\n", "unmunch"),
        ("[\"lake\", 3]", "JSON array of words: invalid type"),
        ("{\"lake\": 1}", "object"),
        ("word,notes\nlake,\"a pool\nbreak,x\n", "quote on line 2"),
        ("lake,noun,\nbreak,verb,\n", "several words"),
        ("lake,noun,rare\nbreak,verb\n", "several words"),
        ("lake break raking\nnail bike barking\n", "several words"),
        ("<html>\nlake\n", "HTML"),
        ("raking break lake\n", "line 1 (\"raking break lake\") may be several words"),
        ("aa ab ad\nae ag ah\n", "several words"),
        ("lake,noun\nbreak,verb\n", "several words"),
        ("BARKING CLUB\nBREAK\nLAKE\n", "line 1 (\"BARKING CLUB\") may be a title"),
    ] {
        let error = words_and_notes(file).expect_err(file);
        assert!(error.contains(cause), "{file:?}: {error}");
    }
    assert!(matches!(WordList::from_words(["it's"]), Err(WordListError::NotAWord(_))));
}

proptest! {
    #![proptest_config(crate::seeded::config())]

    #[test]
    fn every_layout_gives_the_same_words(
        words in btree_set("[A-Z]{1,20}|ABCDEFGHIJKL[AB]{0,3}", 3..40)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
        layout in select(&[
            ("", "\n", ""),
            ("Our list, 2019\r\n\r\n", "\r\n", "\r\n"),
            ("", ", ", "\n"),
            ("[\"", "\",\n\"", "\"]"),
            ("", " a word, [n]\n", " a word"),
            ("word;points\n", ";8\n", ";8"),
        ][..]),
        lower_case: bool,
    ) {
        let (before, between, after) = layout;
        let body = words.join(between);
        let file = format!("{before}{}{after}", if lower_case { body.to_lowercase() } else { body });
        let expected = Vec::from_iter(BTreeSet::from_iter(words)).join(" ");
        prop_assert_eq!(words_and_notes(file).map(|read| read.0), Ok(expected));
    }

    #[test]
    fn an_entry_is_kept_whole_or_not_at_all(entries in vec("[a-z]{1,9}(['é.0-9-][a-z]{0,9})?", 1..30)) {
        let plain = entries.iter().filter(|entry| entry.bytes().all(|b| b.is_ascii_lowercase()));
        let expected: BTreeSet<_> = plain.map(|entry| entry.to_uppercase()).collect();
        let found = words_and_notes(entries.join("\n")).unwrap_or_default().0;
        prop_assert_eq!(found, Vec::from_iter(expected).join(" "));
    }

    #[test]
    fn whatever_is_read_is_a_sorted_list_of_words(file in "(word|id|[a-cA-C1 ,;:\"#/\t\n\n\n\\[é]){0,40}") {
        // Under enough plain words, no ending can be a reason to refuse the list.
        let file = "zoo\n".repeat(SAMPLE_ROWS) + &file;
        let (list, _) = WordList::read(file.as_bytes())?;
        prop_assert!(list.contains("zoo") && list.iter().is_sorted_by(|a, b| a < b));
        let file = file.to_uppercase();
        let runs: Vec<_> = file.split(|c: char| !c.is_alphabetic()).collect();
        prop_assert!(list.iter().all(|word| runs.contains(&word)));
    }
}
