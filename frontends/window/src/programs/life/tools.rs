//! The toolbars that float over the board, with Golly's keys and the clipboard.

use super::{Lab, explain, hand::Tool};
use crate::kit::{Button, Errand, Shell, icon, keys, widgets};
use anyhow::anyhow;
use egui::{Align2, Event, Key, Rect, Ui, ViewportCommand};
use hravo_life::{Orientation, Pattern, play::Clip};
use hravo_support::{life::words, message, tr};

impl Lab {
    pub(super) fn toolbars(&mut self, ui: &Ui, shell: &mut Shell, rect: Rect) {
        widgets::floating_column(ui, "tools", rect, Align2::LEFT_TOP, |ui| self.tools(ui, shell));
        widgets::floating_column(ui, "sight", rect, Align2::RIGHT_TOP, |ui| self.switches(ui));
        if self.has_piece() {
            let bar = |ui: &mut Ui| self.piece_buttons(ui, shell);
            widgets::floating(ui, "piece", rect, Align2::LEFT_BOTTOM, bar);
        }
    }

    /// Whether there is a stamp or a selection to act on.
    pub(super) fn has_piece(&self) -> bool {
        self.hand.stamp.is_some() || self.player.selection().is_some()
    }

    fn tools(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let language = shell.language;
        for (tool, icon, name, key) in [
            (Tool::Draw, icon::PENCIL, message!("window-life-draw"), Key::D),
            (Tool::Erase, icon::ERASER, message!("window-life-erase"), Key::E),
            (Tool::Select, icon::SELECT, message!("window-life-select"), Key::S),
            (Tool::Pan, icon::HAND, message!("window-life-pan"), Key::M),
        ] {
            let button = Button::icon(icon, tr!(language, name)).key(keys::plain(key));
            if button.selected(self.hand.tool == tool).clicked(ui) {
                self.take_tool(tool);
            }
        }
        ui.add_space(6.0);
        if Button::icon(icon::PASTE, tr!(language, "window-life-paste")).clicked(ui) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let fill = Button::icon(icon::DICE, tr!(language, "window-life-fill"));
        if fill.key(keys::command(Key::Num5)).clicked(ui) {
            let seen = self.lens.camera.visible();
            let area = self.player.fill_area(seen.grown(-seen.width.min(seen.height) / 5));
            let filled = self.player.fill_randomly(area, self.rules.density(), &mut shell.random);
            explain(shell, filled);
        }
        let new = Button::icon(icon::NEW, tr!(language, "window-life-new"));
        if new.key(keys::command(Key::N)).clicked(ui) {
            shell.replace_work(|lab: &mut Self, _| {
                let (rule, grid) = (lab.player.rule(), lab.player.grid());
                lab.load(Pattern { rule, grid, ..Pattern::default() }, None);
                lab.hand.tool = Tool::Draw;
            });
        }
    }

    fn switches(&mut self, ui: &mut Ui) {
        for (is_on, icon, name, key) in [
            (&mut self.lens.follows, icon::TARGET, message!("window-life-follow"), Key::T),
            (&mut self.board.shows_lines, icon::GRID, message!("window-life-lines"), Key::L),
            (&mut self.board.shows_changes, icon::WAND, message!("window-life-colours"), Key::B),
            (&mut self.shows_panel, icon::PANEL, message!("window-life-panel"), Key::P),
        ] {
            let button = Button::icon(icon, tr!(self.language, name)).key(keys::plain(key));
            *is_on ^= button.selected(*is_on).clicked(ui);
        }
    }

