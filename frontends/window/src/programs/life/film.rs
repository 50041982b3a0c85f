//! An animated GIF of the generations to come: a card that asks how many, and the job that writes it.

use super::{Lab, news::say};
use crate::kit::{Button, Job, Shell, icon, keys, widgets};
use anyhow::Result;
use egui::{Key, Rect, Ui};
use hravo_life::{
    self as life, Cells, Generation, Halt, OutcomeKind, Pattern, Run, Settings, play::Play,
};
use hravo_support::{
    life::{
        files::{Animation, MAX_FRAMES},
        words,
    },
    save::save,
    tr,
};
use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

const USUAL_FRAMES: u32 = 120;

pub(super) struct Film {
    script: Script,
    wants_focus: bool,
    /// The writing, and how many frames it has been through. It goes through each twice.
    job: Option<(Job<Result<()>>, Arc<AtomicU32>)>,
}

#[derive(Clone)]
struct Script {
    path: PathBuf,
    frames: u32,
    every: u32,
}

impl Film {
    /// Proposes one period of an oscillator, which loops without a jump.
    pub fn new(path: &Path, play: &Play) -> Self {
        let period = play.outcome().filter(|outcome| outcome.kind == OutcomeKind::Oscillator);
        let period = period.map(|outcome| outcome.period).filter(|&period| period <= MAX_FRAMES);
        let frames = period.map_or(USUAL_FRAMES, |period| period as u32);
        Self {
            script: Script { path: path.into(), frames, every: 1 },
            wants_focus: true,
            job: None,
        }
    }
}

impl Script {
    /// Runs the pattern once to learn how far it reaches, and once more to draw it.
    fn shoot(
        &self,
        pattern: &Pattern,
        settings: Settings,
        progress: &AtomicU32,
        is_abandoned: &dyn Fn() -> bool,
    ) -> Result<()> {
        let each_frame = |take: &mut dyn FnMut(&Cells) -> Result<()>| -> Result<()> {
            let mut run = Run::new(pattern, settings);
            for frame in 0..self.frames {
                anyhow::ensure!(!is_abandoned(), Halt::Interrupted);
                let later = Generation::from(frame) * Generation::from(self.every);
                run.go_to(pattern.generation + later, &mut |_| !is_abandoned())?;
                take(run.simulation().cells())?;
                progress.fetch_add(1, Relaxed);
            }
            Ok(())
        };
        let mut reach = None;
        each_frame(&mut |cells| {
            reach = reach.into_iter().chain(cells.bounds()).reduce(life::Rect::union);
            Ok(())
        })?;
        save(&self.path, |file| {
            let mut animation = Animation::new(file, pattern.grid, reach)?;
            each_frame(&mut |cells| animation.add(cells))?;
            animation.finish()
        })
    }
}

impl Lab {
    pub(super) fn film_card(&mut self, ui: &Ui, shell: &mut Shell, over: Rect) {
        let Some(Film { script, wants_focus, job }) = &mut self.film else { return };
        let language = shell.language;
        let name = script.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let cancel = Button::icon(icon::CLOSE, tr!(language, "window-cancel"));
        let mut is_over = false;
        if let Some((running, progress)) = job.take() {
            let percent = progress.load(Relaxed) * 50 / script.frames;
            let words =
                tr!(language, "window-life-filming", name = name.as_str(), percent = percent);
            say(ui, over, "filming", &words, |ui| is_over = cancel.clicked(ui));
            ui.request_repaint_after_secs(0.1);
            let mut running = Some(running);
            match Job::finish(&mut running) {
                Some(Ok(())) => shell.tell(tr!(language, "window-saved", name = name)),
                Some(Err(error)) => shell.warn(words::cannot_save(&script.path, &error, language)),
                None => {}
            }
            is_over |= running.is_none();
            *job = running.map(|running| (running, progress));
        } else {
            say(ui, over, "film", "GIF", |ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                for (name, value, most) in [
                    (tr!(language, "window-life-frames"), &mut script.frames, MAX_FRAMES as u32),
                    (tr!(language, "window-life-every"), &mut script.every, 1_000_000_000),
                ] {
                    ui.weak(&name);
                    let field = widgets::number(ui, &name, value, 1..=most);
                    if *wants_focus && keys::is_on_top(ui) && !ui.is_sizing_pass() {
                        widgets::focus_selected(&field, &value.to_string());
                        *wants_focus = false;
                    }
                }
                let write = Button::new("", tr!(language, "window-life-write")).primary();
                if write.key(keys::plain(Key::Enter)).clicked(ui) {
                    let (script, progress) = (script.clone(), Arc::new(AtomicU32::new(0)));
                    let (pattern, settings, count) =
                        (self.player.pattern(), self.settings, progress.clone());
                    let shoot = Job::start(ui, move |is_abandoned| {
                        script.shoot(&pattern, settings, &count, is_abandoned)
                    });
                    *job = Some((shoot, progress));
                }
                is_over = cancel.key(keys::plain(Key::Escape)).clicked(ui);
            });
        }
        if is_over {
            self.film = None;
        }
    }

    /// Whether Enter is the card's.
    pub(super) fn is_asking_about_film(&self) -> bool {
        self.film.as_ref().is_some_and(|film| film.job.is_none())
    }
}
