//! The loop of the prompt: each reply is answered, or changes the game and is saved.

mod challenge;
mod ranking;
mod typed;
mod undo;

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::{
    Slip,
    console::{GameConsole, Quit},
    file::{ChangedMeanwhile, SavedGame},
    offer::Offer,
    reply::{GameReply, HELP},
    screen, slip,
};
use crate::{
    cli::{Status, output},
    scrabble::{Action, BoardError, Game, Leaves, Lexicon},
    text::{count, excerpt, style::dim},
};

pub struct GameSession<'a> {
    /// Always the game that is in the file.
    game: Game,
    file: SavedGame,
    lexicon: &'a Lexicon,
    leaves: Option<Leaves>,
    /// That of looking ahead. At 0, moves are ranked by equity.
    effort: f64,
    console: GameConsole,
    /// The moves that were last listed for this turn.
    offer: Option<Offer>,
    has_shown_key: bool,
    /// The rack that was typed for a turn since the start, by the number of turns before that one.
    typed_racks: HashMap<usize, String>,
}

impl<'a> GameSession<'a> {
    pub fn new(
        game: Game,
        file: SavedGame,
        lexicon: &'a Lexicon,
        effort: f64,
        console: GameConsole,
    ) -> Self {
        let leaves = Leaves::built_in(game.tiles()).ok();
        Self {
            game,
            file,
            lexicon,
            leaves,
            effort,
            console,
            offer: None,
            has_shown_key: false,
            typed_racks: HashMap::new(),
        }
    }

    pub fn run(mut self) -> Result<Status> {
        self.show_position()?;
        if self.console.is_terminal() && !self.game.is_over() {
            self.console.show(&(dim("Type a rack, a move such as 8d windy, or help.") + "\n"))?;
        }
        for line in 1_u64.. {
            let Err(error) = self.take_reply() else { continue };
            if let Some(&Quit(status)) = error.downcast_ref() {
                return Ok(status);
            } else if error.is::<ChangedMeanwhile>() {
                self.take_up_changes()?;
                self.console.complain("that was not done; type it again if it still holds")?;
            } else if error.is::<Slip>() {
                self.console.complain(error)?;
            } else {
                return Err(error);
            }
            // A person sees the slip, but the later turns of a pipe would go to the wrong players.
            if !self.console.is_terminal() {
                self.console
                    .complain(format_args!("stopped at line {line}; those before it are saved"))?;
                break;
            }
        }
        Ok(Status::Failure)
    }

    fn take_reply(&mut self) -> Result<()> {
        let line = self.console.read(&self.prompt())?;
        match GameReply::read(&line, &self.game)? {
            GameReply::Quit => bail!(Quit(Status::Success)),
            GameReply::Help => self.console.show(HELP),
            GameReply::Empty if !self.enter_plays() => Ok(()),
            GameReply::Rack(rack) => {
                self.take_up_changes()?;
                self.check_not_over()?;
                self.list_moves(rack)?;
                self.typed_racks.insert(self.game.turns().len(), self.rack().to_owned());
                Ok(())
            }
            // Every other reply changes the game, and was meant for the position that was shown.
            _ if self.take_up_changes()? => bail!(ChangedMeanwhile),
            GameReply::Empty => self.play_number("1"),
            GameReply::Number(digits) => self.play_number(digits),
            GameReply::Turn(text, turn) => self.take_typed(text, &turn),
            GameReply::Challenge => self.challenge(),
            GameReply::Undo => self.undo(),
        }
    }

    fn check_not_over(&self) -> Result<()> {
        ensure!(!self.game.is_over(), slip("the game is over; undo takes back its last turn"));
        Ok(())
    }

    fn prompt(&self) -> String {
        let name = screen::name(&self.game, self.game.to_move());
        if self.game.is_over() {
            "quit, or undo> ".to_owned()
        } else if self.enter_plays() {
            format!("{name} (Enter plays 1)> ")
        } else {
            format!("{name}> ")
        }
    }

    /// Whether Enter alone plays the first move of the list. It does not for a short rack, which may
    /// be a mistyped command, or a word typed without its square.
    fn enter_plays(&self) -> bool {
        self.console.is_terminal() && self.is_whole(self.rack())
    }

    /// Whether `rack` has as many tiles as the player to move holds.
    fn is_whole(&self, rack: &str) -> bool {
        self.lexicon.turn(rack).is_ok_and(|turn| turn.tile_count() == self.game.tiles_held())
    }

