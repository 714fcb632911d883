//! Gives each student a file of feedback: `ada.txt`, and then `ada-2.txt` for another Ada.

use std::collections::BTreeSet;

/// File systems allow 255 bytes, and a number and `.txt` must fit too.
const MAX_NAME: usize = 200;

/// Case is ignored, as it is by some file systems.
pub struct FileNames {
    /// A numbered name must not take that of a student who is really called `ada-2`.
    reserved: BTreeSet<String>,
    taken: BTreeSet<String>,
}

impl FileNames {
    pub fn new<'a>(students: &[String], taken: impl Iterator<Item = &'a String>) -> Self {
        Self {
            reserved: students.iter().map(|name| file_name(name, "").to_lowercase()).collect(),
            taken: taken.map(|file| file.to_lowercase()).collect(),
        }
    }

    pub fn take(&mut self, student: &str) -> String {
        let is_taken = |file: &str| self.taken.contains(&file.to_lowercase());
        let is_reserved = |file: &str| self.reserved.contains(&file.to_lowercase());
        let mut file = file_name(student, "");
        if is_taken(&file) {
            let mut numbered = (2..).map(|number| file_name(student, &format!("-{number}")));
            let free = numbered.find(|file| !is_taken(file) && !is_reserved(file));
            file = free.expect("some number is free");
        }
        self.taken.insert(file.to_lowercase());
        file
    }
}

/// A name that a tutor has typed into `marks.csv` may hold a slash.
fn file_name(student: &str, suffix: &str) -> String {
    format!("{}{suffix}.txt", student[..student.floor_char_boundary(MAX_NAME)].replace('/', "-"))
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn students_with_one_name_get_different_files() {
        let students = ["ada", "Ada", "ada-2", "bob", "ada"].map(String::from);
        let mut files = FileNames::new(&students, iter::empty());
        let names = students.map(|student| files.take(&student));
        assert_eq!(names, ["ada.txt", "Ada-3.txt", "ada-2.txt", "bob.txt", "ada-4.txt"]);
    }
}
