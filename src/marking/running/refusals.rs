//! Finds what confinement may have refused to a program that failed.

use std::{
    collections::BTreeSet,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use super::marks::Marks;
use crate::{marking::hand_in::without_comments, sandbox::confinement::refused, text::quoted};

/// The extensions of the files that may be part of a program. Notes, data and logs are not.
const CODE: [&str; 4] = ["c", "h", "py", "sh"];

/// No student's program is larger.
const MOST_READ: u64 = 16 << 20;

/// The refused things that the `player` or the code among its `own_files` names, or else a refusal
/// that it reported. There are none if no case failed.
pub fn find(
    marks: &Marks<'_>,
    player: &Path,
    own_files: impl Iterator<Item = PathBuf>,
) -> Vec<String> {
    if marks.failures().next().is_none() {
        return Vec::new();
    }
    let mut things = BTreeSet::new();
    for file in own_files.filter(|file| is_code(file)).chain([player.into()]) {
        let code = without_comments(&file, &start_of(&file));
        things.extend(refused::named_in(&code).map(str::to_owned));
    }
    if things.is_empty() {
        let mut errors = marks.failures().filter_map(|(_, outcome)| outcome.stderr.as_deref());
        let refusal = errors.find(|line| refused::is_reported_in(line));
        things.extend(refusal.map(|line| format!("whatever gave the error {}", quoted(line))));
    }
    things.into_iter().collect()
}

fn is_code(file: &Path) -> bool {
    let has_extension = |code| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(code));
    CODE.iter().any(has_extension) && file.is_file()
}

/// A file that cannot be read is empty, since the program could not have used it either.
fn start_of(file: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|file| file.take(MOST_READ).read_to_end(&mut bytes));
    bytes
}
