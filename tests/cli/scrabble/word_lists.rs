//! `--dict`: what the commands say about a list, and the remedies that the manual gives.

use std::fs;

use crate::support::*;

fn list(contents: &str, options: &[&str]) -> Run {
    scrabble(&[&["list", "--dict", path(&file(contents))], options].concat(), "")
}

/// Each file in the folder has the same five words, but for those whose names say otherwise.
#[test]
fn lists_as_people_save_them() {
    const WORDS: &str = "AARDVARK\nALONE\nBREAK\nLAKE\nRAKING\n";
    let samples = Vec::from_iter(fs::read_dir("tests/word_lists").unwrap().map(Result::unwrap));
    assert!(!samples.is_empty());
    for sample in samples {
        let (path, name) = (sample.path(), sample.file_name().into_string().unwrap());
        let list = |options: &[&str]| {
            scrabble(&[&["list", "--dict", path.to_str().unwrap()], options].concat(), "")
        };
        let run = list(&[]);
        match name.split('-').next().unwrap() {
            "refuse" => assert_eq!(run.code, Some(2), "{name}"),
            "ask" => {
                assert_eq!(run.code, Some(2), "{name}");
                let choices = run.stderr.split("--column ").skip(1);
                let mut columns = choices.map(|choice| choice.split([',', '\n']).next().unwrap());
                assert!(columns.any(|n| list(&["--column", n]).stdout == WORDS), "{run:?}");
            }
            "warn" => assert_eq!(run.ended(0, "warning: the count says"), WORDS),
            _ if name == "some-capitals.txt" => {
                assert_eq!(run.ended(0, "--keep-capitals"), "AARDVARK\nALONE\nLAKE\n");
                assert_eq!(list(&["--keep-capitals"]).clean(), WORDS);
            }
            _ => assert_eq!(run.stdout, WORDS, "{name}"),
        }
    }
}

#[test]
fn a_graph_for_other_tiles_names_the_option() {
    let folder = tempfile::tempdir().unwrap();
    let graph = folder.path().join("words.kwg");
    // One word, of the 29th tile.
    fs::write(&graph, [1, 0, 0x40, 0, 0, 0, 0xc0, 29]).unwrap();
    let list = |set| scrabble(&["list", "--dict", graph.to_str().unwrap(), "--tiles", set], "");
    list("english").ended(2, "name its set with --tiles");
    assert_eq!(list("german").clean(), "Z\n");
}

#[test]
fn the_column_that_a_refusal_names_can_be_pasted() {
    for contents in [
        "noun\tlake\nnoun\tbreak\nnoun\traking\n",
        "Nouns: lake, break\nVerbs: raking, break\n",
        "lake,pool\nbreak,pause\nraking,sweeping\n",
        "word=lake,f=90\nword=break,f=80\nword=raking,f=70\n",
        "{\"it's\":\"lake\"}\n{\"it's\":\"break\"}\n{\"it's\":\"raking\"}\n",
    ] {
        let saved = file(contents);
        let command = format!("scrabble list --dict '{}'", path(&saved));
        let refusal = shell(&command);
        let (_, choices) = refusal.stderr.split_once("; choose with ").expect(contents);
        let option = choices.split(", or --").next().unwrap();
        assert_eq!(refusal.code, Some(2));
        assert_eq!(shell(&format!("{command} {option}")).clean(), "BREAK\nLAKE\nRAKING\n");
    }
    list("ox\tax\tex\n", &[]).ended(2, "--column 2, or --column 3, or --column all\n");
}

#[test]
fn our_own_words_are_a_list_in_every_format() {
    for (top, words) in [("1", "BARKING\n"), ("2", "BARKING\nBRAKING\n")] {
        for format in ["text", "csv", "json"] {
            let printed = scrabble(&["words", "ginkrba", "--top", top, "--format", format], "");
            assert_eq!(list(&printed.clean(), &[]).stdout, words, "{format}");
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_once() {
    for name in ["no-such-list", "golden"] {
        for run in [
            scrabble(&["list", "--dict", name], ""),
            scrabble(&["best", "ox", "--dict", name], ""),
            scrabble(&[], format!("{name}\n")),
        ] {
            assert_contains(&run.stderr, &format!("cannot use {name}: "));
            assert_eq!(run.stderr.matches(name).count(), 1, "{run:?}");
        }
    }
}

#[test]
fn each_remedy_in_the_manual_works() {
    let words = "BREAK\nLAKE\nRAKING\n";
    assert_eq!(
        list("kind,Term\nn,lake\nv,break\nv,raking\n", &["--column", "term"]).clean(),
        words
    );
    assert_eq!(list("lake\tbreak\traking\n", &["--column", "all"]).clean(), words);
    assert_eq!(list("lake\nBreak\nraking\n", &["--keep-capitals"]).clean(), words);
    assert_eq!(list("#Vocabulary\nLake\nBreak\nRaking\n", &[]).clean(), words);
    assert_eq!(list("4\nlake\nbreak\nraking\n", &[]).ended(0, "the count says 4 words"), words);
}
