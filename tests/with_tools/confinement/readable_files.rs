//! Which of the tutor's files a hand-in can read, where they lie among those that it needs.

use super::*;

/// Those of the tutor's `files` that a hand-in can open. It is put in the folder `student`, and
/// `check` must mark it on one hand.
fn readable(tutor: &TempDir, student: &str, files: &[&str], check: &str) -> String {
    let tries = files.iter().map(|file| {
        assert!(tutor.path().join(file).is_file(), "{file} is missing");
        format!("if (fopen(\"{}/{file}\", \"r\")) printf(\"{file} \");\n", path(tutor))
    });
    let source = c_source(&format!("{}return 0", String::from_iter(tries)));
    std::fs::write(tutor.path().join(student).join("yumYum.c"), source).unwrap();
    let rows = oldest_machine().rows(tutor, check);
    let printed = rows[0]["failures"][0]["actual"].as_str();
    printed.unwrap_or_else(|| panic!("{}", rows[0])).trim_end().to_owned()
}

#[test]
fn the_tutors_places_are_hidden_even_inside_the_compilers_installation() {
    let files = [
        "lib/open/a",
        "lib/home/a",
        "lib/current/a",
        "lib/class/a",
        "lib/reports/a",
        "lib/course.tsv",
    ];
    let tutor = folder(&files.map(|file| (file, "")));
    shell_in(&tutor, "mkdir lib/class/ada; yumyum table > lib/course.tsv").clean();
    // With the compiler in `bin`, the `lib` beside that is allowed.
    let check = format!(
        "ln -s /usr/bin/cc bin/cc; export HOME=$PWD/lib/home; cd lib/current\n\
         yumyum check {ONE_HAND} --against ../course.tsv --reports ../reports ../class/ada"
    );
    assert_eq!(readable(&tutor, "lib/class/ada", &files, &check), "lib/open/a");
}

#[test]
fn a_folder_that_cflags_name_shows_only_its_headers_and_libraries() {
    let files = [
        "course/dice.h",
        "course/more/rules.h",
        "course/libdice.a",
        "course/solution.c",
        "course/solution.py",
        "course/marks.csv",
        "course/home/private.h",
    ];
    let tutor = folder(&files.map(|file| (file, "")));
    shell_in(&tutor, "mkdir ada").clean();
    let check = format!("HOME=$PWD/course/home CFLAGS=-I$PWD/course yumyum check {ONE_HAND} ada");
    assert_eq!(readable(&tutor, "ada", &files, &check), files[..3].join(" "));
}
