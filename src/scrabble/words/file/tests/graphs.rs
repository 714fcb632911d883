//! Word graphs, which the tests build for themselves.

use std::{collections::BTreeMap, fs};

use proptest::{
    collection::{btree_set, vec},
    prelude::*,
    sample::select,
};

use super::{Read, column, shown};
use crate::{
    scrabble::{
        Board, Lexicon, OneTurn, ReadOptions, TileSet, WordListError,
        words::file::{Collector, note::FoundIn},
    },
    text::Line,
};

/// The tile counts from 0.
#[derive(Clone, Copy)]
struct Node {
    tile: u8,
    ends_word: bool,
    is_last: bool,
    child: u32,
}

const fn only_child(tile: u8, ends_word: bool, child: u32) -> Node {
    Node { tile, ends_word, is_last: true, child }
}

/// A tree of the words, whose tiles are written `a`, `b`, `c` and so on.
fn tree(words: &[impl AsRef<[u8]>]) -> Vec<Node> {
    fn add(words: Vec<&[u8]>, nodes: &mut Vec<Node>) -> u32 {
        let mut endings = BTreeMap::<_, Vec<_>>::new();
        for (tile, ending) in words.iter().filter_map(|word| word.split_first()) {
            endings.entry(tile - b'a').or_default().push(ending);
        }
        let (first, count) = (nodes.len(), endings.len());
        nodes.resize(first + count, only_child(0, false, 0));
        for (place, (tile, endings)) in endings.into_iter().enumerate() {
            let (ends_word, is_last) = (endings.contains(&&[][..]), place + 1 == count);
            nodes[first + place] = Node { tile, ends_word, is_last, child: add(endings, nodes) };
        }
        if count == 0 { 0 } else { first as u32 }
    }
    let mut nodes = vec![only_child(0, false, 0)];
    nodes[0].child = add(words.iter().map(AsRef::as_ref).collect(), &mut nodes);
    nodes
}

/// Every word of `length` tiles from the first `tiles`, in `length * tiles` nodes.
fn every_word(length: u32, tiles: u8) -> Vec<Node> {
    let mut nodes = vec![only_child(0, false, 1)];
    for place in 1..=length {
        let ends_word = place == length;
        let child = if ends_word { 0 } else { 1 + place * u32::from(tiles) };
        nodes.extend((0..tiles).map(|tile| Node {
            tile,
            ends_word,
            is_last: tile + 1 == tiles,
            child,
        }));
    }
    nodes
}

fn kwg(nodes: &[Node]) -> Vec<u8> {
    let bits = |node: &Node| {
        let flags = u32::from(node.ends_word) << 23 | u32::from(node.is_last) << 22;
        (u32::from(node.tile + 1) << 24 | flags | node.child).to_le_bytes()
    };
    nodes.iter().flat_map(bits).collect()
}

fn dawg(nodes: &[Node], tiles: &str, words: u32) -> Vec<u8> {
    let mut bytes = vec![1];
    bytes.extend([b' '; 16]);
    bytes.extend(&words.to_be_bytes()[1..]);
    bytes.push(tiles.split(' ').count() as u8);
    bytes.extend(tiles.bytes().chain([b' ']));
    for node in nodes {
        bytes.extend(&node.child.to_be_bytes()[1..]);
        // The top bit says that a word is also in a smaller list, which changes nothing.
        bytes.extend([node.tile | u8::from(node.is_last) << 6 | 0x80, 0, node.ends_word.into(), 0]);
    }
    bytes
}

fn open_with(name: &str, bytes: &[u8], set: &str, options: &ReadOptions) -> Read {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    Lexicon::open(folder.path().join(name), TileSet::named(set).unwrap(), options).map(shown)
}

fn open(name: &str, bytes: &[u8], set: &str) -> Read {
    open_with(name, bytes, set, &ReadOptions::default())
}

fn sieved(name: &str, bytes: &[u8], rack: &str, board: &Board) -> Read {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    Lexicon::open_sieved(&path, rack, board, &ReadOptions::default()).map(shown)
}

#[test]
fn the_bits_of_a_kwg_node_are_where_its_makers_put_them() {
    // The roots of the words and of a second graph, and then A with the children B and X.
    let nodes = [0x0040_0002_u32, 0x0040_0000, 0x0140_0003, 0x0280_0000, 0x18c0_0000];
    let read = open("a.KWG", nodes.map(u32::to_le_bytes).as_flattened(), "english");
    assert_eq!(read.unwrap(), ("AB AX".into(), String::new()));
}

