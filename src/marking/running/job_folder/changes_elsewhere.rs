//! On a system without inotify, any path may have changed at any time.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

pub struct Changes {
    paths: BTreeSet<PathBuf>,
}

impl Changes {
    pub const fn new() -> Self {
        Self { paths: BTreeSet::new() }
    }

    pub fn watch(&mut self, path: &Path) {
        self.paths.insert(path.into());
    }

    pub fn take(&mut self) -> BTreeSet<PathBuf> {
        self.paths.clone()
    }
}
