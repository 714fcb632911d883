//! `yumyum play`: practice against the perfect player.

mod piped;
mod scoreboard;
mod terminal;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal},
    num::NonZeroU32,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::rules;
use crate::{
    cli::{Status, editor::TICK, signals, style, usage::at_least_one},
    exams::yumyum::{
        diagnosis::AnswerKey,
        referee::{self, Ruling},
    },
    text::count,
    yumyum::{Rule, dealer::Dealer, naming::Naming, odds::Source},
};
use scoreboard::Scoreboard;

/// A player who ran out of time has stopped typing once no key has come for this long.
const QUIET: Duration = Duration::from_secs(3);

const FORMATS: &str = "\
Type your best play exactly as in these examples. An empty line gives up.
  Rule total - score 34.
  Rule match-3(5) - score 36.
  Rule sequence-3(5,6,7) - score 39.
  Rule sum-3(1+2+5=8) - score 38.
  Rule yum-yum(1+4=5,2+6=8) - score 110.
You may also type rules, help or quit. The clock keeps running.
";

/// Practise against the perfect player
///
/// Each round deals a hand, and you type its best play in the exact format, or rules, help
/// or quit. With piped input, each line is the claim for one round.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  yumyum play
  yumyum play --rule yum-yum --seconds 0 --rounds 10")]
pub struct Arguments {
    /// How many hands to deal
    #[arg(long, value_name = "N", default_value = "5", value_parser = at_least_one::<NonZeroU32>)]
    rounds: NonZeroU32,
    /// The time for each claim; 0 for no limit
    #[arg(long, value_name = "N", default_value = "30")]
    seconds: u32,
    /// Where the hands come from
    #[arg(long, default_value = "dice")]
    source: Source,
    /// Deal only hands that this rule wins
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// Deal the same hands as any other game with this seed, source and rule
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// What a player can ask to see during a round.
struct Help {
    formats: String,
    rules: String,
}

enum Reply {
    Line(String),
    TimeUp,
    Quit(Status),
}

/// The time for one round.
#[derive(Clone, Copy)]
struct Clock {
    limit: Option<Duration>,
    start: Instant,
}

impl Clock {
    fn left(self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.start.elapsed()))
    }

    fn has_run_out(self) -> bool {
        self.left() == Some(Duration::ZERO)
    }

    /// How long to wait before looking at the clock and the signals again.
    fn tick(self) -> Duration {
        self.left().map_or(TICK, |left| left.min(TICK))
    }
}

/// Where the game is played.
trait Console {
    fn show(&mut self, text: &str) -> Result<()>;

    /// Shows `hand` and waits for a claim. Nothing meant for an earlier round is part of it.
    fn ask(&mut self, hand: &str, clock: Clock) -> Result<Reply>;

    /// Lets the player read the result of a round. Returns a status if they quit.
    fn wait_for_next_hand(&mut self) -> Result<Option<Status>>;

    /// Drops the rest of a claim that ran out of time. Returns a status if the player quits.
    fn drop_late_claim(&mut self) -> Result<Option<Status>>;
}

pub fn run(arguments: &Arguments, naming: Naming) -> Result<Status> {
    let help = Help {
        formats: naming.rename(FORMATS).into(),
        rules: naming.rename(&rules::screen(&Rule::ALL)).into(),
    };
    let key = AnswerKey::ours(naming);
    let interrupted = signals::interrupt_flag()?;
    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        play(arguments, &key, &help, &mut terminal::Terminal::open(interrupted)?)
    } else {
        play(arguments, &key, &help, &mut piped::Piped::open(interrupted)?)
    }
}

fn play(
    arguments: &Arguments,
    key: &AnswerKey,
    help: &Help,
    console: &mut dyn Console,
) -> Result<Status> {
    let &Arguments { rounds, seconds, source, ref rule, seed } = arguments;
    let rule = rule.as_ref().map(|name| key.naming().rule(name)).transpose()?;
    // A random seed is kept short enough to type again.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let (limit, time) = match seconds {
        0 => (None, "no time limit".to_owned()),
        _ => (Some(Duration::from_secs(seconds.into())), count(seconds, "second") + " each"),
    };
    console.show(&format!("Yum-Yum: {}, {time}.\n{}", count(rounds, "round"), help.formats))?;

    let mut dealer = Dealer::new(source, rule, seed);
    let mut scoreboard = Scoreboard::default();
    let mut quit = None;
    for round in 1..=rounds.get() {
        let hand = dealer.deal();
        let heading = format!("\nRound {round} of {rounds}:  {}\n", style::bold(hand));
        let ruling = match ask(console, &heading, limit, help)? {
            Reply::Line(claim) => Some(Ruling::on(hand, claim.as_bytes(), key)),
            Reply::TimeUp => None,
            Reply::Quit(status) => {
                quit = Some(status);
                break;
            }
        };
        let result = match &ruling {
            Some(ruling) => referee::describe(ruling),
            None => format!("  {}\n", style::verdict(false, "Time is up.")),
        };
        console.show(&(result + &referee::perfect_play(hand, key)))?;
        scoreboard.add(hand, ruling.as_ref());

        if round < rounds.get() {
            quit = console.wait_for_next_hand()?;
        } else if ruling.is_none() {
            // Once the game has ended, late typing would go to the shell.
            quit = console.drop_late_claim()?;
        }
        if quit.is_some() {
            break;
        }
    }
    console.show(&format!(
        "\n{}Add --seed {seed} to play these hands again.\n",
        scoreboard.summary()
    ))?;
    Ok(quit.unwrap_or(Status::Success))
}

/// Asks for a claim, and answers `rules` and `help` on the way, all against one clock.
fn ask(
    console: &mut dyn Console,
    hand: &str,
    limit: Option<Duration>,
    help: &Help,
) -> Result<Reply> {
    let clock = Clock { limit, start: Instant::now() };
    loop {
        let reply = console.ask(hand, clock)?;
        let Reply::Line(line) = &reply else { return Ok(reply) };
        match &line.trim().to_ascii_lowercase()[..] {
            "rules" => console.show(&help.rules)?,
            "help" => console.show(&help.formats)?,
            "quit" => return Ok(Reply::Quit(Status::Success)),
            _ => return Ok(reply),
        }
    }
}
