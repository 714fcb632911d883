//! The sixteen rules: their names, sizes and bonuses.

use std::{error::Error, fmt, str::FromStr};

/// A way to score a hand.
///
/// ```
/// use bestplay::yumyum::Rule;
///
/// assert_eq!("sum-3".parse(), Ok(Rule::Sum3));
/// assert_eq!(Rule::YumYum.name(), "yum-yum");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each variant is the name of its rule")]
pub enum Rule {
    Total,
    Match2,
    Match3,
    Match4,
    Match5,
    Match6,
    Sequence2,
    Sequence3,
    Sequence4,
    Sequence5,
    Sequence6,
    Sum2,
    Sum3,
    Sum4,
    Sum5,
    YumYum,
}

/// Rules that differ only in size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Total,
    Match,
    Sequence,
    Sum,
    YumYum,
}

struct Definition {
    name: &'static str,
    family: Family,
    dice_used: usize,
    bonus: u8,
}

impl Rule {
    /// Every rule, in the order in which reports list them.
    pub const ALL: [Self; 16] = [
        Self::Total,
        Self::Match2,
        Self::Match3,
        Self::Match4,
        Self::Match5,
        Self::Match6,
        Self::Sequence2,
        Self::Sequence3,
        Self::Sequence4,
        Self::Sequence5,
        Self::Sequence6,
        Self::Sum2,
        Self::Sum3,
        Self::Sum4,
        Self::Sum5,
        Self::YumYum,
    ];

    const fn definition(self) -> Definition {
        let (name, family, dice_used, bonus) = match self {
            Self::Total => ("total", Family::Total, 6, 0),
            Self::Match2 => ("match-2", Family::Match, 2, 19),
            Self::Match3 => ("match-3", Family::Match, 3, 21),
            Self::Match4 => ("match-4", Family::Match, 4, 23),
            Self::Match5 => ("match-5", Family::Match, 5, 25),
            Self::Match6 => ("match-6", Family::Match, 6, 27),
            Self::Sequence2 => ("sequence-2", Family::Sequence, 2, 17),
            Self::Sequence3 => ("sequence-3", Family::Sequence, 3, 18),
            Self::Sequence4 => ("sequence-4", Family::Sequence, 4, 19),
            Self::Sequence5 => ("sequence-5", Family::Sequence, 5, 20),
            Self::Sequence6 => ("sequence-6", Family::Sequence, 6, 21),
            // A sum uses its N addends and the die that they add up to.
            Self::Sum2 => ("sum-2", Family::Sum, 3, 22),
            Self::Sum3 => ("sum-3", Family::Sum, 4, 29),
            Self::Sum4 => ("sum-4", Family::Sum, 5, 38),
            Self::Sum5 => ("sum-5", Family::Sum, 6, 49),
            Self::YumYum => ("yum-yum", Family::YumYum, 6, 0),
        };
        Definition { name, family, dice_used, bonus }
    }

    /// The name as an answer spells it, such as `match-3`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    pub(crate) const fn family(self) -> Family {
        self.definition().family
    }

    pub(crate) const fn dice_used(self) -> usize {
        self.definition().dice_used
    }

    /// The dice that score, each as how many times it counts and its place in the written play.
    /// A play's score is the sum of these and the rule's bonus.
    pub(crate) fn weights(self) -> Vec<(u8, usize)> {
        let last = self.dice_used() - 1;
        match self.family() {
            Family::Total => (0..=last).map(|place| (1, place)).collect(),
            Family::Match | Family::Sequence => vec![(self.dice_used() as u8, last)],
            Family::Sum => vec![(1, 0), (1, last)],
            Family::YumYum => (1..).zip(0..=last).collect(),
        }
    }

    /// The fixed points that the rule adds, if it adds any.
    pub(crate) fn bonus(self) -> Option<u8> {
        let bonus = self.definition().bonus;
        if bonus > 0 { Some(bonus) } else { None }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = UnknownRule;

    fn from_str(name: &str) -> Result<Self, UnknownRule> {
        Self::ALL
            .into_iter()
            .find(|rule| rule.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownRule(name.to_owned()))
    }
}

/// A name that no [`Rule`] has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownRule(String);

impl UnknownRule {
    /// The message, for a course in which the yum-yum rule is called `yum_yum`.
    pub(crate) fn message(&self, yum_yum: &str) -> String {
        format!(
            "there is no rule {:?}; the rules are total, match-2 to match-6, \
             sequence-2 to sequence-6, sum-2 to sum-5 and {yum_yum}",
            self.0
        )
    }
}

impl fmt::Display for UnknownRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message(Rule::YumYum.name()))
    }
}

impl Error for UnknownRule {}
