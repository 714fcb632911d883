//! Where the premium squares of a board are.

/// The squares along each side of a whole board.
pub const SIDE: usize = 15;

/// What a square multiplies, when a new tile is put on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Premium {
    pub letter: u8,
    pub word: u8,
}

impl Premium {
    pub const NONE: Self = Self { letter: 1, word: 1 };

    /// `d` and `t` double and triple a letter, `D` and `T` a word, and `.` does nothing.
    pub const fn of(mark: u8) -> Option<Self> {
        Some(match mark {
            b'.' => Self::NONE,
            b'd' => Self { letter: 2, word: 1 },
            b't' => Self { letter: 3, word: 1 },
            b'D' => Self { letter: 1, word: 2 },
            b'T' => Self { letter: 1, word: 3 },
            _ => return None,
        })
    }
}

/// The [mark](Premium::of) of each square, row by row.
pub type Layout = [[u8; SIDE]; SIDE];

pub static STANDARD: Layout = [
    *b"T..d...T...d..T",
    *b".D...t...t...D.",
    *b"..D...d.d...D..",
    *b"d..D...d...D..d",
    *b"....D.....D....",
    *b".t...t...t...t.",
    *b"..d...d.d...d..",
    *b"T..d...D...d..T",
    *b"..d...d.d...d..",
    *b".t...t...t...t.",
    *b"....D.....D....",
    *b"d..D...d...D..d",
    *b"..D...d.d...D..",
    *b".D...t...t...D.",
    *b"T..d...T...d..T",
];
