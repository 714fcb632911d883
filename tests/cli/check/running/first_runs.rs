//! Every case starts in a folder that holds only the hand-in's own files, exactly as they were.

use std::{collections::BTreeSet, fs};

use crate::support::{students::rows, *};

/// What each player prints of its folder, `$HOME` and `$TMPDIR`, before it changes them.
const SURVEY: &str = "find . \"$HOME\" \"$TMPDIR\" -mindepth 1 | sort | tr '\\n' ' '\n\
                      find . -type l -o -type f -links +1 -o ! -perm -600; cat a b sub/c";

/// Asserts that all twelve cases of `player` find the folder untouched, though each makes `change`.
#[track_caller]
fn assert_undone(change: &str, (name, player): (&str, &str), options: &str) {
    let outside = folder(&[("c", "the tutor's")]);
    let files = folder(&[
        (&format!("ada/{name}"), player),
        ("ada/a", "A"),
        ("ada/b", "B"),
        ("ada/sub/c", "C"),
    ]);
    let change = change.replace("OUTSIDE", outside.path().to_str().unwrap());
    let change = change.replace("ORIGINAL", files.path().join("ada").to_str().unwrap());
    let look = format!("{SURVEY}\n({change}) > /dev/null 2>&1\n");
    fs::write(files.path().join("ada/look"), look).unwrap();
    let row = rows(&files, &format!("--timeout 60 --rule sum-5 {options} ada")).remove(0);
    let failures = row["failures"].as_array().unwrap();
    let seen = BTreeSet::from_iter(failures.iter().map(|case| case["actual"].as_str().unwrap()));
    let untouched = format!("./a ./b ./look ./sub ./sub/c ./{name} ABC");
    assert_eq!((failures.len(), seen), (12, [&*untouched].into()), "{change} {options}: {row}");
    assert_eq!(students::read(&outside, "c"), "the tutor's");
}

const SCRIPT: (&str, &str) = ("yumYum", "#!/bin/sh\n. ./look\n");
const PYTHON: (&str, &str) = ("yumYum.py", "import os\nos.system('. ./look')\n");
const C: (&str, &str) =
    ("yumYum.c", "#include <stdlib.h>\nint main(void) { return !!system(\". ./look\"); }\n");

#[test]
fn every_kind_of_change_is_undone() {
    for change in [
        "echo > new; echo > sub/new; mkdir -p deep/er; echo > $HOME/.history; mkfifo $TMPDIR/pipe",
        "printf X 1<> a; printf Y >> sub/c",
        "rm a sub/c yumYum",
        "mv a x; mv b a; mv x b",
        "mv sub other; printf X 1<> other/c",
        "mv sub other; echo > other/new; mv other sub",
        "ln a x; printf X 1<> x; rm x",
        "ln -f a b",
        "rm -r a sub; mkdir a; echo > sub",
        "echo > sub/c; rm -r sub; ln -s OUTSIDE sub",
        "rm -r $HOME $PWD",
    ] {
        assert_undone(change, SCRIPT, "--jobs 1");
    }
}

#[test]
fn what_only_an_unconfined_program_can_change_is_undone() {
    for change in [
        "mkdir -p new/er; chmod 0 a new/er new sub $HOME",
        "touch -r a x; printf X 1<> a; touch -r x a; rm x",
        "ln a OUTSIDE/a$$; printf X 1<> OUTSIDE/a$$",
    ] {
        assert_undone(change, SCRIPT, "--jobs 1 --unconfined");
    }
}

#[test]
fn a_change_to_the_original_during_the_marking_reaches_no_case() {
    for change in ["echo X > a; echo Y > ORIGINAL/a", "rm a ORIGINAL/a"] {
        assert_undone(change, SCRIPT, "--jobs 1 --unconfined");
    }
}

#[test]
fn every_kind_of_program_starts_afresh_on_any_number_of_jobs() {
    for player in [C, PYTHON, SCRIPT] {
        for options in ["--jobs 1", "--jobs 3", "--jobs 2 --unconfined"] {
            let change = "printf X 1<> a; rm b; echo > $HOME/new; mv $PWD $HOME/moved";
            assert_undone(change, player, options);
        }
    }
}

#[test]
fn a_write_through_a_map_is_undone() {
    let player = "import mmap, os\nos.system('. ./look')\n\
                  mmap.mmap(os.open('a', os.O_RDWR), 1)[:] = b'X'\n";
    assert_undone(":", ("yumYum.py", player), "--jobs 1");
}

/// Linux queues 16,384 events, and drops the rest.
#[test]
fn a_change_is_undone_though_it_follows_more_than_the_system_can_report() {
    let player = "import os\nos.system('. ./look')\n\
                  files = [os.open(name, os.O_WRONLY) for name in 'ab']\n\
                  for file in files * 5000: os.pwrite(file, b'X', 0)\n\
                  open('sub/c', 'w'), open('sub/new', 'w')\n";
    assert_undone(":", ("yumYum.py", player), "--jobs 1");
}
