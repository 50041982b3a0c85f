//! The colours and characters of the sea, the islands and the figures.

use hravo_robinson::{FieldSize, Position, Round, Shade, Surface, Terrain};
use hravo_support::{i18n::Message, message};
use ratatui::{
    style::{Color, Style, Stylize},
    text::Span,
};

pub const JOY: Color = Color::Indexed(120);
pub const DANGER: Color = Color::Indexed(203);
pub const BEYOND: Color = Color::Indexed(233);
/// Robinson brings his own background, or the eye would lose him among the shades.
pub const HERO: Style = Style::new().fg(FOAM).bg(Color::Indexed(160));
pub const FOAM: Color = Color::Indexed(231);
pub const DRESS: Color = Color::Indexed(161);
pub const LEAVES: Color = Color::Indexed(22);
/// Two tints each, laid like a chessboard, so that neighbouring islands can be told apart.
const SAND: [Color; 2] = [Color::Indexed(222), Color::Indexed(221)];
const GRASS: [Color; 2] = [Color::Indexed(113), Color::Indexed(77)];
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
    fn of(terrain: Terrain, surface: Surface, tint: usize) -> Self {
        let (sea, sand, grass) = (sea(terrain), SAND[tint], GRASS[tint]);
        let (fill, colour, blend) = match surface.shade() {
            None => (' ', RIPPLE, sea),
            Some(_) if surface == Surface::Land => ('█', grass, grass),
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

    pub fn sample(self) -> Span<'static> {
        Span::styled(self.fill.to_string().repeat(4), self.style)
    }
}

pub fn ground(round: &Round, position: Position) -> Ground {
    let tint = usize::from((position.row + position.column) % 2);
    Ground::of(round.map().terrain(position), round.surface(position), tint)
}

fn sea(terrain: Terrain) -> Color {
    Color::Indexed(match terrain {
        Terrain::Deep => 17,
        Terrain::Shoal { tenths: ..=3 } => 19,
        Terrain::Shoal { tenths: ..=6 } => 26,
        _ => 32,
    })
}

/// Samples of the board, with what they mean.
pub fn legend() -> [(Span<'static>, Message); 5] {
    let shoal = sea(Terrain::Shoal { tenths: 9 });
    [
        (Span::styled("☺  ♥", HERO), message!("robinson-legend-people")),
        (" ♣  ".fg(LEAVES).bg(GRASS[0]), message!("robinson-legend-firm")),
        ("█▓▒░".fg(SAND[0]).bg(shoal), message!("robinson-legend-island")),
        (" ~  ".fg(RIPPLE).bg(shoal), message!("robinson-legend-shoal")),
        ("    ".bg(sea(Terrain::Deep)), message!("robinson-legend-deep")),
    ]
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
pub const FIN_LEFT: Figure = Figure(&[&["  ◢ ", "≈◢█≈"], &["◢≈"], &["◢"]]);
pub const FIN_RIGHT: Figure = Figure(&[&[" ◣  ", "≈█◣≈"], &["≈◣"], &["◣"]]);
pub const JAWS: Figure = Figure(&[&["▼▼▼▼", "▲▲▲▲"], &["▲▲"], &["▲"]]);
