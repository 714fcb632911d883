//! Every `console` block of the README and the docs is run, and must print what it shows.
//!
//! A line of `...` stands for any lines. trycmd would do this, but has no pipes.

use std::{fs, path::Path};

use crate::support::*;

fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && fits(rest, &printed[1..]),
    }
}

/// Runs a page's examples in order, in a folder of their own, and returns their number.
fn run_examples(page: &Path) -> usize {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(Path::new(ROOT).join("tests"), folder.path().join("tests")).unwrap();
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let lines: Vec<_> = example.lines().collect();
        let length = 1 + lines.iter().take_while(|line| line.ends_with('\\')).count();
        let (command, shown) = (lines[..length].join("\n"), &lines[length..]);
        let printed = shell(&format!("cd '{}'; exec 2>&1\n{command}", path(&folder))).stdout;
        let matches = fits(shown, &Vec::from_iter(printed.lines()));
        assert!(matches, "in {}, `{command}` prints:\n{printed}", page.display());
    }
    examples.len()
}

#[test]
fn the_readme_is_true() {
    assert!(run_examples(&Path::new(ROOT).join("README.md")) > 0);
}

#[test]
fn the_docs_are_true() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    assert!(pages.map(|page| run_examples(&page.unwrap().path())).sum::<usize>() > 0);
}
