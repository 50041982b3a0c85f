//! Every square that has been met, once, and what is known of their futures.

use super::{
    leaf::Leaf,
    pages::Pages,
    table::{Key, PART_BITS, Table},
};
use crate::Generation;
use bytemuck::Pod;
use fearless_simd::Level;
use std::{hint::select_unpredictable, ops::Deref};

/// A node's number among those of its level. The empty one is 0.
pub(super) type Id = u32;
const MAX_NODES: usize = 1 << PART_BITS;

/// The four nodes that make up a square: NW, NE, SW, SE.
pub(super) type Quad = [Id; 4];

/// A node of level `k` is a square of side 2^k.
pub(super) const LEAF: usize = 5;
/// The level whose futures are computed cell by cell.
pub(super) const BASE: usize = LEAF + 1;

/// What a node is made of.
pub(super) trait Content: Pod {
    /// Whether equal keys prove that two contents are equal.
    const IS_ITS_KEY: bool;

    fn key(&self) -> Key;

    fn is(&self, other: &Self) -> bool;
}

impl Content for Quad {
    const IS_ITS_KEY: bool = true;

    #[inline]
    fn key(&self) -> Key {
        *self
    }

    #[inline]
    fn is(&self, other: &Self) -> bool {
        self == other
    }
}

/// The nodes of one level.
pub(super) struct Nodes<T> {
    contents: Pages<T>,
    count: usize,
    ids: Table,
    keys: Vec<Key>,
}

impl<T: Content> Deref for Nodes<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.contents[..self.count]
    }
}

impl<T: Content> Nodes<T> {
    fn new(vectors: Level) -> Self {
        Self { contents: Pages::zeroed(1), count: 1, ids: Table::new(vectors), keys: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.contents) + self.ids.bytes()
    }

    fn capacity_for(&self, more: usize) -> Option<usize> {
        let needed = self.count + more;
        (needed > self.contents.len()).then(|| needed.next_power_of_two())
    }

    /// The bytes that it would allocate to take `more` nodes.
    pub fn growth(&self, more: usize) -> usize {
        // Padding and trimming a root add a few nodes without asking.
        if self.count + more > MAX_NODES - MAX_NODES / 32 {
            return usize::MAX / 4;
        }
        self.capacity_for(more).unwrap_or(0) * size_of::<T>() + self.ids.growth(more)
    }

    /// Appends to `ids` the number of each of `contents`, which it adds if it is new.
    pub fn intern_all(&mut self, contents: &[T], ids: &mut Vec<Id>) {
        if let Some(capacity) = self.capacity_for(contents.len()) {
            assert!(capacity <= MAX_NODES, "an id would not fit in a key");
            let mut larger = Pages::zeroed(capacity);
            larger[..self.count].copy_from_slice(self);
            self.contents = larger;
        }
        self.keys.clear();
        self.keys.extend(contents.iter().map(T::key));
        let (stored, count) = (&mut *self.contents, &mut self.count);
        self.ids.update(
            &self.keys,
            #[inline(always)]
            |position, known| {
                let content = &contents[position];
                let is_known =
                    if T::IS_ITS_KEY { known != 0 } else { content.is(&stored[known as usize]) };
                // The empty node is the one that a key with no value stands for.
                let is_new = !is_known & !content.is(&T::zeroed());
                stored[*count] = *content;
                let id = select_unpredictable(is_new, *count as Id, known * u32::from(is_known));
                *count += usize::from(is_new);
                ids.push(id);
                id
            },
        );
    }

    pub fn intern<const N: usize>(&mut self, contents: [T; N]) -> [Id; N] {
        let mut ids = Vec::with_capacity(N);
        self.intern_all(&contents, &mut ids);
        std::array::from_fn(|at| ids[at])
    }

    /// Keeps the nodes that `keep` gives a content for, in their order. It must keep the empty one.
    pub fn retain(&mut self, mut keep: impl FnMut(usize, &T) -> Option<T>) {
        self.ids.take();
        let (contents, mut count) = (&mut *self.contents, 0);
        for id in 0..self.count {
            if let Some(content) = keep(id, &contents[id]) {
                contents[count] = content;
                count += 1;
            }
        }
        let old = std::mem::replace(&mut self.contents, Pages::zeroed(count.next_power_of_two()));
        self.contents[..count].copy_from_slice(&old[..count]);
        self.count = count;
        drop(old);
        self.ids.extend(self.contents[..count].iter().map(T::key).zip(0..).skip(1));
    }
}

/// How far ahead the middle of a square is wanted.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Span {
    /// As far as it can be known: a quarter of the square's side.
    #[default]
    Full,
    /// Less far. Within a level, all steps of one length ask for the same.
    Part,
    /// As it is now.
    None,
}

impl Span {
    pub fn of(level: usize, generations: Generation) -> Self {
        match generations {
            0 => Self::None,
            _ if generations == 1 << (level - 2) => Self::Full,
            _ => Self::Part,
        }
    }
}

/// One level above the leaves.
pub(super) struct Floor {
    pub nodes: Nodes<Quad>,
    /// For each [`Span`], the middles of squares. Most of those squares never become nodes.
    pub middles: [Table; 3],
}

pub(super) struct Store {
    vectors: Level,
    pub leaves: Nodes<Leaf>,
    /// By level. Those up to [`LEAF`] stay empty.
    pub floors: Vec<Floor>,
}

/// A node with its level.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub id: Id,
    pub level: usize,
}

impl Store {
    pub fn new(vectors: Level) -> Self {
        Self { vectors, leaves: Nodes::new(vectors), floors: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        let floor = |floor: &Floor| {
            floor.nodes.bytes() + floor.middles.iter().map(Table::bytes).sum::<usize>()
        };
        self.leaves.bytes() + self.floors.iter().map(floor).sum::<usize>()
    }

    /// The bytes that it would allocate to take one more node of `level`, with its leaves.
    pub fn growth(&self, level: usize) -> usize {
        let leaves = if level == BASE { self.leaves.growth(4) } else { 0 };
        leaves + self.floors.get(level).map_or(0, |floor| floor.nodes.growth(1))
    }

    pub fn children(&self, level: usize, id: Id) -> Quad {
        self.floors[level].nodes[id as usize]
    }

    pub fn join(&mut self, level: usize, children: Quad) -> Root {
        if self.floors.len() <= level {
            let middles = || std::array::from_fn(|_| Table::new(self.vectors));
            self.floors.resize_with(level + 1, || Floor {
                nodes: Nodes::new(self.vectors),
                middles: middles(),
            });
        }
        let [id] = self.floors[level].nodes.intern([children]);
        Root { id, level }
    }

    /// The same cells in the middle of a square of twice the side.
    pub fn padded(&mut self, Root { id, level }: Root) -> Root {
        let [nw, ne, sw, se] = self.children(level, id);
        let quarters = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]];
        let children = self.floors[level].nodes.intern(quarters);
        self.join(level + 1, children)
    }

    /// The same cells in the least square with that centre, down to twice the side of a block.
    pub fn trimmed(&mut self, mut root: Root) -> Root {
        while root.level > BASE + 1 {
            let quarters =
                self.children(root.level, root.id).map(|id| self.children(root.level - 1, id));
            let [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]] = quarters else {
                break;
            };
            root = self.join(root.level - 1, [nw, ne, sw, se]);
        }
        root
    }
}
