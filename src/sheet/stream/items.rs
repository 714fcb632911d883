//! What a stream of hands, racks or words looks like from the top: whether a row is its header, a
//! title or data.

use std::borrow::Cow;

use super::{Notation, Parsed, RowError};
use crate::{
    sheet::{Cells, FileKind, Header, Rows, SEPARATORS, TOP_LINES, is_filler},
    text::{Cursor, Incomplete, Line, MAX_LINE},
};

/// A row is no header if this many rows below do not fit it. Fewer may each just lack a cell.
const MISFITS: usize = 5;

/// A [`Notation`], as the search for a header sees it.
pub struct Items<'n, N> {
    pub notation: &'n N,
    /// A person who types a bad row is told at once, with no wait for a header.
    pub is_typed: bool,
}

impl<N: Notation> Items<'_, N> {
    /// Whether a row is an item with no header or title to go by.
    fn reads(&self, row: &str) -> bool {
        self.notation.parse(row, "").is_ok()
    }

    /// The item in the columns that `header` picks.
    pub fn read_under(&self, header: &Header, row: &str) -> Parsed<N> {
        let (cells, width) = (Vec::from_iter(header.grid.cells(row)), header.grid.width);
        let has_extra_cells = cells.iter().skip(width).any(|cell| !cell.is_empty());
        if has_extra_cells {
            // Under `hand,notes`, the extra cells may be the dice of a hand written `1,3,4,5,7,9`.
            return match self.notation.parse(&cells.join(";"), "") {
                Ok(item) if header.columns == [0] => Ok(item),
                _ => Err(RowError::ExtraCells { width }),
            };
        }
        let read = |columns: &[usize]| {
            let picked = columns.iter().filter_map(|&column| cells.get(column));
            let filled = Vec::from_iter(picked.map(|cell| &**cell).filter(|cell| !cell.is_empty()));
            self.notation.parse(&filled.join(";"), "")
        };
        // Under `d6,d5,d4,d3,d2,d1`, the dice may be sorted by their names or as they stand.
        read(&header.columns).or_else(|cause| {
            let mut as_they_stand = header.columns.clone();
            as_they_stand.sort_unstable();
            read(&as_they_stand).map_err(|_| RowError::NoItem(cause))
        })
    }

    /// Whether `row` speaks against `header`: it is an item without the header, and none under it.
    fn is_misfit(&self, header: &Header, row: &str) -> bool {
        let cells = Vec::from_iter(header.grid.cells(row));
        // Under `dice,,,,,notes`, a row of six dice has the right width only by chance.
        let has_one_die_for_a_hand = match header.columns[..] {
            [column] => cells.get(column).is_some_and(|cell| cell.len() == 1),
            _ => false,
        };
        // Such a row belongs to the header even if it is bad, as `1,3 4 5 7 9` is under `id,hand`.
        let has_shape_of_header = cells.len() == named_width(header) && !has_one_die_for_a_hand;
        !has_shape_of_header && self.read_under(header, row).is_err() && self.reads(row)
    }
}

impl<N: Notation> FileKind for Items<'_, N> {
    fn columns(&self, names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
        N::columns(names)
    }

    /// A row with the right names is the header. The one exception is above hands: a title such as
    /// `Week 3,dice` is no header if the first [`MISFITS`] rows below, or all if there are fewer,
    /// are hands only without it. Those rows wait until that is known.
    fn is_headed_by(&self, header: &Header, below: Cursor<'_>) -> Result<bool, Incomplete> {
        let picks_one_column = header.columns.len() == 1;
        // The word `rack` alone is itself a rack, and `Roll the dice` is a title.
        let is_lone_name = named_width(header) == 1;
        let is_sentence = header.grid.separator == ' ' && picks_one_column;
        if is_lone_name || is_sentence {
            return Ok(false);
        }
        if !N::IS_UNMISTAKABLE {
            return Ok(true);
        }

        let is_unreadable = |row: &str| self.read_under(header, row).is_err();
        let is_comment = |row: &str| is_filler(row) && is_unreadable(row);
        let is_title = |row: &str| is_comment(row) || N::is_title(row) && is_unreadable(row);
        let mut rows = Rows::new(below, Some(header), None);
        let (mut next, mut misfits) = (look_ahead(&mut rows, is_title)?, 0);
        while let Some(row) = next {
            if !self.is_misfit(header, row) {
                return Ok(true);
            }
            misfits += 1;
            if misfits == MISFITS {
                return Ok(false);
            }
            next = look_ahead(&mut rows, is_comment)?;
        }
        // Under `id,d1,…,d6`, a lone row of six cells may be an id and five dice.
        let has_id_beside_dice = !picks_one_column && header.columns.len() < named_width(header);
        Ok(misfits == 0 || misfits == 1 && has_id_beside_dice)
    }

    fn is_data(&self, row: Line<'_>) -> bool {
        let may_wait_for_header = !self.is_typed && !N::is_mistyped(row.text);
        let may_be_title = N::is_title(row.text) || may_wait_for_header;
        row.text.len() > MAX_LINE || self.reads(row.text) || !may_be_title
    }

    /// The one name in `,Tiles,` may pass for an item, but is a title above `id,rack,note`.
    fn may_be_top_of_header(&self, row: Line<'_>) -> bool {
        let has_one_name_among_empty_cells = |&separator: &char| {
            let cells = Cells::new(row.start().text, separator);
            cells.clone().count() > 1 && cells.filter(|cell| !cell.is_empty()).count() == 1
        };
        !N::IS_UNMISTAKABLE
            && !self.is_typed
            && SEPARATORS.iter().any(has_one_name_among_empty_cells)
    }

    fn is_title(&self, row: Line<'_>) -> bool {
        N::is_title(row.text)
    }
}

/// How many cells a header has, without the empty ones at its end.
fn named_width(header: &Header) -> usize {
    let named = (1..).zip(header.names()).filter(|(_, name)| !name.is_empty());
    named.last().map_or(0, |(width, _)| width)
}

/// The next row that is not one to `skip`. An overlong row, or one too far ahead to wait for in
/// constant memory, is given as empty.
fn look_ahead<'a>(
    rows: &mut Rows<'a, '_>,
    skip: impl Fn(&str) -> bool,
) -> Result<Option<&'a str>, Incomplete> {
    for _ in 0..TOP_LINES {
        let Some(line) = rows.lines.next_or_wait()? else { return Ok(None) };
        match rows.finish_streamed(line)? {
            Some(row) if row.line.whole().is_err() => break,
            Some(row) if !skip(row.line.text) => return Ok(Some(row.line.text)),
            _ => {}
        }
    }
    Ok(Some(""))
}
