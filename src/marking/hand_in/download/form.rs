//! Reads the names that Moodle, Canvas and Blackboard give to what students upload.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text;

/// A receipt is a few lines, and the student's comment.
const MAX_RECEIPT: usize = 1 << 20;

/// Where the hand-ins come from. Moodle's and Blackboard's names show that by themselves, but
/// Canvas's form also fits names such as `hw_1_5111111_yumYum.c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A download from Canvas, whose names give each student and their id.
    Canvas,
    /// Anywhere else, so that every name is taken as it is.
    Files,
}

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
    Moodle { download: PathBuf },
    /// Canvas numbers each file, and not each attempt. A download holds one attempt of each
    /// student, and the late flag tells two apart that were unpacked into one folder.
    Canvas { download: PathBuf, is_late: bool },
    Blackboard {
        title: String,
        /// `attempt`, in the tutor's language.
        word: String,
    },
}

impl Upload {
    /// The upload that `path` is, or lies in, if its name can be read in just one way.
    pub fn at(path: &Path, origin: Option<Origin>, assignment: &str) -> Option<Self> {
        let mut readings = Self::readings(path, origin);
        if readings.len() > 1 {
            readings.retain(|upload| upload.is_called(assignment));
        }
        readings.pop().filter(|_| readings.is_empty())
    }

    /// Each upload that `path` may be, or lie in. Only Canvas's form gives more than one.
    pub(super) fn readings(path: &Path, origin: Option<Origin>) -> Vec<Self> {
        let in_folder = |folder: &Path| {
            let mut upload = moodle(folder).or_else(|| blackboard(folder))?;
            if let Some(own_name) = &mut upload.own_name {
                own_name.extend(path.strip_prefix(folder).ok()?);
            }
            Some(upload)
        };
        match (origin, path.ancestors().find_map(in_folder)) {
            (Some(Origin::Files), _) | (None, None) => Vec::new(),
            (_, Some(upload)) => vec![upload],
            // A folder far above the class could fit Canvas's form by chance, so none is tried.
            (Some(Origin::Canvas), None) => canvas(path),
        }
    }

    /// What the student called the file, if Canvas may have changed that: it calls a second
    /// `yumYum.c` `yumYum-1.c`.
    pub(super) fn name_before_repeat(&self) -> Option<PathBuf> {
        let Site::Canvas { .. } = self.site else { return None };
        let file = self.own_name.as_ref()?.to_str()?;
        let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
        let (first, number) = stem.rsplit_once('-')?;
        (!first.is_empty() && is_number(number)).then(|| [first, extension].concat().into())
    }

