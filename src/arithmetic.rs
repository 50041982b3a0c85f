//! `hravo add` and `hravo mul`

use crate::{Answer, output::print};
use anyhow::{Context, Result, bail, ensure};
use hravo_decimal::{Fault, Integer, MAX_DIGITS};
use hravo_support::input::{Source, TextOptions};
use std::io::{self, IsTerminal, Write};

/// Two of the longest numbers, in groups of three and in UTF-16.
const MAX_BYTES: u64 = 6 * MAX_DIGITS as u64;
/// A terminal silently drops what is typed or pasted past this many bytes of a line.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

/// Add two big integers exactly
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hravo add -5 12
  hravo add \"1 000 000\" 99999999999999999999999
  hravo add --file two-numbers.txt")]
pub struct AddArgs {
    #[command(flatten)]
    operands: Operands,
}

impl AddArgs {
    pub(crate) fn run(self) -> Result<Answer> {
        self.operands.answer(|a, b| a + b)
    }
}

/// Multiply two big integers exactly
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hravo mul -12345678901234567890 98765432109876543210
  hravo mul --file two-numbers.txt
  hravo add 2 3 | hravo mul - 7")]
pub struct MulArgs {
    #[command(flatten)]
    operands: Operands,
}

impl MulArgs {
    pub(crate) fn run(self) -> Result<Answer> {
        self.operands.answer(|a, b| a * b)
    }
}

// Hyphens are let through so that `-1 000` reads, and `-1,000` gets its own error.
#[derive(clap::Args)]
struct Operands {
    /// The first number, or - for standard input [default: both from standard input]
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    a: Option<String>,
    /// The second number, or - for standard input
    #[arg(allow_hyphen_values = true, value_parser = not_a_flag)]
    b: Option<String>,
    #[arg(hide = true, allow_negative_numbers = true)]
    extra: Vec<String>,
    /// Read both numbers from this file, one to a line
    #[arg(short, long, conflicts_with = "a")]
    file: Option<Source>,
    #[command(flatten)]
    text: TextOptions,
}

fn not_a_flag(argument: &str) -> Result<String> {
    let is_flag =
        argument.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    ensure!(!is_flag, "there is no such option");
    Ok(argument.into())
}

impl Operands {
    fn answer(self, operation: fn(&Integer, &Integer) -> Integer<'static>) -> Result<Answer> {
        ensure!(
            self.extra.is_empty(),
            "give exactly two numbers, not {}; put quotes round one that has spaces in it",
            2 + self.extra.len()
        );
        let result = match (self.a.as_deref(), self.b.as_deref()) {
            (None, _) | (Some("-"), None | Some("-")) => {
                let source = self.file.unwrap_or_default();
                let text = read(&source, self.text, 2)?;
                let [a, b] = Integer::read_pair(&text)
                    .map_err(|error| anyhow::anyhow!("{source}, {error}"))?;
                operation(&a, &b)
            }
            (Some(a), Some(b)) => {
                let piped = [a, b].contains(&"-").then(|| read(&Source::Stdin, self.text, 1));
                let piped = piped.transpose()?.unwrap_or_default();
                operation(&operand(a, "first", &piped)?, &operand(b, "second", &piped)?)
            }
            (Some(_), None) => bail!("give two numbers, or a file that holds both with --file"),
        };
        print(|out| result.write(out).and_then(|()| writeln!(out)))?;
        Ok(Answer::Given)
    }
}

fn operand<'a>(argument: &'a str, ordinal: &str, piped: &'a str) -> Result<Integer<'a>> {
    match Integer::read(if argument == "-" { piped } else { argument }) {
        Ok(number) => Ok(number),
        Err(error) if argument == "-" => bail!("{}, {error}", Source::Stdin),
        Err(error) if error.line > 1 => bail!("the {ordinal} number, {error}"),
        Err(error) => bail!("the {ordinal} number, column {}: {}", error.column, error.fault),
    }
}

/// The text of `count` numbers. Someone who types them need not end the input.
fn read(source: &Source, options: TextOptions, count: usize) -> Result<String> {
    if *source != Source::Stdin || !io::stdin().is_terminal() {
        return source.read_text(options, MAX_BYTES);
    }
    crate::tell(if count == 1 { "Type a number." } else { "Type two numbers, one to a line." });
    let mut text = String::new();
    for line in io::stdin().lines() {
        let line = line.context("cannot read standard input")?;
        ensure!(
            line.len() < TERMINAL_LINE,
            "the terminal may have cut that line short; give so long a number as an argument or with --file"
        );
        text.extend([&line, "\n"]);
        if is_complete(&text, count) {
            break;
        }
    }
    Ok(text)
}

/// Whether typed lines hold `count` numbers, or a fault that no further line would mend.
fn is_complete(text: &str, count: usize) -> bool {
    let fault = match Integer::read(text) {
        // `1 000` is the first number, unless the input ends there.
        Ok(_) => return count == 1,
        Err(error) if count == 1 => Some(error.fault),
        Err(_) => Integer::read_pair(text).err().map(|error| error.fault),
    };
    !matches!(fault, Some(Fault::MissingNumber | Fault::MissingDigit))
}

#[cfg(test)]
mod tests {
    use super::is_complete;

    #[test]
    fn typing_ends_with_the_second_number_or_a_fault() {
        for text in ["\n", "5\n", "1 000\n", "1 000 000\n", "5\n12\\\n"] {
            assert!(!is_complete(text, 2), "{text:?}");
        }
        for text in ["5 7\n", "1 000\n5\n", "12 + 13\n", "1 2 3\n", "x\n"] {
            assert!(is_complete(text, 2), "{text:?}");
        }
        assert!(is_complete("1 000\n", 1) && !is_complete("12\\\n", 1));
    }
}
