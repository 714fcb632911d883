//! The lines that follow a file's starting position: events, typed turns, pragmas and notes.
//!
//! In a GCG record, a `#note` runs on until the next event. A move that someone adds to such a
//! file by hand may land in a note, or at the end of a line that had no line end. The board would
//! be wrong without it, so those are refused.

use std::collections::HashSet;

use super::{
    NumberedLine,
    columns::is_header,
    entry::{Deed, GameEntry},
    fault::LineFault,
    name_or_rack::{find_racks, name_before_rack},
    notes::Notes,
    pragma,
    turn_sheet::TurnSheet,
    typed::{after_hash_number, is_capital_rack, is_points},
};
use crate::{
    scrabble::{
        TileSet,
        board::{At, BoardError, Grid, WrittenMove},
        tile_set::{Alphabet, fields},
    },
    sheet::{is_filler, is_padding, is_rule},
};

/// Follows an event whose rack is made up. Quackle and macondo cannot read an event without one.
pub const UNKNOWN_RACK: &str = "#note The rack is not known. Those tiles only stand in for it.";

pub enum BodyItem<'a> {
    Entry(GameEntry<'a>),
    /// The rack of the player with this index, or else of the player to move.
    Rack(Option<usize>, &'a str),
    /// The end of a remark that reads as a move. If it can be laid, it is a move that was added to
    /// a line with no line end.
    Joined(WrittenMove),
}

#[derive(Default)]
pub struct Body<'a> {
    /// Each with the number of its line.
    pub items: Vec<(usize, BodyItem<'a>)>,
    /// The nicknames of `#player1` and so on, each with its player's index.
    pub nicknames: Vec<(usize, &'a str)>,
    pub notes: Notes,
}

impl<'a> Body<'a> {
    pub fn entries(&self) -> impl Iterator<Item = &GameEntry<'a>> {
        self.items.iter().filter_map(|(_, item)| match item {
            BodyItem::Entry(entry) => Some(entry),
            _ => None,
        })
    }

    /// Tells the racks from the names, in a game that starts from `grid`.
    pub(super) fn find_racks(&mut self, grid: Grid, tiles: &TileSet) {
        let mut entries =
            Vec::from_iter(self.items.iter_mut().filter_map(|(_, item)| match item {
                BodyItem::Entry(entry) => Some(entry),
                _ => None,
            }));
        find_racks(&mut entries, grid, tiles, self.nicknames.iter().map(|&(_, name)| name));
    }
}

pub fn read<'a>(
    lines: &[NumberedLine<'a>],
    sheet: Option<&TurnSheet<'a>>,
    is_record: bool,
    alphabet: &Alphabet,
) -> Result<Body<'a>, BoardError> {
    let mut reader = BodyReader {
        alphabet,
        sheet,
        is_record,
        body: Body::default(),
        note: None,
        has_typed_turn: false,
    };
    for &(number, line) in lines {
        reader.add(number, line).map_err(|fault| fault.on_line(number))?;
    }
    reader.check_last_note()?;
    Ok(reader.body)
}

struct BodyReader<'a, 'b> {
    alphabet: &'b Alphabet,
    sheet: Option<&'b TurnSheet<'a>>,
    is_record: bool,
    body: Body<'a>,
    /// The lines so far of a `#note` that no event has yet ended.
    note: Option<Vec<NumberedLine<'a>>>,
    has_typed_turn: bool,
}

