//! Replies to a prompt, read a line at a time from standard input with no line editor.

use std::{
    collections::VecDeque,
    io::{self, Stdin},
};

use anyhow::{Context, Result};

use super::input::cannot_read;
use crate::text::{LineTooLong, Lines};

pub struct Replies {
    input: Lines<Stdin>,
    /// The lines that have arrived and are not yet used.
    unread: VecDeque<Result<String, LineTooLong>>,
}

impl Replies {
    pub fn from_stdin() -> Self {
        Self { input: Lines::new(io::stdin()), unread: VecDeque::new() }
    }

    /// Waits for the next line. Returns `None` at the end of the input.
    pub fn next_line(&mut self) -> Result<Option<Result<String, LineTooLong>>> {
        if self.unread.is_empty() {
            let ready = self.input.ready().with_context(|| cannot_read("standard input"))?;
            let lines = ready.into_iter().flatten();
            self.unread.extend(lines.map(|line| line.whole().map(String::from)));
        }
        Ok(self.unread.pop_front())
    }

    /// Makes `line` the next one that is read.
    pub fn put_back(&mut self, line: &str) {
        self.unread.push_front(Ok(line.to_owned()));
    }
}
