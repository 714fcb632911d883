//! Lists as people have them, and what each gives.

mod boundaries;
mod properties;

use super::{Note, ReadOptions};
use crate::{
    scrabble::{Lexicon, WordList, WordListError},
    text::count,
};

fn read_with(file: &str, options: &ReadOptions) -> Result<(String, String), String> {
    let (list, notes) = WordList::read_with(file.as_bytes(), options).map_err(|e| e.to_string())?;
    let notes: Vec<_> = notes.iter().map(Note::to_string).collect();
    Ok((list.iter().collect::<Vec<_>>().join(" "), notes.join("\n")))
}

fn read(file: &str) -> Result<(String, String), String> {
    read_with(file, &ReadOptions::default())
}

fn column(name: &str) -> ReadOptions {
    ReadOptions::default().column(name.parse().unwrap())
}

/// The notes on a file that must hold three words.
#[track_caller]
fn notes(file: &str) -> String {
    let (words, notes) = read(file).expect(file);
    assert_eq!(words, "BREAK LAKE RAKING", "{file:?}");
    notes
}

#[test]
fn layouts_that_leave_no_letter_out() {
    for file in [
        "3\nBREAK\nLAKE\nRAKING\n",
        "\u{feff}3\r\nBREAK\r\nLAKE\r\nRAKING",
        "raking\nlake\n\n break \nlake",
        "Break\nLAKE\nraking\n",
        "\"break\"\n\"lake\"\n\"raking\"\n",
        "break,,\nlake,,\n,,\nraking,,\n",
        "raking, lake, break",
        "lake;raking;\nbreak\n",
        "break,lake\nlake,raking\n",
        "raking, lake,\nbreak\n",
        "break,\u{a0}lake,\u{a0}raking",
        "1. break, 2. lake, 3. raking",
        "# My words\n\n- break\n- lake\n  * raking\n",
        "1. break\n2) lake\n3.raking\n",
        "9120 LAKE\n7,733 BREAK\n12 RAKING\n",
        "LAKE,8\nBREAK,11\nRAKING,11\n",
        "lake: 0.5\nbreak:7\nraking: 11\n",
        "lake\t1.2E-5\nbreak\t0.5\nraking\t3.1e-06\n",
        "3e-06 lake\n0.5 break\n1 raking\n",
        "•lake\n•break\n•raking\n",
        "1|lake|9\n2|break|9\n3|raking|9\n",
        "lake(8)\nbreak (11)\nraking(11)\n",
        "06\nbreak\nlake\nraking",
        "{\"0\": \"break\", \"1\": \"lake\", \"2\": \"raking\"}",
        "0\tlake\t8\n1\tbreak\t11\n2\traking\t11\n",
        "lake,400\nbreak,300\n1,200\nraking,100",
        "[\n  \"raking\", \"l\\u0061ke\",\n  \"break\", 3, null\n]\n",
        "```json\n// mine\n[\"break\"\n,\n\"lake\", \"raking\"]\n```\n",
        "{\"break\": 1,\n\"lake\": true, \"raking\": 1}",
        "[{\"word\": \"break\"}, {\"word\": \"lake\", \"n\": 1}, {\"Word\": \"raking\"}]",
        "break\nlake 12\nraking 7\n",
        "break\t9\nlake 12\nraking\t7\n",
        "break -0.5\nlake = 12\nraking *\n",
        "lake 5, break 7, raking 9",
        "\"lake\", \"raking\",\n\"break\"",
        "*lake\n*break\n*raking\n",
        "(1) lake\n[2] break\n3: raking\n",
        "lake,5\n\nbreak,7\nraking,9\n",
        "BREAK\nLAKE\n\nraking\n",
        "1. break\n2. lake\nraking\n",
        "Lake,5\nBREAK,7\nRAKING,9\n",
        "```\nbreak\n// note\nlake\n\u{feff}raking\n```\n",
    ] {
        assert_eq!(notes(file), "", "{file:?}");
    }
}

