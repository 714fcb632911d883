//! `scrabble score`: whether words count, and for how much.

mod on_board;

use std::{ffi::OsString, path::PathBuf};

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::{
    advice::{OTHER_LANGUAGE, spells_english},
    options::{
        dictionary::DictionaryOptions,
        game_file::{GameFile, leave_stdin_for, note_unlisted, read_game},
    },
};
use crate::{
    cli::{
        Status,
        format::Format,
        input::Input,
        stream::{Answerer, Stream},
    },
    scrabble::{At, Lexicon, is_points},
    sheet::{self, record::RecordWriter, stream::Notation},
    text::{count, printable},
};
use on_board::MoveScorer;

/// Say whether each word is in the list, and what it scores
///
/// With no words, it reads one per line from standard input. The exit status is 1 if any is not
/// in the list. With --board, it scores moves word by word, or says why they cannot be played.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble score quiz qi
  scrabble score --board game.txt '7C GALE'
  scrabble score --blanks QUInZe
  scrabble score --format csv < played.txt")]
pub struct Arguments {
    /// Letters in either case; with --board, a move such as '7C GALE'
    #[arg(value_name = "WORD")]
    words: Vec<OsString>,
    /// Score moves on this whole board: a file of moves, a GCG record, a grid or CGP
    #[arg(long, value_name = "BOARD")]
    board: Option<PathBuf>,
    /// Take lower-case letters as blanks, as `best` prints them
    #[arg(long)]
    blanks: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let &Arguments { ref words, ref board, blanks, format, ref dictionary } = arguments;
    if words.is_empty() {
        leave_stdin_for("moves", board.as_deref())?;
    }
    let Some(board) = board else {
        let lexicon = dictionary.load(&dictionary.tiles()?)?;
        let words = words.iter().map(|word| word.as_encoded_bytes().to_vec());
        return answer(Scorer { lexicon, blanks, format }, words.collect());
    };
    let file = read_game(board, dictionary, blanks)?;
    file.check_tiles()?;
    let GameFile { game, dictionary, .. } = file;
    let lexicon = dictionary.load(game.tiles())?;
    note_unlisted(&game, &lexicon);
    answer(MoveScorer { lexicon, game, format }, typed_moves(words))
}

/// Answers `items`, or those on standard input if there are none.
fn answer<A: Answerer>(answerer: A, items: Vec<A::Item>) -> Result<Status> {
    let mut stream = Stream::new(answerer);
    if items.is_empty() {
        return stream.answer_file(Input::stdin());
    }
    items.into_iter().try_for_each(|item| stream.add(item))?;
    stream.finish()
}

/// A move that was not quoted is several arguments: any name and rack, its square, its word, and
/// any points.
fn typed_moves(arguments: &[OsString]) -> Vec<String> {
    let (mut moves, mut is_whole) = (Vec::<String>::new(), true);
    let mut follows_square = false;
    for argument in arguments {
        let argument = argument.to_string_lossy();
        let argument = argument.trim();
        let is_quoted = argument.contains(sheet::is_padding);
        match moves.last_mut() {
            Some(last) if is_points(argument) || !is_whole && !is_quoted => {
                last.extend([" ", argument]);
                is_whole |= follows_square;
            }
            _ => {
                moves.push(argument.to_owned());
                is_whole = is_quoted;
            }
        }
        follows_square = At::is_shape_of(argument);
    }
    moves
}

struct Scorer {
    lexicon: Lexicon,
    blanks: bool,
    format: Format,
}

#[derive(Default)]
struct Score {
    word: String,
    listed: bool,
    /// `None` if the tiles cannot spell the word.
    points: Option<u32>,
}

impl Score {
    fn fill(&self, record: &mut RecordWriter<'_>) {
        record.cell("word", self.word.as_str());
        record.cell("listed", self.listed);
        record.cell("points", self.points);
    }
}

impl Scorer {
    fn score(&self, typed: &[u8]) -> Score {
        let (tiles, text) = (self.lexicon.tiles(), String::from_utf8_lossy(typed));
        let text = text.trim();
        let (spelt, points) = if self.blanks {
            (tiles.spell_with_blanks(text), tiles.points_with_blanks(text))
        } else {
            (tiles.spell(text), tiles.points(text))
        };
        let word = spelt.unwrap_or_else(|| printable(typed));
        Score { word, listed: self.lexicon.contains(text), points }
    }

    /// What to add about a word that these tiles cannot spell, if other tiles might.
    fn advice_on(&self, word: &str) -> &'static str {
        let has_other_letter = !word.is_ascii();
        let is_only_letters = word.nfc().all(char::is_alphabetic);
        let is_foreign =
            has_other_letter && is_only_letters && spells_english(self.lexicon.tiles());
        if is_foreign { OTHER_LANGUAGE } else { "" }
    }

    fn row(&self, score: &Score) -> Vec<u8> {
        if let Some(format) = self.format.of_records() {
            return format.line(|record| score.fill(record));
        }
        let Score { word, listed, points } = score;
        let sentence = match points.map(|points| count(points, "point")) {
            Some(points) if *listed => format!("{word} is in the list and scores {points}.\n"),
            Some(points) => format!("{word} is not in the list; it would score {points}.\n"),
            None if spells_english(self.lexicon.tiles()) => {
                let advice = self.advice_on(word);
                format!(
                    "\"{word}\" is not in the list; a word has only the letters A to Z{advice}.\n"
                )
            }
            None => format!("\"{word}\" is not in the list; these tiles cannot spell it.\n"),
        };
        sentence.into_bytes()
    }
}

#[derive(Debug, thiserror::Error)]
#[error("it is not one word of these tiles{advice}")]
struct NotOneWord {
    advice: &'static str,
}

impl Notation for Scorer {
    type Item = Vec<u8>;
    type Error = NotOneWord;

    const NOUN: &str = "word";

    fn parse(&self, row: &str, _title: &str) -> Result<Vec<u8>, NotOneWord> {
        let word = sheet::trim_padding(row);
        let is_spelt = self.lexicon.tiles().points(word).is_some();
        if is_spelt {
            return Ok(word.into());
        }
        Err(NotOneWord { advice: self.advice_on(word) })
    }
}

impl Answerer for Scorer {
    fn header(&self) -> Vec<u8> {
        self.format.header(|record| Score::default().fill(record))
    }

    fn answer(&mut self, words: &[Vec<u8>], out: &mut Vec<u8>) -> bool {
        let mut all_listed = true;
        for typed in words {
            let score = self.score(typed);
            out.extend(self.row(&score));
            all_listed &= score.listed;
        }
        all_listed
    }

    fn bad_row(&self, typed: &str, _cause: &str) -> Vec<u8> {
        self.row(&Score { word: typed.to_owned(), listed: false, points: None })
    }
}
