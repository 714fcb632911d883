//! A game remembers its word list and its tiles.

use super::*;

/// ZAS is read from this list only with both options.
const LIST: &str = "cat,at\ndog,ta\nhen,za\nowl,Zas\n";

/// A game in `club/games`, begun with a list in `club/lists`.
fn club() -> TempDir {
    let files = folder(&[("club/lists/é >a: 1.csv", LIST), ("other.txt", "at\nsat\n")]);
    let begin = "mkdir club/games; echo 8h at | scrabble game club/games/g.gcg \
                 --dict \"$PWD\"/club/lists/* --column 2 --keep-capitals";
    shell_in(&files, begin).clean();
    files
}

#[test]
fn every_command_uses_the_list_from_any_folder_after_both_are_moved() {
    let files = club();
    let text = shell_in(&files, "mv club moved; cat moved/games/g.gcg").clean();
    assert!(text.starts_with("#character-encoding UTF-8\n#description Kept with options {"));
    assert_contains(&text, r#"{"dict":"../lists/"#);
    shell_in(&files, "ln -s moved/games/g.gcg link").clean();
    for (folder, game) in [(".", "moved/games/g.gcg"), ("moved/games", "g.gcg"), (".", "link")] {
        let run = |command: &str| {
            let setting = "export SCRABBLE_DICT=\"$PWD/other.txt\"";
            shell_in(&files, &format!("{setting}; cd {folder}; {command} {game}"))
        };
        assert_contains(&run("echo zseeeee | scrabble game").clean(), "ZAS");
        assert_contains(&run("scrabble zs --board").clean(), "ZAS");
        assert_contains(&run("scrabble best zs zse --board").clean(), "ZAS");
        run("scrabble score 'H7 ZAS' --board").clean();
        run("scrabble board").clean();
    }
    assert_eq!(shell_in(&files, "cat link").clean(), text);
}

#[test]
fn each_game_of_a_review_has_its_own_list() {
    let files = folder(&[("one.txt", "at\nzat\n"), ("two.txt", "at\nqat\n")]);
    let script = "for g in one two; do
        printf 'atzqeee\n8h at\n' | scrabble game $g.gcg --dict $g.txt > /dev/null
    done; scrabble review one.gcg two.gcg --format json";
    let rows = json_lines(&shell_in(&files, script).clean());
    assert_contains(&rows[0].to_string(), "ZAT");
    assert_contains(&rows[1].to_string(), "QAT");
}

#[test]
fn a_lost_list_is_asked_for_and_its_new_place_is_remembered() {
    let files = club();
    shell_in(&files, "mv club/games/g.gcg .; scrabble game g.gcg").ended(2, "give it with --dict");
    for command in ["board", "review", "zs --board", "score 'H7 ZAS' --board"] {
        let run = shell_in(&files, &format!("scrabble {command} g.gcg"));
        assert_contains(&run.stderr, "--keep-capitals, but the answers are by the built-in list");
    }
    shell_in(&files, "scrabble game g.gcg --dict other.txt").ended(0, "answers are by other.txt");
    assert_contains(&shell_in(&files, "scrabble s --board g.gcg").clean(), "SAT");
    assert_eq!(shell_in(&files, "grep -c Kept g.gcg").clean(), "1\n");
}

#[test]
fn any_file_takes_a_typed_list_but_only_a_new_one_takes_the_variable() {
    let record = "#player1 a a\r\n#player2 b b\r\n>a: AT 8H AT +4 4";
    let files = folder(&[("list", "at\nzat\n"), ("moves", "8H AT"), ("record", record)]);
    for game in ["moves", "record"] {
        let script = format!("SCRABBLE_DICT=list scrabble game {game}; ! grep Kept {game}");
        shell_in(&files, &script).clean();
        shell_in(&files, &format!("scrabble game {game} --dict list")).clean();
        assert_contains(&shell_in(&files, &format!("scrabble z --board {game}")).clean(), "ZAT");
    }
    let line = r#"#description Kept with options {"dict":"list"}"#;
    assert_eq!(shell_in(&files, "cat record").clean(), format!("{line}\r\n{record}"));
    let new = shell_in(&files, "SCRABBLE_DICT=list scrabble game new; cat new").clean();
    assert_contains(&new, line);
}

#[test]
fn tiles_of_the_users_own_are_remembered() {
    let files = folder(&[("own/french", "A 7\nT 9\n"), ("own/list", "at\nta\n")]);
    shell_in(&files, "scrabble game own/g --tiles own/french --dict own/list").clean();
    assert_contains(&shell_in(&files, "echo 8h at | scrabble game own/g").clean(), "AT for 32");
    shell_in(&files, "rm own/french; scrabble board own/g").ended(2, "give them with --tiles");
}

#[test]
fn the_home_folder_is_never_spelled_out() {
    let files = folder(&[("ann/list", "at\nzat\n")]);
    let script = "export HOME=\"$PWD/ann\"; echo 8h at | scrabble game g --dict ann/list; cat g
                  scrabble z --board g";
    let output = shell_in(&files, script).clean();
    assert_contains(&output, r#"{"dict":"~/list"}"#);
    assert_contains(&output, "ZAT");
}

#[test]
fn a_record_cannot_name_anything_but_an_ordinary_file() {
    let files = folder(&[("replies", "at\n")]);
    shell_in(&files, "mkfifo pipe").clean();
    for option in ["dict", "tiles"] {
        for name in ["pipe", ".", "/dev/stdin"] {
            let line = format!(r#"#description Kept with options {{"{option}":"{name}"}}"#);
            fs::write(files.path().join("g"), line).unwrap();
            shell_in(&files, "scrabble game g < replies").ended(2, "cannot be found");
        }
    }
}

#[test]
fn a_file_that_only_the_record_names_is_never_quoted() {
    let files = folder(&[("read", "at\nsecret-1\n"), ("refused", "secret,at\nsecret,ta\n")]);
    for (option, name, status) in
        [("dict", "read", 0), ("dict", "refused", 2), ("tiles", "read", 2)]
    {
        let line = format!(r#"#description Kept with options {{"{option}":"{name}"}}"#);
        fs::write(files.path().join("g"), line).unwrap();
        let run = shell_in(&files, "scrabble board g");
        assert!(!run.stderr.contains("secret"), "{run:?}");
        run.ended(status, &format!("--{option} with"));
    }
}

#[test]
fn a_typed_option_comes_first_then_what_the_game_remembers_and_then_a_variable() {
    let files = folder(&[
        ("list.csv", "at,at\nta,tat\n"),
        ("kept", "A 1\nT 2\n"),
        ("typed", "A 10\nT 20\n"),
        ("variable", "A 100\nT 200\n"),
    ]);
    shell_in(&files, "scrabble game g --tiles kept --dict list.csv --column 1").clean();
    let score = |arguments: &str| {
        shell_in(&files, &format!("SCRABBLE_TILES=variable scrabble score --board g {arguments}"))
    };
    assert_contains(&score("'8H TA'").clean(), " 6 points");
    assert_contains(&score("'8H TA' --tiles typed").clean(), " 60 points");
    assert_contains(&score("'8H TAT'").failed(), "TAT is not in the list");
    assert_contains(&score("'8H TAT' --column 2").stdout, " 10 points");
}
