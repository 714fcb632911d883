//! A game record in John Chew's format GCG, which Quackle, Woogles and cross-tables save.
//!
//! A line that begins with `>` is an event: a nickname and a colon, the rack if it is known, what
//! happened, and the points. Every other line is a `#` pragma, or part of a `#note`, which runs on
//! until the next event.

use super::{BoardFile, on_line};
use crate::{
    scrabble::{
        board::{
            BoardError,
            at::At,
            grid::{Grid, Put},
            written::WrittenMove,
        },
        rules::tile::settle_case,
    },
    text::{excerpt, is_filler},
};

const EXAMPLE: &str = ">ann: DINNVWY 8D WINDY +32 32";

pub struct Record<'a> {
    pub turns: Vec<RecordedTurn<'a>>,
    pub last_grid: Grid,
}

pub struct RecordedTurn<'a> {
    /// The number of its line.
    pub line: usize,
    pub player: &'a str,
    /// As it is written, which may be in part or not at all.
    pub rack: &'a str,
    pub before: Grid,
    pub action: Action<Put>,
    pub points: Option<i32>,
    pub is_challenged_off: bool,
}

/// What a player does with a turn.
pub enum Action<M> {
    Move(M),
    Exchange,
    Pass,
}

enum Event<'a> {
    Turn {
        player: &'a str,
        rack: &'a str,
        action: Action<WrittenMove>,
        points: Option<i32>,
    },
    /// The last move was challenged off.
    Withdrawal,
    /// Points for a challenge, for time or for the tiles that are left.
    OnlyPoints,
}

impl BoardFile<'_> {
    pub fn is_record(&self) -> bool {
        self.lines().any(|(_, line)| line.starts_with('>'))
    }

    pub fn record(&self) -> Result<Record<'_>, BoardError> {
        let mut events = self.events()?;
        let moves = events.iter_mut().filter_map(|(_, event)| match event {
            Event::Turn { action: Action::Move(written), .. } => Some(written),
            _ => None,
        });
        settle_case(moves.flat_map(WrittenMove::tiles_mut), self.lower_case_is_blank);

        let mut record = Record { turns: Vec::new(), last_grid: Grid::EMPTY };
        for (number, event) in events {
            self.add_event(number, event, &mut record).map_err(on_line(number))?;
        }
        Ok(record)
    }

    /// Each event, with the number of its line.
    fn events(&self) -> Result<Vec<(usize, Event<'_>)>, BoardError> {
        let (mut events, mut is_in_note) = (Vec::new(), false);
        for (number, line) in self.lines() {
            if let Some(event) = line.strip_prefix('>') {
                events.push((number, self.event(event).map_err(on_line(number))?));
                is_in_note = false;
            } else if line.starts_with("#note") {
                is_in_note = true;
            } else if !is_in_note && !is_filler(line) {
                // It may be a move that was added by hand, and the board would be wrong without it.
                let fault = format!(
                    "\"{}\" is in a GCG record, but the line does not begin with > or #; write a \
                     turn like \"{EXAMPLE}\", and put # before a remark",
                    excerpt(line)
                );
                return Err(BoardError::Line(number, fault));
            }
        }
        Ok(events)
    }

    /// Reads what follows the `>` of a line.
    fn event<'a>(&self, line: &'a str) -> Result<Event<'a>, String> {
        let not_an_event =
            || format!("\">{}\" is no event of GCG; write it like \"{EXAMPLE}\"", excerpt(line));
        let (player, rest) = line.split_once(':').ok_or_else(not_an_event)?;
        let mut fields = rest.split_whitespace().peekable();
        let is_rack = |field: &&str| !field.starts_with(['-', '(']) && !At::is_shape_of(field);
        let rack = fields.next_if(is_rack).unwrap_or_default();
        let action = match fields.next().ok_or_else(not_an_event)? {
            "--" => return Ok(Event::Withdrawal),
            field if field.starts_with('(') => return Ok(Event::OnlyPoints),
            "-" => Action::Pass,
            field if field.starts_with('-') => Action::Exchange,
            at if At::is_shape_of(at) => {
                let word = fields.next().ok_or_else(not_an_event)?;
                Action::Move(WrittenMove::new(at, word, self.alphabet)?)
            }
            _ => return Err(not_an_event()),
        };
        let points = fields.next().map(str::parse).transpose().map_err(|_| not_an_event())?;
        Ok(Event::Turn { player: player.trim(), rack, action, points })
    }

    fn add_event<'a>(
        &self,
        line: usize,
        event: Event<'a>,
        Record { turns, last_grid }: &mut Record<'a>,
    ) -> Result<(), String> {
        match event {
            Event::Turn { player, rack, action, points } => {
                let before = *last_grid;
                let action = match action {
                    Action::Move(written) => Action::Move(last_grid.put(&written, self.alphabet)?),
                    Action::Exchange => Action::Exchange,
                    Action::Pass => Action::Pass,
                };
                last_grid.check_blanks(&before)?;
                let is_challenged_off = false;
                turns.push(RecordedTurn {
                    line,
                    player,
                    rack,
                    before,
                    action,
                    points,
                    is_challenged_off,
                });
            }
            Event::Withdrawal => {
                let stands = |turn: &&mut RecordedTurn<'_>| {
                    matches!(turn.action, Action::Move(_)) && !turn.is_challenged_off
                };
                let turn = turns.last_mut().filter(stands).ok_or(
                    "-- takes back a move, but the last turn left none; put it just after its move",
                )?;
                turn.is_challenged_off = true;
                *last_grid = turn.before;
            }
            Event::OnlyPoints => {}
        }
        Ok(())
    }
}
