//! Each part of a typed turn is used: the name, the rack and the points.

use bestplay::scrabble::Game;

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
