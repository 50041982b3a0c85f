//! The `hravo` command line. Each command parses its flags, calls an engine and prints.

#[cfg(target_os = "linux")]
mod allocator;
mod arithmetic;
mod brackets;
mod flags;
mod frogs;
mod home;
mod life;
mod maze;
mod output;
mod ring;
mod robinson;
mod setup;
mod turtle;
mod words;
mod wrap;

use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};
use hravo_support::input::Source;
use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

/// A fast Game of Life, and ten more classic programs from Czech and Slovak programming exams.
///
/// With no command, opens the window.
#[derive(Parser)]
#[command(name = "hravo", version, max_term_width = 100, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    home: home::Args,
}

#[derive(Subcommand)]
enum Command {
    Life(life::Args),
    Add(arithmetic::AddArgs),
    Mul(arithmetic::MulArgs),
    Words(words::Args),
    Wrap(wrap::Args),
    Brackets(brackets::Args),
    Maze(maze::Args),
    Frogs(frogs::Args),
    Turtle(turtle::Args),
    Robinson(robinson::Args),
    Ring(ring::Args),
    Completions(setup::completions::Args),
    Manpages(setup::manpages::Args),
}

/// How a command that did its work ends.
enum Answer {
    /// The result is on standard output or in a file.
    Given,
    /// There is none, for this reason.
    None(String),
    /// The user stopped the work at this point, and what was done so far has been given.
    Interrupted(String),
}

impl Cli {
    /// Reads the arguments. `--help` and `--version` end the program here.
    fn read() -> anyhow::Result<Self> {
        let matches = with_negative_values(Self::command()).try_get_matches();
        matches.and_then(|mut matches| Self::from_arg_matches_mut(&mut matches)).map_err(|error| {
            match error.to_string().strip_prefix("error: ") {
                Some(message) => anyhow::anyhow!("{}", message.trim_end()),
                None => error.exit(),
            }
        })
    }

    fn run(self) -> anyhow::Result<Answer> {
        let Some(command) = self.command else { return self.home.run() };
        match command {
            Command::Life(args) => args.run(),
            Command::Add(args) => args.run(),
            Command::Mul(args) => args.run(),
            Command::Words(args) => args.run(),
            Command::Wrap(args) => args.run(),
            Command::Brackets(args) => args.run(),
            Command::Maze(args) => args.run(),
            Command::Frogs(args) => args.run(),
            Command::Turtle(args) => args.run(),
            Command::Robinson(args) => args.run(),
            Command::Ring(args) => args.run(),
            Command::Completions(args) => args.run(),
            Command::Manpages(args) => args.run(),
        }
    }
}

/// Lets `-1` reach the flag before it, which can say what it takes, instead of passing for a flag.
fn with_negative_values(command: clap::Command) -> clap::Command {
    let allow = |flag: Arg| match flag.get_long() {
        Some(_) if flag.get_action().takes_values() => flag.allow_negative_numbers(true),
        _ => flag,
    };
    command.mut_args(allow).mut_subcommands(with_negative_values)
}

fn main() -> ExitCode {
    match Cli::read().and_then(Cli::run) {
        Ok(Answer::Given) => ExitCode::SUCCESS,
        Ok(Answer::None(reason)) => {
            tell(reason);
            ExitCode::from(1)
        }
        Ok(Answer::Interrupted(point)) => {
            tell(format_args!("Interrupted {point}."));
            ExitCode::from(130)
        }
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("hravo: {error:#}"));
            ExitCode::from(2)
        }
    }
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Tells someone at a terminal that the command is waiting for `what`, and has not hung.
fn ask_if_typed(source: &Source, what: &str) {
    if *source == Source::Stdin && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("Type {what}, then press {end}. See also --help."));
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
