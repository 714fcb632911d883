//! Where the game is played: at a terminal, with a line that can be edited, or by plain lines.

use std::{
    collections::VecDeque,
    fmt::Display,
    io::{self, IsTerminal, Stdin},
};

use anyhow::{Context, Result};

use super::slip;
use crate::{
    cli::{
        self, Status,
        editor::{Editor, Key, TICK},
        input::cannot_read,
        output, signals,
    },
    text::{Lines, style},
};

pub enum Console {
    Terminal(Box<Editor>),
    /// With the lines that have arrived and are not yet used, or why each cannot be.
    Piped(Box<Lines<Stdin>>, VecDeque<Result<String, &'static str>>),
}

/// The error with which the player ends the game, wherever it is waiting for them.
#[derive(Debug, thiserror::Error)]
#[error("the player has left")]
pub struct Quit(pub Status);

impl Console {
    pub fn open() -> Result<Self> {
        Ok(if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Self::Terminal(Box::new(Editor::open(signals::interrupt_flag()?)?))
        } else {
            Self::Piped(Box::new(Lines::new(io::stdin())), VecDeque::new())
        })
    }

    pub const fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Writes whole lines of text, which may have styles.
    pub fn show(&mut self, text: &str) -> Result<()> {
        match self {
            Self::Terminal(editor) => editor.show(text),
            Self::Piped(..) => output::send(&output::styled(text)),
        }
    }

    /// Tells of a slip or a doubt. A pipe gets that on stderr, apart from the answers.
    pub fn complain(&mut self, message: impl Display) -> Result<()> {
        match self {
            Self::Terminal(editor) => editor.show(&format!("{}\n", style::caution(message)))?,
            Self::Piped(..) => cli::complain(message),
        }
        Ok(())
    }

    pub fn note(&mut self, message: impl Display) -> Result<()> {
        self.complain(format_args!("note: {message}"))
    }

    /// The next line. Only a terminal shows `prompt`.
    ///
    /// # Errors
    /// [`Quit`], if the input ends or the player interrupts it.
    pub fn read(&mut self, prompt: &str) -> Result<String> {
        match self {
            Self::Terminal(editor) => edit_line(editor, prompt),
            Self::Piped(input, unread) => {
                if unread.is_empty() {
                    let ready = input.ready().with_context(|| cannot_read("standard input"))?;
                    let lines = ready.into_iter().flatten();
                    unread.extend(lines.map(|line| line.whole().map(String::from)));
                }
                unread.pop_front().ok_or(Quit(Status::Success))?.map_err(slip)
            }
        }
    }

    /// Whether to play a move in spite of `doubt`. A terminal asks, and a pipe gets a note.
    pub fn plays_anyway(&mut self, doubt: &str) -> Result<bool> {
        if !self.is_terminal() {
            self.note(format_args!("{doubt}; it is played all the same"))?;
            return Ok(true);
        }
        self.complain(doubt)?;
        loop {
            match &self.read("Play it anyway? [y/N] ")?.trim().to_lowercase()[..] {
                "y" | "yes" => return Ok(true),
                "" | "n" | "no" => return Ok(false),
                _ => {}
            }
        }
    }
}

fn edit_line(editor: &mut Editor, prompt: &str) -> Result<String> {
    loop {
        match editor.next_key(prompt, TICK)? {
            Some(Key::Edit(request)) => editor.edit(request),
            Some(Key::Enter) => return editor.take_line(prompt),
            key => {
                if let Some(status) = key.and_then(Key::quit_status) {
                    editor.take_line(prompt)?;
                    return Err(Quit(status).into());
                }
            }
        }
    }
}
