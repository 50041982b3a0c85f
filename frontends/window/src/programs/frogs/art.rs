//! The built-in lake, stones and frogs, by day and by night. Lengths are scene pixels.

use crate::kit::{Palette, Pen, rgb};
use egui::{Color32, Painter, Rect, Vec2};
use hravo_frogs::Size;
use std::f32::consts::PI;

pub(super) const FROG: Size = Size { width: 46.0, height: 50.0 };
pub(super) const STONE: Size = Size { width: 48.0, height: 24.0 };

/// How far above the bottom edge the water ends.
const SHORE: f32 = 215.0;
const INK: Color32 = rgb(0x1E2C26);
/// In the order of the rainbow, so that a sorted row looks sorted.
const SKINS: [u32; 9] =
    [0xF0655A, 0xF79240, 0xF3C435, 0xA9CF3C, 0x52B956, 0x2FBFA5, 0x4A9FEA, 0x8E7DEA, 0xE57CC0];

/// A number from 0 to 1 that looks random, and is always the same for `index` and `salt`.
fn scatter(index: i32, salt: u32) -> f32 {
    let mixed = (index as u32).wrapping_add(salt.wrapping_mul(977)).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as f32 / 65_536.0
}

/// Paints all that lies behind the stones, `size` large, from the middle of its bottom edge.
pub(super) fn lake(pen: Pen, size: Vec2, palette: &Palette) {
    let side = size.x / 2.0;
    // Things repeat outwards from the middle, so that the scenery is as wide as any window.
    let every = |gap: f32| -((side / gap) as i32) - 2..=(side / gap) as i32 + 2;
    let shore = pen.at(0.0, -SHORE);
    sky(shore, side, size.y - SHORE, palette);

    for (salt, gap, height, colour) in [
        (1, 250.0, 78.0, palette.pick(0xA9D6C0, 0x24405A)),
        (2, 190.0, 46.0, palette.pick(0x83C596, 0x1E4150)),
    ] {
        for hill in every(gap) {
            let hill_pen = shore.at(gap * (hill as f32 + 0.6 * scatter(hill, salt)), 0.0);
            let shape =
                hill_pen.stretched(gap * 0.95, height * (0.6 + 0.6 * scatter(hill, salt + 7)));
            shape.fill("M-1 0Q0 -2 1 0Z", colour);
        }
    }
    for tree in every(17.0).filter(|&tree| scatter(tree / 4, 3) < 0.6) {
        let pen = shore
            .at(17.0 * (tree as f32 + scatter(tree, 4)), -3.0)
            .scaled(0.6 + 0.6 * scatter(tree, 5));
        if scatter(tree, 6) < 0.55 {
            pen.fill("M-9 0L0 -24L9 0Z M-7 -11L0 -34L7 -11Z", palette.pick(0x3F8F68, 0x143540));
        } else {
            pen.oval(0.0, -9.0, 12.0, 12.0, palette.pick(0x5BAB72, 0x184047));
        }
    }
    shore.wash([-side, -5.0], [side, 1.0], [palette.pick(0x6DB874, 0x194549); 2]);
    shore.wash(
        [-side, 0.0],
        [side, SHORE],
        [palette.pick(0xB3E4E2, 0x2C5A7C), palette.pick(0x3FA3C0, 0x122C47)],
    );

    for ripple in every(16.0) {
        let depth = scatter(ripple, 8);
        let pen = shore.at(16.0 * ripple as f32, 8.0 + depth * (SHORE - 16.0)).scaled(0.5 + depth);
        let glint = Color32::from_white_alpha(if palette.is_dark { 18 } else { 60 });
        pen.stretched(0.6 + scatter(ripple, 9), 1.0).line("M-10 0Q-5 -1.6 0 0T10 0", 0.9, glint);
    }
    let pads = [
        (-250.0, 44.0, 1.15),
        (-196.0, 26.0, 0.8),
        (70.0, 34.0, 1.0),
        (214.0, 48.0, 0.85),
        (262.0, 178.0, 0.6),
        (-120.0, 186.0, 0.5),
        (-292.0, 160.0, 0.65),
    ];
    for (index, (x, height, scale)) in pads.into_iter().enumerate() {
        lily(pen.at(x, -height).scaled(scale), index % 3 == 0, palette);
    }
    reeds(pen.at(-side, 0.0), palette);
    reeds(pen.at(side, 0.0).stretched(-0.85, 0.85), palette);
}

