//! Numbered lines, from a stream in constant memory or from text already read.

use std::{
    error::Error,
    fmt,
    io::{self, Read},
};

use memchr::{memchr_iter, memrchr};

use super::{
    decode::{Decoder, refusal},
    excerpt, find_near,
};

pub const MAX_LINE: usize = 64 << 10;

/// A streamed line is over [`MAX_LINE`]. The lines after it can still be read.
#[derive(Clone, Copy, Debug)]
pub struct LineTooLong;

impl fmt::Display for LineTooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the line is too long: the limit is 64 KiB")
    }
}

impl Error for LineTooLong {}

/// How much of an overlong line is passed over in the hope of another line after it.
const MAX_DISCARDED: usize = 64 << 20;

/// A line without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Only the start is sure to be here if a streamed line is too long.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The text, if it is within the limit of a streamed line.
    pub const fn whole(self) -> Result<&'a str, LineTooLong> {
        if self.text.len() <= MAX_LINE { Ok(self.text) } else { Err(LineTooLong) }
    }

    /// The first 4 KiB of the line. That is enough to judge it by, even if it holds a whole list.
    pub fn start(self) -> Self {
        Self { text: &self.text[..self.text.floor_char_boundary(4096)], ..self }
    }

    /// Where the line is and what it says, for a message.
    pub fn cite(self) -> String {
        format!("line {}: \"{}\"", self.number, excerpt(self.text))
    }
}

/// The answer depends on lines that have yet to arrive.
#[derive(Debug)]
pub struct Incomplete;

/// A place among the lines that have arrived. To look ahead, read from a clone.
#[derive(Clone)]
pub struct Cursor<'a> {
    /// Whole lines, each ending in `\n`.
    text: &'a str,
    /// The end of `text` that is still to be taken.
    rest: &'a str,
    number: usize,
    more_may_come: bool,
}

impl<'a> Cursor<'a> {
    /// The start of text that `read_whole` has decoded.
    pub const fn new(text: &'a str) -> Self {
        Self { text, rest: text, number: 1, more_may_come: false }
    }

    /// The next line, or `None` at the end of the input.
    pub fn next_or_wait(&mut self) -> Result<Option<Line<'a>>, Incomplete> {
        if self.rest.is_empty() && self.more_may_come { Err(Incomplete) } else { Ok(self.next()) }
    }

    /// Takes lines for as long as `accept` returns true. The line that it refuses is left.
    #[inline(always)]
    pub fn take_while_true(&mut self, mut accept: impl FnMut(&'a str) -> bool) {
        // Local copies of the fields stay in registers, which is faster.
        let (mut rest, mut number) = (self.rest, self.number);
        while let Some(length) = find_near(b'\n', rest.as_bytes())
            && accept(&rest[..length])
        {
            rest = &rest[length + 1..];
            number += 1;
        }
        (self.rest, self.number) = (rest, number);
    }

    /// The text of the lines that are still to be taken.
    pub const fn rest(&self) -> &'a str {
        self.rest
    }

    /// Gives up the lines from this byte of [`rest`](Self::rest) on, and returns them.
    pub fn split_off(&mut self, start: usize) -> Self {
        let (kept, later) = self.rest.split_at(start);
        (self.text, self.rest) = (kept, kept);
        let number = self.number + memchr_iter(b'\n', kept.as_bytes()).count();
        Self { text: later, rest: later, number, ..*self }
    }

    /// The line `first`, which this cursor gave, joined with all that it has given since.
    pub fn lines_since(&self, first: Line<'a>) -> Line<'a> {
        let start = first.text.as_ptr().addr() - self.text.as_ptr().addr();
        Line { text: &self.text[start..self.text.len() - self.rest.len() - 1], ..first }
    }
}

impl<'a> Iterator for Cursor<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        let (text, after) = self.rest.split_at(find_near(b'\n', self.rest.as_bytes())?);
        let line = Line { number: self.number, text };
        self.rest = &after[1..];
        self.number += 1;
        Some(line)
    }
}

/// A stream of lines.
pub struct Lines<R> {
    decoder: Decoder<R>,
    /// Lines that have been taken, then lines that have not, and then the start of one more.
    text: String,
    /// Where in `text` the lines that have been taken end.
    taken: usize,
    /// Where in `text` the last whole line ends.
    complete: usize,
    next_number: usize,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        let decoder = Decoder::new(reader);
        Self {
            decoder,
            text: String::new(),
            taken: 0,
            complete: 0,
            next_number: 1,
            has_ended: false,
        }
    }

    /// Waits for another line, or for the end of the input. Returns false if that had already come.
    pub fn wait(&mut self) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.text.drain(..self.taken);
        self.complete -= std::mem::take(&mut self.taken);
        let bytes_before = self.decoder.bytes_read;
        loop {
            // A little too much of an overlong line is kept, so that `Line::whole` can tell.
            self.text.truncate(self.text.ceil_char_boundary(self.complete + MAX_LINE + 1));
            if self.decoder.bytes_read - bytes_before > MAX_DISCARDED {
                let number = self.next_number + memchr_iter(b'\n', self.text.as_bytes()).count();
                let reason = format!("line {number} is over 64 KiB and shows no sign of ending");
                return Err(refusal(reason));
            }
            let searched = self.text.len();
            self.has_ended = !self.decoder.read_more(&mut self.text)?;
            if let Some(end) = memrchr(b'\n', &self.text.as_bytes()[searched..]) {
                self.complete = searched + end + 1;
                return Ok(true);
            } else if self.has_ended {
                return Ok(true);
            }
        }
    }

    /// Gives `take` the lines that have arrived. Those that it leaves come again after `wait`.
    pub fn take<'a, T>(&'a mut self, take: impl FnOnce(&mut Cursor<'a>) -> T) -> T {
        let rest = &self.text[self.taken..self.complete];
        let mut cursor =
            Cursor { text: rest, rest, number: self.next_number, more_may_come: !self.has_ended };
        let result = take(&mut cursor);
        self.taken = self.complete - cursor.rest.len();
        self.next_number = cursor.number;
        result
    }

    /// Waits for one line, and takes all that have arrived. `None` at the end of the input.
    pub fn ready(&mut self) -> io::Result<Option<impl Iterator<Item = Line<'_>>>> {
        self.wait()?;
        let lines: Vec<_> = self.take(|cursor| cursor.collect());
        Ok(if lines.is_empty() { None } else { Some(lines.into_iter()) })
    }
}
