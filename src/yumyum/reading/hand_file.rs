//! Files with a hand on each row, typed or saved from a spreadsheet.

use std::borrow::Cow;

use crate::{
    sheet::{Cells, Header, SEPARATORS, column_named, is_padding, trim_padding},
    text::quoted,
    yumyum::{
        Hand, HandError,
        rules::{parse_number, tokens},
    },
};

const DIE_NAMES: [&str; 5] = ["d", "die", "dice", "roll", "tile"];

/// Why a row holds no hand.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandRowError {
    #[error(transparent)]
    Dice(#[from] HandError),
    #[error("{} is not a number from 1 to 9", quoted(cell))]
    DecimalComma { cell: String },
    #[error(
        "too many cells: found {width}, and no header says which are the dice; name those d1 to d6"
    )]
    TooWide { width: usize },
}

/// The columns that a header names as dice, in the order of their numbers, or else the column of
/// the whole hand. Dice come first, because beside them a column `hand` numbers the hands.
///
/// A header with too few dice is not refused here: each row then fails with its own message.
pub fn columns(names: &[Cow<'_, str>]) -> Option<Vec<usize>> {
    let die_number = |name: &str| {
        let (name, number) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let name = name.trim_end_matches([' ', '_', '-', '.', '#']).to_ascii_lowercase();
        if DIE_NAMES.contains(&&name[..]) { number.parse::<u32>().ok() } else { None }
    };
    let dice =
        names.iter().enumerate().filter_map(|(place, name)| Some((die_number(name)?, place)));
    let mut dice: Vec<_> = dice.collect();
    dice.sort_unstable();
    if dice.len() > 3 && dice.is_sorted_by(|a, b| a.0 < b.0) {
        return Some(dice.into_iter().map(|(_, place)| place).collect());
    }
    // A data frame with no names of its own is saved with this header.
    if names == ["", "0", "1", "2", "3", "4", "5"] {
        return Some((1..=6).collect());
    }
    Some(vec![column_named(names, "hand").or(column_named(names, "dice"))?])
}

/// The hand of a row that has no header to go by. `title` may still show how wide the sheet is.
/// `parse_dice` reads the dice once they have been found, and so decides whether order matters.
pub fn parse(
    row: &str,
    title: &str,
    parse_dice: impl Fn(&str) -> Result<Hand, HandError>,
) -> Result<Hand, HandRowError> {
    // Six numbers in at most six cells need none of the care below, which takes four times as long.
    if title.is_empty()
        && row.bytes().filter(|&byte| SEPARATORS.contains(&byte.into())).count() < 6
        && let Ok(hand) = parse_dice(row)
    {
        return Ok(hand);
    }
    let row = match row.split_once('#') {
        Some((hand, _comment)) if hand.ends_with([' ', '\t']) => hand,
        _ => row,
    };
    if let Some(hand) = hand_of_table_row(row) {
        return Ok(parse_dice(hand)?);
    }
    let separator = ['\t', ';', ','].into_iter().find(|&c| row.contains(c)).unwrap_or(',');
    let cells = dice_cells(row, separator);
    if cells.len() >= 6 {
        Cells::new(row, separator).try_for_each(|cell| check_die(&cell))?;
    }
    if cells.len() > 1 {
        check_width(&cells, &headings(title, separator))?;
    }
    let numbers = cells.into_iter().map(whole_number).collect::<Vec<_>>().join(" ");
    Ok(parse_dice(&Vec::from_iter(tokens(&numbers).map(whole_number)).join(" "))?)
}

/// The cells of a title that heads six columns or more, as `id,a,b,c,d,e,f` does. Any other title
/// has no headings.
fn headings(title: &str, separator: char) -> Vec<&str> {
    let cells = dice_cells(title, separator);
    let is_wide = cells.iter().filter(|cell| !cell.is_empty()).count() >= 6;
    // A row with the names of a header is a title only because the rows below do not fit it.
    let is_misfit_header = || columns(&Vec::from_iter(Cells::new(title, separator))).is_some();
    if is_wide && !is_misfit_header() { cells } else { Vec::new() }
}

/// The cells of a row of dice. No die has a separator in it, so quotes are ignored.
fn dice_cells(row: &str, separator: char) -> Vec<&str> {
    Cells::new(row, separator).ignoring_quotes().into_written().map(trim_padding).collect()
}

/// Refuses a row with a decimal comma in a column that `header` names as one die.
pub fn check_dice_columns(header: &Header, row: &str) -> Result<(), HandRowError> {
    let may_have_comma_in_cell = row.contains(if header.grid.separator == ',' { '"' } else { ',' });
    if header.columns.len() == 1 || !may_have_comma_in_cell {
        return Ok(());
    }
    let cells = header.grid.cells(row).enumerate();
    let mut dice = cells.filter(|(place, _)| header.columns.contains(place));
    dice.try_for_each(|(_, cell)| check_die(&cell))
}

/// Refuses a cell such as `5,5`. Where a cell holds one die, that is five and a half.
fn check_die(cell: &str) -> Result<(), HandRowError> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    match cell.split_once(',') {
        Some((whole, fraction))
            if is_digits(whole) && is_digits(fraction) && whole_number(cell) == cell =>
        {
            Err(HandRowError::DecimalComma { cell: cell.to_owned() })
        }
        _ => Ok(()),
    }
}

