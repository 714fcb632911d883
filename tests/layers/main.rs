//! Imports run one way, and only `cli` talks to the user.

mod modules;

use std::collections::BTreeSet;

use modules::{Modules, Names, written_paths};

/// Each module at the top of the library, and the others that it may use.
const LAYERS: [(&str, &str); 11] = [
    ("cli", "exams gradebook marking sandbox scrabble yumyum cores replace sheet text"),
    ("exams", "marking scrabble yumyum sheet text"),
    ("gradebook", "marking sandbox replace sheet text"),
    ("marking", "sandbox sheet text"),
    ("sandbox", "text"),
    ("scrabble", "cores sheet text"),
    ("yumyum", "sheet text"),
    ("cores", ""),
    ("replace", "text"),
    ("sheet", "text"),
    ("text", ""),
];

/// The floors of `scrabble`, from the bottom up. Each may use only those before it.
const FLOORS: [&str; 9] =
    ["rules", "tile_set", "words", "rack", "board", "sentence", "lexicon", "strategy", "game"];

const ONLY_IN_CLI: [&str; 7] =
    ["anyhow", "clap", "print!", "println!", "io::stdout", "io::stderr", "process::exit"];

/// The imports that go against a rule, for a message.
fn imports_that(break_rule: impl Fn(&Names, &Names) -> bool) -> BTreeSet<String> {
    let imports = Modules::of_library().imports();
    let faults = imports.iter().filter(|(user, used)| break_rule(user, used));
    faults.map(|(user, used)| format!("{} uses {}", user.join("::"), used.join("::"))).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let faults = imports_that(|user, used| {
        let (Some(user), Some(used)) = (user.first(), used.first()) else { return false };
        let (_, allowed) = LAYERS.iter().find(|(layer, _)| layer == user).expect(user);
        user != used && !allowed.split(' ').any(|layer| layer == used)
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_floor_of_scrabble_uses_only_those_below_it() {
    let floor = |module: &Names| match &module[..] {
        [game, name, ..] if game == "scrabble" => {
            Some(FLOORS.iter().position(|floor| floor == name).expect(name))
        }
        _ => None,
    };
    let faults = imports_that(|user, used| floor(user).is_some() && floor(user) < floor(used));
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A module and its own parts may use each other. No others may, directly or by way of a third.
#[test]
fn no_imports_form_a_cycle() {
    let mut among_siblings = BTreeSet::new();
    for (user, used) in Modules::of_library().imports() {
        if let Some(fork) = user.iter().zip(&used).position(|(one, other)| one != other) {
            among_siblings.insert((user[..=fork].join("::"), used[..=fork].join("::")));
        }
    }
    assert!(among_siblings.len() > 100, "the source was not read");
    // An import in a cycle has another before it and another after it.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = among_siblings.iter().cloned().unzip();
        let count = among_siblings.len();
        among_siblings.retain(|(from, to)| used.contains(from) && users.contains(to));
        if among_siblings.len() == count {
            break;
        }
    }
    assert!(among_siblings.is_empty(), "{among_siblings:?}");
}

#[test]
fn only_cli_prints_or_exits() {
    for (module, code) in Modules::of_library().code {
        if module.first().is_some_and(|layer| layer != "cli") {
            assert_eq!(ONLY_IN_CLI.iter().find(|name| code.contains(*name)), None, "{module:?}");
        }
    }
}

#[test]
fn imports_are_found_in_trees_and_in_code_and_followed_to_their_home() {
    let paths = written_paths("use a::{self, b::{c as _, d}}; fn f() { crate::e::g(h, i::j) }");
    let paths = Vec::from_iter(paths.iter().map(|path| path.join("::")));
    assert_eq!(paths, ["a", "a::b::c", "a::b::d", "crate::e::g"]);

    // This module has `Move` as `crate::scrabble::Move`.
    let uses = imports_that(|user, _| user.join("::") == "scrabble::sentence");
    assert!(uses.iter().all(|import| import.contains("uses scrabble::board::")), "{uses:?}");
    assert!(!uses.is_empty());
}
