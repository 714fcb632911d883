//! Keeps the remark that follows a turn, as in `7C GALE # disputed`.

use std::collections::HashSet;

use crate::{
    scrabble::{
        board::BoardError,
        game::{Game, file::FileBytes},
    },
    sheet::is_padding,
};

impl Game {
    /// Adds a remark about what was last done.
    #[cfg(feature = "cli")]
    pub(crate) fn add_remark(&mut self, remark: &str) -> Result<(), BoardError> {
        let mark = if self.is_record { "#note" } else { "#" };
        let next = self.with_lines(&[format!("{mark} {}", crate::text::printable(remark))])?;
        self.change_to(next, self.turns().len(), *self.replay.grid)
    }

    /// `source` without the lines that have these `numbers`, but with the remark that any ends in.
    pub(super) fn without(
        &self,
        source: &FileBytes,
        numbers: &[usize],
    ) -> Result<FileBytes, BoardError> {
        let numbers = HashSet::<_>::from_iter(numbers);
        let file = self.text()?;
        let remarks = file.lines().filter(|(number, _)| numbers.contains(number));
        let remarks = remarks.filter_map(|(_, line)| remark_of(line));
        let remarks = Vec::from_iter(remarks.map(|remark| format!("# {remark}")));
        let first = numbers.iter().min().map_or(usize::MAX, |&&first| first);
        let source = source.without_lines(|line| numbers.contains(&line));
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
