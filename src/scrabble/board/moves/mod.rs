//! The answer to a turn: a word, its points, the tiles that it uses and where it goes.

mod maker;
mod placement;

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

pub use maker::MoveMaker;
pub use placement::Placement;

use super::at::At;
use crate::{
    scrabble::{
        rules::{Laid, layout::SIDE, tile::index},
        tile_set::{Alphabet, TileSet},
    },
    text::append_start,
};

/// A word played in a [`Turn`](crate::scrabble::Turn), and its points. It displays as the word.
#[derive(Clone)]
pub struct Move {
    text: MoveText,
    tile_count: usize,
    points: u32,
    /// The bonus for a whole rack, if the word earns it and `points` leaves it out. Otherwise 0.
    bonus: u32,
}

#[derive(Clone)]
enum MoveText {
    /// A short word of the letters A to Z, all from the rack, and then zeros. Nearly every answer
    /// in a stream is one of these, and it needs no memory of its own.
    Short(ShortWord),
    /// An `Arc`, since a `Box` makes the code that drops a move too large to inline, which costs a
    /// stream of racks a tenth of its speed.
    Full(Arc<FullText>),
}

/// Aligned, so that it is moved as one number and not in pieces.
#[derive(Clone)]
#[repr(align(8))]
struct ShortWord([u8; 8]);

struct FullText {
    word: String,
    rack_tiles: String,
    /// None if there is no board, or only a run.
    place: Option<MovePlace>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum MovePlace {
    OnLine(Placement),
    /// With each word that the move makes, its own first.
    OnBoard(At, Vec<MadeWord>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct MadeWord {
    text: String,
    tiles: Vec<u8>,
    points: u32,
}

impl Move {
    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        match &self.text {
            MoveText::Short(ShortWord(letters)) => {
                str::from_utf8(&letters[..self.tile_count]).unwrap_or_default()
            }
            MoveText::Full(text) => &text.word,
        }
    }

    /// Appends [`word`](Self::word) as UTF-8. For millions of rows, this is the faster.
    #[inline(always)]
    pub fn write_word(&self, out: &mut Vec<u8>) {
        match &self.text {
            MoveText::Short(ShortWord(letters)) => append_start(out, letters, self.tile_count),
            MoveText::Full(text) => out.extend_from_slice(text.word.as_bytes()),
        }
    }

    /// The length of the word in tiles, those on the board included. Spanish CH is one tile.
    #[inline]
    pub const fn tile_count(&self) -> usize {
        self.tile_count
    }

    /// The sum of the tiles' values, those on the board included. A blank is worth nothing.
    ///
    /// On a whole board it is the real score, with premium squares, crossing words and the bonus.
    #[inline]
    pub const fn points(&self) -> u32 {
        self.points
    }

    /// The points, and the set's bonus if the word uses all of a rack of seven. On a whole board,
    /// [`points`](Self::points) has that already, and the two are the same.
    #[inline]
    pub const fn points_with_bingo(&self) -> u32 {
        self.points + self.bonus
    }

    /// The tiles that come from the rack, in the order of the word and written as a rack is.
    ///
    /// ```
    /// use bestplay::scrabble::{Lexicon, TileSet};
    ///
    /// let lexicon = Lexicon::from_words(["raking"], TileSet::english())?;
    /// let best = lexicon.turn("vk?r")?.through("ING")?.best().unwrap();
    /// assert_eq!((best.word(), &*best.rack_tiles()), ("RaKING", "R?K"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rack_tiles(&self) -> String {
        match &self.text {
            MoveText::Short(_) => self.word().replace(char::is_lowercase, "?"),
            MoveText::Full(text) => text.rack_tiles.clone(),
        }
    }

    /// Where the word goes, if it lies on a [line](crate::scrabble::Turn::line).
    #[inline]
    pub fn placement(&self) -> Option<&Placement> {
        match self.place()? {
            MovePlace::OnLine(placement) => Some(placement),
            MovePlace::OnBoard(..) => None,
        }
    }

    /// Where the word goes, if it lies on a whole [`Board`](super::Board).
    #[inline]
    pub fn at(&self) -> Option<At> {
        match self.place()? {
            MovePlace::OnBoard(at, _) => Some(*at),
            MovePlace::OnLine(_) => None,
        }
    }

    /// Each word that the move makes, with its points before any bonus: its own word, and then
    /// those that it makes across that on a whole board.
    pub fn words(&self) -> impl Iterator<Item = (&str, u32)> {
        let (alone, made) = match self.place() {
            Some(MovePlace::OnBoard(_, made)) => (None, &made[..]),
            _ => (Some((self.word(), self.points)), &[][..]),
        };
        alone.into_iter().chain(made.iter().map(|word| (&word.text[..], word.points)))
    }

    /// The tiles of each of its [`words`](Self::words) that `alphabet` can spell. The text alone
    /// cannot tell Spanish CH from a C beside an H.
    pub(in crate::scrabble) fn tiles_of_words(&self, alphabet: &Alphabet) -> Vec<Vec<u8>> {
        let Some(MovePlace::OnBoard(_, made)) = self.place() else {
            return Vec::from_iter(alphabet.word(self.word()));
        };
        let tiles = |word: &MadeWord| {
            let has_tiles = word.tiles.iter().all(|&tile| index(tile) <= alphabet.tiles().len());
            let is_same = has_tiles && alphabet.decode(&word.tiles) == word.text;
            if is_same { Some(word.tiles.clone()) } else { alphabet.word(&word.text) }
        };
        made.iter().filter_map(tiles).collect()
    }

    /// Where and how it lies, if it was found or scored on a whole board with these `tiles`. Its
    /// points have any bonus in them.
    pub(in crate::scrabble) fn laid(&self, tiles: &TileSet) -> Option<Laid> {
        let (at, word) = (self.at()?, self.tiles_of_words(&tiles.alphabet).into_iter().next()?);
        let (line, square) = at.line_and_square();
        let mut laid = Laid {
            length: word.len(),
            points: self.points,
            line: (if at.is_down() { SIDE + line } else { line }) as u32,
            square: square as u8,
            ..Laid::default()
        };
        laid.padded[..word.len()].copy_from_slice(&word);
        Some(laid)
    }

    #[inline]
    fn place(&self) -> Option<&MovePlace> {
        match &self.text {
            MoveText::Short(_) => None,
            MoveText::Full(text) => text.place.as_ref(),
        }
    }

    /// What two moves must share to be equal.
    fn identity(&self) -> (&str, u32, u32, Option<&MovePlace>) {
        (self.word(), self.points, self.bonus, self.place())
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Move {}

impl Hash for Move {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Move");
        fields.field("word", &self.word()).field("points", &self.points);
        fields.field("bonus", &self.bonus);
        match self.at() {
            Some(at) => fields.field("at", &format_args!("{at}")).finish(),
            None => fields.field("placement", &self.placement()).finish(),
        }
    }
}
