use super::*;
use crate::{
    marking::{
        cause::{MALFORMED, SPACING},
        running::fixtures::{Echo, WRONG, prints, run},
    },
    sandbox::process::{Ending, caps::Cap},
};

const fn tally(passed: usize, failed: usize, not_run: usize) -> Tally {
    Tally { passed, failed, not_run }
}

#[test]
fn cases_not_run_leave_no_mark() {
    let exam = Echo::new(2, 4, 2);
    let marks = exam.marks(["0\n", "1\n"].map(prints));
    assert_eq!((marks.valid(), marks.invalid()), (tally(2, 0, 2), tally(0, 0, 2)));
    assert_eq!((marks.mark(), marks.rules_correct()), (None, 0));
    assert!(!marks.is_perfect());
}

#[test]
fn a_program_that_cannot_run_has_an_error_and_no_case_run() {
    let exam = Echo::new(1, 2, 1);
    let marks = Marks::unmarked(&exam, Stop::cannot_run("it is missing"));
    assert_eq!((marks.error(), marks.all()), (Some("it is missing"), tally(0, 0, 3)));
    assert_eq!(Marks::unmarked(&exam, Stop::Interrupted).error(), None);
}

#[test]
fn each_reason_to_stop_has_the_name_that_scripts_rely_on() {
    for (stop, name) in [
        (Stop::Timeouts, "timeouts"),
        (Stop::NeverFinished(Overrun::Time), "timeouts"),
        (Stop::NeverFinished(Overrun::Output), "floods"),
        (Stop::NeverFinished(Overrun::Cap(Cap::Memory)), "overruns"),
        (Stop::Interrupted, "interrupted"),
        (Stop::cannot_run(""), "cannot-run"),
    ] {
        assert_eq!(stop.name(), name);
    }
}

#[test]
fn the_totals_are_by_rule_and_by_cause() {
    let mut exam = Echo::new(2, 4, 2);
    exam.0.rules.push(("never wins".to_owned(), 0));
    let marks = exam.marks(["0\n", "9\n", "2\n", "3\n", "4\n", " 9\n"].map(prints));
    let rules: Vec<_> = marks.rules().map(|(_, tally)| tally).collect();
    assert_eq!(rules, [tally(2, 0, 0), tally(1, 1, 0), tally(0, 0, 0)]);
    assert_eq!((marks.mark(), marks.rules_correct()), (Some(66.67), 1));
    assert_eq!(marks.causes(), [(WRONG, 2), (SPACING, 1)]);
    assert!(!marks.is_perfect() && marks.sole_reason().is_none());
}

#[test]
fn lenience_excuses_only_a_right_answer_in_the_wrong_format() {
    let exam = Echo::new(1, 4, 0);
    let crash = run(Ending::Signalled(11), " 3\n", "");
    let mut marks = exam.marks([prints(" 0\n"), prints(" 9\n"), prints("two\n"), crash]);
    assert_eq!(marks.all(), tally(0, 4, 0));
    marks.is_lenient = true;
    assert_eq!((marks.all(), marks.count(Outcome::is_format_only)), (tally(1, 3, 0), 1));
    assert_eq!(marks.failures_by(SPACING).count(), 2);

    let mut marks = exam.marks(["0", "1", "2", "3\n"].map(prints));
    marks.is_lenient = true;
    assert!(marks.is_perfect() && marks.rules_correct() == 1);
}

#[test]
fn the_example_has_the_commoner_kind_of_input_and_the_fewest_other_faults() {
    let exam = Echo::new(1, 2, 3);
    let example = |outputs: [&str; 5]| exam.marks(outputs.map(prints)).example(WRONG).unwrap().0;
    assert_eq!(example([" 9\n", "9\n", "9\n", "9\n", "4\n"]), 1);
    assert_eq!(example(["9\n", "1\n", " 9\n", "9\n", "4\n"]), 3);
    assert!(exam.marks([prints("9\n")]).example(MALFORMED).is_none());
}

#[test]
fn an_error_is_constant_only_if_every_case_ends_with_it_and_no_answer() {
    let exam = Echo::new(2, 2, 0);
    let raises = |error| run(Ending::Exited(1), "", error);
    assert_eq!(exam.marks([raises("Oops"), raises("Oops")]).constant_error().unwrap(), "Oops");
    assert_eq!(exam.marks([raises("Oops")]).constant_error(), None);
    for other in
        [raises("Other"), run(Ending::Exited(0), "", "Oops"), run(Ending::Exited(1), "1\n", "Oops")]
    {
        assert_eq!(exam.marks([raises("Oops"), other]).constant_error(), None);
    }
}

#[test]
fn one_reason_is_given_only_if_it_covers_every_case() {
    let exam = Echo::new(2, 2, 0);
    let reason = |runs: [_; 2]| exam.marks(runs).sole_reason().unwrap_or_default();
    let raises = |error| run(Ending::Exited(1), "", error);
    let grows = || run(Ending::OverCap(Cap::Memory), "", "");
    assert_eq!(reason(["9\n", "9\n"].map(prints)), "prints the same for every input");
    assert_eq!(reason([prints("0\n"), grows()]), "goes over the cap of 1024 MiB of memory");
    for runs in [
        ["", ""].map(prints),
        [raises("Oops"), raises("Other")],
        [raises("Oops"), run(Ending::Exited(0), "", "Oops")],
        [raises("Oops"), run(Ending::Exited(1), "1\n", "Oops")],
        [grows(), prints("9\n")],
    ] {
        assert_eq!(reason(runs), "");
    }
    assert_eq!(exam.marks([prints("9\n")]).sole_reason(), None);
    assert_eq!(Echo::new(1, 2, 0).marks(["9\n", "9\n"].map(prints)).sole_reason(), None);
}
