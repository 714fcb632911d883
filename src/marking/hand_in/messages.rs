//! Reads what a compiler and its linker wrote, for the errors and the warnings.

use crate::text::{SHOWN_BYTES, printable};

/// How GNU ld, and then lld and mold, introduce a symbol that nothing defines.
const BEFORE_A_MISSING_SYMBOL: [&str; 2] = ["undefined reference to ", "undefined symbol: "];

/// The last words of a failed link, which add nothing to the linker's own.
const LINK_FAILED: [&str; 2] = ["ld returned ", "linker command failed"];

const ERROR_LABELS: [&str; 4] = ["error:", "Error:", "multiple definition", "duplicate symbol"];

/// The messages of one build. Each is one line, comes once, and is safe to print.
#[derive(Debug, Default, PartialEq)]
pub struct Messages {
    /// Why the build failed, in our words, where those of the compiler would mislead.
    pub(super) plain_reason: Option<String>,
    /// The symbols that are used and that nothing defines.
    pub missing: Vec<String>,
    /// All other errors.
    pub errors: Vec<String>,
    /// Only those about a line of a source.
    pub warnings: Vec<String>,
    /// Whether a note blames an error on a call that came before any declaration.
    pub(super) has_implicit_declaration: bool,
}

impl Messages {
    /// `has_failed` makes sure of an error, even if no line looks like one.
    pub fn read(text: &str, has_failed: bool) -> Self {
        let mut messages = Self::default();
        for symbol in text.lines().filter_map(missing_on_macos) {
            add(&mut messages.missing, symbol);
        }
        let lines = own_lines(text);
        for line in &lines {
            let is_only_a_summary = LINK_FAILED.iter().any(|words| line.contains(words));
            if is_warning(line) {
                if names_a_line(line) {
                    add(&mut messages.warnings, line);
                }
            } else if let Some(symbol) = missing_symbol(line) {
                add(&mut messages.missing, symbol);
            } else if is_error(line) && !is_only_a_summary {
                add(&mut messages.errors, line);
            }
        }
        if has_failed && messages.missing.is_empty() && messages.errors.is_empty() {
            let first = lines.iter().find(|line| !is_warning(line));
            let silence = "the compiler made no program, and said nothing";
            add(&mut messages.errors, first.unwrap_or(&silence));
        }
        messages.has_implicit_declaration =
            text.contains("note: previous implicit declaration is here");
        messages
    }

    /// Whether clang refuses only what gcc may accept: a `void` function called before it is
    /// declared.
    pub fn is_refusal_by_clang_alone(&self) -> bool {
        let is_conflict = |error: &String| {
            error.contains(" error: conflicting types for '") && error.ends_with('\'')
        };
        self.has_implicit_declaration
            && !self.errors.is_empty()
            && self.errors.iter().all(is_conflict)
    }

    /// The header that gcc or clang could not open, as the source spells it.
    pub(super) fn missing_header(&self) -> Option<&str> {
        let (_, error) = self.errors.iter().find_map(|line| line.split_once(" fatal error: "))?;
        let by_clang = error.strip_prefix('\'').and_then(|it| it.strip_suffix("' file not found"));
        by_clang.or_else(|| Some(error.rsplit_once(": ")?.0))
    }

    /// Every error: the plain reason, the missing symbols in one wording for all linkers, and the
    /// rest.
    pub fn all_errors(&self) -> impl Iterator<Item = String> {
        let missing = self.missing.iter().map(|name| format!("undefined reference to `{name}'"));
        self.plain_reason.clone().into_iter().chain(missing).chain(self.errors.iter().cloned())
    }
}

fn add(list: &mut Vec<String>, line: &str) {
    let line = printable(&line[..line.floor_char_boundary(2 * SHOWN_BYTES)]);
    if !list.contains(&line) {
        list.push(line);
    }
}

