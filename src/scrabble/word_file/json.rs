//! Lists in JSON: an array, a value on each line, an object's keys, or an array inside an object.

use std::borrow::Cow;

use serde_json::{Deserializer, value::RawValue};

use super::{
    Collector, Column, WordListError,
    commas::is_single_word,
    headings::names_the_words,
    row::has_letter,
    sample::{SAMPLE_ROWS, are_labels, most},
};
use crate::text::Line;

/// An object with a member `word` is a dictionary that has the word WORD, if it has more members
/// than this. Otherwise it is one item of a list.
const MAX_FIELDS: usize = 10;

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
    let values = Deserializer::from_str(&json).into_iter::<&RawValue>();
    let values: Result<Vec<_>, _> = values.map(|value| value.map(|raw| Value(raw.get()))).collect();
    let values = values.map_err(|error| WordListError::Json(error.to_string()))?;

    let mut reader = Reader { json: &json, place: 0, line: 1, column, words };
    match values[..] {
        [array] if array.is_array() => reader.add_items(array.children()),
        [object] if !reader.is_one_item(object) => reader.add_object(object),
        _ => reader.add_items(values.into_iter()),
    }
}

/// The text of a value that is known to be good JSON. It is left unparsed, so that it still has its
/// place in the file, and so that a large object is never held in memory.
#[derive(Clone, Copy)]
struct Value<'a>(&'a str);

impl<'a> Value<'a> {
    fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// What a string says, or any other value as it is written.
    fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) if !inside.contains('\\') => inside.into(),
            _ => serde_json::from_str::<String>(self.0).map_or(self.0.into(), Cow::from),
        }
    }

    /// The items of an array, or the keys and values of an object by turns.
    fn children(self) -> impl Iterator<Item = Self> + Clone {
        let mut rest = if self.is_array() || self.is_object() { &self.0[1..] } else { "" };
        std::iter::from_fn(move || {
            rest = rest.trim_ascii_start().trim_start_matches([',', ':']);
            let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
            // The closing bracket is no value, so it ends the children.
            let child = values.next()?.ok()?;
            rest = &rest[values.byte_offset()..];
            Some(Self(child.get()))
        })
    }

    /// The keys and values of an object. Any other value has none.
    fn members(self) -> impl Iterator<Item = (Self, Self)> + Clone {
        let mut children = Self(if self.is_object() { self.0 } else { "" }).children();
        std::iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    fn says(self, name: &str) -> bool {
        self.text().eq_ignore_ascii_case(name)
    }
}

/// Where an object has its words.
#[derive(Clone, Copy)]
enum Place<'a> {
    Keys,
    Values,
    Arrays,
    Member(&'a str),
}

impl<'a> Place<'a> {
    fn of_words_in(object: Value<'_>, column: Option<&'a Column>) -> Result<Self, WordListError> {
        let mut keys = object.members().map(|(key, _)| key);
        if !keys.clone().any(|key| has_letter(&key.text())) {
            return Ok(Self::Values);
        }
        let arrays = Vec::from_iter(object.members().filter(|(_, value)| value.is_array()).take(2));
        // An array with fewer items than the object has keys may be one word's definitions.
        let is_the_list = |(key, array): (Value<'_>, Value<'_>)| {
            names_the_words(&key.text()) || array.0.matches(',').count() + 1 >= keys.clone().count()
        };
        match (column, &arrays[..]) {
            (None, []) => Ok(Self::Keys),
            (None, &[only]) if is_the_list(only) => Ok(Self::Arrays),
            (None, [(key, _), ..]) => Err(WordListError::ambiguous(
                "the words may be the object's keys, all its arrays, or one of them",
                &["1", "all", &key.text()],
            )),
            (Some(Column::All), [_, ..]) => Ok(Self::Arrays),
            (Some(Column::Named(name)), _) if keys.any(|key| key.says(name)) => {
                Ok(Self::Member(name))
            }
            // The name may be that of a member of each item in the one array.
            (Some(Column::Named(_)), [_]) => Ok(Self::Arrays),
            (Some(Column::Named(name)), _) => Err(WordListError::no_such_column(name)),
            (Some(Column::Number(number)), _) if number.get() > 1 => {
                Err(WordListError::NoSuchColumn(number.to_string()))
            }
            (Some(Column::Number(_) | Column::All), _) => Ok(Self::Keys),
        }
    }
}

