//! A line to type in, with a list to choose from.

use super::{TROUBLE, dialogs::Next, files, keys::is_typed};
use crate::widgets::{self, ACCENT, CHROME, Panel};
use hravo_support::{
    i18n::{Language, shortened},
    message, tr,
};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent},
    layout::{Flex, Margin},
    style::{Color, Stylize},
    text::{Line, Span, Text},
};
use std::path;

/// Longer than any path or rule.
const LONGEST_TEXT: usize = 4096;
const WIDTH: usize = 66;
const LISTED: usize = 10;
const ASIDE: Color = Color::Indexed(247);

/// What is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Generation,
    Density,
    BuiltIn,
    Open,
    Save,
    Rule,
    Size,
    Edges,
}

#[derive(Clone)]
pub struct Choice {
    /// What choosing it types.
    pub name: String,
    pub detail: String,
}

pub struct Prompt {
    pub purpose: Purpose,
    /// What follows a save.
    pub next: Next,
    pub error: Option<String>,
    text: String,
    /// Whether the text is still the suggestion, which typing replaces.
    is_suggested: bool,
    all: Vec<Choice>,
    listed: Vec<Choice>,
    highlighted: Option<usize>,
}

impl Prompt {
    pub fn new(purpose: Purpose, suggestion: String, all: Vec<Choice>, next: Next) -> Self {
        let (error, listed, highlighted) = (None, Vec::new(), None);
        let mut prompt = Self {
            purpose,
            next,
            error,
            text: suggestion,
            is_suggested: true,
            all,
            listed,
            highlighted,
        };
        prompt.list();
        prompt
    }

    /// The highlighted choice, or else the text.
    pub fn answer(&self) -> &str {
        self.highlighted.map_or(self.text.trim(), |at| &self.listed[at].name)
    }

    pub fn set_text(&mut self, text: String) {
        (self.text, self.is_suggested, self.error) = (text, false, None);
        self.list();
    }

    pub fn type_in(&mut self, typed: &str) {
        let kept = if self.is_suggested { "" } else { &self.text };
        let characters = kept.chars().chain(typed.chars().filter(|typed| !typed.is_control()));
        self.set_text(characters.take(LONGEST_TEXT).collect());
    }

    pub fn edit(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Char(letter) if is_typed(key) => self.type_in(&letter.to_string()),
            KeyCode::Char('u') => self.set_text(String::new()),
            KeyCode::Backspace | KeyCode::Char('h') => {
                let mut text = self.text.clone();
                text.pop();
                self.set_text(text);
            }
            KeyCode::Right | KeyCode::End => self.set_text(self.text.clone()),
            KeyCode::Tab => {
                if let Some(choice) = self.listed.get(self.highlighted.unwrap_or(0)) {
                    self.set_text(choice.name.clone());
                }
            }
            KeyCode::Up => self.highlight(-1),
            KeyCode::Down => self.highlight(1),
            KeyCode::PageUp => self.highlight(-(LISTED as isize)),
            KeyCode::PageDown => self.highlight(LISTED as isize),
            _ => {}
        }
    }

    fn highlight(&mut self, rows: isize) {
        let wanted = self.highlighted.map_or(0, |at| at.saturating_add_signed(rows));
        self.highlighted = self.listed.len().checked_sub(1).map(|last| wanted.min(last));
    }

    fn list(&mut self) {
        let wanted = if self.is_suggested { String::new() } else { self.text.to_lowercase() };
        self.listed = match self.purpose {
            Purpose::Open | Purpose::Save => files::completions(&self.text),
            _ => {
                let has = |text: &str| text.to_lowercase().contains(wanted.trim());
                let found =
                    self.all.iter().filter(|choice| has(&choice.name) || has(&choice.detail));
                Vec::from_iter(found.cloned())
            }
        };
        let is_menu = matches!(self.purpose, Purpose::BuiltIn | Purpose::Edges);
        if is_menu && !wanted.is_empty() {
            self.listed.sort_by_key(|choice| !choice.name.to_lowercase().starts_with(&wanted));
        }
        let current = self.listed.iter().position(|choice| choice.name == self.text);
        self.highlighted = (is_menu && !self.listed.is_empty()).then_some(current.unwrap_or(0));
    }

    pub fn draw(&self, frame: &mut Frame, language: Language) {
        let area = frame.area();
        let width = WIDTH.min(usize::from(area.width).saturating_sub(4));
        let typed = Span::from(last_columns(&self.text, width.saturating_sub(3)));
        let typed = if self.is_suggested { typed.reversed() } else { typed };
        let mut text = Text::from(Line::from(vec![widgets::key("› "), typed, "▏".fg(ACCENT)]));
        if let Some(error) = &self.error {
            text.push_line(error.as_str().fg(TROUBLE));
        }
        let room = LISTED.min(usize::from(area.height).saturating_sub(5));
        let first = self.highlighted.map_or(0, |at| (at + 1).saturating_sub(room));
        let column =
            self.listed.iter().map(|choice| choice.name.chars().count()).max().unwrap_or(0);
        for (at, Choice { name, detail }) in self.listed.iter().enumerate().skip(first).take(room) {
            // A path's folder stands in the line above.
            let name = name.split_inclusive(path::is_separator).next_back().unwrap_or_default();
            let name = shortened(&format!("{name:0$}  ", column.min(20)), width);
            let left = width.saturating_sub(name.chars().count());
            let line = Line::from(vec![name.into(), shortened(detail, left).fg(ASIDE)]);
            text.push_line(if self.highlighted == Some(at) { line.reversed() } else { line });
        }
        if self.listed.len() > first + room {
            text.push_line("…".fg(ASIDE));
        }

        let title = match self.purpose {
            Purpose::Generation => message!("life-terminal-ask-generation"),
            Purpose::Density => message!("life-terminal-ask-density"),
            Purpose::BuiltIn => message!("life-terminal-ask-built-in"),
            Purpose::Open => message!("life-terminal-ask-open"),
            Purpose::Save => message!("life-terminal-ask-save"),
            Purpose::Rule => message!("life-terminal-ask-rule"),
            Purpose::Size => message!("life-terminal-ask-size"),
            Purpose::Edges => message!("life-terminal-ask-edges"),
        };
        let mut keys = match self.purpose {
            Purpose::BuiltIn => vec![
                (" Enter", tr!(language, "life-terminal-open")),
                ("Tab", tr!(language, "life-terminal-add")),
            ],
            _ => vec![(" Enter", tr!(language, "life-terminal-confirm"))],
        };
        keys.push(("Esc", tr!(language, "life-terminal-cancel") + " "));
        // The panel keeps its width while the text and the list change.
        let spare = width.saturating_sub(text.lines[0].width());
        text.lines[0].push_span("\u{a0}".repeat(spare));
        let panel = Panel {
            text,
            colour: ACCENT,
            title: format!(" {} ", tr!(language, title)).bold().into(),
            footer: widgets::hints(&keys, area.width.saturating_sub(2)).style(CHROME),
            place: Flex::Start,
        };
        let margin = Margin::new(0, area.height / 10);
        panel.draw(frame, area.inner(margin), 0);
    }
}

/// The end of a text, which is where one types and where a path has its name.
fn last_columns(text: &str, most: usize) -> String {
    text.chars().skip(text.chars().count().saturating_sub(most)).collect()
}
