//! Bytes from a terminal, as keys. It is given each byte as it comes, so it can never wait for one.

use anstyle_parse::{Params, Parser, Perform};
use tui_input::InputRequest::{self, *};

#[derive(Clone, Copy)]
pub enum Key {
    Edit(InputRequest),
    Enter,
    CtrlC,
    CtrlD,
}

#[derive(Default)]
pub struct Keys {
    parser: Parser,
    found: Found,
    in_character: bool,
}

impl Keys {
    pub fn press(&mut self, byte: u8) -> Option<Key> {
        // A control key counts even inside a sequence, and so does ASCII after half a character.
        if byte.is_ascii_control() || byte.is_ascii() && self.in_character {
            *self = Self::default();
        }
        self.in_character = !byte.is_ascii();
        match byte {
            0x7f => self.found.execute(byte),
            _ => self.parser.advance(&mut self.found, byte),
        }
        self.found.key.take()
    }
}

#[derive(Default)]
struct Found {
    key: Option<Key>,
    /// `ESC O` has come, which some terminals put before the letter of a cursor key.
    is_shifted: bool,
}

impl Found {
    fn cursor_key(&mut self, letter: char, number: u16) {
        self.key = match (letter, number) {
            ('C', _) => Some(GoToNextChar),
            ('D', _) => Some(GoToPrevChar),
            ('H', _) | ('~', 1 | 7) => Some(GoToStart),
            ('F', _) | ('~', 4 | 8) => Some(GoToEnd),
            ('~', 3) => Some(DeleteNextChar),
            _ => None,
        }
        .map(Key::Edit);
    }
}

impl Perform for Found {
    fn print(&mut self, c: char) {
        if std::mem::take(&mut self.is_shifted) {
            self.cursor_key(c, 0);
        } else if !c.is_control() && c != char::REPLACEMENT_CHARACTER {
            self.key = Some(Key::Edit(InsertChar(c)));
        }
    }

    /// The usual bindings of a shell, by the letter that goes with Ctrl.
    fn execute(&mut self, byte: u8) {
        self.key = Some(match byte ^ 0x40 {
            b'J' | b'M' => Key::Enter,
            b'C' => Key::CtrlC,
            b'D' => Key::CtrlD,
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
        self.is_shifted = byte == b'O';
    }
}
