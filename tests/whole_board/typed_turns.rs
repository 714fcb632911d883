//! Each part of a typed turn is used: the name, the rack and the points.

use bestplay::scrabble::Game;

use crate::{drawn, english};

#[track_caller]
fn game(text: &str) -> Game {
    Game::read(text.as_bytes(), None).unwrap()
}

fn scores(game: &Game) -> Vec<(&str, i64)> {
    game.players().iter().map(|player| (&player.name[..], player.score)).collect()
}

#[test]
fn points_for_a_challenge_or_for_time_are_no_turn() {
    for (line, ann, bob) in [
        ("+5", 32, 21),
        ("(challenge) +5", 32, 21),
        ("ann +5", 37, 16),
        ("ann (time) -10", 22, 16),
        ("ann (Time) -10", 22, 16),
    ] {
        let game = game(&format!("ann 8D WINDY\nbob 7C GALE\n{line}"));
        assert_eq!(scores(&game), [("ann", ann), ("bob", bob)], "{line}");
        assert_eq!((game.turns().len(), game.to_move(), game.is_over()), (2, 0, false));
    }
}

fn racks(game: &Game) -> Vec<&str> {
    game.turns().iter().map(|turn| &turn.rack[..]).collect()
}

#[track_caller]
fn assert_noted(game: &Game, expected: &str) {
    let notes = game.notes();
    assert!(notes.len() == 1 && notes[0].contains(expected), "{notes:?}");
}

#[test]
fn a_word_that_holds_the_tiles_of_its_turn_is_the_rack() {
    let game = game("dinnvwy 8D WINDY\nadee?il 7c gale\naeijnov E3 JAVELIN\nqv pass\nIOUUU -UU");
    assert_eq!(scores(&game), [("player1", 32 + 34), ("player2", 12)]);
    assert_eq!(racks(&game), ["DINNVWY", "ADEE?IL", "AEIJNOV", "QV", "IOUUU"]);
    assert_eq!(game.notes(), [""; 0]);
}

#[test]
fn a_player_is_no_rack_even_if_their_name_holds_the_tiles() {
    let game =
        game("ann 8D WINDY\nbob 7C GALE\nann 9G AN\nbob ABC D6 HAW\nmichael pass\nmichael -Q");
    assert_eq!(Vec::from_iter(game.turns().iter().map(|turn| turn.player)), [0, 1, 0, 1, 2, 2]);
    assert_eq!(racks(&game)[2..4], ["AN", "ABCH"]);
}

#[test]
fn words_that_would_seat_a_fifth_player_are_labels() {
    let labelled = |label: fn(usize) -> String| {
        let turns = ["8D WINDY", "7C GALE", "pass", "pass", "E3 JAVELIN"].iter().zip(1..);
        let game =
            game(&String::from_iter(turns.map(|(turn, n)| format!("{} {turn}\n", label(n)))));
        assert_eq!(scores(&game), [("player1", 66), ("player2", 16)]);
        game
    };
    assert_noted(&labelled(|n| format!("Turn {n}:")), "\"Turn 1\" are taken as labels");
    assert_eq!(labelled(|n| format!("7:0{n} pm")).notes(), [""; 0]);
    assert_eq!(labelled(|n| format!("19:0{n}")).notes(), [""; 0]);
}

#[test]
fn a_third_player_is_noted_unless_declared() {
    let turns = "ann 8D WINDY\nbob 7C GALE\nanne E3 JAVELIN";
    assert_noted(&game(turns), "3 players, ann, bob and anne");
    assert_eq!(game(&format!("#player3 anne\n{turns}")).notes(), [""; 0]);
}

#[test]
fn a_name_and_points_may_be_spelled_in_several_ways() {
    let game = game("Zoë Li 8D WINDY 3.0E+01\nbob 7C GALE 15.0\nzoe\u{308}_li E3 JAVELIN");
    assert_eq!(scores(&game), [("Zoë Li", 30 + 34), ("bob", 15)]);
}

