//! The sparse stepper: tiles exist only where cells are, and sleep while nothing near them changes.
//!
//! A visit runs up to eight generations. A tile whose square is what it was one visit ago would
//! give the same result again, so it is skipped: ash of period 1, 2, 4 or 8 costs nothing.

mod edges;
mod kernel;
mod ledger;
mod ships;
mod survey;
mod tile;

use super::{Effort, Log, Progress, SLICE, StepError, Stepper, World, in_pool_if};
use crate::{
    Block, Cells, CellsBuilder, Coord, Edges, Generation, Point, Rect, geometry::set_bits,
};
use kernel::{Visit, Visits};
use ledger::{Ledger, Tally};
use rayon::prelude::*;
use std::{array, mem, sync::Arc};
use survey::Fleet;
use tile::{CORE, Directions, HALO, Tile, TileMap, VOID, rows_of};

/// Its two squares, its links and its share of the map.
const TILE_BYTES: u64 = 1400;
/// The work of a visit apart from the generations.
const VISIT_EFFORT: Effort = 24;
/// The work of flipping one copy past the edge.
const COPY_EFFORT: Effort = 30;
/// Less work than this is not worth handing to another thread.
const SHARE_EFFORT: Effort = 6000;
/// Fewer tiles than this are never worth a dense board with a margin around it.
const CROWD: usize = 256;
/// The most generations that one call logs, however little they cost.
const LONGEST_LOG: Generation = 1 << 14;

pub(super) struct Tiles {
    world: Arc<World>,
    map: TileMap,
    due: Vec<u32>,
    /// The first `visited` are those of the last round. The others only keep their memory.
    visits: Vec<Visit>,
    visited: usize,
    /// The generations of the last round. Sleep is only sound among rounds that are alike.
    stride: usize,
    fleet: Fleet,
    /// Kept while changes are logged.
    ledger: Option<Box<Ledger>>,
    /// The generations and the work done so far.
    clock: Generation,
    effort: Effort,
}

