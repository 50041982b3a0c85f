//! The sea, its islands and those who live there. Each is drawn around the middle of its field.

use crate::kit::{Palette, Pen, rgb};
use egui::{Color32, Direction, Painter, Rect, Shape, StrokeKind};
use hravo_robinson::{Outcome, Round, Surface, Terrain};
use std::f32::consts::PI;

/// The side of a field in the units of the art.
pub(super) const FIELD: f32 = 100.0;
const INK: Color32 = rgb(0x33261E);
const SKIN: Color32 = rgb(0xF2BE92);

fn foam(strength: f32, palette: &Palette) -> Color32 {
    Color32::WHITE.gamma_multiply(strength * if palette.is_dark { 0.5 } else { 1.0 })
}

/// Paints the open sea over `rect`, and the edge of the `board` in it.
pub(super) fn sea(painter: &Painter, rect: Rect, board: Rect, palette: &Palette) {
    let blues = [palette.pick(0x2B8CC4, 0x12304F), palette.pick(0x1C68A8, 0x0B1E38)];
    painter.add(Shape::gradient_rect(rect, Direction::TopDown, blues));
    painter.rect(board, 18, foam(0.04, palette), (1.5, foam(0.22, palette)), StrokeKind::Outside);
}

/// Paints a field's waves. The likelier an island is there, the lighter is the water.
pub(super) fn water(pen: Pen, terrain: Terrain, phase: f32, palette: &Palette) {
    if let Terrain::Shoal { tenths } = terrain {
        let shallows =
            palette.pick(0x7FE6E0, 0x3C93A8).gamma_multiply(0.06 + 0.036 * f32::from(tenths));
        pen.fill(
            "M-47 -29Q-47 -47 -29 -47H29Q47 -47 47 -29V29Q47 47 29 47H-29Q-47 47 -47 29Z",
            shallows,
        );
    }
    for (x, y, phase) in [(-14.0, -18.0, phase), (15.0, 20.0, phase + 2.4)] {
        let wave = pen.at(x + 6.0 * (1.3 * phase).sin(), y + 2.0 * (1.3 * phase).cos());
        wave.line(
            "M-15 0Q-11 -5 -7.5 -2.5T0 -2.5T7.5 -2.5T15 -5",
            2.2,
            foam(0.2 + 0.13 * (0.9 * phase).sin(), palette),
        );
    }
}

pub(super) fn island(pen: Pen, terrain: Terrain, surface: Surface, time: f32, palette: &Palette) {
    let depth = match surface {
        Surface::Water => return,
        Surface::Land => 0.0,
        Surface::Sinking { depth } => depth,
    };
    let rising = if surface == Surface::Land { 1.0 } else { (0.5 + depth / 0.06).min(1.0) };
    let tremble = if depth > 0.75 { 1.6 * (26.0 * time).sin() } else { 0.0 };
    let pen = pen.at(tremble, 9.0).scaled(rising * (1.0 - 0.42 * depth));
    let under_water = |colour: Color32| {
        colour.lerp_to_gamma(palette.pick(0x62BCD0, 0x2C6485), 0.72 * depth * depth)
    };

    let swell = 1.2 * (2.2 * time + 9.0 * depth).sin();
    pen.oval(0.0, 2.0, 46.0 + swell, 34.0 + swell, foam(0.42, palette));
    pen.oval(0.0, 3.0 - 3.0 * depth, 41.0, 29.0, under_water(palette.pick(0xDDB56E, 0x9C8358)));
    pen.oval(0.0, -2.0, 40.0, 27.0, under_water(palette.pick(0xF8DFA0, 0xCDB583)));
    if surface != Surface::Land {
        for (x, y, radius) in
            [(-19.0, 2.0, 2.6), (-12.0, 9.0, 1.7), (17.0, -11.0, 2.0), (22.0, 4.0, 1.5)]
        {
            pen.dot(x, y, radius, under_water(palette.pick(0xE2BF7C, 0xAD9566)));
        }
        return;
    }
    pen.oval(0.0, -4.0, 32.0, 20.0, palette.pick(0x5BAE58, 0x377B52));
    pen.oval(0.0, -7.0, 30.0, 17.0, palette.pick(0x7CC96A, 0x4A9860));
    match terrain {
        Terrain::Goal => hut(pen.at(-17.0, -12.0), palette),
        _ => palm(pen.at(20.0, -10.0), 3.0 * (1.1 * time).sin(), palette),
    }
}

