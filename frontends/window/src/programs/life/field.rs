//! A line of text that takes effect when it is finished, not at each key.

use egui::{Key, Margin, TextEdit, Ui};

#[derive(Default)]
pub(super) struct Field {
    /// What is being typed.
    draft: Option<String>,
    wants_focus: bool,
    /// What was wrong with the last text, which stays to be mended.
    problem: Option<String>,
}

/// A text field as wide as there is room, with its `name` as a hint while it is empty.
pub(super) fn dressed<'a>(field: TextEdit<'a>, name: &str) -> TextEdit<'a> {
    field.hint_text(name.to_owned()).margin(Margin::symmetric(10, 7)).desired_width(f32::INFINITY)
}

impl Field {
    /// One that takes the keyboard, with this typed in it.
    pub fn focused(draft: String) -> Self {
        Self { draft: Some(draft), wants_focus: true, problem: None }
    }

    pub fn is_active(&self) -> bool {
        self.draft.is_some()
    }

    /// Shows `current` or what is being typed over it, and gives that once the user is done.
    pub fn line(&mut self, ui: &mut Ui, name: &str, current: &str) -> Option<String> {
        let mut text = self.draft.take().unwrap_or_else(|| current.into());
        let response = ui.add(dressed(TextEdit::singleline(&mut text), name)).accessible_name(name);
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
        }
        if response.changed() || response.lost_focus() {
            self.problem = None;
        }
        if response.lost_focus() {
            let is_given_up = ui.input(|input| input.key_pressed(Key::Escape));
            return (!is_given_up && text != current).then_some(text);
        }
        self.draft = (response.has_focus() || self.problem.is_some()).then_some(text);
        None
    }

    /// As [`line`](Self::line), and gives what the text means or shows what is wrong with it.
    pub fn value<T>(
        &mut self,
        ui: &mut Ui,
        name: &str,
        current: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let value = self.line(ui, name, current).and_then(|text| {
            let value = parse(text.trim());
            value.map_err(|problem| (self.draft, self.problem) = (Some(text), Some(problem))).ok()
        });
        if let Some(problem) = &self.problem {
            ui.label(egui::RichText::new(problem).small().color(ui.visuals().error_fg_color));
        }
        value
    }
}