impl<'a> BodyReader<'a, '_> {
    fn add(&mut self, number: usize, row: &'a str) -> Result<(), LineFault> {
        let line = row.trim_start_matches('"');
        self.check_no_joined_event(line)?;
        // In a note, only a `>` at the very start can begin an event.
        let start = if self.note.is_some() { line } else { line.trim_start_matches(is_padding) };
        if let Some(text) = start.strip_prefix('>') {
            match GameEntry::event(text, self.alphabet) {
                Ok(event)
                    if self.note.is_none() || event.deed.is_turn() || event.points.is_some() =>
                {
                    return self.add_event(number, text, event);
                }
                Err(fault) if self.note.is_none() || is_meant_as_event(text) => return Err(fault),
                _ => {}
            }
        }
        if let Some((name, value)) = pragma(line) {
            self.add_pragma(number, line, name, value);
        }
        if let Some(note) = &mut self.note {
            note.push((number, line));
        } else if self.is_turn(number, row) {
            let entry = match self.sheet {
                Some(sheet) => sheet.entry(number, row, self.alphabet, &mut self.body.notes)?,
                None => GameEntry::typed(line, self.alphabet)?,
            };
            self.body.items.push((number, BodyItem::Entry(entry)));
            self.has_typed_turn = true;
            self.watch_remark(
                number,
                line.get(1..).and_then(|rest| rest.split_once('#')).unwrap_or_default().1,
            );
            return Ok(());
        }
        // The name of a pragma such as `#rack1` ends in what looks like the square K1.
        let is_whole_rack_pragma = pragma(line).is_some_and(|(name, value)| {
            player_of(name, "rack").is_some() && fields(value).count() <= 1
        });
        if !line.starts_with("#player") && !is_whole_rack_pragma {
            self.watch_remark(number, line);
        }
        Ok(())
    }

    /// Whether a line that is in no note, and is no event, must be a typed turn.
    fn is_turn(&self, number: usize, line: &str) -> bool {
        if self.sheet.is_some_and(|sheet| sheet.skips(number)) {
            return false;
        } else if is_filler(line) {
            let is_row = |sheet: &TurnSheet<'_>| sheet.fits(line, self.alphabet);
            return is_numbered_turn(line, self.alphabet)
                || after_hash_number(line).is_some() && self.sheet.is_some_and(is_row);
        }
        !is_rule(line) && (self.has_typed_turn || !is_header(line))
    }

    fn add_event(
        &mut self,
        number: usize,
        text: &str,
        event: GameEntry<'a>,
    ) -> Result<(), LineFault> {
        // Only words follow the points, and a word has no digit.
        let has_digit = |field: &str| field.contains(|c: char| c.is_ascii_digit());
        let is_signed = |field: &str| field.starts_with(['+', '-']) && has_digit(field);
        let after_nickname = text.split_once(':').unwrap_or_default().1;
        let mut after_points =
            fields(after_nickname).skip_while(|field| !is_signed(field)).peekable();
        while let Some(field) = after_points.next() {
            let ends_in_square = squares_at_end(field).next().is_some();
            if ends_in_square && after_points.peek().is_some_and(|next| !is_points(next)) {
                return Err(LineFault::Joined(format!(
                    "{field} {}",
                    Vec::from_iter(after_points).join(" ")
                )));
            }
        }
        // A move can be joined only to the last line, so remarks above this event are just remarks.
        while self.body.items.pop_if(|(_, item)| matches!(item, BodyItem::Joined(_))).is_some() {}
        self.body.items.push((number, BodyItem::Entry(event)));
        self.note = None;
        Ok(())
    }

    fn add_pragma(&mut self, number: usize, line: &str, name: &str, value: &'a str) {
        let first = fields(value).next().unwrap_or_default();
        if line.starts_with(UNKNOWN_RACK) {
            if let Some((_, BodyItem::Entry(event))) = self.body.items.last_mut() {
                event.rack = "";
            }
        } else if name.starts_with("note") && self.is_record {
            self.note.get_or_insert_default();
        } else if let Some(player) = player_of(name, "player") {
            self.body.nicknames.push((player, first));
            self.watch_remark(number, value.split_once(first).unwrap_or_default().1);
        } else if is_about_rack(line) {
            self.body.items.push((number, BodyItem::Rack(player_of(name, "rack"), first)));
        }
    }

    /// Fails if a line has text of its own, and then an event.
    fn check_no_joined_event(&self, line: &str) -> Result<(), LineFault> {
        let Some((before, text)) = line.rsplit_once('>') else { return Ok(()) };
        let before = before.strip_prefix("#note").unwrap_or(before);
        let is_only_quoted = before.chars().all(|c| is_padding(c) || matches!(c, '#' | '>'));
        let has_nickname = text.split(is_padding).next().is_some_and(|first| first.ends_with(':'));
        if !is_only_quoted && has_nickname && GameEntry::event(text, self.alphabet).is_ok() {
            return Err(LineFault::Joined(format!(">{text}")));
        }
        Ok(())
    }

    /// Keeps any move that `remark` ends in, so that the replay can see whether it fits the board.
    fn watch_remark(&mut self, number: usize, remark: &str) {
        // A move with a space before its square is only being spoken of, unless the line is a
        // pragma that gives a rack, where no remark belongs.
        let is_square =
            |field: &str| At::parse(field.trim_start_matches(['#', '(', '"'])).is_some();
        if last_two_fields(remark).is_some_and(|(field, _)| is_square(field))
            && !is_about_rack(remark)
        {
            return;
        }
        let moves = joined_moves(remark, self.alphabet);
        self.body
            .items
            .extend(moves.into_iter().map(|written| (number, BodyItem::Joined(written))));
    }

    /// Fails if a note ends the file, and has a line that is a move and nothing else but a number,
    /// a player's name, their rack and points.
    fn check_last_note(&self) -> Result<(), BoardError> {
        let named = self.body.entries().filter_map(|entry| entry.player.as_deref());
        let declared = self.body.nicknames.iter().map(|&(_, nickname)| nickname);
        let players: HashSet<_> = named.chain(declared).collect();
        let is_player = |name: &str| players.contains(name.trim_start_matches('>'));
        for &(number, line) in self.note.iter().flatten() {
            if let Ok(entry) = GameEntry::typed(line, self.alphabet)
                && matches!(entry.deed, Deed::Move(_))
                && (entry.player.as_deref().is_none_or(is_player)
                    || entry.possible_rack.is_some_and(is_capital_rack)
                        && name_before_rack(&entry).is_some_and(is_player))
            {
                return Err(LineFault::MoveInNote(line.to_owned()).on_line(number));
            }
        }
        Ok(())
    }
}

