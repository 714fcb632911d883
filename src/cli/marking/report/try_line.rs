//! Writes the `try` line of a report: shell text that shows a failure again.

use std::{
    env,
    ffi::OsString,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use crate::cli::marking::{
    exam::{Exam, Reader},
    hand_in::{Kind, Program, compiler, settings},
    system::paths::{from_anywhere, in_this_folder, is_path, shell_line, shell_word},
};

/// Compiler options that make no sense without the path that follows them.
const OPTIONS_BEFORE_A_PATH: [&str; 6] = ["-B", "-I", "-L", "-include", "-iquote", "-isystem"];

/// A compiler or an interpreter with its options. A student gets none of the tutor's paths.
fn tool(reader: Reader, words: Vec<OsString>, default: &str) -> Vec<OsString> {
    let (Reader::Student, [tool, options @ ..]) = (reader, &words[..]) else { return words };
    let name = Path::new(tool).file_name().unwrap_or_default();
    let is_installed = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(name).is_file());
    let mut kept = vec![if is_installed { name.into() } else { OsString::from(default) }];
    for option in options {
        if !is_path(option.as_ref()) && !OPTIONS_BEFORE_A_PATH.iter().any(|o| option == o) {
            kept.push(option.clone());
        }
    }
    kept
}

/// Shell text that runs `program` on the case at `index`, building it first if it is a C source.
pub fn for_case(program: &Program, exam: &dyn Exam, index: usize, reader: Reader) -> String {
    let feed = |words: &[OsString]| exam.reproduce(index, &shell_line(words), reader);
    let file = file_for(program, reader);
    let (mut words, runs_beside_file) = match &program.kind {
        Kind::C(_) => {
            let build = for_build(program, reader).unwrap_or_default();
            return format!("{build} && {}", feed(&["./a.out".into()]));
        }
        Kind::Command(words) if reader == Reader::Student => {
            let localise = |word: &OsString| match Path::new(word).file_name() {
                Some(name) if program.file() == Some(word.as_ref()) => in_this_folder(name).into(),
                _ => word.clone(),
            };
            return feed(&Vec::from_iter(words.iter().map(localise)));
        }
        Kind::Command(words) => return feed(words),
        Kind::Python(_, interpreter) => {
            let words = interpreter.words().unwrap_or_default();
            (tool(reader, words, settings::DEFAULT_PYTHON), program.folder.is_some())
        }
        Kind::Executable(_) | Kind::Unusable(_) => (Vec::new(), program.folder.is_some()),
    };
    if !runs_beside_file && reader == Reader::User {
        words.push(file.into());
        return feed(&words);
    }
    // A hand-in is marked beside its own files, so it has to be tried there too.
    if let Some(tool) = words.first_mut() {
        *tool = from_anywhere(tool);
    }
    words.push(in_this_folder(file.file_name().unwrap_or_default()).into());
    match file.parent() {
        Some(folder) if folder != "" => format!("(cd {} && {})", shell_word(folder), feed(&words)),
        _ => feed(&words),
    }
}

/// Shell text that builds `program` as `a.out`, if it is a C source.
pub fn for_build(program: &Program, reader: Reader) -> Option<String> {
    let Kind::C(_) = program.kind else { return None };
    let mut words = tool(reader, settings::compiler().ok()?, settings::DEFAULT_COMPILER);
    words.extend(compiler::file_arguments(&file_for(program, reader), "a.out".as_ref()));
    Some(shell_line(&words))
}

/// The program's file, as seen from where `reader` stands.
fn file_for(program: &Program, reader: Reader) -> PathBuf {
    let file = match reader {
        Reader::User => program.file(),
        Reader::Student => program.file_from_home(),
    };
    let file = file.unwrap_or("".as_ref());
    let is_like_an_option = matches!(file.as_os_str().as_bytes(), [b'-' | b'@', ..]);
    if is_like_an_option { in_this_folder(file) } else { file.into() }
}
