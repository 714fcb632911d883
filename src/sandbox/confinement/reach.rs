//! Turns the lists of what is allowed into real paths, without the tutor's own files.

use std::{
    collections::BTreeSet,
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use super::allowed;

/// All the files that a confined program can open. A folder stands for everything in it.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Reach {
    /// Paths are kept as `OsString`s, since a `PathBuf` can be sent to the launcher only if it is
    /// UTF-8.
    pub readable: Vec<std::ffi::OsString>,
    pub writable: Vec<std::ffi::OsString>,
}

/// Files and folders that stay out of reach even if they lie within what is allowed, as a class in
/// `/usr/src/app` does, or our own command in `/usr/local/bin`.
pub struct Hidden(BTreeSet<PathBuf>);

impl Hidden {
    pub fn new<'a>(private: impl IntoIterator<Item = &'a Path>) -> Self {
        let tutors = [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())];
        let paths = private.into_iter().map(PathBuf::from).chain(tutors.into_iter().flatten());
        let real = paths.flat_map(fs::canonicalize);
        Self(real.filter(|path| !is_needed_by_all(path)).collect())
    }

    /// Whether `path` is hidden, or lies in a hidden folder that is itself within `folder`.
    pub fn hides_within(&self, folder: &Path, path: &Path) -> bool {
        path.ancestors().take_while(|&above| above != folder).any(|above| self.0.contains(above))
    }

    /// The real paths that cover `paths` and nothing hidden within them.
    pub fn leave_out_of(&self, paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
        let mut unseen = Vec::from_iter(paths.into_iter().flat_map(fs::canonicalize));
        let mut covering = BTreeSet::new();
        while let Some(path) = unseen.pop() {
            if !self.0.iter().any(|hidden| *hidden != path && hidden.starts_with(&path)) {
                covering.insert(path);
                continue;
            }
            // Landlock has no rules that deny, so the folder's other entries are allowed singly.
            // A link needs no rule: it is its target that must be allowed.
            unseen.extend(
                entries(&path).filter(|entry| !self.0.contains(entry) && !entry.is_symlink()),
            );
        }
        covering.into_iter().collect()
    }
}

/// Whether programs need this folder in order to run. It is never hidden, even if it is the tutor's
/// current folder.
fn is_needed_by_all(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    path == Path::new("/usr/local")
        || path == Path::new("/usr/share")
        || fits_any(name, allowed::INSTALLATION)
}

/// The paths that fit these patterns.
pub fn expand(patterns: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for pattern in patterns.iter().map(Path::new) {
        match (pattern.parent(), pattern.file_name().and_then(OsStr::to_str)) {
            (Some(folder), Some(name)) if name.contains('*') => {
                paths.extend(fitting(folder, &[name]))
            }
            _ => paths.push(pattern.into()),
        }
    }
    paths
}

/// The entries of `folder` whose names fit any of these patterns.
pub fn fitting(folder: &Path, patterns: &[&str]) -> Vec<PathBuf> {
    entries(folder)
        .filter(|path| fits_any(path.file_name().unwrap_or_default(), patterns))
        .collect()
}

pub fn fits_any(name: &OsStr, patterns: &[&str]) -> bool {
    name.to_str().is_some_and(|name| patterns.iter().any(|pattern| fits(name, pattern)))
}

fn fits(name: &str, pattern: &str) -> bool {
    let Some((start, rest_of_pattern)) = pattern.split_once('*') else { return name == pattern };
    let Some(rest) = name.strip_prefix(start) else { return false };
    (0..=rest.len()).filter_map(|skipped| rest.get(skipped..)).any(|end| fits(end, rest_of_pattern))
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_text() {
        for (name, pattern, is_fit) in [
            ("lib", "lib*", true),
            ("glib", "lib*", false),
            ("x86_64-conda-linux-gnu", "*-linux-*", true),
            ("é.h", "*.h", true),
            ("a.html", "*.h", false),
            ("bin", "bin", true),
            ("binary", "bin", false),
        ] {
            assert_eq!(fits(name, pattern), is_fit, "{name} {pattern}");
        }
    }

    #[test]
    fn a_folder_that_holds_something_hidden_is_allowed_entry_by_entry() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for file in ["bin/cc", "bin/marker", "lib/a", "src/class/ada", "src/class/venv/a", "src/b"]
        {
            fs::create_dir_all(root.join(file).parent().unwrap()).unwrap();
            fs::write(root.join(file), "").unwrap();
        }
        std::os::unix::fs::symlink("marker", root.join("bin/link")).unwrap();
        let private = ["bin/marker", "src/class", "lib"].map(|path| root.join(path));
        let hidden = Hidden::new(private.iter().map(PathBuf::as_path));
        assert_eq!(
            hidden.leave_out_of([root.clone(), root.join("src/class/venv")]),
            ["bin/cc", "lib", "src/b", "src/class/venv"].map(|path| root.join(path))
        );
    }
}
