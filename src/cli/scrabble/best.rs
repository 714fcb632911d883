//! `scrabble best`: the best word of each rack.

use std::{ffi::OsString, fmt::Display, io, path::Path};

use anyhow::{Context, Result};

use crate::{
    cli::{
        Status,
        input::{cannot_read, file_name},
        output::Stream,
        scrabble::{dictionary::Dictionary, rows::Rows},
    },
    scrabble::{Method, Rack, Solver},
    text::{self, Line, Lines},
};

/// How many racks are gathered before they are answered.
const BLOCK: usize = 512;

/// Print the best word for each rack
///
/// With no racks, it reads one per line from standard input. A bad rack keeps its place in the
/// output, is explained on stderr, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble best ginkrba 'quiz??'
  scrabble best --dict club.txt --format csv < racks.txt")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    #[arg(value_name = "RACK")]
    racks: Vec<OsString>,
    #[command(flatten)]
    dictionary: Dictionary,
    #[command(flatten)]
    rows: Rows,
    /// How to find the words; the output is the same
    #[arg(long, default_value = "auto")]
    method: MethodName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Auto,
    Table,
    Search,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let method = match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Table => Method::Table,
        MethodName::Search => Method::Search,
    };
    let parse = |typed: &OsString| Rack::from_bytes(typed.as_encoded_bytes().trim_ascii());
    let only_rack = if let [typed] = &arguments.racks[..] { parse(typed).ok() } else { None };
    let mut answers = Answers {
        solver: Solver::new(arguments.dictionary.load(only_rack.as_ref())?, method),
        rows: arguments.rows,
        waiting: Vec::new(),
        out: Stream { pending: arguments.rows.header() },
        all_good: true,
    };
    if arguments.racks.is_empty() {
        let mut lines = Lines::new(io::stdin().lock());
        while lines.wait().with_context(|| cannot_read("standard input"))? {
            while let Some(line) = lines.ready_line() {
                match Rack::from_bytes(line.bytes) {
                    Ok(rack) => answers.add(rack)?,
                    Err(_) => answers.add_untidy(line)?,
                }
            }
            // Whoever feeds the pipe may be waiting for these answers.
            answers.flush()?;
        }
    }
    for (number, typed) in (1..).zip(&arguments.racks) {
        // A dot is a blank, so the name of a file can be a good rack.
        if typed.as_encoded_bytes().contains(&b'.') && Path::new(typed).is_file() {
            let name = file_name(Path::new(typed));
            answers.out.complain(format_args!(
                "note: {name} is taken as a rack; to read the file, put < before it"
            ))?;
        }
        match parse(typed) {
            Ok(rack) => answers.add(rack)?,
            Err(error) => {
                answers.reject(format_args!("rack {number}"), typed.as_encoded_bytes(), error)?
            }
        }
    }
    answers.flush()?;
    Ok(Status::success_if(answers.all_good))
}

struct Answers {
    solver: Solver,
    rows: Rows,
    waiting: Vec<Rack>,
    out: Stream,
    all_good: bool,
}

impl Answers {
    #[inline]
    fn add(&mut self, rack: Rack) -> Result<()> {
        self.waiting.push(rack);
        if self.waiting.len() < BLOCK {
            return Ok(());
        }
        self.answer_waiting();
        self.out.flush_if_full()
    }

    /// A line that is not a bare rack: blank, a comment, padded, quoted, or bad.
    fn add_untidy(&mut self, line: Line<'_>) -> Result<()> {
        let place = format_args!("line {}", line.number);
        match line.whole() {
            Ok(row) if text::is_filler(row) => Ok(()),
            Ok(row) => match Rack::from_bytes(text::trim_padding(row)) {
                Ok(rack) => self.add(rack),
                Err(error) => self.reject(place, row, error),
            },
            Err(error) => self.reject(place, line.bytes, error),
        }
    }

    fn reject(&mut self, place: impl Display, typed: &[u8], cause: impl Display) -> Result<()> {
        self.answer_waiting();
        self.all_good = false;
        self.out.pending.extend(self.rows.invalid(&text::excerpt(typed), &cause.to_string()));
        self.out.complain(format_args!("{place}: {cause}"))
    }

    fn answer_waiting(&mut self) {
        let Self { solver, rows, waiting, out, .. } = self;
        solver.best_of_each(waiting, |rack, play| rows.write(&mut out.pending, rack, play));
        waiting.clear();
    }

    fn flush(&mut self) -> Result<()> {
        self.answer_waiting();
        self.out.flush()
    }
}
