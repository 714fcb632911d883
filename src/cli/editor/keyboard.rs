//! The keyboard of a terminal, read a key at a time and with a time limit.

use std::{
    io::{self, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, Thread},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use crossterm::terminal;

use super::{
    TICK,
    keys::{CTRL_C, CTRL_Z, Key, KeyDecoder},
};

/// The terminal is in raw mode for as long as this lives, so that late keys are never echoed.
pub struct Keyboard {
    /// A thread does the reading, so that half a key cannot hold up a game's clock.
    reader: Thread,
    /// Each with the time that it came, which may be long before it is taken.
    bytes: Receiver<(u8, Instant)>,
    decoder: KeyDecoder,
    last_byte: Instant,
    interrupted: Arc<AtomicBool>,
    /// Whether a Ctrl-C or a Ctrl-Z is among the keys that have yet to be taken.
    has_stop_key: Arc<AtomicBool>,
    /// `None` while the game is suspended.
    raw_mode: Option<RawMode>,
}

impl Keyboard {
    pub fn open(interrupted: Arc<AtomicBool>) -> Result<Self> {
        let raw_mode = RawMode::enter()?;
        let (sender, bytes) = mpsc::channel();
        let has_stop_key = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&has_stop_key);
        let reader = thread::Builder::new().spawn(move || read_bytes(&sender, &flag))?;
        Ok(Self {
            reader: reader.thread().clone(),
            bytes,
            decoder: KeyDecoder::default(),
            last_byte: Instant::now(),
            interrupted,
            has_stop_key,
            raw_mode: Some(raw_mode),
        })
    }

    /// Waits up to `wait` for a byte, and returns the key that it completes, if any.
    ///
    /// A signal to end, or the loss of the terminal, is returned as Ctrl-C. Ctrl-Z suspends the
    /// game, and is returned once the game is back in the foreground.
    pub fn next_key(&mut self, wait: Duration) -> Result<Option<Key>> {
        match self.bytes.recv_timeout(wait) {
            _ if self.is_interrupted() => Ok(Some(Key::CtrlC)),
            Err(RecvTimeoutError::Disconnected) => Ok(Some(Key::CtrlC)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Ok(byte) => self.decode(byte),
        }
    }

    /// Tells long work whether Ctrl-C, Ctrl-Z or a signal has come, without taking any key.
    pub fn interrupt_check(&self) -> impl Fn() -> bool + Sync + use<> {
        let flags = [&self.interrupted, &self.has_stop_key].map(Arc::clone);
        move || flags.iter().any(|flag| flag.load(Ordering::Relaxed))
    }

    /// Drops all that has been typed so far, but returns a Ctrl-C or Ctrl-D that was among it.
    pub fn discard_input(&mut self) -> Result<Option<Key>> {
        drop_unread_keys();
        for byte in Vec::from_iter(self.bytes.try_iter()) {
            if let Some(key @ (Key::CtrlC | Key::CtrlD)) = self.decode(byte)? {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    fn decode(&mut self, (byte, came): (u8, Instant)) -> Result<Option<Key>> {
        // The bytes of one key arrive together, so an unfinished key from a while ago is dropped.
        if came.duration_since(self.last_byte) >= TICK {
            self.decoder = KeyDecoder::default();
        }
        self.last_byte = came;
        match self.decoder.push(byte) {
            Some(Key::CtrlZ) => self.suspend().map(Some),
            key => Ok(key),
        }
    }

    /// Gives the terminal back to the shell until `fg`. Returns Ctrl-C if the game was told to end
    /// meanwhile, and Ctrl-Z otherwise.
    fn suspend(&mut self) -> Result<Key> {
        self.raw_mode = None;
        self.has_stop_key.store(false, Ordering::Relaxed);
        #[cfg(unix)]
        {
            use rustix::{process, termios::tcgetpgrp};

            // This is what the terminal itself does for Ctrl-Z when it is not in raw mode.
            process::kill_current_process_group(process::Signal::TSTP)?;
            // After `bg` or `kill`, the game runs again while the shell still has the terminal.
            while tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != process::getpgrp()) {
                if self.is_interrupted() {
                    return Ok(Key::CtrlC);
                }
                thread::sleep(TICK);
            }
        }
        self.raw_mode = Some(RawMode::enter()?);
        self.reader.unpark();
        Ok(Key::CtrlZ)
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

/// Passes on every byte typed, until the terminal or the game has gone.
fn read_bytes(sender: &Sender<(u8, Instant)>, has_stop_key: &AtomicBool) {
    for byte in io::stdin().lock().bytes().map_while(Result::ok) {
        has_stop_key.fetch_or(matches!(byte, CTRL_C | CTRL_Z), Ordering::Relaxed);
        if sender.send((byte, Instant::now())).is_err() {
            return;
        }
        // What is typed next is for the shell, so wait until `suspend` has the terminal again.
        if byte == CTRL_Z {
            thread::park();
        }
    }
}

/// Empties the terminal's own queue of input.
pub fn drop_unread_keys() {
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
}

/// Puts the terminal's settings back when it is dropped.
struct RawMode;

impl RawMode {
    fn enter() -> Result<Self> {
        terminal::enable_raw_mode().context("cannot set up the terminal")?;
        Ok(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // What was typed for the game must not reach the shell.
        drop_unread_keys();
        let _ = terminal::disable_raw_mode();
    }
}
