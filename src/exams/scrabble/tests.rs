use super::{diagnosis::Dialogue, exam::ScrabbleExam};
use crate::{
    marking::{Exam as _, Judgement},
    scrabble::{
        Lexicon, TileSet,
        sentence::{ASK_COUNT, ASK_FILE, ask_rack},
    },
};

/// The right answers for the racks `TIUQMVC` and `BCDFGHJ`, and for a missing file.
const QUIT: &str = "The best word you can make is QUIT which earns 13 points.";
const NONE: &str = "You can not form any word with your tiles.";
const SORRY: &str = "Sorry, that is an invalid file.";

/// With no racks, the dictionary is missing.
fn judge(racks: &str, output: &str) -> Judgement {
    let list =
        Lexicon::from_words(["DOG", "GOD", "IT", "QUIT", "TOOT"], TileSet::english()).unwrap();
    let racks = Vec::from_iter(racks.split_whitespace());
    let list = if racks.is_empty() { None } else { Some(&list) };
    Dialogue { list, racks: &racks }.judge(output.as_bytes())
}

#[track_caller]
fn assert_causes(racks: &str, output: &str, causes: &str) {
    let names: Vec<_> = judge(racks, output).faults.iter().map(|fault| fault.cause.name).collect();
    assert_eq!(names.join(" "), causes, "{output:?}");
}

fn best(word: &str, points: i32) -> String {
    format!("The best word you can make is {word} which earns {points} points.\n")
}

#[test]
fn all_text_but_the_sentences_is_ignored() {
    for output in [
        format!("{QUIT}\n{NONE}"),
        format!("Welcome!\nDictionary: How many? Rack 1: {QUIT}\n\nRack 2: {NONE}\n\nBye"),
        format!("Name the file. An invalid file stops me.\r\n{QUIT}\n{NONE}\nNo more words.\n"),
        format!("The best word so far is IT, for 2 points\n{QUIT}\nNo word is 0 points {NONE}\n"),
    ] {
        assert_causes("TIUQMVC BCDFGHJ", &output, "");
    }
    assert_causes("", &format!("File? {SORRY}\nNo words were loaded."), "");
}

#[test]
fn a_near_miss_is_a_fault_of_format_alone() {
    for (first, causes) in [
        (format!("{QUIT}\r\n"), "line-ending"),
        (format!("{QUIT}Next rack: "), "line-ending"),
        (QUIT.to_owned(), "line-ending"),
        (format!("{QUIT} \n"), "spacing"),
        (QUIT.replace("is ", "is  ") + "\n", "spacing"),
        (QUIT.replace('.', "\n"), "malformed"),
        (QUIT.replace("QUIT", "quit") + "\n", "malformed"),
        (QUIT.replace("13", "013") + "\n", "malformed"),
        (QUIT.to_uppercase() + "\n", "malformed"),
        ("What is rack 1? best word: quit, which is worth 13\n".to_owned(), "malformed"),
        ("the best is quit (13)\n".to_owned(), "malformed"),
        ("best word: quit 13\n".to_owned(), "malformed"),
        ("Rack TIUQMVC: QUIT - 13 points\n".to_owned(), "malformed"),
        (format!("I stop at no word\n{}\nNo words left\n", QUIT.replace('.', "!")), "malformed"),
    ] {
        let output = format!("{first}{NONE}\n");
        assert_causes("TIUQMVC BCDFGHJ", &output, causes);
        assert!(judge("TIUQMVC BCDFGHJ", &output).is_understood);
    }
    assert_causes("BCDFGHJ", &NONE.replace("can not", "cannot"), "spacing");
    assert_causes("BCDFGHJ", "Not an invalid file, I hope\nYou can't make a word\n", "malformed");
    for refusal in ["Invalid file!\n", "Cannot open the dictionary\n", "File error\n"] {
        assert_causes("", refusal, "malformed");
    }
}

