//! `hravo life merge`

use super::findings::{self, Delivery};
use crate::{Answer, tell};
use anyhow::{Context, Result};
use hravo_life::census::search::Findings;
use hravo_support::input::{Source, TextOptions};

/// So many gaps are named one by one.
const GAPS_SHOWN: usize = 5;

/// Join the results of several soup searches, or of the shards of one
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  hravo life merge shard-*.json")]
pub struct Args {
    /// What `hravo life search` or this command wrote as JSON; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<Source>,
    #[command(flatten)]
    delivery: Delivery,
    #[command(flatten)]
    text: TextOptions,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        self.delivery.check()?;
        let mut merged = None::<Findings>;
        for file in &self.files {
            let part = findings::read(file, self.text)?;
            let so_far = merged.unwrap_or_else(|| Findings::none(part.rule));
            merged = Some(so_far.merge(part).with_context(|| format!("cannot merge {file}"))?);
        }
        let merged = merged.context("name the files to merge")?;
        self.delivery.deliver(&merged)?;
        let gaps = merged.missing();
        for gap in gaps.iter().take(GAPS_SHOWN) {
            tell(format_args!("Still missing: {}.", findings::describe(gap)));
        }
        if gaps.len() > GAPS_SHOWN {
            tell(format_args!("There are {} such gaps in all.", gaps.len()));
        }
        Ok(Answer::Given)
    }
}
