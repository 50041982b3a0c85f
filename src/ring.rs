//! `hravo ring`

use crate::{
    Answer,
    home::{ThemeOption, window, window_can_open},
    turtle::PictureOptions,
};
use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use hravo_support::{i18n::LanguageOption, random, tr, turtle::export};
use hravo_turtle::ring::{Chase, FEWEST, MOST, Ring};
use std::io::{self, Write};

/// Link turtles into a ring, untangle it, and let them chase each other
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo ring --turtles 8
  hravo ring --turtles 12 --seed 1 --output ring.svg
  hravo ring --turtles 5 --regular --chase --output chase.png")]
pub struct Args {
    /// How many turtles
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(FEWEST as u64..=MOST as u64))]
    turtles: usize,
    /// Make their places repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Place them at the corners of a regular polygon
    #[arg(long)]
    regular: bool,
    /// Let each walk towards its neighbour, and draw its pursuit curve
    #[arg(long)]
    chase: bool,
    #[command(flatten)]
    picture: PictureOptions,
    #[command(flatten)]
    lang: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let language = self.lang.language();
        let ring = if self.regular {
            Ring::regular(self.turtles)
        } else {
            Ring::random(self.turtles, &mut random::generator(self.seed))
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
        writeln!(io::stdout(), "{summary}")?;
        Ok(Answer::Given)
    }
}
