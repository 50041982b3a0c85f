//! The quadtree against a plain set of points.

use crate::{Cells, Orientation, Point, Rect, Viewport, twin};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeSet;

fn set(cells: &Cells) -> BTreeSet<Point> {
    cells.points().collect()
}

fn rects() -> impl Strategy<Value = Rect> {
    (-150..150i128, -150..150i128, 1..140i128, 1..140i128).prop_map(|(x, y, width, height)| Rect {
        x,
        y,
        width,
        height,
    })
}

fn soups() -> impl Strategy<Value = Cells> {
    (rects(), any::<u64>()).prop_map(|(area, seed)| twin::soup(area, seed))
}

proptest! {
    #![proptest_config(twin::config(48))]

    #[test]
    fn set_operations(a in soups(), b in soups(), area in rects()) {
        prop_assert_eq!(set(&a.with(&b)), &set(&a) | &set(&b));
        prop_assert_eq!(set(&a.without(&b)), &set(&a) - &set(&b));
        let (inside, outside) = set(&a).into_iter().partition(|&point| area.contains(point));
        prop_assert_eq!((set(&a.inside(area)), set(&a.outside(area))), (inside, outside));
    }

    #[test]
    fn summaries_do_not_depend_on_the_cut(cells in soups(), far in any::<i64>()) {
        let (points, by) = (set(&cells), Point::new(i128::from(far) << 30, 77));
        let rebuilt: Cells = points.iter().map(|&point| point + by).collect();
        prop_assert_eq!(cells.population(), points.len().into());
        prop_assert_eq!(cells.bounds(), points.iter().map(|&point| Rect::new(point, 1, 1)).reduce(Rect::union));
        prop_assert_eq!(cells.fingerprint(), rebuilt.fingerprint());
        prop_assert!(points.iter().all(|&point| rebuilt.contains(point + by)));
        prop_assert_eq!(cells.translated(by), rebuilt);
    }

    #[test]
    fn orientations(cells in soups(), orientation in prop::sample::select(&Orientation::ALL[..])) {
        let turned = cells.points().map(|point| orientation.apply(point)).collect();
        prop_assert_eq!(set(&cells.oriented(orientation)), turned);
    }

    #[test]
    fn density_counts_the_cells_of_each_pixel(cells in soups(), area in rects(), scale in 0..6u32) {
        let viewport = Viewport { corner: area.corner(), scale, width: 30, height: 20 };
        let mut counts = vec![0u32; 600];
        for point in cells.inside(viewport.area()).points() {
            let pixel = (point - area.corner()).square(1 << scale);
            counts[(30 * pixel.y + pixel.x) as usize] += 1;
        }
        let shades: Vec<_> = counts.iter().map(|&count| ((count * 255) >> (2 * scale)).max(count.min(1)) as u8).collect();
        prop_assert_eq!(cells.density(viewport), shades);
    }
}

#[test]
fn a_shared_tree_is_counted_past_128_bits() {
    let mut cells = Cells::from_picture("O");
    for level in 0..70 {
        cells = cells.with(&cells.translated(Point::new(64 << level, 0)));
        cells = cells.with(&cells.translated(Point::new(0, 64 << level)));
    }
    assert_eq!(cells.population(), crate::UBig::ONE << 140);
}

#[test]
fn far_out_every_copy_of_a_shared_part_is_drawn() {
    let mut cells = twin::soup(Rect::new(Point::ORIGIN, 64, 64), 1);
    for level in [9, 10, 11] {
        cells = cells.with(&cells.translated(Point::new(1 << level, 1 << level)));
    }
    let viewport = Viewport { corner: Point::new(3, 3), scale: 6, width: 64, height: 64 };
    let lit = cells
        .density(viewport)
        .into_iter()
        .enumerate()
        .filter(|&(_, shade)| (90..115).contains(&shade));
    assert_eq!(
        lit.map(|(pixel, _)| pixel / 65).collect::<Vec<_>>(),
        [0, 7, 15, 23, 31, 39, 47, 55]
    );
}

#[test]
fn a_soup_has_its_density() {
    let area = Rect { x: -3, y: 5, width: 500, height: 400 };
    for density in [0.0, 0.01, 0.3, 0.5, 1.0] {
        let soup = Cells::random(area, density, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let measured = soup.population().to_f64().value() / 200_000.0;
        assert!((measured - density).abs() < 0.005, "{measured} for {density}");
        assert_eq!(soup.inside(area), soup);
    }
}
