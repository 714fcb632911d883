//! The formats that results come in.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Csv,
    Json,
}

/// One CSV row. A cell that a spreadsheet would run as a formula gets a leading `'`.
pub fn csv_row(cells: impl IntoIterator<Item: AsRef<str>>) -> Vec<u8> {
    let cells = cells.into_iter().map(|cell| {
        let cell = cell.as_ref();
        let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        format!("{guard}{cell}")
    });
    let mut row = Vec::new();
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut row);
    writer.write_record(cells).expect("writing to memory cannot fail");
    drop(writer);
    row
}

/// One line of JSON.
pub fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("every key is a string or a number");
    line.push(b'\n');
    line
}
