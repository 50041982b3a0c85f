//! The turtle studio: a program beside its drawing, which follows every keystroke.

mod editor;
mod script;
#[cfg(test)]
mod tests;
mod walk;

use super::turtles::{self, Easel, Plot};
use crate::kit::{
    Button, Document, Formats, Job, Palette, Primary, Program, Screen, Shell, Undo, View, icon,
    keys, widgets,
};
use anyhow::{Result, bail};
use editor::{Editor, Marks};
use egui::{Frame, Key, Margin, Painter, Panel, Rect, RichText, Sense, Ui};
use hravo_support::{
    i18n::Language,
    input::{Source, TextOptions},
    message,
    random::{self, Generator},
    tr,
    turtle::{self, DEFAULT_FILE, Diagnostic, tongue},
};
use hravo_turtle::{Bounds, Drawing, Example, Point, Run, Turtle};
use rand::SeedableRng;
use script::Script;
use std::{path::Path, sync::LazyLock};
use walk::Walk;

const WELCOME: &str = "flower";
/// The steps of a program between two looks at whether its result is still wanted.
const STEPS_AT_ONCE: u64 = 100_000;
/// How long the turtle is on the screen, at any zoom.
const TURTLE_POINTS: f64 = 34.0;

pub(super) static PROGRAM: Program = Program {
    title: message!("window-studio-title"),
    blurb: message!("window-studio-blurb"),
    help: message!("window-studio-help"),
    picture,
    claims: &["logo", "lgo"],
    create: |shell| {
        let random = Generator::from_rng(&mut shell.random);
        let mut studio = Studio::with_script(Script::example(welcome(), shell.language), random);
        if Path::new(DEFAULT_FILE).exists()
            && let Err(error) = studio.open(DEFAULT_FILE.as_ref(), shell)
        {
            shell.warn(format!("{error:#}"));
        }
        Box::new(studio)
    },
};

fn welcome() -> Example {
    Example::named(WELCOME).unwrap_or(Example::ALL[0])
}

/// A program that compiles, and what it drew until it ended or failed.
struct Picture {
    program: hravo_turtle::Program,
    turtle: Turtle,
    drawing: Drawing,
    /// Whether it took any random numbers.
    is_random: bool,
}

/// What became of one version of the text.
struct Trial {
    picture: Option<Picture>,
    error: Option<Diagnostic>,
    warning: Option<Diagnostic>,
}

