//! What can be known of a program before its marking ends.

/// Is told how the marking of the present program is going. Any job may call it.
pub trait Watcher: Send + Sync {
    fn cases_done(&self, cases: usize);
}
