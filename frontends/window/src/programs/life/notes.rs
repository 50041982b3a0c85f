//! The pattern's name, discoverer and comments.

use super::field::dressed;
use crate::kit::widgets;
use egui::{TextEdit, Ui};
use hravo_life::{Notes, play::Play};
use hravo_support::{i18n::Language, message, tr};

/// What is typed stays a draft until the keyboard leaves, so that it is one step to undo.
#[derive(Default)]
pub(super) struct Editor {
    draft: Option<[String; 3]>,
}

impl Editor {
    pub fn is_changed(&self) -> bool {
        self.draft.is_some()
    }

    pub fn commit(&mut self, play: &mut Play) {
        let Some([name, author, comments]) = self.draft.take() else { return };
        let line = |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        let comments = comments.trim_end().lines().map(str::to_owned).collect();
        play.set_notes(Notes { name: line(name), author: line(author), comments });
    }

    pub fn show(&mut self, ui: &mut Ui, language: Language, play: &Play) {
        let mut texts = self.draft.clone().unwrap_or_else(|| {
            let Notes { name, author, comments } = play.notes().clone();
            [name.unwrap_or_default(), author.unwrap_or_default(), comments.join("\n")]
        });
        let [name, author, comments] = &mut texts;
        let mut is_changed = false;
        for (field, name) in [
            (TextEdit::singleline(name), message!("window-life-name")),
            (TextEdit::singleline(author), message!("window-life-author")),
            (TextEdit::multiline(comments).desired_rows(8), message!("window-life-comments")),
        ] {
            let name = tr!(language, name);
            widgets::section(ui, &name);
            is_changed |= ui.add(dressed(field, &name)).accessible_name(name).changed();
        }
        if is_changed {
            self.draft = Some(texts);
        }
    }
}
