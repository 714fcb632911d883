//! `scrabble` with no arguments: the dialogue of the original program.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, StdinLock},
    path::Path,
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::shared::{dictionary, sentence};
use crate::{
    cli::{
        self, Status,
        input::{cannot_read, file_name},
        output,
    },
    scrabble::{Method, Rack, RackError, Solver, WordList},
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
    let Some(count) = keyboard.ask(ASK_COUNT, |reply, _| parse_count(reply))? else {
        return Ok(ended_before("the number of racks"));
    };
    // How many of the racks to come are single tiles that a note has covered.
    let mut noted_racks = 0;
    for number in 1..=count {
        let racks_left = count - number + 1;
        let read_rack = |reply: &str, rest: &mut String| {
            if noted_racks == 0 {
                noted_racks = check_spaced_tiles(reply, rest, racks_left)?;
            }
            noted_racks = noted_racks.saturating_sub(1);
            parse_rack(reply)
        };
        let Some(rack) = keyboard.ask(&ask_rack(number), read_rack)? else {
            return Ok(ended_before(format_args!("rack {number} of {count}")));
        };
        output::send(sentence::answer(solver.best(&rack)).as_bytes())?;
    }
    Ok(Status::Success)
}

/// A line such as `G I N K R B A` may be several racks of one tile, or one rack typed with spaces.
/// If that many racks are still to come, this says that it is read so, and returns their number.
/// If not, the whole line is refused. Any other line gives 0.
fn check_spaced_tiles(reply: &str, rest_of_line: &mut String, racks_left: u64) -> Result<u64> {
    let is_one_tile = |word: &str| word.parse::<Rack>().is_ok_and(|rack| rack.len() == 1);
    if !is_one_tile(reply)
        || !rest_of_line.split_whitespace().take(Rack::MAX_TILES).all(is_one_tile)
    {
        return Ok(0);
    }
    let count = 1 + rest_of_line.split_whitespace().count() as u64;
    if count == 1 {
        return Ok(0);
    }
    if count > racks_left {
        let line = text::excerpt(format!("{reply} {}", std::mem::take(rest_of_line)));
        bail!("\"{line}\" is not a rack: type its tiles with no spaces between them");
    }
    cli::complain(format_args!("note: read {count} racks; for one, leave out the spaces"));
    Ok(count)
}

fn parse_rack(reply: &str) -> Result<Rack> {
    reply.parse().map_err(|error| match error {
        RackError::NotATile(letter) if letter.is_alphabetic() => {
            anyhow!("{error}; for another language, use `scrabble best --tiles`")
        }
        _ => anyhow!(error),
    })
}

/// The name is the whole first line if there is such a file, and otherwise its first word.
fn read_dictionary(keyboard: &mut Keyboard) -> Result<WordList> {
    let line = keyboard.line()?.unwrap_or(Ok(String::new())).map_err(|error| anyhow!(error))?;
    let (whole, (first, rest)) = (line.trim(), split_first_word(&line));
    ensure!(!whole.is_empty(), "the file name is empty");
    let name = if !Path::new(whole).exists() && Path::new(first).exists() {
        keyboard.unread.push_front(Ok(rest.to_owned()));
        first
    } else {
        whole
    };
    let shown = file_name(Path::new(name));
    dictionary::with_notes(WordList::open(name), &shown)
}

fn split_first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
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

    /// Asks until there is a good reply, or no more input. Any white space ends a reply. `parse` is
    /// also given the rest of the line, and what it leaves of that is read next.
    fn ask<T>(
        &mut self,
        question: &str,
        mut parse: impl FnMut(&str, &mut String) -> Result<T>,
    ) -> Result<Option<T>> {
        output::send(question.as_bytes())?;
        while let Some(line) = self.line()? {
            match line.as_deref().map(split_first_word) {
                Ok(("", _)) => continue,
                Ok((reply, rest)) => {
                    let mut rest = rest.to_owned();
                    let parsed = parse(reply, &mut rest);
                    self.unread.push_front(Ok(rest));
                    match parsed {
                        Ok(value) => return Ok(Some(value)),
                        Err(error) => cli::complain(error),
                    }
                }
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
