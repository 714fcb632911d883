//! Reports progress while a program is being marked.

use std::time::Duration;

/// Is told how the marking of the present program is going. Any job may call it.
pub trait Watcher: Send + Sync {
    fn cases_done(&self, cases: usize);

    /// The program hangs so often that the wait will be long.
    fn will_be_slow(&self, forecast: Forecast);
}

#[derive(Clone, Copy)]
pub struct Forecast {
    /// How many more of the program's cases are likely to time out.
    pub hangs_left: usize,
    pub time_left: Duration,
}