#[test]
fn a_kwg_counts_its_tiles_in_the_order_of_the_set() {
    let graph = kwg(&tree(&["da", "b"]));
    assert_eq!(open("a.kwg", &graph, "spanish").unwrap().0, "B CHA");
    assert_eq!(open("a.kwg", &graph, "german").unwrap().0, "Ä CA");
}

#[test]
fn tiles_that_spell_a_longer_tile_become_that_tile() {
    let graph = dawg(&tree(&["bca", "da", "ac", "ae"]), "A C H |CH| Z", 4);
    let (words, _) = open("a.dawg", &graph, "spanish").unwrap();
    assert_eq!(words, "AH AZ CHA");
    let (graph, spanish) = (dawg(&tree(&["bca", "ad"]), "A C H Z", 2), TileSet::named("spanish"));
    let (words, _) = sieved("a.dawg", &graph, "[ch]a", &Board::new(spanish.unwrap())).unwrap();
    assert_eq!(words, "CHA");
}

#[test]
fn a_kwg_of_a_larger_or_a_smaller_set_is_refused() {
    for (tiles, set, size) in [(29, "english", 26), (26, "german", 29)] {
        let error = open("a.kwg", &kwg(&every_word(3, tiles)), set).unwrap_err();
        let WordListError::OtherTiles { in_graph, in_set } = error else { panic!("{error}") };
        assert_eq!((in_graph, in_set), (tiles.into(), size));
    }
    assert_eq!(open("a.kwg", &kwg(&every_word(3, 26)), "wwf").unwrap().0.len(), 4 * 17_576 - 1);
}

#[test]
fn a_dawg_names_its_tiles_and_words_that_the_set_lacks_are_noted() {
    let graph = dawg(&tree(&["ab", "cb", "bd"]), "Z A |CH| Ñ", 3);
    assert_eq!(open("a.dawg", &graph, "spanish").unwrap(), ("AÑ CHA ZA".into(), String::new()));
    let (words, note) = open("a.dawg", &graph, "english").unwrap();
    assert_eq!([words, note], ["CHA ZA", "note: read 2 words; skipped 1 non-word (\"AÑ\")"]);
}

#[test]
fn a_graph_answers_one_turn_and_has_no_columns() {
    let (folder, graph) = (tempfile::tempdir().unwrap(), kwg(&tree(&["lake", "quiz", "ox"])));
    let (path, board) = (folder.path().join("a.kwg"), Board::new(TileSet::english()));
    fs::write(&path, &graph).unwrap();
    let (turn, _) = OneTurn::open(path, "kale", &board, &ReadOptions::default()).unwrap();
    assert_eq!(turn.best().unwrap().unwrap().word(), "LAKE");
    let read = open_with("a.kwg", &graph, "english", &column("2"));
    assert!(matches!(read, Err(WordListError::NoSuchColumn(_))), "{read:?}");
}

#[test]
fn a_graph_with_no_word_is_empty_but_one_with_no_playable_word_is_not() {
    let read = open("a.kwg", &kwg(&[only_child(0, false, 0)]), "english");
    assert!(matches!(read, Err(WordListError::Empty)), "{read:?}");
    let (graph, board) = (kwg(&tree(&["ox"])), Board::new(TileSet::english()));
    assert_eq!(sieved("a.kwg", &graph, "kale", &board).unwrap(), (String::new(), String::new()));
}

