//! `hravo brackets`

use crate::{Answer, pipe};
use anyhow::{Context, Result};
use dashu_int::ops::BitTest;
use hravo_brackets::{Brackets, LengthError, MAX_LENGTH, UBig};
use hravo_support::random;
use std::io::{self, BufWriter, Write};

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
    #[arg(value_name = "N", allow_negative_numbers = true, value_parser = parse_length)]
    length: u64,
    /// Print only how many there are
    #[arg(long, conflicts_with_all = ["skip", "limit", "random"])]
    count: bool,
    /// Leave out the first K strings; K may be written as 1e30 or 2^100
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = parse_amount)]
    skip: Option<UBig>,
    /// Stop after M strings
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = parse_amount)]
    limit: Option<UBig>,
    /// Draw one string, or --limit of them, each as likely as any other
    #[arg(long, conflicts_with = "skip")]
    random: bool,
    /// Draw the same strings every time
    #[arg(long, value_name = "SEED")]
    seed: Option<u64>,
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
        let mut out = BufWriter::with_capacity(1 << 15, io::stdout().lock());
        let written = if self.count {
            writeln!(out, "{}", brackets.count())
        } else if self.random {
            let mut random = random::generator(self.seed);
            (0..limit.unwrap_or(1))
                .try_for_each(|_| writeln!(out, "{}", brackets.random(&mut random)))
        } else if let Some(listing) = brackets.starting_at(&self.skip.unwrap_or_default()) {
            pipe::widen();
            listing.write(limit, &mut out)
        } else {
            let reason = "There are none left after --skip; --count tells how many there are.";
            return Ok(Answer::None(reason.into()));
        };
        written.and_then(|()| out.flush()).context("cannot write the result")?;
        Ok(Answer::Given)
    }
}

fn parse_length(text: &str) -> Result<u64> {
    let length = parse_amount(text).ok().and_then(|length| length.try_into().ok());
    length.with_context(|| format!("give a whole number from 0 to {MAX_LENGTH}"))
}

/// Reads `1000`, `1e3` or `10^3`.
fn parse_amount(text: &str) -> Result<UBig> {
    let whole = |text: &str| -> Result<UBig> {
        text.parse()
            .ok()
            .context("give a whole number that is not negative, as 1000, 1e30 or 2^100")
    };
    // A power past every count may stop growing there, which changes no answer.
    let power = |base: UBig, exponent: UBig| {
        let enough = MAX_LENGTH as usize / base.bit_len().saturating_sub(1).max(1) + 1;
        base.pow(enough.min(exponent.try_into().unwrap_or(enough)))
    };
    Ok(if let Some((base, exponent)) = text.split_once('^') {
        power(whole(base)?, whole(exponent)?)
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        whole(factor)? * power(10u8.into(), whole(exponent)?)
    } else {
        whole(text)?
    })
}
