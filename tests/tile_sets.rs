//! Sets of tiles: their values, their spelling and their files. `every_set` tests the play with each.

use bestplay::scrabble::{
    Lexicon, Rack, RackError, ReadOptions, TileSet, TileSetError, TurnError, WordListError,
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

#[test]
fn each_set_has_its_bonus_and_its_tiles_in_order() {
    assert!(TileSet::names().eq(SETS.map(|set| set.0)));
    for (name, bonus, listing) in SETS {
        let set = TileSet::named(name).unwrap();
        assert_eq!((set.bonus(), Vec::from_iter(set.iter())), (bonus, tiles_of(listing)), "{name}");
    }
}

#[test]
fn any_tile_may_be_typed_in_brackets_on_a_rack_and_in_a_run() {
    for (name, _, listing) in SETS {
        for (tile, value) in tiles_of(listing) {
            let word = format!("{tile}A{tile}");
            let lexicon = read(name, word.to_lowercase()).unwrap();
            let turn = lexicon.turn(&format!("[{tile}][A]").to_lowercase()).unwrap();
            let best = turn.through(&format!("?[{tile}]")).unwrap().best().unwrap();
            assert_eq!((best.word(), best.points()), (&*word, 2 * value + 1));
        }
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
        (b"A 1.5", 1, "not a value from 0 to 255"),
        (b"A 256", 1, "not a value from 0 to 255"),
        (b"A 1\nbonsu 50", 2, "not a setting, or a tile"),
        (b"? 0", 1, "not a setting, or a tile"),
        (b"accents keep", 1, "not skip or drop"),
        (b"going-out twice", 1, "not double or transfer"),
        (b"exchange-needs 0", 1, "not a number of tiles from 1 to 255"),
        (b"passes-to-end 256", 1, "not none, or a number of turns"),
        (b"ends-at-zero no\nends-at-zero no", 2, "given twice"),
        (b"letter,count,value\nA,9,1\nB,3", 3, "not a value"),
        (b"letter,value,count\nA,1,", 2, "not a count"),
        (b"letter,count,value\nA,9,1,5", 2, "beyond the last column"),
        (b"letter,how many,value\nA,9,1", 2, "call it \"count\""),
        (b"letter,count,value\nA,9,1\n?,3,0", 3, "every set has 2 blanks"),
        (b"acents drop\nletter,value\nA,1", 1, "not a setting"),
        (b"bonsu 35\nletter,value\nA,1", 1, "not a setting"),
        (b"My tiles\nA 1", 1, "put # before a title"),
        (b"letter,count\nA,9", 1, "names the columns"),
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

#[test]
fn a_header_picks_the_columns() {
    let plain: TileSet = "bonus 35\nA 1 9\nB 3 2".parse().unwrap();
    for file in [
        "bonus 35\nletter,count,value\nA,9,1\nB,2,3",
        "Our tile values\n\nPoints;Tile;Notes;Count\r\n1;A;\"a; b\";9\r\n3;B;;2\r\nbonus;35;;\r\n",
        "#,letter,count,value\n1,A,9,1\n2,B,2,3\n3,blank,2,0\nbonus,35",
        "letter  count  value\nbonus 35\nA  9  1  # the most common\nB  2  3\n?  2  0",
        "bonus 35\n| Letter | Count | Value |\n|---|---|---|\n| A | 9 | 1 |\n| B | 2 | 3 |",
        "bonus 35\nletter,count,value\nA,9E+00,1.0\nB,2.0,3.0",
        // A comment is no header.
        "#\tletter\tcount\tvalue\nbonus 35 # letter count value\nA 1 9 # letter count value\nB 3 2",
    ] {
        let tiles = file.parse::<TileSet>().unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(tiles, plain, "{file}");
    }
    assert_eq!("value,letter\n1,A".parse::<TileSet>().unwrap(), "A 1".parse().unwrap());
}

#[test]
fn a_file_of_tiles_may_have_1_mib_and_no_more() {
    let of_size = |size: usize| TileSet::read(format!("A 1{}", "\n".repeat(size - 3)).as_bytes());
    assert_eq!(of_size(1 << 20).unwrap().len(), 1);
    assert!(of_size((1 << 20) + 1).unwrap_err().to_string().contains("over the limit of 1 MiB"));
}
