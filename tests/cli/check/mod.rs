//! `yumyum check` and `scrabble check`, which mark students' programs.

mod diagnoses;
mod feedback;
mod hand_ins;
mod repeatable_marks;
mod reports;
mod running;
mod scrabble;
mod yumyum;
