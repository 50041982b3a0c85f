//! `hravo life play`

use super::{compute::Compute, start::Start};
use crate::{
    Answer,
    flags::ThemeOption,
    home::{window, window_can_open},
};
use hravo_support::{i18n::LanguageOption, input::Source};

/// Draw a pattern and watch it live
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hravo life play                       an empty plane to draw on
  hravo life play gosper-gun --terminal
  hravo life play --size 200x100 --edges torus --random 30%

In the window, drag to draw, Enter runs and F1 lists the keys.
In the terminal, Space or a click places a cell, Enter runs, ? explains and q quits.")]
pub struct Args {
    /// Play in the terminal, as it does anyway where there is no display
    #[arg(long)]
    terminal: bool,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    compute: Compute,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Answer> {
        let (language, settings) = (self.language.language(), self.compute.settings()?);
        let pattern = self.start.load()?;
        self.compute.check(pattern.grid)?;
        let file = match self.start.pattern {
            Some(Source::File(path)) if path.is_file() => Some(path),
            _ => None,
        };
        let (text, seed) = (self.start.text, self.start.seed);
        if !self.terminal && window_can_open() {
            return window!(
                (language, self.theme, seed),
                "add --terminal to play there instead",
                Lab::new(pattern, file, settings, text)
            );
        }
        let random = seed.generator();
        let start = hravo_terminal::life::Start { pattern, file, settings, text, random };
        hravo_terminal::life::play(start, language)?;
        Ok(Answer::Given)
    }
}
