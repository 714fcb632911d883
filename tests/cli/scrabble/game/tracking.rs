//! The unseen tiles, from the side of the player to move.

use super::*;

#[test]
fn a_rack_that_is_typed_or_known_is_not_unseen() {
    let tracked = "88 tiles not yet seen, with 81 in the bag: A8 B2 C2 D2 E10 F2 G2 H2 I7 J K L3 \
                   M2 N5 O8 P2 Q R6 S4 T6 U4 V2 W X Y Z ?2. Vowels 37, consonants 49.\n";
    assert_contains(&Kept::new().play("8d windy\nadeegil\n").clean(), tracked);
    let known = Kept::holding(">ann: WINDY 8D WINDY +32 32\n#rack2 ADEEGIL\n").play("").clean();
    assert_contains(&known, tracked);
    assert_eq!(known.matches("not yet seen").count(), 1);
}

#[test]
fn with_an_empty_bag_the_unseen_tiles_are_the_other_rack() {
    let files = folder(&[("tiles.txt", "A 1 7\nT 1 7\n"), ("list.txt", "at\nta\n")]);
    let play = |rack: &str| {
        let options = "--players ann,bob --tiles tiles.txt --dict list.txt";
        shell_in(&files, &format!("rm -f g; printf '8h at\n{rack}\n' | scrabble game g {options}"))
    };
    let named = "The bag is empty, so ann holds: A2 T3 ?2. Vowels 2, consonants 3.\n";
    assert_contains(&play("aaaattt").clean(), named);
    assert_contains(&play("aat").stdout, "11 tiles not yet seen, with 0 in the bag");
}

#[test]
fn the_key_to_the_board_is_shown_once() {
    let output = Kept::new().play("8d windy\n7c gale\nundo\n").clean();
    assert_eq!(output.matches("[A] is a new tile. 2L and 3L multiply").count(), 1);
    assert_eq!(output.matches("multiply").count(), 1);
}
