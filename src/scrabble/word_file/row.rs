//! Cutting one row of a list into its entry and what stands round it. Every row is cut by the
//! same rule, whatever the other rows look like.

use crate::text::{self, is_padding, trim_padding};

const ARTICLES: [&str; 4] = ["a", "an", "the", "to"];

const BULLETS: [&str; 8] = ["-", "*", "+", "•", "◦", "·", "–", "—"];
const CHECKBOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

/// Clubs put these after a word, to say which dictionary has it or that it is new.
const CLUB_MARKS: [char; 7] = ['#', '$', '+', '*', '^', '%', '†'];

/// These may end a word, or be part of an abbreviation or a prefix.
const PUNCTUATION: [char; 5] = ['.', '!', '?', '-', '–'];

/// Definitions have these in the middle, as in `body of water`.
const SMALL_WORDS: [&str; 8] = ["a", "an", "in", "of", "or", "the", "to", "with"];

/// A row, such as `3. lake - a pool`, cut in three.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    /// A bullet or a number: `3. `.
    pub before: &'a str,
    /// The first field with a letter in it: `lake`. It may have single spaces in it.
    pub entry: &'a str,
    /// All the rest: ` - a pool`.
    pub after: &'a str,
}

/// Something beside a word that may be the list's own numbering, or may belong to the entry.
/// Only the other rows can tell which.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// This many numbers or bullets, of which the last is a bare number: `12 lake`, or `7 up`.
    NumberBefore(usize),
    /// This many numbers: `lake 12`, or `catch 22`.
    NumberAfter(usize),
    /// Any other sign: `> lake` and `“lake”`, or `-ing` and `== heading ==`.
    SignBefore(char),
    /// `lake(n)`, or `dialog(ue)`.
    BracketAfter,
    /// `lake- a pool`, or `anti- against`.
    DashBeforeText,
    /// `lake.` and `lake!`, or `etc.` and `anti-`.
    PunctuationAfter,
}

impl<'a> Parts<'a> {
    /// `None` if the row has no letter.
    pub fn of(row: &'a str) -> Option<Self> {
        let row = trim_padding(row);
        let letter = first_letter(row)?;
        // Digits that touch the word, as in `3d`, are part of it.
        let before = row[..letter].trim_end_matches(char::is_numeric);
        let end = letter + entry_length(&row[letter..]);
        Some(Self { before, entry: &row[before.len()..end], after: &row[end..] })
    }

    /// What sets the entry off from the rest: `0` for a number, and a space for more text.
    pub fn gap(&self) -> Option<char> {
        let next = self.after.trim_start_matches([' ', '"']).chars().next()?;
        Some(if next.is_numeric() {
            '0'
        } else if next.is_alphabetic() {
            ' '
        } else {
            next
        })
    }

    /// Whether the row is one word and nothing else.
    pub fn is_bare(&self) -> bool {
        self.before.is_empty() && self.after.is_empty() && self.spaced().is_none()
    }

    /// If the entry has a space in it, its first word and the text after that.
    pub fn spaced(&self) -> Option<Spaced<'a>> {
        let (word, text) = self.entry.split_once(' ')?;
        Some(Spaced { word, text })
    }

    pub fn first_word(&self) -> &'a str {
        self.spaced().map_or(self.entry, |spaced| spaced.word)
    }

    /// `None` if nothing stands before the entry, or only a plain bullet or an item's number.
    pub fn mark_before(&self) -> Option<Mark> {
        let signs = self.before.trim_end_matches(is_padding);
        let (last, is_set_off) = (signs.chars().next_back()?, signs.len() < self.before.len());
        if last.is_ascii_digit() && self.before.strip_prefix(signs) == Some(" ") {
            return Some(Mark::NumberBefore(signs.split_whitespace().count()));
        }
        let is_numbering =
            signs.contains(|c: char| c.is_ascii_digit()) && (is_set_off || ".)|:=".contains(last));
        let bullet =
            CHECKBOXES.iter().find_map(|checkbox| signs.strip_suffix(checkbox)).unwrap_or(signs);
        let is_bullet = is_set_off && BULLETS.contains(&bullet.trim_end()) || signs == "•";
        if is_numbering || is_bullet { None } else { Some(Mark::SignBefore(last)) }
    }

    /// Numbers count here after any gap, so that `lake,12` makes `break 7` look usual.
    pub fn mark_after(&self) -> Option<Mark> {
        if self.after.starts_with('(') {
            let is_lower_after_capitals =
                Case::of(self.entry) == Case::Upper && Case::of(self.after) != Case::Upper;
            return if is_lower_after_capitals { None } else { Some(Mark::BracketAfter) };
        }
        if self.after.starts_with(PUNCTUATION) && !self.after.starts_with("--") {
            let is_before_text = self.after.starts_with(['-', '–']) && has_letter(self.after);
            return Some(if is_before_text {
                Mark::DashBeforeText
            } else {
                Mark::PunctuationAfter
            });
        }
        let numbers = &self.after[..first_letter(self.after).unwrap_or(self.after.len())];
        let pieces =
            numbers.split(is_padding).filter(|piece| piece.contains(|c: char| c.is_ascii_digit()));
        // After the first, three digits are likely the thousands of a number such as 1,234.
        match pieces.enumerate().filter(|&(place, piece)| place == 0 || piece.len() != 3).count() {
            0 => None,
            count => Some(Mark::NumberAfter(count)),
        }
    }

    /// Whether only one space, or none, stands between the entry and its mark.
    pub fn touches_mark_after(&self) -> bool {
        matches!(self.after.as_bytes(), [b'(', ..] | [b' ', b'0'..=b'9', ..])
            || self.after.starts_with(PUNCTUATION) && !self.after.starts_with("--")
    }
}

