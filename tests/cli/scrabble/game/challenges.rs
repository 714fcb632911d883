//! Challenges, and points for them or for time.

use super::{whole_game::deal, *};

#[test]
fn a_challenge_leaves_a_good_move_and_two_dashes_lift_it() {
    let kept = Kept::after("8d windy\n");
    assert_contains(&kept.play("challenge\n").clean(), "8D WINDY stays: every word");
    assert_eq!(kept.events().len(), 1);
    kept.play("--\n").clean();
    assert_eq!(kept.events()[1], ">ann: WINDY -- -32 0");
    kept.refuses("challenge\n", "no move to challenge");
    kept.refuses("+5\n", "no move to challenge");
}

#[test]
fn points_are_events_with_a_rack_and_undo_takes_back_only_them() {
    for (reply, event, undone) in [
        ("+5", ">ann: A (challenge) +5 37", "+5 for ann"),
        ("(challenge) +5", ">ann: A (challenge) +5 37", "+5 for ann"),
        ("ann: AEIOUST (challenge) +10", ">ann: AEIOUST (challenge) +10 42", "+10 for ann"),
        ("ann (time) -10", ">ann: A (time) -10 22", "-10 for ann"),
        ("bob (time) -10", ">bob: A (time) -10 -10", "-10 for bob"),
    ] {
        let kept = Kept::after("8d windy\n");
        let before = kept.text();
        assert_contains(last_position(&kept.play(reply).clean()), "bob to play");
        assert_eq!(kept.events()[1], event);
        assert_eq!(kept.text().contains("only stand in"), event.contains(": A ("));
        assert_contains(&kept.play("undo\n").clean(), &format!("Undone: {undone}."));
        assert_eq!(kept.text(), before);
    }
    Kept::after("8d windy\n+5\n").refuses("+5\n", "as one sum");
}

#[test]
fn points_in_a_list_of_moves_go_to_the_right_player() {
    let kept = Kept::holding("8D WINDY\n");
    kept.play("+5\nplayer1 (time) -10\nplayer2 (time) -20\n").clean();
    assert_contains(&kept.play("").clean(), "Score: player1 27, player2 -20.");
    kept.play("undo\nundo\nundo\n").clean();
    assert_eq!(kept.text(), "8D WINDY\n");
}

#[test]
fn the_last_move_can_be_challenged_and_undo_leaves_the_file_as_it_was() {
    let (replies, scores) = deal(1);
    let finished = Kept::after(&replies);
    let ending = finished.events().pop().unwrap();
    let kept = Kept::holding(finished.text() + "#note A close one\n");
    let before = kept.text();
    kept.play("--\nundo\n").clean();
    assert_eq!(kept.text(), before);

    let output = kept.play("+5\nbob (time) -10\n").clean();
    let [ann, bob] = scores.map(i64::from);
    let (ann, bob) = if ending.starts_with(">ann") { (ann + 5, bob) } else { (ann, bob + 5) };
    assert_contains(last_position(&output), &format!("Final score: ann {ann}, bob {}.", bob - 10));
    let events = kept.events();
    let [.., bonus, _ending, time] = &events[..] else { panic!("{events:?}") };
    assert!(bonus.contains("(challenge) +5") && time.contains("(time) -10"), "{events:?}");
    kept.refuses("--\n", "undo them first");
    kept.play("undo\nundo\n").clean();
    assert_eq!(kept.text(), before);
}

#[test]
fn undo_of_a_challenge_brings_back_the_tables_own_ending() {
    for before in [
        ">ann: WINDY 8D WINDY +32 32\n>ann: (QV) +14 46\n>bob: QV (QV) -14 -14\n#note Time\n",
        "ann 8D WINDY\nann (QV) +28\n",
    ] {
        let kept = Kept::holding(before);
        assert_contains(last_position(&kept.play("--\n").clean()), "Score: ann 0, ");
        kept.play("undo\n").clean();
        assert_eq!(kept.text(), before);
    }
}

#[test]
fn a_listed_rack_outlasts_a_challenge_and_points() {
    for reply in ["--", "+5", "ann (time) -10"] {
        let events = Kept::after(&format!("8d windy\nadeegil\n{reply}\n1\n")).events();
        assert!(events[2].starts_with(">bob: ADEEGIL "), "{events:?}");
    }
}

#[test]
fn undo_takes_back_a_challenge_and_points_in_the_reverse_of_their_order() {
    for replies in [["ann (time) -10\n", "--\n"], ["--\n", "ann (time) -10\n"]] {
        for kept in [Kept::after("8d windy\n"), Kept::holding("ann 8D WINDY\n")] {
            let earlier_files = replies.map(|reply| {
                let before = kept.text();
                kept.play(reply).clean();
                before
            });
            for before in earlier_files.iter().rev() {
                kept.play("undo\n").clean();
                assert_eq!(&kept.text(), before, "{replies:?}");
            }
        }
    }
}
