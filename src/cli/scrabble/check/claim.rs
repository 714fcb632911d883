//! What a dialogue means to say, however it was written.

use crate::cli::scrabble::{
    dialogue::{ASK_COUNT, ASK_FILE, BAD_FILE, ask_rack},
    sentence::{NO_WORD, sentence},
};

#[derive(PartialEq)]
pub enum Claim {
    BadFile,
    NoWord,
    Word(String, i64),
}

impl Claim {
    /// An answer for each rack that has one or, if there is none, any refusal of the file.
    pub fn all_in(output: &str) -> Vec<Self> {
        let output = output.to_ascii_uppercase();
        let replies: Vec<_> = match output.split_once("CONFIGURATION ") {
            Some((_, asked)) => asked.split("CONFIGURATION ").collect(),
            None => output
                .lines()
                .filter(|line| line.contains("BEST") || line.contains("FORM"))
                .collect(),
        };
        // A program may say more than its answer, so the likeliest line of a reply is taken.
        let answer = |reply: &str| {
            let claims = reply.lines().filter_map(|line| Some((line, Self::read(line)?)));
            let likeliest = claims.max_by_key(|(line, claim)| {
                let is_exact = line.contains(claim.exact().to_ascii_uppercase().trim_end());
                (is_exact, *claim != Self::NoWord)
            });
            likeliest.map(|(_, claim)| claim)
        };
        let answers = Vec::from_iter(replies.into_iter().filter_map(answer));
        let is_refused = output.contains("INVALID") && !output.contains("CONFIGURATION");
        if answers.is_empty() && is_refused { vec![Self::BadFile] } else { answers }
    }

    /// An answer in a line of capitals.
    fn read(line: &str) -> Option<Self> {
        let tokens = line.split(|c: char| !c.is_alphanumeric() && c != '-');
        let tokens: Vec<_> = tokens.filter(|token| !token.is_empty()).collect();
        let says = |words: &[&str]| tokens.iter().any(|token| words.contains(token));
        let after =
            |word| tokens.iter().position(|&token| token == word).map(|at| &tokens[at + 1..]);
        if let Some([word, rest @ ..]) = after("IS").or(after("WORD"))
            && let Some(points) = rest.iter().find_map(|token| token.parse().ok())
            && says(&["BEST", "EARNS"])
        {
            let is_missing = *word == "WHICH" && rest.first() != Some(&"WHICH");
            return Some(Self::Word(if is_missing { "" } else { word }.to_owned(), points));
        }
        (says(&["NOT", "CANNOT", "NO", "T"]) && says(&["WORD", "WORDS"])).then_some(Self::NoWord)
    }

    fn exact(&self) -> String {
        match self {
            Self::BadFile => BAD_FILE.to_owned(),
            Self::NoWord => NO_WORD.to_owned(),
            Self::Word(word, points) => sentence(word, points),
        }
    }
}

/// The whole dialogue that makes these claims, in the exact format.
pub fn transcript(claims: &[Claim]) -> String {
    if claims == [Claim::BadFile] {
        return [ASK_FILE, BAD_FILE].concat();
    }
    let answers =
        (1..).zip(claims).map(|(number, claim): (u32, _)| ask_rack(number) + &claim.exact());
    [ASK_FILE, ASK_COUNT].concat() + &String::from_iter(answers)
}
