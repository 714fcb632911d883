//! The answer to a turn: a word, its points, the tiles that it uses and where it goes.

use std::{
    fmt,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::At;
use crate::{
    scrabble::{
        rules::{
            BoardLine, Laid,
            line::LineKind,
            tile::{BLANK, LOWER, as_ascii, index},
        },
        tile_set::{Alphabet, TileSet},
    },
    text::append_start,
};

/// A word played in a [`Turn`](super::Turn), and its points. It displays as the word.
#[derive(Clone)]
pub struct Move {
    text: Text,
    tile_count: usize,
    points: u32,
    /// 0 unless the word earns it and `points` leaves it out.
    bonus: u32,
}

#[derive(Clone)]
enum Text {
    /// A short word of the letters A to Z, all from the rack, and then zeros. Nearly every answer
    /// in a stream is one of these, and it needs no memory of its own.
    Short(ShortWord),
    /// In a `Box`, dropping this would make dropping any move too large to inline, which costs a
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
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Place {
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

impl FullText {
    fn new(laid: Laid, line: Option<&BoardLine>, tiles: &TileSet) -> Arc<Self> {
        let (alphabet, start) = (&tiles.alphabet, usize::from(laid.square));
        let mut from_rack = Vec::new();
        for (square, &tile) in (start..).zip(laid.tiles()) {
            if line.is_none_or(|line| line.squares[square].is_empty()) {
                from_rack.push(if tile & LOWER == 0 { tile } else { BLANK });
            }
        }
        Arc::new(Self {
            word: alphabet.decode(laid.tiles()),
            rack_tiles: alphabet.decode_apart(&from_rack, "?"),
            place: line.and_then(|line| Place::new(&laid, line, tiles)),
        })
    }
}

impl Place {
    fn new(laid: &Laid, line: &BoardLine, tiles: &TileSet) -> Option<Self> {
        let start = usize::from(laid.square);
        let at = match line.kind {
            LineKind::Run => return None,
            LineKind::Alone => {
                return Some(Self::OnLine(Placement::new(laid, line, &tiles.alphabet)));
            }
            LineKind::Row(row) => At::along(false, row, start),
            LineKind::Column(column) => At::along(true, column, start),
        };
        let words = line.words_made(start, laid.tiles(), &tiles.values).into_iter();
        let words = words.map(|(word, points)| MadeWord {
            text: tiles.alphabet.decode(&word),
            tiles: word,
            points,
        });
        Some(Self::OnBoard(at, words.collect()))
    }
}

/// Makes the moves of one set of tiles. It holds what each needs, so that a stream of racks does
/// not fetch that again for every one.
#[derive(Clone, Copy)]
pub(in crate::scrabble) struct MoveMaker<'a> {
    tiles: &'a TileSet,
    is_ascii: bool,
    bonus: u32,
}

impl<'a> MoveMaker<'a> {
    #[inline]
    pub fn new(tiles: &'a TileSet) -> Self {
        Self { tiles, is_ascii: tiles.alphabet.is_ascii(), bonus: tiles.bonus() }
    }

    /// The move of `laid`, which lies on one of `lines` if there are any.
    #[inline(always)]
    pub fn make(self, laid: Laid, lines: &[BoardLine]) -> Move {
        let (tile_count, points) = (laid.length, laid.points);
        let bonus = if laid.is_bingo { self.bonus } else { 0 };
        if self.is_ascii && lines.is_empty() && laid.length <= 8 {
            let text = Text::Short(ShortWord(as_ascii(laid.padded.as_chunks().0[0])));
            return Move { text, tile_count, points, bonus };
        }
        let line = lines.get(laid.line as usize);
        let text = Text::Full(FullText::new(laid, line, self.tiles));
        if line.is_some_and(BoardLine::is_of_whole_board) {
            Move { text, tile_count, points: points + bonus, bonus: 0 }
        } else {
            Move { text, tile_count, points, bonus }
        }
    }
}

impl Move {
    /// The word in upper case, but for the letters that blanks stand for.
    pub fn word(&self) -> &str {
        match &self.text {
            Text::Short(ShortWord(letters)) => {
                str::from_utf8(&letters[..self.tile_count]).unwrap_or_default()
            }
            Text::Full(text) => &text.word,
        }
    }

    /// Appends [`word`](Self::word) as UTF-8. For millions of rows, this is the faster.
    #[inline(always)]
    pub fn write_word(&self, out: &mut Vec<u8>) {
        match &self.text {
            Text::Short(ShortWord(letters)) => append_start(out, letters, self.tile_count),
            Text::Full(text) => out.extend_from_slice(text.word.as_bytes()),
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
            Text::Short(_) => self.word().replace(char::is_lowercase, "?"),
            Text::Full(text) => text.rack_tiles.clone(),
        }
    }

    /// Where the word goes, if it lies on a [line](super::Turn::line).
    #[inline]
    pub fn placement(&self) -> Option<&Placement> {
        match self.place()? {
            Place::OnLine(placement) => Some(placement),
            Place::OnBoard(..) => None,
        }
    }

    /// Where the word goes, if it lies on a whole [`Board`](super::Board).
    #[inline]
    pub fn at(&self) -> Option<At> {
        match self.place()? {
            Place::OnBoard(at, _) => Some(*at),
            Place::OnLine(_) => None,
        }
    }

    /// Each word that the move makes, with its points before any bonus: its own word, and then
    /// those that it makes across that on a whole board.
    pub fn words(&self) -> impl Iterator<Item = (&str, u32)> {
        let (alone, made) = match self.place() {
            Some(Place::OnBoard(_, made)) => (None, &made[..]),
            _ => (Some((self.word(), self.points)), &[][..]),
        };
        alone.into_iter().chain(made.iter().map(|word| (&word.text[..], word.points)))
    }

    /// The tiles of each of its [`words`](Self::words) that `alphabet` can spell. The text alone
    /// cannot tell Spanish CH from a C beside an H.
    pub(in crate::scrabble) fn tiles_of_words(&self, alphabet: &Alphabet) -> Vec<Vec<u8>> {
        let Some(Place::OnBoard(_, made)) = self.place() else {
            return Vec::from_iter(alphabet.word(self.word()));
        };
        let tiles = |word: &MadeWord| {
            let has_tiles = word.tiles.iter().all(|&tile| index(tile) <= alphabet.tiles().len());
            let is_same = has_tiles && alphabet.decode(&word.tiles) == word.text;
            if is_same { Some(word.tiles.clone()) } else { alphabet.word(&word.text) }
        };
        made.iter().filter_map(tiles).collect()
    }

    #[inline]
    fn place(&self) -> Option<&Place> {
        match &self.text {
            Text::Short(_) => None,
            Text::Full(text) => text.place.as_ref(),
        }
    }

    /// What two moves must share to be equal.
    fn identity(&self) -> (&str, u32, u32, Option<&Place>) {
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

/// Where a [`Move`] goes. It displays as its line with the word on it.
///
/// ```
/// use bestplay::scrabble::{Lexicon, TileSet};
///
/// let lexicon = Lexicon::from_words(["age"], TileSet::english())?;
/// let best = lexicon.turn("ae")?.line("G...")?.line("...G..X")?.best().unwrap();
/// let place = best.placement().unwrap();
/// assert_eq!((place.line(), place.square()), (2, 3));
/// assert_eq!(format!("|{place:>9}|"), "|  ..AGE.X|");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    line: usize,
    square: usize,
    shown: String,
}

impl Placement {
    fn new(laid: &Laid, line: &BoardLine, alphabet: &Alphabet) -> Self {
        let (mut squares, start) = (Vec::from_iter(line.tiles()), usize::from(laid.square));
        squares[start..][..laid.length].copy_from_slice(laid.tiles());
        let shown = alphabet.decode_apart(&squares, ".");
        Self { line: laid.line as usize + 1, square: start + 1, shown }
    }

    /// Which line the word is on, counted from 1 in the order that the lines were given.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The square of the word's first tile, counted from 1.
    pub const fn square(&self) -> usize {
        self.square
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.shown)
    }
}