fn palm(pen: Pen, sway: f32, palette: &Palette) {
    pen.line("M0 0Q7 -17 3 -35", 5.0, palette.pick(0x9A6A3F, 0x755235));
    let crown = pen.at(3.0, -36.0).turned(sway);
    for (degrees, colour) in [
        (32.0, palette.pick(0x25834C, 0x226647)),
        (-8.0, palette.pick(0x35A05A, 0x2F8055)),
        (-52.0, palette.pick(0x4DB866, 0x429963)),
    ] {
        for side in crown.both_sides() {
            side.turned(degrees).fill("M0 0Q11 -13 25 1Q12 3 0 0Z", colour);
        }
    }
    crown.dot(-2.5, 3.0, 2.8, rgb(0x6B4426));
    crown.dot(2.8, 3.5, 2.8, rgb(0x6B4426));
}

fn hut(pen: Pen, palette: &Palette) {
    pen.line("M0 -30V-50", 1.8, rgb(0x6B4426));
    pen.fill("M0 -51L16 -45.5L0 -40Z", rgb(0xF0503F));
    pen.fill("M-13 3V-16H13V3Z", palette.pick(0xB9824D, 0x8E643D));
    pen.fill("M-5 3V-6Q0 -13 5 -6V3Z", palette.pick(0x5B3A20, 0xFFD277));
    pen.fill("M-20 -13L0 -35L20 -13Q0 -9 -20 -13Z", palette.pick(0xE8BC55, 0xB99849));
}

/// Paints the shark's shadow, and its fin unless it has dived.
pub(super) fn shark(pen: Pen, faces_left: bool, shows_fin: bool, palette: &Palette) {
    let pen = pen.stretched(if faces_left { -1.0 } else { 1.0 }, 1.0).at(0.0, 12.0);
    let shadow = Color32::from_black_alpha(52);
    pen.fill("M-30 4Q8 -15 42 4Q8 23 -30 4Z M-30 4L-45 -7L-45 15Z", shadow);
    if shows_fin {
        pen.fill("M-14 3L-13 -31Q13 -22 20 3Z", palette.pick(0x46566A, 0x8496AD));
        pen.fill("M-14 3L-13 -31L-3 3Z", palette.pick(0x364455, 0x677990));
        pen.line("M-34 6Q-25 0 -16 4T4 4T26 4", 3.0, foam(0.85, palette));
    }
}

/// Paints Robinsonka on her field and Robinson wherever he is, as the round has them.
pub(super) fn people(hers: Pen, his: Pen, round: &Round, palette: &Palette) {
    let (finale, flight, time) =
        (round.finale(), round.player().flight(), round.score().time.as_secs_f32());
    let (hers, his) = (hers.at(8.0, 12.0), his.at(-4.0, 12.0));
    match round.outcome() {
        Some(Outcome::Won) => {
            let joy = -10.0 * (3.0 * PI * finale).sin().abs();
            robinsonka(hers.at(8.0, joy), [140.0, 140.0]);
            robinson(his.at(-12.0, joy), [140.0, 140.0]);
            heart(hers.at(-8.0, -58.0 - 14.0 * finale).scaled(0.4 + finale));
        }
        Some(Outcome::Lost(_)) if flight >= 1.0 => {
            robinsonka(hers, [165.0, 165.0]);
            for ripple in [0.45, 1.0] {
                let radius = 14.0 + 30.0 * ripple * finale;
                his.hoop(0.0, 0.0, radius, 0.5 * radius, (2.4, foam(0.9 - 0.5 * finale, palette)));
            }
            // In the end only his hat is afloat.
            let swimmer = his
                .at(-26.0 * finale * finale, -8.0 + 30.0 * finale * finale)
                .turned(14.0 * (5.0 * PI * finale).sin());
            if finale < 0.9 {
                for side in swimmer.both_sides() {
                    side.line("M11 8L21 -10", 4.5, SKIN);
                }
                face(swimmer);
            }
            hat(swimmer);
        }
        _ => {
            robinsonka(hers, [20.0, 135.0 + 20.0 * (6.0 * time).sin()]);
            let air = (PI * flight).sin();
            his.oval(0.0, 1.0, 13.0, 4.0, Color32::from_black_alpha(44));
            robinson(his.at(0.0, -24.0 * air), [20.0 + 100.0 * air; 2]);
        }
    }
}