#[test]
fn a_damaged_graph_is_refused_before_a_word_is_spelt() {
    let root = only_child(0, false, 1);
    let unended = Node { is_last: false, ..only_child(0, true, 0) };
    // The second half is met first near the root, and then again at the end of the first half.
    let mut long_way = vec![root, Node { is_last: false, ..only_child(0, true, 62) }];
    long_way.extend((3..=122).map(|next| only_child(1, true, next % 122)));
    for (nodes, cause) in [
        (vec![root, only_child(0, true, 1)], "loop"),
        (long_way, "loop"),
        (vec![root, only_child(0, true, 2)], "past its own end"),
        (vec![root, unended], "past its own end"),
        (vec![root, unended, only_child(0, true, 0)], "spells no word"),
        (vec![root, only_child(0, false, 0)], "spells no word"),
        (every_word(90, 2), "over the limit of 256 MiB"),
        // The letters of these words are too many to count in 32 bits.
        (every_word(6, 32), "over the limit of 256 MiB"),
        (vec![], "cut short"),
    ] {
        for (name, bytes) in [("a.kwg", kwg(&nodes)), ("a.dawg", dawg(&nodes, "A B", 1))] {
            let error = open(name, &bytes, "english").expect_err(cause).to_string();
            assert!(error.contains(cause), "{name}: {error}");
        }
    }
    let nodes = tree(&["ab"]);
    for (bytes, cause) in [
        (dawg(&nodes, "A B", 2), "number of words"),
        (dawg(&nodes, "A", 1), "does not name"),
        (dawg(&nodes, "A BBBBBBB", 1), "not letters"),
        (b"lake\nbreak\n".to_vec(), "version 1"),
    ] {
        let error = open("a.dawg", &bytes, "english").expect_err(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_graph_that_is_cut_short_anywhere_is_refused() {
    let nodes = tree(&["ab", "ba", "b"]);
    for (name, bytes) in [("a.kwg", kwg(&nodes)), ("a.dawg", dawg(&nodes, "A B", 3))] {
        for length in 0..bytes.len() {
            let read = open(name, &bytes[..length], "english");
            assert!(matches!(read, Err(WordListError::DamagedGraph(_))), "{length}: {read:?}");
        }
    }
}

#[test]
fn nodes_that_no_word_reaches_may_be_anything_but_cut_short() {
    let far = 100_000;
    let mut nodes = vec![only_child(99, false, 1); 2 * far];
    nodes[0].child = far as u32;
    nodes[far] = only_child(0, true, 0);
    let bytes = kwg(&nodes);
    assert_eq!(open("a.kwg", &bytes, "english").unwrap().0, "A");
    let error = open("a.kwg", &bytes[..bytes.len() - 1], "english").unwrap_err();
    assert!(error.to_string().contains("cut short"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..crate::seeded::config() })]

    #[test]
    fn both_graphs_give_their_words_and_no_changed_byte_makes_a_panic(
        mut words in vec("[a-d]{1,6}", 1..30),
        place: prop::sample::Index,
        byte: u8,
    ) {
        words.sort();
        words.dedup();
        let (nodes, count) = (tree(&words), words.len() as u32);
        for (name, mut bytes) in [("a.kwg", kwg(&nodes)), ("a.dawg", dawg(&nodes, "A B C D", count))] {
            prop_assert_eq!(open(name, &bytes, "english").unwrap().0, words.join(" ").to_uppercase());
            *place.get_mut(&mut bytes) = byte;
            prop_assert!(!open(name, &bytes, "english").is_ok_and(|(words, _)| words.is_empty()));
        }
    }

    #[test]
    fn a_turn_keeps_and_notes_the_same_from_a_graph_as_from_its_text(
        words in btree_set("[a-f]{1,5}", 1..60),
        tiles in select(&["A B C D E F", "F E D C B A", "a b c d e F", "A B C D E Ñ", "A B C D E FA"][..]),
        rack in "[a-f]{1,3}[?]{0,2}",
        lent in "[A-F]{1,2}",
        lent_by_column in proptest::option::of("[A-F]{1,2}"),
    ) {
        let words = Vec::from_iter(words);
        let graph = dawg(&tree(&words), tiles, words.len() as u32);
        let tiles = Vec::from_iter(tiles.split(' '));
        let spelt = |word: &String| String::from_iter(word.bytes().map(|tile| tiles[usize::from(tile - b'a')]));
        let empty = Board::new(TileSet::english());
        let board = match lent_by_column {
            Some(down) => empty.read(format!("8H A{lent}\nH8 A{down}").as_bytes()).unwrap(),
            None => empty.through(&lent).unwrap(),
        };
        let (set, typed) = (board.tiles(), board.tiles().alphabet.rack(&rack).unwrap());
        let mut text = Collector::new(set, Some(board.position(&typed)));
        for word in &words {
            text.add(Line { number: 0, text: &spelt(word) });
        }
        let from_text = text.finish(&FoundIn::Plain, &ReadOptions::default()).map(|(words, notes)| {
            let words = Vec::from_iter(words.iter().map(|word| set.alphabet.decode(word)));
            (words.join(" "), String::from_iter(notes.iter().map(ToString::to_string)))
        });
        let from_graph = sieved("a.dawg", &graph, &rack, &board);
        prop_assert_eq!(format!("{from_graph:?}"), format!("{from_text:?}"));
    }
}
