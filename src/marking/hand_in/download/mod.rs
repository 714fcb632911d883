//! Gathers the files of a download into one hand-in for each student.

mod form;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs::{self, Permissions},
    io::ErrorKind,
    os::unix::{ffi::OsStrExt, fs::PermissionsExt},
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use tempfile::{Builder, TempDir};

use form::Site;
pub use form::{Origin, Upload};

use super::{
    contents::is_hidden,
    copy::{self, MAX_COPY_MIB},
    file_type::is_player,
    names,
    unusable::{Setback, Unusable},
};
use crate::{
    marking::{Error, Result},
    sandbox::{self, scratch},
    text::shown,
};

/// What stands for one student on the command line.
pub enum Named<'a> {
    Path(&'a Path),
    /// An entry of a download whose name does not say whose it is.
    Stray(&'a Path),
    Download(Attempt<'a>),
}

/// A student's latest attempt.
pub struct Attempt<'a> {
    /// The student's last upload. `path` is where it lies.
    pub latest: Upload,
    pub path: &'a Path,
    /// Each file or folder of their work: what they called it, and where it is.
    pub work: Vec<(PathBuf, &'a Path)>,
}

/// What was typed, with the folder of each download replaced by its entries.
///
/// Without an origin, it is an error if any of those has a name that may be Canvas's.
pub fn opened(typed: &[PathBuf], origin: Option<Origin>) -> Result<Vec<PathBuf>> {
    let is_upload = |path: &Path| fits_a_form(path, origin.or(Some(Origin::Canvas)));
    let mut paths = Vec::new();
    for path in typed {
        let mut inside = if is_upload(path) { Vec::new() } else { entries(path) };
        inside.retain(|entry| !is_hidden(entry) || is_upload(entry));
        let is_download = inside.iter().any(|entry| is_upload(entry));
        paths.extend(if is_download { inside } else { vec![path.clone()] });
    }
    if let Some(path) = paths.iter().find(|path| is_upload(path) && !fits_a_form(path, origin)) {
        return Err(Error::MayBeCanvas(shown(path)));
    }
    // A shell's `*` misses a student whose name begins with a dot, as Moodle writes one who has no
    // first name. So whoever names all the other uploads of a download means those too.
    let named = BTreeSet::from_iter(paths.iter().cloned());
    for download in downloads(&named, origin) {
        let mut missed = entries(download);
        missed.retain(|entry| !named.contains(entry) && fits_a_form(entry, origin));
        if !fits_a_form(download, origin) && missed.iter().all(|entry| is_hidden(entry)) {
            paths.extend(missed);
        }
    }
    Ok(paths)
}

/// What a folder holds, in order, without what macOS adds to an archive.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join(".")).into_iter().flatten().flatten();
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name()));
    names.retain(|name| name != "__MACOSX" && !name.as_bytes().starts_with(b"._"));
    names.sort();
    names.iter().map(|name| folder.join(name)).collect()
}

fn fits_a_form(path: &Path, origin: Option<Origin>) -> bool {
    !Upload::readings(&names::absolute(path), origin).is_empty()
}

/// The folders in which the uploads among these paths lie.
fn downloads<'a>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
    origin: Option<Origin>,
) -> BTreeSet<&'a Path> {
    let uploads = paths.into_iter().filter(|path| fits_a_form(path, origin));
    uploads.filter_map(|path| path.parent()).collect()
}

/// One item for each student, in the order in which they first appear.
pub fn by_student<'a>(
    paths: &'a [PathBuf],
    origin: Option<Origin>,
    assignment: &str,
) -> Result<Vec<Named<'a>>> {
    let (mut students, mut uploads) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for path in paths {
        let upload = Upload::at(&names::absolute(path), origin, assignment);
        let Some(upload) = upload.filter(|_| path.exists()) else {
            students.push((path, None));
            continue;
        };
        if !uploads.contains_key(&upload.id) {
            students.push((path, Some(upload.id.clone())));
        }
        uploads.entry(upload.id.clone()).or_default().push((upload, path.as_path()));
    }
    let downloads = downloads(paths, origin);
    let is_in_a_download = |path: &Path| path.parent().is_some_and(|it| downloads.contains(it));
    let named =
        students.into_iter().map(|(path, id)| match id.and_then(|id| uploads.remove(&id)) {
            Some(uploads) => Attempt::latest_of(uploads).map(Named::Download),
            None if is_in_a_download(path) => Ok(Named::Stray(path)),
            None => Ok(Named::Path(path)),
        });
    named.collect()
}

