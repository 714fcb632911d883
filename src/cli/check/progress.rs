//! Tells how the marking is going, on stderr: by a bar if that is a terminal, and by a note if a
//! program will take long.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::{
    cli::{self, bar::Bar},
    marking::{Forecast, Watcher},
    text::count,
};

#[derive(Default)]
pub struct Progress {
    /// With how many cases the finished programs had. It is `None` until it is started, and if
    /// stderr cannot show a bar.
    bar: Mutex<Option<(Bar, usize)>>,
    /// The program that is being marked.
    label: Mutex<String>,
}

impl Progress {
    pub fn start_bar(&self, total: usize) {
        *lock(&self.bar) = Bar::start(total).map(|bar| (bar, 0));
    }

    pub fn begin_program(&self, label: &str) {
        *lock(&self.label) = label.to_owned();
        self.cases_done(0);
    }

    /// Counts a program's cases as done, and clears the bar so that its report can be printed.
    pub fn end_program(&self, cases: usize) {
        if let Some((bar, earlier)) = &mut *lock(&self.bar) {
            *earlier += cases;
            bar.clear();
        }
    }
}

impl Watcher for Progress {
    fn cases_done(&self, cases: usize) {
        if let Some((bar, earlier)) = &mut *lock(&self.bar) {
            bar.show(*earlier + cases);
        }
    }

    fn will_be_slow(&self, Forecast { hangs_left, time_left }: Forecast) {
        // The lock keeps the bar off the screen until the note is there.
        let mut bar = lock(&self.bar);
        if let Some((bar, _)) = &mut *bar {
            bar.clear();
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
