//! `scrabble review`: each turn of some games beside the move that would have scored most.

mod row;
mod table;
mod totals;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::options::{
    dictionary::DictionaryOptions,
    game_file::{GameFile, advise_blanks, note_reading},
};
use crate::{
    cli::{self, Status, format::Format, input::Input, output},
    cores,
    scrabble::{Game, Leaves, Lexicon, ReviewedTurn},
};
use row::ReviewRow;
use totals::Totals;

/// How many games are held in memory at once.
const BATCH: usize = 128;

/// Set each turn of a game beside the move that would have scored most
///
/// The best move is the one with the highest score, or with --equity the one that is worth most
/// together with the tiles that it keeps. With several games, it ends with each player's totals over all of them.
#[derive(clap::Args)]
#[command(after_help = "\
A record has a line for each turn, with the player, the rack, the move, its points and the total:
  >ann: DINNVWY 8D WINDY +32 32

Examples:
  scrabble review game.gcg
  scrabble review season/*.gcg --equity --dict club.txt --format csv")]
pub struct Arguments {
    /// A record in GCG, as Quackle, Woogles and cross-tables save, or a file of moves; - is
    /// standard input
    #[arg(value_name = "GAME", required = true)]
    games: Vec<PathBuf>,
    /// Compare by points plus the worth of the tiles that are kept, so that a good exchange is no
    /// loss
    #[arg(long)]
    equity: bool,
    /// Take every lower-case letter of a move as a blank
    #[arg(long)]
    blanks: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let Arguments { games: paths, format, dictionary, .. } = arguments;
    // Tiles that cannot be read are one error, and not one for each game.
    dictionary.chosen_tiles()?;
    let mut opener = Opener { arguments, lexicons: Vec::new(), notes: Vec::new() };
    let (mut totals, mut status) = (Totals::new(arguments.equity), Status::Success);
    for paths in paths.chunks(BATCH) {
        let opened = Vec::from_iter(paths.iter().map(|path| opener.open(path)));
        let review = |opened: &Result<Opened>| Some(opened.as_ref().ok()?.review(&opener.lexicons));
        let reviews = cores::share(&opened, 1, |part| Vec::from_iter(part.iter().map(review)));
        for (opened, turns) in opened.into_iter().zip(reviews.into_iter().flatten()) {
            // One game that cannot be reviewed does not hold up the others.
            match opened.and_then(|opened| Ok((opened, turns.transpose()?.unwrap_or_default()))) {
                Ok((opened, turns)) => {
                    output::print(&report(&opened, &turns, &mut totals, arguments))?
                }
                Err(error) => {
                    cli::complain(format_args!("{error:#}"));
                    status = Status::Trouble;
                }
            }
        }
    }
    if *format == Format::Text {
        output::print_styled(&table::within_width(&totals.summary(paths.len() > 1)))?;
    }
    Ok(status)
}

/// Opens games, and loads each list once for each set of tiles that it is used with.
struct Opener<'a> {
    arguments: &'a Arguments,
    lexicons: Vec<(DictionaryOptions, Lexicon)>,
    /// The notes on word lists so far. Each is given only once.
    notes: Vec<String>,
}

struct Opened {
    name: String,
    game: Game,
    /// An index into [`Opener::lexicons`].
    lexicon: usize,
    leaves: Option<Leaves>,
}

impl Opener<'_> {
    fn open(&mut self, path: &Path) -> Result<Opened> {
        let Arguments { equity, blanks, dictionary, .. } = self.arguments;
        let Input { name, reader, .. } = Input::open(path)?;
        let file = GameFile::read(reader, path, dictionary, *blanks)
            .map_err(advise_blanks)
            .and_then(|file| file.check_tiles().map(|()| file))
            .with_context(|| cannot_review(&name))?;
        let note = file.note_on_list();
        let GameFile { game, dictionary, .. } = file;
        note_reading(&game, &name);
        let leaves = equity.then(|| Leaves::built_in(game.tiles())).transpose();
        let leaves = leaves.with_context(|| format!("cannot use --equity for {name}"))?;
        let loaded = self.lexicons.iter().position(|(options, lexicon)| {
            *options == dictionary && lexicon.tiles() == game.tiles()
        });
        if loaded.is_none() {
            let lexicon = dictionary.load(game.tiles()).with_context(|| cannot_review(&name))?;
            self.lexicons.push((dictionary, lexicon));
        }
        if let Some(note) = note.filter(|note| !self.notes.contains(note)) {
            cli::complain(&note);
            self.notes.push(note);
        }
        Ok(Opened { name, game, leaves, lexicon: loaded.unwrap_or(self.lexicons.len() - 1) })
    }
}

impl Opened {
    fn review(&self, lexicons: &[(DictionaryOptions, Lexicon)]) -> Result<Vec<ReviewedTurn>> {
        let (_, lexicon) = &lexicons[self.lexicon];
        let turns = match &self.leaves {
            Some(leaves) => lexicon.review_by_equity(&self.game, leaves),
            None => lexicon.review_game(&self.game),
        };
        turns.with_context(|| cannot_review(&self.name))
    }
}

fn cannot_review(name: &str) -> String {
    format!("cannot review {name}")
}

/// What is printed for one game, which is added to the `totals`.
fn report(
    Opened { name, game, .. }: &Opened,
    turns: &[ReviewedTurn],
    totals: &mut Totals,
    arguments: &Arguments,
) -> Vec<u8> {
    let is_first = totals.games() == 0;
    let running_totals = totals.add(turns);
    let row = |(index, total_missed): (usize, _)| ReviewRow {
        game: name,
        number: index + 1,
        turn: &turns[index],
        is_by_equity: arguments.equity,
        total_missed,
        final_score: game.players()[game.turns()[index].player].score,
    };
    let rows = Vec::from_iter(running_totals.into_iter().enumerate().map(row));
    let Some(format) = arguments.format.of_records() else {
        let title = (arguments.games.len() > 1).then_some(&name[..]);
        return output::styled(&table::with_score(title, &rows, game));
    };
    let mut out = match rows.first() {
        Some(row) if is_first => arguments.format.header(|record| row.fill(record)),
        _ => Vec::new(),
    };
    rows.iter().for_each(|row| format.write_line(&mut out, |record| row.fill(record)));
    out
}
