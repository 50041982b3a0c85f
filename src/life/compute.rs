//! The flags that say how to compute. No result depends on them.

use crate::flags::ThreadsOption;
use anyhow::{Result, ensure};
use hravo_life::{Engine, Grid, Settings};
use hravo_support::{machine, numbers::parse_bytes};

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

#[derive(Clone, Copy, clap::ValueEnum)]
enum VectorBits {
    /// SSE or NEON
    #[value(name = "128")]
    Narrow = 128,
    /// AVX2
    #[value(name = "256")]
    Middle = 256,
    /// AVX-512
    #[value(name = "512")]
    Wide = 512,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Computing")]
pub struct Compute {
    /// How to step
    #[arg(long, value_enum, default_value_t)]
    engine: EngineName,
    #[command(flatten)]
    threads: ThreadsOption,
    /// Let the stepper use this much memory, such as 512M or 8G [default: half of what there is]
    #[arg(long, value_name = "SIZE", value_parser = parse_bytes)]
    memory: Option<u64>,
    /// Step with vectors no wider than this, to compare processors
    #[arg(long, value_name = "BITS", value_enum, default_value = "512")]
    vector_bits: VectorBits,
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
        self.threads.apply()?;
        let engine = match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Direct => Engine::Direct,
            EngineName::Hash => Engine::Hash,
        };
        let memory = self.memory.unwrap_or_else(machine::default_memory);
        Ok(Settings { engine, memory, ..Settings::default() }
            .with_vectors_up_to(self.vector_bits as u32))
    }
}
