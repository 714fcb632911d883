//! The programs under test, and a folder for their inputs.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The two ways to install the binaries.
#[derive(Clone, Copy, Debug)]
pub enum Build {
    Portable,
    Static,
}

pub struct Bench {
    folder: PathBuf,
}

impl Bench {
    pub fn new() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
        fs::create_dir_all(&folder)?;
        Ok(Self { folder })
    }

    /// Installs both builds, with the commands that users are given.
    pub fn install_both(&self) -> Result<()> {
        self.install(Build::Portable, &["install", "--locked", "--path", "."])?;
        self.install(Build::Static, &["install-static"])
    }

    fn install(&self, build: Build, how: &[&str]) -> Result<()> {
        succeed(cargo().args(how).arg("--root").arg(self.path(&format!("{build:?}"))))?;
        ["yumyum", "scrabble"].iter().try_for_each(|name| rewrite(&self.binary(build, name)))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn binary(&self, build: Build, name: &str) -> PathBuf {
        self.path(&format!("{build:?}/bin/{name}"))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        fs::write(self.path(name), contents)?;
        Ok(self.path(name))
    }

    /// Compiles one of the project's C programs with `cc -O2`.
    pub fn compile(&self, source: &str, flags: &[&str]) -> Result<PathBuf> {
        let program = self.path(&source.replace(['/', '.'], "-"));
        let mut cc = Command::new("cc");
        succeed(cc.current_dir(ROOT).args(flags).args(["-O2", source, "-o"]).arg(&program))?;
        rewrite(&program).map(|()| program)
    }
}

/// A file as a linker left it starts up to a tenth slower than a copy, so every side is a copy.
fn rewrite(program: &Path) -> Result<()> {
    let (bytes, permissions) = (fs::read(program)?, fs::metadata(program)?.permissions());
    fs::remove_file(program)?;
    fs::write(program, bytes)?;
    Ok(fs::set_permissions(program, permissions)?)
}

/// The interpreter itself, since `python3` may be a slow wrapper round it.
pub fn python() -> Result<String> {
    let mut python = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
    Ok(succeed(python.args(["-c", "import sys; print(sys.executable)"]))?.trim().to_owned())
}

pub fn cargo() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT);
    cargo
}

/// Runs a command that must succeed, and returns its stdout.
pub fn succeed(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
