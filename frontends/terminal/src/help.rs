//! The help overlay.

use crate::widgets::{ACCENT, CHROME, Panel, hints};
use hravo_support::{i18n::Language, tr};
use hravo_wrap::{Options, Width, wrap};
use ratatui::{
    Frame,
    crossterm::event::{KeyCode, KeyEvent},
    layout::Flex,
    style::Stylize,
    text::{Line, Span, Text},
};

/// The columns between a key and its meaning, and those that set in a meaning below its key.
const GAP: usize = 2;
/// With fewer columns beside the keys, each meaning stands below its key.
const NARROWEST_MEANING: usize = 24;

/// The help overlay, while it is open.
#[derive(Default)]
pub struct Help {
    scroll: u16,
}

impl Help {
    /// Scrolls by the arrow and page keys; any other key closes it.
    pub fn after(self, key: KeyEvent) -> Option<Self> {
        let rows = match key.code {
            KeyCode::Up => -1,
            KeyCode::Down => 1,
            KeyCode::PageUp => -10,
            KeyCode::PageDown => 10,
            _ => return None,
        };
        Some(Self { scroll: self.scroll.saturating_add_signed(rows) })
    }

    /// Draws an introduction and tables of keys or symbols with their meanings.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        language: Language,
        introduction: String,
        tables: &[&[(Span, String)]],
    ) {
        let column = tables.iter().copied().flatten().map(|(name, _)| name.width()).max();
        let (column, room) = (column.unwrap_or(0) + GAP, Panel::room(frame.area()));
        let indent = if column + NARROWEST_MEANING <= room { column } else { GAP };
        let mut text = Text::from(introduction);
        for table in tables {
            text.push_line("");
            text.extend(
                table.iter().flat_map(|(name, meaning)| entry(name, meaning, indent, room)),
            );
        }
        let keys = [
            (" Enter", tr!(language, "terminal-close-help") + " "),
            ("↑↓", tr!(language, "terminal-scroll-help") + " "),
        ];
        let panel = Panel {
            text,
            colour: ACCENT,
            title: format!(" {} ", tr!(language, "common-help")).bold().into(),
            footer: hints(&keys, frame.area().width.saturating_sub(2)).style(CHROME),
            place: Flex::Center,
        };
        self.scroll = panel.draw(frame, frame.area(), self.scroll);
    }
}

/// A key and its meaning, which stays in the column that starts at `indent` however it wraps.
fn entry<'a>(name: &Span<'a>, meaning: &str, indent: usize, room: usize) -> Vec<Line<'a>> {
    let width = Width::new(room.saturating_sub(indent));
    let wrapped = width.and_then(|width| wrap(meaning, Options::new(width)).ok());
    let mut lines = vec![Line::from(name.clone())];
    for part in wrapped.as_deref().unwrap_or(meaning).lines() {
        let mut line = lines.pop_if(|last| last.width() + GAP <= indent).unwrap_or_default();
        line.push_span(" ".repeat(indent - line.width()) + part);
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratatui::{Terminal, backend::TestBackend};

    fn shown(width: u16) -> Vec<String> {
        let table = [("a b c".into(), "turn left; turn right; mirror or flip".into())];
        let mut terminal = Terminal::new(TestBackend::new(width, 9)).unwrap();
        let draw = |frame: &mut Frame| {
            Help::default().draw(frame, Language::English, "Keys".into(), &[&table]);
        };
        let screen = terminal.draw(draw).unwrap().buffer;
        let rows = screen.content.chunks(width.into());
        let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
        rows.filter_map(|row| Some(row.split('│').nth(1)?.trim_end().into())).skip(2).collect()
    }

    #[test]
    fn a_meaning_wraps_in_its_column_or_stands_below_its_key() {
        assert_eq!(shown(38), [" a b c  turn left; turn right;", "        mirror or flip"]);
        assert_eq!(shown(28), [" a b c", "   turn left; turn right;", "   mirror or flip"]);
    }
}
