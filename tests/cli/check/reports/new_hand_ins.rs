//! A settled mark is for the hand-in that it was given to.

use tempfile::TempDir;

use crate::support::{students::*, tutor::*, *};

/// A tutor who has marked `program` as `ada`'s, and settled it at 5.
fn settled(files: &[(&str, &str)], program: &str) -> TempDir {
    let tutor = folder(files);
    check(&tutor, program);
    shell_in(&tutor, "printf 'name,percent,comment\\nada,5,Try again\\n' > out/settled.csv")
        .clean();
    make_sheets(&tutor).clean();
    assert_eq!(grades(&tutor), ["ada 5 settled"]);
    tutor
}

#[test]
fn a_new_hand_in_opens_the_row_until_the_tutor_keeps_or_changes_the_mark() {
    let tutor = settled(&[("ada/run", WRONG), ("right", RIGHT), ("wrong", WRONG)], "ada");
    let sheet = read(&tutor, "out/settled.csv");
    shell_in(&tutor, "cat right > ada/run").clean();
    check(&tutor, "ada").ended(0, "ada is open again");
    check(&tutor, "ada").ended(0, "no percent for 1 student");
    assert_eq!((grades(&tutor), read(&tutor, "out/settled.csv")), (vec!["ada".into()], sheet));
    let gradebook = read(&tutor, "out/gradebook.csv");
    assert_contains(&gradebook, "you settled 5 for another hand-in");
    assert_contains(&gradebook, "in a column hand_in; our mark is 100");
    let feedback = read(&tutor, "out/ada.txt");
    assert!(feedback.starts_with("Your tutor has yet to confirm") && !feedback.contains("again"));

    let code = gradebook.split_once("by putting ").unwrap().1.split(' ').next().unwrap();
    let settle = |percent| {
        let sheet = format!("name,percent,hand_in\\nada,{percent},{code}\\n");
        shell_in(&tutor, &format!("printf '{sheet}' > out/settled.csv")).clean();
        make_sheets(&tutor).clean();
        assert_eq!(grades(&tutor), [format!("ada {percent} settled")]);
    };
    settle(5);
    shell_in(&tutor, "cat wrong > ada/run").clean();
    check(&tutor, "ada").ended(1, "ada is open again");
    settle(6);
}

#[test]
fn any_change_of_contents_is_a_new_hand_in_even_with_the_same_mark() {
    for (program, change) in [
        ("ada", "echo '# more' >> ada/run"),
        ("ada", "echo more >> ada/data"),
        ("ada", "mv ada/data ada/table"),
        ("ada.zip", "echo more >> ada.zip"),
        ("-- ./ada.sh", "echo '# more' >> ada.sh"),
    ] {
        let files = [("ada/run", WRONG), ("ada/data", ""), ("ada.zip", ""), ("ada.sh", WRONG)];
        let tutor = settled(&files, program);
        shell_in(&tutor, change).clean();
        check(&tutor, program);
        assert_eq!(grades(&tutor), ["ada"], "{change}");
    }
}

#[test]
fn the_same_files_change_nothing_wherever_they_lie_and_whenever_they_were_saved() {
    let tutor = settled(&[("c/ada/yumYum.c", WRONG_C)], "c/ada");
    shell_in(&tutor, "mkdir d; cp -R c d; rm -r c; touch d/c/ada/.DS_Store").clean();
    for program in ["d/c/ada", "d/c/ada/yumYum.c"] {
        check(&tutor, program).ended(1, "takes the row");
        assert_eq!(grades(&tutor), ["ada 5 settled"]);
    }
}

#[test]
fn reports_inside_a_hand_in_are_no_part_of_it() {
    let tutor = folder(&[("run", WRONG)]);
    check(&tutor, ".").failed();
    let name = tutor.path().file_name().unwrap().display();
    shell_in(&tutor, &format!("printf 'name,percent\\n{name},5\\n' > out/settled.csv")).clean();
    check(&tutor, ".").failed();
    assert_eq!(grades(&tutor), [format!("{name} 5 settled")]);
}

#[test]
fn a_sheet_that_was_away_while_a_new_hand_in_was_marked_does_not_cover_it() {
    let tutor = settled(&[("ada/run", WRONG), ("right", RIGHT)], "ada");
    shell_in(&tutor, "cat right > ada/run; mv out/settled.csv away").clean();
    check(&tutor, "ada").ended(0, "now has 100%");
    shell_in(&tutor, "mv away out/settled.csv").clean();
    make_sheets(&tutor).ended(0, "no percent for 1 student");
}
