//! `yumyum` and `yumyum HAND`: one answer.

use std::io::BufReader;

use super::typed_hand::Order;
use crate::{
    cli::input,
    yumyum::{Hand, INVALID_INPUT, reading::protocol},
};

/// Answers a hand on stdin as the original program did: bad input gets the invalid line, and is
/// not an error.
#[inline(always)]
pub fn to_stdin(order: Order) -> String {
    let hand = match protocol::read_dice(BufReader::with_capacity(256, input::raw_stdin())) {
        Some(dice) if order.sort => Hand::from_unsorted(dice).ok(),
        Some(dice) => Hand::checked(dice),
        None => None,
    };
    match hand {
        Some(hand) => line(hand),
        None => [INVALID_INPUT, "\n"].concat(),
    }
}

/// The answer to a hand, with its line end.
#[inline(always)]
pub fn line(hand: Hand) -> String {
    [hand.answer().as_str(), "\n"].concat()
}
