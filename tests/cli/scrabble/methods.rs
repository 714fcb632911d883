//! `scrabble best --method`: when a table is filled, and what happens if there can be none.

use crate::support::*;

#[test]
fn a_set_too_large_for_a_table_is_searched_and_says_so() {
    let tiles = file(String::from_iter(('一'..).take(41).map(|tile| format!("{tile} 99\n"))));
    let list = file("一丁\n");
    let best = |method| {
        let options = ["--method", method, "--tiles", path(&tiles), "--dict", path(&list)];
        scrabble(&[&["best", "丁一"][..], &options].concat(), "")
    };
    let answer = best("auto").clean();
    assert_eq!(answer, "The best word you can make is 一丁 which earns 198 points.\n");
    assert_eq!(best("table").ended(0, "at most 40 tiles, and this has 41"), answer);
}

/// Linux alone enforces `ulimit -v`. With 40 tiles, filling takes 73 MB to tell anagrams apart and
/// then 294 MB of cells, so each of the limits refuses a different request.
#[cfg(target_os = "linux")]
#[test]
fn a_table_that_is_refused_its_memory_gives_way_to_the_search() {
    let others = ('一'..).take(14);
    let tiles = String::from_iter(('A'..='Z').chain(others).map(|tile| format!("{tile} 1\n")));
    // The first block of these racks is so slow to search that `auto` wants a table for the rest.
    let racks = "aeirs??\n".repeat(300) + &"v\n".repeat(20_000);
    let list = scrabble(&["list"], "").clean();
    let files = folder(&[("tiles", &tiles), ("words", &list), ("racks", &racks)]);
    let best = "scrabble best --tiles tiles --dict words --format csv < racks --method";
    let searched = shell_in(&files, &format!("{best} search")).clean();
    assert_eq!(searched.lines().count(), 1 + 20_300);
    for kilobytes in [70_000, 200_000] {
        let limited = |method| shell_in(&files, &format!("ulimit -v {kilobytes}; {best} {method}"));
        assert!(limited("auto").clean() == searched);
        let note = "searching instead: a table takes 294 MB, and the system refused";
        assert!(limited("table").ended(0, note) == searched);
    }
}

/// Every method gives the same words, so only the memory shows whether a table was filled.
#[cfg(target_os = "linux")]
#[test]
fn a_table_is_filled_at_once_or_when_it_pays_or_never() {
    const TABLE_KIB: usize = 20 << 10;
    let has_table_after = |method: &[&str], racks: usize| {
        let mut best =
            Conversation::start(SCRABBLE, &[&["best", "--tiles", "wwf"], method].concat());
        (0..racks).for_each(|_| assert_contains(&best.say("aeirs??\n").hear(), "The best word"));
        let status = std::fs::read_to_string(format!("/proc/{}/status", best.id())).unwrap();
        let kib = status.split("RssAnon:").nth(1).unwrap().split_whitespace().next().unwrap();
        kib.parse::<usize>().unwrap() > TABLE_KIB
    };
    assert!(has_table_after(&["--method", "table"], 1));
    assert!(!has_table_after(&["--method", "auto"], 1));
    assert!(has_table_after(&[], 600));
    assert!(!has_table_after(&["--method", "search"], 600));
}
