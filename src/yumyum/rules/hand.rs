//! Six sorted dice, and the list of all such hands.

use std::{error::Error, fmt, iter};

/// Six dice from 1 to 9 in non-decreasing order. No other value can be built.
///
/// ```
/// use bestplay::yumyum::Hand;
///
/// let hand = Hand::new([1, 3, 4, 5, 7, 9])?;
/// assert_eq!("1 3 4 5 7 9".parse(), Ok(hand));
/// assert_eq!("1,3,4,5,7,9".parse(), Ok(hand));
/// assert_eq!("134579".parse(), Ok(hand));
/// assert_eq!(hand.to_string(), "1 3 4 5 7 9");
/// # Ok::<(), bestplay::yumyum::HandError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand([u8; 6]);

/// `LATER[place][die]` counts the ways to fill a hand from `place` on with dice above `die`.
static LATER: [[u16; 10]; 6] = {
    let mut later = [[0; 10]; 6];
    let mut die = 9;
    while die > 0 {
        die -= 1;
        let (mut place, mut ways) = (6, 1);
        while place > 0 {
            place -= 1;
            ways += later[place][die + 1];
            later[place][die] = ways;
        }
    }
    later
};

impl Hand {
    /// How many different hands there are.
    pub const COUNT: usize = 3003;

    /// A hand from dice that are already in order.
    ///
    /// # Errors
    /// If a die is outside 1 to 9, or is smaller than the one before it.
    pub fn new(dice: [u8; 6]) -> Result<Self, HandError> {
        if let Some(hand) = Self::checked(dice) {
            return Ok(hand);
        }
        if let Some(die) = dice.iter().find(|die| !(1..=9).contains(*die)) {
            return Err(HandError::OutOfRange(die.to_string()));
        }
        let pair = dice.windows(2).find(|pair| pair[0] > pair[1]);
        let pair = pair.expect("dice in range are a hand unless they are unsorted");
        Err(HandError::Unsorted(pair[0], pair[1]))
    }

    /// Like [`Hand::new`], without working out what is wrong.
    #[inline]
    pub(crate) fn checked(dice: [u8; 6]) -> Option<Self> {
        let [a, b, c, d, e, f] = dice;
        let is_hand = 1 <= a && a <= b && b <= c && c <= d && d <= e && e <= f && f <= 9;
        if is_hand { Some(Self(dice)) } else { None }
    }

    /// A hand from dice in any order.
    ///
    /// # Errors
    /// If a die is outside 1 to 9.
    pub fn from_unsorted(mut dice: [u8; 6]) -> Result<Self, HandError> {
        dice.sort_unstable();
        Self::new(dice)
    }

    /// The dice, smallest first.
    pub const fn dice(self) -> [u8; 6] {
        self.0
    }

    /// Every hand, in order.
    ///
    /// ```
    /// use bestplay::yumyum::Hand;
    ///
    /// assert_eq!(Hand::all().count(), Hand::COUNT);
    /// assert_eq!(Hand::all().nth(1).unwrap().dice(), [1, 1, 1, 1, 1, 2]);
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        iter::successors(Some(Self([1; 6])), |&Self(mut dice)| {
            let place = dice.iter().rposition(|&die| die < 9)?;
            let raised = dice[place] + 1;
            dice[place..].fill(raised);
            Some(Self(dice))
        })
    }

    /// The hand's place in [`Hand::all`], for keeping something per hand in an array.
    ///
    /// ```
    /// use bestplay::yumyum::Hand;
    ///
    /// assert!(Hand::all().map(Hand::index).eq(0..Hand::COUNT));
    /// ```
    #[inline]
    pub fn index(self) -> usize {
        // Count the hands that come after this one, by the first place at which each differs.
        let later = self.0.iter().zip(&LATER).map(|(&die, row)| row[usize::from(die)]);
        Self::COUNT - 1 - usize::from(later.sum::<u16>())
    }

    /// The hand's key in the table: a hexadecimal digit for each die.
    #[inline]
    pub(crate) fn key(self) -> u32 {
        self.0.iter().fold(0, |key, &die| key * 16 + u32::from(die))
    }
}

/// The dice with spaces between them.
///
/// ```
/// use bestplay::yumyum::Hand;
///
/// let hand = Hand::try_from([1, 3, 4, 5, 7, 9])?;
/// assert_eq!(format!("|{hand:>12}|"), "| 1 3 4 5 7 9|");
/// assert_eq!(hand.into_iter().sum::<u8>(), 29);
/// # Ok::<(), bestplay::yumyum::HandError>(())
/// ```
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third, fourth, fifth, sixth] = self.0;
        f.pad(&format!("{first} {second} {third} {fourth} {fifth} {sixth}"))
    }
}

impl TryFrom<[u8; 6]> for Hand {
    type Error = HandError;

    /// The same as [`Hand::new`].
    fn try_from(dice: [u8; 6]) -> Result<Self, HandError> {
        Self::new(dice)
    }
}

impl IntoIterator for Hand {
    type Item = u8;
    type IntoIter = std::array::IntoIter<u8, 6>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// Why some dice, or some text, are not a [`Hand`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandError {
    /// There are only this many dice.
    TooFew(usize),
    /// There are this many dice.
    TooMany(usize),
    /// This number is not from 1 to 9.
    OutOfRange(String),
    /// This text is not a whole number.
    NotANumber(String),
    /// The first of these dice stands before the second, which is smaller.
    Unsorted(u8, u8),
}

impl fmt::Display for HandError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::TooFew(found) => format!("too few dice: found {found}, and a hand has 6"),
            Self::TooMany(found) => format!("too many dice: found {found}, and a hand has 6"),
            Self::OutOfRange(number) => format!("{number} is out of range: a die shows 1 to 9"),
            Self::NotANumber(text) => format!("{text:?} is not a number from 1 to 9"),
            Self::Unsorted(first, second) => {
                format!("the dice are unsorted: {first} comes before {second}")
            }
        })
    }
}

impl Error for HandError {}
