//! Folders of reports that earlier releases wrote. `tests/stored/reports` says what they hold.

use std::fs;

use tempfile::TempDir;

use crate::support::{students::*, tutor::*, *};

/// A tutor who has a release's folder as `out`, and some of its class.
fn stored(release: &str) -> TempDir {
    let tutor = folder(&[
        ("class/ada/run", RIGHT),
        ("class/a;-b/run", RIGHT),
        ("class/bob/v2/run", RIGHT),
        ("class/zed/run", RIGHT),
        ("later/cy_123_1000_yumYum-2.c", WRONG_C),
    ]);
    copy_stored_reports(&tutor, release);
    tutor
}

#[test]
fn a_folder_of_595b6b1_opens_whole_and_is_updated() {
    let tutor = stored("595b6b1");
    let (marks, bob) = (read(&tutor, "out/marks.csv"), read(&tutor, "out/bob.txt"));
    shell_in(&tutor, "echo 'Well done' >> out/ada.txt").clean();
    make_sheets(&tutor).ended(0, "no percent for 1 student");
    let class = [
        "0012345 100",
        "a;'-b 100",
        "ada 100",
        "bob 0",
        "eve",
        "fay 0",
        "Di Q 100",
        "cy_123_456_yumYum 0",
        "cy_LATE_123_999_yumYum-1 100",
    ];
    assert_eq!(grades(&tutor), class);
    for row in marks.lines().filter(|row| row.starts_with("class/") && !row.contains("eve")) {
        assert_contains(&read(&tutor, "out/marks.csv"), &format!("{row},"));
    }
    shell_in(&tutor, "rm out/bob.txt out/marks.csv").clean();
    make_sheets(&tutor).ended(0, "no percent");
    assert_eq!(read(&tutor, "out/bob.txt"), bob);

    check(&tutor, "--rule invalid class/zed")
        .ended(2, "on other cases (1 hands and 0 invalid inputs)");
    check(&tutor, "class/ada class/a\\;-b class/bob/v2 class/zed --from canvas later/*")
        .ended(1, "the new one is ada.new.txt");
    let class = [
        "0012345 100",
        "a;'-b 100",
        "ada 100",
        "bob 100",
        "eve",
        "fay 0",
        "Di Q 100",
        "cy_123_456_yumYum 0",
        "cy 0",
        "zed 100",
    ];
    assert_eq!(grades(&tutor), class);
    assert!(read(&tutor, "out/ada.txt").ends_with("Well done\n"));
    assert!(read(&tutor, "out/bob.txt").ends_with("bob: PASS\n"));
}

#[test]
fn a_folder_of_595b6b1_may_have_been_through_a_spreadsheet_and_be_opened_from_elsewhere() {
    let tutor = stored("595b6b1");
    let marks = read(&tutor, "out/marks.csv").replace(",0012345\n", ",12345\n");
    let marks = marks
        .replace(',', "\t")
        .replace("\t0\t0\t0\tfalse\t0\tclass/bob", "\t62,5\t0\t0\tFALSCH\t0\tclass/bob");
    fs::write(tutor.path().join("out/marks.csv"), utf16(&marks)).unwrap();
    let from_class = format!("cd class; yumyum check {ONE_HAND} --reports ../out ada");
    shell_in(&tutor, &from_class).ended(0, "its rows fit those of this run");
    let class = [
        "0012345 100",
        "a;'-b 100",
        "ada 100",
        "bob 62.5 settled",
        "eve",
        "fay 0",
        "Di Q 100",
        "cy_123_456_yumYum 0",
        "cy_LATE_123_999_yumYum-1 100",
    ];
    assert_eq!(grades(&tutor), class);
    assert_eq!(fs::read(tutor.path().join("out/marks.csv")).unwrap(), utf16(&marks));
}

#[test]
fn a_folder_of_595b6b1_that_was_marked_on_some_rules_takes_only_those_rules() {
    let tutor = stored("595b6b1-class");
    let bob = read(&tutor, "out/bob.txt");
    let check = |options| {
        shell_in(&tutor, &format!("yumyum check --timeout 60 {options} --reports out class/zed"))
    };
    check("--rule sum-5").ended(2, "on other cases (12 hands and 33 invalid inputs)");
    check("--rule sum-5 --rule invalid").ended(0, "its rows fit those of this run");
    // A percent that we rounded is not taken for one that the tutor changed.
    assert_eq!(grades(&tutor), ["ada 100", "bob 86.67", "flo 100", "zed 100"]);
    assert_eq!(read(&tutor, "out/bob.txt"), bob);
}

#[test]
fn the_edits_in_a_folder_of_01808ff_are_kept_and_its_percents_are_settled() {
    let tutor = stored("01808ff");
    let edited = || shell_in(&tutor, "cd out; cat marks.csv marks.edited.csv ada.txt").clean();
    let before = edited();
    check(&tutor, "--lenient class/zed").ended(2, "out was marked with no --lenient, and this run");
    let settled = "\u{feff}name,id,percent,late\nada,,,-5\nbob,,55,\neve,,75,\npat,,70,\n";
    assert_eq!(read(&tutor, "out/settled.csv"), settled);

    check(&tutor, "class/ada class/a\\;-b class/bob/v2 --from canvas later/*")
        .ended(1, "bob is open again; you settled 55");
    let class = [
        "0012345 100",
        "a;'-b 100",
        "ada 100",
        "bob",
        "eve 75 settled",
        "fay",
        "Di Q 100",
        "cy_123_456_yumYum 0",
        "cy 0",
        "pat 70 settled",
    ];
    assert_eq!(grades(&tutor), class);
    assert_contains(
        &read(&tutor, "out/gradebook.csv"),
        "its percent to \"\"absent\"\"; our mark is 0",
    );
    assert_eq!(edited(), before);
    assert_eq!(shell_in(&tutor, "cd out; ls *new*").clean(), "ada.new.txt\nmarks.new.csv\n");
}

#[test]
fn a_folder_that_cannot_be_opened_whole_is_left_as_it_was() {
    for (change, error) in [
        ("echo name,percent > settled.csv", "move that away, run again"),
        ("echo '\"late' >> marks.csv", "line 14: \"\"late\": a quote is never closed"),
        (
            "tail -n 1 marks.csv | tr b '\\353' > ../row; cat ../row >> marks.csv",
            "save it as UTF-8",
        ),
        ("echo name,percent > marks.csv", "out/marks.csv has no column program"),
        ("echo '{' > .marked-by-check.json", "remove it, and the rows of marks.csv will do"),
        (
            "sed 's,\"bob.txt,\"../bob.txt,' .marked* > ../new; mv ../new .marked*",
            "it names a file outside the folder",
        ),
    ] {
        let tutor = stored("01808ff");
        let all = "cksum * .written* .marked*";
        let before = shell_in(&tutor, &format!("cd out; {change}; {all}")).clean();
        check(&tutor, "class/bob/v2").ended(2, error);
        assert_eq!(shell_in(&tutor, &format!("cd out; {all}")).clean(), before);
    }
}