/// Refuses a row that uses over six columns, or sits under headings that do. With one die missing,
/// such a row has six numbers, of which one is an id.
fn check_width(cells: &[&str], headings: &[&str]) -> Result<(), HandRowError> {
    let is_filled =
        |row: &[&str], place: usize| row.get(place).is_some_and(|cell| !cell.is_empty());
    let places = 0..cells.len().max(headings.len());
    let used = Vec::from_iter(places.filter(|&at| is_filled(cells, at) || is_filled(headings, at)));
    let width = used.last().map_or(0, |last| last - used[0] + 1);
    // A sheet may have an empty column after each die.
    let is_evenly_spread =
        used.windows(3).all(|places| places[1] - places[0] == places[2] - places[1]);
    if used.len() > 6 || width > 6 && !is_evenly_spread {
        return Err(HandRowError::TooWide { width });
    }
    Ok(())
}

/// The first cell, if it is a whole hand and the second is text, as in a row of `yumyum table`.
fn hand_of_table_row(row: &str) -> Option<&str> {
    let (hand, rest) = row.split_once(SEPARATORS)?;
    let is_text = rest.trim_start_matches(is_padding).starts_with(char::is_alphabetic);
    if is_text && tokens(hand).count() == 6 { Some(hand) } else { None }
}

/// A spreadsheet may save 39 as `39.0`, `39,00` or `3.9E+01`. Anything else stays as it is.
pub fn whole_number(cell: &str) -> Cow<'_, str> {
    let is_decimal =
        cell.contains(['.', ',', 'E', 'e']) && cell.ends_with(|c: char| c.is_ascii_digit());
    if is_decimal
        && let Ok(number) = cell.replace(',', ".").parse::<f64>()
        && number.fract() == 0.0
        && number.abs() < 1e9
    {
        return number.to_string().into();
    }
    cell.into()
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

/// Whether a row that is no hand was likely meant as one, and is not a title. A doubtful row counts
/// as a hand, so that it gets reported.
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

/// Whether a row is mostly single digits, or is one run of about six, as a date or a title is not.
pub fn is_surely_dice(row: &str) -> bool {
    let is_die = |token: &&str| matches!(token.as_bytes(), [b'0'..=b'9']);
    let is_packed = (5..=7).contains(&row.len()) && row.matches(char::is_numeric).count() >= 5;
    is_packed || 2 * tokens(row).filter(is_die).count() > tokens(row).count()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};

    use super::*;

    fn read(row: &str) -> Result<Hand, HandRowError> {
        parse(row, "", str::parse)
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

    #[test]
    fn mostly_numbers_are_a_bad_hand_whatever_comes_first() {
        assert!(resembles_hand("roll 2 3 4") && resembles_hand("roll of dice 2 3 4 5"));
        for title in ["round 2 3", "week 1 day 2 roll 3", "a b c d 1 2 3 4", "12th"] {
            assert!(!resembles_hand(title), "{title}");
        }
    }

    #[test]
    fn a_header_names_four_or_more_different_dice() {
        let dice = |header: &str| columns(&Vec::from_iter(header.split(',').map(Cow::from)));
        assert_eq!(dice("d4,d3,d2,d1"), Some(vec![3, 2, 1, 0]));
        assert_eq!((dice("d1,d2,d3"), dice("d1,d2,d3,d3")), (None, None));
    }

    #[test]
    fn dice_may_fill_six_columns_anywhere() {
        assert!(read(",,1,3,4,5,7,9").is_ok() && read(",,1,3,,4 5,7,9,,").is_ok());
        assert_eq!(read(",,1,3,,4,5,7,9"), Err(HandRowError::TooWide { width: 7 }));
        assert!(parse("134579", "id,a,b,c,d,e,f", str::parse).is_ok());
    }

    #[test]
    fn only_a_decimal_that_is_whole_is_rewritten() {
        let rewritten = ["3.9E+01", "039", "3.", "3.5", "1e9"].map(whole_number);
        assert_eq!(rewritten, ["39", "039", "3.", "3.5", "1e9"]);
    }

    #[test]
    fn the_usual_spellings_take_the_fast_path() {
        for row in ["134579", "1 3 4 5 7 9", "1,3,4,5,7,9", "1;3;4;5;7;9", "1\t3\t4\t5\t7\t9"] {
            assert_eq!(plain_hand(row.as_bytes()), Hand::new([1, 3, 4, 5, 7, 9]).ok());
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_spelling_gives_the_same_hand(
            hand in select(Hand::all().collect::<Vec<_>>()),
            gap in "|[ ,;\t\u{a0}]{1,3}|\";\"",
            fraction in select(&["", ".0", ".000e+00", "E+00"][..]),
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
