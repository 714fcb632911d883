//! Decides which files are a hand-in's own. Only those are copied for it, so it can reach no others.
//!
//! A folder owns what it holds. A lone file owns the files beside it that it names or imports,
//! unless they are another student's or the tutor's.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::{Component, Path, PathBuf},
};

use memchr::memmem;

use super::{
    choice::is_reference,
    contents::{contents, is_hidden},
    file_type::Language,
    mentions::{files_named_in, includes, is_code},
    program::Program,
    recipe::Recipe,
    template::Template,
    unusable::Unusable,
};

/// A folder that holds this is a folder of reports.
const GRADEBOOK: &str = "gradebook.csv";

/// How the names of the sheets of marks begin. They end in `.csv`.
const SHEETS: [&str; 3] = ["gradebook.", "marks.", "settled."];

/// Where the hand-ins of one marking are, and the tutor's files that none of them may have.
pub struct ClassPlaces {
    assignment: &'static str,
    /// Each student's folder or lone file. Links in the folders above are resolved, but the last
    /// part is kept even if it is a link.
    places: BTreeSet<PathBuf>,
    private: HashSet<PathBuf>,
}

impl ClassPlaces {
    pub fn new(programs: &[Program], assignment: &'static str, private: &[PathBuf]) -> Self {
        let places = programs.iter().filter_map(place_of).collect();
        let downloads = BTreeSet::from_iter(programs.iter().filter_map(Program::copied_from));
        let private = private.iter().map(PathBuf::as_path).chain(downloads);
        Self { assignment, places, private: private.flat_map(fs::canonicalize).collect() }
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
    is_lone: bool,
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
        let is_lone = program.folder.is_none();
        let is_copy = program.copied_from().is_some();
        let files = Self { class, home, real_home, player, is_lone, is_copy };

        let is_link_to_a_student = !is_lone
            && place_of(program).is_some_and(|place| place != files.real_home)
            && files.real_home.ancestors().any(|above| class.places.contains(above));
        if is_link_to_a_student {
            return Err(Unusable::LinkToAStudent);
        }
        if real_player != files.real_home.join(player) && !files.is_own(player) {
            return Err(Unusable::LinkToAForeignFile(player.into()));
        }
        Ok(files)
    }

