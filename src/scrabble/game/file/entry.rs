//! One line that tells what a player did: an event of GCG, or a turn as people type it.

use super::fault::LineFault;
use crate::{
    scrabble::{
        board::{At, WrittenMove},
        rules::packed_rack::FULL_RACK,
        tile_set::{Alphabet, fields},
    },
    sheet::{is_padding, trim_padding},
};

const PASS_WORDS: [&str; 4] = ["-", "pass", "passes", "passed"];
const EXCHANGE_WORDS: [&str; 7] =
    ["swap", "swaps", "swapped", "exch", "exchange", "exchanges", "exchanged"];

pub struct GameEntry<'a> {
    pub player: Option<String>,
    /// The rack as it is written, which may be only a part of it, or empty.
    pub rack: &'a str,
    pub deed: Deed<'a>,
    pub points: Option<i32>,
    /// The player's score after the deed. Only an event gives one.
    pub total: Option<i32>,
    /// Whether it is an event of GCG, and not a typed turn.
    pub is_event: bool,
}

/// What an entry says, as it is written. Replaying a move, an exchange or a pass makes an
/// [`Action`](crate::scrabble::Action) of it.
pub enum Deed<'a> {
    Move(WrittenMove),
    /// With the tiles, their number, or neither.
    Exchange(&'a str),
    Pass,
    /// The last move comes off the board.
    ChallengedOff,
    /// Points for a move that was challenged, and stood.
    ChallengePoints,
    /// A penalty for going over time.
    TimePoints,
    /// Points for the tiles that are left when the game ends.
    RackPoints,
}

impl<'a> Deed<'a> {
    /// What GCG writes with a dash or in round brackets.
    fn of_mark(field: &'a str) -> Option<Self> {
        Some(match field {
            "--" => Self::ChallengedOff,
            "-" => Self::Pass,
            _ if field.eq_ignore_ascii_case("(time)") => Self::TimePoints,
            _ if field.eq_ignore_ascii_case("(challenge)") => Self::ChallengePoints,
            _ if field.starts_with('(') => Self::RackPoints,
            _ => Self::Exchange(field.strip_prefix('-')?),
        })
    }

    pub const fn is_turn(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Exchange(_) | Self::Pass)
    }
}

impl<'a> GameEntry<'a> {
    /// Reads what follows the `>` of an event: a nickname and a colon, the rack if it is known,
    /// what happened, the points and the total. The words that a move made may follow.
    pub fn event(line: &'a str, alphabet: &Alphabet) -> Result<Self, LineFault> {
        let not_an_event = || LineFault::NotAnEvent(line.to_owned());
        let (player, rest) = line.split_once(':').ok_or_else(not_an_event)?;
        // Only white space parts the fields of GCG, but a spreadsheet may have padded the line.
        let mut fields = trim_padding(rest).split_whitespace().peekable();
        let is_rack = |field: &&str| !field.starts_with(['-', '(']) && !At::is_shape_of(field);
        let rack = fields.next_if(is_rack).unwrap_or_default();
        let deed = match fields.next().ok_or_else(not_an_event)? {
            at if At::is_shape_of(at) => {
                let word = fields.next().ok_or_else(not_an_event)?;
                Deed::Move(WrittenMove::new(at, word, alphabet)?)
            }
            mark => Deed::of_mark(mark).ok_or_else(not_an_event)?,
        };
        let points = match fields.next().map(number) {
            Some(None) if deed.is_turn() => return Err(not_an_event()),
            points => points.flatten(),
        };
        let (player, total) = (Some(player.trim().to_owned()), fields.next().and_then(number));
        Ok(Self { player, rack, deed, points, total, is_event: true })
    }

    /// Reads a turn such as `8D WINDY` or `pass`. A number, a name and a rack may come before it,
    /// and points after it.
    pub fn typed(line: &'a str, alphabet: &Alphabet) -> Result<Self, LineFault> {
        let not_a_move = || LineFault::NotAMove(line.to_owned());
        let fields = typed_fields(line);
        let place = place_of_deed(&fields, alphabet).ok_or_else(not_a_move)?;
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
        let (player, rack) = player_and_rack(before);
        if player.as_ref().is_some_and(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(LineFault::UnreadableName);
        }
        let points = after.iter().find_map(|field| number(field.trim_matches(['(', ')'])));
        Ok(Self { player, rack, deed, points, total: None, is_event: false })
    }
}

/// The fields of a typed turn, without its number. The bars of a Markdown table part them too.
fn typed_fields(line: &str) -> Vec<&str> {
    let line = after_hash_number(line).unwrap_or(line);
    let pieces = fields(line).flat_map(|field| field.split('|')).filter(|piece| !piece.is_empty());
    let mut pieces = pieces.peekable();
    pieces.next_if(|first| is_turn_number(first));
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

/// The words before a turn are a name, and perhaps a rack. A colon ends the name. With no colon,
/// a last word in capitals is the rack.
fn player_and_rack<'a>(words: &[&'a str]) -> (Option<String>, &'a str) {
    let (name, rack) = match words {
        [name @ .., rack] if name.last().is_some_and(|word| word.ends_with(':')) => (name, *rack),
        [name @ .., rack] if !name.is_empty() && is_capital_rack(rack) && rack.len() > 1 => {
            (name, *rack)
        }
        _ => (words, ""),
    };
    let name = name.join(" ");
    let name = name.trim_end_matches([':', '-', ' ']);
    ((!name.is_empty()).then(|| name.to_owned()), rack)
}

fn is_capital_rack(field: &str) -> bool {
    !field.is_empty() && field.chars().all(|c| c.is_uppercase() || "?[]".contains(c))
}

fn is_among(field: &str, words: &[&str]) -> bool {
    words.iter().any(|word| field.eq_ignore_ascii_case(word))
}

fn is_turn_number(field: &str) -> bool {
    let digits = field.trim_end_matches(['.', ')', ':']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line has more marks of empty squares than a title or a mistyped move would have.
pub fn has_empty_squares(line: &str) -> bool {
    line.matches(['.', '_', '-']).count() > 2
}

/// Quackle writes a penalty as `+-10`.
fn number(field: &str) -> Option<i32> {
    field.strip_prefix('+').unwrap_or(field).parse().ok()
}

/// Whether a field is part of a score, as in `+32 32`, `(32)` or `32 points`.
pub fn is_points(field: &str) -> bool {
    let field = field.trim_matches(['(', ')']);
    let is_number = field.parse::<f64>().is_ok() && field.ends_with(|c: char| c.is_ascii_digit());
    is_number || is_among(field, &["points", "point", "pts"])
}

/// Whether a line is the headings above typed turns: it has no number, and two usual headings.
pub fn is_header(line: &str) -> bool {
    const HEADINGS: [&str; 18] = [
        "turn",
        "no",
        "number",
        "player",
        "name",
        "rack",
        "move",
        "play",
        "at",
        "square",
        "position",
        "coordinates",
        "word",
        "points",
        "pts",
        "score",
        "total",
        "notes",
    ];
    let words = line.split(|c: char| !c.is_alphabetic());
    !line.contains(|c: char| c.is_ascii_digit())
        && !has_empty_squares(line)
        && words.filter(|word| is_among(word, &HEADINGS)).count() >= 2
}
