//! The colours and characters of the sea, the islands and the figures.

use hravo_robinson::{FieldSize, Position, Round, Shade, Surface, Terrain};
use ratatui::{
    style::{Color, Style, Stylize},
    text::Span,
};

pub const JOY: Color = Color::Indexed(120);
pub const DANGER: Color = Color::Indexed(203);
pub const BEYOND: Color = Color::Indexed(233);
pub const INK: Color = Color::Indexed(16);
pub const FOAM: Color = Color::Indexed(231);
pub const DRESS: Color = Color::Indexed(161);
pub const LEAVES: Color = Color::Indexed(22);
const GRASS: Color = Color::Indexed(113);
const RIPPLE: Color = Color::Indexed(75);

/// How a field is painted.
#[derive(Clone, Copy)]
pub struct Ground {
    /// Its character; water is blank but for one ripple.
    pub fill: char,
    pub ripple: Option<char>,
    pub style: Style,
    /// One colour that looks like the whole, to go behind a figure.
    pub blend: Color,
}

impl Ground {
    pub fn of(terrain: Terrain, surface: Surface) -> Self {
        let sea = Color::Indexed(match terrain {
            Terrain::Deep => 17,
            Terrain::Shoal { tenths: ..=3 } => 19,
            Terrain::Shoal { tenths: ..=6 } => 26,
            _ => 32,
        });
        let sand = Color::Indexed(222);
        let (fill, colour, blend) = match surface.shade() {
            None => (' ', RIPPLE, sea),
            Some(_) if surface == Surface::Land => ('█', GRASS, GRASS),
            Some(Shade::Full) => ('█', sand, sand),
            Some(Shade::Dark) => ('▓', sand, Color::Indexed(187)),
            Some(Shade::Medium) => ('▒', sand, Color::Indexed(109)),
            Some(Shade::Light) => ('░', sand, Color::Indexed(68)),
        };
        // Without colours, the ripple is what tells a field that may surface from the deep.
        let ripple = (surface == Surface::Water && terrain != Terrain::Deep).then_some('~');
        // Many fonts leave a gap around a full block, through which the sea would show.
        let behind = if fill == '█' { colour } else { sea };
        Self { fill, ripple, style: Style::new().fg(colour).bg(behind), blend }
    }

    pub fn sample(self, width: usize) -> Span<'static> {
        Span::styled(self.ripple.unwrap_or(self.fill).to_string().repeat(width), self.style)
    }
}

pub fn ground(round: &Round, position: Position) -> Ground {
    Ground::of(round.map().terrain(position), round.surface(position))
}

pub fn firm_sample() -> Span<'static> {
    " ♣  ".fg(LEAVES).bg(GRASS)
}

/// One figure in several sizes, the largest first. Spaces in it let the ground show.
pub struct Figure(&'static [&'static [&'static str]]);

impl Figure {
    /// The rows of the largest drawing that fits a field.
    pub fn fitting(&self, field: FieldSize) -> &'static [&'static str] {
        let fits = |rows: &[&str]| {
            rows.len() <= field.height.into() && rows[0].chars().count() <= field.width.into()
        };
        self.0.iter().copied().find(|rows| fits(rows)).unwrap_or_default()
    }
}

pub const ROBINSON: Figure = Figure(&[&[" ☺ ", "/|\\", "/ \\"], &[" ☺ ", "/|\\"], &["☺"]]);
pub const ALARMED: Figure = Figure(&[&["\\☺/", " | ", "/ \\"], &["\\☺/", " | "], &["☺"]]);
pub const SWIMMER: Figure = Figure(&[&["\\☺/", "≈≈≈"], &["\\☺/"], &["☺"]]);
pub const ROBINSONKA: Figure = Figure(&[&[" ♥/", "/| ", "/_\\"], &[" ♥/", "/_\\"], &["♥"]]);
pub const COUPLE: Figure =
    Figure(&[&["\\☺  ♥/", " |\\/| ", "/ \\/_\\"], &["\\☺ ♥/", " |^| "], &["☺♥"], &["♥"]]);
pub const PALM: Figure = Figure(&[&["♣♣♣", " | "], &["♣"]]);
pub const FIN_LEFT: Figure = Figure(&[&["▟▌≈"], &["▲"]]);
pub const FIN_RIGHT: Figure = Figure(&[&["≈▐▙"], &["▲"]]);
pub const JAWS: Figure = Figure(&[&["▼▼▼▼", "▲▲▲▲"], &["▲▲"], &["▲"]]);
