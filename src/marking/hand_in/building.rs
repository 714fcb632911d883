//! Finds a way to build a C hand-in: as it is, or else as older C, and with the helpers it needs.
//!
//! The compiler decides each step, so nothing here reads C.

use std::{
    fs,
    path::{Path, PathBuf},
};

use memchr::memmem;

use super::{
    compiler::{Build, Compiler},
    lone_file,
    messages::Messages,
    own_files::OwnFiles,
    recipe::Recipe,
};
use crate::marking::Result;

/// At most this many sources are tried as helpers, since each try is a build.
const MAX_TRIES: usize = 32;

const MAIN: &str = "main";

/// Builds the source of the hand-in that `compiler` was set up for.
pub fn build(compiler: &Compiler<'_>) -> Result<Build> {
    let mut build = as_gcc_12_would(Recipe::of(&compiler.files.player()), compiler)?;
    let may_have_helpers = only_lacks_symbols(&build) && !compiler.files.is_lone;
    let mut untried = if may_have_helpers { compiler.files.sources_beside() } else { Vec::new() };
    let mut errors_in_helpers = Vec::new();
    for _ in 0..MAX_TRIES {
        let missing = &build.messages.missing;
        let is_useful = |file: &PathBuf| missing.iter().any(|name| may_define(file, name));
        let Some(next) = untried.iter().position(is_useful) else {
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
    if is_refused(&build) {
        compiler.ensure_working()?;
    }
    if build.program.is_none() {
        build.messages.plain_reason = plain_reason(&build.messages, compiler.files);
    }
    Ok(build)
}

/// Why the build was refused, where the compiler's own words would mislead.
fn plain_reason(messages: &Messages, files: &OwnFiles<'_>) -> Option<String> {
    if messages.is_refusal_by_clang_alone() {
        let reason =
            "clang refuses a function that is called before it is declared; mark it with CC=gcc";
        return Some(reason.to_owned());
    }
    let player = files.player();
    if let Some(name) = messages.missing_header().filter(|it| player.with_file_name(it).exists()) {
        return Some(if files.is_lone && lone_file::lies_beside(&player, name) {
            lone_file::advice(name)
        } else {
            format!("it includes {name}, which is not one of its own files")
        });
    }
    let sources = files.is_lone.then(|| files.sources_beside())?;
    let is_beside = |name: &&String| sources.iter().any(|source| may_define(source, name));
    messages.missing.iter().find(is_beside).map(|name| lone_file::advice(name))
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
    Ok(build)
}

fn is_refused(build: &Build) -> bool {
    build.program.is_none() && !build.was_stopped && !only_lacks_symbols(build)
}

fn only_lacks_symbols(build: &Build) -> bool {
    !build.messages.missing.is_empty() && build.messages.errors.is_empty()
}

/// Without a `main` of its own, a hand-in must not borrow the whole of another program.
fn may_define(file: &Path, name: &str) -> bool {
    name != MAIN && mentions(file, name)
}

fn mentions(file: &Path, name: &str) -> bool {
    fs::read(file).is_ok_and(|text| memmem::find(&text, name.as_bytes()).is_some())
}
