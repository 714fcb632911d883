//! Which file is marked, whose it is, and how a C hand-in is built.

use serde_json::{Value, json};

use crate::support::{students::*, *};

fn marks(rows: &[Value]) -> Value {
    rows.iter().map(|row| json!([row["name"], row["percent"], row["why_look"]])).collect()
}

#[test]
fn a_faulty_file_beside_another_candidate_needs_a_person() {
    for other in [
        "yumYum (1).c",
        "yumYum-1.c",
        "resubmit/yumYum.c",
        "yumYum-1.zip",
        "ass1.ipynb",
        "yumYum_final",
        "my_yumyum.txt",
        "yumYum.c (1)",
    ] {
        let files = folder(&[("ada/yumYum.c", WRONG_C), (&format!("ada/{other}"), RIGHT_C)]);
        let rows = rows(&files, &format!("{ONE_HAND} ada"));
        let why = format!("yumYum.c was marked, but the folder also holds {other}");
        assert_eq!(
            (marks(&rows), &rows[0]["must_look"]),
            (json!([["ada", 0.0, why]]), &json!(true))
        );
    }
}

#[test]
fn only_the_assignments_file_with_full_marks_is_beyond_doubt() {
    let right_py = "print('Rule total - score 34.')";
    let files = folder(&[
        ("ada/yumYum_final.c", RIGHT_C),
        ("ada/old/yumYum.c", WRONG_C),
        ("bob/yumYum.c", RIGHT_C),
        ("bob/yumYum_old.c", WRONG_C),
        ("cy/main.py", right_py),
        ("cy/venv/pyvenv.cfg", ""),
        ("cy/venv/lib/site.py", ""),
        ("cy/build/CMakeCache.txt", ""),
        ("cy/build/CMakeFiles/id.c", ""),
        ("di/main.c", RIGHT_C),
        ("di/old/main.c", WRONG_C),
        ("ed/yumYum.c", WRONG_C),
        ("ed/copy/yumYum.c", WRONG_C),
        ("ed/yumYum.o", "\x7fELF\0"),
        ("ed/yumYum.pdf", "%PDF-1.7"),
    ]);
    let expected = json!([
        ["ada", 0.0, "old/yumYum.c was marked, but the folder also holds yumYum_final.c"],
        ["bob", 100.0, null],
        ["cy", 100.0, null],
        ["di", 100.0, "main.c was marked, but the folder also holds old/main.c"],
        ["ed", 0.0, null],
    ]);
    assert_eq!(marks(&rows(&files, &format!("{ONE_HAND} */"))), expected);
}

const CALLS_SCORE: &str = "#include <stdio.h>\nint score(void);\n\
                           int main(void) { printf(\"Rule total - score %d.\\n\", score()); }\n";

#[test]
fn a_source_is_built_with_the_helpers_that_it_needs_and_no_others() {
    let files = folder(&[
        ("ada/yumYum.c", CALLS_SCORE),
        ("ada/a_old.c", "int score(void) { return 1; }\nint main(void) { return 0; }\n"),
        ("ada/b_notes.c", "/* score */ int gone(void); int f(void) { return gone(); }\n"),
        (
            "ada/dice.c",
            "#include <stdio.h>\nint dice(void) { return getc(fopen(\"sum\", \"r\")); }\n",
        ),
        ("ada/sum", "\x22"),
        ("ada/rules.c", "/* For main(). */ int dice(void); int score(void) { return dice(); }\n"),
    ]);
    let needs = "yumYum.c needs rules.c, dice.c, and the assignment asks for one file";
    assert_eq!(marks(&rows(&files, &format!("{ONE_HAND} ada"))), json!([["ada", 100.0, needs]]));
    shell_in(&files, "yumyum check --timeout 60 --hand 134579 --reports out ada")
        .ended(1, "no percent");
    let pasted = shell_in(&files, &format!("cd ada; {}", try_line(&read(&files, "out/ada.txt"))));
    assert_eq!(pasted.clean(), "Rule total - score 34.\n");
}

