//! What each reply does, through a pipe.

use super::*;

/// The numbered rows of the last list of moves.
fn listed(output: &str) -> Vec<&str> {
    let last_list = &output[output.rfind("\n 1  ").expect(output) + 1..];
    last_list.lines().take_while(|row| row.starts_with(' ')).collect()
}

#[test]
fn a_turn_shows_the_board_the_scores_whose_turn_it_is_and_the_unseen_tiles() {
    let kept = Kept::new();
    let output = kept.play("8d windy\n\n7c gale\n").clean();
    let shown = last_position(&output);
    assert_contains(shown, " 7  .  . [G][A][L][E]2L");
    assert_contains(shown, " 8 3W  .  .  W  I  N  D  Y ");
    assert!(shown.ends_with(
        "bob played 7C GALE for 16.\n\
         Score: ann 32, bob 16. ann to play.\n\
         91 tiles not yet seen, with 77 in the bag: \
         A8 B2 C2 D3 E11 F2 G2 H2 I8 J K L3 M2 N5 O8 P2 Q R6 S4 T6 U4 V2 W X Y Z ?2. \
         Vowels 39, consonants 50.\n"
    ));
    let again = kept.play("").clean();
    let without_key = last_position(&again).lines().filter(|line| !line.contains("multiply"));
    assert!(without_key.eq(shown.lines()), "a restart shows the same");
}

#[test]
fn a_rack_lists_its_moves_by_equity_and_a_number_plays_one() {
    let kept = Kept::new();
    let output = kept.play("8d windy\nadeegil\n").clean();
    let by_equity = ["words", "adeegil", "--board", kept.path(), "--equity", "--top", "5"];
    let by_equity = scrabble(&by_equity, "").clean();
    let (rows, words) = (listed(&output), |row: &str| row.split_whitespace().collect::<String>());
    for (number, row) in (1..=5).zip(by_equity.lines()) {
        assert_eq!(words(rows[number - 1]), format!("{number}{}", words(row)));
    }
    let second = Vec::from_iter(rows[1].split_whitespace());
    let [_, at, word, points, ..] = second[..] else { panic!("{output}") };
    let played = kept.play("adeegil\n2\n").clean();
    assert_contains(&played, &format!("bob played {at} {word} for {points}."));
    assert!(kept.events()[1].starts_with(&format!(">bob: ADEEGIL {at} ")));
}

#[test]
fn the_move_that_scores_most_is_marked_even_if_it_is_far_down() {
    let output = Kept::new().play("8d windy\nuuvvwi?\n").clean();
    let top = scrabble(&["uuvvwi?", "--board", "-", "--format", "json"], "8d windy").clean();
    let top = json_lines(&top)[0]["word"].as_str().unwrap().to_owned();
    let rows = listed(&output);
    assert_eq!(rows.iter().position(|row| row.ends_with("(top score)")), Some(5), "{output}");
    assert_contains(rows[5], &top);
}

#[test]
fn tiles_with_no_values_are_listed_by_points() {
    let (kept, list) = (Kept::missing(), file("kiwi\nif\nfi\n"));
    let french = ["--tiles", "french", "--dict", path(&list)];
    let output = kept.play_with(&french, "kiwifee\n").clean();
    assert_eq!(listed(&output)[0], " 1  8E  KIWI  44  leaves FEE");
    kept.play_with(&french, "zzz\n").ended(1, "zzz");
    assert_contains(&kept.play_with(&french, "vvjqxyz\n1\n").clean(), "player1 passed");
    // The file names its tiles.
    assert_contains(&kept.play_with(&french[2..], "8h kiwi\n").clean(), "8H KIWI for 44");
}

#[test]
fn a_number_never_plays_from_a_list_that_no_longer_holds() {
    for (before, turns) in [("", 0), ("adeegil\n1\n", 1), ("adeegil\npass\n", 1)] {
        let kept = Kept::new();
        kept.play(&format!("{before}1\n")).ended(1, "no moves are listed for this turn");
        assert_eq!(kept.events().len(), turns, "{before}");
    }
    let kept = Kept::new();
    kept.play("8d windy\nadeegil\nundo\n1\n").ended(1, "no moves are listed for this turn");
    for number in ["0", "7", "99999999999999999999999"] {
        kept.play(&format!("adeegil\n{number}\n")).ended(1, &format!("the list has no {number}"));
    }
    kept.play("adeegil\n\n").clean();
    assert_eq!(kept.events(), [""; 0], "an empty line from a pipe plays nothing");
}

#[test]
fn a_slip_is_explained_and_changes_nothing() {
    let kept = Kept::new();
    kept.play("undo\n").ended(1, "there is no turn to undo");
    kept.play("8d windy\n").clean();
    let before = kept.text();
    for (reply, cause) in [
        ("1a hi", "1a hi cannot be played: the word touches no tile"),
        ("8d wendy", "8d wendy cannot be played"),
        ("7c", "7c cannot be played"),
        ("adeegill", "adeegill is not the rack"),
        ("zzabcde", "zzabcde is not the rack"),
        ("\x1b[2J", "\\x1b[2J cannot be played"),
        (&format!("7c gale{}s", " ".repeat(70_000)), "the line is too long"),
        ("swap", "say which tiles or how many"),
    ] {
        let output = kept.play(&format!("{reply}\n")).ended(1, cause);
        assert_eq!((output.matches("Score:").count(), kept.text()), (1, before.clone()));
    }
}

