//! The programs under test, and a folder for their inputs.

use std::{
    fs,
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
    /// Installs both builds, with the commands that users are given.
    pub fn prepare() -> Result<Self> {
        let bench = Self { folder: Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed") };
        fs::create_dir_all(&bench.folder)?;
        for (build, install) in [
            (Build::Portable, &["install", "--locked", "--path", "."][..]),
            (Build::Static, &["install-static"]),
        ] {
            let root = bench.path(&format!("{build:?}"));
            succeed(cargo().args(install).args(["--force", "--root"]).arg(root))?;
        }
        Ok(bench)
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
    pub fn compile(&self, source: &str) -> Result<PathBuf> {
        let program = self.path(&source.replace(['/', '.'], "-"));
        succeed(Command::new("cc").current_dir(ROOT).args(["-O2", source, "-o"]).arg(&program))?;
        Ok(program)
    }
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
