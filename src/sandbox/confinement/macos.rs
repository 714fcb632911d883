//! Confinement on macOS, by `sandbox-exec`. This is type-checked, but has never been run.

use std::{ffi::OsString, fs, io};

use super::{plan::LaunchRole, reach::Reach};

/// To serve runs, our own binary would have to be runnable inside the sandbox, where a hand-in
/// could ask it for the answers.
pub const CAN_SERVE: bool = false;

/// Of the rules that fit an operation, the last decides. A program cannot start without reading the
/// root folder, and Apple's compiler asks the two services for the user's name and folders.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network* file-write* file-read-data file-link signal process-info* mach-lookup)
(deny appleevent-send lsopen job-creation)
(allow signal process-info* (target same-sandbox))
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
(allow mach-lookup
    (global-name "com.apple.bsd.dirhelper")
    (global-name "com.apple.system.opendirectoryd.libinfo"))
"#;

/// Returns the command that runs `words` confined.
pub fn confine(words: Vec<OsString>, reach: &Reach, _: LaunchRole) -> io::Result<Vec<OsString>> {
    let readable = reach.readable.iter().map(|path| (path, "file-read-data"));
    let writable = reach.writable.iter().map(|path| (path, "file-read-data file-write* file-link"));
    let (mut command, mut profile) = (vec!["/usr/bin/sandbox-exec".into()], PROFILE.to_owned());
    for (number, (path, operations)) in readable.chain(writable).enumerate() {
        // Rules are matched against resolved paths. As a parameter, a path needs no quoting.
        let Ok(path) = fs::canonicalize(path) else { continue };
        let mut definition = OsString::from(format!("PATH_{number}="));
        definition.push(path);
        command.extend(["-D".into(), definition]);
        profile += &format!("(allow {operations} (subpath (param \"PATH_{number}\")))\n");
    }
    command.extend(["-p".into(), profile.into()]);
    Ok([command, words].concat())
}
