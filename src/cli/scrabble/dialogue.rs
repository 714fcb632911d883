//! `scrabble` with no arguments: the dialogue of the original program.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, StdinLock},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail};

use super::{dictionary, rows::Rows};
use crate::{
    cli::{
        self, Status,
        input::{cannot_read, file_name},
        output,
    },
    scrabble::{Method, Rack, Solver, WordList},
    text::{self, Lines},
};

pub const ASK_FILE: &str = "Enter the name of the dictionary file.\n";
pub const BAD_FILE: &str = "Sorry, that is an invalid file.\n";
pub const ASK_COUNT: &str = "How many tile configurations do you have?\n";

pub fn ask_rack(number: impl Display) -> String {
    format!("What is tile configuration {number}?\n")
}

pub fn run() -> Result<Status> {
    let mut keyboard = Keyboard { input: Lines::new(io::stdin().lock()), unread: VecDeque::new() };
    output::send(ASK_FILE.as_bytes())?;
    let solver = match read_dictionary(&mut keyboard) {
        Ok(list) => Solver::new(list, Method::Auto),
        Err(error) => {
            output::print(BAD_FILE.as_bytes())?;
            cli::complain(format_args!("{error:#}"));
            return Ok(Status::Failure);
        }
    };
    let Some(count) = keyboard.ask(ASK_COUNT, parse_count)? else {
        return Ok(ended_before("the number of racks"));
    };
    for number in 1..=count {
        let Some(rack) = keyboard.ask(&ask_rack(number), str::parse::<Rack>)? else {
            return Ok(ended_before(format_args!("rack {number} of {count}")));
        };
        let mut sentence = Vec::new();
        Rows::default().write(&mut sentence, &rack, solver.best(&rack));
        output::send(&sentence)?;
    }
    Ok(Status::Success)
}

/// The name is the whole first line if there is such a file, and otherwise its first word.
fn read_dictionary(keyboard: &mut Keyboard) -> Result<WordList> {
    let line = keyboard.line()?.unwrap_or(Ok(String::new())).map_err(|error| anyhow!(error))?;
    let name = match line.trim() {
        "" => bail!("the file name is empty"),
        whole if Path::new(whole).exists() => whole,
        whole => {
            keyboard.first_word(whole).filter(|word| Path::new(word).exists()).unwrap_or(whole)
        }
    };
    let shown = file_name(Path::new(name));
    dictionary::with_notes(WordList::open(name), &shown)
}

/// A line, or why it cannot be used.
type Reply = Result<String, &'static str>;

struct Keyboard {
    input: Lines<StdinLock<'static>>,
    unread: VecDeque<Reply>,
}

impl Keyboard {
    fn line(&mut self) -> Result<Option<Reply>> {
        if self.unread.is_empty() {
            let ready = self.input.ready().with_context(|| cannot_read("standard input"))?;
            self.unread
                .extend(ready.into_iter().flatten().map(|line| line.whole().map(Into::into)));
        }
        Ok(self.unread.pop_front())
    }

    /// The rest of the line is kept for the next question.
    fn first_word<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let mut words = line.split_whitespace();
        let first = words.next();
        words.rev().for_each(|word| self.unread.push_front(Ok(word.to_owned())));
        first
    }

    /// Asks until there is a good reply, or no more input. Any white space ends a reply.
    fn ask<T, E: Display>(
        &mut self,
        question: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        output::send(question.as_bytes())?;
        while let Some(line) = self.line()? {
            match line.as_deref().map(|line| self.first_word(line).map(&parse)) {
                Ok(None) => continue,
                Ok(Some(Ok(reply))) => return Ok(Some(reply)),
                Ok(Some(Err(error))) => cli::complain(error),
                Err(error) => cli::complain(error),
            }
            output::send(question.as_bytes())?;
        }
        Ok(None)
    }
}

fn parse_count(reply: &str) -> Result<u64> {
    let fault = |_| anyhow!("\"{}\" is not a count: type a whole number", text::excerpt(reply));
    reply.parse().map_err(fault)
}

fn ended_before(what: impl Display) -> Status {
    cli::complain(format_args!("the input ended before {what}"));
    Status::Failure
}
