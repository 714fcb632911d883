//! Each game's cases and diagnoses, and the referee: all that marking must know about a game.

pub mod scrabble;
pub mod yumyum;
