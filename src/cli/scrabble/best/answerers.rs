//! The two ways to answer a stream of racks.

use crate::{
    cli::{
        scrabble::{board::Board, rows::Rows},
        sheet::Notation,
        stream::Answerer,
    },
    scrabble::{Lexicon, Rack, Solver},
    text,
};

pub trait Racks: Answerer {
    fn rack(&self, text: &str) -> Result<Self::Item, String>;
}

/// English tiles and an empty board.
pub struct ByTable {
    pub solver: Solver,
    pub rows: Rows,
}

impl Racks for ByTable {
    fn rack(&self, text: &str) -> Result<Rack, String> {
        text.parse::<Rack>().map_err(|error| error.to_string())
    }
}

impl Notation for ByTable {
    type Item = Rack;

    const NOUN: &str = "rack";

    #[inline]
    fn plain(&self, row: &str) -> Option<Rack> {
        Rack::from_bytes(row.as_bytes()).ok()
    }

    fn parse(&self, row: &str, _title: &str) -> Result<Rack, String> {
        self.rack(text::trim_padding(row))
    }
}

impl Answerer for ByTable {
    fn header(&self) -> Vec<u8> {
        self.rows.header()
    }

    fn answer(&mut self, racks: &[Rack], out: &mut Vec<u8>) -> bool {
        self.solver.best_of_each(racks, |rack, play| self.rows.write(out, rack, play));
        true
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.rows.invalid(typed, cause)
    }
}

/// Any tiles, and any board.
pub struct BySearch {
    pub lexicon: Lexicon,
    pub board: Board,
    pub rows: Rows,
}

impl Racks for BySearch {
    fn rack(&self, text: &str) -> Result<Vec<u8>, String> {
        self.lexicon.tiles().alphabet.rack(text).map_err(|error| error.to_string())
    }
}

impl Notation for BySearch {
    type Item = Vec<u8>;

    const NOUN: &str = "rack";

    fn parse(&self, row: &str, _title: &str) -> Result<Vec<u8>, String> {
        self.rack(text::trim_padding(row))
    }
}

impl Answerer for BySearch {
    fn header(&self) -> Vec<u8> {
        self.rows.header()
    }

    fn answer(&mut self, racks: &[Vec<u8>], out: &mut Vec<u8>) -> bool {
        let Self { lexicon, board, rows } = self;
        for rack in racks {
            let best = lexicon.best(board.with(rack), |word| board.allows(word));
            let rack = lexicon.tiles().alphabet.decode_rack(rack);
            rows.write_move(out, &rack, best.map(|word| lexicon.spell(word)).as_ref());
        }
        true
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.rows.invalid(typed, cause)
    }
}
