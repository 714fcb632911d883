//! The game when input or output is not a terminal: line N is the claim for round N, however late
//! it comes.

use std::{
    io::{self, IsTerminal},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
};

use anyhow::{Context, Result};

use super::{Clock, Console, QUIET, Reply};
use crate::{
    cli::{Status, editor::drop_unread_keys, input::cannot_read, output, replies::Replies},
    text,
};

pub struct Piped {
    lines: Receiver<Result<String>>,
    /// How many lines are still due for rounds that ran out of time.
    late_lines: u32,
    interrupted: Arc<AtomicBool>,
}

impl Piped {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        let (sender, lines) = mpsc::sync_channel(0);
        // A thread is the portable way to stop waiting for a read.
        thread::Builder::new().spawn(move || read_lines(&sender))?;
        Ok(Self { lines, late_lines: 0, interrupted })
    }
}

/// Passes on every line of stdin, or the error in reading it, until the input or the game ends.
fn read_lines(sender: &SyncSender<Result<String>>) {
    let mut replies = Replies::from_stdin();
    while let Some(read) = replies.next_line().transpose() {
        let has_input_failed = read.is_err();
        let line = read.and_then(|line| line.with_context(|| cannot_read("standard input")));
        let has_game_ended = sender.send(line).is_err();
        if has_input_failed || has_game_ended {
            return;
        }
    }
}

impl Console for Piped {
    fn show(&mut self, text: &str) -> Result<()> {
        output::send(&output::styled(text))
    }

    fn ask(&mut self, hand: &str, clock: Clock) -> Result<Reply> {
        self.show(hand)?;
        while !self.interrupted.load(Ordering::Relaxed) {
            if clock.has_run_out() {
                self.late_lines += 1;
                return Ok(Reply::TimeUp);
            }
            let line = match self.lines.recv_timeout(clock.tick()) {
                Ok(line) => line?,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Ok(Reply::Quit(Status::Success)),
            };
            if self.late_lines == 0 {
                self.show(&format!("> {}\n", text::excerpt(&line)))?;
                return Ok(Reply::Line(line));
            }
            self.late_lines -= 1;
            self.show("(Skipped a line that came too late for its round.)\n")?;
        }
        Ok(Reply::Quit(Status::Interrupted))
    }

    /// The next line is the next claim, so there is no key to wait for.
    fn wait_for_next_hand(&mut self) -> Result<Option<Status>> {
        self.drop_late_claim()
    }

    /// A script sends a line for every round, so `ask` skips its late ones. Someone at a keyboard,
    /// as in `play | tee`, may never finish theirs, so it is waited for only briefly.
    fn drop_late_claim(&mut self) -> Result<Option<Status>> {
        if self.late_lines > 0 && io::stdin().is_terminal() {
            self.late_lines = 0;
            let _late_line = self.lines.recv_timeout(QUIET);
            drop_unread_keys();
        }
        Ok(None)
    }
}
