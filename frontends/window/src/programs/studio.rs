//! The turtle studio: a program beside its drawing, which follows every keystroke.

mod controls;
mod editor;
mod script;
#[cfg(test)]
mod tests;
mod trial;
mod walk;

use super::turtles::{self, Easel, Plot};
use crate::kit::{
    Document, Errand, Formats, Job, Palette, Primary, Program, Screen, Shell, Undo, View, widgets,
};
use anyhow::{Result, bail};
use editor::{Editor, Marks};
use egui::{Frame, Painter, Panel, Rect, Ui};
use hravo_support::{
    file_words::unreadable,
    i18n::Language,
    input::{Source, TextOptions},
    message,
    random::{self, Generator},
    save::save_bytes,
    tr,
    turtle::{self, DEFAULT_FILE, Diagnostic},
};
use hravo_turtle::{Bounds, Drawing, Example, Point, Run, Turtle};
use rand::SeedableRng;
use script::Script;
use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};
use trial::{Picture, Trial};
use walk::Walk;

const WELCOME: &str = "flower";
/// How long the turtle is on the screen, at any zoom.
const TURTLE_POINTS: f64 = 38.0;

pub(super) static PROGRAM: Program = Program {
    title: message!("window-studio-title"),
    blurb: message!("window-studio-blurb"),
    help: message!("window-studio-help"),
    picture,
    claims: &["logo"],
    create: |shell| {
        let random = Generator::from_rng(&mut shell.random);
        if Path::new(DEFAULT_FILE).exists() {
            shell.open(DEFAULT_FILE.into());
        }
        Box::new(Studio::with_script(Script::example(welcome(), shell.language), random))
    },
};

fn welcome() -> Example {
    Example::named(WELCOME).unwrap_or(Example::ALL[0])
}

/// The screen of the turtle studio.
pub struct Studio {
    script: Script,
    options: TextOptions,
    editor: Editor,
    /// Every run starts from a copy, so that a random drawing holds still while one types.
    random: Generator,
    language: Language,
    is_changed: bool,
    trial: Option<Job<Trial>>,
    /// That of the last text that compiled.
    picture: Option<Picture>,
    is_picture_stale: bool,
    error: Option<Diagnostic>,
    warning: Option<Diagnostic>,
    walk: Option<Walk>,
    /// Commands a second.
    speed: f64,
    plot: Plot,
    view: View,
}

impl Studio {
    /// Edits the program that `source` holds, or else `example`, or else one of its own choice.
    pub fn new(
        source: Option<Source>,
        example: Option<Example>,
        options: TextOptions,
        language: Language,
        random: Generator,
    ) -> Result<Self> {
        let script = match source {
            Some(source) => Script::read(&source, options)
                .map_err(|error| unreadable(&source, error, language))?,
            None => Script::example(example.unwrap_or_else(welcome), language),
        };
        Ok(Self { options, ..Self::with_script(script, random) })
    }

    fn with_script(script: Script, random: Generator) -> Self {
        Self {
            script,
            options: TextOptions::default(),
            editor: Editor::focused(),
            random,
            language: Language::default(),
            is_changed: true,
            trial: None,
            picture: None,
            is_picture_stale: false,
            error: None,
            warning: None,
            walk: None,
            speed: 6.0,
            plot: Plot::default(),
            view: View::new(1e-7..=1e4, 3.0),
        }
    }

    /// Whether the drawing on the screen is that of the text, in full.
    pub fn is_drawn(&self) -> bool {
        !self.is_changed && self.trial.is_none() && self.plot.is_whole()
    }

    fn load(&mut self, script: Script) {
        let fresh = Self::with_script(script, self.random.clone());
        *self = Self { options: self.options, speed: self.speed, language: self.language, ..fresh };
    }

    fn keep_up(&mut self, ui: &Ui) {
        if std::mem::take(&mut self.is_changed) {
            self.stop_walking();
            let (text, language, random) =
                (self.script.text().to_owned(), self.language, self.random.clone());
            self.trial = Some(Job::start(ui, move |is_abandoned| {
                Trial::of(&text, language, random, is_abandoned)
            }));
        }
        if let Some(Trial { picture, error, warning }) = Job::finish(&mut self.trial) {
            (self.error, self.warning, self.is_picture_stale) = (error, warning, picture.is_none());
            if picture.is_some() {
                self.picture = picture;
                self.plot.start_over();
            }
            ui.request_repaint();
        }
    }

    fn stop_walking(&mut self) {
        if self.walk.take().is_some() {
            self.plot.start_over();
        }
    }

    /// The walk under way, or a new one from the program's start.
    fn walk(&mut self) -> Option<&mut Walk> {
        if self.walk.is_none() {
            let run = Run::new(self.picture.as_ref()?.program.clone(), self.random.clone());
            (self.walk, self.plot) = (Some(Walk::new(run)), Plot::default());
        }
        self.walk.as_mut()
    }

    fn drawing(&self) -> Option<&Drawing> {
        self.walk
            .as_ref()
            .map(Walk::trail)
            .or(self.picture.as_ref().map(|picture| &picture.drawing))
    }

