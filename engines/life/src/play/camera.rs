//! Which part of the board a screen shows. It is exact to the cell however far from the origin.

use crate::{Coord, MAX_COORD, Point, Rect, Viewport};
use std::array;

/// The screen never spans more than 2 to this power cells, so that no coordinate overflows.
const WIDEST: f64 = 124.0;
/// At the closest, a cell is 2 to this power pixels wide.
const CLOSEST: f64 = 7.0;
/// In doublings. With none, a pattern that pulses would pump the zoom.
const SPARE_ROOM: f64 = 1.0;

/// A view of the board. Places on the screen are `[x, y]` in pixels from its top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The cell in the middle of the screen, and the place within it from 0 to 1.
    centre: Point,
    fraction: [f64; 2],
    zoom: f64,
    /// The zoom that was last asked for, to which following comes back.
    chosen_zoom: f64,
    size: [f64; 2],
}

/// A picture of the cells that covers the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raster {
    /// What to ask [`Cells::density`](crate::Cells::density) for.
    pub viewport: Viewport,
    /// Where its top left goes on the screen: at the screen's own or a little before.
    pub offset: [f64; 2],
    /// How many of the screen's pixels wide one of its own is: 1 or more.
    pub magnification: f64,
}

impl Camera {
    /// Looks at the origin with a screen of this size, on which a cell is 2^`zoom` pixels wide.
    pub fn new(size: [f64; 2], zoom: f64) -> Self {
        let mut camera =
            Self { centre: Point::ORIGIN, fraction: [0.5; 2], zoom, chosen_zoom: zoom, size };
        camera.resize(size);
        camera
    }

    /// Changes the screen's size, and keeps its middle.
    pub fn resize(&mut self, size: [f64; 2]) {
        self.size = size.map(|side| side.max(1.0));
        self.zoom = self.possible(self.zoom);
    }

    /// A cell is 2 to this power pixels wide.
    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// How many pixels wide a cell is.
    pub fn cell_size(&self) -> f64 {
        self.zoom.exp2()
    }

    /// The cell in the middle of the screen.
    pub fn centre(&self) -> Point {
        self.centre
    }

    /// Zooms about the middle of the screen.
    pub fn set_zoom(&mut self, zoom: f64) {
        self.zoom = self.possible(zoom);
        self.chosen_zoom = self.zoom;
    }

    /// Zooms in by `steps` doublings, or out if negative. What is at `place` stays there.
    pub fn zoom_by(&mut self, steps: f64, place: [f64; 2]) {
        let from_middle = array::from_fn(|axis| place[axis] - self.size[axis] / 2.0);
        self.pan(from_middle);
        self.set_zoom(self.zoom + steps);
        self.pan(from_middle.map(|pixels| -pixels));
    }

    /// Moves the view right and down by so many pixels.
    pub fn pan(&mut self, by: [f64; 2]) {
        let cells: [f64; 2] =
            array::from_fn(|axis| self.fraction[axis] + by[axis] / self.cell_size());
        self.look_at(self.centre + whole(cells));
        self.fraction = cells.map(|cells| cells - cells.floor());
    }

    /// Puts a cell in the middle of the screen.
    pub fn look_at(&mut self, cell: Point) {
        let near = |along: Coord| along.clamp(-2 * MAX_COORD, 2 * MAX_COORD);
        (self.centre, self.fraction) = (Point::new(near(cell.x), near(cell.y)), [0.5; 2]);
    }

    /// The same view of cells that are `by` further on.
    #[must_use]
    pub fn translated(self, by: Point) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    /// Puts the middle of `area` in the middle of the screen.
    pub fn centre_on(&mut self, area: Rect) {
        self.look_at(area.corner() + Point::new(area.width / 2, area.height / 2));
        self.fraction = [area.width, area.height].map(|side| (side % 2) as f64 / 2.0);
    }

    /// Shows all of `area` with a margin, at a zoom of at most `closest`.
    pub fn fit(&mut self, area: Rect, closest: f64) {
        self.centre_on(area);
        self.set_zoom(self.zoom_to_fit(area).min(closest));
    }

    /// Keeps a moving or growing `area` in sight. It moves the view as little as it can, so that a
    /// ship's changing shape does not shake it, and zooms out by whole steps when it must. Once
    /// there is room to spare it zooms back, as far as it was.
    pub fn follow(&mut self, area: Rect) {
        let within = |limit: f64| self.chosen_zoom + (limit - self.chosen_zoom).min(0.0).floor();
        let fitting = self.zoom_to_fit(area);
        self.zoom = self.possible(self.zoom.clamp(within(fitting - SPARE_ROOM), within(fitting)));
        if self.visible().intersection(area).is_none() {
            return self.centre_on(area);
        }
        let (start, end) = (self.place_of(area.corner()), self.place_of(area.end()));
        self.pan(array::from_fn(|axis| {
            let margin = ((self.size[axis] - (end[axis] - start[axis])) / 3.0).max(0.0);
            (start[axis] - margin).min(0.0) + (end[axis] + margin - self.size[axis]).max(0.0)
        }));
    }

