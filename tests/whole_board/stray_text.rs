//! The reader of turns, on seeded input.

use bestplay::scrabble::Game;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

const TURNS: [[&str; 3]; 3] =
    [["DINNVWY", "8D", "WINDY"], ["ADEEGIL", "7C", "GALE"], ["AEIJNOV", "E3", "JAVELIN"]];
const HEADINGS: [&str; 5] = ["Player", "Rack", "Square", "Word", "Points"];

fn pick<T: Copy>(random: &mut ChaCha8Rng, choices: &[T]) -> T {
    choices[random.next_u32() as usize % choices.len()]
}

#[test]
fn no_name_rack_or_points_are_dropped() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let first = pick(&mut random, &["ann", "Mary Ann", "Zoë", "P1", "michael"]);
        let (names, separator) =
            ([first, "bob", first], pick(&mut random, &[",", ";", "\t", " | "]));
        let (mut order, mut lines) = ([0, 1, 2, 3, 4], Vec::new());
        if pick(&mut random, &[true, false]) {
            order.sort_by_cached_key(|_| random.next_u32());
            lines.push(order.map(|column| HEADINGS[column]).join(separator));
        }
        let points = TURNS.map(|_| (random.next_u32() % 200).to_string());
        for (turn, [rack, at, word]) in TURNS.into_iter().enumerate() {
            let rack = if pick(&mut random, &[true, false]) { rack } else { &rack.to_lowercase() };
            let cells = [names[turn], rack, at, word, &points[turn]];
            lines.push(order.map(|column| cells[column]).join(separator));
        }
        let text = lines.join("\n");
        let game = Game::read(text.as_bytes(), None).expect(&text);
        let read =
            game.turns().iter().map(|it| (&game.players()[it.player].name[..], &it.rack[..]));
        assert!(read.eq(names.into_iter().zip(TURNS.map(|[rack, ..]| rack))), "{text}");
        assert_eq!(game.players()[1].score.to_string(), points[1], "{text}");
    }
}

#[test]
fn any_text_is_refused_or_has_two_to_four_players() {
    let pieces = "8D WINDY/7c gale/8D/pass/--/-/-QV/swap/+5/(time)/-2147483648/32/ann/bob:/é/adee?il/\
                  Move/Word/Rack/Square/#1/#rack1/#player9/#note/>a:/\"/|/19:05/\n/\n/\n/\n";
    let (pieces, mut random) = (Vec::from_iter(pieces.split('/')), ChaCha8Rng::seed_from_u64(2));
    let mut opened = 0;
    for _ in 0..2000 {
        let length = random.next_u32() % 10;
        let piece = |_| [pick(&mut random, &pieces), pick(&mut random, &[" ", " ", ",", "\n"])];
        let text = String::from_iter((0..length).flat_map(piece));
        if let Ok(game) = Game::read(text.as_bytes(), None) {
            assert!((2..=4).contains(&game.players().len()), "{text}");
            opened += usize::from(!game.turns().is_empty());
        }
    }
    assert!(opened > 20, "{opened}");
}
