//! Games to time the commands on, in which two players draw from one bag and always play the best
//! move. They are the same in every run.

use anyhow::{Context, Result};
use bestplay::scrabble::{Board, Lexicon, TileSet};

use crate::inputs::{BAG, Random};

#[derive(Clone)]
pub struct Position {
    /// The moves so far, one to a line.
    pub moves: String,
    pub rack: String,
}

/// The positions of each game, from its first to the last in which a player has seven tiles.
pub fn seeded(count: usize) -> Result<Vec<Vec<Position>>> {
    let english = Lexicon::built_in(TileSet::english()).context("no built-in list")?;
    let mut random = Random::new();
    (0..count).map(|_| play(&english, &mut random)).collect()
}

fn play(english: &Lexicon, random: &mut Random) -> Result<Vec<Position>> {
    let mut bag = BAG.map(char::from);
    random.draw(&mut bag, BAG.len());
    let (mut bag, mut racks) = (bag.into_iter(), [String::new(), String::new()]);
    let (mut board, mut moves) = (Board::whole(TileSet::english()), String::new());
    let mut positions = Vec::new();
    loop {
        let rack = &mut racks[positions.len() % 2];
        rack.extend(bag.by_ref().take(7 - rack.len()));
        if rack.len() < 7 {
            return Ok(positions);
        }
        positions.push(Position { moves: moves.clone(), rack: rack.clone() });
        let turn = english.turn(rack)?.on(&board)?;
        let Some(best) = turn.best() else {
            rack.clear();
            continue;
        };
        moves += &format!("{} {best}\n", best.at().context("a move with no place")?);
        *rack = turn.tiles_left(&best);
        board = board.after(&best)?;
    }
}
