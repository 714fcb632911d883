//! Where the game is played: at a terminal, with a line that can be edited, or by plain lines.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
};

use anyhow::Result;

use super::slip;
use crate::{
    cli::{
        self, Status,
        editor::{Editor, Key, TICK},
        output,
        replies::Replies,
        signals,
    },
    text::style,
};

pub enum GameConsole {
    Terminal(Box<Editor>),
    Piped(Box<Replies>),
}

/// The error with which the player ends the game, wherever it is waiting for them.
#[derive(Debug, thiserror::Error)]
#[error("the player has left")]
pub struct Quit(pub Status);

impl GameConsole {
    pub fn open() -> Result<Self> {
        Ok(if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Self::Terminal(Box::new(Editor::open(signals::interrupt_flag()?)?))
        } else {
            Self::Piped(Box::new(Replies::from_stdin()))
        })
    }

    pub const fn is_terminal(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    /// Writes whole lines of text, which may have styles.
    pub fn show(&mut self, text: &str) -> Result<()> {
        match self {
            Self::Terminal(editor) => editor.show(text),
            Self::Piped(_) => output::send(&output::styled(text)),
        }
    }

    /// Tells of a slip or a doubt. A pipe gets that on stderr, apart from the answers.
    pub fn complain(&mut self, message: impl Display) -> Result<()> {
        match self {
            Self::Terminal(editor) => editor.show(&format!("{}\n", style::caution(message)))?,
            Self::Piped(_) => cli::complain(message),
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
            Self::Piped(replies) => {
                replies.next_line()?.ok_or(Quit(Status::Success))?.map_err(slip)
            }
        }
    }

    /// Tells long work whether to give way to a key. From a pipe, Ctrl-C ends the process.
    pub fn interrupt_check(&self) -> impl Fn() -> bool + Sync + use<> {
        let check = match self {
            Self::Terminal(editor) => Some(editor.keyboard.interrupt_check()),
            Self::Piped(_) => None,
        };
        move || check.as_ref().is_some_and(|is_interrupted| is_interrupted())
    }

    /// Whether to play a move in spite of `doubt`. A terminal asks, and a pipe gets a note.
    pub fn plays_anyway(&mut self, doubt: &str) -> Result<bool> {
        if !self.is_terminal() {
            self.note(format_args!("{doubt}; it is played all the same"))?;
            return Ok(true);
        }
        self.complain(doubt)?;
        self.ask("Play it anyway? [y/N] ", |answer| match answer {
            "y" | "yes" => Some(true),
            "" | "n" | "no" => Some(false),
            _ => None,
        })
    }

    /// Asks until `meaning` knows the answer, which it is given in lower case.
    pub fn ask<T>(&mut self, question: &str, meaning: impl Fn(&str) -> Option<T>) -> Result<T> {
        loop {
            if let Some(meant) = meaning(&self.read(question)?.trim().to_lowercase()) {
                return Ok(meant);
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
