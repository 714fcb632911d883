//! `yumyum check` on the files that a class hands in.

use std::{
    fs,
    process::{Command, Stdio},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{students::RIGHT, *};

fn class() -> TempDir {
    let player = source("programs/player.c");
    let buggy = player.replace("bug = \"\"", "bug = \"allows-ten\"");
    folder(&[
        ("class/ada/yumYum.c", &player),
        ("class/ada/._yumYum.c", "a resource fork"),
        ("class/ada/test.sh", "#!/bin/sh\n"),
        ("class/bob/yumYum.c", "int main(void) { int unused; return error; }\n"),
        ("class/cy/notes.txt", ""),
        ("class/di/a.c", &player),
        ("class/di/b.py", ""),
        ("class/ed's/yumYum.c", &buggy),
        ("class/flo/player", RIGHT),
        ("class/gus/yumYum.c", "int missing(void);\nint main(void) { return missing(); }\n"),
        ("class/hal/yumYum.c", &buggy),
        ("tmp/.keep", ""),
    ])
}

#[test]
fn every_folder_gets_a_row_and_nothing_is_left_behind() {
    let class = class();
    let files = || shell_in(&class, "find . | sort").clean();
    let before = files();
    let mark = |format| {
        let check = "TMPDIR=tmp CFLAGS='-Wall -O1' yumyum check --rule invalid --rule sum-5";
        shell_in(&class, &format!("{check} --format {format} class/*/")).ended(1, "class/cy/")
    };
    let csv = mark("csv");
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let headers = reader.headers().unwrap().clone();
    let last = [
        "error",
        "percent",
        "rules_correct",
        "format_only",
        "must_look",
        "cut_short",
        "file",
        "name",
        "rules_applied",
        "cases_left_out",
        "why_look",
        "id",
    ];
    let error_column = headers.len() - last.len();
    assert!(headers.iter().skip(error_column).eq(last));
    let expected = [
        ("ada", "100", ""),
        ("bob", "", "the build failed: class/bob/yumYum.c:1:37: error: "),
        ("cy", "", "there is no player in it"),
        ("di", "", "there are several players in it: a.c, b.py"),
        ("ed's", "86.67", ""),
        ("flo", "100", ""),
        ("gus", "", "undefined reference to"),
        ("hal", "86.67", ""),
    ];
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), expected.len());
    for (row, (name, percent, error)) in rows.iter().zip(expected) {
        assert_eq!((&row[0], &row[error_column + 1]), (&*format!("class/{name}/"), percent));
        assert_eq!(&row[error_column + 4], (!error.is_empty()).to_string());
        let found = &row[error_column];
        assert!(found.contains(error) && found.is_empty() == error.is_empty(), "{found}");
    }
    let table = mark("text");
    assert_contains(&table, "27/33   86.67%  FAIL  accepted-invalid 6\n");
    assert!(
        table.ends_with(
            "share:\n  accepted-invalid (2 programs): answered input that is not a hand\n"
        )
    );
    assert_eq!(files(), before);
}

#[test]
fn the_assignments_own_file_is_marked_and_named() {
    // C++ would refuse this name, and compilers take a capital `.C` for C++.
    let right = source("programs/player.c") + "int class;\n";
    let faulty = right.replace("bug = \"\"", "bug = \"allows-ten\"");
    let class = folder(&[
        ("ada/yumYum.c", &right),
        ("ada/yumYum_old.c", &faulty),
        ("bob/ass1/YUMYUM.C", &right),
        ("cy/reference_implementation.py", &source("reference.py")),
        ("cy/src/yumYum.c", &faulty),
        ("di/yumYum.zip", "PK"),
    ]);
    let mark = |format| {
        let check = format!("yumyum check --rule invalid --format {format} */");
        shell_in(&class, &check).ended(1, "di/: yumYum.zip is an archive; unpack it")
    };
    let rows: Vec<Value> = serde_json::from_str(&mark("json")).unwrap();
    let rows = rows.iter().map(|row| json!([row["name"], row["file"], row["percent"]]));
    let expected = json!([
        ["ada", "ada/yumYum.c", 100.0],
        ["bob", "bob/ass1/YUMYUM.C", 100.0],
        ["cy", "cy/src/yumYum.c", 81.82],
        ["di", null, null],
    ]);
    assert_eq!(Value::from_iter(rows), expected);
    assert_contains(&mark("csv"), ",81.82,0,0,false,0,cy/src/yumYum.c,cy,0,3003,,\n");
    let table = mark("text");
    assert_contains(&table, "cy/      src/yumYum.c         0/0    27/33   81.82%  FAIL");
    assert_contains(&table, "0/33  no mark  FAIL  cannot run: yumYum.zip");
    assert_contains(&table, "A person must look at 1 program.");
}