/// The lines that the compiler wrote itself, without those that it quotes from the source.
fn own_lines(messages: &str) -> Vec<&str> {
    let is_underline = |line: &str| line.contains('^') && line.chars().all(|c| " \t^~".contains(c));
    let (mut lines, mut own) = (messages.lines().peekable(), Vec::new());
    while let Some(line) = lines.next() {
        let is_indented = line.starts_with([' ', '\t']);
        let is_numbered = line.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(" |");
        let is_underlined = lines.peek().is_some_and(|next| is_underline(next));
        let is_quoted = is_indented || is_numbered || is_underlined;
        if !is_quoted && !line.is_empty() {
            own.push(line);
        }
    }
    own
}

fn missing_symbol(line: &str) -> Option<&str> {
    let (_, name) = BEFORE_A_MISSING_SYMBOL.iter().find_map(|words| line.split_once(words))?;
    Some(name.trim_matches(['`', '\'', '‘', '’']))
}

/// Apple's linker lists each symbol as `  "_name", referenced from:`.
fn missing_on_macos(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("\"_")?.strip_suffix("\", referenced from:")
}

fn is_error(line: &str) -> bool {
    first_label(line).is_some_and(|label| ERROR_LABELS.contains(&label))
}

fn is_warning(line: &str) -> bool {
    first_label(line) == Some("warning:")
}

/// The first label in a line tells its kind, as the text of a warning may itself hold `error:`.
fn first_label(line: &str) -> Option<&'static str> {
    let labels = ERROR_LABELS.into_iter().chain(["warning:", "note:"]);
    labels.filter_map(|label| Some((line.find(label)?, label))).min().map(|(_, label)| label)
}

/// Whether a warning begins as `a.c:3:5: warning:` does, and not as `cc1: warning:`.
fn names_a_line(warning: &str) -> bool {
    let place = warning.split(": warning:").next().and_then(|place| place.rsplit_once(':'));
    place.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn errors(text: &str) -> Vec<String> {
        Messages::read(text, true).all_errors().collect()
    }

    #[test]
    fn an_error_is_not_a_quoted_line_or_a_warning() {
        let both = ["a.c:9:1: error: expected ';' (see the note: above)", "a.c:10:1: error: next"];
        for before in [
            "a.c: In function 'main':\n",
            "a.c:3:5: warning: unused\n    3 | puts(\"error: x\");\n      | ^~~~\n",
            "a.c:12345:5: warning: unused\n12345 | puts(\"error: x\");\n      | ^~~~\n",
            "a.c:3:1: warning: unused\nputs(\"a.c:1:1: error: x\");\n^~~~\n",
            "a.c:1:2: warning: #warning error: later\n",
        ] {
            assert_eq!(errors(&format!("{before}{}\n", both.join("\n"))), both);
        }
        assert_eq!(errors("\nno licence\ngoodbye\n"), ["no licence"]);
        assert_eq!(errors(""), ["the compiler made no program, and said nothing"]);
    }

    #[test]
    fn a_missing_symbol_is_named_once_in_the_words_of_any_linker() {
        for text in [
            "ld: a.o: in function `main':\na.c:(.text+0x5): undefined reference to `best'\n\
             ld: a.c:(.text+0x9): undefined reference to `best'\n\
             collect2: error: ld returned 1 exit status\n",
            "ld.lld: error: undefined symbol: best\n>>> referenced by a.c\n",
            "Undefined symbols for architecture arm64:\n  \"_best\", referenced from:\n      \
             _main in a-1f.o\nld: symbol(s) not found for architecture arm64\n\
             clang: error: linker command failed with exit code 1 (use -v to see invocation)\n",
        ] {
            assert_eq!(errors(text), ["undefined reference to `best'"]);
        }
    }

    #[test]
    fn a_missing_header_is_named_in_the_words_of_either_compiler() {
        for error in ["my dice.h: No such file or directory", "'my dice.h' file not found"] {
            let messages = Messages::read(&format!("a.c:1:10: fatal error: {error}\n"), true);
            assert_eq!(messages.missing_header(), Some("my dice.h"));
        }
    }

    #[test]
    fn only_a_warning_about_a_line_is_kept() {
        let warning = "a.c:3:5: warning: 't' is used uninitialized";
        let text = format!("cc1: warning: for C++\n{warning}\na.c:2:1: note: here\n{warning}\n");
        let expected = Messages { warnings: vec![warning.to_owned()], ..Messages::default() };
        assert_eq!(Messages::read(&text, false), expected);
    }
}
