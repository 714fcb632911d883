//! Names that are easily misread, and settled marks, in folders that earlier releases wrote.

use tempfile::TempDir;

use crate::support::{students::*, tutor::*, *};

const NAMES: [&str; 3] = ["Ana\u{a0}Paz", "علی\u{200c}رضا", "山田\u{3000}太郎"];

/// A tutor who has a release's folder as `out`, and the class that it was made from.
fn stored(release: &str) -> TempDir {
    let [ana, ali, yamada] = NAMES.map(|name| format!("class/{name}/run"));
    let tutor = folder(&[
        (&ana, WRONG),
        (&ali, WRONG),
        (&yamada, WRONG),
        ("class/bob/run", WRONG),
        ("class/bob/a.zip", ""),
        ("sub/hw_1_5111111_yumYum.c", RIGHT_C),
        ("sub/hw_1_5222222_yumYum.c", WRONG_C),
        ("sub/cy_123_456_yumYum.c", WRONG_C),
        ("right", RIGHT),
    ]);
    copy_stored_reports(&tutor, &format!("{release}-names"));
    tutor
}

#[test]
fn every_row_of_595b6b1_and_01808ff_opens_and_is_found_again() {
    let [ana, ali, yamada] = NAMES;
    let class = [
        &format!("{ana} 0"),
        "bob",
        &format!("{ali} 0"),
        &format!("{yamada} 60 settled"),
        "hw_1_5111111_yumYum 100",
        "hw_1_5222222_yumYum 40 settled",
        "pat 70 settled",
        "pat 80 settled",
    ];
    for release in ["595b6b1", "01808ff"] {
        let tutor = stored(release);
        make_sheets(&tutor).ended(0, "no percent for 1 student");
        assert_eq!(grades(&tutor), class);
        check(&tutor, "--from files class/*/ sub/hw*").ended(1, "your settled 40% still stands");
        assert_eq!(grades(&tutor), class);
        assert!(read(&tutor, &format!("out/{yamada}.txt")).starts_with("Your mark is 60%"));
        assert_lacks(&listing(&tutor), "\\");
    }
}

#[test]
fn a_folder_of_b4a616e_opens_whole_and_has_chosen_canvas() {
    let (tutor, [ana, ali, yamada]) = (stored("b4a616e"), NAMES);
    let edited = || shell_in(&tutor, "cat out/settled.csv out/cy.txt").clean();
    let before = edited();
    let class = [
        &format!("{ana} 0"),
        "bob 70 settled",
        &format!("{ali} 0"),
        &format!("{yamada} 60 settled"),
        "cy 80 settled",
    ];
    make_sheets(&tutor).ended(0, "the new one is cy.new.txt");
    make_sheets(&tutor).clean();
    assert_eq!(grades(&tutor), class);
    let bob = read(&tutor, "out/bob.txt");
    assert!(bob.starts_with("Your mark is 70%") && bob.contains("wrong-score"), "{bob}");
    ["must look", "0.00%", "FAIL"].iter().for_each(|part| assert_lacks(&bob, part));

    check(&tutor, "sub/cy*").ended(1, "4 rows had other cases than this run");
    check(&tutor, "class/*/").ended(1, "your settled 70% still stands for bob, whose results");
    assert_eq!(grades(&tutor), class);
    assert_eq!(edited(), before);

    shell_in(&tutor, &format!("echo '{ana},30,' >> out/settled.csv")).clean();
    make_sheets(&tutor).clean();
    assert_eq!(grades(&tutor)[0], format!("{ana} 30 settled"));
}

#[test]
fn a_mark_that_was_settled_under_b4a616e_does_not_cover_a_hand_in_with_other_results() {
    let tutor = stored("b4a616e");
    shell_in(&tutor, "cat right > class/bob/run; rm class/bob/a.zip").clean();
    check(&tutor, "class/bob/").ended(0, "you settled 70 for what may be another hand-in");
    assert_eq!(grades(&tutor)[1], "bob");
}

#[test]
fn a_mark_that_was_settled_on_a_file_from_canvas_follows_its_student() {
    let tutor = stored("01808ff");
    check(&tutor, "--from canvas sub/hw_1_5222222*").ended(1, "40% still stands for hw,");
    make_sheets(&tutor).ended(0, "no percent for 1 student");
    assert_eq!(grades(&tutor)[4..6], ["hw_1_5111111_yumYum 100", "hw 40 settled"]);
}
