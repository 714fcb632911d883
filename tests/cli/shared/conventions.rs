//! What holds for every command of both binaries.

use std::process::Command;

use crate::support::*;

const COMMANDS: &[&str] = &[
    "yumyum",
    "yumyum batch",
    "yumyum explain",
    "yumyum rules",
    "yumyum table",
    "yumyum diff",
    "yumyum check",
    "yumyum play",
    "yumyum judge",
    "yumyum stats",
    "yumyum completions",
    "scrabble",
    "scrabble best",
    "scrabble words",
    "scrabble score",
    "scrabble board",
    "scrabble review",
    "scrabble game",
    "scrabble list",
    "scrabble check",
    "scrabble completions",
];

/// Commands that print something, each with input that it can use.
const PRINTERS: &[&str] = &[
    "echo 1 3 4 5 7 9 | yumyum",
    "yumyum 134579",
    "yumyum --help",
    "yumyum table",
    "yumyum explain 134579",
    "yumyum table | sed 1d | yumyum diff -",
    "yumyum check --hand 134579 -- yumyum",
    "yumyum play",
    "yumyum judge 134579 --claim x",
    "yumyum stats",
    "yumyum completions bash",
    "echo 134579 | yumyum batch",
    "scrabble",
    "scrabble best ginkrba",
    "echo ginkrba | scrabble best",
    "scrabble words ginkrba",
    "scrabble score quiz",
    "scrabble list",
    "scrabble completions zsh",
];

#[test]
fn help_has_examples() {
    for command in COMMANDS {
        assert_contains(&shell(&format!("{command} --help")).clean(), "Example");
    }
}

#[test]
fn version() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(shell("yumyum --version").clean(), format!("yumyum {version}\n"));
    assert_eq!(shell("scrabble --version").clean(), format!("scrabble {version}\n"));
}

#[test]
fn usage_errors_exit_2() {
    for command in COMMANDS {
        assert_eq!(shell(&format!("{command} --bogus")).ended(2, "--bogus"), "");
    }
    shell("yumyum bacth hands.txt").ended(2, "a similar subcommand exists: 'batch'");
}

#[test]
fn usage_errors_show_control_characters_as_escapes() {
    let sneaky = "\x1b]0;x\x07\u{9b}";
    for args in
        [&[&format!("--{sneaky}")[..]][..], &["table", "--format", sneaky], &["table", sneaky]]
    {
        let run = yumyum(args, "");
        assert!(!run.stderr.contains(['\x1b', '\x07', '\u{9b}']), "{run:?}");
        run.ended(2, r"\x1b]0;x\x07\u{9b}");
    }
    scrabble(&["words", "ab", "--top", sneaky], "").ended(2, r"\x1b]0;x\x07");
}

#[test]
fn no_colour_in_a_pipe() {
    let mut coloured = 0;
    for command in PRINTERS {
        let [plain, forced] = ["", "export CLICOLOR_FORCE=1;"]
            .map(|setting| shell(&format!("{setting} {command}")).stdout);
        assert!(!plain.is_empty() && !plain.contains('\x1b'), "{command}");
        coloured += usize::from(forced.contains('\x1b'));
    }
    assert_eq!(coloured, 7, "these have colour to leave out");
}

#[test]
fn no_color_wins_over_clicolor_force() {
    for command in PRINTERS {
        let output = shell(&format!("export CLICOLOR_FORCE=1 NO_COLOR=1; {command}")).stdout;
        assert!(!output.is_empty() && !output.contains('\x1b'), "{command}");
    }
}

#[test]
fn csv_and_json_never_have_colour() {
    for command in [
        "echo 134579 | yumyum batch",
        "yumyum check --hand 134579 --hand 345778 /usr/bin/true",
        "scrabble best ginkrba --board /dev/null --equity",
        "scrabble words ginkrba --board /dev/null --top 3",
        "scrabble score --board /dev/null '8h qi' '8h qq'",
        "echo '8D WINDY' | scrabble review -",
    ] {
        for format in ["csv", "json"] {
            let output =
                shell(&format!("export CLICOLOR_FORCE=1; {command} --format {format}")).stdout;
            assert!(!output.is_empty(), "{command}");
            assert!(!output.contains('\x1b') && !output.contains("1b["), "{output}");
        }
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for command in [
        "yumyum table",
        "yes 134579 2>/dev/null | yumyum batch",
        "yes ab 2>/dev/null | scrabble best",
    ] {
        assert_eq!(shell(&format!("{command} | head -1")).clean().lines().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for command in PRINTERS {
        shell(&format!("{command} > /dev/full")).ended(2, "cannot write the output: No space left");
    }
    assert_eq!(shell("yumyum 1 2 3 2> /dev/full").failed(), INVALID);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_closed_stdout_is_an_error_and_the_other_streams_may_be_closed() {
    for command in PRINTERS {
        shell(&format!("{command} >&-")).ended(2, "cannot write the output: Bad file descriptor");
    }
    assert_eq!(shell("yumyum <&- 2>&-").clean(), INVALID);
    assert_contains(&shell("yumyum check --hand 134579 -- yumyum <&- 2>&-").clean(), "PASS");
}

#[test]
fn a_reader_that_has_gone_changes_no_exit_status() {
    for (command, status) in
        [("yumyum 134579", 0), ("yumyum", 0), ("scrabble ab", 0), ("scrabble score zzq", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let (program, args) = command.split_once(' ').unwrap_or((command, ""));
        let mut command = Command::new(if program == "yumyum" { YUMYUM } else { SCRABBLE });
        let command = command.args(args.split_whitespace()).env_clear().stdout(writer);
        let run = Run::from(command.output().unwrap());
        assert_eq!((run.code, &*run.stderr), (Some(status), ""));
    }
}

#[test]
fn completions_know_the_commands() {
    for kind in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert_contains(&yumyum(&["completions", kind], "").clean(), "max-timeouts");
        assert_contains(&scrabble(&["completions", kind], "").clean(), "bingo");
    }
}

/// Loading one more takes longer than an answer does. Whether `libgcc_s` is needed depends on the
/// machine's C compiler, not on us.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[test]
fn no_dependency_brings_a_shared_library() {
    for binary in [YUMYUM, SCRABBLE] {
        let listing = run("ldd", &[binary], "").clean();
        let libraries = listing.split_whitespace().filter(|word| word.starts_with("lib"));
        // Before glibc 2.34, threads and `dlsym` had libraries of their own.
        let unavoidable = ["libgcc_s.so.1", "libpthread.so.0", "libdl.so.2"];
        let libraries = Vec::from_iter(libraries.filter(|name| !unavoidable.contains(name)));
        assert_eq!(libraries, ["libc.so.6"], "{binary}");
    }
}
