//! One visit to a tile: gather its surroundings, run some generations in registers, and report.

use super::{
    ledger::Tally,
    tile::{CORE, Directions, HALO, Square, Tile},
};
use crate::{
    Rect,
    logic::{Bits, Job, Logic, Words},
    square::{occupied, step},
    step::count::Count,
};
use fearless_simd::{Simd, prelude::*};
use std::array;

/// The core's bits in a row.
const CORE_COLUMNS: u64 = ((1 << CORE) - 1) << HALO;
const CORE_MASK: Words = {
    let row = CORE_COLUMNS;
    Words([0, row, row, row, row, row, row, 0])
};

/// A tile that is due, and what became of it.
#[derive(Default)]
pub(super) struct Visit {
    pub tile: u32,
    /// The tile's next cells. Once they are swapped in, its previous ones.
    pub cells: Box<Square>,
    pub report: Report,
    /// Filled in only when counting.
    pub tally: Tally,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Report {
    pub changed: bool,
    pub empty: bool,
    /// The neighbours whose halo has changed.
    pub disturbs: Directions,
    /// The neighbours whose core had a live cell beside it in any generation on the way.
    pub touches: Directions,
}

pub(super) struct Visits<'a> {
    pub tiles: &'a [Tile],
    pub visits: &'a mut [Visit],
    pub generations: usize,
    pub odd: bool,
    /// Where cells may be.
    pub extent: Rect,
    pub dead_edges: bool,
    pub counting: bool,
}

impl Job for Visits<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, logic: impl Logic) {
        let zero = Words::default().load(simd);
        // Counting from a copy keeps the generations' loop as lean as it is without.
        let mut film = vec![Square::default(); if self.counting { self.generations } else { 0 }];
        for visit in self.visits {
            let tile = &self.tiles[visit.tile as usize];
            let board = tile.at_edge.then(|| tile.mask_of(self.extent));
            let wall = board.as_ref().filter(|_| self.dead_edges);

            let mut cells = gather(simd, self.tiles, tile);
            let (mut anywhere, mut top, mut bottom) = (zero, zero, zero);
            for generation in 0..self.generations {
                if let Some(wall) = wall {
                    for (row, mask) in cells.iter_mut().zip(wall) {
                        *row &= mask.load(simd);
                    }
                }
                if let Some(frame) = film.get_mut(generation) {
                    for (kept, &row) in frame.iter_mut().zip(&cells) {
                        *kept = row.into();
                    }
                }
                (top, bottom) = (top | cells[0], bottom | cells[7]);
                for &row in &cells {
                    anywhere |= row;
                }
                cells = step(&logic, cells, self.odd ^ (generation % 2 == 1));
            }

            let (mut alive, mut changes) = (zero, zero);
            for (at, &row) in cells.iter().enumerate() {
                let old = tile.cells[at].load(simd);
                let mut new = row & CORE_MASK.load(simd);
                if let Some(board) = &board {
                    // Past the edge lie copies of other cells, which follow their originals.
                    new = old ^ (old ^ new) & board[at].load(simd);
                }
                (alive, changes) = (alive | new, changes | old ^ new);
                visit.cells[at] = new.into();
            }
            if self.counting {
                visit.tally = tally(simd, &film, &visit.cells, board.as_ref());
            }
            let changes = occupied(changes);
            let sides = anywhere & CORE_MASK.load(simd) & (1 << HALO | 1 << (HALO + CORE - 1));
            let ends = (top & Words([0, CORE_COLUMNS, 0, 0, 0, 0, 0, 0]).load(simd))
                | (bottom & Words([0, 0, 0, 0, 0, 0, CORE_COLUMNS, 0]).load(simd));
            visit.report = Report {
                changed: changes != 0,
                empty: occupied(alive) == 0,
                disturbs: Directions::facing(changes),
                touches: Directions::around(occupied(sides), occupied(ends)),
            };
        }
    }
}

/// What changed in the core, as far as that is on the `board`, from each frame to the next, and to the `end`.
#[inline(always)]
fn tally<S: Simd>(simd: S, film: &[Square], end: &Square, board: Option<&Square>) -> Tally {
    let mut tally = Tally::default();
    let (core, board) = (CORE_MASK.load(simd), board.unwrap_or(&[CORE_MASK; 8]));
    for (generation, old) in film.iter().enumerate() {
        let (mut count, new) = (Count::new(simd), film.get(generation + 1).unwrap_or(end));
        for at in 0..8 {
            count.add(old[at].load(simd), new[at].load(simd), core & board[at].load(simd));
        }
        let [births, deaths] = count.totals();
        tally[generation] = [births as u16, deaths as u16];
    }
    tally
}

/// The tile's core, with a halo from its neighbours' cores.
#[inline(always)]
fn gather<S: Simd>(simd: S, tiles: &[Tile], tile: &Tile) -> [Bits<S>; 8] {
    let square = |direction: usize| &*tiles[tile.neighbours[direction] as usize].cells;
    let [north, north_east, east, south_east, south, south_west, west, north_west] =
        array::from_fn(square);
    let zero = Words::default().load(simd);
    let mut cells = [zero; 8];
    for (at, row) in cells.iter_mut().enumerate() {
        let above = widened(simd, [north_west, north, north_east], at);
        let below = widened(simd, [south_west, south, south_east], at);
        *row = widened(simd, [west, &tile.cells, east], at)
            | above.slide::<6>(zero)
            | zero.slide::<2>(below);
    }
    cells
}

#[inline(always)]
fn widened<S: Simd>(simd: S, [west, centre, east]: [&Square; 3], at: usize) -> Bits<S> {
    west[at].load(simd) >> CORE | centre[at].load(simd) | east[at].load(simd) << CORE
}
