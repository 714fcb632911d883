//! The library against every published example and figure of the rules.

use std::collections::HashSet;

use bestplay::yumyum::{Hand, HandError, Rule};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

#[test]
fn published_answers() {
    for (dice, line) in [
        ("1 3 4 5 7 9", "Rule sum-3(1+3+5=9) - score 39."),
        ("3 3 3 5 7 7", "Rule match-2(7) - score 33."),
        ("3 3 5 5 8 8", "Rule yum-yum(3+5=8,3+5=8) - score 122."),
        ("1 2 4 5 6 8", "Rule yum-yum(1+4=5,2+6=8) - score 110."),
        ("1 2 2 3 4 5", "Rule sequence-5(1,2,3,4,5) - score 45."),
        ("2 3 4 5 6 7", "Rule sequence-6(2,3,4,5,6,7) - score 63."),
        ("3 4 5 7 7 8", "Rule total - score 34."),
        ("1 3 4 5 7 7", "Rule match-2(7) - score 33."),
        ("4 4 6 6 6 6", "Rule match-4(6) - score 47."),
        ("8 9 9 9 9 9", "Rule match-5(9) - score 70."),
        ("9 9 9 9 9 9", "Rule match-6(9) - score 81."),
        ("2 3 5 5 8 9", "Rule sequence-2(8,9) - score 35."),
        ("1 1 1 1 1 5", "Rule sum-5(1+1+1+1+1=5) - score 55."),
    ] {
        assert_eq!(hand(dice).answer().as_str(), line);
    }
}

#[test]
fn published_plays_are_legal_and_score_as_published() {
    for (dice, line) in [
        ("1 1 5 5 5 9", "Rule match-3(5) - score 36."),
        ("1 1 5 6 7 9", "Rule sequence-3(5,6,7) - score 39."),
        ("1 2 5 8 9 9", "Rule sum-3(1+2+5=8) - score 38."),
        ("1 1 5 6 7 8", "Rule sequence-4(5,6,7,8) - score 51."),
        ("1 1 3 4 7 9", "Rule sum-2(3+4=7) - score 32."),
        ("1 2 2 3 8 9", "Rule sum-4(1+2+2+3=8) - score 47."),
    ] {
        assert!(hand(dice).plays().iter().any(|play| play.to_string() == line), "{line}");
    }
}

#[test]
fn by_our_reading_either_triple_may_come_first() {
    let plays = hand("1 2 2 4 8 9").plays();
    assert_eq!(plays[0].to_string(), "Rule yum-yum(2+2=4,1+8=9) - score 116.");
    assert_eq!(plays[1].to_string(), "Rule yum-yum(1+8=9,2+2=4) - score 86.");
}

#[test]
fn hands_won_by_each_rule() {
    let won = Rule::ALL.map(|rule| Hand::all().filter(|h| h.answer().rule() == rule).count());
    assert_eq!(won, [185, 362, 578, 253, 66, 9, 46, 269, 128, 29, 4, 144, 564, 144, 12, 210]);
}

#[test]
fn distinct_answers_and_score_range() {
    let lines: HashSet<_> = Hand::all().map(|hand| hand.answer().as_str()).collect();
    assert_eq!(lines.len(), 362);
    let scores = || Hand::all().map(|hand| hand.answer().score());
    assert_eq!((scores().min(), scores().max()), (Some(25), Some(142)));
}

#[test]
fn hands_that_need_the_tie_break() {
    let tied = Hand::all().map(Hand::plays).filter(|plays| plays[0].score() == plays[1].score());
    assert_eq!(tied.count(), 241);
}

#[test]
fn table_holds_the_best_play_of_every_hand() {
    for hand in Hand::all() {
        let (answer, best) = (hand.answer(), hand.plays()[0]);
        assert_eq!(answer.as_str(), best.to_string());
        assert_eq!(answer.description(), best.description());
        assert_eq!((answer.rule(), answer.score()), (best.rule(), best.score()));
    }
}

#[test]
fn hands_are_listed_once_and_in_order() {
    let hands: Vec<_> = Hand::all().collect();
    assert_eq!(hands.len(), 3003);
    assert!(hands.is_sorted_by(|a, b| a < b));
    assert!(hands.iter().all(|&hand| Hand::new(hand.dice()) == Ok(hand)));
    assert!(hands.iter().map(|hand| hand.index()).eq(0..3003));
}

