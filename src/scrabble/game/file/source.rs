//! The bytes of a game's file, which keep their encoding and their line ends when lines are added
//! or removed.

use std::{io::Read, ops::Range};

use encoding_rs::WINDOWS_1252;

use super::is_of_record;
use crate::{scrabble::board::BoardError, text};

const MAX_SIZE: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct FileBytes(pub Vec<u8>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Units {
    Bytes,
    Utf16Little,
    Utf16Big,
}

impl FileBytes {
    pub fn read(reader: impl Read) -> Result<Self, BoardError> {
        let mut bytes = Vec::with_capacity(4096);
        reader.take(MAX_SIZE as u64 + 1).read_to_end(&mut bytes).map_err(BoardError::Unreadable)?;
        Ok(Self(bytes))
    }

    /// The text, in UTF-8 or UTF-16 as for any other file.
    pub fn text(&self) -> Result<String, BoardError> {
        text::read_whole(&self.0[..], MAX_SIZE).map_err(BoardError::Unreadable)
    }

    /// The text of a GCG record that is not all UTF-8, and so is in ISO 8859-1, the format's
    /// default. Each line is taken alone, since a line that was added by hand may be in UTF-8.
    pub fn latin_text(&self) -> Option<String> {
        if self.units() != Units::Bytes || str::from_utf8(&self.0).is_ok() {
            return None;
        }
        let decode = |line| match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        };
        let lines = self.0.split_inclusive(|byte| b"\r\n".contains(byte));
        let text = text::read_whole(String::from_iter(lines.map(decode)).as_bytes(), usize::MAX);
        text.ok().filter(|text| text.lines().any(is_of_record))
    }

    /// A copy of the file, with `lines` at its end.
    pub fn with_lines(&self, lines: &[String], is_record: bool) -> Self {
        self.with_lines_at(usize::MAX, lines, is_record)
    }

    /// A copy of the file, with `lines` before the line that has this `number`, or else at its end.
    pub fn with_lines_at(&self, number: usize, lines: &[String], is_record: bool) -> Self {
        let (spans, end) = (self.line_spans(), self.line_end());
        let place = spans.get(number - 1).map_or(self.0.len(), |(line, _)| line.start);
        let (before, after) = self.0.split_at(place);
        let lacks_end = after.is_empty()
            && !lines.is_empty()
            && spans.last().is_some_and(|(_, end)| end.is_empty());
        let mut text = if lacks_end { end.to_owned() } else { String::new() };
        text.extend(lines.iter().flat_map(|line| [line, end]));
        Self([before, &self.encode(&text, is_record), after].concat())
    }

    /// A copy of the file, with `lines` in place of the line that has this `number`.
    pub fn with_line_replaced(&self, number: usize, lines: &[String], is_record: bool) -> Self {
        self.with_lines_at(number, lines, is_record)
            .without_lines(|line| line == number + lines.len())
    }

    /// A copy of the file, without the lines whose numbers `is_removed` picks.
    pub fn without_lines(&self, is_removed: impl Fn(usize) -> bool) -> Self {
        let mut bytes = self.0[..self.mark_length()].to_vec();
        for (number, (line, end)) in (1..).zip(self.line_spans()) {
            if !is_removed(number) {
                bytes.extend(&self.0[line.start..end.end]);
            }
        }
        Self(bytes)
    }

    /// How the first line ends, and so how any line that is added does.
    fn line_end(&self) -> &'static str {
        match self.line_spans().first().map(|(_, end)| self.units_in(end.clone())).as_deref() {
            Some([0x0d, 0x0a]) => "\r\n",
            Some([0x0d]) => "\r",
            _ => "\n",
        }
    }

    fn encode(&self, text: &str, is_record: bool) -> Vec<u8> {
        match self.units() {
            Units::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Units::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Units::Bytes => match WINDOWS_1252.encode(text) {
                (latin, _, false) if is_record && self.is_latin() => latin.into_owned(),
                _ => text.into(),
            },
        }
    }

    /// Whether a record is in GCG's default encoding. One that is all ASCII is, unless it names
    /// another.
    fn is_latin(&self) -> bool {
        let names_encoding = memchr::memmem::find(&self.0, b"#character-encoding UTF").is_some();
        str::from_utf8(&self.0).is_err() || self.0.is_ascii() && !names_encoding
    }

    fn units(&self) -> Units {
        match self.0[..] {
            [0xff, 0xfe, ..] => Units::Utf16Little,
            [0xfe, 0xff, ..] => Units::Utf16Big,
            _ => Units::Bytes,
        }
    }

    fn mark_length(&self) -> usize {
        encoding_rs::Encoding::for_bom(&self.0).map_or(0, |(_, length)| length)
    }

    fn units_in(&self, span: Range<usize>) -> Vec<u16> {
        let (bytes, pairs) = (&self.0[span.clone()], self.0[span].as_chunks().0);
        match self.units() {
            Units::Bytes => bytes.iter().map(|&byte| byte.into()).collect(),
            Units::Utf16Little => pairs.iter().map(|&pair| u16::from_le_bytes(pair)).collect(),
            Units::Utf16Big => pairs.iter().map(|&pair| u16::from_be_bytes(pair)).collect(),
        }
    }

    /// Where each line is among the bytes, and where its line end is, which the last may lack.
    fn line_spans(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let (mut start, width) =
            (self.mark_length(), if self.units() == Units::Bytes { 1 } else { 2 });
        let units = self.units_in(start..self.0.len());
        let (mut spans, mut rest) = (Vec::new(), &units[..]);
        while !rest.is_empty() {
            let length = rest.iter().take_while(|unit| ![0x0a, 0x0d].contains(unit)).count();
            let end_length = match rest[length..] {
                [] => 0,
                [0x0d, 0x0a, ..] => 2,
                _ => 1,
            };
            let (end, next) = (start + width * length, start + width * (length + end_length));
            spans.push((start..end, end..next));
            (start, rest) = (next, &rest[length + end_length..]);
        }
        spans
    }
}
