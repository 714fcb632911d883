//! The rules of the game: tiles, racks, lines of the board, and how a word is laid and scored.
//!
//! `build.rs` compiles this module too, so it uses only `std`.

mod bits;
pub mod layout;
pub mod line;
mod lines;
pub mod packed_rack;
mod pattern;
mod play;
mod position;
mod rack;
mod scramble;
pub mod tile;
pub mod tile_grid;
mod word_array;
pub mod worth;

pub use bits::each_bit;
pub use line::BoardLine;
pub use lines::BoardLines;
pub use packed_rack::PackedRack;
pub use pattern::Pattern;
pub use play::{BINGO_BONUS, Play};
pub use position::{Laid, Position};
pub use rack::{Rack, RackError};
pub use scramble::scramble;
pub use tile::{TileCounts, points};
pub use word_array::WordArray;
