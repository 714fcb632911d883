//! Tells one hand-in from another by what it holds, wherever it lies and whenever it was saved.

use std::{
    fs::File,
    io::Read,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{
    contents::{contents, is_hidden},
    copy::MAX_COPY_MIB,
    kind::Kind,
    program::Program,
};
use crate::marking::checksum;

/// A code that is the same for the same hand-in. It begins with a letter, so that no spreadsheet
/// takes it for a number. The folder of `reports` is no part of a hand-in, even if it lies in one.
pub fn fingerprint(program: &Program, reports: &Path) -> String {
    let mut room = MAX_COPY_MIB << 20;
    let mut parts = Vec::new();
    let mut add = |name: &Path, file: &Path| {
        parts.extend([checksum(name.as_os_str().as_bytes()), file_checksum(file, &mut room)]);
    };
    if let Kind::Command(words) = &program.kind {
        for word in words.iter().map(Path::new) {
            add(if word.is_file() { kind(word) } else { word }, word);
        }
    } else if let Some(folder) = &program.folder {
        program.file().into_iter().for_each(|marked| add(kind(marked), marked));
        for name in other_files(program, folder, reports) {
            add(&name, &folder.join(&name));
        }
    } else {
        add(kind(&program.path), &program.path);
    }
    format!("h{}", checksum(parts.concat().as_bytes()))
}

/// All that counts of the marked file's name, since a site may give it another.
fn kind(file: &Path) -> &Path {
    file.extension().unwrap_or_default().as_ref()
}

/// The files beside the one that is marked. Hidden ones come and go as a folder is browsed.
fn other_files(program: &Program, folder: &Path, reports: &Path) -> Vec<PathBuf> {
    let reports_inside = folder.canonicalize().ok().zip(reports.canonicalize().ok());
    let reports_inside = reports_inside.as_ref().and_then(|(folder, reports)| {
        reports.strip_prefix(folder).ok().filter(|inside| !inside.as_os_str().is_empty())
    });
    let mut names = contents(folder).unwrap_or_default();
    names.retain(|name| {
        let is_report = reports_inside.is_some_and(|reports| name.starts_with(reports));
        let is_marked = program.file_from_home() == Some(name);
        folder.join(name).is_file() && !is_hidden(name) && !is_report && !is_marked
    });
    names
}

/// Takes the file's size off `room`. A file that does not fit counts by its size alone.
fn file_checksum(path: &Path, room: &mut u64) -> String {
    let size = path.metadata().ok().filter(|file| file.is_file()).map_or(0, |file| file.len());
    let mut bytes = Vec::from(size.to_le_bytes());
    if (1..=*room).contains(&size) {
        *room -= size;
        // A file that cannot be read cannot be marked either.
        let _ = File::open(path).and_then(|file| file.take(size).read_to_end(&mut bytes));
    }
    checksum(&bytes)
}