#[test]
fn text_beside_a_word_is_counted() {
    for (file, words, first) in [
        ("# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\nLAKE", 2, "2: \"a pool"),
        ("# mine\nLAKE a pool, or pond [n]\n\nBREAK\nRAKING\t<rake=v>\n", 2, "2: \"a pool"),
        ("lake: a pool\nbreak: to snap\nraking: tidying\n", 3, "1: \": a pool\""),
        ("lake a body of water\nbreak to snap\nraking tidying\n", 3, "1: \"a body"),
        ("lake body of water\nbreak snap\nraking tidying\n", 3, "1: \"body of"),
        ("lake body of water\n\nbreak snap\nraking tidying\n", 3, "1: \"body of"),
        ("lake noun\nbreak verb\nraking verb\nlake verb", 4, "1: \"noun"),
        ("lake a pool\nbreak 1 of 2\nraking tidying\n", 3, "1: \"a pool"),
        ("LAKE A POOL\nBREAK SNAP IN TWO\nRAKING TIDYING\n", 3, "1: \"A POOL"),
        ("break\nlake a pool\nraking\n", 1, "2: \"a pool"),
        ("break\nlake n. pool\nraking\n", 1, "2: \"n. pool"),
        ("BREAK\nLAKE pool\nRAKING\n", 1, "2: \"pool"),
        ("break\nlake // checked, twice\nraking (rare)\n", 2, "2: \"// checked"),
        ("lake  L EY1 K\nbreak  B R EY1 K\nraking  R EY1 K IH0 NG\n", 3, "1: \"L EY1"),
        ("lake = \"a pool\"\nbreak = \"to snap\"\nraking = \"tidying\"", 3, "1: \"= \"a pool"),
        ("lake(n)\nbreak(v)\nraking(v)\n", 3, "1: \"(n)"),
        ("lake - pool\nbreak - snap\nraking - tidying\n", 3, "1: \"- pool"),
        ("lake - pool, pond, mere\nbreak - snap, split\nraking - tidying\n", 3, "1: \"- pool"),
        ("1. LAKE a pool\n2. BREAK to snap\n3. RAKING\n", 2, "1: \"a pool"),
        ("break\t12\nlake\tNA\nraking\t5\n", 1, "2: \"NA"),
        ("lake\tpool\nbreak\tsnap\nraking\ttidying\n", 3, "1: \"pool"),
        ("lake\ta pool = \"wet\"\nbreak\ta snap (of twigs):\nraking\tto tidy", 3, "1: \"a pool"),
        ("{\"data\": {\"words\": [\"break\", \"lake\", \"raking\"]}}", 2, "1: \"data"),
        ("lake - pool\nbreak (v.)\nmother in law - kin\nraking - tidying", 3, "1: \"- pool"),
        (
            "lake - pool\nice cream - a treat\nbreak - snap\nhot dog - a snack\nraking - tidying\ngive up - to stop",
            3,
            "1: \"- pool",
        ),
        ("break\nlake\n# added later\nraking (v)\n", 1, "4: \"(v)"),
        ("word,notes\nBREAK,\nLAKE,\nRAKING,\"a\n\nChore here\"\n", 1, "4: \"a"),
        ("break\nlake 'a pool'\nraking\n", 1, "2: \"'a pool'"),
        ("BREAK\nLAKE(n)\nRAKING\n", 1, "2: \"(n)"),
        ("LAKE,noun\nBREAK,verb\nRAKING,verb\n", 3, "1: \"noun"),
        ("lake,8,noun\nbreak,11,verb\nraking,11,verb\n", 3, "1: \"8,noun"),
        ("lake,noun\nbreak,noun,verb\nraking,noun\nlake,verb", 4, "1: \"noun"),
        ("lake,\"a pool, or pond\"\nbreak,to snap\nraking,tidying\n", 3, "1: \"a pool"),
        ("lake,\"a pool,\nor pond\"\nbreak,to snap\nraking,tidying up\n", 3, "1: \"a pool"),
        ("lake,\"a pool\nbreak,to snap\nraking,tidying up\n", 3, "1: \"a pool"),
        ("0,lake,a pool\n1,break,to snap\n2,raking,\n3,ice cream,a treat", 2, "1: \"a pool"),
        ("break, lake # checked, twice\nraking", 1, "1: \"# checked"),
        ("word,notes\nlake,\"a pool,\nsmall\nor, big\"\nbreak,12\"\nraking,\n", 1, "2: \"a pool"),
        ("word,pos,tag\nlake,noun,\nraking,verb,rare\nbreak,verb,\n", 3, "2: \"noun"),
        ("pos\tword\nnoun\tlake\nverb\tbreak\nverb\traking\n", 3, "2: \"noun"),
        ("id;Word;kind\n1;lake;noun\n2;break;verb\n3;raking;verb\n", 3, "2: \"noun"),
        ("word,remark\nlake\nbreak,rare\nraking\n", 1, "3: \"rare"),
        ("word,source\nlake,\"\nbreak,club\nraking,\"\n", 1, "3: \"club"),
        ("{\"by\": \"us\",\n\"words\": [\"break\", \"lake\", \"raking\"]}", 3, "1: \"by"),
        ("{\"lake\": \"a pool\",\n\"break\": \"snap\", \"raking\": 1}", 2, "1: \"a pool"),
    ] {
        let note = notes(file);
        let beside = format!("skipped the text beside {} (line {first}", count(words, "word"));
        assert!(note.starts_with("note: read ") && note.contains(&beside), "{file:?}: {note}");
    }
}

