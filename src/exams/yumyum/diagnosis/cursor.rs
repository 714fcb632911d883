//! A cursor over a program's output, with the small steps that the scanner reads an answer by.

/// A place in the output. It never moves past the end of its line. It also stops at a colour code,
/// because the digits in one could be taken for a score.
#[derive(Clone, Copy)]
pub struct OutputCursor<'a> {
    pub text: &'a [u8],
    pub place: usize,
}

impl<'a> OutputCursor<'a> {
    /// Moves past the bytes that are `wanted`, and returns them.
    pub fn take(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.place..];
        let length =
            rest.iter().take_while(|&&byte| wanted(byte) && !b"\r\n\x1b".contains(&byte)).count();
        self.place += length;
        &rest[..length]
    }

    pub fn skip_spaces(&mut self) {
        self.take(|byte| byte.is_ascii_whitespace());
    }

    /// Whether `mark` comes next, after any spaces.
    pub fn next_is(mut self, mark: u8) -> bool {
        self.skip_spaces();
        self.text.get(self.place) == Some(&mark)
    }

    /// Moves past `text` if it comes next, in upper or lower case, and says whether it did.
    pub fn skip(&mut self, text: &str) -> bool {
        let next = self.text[self.place..].get(..text.len());
        let is_next = next.is_some_and(|next| next.eq_ignore_ascii_case(text.as_bytes()));
        if is_next {
            self.place += text.len();
        }
        is_next
    }

    /// Like [`Self::skip`], unless more letters follow.
    pub fn skip_word(&mut self, word: &str) -> bool {
        let runs_on = self.text.get(self.place + word.len()).is_some_and(u8::is_ascii_alphabetic);
        !runs_on && self.skip(word)
    }

    /// Moves past the digits that come next, if any. A number too large to hold gives the largest.
    pub fn number(&mut self) -> Option<u32> {
        let digits =
            self.take(|byte| byte.is_ascii_digit()).iter().map(|digit| u32::from(digit - b'0'));
        digits.reduce(|value, digit| value.saturating_mul(10).saturating_add(digit))
    }

    /// Where the answer ends: after its full stop, or whatever was put in place of one.
    pub fn end_of_answer(mut self) -> usize {
        let mut ahead = self;
        ahead.skip_spaces();
        if ahead.skip(".") {
            self = ahead;
        }
        self.take(|byte| byte.is_ascii_punctuation() || byte.is_ascii_digit());
        self.place
    }
}
