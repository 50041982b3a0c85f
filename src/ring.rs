//! `hravo ring`

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
    home::{window, window_can_open},
    output::print,
    turtle::PictureOptions,
};
use anyhow::{Result, ensure};
use hravo_support::{i18n::LanguageOption, numbers::within, tr, turtle::export};
use hravo_turtle::ring::{Chase, FEWEST, MOST, Ring};
use std::io::Write;

/// Link turtles into a ring, untangle it, and let them chase each other
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo ring --turtles 8
  hravo ring --turtles 12 --seed 1 --output ring.svg
  hravo ring --turtles 5 --regular --chase --output chase.png")]
pub struct Args {
    /// How many turtles
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = within(FEWEST..=MOST))]
    turtles: usize,
    #[command(flatten)]
    seed: SeedOption,
    /// Place them at the corners of a regular polygon
    #[arg(long)]
    regular: bool,
    /// Let each walk towards its neighbour, and draw its pursuit curve
    #[arg(long)]
    chase: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let language = self.language.language();
        self.picture.check(language)?;
        let ring = if self.regular {
            Ring::regular(self.turtles)
        } else {
            Ring::random(self.turtles, &mut self.seed.generator())
        };
        let Some(path) = &self.picture.output else {
            ensure!(window_can_open(), tr!(language, "turtle-ring-needs-output"));
            let settings = (language, self.theme, self.seed);
            return window!(settings, "use --output instead", TurtleRing::new(ring, self.chase));
        };
        let drawing = if self.chase { Chase::drawing(&ring) } else { ring.drawing() };
        export(&drawing, path, self.picture.size, language)?;
        let (turtles, crossings) = (self.turtles, ring.crossings().len());
        let summary =
            tr!(language, "turtle-ring-summary", turtles = turtles, crossings = crossings);
        print(|out| writeln!(out, "{summary}"))?;
        Ok(Answer::Given)
    }
}
