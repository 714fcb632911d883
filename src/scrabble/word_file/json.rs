//! Lists in JSON: an array, an object's keys, or the one array inside an object.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{
    Collector, Column, WordListError,
    header::WORD_HEADINGS,
    row::{has_letter, is_one_of},
};
use crate::text::{Line, excerpt};

/// Values are left unparsed, so that each still has its place in the file.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether a file's first row opens JSON, and is not a row such as `[1] lake`.
pub fn begins(first_row: &str) -> bool {
    match first_row.as_bytes() {
        [b'{', ..] => true,
        [b'[', rest @ ..] => rest.trim_ascii().first().is_none_or(|next| b"\"'[]{".contains(next)),
        _ => false,
    }
}

pub fn read(
    text: &str,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    // Comments are emptied and not removed, so that line numbers hold.
    let is_comment =
        |line: &str| ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines = text.lines().flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]);
    let json: String = lines.collect();
    let top: &RawValue =
        serde_json::from_str(&json).map_err(|error| WordListError::Json(error.to_string()))?;
    let line_ends = memchr::memchr_iter(b'\n', json.as_bytes()).collect();
    let mut reader = Reader { json: &json, line_ends, column, words };
    let Ok(mut object) = serde_json::from_str::<Object<'_>>(top.get()) else {
        reader.add_items(top);
        return Ok(());
    };
    // The list may have a wrapper round it, as in `{"data": {"words": []}}`.
    if object.len() == 1
        && let Some((key, &value)) = object.first_key_value()
        && let Ok(inner) = serde_json::from_str(value.get())
    {
        reader.take(value, key, false);
        object = inner;
    }

    let place = Place::of_words_in(&object, column)?;
    for (key, value) in &object {
        reader.take(value, key, matches!(place, Place::Keys));
        match &place {
            Place::Members(keys) if keys.binary_search(&&key[..]).is_ok() => {
                reader.add_items(value)
            }
            _ => reader.take_value(value, false),
        }
    }
    Ok(())
}

/// Where an object has its words.
enum Place<'a> {
    Keys,
    /// In the values of the members with these keys, which are in order.
    Members(Vec<&'a str>),
}

impl<'a> Place<'a> {
    fn of_words_in(object: &'a Object<'_>, column: Option<&Column>) -> Result<Self, WordListError> {
        let keys = || object.keys().map(String::as_str);
        if !keys().any(has_letter) {
            return Ok(Self::Members(keys().collect()));
        }
        let arrays = Vec::from_iter(keys().filter(|&key| object[key].get().starts_with('[')));
        // An array with fewer items than the object has keys may be one word's definitions.
        let is_the_list = |key| {
            is_one_of(key, &WORD_HEADINGS)
                || object[key].get().matches(',').count() + 1 >= object.len()
        };
        match (column, &arrays[..]) {
            (None, []) => Ok(Self::Keys),
            (None, &[only]) if is_the_list(only) => Ok(Self::Members(arrays)),
            (None, [first, ..]) => Err(WordListError::Ambiguous(format!(
                "the words may be the object's keys (column 1), all its arrays, or one of them \
                 (column \"{}\")",
                excerpt(first)
            ))),
            (Some(Column::All), [_, ..]) => Ok(Self::Members(arrays)),
            (Some(Column::Named(name)), _) => {
                match keys().find(|key| key.eq_ignore_ascii_case(name)) {
                    Some(key) => Ok(Self::Members(vec![key])),
                    // The name may be that of a member of each item in the one array.
                    None if arrays.len() == 1 => Ok(Self::Members(arrays)),
                    None => Err(WordListError::no_such_column(name)),
                }
            }
            (Some(Column::Number(number)), _) if number.get() > 1 => {
                Err(WordListError::NoSuchColumn(number.to_string()))
            }
            (Some(Column::Number(_) | Column::All), _) => Ok(Self::Keys),
        }
    }
}

struct Reader<'a, 't> {
    json: &'a str,
    line_ends: Vec<usize>,
    column: Option<&'a Column>,
    words: &'a mut Collector<'t>,
}

impl Reader<'_, '_> {
    /// An item is a word, or an object with a member that is called `word` or as the column is.
    fn add_items(&mut self, array: &RawValue) {
        let column = self.column;
        let is_word = |key: &str| {
            key.eq_ignore_ascii_case("word")
                || matches!(column, Some(Column::Named(name)) if name.eq_ignore_ascii_case(key))
        };
        for item in serde_json::from_str(array.get()).unwrap_or_else(|_| vec![array]) {
            if item.get().starts_with('{')
                && let Ok(members) = serde_json::from_str::<Object<'_>>(item.get())
                && members.keys().any(|key| is_word(key))
            {
                members.iter().for_each(|(key, value)| self.take_value(value, is_word(key)));
            } else {
                self.take_value(item, true);
            }
        }
    }

    /// A value with no string in it, such as a number or `true`, holds no text to leave out.
    fn take_value(&mut self, value: &RawValue, is_entry: bool) {
        if value.get().contains('"') {
            let text: Option<String> = serde_json::from_str(value.get()).ok();
            self.take(value, text.as_deref().unwrap_or(value.get()), is_entry);
        }
    }

    /// Adds or skips `text`, which stands on the line where the value `at` begins.
    fn take(&mut self, at: &RawValue, text: &str, is_entry: bool) {
        let offset = at.get().as_ptr().addr() - self.json.as_ptr().addr();
        let number = self.line_ends.partition_point(|&end| end < offset) + 1;
        let line = Line { number, text: text.trim() };
        if is_entry {
            self.words.add(line);
        } else if self.column.is_none() {
            self.words.skip_beside(line);
        }
    }
}
