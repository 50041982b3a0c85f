//! Tiles, and the map that links each to its neighbours.

use crate::{Block, Coord, Point, Rect, geometry::set_bits, logic::Words};
use rustc_hash::FxHashMap;
use std::array;

/// The side of the square of cells that a tile owns.
pub(super) const CORE: u32 = 48;
/// The border that a visit borrows from the neighbours, and so the most generations it can run.
pub(super) const HALO: u32 = 8;

/// A core with its halo, 64 cells each way. Row `y` is in lane `y / 8` of entry `y % 8`, so
/// the rows above and below are whole vectors. A stored square's halo is empty.
pub(super) type Square = [Words; 8];

/// The index of a tile that is always empty, and stands for every neighbour that does not exist.
pub(super) const VOID: u32 = 0;

/// Clockwise from north, so that opposite directions differ by 4.
const STEPS: [Point; 8] = [
    Point::new(0, -1),
    Point::new(1, -1),
    Point::new(1, 0),
    Point::new(1, 1),
    Point::new(0, 1),
    Point::new(-1, 1),
    Point::new(-1, 0),
    Point::new(-1, -1),
];

/// A set of indices into [`STEPS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Directions(u8);

impl Directions {
    // Sets of a square's 8 by 8 patches, along the sides of its core.
    const TOP: u64 = 0xFF << 8;
    const BOTTOM: u64 = 0xFF << 48;
    const LEFT: u64 = 0x0202_0202_0202_0202;
    const RIGHT: u64 = Self::LEFT << 5;

    /// The neighbours that have any of these patches in their halo.
    #[inline(always)]
    pub fn facing(patches: u64) -> Self {
        let any = |set: u64| patches & set != 0;
        let (top, right, bottom, left) = (Self::TOP, Self::RIGHT, Self::BOTTOM, Self::LEFT);
        let sets =
            [top, top & right, right, bottom & right, bottom, bottom & left, left, top & left];
        Self((0..8).fold(0, |all, direction| all | u8::from(any(sets[direction])) << direction))
    }

    /// The neighbours beside cells in the core's outermost columns (`sides`) and rows (`ends`).
    #[inline(always)]
    pub fn around(sides: u64, ends: u64) -> Self {
        let sets = [ends & Self::TOP, sides & Self::RIGHT, ends & Self::BOTTOM, sides & Self::LEFT];
        let straight = (0..4).fold(0u8, |all, side| all | u8::from(sets[side] != 0) << (2 * side));
        Self(straight | (straight & straight.rotate_right(2)) << 1)
    }

    pub fn contains(self, direction: usize) -> bool {
        self.0 >> direction & 1 == 1
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(self.0.into())
    }
}

pub(super) struct Tile {
    pub cells: Box<Square>,
    pub neighbours: [u32; 8],
    /// The core's top-left corner, in cores.
    pub place: Point,
    /// As in the report of its last visit.
    pub touches: Directions,
    pub empty: bool,
    /// Whether it is on the list of tiles to visit.
    pub due: bool,
    /// Whether its square reaches past the board.
    pub at_edge: bool,
}

impl Tile {
    /// The cells that its square covers.
    pub fn area(place: Point) -> Rect {
        Rect::new(place.times(CORE.into()), CORE.into(), CORE.into()).grown(HALO.into())
    }

    /// The cells of its square that lie in `area`.
    pub fn mask_of(&self, area: Rect) -> Square {
        let (columns, rows) = area.masks(Self::area(self.place).corner());
        array::from_fn(|at| Words(array::from_fn(|lane| columns * (rows >> (8 * lane + at) & 1))))
    }

    /// The directions in which it has a neighbour.
    pub fn linked(&self) -> Directions {
        Directions((0..8).fold(0, |all, direction| {
            all | u8::from(self.neighbours[direction] != VOID) << direction
        }))
    }

