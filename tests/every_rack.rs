//! Every rack of up to seven tiles, against a method that shares nothing with the table: each
//! subset of the rack is looked up in a map of anagrams.

use std::cmp::Reverse;

use bestplay::scrabble::{Lexicon, Method, Rack, TileSet};

const TILES: &[u8; 27] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ?";
const VALUES: [u32; 27] =
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0];
const BLANK: usize = 26;

/// Points, length and word, so that the greater is the better.
type Best<'a> = Option<(u32, usize, Reverse<&'a str>)>;

/// The map is a trie of sorted tiles, so that one more tile is one more step.
#[derive(Default)]
struct Node<'a> {
    /// 0 where there is none.
    next: [u32; 27],
    best: Best<'a>,
}

fn anagrams(words: &[String]) -> Vec<Node<'_>> {
    let mut nodes = vec![Node::default()];
    for word in words.iter().map(String::as_str).filter(|word| word.len() <= 7) {
        for blanks in (0..1_u32 << word.len()).filter(|places| places.count_ones() <= 2) {
            let tile = |(place, letter): (u32, u8)| match blanks >> place & 1 {
                0 => usize::from(letter - b'A'),
                _ => BLANK,
            };
            let mut tiles: Vec<_> = (0..).zip(word.bytes()).map(tile).collect();
            tiles.sort_unstable();
            let mut node = 0;
            for &tile in &tiles {
                if nodes[node].next[tile] == 0 {
                    nodes[node].next[tile] = nodes.len() as u32;
                    nodes.push(Node::default());
                }
                node = nodes[node].next[tile] as usize;
            }
            let points = tiles.iter().map(|&tile| VALUES[tile]).sum();
            nodes[node].best = nodes[node].best.max(Some((points, word.len(), Reverse(word))));
        }
    }
    nodes
}

/// Visits `rack` and every sorted rack that begins with it. `subsets` are the nodes of its subsets.
fn visit<'a>(
    nodes: &[Node<'a>],
    rack: &mut Vec<u8>,
    subsets: &mut Vec<u32>,
    best: Best<'a>,
    found: &mut impl FnMut(&[u8], Best<'a>),
) {
    found(rack, best);
    if rack.len() == 7 || rack.ends_with(b"??") {
        return;
    }
    let first = TILES.iter().position(|tile| Some(tile) == rack.last()).unwrap_or(0);
    for (tile, &shown) in TILES.iter().enumerate().skip(first) {
        let (without, mut best) = (subsets.len(), best);
        for subset in 0..without {
            if let with @ 1.. = nodes[subsets[subset] as usize].next[tile] {
                subsets.push(with);
                best = best.max(nodes[with as usize].best);
            }
        }
        rack.push(shown);
        visit(nodes, rack, subsets, best, found);
        rack.pop();
        subsets.truncate(without);
    }
}

/// A letter is in lower case once the rack has run out of it.
fn is_laid(shown: &str, word: &str, rack: &Rack) -> bool {
    let count = |text: &str, letter| text.bytes().filter(|&other| other == letter).count();
    shown.bytes().eq(word.bytes().enumerate().map(|(place, letter)| {
        let is_held = count(&word[..place], letter) < count(rack.as_str(), letter);
        if is_held { letter } else { letter.to_ascii_lowercase() }
    }))
}

#[test]
fn the_table_has_the_best_word_of_every_rack() {
    let list = Lexicon::built_in(TileSet::english()).unwrap().with_method(Method::Table);
    let words = Vec::from_iter(&list);
    let (mut racks, mut expected, mut checked) = (Vec::new(), Vec::new(), 0);
    let mut check = |racks: &mut Vec<Rack>, expected: &mut Vec<Best<'_>>| {
        let turns = Vec::from_iter(racks.iter().map(|rack| list.turn(rack.as_str()).unwrap()));
        let mut expected = racks.iter().zip(expected.drain(..));
        list.best_of_each(&turns, |_turn, played| {
            let (rack, best) = expected.next().unwrap();
            let found = played.as_ref().map(|played| (played.word(), played.points()));
            let is_right = match (found, best) {
                (Some((shown, scored)), Some((points, _, Reverse(word)))) => {
                    scored == points && is_laid(shown, word, rack)
                }
                (found, best) => found.is_none() && best.is_none(),
            };
            let alone = rack.best();
            let alone = alone.as_ref().map(|play| (play.word(), play.points()));
            assert!(is_right && found == alone, "{rack} gives {found:?}");
            checked += 1;
        });
        drop(expected);
        racks.clear();
    };
    visit(&anagrams(&words), &mut Vec::new(), &mut vec![0], None, &mut |tiles, best| {
        if !tiles.is_empty() {
            // The table must not need its tiles in order.
            let mut tiles = tiles.to_vec();
            let turn = racks.len() % tiles.len();
            tiles.rotate_left(turn);
            racks.push(Rack::from_bytes(&tiles).unwrap());
            expected.push(best);
        }
        if racks.len() == 1000 {
            check(&mut racks, &mut expected);
        }
    });
    check(&mut racks, &mut expected);
    assert_eq!(checked, 5_348_150);
}
