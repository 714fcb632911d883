//! Tells whether a folder's class was marked on another exam, as the marks of two must not mix.

use super::{
    migration::{cases, column},
    record::{Class, Record},
    store::{ExamOptions, Index},
};
use crate::{
    marking::{Paper, report::summary},
    text::count,
};

/// How the class was marked, if that was not on this paper with these options.
pub fn difference(
    index: &Index,
    class: &Class,
    paper: &Paper,
    options: &ExamOptions,
) -> Option<String> {
    let width = summary::columns(paper).len();
    if class.is_empty() {
        None
    } else if class.values().any(|record| record.cells.len() != width) {
        Some("for another game".to_owned())
    } else if index.options.is_some() {
        index.difference(options)
    } else {
        difference_by_rows(class, paper, options)
    }
}

/// How a class whose options are unknown was marked, if its rows or feedback show another exam.
fn difference_by_rows(class: &Class, paper: &Paper, options: &ExamOptions) -> Option<String> {
    let cases_of = |rule| paper.cases.iter().filter(|case| case.rule == rule).count();
    let selected = [paper.cases.len() - cases_of(None), cases_of(None)];
    let by_rule = Vec::from_iter((0..paper.rules.len()).map(|rule| cases_of(Some(rule))));
    let format_only = column(&summary::columns(paper), "format_only");
    class.values().find_map(|Record { cells, feedback, .. }| {
        let (totals @ [valid, invalid], _) = cases(cells);
        let mut passes = cells[7..].iter().zip(&by_rule);
        let passed_others = passes.any(|(passed, &most)| passed.parse().unwrap_or(0) > most);
        // Feedback mentions lenience only where there was a slip of format to excuse.
        let had_slips = !feedback.is_empty() && cells[format_only].parse().unwrap_or(0) > 0;
        let was_lenient = feedback.contains(" passed in spite of the format.");
        let had_a_table = feedback.contains("  why       the table has ");
        if passed_others || totals != selected && totals != [0, 0] {
            let (kind, invalid) = (paper.valid_cases, count(invalid, "invalid input"));
            Some(format!("on other cases ({valid} {kind} and {invalid}) than --rule and --hand select in this run"))
        } else if had_slips && was_lenient != options.contains_key("--lenient") {
            Some(if was_lenient { "with --lenient" } else { "with no --lenient" }.to_owned())
        } else {
            (had_a_table && !options.contains_key("--against")).then(|| "with --against".to_owned())
        }
    })
}
