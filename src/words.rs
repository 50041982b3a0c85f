//! `hravo words`

use crate::{Answer, ask_if_typed, output::print};
use anyhow::Result;
use hravo_support::{
    input::{Source, TextOptions},
    numbers::within,
};
use hravo_words::{Case, Entry, Order};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

/// Count how often each word of a text occurs
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:
  echo 'Kůň a kůň' | hravo words        prints \"Kůň - 2x\" and \"a - 1x\"
  hravo words --top 20 --chart book.txt")]
pub struct Args {
    /// Texts to count together; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<Source>,
    /// Count "Word" and "word" apart
    #[arg(long)]
    case_sensitive: bool,
    /// The order of the list [default: first, or count with --top]
    #[arg(long, value_name = "ORDER")]
    sort: Option<Sort>,
    /// List only the N most frequent words
    #[arg(long, value_name = "N", value_parser = within(0..=usize::MAX))]
    top: Option<usize>,
    /// How to print the list
    #[arg(long, default_value = "text")]
    format: Format,
    /// Print the list as JSON, as --format json does
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Draw a bar for each word
    #[arg(long, conflicts_with_all = ["format", "json"])]
    chart: bool,
    #[command(flatten)]
    text: TextOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Sort {
    /// By first appearance
    First,
    /// The most frequent first
    Count,
    /// Alphabetical
    Word,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        let mut entries = self.count()?;
        if let Some(top) = self.top {
            hravo_words::keep_most_frequent(&mut entries, top);
        }
        let order = match (self.sort, self.top) {
            (Some(Sort::First), _) | (None, None) => Order::First,
            (Some(Sort::Count), _) | (None, Some(_)) => Order::Count,
            (Some(Sort::Word), _) => Order::Word,
        };
        hravo_words::sort(&mut entries, order);

        print(|out| match self.format {
            _ if self.chart => write_chart(out, &entries),
            _ if self.json => write_json(out, &entries),
            Format::Text => write_text(out, &entries),
            Format::Csv => write_csv(out, &entries),
            Format::Json => write_json(out, &entries),
        })?;
        Ok(Answer::Given)
    }

    fn count(&self) -> Result<Vec<Entry>> {
        let case = if self.case_sensitive { Case::Sensitive } else { Case::Ignored };
        let mut readers = self.files.iter().map(|file| {
            ask_if_typed(file, "the text");
            file.stream_text(self.text)
        });
        let mut current = readers.next().transpose()?;
        hravo_words::count_stream(case, |text| {
            if let Some(reader) = &mut current
                && !reader.read_more(text)?
            {
                // A file's last word must not run into the next file's first.
                text.push('\n');
                current = readers.next().transpose()?;
            }
            Ok(current.is_some())
        })
    }
}

fn write_text(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    entries.iter().try_for_each(|Entry { word, count }| writeln!(out, "{word} - {count}x"))
}

/// A word holds no comma or quote and starts with no sign of a formula, so none needs escaping.
fn write_csv(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    writeln!(out, "word,count")?;
    entries.iter().try_for_each(|Entry { word, count }| writeln!(out, "{word},{count}"))
}

fn write_json(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    write!(out, "[")?;
    for (place, Entry { word, count }) in entries.iter().enumerate() {
        write!(out, "{}\n  {{\"word\": ", if place == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, word.as_str())?;
        write!(out, ", \"count\": {count}}}")?;
    }
    writeln!(out, "{}]", if entries.is_empty() { "" } else { "\n" })
}

fn write_chart(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    /// One freak word must not squeeze every bar; a longer one pushes its own to the right,
    /// as far as the edge.
    const WIDEST_LABEL: usize = 24;
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

    let terminal = terminal_size::terminal_size_of(io::stdout());
    let columns = terminal.map_or(80, |(width, _)| usize::from(width.0));
    let most = entries.iter().map(|entry| entry.count).max().unwrap_or(1);
    let digits = most.to_string().len();
    let label = entries.iter().map(|entry| entry.word.width()).max().unwrap_or(0).min(WIDEST_LABEL);
    let longest_bar = columns.saturating_sub(label + digits + 2).max(1) as u64;
    for Entry { word, count } in entries {
        let padding = label.saturating_sub(word.width());
        let room = longest_bar.saturating_sub(word.width().saturating_sub(label) as u64);
        let eighths = (count * 8 * longest_bar / most).min(8 * room).max(1) as usize;
        let (bar, tip) = ("█".repeat(eighths / 8), EIGHTHS[eighths % 8]);
        writeln!(out, "{word}{:padding$} {count:digits$} {bar}{tip}", "")?;
    }
    Ok(())
}
