//! How a game's file names another file, so that both can be moved or shared.

use std::{
    env, fs,
    path::{Component, Path, PathBuf, Prefix},
};

const HOME: &str = "~/";

/// The folder that a game's file really is in. For a pipe, it is the current one.
pub fn folder_of(game: &Path) -> PathBuf {
    let file = fs::canonicalize(game).ok().filter(|file| file.is_file());
    file.and_then(|file| Some(file.parent()?.to_owned())).unwrap_or_else(|| ".".into())
}

/// The whole path of `file`, with no link in its folder. Its own name stays, link or not, since
/// that tells its format.
pub fn whole(file: &Path) -> PathBuf {
    let resolved = || {
        let folder = fs::canonicalize(std::path::absolute(file).ok()?.parent()?).ok()?;
        Some(folder.join(file.file_name()?))
    };
    resolved().unwrap_or_else(|| file.to_owned())
}

/// The way to `file` from a game's `folder`. It never spells out the user's home, and it is a whole
/// path only if the two have no folder in common.
pub fn write(file: &Path, folder: &Path) -> String {
    let file = whole(file);
    let home = env::home_dir().and_then(|home| fs::canonicalize(home).ok());
    let home = home.filter(|home| !folder.starts_with(home));
    if let Some(in_home) = home.and_then(|home| file.strip_prefix(home).ok()) {
        return format!("{HOME}{}", with_slashes(in_home));
    }
    let mut ancestors = folder.ancestors().filter(|above| above.parent().is_some()).enumerate();
    match ancestors.find_map(|(steps, above)| Some((steps, file.strip_prefix(above).ok()?))) {
        Some((0, below)) if below.starts_with("~") => format!("./{}", with_slashes(below)),
        Some((steps, below)) => "../".repeat(steps) + &with_slashes(below),
        None => file.to_string_lossy().into_owned(),
    }
}

fn with_slashes(relative: &Path) -> String {
    Vec::from_iter(relative.iter().map(|part| part.to_string_lossy())).join("/")
}

/// The file that was `written` in a game in `folder`, if it is an ordinary one. The game may be
/// anybody's, so it must not lead us to a device, a pipe, the kernel's files or another machine.
pub fn find(written: &str, folder: &Path) -> Option<PathBuf> {
    if let Some(Component::Prefix(prefix)) = Path::new(written).components().next()
        && !matches!(prefix.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_))
    {
        return None;
    }
    let file = whole(&match written.strip_prefix(HOME) {
        Some(in_home) => env::home_dir()?.join(in_home),
        None => folder.join(written),
    });
    let is_of_system = file.parent()? == Path::new("/dev")
        || file.starts_with("/proc")
        || file.starts_with("/sys");
    let is_ordinary = fs::metadata(&file).is_ok_and(|found| found.is_file() && found.len() > 0);
    (is_ordinary && !is_of_system).then_some(file)
}
