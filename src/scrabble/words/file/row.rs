//! Rule 3: each row is cut into its entry and the rest, whatever the other rows look like.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use crate::{
    sheet::{self, Cells, is_padding},
    text::Line,
};

/// These may touch the start of a word without being part of it: quotes, bullets and emphasis.
const OPENERS: [char; 9] = ['“', '„', '«', '‘', '`', '*', '•', '_', '|'];

/// These may touch the end of a word: quotes, emphasis, and the marks with which Scrabble clubs say
/// which dictionary has the word.
const CLOSERS: [char; 12] = ['"', '”', '“', '»', '`', '*', '_', '#', '+', '$', '^', '†'];

/// A row such as `3. lake - a pool`, cut into its entry and the text after that.
#[derive(Clone, Copy)]
pub struct CutRow<'a> {
    pub line: Line<'a>,
    /// `lake` in the example. An entry is taken whole, so it may be no word, as with `lake's`.
    pub entry: &'a str,
    /// ` - a pool` in the example.
    pub rest: &'a str,
    pub shape: Shape,
    pub signs: Signs,
}

/// What follows the entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Nothing.
    Bare,
    /// A separator, a bracket or a number.
    SetOff,
    /// A space and more text, which is a definition or the rest of a phrase.
    Spaced,
    /// Text that ends in a colon.
    Heading,
}

/// Punctuation that touches an entry, and may show it to be no whole word. A sign that most rows
/// have is only the list's own punctuation.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    /// As in `-ing`, `'tis` and `7 up`.
    pub before: bool,
    /// As in `etc.`, `anti-` and `dialog(ue)`.
    pub after: bool,
    /// As in `pre- and post-war`.
    pub hyphen_before_text: bool,
}

impl Signs {
    /// Whether each sign that is here is one of the `usual` ones.
    pub const fn are_among(self, usual: Self) -> bool {
        (usual.before || !self.before)
            && (usual.after || !self.after)
            && (usual.hyphen_before_text || !self.hyphen_before_text)
    }
}

impl<'a> CutRow<'a> {
    /// `None` if the line has no letter. Its first word is the entry, whatever comes after.
    #[inline(always)]
    pub fn cut(line: Line<'a>) -> Option<Self> {
        if let Some(row) = Self::cut_plain(line) { Some(row) } else { Self::cut_any(line) }
    }

    /// The fast path, for the usual rows of a dictionary. They begin with a word of A to Z, the
    /// next few bytes show their shape, and the last two show that they are no heading.
    #[inline(always)]
    fn cut_plain(line: Line<'a>) -> Option<Self> {
        let (entry, rest) = split_ascii_word(line.text);
        let rest = rest.strip_suffix('"').unwrap_or(rest);
        let shape = match rest.as_bytes() {
            [.., last]
                if entry.is_empty() || !last.is_ascii_graphic() || b",;:\"".contains(last) =>
            {
                return None;
            }
            [b' ', next, ..] if next.is_ascii_alphabetic() => Shape::Spaced,
            [b' ', b'-' | b'(', ..] => Shape::SetOff,
            [b'\t' | b',', b'"' | b' ', next, ..] | [b'\t' | b',', next, ..]
                if next.is_ascii_alphanumeric() =>
            {
                Shape::SetOff
            }
            _ => return None,
        };
        Some(Self { line, entry, rest, shape, signs: Signs::default() })
    }

    fn cut_any(line: Line<'a>) -> Option<Self> {
        let text = without_checkbox(line.text).trim_end_matches(is_padding);
        let (before, from_letters) = text.split_at(first_letter(text)?);
        // The digit of `3d`, the bracket of `[ch]al` and the `#` of `#N/A` are part of the entry.
        let before = before.trim_end_matches(|c: char| c.is_numeric() || c == '[' || c == '#');
        let rest = after_entry(from_letters);
        let mut entry = &text[before.len()..text.len() - rest.len()];

        let hyphen_before_text = rest.starts_with("- ");
        let mut signs = Signs { before: ends_in_sign(before), after: false, hyphen_before_text };
        if !entry.as_bytes()[entry.len() - 1].is_ascii_alphabetic() {
            let unmarked = entry.trim_end_matches(CLOSERS);
            entry = without_last_signs(unmarked);
            signs.after = entry != unmarked;
            // Quotes or brackets on both sides, as in `'lake'`, are no part of the entry.
            if signs.after && before.ends_with(['\'', '‘', '(']) {
                (signs.before, signs.after) = (false, false);
            }
        }
        Some(Self { line, entry, rest, shape: Shape::of(rest), signs })
    }

