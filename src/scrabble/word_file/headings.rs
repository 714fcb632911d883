//! What the columns of a list tend to be called.

use super::row::is_one_of;

/// Whether `name` heads the column of the words.
pub fn names_the_words(name: &str) -> bool {
    is_one_of(name, &["word", "words"])
}

/// Whether `name` heads a column that often stands beside the words.
pub fn names_another_column(name: &str) -> bool {
    const NAMES: [&str; 12] = [
        "count",
        "definition",
        "freq",
        "frequency",
        "id",
        "length",
        "meaning",
        "notes",
        "points",
        "rank",
        "score",
        "value",
    ];
    is_one_of(name, &NAMES)
}
