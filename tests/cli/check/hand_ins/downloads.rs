//! A class as Moodle, Canvas and Blackboard hand it out.

use tempfile::TempDir;

use crate::support::{students::*, tutor::check, *};

const NEEDS_HEADER: &str =
    "#include <stdio.h>\n#include \"dice.h\"\nint main(void) { puts(ANSWER); }\n";
const HEADER: &str = "#define ANSWER \"Rule total - score 34.\"\n";

/// Each row's name, id, percent and file.
fn marked(tutor: &TempDir, paths: &str) -> Vec<String> {
    let cells = |row: &serde_json::Value| {
        let percent = if row["stopped"].is_null() { &row["percent"] } else { &row["error"] };
        format!("{} {} {percent} {}", row["name"], row["id"], row["file"]).replace('"', "")
    };
    rows(tutor, &format!("{ONE_HAND} {paths}")).iter().map(cells).collect()
}

#[test]
fn moodle_gives_one_row_for_each_student() {
    let tutor = folder(&[
        ("d/Ada L_012_assignsubmission_file/yumYum.c", NEEDS_HEADER),
        ("d/Ada L_012_assignsubmission_file/dice.h", HEADER),
        ("d/Ada L_012_assignsubmission_onlinetext/onlinetext.html", "Sorry"),
        ("d/Ada L_13_assignsubmission_file_/yumYum.c", WRONG_C),
        ("d/Bob_14_assignsubmission_file_dice.h", HEADER),
        ("d/Bob_14_assignsubmission_file_yumYum.c", NEEDS_HEADER),
        ("d/Cy_15_assignsubmission_onlinetext/yumYum.c", RIGHT_C),
        ("later/Ada L_012_assignsubmission_file_yumYum.c", WRONG_C),
    ]);
    let class = [
        "Ada L 012 100.0 d/Ada L_012_assignsubmission_file/yumYum.c",
        "Ada L 13 0.0 d/Ada L_13_assignsubmission_file_/yumYum.c",
        "Bob 14 100.0 d/Bob_14_assignsubmission_file_yumYum.c",
        "Cy 15 no file was handed in null",
    ];
    assert_eq!(marked(&tutor, "d/*"), class);
    assert_eq!(marked(&tutor, "d"), class);
    assert_eq!(marked(&tutor, "d/*file_/yumYum.c"), class[1..2]);
    let both = marked(&tutor, "d/Ada* later/*");
    assert_eq!(both, ["Ada L 012 0.0 later/Ada L_012_assignsubmission_file_yumYum.c", class[1]]);
}

#[test]
fn canvas_gives_each_student_their_latest_attempt() {
    let tutor = folder(&[
        ("d/ada_123_456_yumyum.c", WRONG_C),
        ("d/ada_123_457_dice.h", "#error old"),
        ("d/ada_LATE_123_999_yumYum-1.c", NEEDS_HEADER),
        ("d/ada_LATE_123_1000_dice-2.h", HEADER),
        ("d/bob_124_458_yumYum.c", NEEDS_HEADER),
        ("d/cy_125_459_work.zip", "PK"),
        ("d/cy_125_459_work/src/yumYum.c", RIGHT_C),
        ("d/di_126_460_..", ""),
        ("d/ed.c", RIGHT_C),
        ("d/fay_127_461_yumYum.c", RIGHT_C),
        ("d/fay_LATE_127_1001_final.c", WRONG_C),
    ]);
    let rows = marked(&tutor, "--from canvas d/*");
    assert_eq!(rows[0], "ada 123 100.0 d/ada_LATE_123_999_yumYum-1.c");
    assert_contains(&rows[1], "bob 124 the build failed");
    assert_contains(&rows[1], "dice.h");
    let others = [
        "cy 125 100.0 d/cy_125_459_work/src/yumYum.c",
        "di 126 no file can be called .. null",
        "ed null 100.0 d/ed.c",
        "fay 127 0.0 d/fay_LATE_127_1001_final.c",
    ];
    assert_eq!(rows[2..], others);
}

