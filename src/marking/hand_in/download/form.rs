//! Reads the names that Moodle, Canvas and Blackboard give to what students upload.

use std::path::{Path, PathBuf};

use crate::text;

/// A receipt is a few lines, and the student's comment.
const MAX_RECEIPT: usize = 1 << 20;

/// What the name of one file or folder of a download says.
#[derive(Debug, PartialEq)]
pub struct Upload {
    pub name: String,
    pub id: String,
    /// Of two uploads by one student, the later has the greater number.
    pub attempt: u64,
    /// What the student called the file. It is empty for a folder that holds their files, and
    /// `None` for an entry that is not their work, such as a receipt.
    pub own_name: Option<PathBuf>,
    pub site: Site,
}

#[derive(Debug, PartialEq)]
pub enum Site {
    /// Moodle's names have no time in them, so each download of a student's files counts as one
    /// attempt.
    Moodle {
        download: PathBuf,
    },
    /// Canvas numbers each file, and not each attempt. Only the download and the late flag tell two
    /// attempts apart.
    Canvas {
        download: PathBuf,
        is_late: bool,
    },
    Blackboard {
        title: String,
    },
}

impl Upload {
    /// The upload that `path` is, or lies in. The path must be absolute.
    pub fn at(path: &Path) -> Option<Self> {
        let in_folder = |folder: &Path| {
            let mut upload = moodle(folder).or_else(|| blackboard(folder))?;
            if let Some(own_name) = &mut upload.own_name {
                own_name.extend(path.strip_prefix(folder).ok()?);
            }
            Some(upload)
        };
        // A folder far above the class could fit Canvas's form by chance.
        path.ancestors().find_map(in_folder).or_else(|| canvas(path))
    }
}

/// `Ada Lovelace_12345_assignsubmission_file`, and then nothing, `_`, or `_yumYum.c`.
fn moodle(path: &Path) -> Option<Upload> {
    let (student, rest) = file_name(path)?.split_once("_assignsubmission_")?;
    let (name, id) = student.rsplit_once('_')?;
    let (kind, file) = rest.split_once('_').unwrap_or((rest, ""));
    let is_work = kind == "file";
    let download = if file.is_empty() { path } else { path.parent()? };
    (!name.is_empty() && is_number(id)).then(|| Upload {
        name: name.to_owned(),
        id: id.to_owned(),
        // Online text never takes the place of files.
        attempt: is_work.into(),
        own_name: is_work.then(|| file.into()),
        site: Site::Moodle { download: download.into() },
    })
}

/// `lovelaceada_123_456_yumYum.c`, or `lovelaceada_LATE_123_999_yumYum-1.c`.
fn canvas(path: &Path) -> Option<Upload> {
    let (name, rest) = file_name(path)?.split_once('_')?;
    let after_late = rest.strip_prefix("LATE_");
    let (id, rest) = after_late.unwrap_or(rest).split_once('_')?;
    let (number, file) = rest.split_once('_')?;
    let is_name = !name.is_empty() && !name.contains(|c: char| c.is_ascii_uppercase() || c == ' ');
    // A leading zero shows a date, as in `lab_2026_03_ada.c`.
    let is_upload_number = is_number(number) && !number.starts_with('0');
    if !(is_name && is_number(id) && is_upload_number) || file.is_empty() {
        return None;
    }
    Some(Upload {
        name: name.to_owned(),
        id: id.to_owned(),
        attempt: number.parse().ok()?,
        own_name: Some(without_repeat_number(file).into()),
        site: Site::Canvas { download: path.parent()?.into(), is_late: after_late.is_some() },
    })
}

/// Canvas calls a second `yumYum.c` `yumYum-1.c`.
fn without_repeat_number(file: &str) -> String {
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    match stem.rsplit_once('-') {
        Some((first, number)) if !first.is_empty() && is_number(number) => {
            [first, extension].concat()
        }
        _ => file.to_owned(),
    }
}

