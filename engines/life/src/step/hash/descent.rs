//! HashLife's recursion, run on a batch of squares at each level.
//!
//! The middle of a square comes from the middles of nine smaller squares, and then of four that
//! are made of those. Asking for a whole batch's at once lets the waits for memory overlap. And as
//! all that is under way lies in one frame a level, the work can pause or collect garbage anywhere.

use super::{
    leaf::{Leaf, Middles},
    pages::prefetch,
    store::{BASE, Id, Quad, Root, Span, Store},
    table::{PART_BITS, PART_MASK},
};
use crate::{Generation, logic::CompiledRule, step::Effort};
use bytemuck::Zeroable;
use std::hint::select_unpredictable;

/// What a table says of a middle, in the bits above an id. A pending one has its position in the
/// frame below for an id. With neither of the two, it was asked for in a step that was abandoned.
pub(super) const KNOWN: u32 = 4 << PART_BITS;
pub(super) const PENDING: u32 = 2 << PART_BITS;
/// It has been of use since the last collection.
pub(super) const REUSED: u32 = 1 << PART_BITS;

/// The work of finding a key in a table, and of going from one stage to the next.
const LOOKUP_EFFORT: Effort = 8;
const STAGE_EFFORT: Effort = 60;
/// The work of a square of leaves apart from the generations.
const LEAVES_EFFORT: Effort = 100;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Start,
    /// The frame below is finding nine middles for each square of the batch.
    Nine,
    Four,
}

/// The work under way at one level. All of its ids are of the level below.
#[derive(Default)]
pub(super) struct Frame {
    pub squares: Vec<Quad>,
    /// Those of the first squares. The batch is the squares that follow.
    pub middles: Vec<Id>,
    /// The middles of the batch's parts, some of them [`PENDING`]. These are two levels below.
    pub parts: Vec<Id>,
    generations: Generation,
    span: Span,
    stage: Stage,
}

impl Frame {
    fn begin(&mut self, level: usize, generations: Generation) {
        self.squares.clear();
        self.middles.clear();
        (self.generations, self.stage) = (generations, Stage::Start);
        self.span = Span::of(level, generations);
    }

    fn batch(&self, most: usize) -> &[Quad] {
        let left = &self.squares[self.middles.len()..];
        &left[..left.len().min(most)]
    }

    /// Replaces the marks that the frame above left in the table.
    fn record(&self, store: &mut Store, level: usize) {
        let middle = |at: usize, _| self.middles.get(at).map_or(REUSED, |middle| KNOWN | middle);
        store.floors[level].middles[self.span as usize].update_in_place(&self.squares, middle);
    }

    /// The generations of the two halves of the work. The odd ones come last, so that all that
    /// goes before is what a full span would ask for too.
    fn halves(&self, level: usize) -> [Generation; 2] {
        let half = 1 << (level - 3);
        let first = if self.generations > half { half } else { 0 };
        [first, self.generations - first]
    }
}

/// The work of one step.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub total: Effort,
    /// The share that went on spans other than full ones, which a longer step has no more of.
    pub overhead: Effort,
}

/// One step of a whole pattern.
#[derive(Default)]
pub(super) struct Descent {
    /// By level. Those from `level` to `top` are in use.
    pub frames: Vec<Frame>,
    level: usize,
    top: usize,
    odd: bool,
    /// The most squares in a batch.
    width: usize,
    pub cost: Cost,
    quads: Vec<Quad>,
    leaves: Vec<Leaf>,
}

impl Descent {
    pub fn new(width: usize) -> Self {
        Self { width, leaves: vec![Leaf::zeroed(); width], ..Self::default() }
    }

    /// Sets out for the middle of `root`, from an even or an `odd` generation.
    pub fn begin(&mut self, store: &Store, root: Root, generations: Generation, odd: bool) {
        self.frames.resize_with(self.frames.len().max(root.level + 1), Frame::default);
        (self.level, self.top, self.odd, self.cost) =
            (root.level, root.level, odd, Cost::default());
        self.frames[self.top].begin(self.top, generations);
        self.frames[self.top].squares.push(store.children(root.level, root.id));
    }

    /// Gives the step up, and keeps the middles that it has found.
    pub fn abandon(&mut self, store: &mut Store) {
        (self.level..self.top).for_each(|level| self.frames[level].record(store, level));
        self.frames.clear();
        self.level = self.top;
    }

    /// Lets go of what the frames that are not in use still hold.
    pub fn tidy(&mut self) {
        for (level, frame) in self.frames.iter_mut().enumerate() {
            // The frame below the present one may hold answers that are yet to be read.
            if !(self.level - 1..=self.top).contains(&level) {
                *frame = Frame::default();
            } else if frame.stage == Stage::Start {
                frame.parts.clear();
            }
        }
    }

    pub fn result(&self) -> Option<Root> {
        self.frames[self.top].middles.first().map(|&id| Root { id, level: self.top - 1 })
    }

    /// At most how many bytes the next stage allocates.
    pub fn growth(&self, store: &Store) -> usize {
        let frame = &self.frames[self.level];
        let count = frame.batch(self.width).len();
        if self.level == BASE {
            return store.leaves.growth(count);
        }
        let floor = &store.floors[self.level - 1];
        let asked = match (frame.stage, frame.span) {
            (Stage::Start, Span::None) | (Stage::Four, _) => return floor.nodes.growth(count),
            (Stage::Start, _) => 9,
            (Stage::Nine, _) => 4,
        };
        let generations = frame.halves(self.level)[usize::from(asked == 4)];
        floor.middles[Span::of(self.level - 1, generations) as usize].growth(asked * count)
    }