    /// The fields after the entry, if a comma or a semicolon follows it.
    pub fn fields(&self) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let rest = self.rest.trim_start_matches(' ');
        let separator = rest.chars().next().filter(|&c| c == ',' || c == ';');
        let cells = separator.map(|separator| Cells::new(split_comment(&rest[1..]).0, separator));
        cells.into_iter().flatten().filter(|field| !field.is_empty())
    }

    /// Whether the row is one word, or words between commas.
    pub fn is_only_words(&self) -> bool {
        let mut fields = self.fields().peekable();
        self.shape == Shape::Bare
            || fields.peek().is_some() && fields.all(|field| lone_word(&field).is_some())
    }

    /// Whether a tag and a colon come next, as in `lake N: lakes` and `alone A:`.
    pub fn has_tag(&self) -> bool {
        let next = self.rest.strip_prefix(' ').and_then(|rest| rest.split(' ').next());
        next.is_some_and(|next| next.len() > 1 && next.ends_with(':'))
    }

    /// Whether an article or an abbreviation such as `adj.` comes next, with more text after it.
    pub fn opens_definition(&self) -> bool {
        let next = self.rest.strip_prefix(' ').and_then(|rest| rest.split_once(' '));
        next.is_some_and(|(next, _)| match next.strip_suffix('.') {
            Some(short) => short.len() <= 4 && short.bytes().all(|b| b.is_ascii_lowercase()),
            None => ["a", "an", "the", "to"].contains(&next),
        })
    }
}

impl Shape {
    fn of(rest: &str) -> Self {
        match rest.as_bytes() {
            [] => Self::Bare,
            [.., b':'] => Self::Heading,
            [b' ', next, ..] if next.is_ascii_alphabetic() => Self::Spaced,
            _ if rest.chars().all(|c| is_padding(c) || ".*|'".contains(c)) => Self::Bare,
            // A phrase may go on as `rock 'n' roll` and `salt & pepper` do.
            [b' ', b'\'' | b'&', ..] => Self::Spaced,
            [b' ', ..] if starts_with_letter(&rest[1..]) => Self::Spaced,
            _ => Self::SetOff,
        }
    }
}

/// The letters from A to Z that `text` begins with, and the rest of it.
#[inline(always)]
pub fn split_ascii_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

fn without_checkbox(text: &str) -> &str {
    match text.as_bytes() {
        [b'-' | b'*', b' ', b'[', b'x' | b'X', b']', ..] => &text[5..],
        _ => text,
    }
}

/// What follows the entry that `text` begins with. A hyphen, an apostrophe or a bracket inside an
/// entry does not end it.
fn after_entry(text: &str) -> &str {
    let ends_entry = |place: usize| match text.as_bytes()[place..] {
        [b' ' | b'\t' | b',' | b';' | b'|' | b'=', ..] | [b'-', b' ' | b'-', ..] => true,
        [b':', b'/', b'/', ..] => false,
        [b':', ..] => true,
        [0xe2, ..] => text[place..].starts_with('—') || text[place..].starts_with("– "),
        _ => false,
    };
    let letters = split_ascii_word(text).0.len();
    &text[(letters..text.len()).find(|&place| ends_entry(place)).unwrap_or(text.len())..]
}

fn without_last_signs(entry: &str) -> &str {
    match entry.strip_suffix(')').and_then(|open| open.split_once('(')) {
        Some((word, _in_brackets)) => word,
        None => entry.trim_end_matches(['.', '!', '?', '-', '\'', '’', ')']),
    }
}

