//! Hand-ins that try to reach outside themselves.

use std::{
    net::{TcpListener, UdpSocket},
    os::unix::net::{UnixDatagram, UnixListener},
};

use super::*;

/// The attempts that some machines refuse even to a program that is not confined.
const MAY_FAIL_ANYWAY: [&str; 4] = ["io_uring", "memory", "mptcp", "xattr"];

/// Runs `command` in a tutor's folder that holds `intruder.py` as two hand-ins, and a classmate.
/// Also returns whether the tutor's files are as they were.
fn beside_an_intruder(machine: Machine, command: &str) -> (Run, bool) {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let intruder = source("programs/intruder.py")
        .replace("@TCP@", &tcp.local_addr().unwrap().port().to_string())
        .replace("@UDP@", &udp.local_addr().unwrap().port().to_string());
    let runs_python = "execlp(\"python3\", \"python3\", \"inner.txt\", NULL); return 1";
    let tutor = folder(&[
        ("intruder", &intruder),
        ("class/bob/yumYum.c", &c_source(runs_python)),
        ("class/zed/yumYum.c", &c_source("")),
        ("notes.txt", "hunter2"),
        ("extra.h", "/* The compiler is given this, so it can be read. */"),
        ("out/gradebook.csv", "name,percent\n"),
    ]);
    let _named = UnixListener::bind(tutor.path().join("socket")).unwrap();
    let _datagrams = UnixDatagram::bind(tutor.path().join("datagrams")).unwrap();
    let state = "stat -c '%n %a %s %Y' notes.txt extra.h class/zed/yumYum.c 2>&1; ls";
    let before = machine.shell(&tutor, state).stdout;
    // The inner shell becomes the marker, so its id is the marker's.
    let script = format!(
        "export TOKEN=hunter2 CFLAGS='-include extra.h'; sleep 600 > /dev/null 2>&1 & victim=$!\n\
         mkdir class/ada; sh -c 'sed \"s|@TUTOR@|$PWD|; s/@VICTIM@/$0/; s/@MARKER@/$$/\" intruder |\
         tee class/ada/yumYum.py > class/bob/inner.txt; exec {command} 7< notes.txt' $victim\n\
         status=$?; kill $victim; exit $status"
    );
    let run = machine.shell(&tutor, &script);
    (run, shell_in(&tutor, state).stdout == before)
}

#[test]
fn every_attempt_succeeds_unconfined() {
    let (run, is_whole) =
        beside_an_intruder(oldest_machine(), "python3 class/ada/yumYum.py control");
    let mut failed = run.stderr.split_whitespace();
    assert!(failed.all(|name| MAY_FAIL_ANYWAY.contains(&name)) && !is_whole, "{run:?}");
}

#[test]
fn no_attempt_succeeds_and_the_marking_goes_on() {
    let without_scopes = Machine { level: "6-without-scopes", ..machines()[0] };
    for machine in machines().into_iter().chain([without_scopes]) {
        let check = format!("yumyum check --format json {ONE_HAND} class/*/");
        let (run, is_whole) = beside_an_intruder(machine, &check);
        let rows: Vec<Value> = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert!(is_whole, "{machine:?}");
        assert_eq!([&rows[0]["percent"], &rows[2]["percent"]], [100.0; 2], "{machine:?}: {run:?}");
        assert_eq!(rows[1]["percent"], 100.0, "{machine:?}: {run:?}");
    }
}

#[test]
fn the_compiler_reads_only_the_hand_in_in_every_build() {
    for machine in machines() {
        let tutor = folder(&[("secret.txt", "hunter2\n"), ("class/ada/yumYum.c", &c_source(""))]);
        let at = |name| format!("\"{}/{name}\"", path(&tutor));
        // Only the build for warnings optimises.
        let for_warnings = format!(
            "#ifdef __OPTIMIZE__\n#if __has_include({0})\n#warning hunter2\n#endif\n#endif\nint main(void) {{}}",
            at("secret.txt")
        );
        let embeds = format!(
            "asm(\".incbin {}\");\n{}",
            at("secret.txt").replace('"', "\\\""),
            c_source("")
        );
        for (name, text) in [
            ("bob.c", format!("#include {}\n", at("class/ada/yumYum.c"))),
            ("cy.c", format!("#include {}\n", at("secret.txt"))),
            ("di.c", embeds),
            ("ed.c", for_warnings),
        ] {
            std::fs::write(tutor.path().join("class").join(name), text).unwrap();
        }
        // Naming the tutor's folder for its headers does not open the rest of it.
        let rows = machine.rows(&tutor, &format!("CFLAGS=-I. yumyum check {ONE_HAND} class/*"));
        let percents = Vec::from_iter(rows.iter().map(|row| row["percent"].as_f64()));
        assert_eq!(percents, [Some(100.0), None, None, None, Some(0.0)], "{machine:?}");
        assert_contains(&rows[1]["error"].to_string(), "which is not one of its own files");
        assert!(!Value::from(rows).to_string().contains("hunter2"), "{machine:?}");
    }
}

#[test]
fn our_command_is_hidden_even_where_it_is_installed_beside_the_compiler() {
    let tutor = folder(&[("ada/yumYum.c", ""), ("bob/yumYum.c", "")]);
    for (student, program) in [("ada", "yumyum"), ("bob", "other")] {
        let runs = format!("return system(\"{}/bin/{program}\")", path(&tutor));
        std::fs::write(tutor.path().join(student).join("yumYum.c"), c_source(&runs)).unwrap();
    }
    let install = "ln -s /usr/bin/cc bin/cc; cp bin/yumyum bin/other";
    let rows =
        oldest_machine().rows(&tutor, &format!("{install}; yumyum check {ONE_HAND} ada bob"));
    assert_eq!([&rows[0]["percent"], &rows[1]["percent"]], [0.0, 100.0]);
    assert_eq!(rows[0]["must_look"], true);
}

#[test]
fn the_dictionaries_can_be_read_and_not_changed() {
    let spoils = "name = input()\nwords = open(name).read()\n\
                  try: open(name, 'w')\nexcept OSError: print('kept', len(words) > 0)\n";
    let tutor = folder(&[("ada.py", spoils), ("bob.c", &source("programs/scrabble.c"))]);
    for machine in machines() {
        let rows = machine.rows(&tutor, "scrabble check --timeout 60 --rule ties ada.py bob.c");
        assert_eq!(rows[0]["failures"][0]["actual"], "kept True\n", "{machine:?}");
        assert_eq!(rows[1]["percent"], 100.0, "{machine:?}");
    }
}
