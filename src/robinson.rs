//! `hravo robinson`

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
    home::window,
};
use anyhow::{Context, Result};
use hravo_robinson::{Game, Level};
use hravo_support::{
    file_words::unreadable,
    i18n::LanguageOption,
    input::{Source, TextOptions},
    numbers::within,
    robinson,
};

/// Hop across sinking islands to Robinsonka: a full-screen game
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hravo robinson                        the built-in levels, or Robinson.txt if it is here
  hravo robinson --level 5 --lang sk
  hravo robinson examples/Robinson.txt --window

The arrow keys hop, P pauses, R restarts, ? explains and Esc quits.")]
pub struct Args {
    /// A map: M N VYS SIR, then triples of character, row and column; - is standard
    /// input [default: Robinson.txt]
    file: Option<Source>,
    /// Play the built-in levels, starting at this one
    #[arg(long, value_name = "N", value_parser = parse_level, conflicts_with = "file")]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    text: TextOptions,
    /// Play in the window
    #[arg(long)]
    window: bool,
    #[command(flatten)]
    theme: ThemeOption,
}

fn parse_level(text: &str) -> Result<Level> {
    Level::new(within(1..=Level::COUNT)(text)?).context("there is no such level")
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let language = self.language.language();
        let random = &mut self.seed.generator();
        let file = self.file.or_else(robinson::default_map).filter(|_| self.level.is_none());
        let game = match &file {
            Some(file) => {
                let map = robinson::load(file, self.text, language);
                Game::on_map(map.map_err(|error| unreadable(file, error, language))?, random)
            }
            None => Game::from_level(self.level.unwrap_or(Level::FIRST), random),
        };
        if self.window {
            let instead = "leave out --window to play in the terminal";
            return window!(
                (language, self.theme, self.seed),
                instead,
                Robinson::new(game, file.as_ref())
            );
        }
        hravo_terminal::robinson::play(game, language)?;
        Ok(Answer::Given)
    }
}
