//! `scrabble words`: every word of one rack.

use std::{ffi::OsString, num::NonZeroUsize};

use anyhow::Result;

use super::{
    advice::{self, RackNotes},
    options::{
        game_file::note_unlisted,
        question::{Question, own_rack},
    },
    printing::{
        RowWriter,
        board_rows::{BoardRows, RankedBy},
        drawing, equity, listing,
        rack_rows::RackRows,
        winning,
    },
    win,
};
use crate::{
    cli::{self, Status, format::Format, output},
    scrabble::{Leaves, Lookahead, Move, Turn},
};

/// How many moves `--win` lists, unless `--top` says.
const FEW_TO_WIN: usize = 10;

/// List every word that a rack can make, best first
///
/// A terminal gets as many as fit on its screen, unless --top says how many. With --win, it
/// lists the best ten.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  scrabble words adeegil --board game.gcg --top 10
  scrabble words adeegil --board game.gcg --equity
  scrabble words adeegil --board game.gcg --win
  scrabble words ginkrba --top 5
  scrabble words aeinrst --line ...G..E.... --line Z..
  scrabble words 'ginkrb?' --through ING --pattern 'B*'")]
pub struct Arguments {
    /// 1 to 15 tiles, with up to two blanks typed as ?, ., _ or * [default: the rack that --board
    /// gives]
    #[arg(required_unless_present = "board")]
    rack: Option<OsString>,
    #[command(flatten)]
    question: Question,
}

pub fn run(Arguments { rack, question }: &Arguments) -> Result<Status> {
    list(rack.as_ref(), question)
}

pub fn list(rack: Option<&OsString>, question: &Question) -> Result<Status> {
    let (board, game, dictionary) = question.load_board()?;
    let board_rows = game.as_ref().map(|game| question.board_rows(game, &board)).transpose()?;
    let rack = rack.cloned().map_or_else(|| own_rack(game.as_ref()), Ok)?;
    let rack = rack.to_string_lossy();
    // Looking ahead needs the words of other racks too.
    let lexicon = if question.win {
        dictionary.load(board.tiles())?
    } else {
        dictionary.load_for(rack.trim(), &board)?
    };
    if let Some(game) = &game {
        note_unlisted(game, &lexicon);
    }
    let turn = match lexicon.turn(rack.trim()).and_then(|turn| turn.on(&board)) {
        Ok(turn) => turn,
        Err(error) => {
            cli::complain(advice::rack_fault(&error, board.tiles()));
            return Ok(Status::Failure);
        }
    };
    let mut notes = RackNotes::new(board.tiles(), question.rows.bingo);
    if let Some(rows @ &BoardRows { ranked_by: RankedBy::Winning(lookahead), .. }) =
        board_rows.as_ref()
    {
        return to_win(&turn, rows, lookahead, question);
    } else if let Some(rows @ BoardRows { ranked_by: RankedBy::Equity(leaves), .. }) = &board_rows {
        output::print(&by_equity(&turn, rows, leaves, question)?)?;
    } else {
        let words = the_best(turn.moves(), question);
        output::print(&match &board_rows {
            Some(rows) => on_board(&words, &turn, rows, question),
            None => with_no_board(&words, &turn, question),
        })?;
        if words.is_empty() && question.rows.format == Format::Text {
            let such = if board.is_empty() { "" } else { " that fits" };
            cli::complain(format_args!("{} makes no word{such}", turn.rack()));
        }
        if words.first().is_some_and(|best| best.tile_count() == 1) {
            notes.on_one_letter_word();
        }
    }
    notes.on_racks(&[turn]);
    Ok(Status::Success)
}

/// The first of `all`, as many as `--top` asks for.
fn the_best<T>(mut all: Vec<T>, question: &Question) -> Vec<T> {
    all.truncate(question.top.map_or(usize::MAX, NonZeroUsize::get));
    all
}

fn with_no_board(words: &[Move], turn: &Turn<'_>, question: &Question) -> Vec<u8> {
    let rows = question.plain_rows();
    if question.rows.format == Format::Text {
        return screenful(&columns(words, rows), &[], question);
    }
    let mut out = rows.header();
    words.iter().for_each(|word| rows.write(&mut out, turn, Some(word)));
    out
}

