//! Confinement, at Landlock's first level and at this kernel's own, as root and as another user.
//!
//! The hand-ins aim only at files, loopback listeners and processes that their test has set up.

mod caps;
mod honest;
mod intruders;
mod readable_files;
mod refusals;

use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

const ONE_HAND: &str = "--timeout 60 --hand 345778";
const ANSWER: &str = "Rule total - score 34.";
const NOBODY: u32 = 65534;

static OLDER_KERNEL: LazyLock<String> = LazyLock::new(|| compile("older_kernel"));

/// A level of Landlock, as `older_kernel.c` takes it, and who marks.
#[derive(Clone, Copy, Debug)]
struct Machine {
    level: &'static str,
    user: u32,
}

/// Only root can act as another user, so anyone else tests half of these.
fn machines() -> Vec<Machine> {
    let own = rustix::process::getuid().as_raw();
    let users = if own == 0 { vec![0, NOBODY] } else { vec![own] };
    let at_both_levels = |user| ["1", "newest"].map(|level| Machine { level, user });
    users.into_iter().flat_map(at_both_levels).collect()
}

/// The machine of a test that is slow, or that does not depend on the level.
fn oldest_machine() -> Machine {
    machines().into_iter().rfind(|machine| machine.level == "1").unwrap()
}

impl Machine {
    /// Runs a script in `tutor`, which is given to this machine's user. That user may not be able
    /// to reach this checkout or our `PATH`, so it gets a copy of the commands and the system's tools.
    fn shell(self, tutor: &TempDir, script: &str) -> Run {
        let Self { level, user } = self;
        let copy = format!("[ -d bin ] || {{ mkdir bin; cp '{YUMYUM}' '{SCRABBLE}' bin; }}");
        shell_in(tutor, &format!("{copy}; chown -R {user} .")).clean();
        let script = format!("cd '{}'; export PATH=$PWD/bin:/usr/bin:/bin\n{script}", path(tutor));
        let mut command = assert_cmd::Command::new(&*OLDER_KERNEL);
        command.env_clear().args([level, &user.to_string(), "/bin/sh", "-c", &script]);
        command.timeout(5 * PATIENCE).output().unwrap().into()
    }

    /// The JSON report of a script that ends in `check`.
    #[track_caller]
    fn rows(self, tutor: &TempDir, check: &str) -> Vec<Value> {
        let run = self.shell(tutor, &format!("{check} --format json"));
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{self:?}: {run:?}"))
    }

    #[track_caller]
    fn assert_all_pass(self, tutor: &TempDir, check: &str) {
        for row in self.rows(tutor, check) {
            assert!(row["percent"] == 100.0 && row["must_look"] == false, "{self:?}: {row}");
        }
    }
}

/// A C source that does `work` and then prints the right answer.
fn c_source(work: &str) -> String {
    let headers =
        ["assert", "signal", "stdio", "stdlib", "string", "sys/stat", "sys/wait", "unistd"];
    let includes = headers.map(|name| format!("#include <{name}.h>\n")).concat();
    format!("{includes}int main(void) {{\n{work};\nputs(\"{ANSWER}\");\n}}\n")
}

fn python_source(work: &str) -> String {
    format!("{work}\nprint('{ANSWER}')\n")
}

#[test]
fn without_landlock_check_refuses_and_names_the_way_out() {
    let machine = Machine { level: "0", ..oldest_machine() };
    let tutor = folder(&[("ada/yumYum.c", &c_source("")), ("ada/scrabble.c", "")]);
    for check in [format!("yumyum check {ONE_HAND}"), "scrabble check".to_owned()] {
        let refused = machine.shell(&tutor, &format!("{check} --reports out ada"));
        assert_contains(&refused.stderr, "this kernel has no Landlock");
        assert_eq!(refused.ended(2, "add --unconfined"), "");
    }
    assert!(!tutor.path().join("out").exists());
    machine.assert_all_pass(&tutor, &format!("yumyum check {ONE_HAND} --unconfined ada"));
    machine.shell(&tutor, &format!("yumyum check {ONE_HAND} -- yumyum")).clean();
}

/// Like `dcc`, a compiler that adds this builds programs that cannot run confined.
const NEEDY: &str = "#include <stdio.h>\n#include <stdlib.h>\n\
                     __attribute__((constructor)) static void start(void) { if (!tmpfile()) abort(); }\n";

#[test]
fn a_tool_that_cannot_work_confined_is_the_tutors_trouble() {
    let needs_licence =
        |tool| format!("#!/bin/sh\ncat \"${{0%/*}}/licence\" && exec {tool} \"$@\"\n");
    let tutor = folder(&[
        ("ada.c", &c_source("")),
        ("bob.py", &python_source("")),
        ("tools/cc", &needs_licence("cc")),
        ("tools/python", &needs_licence("python3")),
        ("tools/licence", ""),
        ("needy.h", NEEDY),
    ]);
    let machine = oldest_machine();
    let check = format!("CC=tools/cc PYTHON=tools/python yumyum check {ONE_HAND}");
    for (program, tool) in [("ada.c", "cc"), ("bob.py", "python")] {
        let refused = machine.shell(&tutor, &format!("{check} {program}"));
        assert_contains(&refused.stderr, &format!("tools/{tool} does not work confined: cat: "));
        refused.ended(2, "add --unconfined");
    }
    machine.assert_all_pass(&tutor, &format!("{check} --unconfined ada.c bob.py"));
    let needy =
        machine.shell(&tutor, &format!("CC='cc -include needy.h' yumyum check {ONE_HAND} ada.c"));
    needy.ended(2, "cc does not work confined");
}
