//! The report on several programs: a row for each, printed as soon as it is known.

use std::{collections::VecDeque, iter};

use anyhow::Result;

use super::Report;
use crate::{
    cli::{columns::aligned, output, style},
    marking::{
        Audience, Marks, Outcome, Paper, Program, Tally,
        cause::{Cause, by_frequency},
        report::{
            feedback::{only_some_cases, verdict},
            look,
        },
    },
    text::{count, shown},
};

/// How many of the class's commonest causes are listed at the end.
const SHARED_CAUSES: usize = 5;

/// A row that starts wider than this is not aligned, so that it does not widen all the others.
const MAX_WIDTH: usize = 200;

pub struct Roster {
    /// Which cases the marks are for, if the options leave some out.
    partial: Option<String>,
    /// The first columns of the rows still to come. These are known before any program is marked.
    row_starts: VecDeque<String>,
    programs: usize,
    rows: usize,
    passed: usize,
    to_look_at: usize,
    /// Each cause, once for each program that has it.
    causes: Vec<Cause>,
}

impl Roster {
    pub fn begin(programs: &[Program], paper: &Paper) -> Result<Self> {
        let mut roster = Self {
            partial: only_some_cases(paper),
            row_starts: row_starts(programs),
            programs: programs.len(),
            rows: 0,
            passed: 0,
            to_look_at: 0,
            causes: Vec::new(),
        };
        let headings = roster.next_row([paper.valid_cases, "invalid", "percent", "result"]);
        output::print_styled(&(style::bold(headings) + "\n"))?;
        Ok(roster)
    }

    fn next_row(&mut self, [valid, invalid, percent, result]: [&str; 4]) -> String {
        let start = self.row_starts.pop_front().unwrap_or_default();
        format!("{start}{valid:>9}  {invalid:>7}  {percent:>7}  {result}")
    }
}

/// The first columns of the headings and of each row, aligned. They name the program and, if any
/// folder was given, the file that was chosen from it.
fn row_starts(programs: &[Program]) -> VecDeque<String> {
    let has_folders = programs.iter().any(|program| program.folder.is_some());
    let file = |program: &Program| program.file_from_home().map(shown).unwrap_or_default();
    let cells = programs.iter().map(|program| (&program.label[..], file(program)));
    let with_tabs = |(label, file)| {
        if has_folders { format!("{label}\t{file}\t") } else { format!("{label}\t") }
    };
    let headings = ("program", "file".to_owned());
    let rows = Vec::from_iter(iter::once(headings).chain(cells).map(with_tabs));

    let fits = |row: &String| row.chars().count() <= MAX_WIDTH;
    let table =
        rows.iter().filter(|row| fits(row)).fold(String::new(), |text, row| text + row + "\n");
    let table = aligned(&table);
    let mut lines = table.lines().map(str::to_owned);
    let start = |row: &String| if fits(row) { lines.next() } else { Some(row.replace('\t', "  ")) };
    rows.iter().filter_map(start).collect()
}

/// What follows the verdict in a row.
fn details(program: &Program, marks: &Marks<'_>) -> String {
    let cause_and_cases = |(cause, cases): (Cause, usize)| format!("{} {cases}", cause.name);
    let mut details = match marks.sole_reason() {
        Some(reason) if look::about_failures(marks).is_none() => vec![reason],
        _ => marks.causes().into_iter().map(cause_and_cases).collect(),
    };
    let format_only = marks.count(Outcome::is_format_only);
    if marks.is_lenient && format_only > 0 {
        details.push(format!("format excused in {format_only}"));
    }
    if let Some(error) = marks.error() {
        details.push(format!("cannot run: {error}"));
    } else if marks.stop.is_some() {
        details.push(format!("{} not run", marks.all().not_run));
    }
    let details = details.join(", ");
    let reasons = look::reasons(program, marks, Audience::User).join("; ");
    if !look::is_needed(program, marks) {
        details
    } else if reasons.is_empty() {
        format!("{details} (a person must look)")
    } else {
        format!("{details} (a person must look: {reasons})")
    }
}

impl Report for Roster {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        self.passed += usize::from(marks.is_perfect());
        self.to_look_at += usize::from(look::is_needed(program, marks));
        self.rows += 1;
        self.causes.extend(marks.distinct_causes().iter().map(|(cause, _)| cause));
        let passes = |tally: Tally| format!("{}/{}", tally.passed, tally.total());
        let row = self.next_row([
            &passes(marks.valid()),
            &passes(marks.invalid()),
            &marks.mark().map_or("no mark".to_owned(), |percent| format!("{percent:.2}%")),
            format!("{}  {}", verdict(marks), details(program, marks).trim_start()).trim_end(),
        ]);
        output::print_styled(&(row + "\n"))
    }

    fn end(&mut self) -> Result<()> {
        let (passed, programs) = (self.passed, count(self.programs, "program"));
        let mut text = if self.rows < self.programs {
            format!("\nMarking stopped after {} of {programs}.\n", self.rows)
        } else if passed < self.programs {
            format!("\n{passed} of {programs} passed. Check one alone to see examples.\n")
        } else {
            format!("\n{passed} of {programs} passed.\n")
        };
        if let Some(partial) = &self.partial {
            text += &format!("These marks are {partial}.\n");
        }
        if self.to_look_at > 0 {
            text += &format!("A person must look at {}.\n", count(self.to_look_at, "program"));
        }
        if !self.causes.is_empty() {
            text += "\nThe causes that most programs share:\n";
        }
        for (cause, programs) in by_frequency(&self.causes).into_iter().take(SHARED_CAUSES) {
            text += &format!("  {}", cause.heading(&count(programs, "program")));
        }
        output::print_styled(&text)
    }
}
