//! `hravo completions`. Its hints are added here, so that no other command pays for them.

use crate::{Answer, Cli, output::print};
use anyhow::Result;
use clap::{Arg, Command, CommandFactory, ValueEnum, ValueHint, builder::PossibleValuesParser};
use clap_complete::Shell;
use hravo_life::{BuiltIn, NAMED_RULES};
use hravo_support::input::Source;
use std::{any::TypeId, io::Write};

/// Print the script with which a shell completes commands, flags and pattern names
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  source <(hravo completions bash)
  hravo completions fish > ~/.config/fish/completions/hravo.fish")]
pub struct Args {
    /// The shell that will read it
    shell: Shell,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_hints(Cli::command()), "hravo", &mut script);
        let script = with_names_and_files(self.shell, String::from_utf8(script)?);
        print(|out| out.write_all(script.as_bytes()))?;
        Ok(Answer::Given)
    }
}

fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

/// Without a hint, a shell would offer files for every value, also for a number.
fn with_hint(arg: Arg) -> Arg {
    let value_name = arg.get_value_names().and_then(<[_]>::first).map_or("", |name| name);
    let is_file = value_name.starts_with("FILE")
        || arg.get_value_parser().type_id() == TypeId::of::<Source>();
    match arg.get_id().as_str() {
        _ if !arg.get_action().takes_values() => arg,
        "pattern" => arg.value_parser(PossibleValuesParser::new(pattern_names())),
        "rule" => arg.value_parser(PossibleValuesParser::new(rule_names())),
        _ if value_name == "DIR" => arg.value_hint(ValueHint::DirPath),
        _ if is_file => arg.value_hint(ValueHint::FilePath),
        _ => arg.value_hint(ValueHint::Other),
    }
}

fn pattern_names() -> Vec<&'static str> {
    BuiltIn::ALL.iter().map(|built_in| built_in.key).collect()
}

/// The names that need no quotes.
fn rule_names() -> impl Iterator<Item = &'static str> {
    NAMED_RULES.iter().map(|&(name, _)| name).filter(|name| !name.contains(' '))
}

/// A pattern is a name or a file. For it, clap offers only names in bash and zsh, and only files
/// in fish, as it does for anything that is not a flag's value.
fn with_names_and_files(shell: Shell, script: String) -> String {
    let names = pattern_names().join(" ");
    match shell {
        Shell::Bash => {
            let script = script.replace("complete -F _hravo ", "complete -F _hravo_with_files ");
            script + &include_str!("with-files.bash").replace("NAMES", &names)
        }
        Shell::Zsh => script.replace(
            &format!(":({names})"),
            &format!(r#":{{_alternative "names:built-in pattern:({names})" files:file:_files}}"#),
        ),
        Shell::Fish => {
            let shells = Vec::from_iter(Shell::value_variants().iter().map(Shell::to_string));
            let within = "complete -c hravo -n '__fish_hravo_using_subcommand";
            format!(
                "{script}\
                {within} life; and __fish_seen_subcommand_from run play' -a '{names}' -d Pattern\n\
                {within} completions' -f -a '{}'\n",
                shells.join(" ")
            )
        }
        _ => script,
    }
}
