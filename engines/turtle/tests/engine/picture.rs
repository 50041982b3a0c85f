//! Pixels, braille and SVG.

use crate::{assert_near, cases, draw};
use hravo_turtle::{
    Drawing, Pen, Point, Segment,
    picture::{Canvas, Theme, View, braille, write_svg},
};
use proptest::prelude::*;

const VIEW: View = View { centre: Point::new(3.0, -2.0), scale: 1.5, width: 70, height: 50 };

fn painted(drawing: &Drawing, view: View) -> Canvas {
    let mut canvas = Canvas::new(view, Theme::default());
    assert!(canvas.paint(drawing, u64::MAX));
    canvas
}

/// One pixel by the definition: from the top down, each line fills what it covers beyond the others.
fn plain_pixel(drawing: &Drawing, pixel: Point) -> [f64; 4] {
    let mut sum = [0.0; 4];
    for line in drawing.segments().iter().rev() {
        let (from, to) = (VIEW.to_pixels(line.from), VIEW.to_pixels(line.to));
        let (way, offset) = (to - from, pixel - from);
        let along = (way.x * offset.x + way.y * offset.y) / from.distance(to).powi(2).max(1e-12);
        let distance = pixel.distance(from + way * along.clamp(0.0, 1.0));
        let coverage = (VIEW.line_width(line.pen) / 2.0 + 0.5 - distance).clamp(0.0, 1.0);
        let gain = (coverage - sum[3] / 255.0).max(0.0);
        let [red, green, blue] = line.pen.colour;
        for (channel, full) in sum.iter_mut().zip([red, green, blue, 255]) {
            *channel += f64::from(full) * gain;
        }
    }
    sum
}

fn drawings() -> impl Strategy<Value = Drawing> {
    let coordinate = || prop_oneof![-40.0..40.0, Just(5.0), -1.0..1.0, -1e6..1e6];
    let point = move || (coordinate(), coordinate()).prop_map(|(x, y)| Point::new(x, y));
    let width = prop_oneof![0f32..3.0, 0f32..30.0];
    let pen = (any::<[u8; 3]>(), width).prop_map(|(colour, width)| Pen { colour, width });
    let segment = (point(), point(), pen).prop_map(|(from, to, pen)| Segment { from, to, pen });
    // Some are drawn again, as programs often do.
    prop::collection::vec(segment, 0..12)
        .prop_map(|lines| lines.iter().chain(lines.iter().step_by(3)).copied().collect())
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn the_canvas_paints_like_its_twin(drawing in drawings(), work in 1..3000u64) {
        let mut canvas = Canvas::new(VIEW, Theme::default());
        while !canvas.paint(&drawing, work) {}
        for (index, pixel) in (0..).zip(canvas.pixels()) {
            let (x, y) = (f64::from(index % VIEW.width), f64::from(index / VIEW.width));
            let plain = plain_pixel(&drawing, Point::new(x + 0.5, y + 0.5));
            let close = pixel.iter().zip(plain).all(|(&a, b)| (f64::from(a) - b).abs() < 5.0);
            prop_assert!(close, "{pixel:?} is not {plain:?} at {x}, {y}");
        }
    }

    #[test]
    fn a_growing_drawing_covers_the_same_pixels(drawing in drawings()) {
        let mut canvas = Canvas::new(VIEW, Theme::default());
        let mut growing = Drawing::default();
        for &segment in drawing.segments() {
            growing.push(segment);
            prop_assert!(canvas.paint(&growing, u64::MAX));
        }
        for (grown, whole) in canvas.pixels().iter().zip(painted(&drawing, VIEW).pixels()) {
            prop_assert!(grown[3].abs_diff(whole[3]) <= 1);
        }
    }
}

#[test]
fn threads_paint_the_same_as_one_line_at_a_time() {
    let drawing = draw("hrubka 2 repeat 600 [farba repcount fd 150 + random 9 rt 137.5]");
    let view = View::fit(drawing.bounds().unwrap(), 203, 171, -9.0);
    let mut slowly = Canvas::new(view, Theme::default());
    let calls = std::iter::repeat_with(|| slowly.paint(&drawing, 1)).position(|done| done);
    assert!(calls > Some(500));
    assert!(slowly.pixels() == painted(&drawing, view).pixels());
}

#[test]
fn a_later_line_lies_on_top_and_the_theme_swaps_black() {
    let view = View { centre: Point::default(), scale: 1.0, width: 21, height: 21 };
    let mut canvas = Canvas::new(view, Theme { ink: [200; 3], paper: [10; 3] });
    canvas.paint(&draw("hrubka 3 do 8"), u64::MAX);
    canvas.paint(&draw("hrubka 3 do 8 farba [255 0 0] vz 3"), u64::MAX);
    let pixels = canvas.on_paper();
    let column = [3, 9, 15].map(|row| pixels[row * 21 + 10]);
    assert_eq!(column, [[255, 0, 0, 255], [200, 200, 200, 255], [10, 10, 10, 255]]);
}

#[test]
fn a_view_fits_its_drawing_and_maps_both_ways() {
    let bounds = draw("hrubka 0 do 50 vp 90 do 200").bounds().unwrap();
    let view = View::fit_tightly(bounds, 420, 420, 10.0);
    assert_eq!((view.width, view.height), (420, 120));
    assert_near(view.to_pixels(Point::new(0.0, 50.0)), Point::new(10.0, 10.0));
    assert_near(view.to_plane(Point::new(410.0, 110.0)), Point::new(200.0, 0.0));
}

#[test]
fn a_square_in_braille() {
    let drawing = draw("hrubka 0 opakuj 4 do 100 vp 90 koniec");
    let view = View::fit_tightly(drawing.bounds().unwrap(), 40, 12, 0.5);
    let rows = braille(&painted(&drawing, view));
    let text = rows.iter().map(|row| row.iter().map(|cell| cell.character).collect::<String>());
    assert_eq!(text.collect::<Vec<_>>(), ["⡏⠉⠉⠉⠉⢹", "⡇    ⢸", "⣇⣀⣀⣀⣀⣸"]);
}

#[test]
fn svg_has_a_path_for_each_pen() {
    let drawing = draw("do 10 vp 90 do 1.125 ph do 1 pd do 1 farba [1 171 255] hrubka 3 vz 30");
    let view = View { centre: Point::default(), scale: 2.0, width: 40, height: 60 };
    let mut svg = Vec::new();
    write_svg(&mut svg, &drawing, &view).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let paths: Vec<_> = svg.lines().filter(|line| line.starts_with("<path")).collect();
    let expected = [
        r##"<path stroke="#000000" stroke-width="2" d="M20 30L20 10L22.25 10M24.25 10L26.25 10"/>"##,
        r##"<path stroke="#01abff" stroke-width="6" d="M26.25 10L-33.75 10"/>"##,
    ];
    assert_eq!(paths, expected);
}
