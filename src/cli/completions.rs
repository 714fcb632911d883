//! `completions SHELL`: a script that makes Tab complete commands, options and their values.
//!
//! clap_complete writes the script from a copy of the command line's description. All that Tab
//! needs is added to that copy here, so parsing and start-up pay nothing for it.

use anyhow::Result;
use clap::{Arg, Command, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::{Status, output};
use crate::{scrabble::TileSet, yumyum::Rule};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = r#"Example, for ~/.bashrc:
  eval "$(yumyum completions bash)"
  eval "$(scrabble completions bash)""#)]
pub struct Arguments {
    /// The shell that will load the script
    shell: Shell,
}

impl Arguments {
    pub fn run(&self, program: Command) -> Result<Status> {
        output::print(self.script(&program)?.as_bytes())?;
        Ok(Status::Success)
    }

    pub fn script(&self, program: &Command) -> Result<String> {
        let name = program.get_name().to_owned();
        let mut program = for_completion(program);
        // `generate` panics on a failed write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, &name, &mut script);
        let script = String::from_utf8(script)?;
        Ok(match self.shell {
            Shell::Bash => script + &BASH_WRAPPER.replace("PROGRAM", &name),
            Shell::Zsh => amend_for_zsh(&script, &program),
            _ => script,
        })
    }
}

/// The command that takes the same options as a hand or a rack typed with no command.
fn implied_command(program: &str) -> &'static str {
    if program == "yumyum" { "explain" } else { "best" }
}

/// The program as Tab should see it. The hand that may stand in place of a command is left out,
/// because zsh would take the name of every command for that hand.
fn for_completion(program: &Command) -> Command {
    let name = program.get_name();
    let implied = program.find_subcommand(implied_command(name));
    let implied_arguments = implied.into_iter().flat_map(Command::get_arguments);
    let mut copy = Command::new(&*name.to_owned().leak()).version(env!("CARGO_PKG_VERSION"));
    for option in program.get_arguments().chain(implied_arguments) {
        if !option.is_positional() && copy.get_arguments().all(|known| known != option) {
            copy = copy.arg(with_values(option.clone(), name));
        }
    }
    copy.subcommands(program.get_subcommands().map(|command| {
        command.clone().mut_args(|argument| with_values(argument, command.get_name()))
    }))
}

/// Says what Tab offers as the value of one of `command`'s arguments.
fn with_values(argument: Arg, command: &str) -> Arg {
    if !argument.get_action().takes_values() || !argument.get_possible_values().is_empty() {
        return argument;
    }
    let offer =
        |names: Vec<&'static str>| argument.clone().value_parser(PossibleValuesParser::new(names));
    let is_path = argument.get_value_hint() == ValueHint::AnyPath;
    let is_command = argument.get_value_names().is_some_and(|names| names == ["COMMAND"]);
    let (rules, families) = (Rule::ALL.map(Rule::name), ["match", "sequence", "sum"]);
    match (command, argument.get_long()) {
        (_, Some("tiles")) => offer(TileSet::names().collect()),
        ("play", Some("rule")) => offer(rules.into()),
        ("rules", None) => offer([&rules[..], &families].concat()),
        ("check", Some("rule")) => offer([&rules[..], &families, &["invalid"]].concat()),
        _ if is_path || is_command => argument.value_hint(ValueHint::FilePath),
        // Told that a hand or a rack has no completions, zsh would not complete options beside it.
        (_, None) => argument,
        _ => argument.value_hint(ValueHint::Other),
    }
}

/// clap_complete's function for bash offers options where a file belongs, and does not know the
/// form `--option=value`. This must load in the bash 3.2 that macOS ships.
const BASH_WRAPPER: &str = r#"
_PROGRAM_or_files() {
    local previous=$3
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    _PROGRAM "$1" "$2" "$previous"
    # Offer options only after a dash. If that leaves nothing, bash offers files.
    if [[ $2 != -* && ${COMPREPLY[0]-} == -* ]]; then
        COMPREPLY=(${COMPREPLY[@]##-*})
    fi
}
complete -F _PROGRAM_or_files -o bashdefault -o default PROGRAM
"#;

/// Adds two things that clap_complete cannot be told.
fn amend_for_zsh(script: &str, program: &Command) -> String {
    // A first word that names no other command is a hand or a rack, which options may follow.
    let implied = implied_command(program.get_name());
    let others = program.get_subcommands().map(Command::get_name).filter(|&name| name != implied);
    let any_but_others = format!("(^({}))\n", Vec::from_iter(others).join("|"));
    let script = script.replacen(&format!("({implied})\n"), &any_but_others, 1);

    // A tile set is one of these names or else a file.
    let names = format!("({})", Vec::from_iter(TileSet::names()).join(" "));
    script.replace(&names, &format!(r#" _alternative "sets\:set\:{names}" "files\:file\:_files""#))
}
