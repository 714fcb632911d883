//! Hand-ins that must come out just as they would unconfined.

use serde_json::json;

use super::*;

#[test]
fn a_hand_in_uses_its_own_files_and_processes() {
    let in_c = "char word[9]; assert(fscanf(fopen(\"data.txt\", \"r\"), \"%8s\", word) == 1);\n\
                assert(fclose(fopen(\"scratch\", \"w\")) == 0 && rename(\"scratch\", \"b\") == 0);\n\
                if (!fork()) _exit(0); wait(NULL); system(\"clear\"); signal(SIGINT, SIG_IGN); raise(SIGINT)";
    let in_python = "import asyncio, os, subprocess, tempfile, threading\n\
                     asyncio.run(asyncio.sleep(0)); os.mkdir(tempfile.mkdtemp() + '/a')\n\
                     open(os.path.expanduser('~/notes'), 'w').write(open('data.txt').read())\n\
                     threading.Thread(target=int).start()\n\
                     subprocess.run('true', start_new_session=True, check=True)";
    let tutor = folder(&[
        ("c/ada/yumYum.c", &c_source(in_c)),
        ("c/ada/data.txt", "dice"),
        ("c/ada/locked/a", ""),
        ("c/bob/yumYum.py", &python_source(in_python)),
        ("c/bob/data.txt", "dice"),
        (
            "c/cy/run",
            &format!("#!/bin/bash\ntrap 'kill 0' EXIT; trap '' TERM; cat <<< '{ANSWER}'\n"),
        ),
    ]);
    for machine in machines() {
        let check = format!("chmod 0 c/ada/locked; TERM=xterm yumyum check {ONE_HAND} c/*/");
        machine.assert_all_pass(&tutor, &check);
        shell_in(&tutor, "chmod 700 c/ada/locked").clean();
    }
}

#[test]
fn a_crash_has_the_same_signal_and_line_at_every_level() {
    let tutor = folder(&[("ada.c", &c_source("assert(0)")), ("bob.py", "import os; os.abort()")]);
    for machine in machines() {
        let rows = machine.rows(&tutor, &format!("yumyum check {ONE_HAND} ada.c bob.py"));
        for row in &rows {
            assert_eq!(
                row["failures"][0]["details"],
                json!(["it was killed by SIGABRT"]),
                "{machine:?}"
            );
        }
        assert_eq!(rows[0]["crash_site"]["error"], "abort, or a failed assert", "{machine:?}");
    }
}

#[test]
fn the_stack_is_the_same_for_every_tutor() {
    let uses =
        |mib: u32| c_source(&format!("char words[{mib} << 20]; memset(words, 1, sizeof words)"));
    let tutor = folder(&[("ada.c", &uses(6)), ("bob.c", &uses(10))]);
    for kib in [4096, 16384] {
        let check = format!("ulimit -S -s {kib}; yumyum check {ONE_HAND} ada.c bob.c");
        let rows = oldest_machine().rows(&tutor, &check);
        assert_eq!([&rows[0]["percent"], &rows[1]["percent"]], [100.0, 0.0], "{kib}");
    }
}

#[test]
fn sanitizers_a_venv_and_a_shim_still_work() {
    let shim = "#!/bin/sh\nexec \"$CHOSEN/bin/python3\" \"$@\"\n";
    for machine in machines() {
        let tutor = folder(&[
            ("c/ada.c", &c_source("")),
            ("c/bob.py", &python_source("import only_in_venv")),
            ("shims/python3", shim),
        ]);
        let set_up = "python3 -m venv --without-pip venv; touch $(echo venv/lib/*/site-packages)/only_in_venv.py\n\
                      cc -fsanitize=address c/ada.c -o c/cy; (echo \"#!$PWD/venv/bin/python\"; cat c/bob.py) > di.py; chmod +x di.py";
        machine.shell(&tutor, set_up).clean();
        let check = format!("yumyum check {ONE_HAND}");
        for script in [
            format!("CFLAGS=-fsanitize=address,undefined PYTHON=venv/bin/python {check} c/*"),
            format!("CHOSEN=$PWD/venv PATH=$PWD/shims:$PATH {check} c/bob.py"),
            format!("{check} di.py"),
        ] {
            machine.assert_all_pass(&tutor, &script);
        }
    }
}
