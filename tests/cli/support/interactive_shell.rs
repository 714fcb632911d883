//! A real interactive shell on a pseudo-terminal, and what Tab must complete in any shell.

use std::{env, path::Path, process::Command};

use rexpect::{
    process::Signal,
    session::{PtySession, spawn_command},
};
use tempfile::TempDir;

use crate::support::*;

/// What a shell shows when it is ready for a command.
pub const PROMPT: &str = "ready>";

/// An interactive shell with no settings of its user's, in a folder with a few files.
pub struct Shell {
    session: PtySession,
    _home: TempDir,
}

impl Shell {
    pub fn start(program: &str, options: &[&str]) -> Self {
        let home = folder(&[("my hands.txt", ""), ("club.tiles", ""), ("only/words.txt", "")]);
        let binaries = Path::new(YUMYUM).parent().unwrap().display();
        // Under `nohup`, the shell would otherwise inherit an ignored SIGHUP, and `drop` could
        // not end it.
        let mut command = Command::new("env");
        command
            .args(["--default-signal=HUP", program])
            .args(options)
            .current_dir(&home)
            .env_clear();
        command.env("PATH", format!("{binaries}:{}", env::var("PATH").unwrap()));
        command.envs([("HOME", path(&home)), ("TERM", "xterm"), ("PS1", PROMPT)]);
        let session = spawn_command(command, Some(PATIENCE.as_millis() as u64)).expect(program);
        let mut shell = Self { session, _home: home };
        shell.see(PROMPT);
        shell
    }

    /// Waits for `text`, and returns what came before it.
    pub fn see(&mut self, text: &str) -> String {
        self.session.exp_string(text).unwrap()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys).and_then(|_| self.session.flush()).unwrap();
        self
    }

    /// Runs a command, and returns what it printed.
    pub fn run(&mut self, command: &str) -> String {
        // The quotes keep the shell's echo of what is typed from matching the markers.
        self.press(&format!("echo be''gin; {command}; echo e''nd\r")).see("begin\r\n");
        let output = self.see("end\r\n");
        self.see(PROMPT);
        output
    }

    /// Types `keys` and Tab, and returns the words then on the line, each after a `|`.
    fn complete(&mut self, keys: &str) -> String {
        // Ctrl-A goes to the start of the line, to put a command there that prints the rest.
        self.press(&format!("{keys}\t\x01show \r")).see("words:");
        let words = self.see("\r\n");
        self.see(PROMPT);
        words
    }
}

impl Drop for Shell {
    /// An interactive shell ignores the SIGTERM with which rexpect would end it.
    fn drop(&mut self) {
        let _ = self.session.process_mut().signal(Signal::SIGHUP);
    }
}

/// What is typed before Tab, and the last word on the line after it.
const COMPLETIONS: &[(&str, &str)] = &[
    ("yumyum expl", "explain"),
    ("yumyum --sort expl", "explain"),
    ("yumyum 134579 --so", "--sort"),
    ("yumyum explain --so", "--sort"),
    ("yumyum check --max", "--max-timeouts"),
    ("yumyum --rule-name tim-tam play --sec", "--seconds"),
    ("yumyum table --format j", "json"),
    ("yumyum completions z", "zsh"),
    ("yumyum batch my", "my hands.txt"),
    ("yumyum diff --save my", "my hands.txt"),
    ("yumyum diff --run cl", "club.tiles"),
    ("yumyum check --against only/", "only/words.txt"),
    ("yumyum check -- only/", "only/words.txt"),
    ("yumyum check --rule inv", "invalid"),
    ("yumyum check --rule y", "yum-yum"),
    ("yumyum rules y", "yum-yum"),
    ("yumyum rules sum-3 to", "total"),
    ("yumyum play --rule t", "total"),
    ("yumyum play --rule inv", "inv"),
    ("yumyum play --rounds my", "my"),
    ("scrabble wo", "words"),
    ("scrabble ga", "game"),
    ("scrabble game my", "my hands.txt"),
    ("scrabble game new.gcg --pl", "--players"),
    ("scrabble game new.gcg --tiles fr", "french"),
    ("scrabble ginkrba --to", "--top"),
    ("scrabble ginkrba --eq", "--equity"),
    ("scrabble words ginkrba --to", "--top"),
    ("scrabble best --tiles fr", "french"),
    ("scrabble best --tiles=sp", "--tiles=spanish"),
    ("scrabble list --tiles cl", "club.tiles"),
    ("scrabble list --dict on\t", "only/words.txt"),
    ("scrabble ginkrba --bi", "--bingo"),
    ("scrabble ginkrba --tiles w", "wwf"),
    ("scrabble check --rule big", "big-list"),
];

pub fn assert_tab_completes(mut shell: Shell) {
    shell.run(r#"show() { printf 'words%s' :; printf '|%s' "$@"; echo; }"#);
    for (typed, last_word) in COMPLETIONS {
        let words = shell.complete(typed);
        assert_eq!(words.rsplit('|').next(), Some(*last_word), "{typed:?} became {words:?}");
    }
    // Files are offered before any of their name is typed.
    shell.run("cd only");
    assert_eq!(shell.complete("yumyum check "), "|yumyum|check|words.txt");
}
