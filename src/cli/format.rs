//! The choices of `--format`.

use crate::sheet::{
    self,
    record::{self, RecordFormat, RecordWriter},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Csv,
    Json,
}

impl Format {
    /// How to write records. There is no such way for text, which each command words for itself.
    pub const fn of_records(self) -> Option<RecordFormat> {
        match self {
            Self::Text => None,
            Self::Csv => Some(RecordFormat::Csv),
            Self::Json => Some(RecordFormat::Json),
        }
    }

    /// What stands above rows that have the columns of `example`. Only CSV has a header.
    pub fn header(self, example: impl FnOnce(&mut RecordWriter<'_>)) -> Vec<u8> {
        let mut header = Vec::new();
        if self == Self::Csv {
            sheet::write_row(&mut header, record::columns(example));
        }
        header
    }
}
