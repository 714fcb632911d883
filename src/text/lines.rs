//! Numbered lines, from a stream in constant memory or from text already read.

use std::{
    io::{self, Read},
    num::NonZeroU64,
};

use memchr::{memchr, memrchr};

use super::{Refusal, decode::Decoder};

const MAX_LINE: usize = 64 << 10;

/// How much of an overlong line is passed over in the hope of another line after it.
const MAX_DISCARDED: usize = 64 << 20;

/// A line without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: u64,
    /// Only the start is sure to be here if the line is too long.
    pub bytes: &'a [u8],
}

/// A streamed line is past the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the line is too long: the limit is 64 KiB")]
pub struct LineTooLong;

impl<'a> Line<'a> {
    /// The bytes, if they are the whole line.
    #[inline]
    pub fn whole(self) -> Result<&'a [u8], LineTooLong> {
        if self.bytes.len() > MAX_LINE { Err(LineTooLong) } else { Ok(self.bytes) }
    }
}

/// The lines of text that [`read_whole`](super::read_whole) has decoded.
pub fn split_lines(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text;
    (1..).map_while(move |number| {
        let (bytes, after) = rest.split_at(find_line_end(rest)?);
        rest = &after[1..];
        Some(Line { number, bytes })
    })
}

/// A stream of lines that never waits for more than the line it is asked for.
pub struct Lines<R> {
    decoder: Decoder<R>,
    text: Vec<u8>,
    /// `text[next..complete]` holds the whole lines that have yet to be handed out.
    next: usize,
    complete: usize,
    number: u64,
}

impl<R: Read> Lines<R> {
    /// Nothing is read until a line is asked for.
    pub fn new(reader: R) -> Self {
        Self { decoder: Decoder::new(reader), text: Vec::new(), next: 0, complete: 0, number: 0 }
    }

    /// The next line, waiting for it if need be.
    pub fn next_line(&mut self) -> io::Result<Option<Line<'_>>> {
        self.wait()?;
        Ok(self.ready_line())
    }

    /// The next line, if it has already arrived.
    #[inline]
    pub fn ready_line(&mut self) -> Option<Line<'_>> {
        let ready = &self.text[self.next..self.complete];
        // A stream tends to repeat one length, so here a branch on it is well predicted.
        let length = ready
            .first_chunk()
            .and_then(|&start| line_end_in(start))
            .or_else(|| find_line_end(ready))?;
        self.next += length + 1;
        self.number += 1;
        Some(Line { number: self.number, bytes: &ready[..length] })
    }

    /// Waits until a line is ready. Returns false at the end of the input.
    pub fn wait(&mut self) -> io::Result<bool> {
        if self.next < self.complete {
            return Ok(true);
        }
        self.text.drain(..self.complete);
        (self.next, self.complete) = (0, 0);
        let mut discarded = 0;
        loop {
            let searched = self.text.len();
            if !self.decoder.read_more(&mut self.text)? {
                return Ok(false);
            }
            if let Some(end) = memrchr(b'\n', &self.text[searched..]) {
                self.complete = searched + end + 1;
                return Ok(true);
            }
            // One byte too many is kept, so that `Line::whole` can tell.
            discarded += self.text.len().saturating_sub(MAX_LINE + 1);
            self.text.truncate(MAX_LINE + 1);
            if discarded > MAX_DISCARDED {
                return Err(Refusal::EndlessLine(self.number + 1).into());
            }
        }
    }
}

/// Hands, racks and words are so short that calling `memchr` costs more than testing 16 bytes here.
#[inline]
fn find_line_end(text: &[u8]) -> Option<usize> {
    if let ([low, high, ..], _) = text.as_chunks() {
        let found = u128::from(line_ends(*low)) | u128::from(line_ends(*high)) << 64;
        if found != 0 {
            return Some(found.trailing_zeros() as usize / 8);
        }
    }
    memchr(b'\n', text)
}

#[inline]
fn line_end_in(bytes: [u8; 8]) -> Option<usize> {
    NonZeroU64::new(line_ends(bytes)).map(|found| found.trailing_zeros() as usize / 8)
}

/// The lowest bit set, if any is, lies in the first byte that is a line end.
#[inline]
const fn line_ends(bytes: [u8; 8]) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    let zeroed = u64::from_le_bytes(bytes) ^ (ONES * b'\n' as u64);
    zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7)
}
