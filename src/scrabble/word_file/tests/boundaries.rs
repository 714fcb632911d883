//! Lists on either side of each of the reader's thresholds.

use std::error::Error;

use super::{column, read, read_with};
use crate::scrabble::{Lexicon, ReadOptions, TileSet};

const REFUSED: &str = "refused";

/// Each file, with `/` for its line ends, must give these words.
#[track_caller]
fn assert_words(cases: &[(&str, &str)]) {
    for (file, words) in cases {
        let found = read(&file.replace('/', "\n")).map_or(REFUSED.into(), |read| read.0);
        assert_eq!(found.to_lowercase(), *words, "{file:?}");
    }
}

#[test]
fn quotes_and_comments_end_an_entry() {
    assert_words(&[("\"ox\",5/\"ax\" 7", "ax ox"), ("ox, ax #1, ex", "ax ex ox")]);
}

#[test]
fn a_sign_is_dropped_if_it_is_a_bullet_or_most_rows_have_it() {
    assert_words(&[
        ("ab/-- cows --/ad/== tools ==/% old/> said/ag/* ox/+ ax/• ex", "ab ad ag ax ex ox"),
        ("'tis/-ing/+cat/(zoo)/ab/ad", "ab ad"),
        ("> ab/> ad/ag", "ab ad ag"),
        ("“ab”/“ad”/“ag” - farming", "ab ad ag"),
        ("- **ab**/- **ad**: a notice/- ag", "ab ad ag"),
        ("- [ ] ab/- [x] ad/- [X] ag", "ab ad ag"),
        ("1. ab/2. -ing/3. ad", "ab ad"),
    ]);
}

#[test]
fn a_number_is_dropped_if_different_words_have_one() {
    assert_words(&[
        ("ab/week 1/ad/week 2/ag", "ab ad ag"),
        ("ab/2 letters/ad/3 letters/ago", "ab ad ago"),
        ("ab 1,234/ad 2,345/ag 3.5%", "ab ad ag"),
        (&format!("{}7 up/12 ox/ab", "ab/".repeat(17)), "ab ox up"),
        (&format!("{}7 up/12 ox/ab", "ab/".repeat(18)), "ab"),
    ]);
    let note = "note: read 4 words; skipped the number beside 2 words (line 2: \"ad 12\")";
    assert_eq!(read("ab\nad 12\nag 7\nah").unwrap().1, note);
    assert_eq!(read(",0\n0,ab\n1,ad").unwrap().1, "");
}

#[test]
fn two_words_to_a_row_are_refused_unless_they_look_wrapped() {
    assert_words(&[
        ("ox,ax/ex,ab/ad/ag", "ab ad ag ax ex ox"),
        ("ox,ax/ex,ab/ad/ag,ah", REFUSED),
        ("ox,ax/ex,ab/ad,ag/ah/ai", REFUSED),
        ("ox,ax,/ex,ab,/ad,ag", "ab ad ag ax ex ox"),
        ("ox,ax/ex,ab/ad,ag,", REFUSED),
        ("ox,ax,/ex,ab/ad,ag", REFUSED),
        ("ox,ax,ex/ab,ad/ag,ah/ai,al", "ab ad ag ah ai al ax ex ox"),
        ("ox,ax/ab,ad,ex/ag,ah/ai,al/am,an", REFUSED),
        ("ox,ax,/ab,ad,ex,/ag,ah,/ai,al,/am,an,", "ab ad ag ah ai al am an ax ex ox"),
        ("ox; ax/ab; ad; ex/ag; ah/ai; al/am; an", "ab ad ag ah ai al am an ax ex ox"),
        ("ox, ax/ab, ad, ex/ag, ah/ai, al/am, an", "ab ad ag ah ai al am an ax ex ox"),
    ]);
}

#[test]
fn labels_are_over_a_third_repeats() {
    assert_words(&[("ox,n/ax,n/ex,v", REFUSED), ("ox,n/ax,n/ex,v/ab,v/ad,a", "ab ad ax ex ox")]);
}

