//! One line being typed. Line-editing libraries block until Enter, which a countdown cannot.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Several times the longest claim.
const MAX_LENGTH: usize = 200;

#[derive(Default)]
pub struct Editor {
    line: Vec<char>,
    cursor: usize,
}

impl Editor {
    pub fn text(&self) -> String {
        self.line.iter().collect()
    }

    /// The part round the cursor that fits in `width` columns, and the cursor's place in it.
    pub fn view(&self, width: usize) -> (String, usize) {
        let start = self.cursor.saturating_sub(width);
        (self.line[start..].iter().take(width).collect(), self.cursor - start)
    }

    /// Applies a key, with the usual bindings of a shell.
    pub fn press(&mut self, key: KeyEvent) {
        use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right};

        let (cursor, end) = (self.cursor, self.line.len());
        let (previous, next) = (cursor.saturating_sub(1), end.min(cursor + 1));
        match (key.modifiers == KeyModifiers::CONTROL, key.code) {
            (_, Left) | (true, Char('b')) => self.cursor = previous,
            (_, Right) | (true, Char('f')) => self.cursor = next,
            (_, Home) | (true, Char('a')) => self.cursor = 0,
            (_, End) | (true, Char('e')) => self.cursor = end,
            (_, Backspace) | (true, Char('h')) => self.delete(previous, cursor),
            (_, Delete) | (true, Char('d')) => self.delete(cursor, next),
            (true, Char('u')) => self.delete(0, cursor),
            (true, Char('k')) => self.delete(cursor, end),
            (true, Char('w')) => self.delete(self.word_start(), cursor),
            (false, Char(c)) if !c.is_control() && end < MAX_LENGTH => {
                self.line.insert(cursor, c);
                self.cursor += 1;
            }
            _ => {}
        }
    }

    fn delete(&mut self, start: usize, end: usize) {
        self.line.drain(start..end);
        self.cursor = start;
    }

    fn word_start(&self) -> usize {
        let before = self.line[..self.cursor].iter().rev();
        before.skip_while(|&&c| c == ' ').skip_while(|&&c| c != ' ').count()
    }
}
