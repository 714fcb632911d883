//! What reading a word list has to tell.

use std::{fmt, io};

/// Why there is no word list.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WordListError {
    /// The input is missing, is a folder, is not text, or is over the size limit.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// There is no entry at all.
    #[error("it is empty: there is no word in it")]
    Empty,
    /// Every entry was skipped. This is the first.
    #[error(
        "it has no usable word: a word has only the letters A to Z, and the first entry is \"{0}\""
    )]
    NoUsableWord(String),
    /// This was given as a word.
    #[error("\"{0}\" is not a word of the letters A to Z")]
    NotAWord(String),
    /// The file can be read in two ways. This says where, and how to settle it.
    #[error("it is ambiguous: {0}")]
    Ambiguous(String),
    /// It is a Hunspell dictionary.
    #[error(
        "it is a Hunspell dictionary, which holds stems only; \
         expand it with `unmunch LIST.dic LIST.aff > words.txt`"
    )]
    Hunspell,
    /// It looks like JSON, and this is wrong with it.
    #[error("it is not a JSON array of words: {0}")]
    Json(String),
    /// It is HTML or XML.
    #[error("it is HTML or XML; save the words as plain text")]
    Markup,
}

/// Something that the user should know about a list that was read. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(pub(super) String);

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
