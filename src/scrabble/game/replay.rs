//! Plays through a file, and keeps the board, the scores, the racks and the bag.

use std::{mem, sync::Arc};

use super::{
    GameTurn, TurnDetails,
    file::{
        GameFile, Start,
        body::{Item, joined},
        entry::{Deed, Entry},
    },
    rack_tiles,
    seats::Seating,
};
use crate::scrabble::{
    TileSet,
    board::{BoardError, error::on_line, grid::Grid, score::Scored, written::WrittenMove},
    rules::{
        packed_rack::{FULL_RACK, MAX_BLANKS},
        tile::{BLANK, without},
    },
};

/// The tiles of a set that has no bag are reckoned as this many, but only to tell which racks are
/// partly known. Few games have fewer, so a whole rack is hardly ever taken for a part.
const USUAL_TILES: usize = 100;

#[derive(Clone, Debug)]
pub struct Replay {
    pub tiles: TileSet,
    /// Every tile of the game, if the set has a bag.
    all_tiles: Option<Vec<u8>>,
    pub grid: Arc<Grid>,
    pub seats: Vec<Seat>,
    pub to_move: usize,
    pub in_bag: usize,
    pub turns: Vec<GameTurn>,
    /// The lines since the last turn that count the tiles left, or that give any other points.
    pub rack_points_lines: Vec<usize>,
    pub points_lines: Vec<usize>,
    pub scoreless_turns: usize,
    /// What a challenge would put back, if the last turn was a move that stands.
    before_move: Option<BeforeMove>,
}

#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub name: Option<String>,
    /// The last total that the file gives, with any points since.
    pub score: i64,
    /// The points alone, which come to the same unless a total is wrong.
    sum_of_points: i64,
    pub held: usize,
    /// Those of the tiles held that are known.
    pub known: Vec<u8>,
    /// Whether the file gives `known` as the rack now, so that it serves even if it is short.
    pub is_declared: bool,
    last_turn: Option<usize>,
}

#[derive(Clone, Debug)]
struct BeforeMove {
    in_bag: usize,
    scoreless_turns: usize,
    held: usize,
    rack: Vec<u8>,
    points: i64,
}

/// Where a letter in lower case is always a blank.
#[derive(Clone, Copy)]
struct Blanks {
    in_events: bool,
    in_typed_moves: bool,
}

impl Replay {
    pub fn of(file: &GameFile, lower_case_is_blank: bool) -> Result<Self, BoardError> {
        let (start, body) = file.parts(lower_case_is_blank)?;
        let seating = Seating::new(&body);
        let has_capital = |(_, item): &(usize, Item<'_>)| match item {
            Item::Entry(Entry { deed: Deed::Move(written), is_event: true, .. }) => {
                written.capitals().any(|is| is)
            }
            _ => false,
        };
        let in_events = lower_case_is_blank || body.items.iter().any(has_capital);
        let blanks = Blanks { in_events, in_typed_moves: lower_case_is_blank };
        let mut replay = Self::new(&start, &seating, &file.tiles);
        for (line, item) in &body.items {
            match item {
                Item::Entry(entry) => replay.add(*line, entry, seating.seat_of(entry), blanks),
                Item::Rack(seat, rack) => {
                    replay.declare(seat.unwrap_or(replay.to_move), rack);
                    Ok(())
                }
                Item::Joined(written) => replay.check_not_joined(written),
            }
            .map_err(|error| error.on_line(*line))?;
        }
        Ok(replay)
    }

    fn new(start: &Start<'_>, seating: &Seating, tiles: &TileSet) -> Self {
        let all_tiles = tiles.bag_tiles();
        let in_game = all_tiles.as_ref().map_or(USUAL_TILES, Vec::len);
        let off_board = in_game.saturating_sub(start.grid.tiles().len());
        let seat = |(index, name): (usize, &Option<String>)| {
            let score = start.scores.get(index).copied().unwrap_or(0).into();
            let held = off_board.min(FULL_RACK);
            Seat { name: name.clone(), score, sum_of_points: score, held, ..Seat::default() }
        };
        let mut replay = Self {
            tiles: tiles.clone(),
            all_tiles,
            grid: Arc::new(start.grid),
            seats: seating.names.iter().enumerate().map(seat).collect(),
            to_move: 0,
            in_bag: off_board.saturating_sub(FULL_RACK * seating.names.len()),
            turns: Vec::new(),
            rack_points_lines: Vec::new(),
            points_lines: Vec::new(),
            scoreless_turns: start.scoreless_turns,
            before_move: None,
        };
        for (seat, rack) in start.racks.iter().enumerate() {
            replay.declare(seat, rack);
        }
        // Once the bag is empty, only a rack can tell how the last tiles are shared.
        if let [first, second] = &mut replay.seats[..]
            && off_board < 2 * FULL_RACK
        {
            let (given, other) = if first.is_declared { (first, second) } else { (second, first) };
            let rest = off_board.saturating_sub(given.known.len());
            if given.is_declared && rest <= FULL_RACK {
                (given.held, other.held) = (given.known.len(), rest);
            }
        }
        replay
    }

