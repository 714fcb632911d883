//! Rule 1, for JSON and JSON Lines.
//!
//! `serde_json` checks the text, and the strings are then taken from it where they stand. So a
//! large file is never held as a tree, and every entry has its line number.

use std::borrow::Cow;

use serde_json::{Deserializer, value::RawValue};

use super::{
    Collector, Column, SAMPLE_ROWS, WordListError,
    doubts::are_labels,
    note::FoundIn,
    program,
    row::{has_letter, is_letters},
    tokens::{Tokens, inside_quotes},
};
use crate::text::Line;

/// An object with more keys than this is a whole dictionary, even if one of its keys is `word`.
const MAX_MEMBERS: usize = 20;

/// Whether a file's first row opens JSON, and is not a row such as `[1] lake`.
pub fn begins(first_row: &str) -> bool {
    match first_row.trim().as_bytes() {
        [b'{', ..] => true,
        [b'[', rest @ ..] => rest.trim_ascii().first().is_none_or(|next| b"\"'[]{".contains(next)),
        _ => false,
    }
}

pub fn read(
    text: &str,
    first_row: Line<'_>,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<FoundIn, WordListError> {
    // Comments above the JSON become blank lines, so that line numbers hold.
    let uncommented = match first_row.number - 1 {
        0 => Cow::from(text),
        above => {
            let rest = text.splitn(above + 1, '\n').last().unwrap_or_default();
            Cow::from("\n".repeat(above) + rest)
        }
    };
    let json = uncommented.trim_end().trim_end_matches("```");
    let is_object = first_row.text.trim_start().starts_with('{');
    let mut values = Deserializer::from_str(json).into_iter::<&RawValue>();
    let value_count = match values.try_fold(0, |count, value| value.map(|_| count + 1)) {
        Ok(count) => count,
        Err(error) => {
            // An array in single quotes, or with a comma at its end, is still a program's array.
            let is_one_array = !is_object && json.matches('[').count() == 1;
            let read = if is_one_array { program::read_arrays(text, column, words)? } else { None };
            return read.ok_or_else(|| WordListError::Json(error.to_string()));
        }
    };

    let mut json = JsonText { text: json, is_bare_items: value_count > 1 };
    json.is_bare_items |= is_object && json.is_one_item();
    let place = json.place_of_words(column)?;
    let mut has_entry = false;
    for (role, token) in json.strings() {
        let text = unescaped(token.text);
        let entry = Line { text: text.trim(), ..token };
        if place.holds(role) {
            has_entry |= words.add(entry) || has_letter(entry.text);
        } else if column.is_none() && !matches!(role, StringRole::InnerKey) {
            words.skip_beside(entry, false);
        }
    }
    match (has_entry, column) {
        (false, Some(column)) => Err(WordListError::no_such_column(column)),
        (false, None) => json.refuse_other_places().map_or(Ok(FoundIn::Plain), Err),
        (true, _) => Ok(FoundIn::Plain),
    }
}

/// Where a string stands. `array` is the key of the outermost array that the string is in.
#[derive(Clone, Copy)]
enum StringRole<'a> {
    /// A key of the object that is the whole file.
    Key,
    /// The value of such a key.
    Value,
    InnerKey,
    Item {
        array: &'a str,
    },
    /// The value of a member of an object that is an item.
    Member {
        array: &'a str,
        key: &'a str,
    },
    /// The value of a member of an object that is itself the value of a [`Key`](Self::Key).
    Field {
        key: &'a str,
    },
    /// An item of an array inside an array.
    InnerItem,
    Other,
}

/// Which strings are the words.
enum WordPlace<'a> {
    Keys,
    Values,
    /// The member of this name, in each object that is the value of a key.
    Fields(&'a str),
    /// The items of every array, or of one. Of an item that is an object, it is the member `key`.
    Items {
        array: Option<&'a str>,
        key: &'a str,
    },
    EveryItem,
}

