//! Reading a list that has no column picked out: each row gives its entry, or all its fields if
//! the words run on between commas.

use super::{
    Collector, WordListError,
    commas::{self, AfterCommas},
    entries::Entries,
    note::Reading,
    row::{Parts, is_content},
    sample::{SAMPLE_ROWS, Sample},
    spaces::{self, Definitions},
};
use crate::text::{Cursor, Grid, Line, SEPARATORS};

pub fn read(mut lines: Cursor<'_>, words: &mut Collector<'_>) -> Result<Reading, WordListError> {
    // A bare word is a word whatever the answers are, so only the other rows wait for them.
    let (mut sample, mut waiting) = (Sample::starting_at(lines.clone()), Vec::new());
    while waiting.len() < SAMPLE_ROWS
        && let Some(line) = lines.next()
    {
        if words.add_word(line) {
            sample.count_bare_word(line.number);
        } else if let Some((row, parts)) = cut(line, &mut lines) {
            sample.push(row);
            waiting.push((row, parts));
        }
    }

    let reader = Reader::for_list(&sample)?;
    for (row, parts) in waiting {
        reader.add(row, &parts, words);
    }
    while let Some(line) = lines.next() {
        if !words.add_word(line)
            && let Some((row, parts)) = cut(line, &mut lines)
        {
            reader.add(row, &parts, words);
        }
    }
    Ok(match reader.after_commas {
        AfterCommas::Remarks => Reading::FirstOfRow,
        AfterCommas::SurelyWords => Reading::SeveralToARow { is_sure: true },
        AfterCommas::LikelyWords => Reading::SeveralToARow { is_sure: false },
    })
}

/// The row that begins at `line`, in parts. If a quoted cell goes on into later lines, they are
/// taken from `below`. `None` for a comment, or a row with no letter.
fn cut<'a>(line: Line<'a>, below: &mut Cursor<'a>) -> Option<(Line<'a>, Parts<'a>)> {
    if !is_content(line.text) {
        return None;
    }
    let parts = Parts::of(line.text)?;
    if let Some(separator) = parts.gap().filter(|gap| SEPARATORS.contains(gap))
        && line.text.contains('"')
    {
        let mut after_row = below.clone();
        if let Ok(Some(row)) = Grid::of(line.text, separator).finish_row(line, &mut after_row) {
            *below = after_row;
            return Some((row, parts));
        }
    }
    Some((line, parts))
}

struct Reader {
    after_commas: AfterCommas,
    entries: Entries,
    /// For the fields of a row that runs on.
    fields: Entries,
}

impl Reader {
    fn for_list(sample: &Sample<'_>) -> Result<Self, WordListError> {
        let after_commas = commas::ask(sample)?;
        let definitions = match after_commas {
            AfterCommas::Remarks => spaces::ask(sample)?,
            AfterCommas::SurelyWords | AfterCommas::LikelyWords => Definitions::Sure,
        };
        let fields = sample.rows.iter().filter_map(|(row, parts)| commas::fields(row.text, parts));
        Ok(Self {
            after_commas,
            entries: Entries::new(sample.rows.iter().map(|row| row.1), sample.len(), definitions),
            fields: Entries::in_cells(&Vec::from_iter(fields.flatten().take(SAMPLE_ROWS))),
        })
    }

    fn add(&self, row: Line<'_>, parts: &Parts<'_>, words: &mut Collector<'_>) {
        if self.after_commas != AfterCommas::Remarks
            && let Some(fields) = commas::fields(row.text, parts)
        {
            fields.for_each(|field| self.fields.add_cell(Line { text: &field, ..row }, words));
            words.skip_beside(Line { text: commas::split_comment(row.text).1, ..row });
        } else {
            self.entries.add(row, parts, words);
        }
    }
}
