//! All that is kept of one student.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    conditions::Conditions,
    edits::Versions,
    escapes::unescaped,
    handout,
    settled::Decisions,
    settlement::{Settlement, Standing},
    students::{Roll, Student},
};

/// Texts are cut to these lengths, which keeps a record within the limit on its file.
const MAX_FEEDBACK: usize = 32 << 10;
const MAX_CELL: usize = 2 << 10;

/// What the marking gave a student.
#[derive(Default, Serialize, Deserialize)]
pub struct Grade {
    /// `None` if there is no mark.
    pub percent: Option<f64>,
    pub rules_applied: Option<usize>,
    /// Empty if the mark can be trusted.
    pub why_look: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// Of two attempts in downloads, the later has the greater number.
    pub attempt: u64,
    pub grade: Grade,
    /// The student's row of `marks.csv`.
    pub cells: Vec<String>,
    pub feedback: String,
    /// The versions of the student's file.
    pub versions: Versions,
    /// The fingerprint of what was marked. It is empty if an earlier release did the marking.
    #[serde(default)]
    pub hand_in: String,
    #[serde(default)]
    pub conditions: Conditions,
    pub settlement: Option<Settlement>,
}

/// The records, by each student's number.
pub type Class = BTreeMap<usize, Record>;

pub fn roll(class: &Class) -> Roll<'_> {
    class.iter().map(|(&number, record)| (number, &record.student)).collect()
}

impl Record {
    /// Gives the student's hand-in any percent that is new in `settled.csv`. Returns whether the
    /// record has changed.
    pub fn settle(&mut self, decisions: &Decisions) -> bool {
        let (earlier, decision) = (self.settlement.as_ref(), decisions.get(&self.student.number));
        let renewed = decision.and_then(|it| Settlement::renewed(earlier, it, &self.hand_in));
        let has_changed = renewed.is_some() && renewed != self.settlement;
        self.settlement = renewed.or(self.settlement.take());
        has_changed
    }

    pub fn standing(&self, decisions: &Decisions) -> Standing<'_> {
        let percent = decisions.get(&self.student.number).and_then(|decision| decision.percent);
        match percent.and(self.settlement.as_ref()) {
            Some(settlement) => settlement.standing(&self.hand_in),
            None => Standing::Unsettled,
        }
    }

    /// What the student's file should hold.
    pub fn handout(&self, decisions: &Decisions) -> String {
        let comment = decisions.get(&self.student.number).map_or("", |decision| &decision.comment);
        handout::text(&self.feedback, self.standing(decisions), comment)
    }

    /// Gives the student their real name and place, where an earlier release stored those escaped.
    pub fn unescape(&mut self) {
        let Student { name, id, program, place, .. } = &mut self.student;
        let cells = self.cells.iter_mut().filter(|cell| *cell == name || *cell == program);
        cells.for_each(|cell| *cell = unescaped(cell));
        (*name, *program) = (unescaped(name), unescaped(program));
        *id = id.as_deref().map(unescaped);
        *place = place.as_ref().map(|place| unescaped(&place.to_string_lossy()).into());
    }

    /// Cuts the texts that a student's program could make as long as it liked.
    pub fn shorten(&mut self) {
        let cells = self.cells.iter_mut().chain([&mut self.grade.why_look]);
        let texts = cells.map(|cell| (cell, MAX_CELL)).chain([(&mut self.feedback, MAX_FEEDBACK)]);
        for (text, limit) in texts.filter(|(text, limit)| text.len() > *limit) {
            text.replace_range(text.floor_char_boundary(limit).., "...");
        }
    }
}
