//! The exam's own art: `jazero.bmp`, `kamen.bmp` and `zaba1.bmp` to `zaba9.bmp`.

use super::Stage;
use crate::kit::WHOLE_TEXTURE;
use egui::{Align2, Color32, ColorImage, Painter, TextureHandle, TextureOptions, vec2};
use hravo_frogs::{Frog, MAX_FROGS, Size, Spot, Stone};
use hravo_support::{file_words::Access, i18n::Language, tr};
use image::{ImageDecoder, ImageReader};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

const LAKE: &str = "jazero.bmp";
const STONE: &str = "kamen.bmp";
/// The most pixels that a bitmap may have each way.
const LONGEST_SIDE: u32 = 8192;

fn frog_file(frog: u8) -> String {
    format!("zaba{frog}.bmp")
}

/// The file of this name in any letter case, as old Windows machines wrote `ZABA1.BMP`.
fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path())
}

/// Whether `folder` holds any of the bitmaps.
pub(super) fn any_in(folder: &Path) -> bool {
    let mut names = (1..=MAX_FROGS).map(frog_file).chain([LAKE.into(), STONE.into()]);
    names.any(|name| find(folder, &name).is_some())
}

/// A bitmap that cannot be used.
pub(super) struct Trouble(PathBuf, Fault);

enum Fault {
    Missing,
    Disk(anyhow::Error),
    Damaged,
    TooLarge,
}

impl Trouble {
    pub fn words(&self, language: Language) -> String {
        let file = self.0.display().to_string();
        match &self.1 {
            Fault::Missing => tr!(language, "frogs-art-missing", file = file),
            Fault::Disk(error) => Access::Open.failed(&self.0, error, language),
            Fault::Damaged => tr!(language, "frogs-art-damaged", file = file),
            Fault::TooLarge => {
                tr!(language, "frogs-art-too-large", file = file, most = LONGEST_SIDE)
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum White {
    Opaque,
    Transparent,
}

struct Bitmap {
    pixels: Arc<ColorImage>,
    texture: Option<TextureHandle>,
}

impl Bitmap {
    fn load(folder: &Path, name: &str, white: White) -> Result<Self, Trouble> {
        let path = find(folder, name).ok_or_else(|| Trouble(folder.join(name), Fault::Missing))?;
        let pixels = decode(&path, white).map_err(|fault| Trouble(path, fault))?;
        Ok(Self { pixels: pixels.into(), texture: None })
    }

    fn size(&self) -> Size {
        Size { width: self.pixels.width() as f32, height: self.pixels.height() as f32 }
    }

    /// Paints it at one scene pixel to a pixel, with its `anchor` point at `spot`.
    fn paint(&mut self, painter: &Painter, stage: Stage, spot: Spot, anchor: Align2) {
        let (window, Size { width, height }) = (painter.ctx(), self.size());
        let texture = self.texture.get_or_insert_with(|| {
            let fits = window.input(|input| input.max_texture_side);
            window.load_texture("bitmap", shrunk(&self.pixels, fits), TextureOptions::LINEAR)
        });
        let rect = anchor.anchor_size(stage.to_screen(spot), vec2(width, height) * stage.scale);
        painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    }
}

/// Thins out a picture that is larger than the graphics card takes.
fn shrunk(picture: &Arc<ColorImage>, longest_side: usize) -> Arc<ColorImage> {
    let [width, height] = picture.resolution();
    let step = width.max(height).div_ceil(longest_side).max(1);
    let rows = picture.pixels().chunks(width.max(1)).step_by(step);
    let pixels = rows.flat_map(|row| row.iter().step_by(step).copied()).collect();
    ColorImage::new([width.div_ceil(step), height.div_ceil(step)], pixels).into()
}

fn decode(path: &Path, white: White) -> Result<ColorImage, Fault> {
    let file = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    let decoder =
        file.map_err(|error| Fault::Disk(error.into()))?.into_decoder().or(Err(Fault::Damaged))?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > LONGEST_SIDE {
        return Err(Fault::TooLarge);
    }
    // The fourth byte of a 32-bit BMP is often left at zero, so only white makes a hole.
    let picture = image::DynamicImage::from_decoder(decoder).or(Err(Fault::Damaged))?.into_rgb8();
    let colour = |&image::Rgb([red, green, blue]): &image::Rgb<u8>| match Color32::from_rgb(
        red, green, blue,
    ) {
        Color32::WHITE if white == White::Transparent => Color32::TRANSPARENT,
        colour => colour,
    };
    Ok(ColorImage::new([width as usize, height as usize], picture.pixels().map(colour).collect()))
}

pub(super) struct Bitmaps {
    folder: PathBuf,
    lake: Bitmap,
    stone: Bitmap,
    /// From frog 1 on, as many as have been needed.
    frogs: Vec<Bitmap>,
}

impl Bitmaps {
    pub fn load(folder: &Path, frogs: u8) -> Result<Self, Trouble> {
        let lake = Bitmap::load(folder, LAKE, White::Opaque)?;
        let stone = Bitmap::load(folder, STONE, White::Transparent)?;
        let mut bitmaps = Self { folder: folder.into(), lake, stone, frogs: Vec::new() };
        bitmaps.load_frogs(frogs)?;
        Ok(bitmaps)
    }

    /// Loads those of the first `frogs` that are not loaded yet.
    pub fn load_frogs(&mut self, frogs: u8) -> Result<(), Trouble> {
        for frog in (1..=frogs).skip(self.frogs.len()) {
            self.frogs.push(Bitmap::load(&self.folder, &frog_file(frog), White::Transparent)?);
        }
        Ok(())
    }

    pub fn lake_width(&self) -> f32 {
        self.lake.size().width
    }

    pub fn stone_size(&self) -> Size {
        self.stone.size()
    }

    pub fn frog_size(&self, frog: u8) -> Option<Size> {
        self.frogs.get(usize::from(frog) - 1).map(Bitmap::size)
    }

    /// Paints the lake, from the scene's bottom left corner, and the stones.
    pub fn paint_ground(&mut self, painter: &Painter, stage: Stage, stones: &[Stone]) {
        self.lake.paint(painter, stage, Spot { x: 0.0, y: 0.0 }, Align2::LEFT_BOTTOM);
        for stone in stones {
            self.stone.paint(painter, stage, stone.centre(), Align2::CENTER_CENTER);
        }
    }

    /// Paints `frog` if it has a bitmap, and gives the size of that.
    pub fn paint_frog(&mut self, painter: &Painter, stage: Stage, frog: &Frog) -> Option<Size> {
        let bitmap = self.frogs.get_mut(usize::from(frog.number()) - 1)?;
        bitmap.paint(painter, stage, frog.feet(), Align2::CENTER_BOTTOM);
        Some(bitmap.size())
    }

    /// The pixels of the lake, the stone and the frogs.
    #[cfg(test)]
    pub fn pixels(&self) -> Vec<&[Color32]> {
        [&self.lake, &self.stone]
            .into_iter()
            .chain(&self.frogs)
            .map(|bitmap| bitmap.pixels.pixels())
            .collect()
    }
}
