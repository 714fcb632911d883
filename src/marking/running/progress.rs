//! One progress bar for all the programs being marked, on stderr if that is a terminal.
//!
//! The bar is drawn here because `indicatif` loads the C maths library, which would slow the start
//! of every command.

use std::{
    env,
    io::{self, IsTerminal, Write},
    sync::Mutex,
    time::{Duration, Instant},
};

use crossterm::terminal::{Clear, ClearType};

use crate::cli::output;

const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Progress {
    /// `None` if stderr is not a terminal that can show a bar.
    bar: Option<Bar>,
    /// How many cases the finished programs had.
    earlier: usize,
}

struct Bar {
    total: usize,
    started: Instant,
    next_draw: Mutex<Instant>,
}

impl Progress {
    pub fn start(total: usize) -> Self {
        if !io::stderr().is_terminal() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
            return Self::default();
        }
        let started = Instant::now();
        Self { bar: Some(Bar { total, started, next_draw: Mutex::new(started) }), earlier: 0 }
    }

    /// Shows that the present program has done this many cases.
    pub fn show(&self, done: usize) {
        let Some(bar) = &self.bar else { return };
        let Ok(mut next_draw) = bar.next_draw.lock() else { return };
        if Instant::now() >= *next_draw {
            *next_draw = Instant::now() + REDRAW_INTERVAL;
            // The last column stays empty, so that the line never wraps.
            let width = output::columns().min(80) - 1;
            draw(&bar_line(self.earlier + done, bar.total, bar.started.elapsed(), width));
        }
    }

    /// Counts a program's cases as done, and clears the bar so that its report can be printed.
    pub fn put_aside(&mut self, cases: usize) {
        self.earlier += cases;
        if self.bar.is_some() {
            draw("");
        }
    }
}

/// Replaces the current line. Marking goes on even if the terminal has gone.
fn draw(line: &str) {
    let _ =
        io::stderr().write_all(format!("\r{line}{}", Clear(ClearType::UntilNewLine)).as_bytes());
}

/// A line such as ` 3 / 12 [==------] 0:09 left`, of at most `width` columns.
fn bar_line(done: usize, total: usize, elapsed: Duration, width: usize) -> String {
    let done = done.min(total);
    let count = format!("{done:>digits$} / {total}", digits = total.to_string().len());
    let time_left = if done == 0 {
        String::new()
    } else {
        let seconds = elapsed.mul_f64((total - done) as f64 / done as f64).as_secs();
        format!("{}:{:02} left", seconds / 60, seconds % 60)
    };
    let length = width.saturating_sub(count.len() + " [] 000:00 left".len());
    let filled = "=".repeat(length * done / total.max(1));
    let mut line = format!("{count} [{filled:-<length$}] {time_left}");
    line.truncate(width);
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_shows_the_share_done_and_the_time_left() {
        let line = |done, width| bar_line(done, 12, Duration::from_secs(30), width);
        assert_eq!(line(0, 30), " 0 / 12 [--------] ");
        assert_eq!(line(3, 30), " 3 / 12 [==------] 1:30 left");
        assert_eq!(line(13, 30), "12 / 12 [========] 0:00 left");
        assert_eq!(line(3, 7), " 3 / 12");
    }
}
