//! Times the window's own work for a frame, with no display: input, layout, painting into textures
//! and tessellation. It prints a line for each workload: its name, and the seconds of the median
//! and of the slowest frame, parted by tabs. The benchmark runs it.
//!
//! Given a Life pattern's file, it runs that at full speed instead, and prints the generation
//! reached, its population and the seconds taken.

use anyhow::{Result, ensure};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, pos2, vec2};
use hravo_frogs::Game;
use hravo_life::{
    Cells, Pattern, Point,
    play::{Play, Speed},
};
use hravo_maze::Moves;
use hravo_support::{input::Source, life::files, random::generator};
use hravo_turtle::ring::Ring;
use hravo_window::{App, Frogs, Lab, MazeEditor, Robinson, Settings, Start, Studio, TurtleRing};
use std::{
    io::Write,
    time::{Duration, Instant},
};

const SCREEN: Vec2 = vec2(1920.0, 1080.0);
const MIDDLE: Pos2 = pos2(1100.0, 560.0);
const FRAME: Duration = Duration::from_micros(16_667);

/// A million short lines that wander over the whole picture.
const WANDER: &str = "repeat 1000000 [ forward 1 right random 360 ]";
/// A million long lines that cross each other.
const WEB: &str = "repeat 1000000 [ setpencolor 1 + random 6 forward repcount right 157.3 ]";

struct Window {
    app: App,
    context: Context,
    frames: Vec<Duration>,
    clock: Duration,
}

impl Window {
    fn open(start: impl Into<Start>) -> Self {
        let app = App::new(Settings { seed: Some(1), ..Settings::default() }, start.into());
        let mut window =
            Self { app, context: Context::default(), frames: Vec::new(), clock: Duration::ZERO };
        // The first frames set the fonts up, before the system shows the window.
        (0..2).for_each(|_| window.frame([Event::PointerMoved(MIDDLE)]));
        window.frames.clear();
        window
    }

    /// Runs a frame, and leaves the rest of its time to other threads, as a display would.
    fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.clock += FRAME;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SCREEN)),
            max_texture_side: Some(8192),
            time: Some(self.clock.as_secs_f64()),
            events: events.into_iter().collect(),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.context.run_ui(input, |ui| self.app.show(ui));
        std::hint::black_box(self.context.tessellate(std::mem::take(&mut output.shapes), 1.0));
        output.drop_without_applying_deltas();
        self.frames.push(start.elapsed());
        std::thread::sleep(FRAME.saturating_sub(start.elapsed()));
    }

    fn until(&mut self, is_reached: impl Fn(&App) -> Option<bool>) {
        while is_reached(&self.app) != Some(true) {
            self.frame([]);
        }
    }

    fn press(&mut self, key: Key, frames_after: usize) {
        let modifiers = Modifiers::NONE;
        self.frame([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
        (0..frames_after).for_each(|_| self.frame([]));
    }

    /// Zooms in sixty times over and out again.
    fn zoom(&mut self) {
        for factor in [1.15, 1.0 / 1.15] {
            (0..30).for_each(|_| self.frame([Event::Zoom(factor)]));
        }
    }

    fn drag(&mut self, from: Pos2, button: PointerButton) {
        let click = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let place = |step: u8| from + vec2(5.0, 2.0) * f32::from(step);
        self.frame([Event::PointerMoved(from), click(from, true)]);
        (1..=30).for_each(|step| self.frame([Event::PointerMoved(place(step))]));
        self.frame([click(place(30), false)]);
    }

    fn report(&mut self, workload: &str) {
        let mut frames = std::mem::take(&mut self.frames);
        frames.sort();
        let [median, slowest] =
            [frames.len() / 2, frames.len() - 1].map(|at| frames[at].as_secs_f64());
        println!("{workload}\t{median}\t{slowest}");
    }
}

fn studio_with(program: &str) -> Result<Window> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(program.as_bytes())?;
    let source = Some(Source::File(file.path().into()));
    let studio =
        Studio::new(source, None, Default::default(), Default::default(), generator(Some(1)))?;
    let mut window = Window::open(studio);
    window.until(|app| app.screen().map(Studio::is_drawn));
    Ok(window)
}

fn typing() -> Result<()> {
    let mut window = studio_with(&"forward 100 left 91\n".repeat(3200))?;
    window.drag(pos2(100.0, 300.0), PointerButton::Primary);
    " forward 50 right 45 ".chars().for_each(|sign| window.frame([Event::Text(sign.into())]));
    window.report("turtle, typing into 64 kB of text");
    Ok(())
}

