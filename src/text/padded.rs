//! A quick way to write short pieces of text, for streams of millions of rows.

/// Appends `padded[..length]`. Copying a fixed size and dropping the excess needs no branch on the
/// length. With that branch, a stream of hands takes a fifth longer.
#[inline(always)]
pub fn append_start<const N: usize>(out: &mut Vec<u8>, padded: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(padded);
    out.truncate(end);
}
