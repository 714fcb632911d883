//! Marks a program: one process for each case, and a diagnosis for each wrong answer.

mod cases;
mod marks;
mod outcome;
mod process;
mod schedule;
mod strays;

pub use cases::{Case, Group, Selection};
pub use marks::{Marks, Stop, Tally};
pub use outcome::Outcome;
pub use schedule::{Settings, mark};
pub use strays::Strays;
