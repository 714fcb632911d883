//! How the file of a game is kept.

use std::{
    fs::Permissions,
    os::unix::fs::{MetadataExt, PermissionsExt, symlink},
};

use super::*;

/// A game on a pipe that stays open.
fn start(kept: &Kept) -> Conversation {
    let mut game = Conversation::start(SCRABBLE, &["game", kept.path()]);
    hear_score(&mut game);
    game
}

fn hear_score(game: &mut Conversation) -> String {
    std::iter::repeat_with(|| game.hear()).find(|line| line.starts_with("Score:")).unwrap()
}

#[test]
fn a_new_file_is_a_record_with_the_players_named() {
    for kept in [Kept::missing(), Kept::holding("")] {
        kept.play_with(&["--players", "Ann Lee, bob"], "dinnvwy\n8d windy\n7c gale\n").clean();
        assert_eq!(
            kept.text(),
            "#character-encoding UTF-8\n#player1 Ann_Lee Ann Lee\n#player2 bob bob\n\
             >Ann_Lee: DINNVWY 8D WINDY +32 32\n>bob: GALE 7C GALE +16 16\n"
        );
        kept.play_with(&["--players", "cy,di"], "").ended(0, "--players changes nothing");
        assert_eq!(fs::read_dir(&kept.folder).unwrap().count(), 1);
    }
    for names in ["ann", "ann,Ann", "ann,", "a,b,c"] {
        Kept::missing().play_with(&["--players", names], "").ended(2, "name");
    }
}

#[test]
fn a_name_either_plays_or_is_refused_at_once() {
    for name in ["+1", "-1", "1", "8d", "(a)", "pass", "--", "\"a", "a|b"] {
        let kept = Kept::missing();
        let run = kept.play_with(&[&format!("--players={name},bob")], "8d windy\n+5\npass\npass\n");
        if kept.file.exists() {
            assert_contains(&run.clean(), " 37, bob 0.");
        } else {
            run.ended(2, "cannot be a name");
        }
    }
}

/// The test stands in for another game, which saves while it holds the lock.
#[test]
fn a_save_waits_for_the_lock_and_is_refused_if_the_file_was_replaced() {
    let (kept, theirs) = (Kept::holding("8D WINDY\n"), "8D WINDY\n7C GALE\n");
    let locked = fs::File::open(&kept.file).unwrap();
    locked.lock().unwrap();
    let mut game = start(&kept);
    game.say("pass\n");
    // A draft shows that the game is in the midst of its save.
    while fs::read_dir(&kept.folder).unwrap().count() == 1 {
        assert_eq!(kept.text(), "8D WINDY\n");
    }
    let draft = kept.file.with_extension("new");
    fs::write(&draft, theirs).unwrap();
    fs::rename(draft, &kept.file).unwrap();
    drop(locked);
    assert_contains(&hear_score(&mut game), " 16.");
    assert_eq!(kept.text(), theirs);
}

#[test]
fn an_existing_file_keeps_its_form_and_its_notes() {
    let empty_rows = "...............\n".repeat(7);
    for before in [
        b"# Friday\n8D WINDY".to_vec(),
        b"#player1 j\xf6rg J\r\n#player2 bob B\r\n>j\xf6rg: WINDY 8D WINDY +32 32\r\n#note gr\xfcn\r\n".to_vec(),
        utf16("8D WINDY\r\n"),
        format!("{empty_rows}...WINDY.......\n{empty_rows}").into_bytes(),
    ] {
        let kept = Kept::holding(&before);
        kept.play("7c gale\n").clean();
        assert!(fs::read(&kept.file).unwrap().starts_with(&before));
        let grid = scrabble(&["board", kept.path()], "").clean();
        assert_eq!(grid, scrabble(&["board", "-"], "8D WINDY\n7C GALE").clean());
        kept.play("undo\n").clean();
        assert_eq!(fs::read(&kept.file).unwrap().trim_ascii_end(), before.trim_ascii_end());
    }
}

#[test]
fn a_link_and_the_permissions_are_kept() {
    let (real, link) = (Kept::holding("8D WINDY\n"), Kept::missing());
    fs::set_permissions(&real.file, Permissions::from_mode(0o640)).unwrap();
    symlink(&real.file, &link.file).unwrap();
    link.play("7c gale\n").clean();
    assert_contains(&real.text(), "7C GALE");
    assert!(link.file.is_symlink());
    assert_eq!(real.file.metadata().unwrap().mode() & 0o777, 0o640);

    fs::remove_file(&real.file).unwrap();
    shell(&format!("umask 002; scrabble game '{}'", link.path())).clean();
    assert!(link.file.is_symlink());
    assert_eq!(real.file.metadata().unwrap().mode() & 0o777, 0o664);
}

#[test]
fn a_turn_is_saved_before_it_is_shown_and_never_written_over_the_old_file() {
    let kept = Kept::holding("8D WINDY\n");
    let old = fs::File::open(&kept.file).unwrap();
    let mut game = start(&kept);
    hear_score(game.say("7c gale\n"));
    drop(game); // This kills it.
    assert_contains(&kept.text(), "7C GALE");
    assert_eq!(std::io::read_to_string(old).unwrap(), "8D WINDY\n");
}

#[test]
fn a_save_that_fails_leaves_the_file_whole() {
    let before = format!("{}\n8D WINDY\n", "#".repeat(5000));
    let kept = Kept::holding(&before);
    let script =
        format!("trap '' XFSZ; ulimit -f 1; echo 7c gale | scrabble game '{}'", kept.path());
    assert!(!shell(&script).ended(2, "cannot save").contains("GALE"));
    assert_eq!(kept.text(), before);
    assert_eq!(fs::read_dir(&kept.folder).unwrap().count(), 1);
}

#[test]
fn what_another_program_wrote_is_taken_up_and_not_overwritten() {
    let (kept, edited) = (Kept::holding("8D WINDY\n"), "8D WINDY\n7C GALE\n");
    for reply in ["1", "9h ox", "undo", "pass"] {
        fs::write(&kept.file, "8D WINDY\n").unwrap();
        let mut game = start(&kept);
        game.say("adeegox\n");
        while !game.hear().starts_with(" 1  ") {}
        fs::write(&kept.file, edited).unwrap();
        assert_contains(&hear_score(game.say(&format!("{reply}\n"))), " 16.");
        assert_eq!(kept.text(), edited, "{reply}");
    }
}

#[test]
fn a_rack_is_answered_for_the_file_as_it_is_now() {
    let kept = Kept::holding("8D WINDY\n");
    let mut game = start(&kept);
    fs::write(&kept.file, "8D WINDY\n7C GALE\n").unwrap();
    assert_contains(&hear_score(game.say("aeijnov\n")), " 16.");
    assert!((0..8).any(|_| game.hear().contains("JAVELIN")));
}

#[test]
fn a_file_that_cannot_be_used_is_left_alone() {
    let kept = Kept::holding("Dear Ann,\nthis is no game.\n");
    kept.play("8d windy\n").ended(2, "cannot use the game in");
    assert_eq!(kept.text(), "Dear Ann,\nthis is no game.\n");
    for special in ["-", "/dev/null", path(&kept.folder)] {
        scrabble(&["game", special], "").ended(2, "not an ordinary file");
    }
    scrabble(&["game", "no-such-folder/game.gcg"], "").ended(2, "cannot save no-such-folder");
    let never_made = Kept::missing();
    never_made.play_with(&["--dict", "no-such-list"], "").ended(2, "no-such-list");
    assert!(!never_made.file.exists());
}
