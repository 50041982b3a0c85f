//! Frogs: sort the frogs by jumps to the free stone.

mod art;
mod bitmaps;
mod controls;
#[cfg(test)]
mod tests;

use crate::kit::{Job, Palette, Pen, Program, Screen, Shell, Undo, keys, widgets};
use anyhow::{Result, anyhow};
use bitmaps::{Bitmaps, Trouble};
use egui::{CursorIcon, Pos2, Rect, Sense, Ui, pos2};
use hravo_frogs::{DEFAULT_FROGS, FIRST_STONE, Game, Position, STONE_SPACING, Solver, Spot};
use hravo_support::{i18n::Language, message, tr};
use std::path::Path;

/// The least of the scene that is in sight, in scene pixels: room for the highest jump.
const SCENE_HEIGHT: f32 = 330.0;

pub(super) static PROGRAM: Program = Program {
    title: message!("frogs-title"),
    blurb: message!("frogs-blurb"),
    help: message!("frogs-help"),
    picture: art::picture,
    claims: &[],
    create: |shell| {
        let game = Game::new(Position::random(DEFAULT_FROGS, &mut shell.random), &mut shell.random);
        Box::new(Frogs::with_art_in(game, Path::new(".")))
    },
};

/// The help that the player has asked for.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    None,
    /// It lasts while the game stays in this position.
    Hint(Position),
    Solution,
}

/// The screen of the Frogs puzzle.
pub struct Frogs {
    game: Game,
    bitmaps: Option<Bitmaps>,
    /// A fault of the bitmaps that the player has not been told yet.
    trouble: Option<Trouble>,
    solver: Option<Solver>,
    solving: Option<Job<Solver>>,
    aid: Aid,
    was_solved_for_player: bool,
    stage: Stage,
}

/// Where the scene is on the screen.
#[derive(Clone, Copy)]
struct Stage {
    /// The scene's bottom left corner.
    origin: Pos2,
    scale: f32,
}

impl Stage {
    fn to_screen(self, spot: Spot) -> Pos2 {
        self.origin + egui::vec2(spot.x, -spot.y) * self.scale
    }

    fn to_scene(self, position: Pos2) -> Spot {
        let offset = (position - self.origin) / self.scale;
        Spot { x: offset.x, y: -offset.y }
    }
}

impl Frogs {
    /// Plays `game` with the bitmaps in `folder`, which must all be there. With no folder, it takes
    /// those of the current one if they are there, and else the built-in art.
    pub fn with_art(game: Game, folder: Option<&Path>, language: Language) -> Result<Self> {
        Ok(match folder {
            Some(folder) => {
                let bitmaps = Bitmaps::load(folder, game.start().frogs());
                let bitmaps = bitmaps.map_err(|trouble| anyhow!(trouble.words(language)))?;
                Self { bitmaps: Some(bitmaps), ..Self::new(game) }
            }
            None => Self::with_art_in(game, Path::new(".")),
        })
    }

    fn with_art_in(game: Game, folder: &Path) -> Self {
        let found = bitmaps::any_in(folder).then(|| Bitmaps::load(folder, game.start().frogs()));
        match found.transpose() {
            Ok(bitmaps) => Self { bitmaps, ..Self::new(game) },
            Err(trouble) => Self { trouble: Some(trouble), ..Self::new(game) },
        }
    }

    fn new(game: Game) -> Self {
        Self {
            game,
            bitmaps: None,
            trouble: None,
            solver: None,
            solving: None,
            aid: Aid::None,
            was_solved_for_player: false,
            stage: Stage { origin: Pos2::ZERO, scale: 1.0 },
        }
    }

    fn deal(&mut self, frogs: u8, shell: &mut Shell) {
        if frogs != self.game.start().frogs() {
            (self.solver, self.solving) = (None, None);
        }
        if let Some(bitmaps) = &mut self.bitmaps {
            self.trouble = bitmaps.load_frogs(frogs).err();
        }
        self.game = Game::new(Position::random(frogs, &mut shell.random), &mut shell.random);
        (self.aid, self.was_solved_for_player) = (Aid::None, false);
    }

    fn click(&mut self, frog: u8) {
        self.pause();
        self.game.click(frog);
    }

    fn next_frog(&self) -> Option<u8> {
        self.solver.as_ref()?.hint(self.game.position())
    }

    fn advance(&mut self, ui: &Ui, shell: &Shell) {
        self.solver = Job::finish(&mut self.solving).or(self.solver.take());
        if self.solver.is_none() && self.solving.is_none() {
            let frogs = self.game.start().frogs();
            self.solving = Some(Job::start(ui, move |_| Solver::new(frogs)));
        }
        self.game.advance(shell.elapsed);
        if self.game.position().is_solved() {
            self.aid = Aid::None;
        }
        if self.aid == Aid::Solution
            && !self.game.is_moving()
            && let Some(frog) = self.next_frog()
        {
            self.game.click(frog);
            self.was_solved_for_player = true;
        }
    }

