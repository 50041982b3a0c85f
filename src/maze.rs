//! `hravo maze`

use crate::{
    Answer,
    flags::{SeedOption, ThemeOption},
    home::window,
    output::print,
};
use anyhow::{Result, anyhow, bail};
use hravo_maze::{MAX_CELLS, MAX_SIDE, Maze, Moves, Path, Picture, ReadError};
use hravo_support::{
    i18n::LanguageOption,
    input::{Source, TextOptions},
    numbers::parse_size,
    picture::{Indexed, write_png},
    save,
};
use std::{
    io::{self, Write},
    path::{self, PathBuf},
};

/// The largest maze with CRLF line ends, in UTF-16.
const MAX_BYTES: u64 = 2 * (MAX_CELLS + 2 * MAX_SIDE as u64);

/// Find a shortest path through a maze, or generate a maze
#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "\
In a maze, X or # is a wall, a space is floor, S is the start and C is the goal.

Examples:
  hravo maze examples/maze.txt
  hravo maze --window
  hravo maze --generate 61x21 | hravo maze --moves 4 --output solved.png")]
pub struct Args {
    /// The maze; - is standard input [default: -]
    file: Option<Source>,
    /// 8 steps diagonally too, but never between two walls; 4 only along the axes
    #[arg(long, value_name = "4|8", default_value = "8", value_parser = parse_moves)]
    moves: Moves,
    /// Print the number of steps and the path, as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// Save the maze as a .png picture or as .txt instead of printing it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make a random maze of this many columns and rows, and leave it unsolved
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with_all = ["file", "json"])]
    generate: Option<(u32, u32)>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    text: TextOptions,
    /// Edit the maze, or a new one, in the window, and watch the search
    #[arg(long, conflicts_with_all = ["json", "output"])]
    window: bool,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    theme: ThemeOption,
}

#[derive(Clone, Copy)]
enum Format {
    Picture,
    Text,
}

/// The file's format, unless it cannot be saved.
fn check_output(file: &path::Path) -> Result<Format> {
    let format = match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Format::Picture,
        Some("txt") => Format::Text,
        _ => bail!("cannot save {}: the name must end in .png or .txt", file.display()),
    };
    save::check_destination(file).map(|()| format)
}

impl Args {
    pub(crate) fn run(self) -> Result<Answer> {
        if self.window {
            return window!(
                (self.language.language(), self.theme, self.seed),
                "leave out --window to print the maze",
                MazeEditor::new(
                    self.file,
                    self.generate,
                    self.moves,
                    self.text,
                    self.language.language(),
                    self.seed.generator()
                )?
            );
        }
        let format = self.output.as_deref().map(check_output).transpose()?;
        let maze = self.maze()?;
        if self.generate.is_some() {
            self.show(&maze, None, format)?;
            return Ok(Answer::Given);
        }
        let path = maze.solve(self.moves);
        // The file comes first, as a closed pipe ends the command.
        if let Some(path) = &path {
            self.show(&maze, Some(path), format)?;
        }
        if self.json {
            print(|out| write_json(path.as_ref(), self.moves, out))?;
        }
        let Some(path) = path else {
            return Ok(Answer::None("The maze has no solution: walls part S from C.".into()));
        };
        let steps = if path.steps() == 1 { "step" } else { "steps" };
        let rule = match self.moves {
            Moves::Four => "along the axes only (--moves 4)",
            Moves::Eight => "diagonals allowed (--moves 8)",
        };
        crate::tell(format_args!("{} {steps}, {rule}", path.steps()));
        Ok(Answer::Given)
    }

    /// The maze that the user named or asked for.
    fn maze(&self) -> Result<Maze> {
        if let Some((width, height)) = self.generate {
            return Ok(Maze::generate(width, height, &mut self.seed.generator())?);
        }
        let source = self.file.clone().unwrap_or_default();
        crate::ask_if_typed(&source, "a maze of X, S, C and spaces");
        source.read_text(self.text, MAX_BYTES)?.parse().map_err(|error| match error {
            ReadError::Size(_) => anyhow!("{source}: {error}"),
            _ => anyhow!("{source}, {error}"),
        })
    }

    fn show(&self, maze: &Maze, path: Option<&Path>, format: Option<Format>) -> Result<()> {
        match self.output.as_deref().zip(format) {
            Some((file, Format::Picture)) => {
                let Picture { width, height, ref pixels } = Picture::new(maze, path);
                save::save(file, |out| {
                    write_png(out, Indexed { width, height, palette: &Picture::PALETTE, pixels })
                })
            }
            Some((file, Format::Text)) => save::save(file, |out| Ok(maze.write_text(path, out)?)),
            None if self.json => Ok(()),
            None => print(|out| maze.write_text(path, out)),
        }
    }
}

fn write_json(path: Option<&Path>, moves: Moves, out: &mut impl Write) -> io::Result<()> {
    #[derive(serde::Serialize)]
    struct Report {
        steps: Option<usize>,
        moves: usize,
        path: Option<Vec<[u32; 2]>>,
    }
    let report = Report {
        steps: path.map(Path::steps),
        moves: moves.count(),
        path: path.map(|path| path.cells().iter().map(|cell| [cell.x, cell.y]).collect()),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

fn parse_moves(text: &str) -> Result<Moves> {
    match text {
        "4" => Ok(Moves::Four),
        "8" => Ok(Moves::Eight),
        _ => bail!("write 4 or 8"),
    }
}
