//! Writes a record of named, typed cells as a row of CSV or an object of JSON.
//!
//! A record is a function that gives a [`RecordWriter`] each cell, with the name of its column. The
//! same function makes the header, so the header and the rows cannot disagree.

mod cell;
#[cfg(test)]
mod tests;

use serde::{Serialize, Serializer};

use cell::TypedNumber;
pub use cell::{Cell, OneDecimal};

use super::csv;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RecordFormat {
    Csv,
    Json,
}

impl RecordFormat {
    /// Appends a record as one line.
    pub fn write_line(self, out: &mut Vec<u8>, record: impl FnOnce(&mut RecordWriter<'_>)) {
        match self {
            Self::Csv => RecordWriter::fill(Target::Csv(out), record),
            Self::Json => write_object(out, record),
        }
        out.push(b'\n');
    }

    /// A record as one line.
    pub fn line(self, record: impl FnOnce(&mut RecordWriter<'_>)) -> Vec<u8> {
        let mut line = Vec::new();
        self.write_line(&mut line, record);
        line
    }
}

/// Appends a record as an object of JSON, with no line end.
pub fn write_object(out: &mut Vec<u8>, record: impl FnOnce(&mut RecordWriter<'_>)) {
    out.push(b'{');
    RecordWriter::fill(Target::Json(out), record);
    out.push(b'}');
}

/// The names of a record's columns in CSV.
pub fn columns(record: impl FnOnce(&mut RecordWriter<'_>)) -> Vec<String> {
    let mut names = Vec::new();
    RecordWriter::fill(Target::Names(&mut names), record);
    names
}

/// The text of each of a record's cells in CSV, before any quoting or guarding.
pub fn texts(record: impl FnOnce(&mut RecordWriter<'_>)) -> Vec<String> {
    let mut texts = Vec::new();
    RecordWriter::fill(Target::Texts(&mut texts), record);
    texts
}

pub struct RecordWriter<'a> {
    target: Target<'a>,
    is_first_cell: bool,
    /// The text of the latest cell. One buffer serves them all.
    text: String,
}

enum Target<'a> {
    Names(&'a mut Vec<String>),
    Texts(&'a mut Vec<String>),
    Csv(&'a mut Vec<u8>),
    Json(&'a mut Vec<u8>),
}

impl<'a> RecordWriter<'a> {
    fn fill(target: Target<'a>, record: impl FnOnce(&mut Self)) {
        record(&mut Self { target, is_first_cell: true, text: String::new() });
    }

    /// For a record whose two formats differ, as JSON can nest and CSV cannot.
    pub const fn is_json(&self) -> bool {
        matches!(self.target, Target::Json(_))
    }

    pub fn cell<T: Cell>(&mut self, name: &str, value: T) {
        match &mut self.target {
            Target::Names(names) => names.push(name.to_owned()),
            Target::Texts(texts) => texts.push(text_of(&value, &mut self.text).to_owned()),
            Target::Csv(out) => {
                separate(out, &mut self.is_first_cell);
                let text = text_of(&value, &mut self.text);
                if T::IS_NUMBER { out.extend(text.as_bytes()) } else { csv::write_text(out, text) }
            }
            Target::Json(_) => self.json_only(name, value),
        }
    }

    /// A cell as a person typed it. A number such as `-5` is no formula, and stays a number.
    pub fn cell_as_typed(&mut self, name: &str, text: &str) {
        match TypedNumber::new(text) {
            Some(number) => self.cell(name, number),
            None => self.cell(name, text),
        }
    }

    /// A cell that has `value` in JSON, but `text` in CSV.
    pub fn cell_with_text(
        &mut self,
        name: &str,
        value: impl Serialize,
        text: impl FnOnce() -> String,
    ) {
        if self.is_json() { self.json_only(name, value) } else { self.cell(name, text()) }
    }

    /// A field of JSON that has no column in CSV.
    pub fn json_only(&mut self, name: &str, value: impl Serialize) {
        if let Target::Json(out) = &mut self.target {
            separate(out, &mut self.is_first_cell);
            write_json(out, name);
            out.push(b':');
            write_json(out, value);
        }
    }
}

/// Puts a comma before every cell but the first.
fn separate(out: &mut Vec<u8>, is_first_cell: &mut bool) {
    if !std::mem::take(is_first_cell) {
        out.push(b',');
    }
}

fn text_of<'a>(value: &impl Cell, buffer: &'a mut String) -> &'a str {
    buffer.clear();
    value.write_text(buffer).expect("a String takes every write");
    buffer
}

fn write_json(out: &mut Vec<u8>, value: impl Serialize) {
    serde_json::to_writer(out, &value).expect("every key is a string or a number");
}

/// Pairs that become an object of JSON, in the order given.
pub struct Object<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
