//! A rack as a game's file writes it.

use super::fault::LineFault;
use crate::scrabble::{rules::packed_rack::FULL_RACK, tile_set::Alphabet};

/// The tiles of a rack in a file, where only `?` is a blank. It may be empty.
pub fn rack_tiles(written: &str, alphabet: &Alphabet) -> Result<Vec<u8>, LineFault> {
    if written.is_empty() {
        return Ok(Vec::new());
    } else if written.contains(['.', '_', '*']) {
        return Err(LineFault::MarkOnRack(written.to_owned()));
    }
    match alphabet.rack(written) {
        Ok(rack) if rack.len() <= FULL_RACK => Ok(rack.tiles().to_vec()),
        Ok(_) => Err(LineFault::LongRack(written.to_owned())),
        Err(error) => Err(LineFault::UnreadableRack { rack: written.to_owned(), error }),
    }
}
