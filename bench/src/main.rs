//! Times Hravo against its peers: `cargo run --release -p hravo-bench -- [FILTER...]`.

mod arithmetic;
mod brackets;
mod far;
mod frogs;
mod harness;
mod life;
mod maze;
mod screen;
mod search;
#[cfg(target_os = "linux")]
mod terminal;
mod text;
mod turtle;
mod width;
mod window;

use anyhow::Result;
use clap::Parser;
use harness::{Bench, Options};

fn main() -> Result<()> {
    let bench = Bench::start(Options::parse())?;
    life::run(&bench)?;
    far::run(&bench)?;
    search::run(&bench)?;
    width::run(&bench)?;
    arithmetic::run(&bench)?;
    text::run(&bench)?;
    brackets::run(&bench)?;
    maze::run(&bench)?;
    frogs::run(&bench)?;
    turtle::run(&bench)?;
    #[cfg(target_os = "linux")]
    terminal::run(&bench)?;
    window::run(&bench)
}
