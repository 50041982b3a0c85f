//! Joined edges. Past them, tiles hold copies of the cells that are seen there.

use super::tile::HALO;
use crate::{Coord, Edges, Grid, Point, Rect, Sides};

/// How many rings of copies surround the board, which bounds the generations of a visit there.
///
/// Copies across a twisted edge would evolve under the mirror image of the rule, so those are
/// good for one generation only.
pub(super) fn depth(grid: Grid) -> Coord {
    match grid.edges() {
        Edges::Dead => 0,
        Edges::Torus | Edges::ShiftedTorus(..) => HALO.into(),
        _ => 1,
    }
}

/// Appends the places past the edge that show the cell at `point`.
pub(super) fn copies(grid: Grid, point: Point, found: &mut Vec<Point>) {
    let (extent, start) = (grid.extent(), found.len());
    let past_edge =
        |near: Point| Rect::new(near, 1, 1).grown(1).points().filter(|&p| !extent.contains(p));
    let (shifted, by) = match grid.edges() {
        Edges::Torus => (Sides::TopAndBottom, 0),
        Edges::ShiftedTorus(sides, by) => (sides, Coord::from(by)),
        _ => {
            // Neighbourhood is mutual: the cells that this one sees across the edge see it too.
            for copy in past_edge(point).filter_map(|seen| grid.source(seen)).flat_map(past_edge) {
                if grid.source(copy) == Some(point) && !found[start..].contains(&copy) {
                    found.push(copy);
                }
            }
            return;
        }
    };
    let (width, height) = (grid.width(), grid.height());
    match shifted {
        Sides::TopAndBottom => repeats(point.y, height).for_each(|(y, boards)| {
            found.extend(repeats(point.x - boards * by, width).map(|(x, _)| Point::new(x, y)));
        }),
        Sides::LeftAndRight => repeats(point.x, width).for_each(|(x, boards)| {
            found.extend(repeats(point.y - boards * by, height).map(|(y, _)| Point::new(x, y)));
        }),
    }
    if let Some(itself) = found[start..].iter().position(|&copy| copy == point) {
        found.swap_remove(start + itself);
    }
}

/// The coordinates on or near the board that equal `value` modulo `length`, each with the number
/// of boards that it is away.
fn repeats(value: Coord, length: Option<u32>) -> impl Iterator<Item = (Coord, Coord)> {
    let halo = Coord::from(HALO);
    let (first, end, step) = match length.map(Coord::from) {
        Some(length) => ((value + halo).rem_euclid(length) - halo, length + halo, length),
        None => (value, value + 1, 1),
    };
    let boards = move |near: Coord| length.map_or(0, |length| near.div_euclid(length.into()));
    (first..end).step_by(step as usize).map(move |near| (near, boards(near)))
}
