//! What is shown after each turn: the board, the scores, whose turn it is and the unseen tiles.

use crate::{
    cli::{
        output::width,
        scrabble::printing::{drawing, listing::action_in_words, wrapping::wrap},
    },
    scrabble::{Action, Game, GameTurn},
    text::{count, excerpt, list, style::bold},
};

/// The spaces between the board and any text beside it.
const GAP: usize = 2;

/// Text is put beside the board only if it can have this many columns.
const NARROWEST: usize = 28;

/// With room in `columns`, the text goes beside the board. A screen of 24 rows then holds the whole
/// board and a list of moves. `rack` is that of the player to move, or else empty.
pub fn position(game: &Game, rack: &str, columns: Option<usize>, has_key: bool) -> String {
    let last_move = game.last_move();
    let board = match &last_move {
        Some((before, played)) => drawing::coloured_rows(before, Some(played)),
        None => drawing::coloured_rows(game.board(), None),
    };
    let last_turn = game.turns().last().map(|turn| format!("{}.\n", turn_in_words(game, turn)));
    let state =
        if game.is_over() { final_score(game) } else { standing(game) + &unseen(game, rack) };
    let text = last_turn.unwrap_or_default() + &state;
    // The key is shown only once, so it also explains the marks that later boards will have.
    let key = if has_key { drawing::key(true) + "\n" } else { String::new() };
    let indent = board.lines().map(width).max().unwrap_or(0) + GAP;
    match columns.map(|columns| columns.saturating_sub(indent + 1)) {
        Some(room @ NARROWEST..) => side_by_side(&board, indent, &wrap(&(text + &key), room)),
        _ => format!("{board}{key}{text}"),
    }
}

fn side_by_side(left: &str, indent: usize, right: &[String]) -> String {
    let left = Vec::from_iter(left.lines());
    let line = |row: usize| {
        let start = left.get(row).copied().unwrap_or_default();
        let end = right.get(row).map_or("", String::as_str);
        format!("{start}{:gap$}{end}\n", "", gap = indent - width(start))
    };
    (0..left.len().max(right.len())).map(line).collect()
}

pub fn name(game: &Game, player: usize) -> String {
    excerpt(&game.players()[player].name)
}

pub fn turn_in_words(game: &Game, turn: &GameTurn) -> String {
    let name = name(game, turn.player);
    match &turn.action {
        Action::Move(_) if turn.is_challenged_off => {
            format!("{name} had {} challenged off", action_in_words(&turn.action))
        }
        Action::Move(_) => {
            format!("{name} played {} for {}", action_in_words(&turn.action), turn.scored())
        }
        Action::Exchange(_) => format!("{name} exchanged tiles"),
        Action::Pass => format!("{name} passed"),
    }
}

fn scores(game: &Game) -> String {
    let scores = game.players().iter().map(|one| format!("{} {}", excerpt(&one.name), one.score));
    Vec::from_iter(scores).join(", ")
}

fn standing(game: &Game) -> String {
    format!("Score: {}. {} to play.\n", scores(game), bold(name(game, game.to_move())))
}

fn final_score(game: &Game) -> String {
    let top = game.players().iter().map(|player| player.score).max();
    let leaders = game.players().iter().filter(|player| Some(player.score) == top);
    let result = match &Vec::from_iter(leaders.map(|player| excerpt(&player.name)))[..] {
        _ if game.is_partly_counted() => {
            "A rack that is not known is still to be counted.".to_owned()
        }
        [winner] => format!("{winner} wins."),
        several => format!("{} draw.", list(several)),
    };
    format!("The game is over. Final score: {}. {}\n", scores(game), bold(result))
}

/// The tiles that the player to move cannot see, when holding `rack`. It is empty if the tile set
/// does not give its bag.
pub fn unseen(game: &Game, rack: &str) -> String {
    let Some((tiles, in_bag)) = game.unseen(rack).zip(game.tiles_in_bag()) else {
        return String::new();
    };
    let total = copies_of(&tiles, |_| true);
    let shown = tiles.iter().filter_map(|&(tile, copies)| match copies {
        0 => None,
        1 => Some(tile.to_owned()),
        _ => Some(format!("{tile}{copies}")),
    });
    let (shown, balance) = (Vec::from_iter(shown).join(" "), balance(game, &tiles));
    let off_board = copies_of(&game.unseen("").unwrap_or_default(), |_| true);
    let is_rack_whole = off_board - total == game.tiles_held();
    if in_bag > 0 || !is_rack_whole {
        let total = count(total, "tile");
        return format!("{total} not yet seen, with {in_bag} in the bag: {shown}{balance}\n");
    }
    let others = (0..game.players().len()).filter(|&player| player != game.to_move());
    let others = Vec::from_iter(others.map(|player| name(game, player)));
    let verb = if others.len() == 1 { "holds" } else { "hold" };
    format!("The bag is empty, so {} {verb}: {shown}{balance}\n", list(&others))
}

/// A further sentence that counts the `unseen` vowels and consonants, if we know the set's vowels.
fn balance(game: &Game, unseen: &[(&str, usize)]) -> String {
    let of_set = game.tiles().vowels();
    if of_set.is_empty() {
        return String::new();
    }
    let vowels = copies_of(unseen, |tile| of_set.contains(&tile));
    let consonants = copies_of(unseen, |tile| tile != "?") - vowels;
    format!(". Vowels {vowels}, consonants {consonants}.")
}

fn copies_of(tiles: &[(&str, usize)], is_counted: impl Fn(&str) -> bool) -> usize {
    tiles.iter().filter(|(tile, _)| is_counted(tile)).map(|(_, copies)| copies).sum()
}