impl Trial {
    fn of(
        text: &str,
        language: Language,
        random: Generator,
        is_abandoned: impl Fn() -> bool,
    ) -> Self {
        let word = |error| Some(Diagnostic::of_error(&error, text, language));
        let program = match hravo_turtle::Program::compile(text, tongue(language)) {
            Ok(program) => program,
            Err(error) => return Self { picture: None, error: word(error), warning: None },
        };
        let mut used = random.clone();
        let (mut run, mut error) = (Run::new(program.clone(), &mut used), None);
        while !run.is_over() && !is_abandoned() {
            error = run.advance(STEPS_AT_ONCE).err().and_then(word);
        }
        let warning = Diagnostic::of_early_end(&program, text, language);
        let (turtle, drawing) = (*run.turtle(), run.into_drawing());
        let picture = Picture { program, turtle, drawing, is_random: used != random };
        Self { picture: Some(picture), error, warning }
    }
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
            Some(source) => Script::read(&source, options)?,
            None => Script::example(example.unwrap_or_else(welcome), language),
        };
        Ok(Self { options, ..Self::with_script(script, random) })
    }

    fn with_script(script: Script, random: Generator) -> Self {
        Self {
            script,
            options: TextOptions::default(),
            editor: Editor::default(),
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
        self.editor.put_cursor(0, false);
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

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (self.language, widgets::is_narrow(ui));
        let can_run = self.picture.is_some() && !self.is_picture_stale && self.trial.is_none();
        let is_playing = self.walk.as_ref().is_some_and(|walk| walk.is_playing);
        let play = match is_playing {
            true => Button::new(icon::PAUSE, tr!(language, "window-pause")),
            false => Button::new(icon::PLAY, tr!(language, "window-studio-run")),
        };
        if play
            .primary()
            .width(150.0)
            .enabled(!self.is_picture_stale)
            .key(keys::plain(Key::F5))
            .clicked(ui)
            && can_run
            && let Some(walk) = self.walk()
        {
            walk.is_playing = !is_playing;
        }
        let step = Button::new(icon::STEP, tr!(language, "window-step")).compact(is_narrow);
        if step.enabled(!self.is_picture_stale).key(keys::plain(Key::F10)).clicked(ui)
            && can_run
            && let Some(walk) = self.walk()
        {
            walk.step();
        }
        let stop = Button::new(icon::FAST_FORWARD, tr!(language, "window-studio-finish"))
            .compact(is_narrow);
        if stop.enabled(self.walk.is_some()).key(keys::command(Key::Enter)).clicked(ui) {
            self.stop_walking();
        }
        widgets::divider(ui);
        let speed = tr!(language, "window-speed");
        ui.weak(&speed);
        widgets::slider(
            ui,
            &speed,
            &mut self.speed,
            1.0..=20_000.0,
            if is_narrow { 100.0 } else { 150.0 },
        );
        widgets::from_right(ui, |ui| {
            Button::new(icon::BOOK, tr!(language, "window-studio-examples")).menu(ui, |ui| {
                for &example in Example::ALL {
                    if widgets::menu_item(
                        ui,
                        example.title(tongue(language)),
                        self.script.untouched_example() == Some(example),
                    ) {
                        shell.replace_work(move |studio: &mut Self, _| {
                            studio.load(Script::example(example, language))
                        });
                    }
                }
            });
            let new = Button::new(icon::NEW, tr!(language, "window-new")).compact(is_narrow);
            if new.key(keys::command(Key::N)).clicked(ui) {
                shell.replace_work(|studio: &mut Self, _| {
                    studio.load(Script::default());
                    studio.editor.put_cursor(0, true);
                });
            }
            let is_random = self.picture.as_ref().is_some_and(|picture| picture.is_random);
            if is_random
                && Button::new(icon::DICE, tr!(language, "window-studio-roll"))
                    .compact(true)
                    .clicked(ui)
            {
                (self.random, self.is_changed) = (Generator::from_rng(&mut shell.random), true);
            }
        });
    }

    /// The line under the editor: what is wrong, or else how much is drawn.
    fn status(&mut self, ui: &mut Ui) {
        let (palette, language) = (Palette::of(ui), self.language);
        let problem = self.error.as_ref().map(|error| (error, palette.coral));
        let problem = problem.or(self.warning.as_ref().map(|warning| (warning, palette.amber)));
        let lines = self.drawing().map_or(0, |drawing| drawing.segments().len());
        let fill = problem.map_or(palette.surface, |(_, colour)| palette.tint(colour));
        let frame = Frame::new().fill(fill).inner_margin(Margin::symmetric(16, 9));
        Panel::bottom("status").frame(frame).resizable(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let Some((problem, _)) = problem else {
                let drawn = tr!(language, "window-studio-lines", count = widgets::grouped(lines));
                ui.label(RichText::new(drawn).small().weak());
                return;
            };
            let what = tr!(
                language,
                "window-studio-problem",
                line = problem.line,
                message = &problem.message
            );
            let what = RichText::new(what).font(crate::kit::theme::bold(14.0));
            if ui
                .add(egui::Label::new(what).sense(Sense::click()))
                .on_hover_cursor(egui::CursorIcon::PointingHand)
                .clicked()
            {
                self.editor.put_cursor(problem.span.start, true);
            }
            if let Some(help) = &problem.help {
                ui.label(RichText::new(help).size(14.0));
            }
        });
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
        let text = &["txt", "logo", "lgo"];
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

    fn open(&mut self, path: &Path, _: &mut Shell) -> Result<()> {
        self.load(Script::read(&Source::File(path.into()), self.options)?);
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        self.script.save(path, self.options)
    }

    fn export(&mut self, path: &Path) -> Result<()> {
        // The drawing on the screen may be that of an older text.
        match Trial::of(self.script.text(), self.language, self.random.clone(), || false) {
            Trial { picture: Some(picture), error: None, .. } => {
                turtle::export(&picture.drawing, path, turtle::DEFAULT_SIZE, self.language)
            }
            _ => bail!(tr!(self.language, "window-studio-mend-first")),
        }
    }
}

fn picture(painter: &Painter, rect: Rect) {
    const SPIRAL: &str = "setpensize 3.5 repeat 46 [
        setpencolor [250 - 4 * repcount  150 - 2 * repcount  20 + 4 * repcount]
        forward 3.4 * repcount right 73.5 ] setpencolor green forward 175";
    static DRAWN: LazyLock<Option<Picture>> = LazyLock::new(|| {
        Trial::of(SPIRAL, Language::English, random::generator(Some(0)), || false).picture
    });
    let Some(Picture { drawing, turtle, .. }) = &*DRAWN else { return };
    let bounds = drawing
        .bounds()
        .unwrap_or_default()
        .union(Bounds::between(turtle.position, Point::default()).padded(20.0));
    let easel = Easel::fitting(painter, rect, bounds, Palette::of(painter.ctx()).amber);
    drawing.segments().iter().for_each(|&segment| easel.segment(segment));
    easel.turtle(turtle, 70.0);
}
