//! The second question about a list: is text after a space a definition?

use super::{
    error::Doubt,
    row::{Parts, Spaced, has_letter},
    sample::{Sample, are_labels, most},
};

/// Which text after a space is a definition. Any other is the rest of a phrase.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Definitions {
    All,
    /// Those that a row shows to be one by itself.
    Sure,
    /// Only lower case after capitals, as is right in a cell, which seldom holds two things.
    AfterCapitals,
}

impl Definitions {
    pub fn include(self, spaced: Spaced<'_>) -> bool {
        match self {
            Self::All => true,
            Self::Sure => spaced.is_surely_defined(),
            Self::AfterCapitals => spaced.is_lower_after_capitals(),
        }
    }
}

/// # Errors
/// If over three quarters of the rows may as well be several words.
pub fn ask<'a>(sample: &Sample<'a>) -> Result<Definitions, Doubt<'a>> {
    let rows = sample
        .rows
        .iter()
        .filter_map(|(row, parts)| Some((*row, text_after_word(row.text, parts)?)));
    let (rows, texts): (Vec<_>, Vec<_>) = rows.unzip();
    let is_prose = |text: &&Spaced<'_>| {
        !text.is_only_words() || text.begins_with_article() || text.has_small_word_inside()
    };
    // Any long row of words has a small word in it somewhere.
    let are_runs_of_words = texts.iter().all(|text| text.is_only_words())
        && (sample.len() == 1 || sample.is_alphabetical());
    let have_prose =
        10 * texts.iter().filter(is_prose).count() >= texts.len() && !are_runs_of_words;

    if !have_prose {
        if 4 * texts.len() <= 3 * sample.len() {
            return Ok(Definitions::Sure);
        }
        if !are_labels(&Vec::from_iter(texts.iter().map(|spaced| spaced.text))) {
            return Err(Doubt::WordsOrDefinition(rows[0]));
        }
    }
    Ok(definitions(sample))
}

/// Which text is a definition, in a list that is known not to have several words to a row.
pub fn definitions(sample: &Sample<'_>) -> Definitions {
    let spaced = Vec::from_iter(sample.rows.iter().filter_map(|(_, parts)| parts.spaced()));
    // Where headwords stand out in capitals, a row that goes on in capitals is a phrase.
    let has_headwords = most(&spaced, |spaced| spaced.is_lower_after_capitals());
    let half_have_text = 2 * spaced.len() >= sample.len() && !are_defined_after_gap(sample);
    if half_have_text && !has_headwords { Definitions::All } else { Definitions::Sure }
}

/// Whether many words have a definition after some gap, and most spaced entries have that gap too,
/// as in `lake - a pool` and `ice cream - a treat`. Those entries are phrases.
fn are_defined_after_gap(sample: &Sample<'_>) -> bool {
    let (spaced, single): (Vec<&Parts<'_>>, Vec<_>) =
        sample.rows.iter().map(|(_, parts)| parts).partition(|parts| parts.spaced().is_some());
    let Some(gap) = single.iter().find_map(|parts| parts.gap()) else { return false };
    let has_gap = |parts: &&Parts<'_>| parts.gap() == Some(gap);
    4 * single.into_iter().filter(has_gap).count() >= sample.len() && most(&spaced, has_gap)
}

/// All the text of a row after its first word, if only spaces set that off.
fn text_after_word<'a>(row: &'a str, parts: &Parts<'a>) -> Option<Spaced<'a>> {
    let word = parts.first_word();
    if has_letter(parts.after) && (parts.spaced().is_some() || parts.gap() == Some(' ')) {
        let (_, text) = row.split_once(word)?;
        return Some(Spaced { word, text: text.trim() });
    }
    parts.spaced()
}
