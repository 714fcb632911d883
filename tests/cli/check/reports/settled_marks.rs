//! The gradebook, and the marks that a tutor settles in `settled.csv`.

use std::fs;

use tempfile::TempDir;

use crate::support::{students::*, tutor::*, *};

fn settle(tutor: &TempDir, sheet: impl AsRef<[u8]>) -> Run {
    fs::write(tutor.path().join("out/settled.csv"), sheet).unwrap();
    make_sheets(tutor)
}

/// A marked class in which nobody is flagged, and two have one name.
fn class() -> TempDir {
    let tutor = folder(&[
        ("c/Zoë Q_0012_assignsubmission_file/run", WRONG),
        ("c/Bo_13_assignsubmission_file/run", WRONG),
        ("c/Bo_14_assignsubmission_file/run", WRONG),
        ("own/007/run", WRONG),
        ("own/=cy/run", WRONG),
    ]);
    check(&tutor, "c/Z* c/B* own/0* own/=*").ended(1, "is Bo-14.txt");
    tutor
}

#[test]
fn a_flagged_row_has_no_percent_until_it_is_settled() {
    let tutor =
        folder(&[("Zoë/run", RIGHT), ("bob/run", WRONG), ("bob/a.zip", ""), ("=cy/a.zip", "")]);
    let advice = "no percent for 2 students. Give yours in out/settled.csv, with lines such as \
                  name,percent and then bob,75, and run check --reports out\n";
    check(&tutor, "Zoë bob =cy").ended(1, advice);
    let gradebook = "\u{feff}name,percent,rules_applied,why_look,id,settled\nZoë,100,0,,,false\n\
        bob,,,\"run was marked, but the folder also holds a.zip; our mark is 0\",,false\n\
        '=cy,,,\"it cannot run: a.zip is an archive; unpack it, and check what is inside\",,false\n";
    assert_eq!(read(&tutor, "out/gradebook.csv"), gradebook);

    settle(&tutor, "name,percent\nbob,\n=cy,75\n").ended(0, "no percent for 1 student.");
    let sheet = "name,percent\nbob,0\n=cy,75\n";
    settle(&tutor, sheet).clean();
    assert!(read(&tutor, "out/gradebook.csv").ends_with("\nbob,0,,,,true\n'=cy,75,,,,true\n"));
    check(&tutor, "bob").failed();
    assert_eq!(grades(&tutor), ["Zoë 100", "bob 0 settled", "'=cy 75 settled"]);
    assert_eq!(read(&tutor, "out/settled.csv"), sheet);
}

#[test]
fn ids_that_differ_only_in_case_are_two_students() {
    let tutor = folder(&[("c/anon_aB3xQ_1_run", RIGHT), ("late/anon_Ab3Xq_2_run", WRONG)]);
    check(&tutor, "--from canvas c/*");
    check(&tutor, "late/*");
    assert_eq!(grades(&tutor), ["anon_aB3xQ 100", "anon_Ab3Xq 0"]);

    settle(&tutor, "id,percent\naB3xQ,70\n").clean();
    assert_eq!(grades(&tutor), ["anon_aB3xQ 70 settled", "anon_Ab3Xq 0"]);
    settle(&tutor, "id,percent\nab3xq,70\n").ended(2, "it fits no student");
}

#[test]
fn scrabble_has_no_column_of_rules_applied() {
    let tutor = folder(&[]);
    shell_in(&tutor, "scrabble check --rule short --reports out -- scrabble").clean();
    let gradebook = "\u{feff}name,percent,why_look,id,settled\nscrabble,100,,,false\n";
    assert_eq!(read(&tutor, "out/gradebook.csv"), gradebook);
}

#[test]
fn the_sheet_is_read_as_people_save_it() {
    let tutor = class();
    let in_latin_1 = "name;percent\r\nZoë Q;62,5\r\n".chars().map(|c| c as u8).collect();
    for sheet in [
        "id,percent\n12,62.5".into(),
        "name,percent\nZoë\u{a0}Q,6.25E+01\n".into(),
        "Percent\tID\n62.50 %\t000012\n\t\n".into(),
        "Week 3\n\nname,percent,why\nzoe\u{308} q,\"62,5%\",\"late,\n\"\"ill\"\"\"\n,,seen\n"
            .into(),
        "name,id,percent\nZ. Q.,12.0,62.5\nZoë Q,,62.5\n".into(),
        utf16("name\tpercent\r\nZoë Q\t62,5\r\n"),
        in_latin_1,
        "id,percent,late\n12,62.5,5\n".into(),
    ] {
        settle(&tutor, &sheet).clean();
        let expected = ["Zoë Q 62.5 settled", "Bo 0", "Bo 0", "007 0", "'=cy 0"];
        assert_eq!(grades(&tutor), expected, "{}", sheet.escape_ascii());
    }
    settle(&tutor, "name,id,percent\nBo,13,1\nBo-14.txt,,2\n,7,3\n'=cy,99,4\n").clean();
    let expected = ["Zoë Q 0", "Bo 1 settled", "Bo 2 settled", "007 3 settled", "'=cy 4 settled"];
    assert_eq!(grades(&tutor), expected);
}