#[test]
fn commas_in_definitions_separate_nothing() {
    assert_words(&[
        ("ox big cow, bull/ax/ex", "ax ex"),
        ("ox big cow, bull, steer/ax tool of iron/ex old one/ab sit up", "ab ax ex ox"),
    ]);
}

#[test]
fn plain_definitions_need_half_of_the_rows() {
    assert_words(&[
        ("ab/ox beast of burden/ad/ax big tool/ex old one/ag", "ab ad ag ax ex ox"),
        ("ab/ox beast of burden/ad/ax big tool/ex/ag", "ab ad ag ex"),
        ("ab/ox big cow/ax big tool/ex old one", "ab"),
        ("ab/ox big Cow/ax big tool/ex old one", "ab ax ex ox"),
        ("ab/ox big-cow/ax big tool/ex old one", "ab ax ex ox"),
        // Too few words have their definition after the bracket to make the others phrases.
        ("ab (n)/ox big cow (n)/ax big tool (n)/ex old one (n)/ag farm work (n)", "ab ag ax ex ox"),
        ("ab (n)/ox big cow (n)/ax big tool (n)/ex old one (n)", "ab"),
    ]);
}

#[test]
fn titles_and_footers_are_a_few_rows_that_a_blank_row_sets_off() {
    assert_words(&[
        ("old (v)/new (v)//ab/ad/ag/ah/ai//End (v)/page 2", "ab ad ag ah ai"),
        ("ab/ad/ag/ah/ai//ox - a cow/ax # new", "ab ad ag ah ai ax ox"),
        ("ox # new/# more/ab/ad/ag", "ab ad ag ox"),
        ("ox: [a]/ab: []/ad: []/ag: []", "ab ad ag ox"),
        ("lemma,pos,n/ox,noun,12/ax,noun,11/ab,verb,3/ad,noun,1", "ab ad ax ox"),
        ("term,definition/ox,a cow/ax,a tool", "ax ox"),
        ("term,definition/ox,cow,ax/ab", "ab ax cow definition ox term"),
        ("term,definition/ox/ab", "ab definition ox term"),
        ("ab/ad/ag//n (v)/o (v)/p (v)/q (v)", "ab ad ag n o p q"),
        ("old (v)//ab/ad/ag//n: 1/o: 2", "ab ad ag"),
        ("old (v)//ab/ad/ag//m/n/o/p", "ab ad ag m n o p"),
        ("ab (n)/ad/ag (n)/ah", "ab ad ag ah"),
        ("ox big cow//ax big tool/ex old one/ab a muscle/ad a note/ag a farm", "ab ad ag ax ex"),
        (
            "ox big cow//ax big tool/ex old one/ab sit up/ad a note/ag a farm/ah a cry",
            "ab ad ag ah ax ex ox",
        ),
        ("old (v)//ab/ad/ag//m/n/o/p/q", "ab ad ag m n o old p q"),
        ("ab (v)/ad/ag/ah/ai//al/am//an", "ab ad ag ah ai al am an"),
        ("a (v)/b (v)/c (v)/d (v)//ab/ad/ag", "a ab ad ag b c d"),
        ("a (v)/b (v)/c (v)/d (v)/e (v)//ab/ad/ag/ah/ai/al", "a ab ad ag ah ai al b c d e"),
        ("a (v)/b (v)//ab/ad/ag/ah/ai", "ab ad ag ah ai"),
        ("ox big cow//ax tool of iron/ex old one/ab sit up/ad small note", "ab ad ax ex ox"),
        ("ox\tn/ax\t5", "ax ox"),
        ("Ox,Ax/EX,AB,AD", "ab ad ax ex ox"),
        ("Ox, ax/EX, AB, AD/AG, AH, AI/AL, AM, AN/AS", "ab ad ag ah ai al am an as ax ex ox"),
        ("1 ab/2 ad/3 ag//4 ah", "ab ad ag ah"),
        ("ab (n)/ad (n)/ag (n)//list (n)", "ab ad ag list"),
        ("club, london/ox a cow/3/ab/ad/ag", "ab ad ag"),
    ]);
}

