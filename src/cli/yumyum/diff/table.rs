//! Compares another table with ours, row by row.

use std::{mem, path::Path};

use anyhow::Result;

use super::findings::{Findings, agree, describe_row};
use crate::{
    cli::{self, Status, output, style, yumyum::their_table::TheirTable},
    exams::yumyum::diagnosis::AnswerKey,
    marking::cause::{Fault, MALFORMED},
    text::{self, count},
    yumyum::{
        Hand,
        reading::table_file::{TableEntry, TableRow},
    },
};

pub fn compare(path: &Path, key: &AnswerKey) -> Result<Status> {
    let table = TheirTable::open(path)?;
    let (mut findings, mut report) = (Findings::default(), String::new());
    let (mut first_lines, mut repeated, mut unreadable) = (vec![None; Hand::COUNT], 0, 0);
    for TableRow { line: row, entry, .. } in table.rows() {
        let line = row.number;
        match entry {
            Err(reason) => {
                unreadable += 1;
                report +=
                    &format!("line {line}: unreadable: {reason}\n  {}\n", text::excerpt(row.text));
            }
            Ok(ref entry @ TableEntry { hand, ref answer, .. }) => {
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
        // The report is printed in parts, so that a huge one is never held in memory.
        if report.len() >= 64 << 10 {
            output::print_styled(&mem::take(&mut report))?;
        }
    }
    let missing = Vec::from_iter(Hand::all().filter(|hand| first_lines[hand.index()].is_none()));
    report.extend(missing.iter().map(|hand| format!("{hand} is missing\n")));

    let mut found = Vec::new();
    for (rows, kind) in [
        (findings.rows, "differing row"),
        (missing.len(), "missing row"),
        (repeated, "repeated row"),
        (unreadable, "unreadable row"),
    ] {
        if rows > 0 {
            found.push(count(rows, kind));
        }
    }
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

/// The faults of a row's answer, and of its rule column if that names another rule than the answer.
fn faults(entry: &TableEntry, key: &AnswerKey) -> Vec<Fault> {
    let diagnosis = key.diagnose_line(entry.hand, entry.answer.as_bytes());
    let mut faults = diagnosis.faults;
    if let Some(cell) = &entry.rule
        && let Some(name) = diagnosis.play.map(|play| key.name_of(play.rule()))
        && cell != name
        && faults.iter().all(|fault| fault.cause != MALFORMED)
    {
        let cell = text::quoted_start(cell.as_bytes(), cell.len());
        faults.push(MALFORMED.fault(format!("the rule column says {cell}, not {name}")));
    }
    faults
}
