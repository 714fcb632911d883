//! Tiles, racks and the table filler. `build.rs` compiles this module too, so it uses only `std`.

mod block;
mod fill;
mod play;
mod rack;
mod rank;
mod tile;
mod word_array;

pub use block::{BLOCK, Block};
pub use fill::{Entry, fill};
pub use play::Play;
pub use rack::{Rack, RackError};
pub use rank::{RACK_COUNT, rank};
pub use tile::{Tiles, points};
pub use word_array::WordArray;