#[test]
fn names_in_canvass_form_are_read_only_when_the_tutor_says_how() {
    let tutor =
        folder(&[("d/hw_1_5111111_yumYum.c", RIGHT_C), ("d/hw_1_5222222_yumYum.c", WRONG_C)]);
    for typed in ["d/*", "d"] {
        let offer = "give --from canvas if it is one, or --from files";
        assert_eq!(check(&tutor, typed).ended(2, offer), "");
        assert!(!tutor.path().join("out").exists());
    }
    let both = [
        "hw_1_5111111_yumYum null 100.0 d/hw_1_5111111_yumYum.c",
        "hw_1_5222222_yumYum null 0.0 d/hw_1_5222222_yumYum.c",
    ];
    assert_eq!(marked(&tutor, "--from files d/*"), both);
    assert_contains(&marked(&tutor, "--from canvas d/*")[0], "of one name; remove one");
}

#[test]
fn canvass_groups_and_anonymous_students_each_get_a_row() {
    let tutor = folder(&[
        ("d/anon_aB3xQ_456_yumYum.c", RIGHT_C),
        ("d/anon_ab3xq_457_yumYum.c", WRONG_C),
        ("d/eve_125_text.html", ""),
        ("d/wed_2_5003_902_yumYum.c", RIGHT_C),
        ("d/wed_2_5004_903_main.c", RIGHT_C),
    ]);
    let class = [
        "anon_aB3xQ aB3xQ 100.0 d/anon_aB3xQ_456_yumYum.c",
        "anon_ab3xq ab3xq 0.0 d/anon_ab3xq_457_yumYum.c",
        "eve 125 no file was handed in null",
        "wed_2 5003 100.0 d/wed_2_5003_902_yumYum.c",
        "wed_2_5004_903_main null 100.0 d/wed_2_5004_903_main.c",
    ];
    assert_eq!(marked(&tutor, "--from canvas d"), class);
    assert_eq!(rows(&tutor, &format!("{ONE_HAND} --from canvas d/*main.c"))[0]["must_look"], true);
}

#[test]
fn a_number_at_the_end_of_a_files_name_may_be_the_students_own() {
    let includes = |headers: &str| NEEDS_HEADER.replace("\"dice.h\"", headers);
    let tutor = folder(&[
        ("d/ada_1_2_yumYum.c", &includes("\"part-1.h\"\n#include \"part-2.h\"")),
        ("d/ada_1_3_part-1.h", HEADER),
        ("d/ada_1_4_part-2.h", ""),
        ("d/bob_5_6_yumYum.c", &includes("\"part-1.h\"")),
        ("d/bob_5_7_part-1.h", HEADER),
    ]);
    let class = ["ada 1 100.0 d/ada_1_2_yumYum.c", "bob 5 100.0 d/bob_5_6_yumYum.c"];
    assert_eq!(marked(&tutor, "--from canvas d"), class);
}

#[test]
fn an_odd_entry_of_a_download_gets_a_row_and_hides_nobody() {
    let tutor = folder(&[
        ("d/. Sukarno_11_assignsubmission_file/yumYum.c", RIGHT_C),
        ("d/._Ada_12_assignsubmission_file", ""),
        ("d/.DS_Store", ""),
        ("d/Ada_12_assignsubmission_file/yumYum.c", RIGHT_C),
        ("d/Bob_13_assignsubmission_file/yumYum.c", RIGHT_C),
        ("d/Default group_assignsubmission_file/yumYum.c", RIGHT_C),
    ]);
    for typed in ["d", "d/*", "d/*/"] {
        let rows = rows(&tutor, &format!("{ONE_HAND} {typed}"));
        let cells = |row: &serde_json::Value| format!("{} {}", row["id"], row["must_look"]);
        let mut rows = Vec::from_iter(rows.iter().map(cells));
        rows.sort();
        assert_eq!(rows, ["\"11\" false", "\"12\" false", "\"13\" false", "null true"], "{typed}");
    }
    assert_eq!(marked(&tutor, "d/Ada*").len(), 1);
}

