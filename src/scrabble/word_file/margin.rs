//! The rows nearest the top or the bottom of a list, and where blank rows and rules divide them.

use super::{
    commas::has_several_words,
    row::{Parts, is_content},
    shape::Neighbours,
};
use crate::text::{Line, is_rule, trim_padding};

/// How many rows of each end are looked at.
const ROWS: usize = 200;

/// A title or a footer that only a blank row sets off may have this many rows.
const BLOCK: usize = 4;

/// The rows at one end, from the outermost inwards, without blank rows, rules and comments.
pub struct Margin<'a> {
    pub rows: Vec<Line<'a>>,
    /// For each rule, such as `-----`, how many rows lie outside it.
    pub rules: Vec<usize>,
    /// The same for each place between two rows that has a blank row or a rule.
    gaps: Vec<usize>,
}

impl<'a> Margin<'a> {
    pub fn of(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let mut margin = Self { rows: Vec::new(), rules: Vec::new(), gaps: Vec::new() };
        let (mut is_after_gap, mut is_after_rule) = (false, false);
        for line in lines.map(Line::start) {
            is_after_rule |= is_rule(line.text);
            if is_rule(line.text) || trim_padding(line.text).is_empty() {
                is_after_gap = true;
            } else if is_content(line.text) {
                let outside = margin.rows.len();
                margin.gaps.extend((is_after_gap && outside > 0).then_some(outside));
                margin.rules.extend((is_after_rule && outside > 0).then_some(outside));
                (is_after_gap, is_after_rule) = (false, false);
                margin.rows.push(line);
                if margin.rows.len() == ROWS {
                    break;
                }
            }
        }
        margin
    }

    /// The rows of the top margin that are above the line with this number.
    pub fn above(&self, number: usize) -> &[Line<'a>] {
        &self.rows[..self.rows.partition_point(|row| row.number < number)]
    }

    /// Where the list proper begins, if a gap sets the row at `place` off from it. A gap does not
    /// if the list is on this side of it, or if the list has gaps of its own.
    pub fn gap_after(&self, place: usize) -> Option<usize> {
        let gaps = &self.gaps[self.gaps.partition_point(|&gap| gap <= place)..];
        let (gap, end) = match *gaps {
            [gap] => (gap, self.rows.len()),
            [gap, other_end] if self.rows.len() - other_end <= BLOCK => (gap, other_end),
            _ => return None,
        };
        let is_list_beyond = end - gap > gap - place || has_several_words(self.rows[gap].text);
        (gap - place <= BLOCK && is_list_beyond).then_some(gap)
    }

    /// The rows to compare the one at `place` with. The next few may be more of the same title, and
    /// the last few may belong to the other end of a short list, so those are left out.
    pub fn neighbours_of(&self, place: usize) -> Neighbours<'a> {
        let further_titles = ((self.rows.len() - place - 1) / 3).min(BLOCK - 1);
        self.neighbours_from(self.gap_after(place).unwrap_or(place + 1 + further_titles))
    }

    /// The rows from `start` on, but for those that may belong to the other end.
    pub fn neighbours_from(&self, start: usize) -> Neighbours<'a> {
        let length = self.rows.len();
        let end = match self.gaps.last() {
            Some(&gap) if gap > start && length - gap <= BLOCK => gap,
            _ if length - start > 2 => length - 1,
            _ => length,
        };
        let rows = self.rows[start..end].iter().filter_map(|row| Parts::of(row.text));
        Neighbours { rows: rows.collect() }
    }
}