#[test]
fn the_note_says_first_how_many_words_were_read_and_how() {
    let defined = "lake - a pool\n".repeat(1001) + "break\nraking\n";
    for (file, note) in [
        (
            &defined[..],
            "read 1,003 words, each the first of its row; \
             skipped the text beside 1,001 words (line 1: \"- a pool\")",
        ),
        ("raking, lake, break\nbreak", "read 4 words, several to a row"),
        (
            "raking,verb\nbreak,verb\nlake",
            "read 3 words, each the first of its row; skipped the text beside 2 words (line 1: \"verb\")",
        ),
        (
            "id,Word\n#1,lake\n2,break\n#3,raking\n# no,more",
            "read 3 words, from the column \"Word\"; skipped 1 header (line 1: \"id,Word\")",
        ),
        (
            "import x\nWORDS = ['lake', 'break',\n 'raking']",
            "read 3 words, from the array on line 2",
        ),
        (
            "word,n\nLAKE,1\nBREAK,2\nRAKING,3\n\nTotal: 3 words\n",
            "read 3 words, from the column \"word\"; skipped 2 entries: \
             1 header (line 1: \"word,n\"), 1 footer (line 6: \"Total: 3 words\")",
        ),
        (
            "lake\nbreak\nraking\n\nMade by us\n",
            "read 3 words; skipped 1 footer (line 5: \"Made by us\")",
        ),
    ] {
        assert_eq!(notes(file), format!("note: {note}"));
    }
}

#[test]
fn words_that_run_on_are_all_read() {
    for file in [
        "raking, lake\nbreak",
        "raking,lake,\nlake,break,\nraking",
        "Our words\n\nraking, lake, break",
        "Title: Ours\nDate: 2024\n\nRAKING, LAKE, BREAK",
        "Vocabulary\n\nRAKING, LAKE, BREAK",
        "raking, lake, break\n\nTotal: 3 words",
        "break\nraking;lake;break\nlake\nlake",
    ] {
        notes(file);
    }
    for (file, words) in [
        ("ice cream, lake, raking", "LAKE RAKING"),
        ("time, year\nday, zoo, eye\nlife, child", "CHILD DAY EYE LIFE TIME YEAR ZOO"),
        ("time,year,\nday,zoo,\neye,", "DAY EYE TIME YEAR ZOO"),
        ("time,year\nday,zoo,ant\neye,bee", "ANT BEE DAY EYE TIME YEAR ZOO"),
        ("time,year\nday,zoo\neye", "DAY EYE TIME YEAR ZOO"),
        ("time, word, year\nday, zoo, eye\nlife", "DAY EYE LIFE TIME WORD YEAR ZOO"),
        (
            "time, day, year\nword, zoo, eye\nlife, ant, bee",
            "ANT BEE DAY EYE LIFE TIME WORD YEAR ZOO",
        ),
        ("wood,word\nwork,zoo", "WOOD WORD WORK ZOO"),
        ("ant,word,zoo", "ANT WORD ZOO"),
        ("zoo,word,ant,bee", "ANT BEE WORD ZOO"),
        ("zoo, word, ant", "ANT WORD ZOO"),
        ("Time, year, day\nzoo, eye, life", "DAY EYE LIFE YEAR ZOO"),
    ] {
        assert_eq!(read(file).expect(file).0, words);
    }
}

#[test]
fn the_word_word_is_an_entry_like_any_other() {
    for file in [
        "word\t12\nant\t9\nzoo\t3",
        "zoo,noun\nword,noun\nant,noun",
        "word, a unit of speech\nant, a bug\nzoo, a park",
    ] {
        assert_eq!(read(file).expect(file).0, "ANT WORD ZOO");
    }
}

