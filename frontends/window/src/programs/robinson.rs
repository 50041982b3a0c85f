//! Robinson: the terminal's game, with islands, waves and a shark.

mod art;
#[cfg(test)]
mod tests;

use crate::kit::{
    Button, Camera, Document, Errand, Formats, Palette, Pen, Program, Screen, Shell, icon, keys,
    path_of, widgets,
};
use egui::{CursorIcon, Event, Key, Rect, Sense, Ui};
use hravo_robinson::{Direction, Game, Level, Move, Phase, Point, Position};
use hravo_support::{
    i18n::Language,
    input::{Source, TextOptions},
    message, robinson, tr,
};
use std::path::{Path, PathBuf};

/// The sides of a field in points. A board that needs smaller ones scrolls.
const FIELD_SIDES: (f64, f64) = (34.0, 150.0);
/// So does one with more fields than this, which would take too long to draw.
const MOST_IN_SIGHT: f64 = 600.0;
/// The side of a field then.
const SCROLLING_SIDE: f64 = 76.0;
/// The open sea around the board, in fields.
const MARGIN: f64 = 0.6;

pub(super) static PROGRAM: Program = Program {
    title: message!("robinson-name"),
    blurb: message!("window-robinson-blurb"),
    help: message!("window-robinson-help"),
    picture: art::picture,
    claims: &[],
    create: |shell| {
        if let Some(Source::File(path)) = robinson::default_map() {
            shell.open(path);
        }
        Box::new(Robinson::new(Game::from_level(Level::FIRST, &mut shell.random), None))
    },
};

/// The screen of Robinson.
pub struct Robinson {
    game: Game,
    path: Option<PathBuf>,
    camera: Camera,
}

fn to_model(point: impl Into<Point>) -> kurbo::Point {
    let Point { row, column } = point.into();
    kurbo::Point::new(column.into(), row.into())
}

impl Robinson {
    /// Shows `game`, whose map may be from a file, and waits for the player to begin.
    pub fn new(mut game: Game, source: Option<&Source>) -> Self {
        game.apply(Move::Pause);
        let camera = Camera { rect: Rect::ZERO, centre: kurbo::Point::ZERO, scale: 1.0 };
        Self { game, path: source.and_then(path_of).map(Path::to_owned), camera }
    }

    fn has_begun(&self) -> bool {
        self.game.round().score() != Default::default()
    }

