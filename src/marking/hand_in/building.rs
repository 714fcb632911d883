//! Finds a way to build a C hand-in: as it is, or else as older C, and with the helpers it needs.
//!
//! The compiler decides each step, so nothing here reads C.

use std::{
    fs,
    path::{Path, PathBuf},
};

use memchr::memmem;

use super::{
    compiler::{Build, Compiler, Recipe},
    contents::is_hidden,
    file_type::Language,
};
use crate::marking::Result;

/// At most this many sources are tried as helpers, since each try is a build.
const MAX_TRIES: usize = 32;

const MAIN: &str = "main";

pub fn build(source: &Path, compiler: &Compiler<'_>) -> Result<Build> {
    let mut build = as_gcc_12_would(Recipe::of(source), compiler)?;
    let mut untried = if only_lacks_symbols(&build) { sources_beside(source) } else { Vec::new() };
    let mut errors_in_helpers = Vec::new();
    for _ in 0..MAX_TRIES {
        let missing = &build.messages.missing;
        let Some(next) = untried.iter().position(|file| may_define_any(file, missing)) else {
            break;
        };
        let helper = untried.remove(next);
        let mut recipe = build.recipe.clone();
        recipe.helpers.push(helper.clone());
        let tried = as_gcc_12_would(recipe, compiler)?;
        if tried.program.is_some() || tried.was_stopped {
            return Ok(tried);
        }
        // An older copy of the program is no helper: it clashes, by defining `main` again.
        let defines_some = missing.iter().any(|name| !tried.messages.missing.contains(name));
        if only_lacks_symbols(&tried) && defines_some {
            build = tried;
        } else if !mentions(&helper, MAIN) {
            // The errors of what may be another program, even another student's, are left out.
            let place = format!("{}:", helper.display());
            let errors = tried.messages.errors.into_iter();
            errors_in_helpers.extend(errors.filter(|error| error.starts_with(&place)));
        }
    }
    build.messages.errors.extend(errors_in_helpers);
    Ok(build)
}

/// Builds by `recipe`. If the compiler refuses, it is asked again to accept what gcc 12 does.
fn as_gcc_12_would(recipe: Recipe, compiler: &Compiler<'_>) -> Result<Build> {
    let mut build = compiler.run(recipe, &[])?;
    if is_refused(&build) && !build.recipe.is_permissive {
        let permissive =
            compiler.run(Recipe { is_permissive: true, ..build.recipe.clone() }, &[])?;
        // Where the options made no difference, the report shows the shorter command.
        if !permissive.messages.all_errors().eq(build.messages.all_errors()) {
            build = permissive;
        }
    }
    // gcc lets a function turn out to be `void` after it has been called. clang has no option for
    // that, and must be told beforehand. Any other conflict of types is still refused.
    if let Some(names) = build.messages.only_conflicting_names() {
        let mut recipe = build.recipe.clone();
        recipe.void_functions.extend(names);
        let declared = compiler.run(recipe, &[])?;
        if !is_refused(&declared) {
            build = declared;
        }
    }
    Ok(build)
}

fn is_refused(build: &Build) -> bool {
    build.program.is_none() && !build.was_stopped && !only_lacks_symbols(build)
}

fn only_lacks_symbols(build: &Build) -> bool {
    !build.messages.missing.is_empty() && build.messages.errors.is_empty()
}

fn sources_beside(source: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(source.with_file_name(".")).into_iter().flatten().flatten();
    let mut files = Vec::from_iter(entries.map(|entry| source.with_file_name(entry.file_name())));
    let is_c_source = |file: &Path| Language::of(file) == Some(Language::C) && file.is_file();
    files.retain(|file| file != source && is_c_source(file) && !is_hidden(file));
    files.sort();
    files
}

/// Without a `main` of its own, a hand-in must not borrow the whole of another program.
fn may_define_any(file: &Path, names: &[String]) -> bool {
    names.iter().any(|name| name != MAIN && mentions(file, name))
}

fn mentions(file: &Path, name: &str) -> bool {
    fs::read(file).is_ok_and(|text| memmem::find(&text, name.as_bytes()).is_some())
}
