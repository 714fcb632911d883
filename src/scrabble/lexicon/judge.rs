//! Asks the list about the words of a move.

use super::Lexicon;
use crate::{
    scrabble::{
        board::{BoardError, Move},
        rules::tile::to_capitals,
    },
    text::list,
};

impl Lexicon {
    /// Those of a move's words that are not in the list, in capitals.
    ///
    /// ```
    /// use bestplay::scrabble::{Game, Lexicon, TileSet};
    ///
    /// let english = Lexicon::built_in(TileSet::english()).unwrap();
    /// let bluff = Game::read("8D WINDY".as_bytes(), None)?.check("7B GALE", "")?;
    /// assert_eq!(english.unlisted(&bluff), ["LW", "EI"]);
    /// # Ok::<(), bestplay::scrabble::BoardError>(())
    /// ```
    pub fn unlisted(&self, played: &Move) -> Vec<String> {
        let alphabet = &self.tiles().alphabet;
        let is_unlisted = |word: &Vec<u8>| !self.engine.words.contains(word);
        let mut words = played.tiles_of_words(alphabet);
        words.iter_mut().for_each(|word| to_capitals(word));
        words.into_iter().filter(is_unlisted).map(|word| alphabet.decode(&word)).collect()
    }

    /// Fails, and names them, if any of a move's words are not in the list.
    pub(crate) fn check_listed(&self, played: &Move) -> Result<(), BoardError> {
        match &self.unlisted(played)[..] {
            [] => Ok(()),
            [word] => Err(BoardError::Move(format!("{word} is not in the list"))),
            words => Err(BoardError::Move(format!("{} are not in the list", list(words)))),
        }
    }
}