/// Whether a line is a turn with a number such as `#1` before it, and so is no comment.
pub fn is_numbered_turn(line: &str, alphabet: &Alphabet) -> bool {
    after_hash_number(line).is_some_and(|rest| {
        let begins_with_square = fields(rest).next().and_then(At::parse).is_some();
        begins_with_square || GameEntry::typed(line, alphabet).is_ok()
    })
}

/// Whether a line gives a rack, or says that one is not known.
pub fn is_about_rack(line: &str) -> bool {
    let gives_rack = |(name, _)| name == "incomplete" || player_of(name, "rack").is_some();
    line.starts_with(UNKNOWN_RACK) || pragma(line).is_some_and(gives_rack)
}

/// The index of the player in a pragma's name, such as `rack2`.
pub fn player_of(name: &str, prefix: &str) -> Option<usize> {
    match name.strip_prefix(prefix)?.as_bytes() {
        [digit @ b'1'..=b'9'] => Some(usize::from(digit - b'1')),
        _ => None,
    }
}

/// Whether what follows a `>` in a note is a mistyped event, and not a quotation: it has a
/// nickname, and then a square or signed points where an event has them.
fn is_meant_as_event(text: &str) -> bool {
    let is_signed = |field: &str| field.starts_with('+') && is_points(field);
    !text.starts_with(' ')
        && (fields(text).skip(1).take(2).any(At::is_shape_of) || fields(text).any(is_signed))
}

/// The squares that a field may end in: `lame12C` may end in `12C` or in `2C`.
fn squares_at_end(field: &str) -> impl Iterator<Item = &str> {
    let ends =
        [3, 2].into_iter().filter_map(|length| field.get(field.len().checked_sub(length)?..));
    ends.filter(|end| At::parse(end).is_some())
}

/// The last word of a line before any points, and the field before that word.
fn last_two_fields(line: &str) -> Option<(&str, &str)> {
    let mut fields = line.split_whitespace().rev().skip_while(|field| is_points(field));
    let word = fields.next()?;
    Some((fields.next()?, word))
}

/// The moves that a line may end in, whether or not a space comes before their square.
pub fn joined_moves(line: &str, alphabet: &Alphabet) -> Vec<WrittenMove> {
    let Some((field, word)) = last_two_fields(line) else { return Vec::new() };
    squares_at_end(field).filter_map(|at| WrittenMove::new(at, word, alphabet).ok()).collect()
}
