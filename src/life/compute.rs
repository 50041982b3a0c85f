//! The flags that say how to compute. No result depends on them.

use anyhow::{Context, Result, ensure};
use hravo_life::{Engine, Grid, Settings};
use hravo_support::machine;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum EngineName {
    /// Move between the other two as the run goes
    #[default]
    Auto,
    /// Compute every generation: best for chaos
    Direct,
    /// HashLife: best for regular patterns and the far future
    Hash,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Computing")]
pub struct Compute {
    /// How to step
    #[arg(long, value_enum, default_value_t)]
    engine: EngineName,
    /// Use this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Let the stepper use this much memory, such as 512M or 8G [default: half of what there is]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,
}

impl Compute {
    /// Refuses an engine that does not run on this board.
    pub fn check(&self, grid: Grid) -> Result<()> {
        ensure!(
            !matches!(self.engine, EngineName::Hash) || grid == Grid::PLANE,
            "--engine hash runs only on the unbounded plane; leave it out for a bounded board"
        );
        Ok(())
    }

    /// The engine's settings. This also sizes the thread pool, so it is called once.
    pub fn settings(&self) -> Result<Settings> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        let engine = match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Direct => Engine::Direct,
            EngineName::Hash => Engine::Hash,
        };
        let memory = self.memory.unwrap_or_else(machine::default_memory);
        Ok(Settings { engine, memory, ..Settings::default() })
    }
}

/// `512M`, `1.5GiB` or a number of bytes. Units count in 1024s.
fn parse_bytes(text: &str) -> Result<u64> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == unit);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * 1024f64.powi(power as i32));
    bytes
        .filter(|&bytes| bytes >= 1048576.0)
        .map(|bytes| bytes as u64)
        .context("write a size of at least 1M, such as 512M or 8G")
}
