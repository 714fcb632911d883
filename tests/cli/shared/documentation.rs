//! Every `console` block of the README and the docs is run, and must do what it shows.

use std::{fs, path::Path};

use crate::support::{examples::run_examples, *};

/// A line of `...` stands for any lines.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && fits(rest, &printed[1..]),
    }
}

fn run_page(page: &Path) -> usize {
    run_examples(page, "exec 2>&1", |_, shown, printed| fits(shown, printed))
}

#[test]
fn the_readme_is_true() {
    assert!(run_page(&Path::new(ROOT).join("README.md")) > 0);
}

#[test]
fn the_docs_are_true() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    assert!(pages.map(|page| run_page(&page.unwrap().path())).sum::<usize>() > 0);
}
