//! Who the players of a file are, and which of them each line is about.

use std::collections::{HashMap, HashSet};

use crate::scrabble::game::file::{Body, GameEntry};

pub struct Seating {
    /// Two or more, in the order of play. A player whom the file never names has none.
    pub names: Vec<Option<String>>,
    /// Each player's seat, by name in lower case, since `Ann` and `ann` are one player.
    seats: HashMap<String, usize>,
}

impl Seating {
    /// Seats each name that no `#player` line declares. It takes the next free seat, which is one
    /// whose own name no turn uses. If none is free, a seat is added.
    pub fn new(body: &Body<'_>) -> Self {
        let used = body.entries().filter_map(|entry| Some(entry.player.as_ref()?.to_lowercase()));
        let used = HashSet::<_>::from_iter(used);
        let mut seating = Self { names: vec![None; 2], seats: HashMap::new() };
        for &(seat, nickname) in body.nicknames.iter().filter(|(_, name)| !name.is_empty()) {
            seating.name(seat, nickname);
        }
        let is_free = |name: &Option<String>| {
            name.as_ref().is_none_or(|name| !used.contains(&name.to_lowercase()))
        };
        let mut free =
            Vec::from_iter((0..seating.names.len()).filter(|&seat| is_free(&seating.names[seat])));
        let mut to_move = 0;
        for entry in body.entries() {
            if let Some(name) = &entry.player
                && seating.seat_of(entry).is_none()
            {
                let next = free.iter().position(|&seat| seat >= to_move).unwrap_or(0);
                let seat = if free.is_empty() { seating.names.len() } else { free.remove(next) };
                seating.name(seat, name);
            }
            if entry.deed.is_turn() {
                to_move = (seating.seat_of(entry).unwrap_or(to_move) + 1) % seating.names.len();
            }
        }
        seating
    }

    fn name(&mut self, seat: usize, name: &str) {
        self.names.resize(self.names.len().max(seat + 1), None);
        self.names[seat] = Some(name.to_owned());
        self.seats.insert(name.to_lowercase(), seat);
    }

    /// The seat of the player that an entry names, if it names one.
    pub fn seat_of(&self, entry: &GameEntry<'_>) -> Option<usize> {
        self.seats.get(&entry.player.as_ref()?.to_lowercase()).copied()
    }
}
