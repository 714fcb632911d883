//! Names each student by the part of their path that tells it from the others.

use std::{
    collections::{BTreeSet, HashMap},
    env, iter,
    path::{Component, Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::file_type::is_assignment;
use crate::text::harmless;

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
            _ => resolved.push(harmless(part)),
        }
    }
    resolved
}

/// Cuts each place off after the part that names its student, which leaves the student's home.
///
/// That part is the last one, once any ending that all the places share is dropped. If the parts at
/// another depth tell more of the places apart, that depth is used instead.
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

/// For each of the `new` places that is another attempt by a known student, the index of that
/// student's `old` place.
///
/// Such an attempt lies in the student's home, or is that home. It counts only if no other old
/// student could be meant, and no other new place could be the attempt.
pub fn owners(old: &[&Path], new: &[&Path]) -> Vec<Option<usize>> {
    let homes = homes(&[old, new].concat());
    let (old_homes, new_homes) = homes.split_at(old.len());
    let (old, new) = (Nesting::of(old_homes), Nesting::of(new_homes));
    // A folder that contains another student's folder is the class, not a student.
    let is_student = |&index: &usize| !old.inside.contains_key(old_homes[index]);
    let owner = |home| {
        let mut owners = old.nested_with(home).filter(is_student);
        let owner = owners.next().filter(|_| owners.next().is_none())?;
        new.nested_with(old_homes[owner]).nth(1).is_none().then_some(owner)
    };
    new_homes.iter().copied().map(owner).collect()
}

/// The indices of some paths, by each path and by each folder that they lie inside.
#[derive(Default)]
struct Nesting<'a> {
    at: HashMap<&'a Path, Vec<usize>>,
    inside: HashMap<&'a Path, Vec<usize>>,
}

impl<'a> Nesting<'a> {
    fn of(paths: &[&'a Path]) -> Self {
        let mut nesting = Self::default();
        for (index, path) in paths.iter().enumerate() {
            nesting.at.entry(path).or_default().push(index);
            for folder in path.ancestors().skip(1) {
                nesting.inside.entry(folder).or_default().push(index);
            }
        }
        nesting
    }

    /// The indices of the paths that are `path`, or contain it, or lie inside it.
    fn nested_with(&self, path: &'a Path) -> impl Iterator<Item = usize> {
        let around = path.ancestors().filter_map(|folder| self.at.get(folder));
        around.chain(self.inside.get(path)).flatten().copied()
    }
}

/// `place` as seen from `folder`. Both are absolute.
pub fn relative(place: &Path, folder: &Path) -> PathBuf {
    let shared = place.iter().zip(folder).take_while(|(one, other)| one == other).count();
    let up = iter::repeat_n("..".as_ref(), folder.iter().count() - shared);
    up.chain(place.iter().skip(shared)).collect()
}

/// The name of the student who has this home.
pub fn name(home: &Path) -> String {
    home.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// What is left of a name or an id when all that a spreadsheet may change is taken away: letter
/// case, the form of accents and of spaces, a number's leading zeros and its `.0`.
pub fn key(name: &str) -> String {
    Vec::from_iter(id_key(name).split_whitespace()).join(" ").to_lowercase().nfc().collect()
}

/// An id without a number's leading zeros and its `.0`. Letter case counts, as it does in Canvas's
/// anonymous ids.
pub fn id_key(id: &str) -> String {
    let number = id.strip_suffix(".0").unwrap_or(id);
    if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        format!("{:0>1}", number.trim_start_matches('0'))
    } else {
        id.to_owned()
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
