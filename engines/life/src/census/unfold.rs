//! Laying a board with joined edges out flat, so that an object across an edge is whole.

use super::{shape::Shape, survey::Survey};
use crate::{Cells, Coord, Edges, Grid, Point, Rect};
use rustc_hash::{FxHashMap, FxHashSet};

/// How far past an edge an object may reach.
const MARGIN: Coord = 48;

/// The copies of cells around a board, and which cells have been counted.
pub(super) struct Unfolding {
    /// For each copy, the cell that it shows.
    originals: FxHashMap<Point, Point>,
    claimed: FxHashSet<Point>,
}

impl Unfolding {
    pub fn new(grid: Grid, cells: &Cells) -> Self {
        let (rim, around) = (grid.extent().grown(-MARGIN), grid.extent().grown(MARGIN));
        let mut originals = FxHashMap::default();
        if grid.edges() != Edges::Dead {
            for point in cells
                .points()
                .filter(|&point| rim.width < 1 || rim.height < 1 || !rim.contains(point))
            {
                let images = Rect::new(Point::new(-1, -1), 3, 3).points();
                let copies = images.filter_map(|image| copy(grid, point, image));
                originals
                    .extend(copies.filter(|&copy| around.contains(copy)).map(|copy| (copy, point)));
            }
        }
        Self { originals, claimed: FxHashSet::default() }
    }

    pub fn copies(&self) -> Cells {
        self.originals.keys().copied().collect()
    }

    /// Counts an object's cells, unless it is only a copy or would count some cell twice.
    pub fn claim(&mut self, points: impl Iterator<Item = Point> + Clone) -> bool {
        if self.originals.is_empty() {
            return true;
        }
        let cells: FxHashSet<_> = points.clone().map(|point| self.original(point)).collect();
        let is_new = self.is_on_board(points.clone())
            && cells.len() == points.count()
            && cells.is_disjoint(&self.claimed);
        self.claimed.extend(cells.into_iter().filter(|_| is_new));
        is_new
    }

    /// The cells that no object has claimed, each once.
    pub fn unclaimed(mut self, survey: Survey) -> Vec<Shape> {
        if self.originals.is_empty() {
            return survey.leftovers;
        }
        let objects = survey.objects.iter().map(|object| object.points_at(0).collect());
        let mut rest = Vec::new();
        for shape in survey.leftovers.into_iter().chain(objects) {
            if self.is_on_board(shape.points()) {
                rest.push(
                    shape
                        .points()
                        .filter(|&point| self.claimed.insert(self.original(point)))
                        .collect(),
                );
            }
        }
        rest.retain(|shape: &Shape| !shape.is_empty());
        rest
    }

    fn original(&self, point: Point) -> Point {
        self.originals.get(&point).copied().unwrap_or(point)
    }

    fn is_on_board(&self, mut points: impl Iterator<Item = Point>) -> bool {
        points.any(|point| !self.originals.contains_key(&point))
    }
}

/// Where `point` is seen in the image of the board that lies so many boards across and down.
fn copy(grid: Grid, point: Point, image: Point) -> Option<Point> {
    let Rect { width, height, .. } = grid.extent();
    let offset = Point::new(image.x * width, image.y * height);
    let endless = image.x != 0 && grid.width().is_none() || image.y != 0 && grid.height().is_none();
    match grid.edges() {
        _ if endless || image == Point::ORIGIN => None,
        Edges::Cross | Edges::Sphere if image.x != 0 && image.y != 0 => None,
        Edges::Sphere if image.x == 0 => Some(offset + Point::new(point.y, width - 1 - point.x)),
        Edges::Sphere => Some(offset + Point::new(height - 1 - point.y, point.x)),
        _ => Some(grid.source(point - offset)? + offset),
    }
}
