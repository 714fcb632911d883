//! `yumyum diff`: another table against ours.

mod table_file;

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};

use crate::{
    cli::{
        self, Status,
        input::{Input, cannot_read},
        output, style,
        yumyum::{
            diagnosis::Cause,
            diff::table_file::{Difference, MAX_TABLE_SIZE, TableFile},
            faults::{RuleName, cause_heading, expected_and_actual},
            naming::Naming,
        },
    },
    text::{self, count},
    yumyum::Hand,
};

/// Compare another table with ours, and say why rows differ
///
/// The file is in the text or csv format of `yumyum table`, in any row order. The exit status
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
    let Input { name, reader } = Input::open(&arguments.file)?;
    let text = text::read_whole(reader, MAX_TABLE_SIZE).with_context(|| cannot_read(&name))?;
    if text.trim_ascii_start().starts_with(b"{") {
        bail!("{name} is JSON; give the table in the text or csv format");
    }
    let table = TableFile::new(&text);
    if let titles @ 1.. = table.title_rows() {
        cli::complain(format_args!("note: skipped {} above the header", count(titles, "row")));
    }

    let naming = &arguments.rule_name.naming;
    let mut totals = Totals::default();
    let mut report = String::new();
    table.compare(naming, |difference| {
        totals.add(&difference);
        report += &describe(&difference, naming);
        if report.len() >= 64 << 10 {
            output::print_styled(&report)?;
            report.clear();
        }
        anyhow::Ok(())
    })?;

    let agree = totals == Totals::default();
    if !agree {
        output::print_styled(&(report + &totals.summary()))?;
    } else if io::stdout().is_terminal() {
        output::print_styled(&format!("All {} rows agree.\n", Hand::COUNT))?;
    }
    Ok(Status::success_if(agree))
}

fn describe(difference: &Difference<'_>, naming: &Naming) -> String {
    match difference {
        Difference::Differing { line, hand, answer, faults } => {
            let mut text = style::bold(format_args!("line {line}: {hand} differs")) + "\n";
            text += &expected_and_actual(
                &naming.expected(Some(*hand)),
                &text::quoted_start(answer, answer.len()),
            );
            text.extend(faults.iter().map(|f| format!("  {}: {}\n", f.cause.name(), f.detail)));
            text
        }
        Difference::Repeated { line, hand, first_line } => {
            format!("line {line}: {hand} is repeated from line {first_line}\n")
        }
        Difference::Unreadable { line, row, reason } => {
            format!("line {line}: unreadable: {reason}\n  {}\n", text::excerpt(row))
        }
        Difference::Missing(hand) => format!("{hand} is missing\n"),
    }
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
    fn add(&mut self, difference: &Difference<'_>) {
        match difference {
            Difference::Differing { faults, .. } => {
                self.differing += 1;
                for fault in faults {
                    *self.causes.entry(fault.cause).or_default() += 1;
                }
            }
            Difference::Repeated { .. } => self.repeated += 1,
            Difference::Unreadable { .. } => self.unreadable += 1,
            Difference::Missing(_) => self.missing += 1,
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
