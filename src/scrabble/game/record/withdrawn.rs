//! Keeps the ending of a game in notes while its last move is off the board.
//!
//! Other programs refuse a game that goes on after its ending, so those lines must go. But they may
//! have the table's own count, which `undo` could not work out again.

use crate::scrabble::game::file::GameText;

/// The event follows without its `>`, since macondo finds an event anywhere in a line.
const EVENT: &str = "#note The challenge withdrew this event: ";
const TYPED: &str = "# The challenge withdrew this line: ";

/// A note for each line of `file` that has one of these `numbers`.
pub fn notes_for(file: &GameText, numbers: &[usize]) -> Vec<String> {
    let note = |line: &str| match line.trim_start().strip_prefix('>') {
        Some(event) => format!("{EVENT}{event}"),
        None => format!("{TYPED}{line}"),
    };
    let lines = file.lines().filter(|(number, _)| numbers.binary_search(number).is_ok());
    lines.map(|(_, line)| note(line)).collect()
}

/// The lines that are kept in the notes straight after the line with this `number`.
pub fn lines_after(file: &GameText, number: usize) -> Vec<String> {
    let restored = |(_, note): (usize, &str)| {
        let event = note.strip_prefix(EVENT).map(|event| format!(">{event}"));
        event.or_else(|| note.strip_prefix(TYPED).map(str::to_owned))
    };
    file.lines().skip(number).map_while(restored).collect()
}
