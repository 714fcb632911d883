//! A turn as people type it, in a file, at the prompt of a game or for `score`.

use unicode_normalization::UnicodeNormalization;

use super::{
    entry::{Deed, GameEntry, number},
    fault::LineFault,
};
use crate::{
    scrabble::{
        board::{At, WrittenMove},
        rules::packed_rack::FULL_RACK,
        tile_set::{Alphabet, fields},
    },
    sheet::is_padding,
};

const PASS_WORDS: [&str; 4] = ["-", "pass", "passes", "passed"];
pub(super) const POINTS_WORDS: [&str; 3] = ["points", "point", "pts"];
const EXCHANGE_WORDS: [&str; 7] =
    ["swap", "swaps", "swapped", "exch", "exchange", "exchanges", "exchanged"];

impl<'a> GameEntry<'a> {
    /// Reads a turn such as `8D WINDY` or `pass`. A number, a name and a rack may come before it,
    /// and its points and the total after it. Unless a colon ends the name, only the board can tell
    /// a rack from a name, so [`find_racks`](super::find_racks) must follow.
    pub fn typed(line: &'a str, alphabet: &Alphabet) -> Result<Self, LineFault> {
        Self::of_fields(&typed_fields(line), line, alphabet)
    }

    /// Reads the `fields` of a typed `line`, or those cells of a sheet's row that say what was
    /// done.
    pub(super) fn of_fields(
        fields: &[&'a str],
        line: &str,
        alphabet: &Alphabet,
    ) -> Result<Self, LineFault> {
        let not_a_move = || LineFault::NotAMove(line.to_owned());
        let place = place_of_deed(fields, alphabet).ok_or_else(not_a_move)?;
        let (before, first, after) = (&fields[..place], fields[place], &fields[place + 1..]);
        let (deed, after) = match after {
            [word, after @ ..] if At::is_shape_of(first) => {
                (Deed::Move(WrittenMove::new(first, word, alphabet)?), after)
            }
            [tiles, after @ ..]
                if is_among(first, &EXCHANGE_WORDS) && is_exchanged(tiles, alphabet) =>
            {
                (Deed::Exchange(tiles), after)
            }
            _ if is_bonus(first) => (Deed::ChallengePoints, &fields[place..]),
            _ => (plain_deed(first, alphabet).ok_or_else(not_a_move)?, after),
        };
        if let Some(extra) = after.iter().find(|field| !is_points(field)) {
            let extra = (*extra).to_owned();
            return Err(match &deed {
                Deed::Move(written) => LineFault::TextAfterMove { extra, at: written.at },
                _ => LineFault::TextAfterDeed { extra, deed: first.to_owned() },
            });
        }
        let mut entry = Self::of_deed(deed);
        match before {
            [name @ .., rack] if name.last().is_some_and(|word| word.ends_with(':')) => {
                entry.set_player(&name.join(" "))?;
                (entry.rack, entry.is_rack_marked) = (rack, true);
            }
            _ => {
                entry.set_player(&before.join(" "))?;
                entry.possible_rack =
                    before.last().copied().filter(|word| !word.ends_with([':', '-']));
            }
        }
        let mut numbers = after.iter().filter(|field| !is_among(field, &POINTS_WORDS));
        if let Some(points) = numbers.next() {
            entry.set_points(points);
        }
        if let Some(total) = numbers.next() {
            entry.set_total(total);
        }
        entry.unread.extend(numbers);
        Ok(entry)
    }

    pub(super) fn set_player(&mut self, name: &str) -> Result<(), LineFault> {
        if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(LineFault::UnreadableName);
        }
        self.player = bare_name(name).map(str::to_owned);
        Ok(())
    }

    pub(super) fn set_points(&mut self, field: &'a str) {
        let is_penalty = matches!(self.deed, Deed::TimePoints) && !field.contains(['+', '-']);
        self.points =
            self.whole_number(field).map(|points| if is_penalty { -points } else { points });
    }

    pub(super) fn set_total(&mut self, field: &'a str) {
        self.total = self.whole_number(field);
    }