    /// The cell at a place on the screen.
    pub fn cell_at(&self, place: [f64; 2]) -> Point {
        self.centre
            + whole(array::from_fn(|axis| {
                self.fraction[axis] + (place[axis] - self.size[axis] / 2.0) / self.cell_size()
            }))
    }

    /// Where the top-left corner of a cell is on the screen, or would be on a larger one.
    pub fn place_of(&self, cell: Point) -> [f64; 2] {
        let Point { x, y } = cell - self.centre;
        array::from_fn(|axis| {
            ([x, y][axis] as f64 - self.fraction[axis]) * self.cell_size() + self.size[axis] / 2.0
        })
    }

    /// The cells that are on the screen, wholly or in part.
    pub fn visible(&self) -> Rect {
        let cell = |place| Rect::new(self.cell_at(place), 1, 1);
        cell([0.0; 2]).union(cell(self.size))
    }

    /// The picture to draw. Its pixels keep their place on the board, so panning does not shimmer.
    pub fn raster(&self) -> Raster {
        let scale = (-self.zoom).ceil().max(0.0) as u32;
        let pixels = self.visible().squares(1 << scale);
        let corner = pixels.corner().times(1 << scale);
        let (width, height) = (pixels.width as usize, pixels.height as usize);
        Raster {
            viewport: Viewport { corner, scale, width, height },
            offset: self.place_of(corner),
            magnification: (self.zoom + f64::from(scale)).exp2(),
        }
    }

    fn possible(&self, zoom: f64) -> f64 {
        zoom.clamp(self.size[0].max(self.size[1]).log2().ceil() - WIDEST, CLOSEST)
    }

    fn zoom_to_fit(&self, area: Rect) -> f64 {
        let cell_size = (self.size[0] / area.width as f64).min(self.size[1] / area.height as f64);
        (cell_size * 0.94).log2()
    }
}

/// Rounds a distance down to whole cells, and keeps it within what a screen can span.
fn whole(cells: [f64; 2]) -> Point {
    let [x, y] = cells.map(|cells| cells.floor().clamp(-WIDEST.exp2(), WIDEST.exp2()) as Coord);
    Point::new(x, y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cells;

    #[test]
    fn a_far_cell_is_hit_exactly_and_stays_under_the_pointer() {
        let far = Point::new((1 << 100) + 1, -(1 << 90) - 3);
        let mut camera = Camera::new([800.0, 600.0], 3.0);
        camera.look_at(far);
        assert_eq!(camera.cell_at([424.0, 292.0]), far + Point::new(3, -1));
        for steps in [-2.5, -10.0, 14.0] {
            camera.zoom_by(steps, [424.0, 292.0]);
            assert_eq!(camera.cell_at([424.0, 292.0]), far + Point::new(3, -1));
        }
    }

    #[test]
    fn following_zooms_back_as_the_pattern_shrinks_but_not_with_its_pulse() {
        let mut camera = Camera::new([100.0; 2], 3.0);
        let zooms = [5, 12, 11, 12, 1000, 20, 1].map(|side| {
            camera.follow(Rect::new(Point::ORIGIN, side, side));
            camera.zoom()
        });
        assert_eq!(zooms, [3.0, 2.0, 2.0, 2.0, -4.0, 1.0, 3.0]);
    }

    #[test]
    fn fitting_and_following_show_everything_at_any_size() {
        for power in [0, 3, 10, 40, 70, 121] {
            let cells = Cells::from_iter([Point::new(-5, 7), Point::new(1 << power, -1 << power)]);
            let area = cells.bounds().unwrap();
            let (mut fitted, mut following) =
                (Camera::new([800.0, 600.0], 4.0), Camera::new([160.0, 88.0], 2.0));
            fitted.fit(area, 5.0);
            following.follow(area);
            for camera in [fitted, following] {
                assert!(camera.visible().covers(area), "2^{power}: {camera:?}");
                let shades = cells.density(camera.raster().viewport);
                assert_eq!(shades.iter().filter(|&&shade| shade > 0).count(), 2);
            }
            fitted.zoom_by(-500.0, [0.0; 2]);
            (0..50).for_each(|_| fitted.pan([1e9, -1e9]));
            cells.density(fitted.raster().viewport);
        }
    }
}