/// `Assignment 1_z5111111_attempt_2026-04-26-23-10-02`, and then `_yumYum.c`, or `.txt` for the
/// receipt.
fn blackboard(path: &Path) -> Option<Upload> {
    let (title_and_user, rest) = file_name(path)?.split_once("_attempt_")?;
    let (time, ending) = rest.split_at_checked("2026-04-26-23-10-02".len())?;
    let parts = Vec::from_iter(time.split('-'));
    if !(parts.iter().map(|part| part.len()).eq([4, 2, 2, 2, 2, 2]) && is_number(&parts.concat())) {
        return None;
    }
    let own_name = match ending {
        ".txt" => None,
        _ => Some(ending.strip_prefix('_').filter(|file| !file.is_empty())?.into()),
    };
    // The title and the user name may both hold `_`, and only the receipt shows where they part.
    let receipt = path.with_file_name(format!("{title_and_user}_attempt_{time}.txt"));
    let by_receipt = user_on(&receipt).and_then(|user| {
        title_and_user.strip_suffix(&user)?.strip_suffix('_').map(|title| title.len())
    });
    let (title, user) = title_and_user.split_at(by_receipt.or(title_and_user.rfind('_'))?);
    let user = user.strip_prefix('_').filter(|user| !user.is_empty())?;
    Some(Upload {
        name: user.to_owned(),
        id: user.to_owned(),
        attempt: parts.concat().parse().ok()?,
        own_name,
        site: Site::Blackboard { title: title.to_owned() },
    })
}

/// A receipt begins `Name: Ada Lovelace (z5111111)`.
fn user_on(receipt: &Path) -> Option<String> {
    let file = receipt.is_file().then(|| text::open(receipt, MAX_RECEIPT))?.ok()?;
    let text = text::read_whole(file, MAX_RECEIPT).ok()?;
    let (_, user) = text.lines().next()?.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    Some(user.to_owned())
}

fn file_name(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(name: &str) -> Option<String> {
        let Upload { name, id, attempt, own_name, .. } = Upload::at(&Path::new("/d").join(name))?;
        let own_name = own_name.map_or("no work".into(), |file| file.display().to_string());
        Some(format!("{name}|{id}|{attempt}|{own_name}"))
    }

    #[test]
    fn a_name_gives_the_student_the_attempt_and_the_file() {
        for (name, meaning) in [
            ("Ada Lovelace_12345_assignsubmission_file", "Ada Lovelace|12345|1|"),
            ("Zoë J. O_Neil_007_assignsubmission_file_", "Zoë J. O_Neil|007|1|"),
            ("Ada_1_assignsubmission_file_my_yumYum-1.c", "Ada|1|1|my_yumYum-1.c"),
            ("Ada_1_assignsubmission_file/v2/yumYum.c", "Ada|1|1|v2/yumYum.c"),
            ("Ada_1_assignsubmission_onlinetext", "Ada|1|0|no work"),
            ("Ada_1_assignsubmission_onlinetext_onlinetext.html", "Ada|1|0|no work"),
            ("lovelaceada_123_456_yumYum.c", "lovelaceada|123|456|yumYum.c"),
            ("lovelaceada_LATE_123_999_yumYum-1.c", "lovelaceada|123|999|yumYum.c"),
            ("o'neilzoë_1_2_3_my-file-12", "o'neilzoë|1|2|3_my-file"),
            ("Ass 1_z51_attempt_2026-04-26-23-10-02_a-1.c", "z51|z51|20260426231002|a-1.c"),
            ("Ass_1_2_z51_attempt_2026-04-26-23-10-02.txt", "z51|z51|20260426231002|no work"),
        ] {
            assert_eq!(read(name).as_deref(), Some(meaning));
        }
    }

    #[test]
    fn a_name_that_only_resembles_a_form_is_no_upload() {
        for name in [
            "Ada_x1_assignsubmission_file",
            "_1_assignsubmission_file",
            "ada_123_yumYum.c",
            "ada_123_456_",
            "Ada_123_456_yumYum.c",
            "lab_2026_03_ada.c",
            "cs_2026_1_marking/ada",
            "z51_attempt_2026-04-26-23-10-02_yumYum.c",
            "Ass_z51_attempt_2026-04-26_yumYum_final.c",
            "Ass_z51_attempt_2026-04-26-23-10-02.c",
        ] {
            assert_eq!(read(name), None, "{name}");
        }
    }
}
