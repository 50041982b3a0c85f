//! Every group of cells that one searcher has met, and how often.

use super::{Haul, MAX_SAMPLES, Soup};
use crate::{
    Coord, Point, Rule,
    census::{
        path::Path,
        shape::{Shape, Spot},
        species::Classifier,
    },
    geometry::set_bits,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// Ships of a longer period stay on the board.
const HORIZON: usize = 16;
/// Past this many shapes, the catalogue should be emptied.
const CAPACITY: usize = 100_000;

/// A group of cells that repeats by itself.
struct Kind {
    path: Arc<Path>,
    count: u64,
    samples: Vec<Soup>,
}

/// The number of a [`Kind`].
#[derive(Clone, Copy)]
pub(super) struct KindId(u32);

/// Groups are taken apart and named only when the catalogue is emptied, and so once each.
pub(super) struct Catalogue {
    classifier: Classifier,
    kinds: Vec<Kind>,
    /// `None` for cells that do not soon repeat.
    by_rows: FxHashMap<Box<[u64]>, Option<KindId>>,
    by_spots: FxHashMap<Vec<Spot>, KindId>,
}

impl Catalogue {
    pub fn new(rule: Rule) -> Self {
        let (by_rows, by_spots) = Default::default();
        Self { classifier: Classifier::new(rule, 0), kinds: Vec::new(), by_rows, by_spots }
    }

    pub fn is_full(&self) -> bool {
        self.by_rows.len() + self.by_spots.len() > CAPACITY
    }

    /// The kind of some rows of cells in an even generation, and where their corner lies in them.
    /// The rows are moved left on the way.
    pub fn look_up(&mut self, rows: &mut [u64]) -> Option<(KindId, Point)> {
        let left = rows.iter().fold(0, |columns, row| columns | row).trailing_zeros();
        let top = rows.iter().position(|&row| row != 0)?;
        let bottom = rows.iter().rposition(|&row| row != 0)?;
        let rows = &mut rows[top..=bottom];
        rows.iter_mut().for_each(|row| *row >>= left);
        let kind = self.by_rows.get(rows).copied().unwrap_or_else(|| self.learn(rows))?;
        Some((kind, Point::new(left.into(), top as Coord)))
    }

    #[cold]
    fn learn(&mut self, rows: &[u64]) -> Option<KindId> {
        let cells = |(&row, y)| set_bits(row).map(move |x| Point::new(x as Coord, y));
        let shape: Shape = rows.iter().zip(0..).flat_map(cells).collect();
        let path = self.classifier.law.follow(&shape, HORIZON, &mut { u64::MAX });
        let periodic = path.filter(|path| path.cycle.is_some_and(|cycle| cycle.start == 0));
        let kind = periodic.map(|path| self.kind_of(&Arc::new(path)));
        self.by_rows.insert(rows.into(), kind);
        kind
    }

    /// The kind of a periodic path that starts in an even generation.
    pub fn kind_of(&mut self, path: &Arc<Path>) -> KindId {
        *self.by_spots.entry(path.phases[0].spots.clone()).or_insert_with(|| {
            self.kinds.push(Kind { path: path.clone(), count: 0, samples: Vec::new() });
            KindId(self.kinds.len() as u32 - 1)
        })
    }

    pub fn path(&self, kind: KindId) -> &Arc<Path> {
        &self.kinds[kind.0 as usize].path
    }

    /// Soups must come in rising order.
    pub fn count(&mut self, kind: KindId, soup: Soup) {
        let kind = &mut self.kinds[kind.0 as usize];
        kind.count += 1;
        if kind.samples.len() < MAX_SAMPLES && kind.samples.last() != Some(&soup) {
            kind.samples.push(soup);
        }
    }

    pub fn empty_into(&mut self, haul: &mut Haul) {
        self.by_rows.clear();
        self.by_spots.clear();
        for kind in self.kinds.drain(..).filter(|kind| kind.count > 0) {
            for specimen in self.classifier.classify(&kind.path) {
                haul.add(specimen.code, kind.count, &kind.samples);
            }
        }
    }
}
