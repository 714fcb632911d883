//! `settled.csv`: the marks that the tutor has decided.

use std::{collections::BTreeMap, path::Path};

use super::{
    directory::Directory,
    marks_sheet::{self, BYTE_ORDER_MARK, MarksRow, MarksSheet, SheetError},
    students::{Roll, Student},
};
use crate::{
    sandbox::{paths::shell_word, process::plain_text},
    sheet::{record::RecordFormat, write_row},
    text::{count, excerpt, shown},
};

pub const SETTLED: &str = "settled.csv";

/// The column in which the tutor keeps a percent for a newer hand-in.
pub const HAND_IN: &str = "hand_in";

/// The columns that we read. Any others are the tutor's own.
const COLUMNS: [&str; 5] = ["name", "id", "percent", "comment", HAND_IN];

/// The columns that a [`first_draft`] begins with.
const DRAFT_COLUMNS: [&str; 3] = ["name", "id", "percent"];

/// What the tutor's rows say of one student.
#[derive(Default)]
pub struct Decision {
    pub percent: Option<f64>,
    /// For the student to read.
    pub comment: String,
    /// The fingerprint of a hand-in that the percent is for, or nothing.
    pub hand_in: String,
}

/// The decisions, by each student's number.
pub type Decisions = BTreeMap<usize, Decision>;

/// Reads the folder's `settled.csv`, if it has one.
pub fn read(folder: &Path, students: &Roll<'_>) -> Result<Decisions, SheetError> {
    let sheet = MarksSheet::read(&folder.join(SETTLED))?;
    let mut decisions = Decisions::new();
    if sheet.rows.is_empty() {
        return Ok(decisions);
    }
    COLUMNS.into_iter().try_for_each(|column| sheet.ensure_no_two_called(column))?;
    let (directory, columns) = (Directory::of(students), COLUMNS.map(|name| sheet.column(name)));
    for row in &sheet.rows {
        let [name, id, percent, comment, hand_in] = columns.map(|column| row.cell(column));
        if [name, id, percent] == [""; 3] {
            continue;
        }
        let refusal = |problem: String| sheet.bad_row(row, problem);
        let student = directory.find(name, id).map_err(|why| refusal(why.to_string()))?;
        if let Some(joined) = row.split_percent.as_ref().filter(|_| !is_as_drafted(&sheet, row)) {
            let (joined, pointed) = (excerpt(joined), excerpt(joined.replace(',', ".")));
            return Err(refusal(format!(
                "{joined} is ambiguous; write {pointed} for one number, or {percent}.0 as the percent"
            )));
        }
        let decision = decisions.entry(student.number).or_default();
        // The tutor may list students first, and decide later.
        if !percent.is_empty() {
            let percent = marks_sheet::percent(percent).ok_or_else(|| {
                refusal(format!(
                    "the percent \"{}\" is not a number from 0 to 100",
                    excerpt(percent)
                ))
            })?;
            if let Some(other) = decision.percent.replace(percent).filter(|&other| other != percent)
            {
                let name = &student.name;
                return Err(refusal(format!(
                    "an earlier row gives {name} {other}; keep one of them"
                )));
            }
        }
        decision.add_remarks(comment, hand_in);
    }
    Ok(decisions)
}

/// Whether a row has the shape that a [`first_draft`] gives it. A number after its percent is then
/// from a column of the tutor's. A decimal comma that was typed into it would have made it wider.
fn is_as_drafted(sheet: &MarksSheet, row: &MarksRow) -> bool {
    let is_words = |column| sheet.column(column) == Some(DRAFT_COLUMNS.len());
    sheet.has_byte_order_mark
        && sheet.columns.iter().take(DRAFT_COLUMNS.len()).eq(DRAFT_COLUMNS)
        && row.cells.len() == sheet.columns.len()
        && !["why", "comment"].into_iter().any(is_words)
}

impl Decision {
    fn add_remarks(&mut self, comment: &str, hand_in: &str) {
        if !comment.is_empty() {
            self.comment += if self.comment.is_empty() { "" } else { "\n" };
            self.comment += &plain_text(comment.as_bytes());
        }
        if !hand_in.is_empty() {
            hand_in.clone_into(&mut self.hand_in);
        }
    }
}

/// How to settle the rows of these students, if there are any.
pub fn advice(folder: &Path, unsettled: &[&Student]) -> Option<String> {
    let (column, student) = match unsettled.first()? {
        Student { id: Some(id), .. } => ("id", id),
        Student { name, .. } => ("name", name),
    };
    let mut row = Vec::new();
    write_row(&mut row, [student, "75"]);
    let example = format!("{column},percent and then {}", String::from_utf8_lossy(&row).trim_end());
    Some(format!(
        "the gradebook has no percent for {}. Give yours in {}, with lines such as {example}, and run check --reports {}",
        count(unsettled.len(), "student"),
        shown(&folder.join(SETTLED)),
        shell_word(folder)
    ))
}

/// A sheet for the tutor to carry on with. Each of the `rows` is a student's number, and then their
/// percent and a cell for each of the `extra` columns.
pub fn first_draft(students: &Roll<'_>, extra: &[&str], rows: &[(usize, Vec<String>)]) -> Vec<u8> {
    let directory = Directory::of(students);
    let extra = extra.iter().map(|&heading| {
        let is_taken = COLUMNS.iter().any(|column| column.eq_ignore_ascii_case(heading));
        if is_taken { format!("your {heading}") } else { heading.to_owned() }
    });
    let mut text = Vec::from(BYTE_ORDER_MARK);
    write_row(&mut text, DRAFT_COLUMNS.map(str::to_owned).into_iter().chain(extra));
    for (number, cells) in rows {
        let student = students[number];
        let id = student.id.clone().unwrap_or_default();
        let is_clear = directory.find(&student.name, &id).is_ok();
        RecordFormat::Csv.write_line(&mut text, |row| {
            row.cell("name", if is_clear { student.name.clone() } else { student.file() });
            row.cell("id", id);
            cells.iter().for_each(|cell| row.cell_as_typed("", cell));
        });
    }
    text
}
