//! `scrabble` with no arguments.

use crate::support::*;

const LIST: &str = "3\nBREAK\nLAKE\nRAKING\n";
const ASK_FILE: &str = "Enter the name of the dictionary file.\n";
const ASK_COUNT: &str = "How many tile configurations do you have?\n";
const ASK_FIRST: &str = "What is tile configuration 1?\n";
const RAKING: &str = "The best word you can make is RAKING which earns 11 points.\n";

#[test]
fn each_prompt_comes_before_its_reply_is_awaited() {
    let list = file(LIST);
    let mut program = Conversation::start(SCRABBLE, &[]);
    assert_eq!(program.hear(), ASK_FILE);
    assert_eq!(program.say(&format!("{}\n", path(&list))).hear(), ASK_COUNT);
    assert_eq!(program.say("2\n").hear(), ASK_FIRST);
    assert_eq!(program.say("ABCDEFG\n").hear(), "You can not form any word with your tiles.\n");
    assert_eq!(program.hear(), "What is tile configuration 2?\n");
    assert_eq!(program.say("GINKRBA\n").hear(), RAKING);
}

#[test]
fn the_output_is_exact_whatever_the_line_ends() {
    let list = file(LIST);
    let output = scrabble(&[], format!("{}\r\n 1\r\nginkrba", path(&list))).clean();
    assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_FIRST, RAKING].concat());
}

#[test]
fn any_white_space_ends_a_reply() {
    let list = file(LIST);
    for replies in [" 1 ginkrba", "\n\n 1\t\n\nginkrba unread\n"] {
        let output = scrabble(&[], format!("{}{replies}", path(&list))).clean();
        assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_FIRST, RAKING].concat());
    }
}

#[test]
fn an_unusable_file_gets_the_sorry_line() {
    for (name, cause) in [
        ("", "name is empty"),
        ("\n", "name is empty"),
        ("nowhere\n", "No such file"),
        ("src\n", "directory"),
    ] {
        let output = scrabble(&[], name).ended(1, cause);
        assert_eq!(output, [ASK_FILE, "Sorry, that is an invalid file.\n"].concat());
    }
}

#[test]
fn a_bad_reply_is_asked_for_again() {
    let list = file(LIST);
    let run = scrabble(&[], format!("{}\n-1\n1\nAB1\nGINKRBA\n", path(&list)));
    assert_contains(&run.stderr, "\"-1\" is not a count");
    let output = run.ended(0, "'1' is not a tile");
    assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_COUNT, ASK_FIRST, ASK_FIRST, RAKING].concat());
}

#[test]
fn an_early_end_is_an_error() {
    let list = file(LIST);
    scrabble(&[], path(&list)).ended(1, "ended before the number of racks");
    scrabble(&[], format!("{}\n99999999999\nab\n", path(&list))).ended(1, "ended before rack 2");
}

#[test]
fn a_rack_typed_with_spaces_is_asked_for_again() {
    let list = file(LIST);
    for replies in ["\n1\nG I N K R B A\nginkrba", " 1 G I N K R B A\nginkrba"] {
        let run = scrabble(&[], format!("{}{replies}", path(&list)));
        let output = run.ended(0, "\"G I N K R B A\" is not a rack");
        assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_FIRST, ASK_FIRST, RAKING].concat());
    }
}

#[test]
fn as_many_single_tiles_as_racks_are_racks_with_one_note() {
    let list = file("A\nI\n");
    let run = scrabble(&[], format!("{}\n4\nx\na ? i\n", path(&list)));
    assert_eq!(run.stderr, "scrabble: note: read 3 racks; for one, leave out the spaces\n");
    assert_eq!(run.ended(0, "note").matches("The best word").count(), 3);
    let mixed = scrabble(&[], format!("{}\n3\na ix i\n", path(&list))).clean();
    assert_eq!(mixed.matches("The best word").count(), 3);
}

#[test]
fn a_letter_that_english_lacks_points_to_other_tiles() {
    let list = file(LIST);
    scrabble(&[], format!("{}\n1\naño\nlake", path(&list))).ended(0, "scrabble best --tiles");
}

#[test]
fn a_first_line_that_names_a_file_is_taken_whole() {
    let files = folder(&[("my", "KING\n"), ("my 1 list", LIST)]);
    let output = shell_in(&files, r"printf ' my 1 list \n1\nginkrba' | scrabble").clean();
    assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_FIRST, RAKING].concat());
    shell_in(&files, "echo your list | scrabble").ended(1, "your list");
}

#[test]
fn a_count_of_nought_asks_for_no_rack() {
    let list = file(LIST);
    assert_eq!(scrabble(&[], format!("{} 0", path(&list))).clean(), [ASK_FILE, ASK_COUNT].concat());
}

#[test]
fn a_line_of_over_64_kib_is_refused_and_the_next_is_read() {
    let (list, long) = (file(LIST), "a".repeat(65 << 10));
    let output = scrabble(&[], format!("{} 1\n{long}\nginkrba", path(&list))).ended(0, "64 KiB");
    assert_eq!(output, [ASK_FILE, ASK_COUNT, ASK_FIRST, ASK_FIRST, RAKING].concat());
    assert_contains(&scrabble(&[], long).ended(1, "64 KiB"), "invalid file");
}

#[test]
fn each_line_of_single_tiles_is_weighed_against_the_racks_still_to_come() {
    let list = file("A\nI\n");
    let run = scrabble(&[], format!("{} 5\na i\ni a\na i\na\n", path(&list)));
    assert_eq!(run.stderr.matches("note: read 2 racks").count(), 2, "{run:?}");
    assert_eq!(run.ended(0, "\"a i\" is not a rack").matches("The best word").count(), 5);
}
