//! How often a position is won, by the lead and the tiles in the bag. `examples/train_leaves` fits
//! the tables.
//!
//! Only `+`, `-`, `*` and `/` are used, which give the same result on every machine.

use crate::scrabble::{TileSet, strategy::leaves::Fitted};

/// The chance of winning with a lead that may yet change. Each `spread` points of it multiply the
/// odds by e.
fn chance_with(lead: f64, spread: f64) -> f64 {
    const SQUARINGS: u32 = 10;
    let root = 1.0 + (lead / spread).abs() / f64::from(1 << SQUARINGS);
    let odds = (0..SQUARINGS).fold(root, |power, _| power * power);
    let behind = 1.0 / (1.0 + odds);
    if lead < 0.0 { behind } else { 1.0 - behind }
}

/// The tables come from games in which both players go by equity. One who looks ahead does better,
/// by about this many [spreads](chance_with) at any stage: `cargo bench -- win` checks it.
const EDGE: f64 = 0.4;

/// What searching the endgame gains over playing it by equity, in points on average, and the
/// [spread](chance_with) of a final lead that does not come from a whole search.
const ENDGAME_EDGE: f64 = 3.0;
const ENDGAME_SPREAD: f64 = 6.0;

/// How a game is likely to end for one of its players.
#[derive(Clone, Copy, Default)]
pub struct Forecast {
    pub chance: f64,
    pub lead: f64,
}

impl Forecast {
    /// For a final `lead` that a search has only estimated.
    pub fn estimated(lead: f64) -> Self {
        Self { chance: chance_with(lead, ENDGAME_SPREAD), lead }
    }

    /// For the final `lead` of an endgame that both played by equity.
    pub fn played_by_equity(lead: f64) -> Self {
        Self::estimated(lead + ENDGAME_EDGE)
    }

    pub fn certain(lead: f64) -> Self {
        Self { chance: if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }, lead }
    }
}

/// What holds while the bag has some number of tiles.
struct Stage {
    /// What it is worth to have the move, in points.
    turn_worth: f64,
    spread: f64,
}

/// A stage for each number of tiles in the bag.
pub struct Chances(Vec<Stage>);

impl Chances {
    pub fn built_in(tiles: &TileSet) -> Option<Self> {
        let table = match Fitted::of(tiles)? {
            Fitted::English => include_str!("english.txt"),
            Fitted::Wwf => include_str!("wwf.txt"),
        };
        let stage = |line: &str| {
            let mut numbers = line.split_whitespace().skip(1).map(|number| number.parse().ok());
            Some(Stage { turn_worth: numbers.next()??, spread: numbers.next()?? })
        };
        table
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(stage)
            .collect::<Option<_>>()
            .map(Self)
    }

    /// For the player who has just moved. The `lead` counts what each player's last leave is worth.
    pub fn after_move(&self, lead: f64, in_bag: usize) -> Forecast {
        let Stage { turn_worth, spread } = self.0[in_bag];
        let lead = lead - turn_worth + EDGE * spread;
        Forecast { chance: chance_with(lead, spread), lead }
    }
}
