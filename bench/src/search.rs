//! The search workloads.

pub fn run(_bench: &crate::harness::Bench) -> anyhow::Result<()> {
    Ok(())
}
