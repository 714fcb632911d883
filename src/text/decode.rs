//! Turns bytes into UTF-8 with no byte-order mark, in which every line ends in `\n`.
//!
//! Bytes of an 8-bit code page pass through as they are: every valid hand, rack and word is
//! ASCII, so they can only ever be part of something that is skipped or reported.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use memchr::memchr;

use super::{Refusal, too_large};

const CHUNK: usize = 64 << 10;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a workbook, document or zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Office file"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF", "a PDF file"),
    (b"{\\rtf", "rich text"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"\0\0\xfe\xff", "UTF-32"),
];

/// Enough bytes to tell any signature or encoding.
const SNIFF: usize = 5;

pub(super) struct Decoder<R> {
    reader: R,
    chunk: Vec<u8>,
    utf16: Option<encoding_rs::Decoder>,
    bytes_read: usize,
    /// The last byte decoded, before line ends were rewritten.
    last: u8,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader,
            chunk: vec![0; CHUNK],
            utf16: None,
            bytes_read: 0,
            last: b'\n',
            ended: false,
        }
    }

    /// Appends whatever has arrived to `text`. Returns false once the input is used up.
    pub(super) fn read_more(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let (bom, end) = if self.bytes_read == 0 { self.read_head()? } else { (0, self.read(0)?) };
        let (bytes, start) = (&self.chunk[bom..end], text.len());
        match &mut self.utf16 {
            None => text.extend_from_slice(bytes),
            Some(decoder) => {
                text.resize(start + decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0), 0);
                let (_, _, written, _) =
                    decoder.decode_to_utf8(bytes, &mut text[start..], self.ended);
                text.truncate(start + written);
            }
        }
        self.unify_line_ends(text, start);
        if self.ended && !matches!(self.last, b'\n' | b'\r') {
            text.push(b'\n');
        }
        Ok(true)
    }

    /// Reads into the chunk from `filled` on, and returns how full it then is.
    fn read(&mut self, filled: usize) -> io::Result<usize> {
        loop {
            match self.reader.read(&mut self.chunk[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let count = result?;
                    self.ended = count == 0;
                    self.bytes_read = self.bytes_read.saturating_add(count);
                    return Ok(filled + count);
                }
            }
        }
    }

    /// Settles the encoding. Returns the length of the byte-order mark and of all that was read.
    fn read_head(&mut self) -> io::Result<(usize, usize)> {
        let mut filled = 0;
        // A short first line may be all that comes until it has been answered.
        while filled < SNIFF && !self.ended && !self.chunk[..filled].contains(&b'\n') {
            filled = self.read(filled)?;
        }
        let head = &self.chunk[..filled];
        if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| head.starts_with(start)) {
            return Err(Refusal::NotText(kind).into());
        }
        let (encoding, bom) = Encoding::for_bom(head).unwrap_or(match head {
            [b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => (UTF_16LE, 0),
            [0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => (UTF_16BE, 0),
            _ => (UTF_8, 0),
        });
        if encoding != UTF_8 {
            self.utf16 = Some(encoding.new_decoder_without_bom_handling());
        } else if head.iter().take_while(|byte| !b"\r\n".contains(byte)).any(|&byte| byte == 0) {
            return Err(Refusal::NotText("binary data").into());
        }
        Ok((bom, filled))
    }

    /// Rewrites CR and CRLF in `text[start..]`. A CR ends its line at once, without a look ahead.
    fn unify_line_ends(&mut self, text: &mut Vec<u8>, start: usize) {
        if self.last != b'\r' && memchr(b'\r', &text[start..]).is_none() {
            self.last = text[start..].last().copied().unwrap_or(self.last);
            return;
        }
        let mut kept = start;
        for place in start..text.len() {
            let byte = text[place];
            text[kept] = if byte == b'\r' { b'\n' } else { byte };
            kept += usize::from(!(byte == b'\n' && self.last == b'\r'));
            self.last = byte;
        }
        text.truncate(kept);
    }
}

/// Decodes all of `reader`, refusing binary data and anything over `limit` bytes.
pub fn read_whole(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut decoder = Decoder::new(reader);
    let mut text = Vec::new();
    let mut checked = 0;
    while decoder.read_more(&mut text)? {
        if decoder.bytes_read > limit {
            return Err(too_large(limit));
        }
        if memchr(0, &text[checked..]).is_some() {
            return Err(Refusal::NotText("binary data").into());
        }
        checked = text.len();
    }
    Ok(text)
}
