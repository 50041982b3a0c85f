//! Flags that several commands have, for `#[command(flatten)]`.

use anyhow::Result;
use hravo_support::{
    numbers::within,
    random::{self, Generator},
};
use rand::Rng;

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct SeedOption {
    /// Make everything random repeatable
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX))]
    pub seed: Option<u64>,
}

impl SeedOption {
    pub fn generator(self) -> Generator {
        random::generator(self.seed)
    }

    /// The flag's seed or else a short new one, for a report that names it.
    pub fn or_drawn(self) -> u64 {
        self.seed.unwrap_or_else(|| random::generator(None).next_u32().into())
    }
}

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct ThreadsOption {
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = within(1..=1024usize))]
    threads: Option<usize>,
}

impl ThreadsOption {
    /// Sizes the thread pool, which can be done once.
    pub fn apply(self) -> Result<()> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct ThemeOption {
    /// The window's colours [default: the desktop's]
    #[arg(long)]
    pub theme: Option<Theme>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Theme {
    Light,
    Dark,
}
