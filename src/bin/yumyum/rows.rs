//! A hand and its answer as a row of `batch` or `table`.

use bestplay::yumyum::{Hand, INVALID_INPUT};
use serde::Serialize;

use crate::cli::format::{Format, csv_row, json_line};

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
    match format {
        Format::Csv => csv_row(["hand", "rule", "description", "score"]),
        Format::Text | Format::Json => Vec::new(),
    }
}

pub fn answered(format: Format, hand: Hand) -> Vec<u8> {
    let (answer, hand) = (hand.answer(), &hand.to_string());
    let (rule, description, score) = (answer.rule().name(), answer.description(), answer.score());
    match format {
        Format::Text => format!("{answer}\n").into_bytes(),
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
