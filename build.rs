//! Runs the rules over every possible input, and writes the answers to `OUT_DIR`.

use std::{collections::HashMap, env, error::Error, fs, path::Path};

// These mirror the library's module paths, so both sides compile the very same rules.
#[path = "src/yumyum"]
#[allow(dead_code, unused_imports, reason = "the build needs only part of the rules")]
mod yumyum {
    pub mod rules;
}

use yumyum::rules::Hand;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    // Cargo rebuilds and reruns this script by itself when a module of it changes.
    println!("cargo::rerun-if-changed=build.rs");
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    write_yumyum_table(Path::new(&out))?;
    Ok(())
}

fn write_yumyum_table(out: &Path) -> Result {
    assert_eq!(Hand::all().count(), Hand::COUNT);
    let mut map = phf_codegen::Map::new();
    let mut lines = String::new();
    let mut spans = HashMap::new();
    for hand in Hand::all() {
        let best = hand.plays()[0];
        let (start, end) = *spans.entry(best).or_insert_with(|| {
            let start = lines.len();
            lines += &best.to_string();
            (start, lines.len())
        });
        let (rule, score) = (best.rule(), best.score());
        let answer = format!(
            "Answer {{ start: {start}, end: {end}, rule: Rule::{rule:?}, score: {score} }}"
        );
        map.entry(hand.key(), answer);
    }
    let source = format!(
        "static ANSWERS: phf::Map<u32, Answer> = {};\nstatic LINES: &str = {lines:?};\n",
        map.build()
    );
    Ok(fs::write(out.join("yumyum_table.rs"), source)?)
}