    /// Scales the scene to `rect`, on whose bottom edge it stands.
    fn set_stage(&mut self, rect: Rect) {
        let row_end = FIRST_STONE + STONE_SPACING * f32::from(self.game.start().frogs());
        let width = match &self.bitmaps {
            Some(bitmaps) => {
                bitmaps.lake_width().clamp(row_end + STONE_SPACING, row_end + 2.0 * FIRST_STONE)
            }
            None => row_end + FIRST_STONE,
        };
        let scale = (rect.width() / width).min(rect.height() / SCENE_HEIGHT);
        self.stage =
            Stage { origin: pos2(rect.center().x - width / 2.0 * scale, rect.bottom()), scale };
    }

    /// Takes the clicks on the scene, and gives the frog that the pointer is on.
    fn point(&mut self, ui: &Ui, rect: Rect) -> Option<u8> {
        let response = ui.interact(rect, ui.scope_id().with("lake"), Sense::CLICK);
        let spot = self.stage.to_scene(response.interact_pointer_pos().or(response.hover_pos())?);
        let bitmaps = self.bitmaps.as_ref();
        let size = |frog| bitmaps.and_then(|bitmaps| bitmaps.frog_size(frog)).unwrap_or(art::FROG);
        let stone_size = bitmaps.map_or(art::STONE, Bitmaps::stone_size);
        let stone = self.game.stones().iter().position(|stone| stone.contains(spot, stone_size));
        let sitter = stone
            .filter(|_| !self.game.is_moving())
            .and_then(|stone| self.game.position().stones().nth(stone)?);
        let frog = self.game.frog_at(spot, size).or(sitter)?;
        ui.set_cursor_icon(CursorIcon::PointingHand);
        if response.clicked() {
            self.click(frog);
        }
        Some(frog)
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, pointed: Option<u8>) {
        let (painter, palette, stage) = (ui.painter_at(rect), Palette::of(ui), self.stage);
        let pen_at = |spot| Pen::new(&painter, stage.to_screen(spot), stage.scale);
        let hinted = self.next_frog().filter(|_| self.aid == Aid::Hint(self.game.position()));
        if let Some(bitmaps) = &mut self.bitmaps {
            painter.rect_filled(rect, 0, palette.ground);
            bitmaps.paint_ground(&painter, stage, self.game.stones());
        } else {
            let middle = stage.to_scene(rect.center_bottom());
            art::lake(pen_at(middle), rect.size() / stage.scale, palette);
            for (index, stone) in self.game.stones().iter().enumerate() {
                art::stone(pen_at(stone.centre()), index, palette);
            }
        }

        let mut frogs: Vec<_> = self.game.frogs().iter().collect();
        frogs.sort_by_key(|frog| frog.flight().is_some());
        for frog in frogs {
            let bitmap =
                self.bitmaps.as_mut().and_then(|bitmaps| bitmaps.paint_frog(&painter, stage, frog));
            if bitmap.is_none() {
                let pose = art::Pose {
                    flight: frog.flight(),
                    stride: frog.stride(),
                    is_glad: self.game.is_won(),
                    is_alert: pointed == Some(frog.number()),
                };
                art::shadow(pen_at(frog.shadow()), frog.feet().y - frog.shadow().y);
                art::frog(pen_at(frog.feet()), frog.number(), pose);
            }
            if hinted == Some(frog.number()) {
                art::pointer(pen_at(frog.feet()).at(0.0, -bitmap.unwrap_or(art::FROG).height));
            }
        }
    }
}

impl Screen for Frogs {
    fn program(&self) -> &'static Program {
        &PROGRAM
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(trouble) = self.trouble.take() {
            let cause = trouble.words(shell.language);
            shell.warn(tr!(shell.language, "frogs-art-trouble", cause = cause));
        }
        self.advance(ui, shell);
        widgets::bottom_bar(ui, |ui| self.bar(ui, shell));
        let rect = ui.available_rect_before_wrap();
        self.set_stage(rect);
        keys::digits(ui).into_iter().for_each(|frog| self.click(frog));
        let pointed = self.point(ui, rect);
        self.paint(ui, rect, pointed);
        if self.game.is_won() {
            self.congratulate(ui, rect, shell);
        }
        if self.game.is_moving() {
            ui.request_repaint();
        }
    }

    fn pause(&mut self) {
        if self.aid == Aid::Solution {
            self.aid = Aid::None;
        }
    }

    fn undoable(&mut self) -> Option<&mut dyn Undo> {
        Some(self)
    }
}

impl Undo for Frogs {
    fn can_undo(&self) -> bool {
        self.game.moves() > 0
    }

    fn can_redo(&self) -> bool {
        self.game.can_redo()
    }

    fn undo(&mut self) {
        self.pause();
        self.game.undo();
    }

    fn redo(&mut self) {
        self.pause();
        self.game.redo();
    }
}
