//! Turns the tiles that a search has laid into a [`Move`].

use std::sync::Arc;

use super::{FullText, MadeWord, Move, MovePlace, MoveText, Placement, ShortWord};
use crate::scrabble::{
    board::at::At,
    rules::{
        BoardLine, Laid,
        line::LineKind,
        tile::{as_ascii, as_on_rack},
    },
    tile_set::TileSet,
};

impl FullText {
    fn new(laid: Laid, line: Option<&BoardLine>, tiles: &TileSet) -> Arc<Self> {
        let (alphabet, start) = (&tiles.alphabet, usize::from(laid.square));
        let mut from_rack = Vec::new();
        for (square, &tile) in (start..).zip(laid.tiles()) {
            if line.is_none_or(|line| line.squares[square].is_empty()) {
                from_rack.push(as_on_rack(tile));
            }
        }
        Arc::new(Self {
            word: alphabet.decode(laid.tiles()),
            rack_tiles: alphabet.decode_apart(&from_rack, "?"),
            place: line.and_then(|line| MovePlace::new(&laid, line, tiles)),
        })
    }
}

impl MovePlace {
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

/// Makes the moves of one set of tiles. It copies what it needs from the set, so that a stream of
/// racks does not look that up for every move.
#[derive(Clone, Copy)]
pub struct MoveMaker<'a> {
    tiles: &'a TileSet,
    is_ascii: bool,
    bonus: u32,
}

impl<'a> MoveMaker<'a> {
    #[inline]
    pub fn new(tiles: &'a TileSet) -> Self {
        Self { tiles, is_ascii: tiles.alphabet.is_ascii(), bonus: tiles.bonus() }
    }

    /// The move of `laid`, which lies on this `line` if there is a board.
    #[inline(always)]
    pub fn make(self, laid: Laid, line: Option<&BoardLine>) -> Move {
        let (tile_count, points) = (laid.length, laid.points);
        let bonus = if laid.is_bingo { self.bonus } else { 0 };
        if self.is_ascii && line.is_none() && laid.length <= 8 {
            let text = MoveText::Short(ShortWord(as_ascii(laid.padded.as_chunks().0[0])));
            return Move { text, tile_count, points, bonus };
        }
        let text = MoveText::Full(FullText::new(laid, line, self.tiles));
        if line.is_some_and(BoardLine::is_of_whole_board) {
            Move { text, tile_count, points: points + bonus, bonus: 0 }
        } else {
            Move { text, tile_count, points, bonus }
        }
    }
}
