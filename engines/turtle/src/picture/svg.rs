//! Writing SVG.

use super::View;
use crate::{Drawing, Point};
use std::io::{self, Write};

/// XML parsers refuse very long attributes.
const SEGMENTS_PER_PATH: usize = 2000;

/// Writes a view of the drawing on white paper, in the view's pixels to two decimal places.
pub fn write_svg(out: &mut dyn Write, drawing: &Drawing, view: &View) -> io::Result<()> {
    let View { width, height, .. } = *view;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" fill="white" stroke="none"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    let mut path = Vec::new();
    let by_pen = drawing.segments().chunk_by(|a, b| a.pen == b.pen);
    for segments in by_pen.flat_map(|segments| segments.chunks(SEGMENTS_PER_PATH)) {
        let pen = segments[0].pen;
        path.clear();
        path.extend_from_slice(b"<path stroke=\"#");
        let digits = pen.colour.map(|channel| [channel >> 4, channel & 15]);
        path.extend(digits.as_flattened().iter().map(|&n| b"0123456789abcdef"[usize::from(n)]));
        path.extend_from_slice(b"\" stroke-width=\"");
        push_number(&mut path, view.line_width(pen));
        path.extend_from_slice(b"\" d=\"");
        let mut position = None;
        for segment in segments {
            if position != Some(segment.from) {
                push_point(&mut path, b'M', view.to_pixels(segment.from));
            }
            push_point(&mut path, b'L', view.to_pixels(segment.to));
            position = Some(segment.to);
        }
        path.extend_from_slice(b"\"/>\n");
        out.write_all(&path)?;
    }
    out.write_all(b"</g>\n</svg>\n")
}

fn push_point(path: &mut Vec<u8>, command: u8, point: Point) {
    path.push(command);
    push_number(path, point.x);
    path.push(b' ');
    push_number(path, point.y);
}

/// Several times faster than `{:.2}`, which would be most of the time of a large drawing.
fn push_number(path: &mut Vec<u8>, value: f64) {
    let hundredths = (value.abs() * 100.0 + 0.5) as u64;
    if value < 0.0 {
        path.push(b'-');
    }
    path.extend_from_slice(itoa::Buffer::new().format(hundredths / 100).as_bytes());
    let decimals = (hundredths % 100) as u8;
    if decimals > 0 {
        path.extend_from_slice(&[b'.', b'0' + decimals / 10, b'0' + decimals % 10]);
    }
}
