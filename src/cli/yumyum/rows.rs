//! A hand and its answer as a row of `batch` or `table`.

use std::collections::HashMap;

use serde::Serialize;

use crate::{
    cli::format::{Format, csv_row, json_line},
    text::append_start,
    yumyum::{Hand, INVALID_INPUT},
};

#[derive(Default, Serialize)]
struct JsonRow<'a> {
    hand: &'a str,
    rule: Option<&'a str>,
    description: Option<&'a str>,
    score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

pub fn header(format: Format) -> Vec<u8> {
    format.header(["hand", "rule", "description", "score"])
}

pub fn answered(format: Format, hand: Hand) -> Vec<u8> {
    let (answer, hand) = (hand.answer(), &hand.to_string());
    let (rule, description, score) = (answer.rule().name(), answer.description(), answer.score());
    match format {
        Format::Text => format!("{}\n", answer.as_str()).into_bytes(),
        Format::Csv => csv_row([hand, rule, description, &score.to_string()]),
        Format::Json => json_line(&JsonRow {
            hand,
            rule: Some(rule),
            description: Some(description),
            score: Some(score),
            error: None,
        }),
    }
}

pub fn invalid(format: Format, typed: &str, cause: &str) -> Vec<u8> {
    match format {
        Format::Text => format!("{INVALID_INPUT}\n").into_bytes(),
        Format::Csv => csv_row([typed, "", "", ""]),
        Format::Json => {
            json_line(&JsonRow { hand: typed, error: Some(cause), ..JsonRow::default() })
        }
    }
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
