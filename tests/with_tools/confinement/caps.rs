//! Hand-ins that use too much. Each of them also stops by itself.

use super::*;

/// What the report says of the one case of a C source.
fn fate(machine: Machine, source: &str) -> String {
    let tutor = folder(&[("ada.c", source), ("tmp/.keep", "")]);
    let rows = machine
        .rows(&tutor, &format!("ulimit -n 1024; TMPDIR=$PWD/tmp yumyum check {ONE_HAND} ada.c"));
    assert_eq!(shell_in(&tutor, "ls -A tmp").clean(), ".keep\n");
    let row = &rows[0];
    row["error"]
        .as_str()
        .or(row["failures"][0]["details"][0].as_str())
        .unwrap_or("passed")
        .to_owned()
}

#[test]
fn the_compiler_is_held_to_the_cap_on_a_file() {
    let source = format!("int big[100000000] = {{1}};\n{}", c_source(""));
    let expected = "the build failed: it was stopped at the cap of 256 MiB for a file";
    assert_eq!(fate(oldest_machine(), &source), expected);
}

#[test]
fn a_program_cannot_raise_the_cap_on_a_file() {
    let work = "system(\"ulimit -f unlimited 2> /dev/null; dd if=/dev/zero of=a bs=1M seek=300 count=1\"); return 1";
    assert_eq!(
        fate(machines()[0], &c_source(work)),
        "it was stopped at the cap of 256 MiB for a file"
    );
}

#[test]
fn many_large_files_are_capped_together() {
    let work = "system(\"truncate -s 250M a b c d e\"); sleep(30)";
    assert_eq!(
        fate(oldest_machine(), &c_source(work)),
        "it was stopped at the cap of 1024 MiB for all its files"
    );
}

#[test]
fn memory_counts_in_any_process_group_and_shared_pages_count_once() {
    let hides = "if (!fork()) { setsid(); setpgid(0, 0); memset(malloc(1300 << 20), 1, 1300 << 20); sleep(20); _exit(0); }\nwait(NULL)";
    let shares = "memset(malloc(300 << 20), 1, 300 << 20);\n\
                  for (int i = 0; i < 3; i++) if (!fork()) { sleep(30); _exit(0); }\nsleep(1)";
    for machine in [machines()[1], oldest_machine()] {
        assert_eq!(
            fate(machine, &c_source(hides)),
            "it was stopped at the cap of 1024 MiB of memory"
        );
        assert_eq!(fate(machine, &c_source(shares)), "passed");
    }
}

#[test]
fn processes_are_capped() {
    let work = "for (int i = 0; i < 300; i++) if (!fork()) { setsid(); break; }\nsleep(30)";
    for machine in [machines()[1], oldest_machine()] {
        assert_eq!(
            fate(machine, &c_source(work)),
            "it was stopped at the cap of 256 processes and threads"
        );
    }
}

#[test]
fn nothing_that_a_case_starts_is_there_for_the_next() {
    // The lock is free only if the previous case's child has gone.
    let in_python = "import fcntl, os, time\nlock = open('lock', 'w')\n\
                     fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)\n\
                     if not os.fork(): os.setsid(); time.sleep(30); os._exit(0)\n";
    let in_python = format!("{in_python}print('{}')", INVALID.trim_end());
    let tutor =
        folder(&[("ada.py", &in_python), ("bob", &format!("#!/usr/bin/python3 -S\n{in_python}"))]);
    for machine in [machines()[1], oldest_machine()] {
        machine.assert_all_pass(
            &tutor,
            "yumyum check --timeout 60 --jobs 1 --rule invalid ada.py bob",
        );
    }
}

#[test]
fn a_hand_in_cannot_make_a_folder_that_the_tutor_cannot_remove() {
    let work = "system(\"mkdir -m 300 a; : > a/b; umask 477; mkdir c; : > c/d\");\n\
                for (int i = 0; i < 3000; i++) assert(!mkdir(\"deep\", 0700) && !chdir(\"deep\"))";
    assert_eq!(fate(oldest_machine(), &c_source(work)), "passed");
}