/// Its own rows cannot tell these from words that run on, or from words with definitions. They are
/// read as those, and the note says so.
#[test]
fn a_doubtful_reading_is_named() {
    for (file, how) in [
        ("lake,noun,rare\nbreak,verb\n", "several to a row"),
        ("raking\tlake\nbreak\tlake\n", "each the first of its row"),
    ] {
        let (_, note) = read(file).unwrap();
        assert!(note.contains(how), "{file:?}: {note}");
    }
    let settled = read_with("raking\tlake\nbreak\tlake\n", &column("all"));
    assert_eq!(settled, Ok(("BREAK LAKE RAKING".into(), String::new())));
}

#[test]
fn the_one_array_of_a_program() {
    for file in [
        "const words = [\n  \"break\",\n  \"lake\",\n  \"raking\",\n];",
        "#!/usr/bin/env python3\n# it's a list\nWORDS = ('break', 'lake', # ['no', 'no']\n 'raking')\nprint(WORDS[0])",
        "/* {\"no\", \"no\"} */\nchar *words[] = {\"break\", \"lake\", \"raking\", NULL};",
        "pub static WORDS: &'static [&str] = &[\"break\", \"lake\", /* x */ \"raking\"];",
        "words <- c(\"break\", \"lake\", \"raking\", \"it\\\"s\")",
        "export default ['break', 'lake', 'raking'];",
        "['break', 'lake', 'raking']",
        "[\"break\", \"lake\", \"raking\",]",
    ] {
        assert!(notes(file).contains("from the array on line"), "{file:?}");
    }
    let two = "answers = ['lake', 'break']\nallowed = ['raking', 'lake']";
    assert!(read(two).unwrap_err().contains("line 1 (column 1), the one on line 2"));
    assert_eq!(read_with(two, &column("2")), Ok(("LAKE RAKING".into(), String::new())));
    assert_eq!(read_with(two, &column("all")).unwrap().0, "BREAK LAKE RAKING");
    assert!(read_with(two, &column("3")).unwrap_err().contains("no column"));
    let thesaurus = "lake = [\"pool\", \"pond\"]\n".repeat(3) + "break = [\"snap\"]\nraking = []";
    assert!(notes(&thesaurus).contains("each the first of its row"));
}

