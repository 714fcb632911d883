//! Hand-ins run in a temporary folder, and trouble with that folder is never a student's mark.

use crate::support::*;

const USES_FILES: &str = "\
import helper
open('out.txt', 'w').write('mine')
open('linked.txt', 'w').write('mine')
print(open('rules.txt').read() + open('../.more').read() + helper.END)
";

#[test]
fn a_hand_in_finds_its_own_files_and_changes_nobodys() {
    let class = folder(&[
        ("ada/src/yumYum.py", USES_FILES),
        ("ada/src/helper.py", "END = '39.'"),
        ("ada/src/rules.txt", "Rule sum-3(1+3+5=9)"),
        ("ada/.more", " - score "),
        ("bob/run", "#!/bin/sh\necho mine > out.txt; cat answer.txt\n"),
        ("bob/answer.txt", SUM_3),
        ("out.txt", "the tutor's"),
    ]);
    shell_in(&class, "ln -s ../../out.txt ada/src/linked.txt").clean();
    let everything = || shell_in(&class, "find . | sort; cat out.txt").clean();
    let before = everything();
    let table = shell_in(&class, "yumyum check --timeout 60 --hand 134579 ada bob").clean();
    assert_contains(&table, "2 of 2 programs passed");
    assert_eq!(everything(), before);

    shell_in(&class, "yumyum check --timeout 60 --hand 134579 bob/run").failed();
    assert_eq!(everything(), before);
}

#[test]
fn a_folder_too_large_to_copy_has_no_mark() {
    let class = folder(&[("ada/yumYum.py", "")]);
    let check = "dd if=/dev/null of=ada/film bs=1024k seek=257 2> /dev/null; yumyum check ada";
    shell_in(&class, check).ended(2, "it holds over 256 MiB, too much to copy");
}

/// The first program passes, so that the status can be 2 only for trouble of our own.
#[test]
fn an_unusable_temporary_folder_stops_the_marking() {
    let class = folder(&[("ada/yumYum.c", &source("programs/player.c")), ("bob/yumYum.py", "")]);
    for (setting, student, message) in [
        ("TMPDIR=gone", "ada", "cannot write in the temporary folder gone (set $TMPDIR"),
        ("trap '' XFSZ; ulimit -f 100;", "bob", "cannot write in the temporary folder"),
    ] {
        let check = format!("{setting} yumyum check --format csv --hand 134579 {YUMYUM} {student}");
        assert!(!shell_in(&class, &check).ended(2, message).contains(student), "{setting}");
    }
}
