//! `check --reports`: the marks, and a file for each student.

use std::fs;

use tempfile::TempDir;

use crate::support::*;

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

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
    assert_contains(&report("di"), "yumYum.c:2: abort, or a failed assert");
    assert_contains(&report("ed"), "No such file or directory: 'gone'");
}

#[test]
fn only_our_own_unedited_files_are_replaced() {
    let player = "#!/bin/sh\necho >> $RUNS; exec yumyum\n";
    let tutor = folder(&[("ada/run", player), ("out/notes.txt", "mine")]);
    let check = |hand| {
        shell_in(&tutor, &format!("RUNS=$PWD/runs yumyum check --hand {hand} --reports out ada"))
    };
    check("134579").clean();
    check("999999").clean();
    assert_contains(&read(&tutor, "out/ada.txt"), "match-6");

    for (change, name) in [
        ("echo 'Well done' >> out/ada.txt", "ada.txt"),
        ("mv out/ada.txt kept; echo mine > out/marks.csv", "marks.csv"),
        ("rm out/marks.csv; ln -s ../nowhere out/ada.txt", "ada.txt"),
    ] {
        shell_in(&tutor, change).clean();
        assert_eq!(check("134579").ended(2, &format!("out/{name} was not written by check")), "");
    }
    assert!(read(&tutor, "kept").ends_with("Well done\n"));
    assert_eq!([read(&tutor, "runs"), read(&tutor, "out/notes.txt")], ["\n\n", "mine"]);
}

#[test]
fn a_run_that_leaves_a_student_out_or_does_not_finish_loses_no_marks() {
    let player = "#!/bin/sh\n[ -z \"$STOP\" ] || { kill -INT $PPID; sleep 100; }; exec yumyum\n";
    let tutor = folder(&[
        ("mon/=ada/run", player),
        ("mon/bob/yumYum.c", "int main(void) { return 0; }\n"),
        ("tue/bob/run", player),
    ]);
    let check = |setting, students| {
        let options = "--timeout 60 --hand 134579 --reports out";
        shell_in(&tutor, &format!("{setting} yumyum check {options} {students}"))
    };
    let reports = || shell_in(&tutor, "cat out/*").clean();
    check("", "mon/* tue/*").ended(1, "bob-2.txt");
    let before = reports();
    for (setting, students, status, message) in [
        ("", "mon/=ada", 2, "out/marks.csv has the marks of 2 students whom this run leaves out"),
        ("", "mon/*", 2, "the marks of 1 student whom"),
        ("CC=no-cc", "mon/* tue/*", 2, "out/marks.csv is unchanged"),
        ("STOP=1", "mon/* tue/*", 130, "out/marks.csv is unchanged"),
    ] {
        check(setting, students).ended(status, message);
        assert_eq!(reports(), before);
    }
    check("", "mon/*/ tue/*/").ended(1, "bob-2.txt");
    assert_contains(&read(&tutor, "out/marks.csv"), "\ntue/bob/,");
}

#[test]
fn two_folders_with_one_name_get_a_file_each() {
    let tutor = folder(&[
        ("mon/ada/scrabble.py", "print('You can not form any word with your tiles.')"),
        ("mon/ada/yumYum.py", ""),
        ("tue/ada/run", "#!/bin/sh\nexec scrabble\n"),
    ]);
    let check = format!("'{SCRABBLE}' check --timeout 60 --rule big-list --reports out */ada");
    shell_in(&tutor, &check).ended(1, "the report on tue/ada is ada-2.txt");
    assert_contains(&read(&tutor, "out/ada.txt"), "SCRABBLE_TILES= scrabble list");
    assert!(read(&tutor, "out/ada-2.txt").ends_with("ada: PASS\n"));
}
