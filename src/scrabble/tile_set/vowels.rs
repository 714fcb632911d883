//! Which tiles are vowels, for players who track the balance of the bag.

use unicode_normalization::UnicodeNormalization;

use super::TileSet;

/// The vowels of the Latin, Greek and Cyrillic alphabets, without their accents.
const VOWELS: &str = "AEIOUÆØŒƏΑΕΗΙΟΥΩАЕИОУЫЭЮЯЄІ";

/// The built-in sets whose players count Y as a vowel.
const WITH_VOWEL_Y: [&str; 2] = ["french", "polish"];

impl TileSet {
    /// The tiles that begin with a vowel. A set in another script has none that we know.
    pub fn vowels(&self) -> Vec<&str> {
        let is_y_a_vowel = self.name().is_some_and(|name| WITH_VOWEL_Y.contains(&name));
        let is_vowel = |tile: &&str| match *tile {
            "Y" => is_y_a_vowel,
            // Unicode makes this consonant of the vowel И and an accent.
            "Й" => false,
            _ => tile.nfd().next().is_some_and(|letter| VOWELS.contains(letter)),
        };
        self.alphabet.tiles().filter(is_vowel).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::TileSet;

    #[test]
    fn each_language_has_its_own_vowels() {
        let vowels = |name| TileSet::named(name).unwrap().vowels().concat();
        assert_eq!(vowels("english"), "AEIOU");
        assert_eq!(vowels("german"), "AÄEIOÖUÜ");
        assert_eq!(vowels("polish"), "AĄEĘIOÓUY");
        let own: TileSet = "И 1\nЙ 4\nIJ 4\nQU 8".parse().unwrap();
        assert_eq!(own.vowels(), ["И", "IJ"]);
    }
}
