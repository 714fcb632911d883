//! Lists in JSON and in program source.

use super::{column, notes, read, read_with};

#[test]
fn the_one_array_of_a_program() {
    for file in [
        "const words = [\n  \"break\",\n  \"lake\",\n  \"raking\",\n];",
        "#!/usr/bin/env python3\n# it's a list\nWORDS = ('break', 'lake', # ['no', 'no']\n 'raking')\nprint(WORDS[0])",
        "/* {\"no\", \"no\"} */\nchar *words[] = {\"break\", \"lake\", \"raking\", NULL};",
        "pub static WORDS: &'static [&str] = &[\"break\", \"lake\", /* x */ \"raking\"];",
        "words <- c(\"break\", \"lake\", \"raking\", \"it\\\"s\")",
        "export default ['break', 'lake', 'raking'];",
        "['break', 'lake', 'raking']",
        "[\"break\", \"lake\", \"raking\",]",
    ] {
        assert!(notes(file).contains("from the array on line"), "{file:?}");
    }
    let two = "answers = ['lake', 'break']\nallowed = ['raking', 'lake']";
    assert!(read(two).unwrap_err().contains("line 1 (column 1), the one on line 2"));
    assert_eq!(read_with(two, &column("2")), Ok(("LAKE RAKING".into(), String::new())));
    assert_eq!(read_with(two, &column("all")).unwrap().0, "BREAK LAKE RAKING");
    assert!(read_with(two, &column("3")).unwrap_err().contains("no column"));
    let thesaurus = "lake = [\"pool\", \"pond\"]\n".repeat(3) + "break = [\"snap\"]\nraking = []";
    assert!(notes(&thesaurus).contains("each the first of its row"));
}

#[test]
fn json_lines_are_read_as_an_array_is() {
    let items =
        ["{\"word\":\"break\"}", "{\"n\": 1, \"word\": \"lake\"}", "\"it's\"", "\"raking\""];
    assert_eq!(read(&items.join("\n")), read(&format!("[{}]", items.join(",\n"))));
    assert!(notes(&items.join("\n")).contains("1 non-word (line 3"));
    assert!(read("{\"word\":\"ox\"}\n{\"word\"\n").unwrap_err().contains("begins as JSON"));
}

#[test]
fn a_lone_object_is_one_item_only_if_it_is_small_and_has_a_word() {
    let words = |file: &str| read(file).expect(file).0;
    assert_eq!(words("{\"rack\":\"XO\",\"word\":\"OX\",\"points\":9}"), "OX");
    assert_eq!(words("{\"word\": \"a unit of speech\", \"ox\": \"a cow\"}"), "OX WORD");
    let with_keys = |keys| format!("{{{}\"word\": \"mot\"}}", "\"ox\": 1, ".repeat(keys));
    assert_eq!([words(&with_keys(9)), words(&with_keys(10))], ["MOT", "OX WORD"]);
}

#[test]
fn a_key_is_found_on_its_own_line() {
    let note =
        notes("{\n\"raking\": 1,\n\"it's\": 1,\n\"l\\u0061ke\" : {},\n\"a b\": 1, \"break\": 1}");
    assert!(note.ends_with("2 non-words (line 3: \"it's\")"), "{note}");
}
