//! `hravo brackets`

use crate::{
    Answer,
    flags::SeedOption,
    output::{print, widen_pipe},
};
use anyhow::Result;
use hravo_brackets::{Brackets, LengthError, MAX_LENGTH, UBig};
use hravo_support::numbers::{parse_amount, within};
use std::io::Write;

/// List, count or draw the balanced strings of N brackets
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hravo brackets 6
  hravo brackets 1000 --count
  hravo brackets 100 --skip 1e25 --limit 3
  hravo brackets 40 --random --limit 5")]
pub struct Args {
    /// Characters in a string, which is twice its pairs
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = within(0..=u64::from(MAX_LENGTH)))]
    length: u64,
    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["skip", "limit", "random"])]
    count: bool,
    /// Leave out the first K strings; K may be written as 1e30 or 2^100
    #[arg(long, value_name = "K", value_parser = parse_rank)]
    skip: Option<UBig>,
    /// Stop after M strings
    #[arg(long, value_name = "M", value_parser = parse_rank)]
    limit: Option<UBig>,
    /// Draw one string, or --limit of them, each as likely as any other
    #[arg(long, conflicts_with = "skip")]
    random: bool,
    #[command(flatten)]
    seed: SeedOption,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let brackets = match Brackets::new(self.length) {
            Err(odd @ LengthError::Odd(_)) => {
                return Ok(Answer::None(format!("There are none: {odd}.")));
            }
            brackets => brackets?,
        };
        let limit = self.limit.map(|limit| limit.try_into().unwrap_or(u64::MAX));
        if self.count {
            print(|out| writeln!(out, "{}", brackets.count()))?;
        } else if self.random {
            let mut random = self.seed.generator();
            let mut draws = (0..limit.unwrap_or(1)).map(|_| brackets.random(&mut random));
            print(|out| draws.try_for_each(|string| writeln!(out, "{string}")))?;
        } else if let Some(listing) = brackets.starting_at(&self.skip.unwrap_or_default()) {
            widen_pipe();
            print(|out| listing.write(limit, out))?;
        } else {
            let reason = "There are none left after --skip; --count tells how many there are.";
            return Ok(Answer::None(reason.into()));
        }
        Ok(Answer::Given)
    }
}

/// There are fewer strings than 2 to the power of their length.
fn parse_rank(text: &str) -> Result<UBig> {
    parse_amount(text, MAX_LENGTH as usize)
}