pub(super) fn heart(pen: Pen) {
    for side in pen.both_sides() {
        side.fill("M-.3 9V-4C2 -11 11 -9 11 -2Q11 3 -.3 9Z", rgb(0xF4506B));
    }
}

/// Paints legs and arms from the feet up. Each arm is raised by its angle.
fn limbs(pen: Pen, arms: [f32; 2]) {
    for (side, raised) in pen.both_sides().into_iter().zip(arms) {
        side.line("M4.5 -12V-2L6.5 -1.5", 4.6, SKIN);
        side.at(7.5, -26.0).turned(-raised).line("M0 0V13", 4.2, SKIN);
    }
}

fn face(head: Pen) {
    head.dot(0.0, 0.0, 11.0, SKIN);
    for side in head.both_sides() {
        side.dot(4.0, -0.5, 1.45, INK);
    }
}

fn hat(head: Pen) {
    head.fill("M-9.5 -7Q-9 -19 0 -19Q9 -19 9.5 -7Z", rgb(0xE9B949));
    head.line("M-8.5 -10H8.5", 2.8, rgb(0xC4452F));
    head.oval(0.0, -6.5, 18.0, 3.2, rgb(0xF4CD68));
}

fn robinson(pen: Pen, arms: [f32; 2]) {
    limbs(pen, arms);
    pen.fill("M-8.5 -17H8.5L9 -7H-9Z", rgb(0x7A5233));
    pen.fill("M-9.5 -14L-8 -28Q0 -33 8 -28L9.5 -14Z", Color32::WHITE);
    pen.line("M-7.5 -23H7.5M-8 -17.5H8", 2.4, rgb(0xD94A38));
    let head = pen.at(0.0, -39.0);
    face(head);
    head.fill("M-10.5 2.5Q0 1.5 10.5 2.5Q9 14.5 0 14.5Q-9 14.5 -10.5 2.5Z", rgb(0x8A5430));
    head.line("M-3 5.8Q0 8.5 3 5.8", 1.6, SKIN);
    hat(head);
}

fn robinsonka(pen: Pen, arms: [f32; 2]) {
    let (head, hair) = (pen.at(0.0, -39.0), rgb(0x4A2C22));
    head.oval(0.0, 3.0, 14.0, 16.5, hair);
    limbs(pen, arms);
    pen.fill("M-13 -8L-6.5 -28Q0 -31 6.5 -28L13 -8Q0 -4 -13 -8Z", rgb(0xEE5A8A));
    face(head);
    head.fill("M-11.5 -2Q-10 -13 1 -12.5Q11 -12 11.5 -4Z", hair);
    head.line("M-3.5 4.5Q0 8 3.5 4.5", 1.4, rgb(0xB5403F));
    head.dot(9.0, -8.5, 4.2, rgb(0xFFE27A));
    head.dot(9.0, -8.5, 1.7, rgb(0xF0503F));
}

/// The picture on the home screen.
pub(super) fn picture(painter: &Painter, rect: Rect) {
    let palette = Palette::of(painter.ctx());
    sea(painter, rect, rect.expand(20.0), palette);
    let pen = Pen::fitting(painter, rect, 330.0, 170.0);
    for (x, y) in (-3..=3).flat_map(|x| [(x, -1), (x, 0), (x, 1)]) {
        water(
            pen.at(100.0 * x as f32 + 40.0 * y as f32, 72.0 * y as f32),
            Terrain::Deep,
            (3 * x + y) as f32,
            palette,
        );
    }
    island(pen.at(-104.0, -8.0), Terrain::Start, Surface::Land, 0.0, palette);
    island(pen.at(104.0, -8.0), Terrain::Goal, Surface::Land, 0.0, palette);
    island(pen.at(0.0, -8.0), Terrain::Firm, Surface::Sinking { depth: 0.2 }, 0.0, palette);
    shark(pen.at(44.0, 52.0).scaled(0.85), true, true, palette);
    robinsonka(pen.at(114.0, 4.0), [20.0, 140.0]);
    robinson(pen.at(-22.0, -14.0).turned(10.0), [120.0, 100.0]);
}
