//! The dense stepper: every cell of a bounded board, one bit each.

mod kernel;
mod layout;
mod window;

pub(super) use window::Window;

use super::{Effort, Log, Progress, SLICE, StepError, Stepper, World, count::Count, in_pool_if};
use crate::{Cells, Changes, Coord, Edges, Generation, Point, cells::tree::Tree, logic::Words};
use fearless_simd::dispatch;
use kernel::Pass;
use layout::{Border, Layout};
use rayon::prelude::*;
use std::{array, mem, sync::Arc};

/// Less work than this in a pass is not worth handing to another thread.
const SHARE_EFFORT: Effort = 8000;

pub(super) struct Dense {
    world: Arc<World>,
    layout: Layout,
    border: Border,
    current: Vec<Words>,
    /// The board before the last pass.
    previous: Vec<Words>,
    /// One for each thread.
    scratch: Vec<Vec<Words>>,
}

impl Dense {
    pub fn new(world: &Arc<World>, cells: &Cells) -> Result<Self, StepError> {
        let too_large = StepError::Memory { allowed: world.settings.memory };
        let layout = Self::affordable_layout(world).ok_or(too_large)?;
        let blank = || bytemuck::zeroed_vec::<Words>(layout.size() as usize);
        let mut current = blank();
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut current);
        let rows = row_places(layout);
        for (corner, block) in cells.centred_on(Point::ORIGIN).blocks() {
            let column = &mut words[(corner.x as usize / 64 + 1) * 8 * layout.rows()..];
            rows[corner.y as usize..].iter().zip(block).for_each(|(&at, &row)| column[at] = row);
        }
        let border = Border::new(world.grid, layout);
        Ok(Self {
            world: world.clone(),
            layout,
            border,
            current,
            previous: blank(),
            scratch: vec![],
        })
    }

    fn affordable_layout(world: &World) -> Option<Layout> {
        let layout = Layout::new(world.grid)?;
        let border = 32 * (layout.width as u64 + layout.height as u64);
        world.afford(layout.size().saturating_mul(2 * 64).saturating_add(border)).ok()?;
        Some(layout)
    }

    /// `None` if the board is unbounded or too large for the memory.
    pub fn effort_per_generation(world: &World) -> Option<Effort> {
        let layout = Self::affordable_layout(world)?;
        let vectors = ((layout.columns() + 1) * (layout.band + layout.depth)) as Effort;
        Some(vectors * world.logic.effort() + 2 * vectors / layout.depth as Effort)
    }

    /// The work of a generation.
    pub fn effort(&self) -> Effort {
        Self::effort_per_generation(&self.world).unwrap_or(1)
    }

    /// About how many blocks of 64 by 64 cells the last pass changed.
    pub fn busy_blocks(&self) -> u64 {
        let (mut busy, mut changes, mut rows) = (8, [0; 8], 0);
        for (mask, old, new) in self.stretches() {
            for (old, new) in old.iter().zip(new) {
                changes = array::from_fn(|at| changes[at] | (old.0[at] ^ new.0[at]) & mask.0[at]);
                rows += 1;
                if rows % 64 == 0 {
                    busy +=
                        mem::take(&mut changes).iter().filter(|&&lane| lane != 0).count() as u64;
                }
            }
        }
        busy
    }

    /// What the last pass changed.
    fn changes(&self) -> Changes {
        dispatch!(self.world.logic.level(), simd => {
            let mut count = Count::new(simd);
            for (mask, old, new) in self.stretches() {
                let mask = mask.load(simd);
                for (old, new) in old.iter().zip(new) {
                    count.add(old.load(simd), new.load(simd), mask);
                }
            }
            let [births, deaths] = count.totals().map(Into::into);
            Changes { births, deaths }
        })
    }

    /// Parts of columns: which of their bits are on the board, and their cells before and after the
    /// last pass.
    fn stretches(&self) -> impl Iterator<Item = (Words, &[Words], &[Words])> {
        let Layout { height, band, depth, .. } = self.layout;
        // The board ends at this row of one band.
        let end = height % band;
        (0..self.layout.columns()).flat_map(move |column| {
            let (top, cells) = ((column + 1) * self.layout.rows() + depth, self.used_bits(column));
            [0..end, end..band].into_iter().map(move |rows| {
                let mask = |lane| if lane * band + rows.start < height { cells } else { 0 };
                let (old, new) = (&self.previous[top..], &self.current[top..]);
                (Words(array::from_fn(mask)), &old[rows.clone()], &new[rows])
            })
        })
    }

    fn used_bits(&self, column: usize) -> u64 {
        u64::MAX >> (64 * (column + 1)).saturating_sub(self.layout.width)
    }

    fn pass(&mut self, generations: usize, odd: bool) {
        self.border.renew(&mut self.current);
        let (layout, source, logic) = (self.layout, &self.current[..], &self.world.logic);
        let dead_edges = self.world.grid.edges() == Edges::Dead;
        let share = layout.columns().div_ceil(self.scratch.len());
        let run = |(part, (target, scratch)): (usize, (&mut [Words], &mut Vec<Words>))| {
            let first_column = part * share;
            logic.run(Pass {
                layout,
                dead_edges,
                generations,
                odd,
                source,
                target,
                first_column,
                scratch,
            });
        };
        let target = &mut self.previous[layout.rows()..][..layout.columns() * layout.rows()];
        match &mut self.scratch[..] {
            [alone] => run((0, (target, alone))),
            scratch => {
                target.par_chunks_mut(share * layout.rows()).zip(scratch).enumerate().for_each(run)
            }
        }
        mem::swap(&mut self.current, &mut self.previous);
    }
}

/// For each row of the board, its place in a column.
fn row_places(layout: Layout) -> Vec<usize> {
    (0..layout.height as isize).map(|y| layout.word_of_row(y)).collect()
}

impl Stepper for Dense {
    fn advance_logging(
        &mut self,
        now: Generation,
        limit: Generation,
        mut log: Log,
    ) -> Result<Progress, StepError> {
        let depth = if log.is_some() { 1 } else { self.layout.depth as u64 };
        let effort = self.effort();
        let generations = limit.min((SLICE / effort + 1).next_multiple_of(depth).into()) as u64;
        // Each thread needs a few columns, as it computes one more than it keeps.
        let useful = ((effort * depth / SHARE_EFFORT) as usize).min(self.layout.columns() / 4);
        let threads = if useful > 1 { useful.min(rayon::current_num_threads()) } else { 1 };
        self.scratch.resize_with(threads, Vec::new);
        in_pool_if(threads > 1, || {
            for done in (0..generations).step_by(depth as usize) {
                self.pass(
                    depth.min(generations - done) as usize,
                    (now + Generation::from(done)) % 2 == 1,
                );
                if let Some(log) = &mut log {
                    log.push(self.changes());
                }
            }
        });
        Ok(Progress { generations: generations.into(), effort: generations * effort })
    }

    fn cells(&self) -> Cells {
        let words: &[u64] = bytemuck::cast_slice(&self.current);
        let rows = row_places(self.layout);
        let leaves = (0..self.layout.columns()).flat_map(|x| {
            let (column, used) = (&words[(x + 1) * 8 * self.layout.rows()..], self.used_bits(x));
            rows.chunks(64).zip(0..).map(move |(rows, y)| {
                let mut block = [0; 64];
                block.iter_mut().zip(rows).for_each(|(row, &at)| *row = column[at] & used);
                (Point::new(x as Coord, y), Tree::leaf(&block))
            })
        });
        Cells::from_leaves(leaves)
    }
}
