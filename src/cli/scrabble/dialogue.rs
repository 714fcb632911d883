//! `scrabble` with no arguments: the dialogue of the original program.

use std::{fmt::Display, path::Path};

use anyhow::{Result, anyhow, bail, ensure};

use super::options::dictionary;
use crate::{
    cli::{self, Status, output, replies::Replies},
    scrabble::{
        Lexicon, Rack, RackError, ReadOptions, TileSet,
        sentence::{self, ASK_COUNT, ASK_FILE, BAD_FILE, ask_rack},
    },
    text::{self, shown},
};

pub fn run() -> Result<Status> {
    let mut replies = Replies::from_stdin();
    output::send(ASK_FILE.as_bytes())?;
    let lexicon = match read_dictionary(&mut replies) {
        Ok(lexicon) => lexicon,
        Err(error) => {
            output::print(BAD_FILE.as_bytes())?;
            cli::complain(format_args!("{error:#}"));
            return Ok(Status::Failure);
        }
    };
    let Some(count) = ask(&mut replies, ASK_COUNT, |reply| parse_count(reply.word))? else {
        return Ok(ended_before("the number of racks"));
    };
    let mut spaced_tiles = SpacedTiles::default();
    for number in 1..=count {
        let racks_left = count - number + 1;
        let read_rack = |reply: &mut TypedWord<'_>| {
            spaced_tiles.check(reply, racks_left)?;
            parse_rack(reply.word)
        };
        let Some(rack) = ask(&mut replies, &ask_rack(number), read_rack)? else {
            return Ok(ended_before(format_args!("rack {number} of {count}")));
        };
        let best = lexicon.turn(&rack.to_string())?.best();
        output::send(sentence::answer(best).as_bytes())?;
    }
    Ok(Status::Success)
}

/// Watches for a line such as `G I N K R B A`, which may be seven racks of one tile, or one rack
/// typed with spaces.
#[derive(Default)]
struct SpacedTiles {
    /// How many racks are still to be read from a line that has had its note.
    noted_racks: u64,
}

impl SpacedTiles {
    /// Such a line is read as racks, with a note, if that many are still to come. If not, the whole
    /// line is refused.
    fn check(&mut self, reply: &mut TypedWord<'_>, racks_left: u64) -> Result<()> {
        if self.noted_racks > 0 {
            self.noted_racks -= 1;
            return Ok(());
        }
        let Some(count) = count_spaced_tiles(reply) else { return Ok(()) };
        if count > racks_left {
            let line = text::excerpt(format!("{} {}", reply.word, reply.rest_of_line));
            reply.rest_of_line = "";
            bail!("\"{line}\" is not a rack: type its tiles with no spaces between them");
        }
        cli::complain(format_args!("note: read {count} racks; for one, leave out the spaces"));
        self.noted_racks = count - 1;
        Ok(())
    }
}

/// The number of words from the reply to the end of its line, if they look like one rack typed with
/// spaces.
fn count_spaced_tiles(reply: &TypedWord<'_>) -> Option<u64> {
    let is_one_tile = |word: &str| word.parse::<Rack>().is_ok_and(|rack| rack.len() == 1);
    let later_words = reply.rest_of_line.split_whitespace();
    let has_later_words = !reply.rest_of_line.is_empty();
    // Looking no further than a rack could reach keeps a line of thousands of racks quick.
    let are_single_tiles =
        || is_one_tile(reply.word) && later_words.clone().take(Rack::MAX_TILES).all(is_one_tile);
    (has_later_words && are_single_tiles()).then(|| 1 + later_words.count() as u64)
}

fn parse_count(reply: &str) -> Result<u64> {
    let fault = |_| anyhow!("\"{}\" is not a count: type a whole number", text::excerpt(reply));
    reply.parse().map_err(fault)
}

fn parse_rack(reply: &str) -> Result<Rack> {
    reply.parse().map_err(|error| match error {
        RackError::NotATile(letter) if letter.is_alphabetic() => {
            anyhow!("{error}; for another language, use `scrabble best --tiles`")
        }
        _ => anyhow!(error),
    })
}

/// The name is the whole first line if there is such a file, and otherwise its first word.
fn read_dictionary(replies: &mut Replies) -> Result<Lexicon> {
    let line = replies.next_line()?.transpose()?.unwrap_or_default();
    let (whole_line, first) = (line.trim(), TypedWord::first_of(&line));
    ensure!(!whole_line.is_empty(), "the file name is empty");
    let only_first_word_is_file = !Path::new(whole_line).exists() && Path::new(first.word).exists();
    let name = if only_first_word_is_file {
        replies.put_back(first.rest_of_line);
        first.word
    } else {
        whole_line
    };
    let shown = shown(Path::new(name));
    dictionary::with_notes(Lexicon::open(name, TileSet::english(), &ReadOptions::default()), &shown)
}

/// One word of the input. Any white space ends a reply, so a line may hold several.
struct TypedWord<'a> {
    word: &'a str,
    /// What follows the word, which is read next unless it is cleared.
    rest_of_line: &'a str,
}

impl<'a> TypedWord<'a> {
    fn first_of(line: &'a str) -> Self {
        let line = line.trim();
        let (word, rest_of_line) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Self { word, rest_of_line }
    }
}

/// Asks until `parse` accepts a reply. Returns `None` if the input ends first.
fn ask<T>(
    replies: &mut Replies,
    question: &str,
    mut parse: impl FnMut(&mut TypedWord<'_>) -> Result<T>,
) -> Result<Option<T>> {
    output::send(question.as_bytes())?;
    while let Some(line) = replies.next_line()? {
        let parsed = match line.as_deref().map(TypedWord::first_of) {
            Ok(TypedWord { word: "", .. }) => continue,
            Ok(mut reply) => {
                let parsed = parse(&mut reply);
                replies.put_back(reply.rest_of_line);
                parsed
            }
            Err(&fault) => Err(anyhow!(fault)),
        };
        match parsed {
            Ok(value) => return Ok(Some(value)),
            Err(error) => cli::complain(error),
        }
        output::send(question.as_bytes())?;
    }
    Ok(None)
}

fn ended_before(what: impl Display) -> Status {
    cli::complain(format_args!("the input ended before {what}"));
    Status::Failure
}
