//! A program's row of CSV as plain text, which is how the gradebook stores it.

use super::summary;
use crate::{
    marking::{exam::Paper, hand_in::Program, running::Marks},
    sheet::record,
};

pub fn columns(paper: &Paper) -> Vec<String> {
    record::columns(summary::blank(paper))
}

pub fn cells(program: &Program, marks: &Marks<'_>) -> Vec<String> {
    record::texts(summary::of(program, marks))
}
