//! Gives the marker the Scrabble cases, and writes the dictionary files that they name.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::{
    cases::{Dictionary, INVALID, LONGEST, RULES},
    diagnosis::{self, Dialogue},
};
use crate::{
    cli::{
        marking::{self, Case, Judgement, Paper, Reader},
        scrabble::list::original_format,
    },
    scrabble::{Rack, WordList},
};

/// What a `try` line calls its dictionary.
const TRY_FILE: &str = "try.dict";

/// The big list gets this many times the usual time limit. Under `dcc`, merely loading it takes
/// most of one.
const BIG_LIST_TIME: u32 = 5;

pub struct Exam {
    paper: Paper,
    /// The words of each rule's dictionary; `None` if the rule is not selected.
    lists: Vec<Option<WordList>>,
    /// For each case, its racks.
    racks: Vec<Vec<Rack>>,
    folder: TempDir,
}

impl Exam {
    /// The cases of the rules whose names `wanted` accepts.
    pub fn new(wanted: impl Fn(&str) -> bool) -> Result<Self> {
        // Not `$TMPDIR`, which may be long: `/tmp/abcd/0.txt` fits a beginner's `char name[16]`.
        let folder = tempfile::Builder::new().prefix("").rand_bytes(4).tempdir_in("/tmp");
        let folder = folder.context("cannot make a folder for the dictionaries")?;
        let mut lists = Vec::new();
        for rule in &RULES {
            lists.push(if wanted(rule.name) { Some(rule.dictionary.words()?) } else { None });
        }
        let paper = Paper {
            cases: Vec::new(),
            rules: RULES.iter().map(|rule| (rule.name.to_owned(), rule.dialogues.len())).collect(),
            assignment: "scrabble",
            valid_cases: "racks",
            grouped_by: "what the case tests",
            causes: &diagnosis::LOGIC,
            not_best: diagnosis::NOT_BEST,
        };
        let mut exam = Self { paper, lists, racks: Vec::new(), folder };
        for (place, rule) in RULES.iter().enumerate().filter(|(_, rule)| wanted(rule.name)) {
            rule.dialogues.iter().try_for_each(|racks| exam.add(Some(place), racks))?;
        }
        if wanted(INVALID) {
            exam.add(None, "GINKRBA")?;
        }
        Ok(exam)
    }

    fn add(&mut self, rule: Option<usize>, racks: &str) -> Result<()> {
        let racks = racks.split(' ').map(str::parse).collect::<Result<Vec<Rack>, _>>()?;
        let input = replies(&self.file(rule).to_string_lossy(), &racks).join("\n") + "\n";
        let expected = Dialogue { list: self.list(rule), racks: &racks }.expected();
        let is_big = rule.is_some_and(|rule| matches!(RULES[rule].dictionary, Dictionary::Big));
        let time_factor = if is_big { BIG_LIST_TIME } else { 1 };
        self.paper.cases.push(Case { input, expected, rule, time_factor });
        self.racks.push(racks);
        Ok(())
    }

    fn list(&self, rule: Option<usize>) -> Option<&WordList> {
        self.lists[rule?].as_ref()
    }

    fn file(&self, rule: Option<usize>) -> PathBuf {
        self.folder.path().join(rule.map_or("x.txt".to_owned(), |rule| format!("{rule}.txt")))
    }
}

/// What a user would type in the dialogue, a line each.
fn replies(file: &str, racks: &[Rack]) -> Vec<String> {
    let opening = [file.to_owned(), racks.len().to_string()];
    opening.into_iter().chain(racks.iter().map(Rack::to_string)).collect()
}

impl marking::Exam for Exam {
    fn paper(&self) -> &Paper {
        &self.paper
    }

    fn judge(&self, index: usize, output: &[u8]) -> Judgement {
        Dialogue { list: self.list(self.paper.cases[index].rule), racks: &self.racks[index] }
            .judge(output)
    }

    /// The marker's dictionaries are removed when it ends, so the command writes its own.
    fn reproduce(&self, index: usize, command: &str, reader: Reader) -> String {
        let feed = |file| {
            format!("printf '%s\\n' {} | {command}", replies(file, &self.racks[index]).join(" "))
        };
        let rule = self.paper.cases[index].rule;
        let Some((rule, list)) = rule.zip(self.list(rule)) else { return feed("no-such-file") };
        let count = list.iter().len();
        let words = match RULES[rule].dictionary {
            Dictionary::Of(words) => format!("printf '%s\\n' {count} {words}"),
            Dictionary::Big => format!(
                "(echo {count}; SCRABBLE_DICT= SCRABBLE_TILES= {} list | grep -xE '.{{1,{LONGEST}}}')",
                reader.own_command("scrabble")
            ),
        };
        format!("{words} > {TRY_FILE} && {}", feed(TRY_FILE))
    }

    fn set_up(&self) -> Result<()> {
        for (rule, list) in self.lists.iter().enumerate() {
            if let Some(list) = list {
                let written = fs::write(self.file(Some(rule)), original_format(list.iter()));
                written.context("cannot write a dictionary in /tmp")?;
            }
        }
        // The previous program may have created the file that must not exist.
        let _ = fs::remove_file(self.file(None));
        Ok(())
    }
}
