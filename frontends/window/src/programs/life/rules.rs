//! The rule, the board and the density of a soup.

use super::{Lab, explain, field::Field, news::Offer};
use crate::kit::{Button, Palette, Shell, theme::bold, widgets};
use egui::{Align2, Color32, DragValue, Role, Sense, Ui, WidgetInfo, vec2};
use hravo_life::{
    Counts, Edges, Grid, NAMED_RULES, Rule, RuleSpec,
    play::{Overflow, Refusal},
};
use hravo_support::{i18n::Language, life::words, numbers::parse_size, tr};

pub(super) struct Editor {
    rule: Field,
    size: Field,
    percent: u8,
}

impl Default for Editor {
    fn default() -> Self {
        Self { rule: Field::default(), size: Field::default(), percent: 35 }
    }
}

impl Editor {
    pub fn density(&self) -> f64 {
        f64::from(self.percent) / 100.0
    }

    /// Drops what was typed, for it no longer speaks of the rule and the board in force.
    pub fn forget(&mut self) {
        (self.rule, self.size) = Default::default();
    }
}

impl Lab {
    pub(super) fn rule_editor(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, rule) = (shell.language, self.player.rule());
        let parse = |text: &str| text.parse().map_err(|why| words::rule_error(&why, language));
        let name = tr!(language, "window-life-rule-text");
        let typed = self.rules.rule.value(ui, &name, &rule.to_string(), parse);
        let chosen = [presets(ui, language, rule), count_boxes(ui, language, rule)];
        let chosen = chosen.into_iter().flatten().next().map(|rule| RuleSpec { rule, grid: None });

        widgets::section(ui, &tr!(language, "window-life-board"));
        let board = self.board_editor(ui, shell).map(|grid| RuleSpec { rule, grid: Some(grid) });
        if let Some(spec) = chosen.or(board).or(typed) {
            self.set_rule_spec(spec, Overflow::Refuse, shell);
        }
        let name = tr!(language, "window-life-density");
        widgets::row(ui, &name, |ui| {
            let percent = DragValue::new(&mut self.rules.percent).range(1..=100).suffix(" %");
            ui.add_sized([62.0, 30.0], percent).accessible_name(&name);
        });
    }

    pub(super) fn set_rule_spec(&mut self, spec: RuleSpec, overflow: Overflow, shell: &mut Shell) {
        let grid = self.player.grid();
        self.rules.forget();
        self.offer = None;
        match self.player.set_rule_spec(spec, overflow) {
            Err(refusal @ Refusal::OffBoard(_)) => self.offer = Some(Offer::Board(refusal, spec)),
            set => drop(explain(shell, set)),
        }
        if self.player.grid() != grid {
            self.lens.fit();
        }
    }

    fn board_editor(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Grid> {
        let (language, grid) = (shell.language, self.player.grid());
        let name = |edges: Option<Edges>| match edges {
            Some(edges) => tr!(language, words::edges(edges)),
            None => tr!(language, "life-plane"),
        };
        let (current, mut chosen) = ((grid != Grid::PLANE).then_some(grid.edges()), None);
        Button::new("", name(current)).width(ui.available_width()).dropdown(ui, |ui| {
            for edges in [None].into_iter().chain(words::EDGES.map(Some)) {
                if widgets::menu_item(ui, &name(edges), edges == current) {
                    chosen = Some(edges);
                }
            }
        });
        let sides = [grid.width(), grid.height()];
        let size = sides.map(|side| side.map_or("∞".into(), |side| side.to_string())).join(" × ");
        let parse = |text: &str| {
            let (width, height) =
                parse_size(text).map_err(|_| tr!(language, "window-life-bad-size"))?;
            Grid::new(width, height, grid.edges())
                .map_err(|error| words::grid_error(error, language))
        };
        let size = if current.is_some() { size.as_str() } else { "" };
        let typed = self.rules.size.value(ui, &tr!(language, "window-life-size"), size, parse);

        let Some(edges) = chosen else { return typed };
        let Some(edges) = edges else { return Some(Grid::PLANE) };
        let grid = self.player.grid_with_edges(edges);
        grid.map_err(|error| shell.warn(words::grid_error(error, language))).ok()
    }
}

fn presets(ui: &mut Ui, language: Language, rule: Rule) -> Option<Rule> {
    let (current, mut chosen) = (rule.name(), None);
    let label = current.map_or_else(|| tr!(language, "window-life-named-rules"), str::to_owned);
    Button::new("", label).width(ui.available_width()).dropdown(ui, |ui| {
        for &(name, notation) in NAMED_RULES {
            if widgets::menu_item(ui, &format!("{name}   {notation}"), current == Some(name)) {
                chosen = notation.parse().ok();
            }
        }
    });
    chosen
}

/// A box for each neighbour count. Gives the rule that a click on one makes.
fn count_boxes(ui: &mut Ui, language: Language, rule: Rule) -> Option<Rule> {
    let Some(old) = rule.counts() else {
        ui.weak(tr!(language, "window-life-no-counts"));
        return None;
    };
    let palette = Palette::of(ui);
    let new = Counts {
        birth: boxes(ui, &tr!(language, "window-life-born"), old.birth, palette.accent),
        survival: boxes(ui, &tr!(language, "window-life-survives"), old.survival, palette.blue),
    };
    (new != old).then(|| new.into())
}

fn boxes(ui: &mut Ui, name: &str, mut counts: u16, colour: Color32) -> u16 {
    let palette = Palette::of(ui);
    ui.label(egui::RichText::new(name).small().weak());
    ui.add_space(-5.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let size = vec2(widgets::share(ui, 9), 28.0);
        for count in 0..=8 {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            counts ^= u16::from(response.clicked()) << count;
            let is_on = counts >> count & 1 == 1;
            let label = format!("{name}: {count}");
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, &label));
            let (fill, ink) = match is_on {
                true => (colour, palette.on_accent),
                false if response.hovered() => (palette.line, palette.ink),
                false => (palette.control, palette.muted),
            };
            ui.painter().rect_filled(rect, 7, fill);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, count, bold(14.0), ink);
            widgets::focus_ring(ui, &response, 7);
        }
    });
    counts
}
