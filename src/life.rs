//! `hravo life`

mod census;
mod compute;
mod drawing;
mod findings;
mod list;
mod merge;
mod numbers;
mod play;
mod progress;
mod recording;
mod report;
mod run;
mod search;
mod session;
mod start;

use crate::Answer;

/// Run Conway's Game of Life and other two-state rules
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  hravo life run acorn --generations 1000")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Run(Box<run::Args>),
    Play(Box<play::Args>),
    Search(Box<search::Args>),
    Merge(merge::Args),
    List(list::Args),
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Answer> {
        match self.command {
            Command::Run(args) => args.run(),
            Command::Play(args) => args.run(),
            Command::Search(args) => args.run(),
            Command::Merge(args) => args.run(),
            Command::List(args) => args.run(),
        }
    }
}
