//! The game on a terminal: a countdown beside a line that can be edited.

use std::{
    io::{self, Read},
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crossterm::{
    cursor::MoveToColumn,
    terminal::{self, Clear, ClearType},
};
use tui_input::{Input, InputRequest};

use super::{
    Clock, Console, QUIET, Reply, TICK, drop_unread_keys,
    keys::{Key, Keys},
};
use crate::cli::{Status, output};

/// Several times the longest claim.
const MAX_LENGTH: usize = 200;

/// The terminal is raw for as long as this lives, so that late keys are never echoed.
pub struct Terminal {
    /// A thread does the reading, so no key can hold up the clock. It ends if the terminal goes.
    bytes: Receiver<u8>,
    keys: Keys,
    last_byte: Instant,
    interrupted: Arc<AtomicBool>,
    /// What was last drawn on the current line, so that an idle screen is left alone.
    drawn: String,
    /// A pause asked for Enter and ended without it. It must not forfeit the next round.
    enter_is_due: bool,
}

impl Terminal {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        let (sender, bytes) = mpsc::channel();
        terminal::enable_raw_mode().context("cannot set up the terminal")?;
        let (keys, last_byte) = (Keys::default(), Instant::now());
        let terminal =
            Self { bytes, keys, last_byte, interrupted, drawn: String::new(), enter_is_due: false };
        thread::Builder::new().spawn(move || {
            io::stdin().lock().bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        })?;
        Ok(terminal)
    }

    /// Waits up to `wait` for a byte, and returns the key that it ends. A signal, or the loss of
    /// the terminal, comes as Ctrl-C.
    fn next_key(&mut self, wait: Duration) -> Option<Key> {
        match self.bytes.recv_timeout(wait) {
            _ if self.interrupted.load(Ordering::Relaxed) => Some(Key::CtrlC),
            Err(RecvTimeoutError::Disconnected) => Some(Key::CtrlC),
            Err(RecvTimeoutError::Timeout) => None,
            Ok(byte) => {
                // The bytes of one key come together, so what is left from before was no key.
                if mem::replace(&mut self.last_byte, Instant::now()).elapsed() >= TICK {
                    self.keys = Keys::default();
                }
                self.keys.press(byte)
            }
        }
    }

    /// Drops all that has been typed so far. Returns a status if it asked to quit.
    fn discard_input(&mut self) -> Option<Status> {
        drop_unread_keys();
        let typed = Vec::from_iter(self.bytes.try_iter());
        typed.into_iter().find_map(|byte| self.keys.press(byte).and_then(quit))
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
}

const fn quit(key: Key) -> Option<Status> {
    match key {
        Key::CtrlD => Some(Status::Success),
        Key::CtrlC => Some(Status::Interrupted),
        _ => None,
    }
}

impl Console for Terminal {
    fn show(&mut self, text: &str) -> Result<()> {
        self.drawn.clear();
        output::send(&output::styled(&text.replace('\n', "\r\n")))
    }

    fn ask(&mut self, hand: &str, clock: Clock) -> Result<Reply> {
        if let Some(status) = self.discard_input() {
            return Ok(Reply::Quit(status));
        }
        self.show(hand)?;
        let mut input = Input::default();
        let reply = loop {
            self.draw(&prompt(clock), &input)?;
            let is_empty = input.value().is_empty();
            match self.next_key(clock.tick()) {
                Some(Key::CtrlC) => break Reply::Quit(Status::Interrupted),
                _ if clock.has_run_out() => break Reply::TimeUp,
                Some(Key::CtrlD) if is_empty => break Reply::Quit(Status::Success),
                Some(Key::CtrlD) => drop(input.handle(InputRequest::DeleteNextChar)),
                Some(Key::Edit(InputRequest::InsertChar(_)))
                    if input.value().len() >= MAX_LENGTH => {}
                Some(Key::Edit(request)) => drop(input.handle(request)),
                Some(Key::Enter) if is_empty && mem::take(&mut self.enter_is_due) => {}
                Some(Key::Enter) => break Reply::Line(input.value().to_owned()),
                None => {}
            }
        };
        self.enter_is_due = false;
        // The whole claim stays on the screen, even if it had to scroll.
        self.draw("", &Input::default())?;
        self.show(&format!("{}{}\n", prompt(clock), input.value()))?;
        Ok(reply)
    }

    fn pause(&mut self) -> Result<Option<Status>> {
        self.draw("Press Enter to go on, or wait a moment.", &Input::default())?;
        let mut last_key = Instant::now();
        let key = loop {
            match self.next_key(TICK) {
                Some(Key::Edit(_)) => last_key = Instant::now(),
                None if last_key.elapsed() < QUIET => {}
                key => break key,
            }
        };
        self.enter_is_due = key.is_none();
        self.draw("", &Input::default())?;
        Ok(key.and_then(quit))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Nor may late typing reach the shell.
        drop_unread_keys();
        let _ = terminal::disable_raw_mode();
    }
}

/// Its width stays the same as the time runs down, so the typing does not move.
fn prompt(clock: Clock) -> String {
    let Some((limit, left)) = clock.limit.zip(clock.left()) else { return "> ".to_owned() };
    let width = limit.as_secs().to_string().len();
    format!("{:width$}s > ", left.as_millis().div_ceil(1000))
}