impl WordPlace<'_> {
    #[inline]
    fn holds(&self, role: StringRole<'_>) -> bool {
        let is_named = |name: &str, wanted: &str| unescaped(name).eq_ignore_ascii_case(wanted);
        match (self, role) {
            (Self::Keys, StringRole::Key)
            | (Self::Values, StringRole::Value)
            | (Self::EveryItem, StringRole::Item { .. } | StringRole::InnerItem) => true,
            (Self::Fields(wanted), StringRole::Field { key }) => is_named(key, wanted),
            (Self::EveryItem, StringRole::Member { key, .. }) => is_named(key, "word"),
            (Self::Items { array: wanted, key }, StringRole::Item { array }) => {
                *key == "word" && wanted.is_none_or(|wanted| is_named(array, wanted))
            }
            (Self::Items { array: wanted, key }, StringRole::Member { array, key: name }) => {
                is_named(name, key) && wanted.is_none_or(|wanted| is_named(array, wanted))
            }
            _ => false,
        }
    }
}

/// Text that is known to be good JSON.
#[derive(Clone, Copy)]
struct JsonText<'a> {
    text: &'a str,
    /// Whether its values are the items of a list with no brackets round it, as in JSON Lines.
    is_bare_items: bool,
}

impl<'a> JsonText<'a> {
    /// Every string, with its quotes.
    fn strings(self) -> impl Iterator<Item = (StringRole<'a>, Line<'a>)> {
        let mut tokens = Tokens::new(self.text);
        let (mut depth, mut key, mut previous) = (0_usize, "", "");
        // The key of the outermost open array, and the depth of its items.
        let mut array = self.is_bare_items.then_some(("", 0));
        std::iter::from_fn(move || {
            loop {
                let token = tokens.next()?;
                let is_value = std::mem::replace(&mut previous, token.text) == ":";
                match token.text.as_bytes()[0] {
                    b'"' if tokens.is_at_colon() => {
                        key = token.text;
                        let is_outer = depth == 1 && array.is_none();
                        return Some((
                            if is_outer { StringRole::Key } else { StringRole::InnerKey },
                            token,
                        ));
                    }
                    b'"' => {
                        let role = match array {
                            Some((array, items)) if depth == items => StringRole::Item { array },
                            Some(_) if !is_value => StringRole::InnerItem,
                            Some((array, items)) if depth == items + 1 => {
                                StringRole::Member { array, key }
                            }
                            None if depth == 1 => StringRole::Value,
                            None if depth == 2 => StringRole::Field { key },
                            _ => StringRole::Other,
                        };
                        return Some((role, token));
                    }
                    b'[' => (depth, array) = (depth + 1, array.or(Some((key, depth + 1)))),
                    b'{' => depth += 1,
                    b']' | b'}' => {
                        (array, depth) = (array.filter(|&(_, items)| items != depth), depth - 1);
                    }
                    _ => {}
                }
            }
        })
    }

    /// Whether it is JSON Lines of one line, such as `{"word": "lake", "points": 8}`.
    fn is_one_item(self) -> bool {
        let item = Self { is_bare_items: true, ..self };
        let is_word = |(role, token): (StringRole<'_>, Line<'_>)| {
            matches!(role, StringRole::Member { key: "\"word\"", .. })
                && is_letters(&unescaped(token.text))
        };
        let mut keys = self.strings().filter(|(role, _)| matches!(role, StringRole::Key));
        keys.nth(MAX_MEMBERS).is_none() && item.strings().any(is_word)
    }

