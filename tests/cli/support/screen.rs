//! A program on a real pseudo-terminal, with keys to press and a screen to watch.

use std::{io::Write, process::Command};

use rexpect::session::{PtySession, spawn_command};
use rustix::process::Pid;

use crate::support::*;

/// A shell that runs a program, and then shows its status, and the terminal's settings again.
pub struct Screen {
    pub session: PtySession,
    settings: String,
    pub process: Pid,
}

impl Screen {
    pub fn of(program: &str, arguments: &str, colour: bool) -> Self {
        let script = format!(
            r#"echo "before $(stty -g)"; sh -c 'echo "id $$"; exec env --default-signal=HUP "$0" {arguments}' "$0"
            echo "status $? after $(stty -g)"; read -r line; echo "shell got <$line>""#
        );
        let mut command = Command::new("sh");
        command.args(["-c", &script, program]).env("TERM", "xterm");
        command.env_remove("SCRABBLE_DICT").env_remove("SCRABBLE_TILES");
        command.env("NO_COLOR", if colour { "" } else { "1" });
        let mut session = spawn_command(command, Some(PATIENCE.as_millis() as u64)).unwrap();
        let settings = session.read_line().unwrap().replace("before ", "");
        let id = session.read_line().unwrap().replace("id ", "").parse().unwrap();
        Self { session, settings, process: Pid::from_raw(id).unwrap() }
    }

    /// Waits for `text`, and returns what came before it.
    pub fn see(&mut self, text: &str) -> String {
        self.session.exp_string(text).unwrap()
    }

    pub fn press(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.session.process().get_file_handle().unwrap().write_all(keys.as_ref()).unwrap();
        self
    }

    /// Returns the rest of the output, once it is sure that the terminal is as it was.
    pub fn ends_with(&mut self, status: i32) -> String {
        let output = self.see("status ");
        assert_eq!(self.session.read_line().unwrap(), format!("{status} after {}", self.settings));
        self.press("\n").see("shell got ");
        assert_eq!(self.session.read_line().unwrap(), "<>");
        output
    }
}
