//! `yumyum diff`: another table against ours.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::Result;

use super::{
    diagnosis::{Cause, Fault, diagnose_line},
    faults::{RuleName, cause_heading, expected_and_actual},
    naming::Naming,
    table_file::{Entry, TableFile},
};
use crate::{
    cli::{Status, output, style},
    text::{self, count},
    yumyum::Hand,
};

/// Compare another table with ours, and say why rows differ
///
/// The file is in any format of `yumyum table`, in any row order. The exit status
/// is 0 if the tables agree, 1 if they differ, and 2 if the file cannot be read.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum diff my-table.csv
  python3 player.py --table | yumyum diff -")]
pub struct Arguments {
    /// The other table; - is standard input
    file: PathBuf,
    #[command(flatten)]
    rule_name: RuleName,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let mut table = TableFile::open(&arguments.file)?;
    let naming = &arguments.rule_name.naming;
    let (mut totals, mut report) = (Totals::default(), String::new());
    let mut first_lines = vec![None; Hand::COUNT];
    for (row, entry) in table.entries() {
        let line = row.number;
        match entry {
            Err(reason) => {
                totals.unreadable += 1;
                let row = text::excerpt(row.text);
                report += &format!("line {line}: unreadable: {reason}\n  {row}\n");
            }
            Ok(entry @ Entry { hand, .. }) => {
                let first_line = *first_lines[hand.index()].get_or_insert(line);
                if first_line != line {
                    totals.repeated += 1;
                    report += &format!("line {line}: {hand} is repeated from line {first_line}\n");
                }
                let faults = faults(&entry, naming);
                if !faults.is_empty() {
                    totals.add(&faults);
                    report += &style::bold(format_args!("line {line}: {hand} differs"));
                    let actual = text::quoted_start(entry.answer.as_bytes(), entry.answer.len());
                    report += &format!(
                        "\n{}",
                        expected_and_actual(&naming.expected(Some(hand)), &actual)
                    );
                    report.extend(
                        faults.iter().map(|f| format!("  {}: {}\n", f.cause.name(), f.detail)),
                    );
                }
            }
        }
        if report.len() >= 64 << 10 {
            output::print_styled(&std::mem::take(&mut report))?;
        }
    }
    for hand in Hand::all().filter(|hand| first_lines[hand.index()].is_none()) {
        totals.missing += 1;
        report += &format!("{hand} is missing\n");
    }

    let agree = totals == Totals::default();
    if !agree {
        output::print_styled(&(report + &totals.summary()))?;
    } else if io::stdout().is_terminal() {
        output::print_styled(&format!("All {} rows agree.\n", Hand::COUNT))?;
    }
    Ok(Status::success_if(agree))
}

fn faults(entry: &Entry, naming: &Naming) -> Vec<Fault> {
    let diagnosis = diagnose_line(entry.hand, entry.answer.as_bytes(), naming);
    let mut faults = diagnosis.faults;
    if let (Some(cell), Some(play)) = (&entry.rule, diagnosis.play)
        && cell != naming.name(play.rule())
        && faults.iter().all(|fault| fault.cause != Cause::Malformed)
    {
        let cell = text::quoted_start(cell.as_bytes(), cell.len());
        let detail = format!("the rule column says {cell}, not {}", naming.name(play.rule()));
        faults.push(Fault::new(Cause::Malformed, detail));
    }
    faults
}

#[derive(Default, PartialEq)]
struct Totals {
    differing: usize,
    missing: usize,
    repeated: usize,
    unreadable: usize,
    causes: BTreeMap<Cause, usize>,
}

impl Totals {
    fn add(&mut self, faults: &[Fault]) {
        self.differing += 1;
        for fault in faults {
            *self.causes.entry(fault.cause).or_default() += 1;
        }
    }

    /// It comes last, where it stays on the screen however many rows differ.
    fn summary(&self) -> String {
        let Self { differing, missing, repeated, unreadable, causes } = self;
        let kinds = [
            (differing, "differing"),
            (missing, "missing"),
            (repeated, "repeated"),
            (unreadable, "unreadable"),
        ];
        let found = kinds.iter().filter(|(rows, _)| **rows > 0);
        let found: Vec<_> = found.map(|(rows, kind)| count(rows, &format!("{kind} row"))).collect();
        let mut text = format!("\n{}\n", style::bold(found.join(", ")));
        text.extend(causes.iter().map(|(&cause, rows)| cause_heading(cause, &count(rows, "row"))));
        text
    }
}
