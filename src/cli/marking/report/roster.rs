//! The report on several programs: a row each, as soon as it is known.

use anyhow::Result;

use super::{Report, screen::verdict};
use crate::{
    cli::{
        cause::{Cause, by_frequency},
        marking::{Marks, Paper, Program, marks::Tally},
        output, style,
    },
    text::count,
};

const HEADING: &str = "program";

/// How many causes end the report.
const SHARED_CAUSES: usize = 5;

pub struct Roster {
    name_width: usize,
    programs: usize,
    passed: usize,
    /// Each cause, once for each program that has it.
    causes: Vec<Cause>,
}

impl Roster {
    pub fn begin(programs: &[Program], paper: &Paper) -> Result<Self> {
        let names = programs.iter().map(|program| program.name.chars().count());
        let name_width = names.fold(HEADING.len(), usize::max);
        let roster = Self { name_width, programs: programs.len(), passed: 0, causes: Vec::new() };
        let headings = roster.row([HEADING, paper.valid_cases, "invalid", "percent", "result"]);
        output::print_styled(&(style::bold(headings) + "\n"))?;
        Ok(roster)
    }

    fn row(&self, [name, valid, invalid, percent, result]: [&str; 5]) -> String {
        format!(
            "{name:0$}  {valid:>9}  {invalid:>7}  {percent:>7}  {result}",
            self.name_width.min(200)
        )
    }
}

impl Report for Roster {
    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        self.passed += usize::from(marks.is_perfect());
        let causes = marks.causes();
        self.causes.extend(causes.iter().map(|(cause, _)| cause));
        let mut details: Vec<_> = match marks.gist() {
            Some(gist) => vec![gist.to_owned()],
            None => causes.iter().map(|(cause, cases)| format!("{} {cases}", cause.name)).collect(),
        };
        details.extend(marks.stop.as_ref().map(|_| match marks.error() {
            Some(error) => format!("cannot run: {error}"),
            None => format!("{} not run", marks.all().not_run),
        }));
        let passes = |tally: Tally| format!("{}/{}", tally.passed, tally.total());
        let row = self.row([
            &program.name,
            &passes(marks.valid()),
            &passes(marks.invalid()),
            &format!("{:.2}%", marks.percent()),
            format!("{}  {}", verdict(marks), details.join(", ")).trim_end(),
        ]);
        output::print_styled(&(row + "\n"))
    }

    fn end(&mut self) -> Result<()> {
        let hint =
            if self.passed < self.programs { " Check one alone to see examples." } else { "" };
        let programs = count(self.programs, "program");
        let mut text = format!("\n{} of {programs} passed.{hint}\n", self.passed);
        if !self.causes.is_empty() {
            text += "\nThe causes that most programs share:\n";
        }
        for (cause, programs) in by_frequency(&self.causes).into_iter().take(SHARED_CAUSES) {
            text += &format!("  {}", cause.heading(&count(programs, "program")));
        }
        output::print_styled(&text)
    }
}