#[test]
fn a_near_miss_begins_after_the_line_or_the_sentence_before_it() {
    let near_miss = "best word: QUIT 13";
    for before in ["Hello\n", "You have seven tiles."] {
        let output = format!("{before}{near_miss}\n");
        assert_eq!(&output[judge("TIUQMVC", &output).answer.unwrap()], near_miss);
    }
}

#[test]
fn a_near_miss_is_read_for_its_word_and_the_number_after_it() {
    assert_causes("TIUQMVC", "best word: QUIT, and I make that 13\n", "malformed");
    assert_causes("TIUQMVC", "Rack 1: QUIT - 13 points\n", "malformed");
    assert_causes("TIUQMVC", "The best score is 13\n", "no-output");
    assert_causes("", "Reading the dictionary file\n", "no-output");
}

#[test]
fn points_are_wrong_in_either_direction() {
    assert_causes("TIUQMVC", &best("QUIT", 12), "wrong-score");
    assert_causes("TIUQMVC", &best("QUIT", 14), "wrong-score");
    assert_causes("TIUQMVC", &best("QUIT", -13), "wrong-score");
}

#[test]
fn a_word_is_compared_by_its_true_points_and_a_tie_is_right() {
    assert_causes("TIUQMVC", &best("IT", 2), "not-best");
    assert_causes("TIUQMVC", &best("IT", 12), "wrong-score not-best");
    assert_causes("TIUQMVC", &best("IT", 13), "wrong-score");
    assert_causes("DOGTOTV", &best("TOOT", 4), "not-best");
    assert_causes("DOGTOTV", &best("DOG", 5), "");
    assert_causes("DOGTOTV", &best("GOD", 5), "");
    assert_causes("DOGTOTV", &best("GOD", 4), "wrong-score");
}

#[test]
fn a_word_must_be_listed_and_on_the_rack() {
    assert_causes("TIUQMVC", &best("QUI", 99), "not-a-word");
    assert_causes("BCDFGHJ", &best("", 0), "not-a-word");
    assert_causes("DOGTTVV", &best("TOOT", 4), "not-from-rack");
    assert_causes("TIUQMVC", &best("ZOO", 12), "not-a-word not-from-rack");
    assert_causes("TIUQMVC", NONE, "missed-word");
    assert_causes(
        "TIUQMVC",
        "best word: IT, 3 points\r\n",
        "line-ending malformed wrong-score not-best",
    );
}

#[test]
fn there_is_one_answer_for_each_rack_in_order() {
    let racks = "TIUQMVC BCDFGHJ";
    assert_causes(racks, &format!("{NONE}\n{QUIT}\n"), "not-from-rack missed-word");
    assert_causes(racks, &format!("{QUIT}\nWhat is tile configuration 2?\n"), "no-output");
    assert_causes(racks, "", "no-output");
    assert!(!judge(racks, QUIT).is_understood);
    assert_causes(racks, &format!("{QUIT}\n{QUIT}\n{NONE}\n{NONE}\n"), "extra-text");

    let (right_last, right_first) = (best("IT", 2) + QUIT, best("QUIT", 13) + &best("IT", 2));
    for output in [&right_last, &right_first] {
        assert_causes("TIUQMVC", output, "extra-text");
    }
    assert!(judge("TIUQMVC", &right_last).is_understood);
    assert!(!judge("TIUQMVC", &right_first).is_understood);
}

#[test]
fn only_a_missing_file_is_invalid() {
    assert_causes("", &format!("{SORRY}\n{NONE}\n"), "accepted-invalid");
    assert_causes("", "Invalid file\nNo word found\n", "accepted-invalid");
    assert_causes("", &format!("{SORRY}\n{SORRY}\n"), "extra-text");
    assert_causes("", "File name (no spaces): ", "no-output");
    assert_causes("BCDFGHJ", "Which file, if it is not invalid?\n", "no-output");
    assert_causes("TIUQMVC BCDFGHJ", SORRY, "missed-word");
    assert_causes("BCDFGHJ", SORRY, "missed-word");
    assert_causes("BCDFGHJ TIUQMVC", &format!("{SORRY}\n{QUIT}\n"), "missed-word");
    assert_causes("TIUQMVC", &format!("{QUIT}\n{SORRY}\n"), "extra-text");
}

