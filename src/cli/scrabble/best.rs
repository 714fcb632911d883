//! `scrabble best`: the best word of each rack.

use std::{ffi::OsString, path::Path};

use anyhow::{Result, ensure};

use super::{
    advice::{self, RackNotes},
    options::{
        game_file::{leave_stdin_for, note_unlisted},
        question::{Question, own_rack},
    },
    printing::{
        RowWriter,
        board_rows::{BoardRows, RankedBy},
    },
    win::WinAnswerer,
    words,
};
use crate::{
    cli::{
        self, Status,
        input::Input,
        stream::{Answerer, Stream},
    },
    cores,
    scrabble::{Board, Lexicon, Method, Turn, TurnError},
    sheet::{self, stream::Notation},
    text::shown,
};

/// The fewest racks that are worth a thread: answering them takes far longer than starting it.
const RACKS_FOR_A_THREAD: usize = 128;

/// Print the best word for each rack
///
/// With no racks, it reads one per line from standard input. A bad rack keeps its place in the
/// output, is explained on stderr, and makes the exit status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble best adeegil --board game.gcg
  scrabble best adeegil --board game.gcg --equity
  scrabble best adeegil --board game.gcg --win
  scrabble best ginkrba 'quiz??'
  scrabble best aeinrst --through g --bingo
  scrabble best aeinrst --line ...G..E.... --line Z..
  scrabble best --tiles french --dict mots.txt --format csv < racks.txt")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or *
    #[arg(value_name = "RACK")]
    pub racks: Vec<OsString>,
    /// How to find the words; the output is the same
    #[arg(long, default_value = "auto")]
    method: MethodName,
    #[command(flatten)]
    pub question: Question,
    /// Whether to play the rack that the board gives, as `scrabble --board FILE` with no rack does.
    #[arg(skip)]
    pub plays_own_rack: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum MethodName {
    Auto,
    Table,
    Search,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let method = match arguments.method {
        MethodName::Auto => Method::Auto,
        MethodName::Table => Method::Table,
        MethodName::Search => Method::Search,
    };
    let Arguments { racks, question, plays_own_rack, .. } = arguments;
    if question.top.is_some() {
        ensure!(racks.len() <= 1, "--top lists the words of one rack; give just one");
        return words::list(racks.first(), question);
    }
    if racks.is_empty() && !plays_own_rack {
        leave_stdin_for("racks", question.board.whole_board())?;
    }
    let (board, game, dictionary) = question.load_board()?;
    let board_rows = game.as_ref().map(|game| question.board_rows(game, &board)).transpose()?;
    let racks = if *plays_own_rack { &vec![own_rack(game.as_ref())?] } else { racks };
    let lexicon = match &racks[..] {
        // Looking ahead needs the words of other racks too.
        [only] if !question.win => dictionary.load_for(only.to_string_lossy().trim(), &board)?,
        _ => dictionary.load(board.tiles())?,
    };
    if let Some(game) = &game {
        note_unlisted(game, &lexicon);
    }
    if method == Method::Table
        && let Err(reason) = lexicon.check_table()
    {
        cli::complain(format_args!("note: --method table is searching instead: {reason}"));
    }
    let lexicon = &lexicon.with_method(method);
    let notes = RackNotes::new(lexicon.tiles(), question.rows.bingo);
    let turns = racks.iter().map(|typed| turn_on(&board, lexicon, typed.to_string_lossy().trim()));
    let (turns, board) = (Vec::from_iter(turns), &board);
    match board_rows {
        Some(ref rows @ BoardRows { ranked_by: RankedBy::Winning(lookahead), .. }) => {
            answer(racks, turns, WinAnswerer { lexicon, board, rows, lookahead })
        }
        Some(rows) => answer(racks, turns, RackAnswerer { lexicon, rows, board, notes }),
        None => answer(
            racks,
            turns,
            RackAnswerer { lexicon, rows: question.plain_rows(), board, notes },
        ),
    }
}

