//! `hravo life list`

use crate::Answer;
use anyhow::Result;
use hravo_life::{BuiltIn, NAMED_RULES, format::Overrides};
use std::io::{self, Write};

/// List the built-in patterns, or the rules that have names
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Example:\n  hravo life list --rules")]
pub struct Args {
    /// List the named rules instead
    #[arg(long)]
    rules: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let mut out = io::stdout().lock();
        if self.rules {
            for (name, notation) in NAMED_RULES {
                writeln!(out, "{name:20}{notation}")?;
            }
            return Ok(Answer::Given);
        }
        for built_in in BuiltIn::ALL {
            let notes = built_in.pattern(Overrides::default())?.notes;
            let (about, author) = (notes.comments.join(" "), notes.author.unwrap_or_default());
            writeln!(out, "{:19}{about} ({author})", built_in.key)?;
        }
        Ok(Answer::Given)
    }
}
