//! Another table against ours, row by row.

use std::{mem, path::Path};

use anyhow::Result;

use super::findings::{Findings, agree, describe_row};
use crate::{
    cli::{
        self, Status,
        cause::{Fault, MALFORMED},
        output, style,
        yumyum::shared::{
            diagnosis::AnswerKey,
            table_file::{Entry, TableFile},
        },
    },
    text::{self, count},
    yumyum::Hand,
};

pub fn compare(path: &Path, key: &AnswerKey) -> Result<Status> {
    let table = TableFile::open(path)?;
    let (mut findings, mut report) = (Findings::default(), String::new());
    let (mut first_lines, mut repeated, mut unreadable) = (vec![None; Hand::COUNT], 0, 0);
    for (row, entry) in table.entries() {
        let line = row.number;
        match entry {
            Err(reason) => {
                unreadable += 1;
                report +=
                    &format!("line {line}: unreadable: {reason}\n  {}\n", text::excerpt(row.text));
            }
            Ok(ref entry @ Entry { hand, ref answer, .. }) => {
                let first_line = *first_lines[hand.index()].get_or_insert(line);
                if first_line != line {
                    repeated += 1;
                    report += &format!("line {line}: {hand} is repeated from line {first_line}\n");
                }
                let faults = faults(entry, key);
                if !faults.is_empty() {
                    findings.add(hand, &faults);
                    let actual = text::quoted_start(answer.as_bytes(), answer.len());
                    let place = format!("line {line}: {hand}");
                    report += &describe_row(&place, &key.expected(Some(hand)), &actual, &faults);
                }
            }
        }
        if report.len() >= 64 << 10 {
            output::print_styled(&mem::take(&mut report))?;
        }
    }
    let missing = Vec::from_iter(Hand::all().filter(|hand| first_lines[hand.index()].is_none()));
    report.extend(missing.iter().map(|hand| format!("{hand} is missing\n")));

    let kinds = [findings.rows, missing.len(), repeated, unreadable].into_iter();
    let kinds = kinds.zip(["differing row", "missing row", "repeated row", "unreadable row"]);
    let found =
        Vec::from_iter(kinds.filter(|kind| kind.0 > 0).map(|(rows, kind)| count(rows, kind)));
    if found.is_empty() {
        return agree();
    }
    // The totals come last, where they stay on the screen however many rows differ.
    report += &format!("\n{}\n", style::bold(found.join(", ")));
    report.extend(
        findings.causes.iter().map(|(cause, rows)| cause.heading(&count(rows.len(), "row"))),
    );
    output::print_styled(&report)?;
    for conclusion in findings.conclusions() {
        cli::complain(format_args!("note: the table {conclusion}"));
    }
    Ok(Status::Failure)
}

fn faults(entry: &Entry, key: &AnswerKey) -> Vec<Fault> {
    let diagnosis = key.diagnose_line(entry.hand, entry.answer.as_bytes());
    let mut faults = diagnosis.faults;
    if let (Some(cell), Some(rule)) = (&entry.rule, diagnosis.play.map(|play| play.rule()))
        && cell != key.name_of(rule)
        && faults.iter().all(|fault| fault.cause != MALFORMED)
    {
        let (cell, name) = (text::quoted_start(cell.as_bytes(), cell.len()), key.name_of(rule));
        faults.push(MALFORMED.fault(format!("the rule column says {cell}, not {name}")));
    }
    faults
}
