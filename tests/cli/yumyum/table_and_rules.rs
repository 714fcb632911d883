//! `yumyum table`, the golden file and `yumyum rules`.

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
fn the_rules_fit_a_screen_with_a_real_answer_for_each() {
    let screen = yumyum(&["rules"], "").clean();
    assert!(screen.lines().count() <= 24 && screen.lines().all(|line| line.len() <= 80));
    for row in [
        "nothing a+b+c+d+e+f Rule total - score",
        "a=b=c 3c+21 Rule match-3(",
        "a,b,c,d in a row 4d+19 Rule sequence-4(",
        "a+b+c=d a+d+29 Rule sum-3(",
        "a+b=c and d+e=f a+2b+3c+4d+5e+6f Rule yum-yum(",
    ] {
        assert_contains(&Vec::from_iter(screen.split_whitespace()).join(" "), row);
    }
    let golden = golden("yumyum.tsv");
    let examples = screen.lines().filter_map(|line| Some(&line[line.find("Rule ")?..]));
    assert_eq!(examples.filter(|example| golden.contains(example)).count(), 16);
}

#[test]
fn rules_that_are_named_are_shown_alone() {
    let all = yumyum(&["rules"], "").clean();
    let is_about_another = |line: &&str| line.contains("Rule ") || line.contains("yum-yum");
    let expected = all.lines().filter(|line| line.contains("sum-3") || !is_about_another(line));
    assert!(yumyum(&["rules", "sum-3"], "").clean().lines().eq(expected));

    let several = yumyum(&["rules", "yum-yum", "MATCH", "match-2"], "").clean();
    assert_eq!((several.matches("Rule ").count(), several.matches("Rule match-").count()), (6, 5));
    assert_contains(&several, "Either triple may come first in a yum-yum.");
    assert_eq!(yumyum(&["rules", "total", "sum-9"], "").ended(2, "no rule \"sum-9\""), "");
}

#[test]
fn json_has_an_object_for_each_hand() {
    let rows = json_lines(&yumyum(&["table", "--format", "json"], "").clean());
    let last =
        json!({"hand": "9 9 9 9 9 9", "rule": "match-6", "description": "match-6(9)", "score": 81});
    assert_eq!((rows.len(), rows.last()), (3003, Some(&last)));
}

#[test]
fn csv_has_the_same_answers_under_a_header() {
    let table = yumyum(&["table", "--format", "csv"], "").clean();
    let mut rows = csv::Reader::from_reader(table.as_bytes());
    assert_eq!(rows.headers().unwrap(), &["hand", "rule", "description", "score"][..]);
    let as_text = rows.deserialize().map(|row| {
        let [hand, rule, description, score]: [String; 4] = row.unwrap();
        assert_eq!(description.split('(').next(), Some(&*rule));
        format!("{hand}\tRule {description} - score {score}.\n")
    });
    assert!(String::from_iter(as_text) == golden("yumyum.tsv"));
}