#[test]
fn a_row_that_says_word_is_a_header_only_above_a_table() {
    assert_words(&[
        ("a,b/c,d/word,count/ox,1/ax,2", "ax ox"),
        ("ab,n/ad,n/ag,n/word,count/ox,n", "ab ad ag ox word"),
        ("word,part of speech/ox,n/ax,n", "ax ox"),
        ("word,the part of speech/ox,n/ax,n", "ax ox"),
        ("word,a unit of our speech/ox,a cow/ax,a tool", "ax ox word"),
        ("a,/b,/c,/word,count/ox,1/ax,2", "ax ox"),
        ("word,v2/ox,n/ax,n", "ax ox"),
        ("word,n,the name of that part/ox,1,n/ax,2,n", "ax ox"),
        ("word,n,the full name of that part/ox,1,n/ax,2,n", "ax ox"),
        ("#,word/1,ox/2,ax", "ax ox"),
        ("Club/pos,word", REFUSED),
        ("ab/ad/word,zoo", "ab ad word zoo"),
        ("word,like,unlike/ox,cow/ax/ex,old,new/ab", "ab ax ex ox"),
        ("word, ox, ax/ex, ab/ad/ag, ah, ai", "ab ad ag ah ai ax ex ox word"),
        ("word,ox,ax/ex,ab,ad/ag,ah", "ab ad ag ah ax ex ox word"),
        ("word,ox/ex,ab,ad/ag,ah,ai", "ab ad ag ah ai ex ox word"),
    ]);
}

#[test]
fn a_column_is_picked_under_a_header_and_without_one() {
    for (file, picked, words) in [
        ("word,like\nox,cow\nax,hatchet", "2", "COW HATCHET"),
        ("word,like\nox,cow\nax,hatchet", "1", "AX OX"),
        ("word,like\nox,cow,bull\nax,hatchet", "3", "BULL"),
        ("ox,cow\nab\nad\nag", "2", "COW"),
        ("ox big,cow\nab old", "2", "COW"),
        ("ox big,cow\nab old\nad new", "2", "BIG NEW OLD"),
        ("12 ox,n\n9 ax,n\n7 ex,v", "1", "AX EX OX"),
        ("words = \"\"\"\nox\nax", "1", "AX OX WORDS"),
        ("{\"list\": [{\"term\": \"ox\"}, {\"term\": \"ax\"}], \"by\": 1}", "term", "AX OX"),
    ] {
        assert_eq!(read_with(file, &column(picked)).expect(file).0, words, "{file:?}");
    }
    for (file, picked) in
        [("{\"ox\": 1}", "2"), ("{\"ox\": 1}", "term"), ("{\"a\": [], \"b\": []}", "c")]
    {
        assert!(read_with(file, &column(picked)).unwrap_err().contains("no column"), "{file}");
    }
}

#[test]
fn an_array_is_the_list_if_it_is_as_long_as_its_object() {
    assert_words(&[
        ("{\"all\": [\"ox\", \"ax\"], \"n\": 2}", "ax ox"),
        ("{\"all\": [\"ox\", \"ax\"], \"n\": 2, \"v\": 1}", REFUSED),
    ]);
}

#[test]
fn an_array_in_source_is_only_strings_between_commas() {
    assert_words(&[
        ("w = [\"ox\" \"ax\"]", REFUSED),
        ("w = ['ox', 'a/x', 'ex']", REFUSED),
        ("w = ['long\\'s', 'ox', 'ax']", "ax ox"),
        ("a = ['ox', 'ax']/b = 1/c = 2/d = 3", "ax ox"),
    ]);
}

#[test]
fn a_note_says_only_what_happened() {
    let notes = |file: &str| {
        Lexicon::read(file.as_bytes(), TileSet::english(), &ReadOptions::default()).unwrap().1
    };
    let plain = &notes("ox\nit's")[0];
    assert_eq!(plain.to_string(), "note: read 1 word; skipped 1 non-word (line 2: \"it's\")");
    assert!(!plain.skipped_names() && notes("ox\nax\nParis")[0].skipped_names());
    assert_eq!(notes("3\nox\nit's\nice cream").len(), 1);
    assert!(
        Lexicon::open("no such file", TileSet::english(), &ReadOptions::default())
            .unwrap_err()
            .source()
            .is_none()
    );
}
