//! Writing pictures.

use anyhow::Result;
use std::io::Write;

/// Red, green and blue.
pub type Colour = [u8; 3];

/// A picture of at most 256 colours: one palette index a pixel, row by row.
#[derive(Clone, Copy, Debug)]
pub struct Indexed<'a> {
    /// Pixels in a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// The colours that `pixels` refer to.
    pub palette: &'a [Colour],
    /// `width * height` indices into `palette`.
    pub pixels: &'a [u8],
}

/// Writes a paletted PNG.
pub fn write_png(out: &mut dyn Write, picture: Indexed) -> Result<()> {
    let mut encoder = png::Encoder::new(out, picture.width, picture.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(picture.palette.as_flattened());
    encode(encoder, picture.pixels)
}

/// Writes a PNG from four bytes a pixel: red, green, blue and alpha.
pub fn write_rgba_png(out: &mut dyn Write, width: u32, height: u32, pixels: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encode(encoder, pixels)
}

fn encode(mut encoder: png::Encoder<&mut dyn Write>, pixels: &[u8]) -> Result<()> {
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}
