//! `scrabble best`: the best word of each rack.

use std::{ffi::OsString, path::Path};

use anyhow::Result;

use super::{dictionary::Dictionary, rows::Rows};
use crate::{
    cli::{
        Status,
        input::{Input, file_name},
        sheet::Notation,
        stream::{Answerer, Stream},
    },
    scrabble::{Method, Rack, Solver},
    text,
};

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
    let solver = Solver::new(arguments.dictionary.load(only_rack.as_ref())?, method);
    let mut answers = Stream::new(Best { solver, rows: arguments.rows });
    if arguments.racks.is_empty() {
        return answers.answer_file(Input::stdin());
    }
    for (number, typed) in (1..).zip(&arguments.racks) {
        // A dot is a blank, so the name of a file can be a good rack.
        if typed.as_encoded_bytes().contains(&b'.') && Path::new(typed).is_file() {
            let name = file_name(Path::new(typed));
            answers.complain(format_args!(
                "note: {name} is taken as a rack; to read the file, put < before it"
            ))?;
        }
        match parse(typed) {
            Ok(rack) => answers.add(rack)?,
            Err(error) => answers.reject(
                format_args!("rack {number}"),
                typed.as_encoded_bytes(),
                &error.to_string(),
            )?,
        }
    }
    answers.finish()
}

struct Best {
    solver: Solver,
    rows: Rows,
}

impl Notation for Best {
    type Item = Rack;

    const NOUN: &str = "rack";

    #[inline]
    fn plain(&self, row: &str) -> Option<Rack> {
        Rack::from_bytes(row.as_bytes()).ok()
    }

    fn parse(&self, row: &str, _title: &str) -> Result<Rack, String> {
        text::trim_padding(row).parse::<Rack>().map_err(|error| error.to_string())
    }
}

impl Answerer for Best {
    fn header(&self) -> Vec<u8> {
        self.rows.header()
    }

    fn answer(&mut self, racks: &[Rack], out: &mut Vec<u8>) -> bool {
        self.solver.best_of_each(racks, |rack, play| self.rows.write(out, rack, play));
        true
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.rows.invalid(typed, cause)
    }
}
