//! `hravo maze`

use crate::{
    Answer,
    home::{ThemeOption, window},
};
use anyhow::{Context, Result, anyhow, bail};
use hravo_maze::{MAX_CELLS, MAX_SIDE, Maze, Moves, Path, Picture, ReadError};
use hravo_support::{
    i18n::LanguageOption,
    input::{Source, TextOptions},
    picture::{Indexed, write_png},
    random, save,
};
use std::{
    io::{self, BufWriter, IsTerminal, Write},
    path::PathBuf,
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
    /// The maze [default: standard input]
    file: Option<Source>,
    /// 8 steps diagonally too, but never between two walls; 4 only along the axes
    #[arg(long, value_name = "4|8", default_value = "8", value_parser = parse_moves)]
    moves: Moves,
    /// Print the number of steps and the path, as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// Save the maze as a .png picture or as .txt instead of printing it
    #[arg(short, long, value_name = "FILE", value_parser = parse_output)]
    output: Option<Output>,
    /// Make a random maze of this many columns and rows, and leave it unsolved
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with_all = ["file", "json"])]
    generate: Option<(u32, u32)>,
    /// Generate the same maze every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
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

#[derive(Clone)]
enum Output {
    Picture(PathBuf),
    Text(PathBuf),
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
                    random::generator(self.seed)
                )?
            );
        }
        let maze = self.maze()?;
        if self.generate.is_some() {
            self.show(&maze, None)?;
            return Ok(Answer::Given);
        }
        let path = maze.solve(self.moves);
        if self.json {
            print(|out| write_json(path.as_ref(), self.moves, out))?;
        }
        let Some(path) = path else {
            return Ok(Answer::None("The maze has no solution: walls part S from C.".into()));
        };
        self.show(&maze, Some(&path))?;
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
            return Ok(Maze::generate(width, height, &mut random::generator(self.seed))?);
        }
        if self.file.is_none() && io::stdin().is_terminal() {
            crate::tell("Type a maze of X, S, C and spaces, then end the input. See also --help.");
        }
        let source = self.file.clone().unwrap_or_default();
        source.read_text(self.text, MAX_BYTES)?.parse().map_err(|error| match error {
            ReadError::Size(_) => anyhow!("{source}: {error}"),
            _ => anyhow!("{source}, {error}"),
        })
    }

    fn show(&self, maze: &Maze, path: Option<&Path>) -> Result<()> {
        match &self.output {
            Some(Output::Picture(file)) => {
                let Picture { width, height, ref pixels } = Picture::new(maze, path);
                save::save(file, |out| {
                    write_png(out, Indexed { width, height, palette: &Picture::PALETTE, pixels })
                })
            }
            Some(Output::Text(file)) => save::save(file, |out| Ok(maze.write_text(path, out)?)),
            None if self.json => Ok(()),
            None => print(|out| maze.write_text(path, out)),
        }
    }
}

fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context("cannot write the result")
}

fn write_json(path: Option<&Path>, moves: Moves, out: &mut dyn Write) -> io::Result<()> {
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
        _ => bail!("use 4 or 8"),
    }
}

fn parse_output(name: &str) -> Result<Output> {
    let file = PathBuf::from(name);
    match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Output::Picture(file)),
        Some("txt") => Ok(Output::Text(file)),
        _ => bail!("the name must end in .png or .txt"),
    }
}

fn parse_size(text: &str) -> Result<(u32, u32)> {
    let size = text.split_once(['x', 'X', '×']);
    size.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()))
        .context("give the columns and rows, such as 61x21")
}
