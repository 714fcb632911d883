//! Plays through a file, and keeps the board and the scores.
//!
//! `seating` says whose each line is, `turns` plays one, `racks` keeps what is known of the tiles
//! held, and `ending` says whether the game is over. `standing` sums that up for looking ahead.

mod ending;
mod racks;
mod seating;
mod standing;
mod turns;

use std::sync::Arc;

use super::{
    file::{BodyItem, Deed, GameEntry, GameText, LineFault, Notes, Start},
    turn::GameTurn,
};
use crate::scrabble::{
    IdleTurns, TileSet,
    board::{Bag, BoardError, Grid, WrittenMove},
};
pub use ending::TilesLeft;
use seating::Seating;
use turns::{BeforeMove, LowerCaseIsBlank};

#[derive(Clone, Debug)]
pub struct Replay {
    tiles: TileSet,
    pub grid: Arc<Grid>,
    pub seats: Vec<Seat>,
    pub to_move: usize,
    pub turns: Vec<GameTurn>,
    pub notes: Notes,
    /// The lines since the last turn that give points for the tiles left.
    pub rack_points_lines: Vec<usize>,
    /// The lines since the last turn that give points for a challenge or for time.
    pub points_lines: Vec<usize>,
    idle: IdleTurns,
    /// What a challenge would put back, if the last turn was a move that stands.
    before_move: Option<BeforeMove>,
}

#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub name: Option<String>,
    /// The last total that the file gives, with any points since.
    pub score: i64,
    /// The score at the starting position, if that or a later total tells it.
    start_score: Option<i64>,
    /// The sum of the player's points. It equals `score` unless a total in the file is wrong.
    sum_of_points: i64,
    /// How many tiles the player holds.
    pub held: usize,
    /// Those of the tiles held that are known.
    known: Vec<u8>,
    /// Whether the file gives `known` as the rack now, so that it counts even if it is short.
    is_declared: bool,
    last_turn: Option<usize>,
}

impl Replay {
    pub fn of(file: &GameText, lower_case_is_blank: bool) -> Result<Self, BoardError> {
        let (start, body) = file.parts(lower_case_is_blank)?;
        let mut notes = body.notes.clone();
        let seating = Seating::new(&body, &mut notes);
        let has_capital = |entry: &GameEntry<'_>| match &entry.deed {
            Deed::Move(written) => {
                entry.is_event && written.capitals().any(|is_capital| is_capital)
            }
            _ => false,
        };
        let in_events = lower_case_is_blank || body.entries().any(has_capital);
        let blanks = LowerCaseIsBlank { in_events, in_typed_moves: lower_case_is_blank };
        let mut replay = Self { notes, ..Self::new(&start, &seating, &file.tiles) };
        for (line, item) in &body.items {
            match item {
                BodyItem::Entry(entry) => replay.add(*line, entry, seating.seat_of(entry), blanks),
                BodyItem::Rack(seat, rack) => {
                    replay.declare(seat.unwrap_or(replay.to_move), rack);
                    Ok(())
                }
                BodyItem::Joined(written) => replay.check_not_joined(written),
            }
            .map_err(|error| error.on_line(*line))?;
        }
        Ok(replay)
    }

    fn new(start: &Start<'_>, seating: &Seating, tiles: &TileSet) -> Self {
        let seat = |(index, name): (usize, &Option<String>)| {
            let score = start.scores.get(index).copied().unwrap_or(0).into();
            let start_score =
                (index < start.scores.len() || start.grid == Grid::EMPTY).then_some(score);
            Seat { name: name.clone(), score, start_score, sum_of_points: score, ..Seat::default() }
        };
        let mut replay = Self {
            tiles: tiles.clone(),
            grid: Arc::new(start.grid),
            seats: seating.names.iter().enumerate().map(seat).collect(),
            to_move: 0,
            turns: Vec::new(),
            notes: Notes::default(),
            rack_points_lines: Vec::new(),
            points_lines: Vec::new(),
            idle: IdleTurns::scoreless(start.scoreless_turns),
            before_move: None,
        };
        replay.deal(&start.racks);
        replay
    }

    /// Fails if a move at the end of a remark fits the board, as it was then meant to be played.
    fn check_not_joined(&self, written: &WrittenMove) -> Result<(), BoardError> {
        match self.grid.score(&written.in_capitals(), &self.tiles) {
            Ok(scored) => {
                Err(LineFault::Joined(format!("{} {}", written.at, scored.played)).into())
            }
            Err(_) => Ok(()),
        }
    }

    /// Adds what the player in the `named` seat did, if the entry names one.
    fn add(
        &mut self,
        line: usize,
        entry: &GameEntry<'_>,
        named: Option<usize>,
        blanks: LowerCaseIsBlank,
    ) -> Result<(), BoardError> {
        let (seat, points) = match entry.deed {
            Deed::ChallengedOff => self.challenge_off(line, entry)?,
            Deed::ChallengePoints | Deed::TimePoints | Deed::RackPoints => {
                let is_for_racks = matches!(entry.deed, Deed::RackPoints);
                if is_for_racks { &mut self.rack_points_lines } else { &mut self.points_lines }
                    .push(line);
                let last_player = (self.to_move + self.seats.len() - 1) % self.seats.len();
                (named.unwrap_or(last_player), entry.points.unwrap_or(0).into())
            }
            _ => {
                let seat = named.unwrap_or(self.to_move);
                (seat, self.add_turn(line, entry, seat, blanks)?)
            }
        };
        if let Some(field) = entry.unread.first() {
            self.notes.unread(line, field);
        }
        // The total after a label may be that of someone who has no seat.
        let is_label = entry.player.is_some() && named.is_none();
        let total = entry.total.filter(|_| !is_label).map(i64::from);
        let sum = self.seats[seat].score + points;
        if let Some(total) = total.filter(|&total| total != sum && !entry.is_event) {
            self.notes.other_total(line, sum, total);
        }
        self.add_points(seat, points, total);
        Ok(())
    }

    /// Adds points to a player's score, and checks any `total` that the file gives. A total may
    /// follow from the previous total or from the sum of all points. So a slip is reported once,
    /// whether or not the later totals carry it on.
    fn add_points(&mut self, seat: usize, points: i64, total: Option<i64>) {
        let seat = &mut self.seats[seat];
        seat.sum_of_points += points;
        let expected = seat.score + points;
        seat.score = total.unwrap_or(expected);
        seat.start_score = seat.start_score.or(total.map(|total| total - expected));
        if ![expected, seat.sum_of_points].contains(&seat.score)
            && let Some(turn) = seat.last_turn
        {
            self.turns[turn].wrong_total.get_or_insert((seat.score, expected));
        }
    }

    pub fn bag(&self) -> Bag<'_> {
        Bag::new(&self.tiles, *self.grid, self.seats.len())
    }
}