#[test]
fn of_several_sources_the_one_with_main_is_marked() {
    let rules = "/* For main(). */\nint score(void) { return 34; }\n";
    let files = folder(&[("ada/play.c", CALLS_SCORE), ("ada/dice.c", rules)]);
    let needs = "play.c needs dice.c, and the assignment asks for one file";
    assert_eq!(marks(&rows(&files, &format!("{ONE_HAND} ada"))), json!([["ada", 100.0, needs]]));
}

#[test]
fn a_failed_build_shows_its_first_errors_and_what_is_missing() {
    let errors: String = (1..=9).map(|line| format!("int x{line} = y{line};\n")).collect();
    let files = folder(&[
        ("ada/yumYum.c", &errors),
        ("bob/yumYum.c", CALLS_SCORE),
        ("bob/rules.c", "int score(void) { return typo; }\n"),
        ("bob/someone.c", "int score(void);\nint main(void) { return theirs; }\n"),
        ("cy/yumYum.c", "int score(void) { return 1; }\n"),
        ("cy/other.c", RIGHT_C),
    ]);
    let rows = rows(&files, &format!("{ONE_HAND} --reports out */"));
    assert_eq!(rows[0]["build_errors"].as_array().unwrap().len(), 5);
    let ada = read(&files, "out/ada.txt");
    assert_contains(&ada, "\n  and       yumYum.c:5:10: error: ");
    assert_contains(&ada, "\n  try       cc -o a.out yumYum.c -lm\n");
    shell_in(&files, "yumyum check ada").ended(2, "ada/yumYum.c:5:10: error: ");

    let bob = read(&files, "out/bob.txt");
    assert_contains(
        &bob,
        "failed: undefined reference to `score'\n  and       rules.c:1:26: error: ",
    );
    assert_lacks(&bob, "theirs");
    assert_contains(&bob, "yumYum.c was tried, but the folder also holds rules.c");
    assert_eq!(rows[2]["error"], "the build failed: undefined reference to `main'");
}

#[test]
fn a_source_runs_beside_a_copy_of_its_data() {
    let opens = "#include <stdio.h>\nint main(void) {\n    char line[99];\n    \
                 fputs(fgets(line, 99, fopen(\"data/rules.txt\", \"r\")), stdout);\n    \
                 fclose(fopen(\"data/rules.txt\", \"w\"));\n}\n";
    let answer = "Rule total - score 34.\n";
    let files = folder(&[("ada/src/yumYum.c", opens), ("ada/src/data/rules.txt", answer)]);
    shell_in(&files, &format!("yumyum check {ONE_HAND} ada")).clean();
    assert_eq!(read(&files, "ada/src/data/rules.txt"), answer);

    let screen = shell_in(&files, "yumyum check --timeout 60 --jobs 1 --hand 134579 ada").failed();
    assert_eq!(shell_in(&files, try_line(&screen)).clean(), answer);
}

#[test]
fn a_source_in_a_folder_finds_files_whose_names_it_puts_together() {
    let runs = "#include <stdlib.h>\nint main(void) { return system(\"../bin/\" \"answer\"); }\n";
    let files = folder(&[("ada/src/yumYum.c", runs), ("ada/bin/answer", RIGHT)]);
    // The script can be run only if its copy has kept the permission.
    assert_eq!(rows(&files, &format!("{ONE_HAND} ada"))[0]["percent"], 100.0);
}

#[test]
fn a_name_is_the_part_of_the_path_that_tells_students_apart() {
    let files = folder(&[("class/ada/ps1/run", RIGHT), ("class/bob/ps1/run", RIGHT)]);
    for typed in ["class/*/ps1/", "class/*/ps1/run"] {
        let expected = json!([["ada", 100.0, null], ["bob", 100.0, null]]);
        assert_eq!(marks(&rows(&files, &format!("{ONE_HAND} {typed}"))), expected);
    }
}