fn sky(shore: Pen, side: f32, height: f32, palette: &Palette) {
    shore.wash(
        [-side, -height],
        [side, 0.0],
        [palette.pick(0x9FD6F0, 0x0E1733), palette.pick(0xFDF3D8, 0x3A4C7C)],
    );
    if palette.is_dark {
        for star in 0..70 {
            let (x, y) = ((2.0 * scatter(star, 10) - 1.0) * side, -height * scatter(star, 11));
            shore.dot(x, y, 0.4 + 0.7 * scatter(star, 12), rgb(0xFFF6D8).gamma_multiply(0.75));
        }
    }
    let (sun, light) = (shore.at(side * 0.62, -height * 0.68), palette.pick(0xFFE08A, 0xF5F0D6));
    for (radius, strength) in [(44.0, 0.1), (32.0, 0.16), (21.0, 1.0)] {
        sun.dot(0.0, 0.0, radius, light.gamma_multiply(strength));
    }
    if palette.is_dark {
        for (x, y, radius) in [(-7.0, -5.0, 4.5), (6.0, 7.0, 3.2), (8.0, -8.0, 2.2)] {
            sun.dot(x, y, radius, rgb(0xE0DABB));
        }
    }
    for (x, y, scale) in [(-0.66, 0.7, 1.0), (-0.1, 0.55, 0.62), (0.86, 0.5, 0.7)] {
        let (cloud, colour) =
            (shore.at(x * side, -y * height).scaled(scale), palette.pick(0xFFFFFF, 0x2F3E69));
        cloud.line("M-36 0H38", 18.0, colour);
        cloud.dot(-12.0, -10.0, 18.0, colour);
        cloud.dot(15.0, -6.0, 14.0, colour);
    }
}

fn lily(pen: Pen, blooms: bool, palette: &Palette) {
    pen.oval(0.0, 2.0, 27.0, 9.0, Color32::from_black_alpha(24));
    // Two sectors that overlap leave the notch, and each is convex.
    let pad = pen.stretched(26.0, 9.0);
    pad.fill(
        "M0 0L.5 .866A1 1 0 0 1 -.643 -.766Z M0 0L-.866 -.5A1 1 0 0 1 .866 .5Z",
        palette.pick(0x55B26A, 0x23705A),
    );
    if blooms {
        let flower = pen.at(-5.0, -1.0);
        for (degrees, colour) in [(68.0, 0xF29DBB), (34.0, 0xF9BCD2), (0.0, 0xFFE0EA)] {
            for side in flower.both_sides() {
                side.turned(degrees).fill("M0 0Q-7 -8 0 -16Q7 -8 0 0Z", rgb(colour));
            }
        }
        flower.oval(0.0, -1.5, 3.2, 2.2, rgb(0xFFC857));
    }
}

/// Grows from a bottom left corner.
fn reeds(pen: Pen, palette: &Palette) {
    let (stem, leaf) = (palette.pick(0x2F7D55, 0x0D2F33), palette.pick(0x459B61, 0x12403F));
    for (x, degrees, height) in [(16.0, -3.0, 150.0), (36.0, 4.0, 118.0), (55.0, 10.0, 84.0)] {
        let reed = pen.at(x, 4.0).turned(degrees).at(0.0, -height);
        reed.line("M0 -12V160", 2.2, stem);
        reed.line("M0 0V22", 8.0, palette.pick(0x8A5A3B, 0x4A3630));
    }
    for (x, degrees, length, colour) in [
        (4.0, 2.0, 1.2, stem),
        (24.0, -9.0, 1.0, leaf),
        (30.0, 17.0, 0.9, stem),
        (48.0, 1.0, 0.7, leaf),
        (62.0, 28.0, 0.65, leaf),
    ] {
        pen.at(x, 8.0)
            .turned(degrees)
            .stretched(1.0, length)
            .fill("M-3 0Q-9 -55 2 -105Q8 -50 4 0Z", colour);
    }
}

/// Paints a stone around its centre. Its `index` in the row varies its shape.
pub(super) fn stone(pen: Pen, index: usize, palette: &Palette) {
    let pen = pen.stretched(
        if index.is_multiple_of(2) { 1.0 } else { -1.0 },
        0.92 + 0.16 * scatter(index as i32, 13),
    );
    pen.hoop(
        0.0,
        9.0,
        27.0,
        8.0,
        (0.9, Color32::from_white_alpha(if palette.is_dark { 34 } else { 110 })),
    );
    pen.oval(0.0, 10.0, 23.5, 6.5, Color32::from_black_alpha(40));
    pen.fill("M-22.5 3C-23 -5 -12 -8 1 -8C14 -8 22.5 -4 22.5 4C22.5 11 12 13.5 0 13.5C-13 13.5 -22 10 -22.5 3Z", palette.pick(0x7F8B94, 0x4B5868));
    pen.fill(
        "M-21.5 0C-20 -6 -10 -8 1 -8C13 -8 20 -5 21.5 1C21 6 10 7.5 0 7.5C-12 7.5 -21 5 -21.5 0Z",
        palette.pick(0xB4BDC2, 0x76849A),
    );
    pen.oval(-9.0, -2.5, 6.0, 1.8, Color32::from_white_alpha(40));
    pen.oval(11.0, 2.5, 2.2, 0.9, Color32::from_black_alpha(26));
}

#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    /// How much of its jump is done.
    pub flight: Option<f32>,
    /// How far to the right it jumps.
    pub stride: f32,
    pub is_glad: bool,
    /// The pointer is on it.
    pub is_alert: bool,
}

