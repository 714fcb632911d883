//! Gathers the files of a download into one hand-in for each student.

mod form;

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, Permissions},
    io::ErrorKind,
    os::unix::fs::PermissionsExt,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use tempfile::{Builder, TempDir};

use form::Site;
pub use form::Upload;

use super::{
    contents::is_hidden,
    copy::{self, MAX_COPY_MIB},
    file_type::Language,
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

/// The entries of `typed` if it is the folder of a download, and otherwise `typed` itself.
pub fn opened(typed: &Path) -> Vec<PathBuf> {
    let is_upload = |path: &Path| Upload::at(&names::absolute(path)).is_some();
    let entries = fs::read_dir(typed).into_iter().flatten().flatten().map(|entry| entry.path());
    let visible = entries.filter(|path| !is_hidden(path) && !path.ends_with("__MACOSX"));
    let uploads: Option<Vec<_>> = visible.map(|path| is_upload(&path).then_some(path)).collect();
    let uploads = uploads.filter(|uploads| !uploads.is_empty() && !is_upload(typed));
    let mut paths = uploads.unwrap_or_else(|| vec![typed.into()]);
    paths.sort();
    paths
}

/// One item for each student, in the order in which they first appear.
pub fn by_student(paths: &[PathBuf]) -> Result<Vec<Named<'_>>> {
    let (mut students, mut uploads) = (Vec::new(), HashMap::<_, Vec<_>>::new());
    for path in paths {
        let Some(upload) = Upload::at(&names::absolute(path)).filter(|_| path.exists()) else {
            students.push((path, None));
            continue;
        };
        let id = names::key(&upload.id);
        if !uploads.contains_key(&id) {
            students.push((path, Some(id.clone())));
        }
        uploads.entry(id).or_default().push((upload, path.as_path()));
    }
    let named =
        students.into_iter().map(|(path, id)| match id.and_then(|id| uploads.remove(&id)) {
            Some(uploads) => Attempt::latest_of(uploads).map(Named::Download),
            None => Ok(Named::Path(path)),
        });
    named.collect()
}

impl<'a> Attempt<'a> {
    fn latest_of(mut uploads: Vec<(Upload, &'a Path)>) -> Result<Self> {
        // The sort is stable, so of two Moodle downloads the one named last counts.
        uploads.sort_by_key(|(upload, _)| upload.attempt);
        let (latest, latest_path) = uploads.last().expect("a student has an upload");
        let first = uploads.iter().find(|(upload, _)| upload.site == latest.site);
        let began = first.map_or(latest.attempt, |(upload, _)| upload.attempt);
        let mut work = BTreeMap::new();
        for (upload, path) in &uploads {
            let is_current = match (&upload.site, &latest.site) {
                (Site::Moodle { .. }, Site::Moodle { .. }) => upload.site == latest.site,
                // An earlier attempt's source must not be marked, though the new one has another name.
                (Site::Canvas { .. }, Site::Canvas { .. }) => {
                    upload.attempt >= began || Language::of(path).is_none()
                }
                (site, latest_site) if site == latest_site => upload.attempt == latest.attempt,
                _ => return Err(Error::MixedDownloads(shown(path), shown(latest_path))),
            };
            if let Some(own_name) = upload.own_name.as_ref().filter(|_| is_current) {
                let mut key = own_name.clone().into_os_string();
                if matches!(upload.site, Site::Canvas { .. }) {
                    key.make_ascii_lowercase();
                }
                work.insert(key, (own_name.clone(), *path));
            }
        }
        let (latest, path) = uploads.pop().expect("a student has an upload");
        Ok(Self { latest, path, work: work.into_values().collect() })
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
