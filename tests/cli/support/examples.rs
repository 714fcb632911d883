//! The commands in a page's `console` blocks, and what the page says that they do.

use std::{fs, os::unix::fs::symlink, path::Path};

use crate::support::*;

/// Runs a page's examples in order, in a folder of their own, and returns their number. Each is
/// run after `prelude`, and must exit with 0 unless it ends in a comment such as `# exits 1`.
/// `fits` is given the command, the lines shown and the lines printed.
pub fn run_examples(
    page: &Path,
    prelude: &str,
    fits: impl Fn(&str, &[&str], &[&str]) -> bool,
) -> usize {
    let folder = tempfile::tempdir().unwrap();
    for shipped in ["tests", "golden"] {
        symlink(Path::new(ROOT).join(shipped), folder.path().join(shipped)).unwrap();
    }
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let lines: Vec<_> = example.split('\n').collect();
        let length = 1 + lines.iter().take_while(|line| line.ends_with('\\')).count();
        let (command, shown) = (lines[..length].join("\n"), &lines[length..]);
        let status = command.rsplit_once("# exits ").map_or(0, |(_, code)| code.parse().unwrap());
        let run = shell(&format!("cd '{}'; {prelude}\n{command}", path(&folder)));
        assert!(
            run.code == Some(status) && fits(&command, shown, &Vec::from_iter(run.stdout.lines())),
            "in {}, `{command}` exits with {:?} and prints:\n{}",
            page.display(),
            run.code,
            run.stdout
        );
    }
    examples.len()
}