    fn paper(&mut self, ui: &mut Ui, shell: &Shell) {
        let inked = self.picture.as_ref().and_then(|picture| picture.drawing.bounds());
        let bounds = inked.unwrap_or(Bounds::default().padded(1.0));
        let canvas = self.view.show(
            ui,
            shell,
            turtles::bounds_to_model(bounds),
            Primary::Pans,
            Palette::of(ui).surface,
        );
        let easel = Easel { painter: &canvas.painter, camera: canvas.camera };
        let mut turtle = match (&self.walk, &self.picture) {
            (Some(walk), _) => {
                self.plot.show(easel, walk.trail(), 1.0);
                walk.unfinished_line().into_iter().for_each(|line| easel.segment(line));
                walk.turtle()
            }
            (None, Some(picture)) => {
                self.plot.show(
                    easel,
                    &picture.drawing,
                    if self.is_picture_stale { 0.3 } else { 1.0 },
                );
                picture.turtle
            }
            (None, None) => Turtle::default(),
        };
        if turtle.pen.colour == hravo_turtle::Pen::BLACK {
            turtle.pen.colour = [70, 140, 84];
        }
        easel.turtle(&turtle, TURTLE_POINTS / canvas.camera.scale);
    }

    fn travel(&mut self, step: fn(&mut Script) -> usize) {
        self.editor.put_cursor(step(&mut self.script), false);
        self.is_changed = true;
    }
}

impl Screen for Studio {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if std::mem::replace(&mut self.language, shell.language) != shell.language {
            if let Some(example) = self.script.untouched_example() {
                self.script = Script::example(example, shell.language);
            }
            self.is_changed = true;
        }
        if self.walk.as_mut().is_some_and(|walk| walk.advance(shell.elapsed, self.speed)) {
            ui.request_repaint();
        }
        if self.walk.as_ref().is_some_and(Walk::is_over) {
            self.stop_walking();
        }
        widgets::bottom_bar(ui, |ui| self.bar(ui, shell));

        let width = ui.available_width();
        let panel = Panel::left("program").frame(Frame::new().fill(Palette::of(ui).ground));
        panel.default_size(440.0).size_range(240.0..=(0.5 * width).max(240.0)).show(ui, |ui| {
            self.status(ui);
            let is_current = !self.is_changed && self.trial.is_none();
            let span = |problem: &Option<Diagnostic>| {
                problem.as_ref().filter(|_| is_current).map(|problem| problem.span.clone())
            };
            let marks = Marks {
                error: span(&self.error),
                warning: span(&self.warning),
                command: self.walk.as_ref().and_then(Walk::command),
            };
            self.is_changed |= self.editor.show(ui, &mut self.script, &marks, shell.language);
        });
        self.keep_up(ui);
        self.paper(ui, shell);
    }

    fn pause(&mut self) {
        if let Some(walk) = &mut self.walk {
            walk.is_playing = false;
        }
    }

    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        Some(self)
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Undo for Studio {
    fn can_undo(&self) -> bool {
        self.script.versions().can_undo()
    }

    fn can_redo(&self) -> bool {
        self.script.versions().can_redo()
    }

    fn undo(&mut self) {
        self.travel(Script::undo);
    }

    fn redo(&mut self) {
        self.travel(Script::redo);
    }
}

impl Document for Studio {
    fn formats(&self) -> Formats {
        let text = &["txt", "logo"];
        Formats {
            name: message!("window-studio-file"),
            open: text,
            save: text,
            export: &["svg", "png"],
        }
    }

    fn path(&self) -> Option<&Path> {
        self.script.path()
    }

    fn is_unsaved(&self) -> bool {
        self.script.is_unsaved()
    }

    fn open(&self, path: PathBuf, text: Option<TextOptions>, _: Language) -> Errand {
        let text = text.unwrap_or(self.options);
        let read = move || Script::read(&Source::File(path), text);
        Errand::new(read, |studio: &mut Self, script, _| studio.load(script))
    }

    fn save(&mut self, path: PathBuf, _: Language) -> Errand {
        let bytes = self.script.to_bytes(self.options);
        let write = move || save_bytes(&path, &bytes).map(|()| path);
        Errand::new(write, |studio: &mut Self, path, _| studio.script.mark_saved(path))
    }

    fn export(&self, path: PathBuf, language: Language) -> Errand {
        // The drawing on the screen may be that of an older text.
        let (text, random) = (self.script.text().to_owned(), self.random.clone());
        Errand::plain(move || match Trial::of(&text, language, random, || false) {
            Trial { picture: Some(picture), error: None, .. } => {
                turtle::export(&picture.drawing, &path, turtle::DEFAULT_SIZE, language)
            }
            _ => bail!(tr!(language, "window-studio-mend-first")),
        })
    }
}

fn picture(painter: &Painter, rect: Rect) {
    const SPIRAL: &str = "setpensize 3.5 repeat 46 [
        setpencolor [255 - 2.6 * repcount  170 - 1.6 * repcount  20 + 4.8 * repcount]
        forward 3.4 * repcount right 73.5 ] setpencolor green forward 175";
    static DRAWN: LazyLock<Option<Picture>> = LazyLock::new(|| {
        Trial::of(SPIRAL, Language::English, random::generator(Some(0)), || false).picture
    });
    let Some(Picture { drawing, turtle, .. }) = &*DRAWN else { return };
    let bounds = drawing
        .bounds()
        .unwrap_or_default()
        .union(Bounds::between(turtle.position, Point::default()).padded(20.0));
    let easel =
        Easel::fitting(painter, rect, bounds, Palette::of(painter.ctx()).pick(0xFDF0D8, 0x2A2745));
    drawing.segments().iter().for_each(|&segment| easel.segment(segment));
    easel.turtle(turtle, 70.0);
}
