//! A line that a player types and edits at a terminal, in either game.

mod keyboard;
mod keys;

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::Result;
use crossterm::{
    cursor::MoveToColumn,
    terminal::{Clear, ClearType},
};
use tui_input::{Input, InputRequest};

use super::{Status, output};
use keyboard::Keyboard;
pub use keyboard::drop_unread_keys;
pub use keys::Key;

/// How soon a signal is noticed while a game waits.
pub const TICK: Duration = Duration::from_millis(100);

/// The most that can be typed on the line, which is several times the longest claim or move.
const MAX_LENGTH: usize = 200;

/// The terminal is in raw mode for as long as this lives.
pub struct Editor {
    pub keyboard: Keyboard,
    line: Input,
    /// What was last drawn on the current row, so that an idle screen is left alone.
    drawn: String,
}

impl Editor {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        let keyboard = Keyboard::open(interrupted)?;
        Ok(Self { keyboard, line: Input::default(), drawn: String::new() })
    }

    /// Writes whole lines of text, which may have styles.
    pub fn show(&mut self, text: &str) -> Result<()> {
        self.drawn.clear();
        output::send(&output::styled(&text.replace('\n', "\r\n")))
    }

    /// Draws the line after `prompt`, and waits up to `wait` for a key. Ctrl-D is returned as
    /// itself only on an empty line, and on any other as the edit that it stands for.
    pub fn next_key(&mut self, prompt: &str, wait: Duration) -> Result<Option<Key>> {
        self.draw(prompt)?;
        let key = self.keyboard.next_key(wait)?;
        Ok(match key {
            Some(Key::CtrlD) if !self.line.value().is_empty() => {
                Some(Key::Edit(InputRequest::DeleteNextChar))
            }
            Some(Key::CtrlZ) => {
                // The shell has written on the screen meanwhile.
                self.drawn.clear();
                key
            }
            _ => key,
        })
    }

    pub fn edit(&mut self, request: InputRequest) {
        let is_full = self.line.value().len() >= MAX_LENGTH;
        if !(is_full && matches!(request, InputRequest::InsertChar(_))) {
            self.line.handle(request);
        }
    }

    /// Returns the line and starts another. All of it stays on the screen, even if it had to scroll.
    pub fn take_line(&mut self, prompt: &str) -> Result<String> {
        let line = self.line.value_and_reset();
        self.draw("")?;
        self.show(&format!("{prompt}{line}\n"))?;
        Ok(line)
    }

    /// Redraws the current row, which never wraps: a long line scrolls sideways.
    pub fn draw(&mut self, prompt: &str) -> Result<()> {
        let room = output::columns() - 1;
        let prompt = String::from_iter(prompt.chars().take(room));
        let prompt_width = prompt.chars().count();
        let (width, cursor) = (room - prompt_width, self.line.cursor());
        let start = cursor.saturating_sub(width);
        let text: String = self.line.value().chars().skip(start).take(width).collect();
        let cursor = MoveToColumn((prompt_width + cursor - start) as u16);
        let row = format!("\r{prompt}{text}{}{cursor}", Clear(ClearType::UntilNewLine));
        if row != self.drawn {
            output::send(row.as_bytes())?;
            self.drawn = row;
        }
        Ok(())
    }
}

impl Key {
    /// The status with which this key ends a game, if it does.
    pub const fn quit_status(self) -> Option<Status> {
        match self {
            Self::CtrlD => Some(Status::Success),
            Self::CtrlC => Some(Status::Interrupted),
            _ => None,
        }
    }
}
