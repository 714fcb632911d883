//! The progress bar, on stderr if that is a terminal.
//!
//! indicatif needs the C maths library, and loading that would slow every plain answer.

use std::{
    io::{self, IsTerminal},
    sync::Mutex,
    time::{Duration, Instant},
};

use crossterm::{
    execute,
    style::Print,
    terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap},
};

const WIDTH: usize = 30;
const REDRAW_AFTER: Duration = Duration::from_millis(50);

/// Dropping it clears its line.
pub struct Progress<'a> {
    label: &'a str,
    total: usize,
    /// How many are done, and when that was last drawn. `None` if nobody is watching.
    state: Option<Mutex<(usize, Instant)>>,
}

impl<'a> Progress<'a> {
    pub fn start(label: &'a str, total: usize) -> Self {
        let watched =
            io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|t| t != "dumb");
        let progress =
            Self { label, total, state: watched.then(|| Mutex::new((0, Instant::now()))) };
        if watched {
            progress.draw(0);
        }
        progress
    }

    pub fn advance(&self) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) else { return };
        let (done, drawn) = &mut *state;
        *done += 1;
        if drawn.elapsed() >= REDRAW_AFTER {
            *drawn = Instant::now();
            self.draw(*done);
        }
    }

    fn draw(&self, done: usize) {
        let Self { label, total, .. } = *self;
        let bar = "█".repeat(WIDTH * done / total.max(1));
        replace_line(&format!("{done:>4}/{total} {bar:░<WIDTH$} {label}"));
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if self.state.is_some() {
            replace_line("");
        }
    }
}

fn replace_line(text: &str) {
    let line = Print(format!("\r{text}"));
    let _ = execute!(
        io::stderr(),
        Clear(ClearType::CurrentLine),
        DisableLineWrap,
        line,
        EnableLineWrap
    );
}
