//! What the property tests share: their settings, and a slow pipe.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, and no files left behind.
pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(3003), failure_persistence: None, ..Config::default() }
}

/// Hands over at most this many bytes at a time, as a pipe may.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let size = buffer.len().min(self.1);
        self.0.read(&mut buffer[..size])
    }
}
