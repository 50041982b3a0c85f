//! The maze: draw it or generate it, and watch the search spread through it.

mod board;
mod hand;
mod panel;
mod reading;
#[cfg(test)]
mod tests;

use crate::kit::{
    Document, Errand, Formats, Job, Palette, Primary, Program, Screen, Shell, Undo, View, path_of,
    widgets,
};
use anyhow::Result;
use board::{Board, Sight};
use egui::Ui;
use hand::{Hand, Tool};
use hravo_history::History;
use hravo_maze::{Maze, Moves, Picture, Spread};
use hravo_support::{
    file_words::unreadable,
    i18n::Language,
    input::{Source, TextOptions},
    message,
    picture::{Indexed, write_png},
    random::Generator,
    save::save,
    tr,
};
use reading::{check_size, read};
use std::path::{Path, PathBuf};

const DEFAULT_SIZE: [u32; 2] = [31, 23];
/// The longest side that can be asked for here.
const LONGEST_SIDE: u32 = 4001;

/// How many cells, of one bit each, all undo steps together may hold.
const UNDO_BUDGET: usize = 1 << 30;
/// The share of a replay that traces the path, after the search itself.
const TRACING: f64 = 0.25;

pub(super) static PROGRAM: Program = Program {
    title: message!("window-maze-title"),
    blurb: message!("window-maze-blurb"),
    help: message!("window-maze-help"),
    picture: board::picture,
    claims: &[],
    create: |shell| Box::new(MazeEditor::holding(fresh(&mut shell.random), None)),
};

fn fresh(random: &mut Generator) -> Maze {
    Maze::generate(DEFAULT_SIZE[0], DEFAULT_SIZE[1], random).expect("the default size is allowed")
}

fn cells(maze: &Maze) -> u64 {
    u64::from(maze.width()) * u64::from(maze.height())
}

/// The search, shown as it went.
#[derive(Clone, Copy)]
struct Replay {
    /// How far from the start it has got. Past the end of the search, the path is traced.
    distance: f64,
    is_playing: bool,
}

/// The screen of the maze.
pub struct MazeEditor {
    mazes: History<Maze>,
    saved: Maze,
    is_unsaved: bool,
    path: Option<PathBuf>,
    options: TextOptions,
    moves: Moves,
    /// The last finished search, which lags behind the maze while `search` or `is_changed` is set.
    spread: Option<Spread>,
    search: Option<Job<Spread>>,
    is_changed: bool,
    replay: Option<Replay>,
    speed: f64,
    shows_path: bool,
    new_size: [u32; 2],
    hand: Hand,
    board: Board,
    view: View,
}

impl MazeEditor {
    /// Edits the maze that `source` holds, or else a new one of this size or of its own choice.
    pub fn new(
        source: Option<Source>,
        size: Option<(u32, u32)>,
        moves: Moves,
        options: TextOptions,
        language: Language,
        mut random: Generator,
    ) -> Result<Self> {
        let editor = match (source, size) {
            (Some(source), _) => {
                let maze = read(&source, options, language);
                Self::holding(
                    maze.map_err(|error| unreadable(&source, error, language))?,
                    path_of(&source),
                )
            }
            (None, Some((width, height))) => {
                check_size(u64::from(width) * u64::from(height), language)?;
                Self::holding(Maze::generate(width, height, &mut random)?, None)
            }
            (None, None) => Self::holding(fresh(&mut random), None),
        };
        Ok(Self { moves, options, ..editor })
    }

    fn holding(maze: Maze, path: Option<&Path>) -> Self {
        Self {
            new_size: [maze.width(), maze.height()].map(|side| side.clamp(5, LONGEST_SIDE)),
            mazes: History::new(maze.clone()),
            saved: maze,
            is_unsaved: false,
            path: path.map(Path::to_owned),
            options: TextOptions::default(),
            moves: Moves::default(),
            spread: None,
            search: None,
            is_changed: true,
            replay: None,
            speed: 1.0,
            shows_path: true,
            hand: Hand::default(),
            board: Board::default(),
            view: View::new(1e-4..=96.0, 44.0),
        }
    }

    /// Whether what the screen says of the way through is up to date.
    pub fn is_solved(&self) -> bool {
        !self.is_changed && self.search.is_none()
    }

    fn load(&mut self, maze: Maze, path: Option<&Path>) {
        let Self { options, moves, speed, shows_path, .. } = *self;
        *self = Self { options, moves, speed, shows_path, ..Self::holding(maze, path) };
    }

    fn note_change(&mut self) {
        self.mazes.trim(UNDO_BUDGET, |maze| cells(maze) as usize);
        self.is_unsaved = *self.mazes.current() != self.saved;
        (self.is_changed, self.replay) = (true, None);
        self.board.invalidate();
    }

