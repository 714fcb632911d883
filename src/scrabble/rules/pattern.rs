//! A shape that the whole word must have, such as `B?R*`.

use super::tile::BLANK;

/// The pieces between the stars. In a piece, [`BLANK`] matches any one tile.
#[derive(Clone, Debug)]
pub struct Pattern(pub Vec<Vec<u8>>);

impl Pattern {
    pub fn matches(&self, word: &[u8]) -> bool {
        let [first, middle @ .., last] = &self.0[..] else {
            return self.0.iter().all(|only| piece_matches(only, word));
        };
        let Some((start, mut rest)) = word.split_at_checked(first.len()) else { return false };
        if !piece_matches(first, start) {
            return false;
        }
        // Matching each piece as early as it can be leaves the most room for the next.
        for piece in middle.iter().filter(|piece| !piece.is_empty()) {
            match rest.windows(piece.len()).position(|letters| piece_matches(piece, letters)) {
                Some(place) => rest = &rest[place + piece.len()..],
                None => return false,
            }
        }
        piece_matches(last, &rest[rest.len().saturating_sub(last.len())..])
    }
}

fn piece_matches(piece: &[u8], letters: &[u8]) -> bool {
    piece.len() == letters.len()
        && piece.iter().zip(letters).all(|(&wanted, &letter)| wanted == BLANK || wanted == letter)
}
