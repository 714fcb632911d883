//! `marks.csv`, read by its header, and the short `gradebook.csv` that is made from it.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::marking::{exam::Paper, report::csv as report, system::paths::shown};

fn csv_row(cells: impl IntoIterator<Item: AsRef<str>>) -> Vec<u8> {
    let mut row = Vec::new();
    crate::text::write_row(&mut row, cells);
    row
}

/// Every release that wrote `marks.csv` gave it the columns up to this one.
const LAST_OF_FIRST_RELEASE: &str = "name";

/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A cell for each of the [`Columns`].
pub type Row = Vec<String>;

/// Today's columns, and then any that the tutor has added.
pub struct Columns {
    names: Vec<String>,
    ours: usize,
}

/// The columns and the rows of the marks at `path`, which need not exist. A row of an earlier
/// release has empty cells in the columns that it lacked.
pub fn read(path: &Path, paper: &Paper) -> Result<(Columns, Vec<Row>)> {
    let names = report::columns(paper);
    let mut columns = Columns { ours: names.len(), names };
    if path.symlink_metadata().is_err() {
        return Ok((columns, Vec::new()));
    }
    let failure = || format!("cannot read {} as UTF-8 with commas", shown(path));
    let mut reader = csv::Reader::from_path(path).with_context(failure)?;
    // Where each column of the file goes in a row. A name may come twice.
    let mut places = Vec::new();
    for name in reader.headers().with_context(failure)? {
        let mut free = (0..columns.names.len()).filter(|place| !places.contains(place));
        let place = free.find(|&place| columns.names[place] == name);
        places.push(place.unwrap_or_else(|| {
            columns.names.push(name.to_owned());
            columns.names.len() - 1
        }));
    }
    let mut needed = 0..=columns.place(LAST_OF_FIRST_RELEASE);
    if let Some(lacking) = needed.find(|place| !places.contains(place)) {
        bail!(
            "{} was not written by check for this exam, as its first line has no column {} between \
             commas; move it, or name another folder",
            shown(path),
            columns.names[lacking]
        );
    }
    let mut rows = Vec::new();
    for record in reader.records() {
        let mut row = vec![String::new(); columns.names.len()];
        for (&place, cell) in places.iter().zip(&record.with_context(failure)?) {
            cell.clone_into(&mut row[place]);
        }
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push(row);
        }
    }
    Ok((columns, rows))
}

impl Columns {
    /// The last of ours with that name, since `--rule-name` may give a rule's column any name.
    fn place(&self, name: &str) -> usize {
        self.names[..self.ours].iter().rposition(|other| other == name).expect("one of our columns")
    }

    pub fn cell<'a>(&self, row: &'a Row, name: &str) -> &'a str {
        &row[self.place(name)]
    }

    /// A cell as it was typed. One like a formula was written with `'` before it.
    pub fn typed<'a>(&self, row: &'a Row, name: &str) -> &'a str {
        let cell = self.cell(row, name);
        cell.strip_prefix('\'').filter(|rest| csv_row([rest]) == csv_row([cell])).unwrap_or(cell)
    }

    /// Whether the tutor added this row. Every row of ours has a program and a name.
    pub fn is_tutors(&self, row: &Row) -> bool {
        self.cell(row, "program").is_empty() || self.cell(row, "name").is_empty()
    }

    /// A row of our `cells`, which keeps the tutor's own cells from the `earlier` one.
    pub fn row(&self, mut cells: Vec<String>, earlier: Option<&Row>) -> Row {
        cells.extend(earlier.into_iter().flat_map(|row| &row[self.ours..]).cloned());
        cells.resize(self.names.len(), String::new());
        cells
    }

    pub fn marks_csv(&self, rows: &[&Row]) -> Vec<u8> {
        [&self.names].iter().chain(rows).flat_map(|&row| csv_row(row)).collect()
    }

    pub fn gradebook_csv(&self, rows: &[&Row], has_rules_applied: bool) -> Vec<u8> {
        let line = |[name, percent, rules_applied, why]: [&str; 4]| {
            let rules_applied = has_rules_applied.then_some(rules_applied);
            csv_row([name, percent].into_iter().chain(rules_applied).chain([why]))
        };
        let mut text = Vec::from(BYTE_ORDER_MARK);
        text.extend(line(["name", "percent", "rules_applied", "why_look"]));
        // A row with no name is the tutor's own, such as one of totals.
        for row in rows.iter().filter(|row| !self.cell(row, "name").is_empty()) {
            let has_mark = self.cell(row, "stopped").is_empty();
            let of_mark = |column| if has_mark { self.cell(row, column) } else { "" };
            let why = self.why_look(row, rows);
            text.extend(line([
                self.cell(row, "name"),
                of_mark("percent"),
                of_mark("rules_applied"),
                &why,
            ]));
        }
        text
    }

    fn why_look(&self, row: &Row, all: &[&Row]) -> String {
        let mut reasons = Vec::new();
        // A spreadsheet saves `true` as `TRUE`.
        if self.cell(row, "must_look").eq_ignore_ascii_case("true") {
            // An earlier release kept its reasons only in the file of feedback.
            let known = ["why_look", "error"].map(|column| self.cell(row, column));
            let known = known.into_iter().find(|reason| !reason.is_empty());
            reasons.push(known.unwrap_or("see its file of feedback").to_owned());
        }
        let name = self.place("name");
        if all.iter().filter(|other| other[name] == row[name]).count() > 1 {
            let this = if self.is_tutors(row) { "your own" } else { self.typed(row, "program") };
            reasons.push(format!("another row has this name; this one is {this}"));
        }
        reasons.join("; ")
    }
}
