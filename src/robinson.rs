//! `hravo robinson`

use crate::{
    Answer,
    home::{ThemeOption, window},
};
use hravo_robinson::{Game, Level};
use hravo_support::{
    i18n::LanguageOption,
    input::{Source, TextOptions},
    random, robinson,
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
    /// A map: M N VYS SIR, then triples of character, row and column [default: Robinson.txt]
    file: Option<Source>,
    /// Play the built-in levels, starting at this one
    #[arg(long, value_name = "N", value_parser = parse_level, conflicts_with = "file")]
    level: Option<Level>,
    /// Make the islands surface and sink the same way each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    lang: LanguageOption,
    #[command(flatten)]
    text: TextOptions,
    /// Play in the window
    #[arg(long)]
    window: bool,
    #[command(flatten)]
    theme: ThemeOption,
}

fn parse_level(number: &str) -> Result<Level, String> {
    let level = number.parse().ok().and_then(Level::new);
    level.ok_or_else(|| format!("the levels count from 1 to {}", Level::COUNT))
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<Answer> {
        let language = self.lang.language();
        let random = &mut random::generator(self.seed);
        let file = self.file.or_else(robinson::default_map).filter(|_| self.level.is_none());
        let game = match &file {
            Some(file) => Game::on_map(robinson::load(file, self.text, language)?, random),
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