    fn piece_buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        use Orientation::*;
        let language = shell.language;
        for (orientation, icon, name, key) in [
            (TurnedClockwise, icon::ROTATE, message!("window-life-rotate"), Key::R),
            (FlippedLeftRight, icon::FLIP_HORIZONTAL, message!("window-life-flip-across"), Key::X),
            (FlippedTopBottom, icon::FLIP_VERTICAL, message!("window-life-flip-down"), Key::Y),
        ] {
            if Button::icon(icon, tr!(language, name)).key(keys::plain(key)).clicked(ui) {
                self.orient(orientation, shell);
            }
        }
        widgets::divider(ui);
        if self.hand.stamp.is_none() {
            if Button::icon(icon::COPY, tr!(language, "window-life-copy")).clicked(ui) {
                self.copy(ui, shell);
            }
            if Button::icon(icon::CUT, tr!(language, "window-life-cut")).clicked(ui) {
                self.cut(ui, shell);
            }
            let delete = Button::icon(icon::TRASH, tr!(language, "window-life-delete"));
            if delete.key(keys::plain(Key::Delete)).clicked(ui) {
                explain(shell, self.player.cut());
            }
        }
        let cancel = Button::icon(icon::CLOSE, tr!(language, "window-life-deselect"));
        if cancel.clicked(ui) {
            self.cancel();
        }
    }

    /// Copies the selection, or else the whole pattern with its board.
    fn copy(&self, ui: &Ui, shell: &mut Shell) {
        let clip = self.player.copy().unwrap_or_else(|_| Clip::of(&self.player.pattern()));
        to_clipboard(clip, ui, shell, |_, _| ());
    }

    fn cut(&self, ui: &Ui, shell: &mut Shell) {
        if let Some(clip) = explain(shell, self.player.copy()) {
            to_clipboard(clip, ui, shell, |lab, shell| drop(explain(shell, lab.player.cut())));
        }
    }

    /// The keys that no button has. Those with Shift go first, as the plain key would take them too.
    pub(super) fn editing_keys(&mut self, ui: &Ui, shell: &mut Shell) {
        if !keys::are_free(ui) {
            return;
        }
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.copy(ui, shell),
                Event::Cut => self.cut(ui, shell),
                Event::Paste(text) => paste(text, shell),
                Event::Text(text) if text == ">" => {
                    self.orient(Orientation::TurnedClockwise, shell)
                }
                Event::Text(text) if text == "<" => {
                    self.orient(Orientation::TurnedAnticlockwise, shell);
                }
                _ => {}
            }
        }
        let pressed = |key| keys::pressed(ui, key);
        if pressed(keys::shift(Key::R)) {
            self.orient(Orientation::TurnedAnticlockwise, shell);
        }
        if pressed(keys::shift(Key::Delete)) {
            explain(shell, self.player.crop());
        }
        if pressed(keys::shift(Key::S)) {
            self.player.shrink_selection();
        }
        if let Some(area) = self.player.selection().filter(|_| pressed(keys::shift(Key::F))) {
            self.lens.show(area);
        }
        if pressed(keys::command(Key::A)) {
            self.player.select_all();
            self.hand.tool = Tool::Select;
        }
        // Escape is not consumed, since it also dismisses a notice.
        if ui.input(|input| input.key_pressed(Key::Escape)) || pressed(keys::command(Key::K)) {
            if !self.has_piece() && self.offer.take().is_none() {
                self.player.pause();
            }
            self.cancel();
        }
        for (key, tool) in [(Key::F2, Tool::Draw), (Key::F4, Tool::Select), (Key::F5, Tool::Pan)] {
            if pressed(keys::plain(key)) {
                self.take_tool(tool);
            }
        }
        self.cursor_keys(ui, shell);
    }
}

/// Copies a clip as RLE, and goes on with `then` if that worked.
fn to_clipboard(clip: Clip, ui: &Ui, shell: &mut Shell, then: fn(&mut Lab, &mut Shell)) {
    let (window, language) = (ui.ctx().clone(), shell.language);
    let write =
        move || clip.to_rle().map_err(|_| anyhow!(tr!(language, "window-life-too-large-to-copy")));
    shell.run(Errand::new(write, move |lab, rle, shell| {
        window.copy_text(rle);
        shell.tell(tr!(language, "window-life-copied"));
        then(lab, shell);
    }));
}

fn paste(text: String, shell: &mut Shell) {
    let language = shell.language;
    let refusal = move |error| {
        let cause = words::read_error(&error, language);
        anyhow!(tr!(language, "window-life-cannot-paste", cause = cause))
    };
    shell.run(Errand::new(move || Clip::from_text(&text).map_err(refusal), Lab::pick_up));
}