impl Tiles {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        world.afford(cells.block_count().saturating_mul(2 * TILE_BYTES))?;
        let map = TileMap::new(world.grid.extent());
        let mut tiles = Self {
            world: world.clone(),
            map,
            due: vec![],
            visits: vec![],
            visited: 0,
            stride: 0,
            fleet: Fleet::new(world),
            ledger: None,
            clock: 0,
            effort: 0,
        };
        for (corner, block) in cells.blocks() {
            tiles.add_block(corner, block);
            tiles.toggle_copies(corner, block);
        }
        Ok(tiles)
    }

    /// An estimate, for so many busy blocks of 64 by 64 cells.
    pub fn effort_per_generation(world: &World, blocks: u64) -> Effort {
        let stride = if edges::depth(world.grid) == 1 { 1 } else { HALO.into() };
        blocks.saturating_mul(2 * (8 * world.logic.effort() + VISIT_EFFORT / stride))
    }

    /// If there are many tiles and most are awake: what a generation costs, and the bounds of the
    /// cells, give or take a tile.
    pub fn crowd(&self) -> Option<(Effort, Rect)> {
        let is_crowd = self.stride == HALO as usize
            && self.due.len() >= CROWD.max(self.map.len() / 2)
            && self.fleet.ships.is_empty();
        let tiles = is_crowd.then(|| self.map.tiles.iter().filter(|tile| !tile.empty))?;
        let cores = tiles.map(|tile| Tile::area(tile.place).grown(-Coord::from(HALO)));
        let effort = self.due.len() as Effort * self.effort_per_visit() / Effort::from(HALO);
        Some((effort, cores.reduce(Rect::union)?))
    }

    /// Returns the tiles that got cells.
    fn add_block(&mut self, corner: Point, block: &Block) -> Vec<u32> {
        let mut filled = Vec::new();
        for place in Rect::new(corner, 64, 64).squares(CORE.into()).points() {
            let area = Tile::area(place);
            let (columns, rows) = area.grown(-Coord::from(HALO)).masks(corner);
            if set_bits(rows).all(|y| block[y] & columns == 0) {
                continue;
            }
            let (index, offset) = (self.map.tile_at(place), corner - area.corner());
            let tile = &mut self.map.tiles[index as usize];
            tile.empty = false;
            for y in set_bits(rows) {
                let moved = (block[y] & columns).rotate_left((offset.x & 63) as u32);
                *tile.row_mut((y as Coord + offset.y) as usize) |= moved;
            }
            filled.push(index);
        }
        filled
    }

    /// Flips the copies, past the edges, of the given cells.
    fn toggle_copies(&mut self, corner: Point, cells: &Block) {
        let (grid, depth) = (self.world.grid, edges::depth(self.world.grid));
        if depth == 0 {
            return;
        }
        let (columns, rows) = grid.extent().grown(-depth).masks(corner);
        let mut copies = Vec::new();
        for (y, row) in cells.iter().enumerate() {
            for x in set_bits(row & !(columns * (rows >> y & 1))) {
                edges::copies(grid, corner + Point::new(x as Coord, y as Coord), &mut copies);
            }
        }
        self.effort += copies.len() as Effort * COPY_EFFORT;
        for copy in copies {
            let (index, within) = self.map.locate(copy);
            let tile = &mut self.map.tiles[index as usize];
            *tile.row_mut(within.y as usize) ^= 1 << within.x;
            tile.empty = false;
            self.wake(index);
            self.wake_neighbours(index, Directions::facing(1 << (within.y / 8 * 8 + within.x / 8)));
        }
    }

    /// Forgets an empty tile.
    fn remove(&mut self, index: u32) {
        self.map.remove(index);
        if let Some(ledger) = &mut self.ledger {
            ledger.set_tile(index, Tally::default());
        }
    }

    fn wake(&mut self, index: u32) {
        if !mem::replace(&mut self.map.tiles[index as usize].due, true) {
            self.due.push(index);
        }
    }

    /// Free of branches, as which neighbours are concerned cannot be predicted.
    fn wake_neighbours(&mut self, index: u32, directions: Directions) {
        let (mut woken, mut count) = ([VOID; 9], 0);
        for (direction, other) in self.map.tiles[index as usize].neighbours.into_iter().enumerate()
        {
            woken[count] = other * u32::from(directions.contains(direction));
            count +=
                usize::from(!mem::replace(&mut self.map.tiles[woken[count] as usize].due, true));
        }
        let length = self.due.len() + count;
        self.due.extend(woken);
        self.due.truncate(length);
    }

    /// Visits the tiles that are due, and those that their cells spill into. Returns the effort.
    fn round(&mut self, odd: bool) -> Effort {
        self.visited = 0;
        let mut next = 0;
        while let Some(&index) = self.due.get(next) {
            let Tile { empty, touches, .. } = self.map.tiles[index as usize];
            if empty && !self.map.is_touched(index) {
                self.wake_neighbours(index, touches);
                self.remove(index);
            } else {
                self.enlist(index);
            }
            next += 1;
        }
        self.due.clear();

        let mut done = 0;
        while done < self.visited {
            let batch = mem::replace(&mut done, self.visited)..self.visited;
            self.compute(batch.start, odd);
            for at in batch {
                let Visit { tile, report, .. } = self.visits[at];
                self.map.tiles[tile as usize].due = false;
                let missing = report.touches.without(self.map.tiles[tile as usize].linked());
                for direction in missing.iter() {
                    let made = self.map.make_neighbour(tile, direction);
                    self.enlist(made);
                }
            }
        }
        self.commit();
        self.visited as Effort * self.effort_per_visit()
    }

    fn effort_per_visit(&self) -> Effort {
        8 * self.stride as Effort * self.world.logic.effort() + VISIT_EFFORT
    }

    fn enlist(&mut self, tile: u32) {
        match self.visits.get_mut(self.visited) {
            Some(visit) => visit.tile = tile,
            None => self.visits.push(Visit { tile, ..Visit::default() }),
        }
        self.visited += 1;
    }

    fn compute(&mut self, first: usize, odd: bool) {
        let share = SHARE_EFFORT.div_ceil(self.effort_per_visit()) as usize;
        let (tiles, extent, generations) = (&self.map.tiles[..], self.map.extent, self.stride);
        let (logic, dead_edges) = (&self.world.logic, self.world.grid.edges() == Edges::Dead);
        let counting = self.ledger.is_some();
        let run = |visits: &mut [Visit]| {
            logic.run(Visits { tiles, visits, generations, odd, extent, dead_edges, counting })
        };
        let visits = &mut self.visits[first..self.visited];
        if visits.len() >= 2 * share && rayon::current_thread_index().is_some() {
            let parts = (visits.len() / share).min(8 * rayon::current_num_threads());
            visits.par_chunks_mut(visits.len().div_ceil(parts)).for_each(run);
        } else {
            run(visits);
        }
    }

    fn commit(&mut self) {
        for at in 0..self.visited {
            let Visit { tile: index, report, ref mut cells, .. } = self.visits[at];
            let tile = &mut self.map.tiles[index as usize];
            // A neighbour that is no longer touched may be empty and free to go.
            let released = tile.touches.without(report.touches);
            (tile.touches, tile.empty) = (report.touches, report.empty);
            if report.changed {
                mem::swap(&mut tile.cells, cells);
            }
            if report.changed || report.empty && !self.map.is_touched(index) {
                self.wake(index);
            }
            self.wake_neighbours(index, report.disturbs.with(released));
        }
        if let Some(ledger) = &mut self.ledger {
            self.visits[..self.visited]
                .iter()
                .for_each(|visit| ledger.set_tile(visit.tile, visit.tally));
        }
        if self.map.edge_tiles == 0 {
            return;
        }
        for at in 0..self.visited {
            let visit = &self.visits[at];
            let tile = &self.map.tiles[visit.tile as usize];
            if tile.at_edge && visit.report.changed {
                let (corner, flipped) = (Tile::area(tile.place).corner(), self.flips(visit));
                self.toggle_copies(corner, &flipped);
            }
        }
    }

    /// The cells of the board that a committed visit changed.
    fn flips(&self, visit: &Visit) -> Block {
        let tile = &self.map.tiles[visit.tile as usize];
        let (old, new) =
            (self.rows_on_board(tile, &visit.cells), self.rows_on_board(tile, &tile.cells));
        array::from_fn(|y| old[y] ^ new[y])
    }

    /// The rows of a square of `tile`, without the copies that lie past the edge.
    fn rows_on_board(&self, tile: &Tile, square: &tile::Square) -> Block {
        let mut rows = rows_of(square);
        if tile.at_edge {
            let (columns, kept) = self.map.extent.masks(Tile::area(tile.place).corner());
            rows.iter_mut().zip(0..).for_each(|(row, y)| *row &= columns * (kept >> y & 1));
        }
        rows
    }

    fn is_busy(&self) -> bool {
        let due = if self.stride == 0 { self.map.len() } else { self.due.len() };
        due as Effort * (64 * self.world.logic.effort() + VISIT_EFFORT) >= 2 * SHARE_EFFORT
    }

    /// Starts or ends the counting of changes. At its start, every tile must be visited.
    fn keep_ledger(&mut self, wanted: bool) {
        if wanted != self.ledger.is_some() {
            self.ledger = wanted.then(Box::default);
            self.note_ships();
            self.stride = if wanted { 0 } else { self.stride };
        }
    }

    fn note_ships(&mut self) {
        if let Some(ledger) = &mut self.ledger {
            ledger.set_ships(&self.fleet.ships, self.clock);
        }
    }

    fn run_slice(
        &mut self,
        now: Generation,
        limit: Generation,
        mut log: Log,
    ) -> Result<Progress, StepError> {
        let (start, effort) = (self.clock, self.effort);
        while self.clock - start < limit && self.effort - effort < SLICE {
            match self.world.afford(self.map.len() as u64 * TILE_BYTES) {
                Err(error) if self.clock == start => return Err(error),
                Err(_) => break,
                Ok(()) => self.survey_if_due(),
            }
            let left = limit - (self.clock - start);
            let beside_twist = self.map.edge_tiles > 0 && edges::depth(self.world.grid) == 1;
            let stride = left.min(if beside_twist { 1 } else { HALO.into() });
            if stride != self.stride as Generation || stride % 2 == 1 && self.world.rule.strobes() {
                self.map.indices().for_each(|index| self.wake(index));
                self.stride = stride as usize;
            }
            let before = self.clock;
            if self.due.is_empty() {
                let quiet = left.min(self.fleet.horizon - self.clock);
                (self.clock, self.visited) = (self.clock + quiet - quiet % stride, 0);
            } else {
                self.effort += self.round((now + self.clock - start) % 2 == 1);
                self.clock += stride;
            }
            if let (Some(log), Some(ledger)) = (&mut log, &self.ledger) {
                let steps = (0..self.stride).cycle().zip(before + 1..=self.clock);
                log.extend(steps.map(|(generation, time)| ledger.changes(generation, time)));
            }
        }
        Ok(Progress { generations: self.clock - start, effort: self.effort - effort })
    }
}

impl Stepper for Tiles {
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        log: Log,
    ) -> Result<Progress, StepError> {
        self.keep_ledger(log.is_some());
        let limit = if log.is_some() { limit.min(LONGEST_LOG) } else { limit };
        in_pool_if(self.is_busy(), || self.run_slice(now, limit, log))
    }

    fn cells(&self) -> Cells {
        let mut builder = CellsBuilder::default();
        for tile in self.map.tiles.iter().filter(|tile| !tile.empty) {
            let rows = self.rows_on_board(tile, &tile.cells);
            builder.add_rows(Tile::area(tile.place).corner(), &rows);
        }
        self.fleet.ships.iter().for_each(|ship| ship.add_to(&mut builder, self.clock));
        builder.build()
    }
}
