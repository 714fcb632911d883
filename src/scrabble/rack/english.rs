//! The shortest way to an answer: an English rack with no board, and the built-in list.

use super::Engine;
use crate::scrabble::rules::{Play, Position, Rack};

impl Rack {
    /// The best word in the built-in list. For up to seven tiles, this is one lookup.
    #[inline]
    pub fn best(&self) -> Option<Play> {
        Engine::built_in().best(Position::of(&self.0)).map(Play::of)
    }
}
