//! `yumyum` and `yumyum HAND`: one answer.

mod protocol;

use std::{ffi::OsString, io::BufReader};

use anyhow::Result;

use super::shared::{
    naming::Naming,
    typed_hand::{self, Order},
};
use crate::{
    cli::{Status, input},
    yumyum::{Hand, INVALID_INPUT},
};

/// Answers a hand on stdin as the original program did: bad input gets the invalid line, and is
/// not an error.
#[inline(always)]
pub fn to_stdin(order: Order, naming: &Naming) -> Vec<u8> {
    let dice = protocol::read_dice(BufReader::with_capacity(256, input::raw_stdin()));
    let hand = dice.and_then(|dice| {
        if order.sort { Hand::from_unsorted(dice).ok() } else { Hand::checked(dice) }
    });
    let line = naming.rename(hand.map_or(INVALID_INPUT, |hand| hand.answer().as_str()));
    [line.as_bytes(), b"\n"].concat()
}

pub fn from_arguments(words: &[OsString], order: Order, naming: &Naming) -> Result<Status> {
    typed_hand::report_on(words, order, |hand| {
        format!("{}\n", naming.rename(hand.answer().as_str()))
    })
}
