//! `--dict`: what the commands say about a list, and the remedies that the manual gives.

use crate::support::*;

fn list(contents: &str, options: &[&str]) -> Run {
    scrabble(&[&["list", "--dict", path(&file(contents))], options].concat(), "")
}

#[test]
fn the_column_that_a_refusal_names_can_be_pasted() {
    for contents in [
        "noun\tlake\nnoun\tbreak\nnoun\traking\n",
        "Nouns: lake, break\nVerbs: raking, break\n",
        "lake,noun,pool\nbreak,noun,pause\nraking,noun,sweeping\n",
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