#[test]
fn every_row_that_needs_a_person_says_why_and_is_counted() {
    let class = folder(&[
        ("class/ada/run", RIGHT),
        ("class/bob/run", RIGHT),
        ("class/bob/src/main.c", ""),
        ("class/cy/yumYum.py", "print('Enter dice:')\nimport no_such_module\n"),
        ("class/di/YumYum.java", ""),
        ("class/di/reference_implementation.py", &source("reference.py")),
        ("class/ed/yumYum.py", "#!/gone/bin/python\n"),
        ("class/flo/run", "#!/gone/bin/ruby -w\n"),
    ]);
    let check = "yumyum check --timeout 60 --hand 134579 --hand 335588 --reports out class/*/";
    let table = shell_in(&class, check).ended(1, "cannot run");
    assert_contains(&table, "A person must look at 5 programs.");
    let read = |name: &str| fs::read_to_string(class.path().join("out").join(name)).unwrap();
    for (name, reason) in [
        ("bob", "run was marked, but the folder also holds src/main.c"),
        ("cy", "always ends with the error \"ModuleNotFoundError"),
        ("di", "YumYum.java is in a language"),
        ("ed", "its interpreter /gone/bin/python cannot be started"),
        ("flo", "its interpreter /gone/bin/ruby cannot be started"),
    ] {
        let row = table.lines().find(|row| row.starts_with(&format!("class/{name}/"))).unwrap();
        let feedback = read(&format!("{name}.txt"));
        for (text, flag) in [(row, "a person must look"), (&feedback, "your tutor will decide")] {
            assert_contains(text, reason);
            assert_contains(text, flag);
        }
    }
    assert!(!read("ada.txt").contains("will decide"));
    assert_eq!(read("marks.csv").matches(",true,").count(), 5);
    let bob = only_report(shell_in(&class, "yumyum check --hand 134579 --format json class/bob"));
    assert_eq!((&bob["percent"], &bob["must_look"]), (&json!(100.0), &json!(true)));
}

#[test]
fn a_class_named_as_one_folder_is_told_how_to_name_its_students() {
    let right = "print('Rule sum-3(1+3+5=9) - score 39.')";
    let tutor = folder(&[
        ("week 1/ann/yumYum.py", right),
        ("week 1/bob/yumyum_final.py", ""),
        ("week2/ann/yumYum.py", right),
        ("week2/bob/yumYum.py", ""),
    ]);
    let check =
        |class| shell_in(&tutor, &format!("yumyum check --timeout 60 --hand 134579 {class}"));
    check("'week 1'").ended(0, "if it is a class, name './week 1'/*/\n");
    let screen = check("--hand 335588 'week 1'").ended(1, "if it is a class");
    assert_contains(&screen, "A person must look: ann/yumYum.py was marked, but");
    check("week2/").ended(2, "if it is a class, name week2/*/\n");
}

#[test]
fn the_first_error_is_found_among_pages_of_warnings() {
    let warnings: String = (0..200)
        .map(|n| format!("int f{n}(void) {{ char *s = \"error: \"; return 0; }}\n"))
        .collect();
    let files = folder(&[("a.c", &format!("{warnings}int x = y;\n{warnings}"))]);
    shell_in(&files, "CFLAGS=-Wall yumyum check a.c")
        .ended(2, "build failed: ./a.c:201:9: error: ");
}

#[test]
fn the_try_line_builds_the_source_again() {
    let class = class();
    let screen = shell_in(&class, "CC='cc -w' yumyum check --rule invalid class/ed*/").failed();
    assert!(try_line(&screen).starts_with("cc -w "), "{screen}");
    assert_contains(&screen, shell_in(&class, try_line(&screen)).clean().trim_end());
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let run =
        shell_in(&class(), "CC=no-cc yumyum check --format json class/flo class/ada --rule sum-5");
    let rows: Vec<Value> =
        serde_json::from_str(&run.ended(2, "cannot run the compiler no-cc")).unwrap();
    assert_eq!(rows.len(), 1);
    let table = shell_in(&class(), "CC=no-cc yumyum check class/ada class/bob").ended(2, "no-cc");
    assert!(table.ends_with("\nMarking stopped after 0 of 2 programs.\n"), "{table}");
}

#[test]
fn a_build_that_hangs_is_stopped() {
    let files = folder(&[("a.c", ""), ("cc", "#!/bin/sh\nexec sleep 100\n")]);
    shell_in(&files, "CC=./cc yumyum check --timeout 0.1 a.c")
        .ended(2, "build failed: it took over 20 s");
}

#[test]
fn an_interrupt_keeps_the_rows_so_far_and_removes_the_build() {
    let slow = "#!/bin/sh\n: > $TMPDIR/cc.tmp; echo $$ > started; exec sleep 100\n";
    let files = folder(&[("a.c", ""), ("cc", slow), ("tmp/.keep", "")]);
    let check = Command::new(YUMYUM)
        .args(["check", "--unconfined", "--rule", "sum-5", YUMYUM, "a.c", YUMYUM])
        .current_dir(&files)
        .envs([("CC", "./cc"), ("TMPDIR", "tmp")])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let compiler = wait_for_text(&files.path().join("started"));
    kill_process(Pid::from_child(&check), Signal::INT).unwrap();
    let table = Run::from(check.wait_with_output().unwrap()).ended(130, "interrupted");
    assert_eq!((table.matches("PASS").count(), table.matches("unfinished").count()), (1, 2));
    assert_eq!(fs::read_dir(files.path().join("tmp")).unwrap().count(), 1);
    assert_all_gone(&compiler);
}
