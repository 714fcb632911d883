//! `scrabble review`: each turn of some games beside the move that would have scored most.

mod chances;
mod row;
mod table;
mod totals;

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::options::{
    dictionary::DictionaryOptions,
    effort,
    game_file::{GameFile, TAKEN_AS_LEVEL, advise_blanks, note_reading},
};
use crate::{
    cli::{self, Status, bar::ShareBar, format::Format, input::Input, output},
    cores,
    scrabble::{Game, Leaves, Lexicon, Lookahead, ReviewedTurn},
};
use chances::Compared;
use row::{Measure, Missed, ReviewRow};
use totals::Totals;

/// How many games are held in memory at once.
const BATCH: usize = 128;

/// Set each turn of a game beside the move that would have scored most
///
/// The best move is the one with the highest score; with --equity, the one that is worth most
/// together with the tiles that it keeps; and with --win, the one most likely to win. With several
/// games, it ends with each player's totals over all of them.
#[derive(clap::Args)]
#[command(after_help = "\
A record has a line for each turn, with the player, the rack, the move, its points and the total:
  >ann: DINNVWY 8D WINDY +32 32

Examples:
  scrabble review game.gcg
  scrabble review game.gcg --win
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
    /// Compare by the chance of winning, and end with each player's three costliest turns
    #[arg(long, conflicts_with = "equity")]
    win: bool,
    /// With --win, do this many times the usual work [default: 1]
    #[arg(long, value_name = "X", requires = "win", conflicts_with = "equity")]
    #[arg(allow_negative_numbers = true, value_parser = effort::over_zero)]
    effort: Option<f64>,
    /// With --win, the lead of whoever has the first turn, before it [default: from the file]
    #[arg(long, value_name = "N", requires = "win", conflicts_with = "equity")]
    #[arg(allow_negative_numbers = true)]
    lead: Option<i32>,
    /// Take every lower-case letter of a move as a blank
    #[arg(long)]
    blanks: bool,
    /// How to write the results; json is an object per line
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    dictionary: DictionaryOptions,
}

impl Arguments {
    const fn measure(&self) -> Measure {
        match (self.equity, self.win) {
            (true, _) => Measure::Equity,
            (_, true) => Measure::Winning,
            _ => Measure::Points,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let Arguments { games: paths, format, dictionary, .. } = arguments;
    // Tiles that cannot be read are one error, and not one for each game.
    dictionary.chosen_tiles()?;
    let mut opener = Opener { arguments, lexicons: Vec::new(), notes: Vec::new() };
    let (mut totals, mut status) =
        (Totals::new(arguments.measure(), paths.len() > 1), Status::Success);
    // Looking ahead keeps the cores busy with one game, and takes long enough to show a bar.
    let (batch, bar) = (if arguments.win { 1 } else { BATCH }, ShareBar::default());
    for (done, batch) in paths.chunks(batch).enumerate() {
        let opened = Vec::from_iter(batch.iter().map(|path| opener.open(path)));
        let watcher = |share| {
            bar.show((done as f64 + share) / paths.len() as f64);
            ControlFlow::Continue(())
        };
        let review = |opened: &Result<Opened>| Some(opener.review(opened.as_ref().ok()?, &watcher));
        let reviews = cores::share(&opened, 1, |part| Vec::from_iter(part.iter().map(review)));
        bar.clear();
        for (opened, review) in opened.into_iter().zip(reviews.into_iter().flatten()) {
            // One game that cannot be reviewed does not hold up the others.
            match opened.and_then(|opened| Ok((opened, review.transpose()?.unwrap_or_default()))) {
                Ok((opened, review)) => {
                    output::print(&report(&opened, &review, &mut totals, arguments))?
                }
                Err(error) => {
                    cli::complain(format_args!("{error:#}"));
                    status = Status::Trouble;
                }
            }
        }
    }
    if *format == Format::Text {
        output::print_styled(&table::within_width(&totals.summary()))?;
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
        let Arguments { equity, win, lead, blanks, dictionary, .. } = self.arguments;
        let Input { name, reader, .. } = Input::open(path)?;
        let file = GameFile::read(reader, path, dictionary, *blanks)
            .map_err(advise_blanks)
            .and_then(|file| file.check_tiles().map(|()| file))
            .with_context(|| cannot_review(&name))?;
        let note = file.note_on_list();
        let GameFile { game, dictionary, .. } = file;
        note_reading(&game, &name);
        if *win && lead.is_none() && game.first_lead().is_none() {
            cli::complain(format_args!("note: {name} {TAKEN_AS_LEVEL}; --lead gives the lead"));
        }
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

    fn review(
        &self,
        opened: &Opened,
        watcher: &(dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> Result<Review> {
        let (Opened { name, game, leaves, .. }, (_, lexicon)) =
            (opened, &self.lexicons[opened.lexicon]);
        let turns = match leaves {
            Some(leaves) => lexicon.review_by_equity(game, leaves),
            None => lexicon.review_game(game),
        };
        let turns = turns.with_context(|| cannot_review(name))?;
        let &Arguments { win, effort, lead, .. } = self.arguments;
        if !win {
            return Ok(Review { turns, chances: Vec::new() });
        }
        let lead = lead.map(i64::from).or(game.first_lead()).unwrap_or(0);
        let lookahead = Lookahead::default().lead(lead).effort(effort.unwrap_or(effort::USUAL));
        let chances = lexicon.review_to_win_with(game, lookahead.watched(watcher));
        Ok(Review {
            turns,
            chances: chances.with_context(|| format!("cannot use --win for {name}"))?,
        })
    }
}

#[derive(Default)]
struct Review {
    turns: Vec<ReviewedTurn>,
    /// One for each turn with `--win`, and otherwise none.
    chances: Vec<Option<Compared>>,
}

fn cannot_review(name: &str) -> String {
    format!("cannot review {name}")
}

/// What is printed for one game, which is added to the `totals`.
fn report(
    Opened { name, game, .. }: &Opened,
    Review { turns, chances }: &Review,
    totals: &mut Totals,
    arguments: &Arguments,
) -> Vec<u8> {
    let is_first = totals.games() == 0;
    let row = |(index, turn): (usize, _)| ReviewRow {
        game: name,
        number: index + 1,
        turn,
        measure: arguments.measure(),
        chances: chances.get(index).and_then(Option::as_ref),
        total_missed: Missed::Points(0),
        final_score: game.players()[game.turns()[index].player].score,
    };
    let mut rows = Vec::from_iter(turns.iter().enumerate().map(row));
    totals.add(&mut rows);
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
