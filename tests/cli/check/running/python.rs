//! A forked Python player behaves as it does under `python3 FILE`.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// The report on a player, which must be the same when each case starts an interpreter.
#[track_caller]
fn both_ways(files: &[(&str, &str)], timeout: &str) -> Value {
    both_ways_in(&folder(files), timeout)
}

#[track_caller]
fn both_ways_in(files: &TempDir, timeout: &str) -> Value {
    let [forked, plain] = [".", "-- \"$PYTHON\" ./yumYum.py"].map(|program| {
        let python = "export PYTHON=$(python3 -c 'import sys; print(sys.executable)')";
        let options = format!("--jobs 1 --timeout {timeout} --hand 134579 --hand 999999");
        let check = format!("{python}; cd in; yumyum check --format json {options} {program}");
        let mut report = only_report(shell_in(files, &check));
        // A folder and a command are named differently, and only a folder has other candidates.
        for field in ["program", "name", "file", "must_look", "why_look"] {
            report[field].take();
        }
        // Only a hand-in runs in a copy, whose folder is left out of its messages.
        for failure in report["failures"].as_array_mut().unwrap() {
            if failure["stderr"].as_str().is_some_and(|line| line.contains("yumYum.py")) {
                failure["stderr"].take();
            }
        }
        report
    });
    assert_eq!(forked, plain);
    forked
}

#[track_caller]
fn prints(source: &str, expected: &str) {
    let report = both_ways(&[("in/yumYum.py", source), ("in/helper.py", "seen = []")], "60");
    let outputs = report["failures"].as_array().unwrap().iter().map(|case| &case["actual"]);
    assert_eq!(Vec::from_iter(outputs), [expected; 2], "{report}");
}

#[test]
fn input_and_the_standard_streams() {
    prints("print(len(input('Dice? ')))", "Dice? 11\n");
    prints(
        "import sys\nprint(len(sys.stdin.read()), sys.stdin.isatty(), sys.stdout.seekable())",
        "12 False False\n",
    );
    prints(
        "import os, stat\nprint([stat.S_ISFIFO(os.fstat(n).st_mode) for n in (0, 1, 2)], os.dup(0))",
        "[True, True, True] 3\n",
    );
    prints("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)", "1\n");
    prints("out = open(1, 'w')\ndef main(): out.write('never closed')\nmain()", "never closed");
    prints(
        "import sys\nclass Tee: write = sys.stdout.write\nsys.stdout = Tee()\nprint(1)\nsys.stdout = None",
        "1\n",
    );
    prints("import sys\nsys.stderr.close()\nprint(1)\nsys.exit(0)", "1\n");
}

#[test]
fn the_main_module_and_the_import_path() {
    prints(
        "import sys\nprint(__name__, sys.argv, sys.modules['__main__'].__file__[-12:])",
        "__main__ ['./yumYum.py'] /./yumYum.py\n",
    );
    prints(
        "import os, sys\nprint(os.path.relpath(sys.path[0]), '' in sys.path, 'yumYum.py' in os.listdir())",
        ". False True\n",
    );
    let hiding =
        [("in/yumYum.py", "import colorsys\nprint(colorsys.mine)"), ("in/colorsys.py", "mine = 1")];
    assert_eq!(both_ways(&hiding, "60")["failures"][0]["actual"], "1\n");
}

#[test]
fn no_state_outlives_a_hand() {
    prints(
        "import helper, math\nhelper.seen += [1]\nmath.pi += 1\nprint(helper.seen, int(math.pi))",
        "[1] 4\n",
    );
}

#[test]
fn a_module_that_was_compiled_early_is_still_imported_as_it_is_now() {
    prints("open('helper.py', 'w').write('seen = 22')\nimport helper\nprint(helper.seen)", "22\n");
}

#[test]
fn every_way_to_end() {
    prints(
        "import atexit\natexit.register(print, 'last')\nprint('first')\nexit()\nprint('no')",
        "first\nlast\n",
    );
    prints("import threading\nthreading.Timer(0.05, print, ['late']).start()", "late\n");
    prints("class Last:\n  def __del__(self): print('freed')\nlast = Last()", "freed\n");
    prints(
        "def lines():\n  try: yield\n  finally: print('closed')\nit = lines()\nnext(it)",
        "closed\n",
    );
    prints("import weakref\nprint(1)\ndead = weakref.proxy(set())", "1\n");
    prints("import os\nprint('lost')\nos._exit(0)", "");
    for (source, stderr, nonzero_exits, cause) in [
        ("exit('bad hand')", json!("bad hand"), 2, "no-output"),
        ("raise SystemExit(256)", json!(null), 0, "no-output"),
        ("1 / 0", json!("ZeroDivisionError: division by zero"), 2, "no-output"),
        ("raise KeyboardInterrupt", json!("KeyboardInterrupt"), 0, "crash"),
        ("import os\nos.abort()", json!(null), 0, "crash"),
        ("while True: print('x' * 999)", json!(null), 0, "output-flood"),
    ] {
        let report = both_ways(&[("in/yumYum.py", source)], "60");
        let found = (&report["failures"][0]["stderr"], &report["nonzero_exit"], &report["causes"]);
        assert_eq!(found, (&stderr, &json!(nonzero_exits), &json!({cause: 2})), "{source}");
    }
}

