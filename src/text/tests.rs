use std::io::{self, Read};

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::seeded::config;

/// Hands over a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}

fn stream(reader: impl Read) -> io::Result<Vec<Result<Vec<u8>, LineTooLong>>> {
    let (mut lines, mut found) = (Lines::new(reader), Vec::new());
    while let Some(line) = lines.next_line()? {
        assert_eq!(line.number, found.len() as u64 + 1);
        found.push(line.whole().map(<[u8]>::to_vec));
    }
    Ok(found)
}

fn encode(text: &str, encoding: &str) -> Vec<u8> {
    match encoding {
        "utf-16le" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        "utf-16be" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn lines_survive_any_encoding_line_end_and_read_size(
        rows in vec(("[a-z]{2}[ 0-9é😀]{0,24}", select(&["\n", "\r\n", "\r"][..])), 1..8),
        encoding in select(&["utf-8", "utf-16le", "utf-16be"][..]),
        bom in select(&["", "\u{feff}"][..]),
        final_line_end: bool,
        read_size in 1..80_usize,
    ) {
        let text: String = rows.iter().map(|(row, end)| format!("{row}{end}")).collect();
        let text = if final_line_end { &text } else { text.trim_end_matches(['\r', '\n']) };
        let bytes = encode(&format!("{bom}{text}"), encoding);
        let expected: Vec<_> = rows.iter().map(|(row, _)| Ok(row.as_bytes().to_vec())).collect();

        prop_assert_eq!(&stream(Trickle(&bytes, read_size))?, &expected);
        let whole = read_whole(Trickle(&bytes, read_size), 1 << 20)?;
        let split: Vec<_> = split_lines(&whole).map(|line| Ok(line.bytes.to_vec())).collect();
        prop_assert_eq!(split, expected);
    }

    #[test]
    fn quoting_is_ascii_and_keeps_different_bytes_apart(
        first in vec(select(&b"\\nx0a\n\"\x1b\xc3\xa9"[..]), 0..3),
        second in vec(select(&b"\\nx0a\n\"\x1b\xc3\xa9"[..]), 0..3),
    ) {
        prop_assert!(quoted(&first).bytes().all(|byte| matches!(byte, b' '..=b'~')));
        prop_assert_eq!(quoted(&first) == quoted(&second), first == second);
    }
}

#[test]
fn an_overlong_line_is_refused_and_the_next_is_kept() {
    let text =
        [&[b'a'; 65536][..], b"\n", &[b'b'; 65537], b"\n", &[b'c'; 300_000], b"\nd"].concat();
    let expected = [Ok(vec![b'a'; 65536]), Err(LineTooLong), Err(LineTooLong), Ok(vec![b'd'])];
    assert_eq!(stream(&text[..]).unwrap(), expected);
}

#[test]
fn endless_and_binary_input_is_refused_by_name() {
    let message = |error: io::Error| error.to_string();
    assert!(message(stream(io::repeat(b'1')).unwrap_err()).contains("line 1 is longer"));
    assert!(message(stream(io::repeat(0)).unwrap_err()).contains("binary"));
    assert!(message(stream(&b"PK\x03\x04\n"[..]).unwrap_err()).contains("workbook"));
    assert!(message(read_whole(io::repeat(b'\n'), 1 << 20).unwrap_err()).contains("1 MiB"));
    assert!(message(read_whole(&b"word\n\0"[..], 1 << 20).unwrap_err()).contains("binary"));
}

#[test]
fn cells_lose_their_quotes_and_padding() {
    let found: Vec<_> = cells(b"a, \"b,c\" ,,\" d\"", b',').collect();
    assert_eq!(found, [&b"a"[..], b"b,c", b"", b"d"]);
}

#[test]
fn a_spreadsheet_error_is_not_a_comment() {
    assert!(is_filler(b" # note") && is_filler(b"\"\";;") && is_filler(b"```text"));
    assert!(!is_filler(b"#N/A,2,3") && !is_filler(b"1 # note"));
}

#[test]
fn printable_keeps_letters_and_escapes_the_rest() {
    assert_eq!(printable("Zoe\u{308} 沧\u{202e}\x1b".as_bytes()), "Zoe\u{308} 沧\\u{202e}\\x1b");
    assert_eq!(printable(b"caf\xe9"), "caf\\xe9");
    assert_eq!(
        excerpt(format!("a{}", "é".repeat(40)).as_bytes()),
        format!("a{}...", "é".repeat(30))
    );
}
