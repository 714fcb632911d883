//! The table and the search against each other. `every_set` holds both to a plain scan.

use std::{env, fs};

use bestplay::scrabble::{Lexicon, Method, Move, Rack, RackError, TileSet, points};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

fn rack(text: &str) -> Rack {
    text.parse().unwrap()
}

fn built_in() -> Lexicon {
    Lexicon::built_in(TileSet::english()).unwrap()
}

fn list_of(words: impl IntoIterator<Item: AsRef<str>>) -> Lexicon {
    Lexicon::from_words(words, TileSet::english()).unwrap()
}

fn best(list: &Lexicon, rack: &str) -> Option<Move> {
    list.turn(rack).unwrap().best()
}

/// Racks of these sizes, with common letters the likelier, and a third with blanks.
fn seeded_racks(seed: u64, count: usize, sizes: &[usize]) -> Vec<Rack> {
    const TILES: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZAAEEEIIOOULNRST??";
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut tile = || TILES[random.next_u32() as usize % TILES.len()];
    let drawn = sizes.iter().cycle().map(|&size| (0..size).map(|_| tile()).collect::<Vec<_>>());
    drawn.filter_map(|tiles| Rack::from_bytes(&tiles).ok()).take(count).collect()
}

/// Every string over `alphabet` with a length in 1 to `longest` that `keep` allows.
fn strings(alphabet: &str, longest: usize, keep: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut all, mut last) = (Vec::new(), vec![String::new()]);
    for _ in 0..longest {
        let longer =
            last.iter().flat_map(|text| alphabet.chars().map(move |c| format!("{text}{c}")));
        last = longer.filter(|text| keep(text)).collect();
        all.extend(last.clone());
    }
    all
}

#[track_caller]
fn assert_methods_agree(list: &Lexicon, racks: &[Rack]) {
    let [search, table] = [Method::Search, Method::Table].map(|way| list.clone().with_method(way));
    let turns = Vec::from_iter(racks.iter().map(|rack| table.turn(rack.as_str()).unwrap()));
    let mut answered = Vec::new();
    table.best_of_each(&turns, |turn, played| {
        let tiles = turn.rack();
        assert_eq!(played, best(&search, &tiles), "{tiles}");
        assert_eq!(played, turn.best(), "{tiles}");
        answered.push(rack(&tiles));
    });
    assert!(answered == racks);
}

#[test]
fn letter_values() {
    let groups =
        [(1, "AEILNORSTU"), (2, "DG"), (3, "BCMP"), (4, "FHVWY"), (5, "K"), (8, "JX"), (10, "QZ")];
    for (value, letters) in groups {
        assert!(
            letters.chars().all(|letter| points(&letter.to_string()) == Some(value)),
            "{letters}"
        );
    }
}

#[test]
fn racks_are_valid_by_construction() {
    assert_eq!(rack("a.Z*").as_str(), "A?Z?");
    assert_eq!("".parse::<Rack>(), Err(RackError::Empty));
    assert_eq!("abcdef\0".parse::<Rack>(), Err(RackError::NotATile('\0')));
    assert_eq!("a".repeat(16).parse::<Rack>(), Err(RackError::TooManyTiles(16)));
    assert_eq!("abc?._*".parse::<Rack>(), Err(RackError::TooManyBlanks(4)));
    assert_eq!("abcdefghijkl???".parse::<Rack>(), Err(RackError::TooManyBlanks(3)));
}

#[test]
fn the_bonus_needs_a_word_of_seven_and_a_rack_of_seven() {
    let list = list_of(["at", "retains"]).with_method(Method::Search);
    for (tiles, points) in [("aeinrst", 57), ("aeinrstv", 7), ("aeinrvt", 2)] {
        assert_eq!(best(&list, tiles).unwrap().points_with_bingo(), points, "{tiles}");
    }
    for (tiles, points) in [("ginkrba", 64), ("ginkrbav", 14), ("quiz", 22)] {
        let rack = rack(tiles);
        assert_eq!(rack.best().unwrap().points_with_bingo(&rack), points, "{rack}");
    }
}

