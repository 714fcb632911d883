//! Random hands that a seed fixes on every platform.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Hand, Rule, odds::Source};

/// Deals hands with the odds of their source.
#[derive(Debug)]
pub struct Dealer {
    random: ChaCha8Rng,
    /// Each hand, with a running total of the ways to deal it and all the hands before it.
    deck: Vec<(u64, Hand)>,
}

impl Dealer {
    /// With a `rule`, only the hands that it wins are dealt. Every rule wins some.
    pub fn new(source: Source, rule: Option<Rule>, seed: u64) -> Self {
        let (mut deck, mut ways) = (Vec::new(), 0);
        for hand in Hand::all() {
            if rule.is_none() || rule == Some(hand.answer().rule()) {
                ways += source.ways(hand);
                deck.push((ways, hand));
            }
        }
        Self { random: ChaCha8Rng::seed_from_u64(seed), deck }
    }

    /// The next hand.
    pub fn deal(&mut self) -> Hand {
        // A plain remainder is biased by under 1 in 10¹¹, and unlike a library's way of sampling
        // a range, it cannot change in a later release.
        let (all_ways, _) = self.deck[self.deck.len() - 1];
        let outcome = self.random.next_u64() % all_ways;
        self.deck[self.deck.partition_point(|&(ways, _)| ways <= outcome)].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::yumyum::odds::Odds;

    #[test]
    fn hands_come_with_the_odds_of_their_source() {
        for source in [Source::Dice, Source::Bag] {
            let (mut dealer, deals) = (Dealer::new(source, None, 1), 200_000);
            let total: u32 = (0..deals).map(|_| dealer.deal().answer().score()).sum();
            // Four standard errors. The means of the two sources are 1.4 apart.
            assert!((f64::from(total) / f64::from(deals) - Odds::of(source).mean()).abs() < 0.25);
        }
    }

    #[test]
    fn a_drill_deals_only_its_rule() {
        for rule in Rule::ALL {
            let mut dealer = Dealer::new(Source::Bag, Some(rule), 2);
            assert!((0..50).all(|_| dealer.deal().answer().rule() == rule));
        }
    }
}
