//! Turns bytes into text in which every line ends in `\n`.
//!
//! `encoding_rs` follows a byte-order mark by itself. A byte of an 8-bit code page becomes U+FFFD,
//! which is part of no hand, rack or word. A NUL means that the input is not plain text.

use std::{
    error::Error,
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use memchr::{memchr, memchr2, memmem};

use super::{find_near, shown};

const CHUNK: usize = 64 << 10;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct Decoder<R> {
    reader: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    /// The text of the chunk that was read last.
    decoded: String,
    /// The last byte of the text so far, as it was before a CR became an LF.
    last: u8,
    has_met_nul: bool,
    pub(super) bytes_read: usize,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(CHUNK, reader),
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: String::new(),
            last: b'\n',
            has_met_nul: false,
            bytes_read: 0,
        }
    }

    /// Appends whatever has arrived to `text`. Returns false once the input is used up.
    pub(super) fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        if self.has_met_nul {
            return Err(refusal(
                "it is not plain text; save it as text or CSV, in UTF-8".to_owned(),
            ));
        }
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = match self.reader.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            bytes => bytes?,
        };
        let is_last = bytes.is_empty();
        self.decoded.clear();
        self.decoded.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.decoded, is_last);
        self.reader.consume(read);
        self.bytes_read = self.bytes_read.saturating_add(read);

        // The lines before a NUL are still passed on, as they would be had they come alone.
        if let Some(nul) = memchr(0, self.decoded.as_bytes()) {
            self.decoded.truncate(nul);
            self.has_met_nul = true;
        }
        self.append_tidied(text);
        if is_last {
            self.decoder = None;
            if !matches!(self.last, b'\n' | b'\r') && !self.has_met_nul {
                text.push('\n');
            }
        }
        Ok(true)
    }

    /// Appends the decoded chunk, with LF for every line end and no byte-order marks. A CR ends its
    /// line at once, with no wait to see whether an LF follows.
    fn append_tidied(&mut self, text: &mut String) {
        let first_of_mark = BYTE_ORDER_MARK.as_bytes()[0];
        if self.last != b'\r' && memchr2(b'\r', first_of_mark, self.decoded.as_bytes()).is_none() {
            self.last = self.decoded.bytes().last().unwrap_or(self.last);
            return text.push_str(&self.decoded);
        }
        // Files that were joined together have byte-order marks at the start of later lines.
        let mut start = 0;
        for mark in memmem::find_iter(self.decoded.as_bytes(), BYTE_ORDER_MARK) {
            append_with_lf(text, &self.decoded[start..mark], &mut self.last);
            let is_at_line_start = matches!(self.last, b'\n' | b'\r');
            start = if is_at_line_start { mark + BYTE_ORDER_MARK.len() } else { mark };
        }
        append_with_lf(text, &self.decoded[start..], &mut self.last);
    }
}

/// Appends `piece` with LF for each CR and each CRLF. `last` is the byte before the piece, and
/// becomes its last.
fn append_with_lf(text: &mut String, piece: &str, last: &mut u8) {
    let mut rest = if *last == b'\r' { piece.strip_prefix('\n').unwrap_or(piece) } else { piece };
    while let Some(end) = find_near(b'\r', rest.as_bytes()) {
        text.push_str(&rest[..end]);
        text.push('\n');
        rest = &rest[end + 1..];
        rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
    text.push_str(rest);
    *last = piece.bytes().last().unwrap_or(*last);
}

/// Opens a file, unless its size already shows it to be over `limit` bytes.
pub fn open(path: &Path, limit: usize) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 { Err(too_large(limit)) } else { Ok(file) }
}

/// The same error, of the same kind, with the name of the file before its text.
pub fn naming_file(path: &Path, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), FileError { name: shown(path), cause })
}

/// Why a file cannot be read. It is what an error from [`naming_file`] holds.
#[derive(Debug)]
pub struct FileError {
    name: String,
    pub cause: io::Error,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.cause)
    }
}

impl Error for FileError {}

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
