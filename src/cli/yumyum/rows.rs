//! A hand and its answer as a row of `batch` or `table`.

use serde::Serialize;

use super::naming::Naming;
use crate::{
    cli::{
        format::{Format, csv_row, json_line},
        output::append_start,
    },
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

pub fn answered(format: Format, hand: Hand, naming: &Naming) -> Vec<u8> {
    let (answer, hand) = (hand.answer(), &hand.to_string());
    let (rule, score) = (naming.name(answer.rule()), answer.score());
    let description = &*naming.rename(answer.description());
    match format {
        Format::Text => format!("{}\n", naming.rename(answer.as_str())).into_bytes(),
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

/// A row that is ready to be written many times.
#[derive(Clone, Default)]
pub struct PaddedRow {
    bytes: Vec<u8>,
    length: usize,
}

impl PaddedRow {
    /// Enough for any row of the text format.
    const SHORT: usize = 48;

    pub fn new(mut bytes: Vec<u8>) -> Self {
        let length = bytes.len();
        bytes.resize(length.max(Self::SHORT), 0);
        Self { bytes, length }
    }

    pub const fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline]
    pub fn append_to(&self, out: &mut Vec<u8>) {
        match <&[u8; Self::SHORT]>::try_from(&self.bytes[..]) {
            Ok(padded) => append_start(out, padded, self.length),
            Err(_) => out.extend_from_slice(&self.bytes),
        }
    }
}
