//! Marking C programs with a compiler that has the address and undefined-behaviour sanitizers.

use crate::support::*;

#[test]
fn a_sanitizer_reports_a_crash_but_a_leak_is_none() {
    let program = |body: &str| {
        let answer = SUM_3.trim_end();
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n\
             volatile int *dice = malloc(24), big = 1 << 30; puts(\"{answer}\"); {body} }}"
        )
    };
    for (sanitizer, body, line) in [
        ("address", "dice[6] = big;", "SUMMARY: AddressSanitizer: heap-buffer-overflow"),
        (
            "undefined",
            "dice[0] = big * 2; fputs(\"bye\", stderr);",
            "runtime error: signed integer",
        ),
    ] {
        let files = folder(&[("a.c", &program(body))]);
        let check =
            format!("CFLAGS=-fsanitize={sanitizer} yumyum check --timeout 60 --hand 134579 a.c");
        let screen = shell_in(&files, &check).failed();
        assert!(screen.starts_with("crash (1 case)"), "{screen}");
        assert_contains(&screen, line);
    }
    let leak = program("for (; big; big /= 2) dice = malloc(24);");
    let check = "CFLAGS=-fsanitize=address yumyum check --format json --hand 134579 a.c";
    assert_eq!(only_report(shell_in(&folder(&[("a.c", &leak)]), check))["percent"], 100.0);
}

#[test]
fn a_crash_in_a_c_source_is_traced_to_its_line() {
    let source = "#include <string.h>\nint main(int count, char **words) {\n    \
                  return strcmp(words[count], \"x\") + strlen(words[count]);\n}\n";
    let files = folder(&[("ada/yumYum.c", source)]);
    let traced = shell_in(&files, "yumyum check --timeout 60 --rule sum-5 ada").failed();
    assert_contains(&traced, "  where     yumYum.c:3: ");
    assert_contains(&traced, "  code      return strcmp(words[count]");
}

#[test]
fn one_build_finds_the_warnings_and_the_line_even_in_a_helper() {
    let files = folder(&[
        ("ada/yumYum.c", "int rule(int);\nint main(void) {\n    int die;\n    rule(die);\n}\n"),
        ("ada/rules.c", "#include <assert.h>\nint rule(int die) { assert(0); }\n"),
    ]);
    let check = "yumyum check --timeout 60 --hand 134579 --reports out ada > /dev/null";
    let feedback = shell_in(&files, &format!("{check}; cat out/ada.txt")).ended(0, "no percent");
    assert_contains(&feedback, "  where     rules.c:2: abort, or a failed assert\n");
    assert_contains(&feedback, "the failures:\n  yumYum.c:4:");
    assert!(!feedback.contains(path(&files)), "{feedback}");
}
