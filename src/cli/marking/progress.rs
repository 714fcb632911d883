//! One progress bar for all programs, on stderr if that is a terminal.
//!
//! It is `pbr`'s, since `indicatif` loads the C maths library, which slows every plain answer.

use std::{
    env,
    io::{self, IsTerminal, Write},
    sync::Mutex,
    time::Duration,
};

use crossterm::terminal::{Clear, ClearType};
use pbr::ProgressBar;

use crate::cli::output;

#[derive(Default)]
pub struct Progress {
    /// `None` if nobody is watching.
    bar: Option<Mutex<ProgressBar<Screen>>>,
    /// The cases of the programs that are done.
    earlier: usize,
}

impl Progress {
    pub fn start(total: usize) -> Self {
        let is_watched =
            io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|t| t != "dumb");
        let bar = is_watched.then(|| {
            let mut bar = ProgressBar::on(Screen, total as u64);
            bar.set_width(Some(output::columns().min(80) - 1));
            bar.set_max_refresh_rate(Some(Duration::from_millis(50)));
            (bar.show_speed, bar.show_percent) = (false, false);
            Mutex::new(bar)
        });
        Self { bar, earlier: 0 }
    }

    /// Shows that the present program has done this many cases.
    pub fn show(&self, done: usize) {
        if let Some(Ok(mut bar)) = self.bar.as_ref().map(Mutex::lock) {
            bar.set((self.earlier + done) as u64);
        }
    }

    /// Counts a program as done, and clears the line for what is to be said of it.
    pub fn put_aside(&mut self, cases: usize) {
        self.earlier += cases;
        if self.bar.is_some() {
            let _ = write!(Screen, "\r{}", Clear(ClearType::CurrentLine));
        }
    }
}

/// Stderr without its errors, on which `pbr` would panic once the terminal has gone.
struct Screen;

impl Write for Screen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = io::stderr().write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