    /// Makes a move, and leaves the arrow keys to the game, whichever button was used for it.
    fn apply(&mut self, ui: &Ui, action: Move) {
        self.game.apply(action);
        ui.memory_mut(|memory| memory.focused().map(|control| memory.surrender_focus(control)));
    }

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, is_narrow) = (shell.language, widgets::is_narrow(ui));
        let attempt = tr!(language, "robinson-attempt", number = self.game.attempt());
        widgets::figure(ui, &attempt, &robinson::score(self.game.round().score(), language), 156.0);
        widgets::divider(ui);
        let pause = Button::new(icon::PAUSE, tr!(language, "window-pause")).compact(is_narrow);
        let can_pause = matches!(self.game.phase(), Phase::Playing | Phase::Paused);
        if pause
            .enabled(can_pause)
            .selected(self.game.phase() == Phase::Paused && self.has_begun())
            .key(keys::plain(Key::P))
            .clicked(ui)
        {
            self.apply(ui, Move::TogglePause);
        }
        let restart =
            Button::new(icon::RESTART, tr!(language, "window-restart")).compact(is_narrow);
        if restart.key(keys::plain(Key::R)).clicked(ui) {
            self.apply(ui, Move::Restart);
        }
        widgets::at_right(ui, |ui| {
            Button::new(icon::FLAG, self.title(language)).menu(ui, |ui| {
                self.pause();
                for level in Level::all() {
                    if widgets::menu_item(
                        ui,
                        &robinson::level_title(level, language),
                        self.game.level() == Some(level),
                    ) {
                        *self = Self::new(Game::from_level(level, &mut shell.random), None);
                    }
                }
            });
        });
    }

    fn title(&self, language: Language) -> String {
        let level = self.game.level().map(|level| robinson::level_title(level, language));
        level.unwrap_or_else(|| tr!(language, "window-robinson-own-map"))
    }

    fn steer(&mut self, ui: &Ui, rect: Rect) {
        let response = ui.interact(rect, ui.scope_id().with("sea"), Sense::CLICK);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let pointed = pointer.map(|pointer| self.camera.to_model(pointer).round());
        let round = self.game.round();
        let neighbour = |direction| round.map().neighbour(round.player().position(), direction);
        let towards = Direction::ALL
            .into_iter()
            .find(|&way| pointed.is_some() && neighbour(way).map(to_model) == pointed);
        if towards.is_some() && self.game.phase() == Phase::Playing {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let by_keys = keys::arrows_or_letters(ui).into_iter().map(|step| match (step.x, step.y) {
            (..0.0, _) => Direction::Left,
            (_, ..0.0) => Direction::Up,
            (0.0, _) => Direction::Down,
            _ => Direction::Right,
        });
        for direction in by_keys.chain(towards.filter(|_| response.clicked())) {
            // The first key only ends a pause, so that nobody steps into the sea unawares.
            let is_paused = self.game.phase() == Phase::Paused;
            self.game.apply(if is_paused { Move::Proceed } else { Move::Hop(direction) });
        }
    }

    /// Shows the whole board where it fits, and else the part around Robinson.
    fn aim(&mut self, rect: Rect) {
        let (map, player) = (self.game.round().map(), to_model(self.game.round().player().point()));
        let (columns, rows) = (f64::from(map.columns()), f64::from(map.rows()));
        let (width, height) = (f64::from(rect.width()), f64::from(rect.height()));
        let scale = (width / (columns + 2.0 * MARGIN)).min(height / (rows + 2.0 * MARGIN));
        let is_crowded = scale < FIELD_SIDES.0 || columns * rows > MOST_IN_SIGHT;
        let scale = if is_crowded { SCROLLING_SIDE } else { scale.min(FIELD_SIDES.1) };
        let follow = |player: f64, fields: f64, points: f64| {
            let (middle, slack) =
                ((fields - 1.0) / 2.0, (fields / 2.0 + MARGIN - points / scale / 2.0).max(0.0));
            player.clamp(middle - slack, middle + slack)
        };
        let centre =
            kurbo::Point::new(follow(player.x, columns, width), follow(player.y, rows, height));
        self.camera = Camera { rect, centre, scale };
    }

    fn paint(&self, ui: &Ui) {
        let (camera, round, palette) = (self.camera, self.game.round(), Palette::of(ui));
        let (painter, map, visible) =
            (ui.painter_at(camera.rect), round.map(), camera.visible().inflate(1.0, 1.0));
        let pen_at =
            |point| Pen::new(&painter, camera.to_screen(point), camera.scale as f32 / art::FIELD);
        let time = round.score().time.as_secs_f32() + round.finale();
        let board = kurbo::Rect::new(
            -0.5,
            -0.5,
            f64::from(map.columns()) - 0.5,
            f64::from(map.rows()) - 0.5,
        );
        art::sea(&painter, camera.rect, camera.rect_to_screen(board.inflate(0.06, 0.06)), palette);

        let columns = visible.x0 as u16..map.columns().min(visible.x1.ceil() as u16);
        let rows = visible.y0 as u16..map.rows().min(visible.y1.ceil() as u16);
        let in_sight =
            rows.flat_map(|row| columns.clone().map(move |column| Position { row, column }));
        for position in in_sight.clone() {
            let phase = time + f32::from(position.row) * 1.9 + f32::from(position.column) * 0.8;
            art::water(pen_at(to_model(position)), round.field(position).terrain(), phase, palette);
        }
        let shark = round.shark();
        art::shark(pen_at(to_model(shark.at)), shark.faces_left, shark.is_visible, palette);
        for position in in_sight {
            art::island(
                pen_at(to_model(position)),
                round.field(position).terrain(),
                round.surface(position),
                time,
                palette,
            );
        }
        let (goal, player) =
            (pen_at(to_model(map.goal())), pen_at(to_model(round.player().point())));
        art::people(goal, player, round, palette);
        let hers = camera.to_screen(to_model(map.goal()));
        if !camera.rect.contains(hers) {
            // On the edge, a heart shows the way to her.
            let pen = Pen::new(&painter, camera.rect.shrink(26.0).clamp(hers), 1.0);
            pen.dot(0.0, 0.0, 18.0, egui::Color32::WHITE);
            art::heart(pen);
        }
    }

    fn announce(&mut self, ui: &Ui, language: Language) {
        let Some(notice) = robinson::notice(&self.game, language) else { return };
        let (title, detail, action) = match self.game.phase() {
            Phase::Paused if !self.has_begun() => (
                self.title(language),
                tr!(language, "window-robinson-aim"),
                tr!(language, "window-robinson-start"),
            ),
            Phase::Paused => {
                (notice.title, robinson::score(self.game.round().score(), language), notice.proceed)
            }
            _ => (notice.title, notice.details.last().cloned().unwrap_or_default(), notice.proceed),
        };
        // It keeps to the half of the sea that Robinson is not in.
        let mut over = self.camera.rect;
        if self.camera.to_screen(to_model(self.game.round().player().position())).y
            < over.top() + 170.0
        {
            over.min.y = over.bottom() - 102.0;
        }
        widgets::banner(ui, over, &title, &detail, |ui| {
            let proceed = Button::new(icon::PLAY, action).primary().key(keys::plain(Key::Enter));
            if proceed.clicked(ui) || keys::pressed(ui, keys::plain(Key::Space)) {
                self.apply(ui, Move::Proceed);
            }
        });
    }
}

impl Screen for Robinson {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if ui.input(|input| input.events.contains(&Event::WindowFocused(false))) {
            self.pause();
        }
        if keys::pressed(ui, keys::plain(Key::Escape)) {
            shell.leave();
        }
        self.game.advance(shell.elapsed);
        widgets::bottom_bar(ui, |ui| self.bar(ui, shell));
        let rect = ui.available_rect_before_wrap();
        self.steer(ui, rect);
        self.aim(rect);
        self.paint(ui);
        self.announce(ui, shell.language);
        if self.game.is_moving() {
            ui.request_repaint();
        }
    }

    fn pause(&mut self) {
        self.game.apply(Move::Pause);
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(self)
    }
}

impl Document for Robinson {
    fn formats(&self) -> Formats {
        Formats { name: message!("robinson-name"), open: &["txt"], save: &[], export: &[] }
    }

    fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    fn open(&self, path: PathBuf, text: Option<TextOptions>, language: Language) -> Errand {
        let source = Source::File(path);
        let load =
            move || Ok((robinson::load(&source, text.unwrap_or_default(), language)?, source));
        Errand::new(load, |screen: &mut Self, (map, source), shell| {
            *screen = Self::new(Game::on_map(map, &mut shell.random), Some(&source));
        })
    }
}
