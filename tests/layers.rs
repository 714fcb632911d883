//! Imports run one way, and only `cli` talks to the user.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each module of the library, and the others that it may use.
const LAYERS: [(&str, &[&str]); 6] = [
    ("cli", &["exams", "marking", "scrabble", "yumyum", "text"]),
    ("exams", &["marking", "scrabble", "yumyum", "text"]),
    ("marking", &["text"]),
    ("scrabble", &["text"]),
    ("yumyum", &["text"]),
    ("text", &[]),
];

const ONLY_IN_CLI: [&str; 7] =
    ["anyhow", "clap", "print!", "println!", "io::stdout", "io::stderr", "process::exit"];

/// Each Rust file under `folder`, without its comments and its unit tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            found.push((path, lines.filter(|line| !line.trim().starts_with("//")).collect()));
        }
    }
    found
}

/// The first name of each path that begins with `crate::`, also within `crate::{a::b, c}`.
fn modules_used(code: &str) -> Vec<&str> {
    fn first_name(path: &str) -> &str {
        path.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
    }
    let mut modules = Vec::new();
    for paths in code.split("crate::").skip(1) {
        modules.push(first_name(paths));
        let mut depth = 0;
        for (place, symbol) in paths.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => modules.push(first_name(&paths[place + 1..])),
                _ => {}
            }
        }
    }
    modules
}

#[test]
fn imports_run_one_way_and_only_cli_prints() {
    assert_eq!(modules_used("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["", "a", "d", "e"]);
    let is_layer = |name: &str| LAYERS.iter().any(|&(layer, _)| layer == name);
    let mut faults = Vec::new();
    for (layer, allowed) in LAYERS {
        for (file, code) in sources(&Path::new("src").join(layer)) {
            let is_forbidden =
                |used: &&str| *used != layer && is_layer(used) && !allowed.contains(used);
            let mut forbidden =
                Vec::from_iter(modules_used(&code).into_iter().filter(is_forbidden));
            if layer != "cli" {
                forbidden.extend(ONLY_IN_CLI.into_iter().filter(|name| code.contains(name)));
            }
            faults.extend(forbidden.iter().map(|name| format!("{} uses {name}", file.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
