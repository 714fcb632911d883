//! What a user should know about how a game's file was read.

use std::collections::BTreeMap;

use crate::text::{count, excerpt, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NoteKind {
    Seating,
    UnknownColumns,
    RowAsTyped,
    Unread,
    RackSetAside,
    OtherPoints,
    OtherTotal,
}

/// The first note of each kind, and how many more lines are like it.
#[derive(Clone, Debug, Default)]
pub struct Notes(BTreeMap<NoteKind, (String, usize)>);

impl Notes {
    pub fn sentences(&self) -> Vec<String> {
        let sentence = |(note, more): &(String, usize)| match more {
            0 => note.clone(),
            _ => format!("{note} (and likewise on {})", count(more, "more line")),
        };
        self.0.values().map(sentence).collect()
    }

    fn add(&mut self, kind: NoteKind, note: impl FnOnce() -> String) {
        self.0.entry(kind).and_modify(|(_, more)| *more += 1).or_insert_with(|| (note(), 0));
    }

    pub fn seated(&mut self, names: &[String]) {
        let (number, names) = (names.len(), list(&Vec::from_iter(names.iter().map(excerpt))));
        self.add(NoteKind::Seating, || {
            format!("the game has {number} players, {names}; if it has fewer, correct their names")
        });
    }

    pub fn labels(&mut self, example: &str, players: usize) {
        self.add(NoteKind::Seating, || {
            format!(
                "a game has at most four players, so words such as \"{}\" are taken as labels, and \
                 {players} players take turns",
                excerpt(example)
            )
        });
    }

    pub(super) fn unknown_columns(&mut self, line: usize, headings: &[String]) {
        if let [first, others @ ..] = headings
            && !self.0.contains_key(&NoteKind::UnknownColumns)
        {
            let others = match others.len() {
                0 => String::new(),
                more => format!(", nor {}", count(more, "other")),
            };
            self.add(NoteKind::UnknownColumns, || {
                format!(
                    "line {line}: the column \"{}\" is not read{others}; those that are read are \
                     player, rack, square, word, move, points and total",
                    excerpt(first)
                )
            });
        }
    }

    pub(super) fn row_as_typed(&mut self, line: usize) {
        self.add(NoteKind::RowAsTyped, || {
            format!("line {line}: the row does not fit the headings, so it is read as a typed turn")
        });
    }

    pub fn unread(&mut self, line: usize, field: &str) {
        self.add(NoteKind::Unread, || {
            format!(
                "line {line}: \"{}\" is read as neither the points nor the total",
                excerpt(field)
            )
        });
    }

    pub fn rack_set_aside(&mut self, line: usize, rack: &str) {
        self.add(NoteKind::RackSetAside, || {
            format!(
                "line {line}: the rack {} does not show where a blank is; write the word in \
                 capitals, with only the blank in lower case",
                excerpt(rack)
            )
        });
    }

    pub fn other_points(&mut self, line: usize, ours: i64, typed: i32, standing: i64) {
        self.add(NoteKind::OtherPoints, || {
            format!(
                "line {line}: the turn scores {ours}, and the file says {typed}; {standing} stands"
            )
        });
    }

    pub fn other_total(&mut self, line: usize, sum: i64, typed: i64) {
        self.add(NoteKind::OtherTotal, || {
            format!(
                "line {line}: the total adds up to {sum}, and the file says {typed}, which stands"
            )
        });
    }
}
