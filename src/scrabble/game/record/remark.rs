//! Keeps the remark that follows a turn, as in `7C GALE # disputed`.

use std::collections::{BTreeMap, HashSet};

use crate::{
    scrabble::{
        board::BoardError,
        game::{
            Game,
            file::{BodyItem, FileBytes},
        },
    },
    sheet::is_padding,
};

impl Game {
    /// Adds a remark about what was last done.
    #[cfg(feature = "cli")]
    pub(crate) fn add_remark(&mut self, remark: &str) -> Result<(), BoardError> {
        let begins_event = |word: &str| word.contains('>') && word.ends_with(':');
        if self.is_record && remark.split_whitespace().any(begins_event) {
            let fault = "other programs would take that remark for a turn; leave out its >";
            return Err(BoardError::Move(fault.to_owned()));
        }
        let mark = if self.is_record { "#note" } else { "#" };
        let next = self.with_lines(&[format!("{mark} {}", crate::text::printable(remark))])?;
        self.change_to(next, self.turns().len(), *self.replay.grid)
    }

    /// `source` without the lines that have these `numbers`, but with their remarks, which
    /// follow a `#` or stand in a sheet's column of notes.
    pub(super) fn without(
        &self,
        source: &FileBytes,
        numbers: &[usize],
    ) -> Result<FileBytes, BoardError> {
        let mut removed = HashSet::<_>::from_iter(numbers.iter().copied());
        let file = self.text()?;
        let lines = file.lines().filter(|(number, _)| removed.contains(number));
        let mut remarks = BTreeMap::from_iter(
            lines.filter_map(|(number, line)| Some((number, remark_of(line)?))),
        );
        for (number, item) in file.parts(self.board.lower_case_is_blank())?.1.items {
            if let BodyItem::Entry(entry) = item
                && removed.contains(&number)
            {
                removed.extend(number..number + entry.line_count);
                remarks.extend(entry.note.map(|note| (number, note)));
            }
        }
        let remarks = remarks.into_values().flat_map(str::lines);
        let remarks = Vec::from_iter(remarks.map(|remark| format!("# {remark}")));
        let first = numbers.iter().copied().min().unwrap_or(usize::MAX);
        let source = source.without_lines(|line| removed.contains(&line));
        Ok(source.with_lines_at(first, &remarks, self.is_record))
    }
}

/// What follows the first `#` that begins a word, other than the first word of `line`.
pub fn remark_of(line: &str) -> Option<&str> {
    let line = line.trim();
    let (place, _) =
        line.match_indices('#').find(|&(place, _)| line[..place].ends_with(is_padding))?;
    Some(line[place + 1..].trim_start()).filter(|remark| !remark.is_empty())
}
