//! Reads `--effort`.

use anyhow::{Result, bail};

use crate::scrabble::MOST_EFFORT;

pub const USUAL: f64 = 1.0;

pub fn over_zero(typed: &str) -> Result<f64> {
    match or_zero(typed) {
        Ok(effort) if effort > 0.0 => Ok(effort),
        _ => bail!("give a number over 0 and at most {MOST_EFFORT}, such as 0.5 or 10"),
    }
}

pub fn or_zero(typed: &str) -> Result<f64> {
    match typed.parse() {
        Ok(effort) if (0.0..=MOST_EFFORT).contains(&effort) => Ok(effort),
        _ => bail!("give a number from 0 to {MOST_EFFORT}, such as 0.5 or 10"),
    }
}
