//! Reading a list that has no column picked out: each row gives its entry, or all its fields if
//! the words run on between commas.

use super::{
    Collector, WordListError, columns,
    commas::{self, AfterCommas},
    entries::Entries,
    error::Doubt,
    labels,
    note::Reading,
    row::Parts,
    sample::{SAMPLE_ROWS, Sample},
    spaces::{self, Definitions},
};
use crate::text::{Fault, Grid, Line, Row, Rows};

/// If a header has said that the words come first, the list `is_settled`, and is never ambiguous.
pub fn read(
    mut rows: Rows<'_, '_>,
    is_settled: bool,
    words: &mut Collector<'_>,
) -> Result<Reading, WordListError> {
    // A bare word is a word whatever the answers are, so only the other rows wait for them.
    let all_rows = rows.clone();
    let (mut sample, mut waiting) = (Sample::starting_at(rows.lines.clone()), Vec::new());
    while waiting.len() < SAMPLE_ROWS
        && let Some(row) = rows.next_after(|line| {
            let is_word = words.add_word(line);
            if is_word {
                sample.count_bare_word(line.number);
            }
            is_word
        })
    {
        if Parts::of(row.line.text).is_some() {
            sample.push(row.line);
            waiting.push(row);
        }
    }

    let answers = if is_settled {
        Ok((AfterCommas::Remarks, spaces::definitions(&sample)))
    } else {
        ask(&sample)
    };
    let (after_commas, definitions) =
        answers.map_err(|doubt| doubt.refusal(&columns::candidates(&all_rows, doubt)))?;
    let reader = Reader::new(&sample, after_commas, definitions, rows.grid());
    for row in waiting {
        reader.add(row, words)?;
    }
    // To try a whole line as a word is wasted where few lines are one.
    let are_many_bare = 4 * sample.rows.len() < 3 * sample.len();
    while let Some(row) = rows.next_after(|line| are_many_bare && words.add_word(line)) {
        reader.add(row, words)?;
    }
    Ok(match after_commas {
        AfterCommas::Remarks => Reading::FirstOfRow,
        AfterCommas::SurelyWords => Reading::SeveralToARow { is_sure: true },
        AfterCommas::LikelyWords => Reading::SeveralToARow { is_sure: false },
    })
}

fn ask<'a>(sample: &Sample<'a>) -> Result<(AfterCommas, Definitions), Doubt<'a>> {
    labels::check(sample)?;
    Ok(match commas::ask(sample)? {
        AfterCommas::Remarks => (AfterCommas::Remarks, spaces::ask(sample)?),
        more_words => (more_words, Definitions::Sure),
    })
}

struct Reader {
    has_words_after_commas: bool,
    grid: Option<Grid>,
    entries: Entries,
    /// For the fields of a row that runs on.
    fields: Entries,
}

impl Reader {
    fn new(
        sample: &Sample<'_>,
        after_commas: AfterCommas,
        definitions: Definitions,
        grid: Option<Grid>,
    ) -> Self {
        let fields = sample.rows.iter().filter_map(|(row, parts)| commas::fields(row.text, parts));
        Self {
            has_words_after_commas: after_commas != AfterCommas::Remarks,
            grid,
            entries: Entries::new(sample.rows.iter().map(|row| row.1), sample.len(), definitions),
            fields: Entries::in_cells(&Vec::from_iter(fields.flatten().take(SAMPLE_ROWS))),
        }
    }

    /// A quote that is never closed is only text, since a list with no header may not be CSV.
    #[inline]
    fn add(&self, row: Row<'_>, words: &mut Collector<'_>) -> Result<(), WordListError> {
        if row.fault == Some(Fault::LongCell) {
            return Err(WordListError::CellTooLong(row.line.number));
        }
        if self.has_words_after_commas {
            self.add_fields(row.line, words);
        } else {
            self.entries.add_row(row.line, words);
        }
        if let Some(grid) = self.grid {
            words.skip_rows_in_quotes(row, grid);
        }
        Ok(())
    }

    fn add_fields(&self, row: Line<'_>, words: &mut Collector<'_>) {
        let row = Line { text: commas::without_full_stop(row.text), ..row };
        match Parts::of(row.text).and_then(|parts| commas::fields(row.text, &parts)) {
            Some(fields) => {
                fields.for_each(|field| self.fields.add_cell(Line { text: &field, ..row }, words));
                words.skip_beside(Line { text: commas::split_comment(row.text).1, ..row });
            }
            None => self.entries.add_cell(row, words),
        }
    }
}
