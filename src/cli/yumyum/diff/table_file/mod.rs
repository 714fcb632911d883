//! Someone else's table, in the text or CSV format, set against ours.

mod layout;

use crate::{
    cli::yumyum::{
        diagnosis::{Cause, Fault, diagnose_line},
        naming::Naming,
    },
    text::{self, Line},
    yumyum::Hand,
};
use layout::Layout;

/// A hundred times the size of a whole table.
pub const MAX_TABLE_SIZE: usize = 16 << 20;

/// One way in which a table is not ours. Line numbers are the other table's.
#[derive(Debug, PartialEq, Eq)]
pub enum Difference<'a> {
    /// The hand has another answer.
    Differing { line: u64, hand: Hand, answer: Vec<u8>, faults: Vec<Fault> },
    /// The hand has had a row before.
    Repeated { line: u64, hand: Hand, first_line: u64 },
    /// The row does not give a hand and an answer.
    Unreadable { line: u64, row: &'a [u8], reason: String },
    /// The hand has no row.
    Missing(Hand),
}

/// A decoded table whose layout is known.
pub struct TableFile<'a> {
    text: &'a [u8],
    layout: Layout,
}

impl<'a> TableFile<'a> {
    /// `text` is as [`text::read_whole`] gives it.
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, layout: Layout::detect(rows(text)) }
    }

    /// How many rows of titles stand above the header, and so are not compared.
    pub fn title_rows(&self) -> usize {
        rows(self.text).take_while(|row| row.number < self.layout.header_line).count()
    }

    /// Reports each difference in the order of the file, and then each missing hand.
    pub fn compare<E>(
        &self,
        naming: &Naming,
        mut report: impl FnMut(Difference<'a>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut first_lines = vec![None; Hand::COUNT];
        let body = rows(self.text).filter(|row| row.number > self.layout.header_line);
        for Line { number: line, bytes: row } in body {
            let entry = match self.layout.read(row) {
                Ok(entry) => entry,
                Err(reason) => {
                    report(Difference::Unreadable { line, row, reason })?;
                    continue;
                }
            };
            let hand = entry.hand;
            let first_line = *first_lines[hand.index()].get_or_insert(line);
            if first_line != line {
                report(Difference::Repeated { line, hand, first_line })?;
            }
            let faults = faults(&entry, naming);
            if !faults.is_empty() {
                report(Difference::Differing { line, hand, answer: entry.answer, faults })?;
            }
        }
        let missing = Hand::all().filter(|hand| first_lines[hand.index()].is_none());
        missing.map(Difference::Missing).try_for_each(report)
    }
}

fn rows(text: &[u8]) -> impl Iterator<Item = Line<'_>> {
    text::split_lines(text).filter(|line| !text::is_filler(line.bytes))
}

fn faults(entry: &layout::Entry<'_>, naming: &Naming) -> Vec<Fault> {
    let diagnosis = diagnose_line(entry.hand, &entry.answer, naming);
    let mut faults = diagnosis.faults;
    if let (Some(cell), Some(play)) = (entry.rule, diagnosis.play)
        && cell != naming.name(play.rule()).as_bytes()
        && faults.iter().all(|fault| fault.cause != Cause::Malformed)
    {
        let cell = text::quoted_start(cell, cell.len());
        let detail = format!("the rule column says {cell}, not {}", naming.name(play.rule()));
        faults.push(Fault::new(Cause::Malformed, detail));
    }
    faults
}
