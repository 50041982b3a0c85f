//! Between nodes and [`Cells`], visiting each distinct square once.

use super::{
    leaf::Leaf,
    store::{BASE, Id, LEAF, Root, Store},
};
use crate::{Changes, StepError, cells::tree::Tree, step::World};
use rustc_hash::FxHashMap;

pub(super) struct Importer<'a> {
    pub world: &'a World,
    pub store: &'a mut Store,
    pub known: FxHashMap<usize, Root>,
}

impl Importer<'_> {
    pub fn import(&mut self, tree: &Tree, level: usize) -> Result<Root, StepError> {
        if tree.is_empty() {
            return Ok(self.store.join(level, [0; 4]));
        } else if let Some(&root) = self.known.get(&tree.id()) {
            return Ok(root);
        }
        let mut children = [0; 4];
        if level > BASE {
            for (id, child) in children.iter_mut().zip(tree.children()) {
                *id = self.import(child, level - 1)?.id;
            }
        }
        if let growth @ 1.. = self.store.growth(level) {
            self.world.afford((self.store.bytes() + growth) as u64)?;
        }
        if level == BASE {
            children = self.store.leaves.intern(Leaf::quarters(tree.block()));
        }
        let root = self.store.join(level, children);
        self.known.insert(tree.id(), root);
        Ok(root)
    }
}

/// Remembers its trees, so that the next generations share what has not changed.
#[derive(Default)]
pub(super) struct Exporter {
    known: FxHashMap<(usize, Id), Tree>,
    /// How many it knew after its first tree.
    first: usize,
}

impl Exporter {
    pub fn export(&mut self, store: &Store, root: Root) -> Tree {
        if self.known.len() > 2 * self.first + 4096 {
            *self = Self::default();
        }
        let tree = self.tree(store, root.level, root.id);
        if self.first == 0 {
            self.first = self.known.len();
        }
        tree
    }

    fn tree(&mut self, store: &Store, level: usize, id: Id) -> Tree {
        if id == 0 {
            return Tree::Empty;
        } else if let Some(tree) = self.known.get(&(level, id)) {
            return tree.clone();
        }
        let children = store.children(level, id);
        let tree = if level == BASE {
            Tree::leaf(&Leaf::block(children.map(|id| &store.leaves[id as usize])))
        } else {
            Tree::branch(level as u32, children.map(|id| self.tree(store, level - 1, id)))
        };
        self.known.insert((level, id), tree.clone());
        tree
    }
}

/// The births and deaths between an old and a new node of `level`.
pub(super) fn changes(
    store: &Store,
    level: usize,
    pair @ [old, new]: [Id; 2],
    known: &mut FxHashMap<(usize, [Id; 2]), Changes>,
) -> Changes {
    if old == new {
        return Changes::default();
    } else if level == LEAF {
        let [old, new] = pair.map(|id| &store.leaves[id as usize]);
        return Changes {
            births: new.count_without(old).into(),
            deaths: old.count_without(new).into(),
        };
    } else if let Some(changes) = known.get(&(level, pair)) {
        return changes.clone();
    }
    let mut sum = Changes::default();
    for (old, new) in store.children(level, old).into_iter().zip(store.children(level, new)) {
        let Changes { births, deaths } = changes(store, level - 1, [old, new], known);
        sum.births += births;
        sum.deaths += deaths;
    }
    known.insert((level, pair), sum.clone());
    sum
}
