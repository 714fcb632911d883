//! Reads a course's table as the right answers, for `check --against`.

use super::{
    claim::Claim,
    course::CourseAnswer,
    scanner::{FoundAnswer, find_answer},
};
use crate::{
    text::{count, excerpt},
    yumyum::{
        Hand, Rule,
        naming::Naming,
        reading::table_file::{EntryError, TableEntry},
    },
};

/// The number of a line, and its hand and answer, or why it has none.
pub type TableLine = (usize, Result<TableEntry, EntryError>);

#[derive(Debug, thiserror::Error)]
pub enum TableError {
    #[error("line {line}: {why}")]
    BadLine { line: usize, why: LineError },
    #[error("it is missing {}, such as {first}", count(*hands, "hand"))]
    MissingHands { hands: usize, first: Hand },
}

/// Why a line of a table cannot stand as a right answer.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Unreadable(#[from] EntryError),
    #[error("{0} has had another answer")]
    SecondAnswer(Hand),
    #[error(
        "\"{}\" has U+{code:04X} in it, and an answer is plain ASCII; \
         replace that character, as an editor may have put it in",
        excerpt(answer)
    )]
    NotAscii { answer: String, code: u32 },
    #[error("\"{}\" is not an answer", excerpt(answer))]
    NotAnAnswer { answer: String },
}

/// A row for each hand, in order, and the table's own name for the yum-yum rule if it has one. The
/// rows have the usual name. A table is refused unless it has one answer for every hand.
pub fn read(
    table: impl Iterator<Item = TableLine>,
) -> Result<(Vec<CourseAnswer>, Option<Naming>), TableError> {
    let mut rows: Vec<Option<CourseAnswer>> = Hand::all().map(|_| None).collect();
    let mut their_naming = None;
    for (line, entry) in table {
        let refusal = |why| TableError::BadLine { line, why };
        let TableEntry { hand, answer, .. } = entry.map_err(LineError::from).map_err(refusal)?;
        let mut row = read_row(answer.trim()).map_err(refusal)?;
        if let Some(alias) = row.claim.alias()
            && let Ok(naming) = alias.parse()
        {
            their_naming = Some(naming);
            row.line = row.line.replacen(&format!(" {alias}"), &format!(" {}", Rule::YumYum), 1);
        }
        match &mut rows[hand.index()] {
            Some(earlier) if earlier.line == row.line => {}
            Some(_) => return Err(refusal(LineError::SecondAnswer(hand))),
            unfilled => *unfilled = Some(row),
        }
    }
    let missing = Vec::from_iter(Hand::all().filter(|hand| rows[hand.index()].is_none()));
    if let [first, ..] = missing[..] {
        return Err(TableError::MissingHands { hands: missing.len(), first });
    }
    Ok((rows.into_iter().flatten().collect(), their_naming))
}

/// What `answer` claims, or why students cannot be asked to print it.
fn read_row(answer: &str) -> Result<CourseAnswer, LineError> {
    // With an en dash in the table, every student who prints a hyphen would fail.
    if let Some(stray) = answer.chars().find(|c| !c.is_ascii()) {
        return Err(LineError::NotAscii { answer: answer.to_owned(), code: stray.into() });
    }
    let is_an_answer = |found: &FoundAnswer| {
        let is_all_of_it = found.span.len() == answer.len();
        let is_loose_rejection = !found.is_labelled && matches!(found.claim, Claim::Invalid);
        is_all_of_it && found.misspelling.is_none() && !is_loose_rejection
    };
    match find_answer(answer.as_bytes(), "", Rule::YumYum.name()).filter(is_an_answer) {
        Some(found) => Ok(CourseAnswer { line: answer.to_owned(), claim: found.claim }),
        None => Err(LineError::NotAnAnswer { answer: answer.to_owned() }),
    }
}