    pub const fn home(&self) -> &'a Path {
        self.home
    }

    /// The home as a message names it. The tutor does not know a temporary one, so that is left out.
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

    /// What a Python file or an executable runs beside. The error says why that cannot be copied.
    pub fn to_run(&self) -> Result<Template, Unusable> {
        if self.is_lone { self.named_by([self.player]) } else { self.whole_folder() }
    }

    /// What a C program runs beside. In too large a folder, that is the files that it names.
    pub fn to_run_built(&self, recipe: &Recipe) -> Result<Template, Unusable> {
        let whole = if self.is_lone { None } else { self.whole_folder().ok() };
        whole.map_or_else(|| self.named_by(recipe.sources().map(|it| self.inside(it))), Ok)
    }

    /// What the compiler may read.
    pub fn to_build(&self) -> Result<Template, Unusable> {
        let helpers = self.possible_helpers();
        self.named_by(helpers.iter().map(|helper| self.inside(helper)).chain([self.player]))
    }

    /// The other C sources that may define what the player lacks, as they would be typed.
    ///
    /// Sources beside a lone file may be the whole class's. So unless it has its folder to itself,
    /// only `rules.c` counts, and only if it includes `rules.h`.
    pub fn possible_helpers(&self) -> Vec<PathBuf> {
        let mut files: Vec<PathBuf> = if self.has_home_to_itself() {
            let entries = fs::read_dir(self.player().with_file_name(".")).into_iter().flatten();
            entries.flatten().map(|entry| self.player.with_file_name(entry.file_name())).collect()
        } else {
            let headers = self.with_all_named([self.player]).into_iter();
            let headers = headers.filter(|file| file.extension().is_some_and(|kind| kind == "h"));
            headers.map(|header| header.with_extension("c")).collect()
        };
        files.retain(|file| {
            let is_source =
                Language::of(file) == Some(Language::C) && self.home.join(file).is_file();
            is_source && file != self.player && !is_hidden(file) && self.is_own(file)
        });
        files.sort();
        files.iter().map(|file| self.home.join(file)).collect()
    }

    /// The files that the sources include, as they spell them, which exist but are not their own.
    pub fn foreign_includes(&self) -> Vec<PathBuf> {
        let mut foreign = Vec::new();
        for source in self.with_all_named([self.player]).iter().filter(|file| is_code(file)) {
            foreign.extend(includes(&self.home.join(source)).into_iter().filter(|name| {
                let file = source.with_file_name(name);
                let is_copied = without_dots(&file).is_some_and(|file| self.is_own(&file));
                self.home.join(file).exists() && !is_copied
            }));
        }
        foreign
    }

    /// The whole programs that a lone file includes or imports. Nothing tells whose those are, if
    /// their authors are not being marked too.
    pub fn borrowed_programs(&self) -> Vec<PathBuf> {
        if self.has_home_to_itself() || Language::of(self.player).is_none() {
            return Vec::new();
        }
        let is_program = |file: &PathBuf| {
            let signs: &[&str] = match Language::of(file) {
                Some(Language::C) => &["main(", "main ("],
                Some(Language::Python) => &["input(", "stdin"],
                None => return false,
            };
            let text = fs::read(self.home.join(file)).unwrap_or_default();
            file != self.player
                && signs.iter().any(|sign| memmem::find(&text, sign.as_bytes()).is_some())
        };
        self.with_all_named([self.player]).into_iter().filter(is_program).collect()
    }

    /// Whether no other student's files can lie in the home. That holds for a folder, and for a
    /// lone file that has the assignment's name and no other hand-in beside it.
    fn has_home_to_itself(&self) -> bool {
        let stem = self.player.file_stem().unwrap_or_default();
        let own_place = self.real_home.join(self.player);
        let is_neighbour =
            |place: &PathBuf| place.parent() == Some(&self.real_home) && *place != own_place;
        !self.is_lone
            || stem.eq_ignore_ascii_case(self.class.assignment)
                && !self.class.places.iter().any(is_neighbour)
    }

    fn whole_folder(&self) -> Result<Template, Unusable> {
        let mut files = contents(self.home)?;
        // A link to a folder is left out, since it is not entered.
        let is_link_to_folder = |path: PathBuf| path.is_symlink() && path.is_dir();
        files.retain(|file| self.is_own(file) && !is_link_to_folder(self.home.join(file)));
        self.template(files)
    }

    fn named_by<'p>(
        &self,
        files: impl IntoIterator<Item = &'p Path>,
    ) -> Result<Template, Unusable> {
        self.template(self.with_all_named(files).into_iter().collect())
    }

    fn template(&self, files: Vec<PathBuf>) -> Result<Template, Unusable> {
        Template::new(self.home, files, self.player.parent().unwrap_or("".as_ref()))
    }

    /// These files, those of its own that they name, those that these name, and so on.
    fn with_all_named<'p>(&self, files: impl IntoIterator<Item = &'p Path>) -> BTreeSet<PathBuf> {
        let mut found = BTreeSet::from_iter(files.into_iter().map(PathBuf::from));
        let mut unread = Vec::from_iter(found.iter().cloned());
        // Links to folders can give one file endless paths, so each real file is read only once.
        let mut read = HashSet::new();
        while let Some(file) = unread.pop() {
            let path = self.home.join(&file);
            if !read.insert(path.canonicalize().ok()) {
                continue;
            }
            for name in files_named_in(&path) {
                if let Some(named) = without_dots(&file.with_file_name(name))
                    && self.is_own(&named)
                    && found.insert(named.clone())
                    && is_code(&named)
                {
                    unread.push(named);
                }
            }
        }
        found
    }

    /// Whether the file that this path leads to, from the home, is the student's.
    fn is_own(&self, file: &Path) -> bool {
        let Ok(real) = self.home.join(file).canonicalize() else { return false };
        if real == self.real_home.join(self.player) {
            return true;
        }
        let mut steps = real.ancestors().take_while(|&step| step != self.real_home);
        real.starts_with(&self.real_home) && !steps.any(|step| self.is_someone_elses(step))
    }

    fn is_someone_elses(&self, real: &Path) -> bool {
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let is_sheet = name.ends_with(".csv") && SHEETS.iter().any(|sheet| name.starts_with(sheet));
        let is_tutors = || is_hidden(real) || is_sheet || real.join(GRADEBOOK).exists();
        is_reference(real)
            || self.class.private.contains(real)
            || self.is_lone && (self.class.places.contains(real) || is_tutors())
    }
}

/// The path without its `.` and `..`, or `None` if it leaves the folder from which it starts.
fn without_dots(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}
