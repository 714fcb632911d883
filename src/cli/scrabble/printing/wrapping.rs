//! Breaks sentences into lines that fit.

use crate::cli::output::width;

/// Lays out each line of `text` as a paragraph, with a new line for each sentence.
pub fn wrap(text: &str, room: usize) -> Vec<String> {
    let has_room = |line: &str, phrase: &str| {
        !line.is_empty() && !line.ends_with('.') && width(line) + 1 + width(phrase) <= room
    };
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        for phrase in phrases(paragraph) {
            match lines.last_mut() {
                Some(line) if has_room(line, &phrase) => *line += &format!(" {phrase}"),
                _ => lines.push(phrase),
            }
        }
    }
    lines
}

/// The words of `text`. A number stays with the word before it, as a score does with its player.
fn phrases(text: &str) -> Vec<String> {
    let belong_together = |word: &&str, next: &&str| {
        !word.ends_with('.') && next.starts_with(|c: char| c.is_ascii_digit() || c == '-')
    };
    Vec::from_iter(text.split(' ')).chunk_by(belong_together).map(|words| words.join(" ")).collect()
}