    /// Searches on another thread, one search at a time, however fast the maze changes.
    fn keep_up(&mut self, ui: &Ui) {
        if let Some(spread) = Job::finish(&mut self.search) {
            self.spread = Some(spread);
            if self.replay.is_some() {
                self.board.invalidate();
            }
            ui.request_repaint();
        }
        if self.search.is_none() && std::mem::take(&mut self.is_changed) {
            let (maze, moves) = (self.mazes.current().clone(), self.moves);
            self.search = Some(Job::start(ui, move |_| Spread::new(&maze, moves)));
        }
    }

    /// The distance at which a replay's search ends, and that at which its path is traced too.
    fn replay_ends(&self) -> (f64, f64) {
        let farthest = f64::from(self.spread.as_ref().map_or(0, Spread::farthest).max(1));
        (farthest, farthest * (1.0 + TRACING))
    }

    fn advance(&mut self, ui: &Ui, shell: &Shell) {
        let ((farthest, end), is_solved) = (self.replay_ends(), self.is_solved());
        if let Some(replay) = self.replay.as_mut().filter(|replay| replay.is_playing && is_solved) {
            let seconds = (farthest / 10.0).clamp(1.5, 8.0) / self.speed;
            replay.distance =
                end.min(replay.distance + farthest * shell.elapsed.as_secs_f64() / seconds);
            replay.is_playing = replay.distance < end;
            ui.request_repaint();
        }
    }

    fn sight(&self) -> Sight {
        let (farthest, end) = self.replay_ends();
        match self.replay {
            Some(Replay { distance, .. }) => Sight {
                flooded: Some(distance.min(farthest) as u32),
                traced: ((distance - farthest) / (end - farthest)).max(0.0),
            },
            None => Sight { flooded: None, traced: f64::from(u8::from(self.shows_path)) },
        }
    }
}

impl Screen for MazeEditor {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.advance(ui, shell);
        widgets::side_panel(ui, |ui| self.panel(ui, shell));
        let maze = self.mazes.current();
        let content = kurbo::Rect::new(0.0, 0.0, maze.width().into(), maze.height().into());
        let primary = if self.hand.tool == Tool::Pan { Primary::Pans } else { Primary::Edits };
        let canvas = self.view.show(ui, shell, content, primary, Palette::of(ui).ground);
        if primary == Primary::Edits && self.hand.edit(ui, &canvas, &mut self.view, &mut self.mazes)
        {
            self.note_change();
            ui.request_repaint();
        }
        let is_too_far = primary == Primary::Edits && canvas.camera.scale < hand::SMALLEST_TO_DRAW;
        if is_too_far && canvas.response.clicked() {
            shell.tell(tr!(shell.language, "window-zoom-to-draw"));
        }
        self.keep_up(ui);
        let sight = self.sight();
        self.board.paint(
            &canvas.painter,
            canvas.camera,
            self.mazes.current(),
            self.spread.as_ref(),
            sight,
        );
        if primary == Primary::Edits {
            self.hand.paint(&canvas, self.mazes.current());
        }
    }

    fn pause(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.is_playing = false;
        }
    }

    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        Some(self)
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Undo for MazeEditor {
    fn can_undo(&self) -> bool {
        self.mazes.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.mazes.can_redo()
    }

    fn undo(&mut self) {
        self.hand.let_go();
        self.mazes.undo();
        self.note_change();
    }

    fn redo(&mut self) {
        self.hand.let_go();
        self.mazes.redo();
        self.note_change();
    }
}

impl Document for MazeEditor {
    fn formats(&self) -> Formats {
        Formats {
            name: message!("window-maze-file"),
            open: &["txt"],
            save: &["txt"],
            export: &["png"],
        }
    }

    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn open(&self, path: PathBuf, text: Option<TextOptions>, language: Language) -> Errand {
        let (source, text) = (Source::File(path.clone()), text.unwrap_or(self.options));
        let work = move || read(&source, text, language);
        Errand::new(work, move |editor: &mut Self, maze, _| editor.load(maze, Some(&path)))
    }

    fn save(&mut self, path: PathBuf, _: Language) -> Errand {
        let maze = self.mazes.current().clone();
        let write = move || {
            save(&path, |file| Ok(maze.write_text(None, file)?))?;
            Ok((maze, path))
        };
        Errand::new(write, |editor: &mut Self, (maze, path), _| {
            (editor.saved, editor.is_unsaved, editor.path) = (maze, false, Some(path));
        })
    }

    fn export(&self, path: PathBuf, _: Language) -> Errand {
        let (maze, moves, shows_path) = (self.mazes.current().clone(), self.moves, self.shows_path);
        Errand::plain(move || {
            let way = maze.solve(moves).filter(|_| shows_path);
            let Picture { width, height, ref pixels } = Picture::new(&maze, way.as_ref());
            let picture = Indexed { width, height, palette: &Picture::PALETTE, pixels };
            save(&path, |file| write_png(file, picture))
        })
    }
}
