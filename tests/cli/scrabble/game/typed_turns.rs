//! No part of a typed turn is dropped: not the name, the rack, the points or the remark.

use super::*;

#[test]
fn a_rack_before_a_turn_is_used_and_recorded() {
    for (reply, event) in [
        ("adee?il 7c gale", ">bob: ADEE?IL 7C gALE +12 12"),
        ("Bob: adee?il 7c gale 12", ">bob: ADEE?IL 7C gALE +12 12"),
        ("aeqvvuu swap qv", ">bob: AEQVVUU -QV +0 0"),
        ("bob AEQVVUU pass", ">bob: AEQVVUU - +0 0"),
    ] {
        assert_eq!(Kept::after(&format!("8d windy\nioooooo\n{reply}\n")).events()[1], event);
    }
    Kept::after("8d windy\n").refuses("bob: aeeeiio 7c gale\n", "the rack AEEEIIO has no G");
}

#[test]
fn a_turn_with_the_wrong_name_is_refused() {
    let kept = Kept::after("8d windy\nbob 7c gale\n");
    for reply in ["bob e3 javelin", "bob pass", "bob: swap 2"] {
        kept.refuses(reply, "it is ann's turn, and not bob's");
    }
    for reply in ["ann --", "ann: +5"] {
        kept.refuses(reply, "it is bob's move that was challenged, and not ann's");
    }
    kept.refuses("cy e3 javelin", "the players are ann and bob");

    let kept = Kept::missing();
    kept.play_with(&["--players", "Ann Lee,bob"], "ann lee 8d windy\n").clean();
}

#[test]
fn the_points_that_a_pipe_gives_stand_with_a_note() {
    for kept in [Kept::after("8d windy\n"), Kept::holding("8D WINDY\n")] {
        kept.play("7c gale 18\n").ended(0, "GALE scores 16, and not 18; the 18 stand");
        assert_contains(&kept.play("").stdout, " 18. ");
        assert_contains(last_position(&kept.play("-- -18\n").stdout), " 0. ");
    }
}

#[test]
fn a_move_is_told_with_the_points_that_stand() {
    for kept in [Kept::after("8d windy\n"), Kept::holding("8D WINDY\n")] {
        assert_contains(&kept.play("7c gale 18\n").stdout, "played 7C GALE for 18.");
        let undone = kept.play("undo\n").stdout;
        assert_contains(undone.lines().last().unwrap(), "played 7C GALE for 18.");
    }
}

#[test]
fn points_that_a_turn_cannot_have_are_refused() {
    let kept = Kept::after("8d windy\n");
    for (reply, cause) in [
        ("7c gale -16", "less than 0"),
        ("pass 5", "a pass scores no points"),
        ("swap 9", "1 to 7 tiles"),
        ("-- -30", "the move scored 32"),
        ("(challenge) -5", "as in +5"),
        ("ann (time) +10", "as in ann (time) -10"),
        ("(time) -10", "give the player"),
    ] {
        kept.refuses(reply, cause);
    }
}

#[test]
fn a_blank_that_may_be_either_letter_is_refused() {
    for replies in ["hel?oxy\n8d hello\n", "hel?oxy 8d hello\n"] {
        Kept::new().refuses(replies, "the blank may be any L of HELLO");
    }
}

#[test]
fn a_rack_that_was_only_inferred_goes_with_its_turn() {
    let events = Kept::after("8d WINDIEr\nundo\n8d windier\n").events();
    assert_eq!(events, Kept::after("8d windier\n").events());
    let events = Kept::after("windie?\n8d windier\nundo\n8d windier\n").events();
    assert_contains(&events[0], "8D WINDIEr");
}

#[test]
fn a_remark_is_saved_and_outlasts_undo() {
    let kept = Kept::after("8d windy # a phone rang\nundo\n");
    assert!(kept.text().ends_with("bob\n#note a phone rang\n"), "{}", kept.text());

    kept.refuses("8d windy # >bob: A - +0 0\n", "would take that remark for a turn");

    let kept = Kept::holding("8D WINDY\n7C GALE # disputed\n# tea\n");
    kept.play("undo\n").clean();
    assert_eq!(kept.text(), "8D WINDY\n# disputed\n# tea\n");
}

#[test]
fn a_pipe_stops_at_a_refused_line() {
    let kept = Kept::new();
    kept.play("8d windy\n\nf22 vox\n7c gale\n").ended(1, "stopped at line 3");
    assert_eq!(kept.events().len(), 1);
}

#[test]
fn undo_keeps_the_notes_of_a_sheets_row() {
    let top = "Square,Word,Notes\n8D,WINDY,\n";
    for (cell, kept_lines) in [("disputed", "# disputed\n"), ("\"hm,\nlate\"", "# hm,\n# late\n")] {
        let kept = Kept::holding(format!("{top}7C,GALE,{cell}\n"));
        kept.play("undo\n").clean();
        assert_eq!(kept.text(), format!("{top}{kept_lines}"));
    }
}