/// Where the first letter is, other than the `e` of a number such as `3e-06` or the `x` of `[x]`.
fn first_letter(text: &str) -> Option<usize> {
    let is_exponent = |place: usize| {
        let (before, from) = text.as_bytes().split_at(place);
        before.last().is_some_and(u8::is_ascii_digit)
            && matches!(
                from,
                [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..]
            )
    };
    let is_tick = |place: usize| {
        CHECKBOXES
            .iter()
            .any(|checkbox| text.get(place.wrapping_sub(1)..place + 2) == Some(checkbox))
    };
    text.char_indices()
        .map(|(place, _)| place)
        .find(|&place| starts_with_letter(&text[place..]) && !is_exponent(place) && !is_tick(place))
}

/// U+FFFD stands for a byte of an 8-bit code page. Unless it stands alone, as a dash or a bullet
/// does, that was an accented letter.
#[inline]
fn starts_with_letter(text: &str) -> bool {
    let mut chars = text.chars();
    match chars.next() {
        Some(char::REPLACEMENT_CHARACTER) => !chars.next().is_some_and(char::is_whitespace),
        first => first.is_some_and(char::is_alphabetic),
    }
}

/// How far `text` goes before the first gap between fields.
fn entry_length(text: &str) -> usize {
    if let Some(length) = length_of_punctuated_word(text) {
        return length;
    }
    let is_gap = |&(place, byte): &(usize, u8)| {
        let rest = || &text[place + 1..];
        match byte {
            b'\t' | b',' | b';' | b'|' => true,
            // `verbs:` is a heading and `http://` an address, and neither is a word.
            b':' | b'=' => !rest().is_empty() && !rest().starts_with("//"),
            // A phrase may go on as `rock 'n' roll` and `salt & pepper` do.
            b' ' if rest().starts_with(['\'', '’']) => rest().ends_with(['\'', '’']),
            b' ' => !starts_with_letter(rest()) && !rest().starts_with("& "),
            // An entry is never cut in the middle, as `colo(u)r` would be at its bracket.
            b'"' => !starts_with_letter(rest()),
            b'(' => {
                let next_bracket = rest().find(['(', ')']).map(|place| rest().split_at(place + 1));
                next_bracket.is_some_and(|(inside, after)| {
                    inside.ends_with(')') && !starts_with_letter(after)
                })
            }
            _ => false,
        }
    };
    text.bytes().enumerate().find(is_gap).map_or(text.len(), |gap| gap.0)
}

/// The length of the word that `text` begins with, if signs end it, as in `lake.`, `LAKE#` and
/// `lake—a pool`. `c++` is left whole, and so is `mother-in-law`.
fn length_of_punctuated_word(text: &str) -> Option<usize> {
    let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
    let after_signs =
        rest.trim_start_matches(|c| CLUB_MARKS.contains(&c) || PUNCTUATION.contains(&c));
    let ends_in_signs = after_signs.len() < rest.len()
        && after_signs.chars().next().is_none_or(|c| is_padding(c) || c == '|' || c == '(');
    let ends_at_long_dash = rest.starts_with('—') || rest.starts_with("--");
    (word.chars().nth(1).is_some() && (ends_in_signs || ends_at_long_dash)).then_some(word.len())
}

/// A word and the text after a space, which is either its definition or the rest of a phrase.
#[derive(Clone, Copy)]
pub struct Spaced<'a> {
    pub word: &'a str,
    pub text: &'a str,
}

impl Spaced<'_> {
    /// `LAKE pool` is, and `ICE CREAM a treat` is not.
    pub fn is_lower_after_capitals(self) -> bool {
        let next = words(self.text).find(|&word| word != "A");
        Case::of(self.word) == Case::Upper && next.is_some_and(|next| Case::of(next) != Case::Upper)
    }

    pub fn begins_with_article(self) -> bool {
        self.text.split_once(' ').is_some_and(|(next, _)| is_one_of(next, &ARTICLES))
    }

    /// Whether the row shows by itself that the text is a definition.
    pub fn is_surely_defined(self) -> bool {
        self.is_lower_after_capitals() || self.begins_with_article() || self.text.contains('.')
    }

    pub fn has_small_word_inside(self) -> bool {
        let words = Vec::from_iter(words(self.text));
        matches!(&words[..], [_, inside @ .., _] if inside.iter().any(|word| is_one_of(word, &SMALL_WORDS)))
    }

    /// Whether the text has nothing but more words, in the case of the first.
    pub fn is_only_words(self) -> bool {
        self.text.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '"'))
            && words(self.text).all(|word| Case::of(word) == Case::of(self.word))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Mixed,
}

impl Case {
    pub fn of(word: &str) -> Self {
        match (word.contains(char::is_lowercase), word.contains(char::is_uppercase)) {
            (_, false) => Self::Lower,
            (false, true) => Self::Upper,
            (true, true) => Self::Mixed,
        }
    }
}

/// The letters A to Z that `text` begins with, and the rest of it.
#[inline]
pub fn split_after_letters(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

/// The runs of letters in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

#[inline]
pub fn has_letter(text: &str) -> bool {
    // The fast path. Spaces, digits and most signs come before A, and an `e` may be an exponent.
    match text.bytes().find(|&byte| byte >= b'A') {
        None => false,
        Some(byte) if byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'e') => true,
        Some(_) => first_letter(text).is_some(),
    }
}

pub fn is_one_of(word: &str, choices: &[&str]) -> bool {
    choices.iter().any(|choice| word.eq_ignore_ascii_case(choice))
}

/// Whether a line is neither blank nor a comment.
pub fn is_content(line: &str) -> bool {
    !text::is_filler(line) && !line.trim_start().starts_with("//")
}
