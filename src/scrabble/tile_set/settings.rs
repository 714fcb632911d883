//! The lines of a tile set's file that give a setting and its value, such as `bonus 35`.

use super::{
    PlayRules,
    error::{TileFileFault, is_not},
};
use crate::scrabble::rules::BINGO_BONUS;

/// Every word that is the value of some setting.
pub const VALUE_WORDS: [&str; 9] =
    ["skip", "drop", "names", "words", "none", "no", "yes", "double", "transfer"];

pub struct Settings {
    pub bonus: u32,
    pub drops_accents: bool,
    pub capitals_are_words: bool,
    pub play_rules: PlayRules,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            bonus: BINGO_BONUS,
            drops_accents: false,
            capitals_are_words: false,
            play_rules: PlayRules::STANDARD,
        }
    }
}

impl Settings {
    /// Whether `key` names a setting, in any case.
    pub fn has(key: &str) -> bool {
        !matches!(Self::default().set(key, ""), Ok(false))
    }

    /// Gives a setting its value. Returns false, and changes nothing, if `key` names none.
    pub fn set(&mut self, key: &str, value: &str) -> Result<bool, TileFileFault> {
        let choice = |no: &str, yes: &str| match value.to_lowercase() {
            value if value == no || value == yes => Ok(value == yes),
            _ => Err(is_not(value, &format!("{no} or {yes}"), &format!("{key} {no}"))),
        };
        let number = |wanted: &str| match value.parse() {
            Ok(number @ 1..) => Ok(number),
            _ => Err(is_not(value, wanted, &format!("{key} 6"))),
        };
        let limit = || match value.eq_ignore_ascii_case("none") {
            true => Ok(None),
            false => number("none, or a number of turns from 1 to 255").map(Some),
        };
        let rules = &mut self.play_rules;
        match &key.to_lowercase()[..] {
            "bonus" => {
                let fault = |_| is_not(value, "a bonus from 0 to 65535", "bonus 50");
                self.bonus = value.parse::<u16>().map_err(fault)?.into();
            }
            "accents" => self.drops_accents = choice("skip", "drop")?,
            "capitals" => self.capitals_are_words = choice("names", "words")?,
            "exchange-needs" => rules.exchange_needs = number("a number of tiles from 1 to 255")?,
            "passes-to-end" => rules.passes_to_end = limit()?,
            "scoreless-to-end" => rules.scoreless_to_end = limit()?,
            "exchange-is-scoreless" => rules.exchange_is_scoreless = choice("no", "yes")?,
            "ends-at-zero" => rules.ends_at_zero = choice("no", "yes")?,
            "going-out" => rules.going_out_transfers = choice("double", "transfer")?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
