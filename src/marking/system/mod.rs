//! What the stages need from the operating system: processes and their limits, temporary folders,
//! and paths.

pub mod caps;
pub mod group;
pub mod paths;
pub mod pipes;
pub mod private_paths;
pub mod process;
mod process_list;
pub mod scratch;
pub mod strays;
pub mod watch;

/// A checksum to store. It is FNV-1a, because the standard library's hash may change.
pub fn checksum(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
