//! Decides which files are a hand-in's own. Only those are copied for it, so it can reach no
//! others.
//!
//! A folder owns what it holds, and a lone file is alone.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::{Path, PathBuf},
};

use super::{
    choice::is_reference,
    contents::{contents, is_hidden},
    file_type::Language,
    program::Program,
    template::Template,
    unusable::{Setback, Unusable},
};

/// Where the hand-ins of one marking are, and the tutor's files that none of them may have.
pub struct ClassPlaces {
    /// Each student's folder or lone file. Links in the folders above are resolved, but the last
    /// part is kept even if it is a link.
    places: BTreeSet<PathBuf>,
    private: HashSet<PathBuf>,
}

impl ClassPlaces {
    pub fn new(programs: &[Program], private: &[PathBuf]) -> Self {
        let places = programs.iter().filter_map(place_of).collect();
        let downloads = BTreeSet::from_iter(programs.iter().filter_map(Program::copied_from));
        let private = private.iter().map(PathBuf::as_path).chain(downloads);
        Self { places, private: private.flat_map(fs::canonicalize).collect() }
    }

    /// The students' places, the folders that hold them, and the tutor's private files.
    pub fn paths(&self) -> BTreeSet<&Path> {
        let folders = self.places.iter().map(PathBuf::as_path).filter(|place| place.is_dir());
        let parents = self.places.iter().filter_map(|place| place.parent());
        folders.chain(parents).chain(self.private.iter().map(PathBuf::as_path)).collect()
    }
}

fn place_of(program: &Program) -> Option<PathBuf> {
    let typed = program.folder.as_deref().or(program.file())?;
    match (typed.parent(), typed.file_name()) {
        (Some(parent), Some(name)) => Some(parent.join(".").canonicalize().ok()?.join(name)),
        _ => typed.canonicalize().ok(),
    }
}

pub struct OwnFiles<'a> {
    class: &'a ClassPlaces,
    /// The student's folder, or the one in which a lone file lies, as it was typed.
    home: &'a Path,
    real_home: PathBuf,
    /// The file that is marked, relative to `home`.
    player: &'a Path,
    pub(super) is_lone: bool,
    /// Whether `home` is a temporary folder, with copies from a download.
    is_copy: bool,
}

impl<'a> OwnFiles<'a> {
    /// The error says why the file to mark is not the student's own.
    pub fn of(program: &'a Program, class: &'a ClassPlaces) -> Result<Self, Unusable> {
        let (Some(home), Some(player)) = (program.home(), program.file_from_home()) else {
            return Err(Unusable::NotAFile);
        };
        let real = |path: &Path| path.canonicalize().map_err(Unusable::UnreadableFile);
        let (real_home, real_player) = (real(&home.join("."))?, real(&home.join(player))?);
        let is_lone = program.is_lone();
        let is_copy = program.copied_from().is_some();
        let files = Self { class, home, real_home, player, is_lone, is_copy };

        let is_link_to_a_student = !is_lone
            && place_of(program).is_some_and(|place| place != files.real_home)
            && files.real_home.ancestors().any(|above| class.places.contains(above));
        if is_link_to_a_student {
            return Err(Unusable::LinkToAStudent);
        }
        if real_player != files.real_home.join(player) && (is_lone || !files.is_own(player)) {
            return Err(Unusable::LinkToAForeignFile(player.into()));
        }
        Ok(files)
    }

    pub const fn home(&self) -> &'a Path {
        self.home
    }

    /// The home as a message names it. The tutor does not know a temporary one, so that is left
    /// out.
    pub fn home_to_show(&self) -> &'a Path {
        if self.is_copy { Path::new("") } else { self.home }
    }

    /// The file that is marked, as it was typed.
    pub fn player(&self) -> PathBuf {
        self.home.join(self.player)
    }

    /// One of these files, relative to [`Self::home`].
    pub fn inside<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.home).unwrap_or(file)
    }

    /// What the hand-in is built and run beside. The error says why that cannot be copied.
    pub fn template(&self) -> Result<Template, Setback> {
        let mut files = vec![self.player.into()];
        if !self.is_lone {
            // A link to a folder is left out, since it is not entered.
            let is_link_to_folder = |path: PathBuf| path.is_symlink() && path.is_dir();
            files = contents(self.home)?;
            files.retain(|file| self.is_own(file) && !is_link_to_folder(self.home.join(file)));
        }
        Template::new(self.home, files, self.player.parent().unwrap_or("".as_ref()))
    }

    /// The other C sources that lie beside the player, as they would be typed.
    pub fn sources_beside(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.player().with_file_name(".")).into_iter().flatten();
        let beside = entries.flatten().map(|entry| self.player.with_file_name(entry.file_name()));
        let mut files = Vec::from_iter(beside.filter(|file| {
            let is_source =
                Language::of(file) == Some(Language::C) && self.home.join(file).is_file();
            is_source && file != self.player && !is_hidden(file) && self.is_own(file)
        }));
        files.sort();
        files.iter().map(|file| self.home.join(file)).collect()
    }

    /// Whether this path from the home leads to a file in it, which is not the tutor's or the
    /// course's.
    fn is_own(&self, file: &Path) -> bool {
        let Ok(real) = self.home.join(file).canonicalize() else { return false };
        if real == self.real_home.join(self.player) {
            return true;
        }
        let is_someone_elses =
            |step: &Path| is_reference(step) || self.class.private.contains(step);
        let mut steps = real.ancestors().take_while(|&step| step != self.real_home);
        real.starts_with(&self.real_home) && !steps.any(is_someone_elses)
    }
}