    pub fn clear(&mut self) {
        (*self.cells, self.empty) = (Square::default(), true);
    }

    pub fn row_mut(&mut self, y: usize) -> &mut u64 {
        &mut self.cells[y % 8].0[y / 8]
    }
}

/// A square's rows in their natural order.
pub(super) fn rows_of(square: &Square) -> Block {
    array::from_fn(|y| square[y % 8].0[y / 8])
}

pub(super) struct TileMap {
    /// Some are unused, and listed in `free`.
    pub tiles: Vec<Tile>,
    places: FxHashMap<Point, u32>,
    free: Vec<u32>,
    /// Where cells may be.
    pub extent: Rect,
    pub edge_tiles: usize,
}

impl TileMap {
    pub fn new(extent: Rect) -> Self {
        let mut map = Self {
            tiles: vec![],
            places: FxHashMap::default(),
            free: vec![],
            extent,
            edge_tiles: 0,
        };
        map.allocate();
        // Being due for ever keeps the void off the list.
        map.tiles[VOID as usize].due = true;
        map
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// The tile at `place`, which is made if there is none.
    pub fn tile_at(&mut self, place: Point) -> u32 {
        if let Some(&index) = self.places.get(&place) {
            return index;
        }
        let index = self.free.pop().unwrap_or_else(|| self.allocate());
        self.places.insert(place, index);
        let neighbours =
            STEPS.map(|step| self.places.get(&(place + step)).copied().unwrap_or(VOID));
        self.link(neighbours, index);
        let tile = &mut self.tiles[index as usize];
        (tile.place, tile.neighbours) = (place, neighbours);
        tile.at_edge = !self.extent.covers(Tile::area(place));
        self.edge_tiles += usize::from(tile.at_edge);
        index
    }

    /// The tile that holds the cell at `point`, and where that lies in its square.
    pub fn locate(&mut self, point: Point) -> (u32, Point) {
        let place = point.square(Coord::from(CORE));
        (self.tile_at(place), point - Tile::area(place).corner())
    }

    pub fn make_neighbour(&mut self, index: u32, direction: usize) -> u32 {
        self.tile_at(self.tiles[index as usize].place + STEPS[direction])
    }

    /// Whether a neighbour's last visit had cells right beside this tile.
    pub fn is_touched(&self, index: u32) -> bool {
        let mut neighbours = self.tiles[index as usize].neighbours.iter().enumerate();
        neighbours
            .any(|(direction, &other)| self.tiles[other as usize].touches.contains(direction ^ 4))
    }

    /// Forgets an empty tile.
    pub fn remove(&mut self, index: u32) {
        let tile = &mut self.tiles[index as usize];
        (tile.touches, tile.due) = (Directions::default(), false);
        self.edge_tiles -= usize::from(tile.at_edge);
        self.places.remove(&tile.place);
        let neighbours = tile.neighbours;
        self.link(neighbours, VOID);
        self.free.push(index);
    }

    /// The tiles in use, in an order that keeps neighbours near each other in the cache.
    pub fn indices(&self) -> impl Iterator<Item = u32> + use<> {
        let mut used = vec![true; self.tiles.len()];
        self.free.iter().chain([&VOID]).for_each(|&index| used[index as usize] = false);
        (0..).zip(used).filter_map(|(index, used)| used.then_some(index))
    }

    fn link(&mut self, neighbours: [u32; 8], index: u32) {
        for (direction, other) in neighbours.into_iter().enumerate() {
            // The void's own links are never followed.
            self.tiles[other as usize].neighbours[direction ^ 4] = index;
        }
    }

    fn allocate(&mut self) -> u32 {
        self.tiles.push(Tile {
            cells: Box::default(),
            neighbours: [VOID; 8],
            place: Point::ORIGIN,
            touches: Directions::default(),
            empty: true,
            due: false,
            at_edge: false,
        });
        self.tiles.len() as u32 - 1
    }
}
