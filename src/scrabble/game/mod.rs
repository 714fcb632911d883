//! A game: a starting position and then turns, together with the file that tells of them.

mod check;
mod ending;
mod file;
mod record;
mod replay;
mod review;
mod seats;
mod typed_move;

use std::{io::Read, sync::Arc};

pub use review::ReviewedTurn;

use super::{
    Move, TileSet,
    board::{Board, BoardError, grid::Grid},
    rules::{packed_rack::FULL_RACK, tile::without},
    tile_set::Alphabet,
};
use crate::text::excerpt;
use file::{GameFile, source::Source};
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
    source: Source,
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
    /// Once the game is over, this counts the tiles that were left. A player who goes out gains
    /// twice those of the others. After six scoreless turns, each loses their own, if all are known.
    pub score: i64,
    /// The tiles held now, if the file gives them or they all follow from the game.
    pub rack: Option<String>,
}

/// One turn of a [`Game`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameTurn {
    /// An index into [`Game::players`].
    pub player: usize,
    /// The tiles that the player is known to have held, from the file's rack and from the turn.
    pub rack: String,
    /// The move, with our points for it. There is none for a pass or an exchange.
    pub played: Option<Move>,
    /// Whether the player exchanged tiles.
    pub is_exchange: bool,
    /// Whether the move was taken back after a challenge.
    pub is_challenged_off: bool,
    pub(super) details: TurnDetails,
}

/// What a review and an undo need to know of a turn.
#[derive(Clone, Debug)]
pub(super) struct TurnDetails {
    pub line: usize,
    /// The line that challenges the move off.
    pub challenge_line: Option<usize>,
    pub before: Arc<Grid>,
    pub is_rack_partial: bool,
    pub recorded_points: Option<i32>,
    /// The tiles of an exchange as they are written: the tiles, their number, or neither.
    pub exchanged: String,
    /// The tiles of the turn that the file's rack lacks.
    pub lacking: String,
    /// A total of the file that does not add up, and the one that would.
    pub wrong_total: Option<(i64, i64)>,
    /// Why the turn cannot have been played, though the board after it is clear.
    pub fault: Option<String>,
}

impl Game {
    /// Reads moves such as `8D WINDY`, one to a line; a record in GCG; a grid of fifteen rows; or
    /// a position in CGP. Moves may follow any of those. No word is checked against a list.
    ///
    /// With no `tiles`, it has those that the file declares, or else English ones.
    ///
    /// # Errors
    /// If the input is not text or is over 1 MiB, if a line is wrong or a move cannot lie where it
    /// says, or if the file declares other tiles, another board or other rules than these.
    pub fn read(reader: impl Read, tiles: Option<TileSet>) -> Result<Self, BoardError> {
        Self::of(Source::read(reader)?, tiles, false)
    }

    /// Like [`read`](Self::read), but every letter in lower case is a blank, now and in the moves
    /// that are [checked](Self::check).
    ///
    /// # Errors
    /// As for `read`.
    pub fn read_with_blanks(reader: impl Read, tiles: Option<TileSet>) -> Result<Self, BoardError> {
        Self::of(Source::read(reader)?, tiles, true)
    }

    fn of(source: Source, tiles: Option<TileSet>, has_blanks: bool) -> Result<Self, BoardError> {
        let file = GameFile::new(&source, tiles)?;
        let replay = Replay::of(&file, has_blanks)?;
        let GameFile { tiles, word_list, is_record, .. } = file;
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

    /// Two or more, in the order of play.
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
        self.turns().iter().rfind(|turn| turn.played.is_some() && !turn.is_challenged_off)
    }

    pub(super) fn board_before(&self, turn: &GameTurn) -> Board {
        Board::new(self.tiles().clone())
            .with_players(self.players.len())
            .with_grid(*turn.details.before)
    }

    /// How many of each tile are neither on the board nor on `rack`, as [`TileSet::bag`] lists
    /// them. `None` if the set has no bag.
    pub fn unseen(&self, rack: &str) -> Option<Vec<(&str, usize)>> {
        let rack =
            self.tiles().alphabet.rack(rack).map(|rack| rack.tiles().to_vec()).unwrap_or_default();
        Some(self.tiles().count_each(&without(&self.replay.off_board()?, &rack)))
    }

    /// `None` if the set has no bag.
    pub fn tiles_in_bag(&self) -> Option<usize> {
        self.replay.has_bag().then_some(self.replay.in_bag)
    }

    /// How many tiles the player to move holds: seven, until the bag runs out.
    pub fn tiles_held(&self) -> usize {
        if self.replay.has_bag() { self.replay.seats[self.to_move()].held } else { FULL_RACK }
    }

    /// Whether a player has gone out, six turns in a row have scored nothing, or the record has
    /// counted the tiles that were left.
    pub fn is_over(&self) -> bool {
        self.replay.is_over()
    }
}

impl Board {
    /// Reads a whole board, in place of any that this was: the last position of a
    /// [`Game`](Game::read) with these tiles.
    ///
    /// # Errors
    /// As for a game, or if this board has lines or a run.
    pub fn read(self, reader: impl Read) -> Result<Self, BoardError> {
        self.grid()?; // A board of lines is refused before anything is read.
        let file = GameFile::new(&Source::read(reader)?, Some(self.tiles().clone()))?;
        let replay = Replay::of(&file, self.lower_case_is_blank())?;
        Ok(self.with_players(replay.seats.len()).with_grid(*replay.grid))
    }
}

/// The tiles of a rack in a file, where only `?` is a blank. It may be empty.
fn rack_tiles(written: &str, alphabet: &Alphabet) -> Result<Vec<u8>, String> {
    let fault =
        |why: &str| format!("the rack {} {why}; correct it, or leave it out", excerpt(written));
    if written.is_empty() {
        return Ok(Vec::new());
    } else if written.contains(['.', '_', '*']) {
        return Err(fault("has a mark that is no tile, and a blank is ?"));
    }
    let rack =
        alphabet.rack(written).map_err(|error| fault(&format!("cannot be read: {error}")))?;
    if rack.len() > FULL_RACK {
        return Err(fault("has over seven tiles"));
    }
    Ok(rack.tiles().to_vec())
}