struct Reader<'a, 't> {
    json: &'a str,
    /// The byte of `json` that was last taken from, and the number of its line.
    place: usize,
    line: usize,
    column: Option<&'a Column>,
    words: &'a mut Collector<'t>,
}

impl Reader<'_, '_> {
    /// Whether a key is `word`, or is called as the column is.
    fn holds_word(&self, key: Value<'_>) -> bool {
        key.says("word") || matches!(self.column, Some(Column::Named(name)) if key.says(name))
    }

    /// Whether a lone object is a list of one line, such as `{"word": "lake", "points": 8}`.
    fn is_one_item(&self, object: Value<'_>) -> bool {
        let has_word = |(key, value): (Value<'_>, Value<'_>)| {
            key.says("word") && value.0.starts_with('"') && is_single_word(&value.text())
        };
        let is_flat = || object.members().all(|(_, value)| !value.is_array());
        self.column.is_none()
            && object.members().nth(MAX_FIELDS).is_none()
            && object.members().any(has_word)
            && is_flat()
    }

    fn add_object(&mut self, mut object: Value<'_>) -> Result<(), WordListError> {
        // The list may have a wrapper round it, as in `{"data": {"words": []}}`.
        if let [(key, inner)] = Vec::from_iter(object.members().take(2))[..]
            && inner.is_object()
        {
            self.take(key, false);
            object = inner;
        }
        let place = Place::of_words_in(object, self.column)?;
        for (key, value) in object.members() {
            self.take(key, matches!(place, Place::Keys));
            let has_words = match place {
                Place::Keys => false,
                Place::Values => true,
                Place::Arrays => value.is_array(),
                Place::Member(name) => key.says(name),
            };
            match has_words {
                true if value.is_array() => self.add_items(value.children())?,
                true => self.add_item(value),
                false => self.take(value, false),
            }
        }
        Ok(())
    }

    fn add_items<'v>(
        &mut self,
        items: impl Iterator<Item = Value<'v>> + Clone,
    ) -> Result<(), WordListError> {
        let sample = Vec::from_iter(items.clone().take(SAMPLE_ROWS));
        let lacks_word = |item: &Value<'_>| !item.members().any(|(key, _)| self.holds_word(key));
        if sample.iter().all(|item| item.is_object() && lacks_word(item))
            && let Some(key) = key_of_words(&sample)
        {
            return Err(WordListError::ambiguous("its objects have no member \"word\"", &[&key]));
        }
        items.for_each(|item| self.add_item(item));
        Ok(())
    }

    /// An item is a word, or an object with a member that holds one.
    fn add_item(&mut self, item: Value<'_>) {
        let members =
            Vec::from_iter(item.members().map(|(key, value)| (value, self.holds_word(key))));
        if members.iter().any(|&(_, is_entry)| is_entry) {
            members.into_iter().for_each(|(value, is_entry)| self.take(value, is_entry));
        } else {
            self.take(item, true);
        }
    }

    /// Adds or skips a value, which must come later in the file than the one before it.
    fn take(&mut self, value: Value<'_>, is_entry: bool) {
        // A value with no string in it, such as a number or `true`, holds no text to leave out.
        if !value.0.contains('"') {
            return;
        }
        let place = value.0.as_ptr().addr() - self.json.as_ptr().addr();
        self.line += self.json[self.place..place].bytes().filter(|&byte| byte == b'\n').count();
        self.place = place;
        let text = value.text();
        let line = Line { number: self.line, text: text.trim() };
        if is_entry {
            self.words.add(line);
        } else if self.column.is_none() {
            self.words.skip_beside(line);
        }
    }
}

/// The first key under which most of the objects have a word that is not a label.
fn key_of_words<'a>(objects: &[Value<'a>]) -> Option<Cow<'a, str>> {
    let has_words = |name: &Cow<'_, str>| {
        let strings = objects.iter().filter_map(|object| {
            object.members().find(|(key, value)| key.says(name) && value.0.starts_with('"'))
        });
        let texts = Vec::from_iter(strings.map(|(_, value)| value.text()));
        most(&texts, |text| is_single_word(text)) && !are_labels(&texts)
    };
    objects.first()?.members().take(MAX_FIELDS).map(|(key, _)| key.text()).find(has_words)
}