#[test]
fn a_mistake_in_the_sheet_is_an_error_with_its_line_and_changes_nothing() {
    let tutor = class();
    let before = read(&tutor, "out/gradebook.csv");
    for (sheet, error) in [
        (
            "name,percent\n7,1\nZoe Q,75\n",
            "out/settled.csv, line 3: \"Zoe Q,75\": it fits no student",
        ),
        ("name,id,percent\nZoë Q,99,75\n", "it fits no student"),
        ("name,percent\n,75\n", "it fits no student"),
        ("name,percent\nBo,75\n", "a file of feedback, such as Bo.txt and Bo-14.txt"),
        ("name,id,percent\nBo,12,75\n", "that id is Zoë Q's, and that name is another's"),
        ("id,percent\n12,=C5-5\n", "line 2: \"12,=C5-5\": the percent \"=C5-5\" is not a number"),
        ("id,percent\n12,-5\n", "is not a number from 0 to 100"),
        ("id,percent\n12,750\n", "is not a number from 0 to 100"),
        ("id,percent\n12,NaN\n", "is not a number from 0 to 100"),
        ("id,percent\n12,62,5\n", "more cells than the header"),
        ("id,percent,why\n12,62,5\n", "line 2: \"12,62,5\": 62,5 is ambiguous; write 62.5"),
        ("\u{feff}name,id,percent,why\n,12,62,5\n", "62,5 is ambiguous"),
        ("\u{feff}name,id,percent,late\n,12,62,5,\n", "62,5 is ambiguous"),
        ("id,percent,late,why\n12,62,5%,ill\n", "or 62.0 as the percent"),
        ("id,percent\n12,60\n012,70\n", "line 3: \"012,70\": an earlier row gives Zoë Q 60"),
        ("id,percent,why\n12,60,\"late\n13,70,\n", "line 2: \"12,60,\"late\": a quote is never"),
        ("id,percent,why\n12,60,\"late\n13,70,5\"\n", "another row lies inside its quotes"),
        ("12,60\nid,percent\n13,70\n", "needs a header above its rows"),
        ("id,mark\n12,60\n", "needs a header above its rows"),
        ("id,percent,Percent\n12,60,70\n", "has two columns called percent"),
    ] {
        settle(&tutor, sheet).ended(2, error);
    }
    assert_eq!(check(&tutor, "own/007").ended(2, "two columns"), "");
    assert_eq!(read(&tutor, "out/gradebook.csv"), before);
}

#[test]
fn a_sheet_over_16_mib_is_refused() {
    let tutor = folder(&[("ada/run", RIGHT)]);
    check(&tutor, "ada").clean();
    let sheet = format!("name,percent\nada,50\n{}", "\n".repeat(16 << 20));
    settle(&tutor, sheet).ended(2, "over the limit of 16 MiB");
    assert_eq!(grades(&tutor), ["ada 100"]);
}

#[test]
fn a_number_after_the_percent_is_read_if_it_cannot_be_its_decimals() {
    let tutor = class();
    for sheet in [
        "percent,id\n62,12\n",
        "id,percent,late\n12,\"62\",5\n",
        "id;percent;late\n12;62;5\n",
        "id,percent,late\n12,62.0,5\n",
    ] {
        settle(&tutor, sheet).clean();
        assert_eq!(grades(&tutor)[0], "Zoë Q 62 settled", "{sheet}");
    }
}

#[test]
fn a_name_in_a_code_page_fits_only_that_name() {
    settle(&class(), b"name,percent\nZo\xe9 Q,75\n").ended(2, "\"Zoé Q,75\": it fits no student");
}

#[test]
fn a_short_row_under_a_wide_header_takes_no_more_memory_than_its_own_cells() {
    let tutor = class();
    let sheet = format!("id,percent{}\n{}", ",x".repeat(16_000), "12,60\n".repeat(14_000));
    fs::write(tutor.path().join("out/settled.csv"), sheet).unwrap();
    shell_in(&tutor, "ulimit -d 500000 2> /dev/null; yumyum check --reports out").clean();
    assert_eq!(grades(&tutor)[0], "Zoë Q 60 settled");
}

#[test]
fn feedback_leads_with_the_settled_mark_and_has_nothing_for_the_tutor() {
    let tutor = folder(&[("ada/run", WRONG), ("ada/bob.zip", "")]);
    check(&tutor, "ada").ended(1, "no percent");
    let flagged = read(&tutor, "out/ada.txt");
    assert_contains(&flagged, "; your tutor will decide\n");
    assert_lacks(&flagged, "must look");

    settle(&tutor, b"name,percent,comment,why\nada,100,Tr\xe8s bien,copied?\n").clean();
    let settled = read(&tutor, "out/ada.txt");
    let lead = "Your mark is 100%, from your tutor.\nTrès bien\n\nWhat the tests found:\n\nwrong-";
    assert!(settled.starts_with(lead), "{settled}");
    ["0.00%", "decide", "FAIL", "copied"].iter().for_each(|part| assert_lacks(&settled, part));

    settle(&tutor, "").ended(0, "no percent");
    assert_eq!(read(&tutor, "out/ada.txt"), flagged);
}

#[test]
fn the_suggested_row_settles_a_name_with_a_comma_and_our_low_mark_goes() {
    let tutor = folder(&[("eli, jr/run", "#!/bin/sh\n")]);
    let row = "\"eli, jr\",75";
    check(&tutor, "eli*").ended(1, &format!("name,percent and then {row}, and run"));
    assert_contains(&read(&tutor, "out/eli, jr.txt"), "the mark is under");

    settle(&tutor, format!("name,percent\n{row}\n")).clean();
    let feedback = read(&tutor, "out/eli, jr.txt");
    assert_contains(&feedback, "Note: every failure is no-output");
    assert_lacks(&feedback, "the mark is under");
}