    /// Does one stage of one batch.
    pub fn proceed(&mut self, store: &mut Store, logic: &CompiledRule) -> Effort {
        let Frame { stage, span, .. } = self.frames[self.level];
        let effort = STAGE_EFFORT
            + match stage {
                _ if self.level == BASE => self.run_leaves(store, logic),
                Stage::Start if span == Span::None => self.cut_middles(store),
                Stage::Start => self.ask_nine(store),
                Stage::Nine => self.ask_four(store),
                Stage::Four => self.join_four(store),
            };
        self.cost.total += effort;
        self.cost.overhead += if span == Span::Full { 0 } else { effort };
        effort
    }

    fn run_leaves(&mut self, store: &mut Store, logic: &CompiledRule) -> Effort {
        let frame = &self.frames[BASE];
        let (squares, generations) = (frame.batch(self.width), frame.generations as usize);
        let middles = &mut self.leaves[..squares.len()];
        logic.run(Middles { leaves: &store.leaves, squares, middles, generations, odd: self.odd });
        store.leaves.intern_all(middles, &mut self.frames[BASE].middles);
        let each = 8 * generations as Effort * logic.effort() + LEAVES_EFFORT;
        middles.len() as Effort * each + self.end_batch(store)
    }

    fn cut_middles(&mut self, store: &mut Store) -> Effort {
        let nodes = &*store.floors[self.level - 1].nodes;
        let middle = |square: &Quad| [0, 1, 2, 3].map(|at| nodes[square[at] as usize][3 - at]);
        self.quads.clear();
        self.quads.extend(self.frames[self.level].batch(self.width).iter().map(middle));
        self.intern_middles(store)
    }

    fn ask_nine(&mut self, store: &mut Store) -> Effort {
        let nodes = &*store.floors[self.level - 1].nodes;
        let batch = self.frames[self.level].batch(self.width);
        batch.as_flattened().iter().for_each(|&id| prefetch(nodes, id as usize));
        self.quads.clear();
        for square in batch {
            let [nw, ne, sw, se] = square.map(|id| nodes[id as usize]);
            let beside = |west: Quad, east: Quad| [west[1], east[0], west[3], east[2]];
            let between = |north: Quad, south: Quad| [north[2], north[3], south[0], south[1]];
            let (west, east) = (between(nw, sw), between(ne, se));
            self.quads.extend([
                nw,
                beside(nw, ne),
                ne,
                west,
                beside(west, east),
                east,
                sw,
                beside(sw, se),
                se,
            ]);
        }
        self.ask(store, Stage::Nine)
    }

    fn ask_four(&mut self, store: &mut Store) -> Effort {
        self.read_answers();
        self.quads.clear();
        for &[nw, n, ne, w, c, e, sw, s, se] in self.frames[self.level].parts.as_chunks().0 {
            self.quads.extend([[nw, n, w, c], [n, ne, c, e], [w, c, sw, s], [c, e, s, se]]);
        }
        self.ask(store, Stage::Four)
    }

    fn join_four(&mut self, store: &mut Store) -> Effort {
        self.read_answers();
        self.quads.clear();
        self.quads.extend_from_slice(self.frames[self.level].parts.as_chunks().0);
        self.intern_middles(store)
    }

    /// Looks up the middles of `quads`, and hands those that are unknown to the frame below.
    fn ask(&mut self, store: &mut Store, stage: Stage) -> Effort {
        let [below, frame] = &mut self.frames[self.level - 1..=self.level] else { unreachable!() };
        below.begin(self.level - 1, frame.halves(self.level)[usize::from(stage == Stage::Four)]);
        frame.stage = stage;
        frame.parts.resize(self.quads.len(), 0);
        below.squares.resize(self.quads.len(), [0; 4]);
        let (quads, parts, unknown) =
            (&self.quads[..], &mut frame.parts[..], &mut below.squares[..]);
        let mut count = 0;
        store.floors[self.level - 1].middles[below.span as usize].update(
            quads,
            #[inline(always)]
            |at, old| {
                let is_new = old < PENDING;
                let new = select_unpredictable(is_new, PENDING | count as u32, old | REUSED);
                (parts[at], unknown[count]) = (new & (PENDING | PART_MASK), quads[at]);
                count += usize::from(is_new);
                new
            },
        );
        below.squares.truncate(count);
        self.level -= usize::from(count > 0);
        quads.len() as Effort * LOOKUP_EFFORT
    }

    fn read_answers(&mut self) {
        let [below, frame] = &mut self.frames[self.level - 1..=self.level] else { unreachable!() };
        if let Some(last) = below.middles.len().checked_sub(1) {
            for part in &mut frame.parts {
                let answer = below.middles[last.min((*part & !PENDING) as usize)];
                *part = select_unpredictable(*part & PENDING == 0, *part, answer);
            }
        }
    }

    fn intern_middles(&mut self, store: &mut Store) -> Effort {
        let frame = &mut self.frames[self.level];
        store.floors[self.level - 1].nodes.intern_all(&self.quads, &mut frame.middles);
        frame.stage = Stage::Start;
        self.quads.len() as Effort * 2 * LOOKUP_EFFORT + self.end_batch(store)
    }

    /// After a frame's last batch, records its middles and goes back up.
    fn end_batch(&mut self, store: &mut Store) -> Effort {
        let frame = &self.frames[self.level];
        if frame.middles.len() < frame.squares.len() || self.level == self.top {
            return 0;
        }
        frame.record(store, self.level);
        self.level += 1;
        frame.squares.len() as Effort * LOOKUP_EFFORT
    }
}
