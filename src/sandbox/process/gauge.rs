//! Notices a scratch folder that has grown past its cap.

use std::{
    cell::Cell,
    path::PathBuf,
    time::{Duration, Instant},
};

use walkdir::WalkDir;

use super::caps;

/// How often a scratch folder is measured.
const GAUGE_INTERVAL: Duration = Duration::from_millis(100);

/// Even an empty file counts as this many bytes, so that their number is capped too.
const SMALLEST_FILE: u64 = 4096;

/// Measures one job's scratch folder from time to time, while a case fills it.
pub struct Gauge {
    folder: PathBuf,
    next_due: Cell<Instant>,
}

impl Gauge {
    pub fn of(folder: PathBuf) -> Self {
        Self { folder, next_due: Cell::new(Instant::now() + GAUGE_INTERVAL) }
    }

    /// Whether the folder holds too much. Between two measurements it is taken not to.
    pub fn is_over_cap(&self) -> bool {
        let start = Instant::now();
        if start < self.next_due.get() {
            return false;
        }
        let entries = WalkDir::new(&self.folder).into_iter().flatten();
        let sizes = entries.flat_map(|entry| entry.metadata()).map(|file| file.len());
        if sizes.map(|size| size.max(SMALLEST_FILE)).sum::<u64>() > caps::SCRATCH_MIB << 20 {
            return true;
        }
        // A folder of many files is measured less often, so that this takes a tenth of the time.
        self.next_due.set(start + GAUGE_INTERVAL.max(10 * start.elapsed()));
        false
    }
}
