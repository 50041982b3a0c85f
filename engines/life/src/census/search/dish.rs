//! The stepper for soups: a small board, where only the surroundings of what changes are stepped.
//!
//! Each round lays squares over just those patches, wherever they are, and runs eight generations.
//! That needs about half the squares that fixed tiles would.

use super::plane::{PATCHES, Plane};
use crate::{
    logic::{Bits, CompiledRule, Job, Logic, Words},
    square::{occupied, step},
};
use fearless_simd::{Simd, prelude::*};

/// The generations of a round, which is as far as cells can be felt across one patch.
pub(super) const ROUND: usize = 8;
/// The side, in patches, of the part of a square that is still right after a round.
const CORE: usize = 6;
const CORE_MASK: Words = {
    let row = u64::MAX << 16 >> 8;
    Words([0, row, row, row, row, row, row, 0])
};

/// One bit for each patch of the board, and some spare rows.
pub(super) struct Patches {
    pub rows: [u64; PATCHES + 8],
    /// One bit for each row that may have any.
    pub used: u64,
}

impl Patches {
    const NONE: Self = Self { rows: [0; PATCHES + 8], used: 0 };

    pub fn insert(&mut self, y: usize, row: u64) {
        self.rows[y] |= row;
        self.used |= 1 << y;
    }

    /// Takes `removed` from, and adds `added` to, the 8 by 8 patches from (`x`, `y`) on.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, x: usize, y: usize, removed: u64, added: u64) {
        let bytes = Words([0, 8, 16, 24, 32, 40, 48, 56]).load(simd);
        let removed = (Bits::splat(simd, removed) >> bytes & 0xFF) << x as u32;
        let added = (Bits::splat(simd, added) >> bytes & 0xFF) << x as u32;
        let rows = &mut self.rows[y % PATCHES..][..8];
        (Bits::from_slice(simd, rows) & !removed | added).store_slice(rows);
        self.used |= added.simd_ne(0).to_bitmask() << y;
    }

    /// Takes away the topmost patch and all others under one core, and gives that core's corner.
    #[inline(always)]
    fn take_core(&mut self) -> Option<(usize, usize)> {
        let top = self.used.trailing_zeros() as usize;
        let first = self.rows[top];
        if first == 0 {
            return None;
        }
        let y = top.min(PATCHES - 1 - CORE);
        let rows = &mut self.rows[y..y + CORE];
        // The core starts as far left as the patches below the first one run on unbroken.
        let band = rows.iter().fold(0, |band, row| band | row);
        let run_start = 64 - (!band & (first ^ (first - 1))).leading_zeros() as usize;
        let leftmost = (first.trailing_zeros() as usize).saturating_sub(CORE - 1);
        let x = run_start.max(leftmost).min(PATCHES - 1 - CORE);
        // What lies on the rim is left, and so would be found again.
        (x > 0 && y > 0 && first >> 63 == 0 && top < PATCHES - 1).then(|| {
            let mut emptied = 0;
            for (at, row) in rows.iter_mut().enumerate() {
                *row &= !(((1 << CORE) - 1) << x);
                emptied |= u64::from(*row == 0) << at;
            }
            self.used &= !(emptied << y);
            (x, y)
        })
    }
}

/// A square that was stepped in the last round.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    /// The cells of its core.
    pub cells: [Words; 8],
    /// Its top-left patch.
    pub x: usize,
    pub y: usize,
    /// Its 8 by 8 patches that have live cells, and those that differ from two generations before.
    pub alive: u64,
    pub changed: u64,
}

pub(super) struct Dish {
    pub cells: Box<Plane>,
    /// After [`trace_envelope`](Self::trace_envelope), the cells of this generation or the next.
    pub envelope: Box<Plane>,
    pub alive: Patches,
    /// All other patches are sure to have the same cells after the next round. No row that is
    /// marked as used is empty.
    pub due: Patches,
    visits: Vec<Visit>,
    visited: usize,
}

