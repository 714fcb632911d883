//! `scrabble game`.

mod challenges;
mod file;
mod remembered;
mod replies;
mod terminal;
mod tracking;
mod typed_turns;
mod whole_game;
mod winning;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use crate::support::*;

/// The file of a game, in a folder of its own.
struct Kept {
    folder: TempDir,
    file: PathBuf,
}

impl Kept {
    /// The file is not there yet.
    fn missing() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { file: folder.path().join("game.gcg"), folder }
    }

    fn holding(contents: impl AsRef<[u8]>) -> Self {
        let kept = Self::missing();
        fs::write(&kept.file, contents).unwrap();
        kept
    }

    /// A game of ann and bob, before its first turn.
    fn new() -> Self {
        let kept = Self::missing();
        kept.play_with(&["--players", "ann,bob"], "").clean();
        kept
    }

    /// A game of ann and bob, after these replies.
    fn after(replies: &str) -> Self {
        let kept = Self::new();
        kept.play(replies).clean();
        kept
    }

    /// Asserts that `replies` are refused for this `cause`, and that the file does not change.
    #[track_caller]
    fn refuses(&self, replies: &str, cause: &str) {
        let before = self.text();
        self.play(replies).ended(1, cause);
        assert_eq!(self.text(), before, "{replies}");
    }

    fn path(&self) -> &str {
        path(&self.file)
    }

    fn play(&self, replies: &str) -> Run {
        self.play_with(&[], replies)
    }

    /// It lists by equity, which is quick, unless the options give an effort.
    fn play_with(&self, options: &[&str], replies: &str) -> Run {
        let effort = if options.contains(&"--effort") { &[][..] } else { &["--effort", "0"] };
        scrabble(&[&["game", self.path()], options, effort].concat(), replies)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.file).unwrap()
    }

    /// The lines of a record that are turns or points.
    fn events(&self) -> Vec<String> {
        self.text().lines().filter(|line| line.starts_with('>')).map(Into::into).collect()
    }
}

/// What is shown from the last drawing of the board on.
fn last_position(output: &str) -> &str {
    &output[output.rfind("    A  B  C").expect(output)..]
}
