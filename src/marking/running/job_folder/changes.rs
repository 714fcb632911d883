//! Asks Linux which paths may have changed, through inotify.

use std::{
    collections::{BTreeSet, HashMap},
    ffi::OsStr,
    mem::MaybeUninit,
    os::{fd::OwnedFd, unix::ffi::OsStrExt},
    path::{Path, PathBuf},
    thread,
};

use rustix::{
    fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags},
    io::Errno,
};

/// Every event but those of reading. A write through `mmap` shows only as `CLOSE_WRITE`.
const CHANGES: WatchFlags = WatchFlags::ALL_EVENTS
    .difference(WatchFlags::OPEN.union(WatchFlags::ACCESS).union(WatchFlags::CLOSE_NOWRITE));

pub struct Changes {
    /// `None` if the user already has as many queues as the system allows.
    queue: Option<OwnedFd>,
    /// By the number of the watch.
    watched: HashMap<i32, PathBuf>,
    /// The paths that the system would not watch, and that may therefore change at any time.
    unwatched: BTreeSet<PathBuf>,
}

impl Changes {
    pub fn new() -> Self {
        let queue = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok();
        Self { queue, watched: HashMap::new(), unwatched: BTreeSet::new() }
    }

    /// Watches what is now at `path`. A file needs a watch of its own, as its folder's does not see
    /// a write through a hard link.
    pub fn watch(&mut self, path: &Path) {
        match self.queue.as_ref().map(|queue| inotify::add_watch(queue, path, CHANGES)) {
            Some(Ok(number)) => drop(self.watched.insert(number, path.into())),
            _ => drop(self.unwatched.insert(path.into())),
        }
    }

    /// The paths that may have changed since the last call. A new entry is either among them, or in
    /// a folder that is.
    pub fn take(&mut self) -> BTreeSet<PathBuf> {
        let mut paths = self.unwatched.clone();
        let Some(queue) = &self.queue else { return paths };
        let mut buffer = [MaybeUninit::uninit(); 4096];
        let mut events = inotify::Reader::new(queue, &mut buffer);
        loop {
            let event = match events.next() {
                Err(Errno::AGAIN) => return paths,
                Ok(event) if !event.events().contains(ReadFlags::QUEUE_OVERFLOW) => event,
                // Some events are lost. Any that are still queued only cause a needless look.
                _ => return paths.into_iter().chain(self.watched.values().cloned()).collect(),
            };
            if let Some(path) = self.watched.get(&event.wd()) {
                let name = event.file_name().map(|name| OsStr::from_bytes(name.to_bytes()));
                paths.insert(name.map_or_else(|| path.clone(), |name| path.join(name)));
            }
            let has_watch_ended = event.events().contains(ReadFlags::IGNORED);
            if has_watch_ended {
                self.watched.remove(&event.wd());
            }
        }
    }
}

impl Drop for Changes {
    /// Closing a queue sleeps for milliseconds, which would add up over a class.
    fn drop(&mut self) {
        let queue = self.queue.take();
        let _ = thread::Builder::new().spawn(|| drop(queue));
    }
}
