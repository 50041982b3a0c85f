//! Pixels as braille characters, each two dots wide and four high.

use super::Canvas;
use crate::{Colour, Pen};

/// The bit of each dot in a braille character, row by row.
const DOTS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
/// The thinnest line covers a pixel this much from half a pixel away, so it has no gaps.
const RAISED: u8 = 159;

/// One character of a braille picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrailleCell {
    /// A braille pattern, or a space.
    pub character: char,
    /// The colour of its strongest dot, if it has any.
    pub colour: Option<Colour>,
}

/// The canvas as rows of characters, without trailing blanks. White lines rub out.
pub fn braille(canvas: &Canvas) -> Vec<Vec<BrailleCell>> {
    let width = canvas.view().width.max(1) as usize;
    let row_of_cells = |band: &[[u8; 4]]| {
        let mut row: Vec<_> = (0..width).step_by(2).map(|left| cell(band, width, left)).collect();
        while row.pop_if(|last| last.colour.is_none()).is_some() {}
        row
    };
    canvas.pixels().chunks(4 * width).map(row_of_cells).collect()
}

fn cell(band: &[[u8; 4]], width: usize, left: usize) -> BrailleCell {
    let (mut pattern, mut strongest) = (0, (0, Pen::BLACK));
    for (line, bits) in band.chunks(width).zip(DOTS) {
        for (&[red, green, blue, alpha], bit) in line[left..].iter().zip(bits) {
            let whiteness = red.min(green).min(blue);
            if alpha >= RAISED && alpha - whiteness >= alpha / 4 {
                let unmultiply = |channel| (u16::from(channel) * 255 / u16::from(alpha)) as u8;
                strongest = strongest.max((alpha, [red, green, blue].map(unmultiply)));
                pattern |= bit;
            }
        }
    }
    match char::from_u32(0x2800 + u32::from(pattern)) {
        Some(character) if pattern != 0 => BrailleCell { character, colour: Some(strongest.1) },
        _ => BrailleCell { character: ' ', colour: None },
    }
}
