//! The tiles that the name of a tournament list implies, as other engines take it.

use super::TileSet;

/// The letters that begin a list's name, and its language. Not every language has a built-in set.
const LANGUAGES: [(&str, &str); 6] = [
    ("DISC", "catalan"),
    ("DSW", "dutch"),
    ("FRA", "french"),
    ("NSF", "norwegian"),
    ("OSPS", "polish"),
    ("RD", "german"),
];

impl TileSet {
    /// The name of the set for a list such as `FRA20`, unless it is English or unknown. All the
    /// letters before the edition must match, so that `frank` is not French.
    pub(crate) fn name_for_list(list: &str) -> Option<&'static str> {
        let letters = list.split(|c: char| !c.is_alphabetic()).next()?;
        let found = LANGUAGES.iter().find(|(start, _)| start.eq_ignore_ascii_case(letters));
        found.map(|&(_, language)| language)
    }
}
