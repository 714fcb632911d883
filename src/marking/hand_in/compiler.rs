//! Runs `$CC` with `$CFLAGS` once, confined and within limits.

use std::{
    ffi::OsString,
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::Duration,
};

use tempfile::TempDir;

use super::{
    messages::Messages,
    own_files::OwnFiles,
    recipe::{Recipe, file_arguments},
    template::{COPY, Template},
};
use crate::{
    marking::{Error, Result, private_paths::PrivatePaths},
    sandbox::{
        self,
        confinement::{Confinement, Enclosure, Tool},
        paths::shell_word,
        process::{self, Ending, Request, Run, caps::FileCap},
        scratch,
    },
};

const TRIAL_SOURCE: &str = "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n";

/// A build may take this much longer than a case. `dcc` needs a few seconds.
const EXTRA_TIME: Duration = Duration::from_secs(20);

/// The first error may come after many pages of warnings.
const KEPT_MESSAGES: usize = 1 << 20;

/// A compiler that is confined to a copy of one hand-in's sources.
pub struct Compiler<'a> {
    pub files: &'a OwnFiles<'a>,
    tool: &'a Tool,
    enclosure: Enclosure,
    /// All that the compiler reads of the hand-in, and all that it writes, is here.
    folder: TempDir,
    limit: Duration,
    cancel: &'a AtomicBool,
}

/// What came of running the compiler.
pub struct Build {
    pub recipe: Recipe,
    pub program: Option<PathBuf>,
    /// If there is no program, these hold an error.
    pub messages: Messages,
    /// Whether the compiler was stopped, at a limit or by Ctrl-C.
    pub was_stopped: bool,
}

impl<'a> Compiler<'a> {
    /// Copies `sources` into the compiler's own folder. `case_limit` is the time limit of a case.
    pub fn new(
        files: &'a OwnFiles<'a>,
        sources: &Template,
        confinement: &Confinement,
        tool: &'a Tool,
        case_limit: Duration,
        cancel: &'a AtomicBool,
    ) -> Result<Self> {
        let folder = scratch::folder()?;
        sources.write(&folder.path().join(COPY)).map_err(sandbox::Error::CannotWriteScratch)?;
        let mut enclosure = confinement.enclose(tool, folder.path())?;
        // Errors are found by their English wording.
        enclosure.set("LC_ALL", "C");
        // A compiler may run another, as `dcc` runs clang.
        enclosure.also_search_own_path();
        Ok(Self { files, tool, enclosure, folder, limit: case_limit + EXTRA_TIME, cancel })
    }

    /// The program that it builds lasts until the next build, or until the compiler is dropped.
    pub fn run(&self, recipe: Recipe, extra_flags: &[&str]) -> Result<Build> {
        let (copy, program) = (self.folder.path().join(COPY), self.folder.path().join("player"));
        let _ = fs::remove_file(&program);
        let sources = Vec::from_iter(recipe.sources().map(|it| copy.join(self.files.inside(it))));
        let mut words = recipe.command_for(self.tool.words.clone())?;
        words.extend(extra_flags.iter().map(OsString::from));
        words.extend(file_arguments(&sources, &program));
        let Some(run) = self.start(&self.enclosure, &words)? else {
            return Ok(stopped(recipe, "it was interrupted".to_owned()));
        };
        if let Some(cap) = run.cap() {
            return Ok(stopped(recipe, format!("it was stopped at the cap of {cap}")));
        } else if run.ending == Ending::Timeout {
            return Ok(stopped(recipe, format!("it took over {} s", self.limit.as_secs())));
        }
        let is_made = is_made(&run, &program)?;
        // The messages name the files as the tutor did, and not their copies.
        let text = process::plain_text(&[run.stderr, run.stdout].concat());
        let [copy, home] = [&copy, self.files.home_to_show()].map(|folder| folder.join(""));
        let text = text.replace(&*copy.to_string_lossy(), &home.to_string_lossy());
        let text = PrivatePaths::new([self.folder.path()]).remove_from(text.as_bytes());
        let messages = Messages::read(&String::from_utf8_lossy(&text), !is_made);
        Ok(Build { recipe, program: is_made.then_some(program), messages, was_stopped: false })
    }

    /// Fails if this compiler, or what it builds, works only unconfined, so that no student is
    /// blamed for that. The trial uses a source of our own, which is safe to build and run
    /// unconfined.
    pub fn ensure_working(&self) -> Result<()> {
        let is_success = |run: &Run| run.ending == Ending::Exited(0);
        if self.enclosure.is_confined()
            && let Some(confined) = self.try_out(&self.enclosure, self.folder.path())?
            && !is_success(&confined)
            && let Some(free) = self.try_out(&Enclosure::default(), scratch::folder()?.path())?
            && is_success(&free)
        {
            return Err(sandbox::Error::unfit_for_confinement(
                &self.tool.words[0],
                &confined.stderr,
            )
            .into());
        }
        Ok(())
    }

    /// The run of the trial program, or else that of the compiler that failed to build it.
    fn try_out(&self, enclosure: &Enclosure, folder: &Path) -> Result<Option<Run>> {
        let (source, program) = (folder.join("trial.c"), folder.join("trial"));
        fs::write(&source, TRIAL_SOURCE).map_err(sandbox::Error::CannotWriteScratch)?;
        let mut words = Recipe::of(&source).command_for(self.tool.words.clone())?;
        words.extend(file_arguments(&[source], &program));
        match self.start(enclosure, &words)? {
            Some(run) if is_made(&run, &program)? => self.start(enclosure, &[program.into()]),
            failed => Ok(failed),
        }
    }

    fn start(&self, enclosure: &Enclosure, words: &[OsString]) -> Result<Option<Run>> {
        let (limit, cancel) = (self.limit, self.cancel);
        let request = Request { input: b"", limit, kept_stderr: KEPT_MESSAGES, cancel };
        let _cap = FileCap::impose();
        let run = enclosure.run_once(words, &request);
        run.map_err(|source| Error::NoCompiler { compiler: shell_word(&words[0]), source })
    }
}

/// Whether the compiler's run made `program`, which is then ready to be run.
fn is_made(run: &Run, program: &Path) -> Result<bool> {
    let is_made = run.ending == Ending::Exited(0) && program.is_file() && !program.is_symlink();
    if is_made {
        // A confined linker cannot change the mode of a file.
        let runnable = Permissions::from_mode(0o700);
        fs::set_permissions(program, runnable).map_err(sandbox::Error::CannotWriteScratch)?;
    }
    Ok(is_made)
}

fn stopped(recipe: Recipe, why: String) -> Build {
    let messages = Messages { errors: vec![why], ..Messages::default() };
    Build { recipe, program: None, messages, was_stopped: true }
}