/// `.ci/test-compilers` does this with real ones.
#[test]
fn a_newer_compiler_is_asked_for_older_c_unless_the_tutor_wants_errors() {
    let newer = "#!/bin/sh\nexec cc -Werror=implicit-int -Werror=implicit-function-declaration \
                 -Werror=int-conversion -Werror=incompatible-pointer-types \
                 $(case $* in *-std=*) ;; *) echo -Dbool=_Bool; esac) \"$@\"\n";
    let files = folder(&[("newer-cc", newer)]);
    let check = |flags: &str, programs: &str| {
        let programs = format!("'{ROOT}'/tests/programs/first_year/{programs}.c");
        let check = format!("CC=./newer-cc CFLAGS={flags} yumyum check {ONE_HAND} {programs}");
        shell_in(&files, &check)
    };
    assert_contains(&check("", "[!s]*").clean(), "8 of 8 programs passed");
    for flags in ["-Werror", "-Werror=implicit-int"] {
        check(flags, "implicit_int").ended(2, "implicit_int.c:4:1: error: ");
    }
    check("-std=c89", "two_loops").ended(2, "two_loops.c:6:");
}

/// `.ci/test-compilers` does this with the real one.
#[test]
fn a_late_void_function_that_clang_refuses_is_told_to_use_gcc() {
    let says = |note: &str| {
        format!(
            "#!/bin/sh\necho \"a.c:9:6: error: conflicting types for 'show'\n{note}\" >&2; exit 1\n"
        )
    };
    let files = folder(&[
        ("a.c", ""),
        ("late", &says("a.c:5:5: note: previous implicit declaration is here")),
        ("clash", &says("a.c:2:5: note: previous declaration is here")),
    ]);
    let check =
        |compiler| shell_in(&files, &format!("CC=./{compiler} yumyum check {ONE_HAND} a.c"));
    check("late").ended(2, "called before it is declared; mark it with CC=gcc");
    assert_lacks(&check("clash").stderr, "CC=gcc");
}

#[test]
fn five_warnings_are_shown_and_an_uninitialised_variable_comes_first() {
    let careless = "    printf(\"%s\", 0);\n".repeat(6);
    let source = format!(
        "#include <stdio.h>\nint main(int count, char **words) {{\n    int sum;\n    \
         if (count > 1) {{\n{careless}    }}\n    return sum;\n}}\n"
    );
    let rows = rows(&folder(&[("a.c", &source)]), &format!("{ONE_HAND} a.c"));
    assert_eq!(rows[0]["warnings"].as_array().unwrap().len(), 5);
    assert_contains(&rows[0]["warnings"][0].to_string(), "uninitialized");
}

#[test]
fn a_failing_source_gets_the_compilers_warnings_and_the_same_mark() {
    let source = "#include <stdio.h>\nint main(void) {\n    int sum, die, spare;\n    \
                  while (scanf(\"%d\", &die) == 1) sum += die;\n    \
                  printf(\"Rule total - score %d.\\n\", sum | 64);\n}\n";
    let no_libraries =
        "#!/bin/sh\ncase $* in *sanitize*) set -- \"$@\" -lgone; esac; exec cc \"$@\"\n";
    let files = folder(&[
        ("ada/yumYum.c", source),
        ("bob/yumYum.c", &source.replace("64);", "64); __builtin_trap();")),
        ("cy/yumYum.c", &RIGHT_C.replace('{', "{ 1 == 2;")),
        ("plain-cc", no_libraries),
        ("old-cc", &no_libraries.replace("set -- \"$@\" -lgone", "echo 'no -fsanitize'; exit 1")),
    ]);
    let check = format!("CC=./plain-cc yumyum check {ONE_HAND} --format json --reports out */");
    let rows: Vec<Value> =
        serde_json::from_str(&shell_in(&files, &check).ended(1, "no percent")).unwrap();
    assert_eq!(rows[0]["causes"], json!({"wrong-score": 1}));
    assert_eq!((&rows[1]["causes"], &rows[1]["crash_site"]), (&json!({"crash": 1}), &json!(null)));
    for (row, name) in rows.iter().zip(["ada", "bob"]) {
        assert_contains(&row["warnings"][0].to_string(), "uninitialized");
        let feedback = read(&files, &format!("out/{name}.txt"));
        assert_contains(&feedback, "may explain the failures:\n  yumYum.c:");
        assert_lacks(&feedback, "spare");
    }
    assert_eq!((&rows[2]["percent"], &rows[2]["warnings"]), (&json!(100.0), &json!([])));
    let refused = shell_in(&files, &format!("CC=./old-cc yumyum check {ONE_HAND} bob"));
    assert_contains(&refused.failed(), "uninitialized");
}
