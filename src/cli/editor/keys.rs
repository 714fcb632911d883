//! Turns the bytes that a terminal sends into keys.
//!
//! crossterm's own reader of keys is not used, because it blocks on half a key, which stops a
//! game's clock, and spins on a terminal that has gone. This decoder is handed a byte at a time and
//! never reads, so nothing can make it wait.

use anstyle_parse::{Params, Parser, Perform};
use tui_input::InputRequest::{self, *};

pub const CTRL_C: u8 = 0x03;
pub const CTRL_Z: u8 = 0x1a;

/// What the Backspace key sends. The parser would ignore it.
const DELETE: u8 = 0x7f;

#[derive(Clone, Copy)]
pub enum Key {
    Edit(InputRequest),
    Enter,
    CtrlC,
    CtrlD,
    CtrlZ,
}

#[derive(Default)]
pub struct KeyDecoder {
    parser: Parser,
    listener: KeyListener,
    last_byte: u8,
}

impl KeyDecoder {
    /// Returns the key that `byte` completes, if any.
    pub fn push(&mut self, byte: u8) -> Option<Key> {
        // Pasted text may end its lines with both of these, which together are one Enter.
        let ends_crlf = (self.last_byte, byte) == (b'\r', b'\n');
        // A control byte abandons an unfinished escape sequence, and any ASCII byte abandons an
        // unfinished character.
        let cuts_character_short = !self.last_byte.is_ascii() && byte.is_ascii();
        if byte.is_ascii_control() || cuts_character_short {
            *self = Self::default();
        }
        self.last_byte = byte;
        match byte {
            _ if ends_crlf => {}
            DELETE => self.listener.execute(byte),
            _ => self.parser.advance(&mut self.listener, byte),
        }
        self.listener.key.take()
    }
}

/// Hears each character, control byte and escape sequence from the parser, and keeps its key.
#[derive(Default)]
struct KeyListener {
    key: Option<Key>,
    /// `ESC O` has come, which some terminals put before the letter of a cursor key.
    awaits_cursor_letter: bool,
}

impl KeyListener {
    /// Terminals differ: Home may be `ESC [ H`, `ESC [ 1 ~` or `ESC [ 7 ~`, and End likewise.
    fn cursor_key(&mut self, letter: char, number: u16) {
        self.key = Some(Key::Edit(match (letter, number) {
            ('C', _) => GoToNextChar,
            ('D', _) => GoToPrevChar,
            ('H', _) | ('~', 1 | 7) => GoToStart,
            ('F', _) | ('~', 4 | 8) => GoToEnd,
            ('~', 3) => DeleteNextChar,
            _ => return,
        }));
    }
}

impl Perform for KeyListener {
    fn print(&mut self, c: char) {
        if std::mem::take(&mut self.awaits_cursor_letter) {
            self.cursor_key(c, 0);
        } else if !c.is_control() && c != char::REPLACEMENT_CHARACTER {
            self.key = Some(Key::Edit(InsertChar(c)));
        }
    }

    /// The usual bindings of a shell. Ctrl flips one bit of a letter, so flipping it back gives
    /// the letter. Backspace comes as Ctrl-H or Ctrl-?.
    fn execute(&mut self, byte: u8) {
        self.key = Some(match byte ^ 0x40 {
            b'J' | b'M' => Key::Enter,
            b'C' => Key::CtrlC,
            b'D' => Key::CtrlD,
            b'Z' => Key::CtrlZ,
            b'A' => Key::Edit(GoToStart),
            b'E' => Key::Edit(GoToEnd),
            b'B' => Key::Edit(GoToPrevChar),
            b'F' => Key::Edit(GoToNextChar),
            b'H' | b'?' => Key::Edit(DeletePrevChar),
            b'U' => Key::Edit(DeleteFromStart),
            b'K' => Key::Edit(DeleteTillEnd),
            b'W' => Key::Edit(DeletePrevWord),
            _ => return,
        });
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        self.cursor_key(action.into(), params.iter().flatten().next().copied().unwrap_or(0));
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        self.awaits_cursor_letter = byte == b'O';
    }
}
