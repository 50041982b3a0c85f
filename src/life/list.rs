//! `hravo life list`

use crate::{Answer, output::print};
use anyhow::Result;
use hravo_life::{BuiltIn, NAMED_RULES, format::Overrides};
use std::io::Write;

/// List the built-in patterns, or the rules that have names
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  hravo life list --rules")]
pub struct Args {
    /// List the named rules instead
    #[arg(long)]
    rules: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let lines = if self.rules { rules() } else { patterns()? };
        print(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))?;
        Ok(Answer::Given)
    }
}

fn rules() -> Vec<String> {
    NAMED_RULES.iter().map(|(name, notation)| format!("{name:20}{notation}")).collect()
}

fn patterns() -> Result<Vec<String>> {
    let describe = |built_in: &BuiltIn| {
        let notes = built_in.pattern(Overrides::default())?.notes;
        let (about, author) = (notes.comments.join(" "), notes.author.unwrap_or_default());
        Ok(format!("{:19}{about} ({author})", built_in.key))
    };
    BuiltIn::ALL.iter().map(describe).collect()
}
