//! Shares a long job among the processor's cores.

use std::{num::NonZeroUsize, panic, thread};

/// Cuts `items` into a part for each core, and returns what `work` makes of each part, in order.
///
/// A part has at least `least` items, which should repay starting a thread. With too few for two
/// parts, no thread is started.
pub fn share<T: Sync, R: Send>(
    items: &[T],
    least: usize,
    work: impl Fn(&[T]) -> R + Sync,
) -> Vec<R> {
    let part_count = match items.len() / least {
        0 | 1 => return vec![work(items)],
        most => thread::available_parallelism().map_or(1, NonZeroUsize::get).min(most),
    };
    let part_length = items.len().div_ceil(part_count);
    let (own_part, rest) = items.split_at(part_length);
    let work = &work;
    thread::scope(|scope| {
        let start = |part| (part, thread::Builder::new().spawn_scoped(scope, move || work(part)));
        let others = Vec::from_iter(rest.chunks(part_length).map(start));
        let mut results = vec![work(own_part)];
        results.extend(others.into_iter().map(|(part, started)| match started {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            // A limit on threads makes the job slower, and no worse than that.
            Err(_) => work(part),
        }));
        results
    })
}
