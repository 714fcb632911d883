//! The solver behind the table: every rule, tried on every subset of the dice.

use super::{Hand, Play, Rule};

/// Our reading of the yum-yum rule. `docs/yumyum-rules.md` says how to change it.
pub const TRIPLE_ORDER: TripleOrder = TripleOrder::Either;

/// Which of a yum-yum's two triples may come first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TripleOrder {
    Either,
    SmallestDieFirst,
}

impl Hand {
    /// Every legal play, best first. There is always one, since `total` needs nothing.
    ///
    /// This runs the rules. For the best play alone, `answer` is a lookup.
    ///
    /// ```
    /// use bestplay::yumyum::Hand;
    ///
    /// let plays = "1 1 4 6 9 9".parse::<Hand>()?.plays();
    /// let descriptions: Vec<_> = plays.iter().map(|play| play.description()).collect();
    /// assert_eq!(descriptions, ["match-2(9)", "sum-3(1+1+4=6)", "total", "match-2(1)"]);
    /// # Ok::<(), bestplay::yumyum::HandError>(())
    /// ```
    pub fn plays(self) -> Vec<Play> {
        self.plays_by(TRIPLE_ORDER)
    }

    /// Every legal play by one reading of the yum-yum rule, best first.
    pub(crate) fn plays_by(self, order: TripleOrder) -> Vec<Play> {
        let mut plays = Vec::new();
        for subset in 0..1_u8 << 6 {
            let chosen = self.subset(subset);
            plays.extend(Rule::ALL.into_iter().filter_map(|rule| Play::new(rule, &chosen)));
            // A yum-yum is the only play whose dice are not written in sorted order. Its first
            // triple is the chosen dice, and its second is the rest.
            if chosen.len() == 3 && (order == TripleOrder::Either || chosen[0] == self.dice()[0]) {
                plays.extend(Play::new(Rule::YumYum, &[chosen, self.subset(!subset)].concat()));
            }
        }
        plays.sort_by_cached_key(Play::precedence);
        plays.dedup();
        plays
    }

    /// The dice whose places are set in `bits`.
    fn subset(self, bits: u8) -> Vec<u8> {
        (0..6).filter(|place| bits >> place & 1 == 1).map(|place| self.dice()[place]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_other_reading_changes_the_best_play_of_30_hands() {
        let other_best = |hand: Hand| hand.plays_by(TripleOrder::SmallestDieFirst)[0];
        assert_eq!(Hand::all().filter(|&hand| other_best(hand) != hand.plays()[0]).count(), 30);
        let hand = Hand::new([1, 2, 2, 4, 8, 9]).unwrap();
        assert_eq!(other_best(hand).description(), "yum-yum(1+8=9,2+2=4)");
    }
}
