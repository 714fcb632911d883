//! A game: a starting position and then turns, together with the file that tells of them.
//!
//! `file` reads the lines, and `replay` plays through them to give each `turn`. A change is tried
//! by `check`, written into the file by `record`, and then replayed like any other line. `review`
//! sets each turn beside the best one, and `looking_ahead` beside the one most likely to win.
//! `board_file` and `typed_move` read a file and a move for a board alone, with no game.

mod board_file;
mod check;
mod file;
mod looking_ahead;
mod record;
mod replay;
mod review;
mod setup;
mod turn;
mod typed_move;
#[cfg(feature = "cli")]
mod typed_turn;

use std::io::Read;

#[cfg(feature = "cli")]
pub(crate) use file::is_points;
pub use review::ReviewedTurn;
pub use turn::GameTurn;
#[cfg(feature = "cli")]
pub(crate) use typed_turn::{TypedDeed, TypedTurn};

use super::{
    Move, TileSet,
    board::{Board, BoardError},
    rules::packed_rack::FULL_RACK,
};
use file::{FileBytes, GameText};
use replay::Replay;

/// A game on a whole board: a starting position, which may be empty, and then turns.
///
/// It holds the [`bytes`](Self::bytes) of its file, and each change to it is a change to those.
/// So what is saved is always the game that is shown. A change that fails changes nothing.
///
/// Where a method takes a rack, an empty one means that it is not known.
///
/// ```
/// use bestplay::scrabble::{Game, TileSet};
///
/// let mut game = Game::new(TileSet::english(), ["ann", "bob"])?;
/// game.play(&game.check("8d windy", "dinnvwy")?, "dinnvwy")?;
/// assert!(game.bytes().ends_with(b">ann: DINNVWY 8D WINDY +32 32\n"));
///
/// let again = Game::read(game.bytes(), None)?;
/// assert_eq!((again.players()[0].score, again.to_move()), (32, 1));
/// assert_eq!(again.tiles_in_bag(), Some(81));
/// # Ok::<(), bestplay::scrabble::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    source: FileBytes,
    is_record: bool,
    word_list: Option<String>,
    board: Board,
    players: Vec<Player>,
    replay: Replay,
}

/// One of the players of a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The nickname in the file, or else `player1` and so on.
    pub name: String,
    /// Once the game is over, this counts the tiles that were left, by the set's
    /// [rules](super::PlayRules). If nobody went out and the file does not count them, they count
    /// only if every rack is known.
    pub score: i64,
    /// The tiles held now, if the file gives them or they all follow from the game.
    pub rack: Option<String>,
}

impl Game {
    /// Reads moves such as `8D WINDY`, one to a line; a record in GCG; a grid of fifteen rows; or
    /// a position in CGP. Moves may follow any of those. No word is checked against a list.
    ///
    /// With no `tiles`, it has those that the file declares, or else those of a word list that it
    /// names, such as French ones for `FRA20`. It has English ones if there are no such tiles, or
    /// if only English ones can make its moves.
    ///
    /// # Errors
    /// If the input is not text or is over 1 MiB, if a line is wrong or a move cannot lie where it
    /// says, or if the file declares other tiles, another board or other rules than these.
    pub fn read(reader: impl Read, tiles: Option<TileSet>) -> Result<Self, BoardError> {
        Self::with_implied_tiles(FileBytes::read(reader)?, tiles, false)
    }

    /// Like [`read`](Self::read), but every letter in lower case is a blank, now and in the moves
    /// that are [checked](Self::check).
    ///
    /// # Errors
    /// As for `read`.
    pub fn read_with_blanks(reader: impl Read, tiles: Option<TileSet>) -> Result<Self, BoardError> {
        Self::with_implied_tiles(FileBytes::read(reader)?, tiles, true)
    }

    fn of(source: FileBytes, tiles: Option<TileSet>, has_blanks: bool) -> Result<Self, BoardError> {
        let file = GameText::new(&source, tiles)?;
        let replay = Replay::of(&file, has_blanks)?;
        let GameText { tiles, word_list, is_record, .. } = file;
        let board = if has_blanks { Board::with_blanks(tiles) } else { Board::new(tiles) };
        let players = replay.players();
        let board = board.with_players(players.len()).with_grid(*replay.grid);
        Ok(Self { source, is_record, word_list, board, players, replay })
    }

    /// The file as it was read, with each turn that has been added or undone since. It keeps its
    /// form, its notes, its encoding and its line ends.
    pub fn bytes(&self) -> &[u8] {
        &self.source.0
    }

    /// What a user should know about how the file was read, such as that it has a third player, or
    /// typed points that differ from ours. Each note is a sentence that is safe to print.
    pub fn notes(&self) -> Vec<String> {
        self.replay.notes.sentences()
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The set that it is played with.
    pub fn tiles(&self) -> &TileSet {
        self.board.tiles()
    }

    /// The name that the file gives to the game's word list, such as `CSW21`.
    pub fn word_list(&self) -> Option<&str> {
        self.word_list.as_deref()
    }

    /// Two to four, in the order of play.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whose turn it is, as an index into [`players`](Self::players).
    pub const fn to_move(&self) -> usize {
        self.replay.to_move
    }

    /// The [rack](Player::rack) of the player to move.
    pub fn rack(&self) -> Option<&str> {
        self.players[self.to_move()].rack.as_deref()
    }

    /// Each move, pass and exchange since the starting position.
    pub fn turns(&self) -> &[GameTurn] {
        &self.replay.turns
    }

    /// The last move that stands, and the board as it was before that.
    pub fn last_move(&self) -> Option<(Board, &Move)> {
        let turn = self.last_standing()?;
        Some((self.board_before(turn), turn.played.as_ref()?))
    }

    pub(crate) fn last_standing(&self) -> Option<&GameTurn> {
        self.turns().iter().rfind(|turn| turn.standing_move().is_some())
    }

    fn board_before(&self, turn: &GameTurn) -> Board {
        Board::new(self.tiles().clone()).with_players(self.players.len()).with_grid(*turn.before)
    }

    /// How many of each tile are neither on the board nor on `rack`, as [`TileSet::bag`] lists
    /// them. `None` if the set has no bag.
    pub fn unseen(&self, rack: &str) -> Option<Vec<(&str, usize)>> {
        let rack =
            self.tiles().alphabet.rack(rack).map(|rack| rack.tiles().to_vec()).unwrap_or_default();
        Some(self.tiles().count_each(&self.replay.bag().unseen_by(&rack)?))
    }

    /// `None` if the set has no bag.
    pub fn tiles_in_bag(&self) -> Option<usize> {
        self.replay.bag().count()
    }

    /// How many tiles the player to move holds: seven, until the bag runs out.
    pub fn tiles_held(&self) -> usize {
        if self.tiles_in_bag().is_some() {
            self.replay.seats[self.to_move()].held
        } else {
            FULL_RACK
        }
    }

    /// Whether a player has gone out, idle turns have [ended](super::PlayRules::ends_game) the
    /// game, or the record has counted the tiles that were left.
    pub fn is_over(&self) -> bool {
        self.replay.is_over()
    }
}
