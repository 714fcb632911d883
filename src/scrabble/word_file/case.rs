//! Whether an entry is all letters, and in which case.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Mixed,
    NotAWord,
}

impl Case {
    /// This sees every letter of a file, so the usual lengths get a test of fixed size.
    #[inline(always)]
    pub fn of(token: &[u8]) -> Self {
        if !(4..=16).contains(&token.len()) {
            return Self::of_any(token);
        }
        // Four pieces that overlap as need be cover the token, with no branch on its length.
        let piece = |start: usize| {
            let start = start.min(token.len() - 4);
            u128::from(u32::from_le_bytes(
                token[start..].first_chunk().copied().unwrap_or_default(),
            ))
        };
        let bytes = piece(0) | piece(4) << 32 | piece(8) << 64 | piece(12) << 96;
        if all_within(bytes, b'a', b'z') {
            Self::Lower
        } else if all_within(bytes, b'A', b'Z') {
            Self::Upper
        } else {
            Self::of_any(token)
        }
    }

    fn of_any(token: &[u8]) -> Self {
        let lower = token.iter().filter(|byte| byte.is_ascii_lowercase()).count();
        let upper = token.iter().filter(|byte| byte.is_ascii_uppercase()).count();
        match (lower, upper) {
            _ if token.is_empty() || lower + upper < token.len() => Self::NotAWord,
            (_, 0) => Self::Lower,
            (0, _) => Self::Upper,
            _ => Self::Mixed,
        }
    }
}

/// A byte out of range shows in a high bit: its own, or that of a difference that went below 0.
#[inline]
fn all_within(bytes: u128, first: u8, last: u8) -> bool {
    let each = |byte: u8| u128::from_le_bytes([byte; 16]);
    (bytes | bytes.wrapping_sub(each(first)) | each(last).wrapping_sub(bytes)) & each(0x80) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fixed_size_test_sees_any_byte_in_any_place() {
        for (letter, length) in [b'a', b'Z'].into_iter().flat_map(|l| (1..=18).map(move |n| (l, n)))
        {
            for (place, byte) in (0..length).flat_map(|place| (0..=255).map(move |b| (place, b))) {
                let mut token = vec![letter; length];
                token[place] = byte;
                assert_eq!(Case::of(&token), Case::of_any(&token), "{token:?}");
            }
        }
    }
}
