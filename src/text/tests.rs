use std::io::{self, Read};

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::seeded::{Trickle, config};

fn stream(reader: impl Read) -> io::Result<Vec<Option<String>>> {
    let (mut lines, mut found) = (Lines::new(reader), Vec::new());
    while let Some(ready) = lines.ready()? {
        for line in ready {
            assert_eq!(line.number, found.len() + 1);
            found.push(line.whole().ok().map(str::to_owned));
        }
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
        // Only its mark says that a file is in UTF-16.
        let bom = if encoding == "utf-8" { bom } else { "\u{feff}" };
        let join = |(row, end): &(String, &str)| format!("{bom}{row}{end}");
        let text: String = rows.iter().map(join).collect();
        let text = if final_line_end { &text } else { text.trim_end_matches(['\r', '\n']) };
        let bytes = encode(text, encoding);
        let expected: Vec<_> = rows.into_iter().map(|(row, _)| Some(row)).collect();

        prop_assert_eq!(&stream(Trickle(&bytes, read_size))?, &expected);
        let whole = read_whole(Trickle(&bytes, read_size), 1 << 20)?;
        let split: Vec<_> = Cursor::new(&whole).map(|line| Some(line.text.into())).collect();
        prop_assert_eq!(split, expected);
    }

    #[test]
    fn a_binary_file_is_refused_at_the_same_line_for_any_read_size(
        rows in vec("[a-z\x00]{0,9}", 1..20),
        read_size in 1..80_usize,
    ) {
        let text = rows.join("\n");
        let lines_read = |reader| {
            let (mut lines, mut count) = (Lines::new(reader), 0);
            loop {
                match lines.ready() {
                    Ok(Some(ready)) => count += ready.count(),
                    end => return (count, end.is_ok()),
                }
            }
        };
        let [trickled, whole] = [read_size, usize::MAX].map(|size| lines_read(Trickle(text.as_bytes(), size)));
        prop_assert_eq!(trickled, whole);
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
    let expected = [Some("a".repeat(65536)), None, None, Some("d".into())];
    assert_eq!(stream(&text[..]).unwrap(), expected);
}

#[test]
fn endless_input_is_refused() {
    let message = |error: io::Error| error.to_string();
    assert!(message(stream(io::repeat(b'1')).unwrap_err()).contains("line 1 is over 64 KiB"));
    assert!(
        message(stream(b"text\n".chain(io::repeat(0))).unwrap_err()).contains("not plain text")
    );
    assert!(message(read_whole(io::repeat(b'\n'), 1 << 20).unwrap_err()).contains("1 MiB"));
}

#[test]
fn every_binary_file_gets_the_same_message() {
    for opening in [
        &b"PK\x03\x04\x14\0\x06\0"[..],
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.4\nstream\nx\x9c\x03\x10\0\x7f\x01",
        b"lake\0break\0",
        &encode("134579\n", "utf-16le"),
        &encode("134579\n", "utf-16be"),
    ] {
        let error = stream(opening).unwrap_err().to_string();
        assert_eq!(error, "it is not plain text; save it as text or CSV, in UTF-8");
    }
    assert_eq!(read_whole(&b"caf\xe9\r\n\x1a"[..], 99).unwrap(), "caf\u{fffd}\n\x1a\n");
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

#[test]
fn an_excerpt_of_invalid_text_ends_too() {
    assert_eq!(excerpt([0x80; 200]), "\\x80".repeat(63) + "...");
}

#[test]
fn only_a_nul_makes_a_file_not_text_wherever_it_is() {
    let is_text = |bytes: &[u8]| read_whole(bytes, 1 << 20).is_ok();
    assert!(is_text(&[1; 4096]));
    assert!(!is_text(&[vec![b'a'; 200_000], vec![0]].concat()));
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "abcd").unwrap();
    assert!(
        open(file.path(), 4).is_ok()
            && open(file.path(), 3).is_err()
            && open(file.path(), 2).is_err()
    );
    assert!(read_whole(&b"abcd"[..], 4).is_ok() && read_whole(&b"abcd"[..], 3).is_err());
}

#[test]
fn a_read_that_a_signal_interrupts_is_made_again() {
    struct Interrupted(bool);

    impl Read for Interrupted {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }

    assert_eq!(read_whole(Interrupted(true).chain(&b"ab"[..]), 9).unwrap(), "ab\n");
}

#[test]
fn lines_that_are_left_come_again() {
    let (long, short) = ("b".repeat(MAX_LINE), "a".repeat(20));
    let text = format!("{short}\n{long}\n");
    let mut lines = Lines::new(Trickle(text.as_bytes(), 4096));
    assert!(lines.wait().unwrap() && lines.wait().unwrap());
    assert!(lines.take(|cursor| cursor.map(|line| line.text).eq([&short, &long])));

    let mut endless = Lines::new(b"a\n".chain(io::repeat(b'b')));
    assert!(endless.wait().unwrap());
    assert!(endless.wait().unwrap_err().to_string().starts_with("line 2 "));
}
