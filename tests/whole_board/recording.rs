//! Keeping a game: its turns, its file and its bag.

use bestplay::scrabble::{Game, Lexicon, TileSet};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::{
    MOVES, RECORD, drawn, english,
    reading::{CGP, LABELLED},
};

fn new_game() -> Game {
    Game::new(TileSet::english(), ["ann", "Bob Lee"]).unwrap()
}

#[track_caller]
pub fn read(bytes: impl AsRef<[u8]>) -> Game {
    Game::read(bytes.as_ref(), None).unwrap()
}

#[track_caller]
pub fn play(game: &mut Game, typed: &str, rack: &str) {
    game.play(&game.check(typed, rack).unwrap(), rack).unwrap();
}

fn text(game: &Game) -> &str {
    str::from_utf8(game.bytes()).unwrap()
}

pub fn scores(game: &Game) -> Vec<i64> {
    game.players().iter().map(|player| player.score).collect()
}

#[test]
fn a_new_game_is_a_record_with_a_rack_in_every_event() {
    let mut game = new_game();
    play(&mut game, "8d windy", "dinnvwy");
    play(&mut game, "E7 zIT", "");
    game.challenge_off().unwrap();
    game.exchange("nv", "").unwrap();
    game.exchange("3", "").unwrap();
    game.pass("").unwrap();
    game.exchange("2", "adeegil").unwrap();
    assert_eq!(
        text(&game),
        "#character-encoding UTF-8\n#player1 ann ann\n#player2 Bob_Lee Bob Lee\n\
         >ann: DINNVWY 8D WINDY +32 32\n\
         >Bob_Lee: ?T E7 z.T +2 2\n\
         >Bob_Lee: ?T -- -2 0\n\
         >ann: NV -NV +0 32\n\
         >Bob_Lee: AAA -3 +0 0\n#note The rack is not known. Those tiles only stand in for it.\n\
         >ann: A - +0 32\n#note The rack is not known. Those tiles only stand in for it.\n\
         >Bob_Lee: ADEEGIL -2 +0 0\n"
    );
    let racks = Vec::from_iter(game.turns().iter().map(|turn| &turn.rack[..]));
    assert_eq!(racks, ["DINNVWY", "?T", "NV", "", "", "ADEEGIL"]);
    for name in TileSet::names() {
        let game = Game::new(TileSet::named(name).unwrap(), ["a", "b"]).unwrap();
        assert!(read(game.bytes()).tiles() == game.tiles(), "{name}");
    }
    assert!(Game::new(TileSet::english(), ["a b", "A_b"]).is_err());
    assert!(Game::new(TileSet::english(), ["a\n>b", "c"]).is_err());
}

#[test]
fn a_file_keeps_its_form_its_notes_its_encoding_and_its_line_ends() {
    let noted = format!("{RECORD}#rack1 AH\n#note Très\nbien\n").replace("one", "Zoë");
    let (position, named) = (format!("{CGP}\n"), MOVES.replace("8D", "ann 8D"));
    let event = ">Zoë: AH 10I AH +35 144\n";
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let typed = "10I AH 35\n";
    for (file, added) in [
        (&*noted, event),
        (MOVES, typed),
        (LABELLED, typed),
        (&position, typed),
        (&named, "ann: 10I AH 35\n"),
    ] {
        for encode in encodings {
            let mut game = read(encode(file));
            play(&mut game, "10i ah", "");
            assert_eq!(game.bytes(), encode(&format!("{file}{added}")), "{file}");
            game.undo().unwrap().unwrap();
            assert_eq!(game.bytes(), encode(file));
        }
    }
    let mut game = read("8D WINDY");
    play(&mut game, "7c gale", "?deegil");
    game.pass("").unwrap();
    assert_eq!(text(&game), "8D WINDY\nplayer2: ?DEEGIL 7C GaLE 14\npass\n");
}

#[test]
fn undo_takes_back_a_challenge_or_a_turn_with_its_points_but_no_note() {
    let (first, note) = ("#player1 ann\n>ann: 8D WINDY +32 32\n", "#note Bold,\nbut fair\n");
    let second = ">bob: 7D GALE +20 20\n";
    let mut game =
        read(format!("{first}>ann: (challenge) +5 37\n{second}{note}>bob: -- -20 0\n#rack1 A\n"));
    assert!(game.undo().unwrap().unwrap().is_challenged_off);
    assert!(text(&game).ends_with(note) && scores(&game) == [37, 20]);
    assert_eq!(game.undo().unwrap().unwrap().rack, "GALE");
    game.undo().unwrap();
    assert_eq!(text(&game), format!("#player1 ann\n{note}#player2 bob bob\n"));
    assert!(game.undo().unwrap().is_none());
}

#[test]
fn a_record_is_still_one_when_its_only_event_is_undone() {
    let mut game = read(">ann: 8D WINDY +32 32\n#note Bold,\nbut fair\n");
    game.undo().unwrap();
    play(&mut game, "8h at", "");
    assert_eq!(text(&game), "#note Bold,\nbut fair\n#player1 ann ann\n>ann: AT 8H AT +4 4\n");
}

#[test]
fn a_change_that_would_not_read_back_is_refused() {
    let file = ">ann: 8D WINDY +32 32\r\u{feff}\n>bob: - +0 0\n>ann: - +0 32\n>bob: 7C GALE\n";
    let mut game = read(file);
    assert!(game.undo().is_err() || game.last_move().unwrap().1.word() == "WINDY");
    assert!(text(&game).starts_with(&file[..file.len() - ">bob: 7C GALE\n".len()]));
}