    /// The keys of the arrays that have strings. A key comes again for each of its strings.
    fn arrays(self) -> impl Iterator<Item = &'a str> {
        // Looking for a bracket is far quicker than going through an object that has none.
        let strings = self.text.contains('[').then(|| self.strings()).into_iter().flatten();
        strings.filter_map(|(role, _)| match role {
            StringRole::Item { array } | StringRole::Member { array, .. } => Some(array),
            _ => None,
        })
    }

    /// Whether most of the first keys lead to an object with the member `name`, as in
    /// `{"0": {"word": "lake"}}`. Such keys only label the items of a list.
    fn most_keys_have(self, name: &str) -> bool {
        let roles = Vec::from_iter(self.strings().take(SAMPLE_ROWS).map(|(role, _)| role));
        let keys = roles.iter().filter(|role| matches!(role, StringRole::Key)).count();
        2 * roles.iter().filter(|&&role| WordPlace::Fields(name).holds(role)).count() > keys
    }

    /// Whether `column` picks any word. A refusal names only the columns that do.
    fn has_word_in(self, column: &Column) -> bool {
        self.place_of_words(Some(column)).is_ok_and(|place| {
            let mut picked = self.strings().filter(|&(role, _)| place.holds(role));
            picked.any(|(_, token)| is_letters(unescaped(token.text).trim()))
        })
    }

    fn place_of_words<'c>(
        self,
        column: Option<&'c Column>,
    ) -> Result<WordPlace<'c>, WordListError> {
        let is_object = !self.is_bare_items && self.text.trim_start().starts_with('{');
        let items = WordPlace::Items { array: None, key: "word" };
        let mut arrays = self.arrays();
        Ok(match column {
            None if self.most_keys_have("word") => WordPlace::Fields("word"),
            Some(Column::Named(name)) if self.most_keys_have(name) => WordPlace::Fields(name),
            Some(Column::Named(name))
                if arrays.any(|key| unescaped(key).eq_ignore_ascii_case(name)) =>
            {
                WordPlace::Items { array: Some(name), key: "word" }
            }
            Some(Column::Named(name)) => WordPlace::Items { array: None, key: name },
            Some(Column::Number(number)) if number.get() == 2 && is_object => WordPlace::Values,
            Some(column @ Column::Number(number)) if number.get() > 1 => {
                return Err(WordListError::no_such_column(column));
            }
            Some(Column::Number(_)) if is_object => WordPlace::Keys,
            Some(Column::All) if !is_object || arrays.next().is_some() => WordPlace::EveryItem,
            _ if !is_object => items,
            _ => match arrays.next() {
                None => WordPlace::Keys,
                // Keys are told apart by where they stand, since two arrays may have one name.
                Some(first) if arrays.all(|key| std::ptr::eq(key, first)) => items,
                Some(first) => {
                    let doubt =
                        "the words may be the object's keys, all its arrays, or one of them";
                    let mut columns =
                        vec![Column::at(0), Column::All, Column::Named(unescaped(first).into())];
                    columns.retain(|column| self.has_word_in(column));
                    if columns.is_empty() {
                        return Ok(items);
                    }
                    return Err(WordListError::ambiguous(doubt.to_owned(), columns));
                }
            },
        })
    }

    /// The refusal for JSON that has no words where they were sought, if it has some elsewhere.
    fn refuse_other_places(self) -> Option<WordListError> {
        let sample = Vec::from_iter(self.strings().take(SAMPLE_ROWS));
        let members = Vec::from_iter(sample.iter().filter_map(|&(role, token)| match role {
            StringRole::Member { key, .. } | StringRole::Field { key } => {
                Some((key, unescaped(token.text)))
            }
            _ => None,
        }));
        let count_words = |key: &&str| {
            let values = members.iter().filter(|member| member.0 == *key).map(|member| &member.1);
            let words = Vec::from_iter(values.filter(|value| is_letters(value)));
            if are_labels(&words) { 0 } else { words.len() }
        };
        // Of members with equally many words, the first is taken.
        let best_member = members.iter().map(|member| member.0).rev().max_by_key(count_words);
        let member = best_member.map(|key| {
            ("its objects have no member \"word\"", Column::Named(unescaped(key).into()))
        });
        let others = [
            ("its strings are in arrays inside an array", Column::All),
            ("its keys are no words, but their values may be", Column::at(1)),
        ];
        let (doubt, column) =
            member.into_iter().chain(others).find(|(_, column)| self.has_word_in(column))?;
        Some(WordListError::ambiguous(doubt.to_owned(), vec![column]))
    }
}

/// The text of a JSON string, without its quotes and escapes.
#[inline]
fn unescaped(string: &str) -> Cow<'_, str> {
    match inside_quotes(string) {
        Some(inside) if !inside.as_bytes().contains(&b'\\') => inside.into(),
        _ => serde_json::from_str::<String>(string).map_or(string.into(), Cow::from),
    }
}