    fn declare(&mut self, seat: usize, rack: &str) {
        let known = rack_tiles(rack, &self.tiles.alphabet).unwrap_or_default();
        if let Some(seat) = self.seats.get_mut(seat).filter(|_| !known.is_empty()) {
            (seat.known, seat.is_declared) = (known, true);
        }
    }

    fn check_not_joined(&self, written: &WrittenMove) -> Result<(), BoardError> {
        match self.grid.score(&written.in_capitals(), &self.tiles) {
            Ok(scored) => {
                Err(BoardError::Move(joined(&format!("{} {}", written.at, scored.played))))
            }
            Err(_) => Ok(()),
        }
    }

    /// Adds what the player in the `named` seat did, if the entry names one.
    fn add(
        &mut self,
        line: usize,
        entry: &Entry<'_>,
        named: Option<usize>,
        blanks: Blanks,
    ) -> Result<(), BoardError> {
        let (seat, points) = match entry.deed {
            Deed::ChallengedOff => self.challenge_off(line, entry).map_err(on_line(line))?,
            Deed::Points | Deed::RackPoints => {
                let is_for_racks = matches!(entry.deed, Deed::RackPoints);
                if is_for_racks { &mut self.rack_points_lines } else { &mut self.points_lines }
                    .push(line);
                let last_player = self.turns.last().map_or(0, |turn| turn.player);
                (named.unwrap_or(last_player), entry.points.unwrap_or(0).into())
            }
            _ => {
                let seat = named.unwrap_or(self.to_move);
                (seat, self.add_turn(line, entry, seat, blanks)?)
            }
        };
        self.add_points(seat, points, entry.total.map(i64::from));
        Ok(())
    }

    /// A total is wrong unless it follows from the one before or from all the points, so that one
    /// slip is told of once, whether or not the later totals carry it on.
    fn add_points(&mut self, seat: usize, points: i64, total: Option<i64>) {
        let seat = &mut self.seats[seat];
        seat.sum_of_points += points;
        let expected = seat.score + points;
        seat.score = total.unwrap_or(expected);
        if ![expected, seat.sum_of_points].contains(&seat.score)
            && let Some(turn) = seat.last_turn
        {
            self.turns[turn].details.wrong_total.get_or_insert((seat.score, expected));
        }
    }

