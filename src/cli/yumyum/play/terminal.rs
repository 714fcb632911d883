//! The game on a terminal: a countdown beside a line that can be edited.

use std::{
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crossterm::{
    cursor::MoveToColumn,
    event::{self, Event, KeyCode, KeyEvent, KeyModifiers},
    terminal::{self, Clear, ClearType},
};

use super::{Console, QUIET, Reply, TICK, drop_unread_keys, editor::Editor};
use crate::cli::{Status, output};

/// The terminal is raw for as long as this lives, so that late keys are never echoed.
pub struct Terminal {
    interrupted: Arc<AtomicBool>,
    /// What was last drawn on the current line, so that an idle screen is left alone.
    drawn: String,
    /// A pause asked for Enter and ended without it. It must not forfeit the next round.
    enter_is_due: bool,
}

enum Input {
    Nothing,
    Key(KeyEvent),
    Enter,
    CtrlD(KeyEvent),
    Interrupt,
}

impl Terminal {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        terminal::enable_raw_mode().context("cannot set up the terminal")?;
        Ok(Self { interrupted, drawn: String::new(), enter_is_due: false })
    }

    fn next_input(&self, wait: Duration) -> Result<Input> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Ok(Input::Interrupt);
        }
        let event = event::poll(wait).and_then(|ready| ready.then(event::read).transpose());
        let key = match event.context("cannot read the keyboard")? {
            Some(Event::Key(key)) if !key.is_release() => key,
            _ => return Ok(Input::Nothing),
        };
        Ok(match (key.modifiers == KeyModifiers::CONTROL, key.code) {
            (_, KeyCode::Enter) | (true, KeyCode::Char('j')) => Input::Enter,
            (true, KeyCode::Char('c')) => Input::Interrupt,
            (true, KeyCode::Char('d')) => Input::CtrlD(key),
            _ => Input::Key(key),
        })
    }

    /// Drops all that has been typed so far. Returns a status if it asked to quit.
    fn discard_input(&self) -> Result<Option<Status>> {
        let mut quit = None;
        while quit.is_none() && event::poll(Duration::ZERO)? {
            quit = self.next_input(Duration::ZERO)?.quit();
        }
        // crossterm may leave the end of a long paste unread.
        drop_unread_keys();
        Ok(quit)
    }

    /// Redraws the current line, which never wraps: a long one scrolls sideways.
    fn draw(&mut self, prompt: &str, editor: &Editor) -> Result<()> {
        let columns = terminal::window_size().ok().map(|size| size.columns).filter(|&n| n > 0);
        let room = usize::from(columns.unwrap_or(80)) - 1;
        let prompt = &prompt[..prompt.len().min(room)];
        let (text, cursor) = editor.view(room - prompt.len());
        let cursor = MoveToColumn((prompt.len() + cursor) as u16);
        let line = format!("\r{prompt}{text}{}{cursor}", Clear(ClearType::UntilNewLine));
        if line != self.drawn {
            output::send(line.as_bytes())?;
            self.drawn = line;
        }
        Ok(())
    }
}

impl Input {
    const fn quit(&self) -> Option<Status> {
        match self {
            Self::CtrlD(_) => Some(Status::Success),
            Self::Interrupt => Some(Status::Interrupted),
            _ => None,
        }
    }
}

impl Console for Terminal {
    fn show(&mut self, text: &str) -> Result<()> {
        self.drawn.clear();
        output::send(&output::styled(&text.replace('\n', "\r\n")))
    }

    fn ask(&mut self, hand: &str, limit: Option<Duration>) -> Result<Reply> {
        if let Some(status) = self.discard_input()? {
            return Ok(Reply::Quit(status));
        }
        self.show(hand)?;
        let start = Instant::now();
        let left = || limit.map(|limit| limit.saturating_sub(start.elapsed()));
        let mut editor = Editor::default();
        let reply = loop {
            let wait = left();
            self.draw(&prompt(limit.zip(wait)), &editor)?;
            if wait == Some(Duration::ZERO) {
                break Reply::TimeUp;
            }
            match self.next_input(wait.map_or(TICK, |wait| wait.min(TICK)))? {
                Input::Interrupt => break Reply::Quit(Status::Interrupted),
                _ if left() == Some(Duration::ZERO) => {}
                Input::CtrlD(_) if editor.text().is_empty() => {
                    break Reply::Quit(Status::Success);
                }
                Input::Key(key) | Input::CtrlD(key) => editor.press(key),
                Input::Enter if editor.text().is_empty() && mem::take(&mut self.enter_is_due) => {}
                Input::Enter => break Reply::Claim(editor.text().into_bytes()),
                Input::Nothing => {}
            }
        };
        self.enter_is_due = false;
        // The whole claim stays on the screen, even if it had to scroll.
        self.draw("", &Editor::default())?;
        self.show(&format!("{}{}\n", prompt(limit.zip(left())), editor.text()))?;
        Ok(reply)
    }

    fn pause(&mut self) -> Result<Option<Status>> {
        self.draw("Press Enter to go on, or wait a moment.", &Editor::default())?;
        let mut last_key = Instant::now();
        let quit = loop {
            match self.next_input(TICK)? {
                Input::Key(_) => last_key = Instant::now(),
                Input::Nothing if last_key.elapsed() < QUIET => {}
                input => {
                    self.enter_is_due = matches!(input, Input::Nothing);
                    break input.quit();
                }
            }
        };
        self.draw("", &Editor::default())?;
        Ok(quit)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Nor may late typing reach the shell.
        let _ = self.discard_input();
        let _ = terminal::disable_raw_mode();
    }
}

/// Its width stays the same as the time runs down, so the typing does not move.
fn prompt(limit_and_left: Option<(Duration, Duration)>) -> String {
    let Some((limit, left)) = limit_and_left else { return "> ".to_owned() };
    let width = limit.as_secs().to_string().len();
    format!("{:width$}s > ", left.as_millis().div_ceil(1000))
}
