//! Turning a drawing into pixels, SVG or braille.

mod braille;
mod canvas;
mod strip;
mod stroke;
mod svg;
mod tile;
mod view;

pub use braille::{BrailleCell, braille};
pub use canvas::{Canvas, Theme};
pub use svg::write_svg;
pub use view::View;
