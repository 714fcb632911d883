//! Tiles, racks and words. `build.rs` compiles this module too, so it uses only `std`.

mod play;
mod rack;
pub mod tile;
mod word_array;

pub use play::Play;
pub use rack::{Rack, RackError};
pub use tile::{Tiles, points};
pub use word_array::WordArray;
