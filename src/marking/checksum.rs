//! Checksums to store, which tell later whether a file or an exam is still the same.

/// The FNV-1a hash of the bytes. Checksums are stored, and the standard library's hash may change.
pub fn checksum(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
