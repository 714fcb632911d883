//! What confinement refuses is not the student's fault: the call seems to work, or the row is flagged.

use super::*;
use crate::support::students::{assert_lacks, read};

#[test]
fn harmless_calls_succeed() {
    let in_c = "assert(system(\"touch a && chmod 600 a && cp -p a b && test -f b\") == 0);\n\
                assert(chmod(\"a\", 0644) == 0 && chown(\"a\", getuid(), -1) == 0)";
    let in_python = "import getpass, pathlib, shutil\n\
                     pathlib.Path('a').touch(); shutil.copy('a', 'b'); shutil.copy2('b', 'c')\n\
                     assert getpass.getuser() == 'student'";
    let tutor = folder(&[("ada.c", &c_source(in_c)), ("bob.py", &python_source(in_python))]);
    for machine in machines() {
        machine.assert_all_pass(&tutor, &format!("yumyum check {ONE_HAND} ada.c bob.py"));
    }
}

#[test]
fn the_leak_sanitizer_and_mold_work() {
    let tutor = folder(&[("ada.c", &c_source("strdup(\"lost\")"))]);
    for flag in ["-fsanitize=leak", "-fuse-ld=mold"] {
        let check = format!("CFLAGS={flag} yumyum check {ONE_HAND} ada.c");
        oldest_machine().assert_all_pass(&tutor, &check);
    }
}

#[test]
fn a_failure_names_what_was_refused_and_blames_no_line() {
    let tutor = folder(&[
        ("c/ada/yumYum.c", &c_source("fputs(\"a\", tmpfile())")),
        ("c/bob/yumYum.py", &python_source("import helper")),
        ("c/bob/helper.py", "import multiprocessing; multiprocessing.Lock()"),
        ("c/cy/yumYum.py", &python_source("import os; os.listdir('/')")),
        ("c/di/yumYum.py", &python_source("import os; os.listdir('/tmp')")),
    ]);
    let check = format!("yumyum check {ONE_HAND} --reports out c/*/");
    let rows = oldest_machine().rows(&tutor, &check);
    let things = ["tmpfile()", "multiprocessing", "Permission denied: '/'", "refuses /tmp"];
    assert_eq!(rows.len(), things.len());
    for (row, thing) in rows.iter().zip(things) {
        let feedback = read(&tutor, &format!("out/{}.txt", row["name"].as_str().unwrap()));
        for text in [row["why_look"].as_str().unwrap(), &feedback] {
            assert_contains(text, "only because confinement refuses");
            assert_contains(text, thing);
        }
        assert_contains(&feedback, "keep any files in $TMPDIR or the current folder");
        assert_lacks(&feedback, "pointer");
        assert!(row["crash_site"].is_null(), "{row}");
    }
}

#[test]
fn a_refused_thing_is_found_in_every_kind_of_code_that_a_hand_in_holds() {
    for part in ["log.h", "log.c", "log.py", "log.sh", "LOG.H", "parts/log.h"] {
        let tutor = folder(&[
            ("ada/yumYum.py", "print('Rule total - score 35.')"),
            (&format!("ada/{part}"), "LOG = \"/tmp/log\"\n"),
        ]);
        let rows = oldest_machine().rows(&tutor, &format!("yumyum check {ONE_HAND} ada"));
        let why_look = rows[0]["why_look"].as_str().unwrap_or_default();
        assert!(why_look.contains("confinement refuses /tmp"), "{part}: {why_look}");
    }
}

#[test]
fn nothing_is_flagged_if_it_passes_or_is_not_confined_or_is_named_only_in_notes_or_comments() {
    let wrong = "print('Rule total - score 35.')";
    let tutor = folder(&[
        ("ada.c", &c_source("tmpfile()")),
        ("bob.py", &format!("import multiprocessing; {wrong}")),
        ("cy/yumYum.py", wrong),
        ("cy/notes.txt", "I tried multiprocessing in /tmp"),
        ("di.py", &format!("{wrong}  # not in /tmp")),
        (
            "ed.c",
            "// See /tmp/a.c\n#include <stdio.h>\nint main() { puts(\"Rule total - score 35.\"); }",
        ),
    ]);
    for hand_in in ["ada.c", "--unconfined bob.py", "cy", "di.py", "ed.c"] {
        let rows = oldest_machine().rows(&tutor, &format!("yumyum check {ONE_HAND} {hand_in}"));
        assert_eq!(rows[0]["must_look"], false, "{hand_in}");
    }
}