#[test]
fn a_short_rack_gets_a_note() {
    Kept::new().play("exit\n").ended(0, "EXIT is taken as a rack of 4 tiles, but ann holds 7");
}

#[test]
fn a_typed_move_uses_the_rack_that_was_listed() {
    let kept = Kept::new();
    assert_contains(&kept.play("dinvw?e\n8d windy\n").clean(), "ann played 8D WINDy for 24");
    let output = kept.play("aeeeiio\n7c gale\n").ended(0, "it is played all the same");
    assert_contains(&output, "bob played 7C GALE for 16");
    assert!(!kept.events()[1].contains("EEE"), "a rack that lacks the move is not recorded");
}

#[test]
fn a_bluff_gets_a_note_and_may_be_challenged_off() {
    let kept = Kept::new();
    let output = kept.play("8d windy\n9g xo\n").ended(0, "note: XO and DX are not in the list");
    assert_contains(&output, "bob played 9G XO for");
    let output = kept.play("challenge\n").stdout;
    let shown = last_position(&output);
    assert_contains(shown, "9G XO comes off: XO and DX are not in the list.");
    assert_contains(shown, "bob had 9G XO challenged off.\nScore: ann 32, bob 0. ann to play.");
    assert_contains(shown, " 9  .  . 2L  .  .  . 2L  . 2L");
}

#[test]
fn a_pass_or_a_swap_gives_the_turn_away() {
    let kept = Kept::new();
    let output = kept.play("aeqvvuu\nswap qv\nswap 3\naeiuuvz\nPASS\n").clean();
    assert_contains(&output, "ann exchanged tiles.\nScore: ann 0, bob 0. bob to play.");
    assert_contains(last_position(&output), "ann passed.\nScore: ann 0, bob 0. bob to play.");
    let events = kept.events();
    assert_eq!([&events[0], &events[2]], [">ann: AEQVVUU -QV +0 0", ">ann: AEIUUVZ - +0 0"]);
    assert!(events[1].ends_with(" -3 +0 0"), "{events:?}");
}

#[test]
fn exchange_is_swap() {
    for reply in ["swap qv", "exchange qv", "-qv"] {
        assert_eq!(Kept::after(reply).events(), [">ann: QV -QV +0 0"]);
    }
}

#[test]
fn undo_puts_the_file_back_and_offers_the_rack_again() {
    let kept = Kept::new();
    kept.play("8d windy\n").clean();
    let before = kept.text();
    kept.play("adeegil\n7c gale\npass\n").clean();
    let output = kept.play("undo\nundo\n").clean();
    assert_contains(
        last_position(&output),
        "Undone: bob played 7C GALE for 16.\nbob holds ADEEGIL.",
    );
    assert_eq!(kept.text(), before);
}

#[test]
fn help_and_quit() {
    let kept = Kept::new();
    assert_contains(&kept.play("Help\nquit\n8d windy\n").clean(), "Takes back the last turn");
    assert_eq!(kept.events(), [""; 0]);
}

#[test]
fn a_command_that_may_be_the_rack_is_not_guessed_at() {
    for word in ["pass", "swap", "undo", "help", "quit"] {
        // Fourteen tiles leave none in the bag, so a player who has laid three holds four.
        let letters = std::collections::BTreeSet::from_iter(word.to_uppercase().chars());
        let tiles = String::from_iter(letters.iter().map(|letter| format!("{letter} 1 2\n")));
        let tiles = file(format!("{tiles}Z 1 {}\n", 12 - 2 * letters.len()));
        let (kept, list) = (Kept::holding("8H ZZZ\npass\n"), file(format!("zzz\nz{word}\n")));
        let play = |replies: &str| {
            kept.play_with(&["--tiles", path(&tiles), "--dict", path(&list)], replies)
        };
        play("").clean();
        let before = kept.text();
        let reordered = String::from_iter(word.chars().rev());
        let advice = format!("type {reordered} for that, or /{word} for the command");
        play(&format!("{word}\n")).ended(1, &advice);
        assert_eq!(kept.text(), before);
        assert_contains(listed(&play(&reordered).clean())[0], &format!("Z{}", word.to_uppercase()));
        assert_contains(&play("/pass\npass\n").clean(), "passed");
        assert_eq!(kept.text().lines().count(), 5, "the other player holds seven");
    }
}

#[test]
fn a_rack_that_the_position_gives_is_listed_at_once() {
    let kept = Kept::holding("15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 5/32 0\n");
    let output = kept.play("1\n").clean();
    assert_contains(&output, "holds ADEEGIL.\n 1  ");
    assert_eq!(kept.text().lines().count(), 2);
}