fn turn_on<'a>(board: &Board, lexicon: &'a Lexicon, rack: &str) -> Result<Turn<'a>, TurnError> {
    let turn = lexicon.turn(rack)?;
    if board.is_empty() { Ok(turn) } else { turn.on(board) }
}

/// Answers the `turns` that were made of `racks`, or the racks on standard input if there are none.
fn answer<'a>(
    racks: &[OsString],
    turns: Vec<Result<Turn<'a>, TurnError>>,
    answerer: impl Answerer<Item = Turn<'a>, Error = TurnError>,
) -> Result<Status> {
    if racks.is_empty() {
        return Stream::new(answerer).answer_file(Input::stdin());
    }
    let mut stream = Stream::new(answerer);
    for ((number, typed), turn) in (1..).zip(racks).zip(turns) {
        // A dot is a blank, so the name of a file can be a good rack.
        if typed.as_encoded_bytes().contains(&b'.') && Path::new(typed).is_file() {
            let name = shown(Path::new(typed));
            stream.complain(format_args!(
                "note: {name} is taken as a rack; to read the file, put < before it"
            ))?;
        }
        match turn {
            Ok(turn) => stream.add(turn)?,
            Err(error) => stream.reject(
                format_args!("rack {number}"),
                typed.as_encoded_bytes(),
                &error.into(),
            )?,
        }
    }
    let is_one_tile = |typed: &OsString| typed.to_string_lossy().chars().count() == 1;
    if racks.len() > 1 && racks.iter().all(is_one_tile) {
        let count = racks.len();
        stream.complain(format_args!("note: read {count} racks; for one, leave out the spaces"))?;
    }
    stream.finish()
}

/// Reads racks, and answers each with its best word on one board.
struct RackAnswerer<'a, W> {
    lexicon: &'a Lexicon,
    board: &'a Board,
    rows: W,
    notes: RackNotes,
}

impl<'a, W: RowWriter> RackAnswerer<'a, W> {
    /// Like [`RowWriter::write_best`], on every core.
    fn write_best_at_once(&self, turns: &[Turn<'a>], out: &mut Vec<u8>) -> bool {
        let parts = cores::share(turns, RACKS_FOR_A_THREAD, |turns| {
            let mut rows = Vec::new();
            let has_one_letter_word = self.rows.write_best(self.lexicon, turns, &mut rows);
            (rows, has_one_letter_word)
        });
        parts.iter().for_each(|(rows, _)| out.extend_from_slice(rows));
        parts.iter().any(|&(_, has_one_letter_word)| has_one_letter_word)
    }
}

impl<'a, W: RowWriter> Notation for RackAnswerer<'a, W> {
    type Item = Turn<'a>;
    type Error = TurnError;

    const NOUN: &'static str = "rack";

    #[inline(always)]
    fn plain(&self, row: &str) -> Option<Turn<'a>> {
        if self.board.is_empty() { self.lexicon.turn(row).ok() } else { None }
    }

    fn parse(&self, row: &str, _title: &str) -> Result<Turn<'a>, TurnError> {
        turn_on(self.board, self.lexicon, sheet::trim_padding(row))
    }
}

impl<'a, W: RowWriter> Answerer for RackAnswerer<'a, W> {
    fn header(&self) -> Vec<u8> {
        self.rows.header()
    }

    fn answer(&mut self, turns: &[Turn<'a>], out: &mut Vec<u8>) -> bool {
        // With no board, a block of racks is looked up in less time than a thread takes to start.
        let has_one_letter_word = if self.board.is_empty() {
            self.rows.write_best(self.lexicon, turns, out)
        } else {
            self.write_best_at_once(turns, out)
        };
        self.notes.on_racks(turns);
        if has_one_letter_word {
            self.notes.on_one_letter_word();
        }
        true
    }

    fn explain(&self, error: &TurnError) -> String {
        advice::rack_fault(error, self.lexicon.tiles())
    }

    fn bad_row(&self, typed: &str, cause: &str) -> Vec<u8> {
        self.rows.invalid(typed, cause)
    }
}
