//! The rules of the game. `build.rs` compiles this module too, so it uses only `std`.

mod evaluator;
mod hand;
mod notation;
mod play;
mod rule;

pub use evaluator::{TRIPLE_ORDER, TripleOrder};
pub use hand::{Hand, HandError};
pub use notation::{parse_number, tokens};
pub use play::{Play, answer_line, describe};
pub use rule::{Family, Rule, UnknownRule};
