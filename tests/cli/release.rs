//! The commands still do what `release.md` recorded. Only the reports of `check` may say more.

use std::path::Path;

use serde_json::Value;

use crate::{examples::run_examples, support::*};

#[test]
fn every_recorded_command_prints_and_exits_as_released() {
    let page = Path::new(ROOT).join("tests/cli/release.md");
    let commands = run_examples(&page, "", |command, then, now| {
        if command.starts_with("yumyum check --format csv") {
            let only_grew = |(then, now): (&&str, &&str)| {
                now.strip_prefix(then).is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
            };
            then.len() == now.len() && then.iter().zip(now).all(only_grew)
        } else if command.starts_with("yumyum check --format json") {
            let parse = |lines: &[&str]| serde_json::from_str(&lines.concat()).unwrap();
            only_gained_fields(&parse(then), &parse(now))
        } else if command.starts_with("yumyum check") {
            then.iter().all(|then| now.iter().any(|now| only_gained_words(then, now)))
        } else {
            then == now
        }
    });
    assert_eq!(commands, 66);
}

fn only_gained_fields(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then
            .iter()
            .all(|(key, then)| now.get(key).is_some_and(|now| only_gained_fields(then, now))),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(a, b)| only_gained_fields(a, b))
        }
        _ => then == now,
    }
}

fn only_gained_words(then: &str, now: &str) -> bool {
    let mut now = now.split_whitespace();
    then.split_whitespace().all(|word| now.any(|other| other == word))
}
