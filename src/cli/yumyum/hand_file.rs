//! Files with a hand on each row, typed or saved from a spreadsheet.

use std::borrow::Cow;

use super::typed_hand::{self, Order};
use crate::{
    text::{Cells, SEPARATORS, is_padding},
    yumyum::{
        Hand,
        rules::{parse_number, tokens},
    },
};

const DIE_NAMES: [&str; 5] = ["d", "die", "dice", "roll", "tile"];

/// The dice columns in order, or else the one of the whole hand, which beside them is a number.
/// If there are not six, every row will say so.
pub fn columns(header: &Cells) -> Option<Vec<usize>> {
    let die_number = |name: &str| {
        let (name, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let name = name.trim_end_matches([' ', '_', '-', '.', '#']).to_ascii_lowercase();
        number.parse::<u32>().ok().filter(|_| DIE_NAMES.contains(&&name[..]))
    };
    let dice =
        header.iter().enumerate().filter_map(|(place, name)| Some((die_number(name)?, place)));
    let mut dice: Vec<_> = dice.collect();
    dice.sort_unstable();
    if dice.len() > 3 && dice.is_sorted_by(|a, b| a.0 < b.0) {
        return Some(dice.into_iter().map(|(_, place)| place).collect());
    }
    // A data frame with no names of its own is saved with this header.
    let is_frame = header.iter().eq(["", "0", "1", "2", "3", "4", "5"]);
    let hand = header.position("hand").or(header.position("dice")).map(|column| vec![column]);
    hand.or(is_frame.then(|| (1..=6).collect()))
}

/// The hand of a row that has no header to go by. `title` may still show how wide it is.
pub fn parse(row: &str, title: &str, order: Order) -> Result<Hand, String> {
    let comment = row.split_once('#').filter(|(hand, _)| hand.ends_with([' ', '\t']));
    let row = comment.map_or(row, |(hand, _comment)| hand);
    let separator = ['\t', ';', ','].into_iter().find(|&c| row.contains(c)).unwrap_or(',');
    // Dice hold no separator, so quotes mean nothing here.
    let cells: Vec<_> = row.split(separator).map(|cell| cell.trim_matches(is_padding)).collect();

    let headings = title.split(separator).filter(|_| title.contains(separator) && cells.len() > 1);
    let headings: Vec<_> = headings.map(|name| name.trim_matches(is_padding)).collect();
    let is_filled =
        |row: &[&str], place: usize| row.get(place).is_some_and(|cell| !cell.is_empty());
    let places = 0..cells.len().max(headings.len());
    let used =
        Vec::from_iter(places.filter(|&at| is_filled(&cells, at) || is_filled(&headings, at)));
    let width = used.last().map_or(0, |last| last - used[0] + 1);
    let evenly_spread =
        used.windows(3).all(|places| places[1] - places[0] == places[2] - places[1]);
    if let Some(hand) = hand_of_table_row(row) {
        order.parse(hand)
    } else if used.len() > 6 || width > 6 && !evenly_spread {
        return Err(format!(
            "too many cells: found {width}, and no header says which are the dice; \
             name those d1 to d6"
        ));
    } else {
        let numbers = cells.into_iter().map(whole_number).collect::<Vec<_>>().join(" ");
        order.parse(&Vec::from_iter(tokens(&numbers).map(whole_number)).join(" "))
    }
    .map_err(|error| typed_hand::cause(&error))
}

/// In a row of one of our tables, the first cell is the whole hand and the second is text.
fn hand_of_table_row(row: &str) -> Option<&str> {
    let (hand, rest) = row.split_once(SEPARATORS)?;
    let is_text = rest.trim_start_matches(is_padding).starts_with(char::is_alphabetic);
    (is_text && tokens(hand).count() == 6).then_some(hand)
}

/// A spreadsheet may save 39 as `39.0`, `39,00` or `3.9E+01`. Anything else stays as it is.
pub fn whole_number(cell: &str) -> Cow<'_, str> {
    let has_fraction = cell.contains(['.', ',']) && cell.ends_with(|c: char| c.is_ascii_digit());
    match has_fraction.then(|| cell.replace(',', ".").parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 && number.abs() < 1e9 => {
            number.to_string().into()
        }
        _ => cell.into(),
    }
}

/// Six sorted digits, with one separator between them or none. This makes `batch` three times as
/// fast as `str::parse` would.
#[inline]
pub fn plain_hand(bytes: &[u8]) -> Option<Hand> {
    let digits = match *bytes {
        [a, gap @ (b' ' | b',' | b'\t' | b';'), b, g2, c, g3, d, g4, e, g5, f]
            if [g2, g3, g4, g5] == [gap; 4] =>
        {
            [a, b, c, d, e, f]
        }
        _ => bytes.try_into().ok()?,
    };
    Hand::checked(digits.map(|digit| digit.wrapping_sub(b'0')))
}

/// Whether a row that is no hand was meant as one. In doubt it was, so that it gets reported.
pub fn resembles_hand(text: &str) -> bool {
    let is_number = |token: &&str| parse_number(whole_number(token).as_bytes()).is_some();
    let numbers = tokens(text).filter(is_number).count();
    let is_sheet_error = text.trim_start_matches(is_padding).starts_with('#');
    if is_sheet_error || numbers >= 3 && 2 * numbers > tokens(text).count() {
        return true;
    }
    let first = tokens(text).next().unwrap_or_default().trim_start_matches(['+', '-']);
    let digits = text.chars().filter(|c| c.is_numeric()).count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    digits >= 5 && letters <= 1
        || first.starts_with(char::is_numeric) && (first.len() == 1 || digits > letters)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;

    fn read(row: &str) -> Result<Hand, String> {
        parse(row, "", Order::default())
    }

    #[test]
    fn titles_are_told_from_bad_hands() {
        for title in ["Week 3", "d1,d2,d3", "die 1,die 2,die 3", "1st,2nd,3rd", "sep=;", "====="] {
            assert!(!resembles_hand(title), "{title}");
        }
        for bad in [
            "1 2 3 apple",
            "x 2 3 4 5 6",
            "1 a b c",
            "13457x",
            "l34579",
            "|1|3|4|5|7|9|",
            "1-3-4-5-7-9",
            "42",
            "１ ３",
        ] {
            assert!(read(bad).is_err() && resembles_hand(bad), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_spelling_gives_the_same_hand(
            hand in select(Hand::all().collect::<Vec<_>>()),
            gap in "|[ ,;\t\u{a0}]{1,3}|\";\"",
            fraction in select(&["", ".0", ".000e+00"][..]),
            lead in "[ \"\\[]{0,2}",
            tail in "[ ,\"\\]]{0,2}([ \t]# note)?",
        ) {
            let fraction = if gap.is_empty() { "" } else { fraction };
            let dice = hand.dice().map(|die| format!("{die}{fraction}"));
            let text = format!("{lead}{}{tail}", dice.join(&gap));
            prop_assert_eq!(read(&text), Ok(hand));
        }

        #[test]
        fn the_fast_path_takes_only_what_the_parser_takes(
            hand in select(Hand::all().collect::<Vec<_>>()),
            place in 0..11_usize,
            stray in "[ -~]",
        ) {
            let mut text = hand.to_string();
            text.replace_range(place..=place, &stray);
            let fast = plain_hand(text.as_bytes());
            prop_assert!(fast.is_none() || fast == read(&text).ok());
        }
    }
}
