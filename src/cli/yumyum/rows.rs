//! A hand and its answer as a row of `batch` or `table`.

use std::collections::HashMap;

use crate::{
    cli::format::Format,
    sheet::record::RecordWriter,
    text::append_start,
    yumyum::{Answer, Hand, INVALID_INPUT},
};

/// Text that is not a hand has no answer.
fn fill(record: &mut RecordWriter<'_>, hand: &str, answer: Option<&Answer>) {
    record.cell("hand", hand);
    record.cell("rule", answer.map(|answer| answer.rule().name()));
    record.cell("description", answer.map(|answer| answer.description()));
    record.cell("score", answer.map(|answer| answer.score()));
}

pub fn header(format: Format) -> Vec<u8> {
    format.header(|record| fill(record, "", None))
}

pub fn answered(format: Format, hand: Hand) -> Vec<u8> {
    let answer = hand.answer();
    match format.of_records() {
        Some(format) => format.line(|record| fill(record, &hand.to_string(), Some(&answer))),
        None => format!("{}\n", answer.as_str()).into_bytes(),
    }
}

pub fn invalid(format: Format, typed: &str, cause: &str) -> Vec<u8> {
    let Some(format) = format.of_records() else { return format!("{INVALID_INPUT}\n").into() };
    format.line(|record| {
        fill(record, typed, None);
        record.json_only("error", cause);
    })
}

/// Each hand's row, formatted the first time that it is needed.
pub struct Cache {
    /// The different rows, end to end, and then `SHORT` bytes of padding. Hands with the same row
    /// share it, so that the rows of the text format fit in the processor's fastest cache.
    bytes: Vec<u8>,
    /// Where each different row starts in `bytes`.
    starts: HashMap<Vec<u8>, u32>,
    /// For each hand, its row's start and length. The length is 0 until the row is formatted.
    spans: Vec<(u32, u32)>,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            bytes: vec![0; Self::SHORT],
            starts: HashMap::new(),
            spans: vec![(0, 0); Hand::COUNT],
        }
    }
}

impl Cache {
    /// A row of up to this length, as in the text format, is copied as a block of fixed size, which
    /// is quicker than a copy of varying size.
    const SHORT: usize = 48;

    #[inline]
    pub fn append(&mut self, out: &mut Vec<u8>, hand: Hand, format: impl FnOnce() -> Vec<u8>) {
        let index = hand.index();
        if self.spans[index].1 == 0 {
            self.spans[index] = self.insert(format());
        }
        let (start, length) = self.spans[index];
        let (row, length) = (&self.bytes[start as usize..], length as usize);
        match row.first_chunk::<{ Self::SHORT }>() {
            Some(padded) if length <= Self::SHORT => append_start(out, padded, length),
            _ => out.extend_from_slice(&row[..length]),
        }
    }

    /// Stores a row, unless another hand has the same one, and returns its start and length.
    #[cold]
    fn insert(&mut self, row: Vec<u8>) -> (u32, u32) {
        let (length, end) = (row.len() as u32, self.bytes.len() - Self::SHORT);
        let start = self.starts.entry(row).or_insert_with_key(|row| {
            self.bytes.splice(end..end, row.iter().copied());
            end as u32
        });
        (*start, length)
    }
}
