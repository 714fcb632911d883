//! Earlier releases stored each name as a message shows it, with `\u{3000}` for an ideographic
//! space. This gives the name itself.

use crate::text::harmless;

pub fn unescaped(text: &str) -> String {
    let mut pieces = text.split("\\u{");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = piece.split_once('}').and_then(|(digits, rest)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, rest))
        });
        plain += &match escape {
            Some((character, rest)) => format!("{character}{rest}"),
            None => format!("\\u{{{piece}"),
        };
    }
    harmless(plain)
}