    fn is_called(&self, assignment: &str) -> bool {
        let file = self.name_before_repeat().or_else(|| self.own_name.clone()).unwrap_or_default();
        file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(assignment))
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

/// Each way to part a name into a student and what they uploaded. Either part may hold `_` and
/// numbers, as in the group's `wed_2_5003_902_yumYum.c`.
fn canvas(path: &Path) -> Vec<Upload> {
    let name = file_name(path).unwrap_or_default();
    let reading = |(at, _)| {
        let (student, id, is_late) = canvas_student(&name[..at])?;
        let (attempt, own_name) = match &name[at + 1..] {
            "text.html" | "link.html" => (0, None),
            numbered => {
                let (number, file) = numbered.split_once('_')?;
                let is_upload = is_canvas_number(number) && !file.is_empty();
                is_upload.then_some((number.parse().ok()?, Some(file.into())))?
            }
        };
        let site = Site::Canvas { download: path.parent()?.into(), is_late };
        Some(Upload { name: student.to_owned(), id: id.to_owned(), attempt, own_name, site })
    };
    name.match_indices('_').filter_map(reading).collect()
}

/// The name, the id and the late flag in `lovelaceada_123`, `lovelaceada_LATE_123`, `ada_late_123`,
/// `anon_aB3xQ` or `LATE_anon_aB3xQ`.
fn canvas_student(text: &str) -> Option<(&str, &str, bool)> {
    let (name, id) = text.rsplit_once('_')?;
    if matches!(name, "anon" | "LATE_anon") {
        let is_id = !id.is_empty() && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        return is_id.then(|| (text.trim_start_matches("LATE_"), id, name == "LATE_anon"));
    }
    let before_late = name.strip_suffix("_LATE").or_else(|| name.strip_suffix("_late"));
    let name = before_late.unwrap_or(name);
    let is_name = !name.is_empty() && !name.contains(|c: char| c.is_ascii_uppercase() || c == ' ');
    (is_name && is_canvas_number(id)).then_some((name, id, before_late.is_some()))
}

/// Canvas's numbers have no leading zero, unlike the month in `lab_2026_03_ada.c`.
fn is_canvas_number(text: &str) -> bool {
    is_number(text) && !text.starts_with('0')
}

/// `Assignment 1_z5111111_attempt_2026-04-26-23-10-02`, and then `_yumYum.c`, or `.txt` for the
/// receipt. The word `attempt` is in the tutor's language, so only the time shows the form.
fn blackboard(path: &Path) -> Option<Upload> {
    let name = file_name(path)?;
    let (before, time, ending) = name.match_indices('_').find_map(|(at, _)| {
        let (time, ending) = name[at + 1..].split_at_checked("2026-04-26-23-10-02".len())?;
        let is_time = time.split('-').map(str::len).eq([4, 2, 2, 2, 2, 2]);
        (is_time && time.split('-').all(is_number)).then_some((&name[..at], time, ending))
    })?;
    let (title_and_user, word) = before.rsplit_once('_')?;
    let own_name = match ending {
        ".txt" => None,
        _ => Some(ending.strip_prefix('_').filter(|file| !file.is_empty())?.into()),
    };
    // The title and the user name may both hold `_`, and only the receipt shows where they part.
    let receipt = path.with_file_name(format!("{before}_{time}.txt"));
    let by_receipt = user_on(&receipt).and_then(|user| {
        title_and_user.strip_suffix(&user)?.strip_suffix('_').map(|title| title.len())
    });
    let (title, user) = title_and_user.split_at(by_receipt.or(title_and_user.rfind('_'))?);
    let user = user.strip_prefix('_').filter(|user| !user.is_empty())?;
    Some(Upload {
        name: user.to_owned(),
        id: user.to_owned(),
        attempt: time.replace('-', "").parse().ok()?,
        own_name,
        site: Site::Blackboard { title: title.to_owned(), word: word.to_owned() },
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
        let upload = Upload::at(&Path::new("/d").join(name), Some(Origin::Canvas), "yumYum")?;
        let Upload { name, id, attempt, own_name, .. } = upload;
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
            ("lovelaceada_LATE_123_999_yumYum-1.c", "lovelaceada|123|999|yumYum-1.c"),
            ("o'neilzoë_late_1_2_my_file", "o'neilzoë|1|2|my_file"),
            ("team_a_5001_900_main.c", "team_a|5001|900|main.c"),
            ("wed_2_5003_902_yumYum-1.c", "wed_2|5003|902|yumYum-1.c"),
            ("anon_aB3xQ_456_yumYum.c", "anon_aB3xQ|aB3xQ|456|yumYum.c"),
            ("LATE_anon_aB3xQ_457_yumYum.c", "anon_aB3xQ|aB3xQ|457|yumYum.c"),
            ("evanseve_125_text.html", "evanseve|125|0|no work"),
            ("evanseve_LATE_125_link.html", "evanseve|125|0|no work"),
            ("Opdracht_z51_poging_2026-04-26-23-10-02_a.c", "z51|z51|20260426231002|a.c"),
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
            "wed_2_5003_902_main.c",
            "cs_2026_1_marking/ada",
            "z51_attempt_2026-04-26-23-10-02_yumYum.c",
            "Ass_z51_attempt_2026-04-26_yumYum_final.c",
            "Ass_z51_attempt_2026-04-26-23-10-02.c",
        ] {
            assert_eq!(read(name), None, "{name}");
        }
    }
}
