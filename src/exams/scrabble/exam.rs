//! Gives the marker the Scrabble cases, and writes the dictionary files that they name.

use std::{fs, io, path::PathBuf};

use tempfile::TempDir;

use super::{
    cases::{CaseDictionary, INVALID, LONGEST, RULES, rule_names},
    diagnosis::{self, Dialogue},
};
use crate::{
    marking::{self, Audience, Case, Error, Judgement, Paper, Result},
    scrabble::Lexicon,
};

/// Where the dictionaries go. `$TMPDIR` may be long, and `/tmp/abcd/0.txt` fits a beginner's
/// `char name[16]`.
const FOLDER: &str = "/tmp";

/// What a `try` line calls its dictionary.
const TRY_FILE: &str = "try.dict";

/// The big list gets this many times the usual time limit. Under `dcc`, merely loading it takes
/// most of one.
const BIG_LIST_TIME: u32 = 5;

const UNREAD_DICTIONARIES: &str = "it never named a best word, so it may have opened none of the \
    dictionaries, which are read-only and named by full paths";

pub struct ScrabbleExam {
    paper: Paper,
    /// The words of each rule's dictionary; `None` if the rule is not selected.
    lists: Vec<Option<Lexicon>>,
    /// The path and the text of each file of those words.
    dictionaries: Vec<(PathBuf, String)>,
    /// For each case, its racks.
    racks: Vec<Vec<&'static str>>,
    folder: TempDir,
}

impl ScrabbleExam {
    /// The cases of the rules whose names `wanted` accepts.
    pub fn new(wanted: impl Fn(&str) -> bool) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("").rand_bytes(4).tempdir_in(FOLDER);
        let folder = folder.map_err(cannot_write)?;
        let lists = vec![None; RULES.len()];
        let (names, others): (Vec<_>, Vec<_>) = rule_names().partition(|name| wanted(name));
        let selection = if others.is_empty() { None } else { Some(names.join(", ")) };
        let paper = Paper {
            cases: Vec::new(),
            rules: RULES.iter().map(|rule| (rule.name.to_owned(), rule.dialogues.len())).collect(),
            all_cases: RULES.iter().map(|rule| rule.dialogues.len()).sum::<usize>() + 1,
            options: Vec::from_iter(selection.map(|names| ("--rule", names))),
            assignment: "scrabble",
            valid_cases: "racks",
            grouped_by: "what the case tests",
            causes: &diagnosis::LOGIC,
            not_best: diagnosis::NOT_BEST,
        };
        let mut exam = Self { paper, lists, dictionaries: Vec::new(), racks: Vec::new(), folder };
        for (place, rule) in RULES.iter().enumerate().filter(|(_, rule)| wanted(rule.name)) {
            let list = rule.dictionary.words();
            exam.dictionaries.push((exam.file(Some(place)), dictionary_file(&list)));
            exam.lists[place] = Some(list);
            rule.dialogues.iter().for_each(|racks| exam.add(Some(place), racks));
        }
        if wanted(INVALID) {
            exam.add(None, "GINKRBA");
        }
        Ok(exam)
    }

    fn add(&mut self, rule: Option<usize>, racks: &'static str) {
        let racks = Vec::from_iter(racks.split(' '));
        let input = replies(&self.file(rule).to_string_lossy(), &racks).join("\n") + "\n";
        let expected = Dialogue { list: self.list(rule), racks: &racks }.expected();
        let is_big = rule.is_some_and(|rule| matches!(RULES[rule].dictionary, CaseDictionary::Big));
        let time_factor = if is_big { BIG_LIST_TIME } else { 1 };
        self.paper.cases.push(Case { input, expected, rule, time_factor });
        self.racks.push(racks);
    }

    fn dialogue(&self, index: usize) -> Dialogue<'_> {
        Dialogue { list: self.list(self.paper.cases[index].rule), racks: &self.racks[index] }
    }

    fn list(&self, rule: Option<usize>) -> Option<&Lexicon> {
        self.lists[rule?].as_ref()
    }

    /// Shell text that prints the dictionary of the case at `index`, if it has one.
    fn print_dictionary(&self, index: usize, audience: Audience) -> Option<String> {
        let rule = self.paper.cases[index].rule?;
        let list = self.list(Some(rule))?;
        let count = list.len();
        Some(match RULES[rule].dictionary {
            CaseDictionary::Of(words) => format!("printf '%s\\n' {count} {words}"),
            CaseDictionary::Big => format!(
                "(echo {count}; SCRABBLE_DICT= SCRABBLE_TILES= {} list | grep -xE '.{{1,{LONGEST}}}')",
                audience.own_command("scrabble")
            ),
        })
    }

    fn file(&self, rule: Option<usize>) -> PathBuf {
        self.folder.path().join(rule.map_or("x.txt".to_owned(), |rule| format!("{rule}.txt")))
    }
}

