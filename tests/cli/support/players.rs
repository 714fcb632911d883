//! Our own C programs, each of which takes the name of a fault to plant as its argument.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::*;

/// The path of a player of Yum-Yum.
pub static PLAYER: LazyLock<String> = LazyLock::new(|| compile("player"));
/// The path of a finder of Scrabble words.
pub static FINDER: LazyLock<String> = LazyLock::new(|| compile("scrabble"));

/// The JSON report of `yumyum check` on one program.
pub fn report(args: &[&str]) -> Value {
    only_report(yumyum(&[&["check", "--format", "json"], args].concat(), ""))
}
