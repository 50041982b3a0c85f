//! The flags that say which pattern to start from.

use crate::flags::SeedOption;
use anyhow::{Context, Result, ensure};
use hravo_life::{
    Cells, Edges, Grid, Pattern, Point, Rect, RuleSpec, Sides,
    format::{MAX_BLOCKS, Overrides, ReadError},
};
use hravo_support::{
    input::{Source, TextOptions},
    life::files,
    numbers::{parse_density, parse_point, parse_size},
    random,
};

/// The side of a soup along an endless axis.
const SOUP_SIDE: u32 = 64;

#[derive(Clone, Copy, clap::ValueEnum)]
enum EdgeKind {
    Dead,
    Torus,
    Klein,
    Cross,
    Sphere,
}

impl From<EdgeKind> for Edges {
    fn from(kind: EdgeKind) -> Self {
        match kind {
            EdgeKind::Dead => Self::Dead,
            EdgeKind::Torus => Self::Torus,
            EdgeKind::Klein => Self::Klein(Sides::LeftAndRight),
            EdgeKind::Cross => Self::Cross,
            EdgeKind::Sphere => Self::Sphere,
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pattern and board")]
pub struct Start {
    /// A file (RLE, plaintext, Life 1.05, 1.06 or macrocell, gzipped or not), - for standard
    /// input, a name from `hravo life list`, an apgcode such as xq4_153, or a soup of `hravo life search`
    #[arg(help_heading = None)]
    pub pattern: Option<Source>,
    /// A rule such as B36/S23, B2-a/S12, HighLife or B3/S23:T30,20 [default: the file's, or Life]
    #[arg(long, short)]
    rule: Option<RuleSpec>,
    /// A bounded board [default: the file's, or the unbounded plane]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// What lies past the board's edges [default: dead]
    #[arg(long)]
    edges: Option<EdgeKind>,
    /// Place a live cell; may be repeated. On a board, 0,0 is the top left
    #[arg(long = "cell", value_name = "X,Y", value_parser = parse_point, allow_hyphen_values = true)]
    cells: Vec<Point>,
    /// Fill the board, or 64x64 of the plane, with this share of live cells, such as 0.3 or 30%
    #[arg(long, value_name = "DENSITY", value_parser = parse_density)]
    random: Option<f64>,
    #[command(flatten)]
    pub seed: SeedOption,
    /// Drop a pattern's cells that lie off the board, where it would be refused
    #[arg(long)]
    clip: bool,
    #[command(flatten)]
    pub text: TextOptions,
}

impl Start {
    /// Whether any of the flags gives cells.
    pub fn has_cells(&self) -> bool {
        self.pattern.is_some() || !self.cells.is_empty() || self.random.is_some()
    }

    pub fn load(&self) -> Result<Pattern> {
        let overrides = Overrides {
            rule: self.rule.map(|spec| spec.rule),
            grid: self.grid()?,
            clip: self.clip,
        };
        let mut pattern = match &self.pattern {
            Some(source) => {
                files::open(source, self.text, overrides).map_err(|error| explain(error, source))?
            }
            None => Pattern {
                rule: overrides.rule.unwrap_or_default(),
                grid: overrides.grid.unwrap_or_default(),
                ..Pattern::default()
            },
        };
        if let (Some(edges), None) = (self.edges, self.size) {
            ensure!(
                pattern.grid != Grid::PLANE,
                "--edges needs a board; give its size with --size WxH"
            );
            let (width, height) =
                (pattern.grid.width().unwrap_or(0), pattern.grid.height().unwrap_or(0));
            pattern.grid = Grid::new(width, height, edges.into()).context("--edges")?;
        }
        if let Some(density) = self.random {
            self.add_soup(&mut pattern, density)?;
        }
        pattern.place(&self.cells.iter().copied().collect()).context("--cell")?;
        Ok(pattern)
    }

    fn grid(&self) -> Result<Option<Grid>> {
        let suffix = self.rule.and_then(|spec| spec.grid);
        let Some((width, height)) = self.size else { return Ok(suffix) };
        ensure!(suffix.is_none(), "both --rule and --size give a board; leave one out");
        Ok(Some(
            Grid::new(width, height, self.edges.map_or(Edges::Dead, Edges::from))
                .context("--size")?,
        ))
    }

    fn add_soup(&self, pattern: &mut Pattern, density: f64) -> Result<()> {
        let [width, height] =
            [pattern.grid.width(), pattern.grid.height()].map(|side| side.unwrap_or(SOUP_SIDE));
        let area = Rect::new(Point::ORIGIN, width.into(), height.into());
        ensure!(
            Cells::blocks_in(area) <= MAX_BLOCKS,
            "--random fills at most {MAX_BLOCKS} blocks of 64x64 cells, and {width}x{height} is more"
        );
        // A seed is always drawn and noted, so that an interesting soup can be had again.
        let seed = self.seed.or_drawn();
        pattern.place(&Cells::random(area, density, &mut random::generator(Some(seed))))?;
        pattern.notes.name.get_or_insert_with(|| format!("Soup of density {density}, seed {seed}"));
        Ok(())
    }
}

/// Words an error as the other commands do, and with this one's flags.
fn explain(error: anyhow::Error, source: &Source) -> anyhow::Error {
    match error.downcast_ref() {
        Some(ReadError::OffBoard(_)) => {
            anyhow::anyhow!("{error:#}; give a larger --size, or drop them with --clip")
        }
        Some(fault @ ReadError::Malformed { .. }) => anyhow::anyhow!("{source}, {fault}"),
        None => error,
    }
}
