//! A review as text: a table of the turns, and what each player missed in all.

use std::{array, collections::HashMap};

use super::Row;
use crate::{
    cli::style,
    text::{count, excerpt, list},
};

pub fn with_totals(rows: &[Row<'_>]) -> String {
    table(rows) + "\n" + &totals(rows)
}

impl Row<'_> {
    /// Its cells under [`HEADINGS`].
    fn shown(&self) -> [String; HEADINGS.len()] {
        let written = |at: &Option<String>, word: Option<&str>, otherwise: &str| {
            at.as_ref().zip(word).map_or(otherwise.to_owned(), |(at, word)| format!("{at} {word}"))
        };
        [
            self.turn.to_string(),
            excerpt(self.player),
            self.rack.to_owned(),
            written(&self.at, self.word, self.action),
            self.points.to_string(),
            written(&self.best_at, self.best_word, "none"),
            self.best_points.to_string(),
            self.missed.to_string(),
        ]
    }

    /// What a reader must know before trusting the row.
    fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if self.challenged_off {
            remarks.push("challenged off".to_owned());
        }
        if !self.unlisted.is_empty() {
            let verb = if self.unlisted.len() == 1 { "is" } else { "are" };
            remarks.push(format!("{} {verb} not in the list", list(self.unlisted)));
        }
        if let Some(recorded) = self.recorded_points
            && i64::from(recorded) != i64::from(self.points)
        {
            remarks.push(format!("recorded as {}", count(recorded, "point")));
        }
        if self.partial_rack {
            let known = if self.rack.is_empty() { "not" } else { "only partly" };
            remarks.push(format!("the rack is {known} known"));
        }
        remarks
    }
}

/// Each heading, and whether its column holds numbers.
const HEADINGS: [(&str, bool); 8] = [
    ("Turn", true),
    ("Player", false),
    ("Rack", false),
    ("Move", false),
    ("Points", true),
    ("Best", false),
    ("Points", true),
    ("Missed", true),
];

fn table(rows: &[Row<'_>]) -> String {
    let headings = HEADINGS.map(|(heading, _)| heading.to_owned());
    let shown = Vec::from_iter(rows.iter().map(Row::shown));
    let widths: [usize; HEADINGS.len()] = array::from_fn(|column| {
        let cells = shown.iter().chain([&headings]).map(|cells| &cells[column]);
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    });
    let aligned = |cells: &[String; HEADINGS.len()]| {
        let padded: [String; HEADINGS.len()] = array::from_fn(|column| {
            let (cell, width, (_, is_number)) = (&cells[column], widths[column], HEADINGS[column]);
            if is_number { format!("{cell:>width$}") } else { format!("{cell:width$}") }
        });
        padded.join("  ")
    };
    let mut text = style::bold(aligned(&headings)) + "\n";
    for (row, cells) in rows.iter().zip(&shown) {
        text += &(aligned(cells) + "\n");
        let remarks = row.remarks();
        if !remarks.is_empty() {
            let indent = widths[0] + 2;
            text += &format!("{:indent$}{}\n", "", style::caution(remarks.join("; ")));
        }
    }
    text
}

/// A sentence for each player, in the order of their first turns.
fn totals(rows: &[Row<'_>]) -> String {
    let mut by_player = HashMap::<&str, Vec<&Row<'_>>>::new();
    rows.iter().for_each(|row| by_player.entry(row.player).or_default().push(row));
    let mut text = String::new();
    for turns in rows.iter().filter_map(|row| by_player.remove(row.player)) {
        let Row { player, total_missed, .. } = turns[turns.len() - 1];
        let at_least = if turns.iter().any(|row| row.partial_rack) { "at least " } else { "" };
        let (points, turns) = (count(total_missed, "point"), count(turns.len(), "turn"));
        text += &format!("{} missed {at_least}{points} in {turns}.\n", excerpt(player));
    }
    text
}
