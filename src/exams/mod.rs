//! Each game's cases and diagnoses, and the referee: all that marking must know about a game.

#[cfg(unix)]
pub mod scrabble;
pub mod yumyum;

/// `text` with no white space, to tell a slip of spacing from any other slip of format.
fn without_spaces(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}