fn studio(name: &str, program: &str) -> Result<()> {
    let mut window = studio_with(program)?;
    let frames = window.frames.len();
    window.zoom();
    window.drag(MIDDLE, PointerButton::Primary);
    window.report(&format!(
        "turtle, a million {name} lines: drawn in {frames} frames, zoomed and panned"
    ));
    Ok(())
}

fn maze(side: u32) -> Result<()> {
    let size = Some((side, side));
    let mut window = Window::open(MazeEditor::new(
        None,
        size,
        Moves::Eight,
        Default::default(),
        Default::default(),
        generator(Some(1)),
    )?);
    window.until(|app| app.screen().map(MazeEditor::is_solved));
    window.zoom();
    window.drag(MIDDLE, PointerButton::Secondary);
    window.report(&format!("maze {side}x{side}: zoomed and panned"));
    window.press(Key::F, 0);
    window.press(Key::Space, 90);
    window.report(&format!("maze {side}x{side}: the search spreads"));
    // Just near enough to draw.
    window.press(Key::Plus, 0);
    window.press(Key::E, 0);
    window.drag(MIDDLE, PointerButton::Primary);
    window.report(&format!("maze {side}x{side}: edited"));
    Ok(())
}

fn lab(pattern: Pattern, speed: Speed) -> Window {
    let mut window = Window::open(Lab::new(pattern, None, Default::default(), Default::default()));
    (Speed::default().notch()..speed.notch()).for_each(|_| window.press(Key::Plus, 0));
    window
}

fn play(app: &App) -> &Play {
    app.screen::<Lab>().expect("the lab is open").play()
}

fn soup(name: &str, rule: &str, speed: Speed) -> Result<()> {
    let (rule, grid) = (rule.parse()?, "T4096,4096".parse()?);
    let area = hravo_life::Rect::new(Point::ORIGIN, 4096, 4096);
    let cells = Cells::random(area, 0.5, &mut generator(Some(1)));
    let mut window = lab(Pattern { cells, rule, grid, ..Pattern::default() }, speed);
    window.press(Key::Enter, 10);
    // From 1:4 through every scale to the largest cells, and out again.
    for factor in [1.08, 1.0 / 1.08] {
        (0..75).for_each(|_| window.frame([Event::Zoom(factor)]));
    }
    window.drag(MIDDLE, PointerButton::Secondary);
    ensure!(play(&window.app).is_running(), "the soup has come to its end");
    window.report(&format!("Life, a 4096² soup {name}: run, zoomed and panned"));
    Ok(())
}

fn full_speed(file: Source) -> Result<()> {
    let mut window = lab(files::open(&file, Default::default(), Default::default())?, Speed::FULL);
    let start = Instant::now();
    window.press(Key::Enter, 0);
    window.until(|_| Some(start.elapsed() > Duration::from_secs(3)));
    let seen = play(&window.app).generation();
    ensure!(play(&window.app).is_running(), "the pattern has come to its end");
    window.until(|app| Some(play(app).generation() != seen));
    let now = play(&window.app).now();
    println!("{}\t{}\t{}", now.generation, now.population, start.elapsed().as_secs_f64());
    Ok(())
}

fn main() -> Result<()> {
    if let Some(file) = std::env::args_os().nth(1) {
        return full_speed(Source::File(file.into()));
    }
    soup("generation by generation", "B3/S23", Speed::at_notch(6))?;
    // Under Life it would settle within a second.
    soup("under B34/S34 at full speed", "B34/S34", Speed::FULL)?;
    studio("short", WANDER)?;
    studio("long", WEB)?;
    typing()?;
    maze(1001)?;

    let game = Game::new("9 8 7 6 5 4 3 2 1 _".parse()?, &mut generator(Some(1)));
    let mut window = Window::open(Frogs::with_art(game, None, Default::default())?);
    window.press(Key::H, 10);
    window.press(Key::S, 50);
    window.report("Frogs, N = 9: a hint at once, then the solution");

    let mut window =
        Window::open(TurtleRing::new(Ring::random(1000, &mut generator(Some(1))), false));
    window.press(Key::T, 0);
    (0..15).for_each(|_| window.press(Key::ArrowUp, 0));
    window.press(Key::Space, 30);
    window.report("ring of 1000: a turtle moved, then the chase");

    let map = "200 200 1 2  + 100 100  ! 1 1".parse()?;
    let game = hravo_robinson::Game::on_map(map, &mut generator(Some(1)));
    let mut window = Window::open(Robinson::new(game, None));
    window.press(Key::Enter, 60);
    window.report("Robinson, a board larger than the window");
    Ok(())
}
