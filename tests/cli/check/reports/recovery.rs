//! A folder of reports after a run that was cut short, or with a record that is damaged.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use crate::support::{students::*, tutor::*, *};

#[test]
fn a_run_that_is_killed_loses_no_row_and_its_drafts_are_cleared() {
    let tutor = folder(&[]);
    // With nothing to run, nearly all of the time goes on writing the folder.
    let students = Vec::from_iter((10..70).map(|number| format!("s{number}")));
    students.iter().for_each(|name| fs::create_dir(tutor.path().join(name)).unwrap());
    for (round, pause) in [0, 300, 700, 1500, 3100].into_iter().enumerate() {
        let mut run = Command::new(YUMYUM);
        run.current_dir(&tutor)
            .args(["check", "--format", "csv", "--reports", "out"])
            .args(&students);
        let mut run = run.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let marked = 1 + 11 * round;
        let mut rows = BufReader::new(run.stdout.take().unwrap()).lines();
        rows.nth(marked).unwrap().unwrap();
        thread::sleep(Duration::from_micros(pause));
        run.kill().and_then(|()| run.wait()).unwrap();
        assert!(grades(&tutor).len() >= marked - marked / 10);

        fs::write(tutor.path().join("out/.records/drafts/half"), "").unwrap();
        make_sheets(&tutor).ended(0, "no percent");
        let grades = grades(&tutor);
        assert!(grades.len() >= marked && students.starts_with(&grades), "{grades:?}");
        let files = shell_in(&tutor, "find out -type f | wc -l").clean();
        // A record and feedback for each, the two sheets, the index and the lock.
        assert_eq!(files.trim().parse(), Ok(2 * grades.len() + 4));
    }
}

#[test]
fn feedback_that_is_behind_its_record_is_brought_up_to_date() {
    let tutor = folder(&[("ada/run", WRONG), ("right", RIGHT)]);
    check(&tutor, "ada").failed();
    shell_in(&tutor, "cp out/ada.txt old; cp right ada/run").clean();
    check(&tutor, "ada").ended(0, "now has 100%");
    shell_in(&tutor, "cp old out/ada.txt; yumyum check --reports out").clean();
    assert!(read(&tutor, "out/ada.txt").ends_with("ada: PASS\n"));
}

#[test]
fn a_marking_that_does_not_finish_keeps_the_earlier_mark() {
    let stops = "[ -z \"$STOP\" ] || kill -INT $PPID; exec yumyum\n";
    let tutor = folder(&[("ada", stops), ("bob", stops), ("cy/yumYum.c", RIGHT_C)]);
    let check_with = |setting, what| {
        shell_in(&tutor, &format!("{setting} yumyum check {ONE_HAND} --reports out {what}"))
    };
    check(&tutor, "cy").clean();
    check(&tutor, "-- sh ada").clean();
    let before = shell_in(&tutor, "cat out/*").clean();
    check_with("CC=no-cc", "cy").ended(2, "no-cc");
    check_with("STOP=1", "-- sh ada").ended(130, "out keeps the earlier marks");
    assert_eq!(shell_in(&tutor, "cat out/*").clean(), before);
    check_with("STOP=1", "-- sh bob").ended(130, "interrupted");
    assert_contains(&read(&tutor, "out/gradebook.csv"), ",,,its marking was interrupted,");
}

#[test]
fn two_runs_cannot_write_in_one_folder_at_once() {
    let tutor = folder(&[("ada", "yumyum check --reports out -- yumyum 2> second; yumyum\n")]);
    check(&tutor, "-- sh ada").clean();
    assert_contains(&read(&tutor, "second"), "another check is writing in out");
}

#[test]
fn a_damaged_record_is_an_error_whose_remedy_works() {
    let tutor = folder(&[("ada/run", RIGHT), ("bob/run", WRONG)]);
    check(&tutor, "ada bob").failed();
    let record = "out/.records/students/ada.json";
    let good = read(&tutor, record);
    for (damaged, problem) in [
        (good[..50].to_owned(), "EOF while parsing"),
        (good.clone() + &" ".repeat(256 << 10), "it is over the limit of 256 KiB"),
        (read(&tutor, "out/.records/students/bob.json"), "it is the same student as"),
    ] {
        fs::write(tutor.path().join(record), damaged).unwrap();
        check(&tutor, "bob").ended(2, &format!(".json cannot be used ({problem}"));
    }
    shell_in(&tutor, &format!("echo > {record}")).clean();
    make_sheets(&tutor).ended(2, "remove it, and mark that student again");
    shell_in(&tutor, &format!("rm {record} out/ada.txt")).clean();
    check(&tutor, "ada").clean();
    assert_eq!(grades(&tutor), ["ada 100", "bob 0"]);
}

#[test]
fn without_its_index_a_folder_still_tells_whether_it_was_lenient_or_had_a_table() {
    let tutor =
        folder(&[("ada/run", "#!/bin/sh\necho 'Rule total - score 34'\n"), ("bob/run", WRONG)]);
    shell_in(&tutor, "yumyum table | sed 's/total - score 34/total - score 33/' > a.tsv").clean();
    for (first, second, refusal) in [
        ("--lenient", "", "out was marked with --lenient;"),
        ("", "--lenient", "out was marked with no --lenient;"),
        ("--against a.tsv", "", "out was marked with --against;"),
    ] {
        assert_eq!(check(&tutor, &format!("{first} ada bob")).code, Some(1));
        shell_in(&tutor, "echo > out/.records/index.json").clean();
        make_sheets(&tutor).ended(2, "remove it, and mark a student with the options");
        shell_in(&tutor, "rm out/.records/index.json").clean();
        check(&tutor, &format!("{second} ada")).ended(2, refusal);
        check(&tutor, &format!("{first} bob")).ended(1, "its rows fit those of this run");
        shell_in(&tutor, "rm -r out").clean();
    }
}

#[test]
fn a_class_over_the_limit_is_refused_before_anything_is_run() {
    let tutor = folder(&[]);
    (0..=10_000).for_each(|name| fs::create_dir(tutor.path().join(name.to_string())).unwrap());
    assert_eq!(check(&tutor, "*").ended(2, "over 10000 students, which is the limit"), "");
}

#[test]
fn our_own_records_are_replaced_even_if_they_are_read_only() {
    let tutor = folder(&[("ada/run", WRONG), ("right", RIGHT)]);
    check(&tutor, "ada").failed();
    shell_in(&tutor, "find out/.records -type f -exec chmod a-w {} +; cat right > ada/run").clean();
    check(&tutor, "ada").ended(0, "now has 100%");
    make_sheets(&tutor).clean();
    assert_eq!(grades(&tutor), ["ada 100"]);
}
