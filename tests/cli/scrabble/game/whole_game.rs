//! Games from the first rack to the final score.

use bestplay::scrabble::{Action, Board, Leaves, Lexicon, TileSet, points};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::*;

const BAG: &str = "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSS\
                   TTTTTTUUUUVVWWXYYZ??";

/// The replies of two players who always take the first move of the list, and their final scores,
/// which are worked out here without a `Game`.
pub fn deal(seed: u64) -> (String, [u32; 2]) {
    let english = Lexicon::built_in(TileSet::english()).unwrap();
    let leaves = Leaves::built_in(english.tiles()).unwrap();
    let (mut random, mut bag) = (ChaCha8Rng::seed_from_u64(seed), BAG.to_owned());
    let mut fill = |rack: &mut String, put_back: &str| {
        while rack.len() < 7 && !bag.is_empty() {
            rack.push(bag.remove(random.next_u32() as usize % bag.len()));
        }
        bag += put_back;
    };
    let mut racks = [String::new(), String::new()];
    racks.iter_mut().for_each(|rack| fill(rack, ""));
    let (mut board, mut replies, mut scores) =
        (Board::whole(TileSet::english()), String::new(), [0; 2]);
    for player in [0, 1].into_iter().cycle().take(60) {
        replies += &format!("{}\n1\n", racks[player]);
        let turn = english.turn(&racks[player]).unwrap().on(&board).unwrap();
        let best = turn.best_by_equity(&leaves).unwrap();
        racks[player] = best.leave().to_owned();
        scores[player] += best.points();
        match best.action() {
            Action::Move(played) => board = board.after(played).unwrap(),
            Action::Exchange(tiles) => fill(&mut racks[player], tiles),
            Action::Pass => {}
        }
        fill(&mut racks[player], "");
        if racks[player].is_empty() {
            scores[player] += 2 * points(&racks[1 - player].replace('?', "")).unwrap();
            return (replies, scores);
        }
    }
    panic!("nobody goes out in game {seed}");
}

#[test]
fn a_game_ends_with_the_final_score() {
    for seed in 1..=3 {
        let (kept, (replies, [ann, bob])) = (Kept::new(), deal(seed));
        let winner = if ann > bob { "ann" } else { "bob" };
        let ending =
            format!("The game is over. Final score: ann {ann}, bob {bob}. {winner} wins.\n");
        let output = kept.play(&replies).clean();
        assert!(output.ends_with(&ending), "{}", last_position(&output));

        let finished = kept.text();
        for reply in ["pass", "e", "swap 1"] {
            assert!(kept.play(reply).ended(1, "the game is over").ends_with(&ending));
        }
        let last_rack = replies.lines().nth_back(1).unwrap();
        let output = kept.play(&format!("undo\n{last_rack}\n1\n")).clean();
        assert!(output.contains("to play.") && output.ends_with(&ending));
        assert_eq!(kept.events().len(), finished.matches("\n>").count());
    }
}

#[test]
fn six_turns_with_no_score_end_a_game() {
    let output = Kept::new().play(&"pass\n".repeat(6)).clean();
    assert!(output.ends_with("Final score: ann 0, bob 0. ann and bob draw.\n"), "{output}");
}

#[test]
fn after_six_passes_each_known_rack_is_counted_and_a_winner_needs_them_all() {
    for (ann, bob, scores) in [
        ("aeiouqz\n", "", "ann -25, bob 0. A rack that is not known is still to be counted."),
        ("", "adeegil\n", "ann 0, bob -9. A rack that is not known is still to be counted."),
        ("aeiouqz\n", "adeegil\n", "ann -25, bob -9. bob wins."),
    ] {
        let replies = format!("{}{ann}pass\n{bob}pass\n", "pass\n".repeat(4));
        assert_contains(&Kept::new().play(&replies).clean(), &format!("Final score: {scores}"));
    }
}

/// Quackle and macondo go by the places of an event's fields, so every turn needs a rack.
#[test]
fn every_turn_of_a_new_record_has_the_fields_that_other_programs_need() {
    let kept = Kept::new();
    kept.play("8d windy\npass\nswap 3\nswap qv\n9g xo\nchallenge\n").ended(0, "note");
    let events = kept.events();
    for (event, field_count) in events.iter().zip([6, 5, 5, 5, 6, 5]) {
        let fields = Vec::from_iter(event.split(' '));
        let is_rack = fields[1].chars().all(|tile| tile == '?' || tile.is_ascii_uppercase());
        assert!(is_rack && !fields[1].is_empty() && fields.len() == field_count, "{event}");
    }
    assert_eq!(events.len(), 6);
}
