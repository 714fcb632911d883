//! A rack and its word as a row of text, CSV or JSON, where there is no whole board.
//!
//! The rows of valid racks are put together by hand. No tile has a character that needs escaping,
//! and formatting a row in any general way would take several times as long as finding its word.

use super::{INVALID_RACK, RowWriter, points_text::PointsText};
use crate::{
    cli::format::Format,
    scrabble::{
        Lexicon, Move, Placement, Turn,
        sentence::{AFTER_POINTS, BEFORE_POINTS, NO_WORD, OPENING},
    },
    sheet::record::RecordWriter,
};

static TEXT_POINTS: PointsText = PointsText::between(BEFORE_POINTS, AFTER_POINTS);
static CSV_POINTS: PointsText = PointsText::between(",", "");
static JSON_POINTS: PointsText = PointsText::between(r#"","points":"#, "");

#[derive(Clone, Copy)]
pub struct RackRows {
    pub format: Format,
    /// Whether the points include the bonus for using all seven tiles.
    pub counts_bonus: bool,
    /// Whether a row says where its word goes, as it does when a line of the board is given.
    pub has_places: bool,
}

impl RowWriter for RackRows {
    fn header(&self) -> Vec<u8> {
        self.format.header(|record| self.fill_unanswered(record, ""))
    }

    fn write_best(&self, lexicon: &Lexicon, turns: &[Turn<'_>], out: &mut Vec<u8>) -> bool {
        let mut has_one_letter_word = false;
        lexicon.best_of_each(
            turns,
            #[inline(always)]
            |turn, best| {
                has_one_letter_word |= best.as_ref().is_some_and(|word| word.tile_count() == 1);
                self.write(out, turn, best.as_ref());
            },
        );
        has_one_letter_word
    }

    fn invalid(&self, typed: &str, cause: &str) -> Vec<u8> {
        let Some(format) = self.format.of_records() else { return INVALID_RACK.into() };
        format.line(|record| {
            self.fill_unanswered(record, typed);
            record.json_only("error", cause);
        })
    }
}

impl RackRows {
    /// The columns that `write_csv` and `write_json` fill by hand, all empty but for the rack.
    fn fill_unanswered(&self, record: &mut RecordWriter<'_>, typed: &str) {
        record.cell("rack", typed);
        let places: &[&str] = if self.has_places { &["line", "square"] } else { &[] };
        for name in ["word", "points"].iter().chain(places) {
            record.cell(name, None::<&str>);
        }
    }

    /// Appends the row of a turn and its word, if it has any.
    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, turn: &Turn<'_>, word: Option<&Move>) {
        match self.format {
            Format::Text => self.write_text(out, word),
            Format::Csv => self.write_csv(out, turn, word),
            Format::Json => self.write_json(out, turn, word),
        }
    }

    #[inline(always)]
    pub const fn points(&self, word: &Move) -> u32 {
        if self.counts_bonus { word.points_with_bingo() } else { word.points() }
    }

    #[inline(always)]
    fn write_text(&self, out: &mut Vec<u8>, word: Option<&Move>) {
        let Some(word) = word else { return out.extend_from_slice(NO_WORD.as_bytes()) };
        out.extend_from_slice(OPENING.as_bytes());
        word.write_word(out);
        TEXT_POINTS.write(out, self.points(word));
        if let Some(place) = word.placement() {
            out.extend(
                format!("Line {}, square {}: {place}\n", place.line(), place.square()).bytes(),
            );
        }
    }

    #[inline(always)]
    fn write_csv(&self, out: &mut Vec<u8>, turn: &Turn<'_>, word: Option<&Move>) {
        turn.write_rack(out);
        out.push(b',');
        if let Some(word) = word {
            word.write_word(out);
        }
        CSV_POINTS.write(out, word.map_or(0, |word| self.points(word)));
        if self.has_places {
            let [line, square] = place_cells(word.and_then(Move::placement), "");
            out.extend(format!(",{line},{square}").bytes());
        }
        out.push(b'\n');
    }

    #[inline(always)]
    fn write_json(&self, out: &mut Vec<u8>, turn: &Turn<'_>, word: Option<&Move>) {
        out.extend_from_slice(br#"{"rack":""#);
        turn.write_rack(out);
        if let Some(word) = word {
            out.extend_from_slice(br#"","word":""#);
            word.write_word(out);
            JSON_POINTS.write(out, self.points(word));
        } else {
            out.extend_from_slice(br#"","word":null,"points":0"#);
        }
        if self.has_places {
            let [line, square] = place_cells(word.and_then(Move::placement), "null");
            out.extend(format!(r#","line":{line},"square":{square}"#).bytes());
        }
        out.extend_from_slice(b"}\n");
    }
}

/// A word's line and square, or `nothing` for each if there is no word.
fn place_cells(place: Option<&Placement>, nothing: &str) -> [String; 2] {
    match place {
        Some(place) => [place.line().to_string(), place.square().to_string()],
        None => [nothing.to_owned(), nothing.to_owned()],
    }
}
