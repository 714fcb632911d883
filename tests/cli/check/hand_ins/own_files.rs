//! A hand-in gets a copy of its own files and a fixed environment, whether it is confined or not.

use serde_json::{Value, json};

use crate::support::{students::*, *};

const RIGHT_PY: &str = "print('Rule total - score 34.')\n";

/// Each row's percent, and its error or else its reason to look.
fn results(rows: &[Value]) -> Vec<(Value, &str)> {
    fn reason(row: &Value) -> &str {
        row["error"].as_str().or(row["why_look"].as_str()).unwrap_or_default()
    }
    rows.iter().map(|row| (row["percent"].clone(), reason(row))).collect()
}

#[test]
fn a_lone_file_works_in_its_scratch_folder() {
    let tidies = "import glob, os\nopen('notes.txt', 'w').write('mine')\n\
                  for name in glob.glob('*.c'): os.remove(name)\n";
    let files = folder(&[
        ("ada.py", &format!("{tidies}{RIGHT_PY}")),
        ("bob.c", RIGHT_C),
        ("notes.txt", "the tutor's"),
    ]);
    shell_in(&files, &format!("yumyum check {ONE_HAND} ada.py bob.c")).clean();
    assert_eq!(read(&files, "notes.txt"), "the tutor's");
}

#[test]
fn a_lone_file_gets_nothing_from_beside_it() {
    let lists = "import os\nnamed = ['notes.txt', 'solution.c']\nprint(*os.listdir('.'))\n";
    let files = folder(&[("ada.py", lists), ("notes.txt", ""), ("solution.c", RIGHT_C)]);
    shell_in(&files, "ln -s solution.c bob.c").clean();
    let rows = rows(&files, &format!("{ONE_HAND} ada.py bob.c"));
    assert_eq!(rows[0]["failures"][0]["actual"], "ada.py\n");
    assert_eq!(rows[1]["error"], "bob.c is a link to a file that is not part of this hand-in");
}

#[test]
fn a_folder_is_copied_without_hidden_folders_those_of_tools_or_links_that_lead_out() {
    let files = folder(&[
        ("ada/run", "#!/bin/sh\nfind . ! -type d | sort | xargs\n"),
        ("ada/data/a", ""),
        ("ada/.git/a", ""),
        ("ada/pyvenv.cfg", ""),
        ("ada/lib/site.py", ""),
        ("notes", ""),
    ]);
    shell_in(&files, "ln -s ../notes ada/link").clean();
    let rows = rows(&files, &format!("{ONE_HAND} ada"));
    assert_eq!(rows[0]["failures"][0]["actual"], "./data/a ./pyvenv.cfg ./run\n");
}

#[test]
fn an_include_or_a_link_that_leads_out_gets_no_mark() {
    let files = folder(&[
        ("ada/yumYum.c", RIGHT_C),
        ("bob/yumYum.c", "#include \"../ada/yumYum.c\"\n"),
        ("cy/yumYum.c", "#include \"mine.h\"\n"),
        ("di/notes.txt", ""),
        ("ed/src/yumYum.c", "#include \"../include/link.h\"\n"),
        ("ed/include/real.h", RIGHT_C),
    ]);
    let links = "ln -s ../ada/yumYum.c cy/mine.h; ln -s ../ada/yumYum.c di; \
                 ln -s real.h ed/include/link.h; ln -s ada flo";
    shell_in(&files, links).clean();
    let includes =
        |name| format!("the build failed: it includes {name}, which is not one of its own files");
    assert_eq!(
        results(&rows(&files, &format!("{ONE_HAND} */"))),
        [
            (json!(100.0), ""),
            (json!(null), &*includes("../ada/yumYum.c")),
            (json!(null), &*includes("mine.h")),
            (json!(null), "yumYum.c is a link to a file that is not part of this hand-in"),
            (json!(100.0), ""),
            (json!(null), "it is a link to another student's folder"),
        ]
    );
}

#[test]
fn a_lone_file_that_lacks_what_lies_beside_it_is_told_to_name_its_folder() {
    let calls = "#include <stdio.h>\nint score(void);\n\
                 int main(void) { printf(\"Rule total - score %d.\\n\", score()); }\n";
    let reads = "print(open('answer.txt').read())";
    for (player, source, other, contents, needed) in [
        ("yumYum.c", "#include \"all.h\"\n", "all.h", RIGHT_C, "all.h"),
        ("yumYum.c", calls, "unseen.c", "int score(void) { return 34; }\n", "score"),
        ("yumYum.py", "import rules", "rules.py", RIGHT_PY, "rules"),
        ("run", "#!/bin/sh\ncat a.txt\n", "a.txt", "Rule total - score 34.\n", "a.txt"),
        ("yumYum.py", reads, "answer.txt", "Rule total - score 34.", "answer.txt"),
    ] {
        let (ada, bob) = (format!("ada/{player}"), format!("bob/{player}"));
        let files = folder(&[(&ada, source), (&format!("ada/{other}"), contents), (&bob, source)]);
        let rows = rows(&files, &format!("{ONE_HAND} {ada} {bob} ada"));
        let advice = format!(
            "it needs {needed}, but a lone file gets nothing from beside it; name its folder"
        );
        assert_contains(rows[0]["why_look"].as_str().unwrap(), &advice);
        assert_lacks(&rows[0].to_string(), "unseen");
        assert_lacks(&rows[1].to_string(), "name its folder");
        assert_eq!(rows[2]["percent"], 100.0);
    }
}