#[test]
fn a_large_rack_with_a_blank_takes_the_longer_of_two_words_with_equal_points() {
    let list = list_of(["ad", "eat"]).with_method(Method::Search);
    assert_eq!(best(&list, "adeeeeeeeet?").unwrap().word(), "EAT");
}

#[test]
fn a_list_is_the_set_of_its_words() {
    assert_eq!(Vec::from_iter(&list_of(["LAKE", "at", "lake", "at"])), ["AT", "LAKE"]);
}

#[test]
fn very_long_words_are_well_within_the_size_limit() {
    assert_eq!(list_of(["a", "b"].map(|letter| letter.repeat(20_000))).len(), 2);
}

#[test]
fn debug_output_is_short_and_readable() {
    let rack = rack("x_");
    assert_eq!(format!("{rack:?}"), r#"Rack("X?")"#);
    assert_eq!(format!("{:?}", rack.best().unwrap()), r#"Play { word: "aX", points: 8 }"#);
}

#[test]
fn the_tie_break_and_blanks() {
    for method in [Method::Table, Method::Search] {
        let list = list_of(["banana", "ax", "tale", "late", "to", "do", "i"]).with_method(method);
        for (tiles, word, points) in [
            ("TALEX", "AX", 9),
            ("ELATD", "LATE", 4),
            ("D?", "Do", 2),
            ("TO??", "TO", 2),
            ("BANA??", "BANAna", 6),
            ("??", "ax", 0),
            ("I", "I", 1),
        ] {
            let played = best(&list, tiles).unwrap();
            assert_eq!((played.word(), played.points()), (word, points), "{method:?}");
        }
    }
}

#[test]
fn no_withdrawn_slur_is_built_in_but_a_list_of_your_own_is_read_whole() {
    let slurs = include_str!("../src/scrabble/words/withdrawn_slurs.txt").lines();
    let slurs = Vec::from_iter(slurs.filter(|line| !line.starts_with('#')));
    assert_eq!((slurs.len(), list_of(&slurs).len()), (294, 294));
    let list = built_in();
    for slur in slurs {
        assert!(!list.contains(slur), "{slur}");
        assert!(rack(slur).best().is_none_or(|play| !play.word().eq_ignore_ascii_case(slur)));
    }
}

#[test]
fn the_methods_agree_on_seeded_racks() {
    assert_methods_agree(&built_in(), &seeded_racks(2, 20_000, &[1, 2, 3, 4, 5, 6, 7, 7, 7, 8]));
}

#[test]
fn the_methods_agree_on_every_rack_of_a_small_alphabet() {
    let sorted = strings("?ABDEKSZ", 7, |tiles| tiles.as_bytes().is_sorted());
    let racks: Vec<Rack> = sorted.iter().filter_map(|tiles| tiles.parse().ok()).collect();
    assert_eq!(racks.len(), 3432 + 1716 + 792 - 1);
    assert_methods_agree(&built_in(), &racks);
}

#[test]
fn a_table_holds_more_than_65535_short_words() {
    // No two of these are anagrams, so each needs an entry of its own.
    let words = strings("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 5, |word| word.as_bytes().is_sorted());
    assert!(words.len() > 2 * 65_535);
    assert_methods_agree(&list_of(words), &seeded_racks(3, 1000, &[1, 4, 5, 7]));
}

#[test]
fn the_golden_file_is_fresh() {
    let row = |rack: &Rack| match rack.best() {
        Some(play) => format!("{rack}\t{play}\t{}\n", play.points()),
        None => format!("{rack}\t\t0\n"),
    };
    let sizes = [1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 10];
    let table: String = seeded_racks(4, 4000, &sizes).iter().map(row).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/scrabble.tsv");
    if env::var_os("RENEW_GOLDEN").is_some() {
        fs::write(path, &table).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == table,
        "golden/scrabble.tsv is stale; renew it with: RENEW_GOLDEN=1 cargo test --test scrabble_solvers"
    );
}
