//! Reviewing a recorded game.

use bestplay::scrabble::{Board, Move, ReviewedTurn, TileSet};

use crate::{RECORD, english};

#[track_caller]
fn review(record: &str) -> Vec<ReviewedTurn> {
    english().review(record.as_bytes()).unwrap()
}

#[test]
fn each_turn_stands_beside_the_best_move_of_its_position() {
    let turns = review(RECORD);
    let missed = Vec::from_iter(turns.iter().map(ReviewedTurn::missed));
    assert_eq!(missed, [4, 2, 0, 24, 70, 0, 70, 76, 41, 49, 4, 14]);
    for (number, turn) in (1..).zip(&turns) {
        let points = turn.played.as_ref().map_or(0, Move::points);
        assert_eq!(turn.recorded_points, Some(points.cast_signed()));
        assert_eq!(turn.player, if number % 2 == 1 { "one" } else { "two" });
        assert_eq!(turn.is_challenged_off, number == 4);
        assert!(!turn.is_rack_partial && !turn.is_exchange && turn.unlisted.is_empty());
    }
    assert_eq!(turns[10].played.as_ref().unwrap().word(), "REFLEX");
}

#[test]
fn a_rack_is_what_the_record_and_the_move_show_of_it() {
    for (written, known, is_partial) in [
        ("AEIIMNO", "AEIIMNO", false),
        ("aeiimno", "AEIIMNO", false),
        ("", "AMINO", true),
        ("AZ", "AZMINO", true),
        ("QZ", "QZAMINO", false),
        // No rack can have held both these and the tiles that were laid.
        ("QZX", "AMINO", true),
    ] {
        let [turn] = &review(&format!(">one: {written} 8D AMINO +16 16"))[..] else { panic!() };
        assert_eq!((&*turn.rack, turn.is_rack_partial), (known, is_partial));
    }
    let [exchange] = &review(">one: -3 +0 0")[..] else { panic!() };
    assert!(exchange.is_exchange && exchange.is_rack_partial && exchange.best.is_none());
}

#[test]
fn a_short_rack_is_whole_once_the_bag_is_empty() {
    let (english, mut board) = (english(), Board::whole(TileSet::english()));
    let tiles = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ??";
    let mut bag = (0..100).map(|place| char::from(tiles.as_bytes()[place * 37 % 100]));
    let mut racks = [(); 2].map(|()| String::from_iter(bag.by_ref().take(7)));
    let mut events = Vec::new();
    for player in (0..2).cycle() {
        let Ok(turn) = english.turn(&racks[player]) else { break };
        let Some(best) = turn.clone().on(&board).unwrap().best() else { break };
        let at = best.at().unwrap();
        events.push(format!(">p{player}: {} {at} {best} +{} 0\n", racks[player], best.points()));
        racks[player] = turn.tiles_left(&best);
        racks[player].extend(bag.by_ref().take(best.rack_tiles().len()));
        board = board.after(&best).unwrap();
    }
    let turns = review(&events.concat());
    assert!(turns.iter().any(|turn| turn.rack.len() < 7));
    assert!(turns.iter().all(|turn| !turn.is_rack_partial && turn.played == turn.best));

    // With one tile fewer, the same rack is known only in part.
    let last = turns.iter().rposition(|turn| (2..7).contains(&turn.rack.len())).unwrap();
    let pass = format!(">{}: {} - +0 0", turns[last].player, &turns[last].rack[1..]);
    assert!(review(&(events[..last].concat() + &pass))[last].is_rack_partial);
}

#[test]
fn a_bluff_that_stands_misses_nothing() {
    let [bluff] = &review(">one: AEIIMNO 8D MEINAIO +68 68")[..] else { panic!() };
    assert_eq!((&bluff.unlisted[..], bluff.missed()), (&["MEINAIO".to_owned()][..], 0));
}

#[test]
fn what_cannot_be_reviewed_says_why() {
    let fault = |record: &str| english().review(record.as_bytes()).unwrap_err().to_string();
    assert!(fault(include_str!("grid-labelled.txt")).starts_with("it has no turns to review"));
}

#[test]
fn a_rack_that_cannot_be_one_gets_a_remark() {
    for (rack, why) in [
        ("ABCDEFGH", "has over seven tiles"),
        ("AB_", "has a mark that is no tile, and a blank is ?"),
        ("ABÑ", "cannot be read: 'Ñ' is not a tile of this set"),
    ] {
        let expected = format!("the rack {rack} {why}; correct it, or leave it out");
        let turns = review(&format!(">one: {rack} 8D WINDY +32 32"));
        assert_eq!(turns[0].rack_fault, Some(expected));
        assert_eq!((&turns[0].rack[..], turns[0].is_rack_partial), ("WINDY", true));
    }
}

#[test]
fn one_wrong_total_is_told_of_once() {
    for (second, third) in [(45, 61), (45, 60)] {
        let record = format!(
            ">a: 8D AMINO +16 16\n>b: - +0 0\n>a: - +0 16\n>a: (challenge) +28 {second}\n\
             >b: - +0 0\n>a: 7F BITT +16 {third}"
        );
        let wrong = review(&record).into_iter().map(|turn| turn.wrong_total);
        assert_eq!(Vec::from_iter(wrong), [None, None, Some((45, 44)), None, None]);
    }
}
