//! Numbered lines, from a stream in constant memory or from text already read.

use std::io::{self, Read};

use memchr::{memchr_iter, memrchr};

use super::{
    decode::{Decoder, refusal},
    excerpt,
};

pub const MAX_LINE: usize = 64 << 10;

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
    pub const fn whole(self) -> Result<&'a str, &'static str> {
        match self.text.len() {
            ..=MAX_LINE => Ok(self.text),
            _ => Err("the line is too long: the limit is 64 KiB"),
        }
    }

    /// Where the line is and what it says, for a message.
    pub fn cite(self) -> String {
        format!("line {}: \"{}\"", self.number, excerpt(self.text))
    }
}

/// The lines of text that has been decoded, numbered from `first`.
#[inline]
pub fn split_lines(text: &str, first: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = text;
    (first..).map_while(move |number| {
        let (text, after) = rest.split_at(line_length(rest)?);
        rest = &after[1..];
        Some(Line { number, text })
    })
}

/// Lines are so short that letting `memchr` choose its routine makes racks take a third longer.
#[inline(always)]
fn line_length(text: &str) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if let Some(finder) = memchr::arch::x86_64::sse2::memchr::One::new(b'\n') {
        return finder.find(text.as_bytes());
    }
    memchr::memchr(b'\n', text.as_bytes())
}

/// A stream of lines.
pub struct Lines<R> {
    decoder: Decoder<R>,
    text: String,
    /// How many bytes of `text`, and how many lines in all, have been handed out.
    used: usize,
    count: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { decoder: Decoder::new(reader), text: String::new(), used: 0, count: 0 }
    }

    /// Waits for one line, and returns all that have arrived. `None` at the end of the input.
    pub fn ready(&mut self) -> io::Result<Option<impl Iterator<Item = Line<'_>> + Clone>> {
        self.text.drain(..std::mem::take(&mut self.used));
        let (first, start) = (self.count + 1, self.decoder.bytes_read);
        while self.used == 0 {
            // A little too much is kept, so that `Line::whole` can tell.
            self.text.truncate(self.text.ceil_char_boundary(MAX_LINE + 1));
            if self.decoder.bytes_read - start > MAX_DISCARDED {
                let reason = format!("line {first} is over 64 KiB and shows no sign of ending");
                return Err(refusal(reason));
            }
            if !self.decoder.read_more(&mut self.text)? {
                return Ok(None);
            }
            self.used = memrchr(b'\n', self.text.as_bytes()).map_or(0, |end| end + 1);
        }
        self.count += memchr_iter(b'\n', self.text.as_bytes()).count();
        Ok(Some(split_lines(&self.text[..self.used], first)))
    }
}
