//! A bar on stderr that shows how long work is going, if that is a terminal.
//!
//! It is drawn here because `indicatif` loads the C maths library, which would slow the start of
//! every command.

use std::{
    env,
    io::{self, IsTerminal, Write},
    sync::Mutex,
    time::{Duration, Instant},
};

use crossterm::terminal::{Clear, ClearType};

use super::output;

const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

/// How long work may take before it is thought long.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Bar {
    total: usize,
    started: Instant,
    next_draw: Instant,
    is_drawn: bool,
}

impl Bar {
    /// A bar for `total` things, unless stderr cannot show one.
    pub fn start(total: usize) -> Option<Self> {
        let is_shown =
            io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let started = Instant::now();
        is_shown.then_some(Self { total, started, next_draw: started, is_drawn: false })
    }

    pub fn show(&mut self, done: usize) {
        if Instant::now() >= self.next_draw {
            (self.next_draw, self.is_drawn) = (Instant::now() + REDRAW_INTERVAL, true);
            // The last column stays empty, so that the line never wraps.
            let width = output::columns().min(80) - 1;
            draw(&bar_line(done, self.total, self.started.elapsed(), width));
        }
    }

    /// Takes it off the screen until it is next shown.
    pub fn clear(&mut self) {
        if std::mem::take(&mut self.is_drawn) {
            draw("");
        }
    }
}

/// A bar in hundredths, which appears only once the work is long, and goes when it is dropped.
pub struct ShareBar(Option<Mutex<Bar>>);

impl Default for ShareBar {
    fn default() -> Self {
        let later = |bar: Bar| Bar { next_draw: bar.started + PATIENCE, ..bar };
        Self(Bar::start(100).map(later).map(Mutex::new))
    }
}

impl ShareBar {
    /// Shows a `share` from 0 to 1.
    pub fn show(&self, share: f64) {
        self.change(|bar| bar.show((100.0 * share) as usize));
    }

    pub fn clear(&self) {
        self.change(Bar::clear);
    }

    fn change(&self, change: impl FnOnce(&mut Bar)) {
        if let Some(Ok(mut bar)) = self.0.as_ref().map(Mutex::lock) {
            change(&mut bar);
        }
    }
}

impl Drop for ShareBar {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Replaces the current line. The work goes on even if the terminal has gone.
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
