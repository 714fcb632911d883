//! Fits a typed turn to the game as it stands: whose it is, and whether its points can be right.

use super::{
    Game,
    file::{Deed, GameEntry, LineFault, name_key, rack_tiles},
    record::remark_of,
};
use crate::{
    scrabble::board::BoardError,
    text::{excerpt, list},
};

/// Every part of a line such as `ann: adeegil 7c gale 16 # disputed`.
pub struct TypedTurn<'a> {
    pub deed: TypedDeed<'a>,
    /// It is empty if none was typed.
    pub rack: &'a str,
    pub remark: Option<&'a str>,
}

pub enum TypedDeed<'a> {
    /// With any points that were typed. [`Game::check`] lays the move.
    Move(Option<i32>),
    /// With the tiles, their number, or neither.
    Exchange(&'a str),
    Pass,
    ChallengedOff,
    ChallengePoints(u32),
    TimePenalty {
        player: usize,
        points: u32,
    },
}

impl Game {
    /// Reads a line as a turn of a file is read. Gives `None` if nothing in it begins a turn.
    pub(crate) fn read_turn<'a>(&self, line: &'a str) -> Result<Option<TypedTurn<'a>>, BoardError> {
        let mut entry = match GameEntry::typed(line, &self.tiles().alphabet) {
            // A move always has a digit, in its square.
            Err(LineFault::NotAMove(_)) if !line.contains(|c: char| c.is_ascii_digit()) => {
                return Ok(None);
            }
            entry => entry?,
        };
        self.find_rack(&mut entry);
        if let Some(field) = entry.unread.first() {
            return Err(BoardError::Move(format!(
                "\"{}\" is neither the points nor the total",
                excerpt(field)
            )));
        }
        let named = entry.player.as_deref().map(|name| self.seat_named(name)).transpose()?;
        let deed = self.typed_deed(&entry, named)?;
        let (seat, whose) = match deed {
            TypedDeed::TimePenalty { player, .. } => (player, "penalty"),
            TypedDeed::ChallengedOff | TypedDeed::ChallengePoints(_) => {
                (self.open_to_challenge()?.0.player, "move that was challenged")
            }
            _ => (self.to_move(), "turn"),
        };
        if let Some(other) = named.filter(|&named| named != seat) {
            let [name, other] = [seat, other].map(|seat| excerpt(&self.players[seat].name));
            return Err(BoardError::Move(format!("it is {name}'s {whose}, and not {other}'s")));
        }
        let sum = self.replay.seats[seat].score + i64::from(entry.points.unwrap_or(0));
        if let Some(total) = entry.total.filter(|&total| i64::from(total) != sum) {
            return Err(BoardError::Move(format!("the total adds up to {sum}, and not {total}")));
        }
        Ok(Some(TypedTurn { deed, rack: entry.rack, remark: remark_of(line) }))
    }

    fn typed_deed<'a>(
        &self,
        entry: &GameEntry<'a>,
        named: Option<usize>,
    ) -> Result<TypedDeed<'a>, BoardError> {
        let refuse = |fault: &str| Err(BoardError::Move(fault.to_owned()));
        Ok(match (&entry.deed, entry.points) {
            (Deed::Move(_), points @ (None | Some(0..))) => TypedDeed::Move(points),
            (Deed::Move(_), _) => return refuse("a move cannot score less than 0"),
            (Deed::Pass, None | Some(0)) => TypedDeed::Pass,
            (Deed::Pass, _) => return refuse("a pass scores no points"),
            (&Deed::Exchange(tiles), None | Some(0)) => TypedDeed::Exchange(tiles),
            (Deed::Exchange(_), _) => {
                return refuse("an exchange is of 1 to 7 tiles, and scores no points");
            }
            (Deed::ChallengedOff, _) => {
                self.check_lifted(entry)?;
                TypedDeed::ChallengedOff
            }
            (Deed::ChallengePoints, Some(points @ 1..)) => {
                TypedDeed::ChallengePoints(points.unsigned_abs())
            }
            (Deed::ChallengePoints, _) => {
                return refuse("give what the challenged move gains, as in +5");
            }
            (Deed::TimePoints, points) => match (named, points) {
                (Some(player), Some(points @ ..0)) => {
                    TypedDeed::TimePenalty { player, points: points.unsigned_abs() }
                }
                _ => return refuse("give the player and what they lose, as in ann (time) -10"),
            },
            (Deed::RackPoints, _) => {
                return refuse("the game counts the tiles left; give each rack with its last turn");
            }
        })
    }

    /// Fails if `--` comes with another rack or other points than those of the move that it lifts.
    fn check_lifted(&self, entry: &GameEntry<'_>) -> Result<(), BoardError> {
        let (turn, _) = self.open_to_challenge()?;
        let scored = turn.scored();
        let sorted = |rack| {
            rack_tiles(rack, &self.tiles().alphabet).map(|mut tiles| {
                tiles.sort_unstable();
                tiles
            })
        };
        let is_its_rack = entry.rack.is_empty() || sorted(entry.rack)? == sorted(&turn.rack)?;
        if is_its_rack && entry.points.is_none_or(|points| i64::from(points).abs() == scored) {
            return Ok(());
        }
        Err(BoardError::Move(format!(
            "the move scored {scored}, from {}; -- alone takes it off",
            turn.rack
        )))
    }

    fn seat_named(&self, name: &str) -> Result<usize, BoardError> {
        self.players.iter().position(|player| name_key(&player.name) == name_key(name)).ok_or_else(
            || {
                let names = Vec::from_iter(self.players.iter().map(|player| excerpt(&player.name)));
                BoardError::Move(format!(
                    "{} is neither a rack for that nor a player; the players are {}",
                    excerpt(name),
                    list(&names)
                ))
            },
        )
    }
}