#[test]
fn the_first_wrong_answer_is_shown_beside_the_right_one() {
    let exam = ScrabbleExam::new(|rule| rule == "several").unwrap();
    let show = |output: &str| {
        let focus = exam.judge(0, output.as_bytes()).focus.unwrap();
        [&exam.paper().cases[0].expected[focus.expected], &output[focus.actual]].map(str::to_owned)
    };
    let wrong = best("GOD", 5);
    assert_eq!(show(&format!("1? {QUIT}\n2? {wrong}Bye\n")), [format!("{NONE}\n"), wrong.clone()]);
    assert_eq!(show(&format!("{wrong}{wrong}")), [format!("{QUIT}\n"), wrong]);
    assert_eq!(show(&format!("1? {QUIT}\n2? ")), [format!("{NONE}\n"), "2? ".to_owned()]);
}

#[test]
fn only_the_big_list_has_extra_time() {
    let exam = ScrabbleExam::new(|_| true).unwrap();
    let paper = exam.paper();
    for case in &paper.cases {
        let is_big = case.rule.is_some_and(|rule| paper.rules[rule].0 == "big-list");
        assert_eq!(case.time_factor, if is_big { 5 } else { 1 }, "{}", case.input);
    }
}

#[test]
fn a_fault_says_what_is_wrong() {
    for (racks, output, detail) in [
        ("", String::new(), "nothing that it printed says that the file is invalid"),
        ("TIUQMVC", String::new(), "nothing that it printed is an answer for TIUQMVC"),
        ("TIUQMVC BCDFGHJ", format!("{QUIT}\n"), "it answered 1 of 2 racks"),
        ("TIUQMVC", format!("{QUIT}\n{QUIT}\n"), "it gave 2 answers, not 1"),
        ("TIUQMVC", NONE.to_owned(), "TIUQMVC makes QUIT, which scores 13"),
        ("TIUQMVC", SORRY.to_owned(), "it called a good dictionary invalid"),
        ("DOGTTVV", best("TOOT", 4), "DOGTTVV has too few of O for TOOT"),
        ("TIUQMVC", format!("{QUIT}\r\n"), "the line must end in \\n, without \\r"),
        ("TIUQMVC", format!("{QUIT} Bye\n"), "the sentence must be followed by \\n"),
        (
            "TIUQMVC",
            "best word: QUIT 13\n".to_owned(),
            "the sentence must be exactly \"The best word you can make is WORD which earns N points.\"",
        ),
    ] {
        let details =
            Vec::from_iter(judge(racks, &output).faults.into_iter().map(|fault| fault.detail));
        assert_eq!(details, [detail]);
    }
}

#[test]
fn a_word_with_an_accent_is_not_in_the_dictionary() {
    assert_causes("TIUQMVC", &best("QUÍT", 13), "not-a-word not-from-rack");
}

#[test]
fn the_expected_output_has_every_prompt_once() {
    let list = Lexicon::from_words(["QUIT"], TileSet::english()).unwrap();
    let racks = ["TIUQMVC", "BCDFGHJ"];
    assert_eq!(
        Dialogue { list: Some(&list), racks: &racks }.expected(),
        format!("{ASK_FILE}{ASK_COUNT}{}{QUIT}\n{}{NONE}\n", ask_rack(1), ask_rack(2))
    );
    assert_eq!(Dialogue { list: None, racks: &[] }.expected(), format!("{ASK_FILE}{SORRY}\n"));
}

#[test]
fn surplus_answers_are_all_shown_unless_one_that_counts_is_wrong() {
    let shown = |output: &str| output[judge("TIUQMVC", output).focus.unwrap().actual].to_owned();
    let (right, wrong) = (best("QUIT", 13), best("IT", 2));
    assert_eq!(shown(&format!("1? {wrong}{right}")), format!("{wrong}{right}"));
    assert_eq!(shown(&format!("1? {NONE}\n{wrong}Bye\n")), wrong);
}
