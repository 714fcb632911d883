//! The one rule for which letters of a typed move are blanks.
//!
//! Among capitals, a letter in lower case is a blank. A move with no capital has none. Two ways of
//! writing may mean either: `8G Zax`, which a phone makes of `8G zax`, and `8D .....s`, which is
//! how programs write a lone blank. Those are refused unless something shows which is meant.

use super::{BoardError, grid::Grid, score::Scored, written::WrittenMove};
use crate::scrabble::{
    TileSet,
    rules::tile::{BLANK, LOWER, without},
};

#[derive(PartialEq, Eq)]
enum LowerCase {
    IsBlank,
    IsPlain,
    MayBeEither,
}

fn lower_case(written: &WrittenMove) -> LowerCase {
    let has_dots = written.squares.iter().any(|square| square.tile == BLANK);
    let begins_with_capital =
        written.squares[0].tile & LOWER == 0 && written.squares[0].tile != BLANK;
    match written.capitals().filter(|&is_capital| is_capital).count() {
        0 if has_dots && written.has_capital_column => LowerCase::MayBeEither,
        0 => LowerCase::IsPlain,
        1 if begins_with_capital => LowerCase::MayBeEither,
        _ => LowerCase::IsBlank,
    }
}

impl Grid {
    /// Lays and scores a move that a person has typed, with any `points` that were typed after it.
    /// The `rack` is empty if it is not known.
    pub fn score_typed(
        &self,
        written: &WrittenMove,
        points: Option<i32>,
        rack: &[u8],
        tiles: &TileSet,
    ) -> Result<Scored, BoardError> {
        let case = lower_case(written);
        if case == LowerCase::IsBlank {
            return Ok(self.score(written, tiles)?);
        }
        let plain = self.score(&written.in_capitals(), tiles)?;
        let is_held =
            |scored: &Scored| rack.is_empty() || without(&scored.from_rack, rack).is_empty();
        let with_blanks = self.score(written, tiles).ok();
        if let Some(with_blanks) = with_blanks.filter(|it| it.after != plain.after && is_held(it)) {
            let has_points = |scored: &Scored| points == scored.played.points().try_into().ok();
            match (has_points(&plain), has_points(&with_blanks)) {
                (false, true) => return Ok(with_blanks),
                (true, false) => {}
                _ if case == LowerCase::IsPlain => {}
                _ if !is_held(&plain) => return Ok(with_blanks),
                _ => return Err(may_have_blanks(&plain, &with_blanks)),
            }
        }
        if is_held(&plain) { Ok(plain) } else { self.with_blanks_of(rack, plain, tiles) }
    }

    /// The `plain` move with the rack's blanks for the letters that the rack lacks, if it has
    /// enough of them.
    fn with_blanks_of(
        &self,
        rack: &[u8],
        plain: Scored,
        tiles: &TileSet,
    ) -> Result<Scored, BoardError> {
        let lacking = without(&plain.from_rack, rack);
        if lacking.len() > rack.iter().filter(|&&tile| tile == BLANK).count() {
            return Ok(plain);
        }
        if let Some(&letter) = lacking.iter().find(|letter| rack.contains(letter)) {
            let (letter, word) = (tiles.alphabet.letters(letter), &plain.played);
            let doubt = format!(
                "the blank may be any {letter} of {word}; write the word in capitals, with only \
                 the blank in lower case"
            );
            return Err(BoardError::Ambiguous(None, doubt));
        }
        let mut written = WrittenMove::of_move(&plain.played, &tiles.alphabet)?;
        // The case of a letter that is already down changes nothing.
        for square in written.squares.iter_mut().filter(|square| lacking.contains(&square.tile)) {
            square.tile |= LOWER;
        }
        Ok(self.score(&written, tiles)?)
    }
}

fn may_have_blanks(plain: &Scored, with_blanks: &Scored) -> BoardError {
    let (plain, marked) = (&plain.played, &with_blanks.played);
    let at = plain.at().map(|at| at.to_string()).unwrap_or_default();
    let doubt = format!(
        "the word at {at} is ambiguous, since its lower case may be blanks; write \"{at} {plain}\" \
         if it is not, or add the points, as in \"{at} {marked} {}\", if it is",
        marked.points()
    );
    BoardError::Ambiguous(None, doubt)
}