/// Whether the text before an entry ends in anything but a bullet, a quote or an item's number.
fn ends_in_sign(before: &str) -> bool {
    match before.as_bytes() {
        [] | [.., b'0'..=b'9', b'.' | b')' | b':'] => false,
        [.., b'0'..=b'9', b' '] => true,
        _ => !before.ends_with(|c| is_padding(c) || OPENERS.contains(&c)),
    }
}

fn first_letter(text: &str) -> Option<usize> {
    text.char_indices().map(|(place, _)| place).find(|&place| starts_with_letter(&text[place..]))
}

/// U+FFFD stands for a byte of an 8-bit code page. That byte was an accented letter, unless it
/// stands alone, as a dash or a bullet does.
fn starts_with_letter(text: &str) -> bool {
    let mut chars = text.chars();
    match chars.next() {
        Some(char::REPLACEMENT_CHARACTER) => chars.next() != Some(' '),
        first => first.is_some_and(char::is_alphabetic),
    }
}

#[inline]
pub fn has_letter(text: &str) -> bool {
    // The fast path: spaces, digits and most signs come before A.
    let first_past_signs = text.bytes().find(|&byte| byte >= b'A');
    first_past_signs.is_some_and(|byte| byte.is_ascii_alphabetic() || first_letter(text).is_some())
}

pub fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphabetic() || is_combining_mark(c))
}

/// The word of a field that has nothing else but punctuation.
pub fn lone_word(field: &str) -> Option<&str> {
    let row = CutRow::cut(Line { number: 0, text: field })?;
    (row.shape == Shape::Bare && !row.signs.before && is_letters(row.entry)).then_some(row.entry)
}

/// Whether a line is neither blank nor a comment.
pub fn is_content(line: &str) -> bool {
    !sheet::is_filler(line) && !sheet::is_slash_comment(line)
}

/// A row without the comment at its end, and that comment.
pub fn split_comment(text: &str) -> (&str, &str) {
    let opens_comment = |&place: &usize| {
        let (before, from) = text.split_at(place);
        before.ends_with(' ') && (from.starts_with('#') || from.starts_with("//"))
    };
    let start = memchr::memchr2_iter(b'#', b'/', text.as_bytes()).find(opens_comment);
    text.split_at(start.unwrap_or(text.len()))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LetterCase {
    Lower,
    Upper,
    Capitalised,
}

impl LetterCase {
    pub fn of(text: &str) -> Self {
        if !text.contains(char::is_uppercase) {
            Self::Lower
        } else if text.contains(char::is_lowercase) {
            Self::Capitalised
        } else {
            Self::Upper
        }
    }
}

/// Tells the cases of a list's words apart.
#[derive(Clone, Copy)]
pub struct CaseRule {
    /// False for a language such as German, in which `Haus` and `gehen` count as one case.
    pub capitals_mark_names: bool,
}

impl CaseRule {
    pub fn of(self, word: &str) -> LetterCase {
        match LetterCase::of(word) {
            LetterCase::Capitalised if !self.capitals_mark_names => LetterCase::Lower,
            case => case,
        }
    }

    /// The commonest case of the entries. If the rows are few, words between commas count too.
    pub fn usual(self, rows: &[CutRow<'_>]) -> LetterCase {
        let mut cases = Vec::from_iter(rows.iter().map(|row| self.of(row.entry)));
        if rows.len() <= 4 {
            let fields = rows.iter().filter(|row| row.is_only_words()).flat_map(CutRow::fields);
            cases.extend(fields.map(|field| self.of(&field)));
        }
        let count = |case: &LetterCase| cases.iter().filter(|&other| other == case).count();
        let last_wins_ties = [LetterCase::Capitalised, LetterCase::Lower, LetterCase::Upper];
        last_wins_ties.into_iter().max_by_key(count).unwrap_or(LetterCase::Lower)
    }
}
