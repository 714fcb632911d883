//! `scrabble` with no arguments: the dialogue of the original program.

use std::{
    fmt::Display,
    io::{self, StdinLock},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};

use crate::{
    cli::{
        self, Status,
        input::cannot_read,
        output,
        scrabble::{dictionary, rows::Rows},
    },
    scrabble::{Method, Rack, Solver, WordList},
    text::{self, Lines},
};

type Keyboard = Lines<StdinLock<'static>>;

pub fn run() -> Result<Status> {
    let mut keyboard = Lines::new(io::stdin().lock());
    output::send(b"Enter the name of the dictionary file.\n")?;
    let solver = match read_dictionary(&mut keyboard) {
        Ok(list) => Solver::new(list, Method::Auto),
        Err(error) => {
            output::print(b"Sorry, that is an invalid file.\n")?;
            cli::complain(format_args!("{error:#}"));
            return Ok(Status::Failure);
        }
    };
    let question = "How many tile configurations do you have?";
    let Some(count) = ask(&mut keyboard, question, parse_count)? else {
        return Ok(ended_before("the number of racks"));
    };
    for number in 1..=count {
        let question = format!("What is tile configuration {number}?");
        let Some(rack) = ask(&mut keyboard, &question, Rack::from_bytes)? else {
            return Ok(ended_before(format_args!("rack {number} of {count}")));
        };
        let mut sentence = Vec::new();
        Rows::default().write(&mut sentence, &rack, solver.best(&rack));
        output::send(&sentence)?;
    }
    Ok(Status::Success)
}

fn read_dictionary(keyboard: &mut Keyboard) -> Result<WordList> {
    let line = keyboard.next_line().with_context(|| cannot_read("standard input"))?;
    let name = String::from_utf8_lossy(line.map_or(Ok(&[][..]), |line| line.whole())?);
    if name.trim().is_empty() {
        bail!("the file name is empty");
    }
    dictionary::open(Path::new(name.trim()), None)
}

/// Asks until there is a good reply, or no more input.
fn ask<T, E: Display>(
    keyboard: &mut Keyboard,
    question: &str,
    parse: impl Fn(&[u8]) -> Result<T, E>,
) -> Result<Option<T>> {
    loop {
        output::send(format!("{question}\n").as_bytes())?;
        let Some(line) = keyboard.next_line().with_context(|| cannot_read("standard input"))?
        else {
            return Ok(None);
        };
        match line.whole().map(|reply| parse(reply.trim_ascii())) {
            Ok(Ok(reply)) => return Ok(Some(reply)),
            Ok(Err(error)) => cli::complain(error),
            Err(error) => cli::complain(error),
        }
    }
}

fn parse_count(reply: &[u8]) -> Result<u64> {
    let count = String::from_utf8_lossy(reply).parse();
    count.map_err(|_| anyhow!("\"{}\" is not a count: type a whole number", text::excerpt(reply)))
}

fn ended_before(what: impl Display) -> Status {
    cli::complain(format_args!("the input ended before {what}"));
    Status::Failure
}
