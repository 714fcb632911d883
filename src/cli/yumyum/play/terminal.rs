//! The game on a terminal: a countdown beside a line that can be edited.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{Clock, Console, QUIET, Reply};
use crate::cli::{
    Status,
    editor::{Editor, Key, TICK},
};

/// An Enter that comes this soon after another key belongs to the same claim.
const TYPING_GAP: Duration = Duration::from_secs(1);

pub struct Terminal {
    editor: Editor,
    /// When the player last typed part of a claim that they have not yet ended with Enter.
    last_typed: Option<Instant>,
}

impl Terminal {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        Ok(Self { editor: Editor::open(interrupted)?, last_typed: None })
    }
}

impl Console for Terminal {
    fn show(&mut self, text: &str) -> Result<()> {
        self.editor.show(text)
    }

    fn ask(&mut self, hand: &str, clock: Clock) -> Result<Reply> {
        if let Some(status) = self.editor.keyboard.discard_input()?.and_then(Key::quit_status) {
            return Ok(Reply::Quit(status));
        }
        self.show(hand)?;
        let cut_short = loop {
            match self.editor.next_key(&prompt(clock), clock.tick())? {
                Some(Key::CtrlC) => break Some(Reply::Quit(Status::Interrupted)),
                // The shell has written on the screen meanwhile.
                Some(Key::CtrlZ) => self.show(hand)?,
                _ if clock.has_run_out() => break Some(Reply::TimeUp),
                Some(Key::CtrlD) => break Some(Reply::Quit(Status::Success)),
                Some(Key::Edit(request)) => {
                    self.last_typed = Some(Instant::now());
                    self.editor.edit(request);
                }
                Some(Key::Enter) => {
                    self.last_typed = None;
                    break None;
                }
                None => {}
            }
        };
        let claim = self.editor.take_line(&prompt(clock))?;
        Ok(cut_short.unwrap_or(Reply::Line(claim)))
    }

    fn wait_for_next_hand(&mut self) -> Result<Option<Status>> {
        let quit = loop {
            match self.editor.next_key("Press Enter for the next hand.", TICK)? {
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
                Some(key @ (Key::CtrlC | Key::CtrlD)) => break key.quit_status(),
                Some(Key::Edit(_) | Key::CtrlZ) | None => {}
            }
        };
        self.editor.draw("")?;
        Ok(quit)
    }

    fn drop_late_claim(&mut self) -> Result<Option<Status>> {
        let mut last_key = Instant::now();
        let quit = loop {
            match self.editor.next_key("Press Enter for your score, or wait a moment.", TICK)? {
                Some(Key::Edit(_)) => last_key = Instant::now(),
                None if last_key.elapsed() < QUIET => {}
                key => break key.and_then(Key::quit_status),
            }
        };
        self.editor.draw("")?;
        Ok(quit)
    }
}

/// The countdown, which keeps its width as the time runs down, so that the typing does not move.
fn prompt(clock: Clock) -> String {
    let Some((limit, left)) = clock.limit.zip(clock.left()) else { return "> ".to_owned() };
    let width = limit.as_secs().to_string().len();
    format!("{:width$}s > ", left.as_millis().div_ceil(1000))
}
