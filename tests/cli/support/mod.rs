//! Ways to run a binary and look at what it did.

pub mod examples;
pub mod interactive_shell;
pub mod players;
pub mod screen;
pub mod students;
pub mod tutor;

use std::{
    ffi::{OsStr, OsString},
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Output, Stdio},
    sync::{LazyLock, mpsc},
    thread,
    time::{Duration, Instant},
};

use rustix::process::Pid;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const SCRABBLE: &str = env!("CARGO_BIN_EXE_scrabble");
pub const YUMYUM: &str = env!("CARGO_BIN_EXE_yumyum");

/// Only a hung test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// The tests do not heed their user's settings.
const SETTINGS: [&str; 8] = [
    "CC",
    "CFLAGS",
    "CLICOLOR_FORCE",
    "NO_COLOR",
    "PYTHON",
    "PYTHONUNBUFFERED",
    "SCRABBLE_DICT",
    "SCRABBLE_TILES",
];

pub const INVALID: &str = "Invalid input: 6 integers 1..9 in sorted order must be supplied.\n";
pub const SUM_3: &str = "Rule sum-3(1+3+5=9) - score 39.\n";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    /// The output of a run that succeeded without a word on stderr.
    #[track_caller]
    pub fn clean(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// The output of a run that ended with `code` and said `message` on stderr.
    #[track_caller]
    pub fn ended(self, code: i32, message: &str) -> String {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert_contains(&self.stderr, message);
        self.stdout
    }

    /// The output of a run whose answer was no, without a word on stderr.
    #[track_caller]
    pub fn failed(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(1), ""), "{}", self.stdout);
        self.stdout
    }
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(!part.is_empty(), "the empty text is in any text");
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Whether `check` can confine programs here. If not, the tests give it `--unconfined`.
pub static CAN_CONFINE: LazyLock<bool> = LazyLock::new(|| {
    let check = Command::new(YUMYUM).args(["check", "--hand", "134579", "/bin/sh"]).output();
    !String::from_utf8_lossy(&check.unwrap().stderr).contains("cannot confine programs")
});

/// The argument `word`, or a script, as it must be on a machine that cannot confine programs.
fn for_this_machine(word: &OsStr) -> Vec<OsString> {
    match word.to_str() {
        Some("check") if !*CAN_CONFINE => vec!["check".into(), "--unconfined".into()],
        Some(script) if script.contains(" check ") && !*CAN_CONFINE => {
            let script = script.replace(" check --unconfined ", " check ");
            vec![script.replace(" check ", " check --unconfined ").into()]
        }
        _ => vec![word.into()],
    }
}

pub fn run(program: &str, args: &[impl AsRef<OsStr>], stdin: impl AsRef<[u8]>) -> Run {
    let args = args.iter().flat_map(|word| for_this_machine(word.as_ref()));
    let mut command = assert_cmd::Command::new(program);
    command.current_dir(ROOT).timeout(PATIENCE);
    SETTINGS.iter().for_each(|setting| _ = command.env_remove(setting));
    command.args(args).write_stdin(stdin.as_ref()).output().expect(program).into()
}

pub fn yumyum(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    run(YUMYUM, args, stdin)
}

pub fn scrabble(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    run(SCRABBLE, args, stdin)
}

/// What a terminal shows for a `scrabble` command, with or without colours.
pub fn at_a_terminal(args: &[&str], has_colour: bool) -> String {
    let mut command = Command::new(SCRABBLE);
    command.args(args).current_dir(ROOT).env_clear().env("TERM", "xterm");
    command.env("NO_COLOR", if has_colour { "" } else { "1" });
    let patience = PATIENCE.as_millis() as u64;
    let mut session = rexpect::session::spawn_command(command, Some(patience)).unwrap();
    session.exp_eof().unwrap().replace("\r\n", "\n")
}

/// Runs a shell command in which the binaries go by their names.
pub fn shell(script: &str) -> Run {
    let binaries = Path::new(YUMYUM).parent().unwrap().to_str().unwrap();
    run("sh", &["-c", &format!("PATH=\"$0:$PATH\"\n{script}"), binaries], "")
}

pub fn file(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    file
}

/// A folder of these files. Those that begin with `#!` are executable.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // Through a process of its own: a file that this one has open for writing cannot be run.
        let script = r##"cat > "$0"; [ "$(head -c2 "$0")" != '#!' ] || chmod +x "$0""##;
        run("sh", &["-c", script, path.to_str().unwrap()], contents).clean();
    }
    folder
}

/// Like [`shell`], in `folder`.
pub fn shell_in(folder: &TempDir, script: &str) -> Run {
    shell(&format!("cd '{}'\n{script}", path(folder)))
}

pub fn source(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join("tests").join(name)).unwrap()
}

/// Builds one of `tests/programs`, and returns its path.
pub fn compile(name: &str) -> String {
    let program = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    // Renamed into place, in case another test process is running it.
    let fresh = format!("{program}-{}", std::process::id());
    run("cc", &["-O2", &format!("tests/programs/{name}.c"), "-o", &fresh], "").clean();
    fs::rename(fresh, &program).unwrap();
    program
}

/// The JSON report on one program, whose exit status must fit it.
#[track_caller]
pub fn only_report(run: Run) -> Value {
    let [report]: [Value; 1] = serde_json::from_str(&run.stdout).expect(&run.stderr);
    assert_eq!(run.code, Some(i32::from(report["causes"] != json!({}))), "{report}");
    report
}

pub fn tally(passed: usize, failed: usize, not_run: usize) -> Value {
    json!({"passed": passed, "failed": failed, "not_run": not_run})
}

/// The command on the first `try` line of a report.
pub fn try_line(screen: &str) -> &str {
    screen.lines().find_map(|line| line.strip_prefix("  try ")).expect(screen).trim()
}

pub fn path(file: &impl AsRef<Path>) -> &str {
    file.as_ref().to_str().unwrap()
}

pub fn golden(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join("golden").join(name)).unwrap()
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn assert_all_gone(ids: &str) {
    for id in ids.split_whitespace() {
        let process = Pid::from_raw(id.parse().unwrap()).unwrap();
        assert!(rustix::process::test_kill_process(process).is_err(), "process {id} was left");
    }
}

/// What a file holds, once it holds anything.
pub fn wait_for_text(file: &Path) -> String {
    let start = Instant::now();
    loop {
        match fs::read_to_string(file) {
            Ok(text) if !text.is_empty() => return text,
            _ => assert!(start.elapsed() < PATIENCE, "{} stayed empty", file.display()),
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// A program driven line by line, with its stdin held open.
pub struct Conversation {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Conversation {
    pub fn start(program: &str, args: &[&str]) -> Self {
        let mut command = Command::new(program);
        SETTINGS.iter().for_each(|setting| _ = command.env_remove(setting));
        let command = command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { child, lines }
    }

    #[cfg(target_os = "linux")]
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn say(&mut self, text: &str) -> &mut Self {
        self.child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    /// The next line of output, with its line end.
    pub fn hear(&mut self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("a line of output") + "\n"
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