#[test]
fn a_name_appears_as_itself_unless_it_could_act_on_a_terminal() {
    let name = "山田\u{3000}太\u{a0}郎\u{200c}";
    let tutor = folder(&[
        (&format!("a/{name}_1_assignsubmission_file_yumYum.c"), RIGHT_C),
        (&format!("b/{name}2/yumYum.c"), RIGHT_C),
        ("c/=\u{1b}[2J\u{9b}\u{202e}/yumYum.c", RIGHT_C),
    ]);
    let rows = rows(&tutor, &format!("{ONE_HAND} --reports out a/* b/* c/*"));
    assert_eq!(rows[0]["name"], name);
    let gradebook = read(&tutor, "out/gradebook.csv");
    for cell in [name, &format!("{name}2"), r"'=\x1b[2J\u{9b}\u{202e}"] {
        assert_contains(&gradebook, &format!("\n{cell},100,"));
    }
}

#[test]
fn blackboard_gives_each_student_only_their_latest_attempt() {
    let tutor = folder(&[
        ("d/Ass_1_a_l_attempt_2026-04-26-23-10-02.txt", "Name: Ada (Countess) L (a_l)\r\n"),
        ("d/Ass_1_a_l_attempt_2026-04-26-23-10-02_yumYum.c", WRONG_C),
        ("d/Ass_1_a_l_attempt_2026-04-27-01-00-00.txt", "Name: Ada (Countess) L (a_l)\r\n"),
        ("d/Ass_1_a_l_attempt_2026-04-27-01-00-00_dice.h", HEADER),
        ("d/Ass_1_a_l_attempt_2026-04-27-01-00-00_mine.c", NEEDS_HEADER),
        ("d/Ass_1_z52_attempt_2026-04-26-10-00-00.txt", ""),
        ("e/Ass_2_z52_attempt_2026-05-26-10-00-00_yumYum.c", RIGHT_C),
    ]);
    let class = [
        "a_l a_l 100.0 d/Ass_1_a_l_attempt_2026-04-27-01-00-00_mine.c",
        "z52 z52 no file was handed in null",
    ];
    assert_eq!(marked(&tutor, "d/*"), class);
    assert_eq!(shell_in(&tutor, "yumyum check d/* e/*").ended(2, "from two assignments"), "");
}

#[test]
fn a_report_names_no_copy_and_none_is_left() {
    let warned_of = format!("{WRONG_C}static int unused;\n");
    let tutor =
        folder(&[("d/ada_123_456_yumYum.c", &warned_of), ("bob_1_2_a.c", "?"), ("tmp/.keep", "")]);
    let command =
        format!("TMPDIR=$PWD/tmp yumyum check {ONE_HAND} --from canvas --reports out d/*");
    let screen = shell_in(&tutor, &command).failed();
    assert_lacks(&screen, "tmp");
    assert_eq!(shell_in(&tutor, try_line(&screen)).clean(), "Rule total - score 35.\n");
    assert_contains(&read(&tutor, "out/ada.txt"), " -o a.out yumYum.c ");
    check(&tutor, "--from canvas bob*").ended(2, "the build failed: a.c:1:1: error");
    assert_eq!(shell_in(&tutor, "ls -A tmp").clean(), ".keep\n");
}

#[test]
fn work_that_is_too_large_to_copy_costs_only_its_own_mark() {
    let tutor = folder(&[("ada_1_2_yumYum.c", RIGHT_C), ("bob_3_4_yumYum.c", RIGHT_C)]);
    let film = std::fs::File::create(tutor.path().join("ada_1_5_film.mp4")).unwrap();
    film.set_len(257 << 20).unwrap();
    let rows =
        ["ada 1 it holds over 256 MiB, too much to copy null", "bob 3 100.0 bob_3_4_yumYum.c"];
    assert_eq!(marked(&tutor, "--from canvas *"), rows);
}

#[test]
fn a_group_whose_names_part_in_two_ways_is_given_the_remedy() {
    let tutor =
        folder(&[("d/wed_2_5004_903_main.c", RIGHT_C), ("d/wed_2_5004_904_rules.h", "int f();")]);
    let rows = rows(&tutor, &format!("{ONE_HAND} --from canvas d"));
    let why = |row: usize| rows[row]["why_look"].as_str().unwrap();
    assert_contains(why(0), "files to a folder outside the download");
    assert_contains(why(1), "rules.h is not a program");
}
