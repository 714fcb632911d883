//! Reads the name of the rule in an answer, even if it is misspelt.

use super::cursor::OutputCursor;
use crate::yumyum::rules::Family;

const NUMBERED_FAMILIES: [(&str, Family); 3] =
    [("match", Family::Match), ("sequence", Family::Sequence), ("sum", Family::Sum)];

/// The name of a rule, as it was read.
pub struct RuleName {
    pub family: Family,
    /// The N of a name such as `match-N`.
    pub size: Option<u32>,
    /// The name as written, if it is no rule's.
    pub alias: Option<String>,
    /// A slip in it: the word as it was written, and as it should be.
    pub misspelling: Option<(String, &'static str)>,
}

impl RuleName {
    const fn of(family: Family, size: Option<u32>) -> Self {
        Self { family, size, alias: None, misspelling: None }
    }
}

/// Reads the name at `cursor`. `is_labelled` says that the word "Rule" came just before, so that
/// even an unknown word is meant as a name. `yum_yum` is what the yum-yum rule is called.
pub fn read_name(
    cursor: &mut OutputCursor<'_>,
    is_labelled: bool,
    yum_yum: &str,
) -> Option<RuleName> {
    if cursor.skip_word(yum_yum) {
        return Some(RuleName::of(Family::YumYum, None));
    }
    if cursor.skip("total") {
        return Some(RuleName::of(Family::Total, None));
    }
    for (word, family) in NUMBERED_FAMILIES {
        if cursor.skip_word(word) {
            return Some(RuleName::of(family, read_size(cursor)));
        }
    }
    if !is_labelled {
        return None;
    }
    read_misspelt(cursor).or_else(|| {
        // Any other name may be another year's name for the yum-yum rule.
        let alias = cursor.take(|byte| byte.is_ascii_alphabetic() || b" -_".contains(&byte));
        let alias = Some(String::from_utf8_lossy(alias.trim_ascii()).into_owned());
        Some(RuleName { alias, ..RuleName::of(Family::YumYum, None) })
    })
}

fn read_size(cursor: &mut OutputCursor<'_>) -> Option<u32> {
    cursor.take(|byte| b" \t-_".contains(&byte));
    cursor.number()
}

/// Reads a misspelt name, which must be followed as the right one is: by a size, or for `total` by
/// no dice. The cursor moves only if there is such a name.
fn read_misspelt(cursor: &mut OutputCursor<'_>) -> Option<RuleName> {
    let mut after_word = *cursor;
    let written = after_word.take(|byte| byte.is_ascii_alphabetic());
    let is_slip_for = |right: &str| is_slip(&written.to_ascii_lowercase(), right.as_bytes());
    let mut after_size = after_word;
    let numbered = NUMBERED_FAMILIES.into_iter().find(|(word, _)| is_slip_for(word));
    let (right, name) = if let Some((word, family)) = numbered {
        let name = RuleName::of(family, Some(read_size(&mut after_size)?));
        *cursor = after_size;
        (word, name)
    } else if is_slip_for("total") && !after_word.next_is(b'(') {
        *cursor = after_word;
        ("total", RuleName::of(Family::Total, None))
    } else {
        return None;
    };
    Some(RuleName {
        misspelling: Some((String::from_utf8_lossy(written).into_owned(), right)),
        ..name
    })
}

/// Whether `written` is `right` cut short, or differs from it in one place of a letter or two.
fn is_slip(written: &[u8], right: &[u8]) -> bool {
    let same_start = written.iter().zip(right).take_while(|(one, other)| one == other).count();
    let (written, right) = (&written[same_start..], &right[same_start..]);
    let ends = written.iter().rev().zip(right.iter().rev());
    let same_end = ends.take_while(|(one, other)| one == other).count();
    let differing = written.len().max(right.len()) - same_end;
    let is_cut_short = written.is_empty() && same_start >= 3;
    is_cut_short || differing <= 2 && differing < same_start + same_end
}
