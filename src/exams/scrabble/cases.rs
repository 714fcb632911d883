//! The cases that a Scrabble program is marked on. Each group, or rule, exposes one usual fault.
//!
//! Most cases but a rule's first have several racks, as the assignment's sample does, in an order
//! that exposes a best word that is never reset. All the racks of a case test the same thing,
//! so that a fault fails its own rule and not the others.
//!
//! Nothing that the assignment leaves open is tried: no word has one letter or over nine, every
//! rack is seven capitals, and every dictionary is in order, with a true count.

use crate::scrabble::{Lexicon, Method, TileSet};

/// The cases that one `--rule` selects, which share a dictionary.
pub struct CaseGroup {
    pub name: &'static str,
    pub dictionary: CaseDictionary,
    /// The racks of each case, with spaces between them.
    pub dialogues: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum CaseDictionary {
    /// These words, with spaces between them.
    Of(&'static str),
    /// The built-in words of up to [`LONGEST`] letters: over 100,000 of them.
    Big,
}

pub const LONGEST: usize = 9;

/// The `--rule` that selects the case whose dictionary file does not exist.
pub const INVALID: &str = "invalid";

const SMALL: CaseDictionary = CaseDictionary::Of(
    "ABLE AX BANANA BARK BREAK DEED DOG ELATION GOD LAKE LEAK NOTE OX PEPPER QUIT RAKING RETAIN \
     SEES TONE TOOT TRAINEE WE YOU ZONED",
);

const A_WORD_FOR_EACH_LETTER: CaseDictionary = CaseDictionary::Of(
    "BAT CAT DOT FAT GUT HUT JOT KIT LATRINE MAT OAT OUTS PIT QUIT TAX TOY VAT WIT ZOO",
);

pub const RULES: [CaseGroup; 10] = [
    CaseGroup {
        name: "one-word",
        dictionary: SMALL,
        dialogues: &["GINKRCA", "TIUQMVC GINKRCA", "GINKRCA TIUQMVC NOITALE"],
    },
    CaseGroup {
        name: "ties",
        dictionary: SMALL,
        dialogues: &["KELAMVC", "KELAMVC ODGMVCF", "ODGMVCF ENOTMVC"],
    },
    CaseGroup {
        name: "not-longest",
        dictionary: SMALL,
        dialogues: &["RETAINX", "ELBAXVC TOOTXNE", "TOOTXNE RETAINX"],
    },
    CaseGroup {
        name: "short",
        dictionary: SMALL,
        dialogues: &["MVCFXJO", "XMVCFJA EMVCFJW", "MVCFXJO EMVCFJW XMVCFJA"],
    },
    CaseGroup {
        name: "repeats",
        dictionary: SMALL,
        dialogues: &[
            "NANABAC",
            "PEPREPV NANABAC",
            "PEPREPV EENIART",
            "DEEGOTN TOPERSN",
            "BANALEV DEEGOTN",
            "BANALEV TOPERSN",
        ],
    },
    CaseGroup {
        name: "values",
        dictionary: A_WORD_FOR_EACH_LETTER,
        // The second rack makes OAT, so a wrong value for a rarer letter fails only that letter's
        // case.
        dialogues: &[
            "ENIRTAL",
            "STUONRL TAOLNRS",
            "TABLNRS TAOLNRS",
            "TACLNRS TAOLNRS",
            "TODLNRS TAOLNRS",
            "TAFLNRS TAOLNRS",
            "TUGLNRS TAOLNRS",
            "TUHLNRS TAOLNRS",
            "TOJLNRS TAOLNRS",
            "TIKLNRS TAOLNRS",
            "TAMLNRS TAOLNRS",
            "TIPLNRS TAOLNRS",
            "TIUQNRS TAOLNRS",
            "TAVLNRS TAOLNRS",
            "TIWLNRS TAOLNRS",
            "XATLNRS TAOLNRS",
            "YOTLNRS TAOLNRS",
            "OOZLNRS TAOLNRS",
        ],
    },
    CaseGroup {
        name: "no-word",
        dictionary: SMALL,
        dialogues: &["BCDFGHJ", "RAKINVC BCDFGHJ", "AAAAAAA RAKINVC"],
    },
    CaseGroup { name: "ends", dictionary: SMALL, dialogues: &["ELBAMVC", "DENOZVC"] },
    CaseGroup {
        name: "several",
        dictionary: SMALL,
        dialogues: &["TIUQMVC BCDFGHJ", "BCDFGHJ DENOZVC EMVCFJW GINKRCA"],
    },
    CaseGroup {
        name: "big-list",
        dictionary: CaseDictionary::Big,
        // One rack each, so that a slow search has the whole time limit.
        dialogues: &["GINKRBA", "ETOGYZV", "AAVVVVV"],
    },
];

/// What `--rule` accepts.
pub fn rule_names() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.name).chain([INVALID])
}

impl CaseDictionary {
    pub fn words(self) -> Lexicon {
        let tiles = TileSet::english();
        let list = match self {
            Self::Of(words) => Lexicon::from_words(words.split(' '), tiles),
            Self::Big => {
                let all = Lexicon::built_in(tiles.clone()).expect("English tiles have a list");
                Lexicon::from_words(all.words().filter(|word| word.len() <= LONGEST), tiles)
            }
        };
        // The cases have so few racks that filling a table would only cost memory.
        list.expect("every word is of English letters").with_method(Method::Search)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::scrabble::Move;

    /// For each rack of a rule, its plays.
    fn plays(name: &str) -> Vec<Vec<Move>> {
        let rule = RULES.iter().find(|rule| rule.name == name).unwrap();
        let list = rule.dictionary.words();
        let racks = rule.dialogues.iter().flat_map(|racks| racks.split(' '));
        racks
            .inspect(|rack| assert_eq!(rack.len(), 7))
            .map(|rack| list.turn(rack).unwrap().moves())
            .collect()
    }

    /// The best word of each rack of a rule, without repeats.
    fn best_words(name: &str) -> Vec<String> {
        let words = BTreeSet::from_iter(plays(name).iter().map(|plays| plays[0].to_string()));
        words.into_iter().collect()
    }

    #[test]
    fn each_rule_tests_what_its_name_says() {
        assert!(plays("one-word").iter().all(|plays| !plays.is_empty()));
        assert!(plays("ties").iter().all(|plays| plays[0].points() == plays[1].points()));
        for plays in plays("not-longest") {
            let longest = plays.iter().map(|play| play.word().len()).max();
            let best = plays.iter().filter(|play| play.points() == plays[0].points());
            assert!(best.map(|play| play.word().len()).max() < longest, "{plays:?}");
        }
        assert_eq!(best_words("short"), ["AX", "OX", "WE"]);
        for word in ["BANANA", "PEPPER", "TRAINEE"] {
            assert!(best_words("repeats").iter().any(|best| best == word));
        }
        assert!(('A'..='Z').all(|letter| best_words("values").concat().contains(letter)));
        assert!(plays("no-word").iter().all(Vec::is_empty));
        let list = SMALL.words();
        assert_eq!(
            best_words("ends"),
            [list.words().next().unwrap(), list.words().last().unwrap()]
        );
        assert_eq!(plays("several").len(), 6);
        assert!(CaseDictionary::Big.words().len() > 100_000);
        assert!(best_words("big-list").iter().any(|word| word.starts_with('Z')));
    }
}
