//! Tables of text, with their columns lined up.

use std::io::Write;

use tabwriter::TabWriter;

/// Lines up the cells of `rows`, which have tabs between them. Styles take up no room.
pub fn aligned(rows: &str) -> String {
    let mut table = TabWriter::new(Vec::new()).ansi(true);
    table.write_all(rows.as_bytes()).expect("a Vec takes every write");
    String::from_utf8_lossy(&table.into_inner().expect("a Vec takes every write")).into_owned()
}
