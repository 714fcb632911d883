//! What a folder of reports remembers of how its class was marked.

use crate::support::{students::*, tutor::*, *};

#[test]
fn a_note_counts_the_rows_that_were_marked_otherwise() {
    let python = "print('Rule total - score 34.')";
    let tutor =
        folder(&[("ada.c", RIGHT_C), ("bo.c", RIGHT_C), ("cy.py", python), ("di.py", python)]);
    let check = |settings: &str, arguments: &str| {
        let check = format!("yumyum check --hand 345778 --reports out {arguments}");
        shell_in(&tutor, &format!("unset CC CFLAGS PYTHON; {settings} {check}"))
    };
    check("", "--timeout 60 ada.c bo.c cy.py di.py").clean();
    for (settings, late, note) in [
        ("CFLAGS=-w", "--timeout 60 bo.c", "1 row had other $CFLAGS than this run"),
        ("CC='cc -w'", "--timeout 60 bo.c", "1 row had another $CC than this run"),
        ("PYTHON='python3 -u'", "--timeout 60 di.py", "1 row had another $PYTHON than this run"),
        ("", "--timeout 50 di.py", "3 rows had another --timeout than this run"),
    ] {
        check(settings, late).ended(0, note);
        check("", "--timeout 60 bo.c di.py").clean();
    }
    // A compiler's flags have no bearing on Python.
    check("CFLAGS=-w", "--timeout 60 di.py").clean();
}

#[test]
fn the_cases_of_scrabble_count_as_the_same_in_every_run() {
    let tutor = folder(&[("ada", "exec scrabble \"$@\"\n")]);
    for command in ["scrabble", "sh ada"] {
        let check = format!("scrabble check --timeout 60 --rule short --reports out -- {command}");
        shell_in(&tutor, &check).clean();
    }
}

#[test]
fn a_folder_remembers_where_its_hand_ins_are_from() {
    for (origin, class) in
        [("canvas", ["ada 100", "bo 100"]), ("files", ["ada_1_2_a 100", "bo_3_4_a 100"])]
    {
        let tutor = folder(&[("ada_1_2_a.c", RIGHT_C), ("bo_3_4_a.c", RIGHT_C)]);
        check(&tutor, "ada_*").ended(2, "--from canvas");
        check(&tutor, &format!("--from {origin} ada_*")).clean();
        make_sheets(&tutor).clean();
        check(&tutor, "bo_*").clean();
        assert_eq!(grades(&tutor), class);
    }
}