/// Paints the shadow of a frog that is `height` above it.
pub(super) fn shadow(pen: Pen, height: f32) {
    pen.scaled(1.0 - height / 220.0).oval(0.0, 1.0, 18.0, 4.0, Color32::from_black_alpha(44));
}

/// Paints a frog that has its feet at the origin.
pub(super) fn frog(pen: Pen, number: u8, pose: Pose) {
    let skin = rgb(SKINS[usize::from(number - 1) % SKINS.len()]);
    let (shade, belly) = (skin.lerp_to_gamma(INK, 0.2), skin.lerp_to_gamma(Color32::WHITE, 0.84));
    let flight = pose.flight.unwrap_or(0.0);
    let (air, lean) = ((PI * flight).sin().max(0.0).sqrt(), (2.0 * PI * flight).sin());
    let heading = pose.stride.clamp(-1.0, 1.0);
    let stretch = 1.0 + 0.1 * lean.abs() + if pose.is_alert { 0.04 } else { 0.0 };
    let pen = pen
        .at(0.0, -20.0)
        .turned(16.0 * heading * lean)
        .at(0.0, 20.0)
        .stretched(1.0 / stretch.sqrt(), stretch);

    for side in pen.both_sides() {
        let hip = side.at(10.0, -9.0);
        hip.turned(28.0 + 118.0 * air).oval(
            1.0 - air,
            -2.0 - 4.0 * air,
            7.0 - 2.4 * air,
            9.5 + air,
            shade,
        );
        let foot = hip.at(6.0 + 2.0 * air, 7.5 + 7.0 * air).turned(62.0 * air);
        foot.line("M-2 0L6 -1.5M-2 0L6.5 1M-2 0L3.5 2.5", 2.8, shade);
    }
    pen.oval(0.0, -15.0, 15.0, 15.5, skin);
    pen.oval(0.0, -32.0, 18.5, 11.5, skin);
    pen.oval(0.0, -12.0, 10.2, 10.8, belly);
    pen.text(0.0, -11.8, 17.5, &number.to_string(), INK);
    for (side, outwards) in pen.both_sides().into_iter().zip([1.0, -1.0]) {
        let arm = side.at(12.5, -19.0).turned(-118.0 * air);
        arm.line("M0 0Q2.5 8 -1.5 17", 4.0, skin);
        arm.line("M-1.5 17L-5 19.5M-1.5 17L-1.5 20.5M-1.5 17L2 19.5", 2.3, skin);
        side.dot(9.5, -42.0, 7.6, skin);
        if pose.is_glad {
            side.line("M6 -41.5Q9.5 -46.5 13 -41.5", 1.7, INK);
        } else {
            side.dot(9.5, -42.3, 5.4, Color32::WHITE);
            let pupil = side.at(9.0 + 1.4 * heading * air * outwards, -42.0 - air);
            pupil.dot(0.0, 0.0, if pose.is_alert { 3.6 } else { 3.0 }, INK);
            pupil.dot(outwards, -1.1, 1.0, Color32::WHITE);
        }
        side.oval(13.0, -30.5, 2.8, 1.9, skin.lerp_to_gamma(rgb(0xFFB3B8), 0.75));
        side.dot(2.0, -35.0, 0.55, shade);
    }
    if pose.is_glad || pose.flight.is_some() {
        pen.fill("M-7 -31.5Q0 -30.5 7 -31.5Q5.5 -24.5 0 -24.5Q-5.5 -24.5 -7 -31.5Z", rgb(0x5A2229));
        pen.oval(0.0, -26.3, 3.2, 1.7, rgb(0xFF8E9B));
    } else {
        pen.line("M-8 -31Q0 -24.5 8 -31", 1.3, INK);
    }
}

/// Paints the mark of a hint, which points down at the origin.
pub(super) fn pointer(pen: Pen) {
    for (scale, colour) in [(1.22, Color32::WHITE), (1.0, rgb(0xF0A51F))] {
        let pen = pen.at(0.0, -19.0).scaled(scale);
        pen.fill("M-7.8 4.4L0 13L7.8 4.4Z", colour);
        pen.dot(0.0, -1.0, 9.5, colour);
    }
    pen.text(0.0, -19.6, 14.0, "!", Color32::WHITE);
}

/// The picture on the home screen.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    let (palette, scale) = (Palette::of(painter.ctx()), rect.height() / 330.0);
    lake(Pen::new(painter, rect.center_bottom(), scale), rect.size() / scale, palette);
    let pen = Pen::fitting(painter, rect, 270.0, 150.0).at(0.0, 42.0);
    for (index, sitter) in [Some(1), None, Some(3), Some(7)].into_iter().enumerate() {
        let pen = pen.at(52.0 * index as f32 - 78.0, [0.0, 5.0, -2.0, 3.0][index]);
        stone(pen, index, palette);
        if let Some(number) = sitter {
            frog(pen, number, Pose::default());
        }
    }
    frog(pen.at(-24.0, -50.0), 5, Pose { flight: Some(0.35), stride: 1.0, ..Pose::default() });
}
