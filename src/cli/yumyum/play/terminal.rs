//! The game on a terminal: a countdown beside a line that can be edited.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::Result;
use crossterm::{
    cursor::MoveToColumn,
    terminal::{Clear, ClearType},
};
use tui_input::{Input, InputRequest};

use super::{Clock, Console, QUIET, Reply, TICK, keyboard::Keyboard, keys::Key};
use crate::cli::{Status, output};

/// The most that can be typed on the line, which is several times the longest claim.
const MAX_LENGTH: usize = 200;

/// An Enter that comes this soon after another key belongs to the same claim.
const TYPING_GAP: Duration = Duration::from_secs(1);

pub struct Terminal {
    keyboard: Keyboard,
    /// What was last drawn on the current line, so that an idle screen is left alone.
    drawn: String,
    /// When the player last typed part of a claim that they have not yet ended with Enter.
    last_typed: Option<Instant>,
}

impl Terminal {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        Ok(Self { keyboard: Keyboard::open(interrupted)?, drawn: String::new(), last_typed: None })
    }

    /// Redraws the current line, which never wraps: a long one scrolls sideways.
    fn draw(&mut self, prompt: &str, input: &Input) -> Result<()> {
        let room = output::columns() - 1;
        let prompt = &prompt[..prompt.len().min(room)];
        let width = room - prompt.len();
        let start = input.cursor().saturating_sub(width);
        let text: String = input.value().chars().skip(start).take(width).collect();
        let cursor = MoveToColumn((prompt.len() + input.cursor() - start) as u16);
        let line = format!("\r{prompt}{text}{}{cursor}", Clear(ClearType::UntilNewLine));
        if line != self.drawn {
            output::send(line.as_bytes())?;
            self.drawn = line;
        }
        Ok(())
    }

    fn draw_message(&mut self, message: &str) -> Result<()> {
        self.draw(message, &Input::default())
    }

    fn edit(&mut self, input: &mut Input, request: InputRequest) {
        self.last_typed = Some(Instant::now());
        let is_full = input.value().len() >= MAX_LENGTH;
        if !(is_full && matches!(request, InputRequest::InsertChar(_))) {
            input.handle(request);
        }
    }
}

impl Console for Terminal {
    fn show(&mut self, text: &str) -> Result<()> {
        self.drawn.clear();
        output::send(&output::styled(&text.replace('\n', "\r\n")))
    }

    fn ask(&mut self, hand: &str, clock: Clock) -> Result<Reply> {
        if let Some(status) = self.keyboard.discard_input()?.and_then(quit_status) {
            return Ok(Reply::Quit(status));
        }
        self.show(hand)?;
        let mut input = Input::default();
        let reply = loop {
            self.draw(&prompt(clock), &input)?;
            match self.keyboard.next_key(clock.tick())? {
                Some(Key::CtrlC) => break Reply::Quit(Status::Interrupted),
                // The shell has written on the screen meanwhile.
                Some(Key::CtrlZ) => self.show(hand)?,
                _ if clock.has_run_out() => break Reply::TimeUp,
                Some(Key::CtrlD) if input.value().is_empty() => break Reply::Quit(Status::Success),
                Some(Key::CtrlD) => self.edit(&mut input, InputRequest::DeleteNextChar),
                Some(Key::Edit(request)) => self.edit(&mut input, request),
                Some(Key::Enter) => {
                    self.last_typed = None;
                    break Reply::Line(input.value().to_owned());
                }
                None => {}
            }
        };
        // The whole claim stays on the screen, even if it had to scroll.
        self.draw_message("")?;
        self.show(&format!("{}{}\n", prompt(clock), input.value()))?;
        Ok(reply)
    }

    fn wait_for_next_hand(&mut self) -> Result<Option<Status>> {
        let quit = loop {
            self.draw_message("Press Enter for the next hand.")?;
            match self.keyboard.next_key(TICK)? {
                // A player who ran out of time may finish the claim before they look up. Its Enter
                // is not a request for the next hand.
                Some(Key::Edit(_)) if self.last_typed.is_some() => {
                    self.last_typed = Some(Instant::now());
                }
                Some(Key::Enter) => {
                    let last_typed = self.last_typed.take();
                    let ends_late_claim = last_typed.is_some_and(|at| at.elapsed() <= TYPING_GAP);
                    if !ends_late_claim {
                        break None;
                    }
                }
                Some(key @ (Key::CtrlC | Key::CtrlD)) => break quit_status(key),
                Some(Key::CtrlZ) => self.drawn.clear(),
                Some(Key::Edit(_)) | None => {}
            }
        };
        self.draw_message("")?;
        Ok(quit)
    }

    fn drop_late_claim(&mut self) -> Result<Option<Status>> {
        let mut last_key = Instant::now();
        let quit = loop {
            self.draw_message("Press Enter for your score, or wait a moment.")?;
            match self.keyboard.next_key(TICK)? {
                Some(Key::Edit(_)) => last_key = Instant::now(),
                None if last_key.elapsed() < QUIET => {}
                key => break key.and_then(quit_status),
            }
        };
        self.draw_message("")?;
        Ok(quit)
    }
}

/// The status with which `key` ends the game, if it does.
const fn quit_status(key: Key) -> Option<Status> {
    match key {
        Key::CtrlD => Some(Status::Success),
        Key::CtrlC => Some(Status::Interrupted),
        _ => None,
    }
}

/// The countdown, which keeps its width as the time runs down, so that the typing does not move.
fn prompt(clock: Clock) -> String {
    let Some((limit, left)) = clock.limit.zip(clock.left()) else { return "> ".to_owned() };
    let width = limit.as_secs().to_string().len();
    format!("{:width$}s > ", left.as_millis().div_ceil(1000))
}
