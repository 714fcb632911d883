//! Turns bytes into text in which every line ends in `\n`.
//!
//! `encoding_rs` follows a byte-order mark by itself. UTF-16 with no mark becomes ASCII once its
//! NULs are dropped. A byte of an 8-bit code page becomes U+FFFD, which is part of no hand, rack
//! or word.

use std::{
    error::Error,
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use memchr::{memchr, memchr3, memmem};

use super::{find_near, printable};

const CHUNK: usize = 64 << 10;

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct Decoder<R> {
    reader: BufReader<R>,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    /// The chunk in hand.
    decoded: String,
    /// The last byte that was not dropped, with a CR still a CR.
    last: u8,
    controls: Controls,
    pub(super) bytes_read: usize,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(reader: R) -> Self {
        Self {
            reader: BufReader::with_capacity(CHUNK, reader),
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: String::new(),
            last: b'\n',
            controls: Controls::default(),
            bytes_read: 0,
        }
    }

    /// Appends whatever has arrived to `text`. Returns false once the input is used up.
    pub(super) fn read_more(&mut self, text: &mut String) -> io::Result<bool> {
        if self.controls.are_too_many(self.decoder.is_none()) {
            return Err(refusal("it is not plain text; save it as text or CSV".to_owned()));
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

        // The text before the point of refusal is still passed on, as it would be had it come alone.
        self.decoded.truncate(self.controls.count_in(&self.decoded));
        self.append_tidied(text);
        if is_last {
            self.decoder = None;
            if !matches!(self.last, b'\n' | b'\r') && !self.controls.are_too_many(true) {
                text.push('\n');
            }
        }
        Ok(true)
    }

    /// A CR ends its line at once, with no wait to see whether an LF follows.
    fn append_tidied(&mut self, text: &mut String) {
        let first_of_mark = BYTE_ORDER_MARK.as_bytes()[0];
        if self.last != b'\r' && memchr3(b'\r', 0, first_of_mark, self.decoded.as_bytes()).is_none()
        {
            self.last = self.decoded.bytes().last().unwrap_or(self.last);
            return text.push_str(&self.decoded);
        }
        if memchr(0, self.decoded.as_bytes()).is_some() {
            self.decoded.retain(|c| c != '\0');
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

/// The control characters at the start of the input, which tell a binary file from text.
#[derive(Default)]
struct Controls {
    /// How many characters have been looked at, and the last two of them.
    seen: usize,
    previous: [char; 2],
    count: usize,
}

impl Controls {
    /// Only this many characters are looked at.
    const OPENING: usize = 4096;

    /// Text may have a stray one, or one in every 64 characters of its opening.
    fn are_too_many(&self, has_ended: bool) -> bool {
        let opening = if has_ended { self.seen } else { Self::OPENING };
        self.count > (opening / 64).max(1)
    }

    /// Counts those in the next chunk, and returns how much of it comes before there are too many.
    fn count_in(&mut self, chunk: &str) -> usize {
        for (place, c) in chunk.char_indices().take(Self::OPENING - self.seen) {
            let is_control = match (self.previous, c) {
                _ if self.seen < 2 => false,
                // UTF-16 text has a NUL in every other byte, so those NULs do not count.
                ([two_back, one_back], '\0') => two_back != '\0' || one_back == '\0',
                _ => matches!(c, '\x01'..='\x08' | '\x0e'..='\x1a' | '\x1c'..='\x1f'),
            };
            self.seen += 1;
            self.previous = [self.previous[1], c];
            self.count += usize::from(is_control);
            if self.are_too_many(false) {
                return place;
            }
        }
        chunk.len()
    }
}

/// Opens a file, unless its size already shows it to be over `limit` bytes.
pub fn open(path: &Path, limit: usize) -> io::Result<File> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 { Err(too_large(limit)) } else { Ok(file) }
}

/// The same error, of the same kind, with the name of the file before its text.
pub fn naming_file(path: &Path, cause: io::Error) -> io::Error {
    io::Error::new(
        cause.kind(),
        FileError { name: printable(path.as_os_str().as_encoded_bytes()), cause },
    )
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
