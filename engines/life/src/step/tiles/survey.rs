//! Now and then, on the plane: find the ships that fly alone, and put back those that may be hit.

use super::{
    Tiles,
    ships::{Flight, Ship},
    tile::{Directions, HALO, Tile, VOID, rows_of},
};
use crate::{
    Cells, CellsBuilder, Coord, Generation, Grid, Point, Rect,
    step::{Effort, Stepper, World},
};
use rustc_hash::FxHashMap;
use std::{mem, sync::Arc};

/// A larger group of tiles is not tried as a ship.
const SHIP_TILES: usize = 6;
/// Each new ship is compared with all others.
const MAX_SHIPS: usize = 4096;
const MAX_SHAPES: usize = 1024;
/// The fewest generations between two surveys. A ship must be safe for so long to leave the tiles.
const INTERVAL: Generation = 256;
/// Stepping gets at least this many times the work of looking for new ships.
const STEPPING_SHARE: Effort = 12;
/// The work of a survey for each tile, for each group that it tries, and for a shape that is new.
const TILE_EFFORT: Effort = 12;
const GROUP_EFFORT: Effort = 1200;
const SHAPE_EFFORT: Effort = 20_000;

/// The ships that are off the tiles.
pub(super) struct Fleet {
    pub ships: Vec<Ship>,
    /// By fingerprint. `None` for a shape that is no ship.
    shapes: FxHashMap<u64, Option<Arc<Flight>>>,
    /// The nearest horizon.
    pub horizon: Generation,
    /// The time and the stepper's effort at which to look for more ships.
    next_search: (Generation, Effort),
}

impl Fleet {
    pub fn new(world: &World) -> Self {
        let wanted = world.grid == Grid::PLANE && !world.rule.strobes();
        let next_search = (if wanted { INTERVAL } else { Generation::MAX }, 0);
        Self { ships: vec![], shapes: FxHashMap::default(), horizon: Generation::MAX, next_search }
    }
}

/// Tiles that are joined to each other and to no others.
struct Group {
    tiles: Vec<u32>,
    area: Rect,
}

impl Tiles {
    /// Makes a survey if one is due before the next round.
    pub(super) fn survey_if_due(&mut self) {
        let searching =
            self.clock >= self.fleet.next_search.0 && self.effort >= self.fleet.next_search.1;
        if !searching && self.clock + Generation::from(HALO) <= self.fleet.horizon {
            return;
        }
        let (effort, groups) = (self.effort, self.groups());
        self.effort += self.map.len() as Effort * TILE_EFFORT;
        let obstacles = if searching {
            self.launch(groups)
        } else {
            groups.iter().map(|group| group.area).collect()
        };
        self.renew_horizons(&obstacles);
        self.note_ships();
        if searching {
            self.fleet.next_search =
                (self.clock + INTERVAL, self.effort + (self.effort - effort) * STEPPING_SHARE);
        }
    }

    fn groups(&self) -> Vec<Group> {
        let mut seen = vec![false; self.map.tiles.len()];
        seen[VOID as usize] = true;
        let mut groups = Vec::new();
        for first in self.map.indices() {
            if mem::replace(&mut seen[first as usize], true) {
                continue;
            }
            let (mut tiles, mut places, mut next) = (vec![first], None::<Rect>, 0);
            while let Some(&index) = tiles.get(next) {
                let tile = &self.map.tiles[index as usize];
                let place = Rect::new(tile.place, 1, 1);
                places = Some(places.map_or(place, |places| places.union(place)));
                tiles.extend(
                    tile.neighbours
                        .iter()
                        .filter(|&&other| !mem::replace(&mut seen[other as usize], true)),
                );
                next += 1;
            }
            let places = places.unwrap_or_default();
            let area =
                Tile::area(places.corner()).union(Tile::area(places.end() - Point::new(1, 1)));
            groups.push(Group { tiles, area: area.grown(-Coord::from(HALO)) });
        }
        groups
    }

    /// Takes off the tiles the groups that are ships and safe. Returns the areas of the others.
    fn launch(&mut self, groups: Vec<Group>) -> Vec<Rect> {
        let (now, mut obstacles, mut found) = (self.clock, Vec::new(), Vec::new());
        for group in groups {
            match self.as_ship(&group) {
                Some(ship) => found.push((ship, group)),
                None => obstacles.push(group.area),
            }
        }
        let mut staying = Vec::new();
        for (ship, group) in found {
            self.effort += (obstacles.len() + self.fleet.ships.len()) as Effort * TILE_EFFORT;
            let ships = &mut self.fleet.ships;
            if ships.len() < MAX_SHIPS
                && ship.safe_time(now, &obstacles) >= INTERVAL
                && ships.iter().all(|other| ship.never_meets(other, now))
            {
                ships.push(ship);
                for index in group.tiles {
                    self.map.tiles[index as usize].clear();
                    self.remove(index);
                }
            } else {
                staying.push(group.area);
            }
        }
        self.due.retain(|&index| self.map.tiles[index as usize].due);
        obstacles.extend(staying);
        obstacles
    }

    fn as_ship(&mut self, group: &Group) -> Option<Ship> {
        let tiles = group.tiles.iter().map(|&index| &self.map.tiles[index as usize]);
        if group.tiles.len() > SHIP_TILES || !tiles.clone().any(|tile| tile.due) {
            return None;
        }
        self.effort += GROUP_EFFORT;
        let mut builder = CellsBuilder::default();
        tiles.for_each(|tile| {
            builder.add_rows(
                Tile::area(tile.place).corner() - group.area.corner(),
                &rows_of(&tile.cells),
            )
        });
        let cells = builder.build();
        let corner = cells.bounds()?.corner();
        let flight = self.flight_of(&cells.translated(-corner))?;
        Some(Ship::new(flight, group.area.corner() + corner, self.clock))
    }

    fn flight_of(&mut self, shape: &Cells) -> Option<Arc<Flight>> {
        if self.fleet.shapes.len() >= MAX_SHAPES {
            self.fleet.shapes.clear();
        }
        let flight = self.fleet.shapes.entry(shape.fingerprint()).or_insert_with(|| {
            self.effort += SHAPE_EFFORT;
            let mut trial = Self::new(&self.world, shape).ok()?;
            let step = || {
                let mut log = Vec::new();
                trial.advance_logging(0, 1, Some(&mut log)).ok()?;
                Some((trial.cells(), log.pop()?))
            };
            Flight::of(shape, step).map(Arc::new)
        });
        flight.clone().filter(|flight| flight.shape() == shape)
    }

    /// A ship that is put back is no new danger to the others: it misses them all, and could only
    /// be changed where the light from an obstacle has reached.
    fn renew_horizons(&mut self, obstacles: &[Rect]) {
        let now = self.clock;
        // Horizons that are soon due are renewed early, so that they come due together.
        for ship in self.fleet.ships.iter_mut().filter(|ship| ship.horizon < now + 2 * INTERVAL) {
            ship.horizon = ship.horizon.max(now + ship.safe_time(now, obstacles));
            self.effort += obstacles.len() as Effort * TILE_EFFORT;
        }
        let endangered: Vec<_> =
            self.fleet.ships.extract_if(.., |ship| ship.horizon < now + INTERVAL / 2).collect();
        for ship in endangered {
            for (corner, block) in ship.cells(now).blocks() {
                for index in self.add_block(corner, block) {
                    self.wake(index);
                    self.wake_neighbours(index, Directions::facing(u64::MAX));
                }
            }
        }
        self.fleet.horizon =
            self.fleet.ships.iter().map(|ship| ship.horizon).min().unwrap_or(Generation::MAX);
    }
}