/// Each file or folder of one attempt, under the name that the student gave it.
fn under_own_names<'a>(uploads: &[&(Upload, &'a Path)]) -> Vec<(PathBuf, &'a Path)> {
    let plain_name = |upload: &Upload| upload.name_before_repeat().or(upload.own_name.clone());
    let mut claims = HashMap::<_, usize>::new();
    for (upload, _) in uploads {
        *claims.entry(plain_name(upload)).or_default() += 1;
    }
    // The file's name is part of the key, so that only a file that is named twice counts once.
    let mut work = BTreeMap::new();
    for (upload, path) in uploads {
        // `part-1.h` beside `part-2.h` is no repeat. Alone it may be, so it gets both names, unless
        // that would make two players of one.
        let before = upload.name_before_repeat().filter(|_| claims[&plain_name(upload)] == 1);
        let is_renamed = before.is_some() && (path.is_dir() || is_player(path));
        for name in before.into_iter().chain(upload.own_name.clone().filter(|_| !is_renamed)) {
            work.insert((name, path.file_name()), *path);
        }
    }
    work.into_iter().map(|((name, _), path)| (name, path)).collect()
}

impl<'a> Attempt<'a> {
    fn latest_of(mut uploads: Vec<(Upload, &'a Path)>) -> Result<Self> {
        // The sort is stable, so of two Moodle downloads the one named last counts.
        uploads.sort_by_key(|(upload, _)| upload.attempt);
        let (latest, latest_path) = uploads.last().expect("a student has an upload");
        let mut current = Vec::new();
        for entry @ (upload, path) in &uploads {
            let is_current = match (&upload.site, &latest.site) {
                (Site::Moodle { .. }, Site::Moodle { .. })
                | (Site::Canvas { .. }, Site::Canvas { .. }) => upload.site == latest.site,
                (site, latest_site) if site == latest_site => upload.attempt == latest.attempt,
                _ => return Err(Error::MixedDownloads(shown(path), shown(latest_path))),
            };
            current.extend(is_current.then_some(entry));
        }
        let work = under_own_names(&current);
        let (latest, path) = uploads.pop().expect("a student has an upload");
        Ok(Self { latest, path, work })
    }

    /// The path to mark, if the work needs no copying: it is one folder, or one file that already
    /// has its own name.
    pub fn as_it_lies(&self) -> Option<&'a Path> {
        let [(own_name, path)] = &self.work[..] else { return None };
        (path.is_dir() || path.file_name() == own_name.file_name()).then_some(path)
    }

    /// Copies the work under the student's own names, into a new folder in `scratch`.
    pub fn copy(&self, scratch: &mut Option<Arc<TempDir>>) -> Result<Copies, Setback> {
        if self.work.is_empty() {
            return Err(Unusable::NoFile.into());
        }
        if let Some(twins) = self.work.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(Unusable::OneNameTwice(twins[0].1.into(), twins[1].1.into()).into());
        }
        let scratch = match scratch {
            Some(scratch) => scratch,
            None => scratch.insert(Arc::new(scratch::folder().map_err(Error::from)?)),
        };
        let cannot_write = |error| Error::from(sandbox::Error::CannotWriteScratch(error));
        // No other user of this machine may read the class's work.
        let folder =
            Builder::new().permissions(Permissions::from_mode(0o700)).tempdir_in(&**scratch);
        let folder = folder.map_err(cannot_write)?.keep();
        let mut room = MAX_COPY_MIB << 20;
        for (own_name, path) in &self.work {
            if own_name.components().any(|part| !matches!(part, Component::Normal(_))) {
                return Err(Unusable::ImpossibleName(own_name.clone()).into());
            }
            copy::tree(path, &folder.join(own_name), &mut room).map_err(|error| {
                match error.kind() {
                    ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                        Setback::from(cannot_write(error))
                    }
                    ErrorKind::FileTooLarge => Unusable::UploadTooLarge.into(),
                    _ => Unusable::CannotCopy(own_name.clone(), error).into(),
                }
            })?;
        }
        let originals = self.work.iter().map(|(name, path)| (folder.join(name), path.into()));
        Ok(Copies { originals: originals.collect(), folder, _scratch: scratch.clone() })
    }
}

/// A student's files under their own names, which last as long as this does.
pub struct Copies {
    pub folder: PathBuf,
    /// Each file or folder in it, and the one that it is a copy of.
    originals: Vec<(PathBuf, PathBuf)>,
    _scratch: Arc<TempDir>,
}

impl Copies {
    pub fn original(&self, file: &Path) -> Option<PathBuf> {
        self.originals.iter().find_map(|(copy, original)| {
            Some(original.iter().chain(file.strip_prefix(copy).ok()?).collect())
        })
    }
}