/// The number of words, and then a word on each line.
fn dictionary_file(list: &Lexicon) -> String {
    list.words().fold(format!("{}\n", list.len()), |text, word| text + &word + "\n")
}

fn words_in_capitals(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = text.split(|byte| !byte.is_ascii_alphabetic());
    words.filter(|word| word.len() > 1 && word.iter().all(u8::is_ascii_uppercase))
}

fn cannot_write(source: io::Error) -> Error {
    Error::CannotWriteCases { folder: FOLDER, source }
}

/// What a user would type in the dialogue, a line each.
fn replies(file: &str, racks: &[&str]) -> Vec<String> {
    let opening = [file.to_owned(), racks.len().to_string()];
    opening.into_iter().chain(racks.iter().map(|&rack| rack.to_owned())).collect()
}

impl marking::Exam for ScrabbleExam {
    fn paper(&self) -> &Paper {
        &self.paper
    }

    fn judge(&self, index: usize, output: &[u8]) -> Judgement {
        self.dialogue(index).judge(output)
    }

    fn input_in_brief(&self, index: usize) -> String {
        self.racks[index].join(" ")
    }

    fn judged_part(&self, index: usize) -> String {
        self.dialogue(index).answers()
    }

    fn reproduce(&self, index: usize, command: &str) -> String {
        let file = if self.paper.cases[index].rule.is_some() { TRY_FILE } else { "no-such-file" };
        format!("printf '%s\\n' {} | {command}", replies(file, &self.racks[index]).join(" "))
    }

    /// The marker's dictionaries are removed when it ends, so the reader must write their own.
    fn reproduce_files(&self, index: usize, audience: Audience) -> Option<String> {
        Some(format!("{} > {TRY_FILE}", self.print_dictionary(index, audience)?))
    }

    /// A best word in an output can only have come from the dictionary.
    fn doubt_about_files(
        &self,
        outputs: &mut dyn Iterator<Item = (usize, &[u8])>,
    ) -> Option<&'static str> {
        let mut doubt = None;
        for (index, output) in outputs {
            for best in words_in_capitals(self.judged_part(index).as_bytes()) {
                if words_in_capitals(output).any(|word| word == best) {
                    return None;
                }
                doubt = Some(UNREAD_DICTIONARIES);
            }
        }
        doubt
    }

    /// The path is no longer than those in marking, so that it fits the same arrays.
    fn reproduce_as_marked(
        &self,
        index: usize,
        command: &str,
        audience: Audience,
    ) -> Option<String> {
        let print = self.print_dictionary(index, audience)?;
        let replies = replies("$dict", &self.racks[index]).join(" ");
        Some(format!(
            "dict=$(mktemp {FOLDER}/XXXXXXXXXX) && {print} > $dict && chmod a-w $dict && \
             printf '%s\\n' {replies} | {command}"
        ))
    }

    fn folders(&self) -> Vec<PathBuf> {
        vec![self.folder.path().into()]
    }

    fn set_up(&self) -> Result<()> {
        for (path, text) in &self.dictionaries {
            fs::write(path, text).map_err(cannot_write)?;
        }
        // The previous program may have created the file that must not exist.
        let _ = fs::remove_file(self.file(None));
        Ok(())
    }
}
