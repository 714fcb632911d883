//! `yumyum batch`: an answer for each line.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{
    cli::{
        Status,
        format::Format,
        input::{Input, cannot_read},
        output::Stream,
        yumyum::{
            hand_file::{Row, RowError, RowParser},
            rows::{self, PaddedRow},
            typed_hand::{self, Order},
        },
    },
    text::{self, Line, Lines},
    yumyum::{Hand, HandError},
};

/// Answer a hand per line, from a file or a pipe
///
/// Blank rows, # comments and titles above the first hand are skipped. A bad hand keeps its
/// place in the output, is explained on stderr, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum batch rolls.csv
  yumyum batch --sort --format json < rolls.txt")]
pub struct Arguments {
    /// The file of hands; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How to write the answers; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    order: Order,
}

pub fn run(arguments: &Arguments, order: Order) -> Result<Status> {
    let Input { name, reader } = Input::open(&arguments.file)?;
    let mut lines = Lines::new(reader);
    let mut parser = RowParser::new(order.or(arguments.order).sort);
    let mut batch = Batch::new(arguments.format);
    while lines.wait().with_context(|| cannot_read(&name))? {
        while let Some(line) = lines.ready_line() {
            match parser.parse(line) {
                Row::Hand(hand) => batch.answer(hand)?,
                Row::Bad(error) => batch.reject(line, &error)?,
                Row::Title(error) => batch.skip_title(line, error),
                Row::Filler => {}
            }
        }
        // Whoever feeds the pipe may be waiting for these answers.
        batch.out.flush()?;
    }
    batch.finish(&name)
}

/// The rows skipped above the first hand. Only the first is kept, so memory stays constant.
struct Titles {
    count: u64,
    first_line: u64,
    first_text: String,
    first_error: HandError,
}

struct Batch {
    format: Format,
    out: Stream,
    /// Each hand's row, formatted the first time that it is needed.
    rows: Vec<PaddedRow>,
    titles: Option<Titles>,
    all_good: bool,
}

impl Batch {
    fn new(format: Format) -> Self {
        let out = Stream { pending: rows::header(format) };
        Self {
            format,
            out,
            rows: vec![PaddedRow::default(); Hand::COUNT],
            titles: None,
            all_good: true,
        }
    }

    #[inline]
    fn answer(&mut self, hand: Hand) -> Result<()> {
        if self.rows[hand.index()].is_empty() {
            self.note_titles()?;
            self.rows[hand.index()] = PaddedRow::new(rows::answered(self.format, hand));
        }
        self.rows[hand.index()].append_to(&mut self.out.pending);
        self.out.flush_if_full()
    }

    fn reject(&mut self, line: Line<'_>, error: &RowError) -> Result<()> {
        self.note_titles()?;
        let cause = match error {
            RowError::Hand(error) => typed_hand::cause(error),
            RowError::TooLong(error) => error.to_string(),
        };
        self.all_good = false;
        self.out.pending.extend(rows::invalid(self.format, &text::excerpt(line.bytes), &cause));
        self.out.complain(format_args!("line {}: {cause}", line.number))
    }

    fn skip_title(&mut self, line: Line<'_>, first_error: HandError) {
        let titles = self.titles.get_or_insert_with(|| Titles {
            count: 0,
            first_line: line.number,
            first_text: text::excerpt(line.bytes),
            first_error,
        });
        titles.count += 1;
    }

    fn note_titles(&mut self) -> Result<()> {
        let Some(Titles { count, first_line, first_text, .. }) = self.titles.take() else {
            return Ok(());
        };
        let rows = text::count(count, "title or header row");
        self.out
            .complain(format_args!("note: skipped {rows}, from line {first_line}: {first_text}"))
    }

    fn finish(mut self, name: &str) -> Result<Status> {
        if let Some(Titles { first_line, first_error, .. }) = self.titles {
            self.out
                .complain(format_args!("no hand in {name}; line {first_line}: {first_error}"))?;
            return Ok(Status::Failure);
        }
        self.out.flush()?;
        Ok(Status::success_if(self.all_good))
    }
}