#[test]
fn a_sheet_is_read_by_its_header() {
    for sheet in [
        "Player,Rack,Square,Word,Points\nann,dinnvwy,8D,WINDY,32\nbob,adeegil,7C,GALE,16",
        "Word;Square;Score;Rack;Name\n;;-;;\nWINDY;8D;32,0;DINNVWY;ann\nGALE;7C;16.0;ADEEGIL;bob",
        "Club night,,,\n\nNotes,Move,Rack,Player name\n\"so,\ngood\",8D WINDY,DINNVWY,ann\n\
         not 9A QI,7C GALE,ADEEGIL,bob",
        "| # | Word | At | Rack | Player |\n|-|-|-|-|-|\n| 1 | WINDY | 8D | DINNVWY | ann |\n\
         | 2 | GALE | 7C | ADEEGIL | bob |",
        "Word Square Rack Player\nWINDY 8D DINNVWY ann\nbob: ADEEGIL 7C GALE 16",
        "Move,Player,Rack,Square,Word\n1,ann,DINNVWY,8D,WINDY\nMove,Player,Rack,Square,Word\n\
         2,bob,ADEEGIL,7C,GALE",
    ] {
        let game = game(sheet);
        assert_eq!(scores(&game), [("ann", 32), ("bob", 16)], "{sheet}");
        assert_eq!((racks(&game), game.notes()), (vec!["DINNVWY", "ADEEGIL"], vec![]), "{sheet}");
    }
    let two_to_a_row = "Move,Score,Move,Score\n8D WINDY,32,7C GALE,16";
    assert!(Game::read(two_to_a_row.as_bytes(), None).is_err());
}

#[test]
fn what_is_not_read_as_it_stands_gets_a_note() {
    for (text, note) in [
        ("Who,Square,Word\nann,8D,WINDY", "line 1: the column \"Who\" is not read"),
        ("Player,Move\nann,8D,WINDY", "line 2: the row does not fit the headings"),
        ("8D WINDY 32.5", "\"32.5\" is read as neither"),
        ("8D WINDY 32 32 7", "\"7\" is read as neither"),
        ("8D WINDY 30", "scores 32, and the file says 30; 30 stands"),
        ("8D WINDY 32 40", "adds up to 32, and the file says 40"),
        ("hel?oxy 8d hello", "does not show where a blank is"),
    ] {
        assert_noted(&game(text), note);
    }
    assert_eq!(game("8D WINDY 30").players()[0].score, 30);
}

#[test]
fn a_rack_pragma_is_never_a_joined_move() {
    let record = ">ann: AELPTUV 8F PLATE +14 14\n>bob: ADIORTX J6 AX. +12 12\n#rack1 EINRSUV";
    assert_eq!(game(record).rack(), Some("EINRSUV"));
    assert!(Game::read(format!("{record}K3 VERSIN").as_bytes(), None).is_err());
}

#[test]
fn a_nickname_may_look_like_points() {
    for name in ["+1", "-10", "a"] {
        assert_eq!(scores(&game(&format!(">{name}: AEIIMNO 8D AMINO -10 -10")))[0], (name, -10));
    }
}

#[test]
fn a_review_does_not_copy_a_huge_name_into_each_turn() {
    let name = "n".repeat(100_000);
    let text = format!("{name}a: 8D WINDY\n{name}b: pass\npass");
    let turns = english().review(text.as_bytes()).unwrap();
    assert!(turns.iter().all(|turn| turn.player.len() < 200));
    assert!(turns[0].player != turns[1].player && turns[0].player == turns[2].player);
}

/// Each of these was opened by an earlier release, which drew these rows.
#[test]
fn stored_games_keep_their_tiles() {
    for text in [
        ">a: 8D WINDY +32 32\n>b: - +0 0\n>c: - +0 0\n>d: - +0 0\n>e: 7C GALE +16 16",
        "#player1 a\n#player2 b\n#player3 c\n#player4 d\n#player5 e\n>a: 8D WINDY\n>e: 7C GALE",
        "ann 8D WINDY\nbob pass\ncy pass\ndee pass\neve 7C GALE",
        "Player,Move,Score\nann,8D,WINDY,32\nbob: ADEEGIL 7C GALE 16",
        "Turn,Square,--\n1,8D,WINDY\n2,7C,GALE",
        "Turn,Square,Word,Points\n8D,WINDY,+32\n7C,GALE,+16",
        "Turn Score\n1 8D WINDY 32\n2 7C GALE 16",
        "Name,Location,Word\nann,8D,WINDY\nbob,7C,GALE",
        "Player,Square,Word,Points\nann,8D,WINDY,\"32\nbob,7C,GALE,16\"",
        "Rack,Square,Word\nDINNVWYZ,8D,WINDY\n??????,7C,GALE",
    ] {
        let game = game(text);
        assert_eq!(drawn(game.board())[6..8], ["..GALE.........", "...WINDY......."], "{text}");
        assert!(game.players().len() <= 4);
    }
}