fn on_board(moves: &[Move], turn: &Turn<'_>, rows: &BoardRows, question: &Question) -> Vec<u8> {
    if question.rows.format == Format::Text {
        return screenful(&listing::by_points(turn, moves), &rows.picture(moves.first()), question);
    }
    let mut out = rows.header();
    moves.iter().for_each(|played| rows.write_move(&mut out, turn, Some(played)));
    out
}

fn by_equity(
    turn: &Turn<'_>,
    rows: &BoardRows,
    leaves: &Leaves,
    question: &Question,
) -> Result<Vec<u8>> {
    let candidates = the_best(turn.by_equity(leaves)?, question);
    if question.rows.format == Format::Text {
        let (best, top) = (&candidates[0], turn.best());
        let listed = listing::by_equity(&candidates, top.as_ref().map(Move::points));
        let reasons = equity::reasons(turn, leaves, best, top);
        let below = [reasons.into_bytes(), rows.picture(best.action().played())].concat();
        return Ok(screenful(&listed, &below, question));
    }
    let mut out = rows.header();
    candidates.iter().for_each(|candidate| rows.write_candidate(&mut out, turn, leaves, candidate));
    Ok(out)
}

fn to_win(
    turn: &Turn<'_>,
    rows: &BoardRows,
    lookahead: Lookahead<'_>,
    question: &Question,
) -> Result<Status> {
    let best =
        match win::ranked(turn, lookahead, question.top.map_or(FEW_TO_WIN, NonZeroUsize::get)) {
            Ok(best) => best,
            Err(error) => {
                cli::complain(format_args!("{}: {error}", turn.rack()));
                return Ok(Status::Failure);
            }
        };
    let mut out = rows.header();
    if question.rows.format == Format::Text {
        let listed = winning::rows(&best, turn.best().as_ref().map(Move::points));
        let reasons = winning::reasons(turn, lookahead, &best[0]);
        let below = [reasons.into_bytes(), rows.picture(best[0].action().played())].concat();
        out.extend(screenful(&listed, &below, question));
    } else {
        best.iter().for_each(|prospect| rows.write_prospect(&mut out, turn, lookahead, prospect));
    }
    output::print(&out).map(|()| Status::Success)
}

/// The rows, and then the text `below` them. Unless `--top` is given, a terminal gets only the rows
/// that fit, so that the best one does not scroll off its screen.
fn screenful(rows: &[String], below: &[u8], question: &Question) -> Vec<u8> {
    let shown =
        if drawing::is_wanted() && question.top.is_none() { fitting(rows, below) } else { rows };
    let mut text = String::from_iter(shown.iter().map(|row| format!("{row}\n")));
    if shown.len() < rows.len() {
        let (all, hidden) = (rows.len(), rows.len() - shown.len());
        text += &format!("... and {hidden} more; --top {all}, or a pipe, lists them all\n");
    }
    [text.as_bytes(), below].concat()
}

/// The first of `rows`, as many as the terminal has room for, and always the best.
fn fitting<'a>(rows: &'a [String], below: &[u8]) -> &'a [String] {
    let columns = output::columns();
    let height = |line: &str| output::width(line).div_ceil(columns);
    // One line is for the count of the other rows, and one for the shell's next prompt.
    let mut used = 2 + String::from_utf8_lossy(below).lines().map(height).sum::<usize>();
    let screen = output::rows();
    let fits = |row: &&String| {
        used += height(row);
        used <= screen
    };
    &rows[..rows.iter().take_while(fits).count().max(1).min(rows.len())]
}

/// A row for each word: the word, its points, and where it goes on any line.
fn columns(words: &[Move], rows: RackRows) -> Vec<String> {
    let width = words.iter().map(|word| word.word().chars().count()).max().unwrap_or(0);
    let row = |word: &Move| {
        let scored = format!("{word:width$} {:3}", rows.points(word));
        match word.placement() {
            Some(place) => format!("{scored}  line {}  {place}", place.line()),
            None => scored,
        }
    };
    words.iter().map(row).collect()
}
