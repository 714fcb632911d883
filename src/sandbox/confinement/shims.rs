//! Finds the real tools behind Apple's shims. On macOS, `/usr/bin/cc` and `/usr/bin/python3` only
//! look up the chosen Xcode's tool, by a cache that a confined program cannot reach.

use std::{
    ffi::{OsStr, OsString},
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use crate::sandbox::paths::find_program;

/// Apple's command that tells where its tools are. The shims lie beside it.
pub struct Xcrun<'a>(&'a Path);

impl Xcrun<'_> {
    /// `None` on any system but macOS.
    pub fn of_this_system() -> Option<Self> {
        cfg!(target_os = "macos").then(|| Self(Path::new("/usr/bin/xcrun")))
    }

    /// The tool that `word` stands for, if it names a shim.
    pub fn real_tool(&self, word: &OsStr) -> Option<PathBuf> {
        let program = find_program(word).filter(|program| program.parent() == self.0.parent())?;
        self.ask(&["--find".as_ref(), program.file_name()?]).filter(|real| *real != program)
    }

    /// Puts the real compiler in the place of a shim. It is also given the SDK that the shim would
    /// have chosen, which is returned.
    pub fn bypass_compiler_shim(&self, words: &mut Vec<OsString>) -> Option<PathBuf> {
        let (place, real) =
            (0..words.len()).find_map(|at| Some((at, self.real_tool(&words[at])?)))?;
        let sdk = self.ask(&["--show-sdk-path".as_ref()])?;
        words.splice(place..=place, [real.into(), "-isysroot".into(), sdk.clone().into()]);
        Some(sdk)
    }

    fn ask(&self, arguments: &[&OsStr]) -> Option<PathBuf> {
        let answer = Command::new(self.0).args(arguments).stdin(Stdio::null()).output().ok()?;
        answer.status.success().then(|| OsStr::from_bytes(answer.stdout.trim_ascii_end()).into())
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, os::unix::fs::symlink};

    use super::*;

    #[test]
    fn only_a_shim_is_replaced_and_its_compiler_gets_the_sdk() {
        let folder = tempfile::tempdir().unwrap();
        let [xcrun, cc, env] = ["xcrun", "cc", "env"].map(|name| folder.path().join(name));
        let script = "#!/bin/sh\ncase $* in\n'--find cc') echo /Xcode/cc;;\n\
                      --show-sdk-path) echo /Xcode/sdk;;\n*) echo \"${0%/*}/$2\";;\nesac\n";
        // A file that this process wrote could be busy, if another test forked while it was open.
        let source = folder.path().join("source");
        fs::write(&source, script).unwrap();
        assert!(Command::new("install").args([&source, &xcrun]).status().unwrap().success());
        symlink(&xcrun, &cc).unwrap();
        symlink(&xcrun, &env).unwrap();

        let mut words = vec![env.clone().into(), cc.into(), "-O2".into()];
        assert_eq!(Xcrun(&xcrun).bypass_compiler_shim(&mut words), Some("/Xcode/sdk".into()));
        assert_eq!(words[0], env);
        assert_eq!(words[1..], ["/Xcode/cc", "-isysroot", "/Xcode/sdk", "-O2"]);
        assert_eq!(Xcrun(&xcrun).real_tool("/bin/sh".as_ref()), None);
    }
}
