//! The choices of `--format`, and the helpers that write a row of CSV or JSON.

use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

impl Format {
    /// What stands above the rows. Only CSV has a header.
    pub fn header<const N: usize>(self, columns: [&str; N]) -> Vec<u8> {
        if self == Self::Csv { csv_row(columns) } else { Vec::new() }
    }
}

pub fn csv_row(cells: impl IntoIterator<Item: AsRef<str>>) -> Vec<u8> {
    let mut row = Vec::new();
    crate::sheet::write_row(&mut row, cells);
    row
}

/// A row that ends in a number of our own. In [`csv_row`], one below zero would be made text.
pub fn csv_row_with_number(cells: impl IntoIterator<Item: AsRef<str>>, number: &str) -> Vec<u8> {
    let row = csv_row(cells);
    [&row[..row.len() - "\n".len()], b",", number.as_bytes(), b"\n"].concat()
}

/// One line of JSON.
pub fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("every key is a string or a number");
    line.push(b'\n');
    line
}

/// Pairs that become a JSON object, in the order given.
pub struct Object<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