#[test]
fn a_move_of_only_blanks_reads_back() {
    for mut game in [new_game(), read("")] {
        let best = english().turn("??").unwrap().on(game.board()).unwrap().best().unwrap();
        game.play(&best, "").unwrap();
        assert_eq!(read(game.bytes()).last_move().unwrap().1.points(), 0);
    }
}

#[test]
fn what_a_player_cannot_do_is_explained_and_changes_nothing() {
    let mut game = read("8G ZAX\n");
    let fault = |typed, rack| game.check(typed, rack).unwrap_err().to_string();
    assert_eq!(fault("H8 AT", "e"), "the rack E has no T");
    assert_eq!(fault("H8 ATT", "t"), "the rack T has no other T");
    assert_eq!(fault("H8 AT", "abcdefgh"), "that is 8 tiles, and player2 holds 7");
    assert!(fault("H7 ZA", "").starts_with("the game has no Z left"));
    assert!(fault("pass", "").contains("is not a square and a word"));
    for (tiles, rack) in [("q", "abc"), ("4", "abc"), ("0", ""), ("", ""), ("x", "")] {
        assert!(game.exchange(tiles, rack).is_err(), "{tiles}");
    }
    assert!(read(CGP).challenge_off().is_err());
    assert_eq!(text(&game), "8G ZAX\n");
}

#[test]
fn a_move_that_is_challenged_off_draws_no_tiles() {
    let mut game = read("8D WINDY\nbob: ADEEGIL 7D GALE\n");
    assert_eq!((game.tiles_in_bag(), game.players()[1].rack.as_deref()), (Some(77), None));
    game.challenge_off().unwrap();
    assert_eq!(
        (game.tiles_in_bag(), game.players()[1].rack.as_deref()),
        (Some(81), Some("ADEEGIL"))
    );
    assert_eq!((game.to_move(), scores(&game)), (0, vec![32, 0]));
    let unseen = game.unseen("ww?").unwrap();
    assert!([("D", 3), ("G", 3), ("W", 0), ("?", 1)].iter().all(|tile| unseen.contains(tile)));
}

/// Deals from a shuffled bag, plays the top score, and tries a challenge of every move.
#[test]
fn whole_games_follow_their_bags_to_the_final_score() {
    for (seed, name, is_record) in [(1, "english", true), (2, "wwf", true), (3, "english", false)] {
        let tiles = TileSet::named(name).unwrap();
        let lexicon = Lexicon::built_in(tiles.clone()).unwrap();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let all = String::from_iter(tiles.bag().unwrap().iter().map(|(tile, n)| tile.repeat(*n)));
        let mut bag = Vec::from_iter(all.chars());
        bag.sort_by_cached_key(|_| random.next_u32());
        let mut racks = [(); 2].map(|()| String::from_iter(bag.drain(..7)));
        let mut game =
            if is_record { Game::new(tiles.clone(), ["a", "b"]).unwrap() } else { read("") };
        let (mut points, mut files) = ([0; 2], vec![]);
        for player in (0..2).cycle() {
            let rack = racks[player].clone();
            assert_eq!((game.to_move(), game.tiles_held()), (player, rack.len()));
            assert_eq!((game.tiles_in_bag(), game.is_over()), (Some(bag.len()), false));
            let needed = if name == "wwf" { 1 } else { 7 };
            assert_eq!(game.clone().exchange("1", &rack).is_ok(), bag.len() >= needed);
            files.push(game.bytes().to_vec());
            let turn = lexicon.turn(&rack).unwrap().on(game.board()).unwrap();
            let Some(best) = turn.best() else {
                game.pass(&rack).unwrap();
                continue;
            };
            let before = game.clone();
            game.play(&best, &rack).unwrap();
            let mut challenged = game.clone();
            challenged.challenge_off().unwrap();
            assert_eq!(drawn(challenged.board()), drawn(before.board()));
            assert_eq!((scores(&challenged), challenged.is_over()), (scores(&before), false));

            points[player] += i64::from(best.points());
            racks[player] = turn.tiles_left(&best);
            racks[player].extend(bag.drain(..best.rack_tiles().len().min(bag.len())));
            if racks[player].is_empty() {
                let left = tiles.points(&racks[1 - player].replace('?', "")).unwrap_or(0);
                let (gain, loss) = if name == "wwf" { (left, left) } else { (2 * left, 0) };
                points[player] += i64::from(gain);
                points[1 - player] -= i64::from(loss);
                break;
            }
        }
        assert_eq!((game.is_over(), scores(&game)), (true, points.to_vec()));
        assert_eq!(text(&game).lines().last().unwrap().contains('('), is_record);
        let turns = lexicon.review_game(&game).unwrap();
        assert!(turns.iter().all(|turn| !turn.is_rack_partial && turn.wrong_total.is_none()));
        while let Some(file) = files.pop() {
            game.undo().unwrap();
            assert_eq!(game.bytes(), file);
        }
    }
}

#[test]
fn the_points_of_an_event_or_a_typed_move_stand() {
    assert_eq!(scores(&read(">ann: 8D WINDY +30 30\nbob 7C GALE 99")), [30, 99]);
}

#[test]
fn a_set_with_no_bag_has_no_count_of_tiles_and_allows_any_exchange() {
    let mut game = Game::new("A 1\nT 1".parse().unwrap(), ["a", "b"]).unwrap();
    play(&mut game, "8h at", "");
    game.exchange("3", "").unwrap();
    assert_eq!((game.tiles_in_bag(), game.unseen(""), game.tiles_held()), (None, None, 7));
}
