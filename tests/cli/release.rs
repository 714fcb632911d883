//! The commands still do what was recorded from each release, in `tests/releases`.

use std::path::Path;

use serde_json::Value;

use crate::{examples::run_examples, support::*};

#[test]
fn every_command_recorded_from_57f708b_prints_and_exits_as_released() {
    assert_eq!(replay("57f708b"), 70);
}

#[test]
fn every_command_recorded_from_0c274ba_prints_and_exits_as_released() {
    assert_eq!(replay("0c274ba"), 56);
}

#[test]
fn every_command_recorded_from_595b6b1_prints_and_exits_as_released() {
    assert_eq!(replay("595b6b1"), 39);
}

/// Runs the commands recorded from a release, and returns their number.
fn replay(release: &str) -> usize {
    run_examples(&Path::new(ROOT).join(format!("tests/releases/{release}.md")), "", keeps_promise)
}

/// The reports of `check` may say more than they did. All other output must be the same.
fn keeps_promise(command: &str, then: &[&str], now: &[&str]) -> bool {
    if command.contains(" check --format csv") {
        then.len() == now.len() && then.iter().zip(now).all(|(a, b)| only_gained_columns(a, b))
    } else if command.contains(" check --format json") {
        let parse = |lines: &[&str]| serde_json::from_str(&lines.concat()).unwrap();
        only_gained_fields(&parse(then), &parse(now))
    } else if command.contains(" check ") {
        then.iter().all(|then| now.iter().any(|now| only_gained_words(then, now)))
    } else {
        then == now
    }
}

fn only_gained_columns(then: &str, now: &str) -> bool {
    now.strip_prefix(then).is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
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
