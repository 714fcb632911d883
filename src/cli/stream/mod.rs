//! The loop that answers line after line, in constant memory: hands, racks or words.

#[cfg(test)]
mod tests;

use std::fmt::Display;

use anyhow::{Context, Result};

use super::{
    Status,
    input::{Input, cannot_read, note_on_quoted_rows},
    output,
};
use crate::{
    sheet::{
        Row,
        stream::{Notation, RowError, RowKind, StreamReader},
    },
    text::{self, Cursor, Line, Lines},
};

pub trait Answerer: Notation {
    /// How many items are gathered before they are answered. Their rows fit the processor's cache.
    const BLOCK: usize = 2048;

    /// What stands above the answers.
    fn header(&self) -> Vec<u8>;

    /// Appends a row for each item. Returns false if the answer to any is no.
    fn answer(&mut self, items: &[Self::Item], out: &mut Vec<u8>) -> bool;

    /// Says why some text is no item, with any advice on the options that would mend it.
    fn explain(&self, error: &Self::Error) -> String {
        error.to_string()
    }

    /// The row that keeps the place of a bad item.
    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8>;
}

pub struct Stream<A: Answerer> {
    answerer: A,
    waiting: Vec<A::Item>,
    out: Vec<u8>,
    titles: Option<Titles>,
    all_good: bool,
}

/// The title rows that were skipped, of which the user has yet to be told.
struct Titles {
    count: usize,
    /// The number and the text of the first of them.
    first: String,
    /// Why the first is no item.
    cause: String,
}

impl Titles {
    fn starting_at(line: Line<'_>, answerer: &impl Answerer) -> Self {
        let error = answerer.parse(line.text, "").err();
        Self {
            count: 0,
            first: format!("line {}: {}", line.number, text::excerpt(line.text)),
            cause: error.map(|error| answerer.explain(&error)).unwrap_or_default(),
        }
    }
}

impl<A: Answerer> Stream<A> {
    pub fn new(answerer: A) -> Self {
        Self { out: answerer.header(), answerer, waiting: Vec::new(), titles: None, all_good: true }
    }

    /// Answers every row of a file, and each before it waits for the next.
    pub fn answer_file(mut self, Input { name, reader, is_terminal }: Input) -> Result<Status> {
        let (mut lines, mut sheet) = (Lines::new(reader), StreamReader::new(is_terminal));
        while lines.wait().with_context(|| cannot_read(&name))? {
            lines.take(|arrived| self.add_rows(arrived, &mut sheet))?;
            self.flush()?;
        }
        let why_empty = match self.titles.take() {
            _ if sheet.is_only_header() => "it ends at its header".to_owned(),
            Some(Titles { first, cause, .. }) => format!("{first}: {cause}"),
            None => return self.finish(),
        };
        self.all_good = false;
        self.complain(format_args!("no {} in {name}; {why_empty}", A::NOUN))?;
        self.finish()
    }

    fn add_rows(&mut self, lines: &mut Cursor<'_>, sheet: &mut StreamReader) -> Result<()> {
        loop {
            let is_full = self.add_plain_rows(lines, sheet);
            if is_full {
                self.flush()?;
            } else if let Some(row) = sheet.take(&self.answerer, lines) {
                let in_quotes = match row {
                    RowKind::Item(row, _) | RowKind::Bad(row, _) => {
                        note_on_quoted_rows(&sheet.items_in_quotes(&self.answerer, row))
                    }
                    _ => None,
                };
                self.add_row(row)?;
                in_quotes.map_or(Ok(()), |note| self.complain(note))?;
            } else {
                return Ok(());
            }
        }
    }

    /// The fast path: takes rows while they are plain items. Returns true if it filled a block.
    fn add_plain_rows(&mut self, lines: &mut Cursor<'_>, sheet: &StreamReader) -> bool {
        let Self { answerer, waiting, .. } = self;
        lines.take_while_true(|line| {
            waiting.len() < A::BLOCK
                && match sheet.plain_part(line).and_then(|text| answerer.plain(text)) {
                    Some(item) => {
                        waiting.push(item);
                        true
                    }
                    None => false,
                }
        });
        waiting.len() >= A::BLOCK
    }

    fn add_row(&mut self, row: RowKind<'_, A>) -> Result<()> {
        let noun = A::NOUN;
        if matches!(row, RowKind::Item(..) | RowKind::LoneHeading(..) | RowKind::Bad(..))
            && let Some(Titles { count, first, .. }) = self.titles.take()
        {
            let rows = text::count(count, "title or header row");
            self.complain(format_args!("note: skipped {rows}, from {first}"))?;
        }
        match row {
            RowKind::Item(_, item) => self.add(item),
            RowKind::LoneHeading(number, item) => {
                self.complain(format_args!(
                    "note: line {number} is taken as a {noun}, not a header; \
                     put # before each row that is no {noun}"
                ))?;
                self.add(item)
            }
            RowKind::Bad(Row { line, .. }, error) => {
                self.reject(format_args!("line {}", line.number), line.text, &error)
            }
            RowKind::Title(line) => {
                let titles =
                    self.titles.get_or_insert_with(|| Titles::starting_at(line, &self.answerer));
                titles.count += 1;
                Ok(())
            }
            RowKind::LateHeader(number) => self.complain(format_args!(
                "note: line {number} is a header, but each row above it was taken as a {noun}; \
                 put # before a title"
            )),
            RowKind::Nothing => Ok(()),
        }
    }

    #[inline]
    pub fn add(&mut self, item: A::Item) -> Result<()> {
        self.waiting.push(item);
        if self.waiting.len() < A::BLOCK { Ok(()) } else { self.flush() }
    }

    pub fn reject(
        &mut self,
        place: impl Display,
        typed: impl AsRef<[u8]>,
        error: &RowError<A::Error>,
    ) -> Result<()> {
        let cause = match error {
            RowError::NoItem(error) => self.answerer.explain(error),
            _ => error.to_string(),
        };
        self.answer_waiting();
        self.all_good = false;
        self.out.extend(self.answerer.bad_row(&text::excerpt(typed), &cause));
        self.complain(format_args!("{place}: {cause}"))
    }

    /// Writes to stderr after all that is pending, so that a terminal shows the two in order.
    pub fn complain(&mut self, message: impl Display) -> Result<()> {
        self.flush()?;
        super::complain(message);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status> {
        self.answer_waiting();
        output::print(&self.out)?;
        Ok(Status::success_if(self.all_good))
    }

    fn answer_waiting(&mut self) {
        self.all_good &= self.answerer.answer(&self.waiting, &mut self.out);
        self.waiting.clear();
    }

    fn flush(&mut self) -> Result<()> {
        self.answer_waiting();
        output::send(&self.out)?;
        self.out.clear();
        Ok(())
    }
}
