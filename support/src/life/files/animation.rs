//! Life runs as animated GIFs.

use super::pictures::{COMFORTABLE_SIDE, Part, Scene, UNCHANGED, palette};
use anyhow::Result;
use hravo_life::{Cells, Grid, Rect};
use rayon::prelude::*;
use std::{io::Write, mem};

/// The most frames of an animation.
pub const MAX_FRAMES: u128 = 10_000;

/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;
/// Frames are packed together, on all threads, once there are so many or they hold so many blocks.
const BATCH_FRAMES: usize = 32;
const BATCH_BLOCKS: u64 = 30_000;

/// An animated GIF that is written frame by frame.
pub struct Animation<'a> {
    encoder: gif::Encoder<&'a mut dyn Write>,
    scene: Scene,
    /// The frames that are not written yet.
    waiting: Vec<Cells>,
    /// The densities of the last frame that is.
    shown: Option<Vec<u8>>,
}

impl<'a> Animation<'a> {
    /// Whether the bounds of the frames matter on this board. One that fits is shown whole.
    pub fn needs_bounds(grid: Grid) -> bool {
        Scene::whole_board(grid, COMFORTABLE_SIDE).is_none()
    }

    /// Starts an animation whose frames all lie within `bounds`.
    pub fn new(out: &'a mut dyn Write, grid: Grid, bounds: Option<Rect>) -> Result<Self> {
        let scene = Scene::new(grid, bounds, COMFORTABLE_SIDE);
        let [width, height] = scene.size().map(|side| side as u16);
        let mut encoder = gif::Encoder::new(out, width, height, palette().as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, scene, waiting: Vec::new(), shown: None })
    }

    /// Adds a frame.
    pub fn add(&mut self, cells: &Cells) -> Result<()> {
        self.waiting.push(cells.clone());
        let blocks = self.waiting.iter().map(Cells::block_count).fold(0, u64::saturating_add);
        if self.waiting.len() >= BATCH_FRAMES || blocks >= BATCH_BLOCKS {
            self.write_waiting()?;
        }
        Ok(())
    }

    /// Ends the file.
    pub fn finish(mut self) -> Result<()> {
        self.write_waiting()?;
        Ok(self.encoder.into_inner().map(drop)?)
    }

    fn write_waiting(&mut self) -> Result<()> {
        let (scene, waiting) = (&self.scene, mem::take(&mut self.waiting));
        let mut densities: Vec<_> =
            waiting.into_par_iter().map(|cells| cells.density(scene.viewport)).collect();
        let pack = |(at, density): (usize, &Vec<u8>)| {
            let before = at.checked_sub(1).map_or(self.shown.as_ref(), |at| densities.get(at));
            frame(scene, density, before.map(Vec::as_slice))
        };
        for frame in densities.par_iter().enumerate().map(pack).collect::<Vec<_>>() {
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        self.shown = densities.pop().or(self.shown.take());
        Ok(())
    }
}

/// A packed frame, which holds only what differs from the one `before`.
fn frame(scene: &Scene, density: &[u8], before: Option<&[u8]>) -> gif::Frame<'static> {
    let part =
        before.map_or(scene.whole(), |before| changed_part(scene.viewport.width, density, before));
    let [left, top, width, height] =
        [part.left, part.top, part.width, part.height].map(|side| (side * scene.zoom) as u16);
    let mut frame = gif::Frame {
        left,
        top,
        width,
        height,
        buffer: scene.paint(density, before, part).into(),
        delay: FRAME_DELAY,
        transparent: Some(UNCHANGED),
        ..gif::Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}

/// The rectangle around the pixels that differ, but at least one pixel.
fn changed_part(width: usize, new: &[u8], old: &[u8]) -> Part {
    let rows = new.chunks(width).zip(old.chunks(width)).enumerate();
    let spans = rows.filter(|(_, (new, old))| new != old).filter_map(|(y, (new, old))| {
        let (pixels, differs) = (new.iter().zip(old), |(new, old)| new != old);
        Some((pixels.clone().position(differs)?, y, pixels.clone().rposition(differs)?, y))
    });
    let (left, top, right, bottom) =
        spans.reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3)).unwrap_or_default();
    Part { left, top, width: right - left + 1, height: bottom - top + 1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hravo_life::{BuiltIn, Settings, Simulation};

    #[test]
    fn laid_over_each_other_the_frames_are_the_whole_pictures() -> Result<()> {
        for side in [60, 300, 700, 2000] {
            let pattern = BuiltIn::find("gosper-gun").unwrap().pattern(Default::default())?;
            let bounds = Some(Rect { x: -20, y: -20, width: side, height: 50 });
            let (mut file, mut pictures) = (Vec::new(), Vec::new());
            let mut animation = Animation::new(&mut file, pattern.grid, bounds)?;
            let mut simulation = Simulation::new(&pattern, Settings::default());
            let scene = Scene::new(pattern.grid, bounds, COMFORTABLE_SIDE);
            for _ in 0..BATCH_FRAMES + 3 {
                animation.add(simulation.cells())?;
                let density = simulation.cells().density(scene.viewport);
                pictures.push(scene.paint(&density, None, scene.whole()));
                simulation.step()?;
            }
            animation.finish()?;

            let (mut screen, width) = (vec![UNCHANGED; pictures[0].len()], scene.size()[0]);
            let mut decoder = gif::DecodeOptions::new().read_info(&file[..])?;
            for picture in pictures {
                let frame = decoder.read_next_frame()?.unwrap();
                for (y, row) in frame.buffer.chunks(frame.width.into()).enumerate() {
                    let start = width * (usize::from(frame.top) + y) + usize::from(frame.left);
                    for (shown, &new) in screen[start..].iter_mut().zip(row) {
                        *shown = if Some(new) == frame.transparent { *shown } else { new };
                    }
                }
                assert!(screen == picture, "a frame differs at width {side}");
            }
            assert!(decoder.read_next_frame()?.is_none());
        }
        Ok(())
    }
}
