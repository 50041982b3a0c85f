//! `hravo wrap`

use crate::{Answer, ask_if_typed, output::widen_pipe};
use anyhow::{Context, Result};
use hravo_support::{
    input::{Source, TextOptions},
    numbers::within,
};
use hravo_wrap::{Options, Width};
use std::io;

/// Fill a text to a width, keeping its paragraphs, lists and quotes
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  hravo wrap --width 30 story.txt
  hravo wrap --width 60 --fit optimal --align justify --tie < story.txt")]
pub struct Args {
    /// The text; - is standard input
    #[arg(default_value = "-")]
    file: Source,
    /// The length of a line in terminal columns
    #[arg(short, long, value_name = "N", default_value = "80", value_parser = parse_width)]
    width: Width,
    /// What becomes of a word that is longer than the line
    #[arg(long, value_name = "HOW", default_value = "keep")]
    long_words: LongWords,
    /// Fill each line in turn, or make a paragraph's lines as even as possible
    #[arg(long, default_value = "first")]
    fit: Fit,
    /// Where the words stand in a line
    #[arg(long, default_value = "left")]
    align: Align,
    /// Keep Czech and Slovak one-letter words (a, i, k, o, s, u, v, z) off the ends of lines
    #[arg(long)]
    tie: bool,
    #[command(flatten)]
    text: TextOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LongWords {
    Keep,
    Split,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Fit {
    First,
    Optimal,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Align {
    Left,
    Right,
    #[value(alias = "centre")]
    Center,
    Justify,
}

fn parse_width(text: &str) -> Result<Width> {
    Width::new(within(1..=Width::MAX)(text)?).context("there is no such width")
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let mut reader = self.file.stream_text(self.text)?;
        ask_if_typed(&self.file, "the text");
        widen_pipe();
        hravo_wrap::wrap_stream(self.options(), |text| reader.read_more(text), &mut io::stdout())?;
        Ok(Answer::Given)
    }

    fn options(&self) -> Options {
        let long_words = match self.long_words {
            LongWords::Keep => hravo_wrap::LongWords::Keep,
            LongWords::Split => hravo_wrap::LongWords::Split,
        };
        let fit = match self.fit {
            Fit::First => hravo_wrap::Fit::First,
            Fit::Optimal => hravo_wrap::Fit::Optimal,
        };
        let align = match self.align {
            Align::Left => hravo_wrap::Align::Left,
            Align::Right => hravo_wrap::Align::Right,
            Align::Center => hravo_wrap::Align::Center,
            Align::Justify => hravo_wrap::Align::Justify,
        };
        Options { width: self.width, long_words, fit, align, tie: self.tie }
    }
}
