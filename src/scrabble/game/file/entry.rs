//! One line that tells what a player did: an event of GCG, or a turn that `typed` reads.

use super::fault::LineFault;
use crate::{
    scrabble::{
        board::{At, WrittenMove},
        tile_set::Alphabet,
    },
    sheet::trim_padding,
};

pub struct GameEntry<'a> {
    pub player: Option<String>,
    /// The rack as it is written, which may be only a part of it, or empty.
    pub rack: &'a str,
    /// Whether a colon after the name shows `rack` to be one.
    pub is_rack_marked: bool,
    /// The last word of `player`, for as long as it may turn out to be the rack.
    pub(super) possible_rack: Option<&'a str>,
    pub deed: Deed<'a>,
    pub points: Option<i32>,
    /// The player's score after the deed.
    pub total: Option<i32>,
    /// What stands where points may, but is neither the points nor the total.
    pub unread: Vec<&'a str>,
    /// What a sheet's row has under `Notes`.
    pub note: Option<&'a str>,
    /// How many lines it fills, since a cell of a sheet may have line breaks.
    pub line_count: usize,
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
    pub(super) fn of_mark(field: &'a str) -> Option<Self> {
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
    pub(super) const fn of_deed(deed: Deed<'a>) -> Self {
        Self {
            player: None,
            rack: "",
            is_rack_marked: false,
            possible_rack: None,
            deed,
            points: None,
            total: None,
            unread: Vec::new(),
            note: None,
            line_count: 1,
            is_event: false,
        }
    }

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
        Ok(Self {
            player,
            rack,
            is_rack_marked: true,
            points,
            total,
            is_event: true,
            ..Self::of_deed(deed)
        })
    }
}

/// Quackle writes a penalty as `+-10`.
pub(super) fn number(field: &str) -> Option<i32> {
    field.strip_prefix('+').unwrap_or(field).parse().ok()
}
