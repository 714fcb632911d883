//! Names each student by the part of their path that tells it from the others.

use std::{
    collections::BTreeSet,
    env,
    path::{Component, Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::file_type::is_assignment;
use crate::marking::system::paths::shown;

/// The path that stands for the student who handed in `typed`. A file loses its extension, and the
/// assignment's file its whole name, since every student's has the same.
pub fn place_of(typed: &Path, assignment: &str) -> PathBuf {
    let path = absolute(typed);
    if typed.is_dir() || typed.as_os_str().as_encoded_bytes().ends_with(b"/") {
        path
    } else if is_assignment(&path, assignment) {
        path.parent().unwrap_or(&path).into()
    } else {
        path.with_extension("")
    }
}

/// A path from the root, with no `.` or `..`, that is safe to print. Links are not followed, as a
/// link's own name may be the student's.
pub fn absolute(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in env::current_dir().unwrap_or_default().join(path).components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            _ => resolved.push(shown(part.as_ref())),
        }
    }
    resolved
}

/// Each place, cut off after the part that names its student.
///
/// That is its last part, once the end that all have in common is dropped. If the parts at some
/// other depth tell more of the places apart, those are taken instead.
pub fn homes<'a>(places: &[&'a Path]) -> Vec<&'a Path> {
    let mut homes = places.to_vec();
    let are_all_one = places.iter().all(|place| *place == places[0]);
    while !are_all_one && different_names(&homes) == 1 {
        let Some(parents) = homes.iter().map(|home| home.parent()).collect() else { break };
        homes = parents;
    }
    let deepest = homes.iter().map(|home| home.iter().count()).max().unwrap_or_default();
    let mut best = homes.clone();
    for depth in (1..deepest).rev() {
        for home in homes.iter_mut().filter(|home| home.iter().count() > depth) {
            *home = home.parent().unwrap_or(home);
        }
        if different_names(&homes) > different_names(&best) {
            best.clone_from(&homes);
        }
    }
    best
}

/// The name of the student who has this home.
pub fn name(home: &Path) -> String {
    home.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What is left of a name or an id when all that a spreadsheet may change is taken away: letter
/// case, the form of accents, a number's leading zeros and its `.0`.
pub fn key(name: &str) -> String {
    let number = name.strip_suffix(".0").unwrap_or(name);
    if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{:0>1}", number.trim_start_matches('0'))
    } else {
        name.trim().to_lowercase().nfc().collect()
    }
}

fn different_names(homes: &[&Path]) -> usize {
    BTreeSet::from_iter(homes.iter().map(|home| home.file_name())).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_the_part_that_tells_the_paths_apart() {
        for (typed, names) in [
            ("src/cli/", "cli"),
            ("src/cli/..", "src"),
            ("class/j.doe/ class/ada.c class/bob/YumYum.c class/cy/yumYum", "j.doe ada bob yumYum"),
            ("class/ada/ps1/ class/bob/ps1/", "ada bob"),
            ("class/ada/src/main.c /late/bob/src/main.py", "ada bob"),
            ("class/ada/ps1/ class/bob/ps1/ class/cy/ass1/ class/di/", "ada bob cy di"),
            ("mon/ada/ tue/bob/", "ada bob"),
            ("mon/ada/ mon/bob/ tue/bob/", "ada bob bob"),
            ("class/ada/ class/ada/", "ada ada"),
        ] {
            let places = Vec::from_iter(typed.split(' ').map(|p| place_of(p.as_ref(), "yumYum")));
            let homes = homes(&Vec::from_iter(places.iter().map(PathBuf::as_path)));
            assert_eq!(Vec::from_iter(homes.into_iter().map(name)).join(" "), names);
        }
    }
}
