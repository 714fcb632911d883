//! Files in `tests/stored/files`, which earlier releases wrote or read, keep their meaning.

use std::fs;

use serde_json::Value;

use crate::support::{
    players::{FINDER, PLAYER},
    *,
};

fn stored(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/stored/files/{name}")).unwrap()
}

#[test]
fn rows_of_a_stored_table_are_read_and_are_still_written_so() {
    for (format, ending, rows) in [("text", "txt", 13), ("csv", "csv", 12), ("json", "json", 13)] {
        let stored = stored(&format!("57f708b-table.{ending}"));
        let report = yumyum(&["diff", "-"], &stored).failed();
        assert!(report.ends_with(&format!("\n{} missing rows\n", 3003 - rows)), "{format}");
        let table = yumyum(&["table", "--format", format], "").clean();
        assert!(stored.lines().all(|row| table.lines().any(|written| written == row)), "{format}");
    }
}

#[test]
fn a_stored_tile_set_spells_and_scores_as_it_did() {
    let tiles = stored("0c274ba-tiles.txt");
    let list = file("châta\nKırk\nkira\nñata\ncat\nzar\nraketas\n");
    for tiles in [file(&tiles), file(utf16(&tiles))] {
        let printed = |command: &[&str]| {
            let options = ["--tiles", path(&tiles), "--dict", path(&list)];
            let stdout = scrabble(&[command, &options].concat(), "").stdout;
            Vec::from_iter(stdout.split_whitespace()).join(" ")
        };
        assert_eq!(printed(&["list"]), "CHATA KIRK KİRA ÑATA RAKETAS ZAR");
        assert_eq!(printed(&["words", "[CH]aatkrñz?"]), "ZAR 257 ÑATA 12 CHATA 9 KiRA 2");
        assert_contains(&printed(&["raketas", "--bingo"]), "RAKETAS which earns 28 points");
    }
}

#[test]
fn reports_only_gain_columns_at_the_end_and_fields() {
    let tutor = folder(&[]);
    fs::copy(&*PLAYER, tutor.path().join("player")).unwrap();
    fs::copy(&*FINDER, tutor.path().join("finder")).unwrap();
    std::os::unix::fs::symlink(format!("{ROOT}/tests"), tutor.path().join("tests")).unwrap();
    let last_tie = "--hand 333578 --hand 134579 -- ./player last-tie";
    for (name, game, arguments) in [
        ("57f708b-check.csv", "yumyum", "--rule sequence-6 --rule invalid ./player"),
        ("57f708b-check.json", "yumyum", "--hand 134579 -- sh -c 'kill -SEGV $$'"),
        ("0c274ba-check.csv", "scrabble", "--rule values --rule ties -- ./finder cheap-y"),
        ("0c274ba-check.json", "scrabble", "--rule short --rule invalid tests/programs/scrabble.c"),
        ("01808ff-check.csv", "yumyum", last_tie),
        ("01808ff-check.json", "yumyum", last_tie),
    ] {
        let (then, (_, format)) = (stored(name), name.split_once('.').unwrap());
        let command = format!("{game} check --timeout 60 --format {format} {arguments}");
        let now = shell_in(&tutor, &command).stdout;
        let has_only_gained = if format == "csv" {
            then.lines().count() == now.lines().count()
                && then.lines().zip(now.lines()).all(|(then, now)| only_gained_columns(then, now))
        } else {
            let [then, now] = [&then, &now].map(|report| serde_json::from_str(report).unwrap());
            only_gained_fields(&then, &now)
        };
        assert!(has_only_gained, "{name} is now:\n{now}");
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
