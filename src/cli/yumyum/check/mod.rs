//! `yumyum check`: marks programs against the whole table.

mod arguments;
mod csv;
mod json;
mod program;
mod progress;
mod roster;
mod screen;

use std::sync::atomic::Ordering;

use anyhow::Result;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

pub use arguments::Arguments;

use crate::cli::{
    self, Status,
    format::Format,
    interrupt,
    yumyum::{
        marking::{Marks, Settings, Strays, mark},
        typed_hand::Order,
    },
};
use program::Program;
use progress::Progress;

/// A report is written a program at a time, so a class takes no more memory than one student.
trait Report {
    fn begin(&mut self) -> Result<()> {
        Ok(())
    }

    fn add(&mut self, program: &Program, marks: &Marks<'_>) -> Result<()>;

    fn end(&mut self) -> Result<()> {
        Ok(())
    }
}

pub fn run(arguments: &Arguments, order: Order) -> Result<Status> {
    let naming = &arguments.rule_name.naming;
    let cases = arguments.selection(order)?.cases();
    let programs = arguments.programs();
    let cancel = interrupt::flag(&[signal_hook::consts::SIGHUP])?;
    let settings = Settings {
        jobs: arguments.jobs(),
        timeout: arguments.timeout,
        max_timeouts: arguments.max_timeouts,
        naming,
        cancel: &cancel,
    };
    let mut report: Box<dyn Report> = match arguments.format {
        Format::Text if programs.len() == 1 => Box::new(screen::Screen { naming }),
        Format::Text => Box::new(roster::Roster::new(&programs)),
        Format::Csv => Box::new(csv::Csv { naming }),
        Format::Json => Box::new(json::Json::new(naming)),
    };
    forbid_core_dumps();
    let strays = Strays::adopt();

    let (mut perfect, mut unrunnable) = (0, 0);
    report.begin()?;
    for program in &programs {
        let progress = Progress::start(&program.name, cases.len());
        let marks = mark(&program.command, &cases, &settings, || progress.advance());
        strays.kill();
        drop(progress);
        perfect += usize::from(marks.is_perfect());
        if let Some(error) = marks.error() {
            unrunnable += 1;
            cli::complain(format_args!("cannot run {}: {}", program.name, program.explain(error)));
        }
        report.add(program, &marks)?;
    }
    report.end()?;

    Ok(if cancel.load(Ordering::Relaxed) {
        cli::complain("interrupted; the report has what was known so far");
        Status::Interrupted
    } else if unrunnable == programs.len() {
        Status::Trouble
    } else {
        Status::success_if(perfect == programs.len())
    })
}

/// A program that crashes on every hand would otherwise dump core 3003 times.
fn forbid_core_dumps() {
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) });
}