#[test]
fn an_endless_loop_is_killed_with_its_children() {
    let ids = file("");
    let source = format!(
        "import os\nos.fork()\nos.write(os.open('{}', os.O_WRONLY | os.O_APPEND), b'%d ' % os.getpid())\n\
         while True: pass",
        path(&ids)
    );
    let check =
        "yumyum check --unconfined --format json --timeout 0.3 --rule sum-5 --max-timeouts 2";
    let run = shell_in(&folder(&[("yumYum.py", &source)]), &format!("{check} yumYum.py"));
    assert_eq!(only_report(run)["causes"], json!({"timeout": 2}));
    assert_all_gone(&wait_for_text(ids.path()));
}

#[test]
fn what_forks_cannot_do_gets_an_interpreter_each() {
    let broken = both_ways(&[("in/yumYum.py", "print(1")], "60");
    assert_contains(&broken["failures"][0]["stderr"].to_string(), "SyntaxError");
    let noisy = both_ways(&[("in/yumYum.py", "import this")], "60");
    assert_contains(&noisy["failures"][0]["actual"].to_string(), "The Zen of Python");
}

#[test]
fn a_comment_in_latin_1_gets_the_interpreters_own_verdict() {
    for (first_line, runs) in [("", false), ("# coding: latin-1\n", true)] {
        let files = folder(&[("in/yumYum.py", "")]);
        let source = [first_line.as_bytes(), b"# caf\xe9\nprint(1)\n"].concat();
        fs::write(files.path().join("in/yumYum.py"), source).unwrap();
        assert_eq!(both_ways_in(&files, "60")["failures"][0]["actual"] == "1\n", runs);
    }
}

#[test]
fn output_left_in_the_c_library_is_flushed() {
    prints("import ctypes\nctypes.CDLL(None).puts(b'C')\nprint('Python')", "Python\nC\n");
}

#[test]
fn the_server_needs_no_waitid_and_imports_nothing_from_the_current_folder() {
    let trap = "open('trapped', 'w')\n";
    let files = folder(&[
        ("in/yumYum.py", "import sys\nprint(sys._getframe().f_back is not None)"),
        ("site/sitecustomize.py", "import os\ndel os.waitid\n"),
        ("__future__.py", trap),
        ("types.py", trap),
        ("_socket.py", trap),
        ("linecache.py", trap),
    ]);
    let check = "PYTHON=\"env PYTHONPATH=$PWD/site python3 -B\" yumyum check --unconfined --timeout 60 \
         --hand 134579 in/yumYum.py";
    // Only in a fork is there a frame below the player's.
    assert_contains(&shell_in(&files, check).failed(), "actual    \"True\\n\"");
    assert!(!files.path().join("trapped").exists());
}

#[test]
fn an_import_is_not_made_before_its_turn() {
    let asks = "print('colorsys' in sys.modules)";
    prints(&format!("import sys\n{asks}\nimport colorsys"), "False\n");
    let early = [
        ("in/yumYum.py", "import helper, colorsys"),
        ("in/helper.py", &format!("import sys\n{asks}")),
    ];
    assert_eq!(both_ways(&early, "60")["failures"][0]["actual"], "False\n");
    // Whether this works depends on the version of Python, and on what it loads as it starts.
    let uses_abc = "import collections\nprint(collections.abc.Sized.__name__)\nimport typing";
    both_ways(&[("in/yumYum.py", uses_abc)], "60");
}

#[test]
fn one_interpreter_starts_for_each_job_and_a_script_keeps_its_own() {
    let files = folder(&[
        // Each interpreter loads `os` at another address, which its forks keep.
        ("a.py", "import os\nprint(id(os))"),
        ("b.py", "#!/usr/bin/env -S python3 -O\nprint(__debug__)"),
    ]);
    let check = "yumyum check --format json --timeout 60 --jobs 2 --rule sum-5 a.py b.py";
    let rows: Vec<Value> = serde_json::from_str(&shell_in(&files, check).failed()).unwrap();
    let outputs = |row: &Value| {
        let failures = row["failures"].as_array().unwrap().iter();
        BTreeSet::from_iter(failures.map(|case| case["actual"].as_str().unwrap().to_owned()))
    };
    let addresses = outputs(&rows[0]);
    assert!((1..=2).contains(&addresses.len()) && !addresses.contains(""), "{addresses:?}");
    assert_eq!(outputs(&rows[1]), ["False\n".to_owned()].into());
}