#[test]
fn a_title_lends_no_word() {
    for (title, rest) in [
        ("Barking Club (2019)", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "BREAK\nLAKE\nRAKING"),
        ("BARKING CLUB", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB LIST", "=====\nBREAK\nLAKE\nRAKING"),
        ("BARKING CLUB LIST", "BREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("barking word list", "break to snap\nlake a pool\nraking tidying"),
        ("barking club", "\nbreak to snap\nlake a pool\nraking tidying"),
        ("Welcome to the club", "BREAK\nLAKE\nRAKING"),
        ("Title: Barking", "Date: 2024\n\nBREAK\nLAKE\nRAKING"),
        ("Title: Barking", "BREAK\nLAKE\nRAKING"),
        ("version: 2", "break\nlake\nraking"),
        ("barking (old)", "\nbreak\nlake\nraking"),
        ("Barking", "id,word\n1,BREAK\n2,LAKE\n3,RAKING"),
        ("BARKING CLUB", "3\nBREAK\nLAKE\nRAKING"),
        ("Word list (2024):", "BREAK\nLAKE\nRAKING"),
        ("BARKING club", "BREAK\nLAKE\nRAKING"),
        ("Barking Club", "Second edition\n\nbreak\nlake\nraking"),
        ("Barking Club", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("BARKING word list", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking Club", "\nbreak, lake, raking"),
        ("BARKING CLUB", "\nBREAK to snap\nLAKE a pool\nRAKING tidying"),
        ("Barking", "\nBREAK\nLAKE\nRAKING"),
        ("BARKING", "=======\nBREAK\nLAKE\nRAKING"),
        ("barking", "1. break\n2. lake\n3. raking"),
        ("Word", "BREAK\nLAKE\nRAKING"),
        ("word", "break\nlake\nraking"),
        ("verbs:", "break\nlake\nraking"),
        (",word", "0,break\n1,lake\n2,raking"),
        ("name,score", "break,11\nlake,8\nraking,11"),
        ("Front,Back", "BREAK,to snap\nLAKE,a pool\nRAKING,tidying"),
        ("Barking,2019", "word,points\nbreak,11\nlake,8\nraking,11"),
    ] {
        let note = notes(&format!("{title}\n{rest}"));
        assert!(note.contains(&format!("(line 1: \"{title}\")")), "{title}: {note}");
    }
    assert_eq!(read("word\nworld\nzoo"), Ok(("WORD WORLD ZOO".into(), String::new())));
}

#[test]
fn an_entry_is_never_cut_down() {
    for (entry, file) in [
        ("mother in law", "break\nmother in law\nlake\nraking"),
        ("Total: 3 words", "BREAK\nLAKE\nRAKING\n\nTotal: 3 words"),
        ("TOTAL 3 words", "BREAK\nLAKE\nRAKING\nTOTAL 3 words"),
        ("catch 22", "break\ncatch 22\nlake\nraking"),
        ("2. catch 22", "1. break\n2. catch 22\n3. lake\n4. raking"),
        ("- -ing", "- break\n- -ing\n- lake\n- raking"),
        ("- 7 up", "- break\n- 7 up\n- lake\n- raking"),
        ("3 words", "1. break\n2. lake\n3. raking\n3 words"),
        ("3 words", "9 break\n8 lake\n7 raking\n\n3 words"),
        ("Total: 3", "BREAK 9\nLAKE 8\nRAKING 7\nTotal: 3"),
        ("catch 22,5", "break,9\ncatch 22,5\nlake,8\nraking,7"),
        ("colo(u)r", "break a snap\ncolo(u)r a hue\nlake a pool\nraking a chore"),
        ("dialog(ue)", "break\ndialog(ue)\nlake\nraking"),
        ("la\"st", "break\nla\"st\nlake\nraking"),
        ("3d", "break\n3d\nlake\nraking"),
        ("http://a.example", "break\nhttp://a.example\nlake\nraking"),
        ("rock 'n' roll", "break\nrock 'n' roll\nlake\nraking"),
        ("aan 't bos", "break\naan 't bos\nlake\nraking"),
        ("06-dealer", "06\n06-dealer\n1\nbreak\nlake\nraking"),
        ("vitamin a", "break\nvitamin a\nlake\nraking"),
        ("king of the hill", "break\nking of the hill\nlake\nraking"),
        ("ice cream", "break\nice cream\nlake\nraking"),
        ("give a damn", "word,n\nbreak,1\ngive a damn,2\nlake,3\nraking,4"),
        ("TV set", "break\nTV set\nlake\nraking"),
        ("#king", "[\n\"#king\", \"break\",\n\"lake\", \"raking\"]"),
        ("ICE CREAM a treat", "BREAK\nLAKE\nICE CREAM a treat\nRAKING"),
        ("ice cream", "break, ice cream, lake, raking"),
        ("ice cream", "[\"break\", \"ice cream\", \"lake\", \"raking\"]"),
    ] {
        let note = notes(file);
        let entries = note.split("; skipped ").nth(1).expect(file);
        let entries =
            entries.strip_prefix("2 entries: 1 header (line 1: \"word,n\"), ").unwrap_or(entries);
        assert!(entries.starts_with("1 ") && entries.matches("(line ").count() == 1, "{note}");
        // A name is shown without its definition.
        let shown = if entry == "TV set" { "TV" } else { entry };
        assert!(entries.ends_with(&format!(": \"{shown}\")")), "{note}");
    }
}

#[test]
fn names_are_counted_in_the_same_note_and_can_be_kept() {
    let file = "Barking\nKGB\nbark'ing\nbreak\nbrék\nlake\nraking\n";
    assert_eq!(
        notes(file),
        "note: read 3 words; skipped 4 entries: 2 names (line 1: \"Barking\"), \
         2 non-words (line 3: \"bark'ing\")"
    );
    let kept = read_with(file, &ReadOptions::default().keep_capitals(true)).unwrap();
    assert_eq!(kept.0, "BARKING BREAK KGB LAKE RAKING");
    assert_eq!(kept.1, "note: read 5 words; skipped 2 non-words (line 3: \"bark'ing\")");
}

#[test]
fn a_tile_may_have_an_apostrophe() {
    let tiles = "A 1\nC'H 4\nR 1".parse().unwrap();
    let (breton, _) = Lexicon::read(&b"c'har\nar'a"[..], tiles, &ReadOptions::default()).unwrap();
    assert!(breton.words().eq(["C'HAR"]));
}

#[test]
fn a_wrong_count_is_only_a_warning() {
    let warning = "warning: the count says 99999999999999999999999 words, but the list has 3";
    assert_eq!(notes("99999999999999999999999\nBREAK\nLAKE\nRAKING\n"), warning);
}

#[test]
fn the_column_settles_what_is_refused_without_it() {
    for (file, settled_by) in [
        ("raking\tlake\tbreak\n", "all"),
        ("break|lake\nlake|raking\n", "all"),
        ("lake,ada\nbreak\nraking,bob\nlake,eve", "1"),
        ("raking break lake\n", "all"),
        ("raking  break\nlake\u{a0}raking\n", "all"),
        ("noun,lake\nverb,break\nverb,raking\n", "2"),
        ("1;noun;lake\n2;verb;break\n3;verb;raking\n", "3"),
        ("1. lake pool\n2. break snap\n3. raking up\n", "2"),
        ("{\"break\": 1, \"lake\": [\"a\", \"pool\"], \"raking\": 1}", "1"),
        ("lake pool\nbreak snap\nraking tidying\n", "1"),
        ("kind,Term\nnoun,lake\nverb,break\nverb,raking\n", "term"),
        ("{\"a\": [\"break\"], \"b\": [\"lake\", \"raking\"]}", "all"),
        ("{\"a\": [\"no\"], \"b\": [\"break\", \"lake\", \"raking\"]}", "b"),
        ("{\"break\": [\"snap\"], \"lake\": [], \"raking\": []}", "1"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains("ambiguous") && !error.contains("--"), "{error}");
        let settled = read_with(file, &column(settled_by));
        assert_eq!(settled, Ok(("BREAK LAKE RAKING".into(), String::new())), "{file:?}");
    }
    let headed = read_with("id,term\n1,break\n2,lake", &column("2")).unwrap();
    assert!(headed.0 == "BREAK LAKE" && headed.1.contains("1 title"));
    for missing in ["0", "3", "term"] {
        assert!(read_with("noun,lake", &column(missing)).unwrap_err().contains("no column"));
    }
}

#[test]
fn refusals_name_their_cause() {
    for (file, cause) in [
        ("", "empty"),
        ("# nothing\n\n", "empty"),
        ("0\n", "empty"),
        ("[]", "empty"),
        ("lake\n\0\0", "not plain text"),
        ("it's\nété\n", "no usable word"),
        ("3\nalone\nbreak/SGB\nlake/SM\n", "unmunch"),
        ("['lake']", "begins as JSON"),
        ("{\\rtf1 lake}", "as plain text"),
        ("word,notes\nlake,\"a pool\nbreak,x\n", "quote on line 2"),
        ("aa ab ad\nae ag ahoy\n", "line 1: \"aa ab ad\" may be several words"),
        ("mother in law\nice cream\nout of order", "may be several words"),
        ("the of and to\nis you that it\nwas on are as", "may be several words"),
        ("time, year\nday, word\nworld, life\nchild, eye", "may be several words"),
        ("#!/bin/sh\nexit\nfi\n", "program source (line 1"),
        ("<html>\nlake\n", "HTML"),
        ("word,notes\n", "empty"),
        ("word\n", "empty"),
        ("pos,word,tag\n", "empty"),
        (",word\n0,\n1,\n", "empty"),
        ("id,word\n1,ice cream\n2,it's", "the first entry is \"ice cream\""),
        ("lake,noun,\nbreak,verb,\n", "several words"),
        ("lake,noun\nbreak,verb\n", "several words"),
        ("lake break raking\nnail bike barking\n", "several words"),
        ("raking break lake\n", "line 1: \"raking break lake\" may be several words"),
        ("aa ab ad\nae ag ah\n", "several words"),
        ("zoo lake of break\n", "several words"),
        ("words = \"lake break\".split()\n", "program source"),
        ("import os\nWORDS = \"\"\"\nbreak\nlake\nraking\n\"\"\"", "program source (line 2"),
        ("words.add('lake')\n", "program source"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.contains(cause), "{file:?}: {error}");
    }
    assert!(matches!(WordList::from_words(["it's"]), Err(WordListError::NotAWord(_))));
}
