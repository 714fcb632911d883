//! Whole processes, timed beside their rivals. `docs/performance.md` gives the method.

mod bench;
mod boards;
mod games;
mod inputs;
mod marking;
mod measure;
mod reports;
mod scrabble;
mod streams;
mod tile_sets;
mod whole_games;
mod winning;
mod word_lists;
mod yumyum;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use bench::Bench;

#[derive(Parser)]
#[command(name = "cargo bench --")]
struct Arguments {
    /// The groups to run; all, if none is named
    groups: Vec<Group>,
    /// A shell command that prints what `scrabble best` does for racks on stdin, to time beside it
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// Only build these and start them once for each case: the floor that `check` is compared with.
    #[arg(long, hide = true, num_args = 1..)]
    only_start: Vec<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Answer,
    Batch,
    Racks,
    Boards,
    Games,
    Equity,
    Lookahead,
    Win,
    Streams,
    Lists,
    Layouts,
    Tiles,
    Check,
    Afresh,
    Class,
    Reports,
    Hangs,
    Reference,
    Build,
}

fn main() -> Result<()> {
    let Arguments { groups, peer, only_start, bench } = Arguments::parse();
    marking::only_start(&only_start);
    // `cargo test --all-targets` runs this too, without the flag.
    if !bench {
        return Ok(());
    }
    let bench = Bench::new()?;
    let needs_commands =
        |group: &Group| !matches!(group, Group::Equity | Group::Lookahead | Group::Win);
    if groups.is_empty() || groups.iter().any(needs_commands) {
        bench.install_both()?;
    }
    for group in if groups.is_empty() { Group::value_variants() } else { &groups } {
        match group {
            Group::Answer => yumyum::one_answer(&bench)?,
            Group::Batch => yumyum::batch(&bench)?,
            Group::Racks => scrabble::racks(&bench, peer.as_deref())?,
            Group::Boards => boards::all(&bench)?,
            Group::Games => whole_games::all(&bench)?,
            Group::Equity => games::equity_against_top_score()?,
            Group::Lookahead => winning::times()?,
            Group::Win => winning::against_equity()?,
            Group::Streams => streams::all(&bench)?,
            Group::Tiles => tile_sets::all(&bench)?,
            Group::Lists => word_lists::bare(&bench)?,
            Group::Layouts => word_lists::layouts(&bench)?,
            Group::Check => marking::check(&bench)?,
            Group::Afresh => marking::afresh(&bench)?,
            Group::Class => marking::class(&bench)?,
            Group::Reports => reports::large_class(&bench)?,
            Group::Hangs => marking::hangs(&bench)?,
            Group::Reference => marking::reference(&bench)?,
            Group::Build => scrabble::build(&bench)?,
        }
    }
    Ok(())
}
