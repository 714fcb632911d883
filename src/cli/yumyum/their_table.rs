//! A table of answers that is named on the command line, for `diff` and `check --against`.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::{
    cli::{
        self,
        input::{Input, cannot_read, note_on_quoted_rows},
    },
    text::count,
    yumyum::reading::table_file::{TableFile, TableRow},
};

pub struct TheirTable {
    /// What messages call the table.
    pub name: String,
    file: TableFile,
}

impl TheirTable {
    /// Refuses a file in which no row can be read.
    pub fn open(path: &Path) -> Result<Self> {
        let Input { name, reader, .. } = Input::open(path)?;
        let file = TableFile::read(reader).with_context(|| cannot_read(&name))?;
        if !file.rows().any(|row| row.entry.is_ok()) {
            bail!("{name} is not a table: no row in it has a hand and an answer");
        }
        let titles = file.titles().len();
        if titles > 0 {
            cli::complain(format_args!("note: skipped {} above the table", count(titles, "row")));
        }
        Ok(Self { name, file })
    }

    /// The rows. A note on any that a quoted cell hides is printed as that cell is reached.
    pub fn rows(&self) -> impl Iterator<Item = TableRow<'_>> {
        self.file.rows().inspect(|row| {
            if let Some(note) = note_on_quoted_rows(&row.rows_in_quotes) {
                cli::complain(note);
            }
        })
    }
}