    /// Shows the game as it now stands, with the moves of any rack that its file gives.
    fn show_position(&mut self) -> Result<()> {
        self.offer = None;
        let rack = self.game.rack().map(str::to_owned);
        self.draw(rack.as_deref().unwrap_or_default())?;
        rack.map_or(Ok(()), |rack| self.list_known_rack(&rack))
    }

    fn draw(&mut self, rack: &str) -> Result<()> {
        let columns = self.console.is_terminal().then(output::columns);
        let has_key = !std::mem::replace(&mut self.has_shown_key, true);
        self.console.show(&screen::position(&self.game, rack, columns, has_key))
    }

    /// Shows the unseen tiles without a `rack` that the file does not give. A terminal has them
    /// beside the board, so that the board and the moves still fit its screen.
    fn track(&mut self, rack: &str) -> Result<()> {
        if self.game.unseen(rack) == self.game.unseen(self.game.rack().unwrap_or_default()) {
            Ok(())
        } else if self.console.is_terminal() {
            self.draw(rack)
        } else {
            self.console.show(&screen::unseen(&self.game, rack))
        }
    }

    /// Lists the moves of a rack that was not typed, if it is a whole one.
    fn list_known_rack(&mut self, rack: &str) -> Result<()> {
        let may_be_held = !self.game.is_over() && self.game.check_rack(rack).is_ok();
        if may_be_held && self.is_whole(rack) {
            let name = screen::name(&self.game, self.game.to_move());
            self.console.show(&format!("{name} holds {rack}.\n"))?;
            self.list_moves(rack)?;
        }
        Ok(())
    }

    fn list_moves(&mut self, typed: &str) -> Result<()> {
        // After a mistyped rack, a number must not play a move of the rack before it.
        self.offer = None;
        let refusal = |cause| slip(format!("{} is not the rack: {cause}", excerpt(typed)));
        let rack = self.game.check_rack(typed).map_err(refusal)?;
        let turn = self.lexicon.turn(&rack)?.on(self.game.board())?;
        let Some(offer) = self.rank(&turn)? else {
            return self.console.note("the search was stopped; the rack starts it again");
        };
        self.track(&rack)?;
        self.console.show(&offer.text())?;
        self.offer = Some(offer);

        let (tiles, held) = (turn.tile_count(), self.game.tiles_held());
        if tiles < held {
            let (tiles, name) =
                (count(tiles, "tile"), screen::name(&self.game, self.game.to_move()));
            self.console.note(format_args!(
                "{rack} is taken as a rack of {tiles}, but {name} holds {held}; help lists the commands"
            ))?;
        }
        Ok(())
    }

    fn play_number(&mut self, digits: &str) -> Result<()> {
        let no_list = || slip("no moves are listed for this turn; type the rack first");
        let action = self.offer.as_ref().ok_or_else(no_list)?.pick(digits)?;
        self.take_turn(|game, rack| match &action {
            Action::Move(played) => game.play(played, rack),
            Action::Exchange(tiles) => game.exchange(tiles, rack),
            Action::Pass => game.pass(rack),
        })
    }

    /// The rack whose moves are listed, or else the empty text.
    fn rack(&self) -> &str {
        self.offer.as_ref().map_or("", |offer| &offer.rack)
    }

    /// Changes the game and saves it. `change` is given the rack whose moves are listed.
    fn take_turn(
        &mut self,
        change: impl FnOnce(&mut Game, &str) -> Result<(), BoardError>,
    ) -> Result<()> {
        let mut next = self.game.clone();
        change(&mut next, self.rack()).map_err(slip)?;
        self.adopt(next)
    }

    /// Saves `game` and then shows it, so that a turn on the screen is always in the file.
    fn adopt(&mut self, game: Game) -> Result<()> {
        self.file.save(game.bytes())?;
        // A challenge or points leave the same player to move, with the same tiles.
        let is_same_turn = game.turns().len() == self.game.turns().len();
        let rack = self.offer.take().filter(|_| is_same_turn).map(|offer| offer.rack);
        self.game = game;
        self.show_position()?;
        rack.filter(|_| self.offer.is_none()).map_or(Ok(()), |rack| self.list_known_rack(&rack))
    }

    /// Goes on from the file as it is now. Returns whether another program had changed it.
    fn take_up_changes(&mut self) -> Result<bool> {
        if !self.file.reload()? {
            return Ok(false);
        }
        let changed = format!("another program has changed {}", self.file.name);
        self.game = Game::read(self.file.bytes(), Some(self.game.tiles().clone()))
            .with_context(|| format!("{changed}, and it cannot be used"))?;
        self.show_position()?;
        self.console.note(format_args!("{changed}, and this is the game now"))?;
        Ok(true)
    }
}
