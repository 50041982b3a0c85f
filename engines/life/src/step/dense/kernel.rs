//! Several generations of some columns, a cache-sized patch at a time.
//!
//! A patch is stepped in place. Each generation is written one cell further left than it belongs,
//! so that a column needs only the one to its right, which is still unchanged. The patch is copied
//! in that many cells to the right, and so ends up where it should be.

use super::layout::Layout;
use crate::logic::{Job, Logic, Vector, Words, starts_register};
use fearless_simd::Simd;
use std::ops::Range;

/// With its margins, a patch stays in a level 2 cache of 1 MiB, and two columns of it in level 1.
const PATCH_COLUMNS: usize = 32;
const PATCH_ROWS: usize = 256;
/// The rows that are computed together.
const BATCH: usize = 4;

pub(super) struct Pass<'a> {
    pub layout: Layout,
    pub dead_edges: bool,
    pub generations: usize,
    pub odd: bool,
    /// The whole board, with its border.
    pub source: &'a [Words],
    /// Whole columns, of which the first is the board's `first_column`.
    pub target: &'a mut [Words],
    pub first_column: usize,
    pub scratch: &'a mut Vec<Words>,
}

/// Cuts `0..length` into the fewest equal parts of at most `longest`.
fn parts(length: usize, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let count = length.div_ceil(longest);
    (0..count).map(move |part| part * length / count..(part + 1) * length / count)
}

impl Job for Pass<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S, logic: impl Logic) {
        for columns in parts(self.target.len() / self.layout.rows(), PATCH_COLUMNS) {
            for rows in parts(self.layout.band, PATCH_ROWS) {
                self.run_patch(simd, &logic, columns.clone(), rows);
            }
        }
    }
}

impl Pass<'_> {
    #[inline(always)]
    fn run_patch<S: Simd>(
        &mut self,
        simd: S,
        logic: &impl Logic,
        columns: Range<usize>,
        rows: Range<usize>,
    ) {
        let (margin, board_rows) = (self.generations, self.layout.rows());
        let height = rows.len() + 2 * margin;
        // A column has room for a batch to overshoot. One more column holds the right margin,
        // and a last one is only read, for cells that do not matter.
        let (pitch, width) = (height + BATCH, columns.len() + 1);
        self.scratch.resize(self.scratch.len().max(pitch * (width + 1)), Words::default());
        let left = self.first_column + columns.start;

        let top = self.layout.depth + rows.start - margin;
        for (at, column) in self.scratch.chunks_exact_mut(pitch).take(width).enumerate() {
            let west = &self.source[(left + at) * board_rows + top..][..height];
            let east = &self.source[(left + at + 1) * board_rows + top..][..height];
            for ((copy, west), east) in column.iter_mut().zip(west).zip(east) {
                *copy = shifted(west.load(simd), east.load(simd), 64 - margin as u32).into();
            }
        }

        for generation in 0..margin {
            if self.dead_edges {
                let x = (64 * left + generation) as isize - margin as isize;
                clear_ring(
                    self.layout,
                    &mut self.scratch[..pitch * width],
                    pitch,
                    x,
                    rows.start as isize - margin as isize,
                );
            }
            let span =
                generation..generation + (height - 2 * generation - 2).next_multiple_of(BATCH) + 2;
            for at in 0..width {
                let (column, east) = self.scratch[at * pitch..].split_at_mut(pitch);
                let odd = self.odd ^ (generation % 2 == 1);
                for lane in (0..8).filter(|&lane| starts_register::<S>(lane)) {
                    let columns = (&mut column[span.clone()], &east[span.clone()]);
                    step_column(simd, logic, columns, lane, odd);
                }
            }
        }

        for (at, column) in columns.zip(self.scratch.chunks_exact(pitch)) {
            let target = &mut self.target[at * board_rows + self.layout.depth..][rows.clone()];
            target.copy_from_slice(&column[margin..][..rows.len()]);
        }
    }
}

/// The 64 cells that start `by` cells into `west`.
#[inline(always)]
fn shifted<S: Simd, V: Vector<S>>(west: V, east: V, by: u32) -> V {
    west >> by | east << (64 - by)
}

/// Steps all rows of `column` but the first and the last, in the register that starts at `lane`.
#[inline(always)]
fn step_column<S: Simd>(
    simd: S,
    logic: &impl Logic,
    (column, east): (&mut [Words], &[Words]),
    lane: usize,
    odd: bool,
) {
    macro_rules! row {
        ($west:expr, $east:expr) => {{
            let (west, east) = ($west.lanes(simd, lane), $east.lanes(simd, lane));
            logic.row(west, shifted(west, east, 1), shifted(west, east, 2))
        }};
    }
    let (mut above, mut upper) = (row!(column[0], east[0]), row!(column[1], east[1]));
    for (batch, east) in east[2..].as_chunks::<BATCH>().0.iter().enumerate() {
        let cells = &mut column[BATCH * batch + 1..][..BATCH + 1];
        for pair in 0..BATCH / 2 {
            let at = 2 * pair;
            let (lower, below) = (row!(cells[at + 1], east[at]), row!(cells[at + 2], east[at + 1]));
            let next = logic.next::<S>([above, upper, lower, below], odd);
            cells[at].set_lanes::<S>(lane, next[0]);
            cells[at + 1].set_lanes::<S>(lane, next[1]);
            (above, upper) = (lower, below);
        }
    }
}

/// Kills the cells just past the board, in a patch whose first cell is at `x`, and at `y` in its band.
#[inline(always)]
fn clear_ring(layout: Layout, patch: &mut [Words], pitch: usize, x: isize, y: isize) {
    for past in [-1, layout.width as isize] {
        let Ok(bit) = usize::try_from(past - x) else { continue };
        for row in patch.chunks_exact_mut(pitch).nth(bit / 64).into_iter().flatten() {
            row.0 = row.0.map(|word| word & !(1 << (bit % 64)));
        }
    }
    for past in [-1, layout.height as isize] {
        for lane in 0..8 {
            let row = past - y - (lane * layout.band) as isize;
            if (0..pitch as isize).contains(&row) {
                patch.chunks_exact_mut(pitch).for_each(|column| column[row as usize].0[lane] = 0);
            }
        }
    }
}
