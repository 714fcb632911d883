//! `yumyum table`, the golden file and the Python reference.

use serde_json::json;

use crate::support::*;

#[test]
fn the_golden_file_is_fresh() {
    assert!(
        yumyum(&["table"], "").clean() == golden("yumyum.tsv"),
        "golden/yumyum.tsv is stale; renew it with: cargo run -q -- table > golden/yumyum.tsv"
    );
}

#[test]
fn the_python_reference_agrees_on_every_hand() {
    let reference = run("python3", &["tests/reference.py", "--table"], "").clean();
    assert_eq!(yumyum(&["diff", "-"], &reference).clean(), "");
    assert!(reference == golden("yumyum.tsv"), "the rows agree, but not their order or format");
}

#[test]
fn json_has_an_object_for_each_hand() {
    let rows = json_lines(&yumyum(&["table", "--format", "json"], "").clean());
    let last =
        json!({"hand": "9 9 9 9 9 9", "rule": "match-6", "description": "match-6(9)", "score": 81});
    assert_eq!((rows.len(), rows.last()), (3003, Some(&last)));
}
