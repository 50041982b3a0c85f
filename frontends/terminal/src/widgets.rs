//! What the screens draw alike: a bar of keys and a panel.

use ratatui::{
    Frame,
    buffer::Buffer,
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
/// The longest line of a panel.
const WIDEST: u16 = 76;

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
    /// The most columns that its text has in `area`.
    pub fn room(area: Rect) -> usize {
        area.width.saturating_sub(PANEL_EDGES).min(WIDEST).into()
    }

    /// Draws it with the first `scroll` rows of the text left out, or as many as are hidden at
    /// most, and returns that number.
    pub fn draw(self, frame: &mut Frame, area: Rect, scroll: u16) -> u16 {
        let widest = self.text.width().max(self.title.width()).max(self.footer.width());
        let width = (widest.min(Self::room(area)) as u16 + PANEL_EDGES).min(area.width);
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
