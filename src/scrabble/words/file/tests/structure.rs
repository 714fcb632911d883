//! Rules 1 and 2: JSON, programs, headers, and columns that are asked for.

use super::{WORDS, all_clean, all_noted, column, read_with, words};
use crate::scrabble::WordListError;

#[test]
fn json_has_its_words_in_an_array_in_keys_or_in_members() {
    all_clean(&[
        "[\n  \"raking\", \"l\\u0061ke\",\n  \"break\", 3, null\n]\n",
        "# mine\n```json\n[\"break\"\n,\n\"lake\", \"raking\"]\n```\n",
        r#"{"break": 1, "lake" : true, "raking": {}}"#,
        r#"[{"word": "break"}, {"n": 1, "word": "lake"}, {"Word": "raking"}]"#,
        "{\"word\": \"break\"}\n\"lake\"\n{\"word\": \"raking\"}",
    ]);
    all_noted(
        "the text beside",
        &[
            r#"{"by": "us", "words": ["break", "lake", "raking"]}"#,
            r#"{"data": {"list": [{"word": "break"}, "lake", "raking"]}}"#,
            r#"{"lake": "a \"pool\"", "break": {"means": "snap"}, "raking": 1}"#,
            r#"["lake", "raking", {"word": "break", "like": [{"word": "snap"}, "split"]}]"#,
        ],
    );
}

#[test]
fn a_lone_object_is_one_item_only_if_it_is_small_and_has_a_word() {
    assert_eq!(words(r#"{"rack":"XO","word":"OX","makes":["AX"]}"#), "OX");
    assert_eq!(words(r#"{"word": "a unit of speech", "ox": "a cow"}"#), "OX WORD");
    let with_keys = |keys| format!("{{{}\"word\": \"mot\"}}", "\"ox\": 1, ".repeat(keys));
    assert_eq!([words(&with_keys(19)), words(&with_keys(20))], ["MOT", "OX WORD"]);
}

#[test]
fn a_program_gives_its_one_array_of_strings() {
    all_noted(
        "from the array on line",
        &[
            "const words = [\n  \"break\",\n  \"lake\",\n  \"raking\",\n];",
            "#!/usr/bin/env python3\n# it's\nWORDS = ('break', 'lake', # ['no', 'no']\n 'raking')\nf('x')",
            "/* {\"no\", \"no\"} */\nchar *words[] = {\"break\", \"lake\", \"raking\", NULL};",
            "pub static WORDS: &'static [&str] = &[\"break\", \"lake\", /* x */ \"raking\"];",
            "words <- c(\"break\", \"lake\", \"raking\", \"it\\\"s\")",
            "export default ['break', 'lake', 'raking'];",
            "['break', 'lake', 'raking']",
            "[\"break\", \"lake\", \"raking\",]",
        ],
    );
    assert_eq!(words("ab = ('a muscle')\nad = 1\nae = 2\nag = 3\nah = 4"), "AB AD AE AG AH");
}

#[test]
fn a_header_picks_the_column() {
    all_noted(
        "from the column",
        &[
            "ticket\tword\n#1\tlake\n2\tbreak\n#3\traking\n# no\tmore",
            ",word\n0,break\n1,lake\n2,\n3,raking",
            "Club night\nName,Ada\nword,score\nbreak,11\nlake,8\nword,score\nraking,11",
            "term;score\nbreak;11\nlake;8\nraking;11",
            "\"\",\"x\"\n\"1\",\"break\"\n\"2\",\"lake\"\n\"3\",\"raking\"",
            "word,remark\nlake\nbreak,rare\nice cream,sweet\nraking\n",
            "word,source\nlake,\"\nbreak,club\nraking,\"\n",
            "word,notes\nlake,\"a pool,\nsmall\"\nbreak,12\"\nraking,\n",
            "word,n\nLAKE#,1\nBREAK,2\nRAKING,3\n\nTotal: 3 words\n",
            "| Kind | Word |\n|:--|--:|\n| verb | **break** |\n| noun | lake |\n| verb | raking |\n",
            "Word      Points\nBreak     11\nIce cream  9\nLake      8\nRaking    11\n",
            "Word class  Word\nnoun        lake\nmain verb   break\nverb        raking\n",
        ],
    );
}

#[test]
fn the_word_word_heads_nothing_among_other_words() {
    for (file, all) in [
        ("1,ant\n2,word\n3,zoo", "ANT WORD ZOO"),
        ("word\t12\nant\t9\nzoo\t3", "ANT WORD ZOO"),
        ("zoo,noun\nword,noun\nant,noun", "ANT WORD ZOO"),
        ("zoo,word,ant,bee", "ANT BEE WORD ZOO"),
        ("ant, bee, cat, id\nid, word, eel, fox", "ANT BEE CAT EEL FOX ID WORD"),
        ("ox a cow\nscore word for twenty\nax a tool", "AX OX SCORE"),
        ("// word,notes\nzoo,a park\nant,a bug", "ANT ZOO"),
        ("front,a face\nzoo,a park", "FRONT ZOO"),
        ("2\nWORD\nZOO", "WORD ZOO"),
    ] {
        assert_eq!(words(file), all);
    }
}

#[test]
fn a_row_that_lacks_the_column_is_noted() {
    let (_, note) = read_with("noun,lake\nbreak\nverb,raking", &column("2")).unwrap();
    assert_eq!(note, "note: read 2 words; skipped 1 non-word (line 2: \"break\")");
}

#[test]
fn a_column_that_is_asked_for_needs_no_note() {
    for (file, name) in [
        ("kind,Mot\nnoun,lake\nverb,break\nverb,raking\n", "mot"),
        ("id,term\n1,break\n2,lake\n3,raking", "2"),
        ("mot\nbreak\nlake\nraking", "mot"),
        ("noun lake\nverb break\nverb raking\nverb lake ,", "2"),
        ("raking\tlake\nbreak\tlake\n", "all"),
        (r#"{"a": ["no"], "b": ["break", "lake", "raking"]}"#, "b"),
        (r#"{"a": ["break"], "b": [{"word": "lake"}, "raking"]}"#, "all"),
        ("answers = ['no', 'no']\nallowed = ['raking', 'lake', 'break']", "2"),
        ("answers = ['lake', 'break']\nallowed = ['raking', 'lake']", "all"),
    ] {
        let read = read_with(file, &column(name)).expect(file);
        assert_eq!(read, (WORDS.into(), String::new()), "{file:?}");
    }
    for file in ["noun,lake", "[\"lake\"]", "{\"lake\": 1}", "x = ['ox', 'ax']"] {
        for missing in ["0", "3", "term"] {
            let read = read_with(file, &column(missing));
            assert!(matches!(read, Err(WordListError::NoSuchColumn(_))), "{file:?}: {read:?}");
        }
    }
}

#[test]
fn words_are_found_under_headword_and_in_objects_that_keys_label() {
    assert_eq!(words("headword,pos,level\nbreak,verb,A2\nlake,noun,A1\nraking,verb,B1\n"), WORDS);
    for [one, two, three] in [["0", "1", "2"], ["first", "second", "third"]] {
        let file = format!(
            r#"{{"{one}": {{"word": "break", "type": "verb"}}, "{two}": {{"word": "lake"}},
                "{three}": {{"tags": ["rare"], "word": "raking"}}}}"#
        );
        assert_eq!(words(&file), WORDS);
    }
}
