//! `check --reports`: the marks, and a file for each student.

use crate::support::{students::read, *};

#[test]
fn each_student_gets_a_report_that_works_in_their_own_folder() {
    let faulty = source("programs/player.c").replace("bug = \"\"", "bug = \"no-yum-yum\"");
    let tutor = folder(&[
        ("class/ada/src/yumYum.c", &faulty),
        ("class/bob/my work/yumYum.py", "print(open('answer').read())"),
        ("class/bob/my work/answer", "Rule sequence-2(8,9) - score 35."),
        ("class/cy/yumYum.c", "#include \"dice.h\"\n"),
        ("class/cy/dice.h", "int x = y;\n"),
        ("class/di/yumYum.c", "#include <assert.h>\nint main(void) { assert(0); }\n"),
        ("class/ed/yumYum.py", "open(__import__('os').path.abspath('gone'))"),
        ("class/flo/yumYum.c", "#include <stdio.h>\nint main(void) { puts(__FILE__); }\n"),
        ("tools/wrapper", "#!/bin/sh\nexec cc \"$@\"\n"),
        ("tmp/.keep", ""),
    ]);
    let settings = "TMPDIR=$PWD/tmp CC=$PWD/tools/wrapper CFLAGS=\"-w -I $PWD/tools\"";
    let options = "--timeout 60 --hand 133689 --format csv --reports out/week1";
    let csv = shell_in(&tutor, &format!("{settings} yumyum check {options} $PWD/class/*/"));
    assert_eq!(csv.ended(1, "cannot run"), read(&tutor, "out/week1/marks.csv"));

    let report = |name| read(&tutor, &format!("out/week1/{name}.txt"));
    for name in ["ada", "bob", "cy", "di", "ed", "flo"] {
        let report = report(name);
        assert!(!report.contains(path(&tutor)) && !report.contains(['\x1b']), "{report}");
        assert!(report.ends_with(&format!("\n{name}: FAIL\n")), "{report}");
    }
    let paste = |name| shell_in(&tutor, &format!("cd class/{name}; {}", try_line(&report(name))));
    for name in ["ada", "bob"] {
        assert_eq!(paste(name).clean(), "Rule sequence-2(8,9) - score 35.\n");
    }
    assert_contains(&report("ada"), "cc -w -o a.out src/yumYum.c");
    assert_contains(&report("ada"), "  file            src/yumYum.c\n");
    assert_contains(&report("cy"), "the build failed: dice.h:1:9: error: ");
    paste("cy").ended(1, "dice.h:1:9: error: ");
    assert_contains(&report("di"), "Assertion");
    assert_contains(&report("ed"), "No such file or directory: 'gone'");
}

#[test]
fn two_folders_with_one_name_get_a_file_each() {
    let tutor = folder(&[
        ("mon/ada/scrabble.py", "print('You can not form any word with your tiles.')"),
        ("mon/ada/yumYum.py", ""),
        ("tue/ada/scrabble.c", &source("programs/scrabble.c")),
    ]);
    let check = format!("'{SCRABBLE}' check --timeout 60 --rule big-list --reports out */ada");
    shell_in(&tutor, &check).ended(1, "no percent for 1 student");
    assert_contains(&read(&tutor, "out/mon.txt"), "SCRABBLE_TILES= scrabble list");
    assert!(read(&tutor, "out/tue.txt").ends_with("tue: PASS\n"));
}
