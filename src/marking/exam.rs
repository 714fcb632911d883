//! What a game must supply to have programs marked: its cases, and a judge of answers.

use std::{env, ops::Range, path::PathBuf};

use super::{
    Result,
    cause::{Cause, Fault},
};
use crate::sandbox::paths::shell_word;

/// One run of a program.
pub struct Case {
    /// All of standard input. It must be small enough to fit in a pipe.
    pub input: String,
    /// An output that is right.
    pub expected: String,
    /// The index of the case's rule in [`Paper::rules`], or `None` if the input is invalid.
    pub rule: Option<usize>,
    /// The case's time limit, as a multiple of `--timeout`.
    pub time_factor: u32,
}

/// The cases that were selected, and the words that reports use for them.
pub struct Paper {
    pub cases: Vec<Case>,
    /// Each rule's name, and how many cases it has when all are selected.
    pub rules: Vec<(String, usize)>,
    /// How many cases there are when all are selected.
    pub all_cases: usize,
    /// Each option of the game that was used to choose the cases or their answers, and its value in
    /// a standard form. Marks can be compared only if these are the same.
    pub options: Vec<(&'static str, String)>,
    /// The name of the file that students hand in, without `.c` or `.py`.
    pub assignment: &'static str,
    /// What the valid cases are called: "hands".
    pub valid_cases: &'static str,
    /// Completes the heading "Passed, by …": "the rule that wins the hand".
    pub grouped_by: &'static str,
    /// The causes that are the game's own.
    pub causes: &'static [Cause],
    /// The cause under which a report lists the rules that the program missed.
    pub not_best: Cause,
}

/// A game's verdict on one output.
#[derive(Default)]
pub struct Judgement {
    pub faults: Vec<Fault>,
    /// Where in the output the answer is, if anything could be read as one.
    pub answer: Option<Range<usize>>,
    /// Whether the answer is complete and unambiguous, so that only its format could be excused.
    pub is_understood: bool,
    /// Where the output has other text that could be taken for an answer, as a prompt may.
    pub decoy: Option<Range<usize>>,
    /// For an output with several answers, the one to show.
    pub focus: Option<Focus>,
}

/// The parts of the expected and the actual output that a report puts side by side.
pub struct Focus {
    pub expected: Range<usize>,
    pub actual: Range<usize>,
}

/// What is kept of the judgement on one case, which [`Exam::reconsider`] may change.
pub struct CaseVerdict<'a> {
    pub index: usize,
    pub faults: &'a mut Vec<Fault>,
    /// The start of the answer, if there is one.
    pub answer: Option<&'a [u8]>,
}

/// Who will read a report, and so where its commands will be pasted.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Whoever ran this command, in the folder where they ran it.
    User,
    /// The program's author, in their own folder, perhaps on another machine.
    Student,
}

impl Audience {
    /// How this audience calls the command that is running now, whose usual name is `name`.
    pub fn own_command(self, name: &str) -> String {
        match self {
            Self::User => shell_word(env::args_os().next().unwrap_or_default()),
            Self::Student => name.to_owned(),
        }
    }
}

pub trait Exam: Sync {
    fn paper(&self) -> &Paper;

    /// Judges an output of the case at `index` that differs from the expected one.
    fn judge(&self, index: usize, output: &[u8]) -> Judgement;

    /// Corrects the verdicts on one program, where one case shows what another case means.
    fn reconsider(&self, _verdicts: &mut [CaseVerdict<'_>]) {}

    /// How many rules a program applies, in a game whose grades ask that. `passed` has the index of
    /// each case that it passed.
    fn rules_applied(&self, _passed: &[usize]) -> Option<usize> {
        None
    }

    /// Whether the case at `index` has answers of equal worth, of which only one is right.
    fn has_a_tie_to_break(&self, _index: usize) -> bool {
        false
    }

    /// What a sentence calls the input of the case at `index`.
    fn input_in_brief(&self, index: usize) -> String {
        self.paper().cases[index].input.trim_end().to_owned()
    }

    /// The expected output of the case at `index`, without any text that is not judged.
    fn judged_part(&self, index: usize) -> String {
        self.paper().cases[index].expected.clone()
    }

    /// Shell text that gives `command` the input of the case at `index`.
    fn reproduce(&self, index: usize, command: &str) -> String;

    /// Shell text with which `audience` can write the files that [`Self::reproduce`] needs, if any.
    fn reproduce_files(&self, _index: usize, _audience: Audience) -> Option<String> {
        None
    }

    /// Why a person must look, if nothing shows that the program read the files that the cases
    /// name. `outputs` has the index of each case that was run, and what is kept of its output.
    fn doubt_about_files(
        &self,
        _outputs: &mut dyn Iterator<Item = (usize, &[u8])>,
    ) -> Option<&'static str> {
        None
    }

    /// Shell text that writes the files of the case at `index`, if it has any, and runs `command`.
    /// The files are named and protected as in marking, which matters if there is such a doubt.
    fn reproduce_as_marked(
        &self,
        _index: usize,
        _command: &str,
        _audience: Audience,
    ) -> Option<String> {
        None
    }

    /// The folders of the files that the cases name. A confined program may read them.
    fn folders(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Writes any files that the cases name. It is called before each program, because the
    /// previous program may have changed them.
    fn set_up(&self) -> Result<()> {
        Ok(())
    }
}
