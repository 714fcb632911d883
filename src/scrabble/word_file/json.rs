//! Lists in JSON: an array, an object's keys, or the one array inside an object.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{
    Collector, Column, WordListError,
    collector::Skipped,
    row::{has_letter, is_one_of},
};
use crate::text::{Line, excerpt};

/// Values are left unparsed, so that each still has its place in the file.
type Object<'a> = BTreeMap<String, &'a RawValue>;

pub fn read(
    text: &str,
    column: Option<&Column>,
    words: &mut Collector<'_>,
) -> Result<(), WordListError> {
    // Comments are emptied and not removed, so that line numbers hold.
    let is_kept =
        |line: &str| !["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    let lines = text.lines().flat_map(|line| [if is_kept(line) { line } else { "" }, "\n"]);
    let json: String = lines.collect();
    let top: &RawValue =
        serde_json::from_str(&json).map_err(|error| WordListError::Json(error.to_string()))?;
    let line_ends = memchr::memchr_iter(b'\n', json.as_bytes()).collect();
    let mut reader = Reader { json: &json, line_ends, column, words };
    let Ok(mut object) = serde_json::from_str::<Object<'_>>(top.get()) else {
        reader.add_items(top);
        return Ok(());
    };
    // A wrapper round the list, as in `{"data": {"words": []}}`.
    if let Some((key, &value)) = object.first_key_value().filter(|_| object.len() == 1)
        && let Ok(inner) = serde_json::from_str(value.get())
    {
        reader.take(value, key, false);
        object = inner;
    }

    let arrays = object.iter().filter(|(_, value)| value.get().starts_with('['));
    let arrays: Vec<_> = arrays.map(|(key, _)| key.as_str()).collect();
    let named = |name| object.keys().map(String::as_str).find(|key| is_one_of(key, &[name]));
    let is_the_list = |key| {
        is_one_of(key, &["word", "words"])
            || object[key].get().matches(',').count() >= object.len() - 1
    };
    let (keys, values) = match (column, &arrays[..]) {
        _ if !object.keys().any(|key| has_letter(key)) => {
            (false, object.keys().map(String::as_str).collect())
        }
        (None, []) => (true, vec![]),
        (None, &[only]) if is_the_list(only) => (false, arrays),
        (Some(Column::All), [_, ..]) => (false, arrays),
        (None, [first, ..]) => {
            return Err(WordListError::Ambiguous(format!(
                "the words may be the object's keys (--column 1), all its arrays (--column all), \
                 or one of them (--column {})",
                excerpt(first)
            )));
        }
        (Some(Column::Named(name)), _) if named(name).is_some() => {
            (false, Vec::from_iter(named(name)))
        }
        (Some(Column::Named(_)), [_]) => (false, arrays),
        (Some(Column::Named(name)), _) => return Err(WordListError::NoSuchColumn(excerpt(name))),
        (Some(Column::Number(n)), _) if n.get() > 1 => {
            return Err(WordListError::NoSuchColumn(n.to_string()));
        }
        (Some(_), _) => (true, vec![]),
    };
    for (key, value) in &object {
        reader.take(value, key, keys);
        match values.binary_search(&&key[..]) {
            Ok(_) => reader.add_items(value),
            Err(_) => reader.take_value(value, false),
        }
    }
    Ok(())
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
        for item in serde_json::from_str(array.get()).unwrap_or_else(|_| vec![array]) {
            let is_object = item.get().starts_with('{');
            let members: Option<Object<'_>> =
                is_object.then(|| serde_json::from_str(item.get()).ok()).flatten();
            let column = self.column;
            let is_word = |key: &str| match column {
                Some(Column::Named(name)) if name.eq_ignore_ascii_case(key) => true,
                _ => key.eq_ignore_ascii_case("word"),
            };
            match members.filter(|members| members.keys().any(|key| is_word(key))) {
                Some(members) => {
                    members.iter().for_each(|(key, value)| self.take_value(value, is_word(key)));
                }
                None => self.take_value(item, true),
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

    fn take(&mut self, at: &RawValue, text: &str, is_entry: bool) {
        let offset = at.get().as_ptr().addr() - self.json.as_ptr().addr();
        let number = self.line_ends.partition_point(|&end| end < offset) + 1;
        let line = Line { number, text: text.trim() };
        if is_entry {
            self.words.add(line);
        } else if self.column.is_none() {
            self.words.skip(Skipped::Beside, line);
        }
    }
}
