//! Turns bytes into text in which every line ends in `\n`.
//!
//! `encoding_rs` follows a byte-order mark by itself. Dropping NULs serves for UTF-16 that has
//! none. A byte of an 8-bit code page becomes U+FFFD, which is part of no hand, rack or word.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use memchr::memchr3;

const CHUNK: usize = 64 << 10;

pub(super) struct Decoder<R> {
    reader: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    decoded: String,
    /// The last character that was not dropped, as it came.
    last: Option<char>,
    pub(super) bytes_read: usize,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(CHUNK, reader),
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: String::new(),
            last: None,
            bytes_read: 0,
        }
    }

    /// Appends whatever has arrived to `text`. Returns false once the input is used up.
    pub(super) fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        self.decoded.clear();
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, bytes.is_empty());
        self.reader.consume(read);
        self.bytes_read = self.bytes_read.saturating_add(read);

        if self.last.is_none() && is_binary(self.decoded.as_bytes()) {
            return Err(refusal("it is not plain text; save it as text or CSV".to_owned()));
        }
        self.append_tidied(text);
        if read == 0 {
            self.decoder = None;
            text.extend(self.last.filter(|last| !['\n', '\r'].contains(last)).map(|_| '\n'));
        }
        Ok(true)
    }

    /// A CR ends its line at once, with no wait to see whether an LF follows.
    fn append_tidied(&mut self, text: &mut String) {
        let first_of_mark = "\u{feff}".as_bytes()[0];
        let mut rest = &self.decoded[..];
        while let Some(next) = rest.chars().next() {
            let taken = match (self.last, next) {
                // Files that were joined together have byte-order marks in the middle.
                (_, '\0') | (None | Some('\n' | '\r'), '\u{feff}') => {
                    rest = &rest[next.len_utf8()..];
                    continue;
                }
                (_, '\r') => ("\n", 1),
                (Some('\r'), '\n') => ("", 1),
                _ => {
                    let plain = memchr3(b'\r', 0, first_of_mark, &rest.as_bytes()[1..]);
                    let length = plain.map_or(rest.len(), |length| length + 1);
                    (&rest[..length], length)
                }
            };
            text.push_str(taken.0);
            self.last = rest[..taken.1].chars().next_back();
            rest = &rest[taken.1..];
        }
    }
}

/// Whether the input opens with more than a stray control character. A NUL is none if it falls
/// on every other byte.
fn is_binary(opening: &[u8]) -> bool {
    let opening = &opening[..opening.len().min(4096)];
    let controls = opening.windows(3).filter(|bytes| {
        matches!(bytes, [_, 0, 0] | [1..=0xff, _, 0] | [_, _, 0x01..=0x08 | 0x0e..=0x1a | 0x1c..=0x1f])
    });
    controls.count() > (opening.len() / 64).max(1)
}

/// Opens a file, unless its size already shows it to be over `limit` bytes.
pub fn open(path: &Path, limit: usize) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 { Err(too_large(limit)) } else { Ok(file) }
}

/// Decodes all of `reader`, unless it is over `limit` bytes.
pub fn read_whole(reader: impl Read, limit: usize) -> io::Result<String> {
    let (mut decoder, mut text) = (Decoder::new(reader), String::new());
    while decoder.read_more(&mut text)? {
        if decoder.bytes_read > limit {
            return Err(too_large(limit));
        }
    }
    Ok(text)
}

pub fn too_large(limit: usize) -> io::Error {
    refusal(format!("it is over the limit of {} MiB", limit >> 20))
}

pub(super) fn refusal(reason: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, reason)
}