#[test]
fn a_word_is_run_as_a_command_only_after_two_dashes() {
    let files =
        folder(&[("bin/zax", "#!/bin/sh\n: > ran\n"), ("bin/zax.py", "#!/bin/sh\n: > ran\n")]);
    let run = |line: &str| shell_in(&files, &format!("PATH=$PWD/bin:$PATH; {line}"));
    assert_eq!(run("scrabble check zax").ended(2, "use: scrabble score zax\n"), "");
    assert_eq!(run("yumyum check bin/zax zax").ended(2, "put -- before it\n"), "");
    run("yumyum diff zax").ended(2, "--run");
    run("yumyum diff zax.py").ended(2, "zax.py");
    assert!(!files.path().join("ran").exists());
    run(&format!("yumyum check {ONE_HAND} -- zax")).failed();
    assert!(files.path().join("ran").exists());
}

#[test]
fn neither_our_command_nor_the_courses_reference_is_there() {
    let files = folder(&[
        ("ada/run", "#!/bin/sh\nexec yumyum\n"),
        ("bob/yumYum.py", "import reference_implementation"),
        ("bob/reference_implementation.py", RIGHT_PY),
    ]);
    for row in rows(&files, &format!("{ONE_HAND} ada bob bob/yumYum.py")) {
        assert_eq!((&row["percent"], &row["must_look"]), (&json!(0.0), &json!(true)), "{row}");
    }
}

#[test]
fn the_environment_is_the_same_for_every_tutor() {
    let files = folder(&[
        ("ada/run", "#!/bin/sh\necho $TERM $PYTHONHASHSEED $TOKEN\n"),
        ("bob/yumYum.py", "print(*set('abcdefghijklmnop'))"),
    ]);
    let outputs = |settings: &str| {
        let check = format!("{settings} yumyum check --format json {ONE_HAND} ada bob");
        let rows: Vec<Value> = serde_json::from_str(&shell_in(&files, &check).stdout).unwrap();
        Vec::from_iter(rows.iter().map(|row| row["failures"][0]["actual"].clone()))
    };
    let first = outputs("TERM=xterm TOKEN=secret PYTHONHASHSEED=1");
    assert_eq!(first[0], "dumb 0\n");
    assert_eq!(first, outputs("TERM=vt100 PYTHONHASHSEED=2"));
}

#[test]
fn the_language_and_the_time_zone_are_fixed_and_the_home_is_a_scratch_folder() {
    let script =
        "#!/bin/sh\necho $LANG $TZ; : > \"$HOME/a\" && : > \"$TMPDIR/b\" && echo written\n";
    let files = folder(&[("ada/run", script), ("home/.keep", ""), ("tmp/.keep", "")]);
    let settings = "LANG=de_DE TZ=CET-1 HOME=$PWD/home TMPDIR=$PWD/tmp";
    let check = format!("{settings} yumyum check --format json {ONE_HAND} ada");
    let report = only_report(shell_in(&files, &check));
    assert_contains(report["failures"][0]["actual"].as_str().unwrap(), ".UTF-8 UTC0\nwritten\n");
    assert_eq!(shell_in(&files, "find home tmp -type f").clean(), "home/.keep\ntmp/.keep\n");
}

/// The tutor's Python is run once unconfined, to ask where it is installed.
#[test]
fn a_students_module_is_never_imported_outside_its_scratch_folder() {
    let files =
        folder(&[("yumYum.py", RIGHT_PY), ("sitecustomize.py", "open('imported', 'w').close()")]);
    shell_in(&files, &format!("PYTHONPATH=. yumyum check {ONE_HAND} .")).clean();
    assert!(!files.path().join("imported").exists());
    shell_in(&files, "PYTHONPATH=. python3 -c pass; test -e imported").clean();
}

#[test]
fn what_a_source_makes_the_compiler_say_costs_only_its_own_mark() {
    let files = folder(&[("ada.c", "#error fopen: No space left on device\n"), ("bob.c", RIGHT_C)]);
    let rows = rows(&files, &format!("{ONE_HAND} ada.c bob.c"));
    assert_eq!([&rows[0]["percent"], &rows[1]["percent"]], [&json!(null), &json!(100.0)]);
}

#[test]
fn a_case_that_is_stopped_does_not_spoil_the_folder_for_the_next() {
    let on_one_hand = |spoil: &str| {
        let check =
            format!("[ \"$dice\" != '1 1 1 1 1 5' ] || {{ {spoil}; }}; echo >> log || exit; grep");
        RIGHT.replacen("grep", &check, 1)
    };
    let files = folder(&[
        ("ada/run", &on_one_hand("dd if=/dev/null of=log bs=1024k seek=256; echo >> log")),
        ("bob/run", &on_one_hand("rm -r \"$PWD\"; exec yes")),
    ]);
    for row in rows(&files, "--timeout 60 --jobs 1 --rule sum-5 ada bob") {
        assert_eq!(row["hands"], tally(11, 1, 0), "{row}");
    }
}