    /// A spreadsheet may write 32 as `32.0`, `32,0` or `3.2E+01`. A field that is no whole number
    /// is kept as unread.
    fn whole_number(&mut self, field: &'a str) -> Option<i32> {
        let bare = String::from_iter(field.trim_matches(['(', ')']).nfkc());
        let bare = bare.strip_suffix(",0").or_else(|| bare.strip_suffix(",00")).unwrap_or(&bare);
        let read = number(bare).or_else(|| number(&bare.parse::<f64>().ok()?.to_string()));
        if read.is_none() {
            self.unread.push(field);
        }
        read
    }
}

/// A name without the colon or the dash that ends it, unless nothing is left.
pub(super) fn bare_name(name: &str) -> Option<&str> {
    Some(name.trim_end_matches([':', '-', ' '])).filter(|name| !name.is_empty())
}

/// The fields of a typed turn, without its number or its time. The bars of a Markdown table part
/// them too.
fn typed_fields(line: &str) -> Vec<&str> {
    let line = after_hash_number(line).unwrap_or(line);
    let pieces = fields(line).flat_map(|field| field.split('|')).filter(|piece| !piece.is_empty());
    let mut pieces = pieces.peekable();
    pieces.next_if(|first| is_turn_number(first));
    if pieces.next_if(|first| is_time(first)).is_some() {
        pieces.next_if(|next| is_among(next, &["am", "pm"]));
    }
    pieces.collect()
}

/// What follows a turn's number, if a line begins with one such as `#1`.
pub fn after_hash_number(line: &str) -> Option<&str> {
    let first = line.trim_start_matches(is_padding).strip_prefix('#')?;
    let (number, rest) = first.split_once(is_padding)?;
    is_turn_number(number).then_some(rest)
}

/// Which field begins the move, or else the pass or other deed. A square on the board is looked for
/// first, since PASS may be the word of a move. A square off the board is looked for last, since P1
/// may be a name.
fn place_of_deed(fields: &[&str], alphabet: &Alphabet) -> Option<usize> {
    (fields.iter().position(|field| At::parse(field).is_some()))
        .or_else(|| fields.iter().position(|field| plain_deed(field, alphabet).is_some()))
        .or_else(|| fields.iter().position(|field| At::is_shape_of(field)))
        .or_else(|| fields.iter().position(|field| is_bonus(field)))
}

/// Whether a field is points such as `+5`. With no other deed, those are for a challenge.
fn is_bonus(field: &str) -> bool {
    field.strip_prefix('+').is_some_and(|digits| digits.parse::<u16>().is_ok())
}

/// What one field says, if it is anything but a move.
fn plain_deed<'a>(field: &'a str, alphabet: &Alphabet) -> Option<Deed<'a>> {
    if is_among(field, &PASS_WORDS) {
        return Some(Deed::Pass);
    } else if is_among(field, &EXCHANGE_WORDS) {
        return Some(Deed::Exchange(""));
    }
    Deed::of_mark(field).filter(|deed| match deed {
        Deed::Exchange(tiles) => is_exchanged(tiles, alphabet),
        Deed::RackPoints => is_capital_rack(field.trim_matches(['(', ')'])),
        _ => true,
    })
}

/// Whether a field is the tiles of an exchange, or their number.
fn is_exchanged(field: &str, alphabet: &Alphabet) -> bool {
    let count = field.parse().ok().or_else(|| Some(alphabet.rack(field).ok()?.len()));
    count.is_some_and(|count| (1..=FULL_RACK).contains(&count))
}

pub(super) fn is_capital_rack(field: &str) -> bool {
    !field.is_empty() && field.chars().all(|c| c.is_uppercase() || "?[]".contains(c))
}

pub(super) fn is_among(field: &str, words: &[&str]) -> bool {
    words.iter().any(|word| field.eq_ignore_ascii_case(word))
}

pub(super) fn is_turn_number(field: &str) -> bool {
    let digits = field.trim_end_matches(['.', ')', ':']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a field is like `19:05`.
fn is_time(field: &str) -> bool {
    field.split_once(':').is_some_and(|(_, rest)| !rest.is_empty())
        && field.split(':').all(|part| part.parse::<u8>().is_ok())
}

/// Whether a field is part of a score, as in `+32 32`, `(32)` or `32 points`.
pub fn is_points(field: &str) -> bool {
    let field = field.trim_matches(['(', ')']);
    let is_number = field.parse::<f64>().is_ok() && field.ends_with(|c: char| c.is_ascii_digit());
    is_number || is_among(field, &POINTS_WORDS)
}
