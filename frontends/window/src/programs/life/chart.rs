//! The population over the whole run, and below it the births and deaths on a scale of their own.

use crate::kit::Palette;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, pos2, vec2};
use hravo_life::play::Sample;

/// Generations that were not shown are a gap in the curves once they take so much of the width.
const LEAST_GAP: f64 = 1.0 / 25.0;

pub(super) fn paint(painter: &Painter, rect: Rect, samples: &[Sample]) {
    let palette = Palette::of(painter.ctx());
    painter.rect_filled(rect, 8, palette.ground);
    let [first, .., last] = samples else { return };
    let (plot, span) = (rect.shrink(6.0), (last.generation - first.generation) as f64);
    let peak = |of: fn(&Sample) -> f64| samples.iter().map(of).fold(1.0, f64::max);
    let (most_cells, most_changes) =
        (peak(|one| one.population), peak(|one| one.births.max(one.deaths)));
    let place = |sample: &Sample, height: f64| {
        let along = (sample.generation - first.generation) as f64 / span;
        plot.lerp_inside(vec2(along as f32, 1.0 - height as f32))
    };

    let mut last_end = None;
    for stretch in stretches(samples, span) {
        // No step leads to the first generation, or to an edit.
        let steps = stretch.iter().filter(|one| one.births + one.deaths > 0.0);
        let changes = |of: fn(&Sample) -> f64| {
            thinned(steps.clone().map(|one| place(one, of(one) / most_changes / 2.2)))
        };
        let population = thinned(stretch.iter().map(|one| place(one, one.population / most_cells)));
        if let Some(end) = last_end.replace(population[population.len() - 1]) {
            painter.extend(Shape::dotted_line(&[end, population[0]], palette.muted, 6.0, 0.7));
        }
        painter.add(area_under(&population, plot.bottom(), palette.blue));
        curve(painter, changes(|one| one.deaths), 1.0, palette.coral);
        curve(painter, changes(|one| one.births), 1.0, palette.accent);
        curve(painter, population, 1.5, palette.blue);
    }
}

/// The runs of samples between the jumps.
fn stretches(samples: &[Sample], span: f64) -> impl Iterator<Item = &[Sample]> {
    let longest_step = (span * LEAST_GAP).max(1.0);
    samples.chunk_by(move |one, next| (next.generation - one.generation) as f64 <= longest_step)
}

fn thinned(points: impl Iterator<Item = Pos2>) -> Vec<Pos2> {
    let mut points = Vec::from_iter(points);
    points.dedup_by(|later, earlier| later.x - earlier.x < 1.0);
    points
}

fn curve(painter: &Painter, points: Vec<Pos2>, width: f32, colour: Color32) {
    match points[..] {
        [lone] => painter.circle_filled(lone, 1.5 * width, colour),
        _ => painter.line(points, (width, colour)),
    };
}

fn area_under(curve: &[Pos2], bottom: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &point in curve {
        mesh.colored_vertex(point, colour.gamma_multiply(0.25));
        mesh.colored_vertex(pos2(point.x, bottom), colour.gamma_multiply(0.02));
    }
    (2..mesh.vertices.len() as u32).for_each(|last| mesh.add_triangle(last - 2, last - 1, last));
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_breaks_the_curves_and_a_step_does_not() {
        let sample = |generation| Sample { generation, population: 1.0, births: 0.0, deaths: 0.0 };
        let lengths =
            |samples: &[Sample], span| Vec::from_iter(stretches(samples, span).map(<[_]>::len));
        assert_eq!(lengths(&[0, 1, 2].map(sample), 2.0), [3]);
        assert_eq!(lengths(&[0, 8, 16, 999, 1000].map(sample), 1000.0), [3, 2]);
    }
}
