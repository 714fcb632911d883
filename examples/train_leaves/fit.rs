//! Fits a value to each feature, by ridge regression on the measured leaves.

use std::collections::{BTreeMap, HashMap};

use crate::{feature::Feature, samples::Tally};

/// A value is pulled towards 0 as hard as this many turns of no gain would pull it. Triples are
/// pulled harder, so that they say only what tiles and pairs cannot.
const RIDGE: f64 = 20.0;
const TRIPLE_RIDGE: f64 = 1000.0;

/// Of the 3600 triples, these few bring most of what all would.
const TRIPLES_KEPT: usize = 600;

/// A leave counts e times as much for each this many points of worth, up to that worth. Players
/// choose among their better leaves, so those must be the most exact.
const POINTS_TO_COUNT_MORE: f64 = 10.0;

const STEPS: usize = 40;

pub type Values = BTreeMap<Feature, f64>;

/// Values such that the features of each leave add up to about its mean gain. The `last` values
/// are where the search begins, and tell which leaves matter most.
pub fn values(leaves: &[Tally], last: &Values) -> Values {
    let mut problem = Problem::new(leaves);
    let mut values = Vec::from_iter(problem.features.iter().map(|f| *last.get(f).unwrap_or(&0.0)));
    for leave in &mut problem.leaves {
        let share = (leave.worth(&values) / POINTS_TO_COUNT_MORE).min(1.0).exp();
        (leave.turns, leave.gain) = (leave.turns * share, leave.gain * share);
    }
    problem.solve(&mut values);
    problem.drop_weak_triples(&mut values);
    problem.solve(&mut values);
    problem.features.into_iter().zip(values).collect()
}

struct Leave {
    /// By their places among [`Problem::features`].
    features: Vec<u16>,
    turns: f64,
    gain: f64,
}

impl Leave {
    fn worth(&self, values: &[f64]) -> f64 {
        self.features.iter().map(|&feature| values[usize::from(feature)]).sum()
    }
}

struct Problem {
    features: Vec<Feature>,
    leaves: Vec<Leave>,
}

impl Problem {
    fn new(tallies: &[Tally]) -> Self {
        let (mut features, mut places) = (Vec::new(), HashMap::new());
        let mut place_of = |feature| {
            *places.entry(feature).or_insert_with(|| {
                features.push(feature);
                features.len() as u16 - 1
            })
        };
        let leaves = tallies.iter().map(|tally| Leave {
            features: Feature::all_of(tally.tiles()).into_iter().map(&mut place_of).collect(),
            turns: tally.turns,
            gain: tally.gain,
        });
        let leaves = leaves.collect();
        Self { features, leaves }
    }

    /// For each feature, a sum over the leaves that have it, and its ridge times `of_feature`.
    fn totals(
        &self,
        of_leave: impl Fn(&Leave) -> f64,
        of_feature: impl Fn(usize) -> f64,
    ) -> Vec<f64> {
        let ridges = self.features.iter().map(|f| if f.is_triple() { TRIPLE_RIDGE } else { RIDGE });
        let mut totals = Vec::from_iter(ridges.enumerate().map(|(f, ridge)| ridge * of_feature(f)));
        for leave in &self.leaves {
            let number = of_leave(leave);
            leave.features.iter().for_each(|&feature| totals[usize::from(feature)] += number);
        }
        totals
    }

    /// How many turns speak for each feature.
    fn evidence(&self) -> Vec<f64> {
        self.totals(|leave| leave.turns, |_| 1.0)
    }

    /// Improves `values` by conjugate gradients, with each feature scaled by its evidence.
    fn solve(&self, values: &mut [f64]) {
        let evidence = self.evidence();
        let unexplained = |leave: &Leave| leave.gain - leave.turns * leave.worth(values);
        let mut residual = self.totals(unexplained, |feature| -values[feature]);
        let (mut direction, mut last_error) = (vec![0.0; values.len()], f64::INFINITY);
        for _ in 0..STEPS {
            let scaled = Vec::from_iter(residual.iter().zip(&evidence).map(|(r, e)| r / e));
            let error = dot(&residual, &scaled);
            let mut next = scaled;
            add(&mut next, error / last_error, &direction);
            (direction, last_error) = (next, error);
            let effect =
                self.totals(|leave| leave.turns * leave.worth(&direction), |f| direction[f]);
            let step = error / dot(&direction, &effect);
            add(values, step, &direction);
            add(&mut residual, -step, &effect);
        }
    }

    /// Takes all but the triples that explain most out of every leave, and sets their values to 0.
    fn drop_weak_triples(&mut self, values: &mut [f64]) {
        let evidence = self.evidence();
        let explained = |feature: usize| values[feature].powi(2) * evidence[feature];
        let mut triples =
            Vec::from_iter((0..values.len()).filter(|&f| self.features[f].is_triple()));
        triples.sort_by(|&a, &b| explained(b).total_cmp(&explained(a)));
        let mut is_kept = vec![true; values.len()];
        for &weak in triples.iter().skip(TRIPLES_KEPT) {
            (is_kept[weak], values[weak]) = (false, 0.0);
        }
        for leave in &mut self.leaves {
            leave.features.retain(|&feature| is_kept[usize::from(feature)]);
        }
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn add(to: &mut [f64], times: f64, numbers: &[f64]) {
    to.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += times * number);
}
