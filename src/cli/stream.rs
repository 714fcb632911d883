//! The loop that answers line after line, in constant memory: hands, racks or words.

use std::fmt::Display;

use anyhow::{Context, Result};

use super::{
    Status,
    input::{Input, cannot_read},
    output,
    sheet::{Notation, Row, Sheet},
};
use crate::text::{self, Line, Lines};

/// How many items are gathered before they are answered. Their rows fit the processor's cache.
const BLOCK: usize = 2048;

pub trait Answerer: Notation {
    /// What stands above the answers.
    fn header(&self) -> Vec<u8>;

    /// Appends a row for each item. Returns false if the answer to any is no.
    fn answer(&mut self, items: &[Self::Item], out: &mut Vec<u8>) -> bool;

    /// The row that keeps the place of a bad item.
    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8>;
}

pub struct Stream<A: Answerer> {
    answerer: A,
    waiting: Vec<A::Item>,
    out: Vec<u8>,
    all_good: bool,
}

/// The rows skipped above the first item: how many, and the first with the reason that it is none.
struct Titles {
    count: usize,
    first: String,
    cause: String,
}

impl<A: Answerer> Stream<A> {
    pub fn new(answerer: A) -> Self {
        Self { out: answerer.header(), answerer, waiting: Vec::new(), all_good: true }
    }

    /// Answers every row of a file, and each before it waits for the next.
    pub fn answer_file(mut self, Input { name, reader }: Input) -> Result<Status> {
        let (mut lines, mut sheet, mut titles) = (Lines::new(reader), Sheet::default(), None);
        while let Some(ready) = lines.ready().with_context(|| cannot_read(&name))? {
            sheet.look_ahead(&self.answerer, ready.clone());
            for line in ready {
                match self.answerer.plain(line.text).filter(|_| sheet.is_plain()) {
                    Some(item) => self.add(item)?,
                    None => self.add_line(line, &mut sheet, &mut titles)?,
                }
            }
            self.flush()?;
        }
        if let Some((number, cause)) = sheet.unfinished() {
            self.reject(format_args!("line {number}"), "", cause)?;
        }
        let titles = titles.map(|Titles { first, cause, .. }| format!("{first}: {cause}"));
        if let Some(why) = sheet.is_only_header().then(|| "it ends at its header".into()).or(titles)
        {
            self.all_good = false;
            self.complain(format_args!("no {} in {name}; {why}", A::NOUN))?;
        }
        self.finish()
    }

    fn add_line(
        &mut self,
        line: Line<'_>,
        sheet: &mut Sheet,
        titles: &mut Option<Titles>,
    ) -> Result<()> {
        let (number, row) = sheet.read(&self.answerer, line);
        if matches!(row, Row::Item(_) | Row::Bad(_))
            && let Some(Titles { count, first, .. }) = titles.take()
        {
            let rows = text::count(count, "title or header row");
            self.complain(format_args!("note: skipped {rows}, from {first}"))?;
        }
        match row {
            Row::Item(item) => {
                if number == 1 && text::trim_padding(line.text).eq_ignore_ascii_case(A::NOUN) {
                    let noun = A::NOUN;
                    self.complain(format_args!("note: line 1 is taken as a {noun}, not a header"))?;
                }
                self.add(item)
            }
            Row::Bad(cause) => self.reject(format_args!("line {number}"), line.text, &cause),
            Row::Title(cause) => {
                let first = || format!("line {number}: {}", text::excerpt(line.text));
                titles.get_or_insert_with(|| Titles { count: 0, first: first(), cause }).count += 1;
                Ok(())
            }
            Row::Nothing => Ok(()),
        }
    }

    #[inline]
    pub fn add(&mut self, item: A::Item) -> Result<()> {
        self.waiting.push(item);
        if self.waiting.len() < BLOCK { Ok(()) } else { self.flush() }
    }

    pub fn reject(
        &mut self,
        place: impl Display,
        typed: impl AsRef<[u8]>,
        cause: &str,
    ) -> Result<()> {
        self.answer_waiting();
        self.all_good = false;
        self.out.extend(self.answerer.bad_row(&text::excerpt(typed), cause));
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
