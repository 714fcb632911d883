//! Input as the original program reads it: six numbers, over any number of lines.

use std::io::{BufRead, Read};

use crate::yumyum::rules::parse_number;

/// Input that has not given six numbers within this many bytes is invalid, so endless input ends.
const MAX_INPUT: u64 = 64 << 10;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Six numbers, not yet checked as dice, or `None` if the input is anything else.
///
/// It stops at the line that has the sixth number or the first bad token, and waits for no more.
#[inline(always)]
pub fn read_dice(input: impl BufRead) -> Option<[u8; 6]> {
    let mut input = Read::take(input, MAX_INPUT + 1);
    let mut dice = [0; 6];
    let mut count = 0;
    let mut line = Vec::new();
    let mut is_first_line = true;
    while count < dice.len() {
        line.clear();
        let has_ended = input.read_until(b'\n', &mut line).ok()? == 0;
        let is_too_long = input.limit() == 0;
        if has_ended || is_too_long {
            return None;
        }
        let text = match line.strip_prefix(BYTE_ORDER_MARK) {
            Some(rest) if is_first_line => rest,
            _ => &line,
        };
        for token in text.split(is_c_space).filter(|token| !token.is_empty()) {
            if count == dice.len() {
                // There is more on the line after the sixth number.
                return None;
            }
            dice[count] = parse_number(token)?;
            count += 1;
        }
        is_first_line = false;
    }
    Some(dice)
}

/// C's `isspace`, which unlike Rust's ASCII white space has the vertical tab.
fn is_c_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_white_space_and_spelling_gives_the_same_dice(
            parts in vec(("[ \t\r\n\x0b\x0c]{1,3}\\+?0{0,30}", 1..=9_u8), 6),
            end in "[ \t\r]{0,2}(\n.*)?",
        ) {
            let text: String = parts.iter().map(|(lead, die)| format!("{lead}{die}")).collect();
            let dice: Vec<_> = parts.iter().map(|part| part.1).collect();
            prop_assert_eq!(read_dice((text + &end).as_bytes()).map(Vec::from), Some(dice));
        }

        #[test]
        fn one_stray_byte_spoils_the_input(place in 0..=11_usize, stray: u8) {
            prop_assume!(!is_c_space(&stray) && !b"+-0123456789".contains(&stray));
            let mut text = b"1 3 4 5 7 9".to_vec();
            text.insert(place, stray);
            prop_assert_eq!(read_dice(&text[..]), None);
        }
    }

    #[test]
    fn reading_stops_at_the_line_of_the_sixth_number() {
        assert_eq!(read_dice(&b"1 3 4\n5 7 9\n9"[..]), Some([1, 3, 4, 5, 7, 9]));
        assert_eq!(read_dice(&b"1 3 4\n5 7 9 9\n"[..]), None);
        assert_eq!(read_dice(&b"1 3 4\n5 7\n"[..]), None);
    }

    #[test]
    fn only_the_first_line_may_have_a_byte_order_mark() {
        assert_eq!(read_dice("\u{feff}1 3 4\n5 7 9".as_bytes()), Some([1, 3, 4, 5, 7, 9]));
        assert_eq!(read_dice("1 3 4\n\u{feff}5 7 9".as_bytes()), None);
    }

    #[test]
    fn the_limit_is_64_kib() {
        let padded = |length: usize| " ".repeat(length - 12) + "1 3 4 5 7 9\n";
        assert_eq!(read_dice(padded(65536).as_bytes()), Some([1, 3, 4, 5, 7, 9]));
        assert_eq!(read_dice(padded(65537).as_bytes()), None);
    }
}