#[test]
fn only_sorted_dice_from_1_to_9_are_a_hand() {
    let from_0_to_10 = |n: u32| [0, 1, 2, 3, 4, 5].map(|place| (n / 11_u32.pow(place) % 11) as u8);
    // Every 7th is enough to put each fault in each place.
    for dice in (0..11_u32.pow(6)).step_by(7).map(from_0_to_10) {
        let is_hand = dice.is_sorted() && dice[0] >= 1 && dice[5] <= 9;
        assert_eq!(Hand::new(dice).is_ok(), is_hand, "{dice:?}");
    }
}

#[test]
fn leading_zeros_and_long_numbers_are_not_taken_for_six_dice() {
    assert_eq!(hand("000001 3 4 5 7 9"), hand("134579"));
    assert_eq!("13 4 5 7 9".parse::<Hand>(), Err(HandError::OutOfRange("13".into())));
    assert_eq!("apple".parse::<Hand>(), Err(HandError::NotANumber("apple".into())));
}

#[test]
fn the_arithmetic_shows_each_term_and_a_bonus_only_if_there_is_one() {
    for (dice, arithmetic) in [
        ("333577", "2×7 + 19 = 33"),
        ("345778", "3 + 4 + 5 + 7 + 7 + 8 = 34"),
        ("335588", "3 + 2×5 + 3×8 + 4×3 + 5×5 + 6×8 = 122"),
    ] {
        assert_eq!(hand(dice).plays()[0].arithmetic(), arithmetic);
    }
}

#[test]
fn hands_answers_and_rules_are_shown_as_they_are_written() {
    let (hand, line) = (hand("333577"), "Rule match-2(7) - score 33.");
    assert_eq!(hand.to_string(), "3 3 3 5 7 7");
    assert_eq!(hand.answer().to_string(), line);
    assert_eq!(format!("{:?}", hand.answer()), format!("Answer({line:?})"));
    assert_eq!(format!("{:8}|", hand.answer().rule()), "match-2 |");
}

#[test]
fn errors_say_what_is_wrong() {
    let message = |text: &str| text.parse::<Hand>().unwrap_err().to_string();
    assert_eq!(message("12345"), "too few dice: found 5, and a hand has 6");
    assert_eq!(message("1234567"), "too many dice: found 7, and a hand has 6");
    assert_eq!(message("1 10"), "10 is out of range: a die shows 1 to 9");
    assert_eq!(message("213456"), "the dice are unsorted: 2 comes before 1");
    let long = format!("\"{}...\" is not a number from 1 to 9", "é".repeat(24));
    assert_eq!(message(&"é".repeat(25)), long);
    let unknown = "sum-9".parse::<Rule>().unwrap_err().to_string();
    assert!(unknown.starts_with("there is no rule \"sum-9\"; the rules are total"), "{unknown}");
}

#[test]
fn bad_hands_name_their_cause() {
    for (text, error) in [
        ("", HandError::TooFew(0)),
        ("1 2 3 4 5", HandError::TooFew(5)),
        ("12345", HandError::TooFew(5)),
        ("1 2 3 4 5 6 7", HandError::TooMany(7)),
        ("1 2 3 4 5 4", HandError::Unsorted(5, 4)),
        ("1 2 3 4 5 42", HandError::OutOfRange("42".into())),
        ("1 2 3 4 5 262", HandError::OutOfRange("262".into())),
        ("-1 2 3 4 5 6", HandError::OutOfRange("-1".into())),
        ("012345", HandError::OutOfRange("0".into())),
        ("134579 explain", HandError::NotANumber("explain".into())),
        ("1 2 3 apple", HandError::NotANumber("apple".into())),
        ("1 2 3 4 5 6.0", HandError::NotANumber("6.0".into())),
    ] {
        assert_eq!(text.parse::<Hand>(), Err(error), "{text}");
    }
    assert_eq!(Hand::new([0, 1, 2, 3, 4, 5]), Err(HandError::OutOfRange("0".into())));
}

#[test]
fn a_hand_gives_its_dice_smallest_first() {
    let hand = Hand::from_unsorted([9, 1, 7, 3, 5, 4]).unwrap();
    assert_eq!(Vec::from_iter(hand), [1, 3, 4, 5, 7, 9]);
}