    /// Returns the points that the turn adds.
    fn add_turn(
        &mut self,
        line: usize,
        entry: &Entry<'_>,
        seat: usize,
        blanks: Blanks,
    ) -> Result<i64, BoardError> {
        let alphabet = &self.tiles.alphabet;
        let written_rack = rack_tiles(entry.rack, alphabet);
        let written = written_rack.as_deref().unwrap_or_default();
        let scored = self.score(entry, written, blanks)?;
        let taken = match (&scored, &entry.deed) {
            (Some(scored), _) => scored.from_rack.clone(),
            (_, Deed::Exchange(tiles)) => rack_tiles(tiles, alphabet).unwrap_or_default(),
            _ => Vec::new(),
        };
        let is_given = !written.is_empty() || self.seats[seat].is_declared;
        let given = if written.is_empty() {
            self.rack_of(seat).unwrap_or_default()
        } else {
            written.to_vec()
        };
        let lacking = if is_given { without(&taken, &given) } else { Vec::new() };
        let rack = known_tiles(&given, &taken);
        let held = self.seats[seat].held;
        let details = TurnDetails {
            line,
            challenge_line: None,
            before: Arc::clone(&self.grid),
            is_rack_partial: rack.len() < held,
            recorded_points: entry.points,
            exchanged: if let Deed::Exchange(tiles) = entry.deed { tiles } else { "" }.to_owned(),
            lacking: alphabet.decode_apart(&lacking, "?"),
            wrong_total: None,
            fault: written_rack.err().or_else(|| scored.as_ref()?.check_size().err()),
        };
        let is_exchange = matches!(entry.deed, Deed::Exchange(_));
        self.turns.push(GameTurn {
            player: seat,
            rack: alphabet.decode_apart(&rack, "?"),
            played: scored.as_ref().map(|scored| scored.played.clone()),
            is_exchange,
            is_challenged_off: false,
            details,
        });
        // A record's own points stand, since its game may have had other rules for them.
        let ours = scored.as_ref().map_or(0, |scored| scored.played.points().into());
        let points = entry.points.filter(|_| entry.is_event).map_or(ours, i64::from);

        let player = &mut self.seats[seat];
        let is_all_unknown = is_exchange && taken.is_empty();
        player.known = if is_all_unknown { Vec::new() } else { without(&rack, &taken) };
        (player.is_declared, player.last_turn) = (false, Some(self.turns.len() - 1));
        self.before_move = None;
        self.scoreless_turns = self.scoreless_turns.saturating_add(1);
        if let Some(scored) = scored {
            let scoreless_turns = mem::take(&mut self.scoreless_turns);
            self.before_move =
                Some(BeforeMove { in_bag: self.in_bag, scoreless_turns, held, rack, points });
            let drawn = taken.len().min(self.in_bag);
            self.in_bag -= drawn;
            player.held = (held + drawn).saturating_sub(taken.len());
            self.grid = Arc::new(scored.after);
        }
        self.to_move = (seat + 1) % self.seats.len();
        self.rack_points_lines.clear();
        self.points_lines.clear();
        Ok(points)
    }

    fn score(
        &self,
        entry: &Entry<'_>,
        rack: &[u8],
        blanks: Blanks,
    ) -> Result<Option<Scored>, BoardError> {
        let Deed::Move(written) = &entry.deed else { return Ok(None) };
        let (grid, tiles) = (&self.grid, &self.tiles);
        // A record with no capital has no blank, unless it opens with nothing but blanks.
        let opens_with_blanks =
            || **grid == Grid::EMPTY && rack.contains(&BLANK) && entry.points == Some(0);
        Ok(Some(match entry.is_event {
            true if blanks.in_events || opens_with_blanks() => grid.score(written, tiles)?,
            true => grid.score(&written.in_capitals(), tiles)?,
            false if blanks.in_typed_moves => grid.score(written, tiles)?,
            false => grid.score_typed(written, entry.points, rack, tiles)?,
        }))
    }

    /// Lifts the last move, whose tiles go back to the rack, so that none was drawn. Returns its
    /// player, and the points that this adds.
    fn challenge_off(&mut self, line: usize, entry: &Entry<'_>) -> Result<(usize, i64), String> {
        let (before, turn) = self.before_move.take().zip(self.turns.last_mut()).ok_or(
            "-- takes back a move, but the last turn left none; put it just after its move",
        )?;
        (turn.is_challenged_off, turn.details.challenge_line) = (true, Some(line));
        self.grid = Arc::clone(&turn.details.before);
        (self.in_bag, self.scoreless_turns) = (before.in_bag, before.scoreless_turns);
        let seat = &mut self.seats[turn.player];
        (seat.held, seat.known) = (before.held, before.rack);
        self.rack_points_lines.clear();
        let points = entry.points.filter(|_| entry.is_event).map_or(-before.points, i64::from);
        Ok((turn.player, points))
    }

    pub const fn has_bag(&self) -> bool {
        self.all_tiles.is_some()
    }

    /// The tiles in the bag and on the racks.
    pub fn off_board(&self) -> Option<Vec<u8>> {
        Some(without(self.all_tiles.as_ref()?, &self.grid.tiles()))
    }
}

/// The `given` rack, with any of the `taken` tiles that it lacks. If those are too many for one
/// rack, the file is wrong, and only the taken tiles are known.
fn known_tiles(given: &[u8], taken: &[u8]) -> Vec<u8> {
    let both = [given, &without(taken, given)].concat();
    let blanks = both.iter().filter(|&&tile| tile == BLANK).count();
    if both.len() <= FULL_RACK && blanks <= MAX_BLANKS { both } else { taken.to_vec() }
}
