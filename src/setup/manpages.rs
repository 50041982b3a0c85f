//! `hravo manpages`. The pages say what `--help` says.

use crate::{Answer, Cli};
use anyhow::{Context, Result};
use clap::{Arg, Command, CommandFactory};
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};
use hravo_support::save::save;
use std::{fs, io::Write, path::PathBuf};

const EXIT_CODES: [(&str, &str); 4] = [
    ("0", "There is an answer."),
    ("1", "There is none, as for a maze with no way through."),
    ("2", "The input is bad, or something failed."),
    ("130", "Ctrl-C stopped a long Life run or search, which has reported what it had."),
];

/// Write a man page for each command
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  hravo manpages ~/.local/share/man/man1")]
pub struct Args {
    /// The folder for them, which is made if it is missing
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot make the folder {}", self.folder.display()))?;
        let mut hravo = Cli::command().disable_help_subcommand(true);
        hravo.build();
        self.save_pages(&hravo, &[])?;
        Ok(Answer::Given)
    }

    fn save_pages(&self, command: &Command, parents: &[&str]) -> Result<()> {
        let name = command.get_display_name().unwrap_or(command.get_name());
        save(&self.folder.join(format!("{name}.1")), |out| {
            write_page(command, name, parents, out)
        })?;
        let parents = [parents, &[name]].concat();
        command.get_subcommands().try_for_each(|child| self.save_pages(child, &parents))
    }
}

fn write_page(command: &Command, name: &str, parents: &[&str], out: &mut dyn Write) -> Result<()> {
    let usage = command.clone().render_usage().to_string().replace("Usage:", "");
    let tidy = command.clone().override_usage(usage).mut_args(with_values_in_line);
    let page = Man::new(tidy.subcommand_help_heading("COMMANDS"))
        .title(name.to_uppercase())
        .date(r#""""#) // None, but roff would drop an empty argument.
        .source(concat!("Hravo ", env!("CARGO_PKG_VERSION")))
        .manual("Hravo Manual");
    let (notes, examples) = notes_and_examples(command);

    page.render_title(out)?;
    // Hyphenation and stretched spaces would garble flags and file names.
    Roff::new().control("nh", []).control("ad", ["l"]).to_writer(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    description(command, &notes).to_writer(out)?;
    if command.has_subcommands() {
        page.render_subcommands_section(out)?;
    }
    page.render_options_section(out)?;
    Ok(closing_sections(&examples, parents).to_writer(out)?)
}

/// clap would spend a bulleted list on `light` and `dark`. Values with a help of their own keep it.
fn with_values_in_line(arg: Arg) -> Arg {
    let values = arg.get_possible_values();
    if values.is_empty() || values.iter().any(|value| value.get_help().is_some()) {
        return arg;
    }
    let names = Vec::from_iter(values.iter().map(|value| value.get_name())).join(", ");
    let help = arg.get_long_help().or(arg.get_help()).cloned().unwrap_or_default();
    arg.long_help(format!("{help} [possible values: {names}]")).hide_possible_values(true)
}

/// The end of the command's help: its paragraphs of prose, and its lines of examples.
fn notes_and_examples(command: &Command) -> (Vec<String>, Vec<String>) {
    let help = command.get_after_help().cloned().unwrap_or_default().to_string();
    let (mut notes, mut examples) = (Vec::new(), Vec::new());
    for paragraph in help.split_terminator("\n\n") {
        match paragraph.split_once('\n') {
            Some(("Examples:", lines)) => examples.extend(lines.lines().map(example)),
            _ => notes.push(paragraph.to_owned()),
        }
    }
    (notes, examples)
}

/// The help sets a remark off with spaces. As a comment it is shorter, and can be pasted.
fn example(line: &str) -> String {
    match line.trim().split_once("  ") {
        Some((command, remark)) => format!("{command}  # {}", remark.trim()),
        None => line.trim().to_owned(),
    }
}

fn description(command: &Command, notes: &[String]) -> Roff {
    let about = command.get_long_about().or(command.get_about()).cloned().unwrap_or_default();
    let about = format!("{}.", about.to_string().trim_end_matches('.'));
    let mut roff = Roff::new();
    roff.control("SH", ["DESCRIPTION"]).text([roman(about)]);
    for note in notes {
        roff.control("PP", []).text([roman(note)]);
    }
    roff
}

/// The first page tells the exit codes, which all commands share, and the others refer to it.
fn closing_sections(examples: &[String], parents: &[&str]) -> Roff {
    let mut roff = Roff::new();
    if !examples.is_empty() {
        roff.control("SH", ["EXAMPLES"]).control("nf", []);
        roff.text([roman(examples.join("\n"))]).control("fi", []);
    }
    if parents.is_empty() {
        roff.control("SH", ["EXIT STATUS"]);
        for (code, meaning) in EXIT_CODES {
            roff.control("TP", []).text([bold(code)]).text([roman(meaning)]);
        }
    } else {
        let links = parents.iter().flat_map(|&name| [roman(", "), bold(name), roman("(1)")]);
        roff.control("SH", ["SEE ALSO"]).text(Vec::from_iter(links.skip(1)));
    }
    roff
}
