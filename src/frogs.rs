//! `hravo frogs`

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
    home::window,
    output::print,
};
use anyhow::{Result, bail, ensure};
use hravo_frogs::{DEFAULT_FROGS, Game, MAX_FROGS, Position, Solver};
use hravo_support::{i18n::LanguageOption, numbers::within};
use std::{io::Write, path::PathBuf};

/// Sort the frogs by jumps to the free stone
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo frogs --frogs 5
  hravo frogs --start \"3 _ 2 4 5 1\" --solve")]
pub struct Args {
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_FROGS))]
    #[arg(help = format!("How many frogs, 1 to {MAX_FROGS} [default: {DEFAULT_FROGS}]"))]
    frogs: Option<u8>,
    /// The frogs from the left, with _ for the free stone [default: at random]
    #[arg(long, value_name = "ROW")]
    start: Option<Position>,
    /// Print the frogs to click in a shortest solution, and open nothing
    #[arg(long)]
    solve: bool,
    /// Folder of jazero.bmp, kamen.bmp and zaba1.bmp to zaba9.bmp [default: the current one, if
    /// they are there]
    #[arg(long, value_name = "DIR")]
    art: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let mut random = self.seed.generator();
        let start = match (self.start, self.frogs) {
            (Some(start), Some(frogs)) if start.frogs() != frogs => {
                bail!("--start has {} frogs, but --frogs says {frogs}", start.frogs())
            }
            (Some(start), _) => start,
            (None, frogs) => Position::random(frogs.unwrap_or(DEFAULT_FROGS), &mut random),
        };
        if self.solve {
            if self.start.is_none() {
                crate::tell(format_args!("start: {start}"));
            }
            let clicks = Solver::new(start.frogs()).solution(start);
            let clicks: Vec<String> = clicks.iter().map(u8::to_string).collect();
            print(|out| writeln!(out, "{}", clicks.join(" ")))?;
            return Ok(Answer::Given);
        }
        ensure!(!start.is_solved(), "--start is solved already; put the frogs out of order");
        window!(
            (self.language.language(), self.theme, self.seed),
            "use --solve to print a solution instead",
            Frogs::with_art(
                Game::new(start, &mut random),
                self.art.as_deref(),
                self.language.language()
            )?
        )
    }
}
