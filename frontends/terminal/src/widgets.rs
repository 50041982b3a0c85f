//! What the screens draw alike: a bar of keys, a panel and the help overlay.

use hravo_support::{i18n::Language, tr};
use ratatui::{
    Frame,
    buffer::Buffer,
    crossterm::event::{KeyCode, KeyEvent},
    layout::{Constraint, Flex, Layout, Rect},
    style::{Color, Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap},
};

// From the 256-colour palette, which every terminal has and no theme changes.
/// The colour of keys and titles.
pub const ACCENT: Color = Color::Indexed(221);
/// Bars and panels.
pub const CHROME: Style = Style::new().fg(Color::Indexed(254)).bg(Color::Indexed(235));

/// The columns that a panel's border and padding take.
const PANEL_EDGES: u16 = 4;

/// The name of a key, as it is shown everywhere.
pub fn key(name: impl Into<String>) -> Span<'static> {
    Span::from(name.into()).fg(ACCENT).bold()
}

/// Keys with what they do, in one line. Those that do not fit are left out, so put the most
/// needed first.
pub fn hints(keys: &[(impl AsRef<str>, String)], width: u16) -> Line<'static> {
    let mut line = Line::default();
    for (name, action) in keys {
        let gap = if line.spans.is_empty() { "" } else { "   " };
        let hint = Line::from(vec![gap.into(), key(name.as_ref()), format!(" {action}").into()]);
        if line.width() + hint.width() <= usize::from(width) {
            line.extend(hint);
        }
    }
    line
}

/// A text of at most so many characters, which ends in an ellipsis if it was cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    text.chars().take(most.saturating_sub(1)).chain((most > 0).then_some('…')).collect()
}

/// A framed text over the screen, as large as the text needs and the area allows.
pub struct Panel<'a> {
    pub text: Text<'a>,
    pub colour: Color,
    pub title: Line<'a>,
    pub footer: Line<'a>,
    /// Where it stands between the top and the bottom.
    pub place: Flex,
}

impl Panel<'_> {
    /// Draws it with the first `scroll` rows of the text left out, or as many as are hidden at
    /// most, and returns that number.
    pub fn draw(self, frame: &mut Frame, area: Rect, scroll: u16) -> u16 {
        let widest = self.text.width().max(self.title.width()).max(self.footer.width());
        let width = (widest.min(76) as u16 + PANEL_EDGES).min(area.width);
        let paragraph = Paragraph::new(self.text).wrap(Wrap { trim: false });
        let rows = wrapped_rows(&paragraph, width.saturating_sub(PANEL_EDGES));
        let [area] = Layout::vertical([rows + 2]).flex(self.place).areas(area);
        let area = area.centered_horizontally(Constraint::Length(width));
        let scroll = scroll.min(rows + 2 - area.height);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.colour)
            .padding(Padding::horizontal(1))
            .title(self.title.centered())
            .title_bottom(self.footer.centered());
        frame.render_widget(Clear, area);
        frame.render_widget(paragraph.scroll((scroll, 0)).block(block).style(CHROME), area);
        scroll
    }
}

/// How many rows it takes. Ratatui has no stable way to ask for this, so it is drawn and looked at.
pub fn wrapped_rows(paragraph: &Paragraph, width: u16) -> u16 {
    let mut trial = Buffer::empty(Rect::new(0, 0, width, 300));
    paragraph.render(trial.area, &mut trial);
    let last = trial.content.iter().rposition(|cell| cell.symbol() != " ");
    last.map_or(0, |index| trial.pos_of(index).1 + 1)
}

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
        let mut text = Text::from(introduction);
        for table in tables {
            text.push_line("");
            for (name, meaning) in *table {
                let gap = " ".repeat(column.unwrap_or(0) + 2 - name.width());
                text.push_line(vec![name.clone(), gap.into(), meaning.into()]);
            }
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
