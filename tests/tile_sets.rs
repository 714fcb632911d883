//! Every set of tiles, and play through the board, against a plain scan of the list.

use std::{cmp::Reverse, collections::BTreeSet};

use bestplay::scrabble::{
    Lexicon, Rack, RackError, ReadOptions, TileSet, TileSetError, TurnError, WordListError,
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// Each set's bonus, and its tiles in order with their values.
const SETS: [(&str, u32, &str); 7] = [
    (
        "english",
        50,
        "A1 B3 C3 D2 E1 F4 G2 H4 I1 J8 K5 L1 M3 N1 O1 P3 Q10 R1 S1 T1 U1 V4 W4 X8 Y4 Z10",
    ),
    ("wwf", 35, "A1 B4 C4 D2 E1 F4 G3 H3 I1 J10 K5 L2 M4 N2 O1 P4 Q10 R1 S1 T1 U2 V5 W4 X8 Y3 Z10"),
    (
        "french",
        50,
        "A1 B3 C3 D2 E1 F4 G2 H4 I1 J8 K10 L1 M2 N1 O1 P3 Q8 R1 S1 T1 U1 V4 W10 X10 Y10 Z10",
    ),
    ("dutch", 50, "A1 B3 C5 D2 E1 F4 G3 H4 I1 J4 K3 L3 M3 N1 O1 P3 Q10 R2 S2 T2 U4 V4 W5 X8 Y8 Z4"),
    (
        "german",
        50,
        "A1 Ä6 B3 C4 D1 E1 F4 G2 H2 I1 J6 K4 L2 M3 N1 O2 Ö8 P4 Q10 R1 S1 T1 U1 Ü6 V6 W3 X8 Y10 Z3",
    ),
    (
        "spanish",
        50,
        "A1 B3 C3 CH5 D2 E1 F4 G2 H4 I1 J8 L1 LL8 M3 N1 Ñ8 O1 P3 Q5 R1 RR8 S1 T1 U1 V4 X8 Y4 Z10",
    ),
    (
        "polish",
        50,
        "A1 Ą5 B3 C2 Ć6 D2 E1 Ę5 F5 G3 H3 I1 J3 K2 L2 Ł3 M2 N1 Ń7 O1 Ó5 P2 R1 S1 Ś5 T2 U3 W1 Y2 Z1 Ź9 Ż5",
    ),
];

fn tiles_of(listing: &str) -> Vec<(&str, u32)> {
    let tiles = listing.split(' ').map(|tile| tile.split_at(tile.find(char::is_numeric).unwrap()));
    tiles.map(|(letters, value)| (letters, value.parse().unwrap())).collect()
}

fn read(set: &str, list: impl AsRef<[u8]>) -> Result<Lexicon, WordListError> {
    let tiles = TileSet::named(set).unwrap_or_else(|| set.parse().unwrap());
    Lexicon::read(list.as_ref(), tiles, &ReadOptions::default()).map(|(lexicon, _)| lexicon)
}

fn words(set: &str, list: &str) -> String {
    Vec::from_iter(read(set, list).unwrap().words()).join(" ")
}

/// A tile by its place in the set. `None` is a blank on a rack, and an empty square in a run.
type Square = Option<usize>;

/// The word as it is shown, its points, and whether it uses a whole rack of seven.
fn lay(
    tiles: &[(&str, u32)],
    word: &[usize],
    rack: &[Square],
    run: &[Square],
) -> Option<(String, u32, bool)> {
    let fits =
        |start: &usize| run.iter().zip(&word[*start..]).all(|(a, &b)| a.is_none_or(|a| a == b));
    let start = (0..(word.len() + 1).checked_sub(run.len())?).find(fits)?;
    let (mut left, mut shown, mut points) = (rack.to_vec(), String::new(), 0);
    for (place, &letter) in word.iter().enumerate() {
        let mut take = |tile| left.iter().position(|&held| held == tile).map(|at| left.remove(at));
        let is_down = place >= start && run.get(place - start).is_some_and(Option::is_some);
        if is_down || take(Some(letter)).or_else(|| take(None))?.is_some() {
            (shown, points) = (shown + tiles[letter].0, points + tiles[letter].1);
        } else {
            shown += &tiles[letter].0.to_lowercase();
        }
    }
    (left.len() < rack.len()).then_some((shown, points, left.is_empty() && rack.len() == 7))
}

#[test]
fn every_set_agrees_with_a_scan_on_seeded_racks_and_runs() {
    assert!(TileSet::names().eq(SETS.map(|set| set.0)));
    let mut random = ChaCha8Rng::seed_from_u64(12);
    let mut below = |limit: usize| random.next_u32() as usize % limit;
    for (name, bonus, listing) in SETS {
        let tiles = tiles_of(listing);
        let spell = |word: &[usize]| String::from_iter(word.iter().map(|&tile| tiles[tile].0));
        // Two tiles side by side must not read as one, as C and H would.
        let is_apart = |pair: &[usize]| {
            let joined = tiles[pair[0]].0.to_owned()
                + &tiles[pair[1]].0[..tiles[pair[1]].0.ceil_char_boundary(1)];
            tiles.iter().all(|tile| tile.0 != joined)
        };
        let list = (0..3000).map(|_| Vec::from_iter((0..=below(9)).map(|_| below(tiles.len()))));
        let list =
            Vec::from_iter(BTreeSet::from_iter(list.filter(|word| word.windows(2).all(is_apart))));
        let lexicon = read(
            name,
            String::from_iter(list.iter().map(|word| spell(word).to_lowercase() + "\n")),
        )
        .unwrap();
        assert!(lexicon.words().eq(list.iter().map(|word| spell(word))), "{name}");

        let mut bingos = 0;
        for _ in 0..400 {
            // The rack and the run come from a word, so that long words are found too.
            let word = &list[below(list.len())];
            let mut rack = Vec::from_iter(word.iter().copied().map(Some));
            let start = below(rack.len());
            let mut run = Vec::from_iter(rack.drain(start..rack.len().min(start + below(4))));
            if run.len() == 3 {
                rack.push(run[1].take());
            }
            rack.resize_with([7, 7, 3, 15][below(4)], || Some(below(tiles.len())));
            (0..below(3)).for_each(|place| rack[place] = None);
            let typed = |squares: &[Square]| {
                String::from_iter(
                    squares
                        .iter()
                        .map(|tile| tile.map_or("?".into(), |t| format!("[{}]", tiles[t].0))),
                )
            };

            let laid =
                list.iter().filter_map(|word| Some((word.len(), lay(&tiles, word, &rack, &run)?)));
            let mut expected = Vec::from_iter(laid);
            expected.sort_by_key(|&(length, (_, points, _))| Reverse((points, length)));
            bingos += expected.iter().filter(|(_, (.., is_bingo))| *is_bingo).count();
            let expected = expected.into_iter().map(|(_, (word, points, is_bingo))| {
                (word, points, points + if is_bingo { bonus } else { 0 })
            });

            let turn = lexicon.turn(&typed(&rack).to_lowercase()).unwrap();
            let turn = if run.is_empty() { turn } else { turn.through(&typed(&run)).unwrap() };
            let moves = turn.moves();
            let found = moves
                .iter()
                .map(|word| (word.to_string(), word.points(), word.points_with_bingo()));
            assert!(found.eq(expected), "{name}: {} through {}", typed(&rack), typed(&run));
            assert_eq!(turn.best().as_ref(), moves.first());
        }
        assert!(bingos > 10, "{name}");
    }
}

#[test]
fn accents_ligatures_and_capitals_follow_the_set() {
    assert_eq!(words("french", "être\ne\u{302}tre\ncœur\nnævus\nParis\nl'an"), "COEUR ETRE NAEVUS");
    assert_eq!(
        words("german", "Haus\nstraße\nbär\nba\u{308}r\nbaz\ncafé"),
        "BAZ BÄR CAFE HAUS STRASSE"
    );
    assert_eq!(
        words("spanish", "chal\ncuna\nkilo\naño\nanzo\npingüino"),
        "ANZO AÑO CUNA CHAL PINGUINO"
    );
    assert_eq!(words("polish", "żal\nźle\nzupa\nvan"), "ZUPA ŹLE ŻAL");
    assert_eq!(words("wwf", "café\nstraße\nlake"), "LAKE");
    assert_eq!(words("I/ı 2\nİ/i 1\nK 1\nΣ 1\naccents drop", "kı\nki\nkς"), "KI Kİ KΣ");
}

#[test]
fn an_8_bit_list_is_refused_only_where_accents_matter() {
    assert!(matches!(read("french", b"kiwi\n\xeatre"), Err(WordListError::NotUnicode(2))));
    assert!(read("wwf", b"kiwi\n\xeatre").is_ok() && read("french", b"# \xe9\nkiwi").is_ok());
}

#[test]
fn a_double_letter_is_one_tile_and_never_two() {
    let spanish = read("spanish", "chal\nhalo").unwrap();
    let best =
        |rack| spanish.turn(rack).unwrap().best().map(|word| (word.to_string(), word.points()));
    assert_eq!((best("chal"), best("[ch]ál")), (None, Some(("CHAL".into(), 7))));
    assert_eq!(best("?al"), Some(("chAL".into(), 2)));
    for (rack, error) in [
        ("k", TurnError::NotATile('K')),
        ("[ca]", TurnError::Brackets),
        ("[ch", TurnError::Brackets),
        ("a???", TurnError::Rack(RackError::TooManyBlanks(3))),
    ] {
        assert_eq!(spanish.turn(rack).unwrap_err(), error);
    }
}

#[test]
fn a_blank_on_the_board_scores_nothing_and_a_word_needs_a_tile_of_the_rack() {
    let lexicon = read("english", "zap\nzaps").unwrap();
    let moves = |run| Vec::from_iter(lexicon.turn("s").unwrap().through(run).unwrap().moves());
    for (run, word, points) in [("ZAP", "ZAPS", 15), ("zap", "ZAPS", 15), ("zAP", "zAPS", 5)] {
        assert_eq!(
            Vec::from_iter(moves(run).iter().map(|m| (m.word(), m.points()))),
            [(word, points)]
        );
    }
    for run in ["", "??", "abcdefghijklmnop"] {
        assert_eq!(lexicon.turn("s").unwrap().through(run).unwrap_err(), TurnError::Run);
    }
}

#[test]
fn the_built_in_words_are_valued_by_the_set() {
    let best = |name, rack| Lexicon::built_in(TileSet::named(name)?)?.turn(rack).ok()?.best();
    for rack in ["ginkrba", "quiz??", "abcdefghijklm??"] {
        let (ours, table) =
            (best("english", rack).unwrap(), rack.parse::<Rack>().unwrap().best().unwrap());
        assert_eq!((ours.word(), ours.points()), (table.word(), table.points()));
    }
    assert_eq!(best("wwf", "ginkrba").map(|word| word.points_with_bingo()), Some(17 + 35));
    assert_eq!(best("french", "kiwi"), None);
}

#[test]
fn every_built_in_set_has_its_bag() {
    let size = |name| TileSet::named(name).unwrap().bag().unwrap().iter().map(|tile| tile.1).sum();
    let sizes: Vec<usize> = TileSet::names().map(size).collect();
    assert_eq!(sizes, [100, 104, 102, 102, 102, 100, 100]);
    assert_eq!(TileSet::named("english").unwrap().bag(), TileSet::english().bag());
    assert!(TileSet::named("german").unwrap().bag().unwrap().contains(&("E", 15)));
}

#[test]
fn a_tile_with_a_count_is_never_taken_for_a_row_of_the_board() {
    let tiles: TileSet = "DDT 1 1\nT 2 0".parse().unwrap();
    assert_eq!(tiles.bag().unwrap(), [("DDT", 1), ("T", 0), ("?", 2)]);
}

#[test]
fn a_bad_set_gets_its_line_and_cause() {
    let too_many = String::from_iter(('一'..).take(63).map(|letter| format!("{letter} 1\n")));
    for (file, line, cause) in [
        (&b"# mine\nA 1\nB"[..], 3, "is not a tile and its value"),
        (b"A 1\na 2", 2, "a is given twice"),
        (b"bonus 1\nBonus 2", 2, "given twice"),
        (b"A 1 9\nB 3", 2, "only one of B and the tile before it has a count"),
        (b"A 1\nB 3 2", 2, "only one of B and the tile before it has a count"),
        (b"A 1 many", 1, "not a count from 0 to 255"),
        (b"bonus 50 2", 1, "is not a tile and its value"),
        (b"A 256", 1, "not a value from 0 to 255"),
        (b"A 1\nbonsu 50", 2, "not a setting, or a tile"),
        (b"? 0", 1, "not a setting, or a tile"),
        (b"accents keep", 1, "not skip or drop"),
        (b"\xc4 6", 1, "saved as UTF-8"),
        (too_many.as_bytes(), 63, "at most 62"),
    ] {
        let error = TileSet::read(file).unwrap_err();
        assert!(
            matches!(&error, TileSetError::Line(at, why) if *at == line && why.contains(cause)),
            "{error}"
        );
    }
    assert!(matches!("bonus 50".parse::<TileSet>(), Err(TileSetError::Empty)));
    assert_eq!(
        TileSet::read(&b"\xef\xbb\xbfa;2;\r\n\"B\",3 # rare"[..]).unwrap().points("ab"),
        Some(5)
    );
}
