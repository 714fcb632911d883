//! Tells how the marking is going, on stderr: by a bar if that is a terminal, and by a note if a
//! program will take long.
//!
//! The bar is drawn here because `indicatif` loads the C maths library, which would slow the start
//! of every command.

use std::{
    env,
    io::{self, IsTerminal, Write},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crossterm::terminal::{Clear, ClearType};

use crate::{
    cli::{self, output},
    marking::{Forecast, Watcher},
    text::count,
};

const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Progress {
    /// `None` until it is started, and if stderr is not a terminal that can show a bar.
    bar: Mutex<Option<Bar>>,
    /// The program that is being marked.
    label: Mutex<String>,
}

struct Bar {
    total: usize,
    /// How many cases the finished programs had.
    earlier: usize,
    started: Instant,
    next_draw: Instant,
}

impl Progress {
    pub fn start_bar(&self, total: usize) {
        if io::stderr().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb") {
            let started = Instant::now();
            *lock(&self.bar) = Some(Bar { total, earlier: 0, started, next_draw: started });
        }
    }

    pub fn begin_program(&self, label: &str) {
        *lock(&self.label) = label.to_owned();
        self.cases_done(0);
    }

    /// Counts a program's cases as done, and clears the bar so that its report can be printed.
    pub fn end_program(&self, cases: usize) {
        if let Some(bar) = &mut *lock(&self.bar) {
            bar.earlier += cases;
            draw("");
        }
    }
}

impl Watcher for Progress {
    fn cases_done(&self, cases: usize) {
        if let Some(bar) = &mut *lock(&self.bar)
            && Instant::now() >= bar.next_draw
        {
            bar.next_draw = Instant::now() + REDRAW_INTERVAL;
            // The last column stays empty, so that the line never wraps.
            let width = output::columns().min(80) - 1;
            draw(&bar_line(bar.earlier + cases, bar.total, bar.started.elapsed(), width));
        }
    }

    fn will_be_slow(&self, Forecast { hangs_left, time_left }: Forecast) {
        // The lock keeps the bar off the screen until the note is there.
        let bar = lock(&self.bar);
        if bar.is_some() {
            draw("");
        }
        let minutes = (time_left.as_secs() + 30) / 60;
        cli::complain(format_args!(
            "note: {} looks set to hang on {}, which will take about {}; a lower --timeout shortens that",
            lock(&self.label),
            count(hangs_left, "more case"),
            count(minutes as usize, "minute")
        ));
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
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
