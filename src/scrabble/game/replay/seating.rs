//! Who the players of a file are, and which of them each line is about.

use std::collections::{HashMap, HashSet};

use crate::scrabble::game::file::{Body, GameEntry, Notes, name_key};

const MAX_PLAYERS: usize = 4;

pub struct Seating {
    /// Two to four, in the order of play. A player whom the file never names has none.
    pub names: Vec<Option<String>>,
    /// Each player's seat, by the [`name_key`] of their name.
    seats: HashMap<String, usize>,
}

impl Seating {
    /// Seats all who are named, if they are few enough. If not, the names of typed turns are only
    /// labels, and then so are the nicknames of events.
    pub fn new(body: &Body<'_>, notes: &mut Notes) -> Self {
        let seating = [|_: &GameEntry<'_>| true, |entry: &GameEntry<'_>| entry.is_event]
            .into_iter()
            .map(|names_player| Self::of_names(body, names_player))
            .find(|seating| seating.names.len() <= MAX_PLAYERS)
            .unwrap_or_else(|| Self::of_names(body, |_| false));
        let declared = body.nicknames.iter().map(|&(_, nickname)| nickname);
        let mut named = body.entries().filter_map(|entry| entry.player.as_deref()).chain(declared);
        let is_label =
            |name: &&str| !name.is_empty() && !seating.seats.contains_key(&name_key(name));
        let is_declared = |seat| body.nicknames.iter().any(|&(other, _)| other == seat);
        if let Some(label) = named.find(is_label) {
            notes.labels(label, seating.names.len());
        } else if !(2..seating.names.len()).all(is_declared) {
            let name = |(seat, name): (usize, &Option<String>)| {
                name.clone().unwrap_or_else(|| format!("player{}", seat + 1))
            };
            notes.seated(&Vec::from_iter(seating.names.iter().enumerate().map(name)));
        }
        seating
    }

    /// Seats those of the `#player` lines, and then the name of each entry that `names_player`. It
    /// takes the next free seat, which is one whose own name no turn uses. If none is free, a seat
    /// is added.
    fn of_names(body: &Body<'_>, names_player: fn(&GameEntry<'_>) -> bool) -> Self {
        let used = body.entries().filter_map(|entry| Some(name_key(entry.player.as_ref()?)));
        let used = HashSet::<_>::from_iter(used);
        let mut seating = Self { names: vec![None; 2], seats: HashMap::new() };
        for &(seat, nickname) in
            body.nicknames.iter().filter(|(seat, name)| *seat < MAX_PLAYERS && !name.is_empty())
        {
            seating.name(seat, nickname);
        }
        let is_free = |name: &Option<String>| {
            name.as_ref().is_none_or(|name| !used.contains(&name_key(name)))
        };
        let mut free =
            Vec::from_iter((0..seating.names.len()).filter(|&seat| is_free(&seating.names[seat])));
        let mut to_move = 0;
        for entry in body.entries() {
            if let Some(name) = &entry.player
                && names_player(entry)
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
        self.seats.insert(name_key(name), seat);
    }

    /// The seat of the player that an entry names, if it names one.
    pub fn seat_of(&self, entry: &GameEntry<'_>) -> Option<usize> {
        self.seats.get(&name_key(entry.player.as_ref()?)).copied()
    }
}
