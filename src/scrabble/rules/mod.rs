//! Tiles, racks and words. `build.rs` compiles this module too, so it uses only `std`.

mod play;
pub mod position;
mod rack;
pub mod tile;
mod word_array;

pub use play::{BINGO_BONUS, Play};
pub use position::{Laid, Position};
pub use rack::{Rack, RackError};
pub use tile::{Tiles, points};
pub use word_array::WordArray;