impl Dish {
    pub fn new() -> Self {
        Self {
            cells: Plane::new(),
            envelope: Plane::new(),
            alive: Patches::NONE,
            due: Patches::NONE,
            visits: Vec::new(),
            visited: 0,
        }
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.envelope.clear();
        self.forget_patches();
    }

    /// For when the cells are already gone.
    pub fn forget_patches(&mut self) {
        (self.alive, self.due) = (Patches::NONE, Patches::NONE);
    }

    /// Adds some of the 64 cells from (`x`, `y`) rightwards, which must not be on the rim.
    pub fn add_row(&mut self, x: usize, y: usize, cells: u64) {
        if cells != 0 {
            let (first, last) = (x + cells.trailing_zeros() as usize, x + cells.ilog2() as usize);
            let patches = (2 << (last / 8)) - (1 << (first / 8));
            self.cells.flip(x, y, cells);
            self.alive.insert(y / 8, patches);
            self.wake(y / 8, patches);
        }
    }

    fn wake(&mut self, y: usize, patches: u64) {
        (y - 1..=y + 1).for_each(|y| self.due.insert(y, patches << 1 | patches | patches >> 1));
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits[..self.visited]
    }

    /// Goes on by a [`ROUND`]. `None` if the cells come too near the edge.
    pub fn round(&mut self, logic: &CompiledRule) -> Option<()> {
        logic.run(Round { dish: self, envelope: false })
    }

    /// Fills in the envelope, and counts its patches as alive. `None` if it is too near the edge.
    pub fn trace_envelope(&mut self, logic: &CompiledRule) -> Option<()> {
        for y in crate::geometry::set_bits(self.alive.used) {
            if self.alive.rows[y] != 0 {
                self.wake(y, self.alive.rows[y]);
            }
        }
        logic.run(Round { dish: self, envelope: true })
    }
}

struct Round<'a> {
    dish: &'a mut Dish,
    envelope: bool,
}

impl Job for Round<'_> {
    type Output = Option<()>;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S, logic: impl Logic) -> Option<()> {
        let Dish { cells: plane, envelope, alive, due, visits, visited } = self.dish;
        let (core, zero) = (CORE_MASK.load(simd), Bits::splat(simd, 0));
        let (generations, compared) = if self.envelope { (1, 0) } else { (ROUND, ROUND - 2) };
        let kept = Bits::splat(simd, if self.envelope { u64::MAX } else { 0 });
        *visited = 0;
        while let Some((x, y)) = due.take_core() {
            if *visited == visits.len() {
                visits.push(Visit::default());
            }
            let visit = &mut visits[*visited];
            (visit.x, visit.y, *visited) = (x - 1, y - 1, *visited + 1);
            let mut cells = plane.load(simd, visit.x, visit.y);
            for generation in 0..generations {
                if generation == compared {
                    for (stored, &row) in visit.cells.iter_mut().zip(&cells) {
                        *stored = row.into();
                    }
                }
                cells = step(&logic, cells, generation % 2 == 1);
            }
            let (mut any, mut changes) = (zero, zero);
            for (stored, &row) in visit.cells.iter_mut().zip(&cells) {
                let (old, new) = (stored.load(simd), (row | stored.load(simd) & kept) & core);
                (any, changes, *stored) = (any | new, changes | old ^ new, new.into());
            }
            (visit.alive, visit.changed) = (occupied(any), occupied(changes & core));
        }
        if due.used != 0 {
            return None;
        }
        let target = if self.envelope { envelope } else { plane };
        for &Visit { ref cells, x, y, alive: any, changed } in &visits[..*visited] {
            let widened = changed << 1 | changed | changed >> 1;
            target.store(x, y, cells, core);
            alive.update(simd, x, y, 0x007E_7E7E_7E7E_7E00, any);
            due.update(simd, x, y, 0, widened << 8 | widened | widened >> 8);
        }
        Some(())
    }
}
