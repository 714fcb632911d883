//! The report on several programs: a row each, as soon as it is known.

use anyhow::Result;

use super::{Program, Report, screen::verdict};
use crate::{
    cli::{
        output, style,
        yumyum::marking::{Marks, Stop, Tally},
    },
    text::count,
};

const HEADING: &str = "program";

pub struct Roster {
    name_width: usize,
    programs: usize,
    passed: usize,
}

impl Roster {
    pub fn new(programs: &[Program]) -> Self {
        let names = programs.iter().map(|program| program.name.chars().count());
        Self {
            name_width: names.fold(HEADING.len(), usize::max),
            programs: programs.len(),
            passed: 0,
        }
    }

    fn row(&self, name: &str, hands: &str, invalid: &str, result: &str) -> String {
        let padding = " ".repeat(self.name_width - name.chars().count());
        format!("{name}{padding}  {hands:>9}  {invalid:>7}  {result}")
    }
}

impl Report for Roster {
    fn begin(&mut self) -> Result<()> {
        output::print_styled(&(style::bold(self.row(HEADING, "hands", "invalid", "result")) + "\n"))
    }

    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()> {
        self.passed += usize::from(marks.is_perfect());
        let causes = marks.causes().into_iter();
        let mut details: Vec<_> =
            causes.map(|(cause, cases)| format!("{} {cases}", cause.name())).collect();
        details.extend(marks.stop.as_ref().map(|stop| match stop {
            Stop::CannotRun(error) => format!("cannot run: {error}"),
            _ => format!("{} not run", marks.hands().not_run + marks.invalid().not_run),
        }));
        let result = format!("{}  {}", verdict(marks), details.join(", "));
        let passes = |tally: Tally| format!("{}/{}", tally.passed, tally.total());
        let row = self.row(
            &program.name,
            &passes(marks.hands()),
            &passes(marks.invalid()),
            result.trim_end(),
        );
        output::print_styled(&(row + "\n"))
    }

    fn end(&mut self) -> Result<()> {
        let hint =
            if self.passed < self.programs { " Check one alone to see examples." } else { "" };
        output::print_styled(&format!(
            "\n{} of {} passed.{hint}\n",
            self.passed,
            count(self.programs, "program")
        ))
    }
}
